//! Flats, curtains and doors: they do nothing but stand in the way, though a rig may move them.

use std::rc::Rc;

use glam::DVec2;

use crate::arena::Arena;
use crate::channel;
use crate::class::{Class, Property};
use crate::cutout::{Cutout, LOOK, scenery};
use crate::entity::{Entity, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::{DX, DY, PERIOD, RIG, Rigging};
use crate::view::{Curtain, Material, Thing};

const KIND: Property = Property::choice("kind", "CurtainKind", &["velvet", "beads", "gauze"]);

pub static FLAT: Recipe = Recipe {
    class: Class {
        name: "flat",
        size: [4.0, 4.0],
        colour: 0x7d6aa8,
        looks: &["castle", "cloud", "moon", "wave"],
        properties: &[LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place: place_flat,
};
pub static CURTAIN: Recipe = Recipe {
    class: Class {
        name: "curtain",
        size: [4.0, 4.0],
        sizes: &[("beads", [1.0, 4.0]), ("gauze", [1.0, 4.0])],
        colour: 0xe5484d,
        properties: &[KIND, LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place: place_curtain,
};
pub static DOOR: Recipe = Recipe {
    class: Class {
        name: "door",
        size: [1.0, 4.0],
        looks: &["lift"],
        properties: &[LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place: place_door,
};

#[derive(Clone, Copy)]
enum Kind {
    Flat,
    Curtain(Curtain),
    Door { rig: usize },
}

#[derive(Clone)]
struct Scenery {
    cutout: Rc<Cutout>,
    kind: Kind,
}

fn place_flat(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let cutout = room.hang(piece, scenery(piece, channel::SCENERY)?)?;
    room.add(Scenery {
        cutout,
        kind: Kind::Flat,
    });
    Ok(())
}

fn place_curtain(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let curtain = piece.choice(&KIND, &[Curtain::Velvet, Curtain::Beads, Curtain::Gauze]);
    let options = match curtain {
        // Velvet stops the light whatever its hem.
        Curtain::Velvet => scenery(piece, channel::SCENERY)?.layer(1.0),
        Curtain::Beads => scenery(piece, channel::BEADS)?,
        Curtain::Gauze => scenery(piece, channel::GAUZE)?,
    };
    let cutout = room.hang(piece, options)?;
    room.add(Scenery {
        cutout,
        kind: Kind::Curtain(curtain),
    });
    Ok(())
}

fn place_door(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let cutout = Cutout::add(&mut room.arena.world, piece, scenery(piece, channel::DOOR)?)?;
    let hung = room
        .rigging
        .hang(piece, room.tile, &cutout, DVec2::new(0.0, -cutout.size.y));
    let rig = hung.map_or(0, |(rig, _)| rig);
    room.add(Scenery {
        cutout,
        kind: Kind::Door { rig },
    });
    Ok(())
}

impl Entity for Scenery {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, rigging: &Rigging) -> Outcome<Thing<'_>> {
        let material = match self.kind {
            Kind::Flat => Material::Flat,
            Kind::Curtain(curtain) => Material::Curtain(curtain),
            Kind::Door { rig } => Material::Door {
                open: rigging.travel(rig),
                rig: rig as u8,
            },
        };
        self.cutout.thing(&arena.world, material)
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(match self.kind {
            Kind::Curtain(Curtain::Velvet) => Touch::Velvet,
            _ => Touch::Cover,
        })
    }
}
