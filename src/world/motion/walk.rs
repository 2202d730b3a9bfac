//! Following the ground sideways: up and down slopes, and onto low ledges.
//!
//! Level ground takes one cast. Elsewhere the body goes a pixel at a time, by upright moves only, so
//! that a polygon's slope and a mask's staircase are the same to it and nothing creeps.

use glam::IVec2;

use super::cast::{Cast, Stop};
use super::row::Movable;
use crate::geometry::Part;
use crate::geometry::units::PIXEL;
use crate::world::World;
use crate::world::record::{Link, Slot};

/// How far the ground may rise or fall in a pixel's stride: a little over a 50° slope's.
pub(super) const SLOPE_RISE: i32 = PIXEL * 5 / 4;

impl World {
    /// Takes a grounded body sideways by `distance`. Past an edge it goes on level, with no ground.
    pub(super) fn walk(&mut self, slot: Slot, distance: i32, movable: Movable) -> Cast {
        let start = self.records[slot].position;
        let distance = self.records[slot].within_edge(IVec2::X * distance).x;
        let level = self.advance(slot, IVec2::X * distance);
        let mut stop = None;
        if !self.settle(slot, 1) {
            self.shift(slot, -level.travel);
        }
        let reach = SLOPE_RISE.max(self.records[slot].step_height());
        // A low ceiling can shorten the strides, but never without end.
        for _ in 0..2 * (distance.abs() / PIXEL) + 8 {
            let left = distance - (self.records[slot].position.x - start.x);
            if left == 0 {
                break;
            }
            let stride = left.clamp(-PIXEL, PIXEL);
            let cast = self.advance(slot, IVec2::X * stride);
            if let Some(blocker) = cast.stop {
                if let Err(hindrance) = self.climb(slot, stride - cast.travel.x, blocker, movable) {
                    if !self.settle(slot, reach) {
                        self.records[slot].ground = Link::NONE;
                    }
                    stop = Some(hindrance);
                    break;
                }
            } else if !self.settle(slot, reach) {
                self.records[slot].ground = Link::NONE;
                stop = self.advance(slot, IVec2::X * (left - stride)).stop;
                break;
            }
        }
        let travel = self.records[slot].position - start;
        Cast { travel, stop }
    }

    /// Goes up, on by as much as `stride`, and down again, if that ends on ground. It fails with what
    /// is in the way: the rise itself, or a body that stands on it and might be pushed.
    fn climb(&mut self, slot: Slot, stride: i32, stop: Stop, movable: Movable) -> Result<(), Stop> {
        let (record, other) = (&self.records[slot], &self.records[stop.other]);
        let (down, normal, is_terrain) =
            (self.down_of(record), stop.hit.normal, !other.is_dynamic());
        let is_rough = other.placed().as_rough_mask().is_some();
        let mut rise = record.step_height();
        if is_rough || down.is_ground(normal) || (is_terrain && normal.y != 0.0) {
            rise = rise.max(SLOPE_RISE);
        }
        // A circle on a slope meets corners well above its feet.
        let is_sloping = record.shape.is_circle() && (is_rough || down.is_ground(normal));
        let too_high = match stop.hit.part {
            Part::Box(ledge) if !is_sloping => {
                down.bottom(record.bounds()) - down.top(ledge) > rise
            }
            _ => rise == 0,
        };
        if too_high || down.support(normal) < 0.0 {
            return Err(stop);
        }

        let mark = self.remember(slot);
        let load = if movable == Movable::All {
            Movable::Load
        } else {
            Movable::Riders
        };
        let lift = self.push_row(slot, down.by(-rise), load);
        let raised = -down.of(lift.travel);
        // It looks as far ahead as it went up, to tell a ledge from one step of a steep face.
        let look = stride.signum() * stride.abs().max(raised);
        let ahead = self.advance(slot, IVec2::X * look);
        let room = ahead.travel.x;
        let is_body_ahead = |found: &Stop| {
            found.other != stop.other
                && self.records[found.other].is_dynamic()
                && found.hit.normal.x * f64::from(stride) < 0.0
        };
        let body_ahead = ahead
            .stop
            .filter(is_body_ahead)
            .or(lift.stop.filter(is_body_ahead));
        // Bodies ahead must not make a gentle rise look steep.
        let mut seen = room;
        if is_terrain && body_ahead.is_some() {
            self.scratch.motion.nearby.only_terrain = true;
            seen += self.advance(slot, IVec2::X * (look - room)).travel.x;
        }
        let height = raised - down.of(self.cast(slot, down.by(raised)).travel);
        self.scratch.motion.nearby.only_terrain = false;
        let gentle = i64::from(height - 2) * 5 <= i64::from(seen.abs()) * 6;
        let made = room - super::beyond(room, stride);
        self.shift(slot, IVec2::X * (made - seen));
        if made == 0 || !gentle || !self.settle(slot, raised + SLOPE_RISE) {
            self.undo(mark);
            return Err(body_ahead.filter(|_| gentle).unwrap_or(stop));
        }
        body_ahead.filter(|_| made != stride).map_or(Ok(()), Err)
    }
}
