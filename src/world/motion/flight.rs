//! A body's own move when it is not walking: fly straight, then land, slide or bounce.

use glam::{DVec2, IVec2};

use super::cast::Stop;
use super::footing::Surface;
use super::row::Movable;
use super::turn::Plan;
use super::{Bump, is_slanted};
use crate::geometry::Down;
use crate::geometry::units::{PIXEL, nearest_point};
use crate::world::controller::NUDGE_DIVISOR;
use crate::world::record::{Link, Slot};
use crate::world::{Kind, World, velocity};

/// Surfaces that one move may meet, beyond one for each pixel that it falls past a steep mask.
const SLIDES: i32 = 8;

pub(super) struct Flight {
    pub slot: Slot,
    pub plan: Plan,
    pub down: Down,
    pub start: IVec2,
    /// What is left of the move.
    pub rest: IVec2,
    pub last_normal: Option<DVec2>,
    /// What it has met: a slant or a curve, the pixels of a mask, and anything that threw it back.
    pub slanted: bool,
    pub rough: bool,
    pub bounced: bool,
    /// Two surfaces have stopped it.
    pub held: bool,
}

impl World {
    pub(super) fn fly(&mut self, slot: Slot, plan: Plan) {
        let down = self.down_of(&self.records[slot]);
        let record = &mut self.records[slot];
        (record.ground, record.first_bump) = (Link::NONE, self.scratch.motion.bumps.len() as u32);
        let mut flight = Flight {
            slot,
            plan,
            down,
            start: record.position,
            rest: plan.delta,
            last_normal: None,
            slanted: false,
            rough: false,
            bounced: false,
            held: false,
        };
        let (mut slides, mut sills) = (SLIDES, down.of(plan.delta) / PIXEL + 1);
        // A fall that ends exactly on the ground has landed, so its last act is to feel for that.
        let mut may_feel = down.of(plan.delta) >= 0;
        while slides > 0 {
            let stop = if flight.rest == IVec2::ZERO {
                let has_floor = flight
                    .last_normal
                    .is_some_and(|last| down.support(last) == 1.0);
                if !std::mem::take(&mut may_feel)
                    || has_floor
                    || self.records[slot].ground != Link::NONE
                {
                    break;
                }
                let felt = self.cast(slot, down.by(1)).stop;
                felt.filter(|stop| down.is_ground(stop.hit.normal))
            } else {
                let cast = self.advance(slot, flight.rest);
                flight.rest = cast.stop.map_or(IVec2::ZERO, |_| flight.rest - cast.travel);
                cast.stop
            };
            let Some(stop) = stop else { continue };
            slides -= 1;
            if self.slip_past_corner(&flight, &stop) {
                continue;
            }
            self.bump(&flight, &stop);
            if self.shove(&mut flight, &stop) {
                continue;
            }
            match self.surface(&self.records[slot].part(), &stop, down) {
                Surface::Plain(normal) => self.meet(&mut flight, stop.other, normal),
                Surface::Rough(normal) => {
                    flight.rough = true;
                    self.meet(&mut flight, stop.other, normal);
                    self.skim(&mut flight, normal);
                }
                Surface::Sill { side, clear } => {
                    self.meet(&mut flight, stop.other, DVec2::new(f64::from(-side), 0.0));
                    if self.advance(slot, IVec2::X * clear).stop.is_some() {
                        self.meet(&mut flight, stop.other, down.by(-1).as_dvec2());
                    } else if sills > 0 {
                        (sills, slides) = (sills - 1, slides + 1);
                    }
                }
            }
        }
        self.end_flight(&flight);
    }

    /// Notes that the body has been stopped where it is.
    fn bump(&mut self, flight: &Flight, stop: &Stop) {
        let length = |delta: IVec2| delta.abs().max_element() as f32;
        self.scratch.motion.bumps.push(Bump {
            body: flight.slot,
            other: stop.other,
            position: self.records[flight.slot].position,
            part: stop.hit.part,
            normal: stop.hit.normal,
            time: (1.0 - length(flight.rest) / length(flight.plan.delta).max(1.0)).max(0.0),
        });
    }

    /// Takes from the velocity and from the rest of the move what goes into a surface.
    fn meet(&mut self, flight: &mut Flight, other: Slot, normal: DVec2) {
        let (slot, down) = (flight.slot, flight.down);
        flight.slanted |= is_slanted(normal);
        let rebound = self.rebound(flight, normal);
        flight.bounced |= rebound > 0.0;
        let blocker = &self.records[other];
        // Behind a blocker that is moving away, it keeps what speed it can follow at.
        let receding = if blocker.kind == Kind::Static || down.is_ground(normal) {
            0.0
        } else {
            blocker.velocity.as_dvec2().dot(normal).min(0.0)
        };
        let record = &mut self.records[slot];
        if down.is_ground(normal) && rebound == 0.0 {
            record.steady = record.walks() || normal.x == 0.0;
            if record.walks() {
                return self.land(flight, other);
            }
            self.stand_on(slot, other);
        }
        let record = &mut self.records[slot];
        let steep_face = down.support(normal) > 0.0 && down.is_wall(normal);
        if steep_face && record.steering.is_some() && record.velocity.x as f64 * normal.x < 0.0 {
            // Running at a steep face must not turn into a climb.
            record.halt(0);
            flight.rest.x = 0;
        }
        let speed = record.velocity.as_dvec2();
        let outward = speed.dot(normal);
        let wanted = if rebound > 0.0 { rebound } else { receding };
        if outward < wanted {
            record.velocity = velocity::rounded(speed + normal * (wanted - outward));
            for axis in (0..2).filter(|&axis| normal[axis].abs() == 1.0) {
                record.remainder[axis] = 0;
            }
        }
        flight.rest = along(flight.rest, normal);
        if let Some(last) = flight.last_normal.replace(normal) {
            self.wedge(flight, other, [last, normal], rebound > 0.0);
        }
    }

