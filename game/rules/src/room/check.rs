//! Looks a room over for mistakes.

use super::data::Room;
use super::flaw::{Flaw, likely};
use crate::cutout::LOOK;
use crate::gait::TILE;
use crate::piece::Piece;
use crate::rig::{KEY, RIG};
use crate::space::{centre, grown, holds};

impl Room {
    /// The mistakes that can be seen without playing it.
    pub fn check(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if !self.pieces.iter().any(|piece| piece.class.name == "exit") {
            flaws.push(Flaw::NoExit);
        }
        for piece in &self.pieces {
            flaws.extend(
                [outside(piece), unknown_look(piece), self.idle_rig(piece)]
                    .into_iter()
                    .flatten(),
            );
        }
        flaws
    }

    fn idle_rig(&self, piece: &Piece) -> Option<Flaw> {
        let is_plate = |piece: &Piece| piece.class.name == "plate";
        let rig = piece.text(if is_plate(piece) { &RIG } else { &KEY });
        let riders = self.pieces.iter().filter(|other| !is_plate(other));
        let rigs = riders
            .map(|rider| rider.text(&RIG))
            .filter(|name| !name.is_empty());
        (!rig.is_empty() && !rigs.clone().any(|name| name == rig)).then(|| Flaw::IdleRig {
            id: piece.id,
            rig: rig.to_owned(),
            likely: likely(rig, rigs),
        })
    }
}

/// What hangs on a rig may start out of sight, and be hauled in. So may part of a sheet.
fn outside(piece: &Piece) -> Option<Flaw> {
    let in_view = grown(Room::BOUNDS, -Room::PROSCENIUM * TILE, 0.0);
    let is_seen = holds(in_view, centre(piece.bounds()))
        || !piece.text(&RIG).is_empty()
        || piece.class.traced;
    (!is_seen).then_some(Flaw::Outside { id: piece.id })
}

fn unknown_look(piece: &Piece) -> Option<Flaw> {
    let (look, known) = (piece.text(&LOOK), piece.class.looks);
    (!look.is_empty() && !known.contains(&look)).then(|| Flaw::UnknownLook {
        id: piece.id,
        look: look.to_owned(),
        likely: likely(look, known.iter().copied()),
    })
}
