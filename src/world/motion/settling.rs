//! How a flight among slants and curves comes to rest.
//!
//! Sliding takes speed only from what goes into each surface in turn, which can leave a body with
//! speed that it has not earned, or cannot use. So its speed is checked against how it really moved.

use glam::{DVec2, I64Vec2, IVec2};

use super::flight::Flight;
use crate::geometry::TOLERANCE;
use crate::geometry::units::PIXEL;
use crate::world::record::{Link, Slot, Sway};
use crate::world::{World, velocity};

impl World {
    /// Stops a body between two surfaces that close on it, or that cradle it once it has slowed.
    pub(super) fn wedge(
        &mut self,
        flight: &mut Flight,
        other: Slot,
        [last, normal]: [DVec2; 2],
        bounced: bool,
    ) {
        let record = &mut self.records[flight.slot];
        let speed = record.velocity.as_dvec2();
        let closes = last.dot(normal) < 0.5;
        let opens_upward = last.x * normal.x < 0.0 && flight.down.support(last + normal) > 0.0;
        let is_slow = || speed.length() < 2.0 * flight.plan.gravity.abs() as f64;
        let is_held =
            !bounced && ((closes && speed.dot(last) < 0.0) || (opens_upward && is_slow()));
        if is_held || (closes && flight.rest.as_dvec2().dot(last) < 0.0) {
            flight.rest = IVec2::ZERO;
        }
        if is_held {
            record.halt(0);
            record.halt(1);
            flight.held = true;
            if opens_upward && record.ground == Link::NONE {
                self.stand_on(flight.slot, other);
            }
        }
    }

    pub(super) fn end_flight(&mut self, flight: &Flight) {
        let (slot, down, launch) = (flight.slot, flight.down, flight.plan.launch);
        let record = &mut self.records[slot];
        let was_still = launch == I64Vec2::ZERO;
        let (moved, sway) = (record.position - flight.start, record.sway);
        let has_dropped = down.of(moved) > TOLERANCE;
        if sway == Sway::Settled && (has_dropped || !was_still) {
            record.sway = Sway::None;
        }
        let Some(normal) = flight.last_normal.filter(|_| flight.slanted) else {
            return;
        };
        let (gravity, launch) = (flight.plan.gravity as f64, launch.as_dvec2());

        // The lattice blurs a height by a unit or two, and a mask's staircase by a pixel.
        let blur = match (flight.bounced, flight.rough) {
            (true, _) => 0,
            (_, true) => PIXEL,
            _ => TOLERANCE,
        };
        let fall = gravity.abs() * f64::from(down.of(moved) + blur) * velocity::TRAVEL as f64;
        let (earned, mut speed) = (launch.length_squared() + fall, record.velocity.as_dvec2());
        if speed.length_squared() > earned {
            speed *= (earned.max(0.0) / speed.length_squared()).sqrt();
            record.velocity = velocity::rounded(speed);
        }
        if flight.bounced {
            return;
        }

        // Whole ticks on either side of a hollow would keep a slow ball swaying for ever.
        if down.is_ground(normal) && normal.x != 0.0 && record.sway != Sway::Settled {
            let side = if normal.x < 0.0 {
                Sway::Left
            } else {
                Sway::Right
            };
            let has_crossed = sway != side && sway != Sway::None && launch.x * normal.x < 0.0;
            let settles = has_crossed && launch.length() < gravity.abs();
            record.sway = if settles { Sway::Settled } else { side };
            // So would the blur of a mask's pixels, which can give back all that its bumps take.
            if has_crossed && flight.rough && launch.length() < 4.0 * gravity.abs() {
                speed *= 0.75;
                record.velocity = velocity::rounded(speed);
            }
        }
        // A body that is free to use its speed has covered at least half of what that covers in a tick.
        let progress = moved.as_dvec2().dot(speed) * velocity::TRAVEL as f64;
        let is_stuck = 2.0 * progress <= speed.length_squared();
        // From rest, only a mask's smoothed slope could take it up, out of a hollow in the pixels.
        let has_climbed = was_still && down.of(moved) < -TOLERANCE;
        if flight.held || is_stuck || has_climbed || record.sway == Sway::Settled {
            record.halt(0);
            record.halt(1);
            // The bottom lies between lattice points, and it must not flit from one to another.
            let rests = was_still && !has_dropped;
            (record.steady, record.leans) = (rests, rests);
            if rests {
                self.shift(slot, -moved);
            }
        }
    }
}
