//! Wood: a crate that the light carries, or the handle of a rope.

use std::rc::Rc;

use glam::DVec2;

use super::card::{self, Card, Object};
use super::rig::Rigging;
use super::state::{RATE, Stage};
use super::{Cue, Material, channel};
use crate::space::{around, nearest, standing, union};
use footlight::{BodyOptions, Error, Kind, Rect, Shape};

/// px/s.
const CARRYING_SPEED: f64 = 560.0;
/// The share of the way to the light that it covers on a tick.
const EAGERNESS: f64 = 0.3;
/// Ticks for which wood that was let go may make no headway before it is dropped.
const STALL_TICKS: u32 = 8;
/// Ticks after which wood that was let go is dropped wherever it has got to.
const LONGEST_COAST: u32 = 180;

#[derive(Clone, Copy)]
enum Mount {
    /// Carried anywhere on its track.
    Hook,
    /// It only slides along the floor.
    Castors,
    Rope {
        rig: usize,
        shift: DVec2,
    },
}

#[derive(Clone, Copy, Default)]
struct Hold {
    /// Where the light wants its feet.
    to: DVec2,
    /// Ticks since it was let go. It still goes on to `to`, so a quick drag does not fall short.
    coasting: Option<u32>,
    stalled: u32,
}

#[derive(Clone)]
pub struct Wood {
    pub card: Rc<Card>,
    mount: Mount,
    /// Where its feet can go.
    range: Rect,
    hold: Option<Hold>,
    solid: bool,
    fall: f64,
}

impl Wood {
    pub fn new(
        stage: &mut Stage,
        object: Object<'_>,
        rigging: &mut Rigging,
    ) -> Result<Self, card::Error> {
        let bounds = object.bounds([2.0, 2.0]);
        let options =
            BodyOptions::new(Shape::rect(bounds.width(), bounds.height())?, bounds.feet());
        let card = Card::add(&mut stage.world, object, options.channel(channel::WOOD))?;
        let home = card.home;
        let (mount, range) = if let Some((rig, shift)) = rigging.hang(object, &card, DVec2::ZERO)? {
            rigging.give_handle(rig, object.amount("returns", 0.0)?);
            stage.world.body_mut(card.body)?.set_kind(Kind::Kinematic)?;
            let range = union(around(home, 0.0, 0.0), around(home + shift, 0.0, 0.0));
            (Mount::Rope { rig, shift }, range)
        } else {
            let reach = |side| object.amount(side, 32.0).map(|tiles| tiles * object.tile);
            let (room, half) = (stage.bounds, card.size.x / 2.0);
            let range = Rect::new(
                (home.x - reach("left")?).max(room.left + half).min(home.x),
                (home.y - reach("up")?)
                    .max(room.top + object.tile + card.size.y)
                    .min(home.y),
                (home.x + reach("right")?)
                    .min(room.right - half)
                    .max(home.x),
                room.bottom.max(home.y),
            );
            let lifts = reach("up")? > 0.0;
            (if lifts { Mount::Hook } else { Mount::Castors }, range)
        };
        Ok(Self {
            card,
            mount,
            range,
            hold: None,
            solid: true,
            fall: 0.0,
        })
    }

    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    /// He cannot lift a crate that he stands on, or he could fly.
    pub fn can_be_taken(&self, stage: &Stage) -> Result<bool, Error> {
        Ok(matches!(self.mount, Mount::Rope { .. }) || !stage.hero_stands_on(self.card.body)?)
    }

    /// Takes hold of it, or keeps hold, and draws its feet toward `to`.
    pub fn draw_to(&mut self, to: DVec2) {
        self.hold = Some(Hold {
            to: nearest(self.range, to),
            ..Hold::default()
        });
    }

    pub fn let_go(&mut self) {
        if let Some(hold) = &mut self.hold {
            hold.coasting.get_or_insert(0);
        }
    }

