//! The pairs of touching bounds among many moving bodies of like size.
//!
//! Each tick they are sorted, by counting, into a flat grid whose cell is as large as the largest of
//! them. A body then meets only two runs of the sorted list: the rest of its own cell with the next,
//! and three cells of the row below. The grid wraps around, so its size follows the number of bodies
//! and not how far apart they are.

use super::Pair;
use crate::geometry::{Aabb, TOLERANCE};
use crate::world::channels::{Channel, Channels};
use crate::world::index::{Entry, role};
use crate::world::record::Slot;

/// Candidates are handed over in batches that stay in the cache.
const BATCH: usize = 256;

/// Bounds in four bytes, which one addition compares: left, top, and the complements of right and
/// bottom, each in coarse steps and modulo 128. Bounds that touch have sketches that do, and few others.
#[derive(Clone, Copy, Default)]
struct Sketch(u32);

impl Sketch {
    /// Bounds may be this many steps wide, so that two together span less than half of 128.
    const WIDEST: i32 = 30;

    /// A step is `1 << shift` units.
    #[inline]
    fn new(bounds: Aabb, shift: u32) -> Self {
        let byte = |edge: i32| (edge >> shift) as u32 & 0x7f;
        let (min, max) = (bounds.min, !bounds.max);
        Self(byte(min.x) | byte(min.y) << 8 | byte(max.x) << 16 | byte(max.y) << 24)
    }

    /// Each byte of the sum is a gap between facing sides, less one. All four must be negative.
    #[inline]
    fn may_touch(self, other: Self) -> bool {
        const SIGNS: u32 = 0x4040_4040;
        (self.0.rotate_left(16) + other.0) & SIGNS == SIGNS
    }
}

#[derive(Clone, Copy, Default)]
struct Member {
    sketch: Sketch,
    slot: Slot,
    cell: u32,
    channel: Channel,
}

#[derive(Default)]
pub(super) struct Crowd {
    members: Vec<Member>,
    cell_size: i32,
    /// Cells in a unit, as a fraction of 2³².
    scale: u64,
    sketch_shift: u32,
    /// A power of two.
    cells: usize,
    /// How many cells on the row below begins.
    columns: usize,
    sorted: Vec<Member>,
    /// Where each cell's members start in `sorted`.
    starts: Vec<u32>,
}

/// A dynamic body reaches a little beyond its bounds, to what it is flush with.
#[inline]
fn reach(entry: &Entry) -> Aabb {
    entry
        .bounds
        .grown(TOLERANCE * i32::from(entry.role == role::DYNAMIC))
}

impl Crowd {
    /// Makes an empty grid for about `count` bodies of up to `size`.
    pub fn begin(&mut self, count: usize, size: i32) {
        self.members.clear();
        self.members.reserve(count);
        self.cell_size = size + 2 * TOLERANCE;
        self.scale = (1 << 32) / self.cell_size as u64;
        self.sketch_shift = u32::BITS - (self.cell_size / Sketch::WIDEST).leading_zeros();
        self.cells = (count * 2).next_power_of_two().max(16);
        // Odd, and far from the square root, so that the rows of a narrow crowd do not pile up.
        self.columns = ((self.cells as f64).sqrt() * 1.62) as usize | 1;
        self.starts.clear();
        self.starts.resize(self.cells + self.columns + 3, 0);
    }

    /// Takes a body in, unless it is too large.
    #[inline]
    pub fn add(&mut self, slot: Slot, entry: &Entry) -> bool {
        let bounds = reach(entry);
        if bounds.size().max_element() > self.cell_size {
            return false;
        }
        let index = |at: i32| ((u64::from((at + (1 << 30)) as u32) * self.scale) >> 32) as usize;
        let row = index(bounds.min.y).wrapping_mul(self.columns);
        let cell = row.wrapping_add(index(bounds.min.x)) & (self.cells - 1);
        self.starts[cell] += 1;
        self.members.push(Member {
            sketch: Sketch::new(bounds, self.sketch_shift),
            slot,
            cell: cell as u32,
            channel: entry.channel,
        });
        true
    }

    /// Hands `take` the pairs whose bounds may touch and whose channels meet, while it answers true.
    pub fn find_pairs(&mut self, channels: &Channels, take: &mut dyn FnMut(&[Pair]) -> bool) {
        self.sort();
        let columns = self.columns;
        let (sorted, starts) = (&self.sorted[..], &self.starts[..]);
        let mut batch = [Pair(0); BATCH];
        let mut count = 0;
        for i in 0..self.members.len() {
            let member = sorted[i];
            let met = channels.met_by(member.channel);
            let around = &starts[member.cell as usize..][..columns + 3];
            let [turn, below, last] = [around[2], around[columns - 1], around[columns + 2]];
            let (mut next, turn, skip) = (i + 1, turn as usize, (below - turn) as usize);
            // One loop over both runs, since the end of each loop is a branch that is guessed wrong.
            while next + skip < last as usize {
                let other = &sorted[next + skip * usize::from(next >= turn)];
                next += 1;
                // Written first and kept only on a hit, since a branch here would be a coin toss.
                batch[count % BATCH] = Pair::ordered(member.slot, other.slot);
                let meets = met.wrapping_shr(other.channel.into()) & 1 == 1;
                count += usize::from(meets & member.sketch.may_touch(other.sketch));
                if count == BATCH {
                    count = 0;
                    if !take(&batch) {
                        return;
                    }
                }
            }
        }
        take(&batch[..count]);
    }

    /// Fills `sorted`, and turns `starts` from counts into places.
    fn sort(&mut self) {
        let (cells, columns, count) = (self.cells, self.columns, self.members.len());
        let starts = &mut self.starts[..];
        let mut total = 0;
        for start in &mut starts[..cells] {
            total += *start;
            *start = total;
        }
        // The first cells come again after the last, so that no run has to wrap.
        let repeated = starts[columns + 1] as usize;
        if self.sorted.len() < count + repeated {
            // Nothing in it is worth keeping, and an eighth to spare is enough.
            self.sorted = Vec::new();
            self.sorted
                .resize((count + repeated) * 9 / 8, Member::default());
        }
        for member in &self.members {
            let start = &mut starts[member.cell as usize];
            *start -= 1;
            self.sorted[*start as usize] = *member;
        }
        for cell in 0..columns + 3 {
            starts[cells + cell] = total + starts[cell];
        }
        self.sorted.copy_within(..repeated, count);
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec2;

    use super::*;

    #[test]
    fn sketches_touch_if_their_bounds_do_and_not_if_two_steps_apart() {
        const SHIFT: u32 = 2;
        let widest = (Sketch::WIDEST << SHIFT) - 1;
        for (size, corner) in [(0, 0), (5, -3), (widest, 509), (widest, -1_000_001)] {
            let first = Aabb::at(IVec2::splat(corner)).swept(IVec2::splat(size));
            for step in (-130..130).flat_map(|at| [IVec2::X * at, IVec2::Y * at]) {
                let second = first.shifted(step);
                let found = Sketch::new(first, SHIFT).may_touch(Sketch::new(second, SHIFT));
                assert!(found || !first.touches(second), "{size} {corner} {step}");
                assert!(!found || first.grown(2 << SHIFT).touches(second));
            }
        }
    }
}
