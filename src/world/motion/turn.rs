//! The order in which dynamic bodies move, and what each does in its turn.
//!
//! A body waits for its carrier and for whatever is in its way, so a stack or a convoy moves as one.
//! The waiting is on a list and not on the call stack, since a stack may be a million bodies tall.

use glam::{I64Vec2, IVec2};

use super::nearby::Blocker;
use super::row::Movable;
use super::{Clearance, beyond};
use crate::geometry::units::{MAX_UNITS, PIXEL};
use crate::geometry::{Aabb, TOLERANCE};
use crate::world::index::{Company, role};
use crate::world::record::{Link, Slot, Trap, Turn};
use crate::world::{Kind, Response, World, velocity};

/// A slide can leave the straight way. Up to this far, the first list of blockers allows for it.
const SWERVE: i32 = 4 * PIXEL;

/// A body that waits for others, or that another waits for.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    slot: Slot,
    /// It has none until its turn begins.
    plan: Option<Plan>,
}

/// A body's own move.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub delta: IVec2,
    /// Its velocity at the start of the tick.
    pub launch: I64Vec2,
    /// What the tick adds to its speed along y.
    pub gravity: i64,
}

impl Plan {
    /// Whether nothing but its weight moves it up or down.
    fn stands(&self) -> bool {
        self.launch.y == 0 && self.gravity != 0
    }

    fn swerve(&self) -> i32 {
        SWERVE.min(self.delta.abs().max_element() / 2)
    }
}

