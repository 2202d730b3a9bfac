//! A ball: it rolls where the paper leads, and comes back for another run if that is nowhere.

use std::rc::Rc;

use footlight::{BodyOptions, Shape};

use crate::arena::Arena;
use crate::channel;
use crate::class::Class;
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK};
use crate::entity::{Entity, Outcome, Placing, Recipe};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::Rigging;
use crate::view::{Material, Thing};

pub static BALL: Recipe = Recipe {
    class: Class {
        name: "ball",
        falls: true,
        colour: 0x5b9df0,
        properties: &[LOOK],
        ..Class::PLAIN
    },
    place,
};

/// Ticks from reaching plain ground until it is fetched back.
const FETCH_TICKS: u32 = 90;

#[derive(Clone)]
struct Ball {
    cutout: Rc<Cutout>,
    astray: u32,
    fall: f64,
}

fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let bounds = piece.bounds();
    let options = BodyOptions::new(Shape::circle(bounds.height() / 2.0)?, bounds.feet());
    let cutout = Cutout::add(&mut room.arena.world, piece, options.channel(channel::BALL))?;
    room.add(Ball {
        cutout,
        astray: 0,
        fall: 0.0,
    });
    Ok(())
}

impl Entity for Ball {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        self.cutout.thing(&arena.world, Material::Ball)
    }

    fn settle(&mut self, arena: &mut Arena, rigging: &mut Rigging) -> Outcome {
        let lost = arena.look_after(&self.cutout, &mut self.fall)?;
        arena.balls_fetched += u32::from(lost);
        let body = arena.world.body(self.cutout.body)?;
        let ground = body.ground().map(|id| arena.world.body(id)).transpose()?;
        let on_terrain = ground.is_some_and(|ground| ground.channel() == channel::TERRAIN);
        let at_home = arena.feet(self.cutout.body)?.distance(self.cutout.home) < self.cutout.size.x;
        if lost || at_home || rigging.needs_weight(arena, body.bounds())? {
            self.astray = 0;
        } else if on_terrain {
            self.astray += 1;
        }
        if self.astray > FETCH_TICKS {
            self.cutout.send_home(&mut arena.world)?;
            arena.balls_fetched += 1;
            let at = self.cutout.home.into();
            arena.cues.push(Cue::Unfold { at });
        }
        Ok(())
    }
}
