//! The pairs in contact in which at least one body is awake.
//!
//! The `crowd` finds those among the many of like size. All others are found in the index, and always
//! by the few among the many. A pair may be listed twice.

use super::meeting::is_fast;
use super::{MAX_FOUND, Pair, Scratch};
use crate::geometry::{Aabb, Down, Reach, TOLERANCE};
use crate::world::channels::ChannelSet;
use crate::world::index::{Company, Entry, Fill, Roles, role};
use crate::world::record::{Link, Record, Slot};
use crate::world::{Kind, Response, World};

/// Bodies are few if there are this many others for each.
const FEW: usize = 64;

impl World {
    pub(super) fn find_pairs(&mut self, scratch: &mut Scratch) {
        scratch.found.clear();
        for bump in &self.scratch.motion.bumps {
            scratch.found.push(Pair::new(bump.body, bump.other));
        }
        scratch.loners.clear();
        scratch.darts.clear();
        // A dynamic body mostly knows that nothing static is near it, so it is no reason to look.
        let mut sought = role::RESTING;
        for (resting, seekers) in [(role::STATIC, role::STIRRING), (role::ASLEEP, role::AWAKE)] {
            if self.index.count(resting) * FEW <= self.index.count(seekers) {
                sought &= !resting;
                let list = &mut |slot| scratch.loners.push(slot);
                self.index.near(Aabb::EVERYWHERE, resting, !0, list);
            }
        }
        let common = self.index.channels_above(self.awake.len() / FEW);
        let crowded = self.channels.any_pair(common, Response::Overlap);
        if crowded {
            (scratch.crowd).begin(self.awake.len(), self.index.usual_size());
        }
        let dart_channels = self.sort_out_awake(common, sought, scratch);
        if crowded {
            let Scratch { crowd, found, .. } = scratch;
            crowd.find_pairs(&self.channels, &mut |candidates| {
                for &pair in candidates {
                    let (a, b) = pair.slots();
                    if self.are_in_contact(a, b) && !self.are_kin(a, b) {
                        found.push(Pair::new(a, b));
                    }
                }
                found.len() < MAX_FOUND
            });
        }
        for &slot in &scratch.loners {
            let roles = if self.index.has_role(slot, role::AWAKE) {
                role::ANY
            } else {
                role::AWAKE
            };
            self.find_partners(slot, roles, false, &mut scratch.found);
        }
        self.find_partners_of_darts(dart_channels, scratch);
    }

    /// Makes each awake body a dart, a loner or one of the crowd, and finds what the last meet of the
    /// `sought` resting bodies. Returns the channels of the darts.
    fn sort_out_awake(
        &self,
        common: ChannelSet,
        sought: Roles,
        scratch: &mut Scratch,
    ) -> ChannelSet {
        let awake_channels = self.index.channels_in(role::AWAKE);
        let sought_channels = self.index.channels_in(sought);
        let mut dart_channels = 0;
        for &slot in &self.awake {
            let entry = self.index.entry(slot);
            if entry.company == Company::Ground
                && let Some(ground) = self.records[slot].ground.get()
            {
                scratch.found.push(Pair::new(slot, ground));
            }
            if !entry.cruising && is_fast(&self.records[slot], entry.bounds) {
                dart_channels |= 1 << entry.channel;
                scratch.darts.push(slot);
                continue;
            }
            let met = self.channels.met_by(entry.channel);
            let is_loner = if (common >> entry.channel) & 1 == 1 {
                met & common != 0 && !scratch.crowd.add(slot, entry)
            } else {
                met & awake_channels != 0
            };
            if is_loner {
                scratch.loners.push(slot);
            } else if met & sought_channels != 0 {
                let (roles, channels) = self.still_to_meet(entry, sought);
                if self.index.channels_in(roles) & channels != 0 {
                    self.find_partners(slot, roles, false, &mut scratch.found);
                }
            }
        }
        dart_channels
    }

