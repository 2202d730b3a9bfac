//! The start of a tick: kinematic bodies go where they will, and then push what they ran into.

use glam::IVec2;

use super::cast::{Obstacle, lattice_travel};
use super::row::{Movable, way_aside};
use super::{Clearance, is_slanted};
use crate::geometry::Hit;
use crate::world::index::{Company, role};
use crate::world::record::{Slot, Trap, Turn};
use crate::world::{Event, Kind, World, velocity};

impl World {
    /// Also begins the tick for every other body that is awake, or wakes meanwhile.
    pub(super) fn move_kinematic_bodies(&mut self) {
        let clearances_changed = std::mem::take(&mut self.clearances_changed);
        for i in 0..self.awake.len() {
            let slot = self.awake[i];
            let record = &mut self.records[slot];
            (record.previous, record.teleported) = (record.position, false);
            if clearances_changed | std::mem::take(&mut record.edited) {
                record.clearance = Clearance::NONE;
            }
            if record.is_dynamic() {
                (record.pushed, record.carried) = (IVec2::ZERO, IVec2::ZERO);
                (record.turn, record.jammed) = (Turn::Waiting, 0);
                continue;
            }
            record.turn = Turn::Done;
            let mut delta = IVec2::ZERO;
            if record.kind == Kind::Kinematic {
                let wanted =
                    velocity::travel(record.velocity, record.velocity, &mut record.remainder);
                delta = record.within_edge(wanted);
                record.position += delta;
                if delta != wanted {
                    record.stay_at_edge();
                }
            }
            let channel = record.channel;
            self.index.shift(slot, delta, true, Company::Unknown);
            if delta != IVec2::ZERO {
                self.wake_riders(slot, channel);
            }
        }
    }

    pub(super) fn push_with_kinematic_bodies(&mut self) {
        const PUSHED: u8 = role::DYNAMIC | role::ASLEEP;
        let pushed = self.index.channels_in(PUSHED);
        if pushed == 0 || self.index.channels_in(role::STIRRING) == 0 {
            return;
        }
        let mut found = std::mem::take(&mut self.scratch.motion.ahead);
        for i in 0..self.awake.len() {
            let pusher = self.awake[i];
            let entry = self.index.entry(pusher);
            let blockers = self.channels.blocked_by(entry.channel);
            if entry.kind != Kind::Kinematic || blockers & pushed == 0 {
                continue;
            }
            let record = &self.records[pusher];
            let area = entry.bounds.swept(-record.moved());
            self.index.near(area, PUSHED, blockers, &mut |slot| {
                if self.records[slot].is_dynamic() && self.records[slot].is_stopped_by(record) {
                    found.push(slot);
                }
            });
            if !found.is_empty() && record.moved() != IVec2::ZERO {
                found.sort_unstable();
                self.scratch.motion.nearby.pusher = Some(pusher);
                for &slot in &found {
                    self.forget_nearby();
                    self.push_aside(slot, pusher);
                    self.forget_mementos();
                }
            }
            found.clear();
        }
        self.scratch.motion.nearby.pusher = None;
        self.scratch.motion.ahead = found;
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
        let (upright, sideways) = (push.with_x(0), push.with_y(0));
        let legs = if self.down_of(&self.records[slot]).of(push) < 0 {
            [upright, sideways]
        } else {
            [sideways, upright]
        };
        if self.push_along(slot, legs[0]) & self.push_along(slot, legs[1]) {
            return;
        }
        // Where it cannot go along, a slant can still squeeze it out.
        for axis in 0..2 {
            let Some((hit, overrun)) = self.overrun(slot, pusher) else {
                return;
            };
            if is_slanted(hit.normal)
                && let Some(aside) = way_aside(-overrun, hit.normal, axis)
                && self.push_along(slot, aside)
            {
                return;
            }
        }
        if !self.records[pusher].one_way && self.overrun(slot, pusher).is_some() {
            self.crush(slot, pusher, Trap::Pinned);
        }
    }

    /// Pushes along one axis, and tells whether there was room.
    fn push_along(&mut self, slot: Slot, leg: IVec2) -> bool {
        if leg == IVec2::ZERO {
            return true;
        }
        let travel = self.push_row(slot, leg, Movable::All).travel * leg.signum().abs();
        self.records[slot].pushed += travel;
        travel == leg
    }

    /// Where the pusher meets the body, on their relative motion in this tick, and how much further
    /// it then goes.
    fn overrun(&self, slot: Slot, pusher: Slot) -> Option<(Hit, IVec2)> {
        let (record, pusher) = (&self.records[slot], &self.records[pusher]);
        let mover = record.part().shifted(-record.moved());
        let delta = record.moved() - pusher.moved();
        let obstacle = Obstacle {
            placed: pusher.shape.at(pusher.previous),
            one_way: pusher.one_way.then(|| self.down()),
            down: self.down_of(record),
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
}
