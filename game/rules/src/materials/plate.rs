//! A plate, which runs its rig while it bears a weight. The rigging does the weighing.

use std::rc::Rc;

use crate::arena::Arena;
use crate::channel;
use crate::class::{Class, Property};
use crate::cutout::{Cutout, LOOK, scenery};
use crate::entity::{Entity, Outcome, Placing, Recipe};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::{RIG, Rigging};
use crate::view::{Material, Thing};

const LATCH: Property = Property::flag("latch", false);

pub static PLATE: Recipe = Recipe {
    class: Class {
        name: "plate",
        size: [2.0, 0.25],
        properties: &[RIG, LATCH, LOOK],
        ..Class::PLAIN
    },
    place,
};

#[derive(Clone)]
struct Plate {
    cutout: Rc<Cutout>,
    /// Its place among the rigging's plates.
    index: usize,
}

fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let cutout = Cutout::add(
        &mut room.arena.world,
        piece,
        scenery(piece, channel::DECOR)?,
    )?;
    let rig = room.rigging.named(piece.text(&RIG));
    let index = room.rigging.add_plate(cutout.body, rig, piece.flag(&LATCH));
    room.add(Plate { cutout, index });
    Ok(())
}

impl Entity for Plate {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, rigging: &Rigging) -> Outcome<Thing<'_>> {
        let plate = &rigging.plates[self.index];
        let material = Material::Plate {
            pressed: plate.pressed,
            latches: plate.latches,
            rig: plate.rig as u8,
        };
        self.cutout.thing(&arena.world, material)
    }
}
