//! What he is after: the exit, and the rose.

use std::rc::Rc;

use glam::DVec2;

use crate::arena::Arena;
use crate::channel;
use crate::class::{Class, Property};
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK, scenery};
use crate::entity::{Ending, Entity, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::{DX, DY, PERIOD, RIG, Rigging};
use crate::space::{centre, grown, overlap};
use crate::view::{Material, Thing};

const BOW: Property = Property::flag("bow", false);

pub static EXIT: Recipe = Recipe {
    class: Class {
        name: "exit",
        size: [2.0, 3.0],
        colour: 0xffd27a,
        properties: &[BOW, LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place: place_exit,
};
pub static ROSE: Recipe = Recipe {
    class: Class {
        name: "rose",
        colour: 0xe5484d,
        properties: &[LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place: place_rose,
};

#[derive(Clone)]
struct Exit {
    cutout: Rc<Cutout>,
    ending: Ending,
}

fn place_exit(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let cutout = room.hang(piece, scenery(piece, channel::DECOR)?)?;
    let ending = if piece.flag(&BOW) {
        Ending::Bow
    } else {
        Ending::Exit
    };
    room.add(Exit { cutout, ending });
    Ok(())
}

impl Entity for Exit {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        self.cutout.thing(&arena.world, Material::Exit)
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(Touch::Exit)
    }

    fn meet(&mut self, arena: &mut Arena) -> Outcome<Option<Ending>> {
        let (hero, bounds) = (
            arena.world.body(arena.hero)?,
            arena.bounds_of(self.cutout.body)?,
        );
        let doorway = grown(bounds, -bounds.width() / 3.0, 0.0);
        // A card that only carries him past, or is held between notches, brings him nowhere.
        let has_arrived = hero.grounded() && !arena.pinned && overlap(doorway, hero.bounds());
        Ok(has_arrived.then_some(self.ending))
    }
}

#[derive(Clone)]
struct Rose {
    cutout: Rc<Cutout>,
    taken: bool,
}

fn place_rose(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    // Nothing hides a rose.
    let cutout = room.hang(piece, scenery(piece, channel::DECOR)?.layer(2.0))?;
    room.add(Rose {
        cutout,
        taken: false,
    });
    Ok(())
}

impl Entity for Rose {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        let taken = self.taken;
        self.cutout.thing(&arena.world, Material::Rose { taken })
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(if self.taken {
            Touch::Cover
        } else {
            Touch::Rose
        })
    }

    fn meet(&mut self, arena: &mut Arena) -> Outcome<Option<Ending>> {
        let bounds = arena.bounds_of(self.cutout.body)?;
        if !self.taken && overlap(bounds, arena.bounds_of(arena.hero)?) {
            (self.taken, arena.has_rose) = (true, true);
            let at = centre(bounds).into();
            arena.cues.push(Cue::Rose { at });
        }
        Ok(None)
    }
}
