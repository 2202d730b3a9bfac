//! Bodies of one role, of like size and with the same blockers, in a hash table of linked lists, by cell.

use glam::IVec2;

use super::{Entry, Roles, role};
use crate::geometry::Aabb;
use crate::world::channels::{Channel, ChannelSet};
use crate::world::record::{NO_SLOT, Slot};

const SPARE_LISTS: usize = 4096;
/// So few bodies are quicker to go through than to look up.
const FEW: usize = 4;
/// Bodies to a cell.
const THICK: i64 = 3;
/// How many lists a search walks side by side, so that their waits for memory overlap.
const LANES: usize = 8;

#[derive(Clone)]
pub(super) struct Group {
    pub role: Roles,
    /// The first channel that is blocked by the same ones as the members' are.
    pub kin: Channel,
    /// The members' class of width and height, as powers of two.
    pub shift: IVec2,
    /// The same for a cell.
    cell_shift: IVec2,
    /// At least the size of every member, and at least their channels.
    pub largest: IVec2,
    pub channels: ChannelSet,
    pub count: usize,
    /// The first of each list. Their number is a power of two.
    pub heads: Vec<Slot>,
}

impl Group {
    pub fn new(role: Roles, kin: Channel, shift: IVec2) -> Self {
        Self {
            role,
            kin,
            shift,
            cell_shift: shift,
            largest: IVec2::ZERO,
            channels: 0,
            count: 0,
            heads: vec![NO_SLOT],
        }
    }

    /// Visits the members of these channels whose bounds touch `area`.
    #[inline]
    pub fn near(
        &self,
        entries: &[Entry],
        area: Aabb,
        channels: ChannelSet,
        visit: &mut dyn FnMut(Slot),
    ) {
        let mut check = |slot: Slot, entry: &Entry| {
            if entry.bounds.touches(area) & ((channels >> entry.channel) & 1 == 1) {
                visit(slot);
            }
        };
        if let [mut slot] = self.heads[..] {
            while let Some(entry) = entries.get(slot as usize) {
                check(slot, entry);
                slot = entry.next;
            }
            return;
        }
        let mut lanes = [NO_SLOT; LANES];
        let (first, size) = self.cells_to_search(area);
        let mut step = IVec2::ZERO;
        while step.y < size.y {
            // Lanes are written first and kept only if not empty, since a branch would be a coin toss.
            let mut open = 0;
            while (step.y < size.y) & (open < LANES) {
                let head = self.heads[self.list(first + step)];
                lanes[open % LANES] = head;
                open += usize::from(head != NO_SLOT);
                let turns = i32::from(step.x + 1 == size.x);
                step += IVec2::new(1 - turns * size.x, turns);
            }
            while open > 0 {
                for lane in 0..std::mem::take(&mut open) {
                    let slot = lanes[lane % LANES];
                    let entry = &entries[slot as usize];
                    lanes[open % LANES] = entry.next;
                    open += usize::from(entry.next != NO_SLOT);
                    check(slot, entry);
                }
            }
        }
    }

    #[inline]
    pub fn share_a_cell(&self, a: IVec2, b: IVec2) -> bool {
        let apart = self.cell(a ^ b);
        apart.x | apart.y == 0
    }

    #[inline]
    fn cell(&self, point: IVec2) -> IVec2 {
        point >> self.cell_shift
    }

    /// A row of cells takes a run of lists. Each row starts the golden ratio of the table further
    /// round, so the starts of `n` rows are always more than `1 / 3n` of the table apart.
    #[inline]
    fn list(&self, cell: IVec2) -> usize {
        let turn = (i64::from(cell.y) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let start = ((turn * self.heads.len() as u64) >> 32) as usize;
        start.wrapping_add(cell.x as usize) & (self.heads.len() - 1)
    }

    /// The corner and size of a block of cells that has each list once at most, and among them those
    /// of all the members that touch `area`.
    #[inline]
    fn cells_to_search(&self, area: Aabb) -> (IVec2, IVec2) {
        let first = self.cell(area.min - self.largest);
        let size = self.cell(area.max) - first + 1;
        let lists = self.heads.len() as i32;
        let fits = 3 * size.as_i64vec2().element_product() <= lists.into();
        (first, if fits { size } else { IVec2::new(lists, 1) })
    }

    pub fn link(&mut self, entries: &mut [Entry], slot: Slot) {
        let entry = &mut entries[slot as usize];
        let list = self.list(self.cell(entry.bounds.min));
        let next = std::mem::replace(&mut self.heads[list], slot);
        (entry.next, entry.previous) = (next, NO_SLOT);
        if let Some(next) = entries.get_mut(next as usize) {
            next.previous = slot;
        }
    }

    /// `corner` is where the body was when it was linked.
    pub fn unlink(&mut self, entries: &mut [Entry], slot: Slot, corner: IVec2) {
        let entry = entries[slot as usize];
        let list = self.list(self.cell(corner));
        match entries.get_mut(entry.previous as usize) {
            Some(previous) => previous.next = entry.next,
            None => self.heads[list] = entry.next,
        }
        if let Some(next) = entries.get_mut(entry.next as usize) {
            next.previous = entry.previous;
        }
    }

    /// Keeps the table in step with the population. A small one is kept sparse, which costs little
    /// memory and makes most looks into it find an empty list.
    pub fn fit(&mut self, entries: &mut [Entry]) {
        let wanted = if self.count <= FEW {
            1
        } else {
            self.count + (7 * self.count).min(SPARE_LISTS)
        };
        if (wanted..8 * wanted).contains(&self.heads.len()) {
            return;
        }
        // All are strung on one list first, which needs no memory.
        let (mut all, mut extent) = (NO_SLOT, Aabb::new(IVec2::MAX, IVec2::MIN));
        for &head in &self.heads {
            let mut slot = head;
            while let Some(entry) = entries.get_mut(slot as usize) {
                extent = extent.union(entry.bounds);
                (all, slot) = (slot, std::mem::replace(&mut entry.next, all));
            }
        }
        // Where still bodies lie thick, cells of half the size spare a search nearly half of them.
        let cells = (extent.max >> self.shift) - (extent.min >> self.shift) + 1;
        let is_thick = self.count as i64 > THICK * cells.as_i64vec2().element_product();
        self.cell_shift = self.shift - i32::from(is_thick && self.role & role::RESTING != 0);
        self.heads.clear();
        self.heads.resize(wanted.next_power_of_two(), NO_SLOT);
        while let Some(next) = entries.get(all as usize).map(|entry| entry.next) {
            self.link(entries, all);
            all = next;
        }
    }
}
