//! The pairs in contact in which at least one body is awake.
//!
//! The `crowd` finds those among the many of like size, the index all others, and `swept` those that
//! met only on the way. A pair may be listed twice.

use super::{MAX_FOUND, Pair, Scratch, sort_bumps, swept};
use crate::geometry::{Reach, TOLERANCE};
use crate::world::index::{Roles, role};
use crate::world::record::{Link, Record, Slot};
use crate::world::{Kind, Response, World};

impl World {
    pub(super) fn find_pairs(&mut self, scratch: &mut Scratch) {
        scratch.found.clear();
        scratch.brushes.clone_from(&self.scratch.motion.bumps);
        for bump in &scratch.brushes {
            scratch.found.push(Pair::new(bump.body, bump.other));
        }
        let bumps = &mut self.scratch.motion.bumps;
        sort_bumps(bumps, |bump| bump.body.into());

        scratch.loners.clear();
        let awake_channels = self.index.channels_in(role::AWAKE);
        let crowded = self.channels.any_pair(awake_channels, Response::Overlap);
        if crowded {
            scratch
                .crowd
                .begin(self.awake.len(), self.index.usual_size());
        }
        for i in 0..self.awake.len() {
            let slot = self.awake[i];
            let entry = self.index.entry(slot);
            let channels = self.channels.met_by(entry.channel);
            let cruises = entry.cruising;
            if !cruises && swept::is_fast(&self.records[slot]) {
                // For the length of this search, a fast body is filed under all that it covered.
                self.index.set_bounds(slot, self.path_bounds(slot));
                scratch.loners.push(slot);
                continue;
            }
            if channels & awake_channels != 0 && !scratch.crowd.add(slot, entry) {
                scratch.loners.push(slot);
                continue;
            }
            // A dynamic body cruises only where it knows that nothing static is near.
            let resting = if cruises & (entry.role == role::DYNAMIC) {
                role::ASLEEP
            } else {
                role::RESTING
            };
            if channels & self.index.channels_in(resting) != 0 {
                self.find_partners(slot, resting, scratch);
            }
        }
        if crowded {
            let Scratch { crowd, found, .. } = scratch;
            crowd.find_pairs(&self.channels, &mut |candidates| {
                self.keep_contacts(candidates, found);
                found.len() < MAX_FOUND
            });
        }
        for i in 0..scratch.loners.len() {
            self.find_partners(scratch.loners[i], role::ANY, scratch);
        }
        for &slot in &scratch.loners {
            self.index.set_bounds(slot, self.records[slot].bounds());
        }
    }

    /// Adds to `found` those of the crowd's candidates that are in contact.
    fn keep_contacts(&self, candidates: &[Pair], found: &mut Vec<Pair>) {
        for &pair in candidates {
            let (a, b) = pair.slots();
            let (first, second) = (self.index.entry(a), self.index.entry(b));
            let in_contact = if first.cruising & second.cruising {
                first.touches(second.bounds, second.corner_radius())
            } else {
                self.are_in_contact(a, b)
            };
            if in_contact {
                found.push(Pair::new(a, b));
            }
        }
    }

    fn find_partners(&self, slot: Slot, mut roles: Roles, scratch: &mut Scratch) {
        let record = &self.records[slot];
        if record.kind == Kind::Static {
            roles &= !role::STATIC;
        }
        if scratch.found.len() >= MAX_FOUND {
            return;
        }
        let area = self.index.entry(slot).bounds.grown(TOLERANCE);
        let channels = self.channels.met_by(record.channel);
        let fast = swept::is_fast(record);
        self.index.near(area, roles, channels, &mut |other| {
            if other == slot {
            } else if self.are_in_contact(slot, other) {
                scratch.found.push(Pair::new(slot, other));
            } else if fast && let Some(brush) = self.brush(slot, other) {
                scratch.found.push(Pair::new(slot, other).in_passing());
                scratch.brushes.push(brush);
            }
        });
    }

    /// For two bodies whose channels do not ignore each other.
    fn are_in_contact(&self, a: Slot, b: Slot) -> bool {
        let (first, second) = (&self.records[a], &self.records[b]);
        if first.kind == Kind::Static && second.kind == Kind::Static {
            return false;
        }
        let block = self.channels.block(first.channel, second.channel);
        let reach = if block && (first.is_dynamic() || second.is_dynamic()) {
            Reach::Flush
        } else {
            Reach::Touching
        };
        first.placed().meets(second.placed(), reach)
            && (!(block && (first.one_way || second.one_way))
                || first.ground == Link::to(b)
                || second.ground == Link::to(a)
                || (is_met_from_above(first, second) && is_met_from_above(second, first)))
    }
}

/// Whether `platform`, if it is one-way, has `other` resting on its top.
fn is_met_from_above(platform: &Record, other: &Record) -> bool {
    let (placed, above) = (platform.placed(), other.placed());
    !platform.one_way
        || (!above.meets(placed, Reach::Inside)
            && above
                .touch(placed)
                .is_some_and(|touch| touch.normal.y < 0.0))
}
