//! Rows of dynamic bodies that are pushed along one axis.
//!
//! A row moves front first, each body by a cast or a walk of its own. If the whole row falls short,
//! the moves are undone and made again for the distance that there was room for, so that a free body
//! is not pushed ahead of a jammed one beside it.

use glam::{DVec2, IVec2};

use super::cast::{Cast, Stop};
use super::is_slanted;
use super::walk::SLOPE_RISE;
use crate::world::World;
use crate::world::record::{Link, Slot};

/// A slant turns a push aside if this much of its normal points that way: up to about 75°.
const LEAST_SLANT: f64 = 0.25;
/// How often one push turns a body aside, which is enough for a curve.
const DETOURS: u8 = 4;

/// Which dynamic bodies give way to a push, and how.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Movable {
    /// Before a kinematic body. Rather than be crushed, they slide along slants.
    All,
    /// All that lie on one of those as it climbs.
    Load,
    /// Before a body that walks or is driven.
    Pushable,
    /// The pushable, before a body that only drifts into them, and so may not lift them.
    Level,
    /// What lies on a body that rises.
    Riders,
}

/// A body of a row, with how far it has still to go.
#[derive(Clone, Copy)]
struct Member {
    slot: Slot,
    left: IVec2,
    detours: u8,
}

/// How a body was before a move that may be undone.
struct Memento {
    slot: Slot,
    position: IVec2,
    pushed: IVec2,
    carried: IVec2,
    ground: Link,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// From back to front.
    members: Vec<Member>,
    jammed: Vec<Slot>,
    mementos: Vec<Memento>,
}

/// The move along `axis` that lets `delta` pass a surface, unless that is too steep for it.
pub(super) fn way_aside(delta: IVec2, normal: DVec2, axis: usize) -> Option<IVec2> {
    let length = (delta.as_dvec2().dot(normal) / normal[axis]).abs() + 2.0;
    (normal[axis].abs() >= LEAST_SLANT)
        .then(|| IVec2::AXES[axis] * length.copysign(normal[axis]) as i32)
}

/// One of four bits, for the way that a move along an axis goes.
fn way_bit(delta: IVec2) -> u8 {
    1 << (2 * u8::from(delta.y != 0) + u8::from(delta.x + delta.y > 0))
}

impl World {
    /// Whether `slot` makes room when `pusher` goes along `delta`.
    pub(super) fn gives_way(
        &self,
        slot: Slot,
        pusher: Slot,
        delta: IVec2,
        movable: Movable,
    ) -> bool {
        let record = &self.records[slot];
        // A plank may lie on several bodies, though only one is its ground.
        let is_plank = || {
            record.shape.is_box()
                && self
                    .record(record.ground.get())
                    .is_some_and(|g| g.is_dynamic())
        };
        record.is_dynamic()
            && !record.one_way
            && match movable {
                Movable::All | Movable::Load => true,
                Movable::Pushable | Movable::Level => {
                    record.pushable && record.jammed & way_bit(delta) == 0
                }
                // The one behind in its own row may overhang it, too.
                Movable::Riders => {
                    let is_loose = record.pushable || record.in_row[0];
                    record.ground == Link::to(pusher) || is_loose || is_plank()
                }
            }
    }

    /// Moves `first` along one axis by `delta`, with the row that gives way ahead of it.
    pub(super) fn push_row(&mut self, first: Slot, delta: IVec2, movable: Movable) -> Cast {
        let scratch = &self.scratch.motion.row;
        let (mark, jams) = (scratch.mementos.len(), scratch.jammed.len());
        let (mut cast, in_company) = self.try_row(first, delta, movable);
        let room = cast.travel * delta.signum().abs();
        if in_company && room != delta {
            self.undo(mark);
            cast.travel = IVec2::ZERO;
            if room != IVec2::ZERO {
                cast.travel = self.try_row(first, room, movable).0.travel;
            }
        }
        // Or each body of a heap would try all the others again.
        let is_shove = matches!(movable, Movable::Pushable | Movable::Level);
        for slot in self.scratch.motion.row.jammed.drain(jams..) {
            self.records[slot].jammed |= way_bit(delta) * u8::from(is_shove && slot != first);
        }
        cast
    }

