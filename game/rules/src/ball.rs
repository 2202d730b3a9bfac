//! A ball: it rolls where the paper leads, and comes back for another run if that is nowhere.

use std::rc::Rc;

use super::card::{self, Card, Object};
use super::rig::Rigging;
use super::state::Stage;
use super::{Cue, channel};
use footlight::{BodyOptions, Error, Shape};

/// Ticks from reaching plain ground until it is fetched back.
const FETCH_TICKS: u32 = 90;

#[derive(Clone)]
pub struct Ball {
    pub card: Rc<Card>,
    astray: u32,
    fall: f64,
}

impl Ball {
    pub fn new(stage: &mut Stage, object: Object<'_>) -> Result<Self, card::Error> {
        let bounds = object.bounds([1.0, 1.0]);
        let options = BodyOptions::new(Shape::circle(bounds.height() / 2.0)?, bounds.feet());
        Ok(Self {
            card: Card::add(&mut stage.world, object, options.channel(channel::BALL))?,
            astray: 0,
            fall: 0.0,
        })
    }

    pub fn settle(&mut self, stage: &mut Stage, rigging: &Rigging) -> Result<(), Error> {
        let lost = stage.look_after(&self.card, &mut self.fall)?;
        let body = stage.world.body(self.card.body)?;
        let ground = body.ground().map(|id| stage.world.body(id)).transpose()?;
        let on_terrain = ground.is_some_and(|ground| ground.channel() == channel::TERRAIN);
        let at_home = stage.feet(self.card.body)?.distance(self.card.home) < self.card.size.x;
        if lost || at_home || rigging.needs_weight(stage, body.bounds())? {
            self.astray = 0;
        } else if on_terrain {
            self.astray += 1;
        }
        if self.astray > FETCH_TICKS {
            self.card.send_home(&mut stage.world)?;
            let at = self.card.home.into();
            stage.cues.push(Cue::Unfold { at });
        }
        Ok(())
    }
}
