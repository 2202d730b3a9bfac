//! How far a dynamic body can go along a straight line.
//!
//! Between boxes the stop is exact. On a curve or a slant it falls between the lattice's points, so
//! the body takes the nearest one that an exact test finds free.

use glam::{DVec2, IVec2};

use super::Bump;
use crate::Kind;
use crate::geometry::units::{UP, direction, nearest_point};
use crate::geometry::{Aabb, Hit, Part, Placed, Reach, meets, sweep, touch};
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
    pub one_way: bool,
}

impl World {
    /// Looks along `delta`, and moves nothing.
    pub(super) fn cast(&self, slot: Slot, delta: IVec2) -> Cast {
        let record = &self.records[slot];
        let (mover, delta) = (record.part(), record.within_edge(delta));
        let area = mover.bounds().swept(delta);
        // Of two grounds met at once, the one nearer the feet carries it.
        let rank = |stop: &Stop| {
            let Aabb { min, max } = stop.hit.part.bounds();
            let off_centre = (min.x - record.position.x).max(record.position.x - max.x);
            (stop.hit.rank(delta), off_centre.max(0), stop.other)
        };
        let mut stop: Option<Stop> = None;
        let mut all_boxes = record.shape.is_box();
        self.obstacles(slot, area, &mut |other, obstacle| {
            all_boxes &=
                obstacle.placed.shape.is_box() || obstacle.placed.shape.as_mask().is_some();
            let hit = if record.trap != Trap::Free && obstacle.holds(&mover) {
                // Only a static body is still an obstacle here. Buried in one, it stays put.
                direction(-delta.as_dvec2()).map(|normal| Hit {
                    time: 0.0,
                    normal,
                    corner: false,
                    part: mover,
                })
            } else {
                obstacle.first_hit(&mover, delta)
            };
            if let Some(found) = hit.map(|hit| Stop { other, hit })
                && stop.as_ref().is_none_or(|stop| rank(&found) < rank(stop))
            {
                stop = Some(found);
            }
        });
        let time = stop.map_or(1.0, |stop| stop.hit.time);
        let travel = lattice_travel(delta, time, &|travel| {
            let mut free = true;
            if !all_boxes {
                self.obstacles(slot, mover.bounds().shifted(travel), &mut |_, obstacle| {
                    free &= !obstacle.is_entered(&mover, delta, travel);
                });
            }
            free
        });
        Cast { travel, stop }
    }

    /// Moves as far along `delta` as it can.
    pub(super) fn advance(&mut self, slot: Slot, delta: IVec2) -> Cast {
        let cast = self.cast(slot, delta);
        self.shift(slot, cast.travel);
        cast
    }

    /// Notes that the body has been stopped where it is.
    pub(super) fn bump(&mut self, slot: Slot, stop: Stop) {
        let record = &self.records[slot];
        let mut touch = touch(&record.part(), &stop.hit.part);
        touch.normal = stop.hit.normal;
        self.scratch.motion.bumps.push(Bump {
            body: slot,
            other: stop.other,
            position: record.position,
            touch,
            order: 0,
        });
    }

    /// Visits the bodies near `area` that can stop this one.
    fn obstacles(&self, slot: Slot, area: Aabb, visit: &mut dyn FnMut(Slot, Obstacle<'_>)) {
        let record = &self.records[slot];
        self.blockers_near(slot, area, &mut |other| {
            let blocker = &self.records[other];
            if !record.is_stopped_by(blocker) || self.is_pushing(other) {
                return;
            }
            let placed = blocker.placed();
            let trapped = record.trap != Trap::Free || blocker.trap != Trap::Free;
            if trapped
                && !blocker.one_way
                && blocker.kind != Kind::Static
                && placed.meets_part(&record.part(), Reach::Inside)
            {
                return;
            }
            // A shaped one-way ground is solid to what walks on it, or each rise would let it through.
            let walked_on = record.ground.get() == Some(other)
                && !placed.is_boxlike()
                && !placed.shape.is_tiles();
            let one_way = blocker.one_way && !walked_on;
            visit(other, Obstacle { placed, one_way });
        });
    }
}

impl Record {
    /// Given that their channels block: not if it drops through, or is itself the one-way platform.
    pub(in crate::world) fn is_stopped_by(&self, other: &Self) -> bool {
        if other.extras.is_some() && self.is_kin_of(other) {
            false
        } else if other.one_way {
            !self
                .steering
                .as_ref()
                .is_some_and(|state| state.passes(other.ladder))
        } else {
            !(self.one_way && other.is_dynamic())
        }
    }
}

impl Obstacle<'_> {
    /// Whether `mover` is inside something solid.
    pub fn holds(self, mover: &Part) -> bool {
        !self.one_way && self.placed.meets_part(mover, Reach::Inside)
    }

    pub fn first_hit(self, mover: &Part, delta: IVec2) -> Option<Hit> {
        let first = |counts| self.placed.first_hit(mover, delta, Reach::Inside, counts);
        if !self.one_way {
            return first(&|_| true);
        }
        let from_above = |hit: &Hit| self.is_from_above(mover, hit);
        if self.placed.shape.is_tiles() {
            // Each tile is a platform of its own.
            first(&from_above)
        } else if self.placed.meets_part(mover, Reach::Inside) {
            None
        } else {
            first(&|_| true).filter(from_above)
        }
    }

    fn is_from_above(self, mover: &Part, hit: &Hit) -> bool {
        let level_top = matches!(hit.part, Part::Box(_)) && self.placed.as_rough_mask().is_none();
        hit.normal.dot(UP) > 0.0 && (!level_top || mover.bounds().max.y <= hit.part.bounds().min.y)
    }

    /// Whether `travel`, a rounded share of `delta`, would put `mover` inside a part that stops it.
    pub fn is_entered(self, mover: &Part, delta: IVec2, travel: IVec2) -> bool {
        if self.one_way && !self.placed.shape.is_tiles() && self.first_hit(mover, delta).is_none() {
            return false;
        }
        let moved = mover.shifted(travel);
        self.placed.any_part(moved.bounds(), &mut |part| {
            let stops = || {
                sweep(mover, delta, part, Reach::Inside)
                    .is_some_and(|hit| self.is_from_above(mover, &hit))
            };
            meets(&moved, part, Reach::Inside)
                && !meets(mover, part, Reach::Inside)
                && (!self.one_way || stops())
        })
    }
}

/// A free lattice point at the fraction `time` of `delta`, or failing that a little before it.
pub(super) fn lattice_travel(delta: IVec2, time: f64, is_free: &dyn Fn(IVec2) -> bool) -> IVec2 {
    /// Above the rounding error of a whole number of units, and below any true fraction of one.
    const ROUNDING: f64 = 1e-8;
    let (sign, length) = (delta.signum(), delta.abs().as_dvec2());
    let mut retreat = 0.0;
    loop {
        let exact = length * (time - retreat / length.max_element()).max(0.0);
        let short = (exact + ROUNDING).floor();
        let long = (exact - ROUNDING).ceil();
        let options = [
            short,
            DVec2::new(long.x, short.y),
            DVec2::new(short.x, long.y),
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
