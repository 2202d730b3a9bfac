//! Which bodies are near a box, at any moment.
//!
//! A body is filed under the cell of its top left corner, in a group whose cells suit its width and
//! height, and apart from those that have other blockers. Each group is a hash table of linked lists, as large as its own population.
//! So a move is a few writes, distance costs nothing, and huge bodies do not crowd small ones.

mod entry;
mod group;

use glam::IVec2;
use group::Group;

pub(super) use entry::{Company, Entry, Fill, Roles, role};

use super::channels::{Channel, ChannelSet};
use super::record::{NO_SLOT, Slot};
use crate::geometry::Aabb;

/// To keep the groups few, cells are 32 px or a power of four times that on each side, or else 8 px
/// on both.
const TINY_SHIFT: i32 = 11;
const SMALLEST_SHIFT: i32 = 13;
const LARGEST_SHIFT: i32 = 25;

#[derive(Clone, Default)]
pub(super) struct Index {
    entries: Vec<Entry>,
    groups: Vec<Group>,
    /// For each set of roles, at least the channels of the bodies that have one of them.
    channels: [ChannelSet; role::ANY as usize + 1],
    /// For each channel.
    awake_counts: [u32; ChannelSet::BITS as usize],
}

impl Index {
    #[inline]
    pub fn entry(&self, slot: Slot) -> &Entry {
        &self.entries[slot as usize]
    }

    /// Whether the body is filed, with one of these roles.
    #[inline]
    pub fn has_role(&self, slot: Slot, roles: Roles) -> bool {
        (self.entries.get(slot as usize)).is_some_and(|entry| entry.role & roles != 0)
    }

    #[inline]
    pub fn channels_in(&self, roles: Roles) -> ChannelSet {
        self.channels[usize::from(roles & role::ANY)]
    }

    /// Files a body, or files it anew. A new slot must be the next one. Bodies of the same `kin` may
    /// share a group: a search for a few blockers then never wades through a crowd of others.
    pub fn set(&mut self, slot: Slot, mut entry: Entry, kin: Channel) {
        let size = entry.bounds.size();
        let mut shift = size.map(|size| {
            let bits = (i32::BITS - (size.max(1) - 1).leading_zeros()) as i32;
            (bits | 1).clamp(SMALLEST_SHIFT, LARGEST_SHIFT)
        });
        if size.max_element() <= 1 << TINY_SHIFT {
            shift = IVec2::splat(TINY_SHIFT);
        }
        entry.group = self.group_for(entry.role, kin, shift);
        if slot as usize == self.entries.len() {
            self.entries.push(entry);
        } else {
            self.remove(slot);
            self.entries[slot as usize] = entry;
        }
        *self.awake_count(entry) += u32::from(entry.role & role::AWAKE != 0);
        let group = &mut self.groups[usize::from(entry.group)];
        group.count += 1;
        group.largest = group.largest.max(size);
        group.fit(&mut self.entries);
        group.link(&mut self.entries, slot);
        if (group.channels >> entry.channel) & 1 == 0 {
            group.channels |= 1 << entry.channel;
            self.gather_channels();
        }
    }

    /// Files a body anew, as `change` leaves its entry.
    pub fn refile(&mut self, slot: Slot, change: impl FnOnce(&mut Entry)) {
        let mut entry = *self.entry(slot);
        change(&mut entry);
        self.set(slot, entry, self.groups[usize::from(entry.group)].kin);
    }

    pub fn set_role(&mut self, slot: Slot, role: Roles) {
        self.refile(slot, |entry| entry.role = role);
    }

    pub fn set_bounds(&mut self, slot: Slot, bounds: Aabb) {
        self.refile(slot, |entry| entry.bounds = bounds);
    }

    /// Moves a body. It is cruising if it went `freely`, and no further than its size.
    #[inline]
    pub fn shift(&mut self, slot: Slot, by: IVec2, freely: bool, company: Company) {
        let entry = &mut self.entries[slot as usize];
        let (from, spare) = (entry.bounds, entry.bounds.size() - by.abs());
        entry.cruising = freely & (by != IVec2::ZERO) & ((spare.x | spare.y) >= 0);
        (entry.bounds, entry.company) = (from.shifted(by), company);
        if !self.groups[usize::from(entry.group)].share_a_cell(from.min, entry.bounds.min) {
            self.relink(slot, from.min);
        }
    }

    fn relink(&mut self, slot: Slot, from: IVec2) {
        let group = &mut self.groups[usize::from(self.entries[slot as usize].group)];
        group.unlink(&mut self.entries, slot, from);
        group.link(&mut self.entries, slot);
    }

