//! Rigs: things that move together, each by its own shift, as one rope runs from 0 to 1.
//! A rig swings by itself, follows a wooden handle, or answers its plates and keys.

use std::rc::Rc;

use glam::DVec2;

use super::card::{self, Card, Object};
use super::state::{RATE, Stage, WEIGHTS};
use super::{Cue, Material, Rope, channel};
use crate::space::{centre, grown, overlap, standing};
use footlight::{BodyId, Error, Rect};

/// px/s of the thing that has the furthest to go.
const HAULING_SPEED: f64 = 300.0;

#[derive(Clone, Copy, PartialEq)]
enum Power {
    Plates,
    /// There and back in this many seconds.
    Swing {
        period: f64,
    },
    /// Let go, it runs back in `returns` seconds, or stays if that is 0.
    Handle {
        returns: f64,
        pulled_to: Option<f64>,
    },
}

#[derive(Clone)]
struct Rider {
    card: Rc<Card>,
    shift: DVec2,
}

#[derive(Clone)]
struct Rig {
    name: String,
    power: Power,
    riders: Vec<Rider>,
    travel: f64,
    /// Its plates are all down.
    pressed: bool,
    /// A key or a latch has set it off for good.
    tripped: bool,
    moving: bool,
}

#[derive(Clone)]
pub struct Plate {
    pub card: Rc<Card>,
    rig: usize,
    latches: bool,
    pressed: bool,
}

#[derive(Clone, Default)]
pub struct Rigging {
    rigs: Vec<Rig>,
    pub plates: Vec<Plate>,
}

impl Rigging {
    /// The rig of this name. Each empty name is a new rig.
    pub fn named(&mut self, name: &str) -> usize {
        let same = |rig: &Rig| !name.is_empty() && rig.name == name;
        self.rigs.iter().position(same).unwrap_or_else(|| {
            self.rigs.push(Rig {
                name: name.to_owned(),
                power: Power::Plates,
                riders: Vec::new(),
                travel: 0.0,
                pressed: false,
                tripped: false,
                moving: false,
            });
            self.rigs.len() - 1
        })
    }

    /// Hangs a thing on the rig that its object names, and returns that rig and its shift.
    /// Without `dx` and `dy` it moves by `default`, and is not hung at all if that is nothing.
    pub fn hang(
        &mut self,
        object: Object<'_>,
        card: &Rc<Card>,
        default: DVec2,
    ) -> Result<Option<(usize, DVec2)>, card::Error> {
        let [dx, dy] = [object.number("dx")?, object.number("dy")?].map(|n| n.unwrap_or(0.0));
        let given = DVec2::new(dx, dy) * object.tile;
        let shift = if given == DVec2::ZERO { default } else { given };
        if shift == DVec2::ZERO {
            return Ok(None);
        }
        let index = self.named(object.text("rig")?);
        let (rig, period) = (&mut self.rigs[index], object.amount("period", 0.0)?);
        if period > 0.0 {
            rig.power = Power::Swing { period };
        }
        let card = card.clone();
        rig.riders.push(Rider { card, shift });
        Ok(Some((index, shift)))
    }

    pub fn add_plate(&mut self, stage: &mut Stage, object: Object<'_>) -> Result<(), card::Error> {
        let options = object.cut_out([2.0, 0.25], channel::DECOR)?;
        let plate = Plate {
            card: Card::add(&mut stage.world, object, options)?,
            rig: self.named(object.text("rig")?),
            latches: object.flag("latch", false)?,
            pressed: false,
        };
        self.plates.push(plate);
        Ok(())
    }

    pub fn give_handle(&mut self, rig: usize, returns: f64) {
        let pulled_to = None;
        self.rigs[rig].power = Power::Handle { returns, pulled_to };
    }

    /// Pulls a rig's handle toward a travel, for one tick.
    pub fn pull(&mut self, rig: usize, travel: f64) {
        if let Power::Handle { pulled_to, .. } = &mut self.rigs[rig].power {
            *pulled_to = Some(travel.clamp(0.0, 1.0));
        }
    }

    pub fn trip(&mut self, rig: usize) {
        self.rigs[rig].tripped = true;
    }

    pub fn travel(&self, rig: usize) -> f64 {
        self.rigs[rig].travel
    }

    /// Sets every rider on its way, before the world steps.
    pub fn haul(&mut self, stage: &mut Stage) -> Result<(), Error> {
        self.rigs.iter_mut().try_for_each(|rig| rig.haul(stage))
    }

