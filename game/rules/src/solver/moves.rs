//! The drags and burns that are worth trying in a set at rest, wherever he stands.

use footlight::BodyId;
use glam::DVec2;

use super::places::Place;
use super::snapshot::Snapshot;
use super::{burns, crates};
use crate::entity::{Outcome, Touch};
use crate::space::centre;
use crate::view::Material;

/// The shares of its travel that a rope is pulled to. The last two are minor.
const PULLS: [f64; 5] = [1.0, 0.0, 0.5, 0.25, 0.75];
/// px. A shorter drag of wood would be a tap.
const SHORTEST: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Move {
    pub thing: BodyId,
    pub action: Action,
    /// A hint does without it if it can.
    pub is_minor: bool,
}

/// A carry is two steps, so that all the ways to a set with a crate in the air share what follows.
#[derive(Clone, Copy)]
pub enum Action {
    /// Of a card, a rope or a crate on castors.
    Drag([DVec2; 2]),
    Burn([DVec2; 2]),
    Lift {
        entity: usize,
    },
    Put {
        entity: usize,
        at: DVec2,
    },
}

pub fn moves(snapshot: &Snapshot<'_>, places: &[Place]) -> Outcome<Vec<Move>> {
    let mut moves = Vec::new();
    for (entity, thing) in snapshot.things.iter().enumerate() {
        let feet = DVec2::from(thing.feet);
        let mut add = |action, is_minor| {
            moves.push(Move {
                thing: thing.body,
                action,
                is_minor,
            });
        };
        let drag =
            |grip: DVec2, to: DVec2| Action::Drag([grip.round(), (grip + to - feet).round()]);
        match thing.material {
            Material::Card(card) => {
                let is_hauled = card
                    .rig
                    .is_some_and(|rig| snapshot.state.rigging.is_hauled(rig.into()));
                let Some(handle) = card.handle.filter(|h| h.cover.is_none() && !is_hauled) else {
                    continue;
                };
                for (_, &stop) in (0..).zip(card.stops).filter(|stop| stop.0 != card.heading) {
                    add(drag(handle.centre.into(), stop.into()), false);
                }
            }
            Material::Wood { roped, rolls, .. } => {
                let Some(grip) = snapshot.opening(entity, Touch::Wood) else {
                    continue;
                };
                let stops = if roped {
                    let home = snapshot.state.entities[entity].cutout().home;
                    let shift = 2.0 * (centre(crates::range(thing)) - home);
                    let pulls = (0..).zip(PULLS);
                    pulls
                        .map(|(rank, share)| (home + shift * share, rank > 2))
                        .collect()
                } else if rolls {
                    let berths = crates::berths(snapshot, entity, feet)?.into_iter();
                    berths
                        .map(|berth| (berth.at.with_y(feet.y), berth.is_minor))
                        .collect()
                } else {
                    add(Action::Lift { entity }, false);
                    Vec::new()
                };
                for (to, is_minor) in stops
                    .into_iter()
                    .filter(|stop| stop.0.distance(feet) > SHORTEST)
                {
                    add(drag(grip, to), is_minor);
                }
            }
            _ => {}
        }
    }
    let strokes = burns::strokes(snapshot, places);
    moves.extend(strokes.iter().enumerate().map(|(index, stroke)| {
        Move {
            thing: stroke.sheet,
            action: Action::Burn(stroke.path),
            is_minor: strokes[..index]
                .iter()
                .any(|other| other.sheet == stroke.sheet),
        }
    }));
    Ok(moves)
}

/// The ways to put down a crate that was lifted at `from`.
pub fn puts(snapshot: &Snapshot<'_>, entity: usize, from: DVec2) -> Outcome<Vec<Move>> {
    let put = |crates::Berth { at, is_minor }| Move {
        thing: snapshot.things[entity].body,
        action: Action::Put { entity, at },
        is_minor,
    };
    Ok(crates::berths(snapshot, entity, from)?
        .into_iter()
        .map(put)
        .collect())
}
