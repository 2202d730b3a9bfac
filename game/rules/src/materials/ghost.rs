//! Ghost scenery: solid while it is lit, for a while after, and while it is in use.

use std::rc::Rc;

use glam::DVec2;

use crate::arena::Arena;
use crate::channel::{self, WEIGHTS};
use crate::class::Class;
use crate::cue::Cue;
use crate::cutout::{Cutout, LOOK, scenery};
use crate::entity::{Entity, Exposure, Outcome, Placing, Recipe, Touch};
use crate::error::Error;
use crate::piece::{Area, Piece};
use crate::rig::{DX, DY, PERIOD, RIG, Rigging};
use crate::space::centre;
use crate::view::{Material, Thing};

pub static GHOST: Recipe = Recipe {
    class: Class {
        name: "ghost",
        size: [4.0, 1.0],
        colour: 0x8fe3e0,
        looks: &["bridge", "cloud", "stair", "step", "tower", "trap"],
        properties: &[LOOK, RIG, DX, DY, PERIOD],
        ..Class::PLAIN
    },
    place,
};

/// Ticks for which it stays solid after the light has left, unless another is lit.
const AFTERGLOW: u32 = 120;
/// Ticks for which it stays solid after he has left: a jump on the spot comes down on it.
const GRACE: u32 = 48;

#[derive(Clone)]
struct Ghost {
    cutout: Rc<Cutout>,
    note: u8,
    lit: bool,
    solid: bool,
    glow: u32,
    grace: u32,
}

/// A box is a one-way platform. A polygon is solid all round.
fn place(room: &mut Placing<'_>, piece: &Piece) -> Result<(), Error> {
    let options = scenery(piece, channel::SCENERY)?.one_way(matches!(piece.area, Area::Box(_)));
    let cutout = room.hang(piece, options)?;
    let earlier = room.earlier.iter().filter(|other| other.is(piece.class));
    let note = earlier.count() as u8;
    room.add(Ghost {
        cutout,
        note,
        lit: false,
        solid: false,
        glow: 0,
        grace: 0,
    });
    Ok(())
}

impl Entity for Ghost {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        let material = Material::Ghost {
            lit: self.lit,
            solid: self.solid,
            glow: match self.grace {
                _ if self.lit => 1.0,
                GRACE => 1.0,
                grace => f64::from(self.glow.max(grace)) / f64::from(AFTERGLOW),
            },
            note: self.note,
        };
        self.cutout.thing(&arena.world, material)
    }

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(Touch::Ghost)
    }

    fn respond(&mut self, arena: &mut Arena, exposure: &Exposure<'_>) -> Outcome {
        let id = self.cutout.body;
        let at = centre(arena.bounds_of(id)?).into();
        // An afterglow could be raced, so a lamp leaves none, and none outlasts the move of a card.
        self.glow = match exposure.spot {
            Some((body, _)) if body == id => AFTERGLOW,
            Some((_, Touch::Ghost)) => 0,
            _ if arena.pinned => 0,
            _ => self.glow.saturating_sub(1),
        };
        let lit = self.glow == AFTERGLOW || exposure.lamps.contains(&id);
        if !std::mem::replace(&mut self.lit, lit) && lit {
            let note = self.note;
            arena.cues.push(Cue::GhostLit { at, note });
        }
        let bears = exposure.supports.contains(&id);
        // Velvet puts it out at once, or he could race the curtain.
        let is_smothered = self.solid
            && !(lit || bears || exposure.footing.contains(&id))
            && arena.velvet_at(at.into())?.is_some();
        if is_smothered {
            self.glow = 0;
        }
        self.grace = if self.solid && !is_smothered && (bears || (exposure.on_route)(id)) {
            GRACE
        } else if arena.pinned || is_smothered {
            0
        } else {
            self.grace.saturating_sub(1)
        };

        let wanted = lit || self.glow > 0 || self.grace > 0;
        if self.solid && !wanted {
            self.solid = false;
            arena.world.body_mut(id)?.set_channel(channel::SCENERY)?;
            arena.cues.push(Cue::GhostFaded { at });
        } else if wanted && !self.solid {
            // A one-way platform can trap nobody.
            self.solid = arena.world.body(id)?.one_way() || !arena.is_occupied(id, &WEIGHTS)?;
            if self.solid {
                arena.world.body_mut(id)?.set_channel(channel::GHOST)?;
            }
        }
        Ok(())
    }
}