    pub fn remove(&mut self, slot: Slot) {
        let entry = *self.entry(slot);
        if entry.role == role::ABSENT {
            return;
        }
        self.entries[slot as usize].role = role::ABSENT;
        *self.awake_count(entry) -= u32::from(entry.role & role::AWAKE != 0);
        let group = &mut self.groups[usize::from(entry.group)];
        group.unlink(&mut self.entries, slot, entry.bounds.min);
        group.count -= 1;
        group.fit(&mut self.entries);
        if group.count == 0 {
            (group.channels, group.largest) = (0, IVec2::ZERO);
            self.gather_channels();
        }
    }

    fn awake_count(&mut self, entry: Entry) -> &mut u32 {
        &mut self.awake_counts[usize::from(entry.channel)]
    }

    /// The channels that more than `count` awake bodies have.
    pub fn channels_above(&self, count: usize) -> ChannelSet {
        let counts = self.awake_counts.iter().rev();
        counts.fold(0, |set, &n| 2 * set + ChannelSet::from(n as usize > count))
    }

    /// How many bodies have one of these roles.
    pub fn count(&self, roles: Roles) -> usize {
        let groups = self.groups.iter().filter(|group| group.role & roles != 0);
        groups.map(|group| group.count).sum()
    }

    /// A size that at least seven in eight of the awake bodies do not exceed.
    pub fn usual_size(&self) -> i32 {
        let awake = || {
            self.groups
                .iter()
                .filter(|group| group.role & role::AWAKE != 0)
        };
        let total = self.count(role::AWAKE);
        let (mut counted, mut size) = (0, 0);
        for shift in TINY_SHIFT..=LARGEST_SHIFT {
            for group in awake().filter(|group| group.shift.max_element() == shift) {
                counted += group.count;
                size = group.largest.max_element().max(size);
            }
            if 8 * counted >= 7 * total {
                break;
            }
        }
        size
    }

    /// Follows the closing of the gaps among the slots.
    pub fn renumber(&mut self, new_slots: &[Slot]) {
        let renumbered = |slot: Slot| new_slots.get(slot as usize).map_or(NO_SLOT, |&new| new);
        self.entries.retain(|entry| entry.role != role::ABSENT);
        for entry in &mut self.entries {
            (entry.next, entry.previous) = (renumbered(entry.next), renumbered(entry.previous));
        }
        for head in self.groups.iter_mut().flat_map(|group| &mut group.heads) {
            *head = renumbered(*head);
        }
    }

    /// Visits once, in no set order, each body of these roles and channels whose bounds touch `area`.
    #[inline]
    pub fn near(
        &self,
        area: Aabb,
        roles: Roles,
        channels: ChannelSet,
        visit: &mut dyn FnMut(Slot),
    ) {
        if self.channels_in(roles) & channels != 0 {
            self.search(area, roles, channels, visit);
        }
    }

    fn search(&self, area: Aabb, roles: Roles, channels: ChannelSet, visit: &mut dyn FnMut(Slot)) {
        for group in &self.groups {
            if group.role & roles != 0 && group.channels & channels != 0 {
                group.near(&self.entries, area, channels, visit);
            }
        }
    }

    fn group_for(&mut self, role: Roles, kin: Channel, shift: IVec2) -> u16 {
        let found =
            (self.groups.iter()).position(|g| (g.role, g.kin, g.shift) == (role, kin, shift));
        found.unwrap_or_else(|| {
            self.groups.push(Group::new(role, kin, shift));
            self.groups.len() - 1
        }) as u16
    }

    fn gather_channels(&mut self) {
        for (roles, channels) in (0..).zip(&mut self.channels) {
            let groups = self.groups.iter().filter(|group| group.role & roles != 0);
            *channels = groups.fold(0, |channels, group| channels | group.channels);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_of_any_proportions_finds_each_body_once() {
        const CELL: i32 = 1 << TINY_SHIFT;
        for spacing in [CELL, CELL / 3] {
            let spot = |slot: i32| Aabb::at(IVec2::new(slot % 7 - 3, slot / 7 - 300) * spacing);
            let mut index = Index::default();
            for slot in 0..4000 {
                let entry = Entry::new(spot(slot), Fill::Box, 0, crate::Kind::Static, role::STATIC);
                index.set(slot as Slot, entry, 0);
            }
            for width in [0, 1, 6, 30, 90, 3000, 20_000] {
                for height in (0..600).step_by(13) {
                    let area = spot(0).swept(IVec2::new(width, height) * spacing);
                    let mut found = Vec::new();
                    index.near(area, role::ANY, !0, &mut |slot| found.push(slot as i32));
                    found.sort();
                    let expected = (0..4000).filter(|&slot| spot(slot).touches(area));
                    assert!(found.into_iter().eq(expected), "{width} by {height}");
                }
            }
        }
    }
}
