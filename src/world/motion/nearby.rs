//! The blockers near a body. Its moves ask for them again and again, so they are listed once.
//!
//! The list is only a saving: neither its order nor how much it covers changes a result.

use crate::geometry::units::PIXEL;
use crate::geometry::{Aabb, Part};
use crate::world::World;
use crate::world::index::{Roles, role};
use crate::world::record::{Record, Slot, Trap};

/// A list covers this much more than was asked for, which is enough for a stride up a slope.
const MARGIN: i32 = 2 * PIXEL;

pub(super) struct Blocker {
    pub slot: Slot,
    pub bounds: Aabb,
    /// Its shape, if it is a box or a circle that blocks from every side and is in no trap.
    pub plain: Option<Part>,
}

#[derive(Default)]
pub(super) struct Nearby {
    /// Whose list it is, until any other body moves.
    pub of: Option<Slot>,
    area: Aabb,
    /// Those that have been listed so far.
    roles: Roles,
    pub blockers: Vec<Blocker>,
    /// The kinematic body whose pushes are being made. It has moved already, so it is no obstacle.
    pub pusher: Option<Slot>,
    /// Casts pass through dynamic bodies, to judge the lie of the land.
    pub only_terrain: bool,
}

impl World {
    /// Makes the list hold all that may stop this body within `area`.
    #[inline]
    pub(super) fn look_around(&mut self, slot: Slot, area: Aabb) {
        self.look_for(role::ANY, slot, area);
    }

    /// The same, for those of these roles at least.
    #[inline]
    pub(super) fn look_for(&mut self, roles: Roles, slot: Slot, area: Aabb) {
        let nearby = &mut self.scratch.motion.nearby;
        if nearby.of != Some(slot) || !nearby.area.contains(area) {
            (nearby.of, nearby.area, nearby.roles) = (Some(slot), area.grown(MARGIN), 0);
            nearby.blockers.clear();
        }
        let missing = roles & !nearby.roles;
        if missing != 0 {
            self.list_nearby(slot, missing);
        }
    }

    fn list_nearby(&mut self, slot: Slot, roles: Roles) {
        let (record, nearby) = (&self.records[slot], &mut self.scratch.motion.nearby);
        nearby.roles |= roles;
        let channels = self.channels.blocked_by(record.channel);
        self.index.near(nearby.area, roles, channels, &mut |other| {
            let (blocker, entry) = (&self.records[other], self.index.entry(other));
            if other != slot && nearby.pusher != Some(other) && record.is_stopped_by(blocker) {
                nearby.blockers.push(Blocker {
                    slot: other,
                    bounds: entry.bounds,
                    plain: entry.part().filter(|_| blocker.trap == Trap::Free),
                });
            }
        });
    }

    #[inline]
    pub(super) fn forget_nearby(&mut self) {
        self.scratch.motion.nearby.of = None;
    }

    #[inline]
    pub(super) fn nearby(&self) -> &[Blocker] {
        &self.scratch.motion.nearby.blockers
    }
}

impl Record {
    /// Given that their channels block: not if it drops through, or is itself the one-way platform.
    #[inline]
    pub(in crate::world) fn is_stopped_by(&self, other: &Self) -> bool {
        if other.extras.is_some() && self.is_kin_of(other) {
            false
        } else if other.one_way {
            !(self.steering.as_ref()).is_some_and(|state| state.passes(other.ladder))
        } else {
            !(self.one_way && other.is_dynamic())
        }
    }
}
