//! How far a flying body is from everything static, so that most ticks need not look.

use glam::IVec2;

use crate::geometry::units::PIXEL;
use crate::geometry::{Aabb, TOLERANCE};
use crate::world::World;
use crate::world::index::role;
use crate::world::record::Slot;

/// A body looks as far as this many ticks would take it, and a little all round for a turn.
const TICKS_AHEAD: i32 = 14;
const MARGIN: i32 = 6 * PIXEL;
/// With both margins, this fits an `i16`.
const FURTHEST: i32 = 110 * PIXEL;

/// How far a body may go left, up, right and down. It is only a saving, and changes no result.
#[derive(Clone, Copy)]
pub(in crate::world) struct Clearance([i16; 4]);

impl Clearance {
    pub const NONE: Self = Self([-1; 4]);

    /// The clearance that is left after `delta`, unless that goes beyond it.
    #[inline]
    pub fn after(self, delta: IVec2) -> Option<Self> {
        let [left, up, right, down] = self.0;
        let (left, up) = (i32::from(left) + delta.x, i32::from(up) + delta.y);
        let (right, down) = (i32::from(right) - delta.x, i32::from(down) - delta.y);
        if (left | up | right | down) < 0 {
            return None;
        }
        Some(Self([left as i16, up as i16, right as i16, down as i16]))
    }
}

impl World {
    /// The clearance that a body will have after `delta`, unless something static is near its way.
    pub(super) fn survey(&self, slot: Slot, delta: IVec2) -> Option<Clearance> {
        let entry = self.index.entry(slot);
        let end = entry.bounds.shifted(delta).grown(TOLERANCE + 1);
        // The start may touch something: a body that has just bounced is leaving it.
        let way = entry.bounds.union(end);
        let ahead = (delta * TICKS_AHEAD)
            .max(IVec2::splat(-FURTHEST))
            .min(IVec2::splat(FURTHEST));
        let sight = end.swept(ahead).grown(MARGIN);
        let (before, after) = (end.min - sight.min, sight.max - end.max);
        let mut clearance = [before.x, before.y, after.x, after.y];
        let mut is_clear = true;
        let channels = self.channels.met_by(entry.channel);
        (self.index).near(sight.union(way), role::STATIC, channels, &mut |other| {
            let other = self.index.entry(other).bounds;
            let gaps = |from: Aabb| {
                let (before, after) = (from.min - other.max, other.min - from.max);
                [before.x, before.y, after.x, after.y]
            };
            // The side on which the way clears it by the most is the one to give up.
            let clearances = gaps(way);
            let mut side = 0;
            for next in 1..4 {
                if clearances[next] > clearances[side] {
                    side = next;
                }
            }
            clearance[side] = clearance[side].min(gaps(end)[side]);
            is_clear &= clearances[side] >= 0;
        });
        is_clear.then_some(Clearance(clearance.map(|side| side as i16)))
    }
}
