//! Ghost scenery: solid while it is lit, for a while after, and while it is in use.

use std::rc::Rc;

use super::card::{self, Card, Object};
use super::state::{Stage, WEIGHTS};
use super::{Cue, Material, channel};
use crate::space::centre;
use footlight::{BodyId, Error};

/// Ticks for which it stays solid after the light has left, unless another is lit.
const AFTERGLOW: u32 = 120;
/// Ticks for which it stays solid after he has left: a jump on the spot comes down on it.
const GRACE: u32 = 48;

#[derive(Clone)]
pub struct Ghost {
    pub card: Rc<Card>,
    note: u8,
    lit: bool,
    solid: bool,
    glow: u32,
    grace: u32,
}

impl Ghost {
    /// A box is a one-way platform. A polygon is solid all round.
    pub fn new(stage: &mut Stage, object: Object<'_>, note: u8) -> Result<Self, card::Error> {
        let options = object.cut_out([4.0, 1.0], channel::SCENERY)?;
        Ok(Self {
            card: Card::add(
                &mut stage.world,
                object,
                options.one_way(!object.is_polygon()),
            )?,
            note,
            lit: false,
            solid: false,
            glow: 0,
            grace: 0,
        })
    }

    pub fn material(&self) -> Material<'_> {
        Material::Ghost {
            lit: self.lit,
            solid: self.solid,
            glow: match self.grace {
                GRACE => 1.0,
                grace => f64::from(self.glow.max(grace)) / f64::from(AFTERGLOW),
            },
            note: self.note,
        }
    }
}

/// One tick, with the light on `lit`. A solid ghost that is `needed` stays solid.
pub fn update(
    ghosts: &mut [Ghost],
    stage: &mut Stage,
    lit: Option<BodyId>,
    needed: impl Fn(BodyId) -> bool,
) -> Result<(), Error> {
    let any_lit = ghosts.iter().any(|ghost| Some(ghost.card.body) == lit);
    for ghost in ghosts {
        let id = ghost.card.body;
        let at = centre(stage.bounds_of(id)?).into();
        let was_lit = std::mem::replace(&mut ghost.lit, lit == Some(id));
        if ghost.lit && !was_lit {
            let note = ghost.note;
            stage.cues.push(Cue::GhostLit { at, note });
        }
        ghost.glow = match (ghost.lit, any_lit) {
            (true, _) => AFTERGLOW,
            (false, true) => 0,
            (false, false) => ghost.glow.saturating_sub(1),
        };
        let in_use = ghost.solid && needed(id);
        ghost.grace = if in_use {
            GRACE
        } else {
            ghost.grace.saturating_sub(1)
        };

        let wanted = ghost.glow > 0 || ghost.grace > 0;
        if ghost.solid && !wanted {
            ghost.solid = false;
            stage.world.body_mut(id)?.set_channel(channel::SCENERY)?;
            stage.cues.push(Cue::GhostFaded { at });
        } else if wanted && !ghost.solid {
            // A one-way platform can trap nobody.
            ghost.solid = stage.world.body(id)?.one_way() || !stage.is_occupied(id, &WEIGHTS)?;
            if ghost.solid {
                stage.world.body_mut(id)?.set_channel(channel::GHOST)?;
            }
        }
    }
    Ok(())
}
