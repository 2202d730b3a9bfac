//! How far a body can go before anything static has a say, so that most ticks need not look.
//!
//! In the air that is a box of open space. On level ground it is a stretch of clear floor.

use glam::IVec2;

use crate::geometry::units::PIXEL;
use crate::geometry::{Aabb, Part, TOLERANCE};
use crate::world::World;
use crate::world::index::role;
use crate::world::record::Slot;

/// A body looks as far as this many ticks would take it, and a little all round for a turn.
const TICKS_AHEAD: i32 = 20;
const MARGIN: i32 = 6 * PIXEL;
/// With both margins, this fits an `i16`.
const FURTHEST: i32 = 110 * PIXEL;

/// How far a body may go left, up, right and down. It is only a saving, and changes no result.
/// On the ground, up and down are negative.
#[derive(Clone, Copy)]
pub(in crate::world) struct Clearance([i16; 4]);

impl Clearance {
    pub const NONE: Self = Self([-1; 4]);

    /// The clearance that is left after `delta`, unless that goes beyond it.
    #[inline]
    pub fn after(self, delta: IVec2, grounded: bool) -> Option<Self> {
        let [left, up, right, down] = self.0;
        let (left, up) = (i32::from(left) + delta.x, i32::from(up) + delta.y);
        let (right, down) = (i32::from(right) - delta.x, i32::from(down) - delta.y);
        let upright = if grounded { !up } else { up | down };
        let left_over = Self([left as i16, up as i16, right as i16, down as i16]);
        ((left | right | upright) >= 0).then_some(left_over)
    }
}

/// How far `other` is to the left of `bounds`, above, to the right and below.
fn gaps(bounds: Aabb, other: Aabb) -> [i32; 4] {
    let (before, after) = (bounds.min - other.max, other.min - bounds.max);
    [before.x, before.y, after.x, after.y]
}

impl World {
    /// The clearance that a body will have after `delta`, unless something static is near its way.
    /// With a ground, it must be a box that stays on a level top of that ground.
    pub(super) fn survey(&self, slot: Slot, delta: IVec2) -> Option<Clearance> {
        let (record, start) = (&self.records[slot], self.index.entry(slot).bounds);
        let (ground, down) = (record.ground.get(), self.down_of(record));
        let end = start.shifted(delta).grown(TOLERANCE + 1);
        // The start may touch something: a body that has just bounced is leaving it.
        let way = end.union(start.grown(i32::from(ground.is_some())));
        let ahead = (delta * TICKS_AHEAD)
            .max(IVec2::splat(-FURTHEST))
            .min(IVec2::splat(FURTHEST));
        let mut sight = end.swept(ahead).grown(MARGIN);
        if ground.is_some() {
            (sight.min.y, sight.max.y) = (end.min.y, end.max.y);
        }
        let (before, after) = (end.min - sight.min, sight.max - end.max);
        let mut clearance = [before.x, before.y, after.x, after.y];
        // The ends of the unbroken floor under the start.
        let (mut left, mut right) = (i32::MIN, i32::MIN);
        let mut is_clear = true;
        let mut avoid = |other: Slot, part: &Part| {
            let bounds = part.bounds();
            let depth = down.top(bounds) - down.bottom(start);
            if ground == Some(other) && depth >= 0 && matches!(part, Part::Box(_)) {
                if depth == 0 && bounds.min.x <= right && left <= bounds.max.x {
                    (left, right) = (left.min(bounds.min.x), right.max(bounds.max.x));
                } else if depth == 0 && (right <= start.min.x || left >= start.max.x) {
                    (left, right) = (bounds.min.x, bounds.max.x);
                }
                return false;
            }
            // The side on which the way clears it by the most is the one to give up.
            let clearances = gaps(way, bounds);
            let mut side = 0;
            for next in 1..4 {
                if clearances[next] > clearances[side] {
                    side = next;
                }
            }
            clearance[side] = clearance[side].min(gaps(end, bounds)[side]);
            is_clear &= clearances[side] >= 0;
            !is_clear
        };
        let (area, channels) = (sight.union(way), self.channels.met_by(record.channel));
        self.index.near(area, role::STATIC, channels, &mut |other| {
            let placed = || self.records[other].placed();
            let entry = self.index.entry(other);
            if let Some(part) = entry.part() {
                avoid(other, &part);
            } else if placed().shape.is_tiles() || placed().shape.is_box() {
                placed().any_part(area, &mut |part| avoid(other, part));
            } else {
                // As no one's, its bounds are never taken for a floor.
                avoid(Slot::MAX, &Part::Box(entry.bounds));
            }
        });
        if ground.is_some() {
            let stop = start.shifted(delta);
            if right <= start.min.x.max(stop.min.x) || left >= start.max.x.min(stop.max.x) {
                return None;
            }
            let (back, on) = (stop.max.x - left - 1, right - stop.min.x - 1);
            clearance = [clearance[0].min(back), -1, clearance[2].min(on), -1];
        }
        is_clear.then_some(Clearance(clearance.map(|side| side as i16)))
    }
}
