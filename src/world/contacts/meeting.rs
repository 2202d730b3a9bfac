//! When, where and with which face two bodies first met on their ways through this tick.

use glam::{DVec2, IVec2};

use crate::geometry::units::{UP, nearest_point, reversed};
use crate::geometry::{Aabb, touch};
use crate::world::World;
use crate::world::record::{Record, Slot};

#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// How far into the tick, from 0 to 1.
    pub time: f64,
    /// On both shapes, in units.
    pub point: DVec2,
    /// Toward the first body.
    pub normal: DVec2,
}

impl Meeting {
    fn reversed(mut self) -> Self {
        self.normal = reversed(self.normal);
        self
    }
}

/// Whether it moved further than its own size. Two bodies that do not cannot pass through each other.
pub(super) fn is_fast(record: &Record, bounds: Aabb) -> bool {
    let (moved, size) = (record.moved().abs(), bounds.size());
    (moved.x > size.x) | (moved.y > size.y)
}

impl World {
    /// For a pair that has begun to touch. The face that was met first tells more than a corner that
    /// a body has slid on to, or the side that it has sunk in least by.
    pub(super) fn meeting(&self, a: Slot, b: Slot) -> Meeting {
        let (first, second) = (&self.records[a], &self.records[b]);
        let now = first.placed().touch(second.placed());
        let pace = |record: &Record| record.moved().abs().max_element();
        let (mover, other) = if pace(first) >= pace(second) {
            (a, b)
        } else {
            (b, a)
        };
        let facing_a = |body: Slot, met: Meeting| if body == a { met } else { met.reversed() };
        let mut met = self
            .stop(a, b)
            .or_else(|| self.stop(b, a).map(Meeting::reversed));
        // Sweeping one shape of many parts past another costs too much for a normal alone.
        let is_simple = |record: &Record| record.placed().as_part().is_some();
        if met.is_none() && (now.is_none() || is_simple(first) || is_simple(second)) {
            met = (self.brush(mover, other).map(|met| facing_a(mover, met))).or_else(|| {
                now.is_none()
                    .then(|| self.brush(other, mover))?
                    .map(|met| facing_a(other, met))
            });
        }
        let (point, normal) = now.map_or((first.position.as_dvec2(), UP), |t| (t.point, t.normal));
        match met {
            Some(met) if now.is_some() => Meeting { point, ..met },
            Some(met) => met,
            None => Meeting {
                time: 1.0,
                point,
                normal,
            },
        }
    }

    /// Where `other` first stopped the body.
    fn stop(&self, slot: Slot, other: Slot) -> Option<Meeting> {
        let bump = self
            .bumps_of(slot)
            .iter()
            .find(|bump| bump.other == other)?;
        let part = self.records[slot].shape.at(bump.position).as_part()?;
        Some(Meeting {
            time: bump.time.into(),
            point: touch(&part, &bump.part).point,
            normal: bump.normal,
        })
    }

    /// The corners of a body's path in this tick, after its start and with its end.
    fn path(&self, slot: Slot) -> impl Iterator<Item = IVec2> {
        let corners = self.bumps_of(slot).iter().map(|bump| bump.position);
        corners.chain([self.records[slot].position])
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

    /// Where the body first touched `other` along its path, on their relative motion.
    pub(super) fn brush(&self, slot: Slot, other: Slot) -> Option<Meeting> {
        let (record, target) = (&self.records[slot], &self.records[other]);
        let block = self.channels.block(record.channel, target.channel);
        if block && (record.one_way || target.one_way) {
            return None;
        }
        // The other is taken to move evenly while this one covers its path.
        let (mut total, mut from) = (f64::MIN_POSITIVE, record.previous);
        for to in self.path(slot) {
            total += (to - std::mem::replace(&mut from, to)).as_dvec2().length();
        }
        let target_at = |share: f64| nearest_point(target.moved().as_dvec2() * share);
        let (mut share, mut next) = (0.0, record.previous);
        for to in self.path(slot) {
            let from = std::mem::replace(&mut next, to);
            let (leg, before) = ((to - from).as_dvec2().length() / total, target_at(share));
            let drift = target_at(share + leg) - before;
            let placed = target.shape.at(target.previous + before);
            if let Some((time, touch)) =
                record.shape.at(from).first_touch(to - from - drift, placed)
            {
                return Some(Meeting {
                    time: (share + leg * time).min(1.0),
                    point: touch.point + drift.as_dvec2() * time,
                    normal: touch.normal,
                });
            }
            share += leg;
        }
        None
    }
}
