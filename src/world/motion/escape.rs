//! Getting a dynamic body out of the blockers that it was put inside.
//!
//! For a box among boxes the shortest way is found exactly. Where a curve or a slant has a say, rings
//! around the body are tried, and the best direction is refined. Both depend only on what space is
//! free, so cutting a wall into pieces changes nothing.

use glam::{DVec2, IVec2};

use super::cast::Obstacle;
use super::nearby::Blocker;
use crate::geometry::units::{MAX_UNITS, PIXEL, direction, nearest_point};
use crate::geometry::{Aabb, Down, Part, Reach, meets};
use crate::world::record::{NO_SLOT, Slot, Trap};
use crate::world::{Kind, World};

/// Enough for a box sunk deep in a ragged mask, and few enough for a tick.
const MAX_TRIES: usize = 2048;
/// A free place is missed if it is narrower than one of these shares of the body, and of a right angle.
const RINGS: i32 = 24;
const SPOKES: i32 = 8;
/// Turns of the best direction, by an angle that halves whenever neither way is better.
const REFINEMENTS: i32 = 32;

/// A block of offsets that no box is yet known to bar, with the shortest of them.
pub(super) struct Lead {
    offsets: Aabb,
    nearest: IVec2,
}

impl World {
    /// Takes the shortest way out within the body's own size. If there is none, it is crushed, once.
    pub(super) fn leave_blockers(&mut self, slot: Slot) {
        let record = &mut self.records[slot];
        let has_grown = matches!(record.trap, Trap::Reshaped | Trap::Wedged);
        if record.trap == Trap::Reshaped {
            record.trap = Trap::Free;
        }
        let (mover, trap) = (record.part(), record.trap);
        self.look_around(slot, mover.bounds());
        // What is static goes first: all else passes through a trapped body, and is left to do so.
        let mut holder = (true, NO_SLOT);
        for blocker in self.nearby() {
            if self.holds(blocker, &mover) {
                let other = &self.records[blocker.slot];
                if trap != Trap::Free || other.trap == Trap::Free {
                    holder = holder.min((other.kind != Kind::Static, blocker.slot));
                }
            }
        }
        let (passes, holder) = holder;
        if holder == NO_SLOT {
            self.records[slot].trap = Trap::Free;
        } else if trap == Trap::Free || !passes {
            let way = self.way_out(slot);
            if let Some(offset) = way.filter(|&way| !has_grown || self.feet_can_go(slot, way)) {
                self.records[slot].trap = Trap::Free;
                self.shift(slot, offset);
            } else if trap == Trap::Free {
                let trap = if has_grown {
                    Trap::Wedged
                } else {
                    Trap::Buried
                };
                self.crush(slot, holder, trap);
            }
        }
    }

    /// A body that grew where it stood was never put on the far side of its floor or its ceiling.
    fn feet_can_go(&self, slot: Slot, offset: IVec2) -> bool {
        let record = &self.records[slot];
        let feet = Part::Box(Aabb::at(record.position - IVec2::Y).grown(1));
        self.nearby().iter().all(|blocker| {
            let other = &self.records[blocker.slot];
            let obstacle = Obstacle {
                placed: other.placed(),
                one_way: other.one_way.then(|| self.down()),
                down: self.down_of(record),
            };
            obstacle.first_hit(&feet, offset).is_none()
        })
    }

    fn way_out(&mut self, slot: Slot) -> Option<IVec2> {
        let bounds = self.records[slot].bounds();
        self.look_around(slot, bounds.swept(bounds.size()).swept(-bounds.size()));
        if self.records[slot].shape.is_box() {
            let mut leads = std::mem::take(&mut self.scratch.motion.leads);
            let offset = self.way_past_boxes(slot, &mut leads);
            leads.clear();
            self.scratch.motion.leads = leads;
            if offset.is_none_or(|offset| self.is_way_out(slot, offset)) {
                return offset;
            }
        }
        let down = self.down_of(&self.records[slot]);
        // Each hand is searched by itself, so that neither is favoured.
        match (self.way_by_rings(slot, -1.0), self.way_by_rings(slot, 1.0)) {
            (Some(left), Some(right)) if rank(right, down) < rank(left, down) => Some(right),
            (left, right) => left.or(right),
        }
    }

    /// The shortest way for a box, if only boxes counted. It tries the shortest offset that is left,
    /// and strikes out all those at which the box that held it there would hold it too.
    fn way_past_boxes(&self, slot: Slot, leads: &mut Vec<Lead>) -> Option<IVec2> {
        let record = &self.records[slot];
        let (start, down) = (record.bounds(), self.down_of(record));
        let keep = |leads: &mut Vec<Lead>, offsets: Aabb| {
            if offsets.size().min_element() >= 0 {
                let nearest = IVec2::ZERO.max(offsets.min).min(offsets.max);
                leads.push(Lead { offsets, nearest });
            }
        };
        let world = Aabb::at(-record.position).grown(MAX_UNITS);
        keep(
            leads,
            Aabb::new(-start.size(), start.size()).intersection(world),
        );
        for _ in 0..MAX_TRIES {
            let nearest = leads.iter().map(|lead| lead.nearest);
            let offset = nearest.min_by_key(|&offset| (rank(offset, down), offset.x))?;
            let Some(holder) = self.deep_box(start.shifted(offset)) else {
                return Some(offset);
            };
            let barred = Aabb::new(holder.min - start.max, holder.max - start.min);
            for i in (0..leads.len()).rev() {
                if leads[i].offsets.penetrates(barred) {
                    let Aabb { min, max } = leads.swap_remove(i).offsets;
                    keep(leads, Aabb::new(min, max.with_y(barred.min.y)));
                    keep(leads, Aabb::new(min.with_y(barred.max.y), max));
                    let min = min.with_y(min.y.max(barred.min.y + 1));
                    let max = max.with_y(max.y.min(barred.max.y - 1));
                    keep(leads, Aabb::new(min, max.with_x(barred.min.x)));
                    keep(leads, Aabb::new(min.with_x(barred.max.x), max));
                }
            }
        }
        None
    }

