//! One tick of motion.
//!
//! The `unhindered` move first, and the kinematic among them `push` what they ran into. Then each other
//! dynamic body takes its `turn`, after its carrier and after whatever is in its way: it is carried,
//! and then does `walk` or `flight`. Every move is a `cast`, which never ends inside a blocker, so
//! nothing has to be pushed apart afterwards. Only a body that was put inside one needs `escape`.

mod cast;
mod clearance;
mod escape;
mod flight;
mod footing;
mod neighbours;
mod push;
mod turn;
mod unhindered;
mod walk;

pub(super) use clearance::Clearance;

use glam::IVec2;

use super::record::{Link, Slot};
use super::{World, velocity};
use crate::geometry::Touch;

/// A blocker stopped a body here. That is a contact, and a corner of the body's path.
#[derive(Clone, Copy)]
pub(super) struct Bump {
    pub body: Slot,
    pub other: Slot,
    pub position: IVec2,
    /// Its normal points toward `body`.
    pub touch: Touch,
    /// Its place in a list that is being sorted.
    pub order: u32,
}

#[derive(Default)]
pub(super) struct Scratch {
    pub bumps: Vec<Bump>,
    turns: Vec<turn::Pending>,
    neighbours: neighbours::Neighbours,
    push: push::Scratch,
    tries: Vec<escape::Try>,
}

impl World {
    pub(super) fn move_bodies(&mut self) {
        self.scratch.motion.bumps.clear();
        if self.edited {
            self.absorb_edits();
        }
        let any_waiting = self.move_unhindered();
        if self.push_with_kinematic_bodies() || any_waiting {
            self.take_turns();
        }
    }

    /// Frees the bodies that were put inside others, and finds what the edited now stand on.
    fn absorb_edits(&mut self) {
        // Of two new bodies in one place, the later one gives way.
        for i in (0..self.awake.len()).rev() {
            let slot = self.awake[i];
            if self.records[slot].edited && self.records[slot].is_dynamic() {
                self.leave_blockers(slot);
            }
        }
        for i in 0..self.awake.len() {
            let slot = self.awake[i];
            let record = &self.records[slot];
            let ground = self.record(record.ground.get());
            if record.is_dynamic() && (record.edited || ground.is_some_and(|g| g.edited)) {
                let ground = self.foothold(slot, 0).map(|(ground, _)| Link::to(ground));
                self.records[slot].ground = ground.unwrap_or(Link::NONE);
            }
        }
    }

    /// Moves a body, with no questions asked.
    pub(super) fn shift(&mut self, slot: Slot, by: IVec2) {
        if by == IVec2::ZERO {
            return;
        }
        self.scratch.motion.neighbours.of.take_if(|of| *of != slot);
        let record = &mut self.records[slot];
        let (is_first_move, channel) = (record.moved() == IVec2::ZERO, record.channel);
        record.position += by;
        record.clearance = Clearance::NONE;
        if is_first_move {
            self.wake_riders(slot, channel);
        }
        self.index.shift(slot, by, false);
    }

    /// What a tick adds to a body's fall.
    fn gravity_on(&self, slot: Slot) -> i64 {
        velocity::gain(self.gravity * self.records[slot].gravity_scale)
    }
}

/// What is left of `wanted` once `done` has gone the same way.
fn beyond(wanted: i32, done: i32) -> i32 {
    wanted - done.clamp(wanted.min(0), wanted.max(0))
}
