//! Hover, press, release and click, from a point and a button.

use glam::IVec2;

use super::{BodyId, Event, Press, World};
use crate::bytes::{Reader, Writer};
use crate::error::Error;
use crate::geometry::units::{self, mix, mix_point};

#[derive(Clone, Default)]
pub(super) struct Pointer {
    place: Place,
    down: bool,
    /// The changes of the button since the last tick, so that a quick tap is not lost.
    changes: Vec<(bool, Place)>,
    hovered: Option<BodyId>,
    press: Option<Press<Option<BodyId>>>,
}

/// Where the pointer is or, once it has left, where it last was.
#[derive(Clone, Copy, Default)]
struct Place {
    pixels: [f64; 2],
    point: IVec2,
    present: bool,
}

impl World {
    /// Where the pointer is, in world pixels.
    pub fn pointer(&self) -> Option<[f64; 2]> {
        let place = self.pointer.place;
        place.present.then_some(place.pixels)
    }

    /// Moves the pointer, or takes it away. Hover is worked out in every tick.
    pub fn set_pointer(&mut self, point: Option<[f64; 2]>) -> Result<(), Error> {
        let place = &mut self.pointer.place;
        if let Some(pixels) = point {
            (place.point, place.pixels) = (units::point("pointer", pixels)?, pixels);
        }
        place.present = point.is_some();
        Ok(())
    }

    /// Whether the pointer's button is down.
    pub fn pointer_down(&self) -> bool {
        self.pointer.down
    }

    /// Presses or releases the button. Each change waits for the next tick, with the pointer's point.
    ///
    /// With no pointer, a press goes nowhere, and a release is no click.
    pub fn set_pointer_down(&mut self, down: bool) {
        if std::mem::replace(&mut self.pointer.down, down) != down {
            self.pointer.changes.push((down, self.pointer.place));
        }
    }

    /// The body that was under the pointer in the last tick.
    pub fn hovered(&self) -> Option<BodyId> {
        (self.pointer.hovered).filter(|&id| self.records.slot_of(id).is_ok())
    }

    /// The press that was open in the last tick, with the body that it went to.
    pub fn press(&self) -> Option<Press<Option<BodyId>>> {
        self.pointer.press
    }

    pub(super) fn update_pointer(&mut self) {
        for i in 0..self.pointer.changes.len() {
            let (down, place) = self.pointer.changes[i];
            let (picked, point) = (self.hover(place), place.pixels);
            if down && place.present {
                self.pointer.press = Some(Press::new(picked, point));
                let body = picked;
                self.events.push(Event::PointerDown { body, point });
            } else if let Some(Press { target: body, .. }) = self.pointer.press.take() {
                self.events.push(Event::PointerUp { body, point });
                if place.present && body == picked {
                    self.events.push(Event::Click { body, point });
                }
            }
        }
        self.pointer.changes.clear();
        self.hover(self.pointer.place);
        if let Some(press) = &mut self.pointer.press {
            press.follow(self.pointer.place.pixels);
        }
    }

    fn hover(&mut self, place: Place) -> Option<BodyId> {
        let picked = place.present.then(|| self.front_at(place.point)).flatten();
        let (before, point) = (self.pointer.hovered, place.pixels);
        if picked != before {
            self.pointer.hovered = picked;
            if let Some(body) = before {
                self.events.push(Event::PointerLeave { body, point });
            }
            if let Some(body) = picked {
                self.events.push(Event::PointerEnter { body, point });
            }
        }
        picked
    }
}

impl Pointer {
    pub fn write(&self, to: &mut Writer) {
        let id = |body: Option<BodyId>| body.map_or(0, |id| i64::from(id.0) + 1);
        to.numbers(&[id(self.hovered), self.press.is_some().into()]);
        if let Some(press) = self.press {
            to.numbers(&[id(press.target), press.ticks.into()]);
            to.floats(&[press.from[0], press.from[1], press.reach]);
        }
        let present = [(self.down, self.place)];
        for (i, (down, place)) in present.iter().chain(&self.changes).enumerate() {
            to.floats(&place.pixels);
            to.flags(&[*down, place.present, i < self.changes.len()]);
        }
    }

    pub fn read(from: &mut Reader<'_>) -> Result<Self, Error> {
        let id = |from: &mut Reader<'_>| from.natural(u32::MAX).checked_sub(1).map(BodyId);
        let hovered = id(from);
        let press = from.flag().then(|| Press {
            target: id(from),
            ticks: from.natural(u32::MAX),
            from: from.floats(),
            reach: from.float(),
        });
        if let Some(press) = &press {
            units::point("pointer", press.from)?;
        }
        let (mut changes, mut has_more) = (Vec::new(), true);
        while has_more {
            let (pixels, mut down, mut present) = (from.floats(), false, false);
            from.flags(&mut [&mut down, &mut present, &mut has_more]);
            let point = units::point("pointer", pixels)?;
            changes.push((
                down,
                Place {
                    pixels,
                    point,
                    present,
                },
            ));
        }
        let (down, place) = changes.remove(0);
        Ok(Self {
            place,
            down,
            changes,
            hovered,
            press,
        })
    }

    pub fn digest(&self) -> u64 {
        let id = |body: Option<BodyId>| body.map_or(1, |id| u64::from(id.0) + 2);
        let pressed = self.press.map_or(0, |press| id(press.target));
        let mut digest = mix(mix(0, id(self.hovered)), pressed);
        for &(down, place) in self.changes.iter().chain(&[(self.down, self.place)]) {
            digest = mix(digest, down.into());
            if place.present {
                digest = mix_point(digest, place.point);
            }
        }
        digest
    }
}