    /// A box that `bounds` are inside. The deeper it is, the more offsets it bars, so the middle is
    /// searched first.
    fn deep_box(&self, bounds: Aabb) -> Option<Aabb> {
        let rim = (bounds.size().min_element() / 2 - 4 * PIXEL).max(0);
        let (mut deepest, mut greatest) = (None, 0);
        for area in [bounds.grown(-rim), bounds] {
            for blocker in self.nearby() {
                let other = &self.records[blocker.slot];
                if other.one_way || !blocker.bounds.touches(area) {
                    continue;
                }
                other.placed().any_part(area, &mut |part| {
                    if let Part::Box(aabb) = *part {
                        let depth = (bounds.max - aabb.min).min(aabb.max - bounds.min);
                        if depth.min_element() > greatest {
                            (deepest, greatest) = (Some(aabb), depth.min_element());
                        }
                    }
                    false
                });
            }
            if deepest.is_some() {
                break;
            }
        }
        deepest
    }

    /// `hand` is -1 to look to the left and 1 to look to the right.
    fn way_by_rings(&self, slot: Slot, hand: f64) -> Option<IVec2> {
        let record = &self.records[slot];
        let (size, down) = (record.bounds().size().as_dvec2(), self.down_of(record));
        let rank = |way: DVec2| rank(nearest_point(way), down);
        let upright = 1f64.copysign(down.0.into());
        // The nearest free place on a line that is held at its start and free at `far`.
        let shorten = |far: DVec2| {
            let (mut held, mut free) = (0.0, 1.0);
            while (free - held) * far.length() > 0.25 {
                let middle = (held + free) / 2.0;
                if self.is_way_out(slot, nearest_point(far * middle)) {
                    free = middle;
                } else {
                    held = middle;
                }
            }
            far * free
        };
        let improve = |best: &mut Option<DVec2>, far: DVec2| {
            if self.is_way_out(slot, nearest_point(far)) {
                let near = shorten(far);
                if best.is_none_or(|best| rank(near) < rank(best)) {
                    *best = Some(near);
                }
            }
        };

        let mut best = None;
        for ring in 1..=RINGS {
            let radius = size.length() * f64::from(ring) / f64::from(RINGS);
            for spoke in -SPOKES..=SPOKES {
                let far = direction(DVec2::new(
                    hand * f64::from(SPOKES - spoke.abs()),
                    upright * f64::from(spoke),
                ))? * radius;
                improve(&mut best, far.max(-size).min(size));
            }
            if best.is_some() {
                break;
            }
        }
        let mut turn = 1.0 / f64::from(SPOKES);
        for _ in 0..REFINEMENTS {
            let way = best?;
            for side in [-turn * hand * upright, turn * hand * upright] {
                improve(
                    &mut best,
                    direction(way + way.perp() * side)? * way.length(),
                );
            }
            if best == Some(way) {
                turn /= 2.0;
            }
        }
        // Past a level or upright side, the way that is all but straight is straight.
        let way = nearest_point(best?);
        let straight = if way.x.abs() < way.y.abs() {
            way.with_x(0)
        } else {
            way.with_y(0)
        };
        Some(if self.is_way_out(slot, straight) {
            straight
        } else {
            way
        })
    }

    fn is_way_out(&self, slot: Slot, offset: IVec2) -> bool {
        let record = &self.records[slot];
        let (start, mover) = (record.part(), record.part().shifted(offset));
        offset.abs().cmple(start.bounds().size()).all()
            && record.within_edge(offset) == offset
            && !(self.nearby().iter()).any(|blocker| self.holds(blocker, &mover))
    }

    /// Whether `mover` is inside the blocker, and may not be.
    #[inline]
    fn holds(&self, blocker: &Blocker, mover: &Part) -> bool {
        match &blocker.plain {
            _ if !blocker.bounds.penetrates(mover.bounds()) => false,
            Some(part) => meets(mover, part, Reach::Inside),
            None => {
                let other = &self.records[blocker.slot];
                !other.one_way && other.placed().meets_part(mover, Reach::Inside)
            }
        }
    }
}

/// Shorter first. Of equal ways the highest wins, which leaves a body on top of things.
fn rank(offset: IVec2, down: Down) -> (i64, i32) {
    (offset.as_i64vec2().length_squared(), down.of(offset))
}
