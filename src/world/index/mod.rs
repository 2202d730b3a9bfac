//! Which bodies are near a box, at any moment.
//!
//! A body is filed under the cell of its top left corner, in a group whose cells suit its width and
//! height. Each group is a hash table of linked lists, as large as its own population.
//! So a move is a few writes, distance costs nothing, and huge bodies do not crowd small ones.

mod entry;
mod group;

pub(super) use entry::{Entry, Fill, Roles, role};

use glam::IVec2;

use super::channels::{Channel, ChannelSet};
use super::record::{NO_SLOT, Slot};
use crate::geometry::Aabb;
use group::Group;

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

    /// Files a body, or files it anew. A new slot must be the next one.
    pub fn set(&mut self, slot: Slot, bounds: Aabb, fill: Fill, channel: Channel, role: Roles) {
        let mut shift = bounds.size().map(|size| {
            let bits = (i32::BITS - (size.max(1) - 1).leading_zeros()) as i32;
            (bits | 1).clamp(SMALLEST_SHIFT, LARGEST_SHIFT)
        });
        if bounds.size().max_element() <= 1 << TINY_SHIFT {
            shift = IVec2::splat(TINY_SHIFT);
        }
        let entry = Entry {
            bounds,
            channel,
            role,
            fill,
            cruising: false,
            group: self.group_for(role, shift),
            next: NO_SLOT,
            previous: NO_SLOT,
        };
        if slot as usize == self.entries.len() {
            self.entries.push(entry);
        } else {
            self.remove(slot);
            self.entries[slot as usize] = entry;
        }
        let group = &mut self.groups[usize::from(entry.group)];
        group.count += 1;
        group.largest = group.largest.max(bounds.size());
        group.fit(&mut self.entries);
        group.link(&mut self.entries, slot);
        if (group.channels >> channel) & 1 == 0 {
            group.channels |= 1 << channel;
            self.gather_channels();
        }
    }

    pub fn set_role(&mut self, slot: Slot, role: Roles) {
        let entry = *self.entry(slot);
        self.set(slot, entry.bounds, entry.fill, entry.channel, role);
    }

    pub fn set_bounds(&mut self, slot: Slot, bounds: Aabb) {
        let entry = *self.entry(slot);
        if bounds.size() == entry.bounds.size() {
            self.shift(slot, bounds.min - entry.bounds.min, false);
        } else {
            self.set(slot, bounds, entry.fill, entry.channel, entry.role);
        }
    }

    #[inline]
    pub fn shift(&mut self, slot: Slot, by: IVec2, cruising: bool) {
        let entry = &mut self.entries[slot as usize];
        entry.cruising = cruising;
        let group = &mut self.groups[usize::from(entry.group)];
        let bounds = entry.bounds.shifted(by);
        if group.cell(bounds.min) == group.cell(entry.bounds.min) {
            entry.bounds = bounds;
        } else {
            group.unlink(&mut self.entries, slot);
            self.entries[slot as usize].bounds = bounds;
            group.link(&mut self.entries, slot);
        }
    }

    pub fn remove(&mut self, slot: Slot) {
        let entry = &mut self.entries[slot as usize];
        if std::mem::replace(&mut entry.role, role::ABSENT) == role::ABSENT {
            return;
        }
        let group = &mut self.groups[usize::from(entry.group)];
        group.unlink(&mut self.entries, slot);
        group.count -= 1;
        group.fit(&mut self.entries);
        if group.count == 0 {
            (group.channels, group.largest) = (0, IVec2::ZERO);
            self.gather_channels();
        }
    }

    pub fn end_cruise(&mut self, slot: Slot) {
        self.entries[slot as usize].cruising = false;
    }

    /// A size that at least seven in eight of the awake bodies do not exceed.
    pub fn usual_size(&self) -> i32 {
        let awake = || {
            self.groups
                .iter()
                .filter(|group| group.role & role::AWAKE != 0)
        };
        let total: usize = awake().map(|group| group.count).sum();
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
    pub fn near(
        &self,
        area: Aabb,
        roles: Roles,
        channels: ChannelSet,
        visit: &mut dyn FnMut(Slot),
    ) {
        if self.channels_in(roles) & channels == 0 {
            return;
        }
        for group in &self.groups {
            if group.role & roles != 0 && group.channels & channels != 0 {
                group.near(&self.entries, area, channels, visit);
            }
        }
    }

    fn group_for(&mut self, role: Roles, shift: IVec2) -> u8 {
        let found = (self.groups.iter()).position(|g| g.role == role && g.shift == shift);
        found.unwrap_or_else(|| {
            self.groups.push(Group::new(role, shift));
            self.groups.len() - 1
        }) as u8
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
                index.set(slot as Slot, spot(slot), Fill::Box, 0, role::STATIC);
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
