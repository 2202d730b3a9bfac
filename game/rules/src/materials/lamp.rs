//! A lamp: a blue spot that, like the player's light, falls only on what is in front.

use std::rc::Rc;

use footlight::{BodyId, BodyOptions, Kind, Shape};

use crate::arena::Arena;
use crate::channel;
use crate::class::Class;
use crate::cutout::Cutout;
use crate::entity::{Entity, Outcome, Placing, Recipe};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::{DX, DY, PERIOD, RIG, Rigging};
use crate::space::centre;
use crate::view::{Material, Thing};

pub static LAMP: Recipe = Recipe {
    class: Class {
        name: "lamp",
        size: [0.0, 0.0],
        colour: 0x5b9df0,
        properties: &[RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place,
};

/// px. Only its centre counts.
const RADIUS: f64 = 16.0;

#[derive(Clone)]
struct Lamp {
    cutout: Rc<Cutout>,
}

fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let (middle, radius) = (centre(piece.bounds()), room.arena.px(RADIUS));
    let options = BodyOptions::new(Shape::circle(radius)?, [middle.x, middle.y + radius]);
    // It is shown over whatever it falls on.
    let options = options
        .kind(Kind::Kinematic)
        .channel(channel::DECOR)
        .layer(2.0);
    let cutout = room.hang(piece, options)?;
    room.add(Lamp { cutout });
    Ok(())
}

impl Entity for Lamp {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        let on = self.shine(arena)?.first().copied();
        self.cutout.thing(&arena.world, Material::Lamp { on })
    }

    fn shine(&self, arena: &Arena) -> Outcome<Vec<BodyId>> {
        let spot = centre(arena.bounds_of(self.cutout.body)?);
        arena.lit_at(spot)
    }
}