    /// Heads for the light, before the world steps.
    pub fn follow(&mut self, stage: &mut Stage, rigging: &mut Rigging) -> Result<(), Error> {
        let Some(Hold { to, .. }) = self.hold else {
            return Ok(());
        };
        if let Mount::Rope { rig, shift } = self.mount {
            rigging.pull(
                rig,
                (to - self.card.home).dot(shift) / shift.length_squared(),
            );
            return Ok(());
        }
        let (id, speed) = (self.card.body, stage.px(CARRYING_SPEED));
        let way = to - stage.feet(id)?;
        let mut velocity = (way * RATE * EAGERNESS).clamp_length_max(speed);
        let lifts = matches!(self.mount, Mount::Hook);
        if !lifts {
            let across = (way.x * RATE * EAGERNESS).clamp(-speed / 2.0, speed / 2.0);
            velocity = DVec2::new(across, stage.world.body(id)?.velocity()[1]);
        } else if self.must_climb(stage, to)? {
            velocity = DVec2::new(way.x.signum(), -1.0) * speed * 0.7;
        }
        self.solid = false;
        let mut body = stage.world.body_mut(id)?;
        body.set_channel(channel::LOOSE_WOOD)?;
        body.set_gravity_scale(if lifts { 0.0 } else { 1.0 })?;
        body.set_velocity(velocity)
    }

    /// Whether a wall that it can get over stands between it and open air at `to`. It then goes
    /// over the top, so that two taps can take it wherever a drag can.
    fn must_climb(&self, stage: &Stage, to: DVec2) -> Result<bool, Error> {
        let (here, size) = (stage.feet(self.card.body)?, self.card.size);
        let is_free = |area| {
            let bodies = stage.world.query(area, Some(channel::LOOSE_WOOD))?;
            Ok::<_, Error>(bodies.iter().all(|&id| id == self.card.body))
        };
        let middle = DVec2::new(0.0, -size.y / 2.0);
        let nose = here + middle + DVec2::X * (to.x - here.x).signum() * (size.x / 2.0 + 1.0);
        let way_ahead =
            |rise: f64| is_free(around(nose - DVec2::Y * rise, 0.5, size.y / 2.0 - 0.05));
        if (to.x - here.x).abs() <= size.x / 2.0
            || way_ahead(0.0)?
            || !is_free(around(to + middle, 1.0, 1.0))?
        {
            return Ok(false);
        }
        let (headroom, stride) = (here.y - self.range.top, size.y / 4.0);
        for step in 1..=(headroom / stride).ceil().min(64.0) as u32 {
            if way_ahead(headroom.min(f64::from(step) * stride))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Drops it once it has arrived, and makes it solid once it has landed clear of everyone.
    pub fn settle(&mut self, stage: &mut Stage) -> Result<(), Error> {
        let id = self.card.body;
        let roped = matches!(self.mount, Mount::Rope { .. });
        let lost = !roped && stage.look_after(&self.card, &mut self.fall)?;
        let here = stage.feet(id)?;
        if lost {
            stage.cues.push(Cue::Lost { at: here.into() });
        }
        let moved = here.distance(stage.world.body(id)?.previous_position().into());
        if let Some(hold) = &mut self.hold {
            hold.stalled = if moved < stage.px(0.3) {
                hold.stalled + 1
            } else {
                0
            };
            hold.coasting = hold.coasting.map(|ticks| ticks + 1);
            let over = |ticks| {
                ticks > LONGEST_COAST || hold.stalled > STALL_TICKS || here.distance(hold.to) < 0.25
            };
            if lost || hold.coasting.is_some_and(over) {
                self.hold = None;
                stage.cues.push(Cue::Release { at: here.into() });
                if !roped {
                    let down = stage.world.body(id)?.velocity()[1].max(0.0);
                    let mut body = stage.world.body_mut(id)?;
                    body.set_gravity_scale(1.0)?;
                    body.set_velocity([0.0, down])?;
                }
            }
        } else if !self.solid && stage.world.body(id)?.grounded() {
            self.solid = !stage.is_occupied(
                id,
                &[channel::HERO, channel::PUPPET, channel::BALL, channel::WOOD],
            )?;
            if self.solid {
                stage.world.body_mut(id)?.set_channel(channel::WOOD)?;
            }
        }
        Ok(())
    }

    pub fn material(&self) -> Material<'_> {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.range;
        let bottom = if matches!(self.mount, Mount::Castors) {
            top
        } else {
            bottom
        };
        let [first, last] =
            [[left, top], [right, bottom]].map(|at| standing(at.into(), self.card.size));
        Material::Wood {
            held: self.is_held(),
            solid: self.solid,
            track: union(first, last),
            roped: matches!(self.mount, Mount::Rope { .. }),
            rolls: matches!(self.mount, Mount::Castors),
        }
    }
}
