//! Every body's record, in id order.

use std::ops::{Index, IndexMut};

use super::BodyId;
use super::record::{Link, NO_SLOT, Record, Slot};
use crate::error::Error;
use crate::geometry::Shape;

/// Records are kept in pages of this many. One list that doubled would leave as much again behind
/// it, and wasm memory is never given back.
const PAGE: Slot = 512;

#[derive(Clone, Default)]
pub(super) struct Records {
    pages: Vec<Vec<Record>>,
    count: Slot,
    /// How many of those are removed, and wait for their gaps to be closed.
    removed: u32,
    next_id: u32,
}

impl Records {
    pub fn next_id(&self) -> BodyId {
        BodyId(self.next_id)
    }

    pub fn living(&self) -> u32 {
        self.count - self.removed
    }

    pub fn push(&mut self, record: Record) -> Slot {
        let slot = self.count;
        if slot.is_multiple_of(PAGE) {
            self.pages.push(Vec::new());
        }
        (self.count, self.next_id) = (slot + 1, self.next_id.max(record.id.0 + 1));
        self.pages[(slot / PAGE) as usize].push(record);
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
        (self.count, self.removed) = (0, 0);
        for page in std::mem::take(&mut self.pages) {
            for mut record in page.into_iter().filter(|record| !record.removed) {
                if let Some(ground) = record.ground.get() {
                    record.ground = Link::to(new_slots[ground as usize]);
                }
                self.push(record);
            }
        }
        new_slots
    }
}

impl Index<Slot> for Records {
    type Output = Record;

    #[inline]
    fn index(&self, slot: Slot) -> &Record {
        &self.pages[(slot / PAGE) as usize][(slot % PAGE) as usize]
    }
}

impl IndexMut<Slot> for Records {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Record {
        &mut self.pages[(slot / PAGE) as usize][(slot % PAGE) as usize]
    }
}
