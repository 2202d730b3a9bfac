//! The order in which dynamic bodies move, and what each does in its turn.
//!
//! A body waits for its carrier and for whatever is in its way, so a stack or a convoy moves as one.
//! The waiting is on a list and not on the call stack, since a stack may be a million bodies tall.

use glam::IVec2;

use super::beyond;
use super::footing::is_wall;
use super::neighbours::Neighbours;
use super::push::Movable;
use crate::geometry::TOLERANCE;
use crate::geometry::units::MAX_UNITS;
use crate::world::index::role;
use crate::world::record::{Link, NO_SLOT, Slot, Trap, Turn};
use crate::world::{Response, World, velocity};

/// A body that waits for another.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    slot: Slot,
    /// Its own move. It has none when it is only to be carried.
    plan: Option<Plan>,
}

#[derive(Clone, Copy)]
struct Plan {
    delta: IVec2,
    /// Its downward speed at the start of the tick.
    launch: i64,
    gravity: i64,
}

impl World {
    pub(super) fn take_turns(&mut self) {
        self.take_round(true);
        // A carrier may have moved after its rider did, by being shoved or by having waited for it.
        let is_owed = |&slot: &Slot| self.owed(slot) != IVec2::ZERO;
        let movers = self.index.channels_in(role::AWAKE);
        if self.channels.any_pair(movers, Response::Block) && self.awake.iter().any(is_owed) {
            for &slot in &self.awake {
                let record = &mut self.records[slot];
                if record.ground != Link::NONE {
                    record.turn = Turn::Waiting;
                }
            }
            self.take_round(false);
        }
    }

    fn take_round(&mut self, own_moves: bool) {
        let mut waiting = std::mem::take(&mut self.scratch.motion.turns);
        // Bodies that wake during the round join its end.
        let mut next = 0;
        while let Some(&slot) = self.awake.get(next) {
            next += 1;
            if self.records[slot].turn != Turn::Waiting {
                continue;
            }
            let mut current = Some(self.begin_turn(slot, own_moves));
            while let Some(pending) = current {
                current = match self.try_turn(pending) {
                    Some(first) => {
                        waiting.push(pending);
                        Some(self.begin_turn(first, own_moves))
                    }
                    None => waiting.pop(),
                };
            }
        }
        self.scratch.motion.turns = waiting;
    }

    fn begin_turn(&mut self, slot: Slot, own_move: bool) -> Pending {
        let gravity = self.gravity_on(slot);
        self.records[slot].turn = Turn::Begun;
        if !own_move {
            return Pending { slot, plan: None };
        }
        let gravity = self.steer(slot, gravity);
        let record = &mut self.records[slot];
        let first = record.velocity;
        record.velocity.y = velocity::limited(first.y + gravity);
        record.steady = gravity == 0;
        let plan = Some(Plan {
            delta: velocity::travel(first, record.velocity, &mut record.remainder),
            launch: first.y,
            gravity,
        });
        Pending { slot, plan }
    }

