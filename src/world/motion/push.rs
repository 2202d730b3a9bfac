//! Pushing: rows of dynamic bodies, and the kinematic bodies that run into them.
//!
//! A row moves front first, each body by a cast or a walk of its own. If the whole row falls short,
//! the moves are undone and made again for the distance that there was room for, so that a free body
//! is not pushed ahead of a jammed one beside it.

use glam::IVec2;

use super::cast::{Cast, Obstacle, lattice_travel};
use crate::geometry::Hit;
use crate::world::index::role;
use crate::world::record::{Link, Slot, Trap};
use crate::world::{Event, Kind, World};

/// Which dynamic bodies give way to a push.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Movable {
    All,
    Pushable,
    /// Those that stand on the pushing body.
    Riders,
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
    /// The kinematic body whose pushes are being made. It has moved already, so it is no obstacle.
    pusher: Option<Slot>,
    pushed: Vec<Slot>,
    /// The bodies of the row from back to front, each with how far it has still to go.
    row: Vec<(Slot, IVec2)>,
    jammed: Vec<Slot>,
    mementos: Vec<Memento>,
}

impl World {
    /// Has each kinematic body push what it ran into, and tells whether any was near a dynamic one.
    pub(super) fn push_with_kinematic_bodies(&mut self) -> bool {
        const PUSHED: u8 = role::DYNAMIC | role::ASLEEP;
        if self.index.channels_in(PUSHED) == 0 || self.index.channels_in(role::STIRRING) == 0 {
            return false;
        }
        let mut found = std::mem::take(&mut self.scratch.motion.push.pushed);
        for i in 0..self.awake.len() {
            let pusher = self.awake[i];
            let record = &self.records[pusher];
            if record.kind != Kind::Kinematic || record.moved() == IVec2::ZERO {
                continue;
            }
            let area = record.bounds().swept(-record.moved());
            let blockers = self.channels.blocked_by(record.channel);
            self.index.near(area, PUSHED, blockers, &mut |slot| {
                if self.records[slot].is_dynamic() && self.records[slot].is_stopped_by(record) {
                    found.push(slot);
                }
            });
            found.sort_unstable();
            self.scratch.motion.push.pusher = Some(pusher);
            for slot in found.drain(..) {
                self.push_aside(slot, pusher);
                self.forget_mementos();
            }
        }
        self.scratch.motion.push.pusher = None;
        self.scratch.motion.push.pushed = found;
        true
    }

    pub(super) fn is_pushing(&self, slot: Slot) -> bool {
        self.scratch.motion.push.pusher == Some(slot)
    }

    fn push_aside(&mut self, slot: Slot, pusher: Slot) {
        let Some((hit, overrun)) = self.overrun(slot, pusher) else {
            return;
        };
        // A flat side pushes straight ahead. A curve or a slant takes the body along with it.
        let push = match hit.normal.abs().to_array() {
            [1.0, _] => overrun.with_y(0),
            [_, 1.0] => overrun.with_x(0),
            _ => overrun,
        };
        self.wake(slot);
        let mut short = false;
        for leg in [
            IVec2::new(0, push.y.min(0)),
            push.with_y(0),
            IVec2::new(0, push.y.max(0)),
        ] {
            if leg != IVec2::ZERO {
                let axis = leg.signum().abs();
                let travel = self.push_row(slot, leg, Movable::All).travel * axis;
                self.records[slot].pushed += travel;
                short |= travel != leg;
            }
        }
        if short && !self.records[pusher].one_way && self.overrun(slot, pusher).is_some() {
            self.crush(slot, pusher, Trap::Pinned);
        }
    }

    /// Where the pusher meets the body, on their relative motion in this tick, and how much further
    /// it then goes.
    fn overrun(&self, slot: Slot, pusher: Slot) -> Option<(Hit, IVec2)> {
        let (record, pusher) = (&self.records[slot], &self.records[pusher]);
        let mover = record.part().shifted(-record.moved());
        let delta = record.moved() - pusher.moved();
        let obstacle = Obstacle {
            placed: pusher.shape.at(pusher.previous),
            one_way: pusher.one_way,
        };
        if obstacle.holds(&mover) {
            return None;
        }
        let hit = obstacle.first_hit(&mover, delta)?;
        let is_free = |travel| !obstacle.is_entered(&mover, delta, travel);
        Some((hit, lattice_travel(delta, hit.time, &is_free) - delta))
    }