    /// The roles and channels to search, less what the body has ruled out as it moved.
    #[inline]
    fn still_to_meet(&self, entry: &Entry, roles: Roles) -> (Roles, ChannelSet) {
        let met = self.channels.met_by(entry.channel);
        match entry.company {
            Company::Unknown => (roles, met),
            _ if roles & role::AWAKE != 0 => (roles & !role::STATIC, met),
            _ => (
                roles & !role::STATIC,
                met & !self.channels.blocked_by(entry.channel),
            ),
        }
    }

    /// Two darts can cross far from where either ends. So for the length of this search, those that
    /// meet darts are filed under all that they covered.
    fn find_partners_of_darts(&mut self, dart_channels: ChannelSet, scratch: &mut Scratch) {
        scratch.refiled.clear();
        for &slot in &scratch.darts {
            let entry = *self.index.entry(slot);
            if self.channels.met_by(entry.channel) & dart_channels != 0 {
                let covered = self.path_bounds(slot);
                (self.index).refile(slot, |entry| {
                    (entry.bounds, entry.fill) = (covered, Fill::Other)
                });
                scratch.refiled.push((slot, entry));
            }
        }
        for &slot in &scratch.darts {
            self.find_partners(slot, role::ANY, true, &mut scratch.found);
        }
        for &(slot, before) in &scratch.refiled {
            (self.index).refile(slot, |entry| {
                (entry.bounds, entry.fill) = (before.bounds, before.fill)
            });
        }
    }

    fn find_partners(&self, slot: Slot, roles: Roles, is_dart: bool, found: &mut Vec<Pair>) {
        if found.len() >= MAX_FOUND {
            return;
        }
        let entry = self.index.entry(slot);
        let (mut roles, channels) = self.still_to_meet(entry, roles);
        if entry.kind == Kind::Static {
            roles &= !role::STATIC;
        }
        let area = if is_dart {
            self.path_bounds(slot)
        } else {
            entry.bounds
        };
        (self.index).near(area.grown(TOLERANCE), roles, channels, &mut |other| {
            if other == slot || self.are_kin(slot, other) {
            } else if self.are_in_contact(slot, other) {
                found.push(Pair::new(slot, other));
            } else if is_dart && self.brush(slot, other).is_some() {
                found.push(Pair::new(slot, other).in_passing());
            }
        });
    }

    /// For two bodies whose channels do not ignore each other.
    #[inline]
    fn are_in_contact(&self, a: Slot, b: Slot) -> bool {
        let (first, second) = (self.index.entry(a), self.index.entry(b));
        if (first.kind == Kind::Static) & (second.kind == Kind::Static) {
            return false;
        }
        let block = self.channels.block(first.channel, second.channel);
        let stops = block & ((first.kind == Kind::Dynamic) | (second.kind == Kind::Dynamic));
        if (first.fill == Fill::Other) | (second.fill == Fill::Other) {
            let reach = if stops { Reach::Flush } else { Reach::Touching };
            return self.shapes_meet(a, b, reach, block);
        }
        let is_curved = (first.fill == Fill::Circle) | (second.fill == Fill::Circle);
        let slack = TOLERANCE * i32::from(stops & is_curved);
        first.touches(second.bounds.grown(slack), second.corner_radius() + slack)
    }

    fn shapes_meet(&self, a: Slot, b: Slot, reach: Reach, block: bool) -> bool {
        let (first, second, down) = (&self.records[a], &self.records[b], self.down());
        first.placed().meets(second.placed(), reach)
            && (!(block && (first.one_way || second.one_way))
                || first.ground == Link::to(b)
                || second.ground == Link::to(a)
                || (is_met_from_above(first, second, down)
                    && is_met_from_above(second, first, down)))
    }
}

/// Whether `platform`, if it is one-way, has `other` resting on its top.
fn is_met_from_above(platform: &Record, other: &Record, down: Down) -> bool {
    let (placed, above) = (platform.placed(), other.placed());
    !platform.one_way
        || (!above.meets(placed, Reach::Inside)
            && (above.touch(placed)).is_some_and(|touch| down.support(touch.normal) > 0.0))
}
