//! The start of a tick, and the whole move of each body that nothing can stop: a kinematic one, or a
//! dynamic one in open air that only static bodies block. In a large world these are most bodies.

use glam::IVec2;

use super::Clearance;
use crate::world::index::{Fill, role};
use crate::world::record::{Link, Trap, Turn};
use crate::world::{Kind, World, velocity};

impl World {
    /// Tells whether any dynamic body is left, waiting for its turn.
    pub(super) fn move_unhindered(&mut self) -> bool {
        let clearances_changed = std::mem::take(&mut self.clearances_changed);
        let movable = self.index.channels_in(role::ANY & !role::STATIC);
        let mut any_waiting = false;
        for i in 0..self.awake.len() {
            let slot = self.awake[i];
            let mut record = &mut self.records[slot];
            (record.previous, record.teleported) = (record.position, false);
            (record.pushed, record.carried) = (IVec2::ZERO, IVec2::ZERO);
            let mut clearance = std::mem::replace(&mut record.clearance, Clearance::NONE);
            if clearances_changed | std::mem::take(&mut record.edited) {
                clearance = Clearance::NONE;
            }
            record.turn = Turn::Done;
            self.index.end_cruise(slot);
            if record.kind == Kind::Static {
                continue;
            }

            let (dynamic, channel) = (record.is_dynamic(), record.channel);
            let (mut speed, mut remainder) = (record.velocity, record.remainder);
            if dynamic {
                let gravity = velocity::gain(self.gravity * record.gravity_scale);
                speed.y = velocity::limited(speed.y + gravity);
                record.steady = gravity == 0;
            }
            let wanted = velocity::travel(record.velocity, speed, &mut remainder);
            let delta = record.within_edge(wanted);
            if dynamic {
                let may_fly = (record.ground == Link::NONE)
                    & record.steering.is_none()
                    & (self.channels.blocked_by(channel) & movable == 0)
                    & (delta == wanted);
                let mut left = clearance.after(delta);
                if may_fly && left.is_none() {
                    left = self.survey(slot, delta);
                    record = &mut self.records[slot];
                }
                let Some(left) = left.filter(|_| may_fly) else {
                    (record.turn, any_waiting) = (Turn::Waiting, true);
                    continue;
                };
                (record.clearance, record.trap) = (left, Trap::Free);
            }
            (record.velocity, record.remainder) = (speed, remainder);
            record.position += delta;
            if delta != wanted {
                record.stay_at_edge();
            }
            if delta != IVec2::ZERO {
                let entry = self.index.entry(slot);
                let (step, size) = (delta.abs(), entry.bounds.size());
                let cruising = (step.x <= size.x)
                    & (step.y <= size.y)
                    & (entry.fill != Fill::Other)
                    & !record.one_way;
                self.wake_riders(slot, channel);
                self.index.shift(slot, delta, cruising);
            }
        }
        any_waiting
    }
}