    /// Sees what stands on each plate, after the world has stepped.
    pub fn weigh(&mut self, stage: &mut Stage) -> Result<(), Error> {
        for plate in &mut self.plates {
            let area = plate.area(stage)?;
            let mut bodies = stage.world.bodies();
            let pressed = (plate.latches && self.rigs[plate.rig].tripped)
                || bodies.any(|b| WEIGHTS.contains(&b.channel()) && overlap(b.bounds(), area));
            drop(bodies);
            if std::mem::replace(&mut plate.pressed, pressed) != pressed {
                let at = centre(area).into();
                stage.cues.push(Cue::Plate { at, pressed });
            }
        }
        for (index, rig) in self.rigs.iter_mut().enumerate() {
            let plates = || self.plates.iter().filter(|plate| plate.rig == index);
            rig.pressed = plates().count() > 0 && plates().all(|plate| plate.pressed);
            rig.tripped |= rig.pressed && plates().any(|plate| plate.latches);
        }
        Ok(())
    }

    /// Whether a weight here is on a plate that would rise without it.
    pub fn needs_weight(&self, stage: &Stage, weight: Rect) -> Result<bool, Error> {
        for plate in self.plates.iter().filter(|p| !self.rigs[p.rig].tripped) {
            if overlap(plate.area(stage)?, weight) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn ropes(&self, stage: &Stage) -> Vec<Rope> {
        let top = |rider: &Rider| {
            let bounds = stage.bounds_of(rider.card.body).ok()?;
            (bounds.top < stage.bounds.bottom).then_some([centre(bounds).x, bounds.top])
        };
        let rigs = (0..=u8::MAX).zip(&self.rigs);
        rigs.map(|(index, rig)| Rope {
            rig: index,
            ends: rig.riders.iter().filter_map(top).collect(),
            travel: rig.travel,
        })
        .filter(|rope| !rope.ends.is_empty())
        .collect()
    }
}

impl Plate {
    pub fn material(&self) -> Material<'_> {
        Material::Plate {
            pressed: self.pressed,
            latches: self.latches,
            rig: self.rig as u8,
        }
    }

    /// A toe on its rim does not press it, but weight on a shred of paper over it does.
    fn area(&self, stage: &Stage) -> Result<Rect, Error> {
        let mut area = grown(stage.bounds_of(self.card.body)?, -stage.px(4.0), 0.0);
        area.top -= stage.px(12.0);
        Ok(area)
    }
}

impl Rig {
    fn haul(&mut self, stage: &mut Stage) -> Result<(), Error> {
        let longest = self
            .riders
            .iter()
            .map(|r| r.shift.length())
            .fold(1.0, f64::max);
        let pace = stage.px(HAULING_SPEED) / RATE / longest;
        let toward = |goal: f64, pace: f64| self.travel + (goal - self.travel).clamp(-pace, pace);
        let mut travel = match &mut self.power {
            Power::Swing { period } => swing(stage.world.tick() as f64 / RATE / *period),
            Power::Plates => toward(f64::from(self.pressed || self.tripped), pace),
            Power::Handle { returns, pulled_to } => match pulled_to.take() {
                Some(goal) => toward(goal, pace),
                None if *returns > 0.0 => toward(0.0, 1.0 / RATE / *returns),
                None => self.travel,
            },
        };
        if travel < self.travel && self.would_pinch(stage, travel)? {
            travel = self.travel;
        }
        let moving = travel != self.travel;
        if moving
            && !self.moving
            && self.power == Power::Plates
            && let Some(rider) = self.riders.first()
        {
            let at = centre(stage.bounds_of(rider.card.body)?).into();
            stage.cues.push(Cue::Rig { at });
        }
        if moving || self.moving {
            for Rider { card, shift } in &self.riders {
                let way = card.home + *shift * travel - stage.feet(card.body)?;
                let velocity = if moving { way * RATE } else { DVec2::ZERO };
                let velocity = velocity.clamp_length_max(stage.px(10.0 * HAULING_SPEED));
                stage.world.body_mut(card.body)?.set_velocity(velocity)?;
            }
        }
        (self.travel, self.moving) = (travel, moving);
        Ok(())
    }

    /// Whether running back to `travel` would shut a door on somebody.
    fn would_pinch(&self, stage: &Stage, travel: f64) -> Result<bool, Error> {
        for Rider { card, shift } in &self.riders {
            if stage.world.body(card.body)?.channel() != channel::DOOR {
                continue;
            }
            let next = standing(card.home + *shift * travel, card.size);
            let rides = |ground: Option<BodyId>| ground == Some(card.body);
            let mut weights = stage
                .world
                .bodies()
                .filter(|b| WEIGHTS.contains(&b.channel()));
            if weights.any(|body| !rides(body.ground()) && overlap(body.bounds(), next)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// From 0 to 1 and back on each whole turn, easing at both ends. It avoids a cosine, which need
/// not give the same bits on every machine.
fn swing(turns: f64) -> f64 {
    let along = 1.0 - (2.0 * turns.fract() - 1.0).abs();
    along * along * (3.0 - 2.0 * along)
}