    pub(super) fn crush(&mut self, slot: Slot, other: Slot, trap: Trap) {
        self.records[slot].trap = trap;
        let (body, other) = (self.records[slot].id, self.records[other].id);
        self.events.push(Event::Crush { body, other });
    }

    pub(super) fn gives_way(&self, slot: Slot, pusher: Slot, movable: Movable) -> bool {
        let record = &self.records[slot];
        record.is_dynamic()
            && !record.one_way
            && match movable {
                Movable::All => true,
                Movable::Pushable => record.pushable,
                Movable::Riders => record.ground == Link::to(pusher),
            }
    }

    /// Moves `first` along one axis by `delta`, with the row that gives way ahead of it.
    pub(super) fn push_row(&mut self, first: Slot, delta: IVec2, movable: Movable) -> Cast {
        let mark = self.scratch.motion.push.mementos.len();
        let (mut cast, in_company) = self.try_row(first, delta, movable);
        let room = cast.travel * delta.signum().abs();
        if in_company && room != delta {
            self.undo(mark);
            cast.travel = IVec2::ZERO;
            if room != IVec2::ZERO {
                cast.travel = self.try_row(first, room, movable).0.travel;
            }
        }
        cast
    }

    /// Also tells whether any other body was pushed.
    fn try_row(&mut self, first: Slot, delta: IVec2, movable: Movable) -> (Cast, bool) {
        let (start, axis) = (self.records[first].position, delta.signum().abs());
        // A walk may lift its riders as a row of its own, so this one starts above what is there.
        let scratch = &mut self.scratch.motion.push;
        let (base, jams) = (scratch.row.len(), scratch.jammed.len());
        let (mut stop, mut in_company) = (None, false);
        let lane = usize::from(axis.y != 0);
        self.join_row(first, delta, lane);
        while let Some(&(slot, left)) = self.scratch.motion.push.row[base..].last() {
            let walks = axis.y == 0 && self.records[slot].ground != Link::NONE;
            let cast = if walks {
                self.walk(slot, left.x)
            } else {
                self.advance(slot, left)
            };
            let travel = cast.travel * axis;
            if slot != first {
                self.records[slot].pushed += travel;
            }
            let left = left - travel;
            let ahead = cast.stop.filter(|stop| {
                left != IVec2::ZERO
                    && self.gives_way(stop.other, slot, movable)
                    && !self.records[stop.other].in_row[lane]
            });
            let scratch = &mut self.scratch.motion.push;
            scratch.row.pop();
            if let Some(ahead) = ahead {
                scratch.row.push((slot, left));
                self.join_row(ahead.other, left, lane);
                in_company = true;
            } else {
                if left == IVec2::ZERO {
                    self.records[slot].in_row[lane] = false;
                } else {
                    scratch.jammed.push(slot);
                }
                stop = cast.stop;
            }
        }
        for slot in self.scratch.motion.push.jammed.drain(jams..) {
            self.records[slot].in_row[lane] = false;
        }
        let travel = self.records[first].position - start;
        (Cast { travel, stop }, in_company)
    }

    fn join_row(&mut self, slot: Slot, delta: IVec2, lane: usize) {
        self.wake(slot);
        self.remember(slot);
        self.records[slot].in_row[lane] = true;
        self.scratch.motion.push.row.push((slot, delta));
    }

    /// Notes how the body is now, and returns a mark to [undo](Self::undo) to.
    pub(super) fn remember(&mut self, slot: Slot) -> usize {
        let (record, mementos) = (&self.records[slot], &mut self.scratch.motion.push.mementos);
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
        while self.scratch.motion.push.mementos.len() > mark
            && let Some(old) = self.scratch.motion.push.mementos.pop()
        {
            let record = &mut self.records[old.slot];
            (record.pushed, record.carried, record.ground) = (old.pushed, old.carried, old.ground);
            let back = old.position - record.position;
            self.shift(old.slot, back);
        }
    }

    /// Keeps every move made so far.
    pub(super) fn forget_mementos(&mut self) {
        self.scratch.motion.push.mementos.clear();
    }
}
