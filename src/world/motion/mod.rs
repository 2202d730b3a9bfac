//! One tick of motion.
//!
//! The `kinematic` bodies move first, and push what they ran into, in a `row`. Then each dynamic body
//! takes its `turn`, after its carrier and after whatever is in its way. With `clearance` it simply
//! moves. Otherwise it lists what is `nearby`, is carried, and does `walk` or `flight`. Every such move
//! is a `cast`, which never ends inside a blocker, so nothing has to be pushed apart afterwards. Only
//! a body that was put inside one needs `escape`.

mod cast;
mod clearance;
mod escape;
mod flight;
mod footing;
mod kinematic;
mod nearby;
mod row;
mod settling;
mod turn;
mod walk;

use glam::{DVec2, IVec2};

pub(super) use clearance::Clearance;

use super::index::Company;
use super::record::{Link, Record, Slot};
use super::{World, velocity};
use crate::geometry::{Down, Part};

/// A blocker stopped a body here. That is a contact, and a corner of the body's path.
#[derive(Clone, Copy)]
pub(super) struct Bump {
    pub body: Slot,
    pub other: Slot,
    pub position: IVec2,
    /// What it met of the other.
    pub part: Part,
    /// Toward `body`.
    pub normal: DVec2,
    /// The share of its move that it had made.
    pub time: f32,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// Each body's are together, and in the order of its path.
    pub bumps: Vec<Bump>,
    turns: Vec<turn::Pending>,
    /// Its moves may yet come to nothing, so they wake no one until its turn is over.
    in_turn: Option<Slot>,
    ahead: Vec<Slot>,
    nearby: nearby::Nearby,
    row: row::Scratch,
    leads: Vec<escape::Lead>,
}

impl World {
    pub(super) fn move_bodies(&mut self) {
        self.scratch.motion.bumps.clear();
        self.forget_nearby();
        if self.edited {
            self.absorb_edits();
        }
        self.move_kinematic_bodies();
        self.push_with_kinematic_bodies();
        self.take_turns();
    }

    /// Where the body has been stopped in this tick.
    pub(super) fn bumps_of(&self, slot: Slot) -> &[Bump] {
        let first = self.records[slot].first_bump as usize;
        let bumps = self.scratch.motion.bumps.get(first..).unwrap_or_default();
        &bumps[..bumps.iter().take_while(|bump| bump.body == slot).count()]
    }

    /// Frees the bodies that were put inside others, and finds what the edited now stand on.
    fn absorb_edits(&mut self) {
        let mut changed = std::mem::take(&mut self.scratch.motion.ahead);
        for &slot in &self.awake {
            let record = &self.records[slot];
            let ground = record.ground.get().map(|ground| &self.records[ground]);
            if record.is_dynamic() && (record.edited || ground.is_some_and(|g| g.edited)) {
                changed.push(slot);
            }
        }
        // Of two new bodies in one place, the later one gives way.
        for &slot in changed.iter().rev() {
            if self.records[slot].edited {
                self.leave_blockers(slot);
            }
        }
        for slot in changed.drain(..) {
            let ground = self.foothold(slot, 0).map(|(ground, _)| Link::to(ground));
            let record = &mut self.records[slot];
            (record.ground, record.clearance) = (ground.unwrap_or(Link::NONE), Clearance::NONE);
        }
        self.scratch.motion.ahead = changed;
    }

    /// Moves a body, with no questions asked.
    pub(super) fn shift(&mut self, slot: Slot, by: IVec2) {
        if by == IVec2::ZERO {
            return;
        }
        self.scratch.motion.nearby.of.take_if(|of| *of != slot);
        let record = &mut self.records[slot];
        let (is_first_move, channel) = (record.moved() == IVec2::ZERO, record.channel);
        record.position += by;
        record.clearance = Clearance::NONE;
        self.index.shift(slot, by, false, Company::Unknown);
        if is_first_move && self.scratch.motion.in_turn != Some(slot) {
            self.wake_riders(slot, channel);
        }
    }

    /// What a tick adds to a body's speed along y.
    #[inline]
    fn gravity_on(&self, record: &Record) -> i64 {
        velocity::gain(self.gravity * record.gravity_scale)
    }

    /// Which way the world's gravity pulls. One-way platforms face against it.
    #[inline]
    pub(super) fn down(&self) -> Down {
        Down(if self.gravity < 0.0 { -1 } else { 1 })
    }

    /// Which way a body falls, or would if it had weight. Seen from above, there is no such way.
    #[inline]
    pub(super) fn down_of(&self, record: &Record) -> Down {
        let sign = if record.gravity_scale < 0.0 { -1 } else { 1 };
        Down(self.down().0 * sign * i32::from(!self.top_down))
    }
}

/// What is left of `wanted` once `done` has gone the same way.
fn beyond(wanted: i32, done: i32) -> i32 {
    wanted - done.max(wanted.min(0)).min(wanted.max(0))
}

fn is_slanted(normal: DVec2) -> bool {
    normal.x != 0.0 && normal.y != 0.0
}