    /// Takes the turn, or names a body that must go first.
    fn try_turn(&mut self, Pending { slot, plan }: Pending) -> Option<Slot> {
        let record = &self.records[slot];
        let is_waiting = |slot: Slot| self.records[slot].turn == Turn::Waiting;
        if let Some(ground) = record.ground.get().filter(|&ground| is_waiting(ground)) {
            return Some(ground);
        }
        let own = plan.map_or(IVec2::ZERO, |plan| plan.delta);
        let way = self
            .index
            .entry(slot)
            .bounds
            .swept(self.owed(slot))
            .swept(own);
        let area = way.grown(TOLERANCE);
        let mut slots = std::mem::take(&mut self.scratch.motion.neighbours.slots);
        slots.clear();
        let mut in_the_way = NO_SLOT;
        self.blockers_near(slot, area, &mut |other| {
            slots.push(other);
            if self.index.entry(other).bounds.penetrates(way)
                && self.records[other].turn == Turn::Waiting
            {
                in_the_way = in_the_way.min(other);
            }
        });
        let clear = slots.is_empty();
        let of = (in_the_way == NO_SLOT).then_some(slot);
        self.scratch.motion.neighbours = Neighbours { of, area, slots };
        if in_the_way != NO_SLOT {
            return Some(in_the_way);
        }
        if clear && record.pushed == IVec2::ZERO && plan.is_some() {
            self.shift(slot, record.within_edge(own));
            let record = &mut self.records[slot];
            (record.ground, record.trap) = (Link::NONE, Trap::Free);
        } else {
            self.move_among_blockers(slot, plan);
        }
        self.scratch.motion.neighbours.of = None;
        let record = &mut self.records[slot];
        record.stay_at_edge();
        record.turn = Turn::Done;
        record.steady |= record.position.y == MAX_UNITS;
        None
    }

    fn move_among_blockers(&mut self, slot: Slot, plan: Option<Plan>) {
        let Some(plan) = plan else {
            return self.carry(slot);
        };
        // A push that went its own way has done that much of its move for it.
        let record = &self.records[slot];
        let conveyed = self.record(record.ground.get()).map_or(0, |g| g.moved().x);
        let delta = IVec2::new(
            beyond(plan.delta.x, beyond(record.pushed.x, conveyed)),
            beyond(plan.delta.y, record.pushed.y),
        );
        self.leave_blockers(slot);
        self.carry(slot);
        let record = &self.records[slot];
        let stands = record.ground != Link::NONE && plan.launch == 0 && plan.gravity > 0;
        if stands && record.walks() && self.settle(slot, 1) {
            let record = &mut self.records[slot];
            record.halt(1);
            record.steady = true;
            self.run(slot, delta.x);
        } else {
            self.fly(slot, delta, plan.launch);
        }
        self.forget_mementos();
    }

    /// A grounded body's own move: it walks, shoves what gives way, and is stopped by the rest.
    pub(super) fn run(&mut self, slot: Slot, distance: i32) {
        if distance == 0 {
            return;
        }
        let cast = self.push_row(slot, IVec2::X * distance, Movable::Pushable);
        if let Some(stop) = cast.stop.filter(|_| cast.travel.x != distance) {
            let blocker = &self.records[stop.other];
            let receding = blocker.velocity.x * i64::from(blocker.kind != crate::Kind::Static);
            let record = &mut self.records[slot];
            let speed = record.velocity.x;
            record.halt(0);
            record.velocity.x = if record.bounce > 0.0 && is_wall(stop.hit.normal) {
                velocity::rounded(glam::DVec2::X * speed as f64 * -f64::from(record.bounce)).x
            } else {
                receding.clamp(speed.min(0), speed.max(0))
            };
        }
    }

    /// How much of its ground's travel in this tick the body has yet to follow.
    fn owed(&self, slot: Slot) -> IVec2 {
        let record = &self.records[slot];
        let Some(ground) = self.record(record.ground.get()) else {
            return IVec2::ZERO;
        };
        let travel = ground.moved() - record.carried;
        let down = travel.y - record.pushed.y;
        // A body that is taking off is not dragged down.
        let down = if record.velocity.y < 0 {
            down.min(0)
        } else {
            down
        };
        IVec2::new(beyond(travel.x, record.pushed.x), down)
    }

    fn carry(&mut self, slot: Slot) {
        let Some(ground) = self.records[slot].ground.get() else {
            return;
        };
        let owed = self.owed(slot);
        if owed.y < 0 {
            self.push_row(slot, owed.with_x(0), Movable::Riders);
        }
        for leg in [owed.with_y(0), IVec2::new(0, owed.y.max(0))] {
            if leg != IVec2::ZERO {
                self.advance(slot, leg);
            }
        }
        self.stand_on(slot, ground);
    }
}