    /// Also tells whether any other body was pushed.
    fn try_row(&mut self, first: Slot, delta: IVec2, movable: Movable) -> (Cast, bool) {
        let (start, axis) = (self.records[first].position, delta.signum().abs());
        // A walk may lift its riders as a row of its own, so this one starts above what is there.
        let scratch = &self.scratch.motion.row;
        let (base, jams) = (scratch.members.len(), scratch.jammed.len());
        let (mut stop, mut in_company) = (None, false);
        let lane = usize::from(axis.y != 0);
        let may_walk = lane == 0 && movable != Movable::Level;
        self.join_row(first, delta, lane);
        while self.scratch.motion.row.members.len() > base
            && let Some(mut member) = self.scratch.motion.row.members.pop()
        {
            let slot = member.slot;
            let cast = if may_walk && self.records[slot].ground != Link::NONE {
                self.walk(slot, member.left.x, movable)
            } else {
                self.advance(slot, member.left)
            };
            let travel = cast.travel * axis;
            if slot != first {
                self.records[slot].pushed += travel;
            }
            (member.left, stop) = (member.left - travel, cast.stop);
            if member.left == IVec2::ZERO {
                self.records[slot].in_row[lane] = false;
            } else if let Some(Stop { other, .. }) = stop
                && self.gives_way(other, slot, delta, movable)
                && !self.records[other].in_row[lane]
            {
                self.scratch.motion.row.members.push(member);
                self.join_row(other, member.left, lane);
                in_company = true;
            } else if member.detours > 0
                && stop.is_some_and(|stop| self.detour(member, stop, movable))
            {
                member.detours -= 1;
                self.scratch.motion.row.members.push(member);
            } else {
                // A row within its detour may have let it go, and it must not be tried for ever.
                self.records[slot].in_row[lane] = true;
                self.scratch.motion.row.jammed.push(slot);
            }
        }
        for &slot in &self.scratch.motion.row.jammed[jams..] {
            self.records[slot].in_row[lane] = false;
        }
        let travel = self.records[first].position - start;
        (Cast { travel, stop }, in_company)
    }

    /// Gives a stopped body another chance: on the ground that it is just above, or beside a slant.
    fn detour(
        &mut self,
        Member { slot, left, .. }: Member,
        Stop { other, hit }: Stop,
        movable: Movable,
    ) -> bool {
        let normal = hit.normal;
        let may_land = matches!(movable, Movable::All | Movable::Pushable)
            && left.y == 0
            && self.records[slot].ground == Link::NONE
            && self.records[slot].steering.is_none();
        if may_land && self.settle(slot, SLOPE_RISE) {
            return true;
        }
        // A ball that leans on the one behind it has no ground, though it is up against a slope.
        if may_land && self.down_of(&self.records[slot]).is_ground(normal) {
            self.stand_on(slot, other);
            return true;
        }
        if movable != Movable::All || !is_slanted(normal) {
            return false;
        }
        way_aside(left, normal, usize::from(left.y == 0))
            .is_some_and(|aside| self.push_row(slot, aside, Movable::Load).travel != IVec2::ZERO)
    }

    fn join_row(&mut self, slot: Slot, left: IVec2, lane: usize) {
        self.wake(slot);
        self.remember(slot);
        self.records[slot].in_row[lane] = true;
        let detours = DETOURS;
        (self.scratch.motion.row.members).push(Member {
            slot,
            left,
            detours,
        });
    }

    /// Notes how the body is now, and returns a mark to [undo](Self::undo) to.
    pub(super) fn remember(&mut self, slot: Slot) -> usize {
        let (record, mementos) = (&self.records[slot], &mut self.scratch.motion.row.mementos);
        mementos.push(Memento {
            slot,
            position: record.position,
            pushed: record.pushed,
            carried: record.carried,
            ground: record.ground,
        });
        mementos.len() - 1
    }

    pub(super) fn undo(&mut self, mark: usize) {
        while self.scratch.motion.row.mementos.len() > mark
            && let Some(old) = self.scratch.motion.row.mementos.pop()
        {
            let record = &mut self.records[old.slot];
            (record.pushed, record.carried, record.ground) = (old.pushed, old.carried, old.ground);
            let back = old.position - record.position;
            self.shift(old.slot, back);
        }
    }

    /// Keeps every move made so far.
    pub(super) fn forget_mementos(&mut self) {
        self.scratch.motion.row.mementos.clear();
    }
}
