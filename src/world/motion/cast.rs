//! How far a dynamic body can go along a straight line.
//!
//! Between boxes the stop is exact. On a curve or a slant it falls between the lattice's points, so
//! the body takes the nearest one that an exact test finds free.

use glam::{BVec2, DVec2, IVec2};

use super::nearby::Blocker;
use crate::Kind;
use crate::geometry::units::{direction, nearest_point};
use crate::geometry::{Aabb, Down, Hit, Part, Placed, Reach, meets, sweep};
use crate::world::World;
use crate::world::record::{Record, Slot, Trap};

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub other: Slot,
    pub hit: Hit,
}

pub(super) struct Cast {
    pub travel: IVec2,
    pub stop: Option<Stop>,
}

/// Something in a body's way.
#[derive(Clone, Copy)]
pub(super) struct Obstacle<'a> {
    pub placed: Placed<'a>,
    /// If it is one-way, the way that a body must be going to be stopped.
    pub one_way: Option<Down>,
    /// The body's own.
    pub down: Down,
}

impl World {
    /// Looks along `delta`, and moves nothing.
    pub(super) fn cast(&mut self, slot: Slot, delta: IVec2) -> Cast {
        let record = &self.records[slot];
        let (mover, delta) = (record.part(), record.within_edge(delta));
        let area = mover.bounds().swept(delta);
        self.look_around(slot, area);
        let record = &self.records[slot];
        let down = self.down_of(record);
        // Of two grounds met at once, the one nearer the feet carries it.
        let rank = |stop: &Stop| {
            let Aabb { min, max } = stop.hit.part.bounds();
            let off_centre = (min.x - record.position.x).max(record.position.x - max.x);
            (stop.hit.rank(delta, down), off_centre.max(0), stop.other)
        };
        let is_usual = record.trap == Trap::Free && !self.scratch.motion.nearby.only_terrain;
        let mut stop: Option<Stop> = None;
        let mut all_boxes = true;
        for blocker in self.nearby() {
            if !blocker.bounds.penetrates(area) {
                continue;
            }
            let hit = if let Some(part) = &blocker.plain
                && is_usual
            {
                all_boxes &= matches!((&mover, part), (Part::Box(_), Part::Box(_)));
                sweep(&mover, delta, part, Reach::Inside, down)
            } else if let Some(obstacle) = self.obstacle(record, blocker) {
                all_boxes &= record.shape.is_box() && obstacle.placed.is_blocky();
                obstacle.stop(&mover, delta, record.trap)
            } else {
                None
            };
            if let Some(hit) = hit {
                let other = blocker.slot;
                let found = Stop { other, hit };
                if stop.as_ref().is_none_or(|stop| rank(&found) < rank(stop)) {
                    stop = Some(found);
                }
            }
        }
        let is_free = |travel| {
            let moved = mover.shifted(travel);
            let bounds = moved.bounds();
            let is_entered = |blocker: &Blocker| match &blocker.plain {
                _ if !blocker.bounds.penetrates(bounds) => false,
                Some(part) if is_usual => {
                    meets(&moved, part, Reach::Inside) && !meets(&mover, part, Reach::Inside)
                }
                _ => (self.obstacle(record, blocker))
                    .is_some_and(|obstacle| obstacle.is_entered(&mover, delta, travel)),
            };
            all_boxes || !self.nearby().iter().any(is_entered)
        };
        let travel = match &stop {
            None if is_free(delta) => delta,
            _ => lattice_travel(delta, stop.as_ref().map_or(1.0, |s| s.hit.time), &is_free),
        };
        Cast { travel, stop }
    }

    /// Moves as far along `delta` as it can.
    pub(super) fn advance(&mut self, slot: Slot, delta: IVec2) -> Cast {
        let cast = self.cast(slot, delta);
        self.shift(slot, cast.travel);
        cast
    }

