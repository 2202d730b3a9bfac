//! A set at rest, with all that the search needs to know about it.

use std::rc::Rc;

use footlight::{BodyId, Rect};
use glam::DVec2;

use super::arrangement::Arrangement;
use super::burns;
use super::moves::{Action, Move};
use super::places::{Place, Span};
use super::snapshot::Snapshot;
use super::verdict::Doubt;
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
    pub fn doubt(&self, snapshot: &Snapshot<'_>, place: Span) -> Option<Doubt> {
        use Material::{Door, Exit, Paper, Plate, Rose};
        let can_burn = |sheet: &&Thing<'_>| {
            let is_burn =
                |entry: &Move| entry.thing == sheet.body && matches!(entry.action, Action::Burn(_));
            matches!(sheet.material, Paper { solid: true, .. }) || self.moves.iter().any(is_burn)
        };
        // Paper may hide any other thing, or bear it.
        let has_others = snapshot.has(|material| {
            !matches!(
                material,
                Paper { .. } | Exit | Rose { .. } | Plate { .. } | Door { .. }
            )
        });
        let matters = |sheet: &Thing<'_>| has_others || burns::is_in_reach(sheet, place.area.top);
        let is_lift = |thing: &Thing<'_>| {
            thing.body == place.support && matches!(thing.material, Door { .. })
        };
        if snapshot.things.iter().filter(can_burn).any(matters) {
            Some(Doubt::Burning)
        } else {
            (snapshot.is_timed() || snapshot.things.iter().any(is_lift)).then_some(Doubt::Timing)
        }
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