impl World {
    pub(super) fn take_turns(&mut self) {
        if self.index.channels_in(role::DYNAMIC) == 0 {
            return;
        }
        self.take_round(true);
        // A carrier may have moved after its rider did, by being shoved or by having waited for it.
        let movers = self.index.channels_in(role::AWAKE);
        let is_owed = |&slot: &Slot| {
            self.index.entry(slot).company == Company::Unknown && self.owed(slot) != IVec2::ZERO
        };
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

    /// Without `own_moves`, bodies are only carried.
    fn take_round(&mut self, own_moves: bool) {
        // Bodies that wake during the round join its end.
        let mut next = 0;
        loop {
            let Pending { slot, plan } =
                match (self.scratch.motion.turns.pop(), self.awake.get(next)) {
                    (Some(pending), _) => pending,
                    (None, Some(&slot)) => {
                        next += 1;
                        Pending { slot, plan: None }
                    }
                    (None, None) => return,
                };
            let plan = match plan {
                Some(plan) => plan,
                None if self.records[slot].turn != Turn::Waiting => continue,
                None if own_moves => self.begin_turn(slot),
                None => Plan::default(),
            };
            self.forget_nearby();
            let is_done =
                (own_moves && self.glide(slot, &plan)) || self.try_turn(slot, &plan, own_moves);
            self.records[slot].turn = if is_done { Turn::Done } else { Turn::Begun };
        }
    }

    #[inline]
    fn begin_turn(&mut self, slot: Slot) -> Plan {
        let gravity = self.steer(slot, self.gravity_on(&self.records[slot]));
        let record = &mut self.records[slot];
        let launch = record.velocity;
        record.velocity.y = velocity::limited(launch.y + gravity);
        (record.steady, record.leans) = (gravity == 0, false);
        Plan {
            delta: velocity::travel(launch, record.velocity, &mut record.remainder),
            launch,
            gravity,
        }
    }

    /// Makes the whole move, if it is through open air or along clear, level and static ground. In a
    /// large world that is true of most bodies.
    #[inline]
    fn glide(&mut self, slot: Slot, plan: &Plan) -> bool {
        let record = &self.records[slot];
        let mut delta = plan.delta;
        if let Some(ground) = self.record(record.ground.get()) {
            let is_plain = plan.stands()
                && ground.kind == Kind::Static
                && record.shape.is_box()
                && record.is_stopped_by(ground)
                && (!ground.one_way || self.down_of(record) == self.down())
                && self.owed(slot) == IVec2::ZERO;
            if !is_plain {
                return false;
            }
            delta.y = 0;
        }
        let end = (record.position + delta).abs();
        if record.pushed != IVec2::ZERO || end.max_element() >= MAX_UNITS {
            return false;
        }
        let blockers = self.channels.blocked_by(record.channel);
        if self.index.channels_in(role::MOVABLE) & blockers != 0 && !self.is_alone(slot, plan) {
            return false;
        }
        let record = &self.records[slot];
        let grounded = record.ground != Link::NONE;
        let known = record.clearance.after(delta, grounded);
        let Some(clearance) = known.or_else(|| self.survey(slot, delta)) else {
            return false;
        };
        let record = &mut self.records[slot];
        (record.clearance, record.trap) = (clearance, Trap::Free);
        record.position += delta;
        let mut company = Company::None;
        if grounded {
            record.halt(1);
            (record.steady, company) = (true, Company::Ground);
        }
        self.index.shift(slot, delta, true, company);
        true
    }

    /// Whether no movable blocker is near its way. If one is, its turn goes on from this list of them.
    fn is_alone(&mut self, slot: Slot, plan: &Plan) -> bool {
        let way = self.index.entry(slot).bounds.swept(plan.delta);
        self.look_for(role::MOVABLE, slot, way.grown(plan.swerve()));
        let is_near = |blocker: &Blocker| blocker.bounds.touches(way.grown(TOLERANCE));
        // The list of a one-way body leaves out what stands on it.
        !self.records[slot].one_way && !self.nearby().iter().any(is_near)
    }

    /// Takes the turn among blockers, unless others must go first. They and it are then pending.
    fn try_turn(&mut self, slot: Slot, plan: &Plan, own_move: bool) -> bool {
        self.records[slot].turn = Turn::Begun;
        let mut ahead = std::mem::take(&mut self.scratch.motion.ahead);
        let is_waiting = |&slot: &Slot| self.records[slot].turn == Turn::Waiting;
        ahead.extend(self.records[slot].ground.get().filter(is_waiting));
        let owed = self.owed(slot);
        let moves = own_move || owed != IVec2::ZERO;
        if ahead.is_empty() && moves {
            let way = self.index.entry(slot).bounds.swept(owed).swept(plan.delta);
            self.look_around(slot, way.grown(plan.swerve()));
            self.find_waiting(slot, way, owed + plan.delta, &mut ahead);
        }
        let is_free_to_go = ahead.is_empty();
        if !is_free_to_go {
            let (turns, plan) = (&mut self.scratch.motion.turns, Some(*plan));
            turns.push(Pending { slot, plan });
            ahead.sort_unstable();
            while let Some(slot) = ahead.pop() {
                turns.push(Pending { slot, plan: None });
            }
        }
        self.scratch.motion.ahead = ahead;
        if is_free_to_go && moves {
            self.scratch.motion.in_turn = Some(slot);
            if own_move {
                self.move_among_blockers(slot, plan);
            } else {
                self.carry(slot);
            }
            self.forget_mementos();
            self.forget_nearby();
            let lowest = self.down_of(&self.records[slot]).0 * MAX_UNITS;
            let record = &mut self.records[slot];
            record.stay_at_edge();
            record.steady |= record.position.y == lowest;
            self.scratch.motion.in_turn = None;
            if record.moved() != IVec2::ZERO {
                let channel = record.channel;
                self.wake_riders(slot, channel);
            }
        }
        is_free_to_go
    }

    /// Lists the blockers in the `way` that have yet to move.
    fn find_waiting(&self, slot: Slot, way: Aabb, heading: IVec2, ahead: &mut Vec<Slot>) {
        let record = &self.records[slot];
        let own = self.index.entry(slot).bounds;
        for blocker in self.nearby() {
            let (other, bounds) = (&self.records[blocker.slot], blocker.bounds);
            if other.turn == Turn::Waiting && bounds.penetrates(way) {
                // The bounds of a circle that lies behind it can reach into its way.
                let toward = bounds.min + bounds.max - own.min - own.max;
                let are_boxes = record.shape.is_box() && other.shape.is_box();
                if are_boxes || toward.as_i64vec2().dot(heading.as_i64vec2()) > 0 {
                    ahead.push(blocker.slot);
                }
            }
        }
    }

    fn move_among_blockers(&mut self, slot: Slot, plan: &Plan) {
        self.records[slot].clearance = Clearance::NONE;
        self.index.shift(slot, IVec2::ZERO, false, Company::Unknown);
        let (channel, ground) = (self.records[slot].channel, self.records[slot].ground.get());
        if self
            .record(ground)
            .is_some_and(|ground| !self.channels.block(channel, ground.channel))
        {
            self.records[slot].ground = Link::NONE;
        }
        // A push that went its own way has done that much of its move for it.
        let record = &self.records[slot];
        let conveyed = self
            .record(record.ground.get())
            .map_or(0, |g| self.carriage(g).x);
        let delta = IVec2::new(
            beyond(plan.delta.x, beyond(record.pushed.x, conveyed)),
            beyond(plan.delta.y, record.pushed.y),
        );
        self.leave_blockers(slot);
        self.carry(slot);
        let record = &self.records[slot];
        if record.ground != Link::NONE && plan.stands() && record.walks() && self.settle(slot, 1) {
            let record = &mut self.records[slot];
            record.halt(1);
            record.steady = true;
            self.run(slot, delta.x);
        } else {
            self.fly(slot, Plan { delta, ..*plan });
        }
    }

    /// A grounded body's own move: it walks, shoves what gives way, and is stopped by the rest.
    pub(super) fn run(&mut self, slot: Slot, distance: i32) {
        if distance == 0 {
            return;
        }
        let cast = self.push_row(slot, IVec2::X * distance, Movable::Pushable);
        if let Some(stop) = cast.stop.filter(|_| cast.travel.x != distance) {
            let is_wall = self.down_of(&self.records[slot]).is_wall(stop.hit.normal);
            let blocker = &self.records[stop.other];
            let receding = blocker.velocity.x * i64::from(blocker.kind != Kind::Static);
            let record = &mut self.records[slot];
            let speed = record.velocity.x;
            record.halt(0);
            record.velocity.x = if record.bounce > 0.0 && is_wall {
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
        let travel = self.carriage(ground) - record.carried;
        let down = self.down_of(record);
        let mut drop = down.of(travel - record.pushed);
        // What a dynamic body does not have to push up, it does not lift.
        if ground.is_dynamic() {
            drop = drop.max(0);
        }
        // A body that is taking off is not dragged down.
        if record.velocity.y * i64::from(down.0) < 0 {
            drop = drop.min(0);
        }
        down.by(drop).with_x(beyond(travel.x, record.pushed.x))
    }

    fn carry(&mut self, slot: Slot) {
        let Some(ground) = self.records[slot].ground.get() else {
            return;
        };
        let owed = self.owed(slot);
        let down = self.down_of(&self.records[slot]);
        if down.of(owed) < 0 {
            self.push_row(slot, owed.with_x(0), Movable::Riders);
        }
        let (sideways, drop) = (owed.with_y(0), down.by(down.of(owed).max(0)));
        let is_conveyed = self.records[ground].surface_speed() != 0;
        for leg in [sideways * i32::from(!is_conveyed), drop] {
            if leg != IVec2::ZERO {
                self.advance(slot, leg);
            }
        }
        // A conveyor's surface stays where it is, so the body has to follow its slopes.
        if is_conveyed && sideways != IVec2::ZERO {
            self.push_row(slot, sideways, Movable::Pushable);
        }
        self.stand_on(slot, ground);
    }
}
