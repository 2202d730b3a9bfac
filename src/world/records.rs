//! Every body's record, in id order.

use std::ops::{Index, IndexMut};

use super::BodyId;
use super::record::{Link, NO_SLOT, Record, Slot};
use crate::error::Error;
use crate::geometry::Shape;

#[derive(Clone, Default)]
pub(super) struct Records {
    list: Vec<Record>,
    count: Slot,
    /// How many of those are removed, and wait for their gaps to be closed.
    removed: u32,
    next_id: u32,
}

impl Records {
    pub fn next_id(&self) -> BodyId {
        BodyId(self.next_id)
    }

    /// Leaves the ids before this one unused.
    pub fn skip_to(&mut self, id: BodyId) {
        self.next_id = self.next_id.max(id.0);
    }

    /// With the removed that still have a slot.
    pub fn count(&self) -> Slot {
        self.count
    }

    pub fn living(&self) -> u32 {
        self.count - self.removed
    }

    pub fn push(&mut self, record: Record) -> Slot {
        let slot = self.count;
        if self.list.len() == self.list.capacity() {
            // Wasm memory is never given back, so the list grows by less than the usual double.
            self.list.reserve_exact(self.list.len() / 4 + 4);
        }
        (self.count, self.next_id) = (slot + 1, self.next_id.max(record.id.0 + 1));
        self.list.push(record);
        slot
    }

    pub fn remove(&mut self, slot: Slot) {
        self.removed += 1;
        let record = &mut self[slot];
        (record.removed, record.edited) = (true, true);
        // Lets go of a large mask or image now.
        (record.shape, record.look, record.extras) = (Shape::SPECK, None, None);
    }

    pub fn id_of(&self, slot: Slot) -> BodyId {
        // Until a gap has been closed they are the same, which spares fetching the record.
        if self.next_id == self.count {
            BodyId(slot)
        } else {
            self[slot].id
        }
    }

    pub fn slot_of(&self, id: BodyId) -> Result<Slot, Error> {
        // Its slot is its id, less however many of the closed gaps lay before it.
        let mut first = id.0.saturating_sub(self.next_id - self.count);
        let mut last = id.0.min(self.count.saturating_sub(1));
        while first < last && self[first].id != id {
            let middle = first + (last - first).div_ceil(2);
            if self[middle].id <= id {
                first = middle;
            } else {
                last = middle - 1;
            }
        }
        if first < self.count && self[first].id == id && !self[first].removed {
            Ok(first)
        } else {
            Err(Error::new("body", "in this world, and not removed"))
        }
    }

    /// The slots of the bodies that are not removed.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        (0..self.count).filter(|&slot| !self[slot].removed)
    }

    pub fn is_mostly_removed(&self) -> bool {
        self.removed > self.living().max(16)
    }

    /// Drops the removed bodies, and returns the new slot for each old one.
    pub fn close_gaps(&mut self) -> Vec<Slot> {
        let mut new_slots = vec![NO_SLOT; self.count as usize];
        for (new, old) in self.slots().enumerate() {
            new_slots[old as usize] = new as Slot;
        }
        (self.count, self.removed) = (self.living(), 0);
        self.list.retain(|record| !record.removed);
        for record in &mut self.list {
            if let Some(ground) = record.ground.get() {
                record.ground = Link::to(new_slots[ground as usize]);
            }
        }
        new_slots
    }
}

impl Index<Slot> for Records {
    type Output = Record;

    #[inline]
    fn index(&self, slot: Slot) -> &Record {
        &self.list[slot as usize]
    }
}

impl IndexMut<Slot> for Records {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Record {
        &mut self.list[slot as usize]
    }
}
