//! A controller at work on one body's velocity. All its feel is set here.
//!
//! "Up" is against the body's gravity, so that a world turned upside down plays upside down.

use glam::{DVec2, I64Vec2};

use super::{Controller, Drive};
use crate::error::{Error, require};
use crate::geometry::units::{self, mix, nearest};
use crate::world::{DEFAULT_GRAVITY, TICKS_PER_SECOND, hash, velocity};

/// Ticks from standing to full speed, and back: quick enough to feel direct, slow enough to aim.
const TICKS_TO_SPEED_ON_GROUND: i64 = 5;
/// A little looser in the air, so that a jump has some commitment.
const TICKS_TO_SPEED_IN_AIR: i64 = 7;
/// Letting go of jump divides the rise by this, so a tap reaches a quarter of the height.
const RELEASE_CUT: i64 = 2;
/// A wall jump is not steered for this long, or the key that is held into the wall would undo it.
const WALL_JUMP_TICKS: u32 = 9;
/// A head that meets a corner by up to this fraction of the body's width is nudged past it.
pub(in crate::world) const NUDGE_DIVISOR: i32 = 4;

#[derive(Clone, Default)]
pub(in crate::world) struct Steering {
    pub options: Controller,
    pub step_height: i32,
    pub held: Drive,
    pub held_climb: f64,
    /// In how many more ticks a jump may begin, and in how many more one is wanted.
    pub may_jump: u32,
    pub wants_jump: u32,
    pub air_jumps_used: u32,
    /// For how many more ticks it is neither braked nor steered.
    pub coasting: u32,
    /// It is on the way up from a jump that letting go can still cut.
    pub rising: bool,
    /// What the jump took from the ground: a sideways speed, and an upward one.
    pub momentum: i64,
    pub lift: i64,
    pub climbing: bool,
    /// In this tick it falls past ladders, and past every one-way platform.
    pub passes_ladders: bool,
    pub passes_platforms: bool,
}

/// What a body senses as its tick begins. What the controller has no use for is left at zero.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings {
    pub grounded: bool,
    /// What a tick adds to the fall.
    pub gravity: i64,
    pub ground_velocity: I64Vec2,
    pub wall: i32,
}

impl Steering {
    pub fn new(options: Controller) -> Result<Box<Self>, Error> {
        let mut steering = Box::<Self>::default();
        steering.tune(options)?;
        Ok(steering)
    }

    pub fn tune(&mut self, options: Controller) -> Result<(), Error> {
        options.check()?;
        (self.options, self.step_height) = (options, units::length(options.step_height));
        Ok(())
    }

    /// Takes new input, and tells whether it differs.
    pub fn hold(&mut self, input: Drive) -> Result<bool, Error> {
        require(input.run.abs() <= 1.0, "run", "-1 to 1")?;
        if input.jump && !self.held.jump {
            self.wants_jump = ticks(self.options.jump_buffer) + 1;
        }
        Ok(std::mem::replace(&mut self.held, input) != input)
    }

    /// The game has set the speed of the rise, so it is no longer the controller's to cut.
    pub fn end_jump(&mut self) {
        (self.rising, self.lift) = (false, 0);
    }

    pub(super) fn launch(&mut self, seconds: f64) {
        self.end_jump();
        (self.coasting, self.climbing, self.momentum) = (ticks(seconds), false, 0);
    }

    /// Whether a one-way platform, or the top of a ladder, lets it through.
    pub fn passes(&self, is_ladder: bool) -> bool {
        self.held.drop || self.passes_platforms || (is_ladder && self.passes_ladders)
    }

    pub(super) fn wants_jump(&self) -> bool {
        self.wants_jump > 0
    }

    pub(super) fn has_momentum(&self) -> bool {
        self.momentum != 0
    }

    pub(super) fn heeds_walls(&self) -> bool {
        self.has_momentum()
            || (self.options.wall_slide.is_some() && self.held.run != 0.0)
            || (self.options.wall_jump.is_some() && self.wants_jump())
    }

    /// It has a footing, from which every jump is open to it again.
    pub(super) fn renew_jumps(&mut self) {
        (self.may_jump, self.air_jumps_used) = (ticks(self.options.coyote_time) + 1, 0);
    }

    /// Applies one tick's input to `velocity`, and answers what gravity is to add to it.
    pub(super) fn steer(&mut self, velocity: &mut I64Vec2, around: Surroundings) -> i64 {
        let coasts = self.coasting > 0;
        self.coasting -= u32::from(coasts);
        if around.grounded {
            velocity.x = velocity::limited(velocity.x - std::mem::take(&mut self.momentum));
        } else if self.momentum.signum() == i64::from(around.wall) {
            self.momentum = 0;
        }
        if !coasts {
            let wanted = nearest(self.held.run * self.run_speed() as f64) + self.momentum;
            let change = self.change_in_a_tick(around.grounded);
            velocity.x += (velocity::limited(wanted) - velocity.x).clamp(-change, change);
        }

        let down = if around.gravity < 0 { -1 } else { 1 };
        let mut gravity = around.gravity * down;
        velocity.y *= down;
        self.jump(velocity, around, down);
        if !coasts && !around.grounded {
            let fastest = self.fastest_fall(around.wall);
            velocity.y = velocity.y.min(fastest);
            gravity = gravity.min(fastest - velocity.y);
        }
        velocity.y *= down;
        gravity * down
    }

