//! Climbing. A ladder is a one-way body, so its top holds whoever is not on it or inside it.

use glam::{I64Vec2, IVec2};

use super::steering::speed;
use crate::geometry::units::nearest;
use crate::geometry::{Aabb, Part, Reach, meets};
use crate::world::index::role;
use crate::world::record::{Link, Slot};
use crate::world::{Kind, World, velocity};

/// The velocity that covers one length unit in a tick.
const UNIT_A_TICK: i64 = velocity::TRAVEL / 2;

/// The ladders within an area.
struct Rungs {
    top: i32,
    /// Of the one with the lowest id.
    velocity: I64Vec2,
}

impl World {
    /// Takes hold of a ladder, climbs it or lets go. Tells whether the body is on one for this tick.
    pub(super) fn climb_ladder(&mut self, slot: Slot) -> bool {
        let record = &self.records[slot];
        let Some(state) = &record.steering else {
            return false;
        };
        let (bounds, climb) = (record.bounds(), state.held_climb);
        let pace = speed(state.options.climb_speed) as f64;
        let own = I64Vec2::new(nearest(state.held.run * pace), nearest(climb * pace));
        let way = (own / UNIT_A_TICK).as_ivec2();
        let sole = |from: i32| {
            let top = bounds.max.y + from;
            Aabb::new(bounds.min.with_y(top), bounds.max.with_y(top + 1))
        };
        let below = |by: i32| climb > 0.0 && self.rungs(slot, sole(by)).is_some();
        let (descends, grounded) = (below(0), record.ground != Link::NONE);
        let wants_hold = match state.climbing {
            true => !state.wants_jump(),
            // A jump up a ladder is left to finish, or holding up would undo it at once.
            false => climb != 0.0 && !state.rising && !state.wants_jump() && state.coasting == 0,
        };
        let at_foot = grounded && climb >= 0.0 && !descends;
        let reach = bounds.swept(IVec2::Y * i32::from(descends));
        let held = (wants_hold && !at_foot)
            .then(|| self.rungs(slot, reach))
            .flatten();
        let top = held
            .as_ref()
            .and_then(|_| self.rungs(slot, reach.swept(way.with_x(0))));
        let passes_platforms = held.is_some() && below(way.y + 1);
        // With its feet in a ladder it is below the top, and the rungs of a tiled one are no floors.
        let sideways = IVec2::X * (record.velocity.x / UNIT_A_TICK) as i32;
        let passes_ladders = held.is_some() || self.rungs(slot, sole(-1).swept(sideways)).is_some();

        let record = &mut self.records[slot];
        let Some(state) = &mut record.steering else {
            return false;
        };
        (state.passes_platforms, state.passes_ladders) = (passes_platforms, passes_ladders);
        let was_climbing = std::mem::replace(&mut state.climbing, held.is_some());
        let Some((held, Rungs { top, .. })) = held.zip(top) else {
            if was_climbing {
                record.velocity.y = 0;
            }
            return false;
        };
        state.renew_jumps();
        state.end_jump();
        state.momentum = 0;
        // It stops with its feet exactly on the top.
        let to_top = i64::from(top - bounds.max.y) * UNIT_A_TICK;
        if own.y <= to_top {
            record.remainder[1] = 0;
        }
        let own = own.with_y(own.y.max(to_top.min(0)));
        record.velocity = (own + held.velocity).map(velocity::limited);
        record.ground = Link::NONE;
        true
    }

    fn rungs(&self, slot: Slot, area: Aabb) -> Option<Rungs> {
        let channels = self.channels.met_by(self.records[slot].channel);
        let (mut top, mut first) = (i32::MAX, None::<Slot>);
        self.index.near(area, role::ANY, channels, &mut |other| {
            let ladder = &self.records[other];
            if ladder.ladder && other != slot {
                ladder.placed().any_part(area, &mut |part| {
                    if meets(part, &Part::Box(area), Reach::Inside) {
                        top = top.min(part.bounds().min.y);
                        first = Some(first.map_or(other, |first| first.min(other)));
                    }
                    false
                });
            }
        });
        let ladder = self.record(first)?;
        let velocity = ladder.velocity * i64::from(ladder.kind != Kind::Static);
        Some(Rungs { top, velocity })
    }
}
