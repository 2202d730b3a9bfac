//! Contacts on the way, for bodies fast enough to cross something within a tick.

use glam::IVec2;

use crate::geometry::Aabb;
use crate::geometry::units::nearest_point;
use crate::world::World;
use crate::world::motion::Bump;
use crate::world::record::{Record, Slot};

/// Whether it moved further than its own size. Two bodies that do not cannot pass through each other.
pub(super) fn is_fast(record: &Record) -> bool {
    let (moved, size) = (record.moved().abs(), record.bounds().size());
    (moved.x > size.x) | (moved.y > size.y)
}

impl World {
    /// The corners of a body's path in this tick, after its start and with its end.
    fn path(&self, slot: Slot) -> impl Iterator<Item = IVec2> {
        let (record, bumps) = (&self.records[slot], &self.scratch.motion.bumps);
        let first = bumps.partition_point(|bump| bump.body < slot);
        let bumps = bumps[first..].iter().take_while(move |b| b.body == slot);
        bumps.map(|bump| bump.position).chain([record.position])
    }

    /// Around all that a body covered in this tick.
    pub(super) fn path_bounds(&self, slot: Slot) -> Aabb {
        let record = &self.records[slot];
        let bounds = record.bounds();
        self.path(slot)
            .fold(bounds.swept(-record.moved()), |covered, corner| {
                covered.union(bounds.shifted(corner - record.position))
            })
    }

    /// Where a fast body first touched `other` in this tick, on their relative motion.
    pub(super) fn brush(&self, slot: Slot, other: Slot) -> Option<Bump> {
        let (record, target) = (&self.records[slot], &self.records[other]);
        let block = self.channels.block(record.channel, target.channel);
        if block && (record.one_way || target.one_way) {
            return None;
        }
        // The other is taken to move evenly while this one covers its path.
        let (mut total, mut from) = (0.0, record.previous);
        for to in self.path(slot) {
            total += (to - std::mem::replace(&mut from, to)).as_dvec2().length();
        }
        let target_at = |covered: f64| nearest_point(target.moved().as_dvec2() * (covered / total));
        let (mut covered, mut next) = (0.0, record.previous);
        for to in self.path(slot) {
            let from = std::mem::replace(&mut next, to);
            let before = target_at(covered);
            covered += (to - from).as_dvec2().length();
            let drift = target_at(covered) - before;
            let placed = target.shape.at(target.previous + before);
            let met = record.shape.at(from).first_touch(to - from - drift, placed);
            if let Some((time, mut touch)) = met {
                touch.point += drift.as_dvec2() * time;
                return Some(Bump {
                    body: slot,
                    other,
                    position: from,
                    touch,
                    order: 0,
                });
            }
        }
        None
    }
}