    /// What a blocker is to the body where it is now, unless the body passes through it.
    fn obstacle(&self, record: &Record, blocker: &Blocker) -> Option<Obstacle<'_>> {
        let other = &self.records[blocker.slot];
        let placed = other.placed();
        let is_trapped_in = (record.trap != Trap::Free || other.trap != Trap::Free)
            && !other.one_way
            && other.kind != Kind::Static
            && placed.meets_part(&record.part(), Reach::Inside);
        if is_trapped_in || (self.scratch.motion.nearby.only_terrain && other.is_dynamic()) {
            return None;
        }
        // A shaped one-way ground is solid to what walks on it, or each rise would let it through.
        let is_walked_on = || {
            record.ground.get() == Some(blocker.slot)
                && !placed.is_boxlike()
                && !placed.shape.is_tiles()
        };
        Some(Obstacle {
            placed,
            one_way: (other.one_way && !is_walked_on()).then(|| self.down()),
            down: self.down_of(record),
        })
    }
}

impl Obstacle<'_> {
    /// Whether `mover` is inside something solid.
    pub fn holds(self, mover: &Part) -> bool {
        self.one_way.is_none() && self.placed.meets_part(mover, Reach::Inside)
    }

    fn stop(self, mover: &Part, delta: IVec2, trap: Trap) -> Option<Hit> {
        if trap == Trap::Free || !self.holds(mover) {
            return self.first_hit(mover, delta);
        }
        // Only a static body is still an obstacle here. Buried in one, it stays put.
        direction(-delta.as_dvec2()).map(|normal| Hit {
            time: 0.0,
            normal,
            corner: false,
            part: *mover,
        })
    }

    pub fn first_hit(self, mover: &Part, delta: IVec2) -> Option<Hit> {
        let down = self.one_way.unwrap_or(self.down);
        let first = |counts| (self.placed).first_hit(mover, delta, Reach::Inside, down, counts);
        let from_above = |hit: &Hit| self.is_from_above(mover, hit, down);
        if self.one_way.is_none() {
            first(&|_| true)
        } else if self.placed.shape.is_tiles() {
            // Each tile is a platform of its own.
            first(&from_above)
        } else if self.placed.meets_part(mover, Reach::Inside) {
            None
        } else {
            first(&|_| true).filter(from_above)
        }
    }

    fn is_from_above(self, mover: &Part, hit: &Hit, down: Down) -> bool {
        let level_top = matches!(hit.part, Part::Box(_)) && self.placed.as_rough_mask().is_none();
        down.support(hit.normal) > 0.0
            && (!level_top || down.bottom(mover.bounds()) <= down.top(hit.part.bounds()))
    }

    /// Whether `travel`, a rounded share of `delta`, would put `mover` inside a part that stops it.
    pub fn is_entered(self, mover: &Part, delta: IVec2, travel: IVec2) -> bool {
        let is_one_platform = self.one_way.is_some() && !self.placed.shape.is_tiles();
        if is_one_platform && self.first_hit(mover, delta).is_none() {
            return false;
        }
        let moved = mover.shifted(travel);
        self.placed.any_part(moved.bounds(), &mut |part| {
            let stops = |down| {
                sweep(mover, delta, part, Reach::Inside, down)
                    .is_some_and(|hit| self.is_from_above(mover, &hit, down))
            };
            meets(&moved, part, Reach::Inside)
                && !meets(mover, part, Reach::Inside)
                && self.one_way.is_none_or(stops)
        })
    }
}

/// A free lattice point at the fraction `time` of `delta`, or failing that a little before it.
pub(super) fn lattice_travel(delta: IVec2, time: f64, is_free: &dyn Fn(IVec2) -> bool) -> IVec2 {
    /// Above the rounding error of a whole number of units, and below any true fraction of one.
    const ROUNDING: f64 = 1e-8;
    if time == 0.0 {
        return IVec2::ZERO;
    }
    let (sign, length) = (delta.signum(), delta.abs().as_dvec2());
    let is_longer = BVec2::new(length.x >= length.y, length.x < length.y);
    let mut retreat = 0.0;
    loop {
        let exact = length * (time - retreat / length.max_element()).max(0.0);
        let short = (exact + ROUNDING).floor();
        let long = (exact - ROUNDING).ceil();
        // The longer axis comes first, so that a turned world rounds the same way.
        let options = [
            short,
            DVec2::select(is_longer, long, short),
            DVec2::select(is_longer, short, long),
            long,
        ];
        for (i, &option) in options.iter().enumerate() {
            let travel = nearest_point(option) * sign;
            if travel == IVec2::ZERO || (!options[..i].contains(&option) && is_free(travel)) {
                return travel;
            }
        }
        retreat = 2.0 * retreat + 1.0;
    }
}
