//! Sleep, which makes a still body cost nothing.
//!
//! A body sleeps only if another tick would leave it exactly as it is. It wakes when it is written
//! to or pushed, when what holds it up moves, or when something near it is edited.

use glam::{I64Vec2, IVec2};

use super::channels::Channel;
use super::index::{Entry, Fill, Roles, role};
use super::motion::Clearance;
use super::record::{Record, Slot, Turn};
use super::{Kind, World};
use crate::geometry::{Aabb, TOLERANCE};

fn waking_role(record: &Record) -> Roles {
    if record.is_dynamic() {
        role::DYNAMIC
    } else {
        role::STIRRING
    }
}

impl World {
    pub(super) fn wake(&mut self, slot: Slot) {
        if self.index.entry(slot).role == role::ASLEEP {
            let record = &mut self.records[slot];
            if record.is_dynamic() {
                (record.turn, record.steady) = (Turn::Waiting, false);
            }
            self.index.set_role(slot, waking_role(record));
            self.awake.push(slot);
        }
    }

    pub(super) fn wake_all(&mut self) {
        self.wake_around(Aabb::EVERYWHERE);
    }

    pub(super) fn wake_around(&mut self, area: Aabb) {
        self.wake_those(area, &|_| true);
    }

    /// Wakes what leaned on a body that has just moved, and all that it carries, through stacks.
    #[inline]
    pub(super) fn wake_riders(&mut self, slot: Slot, channel: Channel) {
        let blockers = self.channels.blocked_by(channel);
        if self.index.channels_in(role::ASLEEP) & blockers != 0 {
            self.wake_stacks_on(slot);
        }
    }

    fn wake_stacks_on(&mut self, mut carrier: Slot) {
        let (mover, mut next) = (carrier, self.awake.len());
        loop {
            let area = (self.index.entry(carrier).bounds).shifted(-self.records[carrier].moved());
            self.wake_those(area, &|rider| {
                rider.ground.get() == Some(carrier) || (rider.leans && carrier == mover)
            });
            let Some(&rider) = self.awake.get(next) else {
                return;
            };
            (carrier, next) = (rider, next + 1);
        }
    }

    fn wake_those(&mut self, area: Aabb, chosen: &dyn Fn(&Record) -> bool) {
        let mut found = std::mem::take(&mut self.scratch.slots);
        (self.index).near(area.grown(TOLERANCE), role::ASLEEP, !0, &mut |slot| {
            if chosen(&self.records[slot]) {
                found.push(slot);
            }
        });
        // The order of waking is the order of turns, which must not depend on the index.
        found.sort_unstable();
        for slot in found.drain(..) {
            self.wake(slot);
        }
        self.scratch.slots = found;
    }

    /// Files a new or changed body, and has the next tick look at it and at those around it.
    pub(super) fn mark_edited(&mut self, slot: Slot) {
        let listed = self.index.has_role(slot, role::AWAKE);
        let record = &mut self.records[slot];
        (record.edited, self.edited) = (true, true);
        let bounds = record.bounds();
        let fill = match (record.shape.is_box(), record.shape.is_circle()) {
            _ if record.one_way => Fill::Other,
            (true, _) => Fill::Box,
            (_, true) => Fill::Circle,
            _ => Fill::Other,
        };
        let entry = Entry::new(
            bounds,
            fill,
            record.channel,
            record.kind,
            waking_role(record),
        );
        (self.index).set(slot, entry, self.channels.kin(record.channel));
        if !listed {
            self.awake.push(slot);
        }
        self.wake_around(bounds);
    }

    /// Puts the awake list in id order, without the removed.
    pub(super) fn list_awake(&mut self) {
        if self.edited {
            self.awake
                .retain(|&slot| self.index.has_role(slot, role::AWAKE));
        }
        self.awake.sort_unstable();
    }

    pub(super) fn let_bodies_rest(&mut self) {
        let mut kept = 0;
        for i in 0..self.awake.len() {
            let slot = self.awake[i];
            if !self.index.entry(slot).cruising
                && let Some(role) = self.resting_role(slot)
            {
                let record = &mut self.records[slot];
                (record.pushed, record.carried) = (IVec2::ZERO, IVec2::ZERO);
                (record.clearance, record.jammed) = (Clearance::NONE, 0);
                self.clearances_changed |= role == role::STATIC;
                self.index.set_role(slot, role);
            } else {
                self.awake[kept] = slot;
                kept += 1;
            }
        }
        self.awake.truncate(kept);
    }

    fn resting_role(&self, slot: Slot) -> Option<Roles> {
        let record = &self.records[slot];
        if record.kind == Kind::Static {
            return Some(role::STATIC);
        }
        let is_still = |record: &Record| record.position == record.previous;
        let rests = is_still(record)
            && record.velocity == I64Vec2::ZERO
            && (record.kind == Kind::Kinematic
                || (record.steady
                    && record.steering.as_ref().is_none_or(|state| state.is_idle())
                    && (self.record(record.ground.get()))
                        .is_none_or(|it| is_still(it) && it.surface_speed() == 0)
                    && (self.bumps_of(slot).iter())
                        .all(|bump| is_still(&self.records[bump.other]))));
        rests.then_some(role::ASLEEP)
    }
}
