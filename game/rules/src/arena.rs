//! The world of a room, with what every material needs to know about it.

use std::rc::Rc;

use footlight::{BodyId, Error, Event, Rect, TICKS_PER_SECOND, World};
use glam::DVec2;

use crate::channel::POINTER;
use crate::course::{Course, Tally};
use crate::cue::Cue;
use crate::cutout::Cutout;
use crate::gait::{Gait, TILE};
use crate::space::{around, feet, grown};

/// Ticks in a second, for sums.
pub const RATE: f64 = TICKS_PER_SECOND as f64;
/// px/s. A softer landing makes no sound.
const THUD_SPEED: f64 = 150.0;

/// What every material works on.
#[derive(Clone)]
pub struct Arena {
    pub world: World,
    pub hero: BodyId,
    pub gait: Gait,
    pub bounds: Rect,
    /// This tick's.
    pub cues: Vec<Cue>,
    /// What he stands on, or last stood on.
    pub footing: Option<BodyId>,
    /// Cards are moving, so he stands still and keeps to his ledge.
    pub pinned: bool,
    pub has_rose: bool,
    /// Only someone's own map has one.
    pub course: Option<Rc<Course>>,
    pub tally: Tally,
    pub balls_fetched: u32,
    /// The light and the lamps reach covered things. This measures what a room owes to depth.
    pub see_through: bool,
}

impl Arena {
    /// A length or a speed that was chosen for 32 px tiles, for this map's.
    pub fn px(&self, length: f64) -> f64 {
        length * self.gait.scale
    }

    pub fn feet(&self, id: BodyId) -> Result<DVec2, Error> {
        self.world.body(id).map(feet)
    }

    pub fn bounds_of(&self, id: BodyId) -> Result<Rect, Error> {
        Ok(self.world.body(id)?.bounds())
    }

    /// What hides a point of a body from the light, if anything does.
    pub fn cover(&self, id: BodyId, point: DVec2) -> Result<Option<BodyId>, Error> {
        let front = self.world.pick(point)?;
        Ok(front.filter(|&front| front != id && !self.see_through))
    }

    /// What a light at this point falls on.
    pub fn lit_at(&self, point: DVec2) -> Result<Vec<BodyId>, Error> {
        match self.see_through {
            true => self.world.query(around(point, 0.0, 0.0), Some(POINTER)),
            false => Ok(Vec::from_iter(self.world.pick(point)?)),
        }
    }

    /// The velvet that hangs over a point, if any. Nothing else that is picked has a layer.
    pub fn velvet_at(&self, point: DVec2) -> Result<Option<BodyId>, Error> {
        let is_velvet = |id: &BodyId| self.world.body(*id).is_ok_and(|body| body.layer() > 0.0);
        Ok(self
            .world
            .pick(point)?
            .filter(is_velvet)
            .filter(|_| !self.see_through))
    }

    pub fn hero_stands_on(&self, id: BodyId) -> Result<bool, Error> {
        Ok(self.world.body(self.hero)?.ground() == Some(id))
    }

    /// Whether a body has fallen out of the room, or was crushed on this tick.
    pub fn is_lost(&self, id: BodyId) -> Result<bool, Error> {
        let crushed = |event: &Event| matches!(event, Event::Crush { body, .. } if *body == id);
        let fallen = self.bounds_of(id)?.top > self.bounds.bottom - self.px(TILE);
        let body = self.world.body(id)?;
        Ok(
            (fallen && !body.grounded() && feet(body).y > self.bounds.bottom)
                || self.world.events().iter().any(crushed),
        )
    }

    /// Whether some body of these channels is inside the shape of body `id`.
    pub fn is_occupied(&self, id: BodyId, channels: &[&str]) -> Result<bool, Error> {
        for body in self.world.bodies() {
            if body.id() != id && channels.contains(&body.channel()) {
                let inside = grown(body.bounds(), -0.1, -0.1);
                if self.world.query(inside, None)?.contains(&id) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The speed at which a body has just landed, if it has and that was hard enough to hear.
    /// `fall` remembers its speed from one tick to the next.
    pub fn landing(&self, id: BodyId, fall: &mut f64) -> Result<Option<f64>, Error> {
        let body = self.world.body(id)?;
        let now = if body.grounded() {
            0.0
        } else {
            body.velocity()[1]
        };
        let before = std::mem::replace(fall, now);
        Ok((body.grounded() && before > self.px(THUD_SPEED)).then_some(before))
    }

    /// Gives a prop or a puppet its thud, and brings it back if it is lost. Returns whether it was.
    pub fn look_after(&mut self, cutout: &Cutout, fall: &mut f64) -> Result<bool, Error> {
        if let Some(speed) = self.landing(cutout.body, fall)? {
            let at = self.feet(cutout.body)?.into();
            self.cues.push(Cue::Thud { at, speed });
        }
        let lost = self.is_lost(cutout.body)?;
        if lost {
            cutout.send_home(&mut self.world)?;
            let at = cutout.home.into();
            self.cues.push(Cue::Unfold { at });
        }
        Ok(lost)
    }
}