    /// The same in a top-down world, where a diagonal is no faster than a straight run.
    pub(super) fn steer_from_above(&mut self, velocity: &mut I64Vec2) {
        (self.may_jump, self.wants_jump) = (ticks(self.options.coyote_time), 0);
        if self.coasting > 0 {
            self.coasting -= 1;
            return;
        }
        let held = DVec2::new(self.held.run, self.held_climb);
        let wanted = velocity::rounded(held / held.length().max(1.0) * self.run_speed() as f64);
        *velocity = velocity::approach(*velocity, wanted, self.change_in_a_tick(true));
    }

    /// `velocity.y` is along the body's gravity here.
    fn jump(&mut self, velocity: &mut I64Vec2, around: Surroundings, down: i64) {
        if around.grounded {
            self.renew_jumps();
        }
        if velocity.y < 0 {
            self.may_jump = 0;
        }
        if self.wants_jump() && self.take_off(velocity, around, down) {
            (self.may_jump, self.wants_jump, self.rising) = (0, 0, true);
        }
        self.may_jump = self.may_jump.saturating_sub(1);
        self.wants_jump = self.wants_jump.saturating_sub(1);

        // Only its own share of the rise is cut, and not what the ground lent it.
        let own = velocity.y + self.lift;
        if self.rising && own < 0 && !self.held.jump {
            velocity.y = own / RELEASE_CUT - self.lift;
        }
        if own >= 0 || !self.held.jump {
            self.end_jump();
        }
    }

    /// Jumps from the ground, or else a wall, or else the air, and tells whether it could.
    fn take_off(&mut self, velocity: &mut I64Vec2, around: Surroundings, down: i64) -> bool {
        let rise = self.jump_speed(around.gravity * down);
        if self.may_jump > 0 {
            self.lift = (-around.ground_velocity.y * down).max(0);
            velocity.y = velocity::limited(-rise - self.lift);
            if self.options.momentum && around.grounded {
                self.momentum = around.ground_velocity.x;
                velocity.x = velocity::limited(velocity.x + self.momentum);
            }
        } else if let Some([away, up]) = self.options.wall_jump.filter(|_| around.wall != 0) {
            *velocity = I64Vec2::new(-speed(away) * i64::from(around.wall), -speed(up));
            (self.coasting, self.momentum, self.lift) = (WALL_JUMP_TICKS, 0, 0);
        } else if self.air_jumps_used < self.options.air_jumps && velocity.y > -rise {
            (velocity.y, self.lift) = (-rise, 0);
            self.air_jumps_used += 1;
        } else {
            return false;
        }
        true
    }

    fn run_speed(&self) -> i64 {
        speed(self.options.run_speed)
    }

    fn change_in_a_tick(&self, grounded: bool) -> i64 {
        let (acceleration, ticks) = if grounded {
            (self.options.acceleration, TICKS_TO_SPEED_ON_GROUND)
        } else {
            (self.options.air_acceleration, TICKS_TO_SPEED_IN_AIR)
        };
        acceleration.map_or((self.run_speed() + ticks - 1) / ticks, velocity::gain)
    }

    fn fastest_fall(&self, wall: i32) -> i64 {
        let presses = self.held.run * f64::from(wall) > 0.0;
        let limit = |pixels: Option<f64>| pixels.map_or(i64::MAX / 2, speed);
        limit(self.options.max_fall).min(limit(self.options.wall_slide.filter(|_| presses)))
    }

    /// The speed that puts the feet exactly at the jump's height on the tick nearest its apex.
    fn jump_speed(&self, gravity: i64) -> i64 {
        let gravity = if gravity > 0 {
            gravity
        } else {
            velocity::gain(DEFAULT_GRAVITY)
        } as f64;
        let rise = f64::from(units::length(self.options.jump_height)) * velocity::TRAVEL as f64;
        let ticks = nearest((rise / gravity).sqrt()).max(1) as f64;
        velocity::limited(((rise / ticks + gravity * ticks) / 2.0).ceil() as i64)
    }

    /// Whether another tick on the ground would leave it as it is.
    pub fn is_idle(&self) -> bool {
        self.held.run == 0.0
            && self.held_climb == 0.0
            && self.may_jump == ticks(self.options.coyote_time)
            && (self.wants_jump | self.air_jumps_used | self.coasting) == 0
            && !(self.climbing || self.passes_platforms || self.has_momentum())
    }

    pub fn digest(&self) -> u64 {
        let (held, options) = (self.held, self.options);
        let flags = [
            held.jump,
            held.drop,
            self.rising,
            self.climbing,
            self.passes_ladders,
            self.passes_platforms,
            options.momentum,
        ];
        let state = [
            (held.run + 0.0).to_bits(),
            self.held_climb.to_bits(),
            self.may_jump.into(),
            self.wants_jump.into(),
            self.air_jumps_used.into(),
            self.coasting.into(),
            self.momentum as u64,
            self.lift as u64,
            hash::bits(&flags),
        ];
        let mut digest = state.into_iter().fold(0, mix);
        for (_, value) in options.numbers() {
            digest = mix(digest, (value.unwrap_or(-1.0) + 0.0).to_bits());
        }
        digest
    }
}

fn ticks(seconds: f64) -> u32 {
    nearest(seconds * f64::from(TICKS_PER_SECOND)) as u32
}

/// A speed in px/s that is known to be in range.
pub(super) fn speed(pixels: f64) -> i64 {
    nearest(pixels * velocity::PER_PIXEL)
}