    fn land(&mut self, flight: &mut Flight, ground: Slot) {
        let record = &mut self.records[flight.slot];
        // A lift that has caught up with a rising body takes nothing from it.
        if record.velocity.y * i64::from(flight.down.0) > 0 || flight.rest != IVec2::ZERO {
            record.halt(1);
        }
        // From here it walks, which needs no settling.
        flight.slanted = false;
        self.stand_on(flight.slot, ground);
        let distance = std::mem::take(&mut flight.rest).x;
        self.run(flight.slot, distance);
    }

    /// The speed with which it leaves a surface. It comes from the speed at the moment of impact,
    /// not at the end of the tick, so that bouncing gains no height.
    fn rebound(&self, flight: &Flight, normal: DVec2) -> f64 {
        let record = &self.records[flight.slot];
        if record.bounce == 0.0 {
            return 0.0;
        }
        let (gravity, launch) = (flight.plan.gravity as f64, flight.plan.launch.y as f64);
        let fallen = record.position.y - flight.start.y;
        let mut impact = record.velocity.as_dvec2();
        if flight.last_normal.is_none_or(|last| last.y == 0.0) {
            let squared = launch * launch + velocity::TRAVEL as f64 * gravity * f64::from(fallen);
            let heading = if fallen == 0 { launch } else { fallen.into() };
            impact.y = squared.max(0.0).sqrt().copysign(heading);
        }
        let speed = -impact.dot(normal) * f64::from(record.bounce);
        // A hop that gravity would end within a tick is rest. On a slant, so is any that it began.
        let least = if flight.slanted {
            gravity.abs()
        } else {
            (-gravity * normal.y).max(0.0)
        };
        if speed > least { speed } else { 0.0 }
    }

    /// Shoves a pushable body that is in the way sideways, and tells whether that cleared the way.
    fn shove(&mut self, flight: &mut Flight, stop: &Stop) -> bool {
        let (slot, normal) = (flight.slot, stop.hit.normal);
        let axis = usize::from(flight.down.0 == 0 && normal.y.abs() > normal.x.abs());
        let push = flight.rest * IVec2::AXES[axis];
        let movable = match self.records[slot].steering {
            Some(_) => Movable::Pushable,
            None => Movable::Level,
        };
        // Only the speed that it came with shoves. Its weight does not, or no heap would ever rest.
        let pushes = flight.down.is_wall(normal)
            && f64::from(push[axis]) * normal[axis] < 0.0
            && flight.plan.launch[axis].signum() == i64::from(push[axis].signum())
            && self.gives_way(stop.other, slot, push, movable);
        if pushes {
            flight.rest[axis] -= self.push_row(slot, push, movable).travel[axis];
        }
        pushes && flight.rest[axis] == 0
    }

    /// Moves a jumping controller sideways, if its head has only just caught a corner.
    fn slip_past_corner(&mut self, flight: &Flight, stop: &Stop) -> bool {
        let (slot, record, down) = (flight.slot, &self.records[flight.slot], flight.down);
        let is_ceiling = down.support(stop.hit.normal) == -1.0;
        if record.steering.is_none() || !is_ceiling || down.of(flight.rest) >= 0 {
            return false;
        }
        let (most, heading) = (record.bounds().size().x / NUDGE_DIVISOR, record.velocity.x);
        for side in [-1, 1] {
            if heading * i64::from(side) < 0 {
                continue;
            }
            let aside = self.advance(slot, IVec2::X * side * most).travel;
            if self.cast(slot, down.by(-PIXEL)).stop.is_none() {
                self.shift(slot, down.by(-1));
                self.advance(slot, -aside);
                self.shift(slot, down.by(1));
                return true;
            }
            self.shift(slot, -aside);
        }
        false
    }

    /// Takes a circle over the corners of a mask's pixels: out a pixel, along, and back.
    fn skim(&mut self, flight: &mut Flight, normal: DVec2) {
        if flight.rest != IVec2::ZERO {
            let out = nearest_point(normal * f64::from(PIXEL));
            let out = self.advance(flight.slot, out).travel;
            flight.rest -= self.advance(flight.slot, flight.rest).travel;
            self.advance(flight.slot, -out);
        }
    }
}

/// What is left of `delta` along a surface, rounded away from it.
fn along(delta: IVec2, normal: DVec2) -> IVec2 {
    let delta = delta.as_dvec2();
    let outward = DVec2::ONE.copysign(normal);
    let slid = delta - normal * delta.dot(normal).min(0.0);
    nearest_point((slid * outward).ceil() * outward)
}
