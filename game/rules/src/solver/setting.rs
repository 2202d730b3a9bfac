//! A set at rest, with all that the search needs to know about it.

use std::rc::Rc;

use footlight::{BodyId, Rect};
use glam::DVec2;

use super::arrangement::Arrangement;
use super::burns;
use super::moves::{Action, Move};
use super::places::Place;
use super::snapshot::Snapshot;
use super::verdict::Doubt;
use crate::entity::{Outcome, Touch};
use crate::space::{around, grown, overlap, standing, union};
use crate::state::State;
use crate::view::{Material, Thing};

pub struct Setting {
    /// He stands in one of its places.
    pub state: State,
    pub arrangement: Rc<Arrangement>,
    pub places: Vec<Place>,
    pub moves: Vec<Move>,
    /// A crate is in the air, and the only moves are to put it down.
    pub mid_carry: bool,
    pub depends_on_him: bool,
    pub has_fold: bool,
    /// How many burns led to it.
    pub burns: u8,
}

impl Setting {
    /// What can be done at a place that the search does not try.
    pub fn doubt(&self, place: usize) -> Outcome<Option<Doubt>> {
        let (snapshot, place) = (Snapshot::of(&self.state)?, &self.places[place]);
        let matters = |sheet: &Thing<'_>| {
            let is_sheet = |m: &Move| m.thing == sheet.body && matches!(m.action, Action::Burn(_));
            let has_paper = || match sheet.material {
                Material::Paper { solid: true, .. } => true,
                _ => self.moves.iter().any(is_sheet),
            };
            let bears = |other: &Thing<'_>| {
                !matches!(
                    other.material,
                    Material::Paper { .. }
                        | Material::Exit
                        | Material::Rose { .. }
                        | Material::Plate { .. }
                        | Material::Door { .. }
                )
            };
            has_paper()
                && (burns::is_in_reach(sheet, place.span.area.top)
                    || snapshot.things.iter().any(bears))
        };
        let is_weight = |m: &Material<'_>| {
            matches!(
                m,
                Material::Wood { .. } | Material::Puppet { .. } | Material::Ball
            )
        };
        let can_be_lit = |entity: usize| {
            let thing = &snapshot.things[entity];
            matches!(thing.material, Material::Ghost { .. })
                && !self.state.lamplit.contains(&thing.body)
                && snapshot.opening(entity, Touch::Ghost).is_some()
        };
        let is_timed = !snapshot.restless.is_empty()
            || snapshot.has(|material| matches!(material, Material::Wood { roped: true, .. }))
            || (snapshot.has(is_weight) && (0..snapshot.things.len()).any(can_be_lit));
        let leaps_to_strike = |&(entity, stance): &(usize, Option<DVec2>)| {
            stance.is_none() && snapshot.opening(entity, Touch::Foe).is_some()
        };
        Ok(if snapshot.things.iter().any(matters) {
            Some(Doubt::Burning)
        } else if is_timed {
            Some(Doubt::Timing)
        } else {
            place
                .strikes
                .iter()
                .any(leaps_to_strike)
                .then_some(Doubt::Knack)
        })
    }

    /// Whether the change from this set to another passes him by, if he stands at `feet`.
    pub fn spares(&self, next: &Self, feet: DVec2) -> bool {
        let him = grown(standing(feet, self.state.arena.gait.size()), 1.0, 1.0);
        let bodies = self
            .state
            .arena
            .world
            .bodies()
            .zip(next.state.arena.world.bodies());
        let is_scenery = |id: BodyId| {
            let channel = |set: &Self| {
                set.state
                    .arena
                    .world
                    .body(id)
                    .map(|body| body.channel() == crate::channel::SCENERY)
            };
            channel(self).unwrap_or(false) && channel(next).unwrap_or(false)
        };
        !self.depends_on_him
            && !next.depends_on_him
            && bodies.into_iter().all(|(before, after)| {
                let (from, to) = (before.bounds(), after.bounds());
                let is_same = from == to && before.channel() == after.channel();
                let top = |ledge: Rect| {
                    Rect::new(ledge.left, ledge.top - 0.1, ledge.right, ledge.top + 0.1)
                };
                is_same
                    || before.id() == self.state.arena.hero
                    || is_scenery(before.id())
                    || match before.one_way() {
                        true => !overlap(top(from), around(feet, him.width() / 2.0, 1.0)),
                        // A crate that is carried does not pass him on its way.
                        false if self.mid_carry || next.mid_carry => {
                            !overlap(from, him) && !overlap(to, him)
                        }
                        false => !overlap(union(from, to), him),
                    }
            })
    }
}
