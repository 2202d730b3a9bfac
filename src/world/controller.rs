//! The controller: what is held down, turned into a velocity.
//!
//! `steering` is the feel, as arithmetic on one body. `senses` tells it of walls and of the ground's
//! motion, and `ladder` climbs.

mod ladder;
mod senses;
mod steering;
mod stored;

use steering::Surroundings;

pub(super) use steering::{NUDGE_DIVISOR, Steering};

use super::record::{Link, Slot};
use super::{Body, BodyMut, World};
use crate::error::{Error, require};
use crate::geometry::units::MAX_PIXELS;

/// How a body runs and jumps when it is [driven](crate::BodyMut::drive). Each field has a method of
/// its name, which says more.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Controller {
    /// In px/s.
    pub run_speed: f64,
    /// In px.
    pub jump_height: f64,
    /// In seconds.
    pub coyote_time: f64,
    /// In seconds.
    pub jump_buffer: f64,
    /// In px.
    pub step_height: f64,
    /// In px/s².
    pub acceleration: Option<f64>,
    /// In px/s².
    pub air_acceleration: Option<f64>,
    /// A count.
    pub air_jumps: u32,
    /// In px/s.
    pub max_fall: Option<f64>,
    /// In px/s.
    pub wall_slide: Option<f64>,
    /// In px/s, away and up.
    pub wall_jump: Option<[f64; 2]>,
    /// Whether a jump keeps the ground's sideways speed.
    pub momentum: bool,
    /// In px/s.
    pub climb_speed: f64,
}

impl Default for Controller {
    fn default() -> Self {
        Self {
            run_speed: 240.0,
            jump_height: 108.0,
            coyote_time: 0.1,
            jump_buffer: 0.1,
            step_height: 4.0,
            acceleration: None,
            air_acceleration: None,
            air_jumps: 0,
            max_fall: None,
            wall_slide: None,
            wall_jump: None,
            momentum: false,
            climb_speed: 120.0,
        }
    }
}

impl Controller {
    /// In px/s. Default 240.
    pub fn run_speed(mut self, speed: f64) -> Self {
        self.run_speed = speed;
        self
    }

    /// In px, with jump held throughout, under the body's gravity at take-off. Default 108.
    pub fn jump_height(mut self, height: f64) -> Self {
        self.jump_height = height;
        self
    }

    /// How long after leaving the ground a jump still works, in seconds. Default 0.1.
    pub fn coyote_time(mut self, seconds: f64) -> Self {
        self.coyote_time = seconds;
        self
    }

    /// How long before landing a press of jump still counts, in seconds. Default 0.1.
    pub fn jump_buffer(mut self, seconds: f64) -> Self {
        self.jump_buffer = seconds;
        self
    }

    /// The highest ledge that it walks onto, in px. Default 4.
    pub fn step_height(mut self, height: f64) -> Self {
        self.step_height = height;
        self
    }

    /// In px/s², to speed up and to brake on the ground. Low values are ice. By default it reaches
    /// its run speed in 5 ticks.
    pub fn acceleration(mut self, acceleration: f64) -> Self {
        self.acceleration = Some(acceleration);
        self
    }

    /// The same in the air, where by default it takes 7 ticks.
    pub fn air_acceleration(mut self, acceleration: f64) -> Self {
        self.air_acceleration = Some(acceleration);
        self
    }

    /// Further jumps before it lands or takes hold of a ladder. Default 0.
    pub fn air_jumps(mut self, count: u32) -> Self {
        self.air_jumps = count;
        self
    }

    /// The fastest fall, in px/s. By default there is none.
    pub fn max_fall(mut self, speed: f64) -> Self {
        self.max_fall = Some(speed);
        self
    }

    /// The fastest fall while it presses into a wall, in px/s. By default a wall does not slow it.
    pub fn wall_slide(mut self, speed: f64) -> Self {
        self.wall_slide = Some(speed);
        self
    }

    /// Lets it jump off a wall, at these px/s away from it and up.
    pub fn wall_jump(mut self, speed: impl Into<[f64; 2]>) -> Self {
        self.wall_jump = Some(speed.into());
        self
    }

    /// Whether a jump keeps the sideways speed of the ground, until it lands. Default false.
    pub fn momentum(mut self, momentum: bool) -> Self {
        self.momentum = momentum;
        self
    }

    /// In px/s on a ladder. Default 120.
    pub fn climb_speed(mut self, speed: f64) -> Self {
        self.climb_speed = speed;
        self
    }

    /// Each number that is set, by its name in errors.
    fn numbers(&self) -> [(&'static str, Option<f64>); 13] {
        [
            ("run speed", Some(self.run_speed)),
            ("jump height", Some(self.jump_height)),
            ("coyote time", Some(self.coyote_time)),
            ("jump buffer", Some(self.jump_buffer)),
            ("step height", Some(self.step_height)),
            ("acceleration", self.acceleration),
            ("air acceleration", self.air_acceleration),
            ("air jumps", Some(self.air_jumps.into())),
            ("max fall", self.max_fall),
            ("wall slide", self.wall_slide),
            ("wall jump", self.wall_jump.map(|[away, _]| away)),
            ("wall jump", self.wall_jump.map(|[_, up]| up)),
            ("climb speed", Some(self.climb_speed)),
        ]
    }

    fn check(&self) -> Result<(), Error> {
        for (argument, value) in self.numbers() {
            check_amount(argument, value.unwrap_or(0.0))?;
        }
        Ok(())
    }
}

pub(super) fn check_amount(argument: &'static str, value: f64) -> Result<(), Error> {
    let holds = (0.0..=MAX_PIXELS).contains(&value);
    require(holds, argument, "0 to 1,000,000")
}

/// What is held down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drive {
    /// From -1, full speed to the left, to 1.
    pub run: f64,
    /// A new press jumps, and letting go cuts the jump short.
    pub jump: bool,
    /// One-way platforms let it through.
    pub drop: bool,
}

impl Body<'_> {
    /// How it runs and jumps, if it can be driven.
    pub fn controller(self) -> Option<Controller> {
        Some(self.steering()?.options)
    }

    /// Whether it has hold of a [ladder](crate::BodyOptions::ladder).
    pub fn climbing(self) -> bool {
        self.steering().is_some_and(|state| state.climbing)
    }

    /// -1 or 1 while a dynamic body touches a wall on that side, else 0. Between two walls, it is
    /// the one that the body is driven toward, or else -1.
    pub fn wall(self) -> i32 {
        self.world.wall_beside(self.slot)
    }

    fn steering(&self) -> Option<&Steering> {
        self.world.records[self.slot].steering.as_deref()
    }
}

impl BodyMut<'_> {
    /// Gives it a controller, changes the one it has, or takes it away. What is held down stays
    /// held, and a jump goes on.
    pub fn set_controller(&mut self, controller: Option<Controller>) -> Result<(), Error> {
        let steering = &mut self.world.records[self.slot].steering;
        match (controller, &mut *steering) {
            (Some(options), Some(state)) => state.tune(options)?,
            _ => *steering = controller.map(Steering::new).transpose()?,
        }
        self.world.wake(self.slot);
        Ok(())
    }

    /// Says which way is held, from -1 (up) to 1, until the next call. It climbs ladders, and in a
    /// top-down world it steers. It needs a [controller](Controller).
    pub fn climb(&mut self, climb: f64) -> Result<(), Error> {
        require(climb.abs() <= 1.0, "climb", "-1 to 1")?;
        let Some(state) = &mut self.world.records[self.slot].steering else {
            return Err(Error::new("a driven body", "added with a controller"));
        };
        if std::mem::replace(&mut state.held_climb, climb + 0.0) != climb {
            self.world.wake(self.slot);
        }
        Ok(())
    }

    /// Sets the velocity in px/s, and keeps its controller from braking or steering it for `seconds`:
    /// a dash, or a knock-back. Gravity still pulls, and it lets go of a ladder.
    pub fn launch(&mut self, velocity: impl Into<[f64; 2]>, seconds: f64) -> Result<(), Error> {
        check_amount("seconds", seconds)?;
        self.set_velocity(velocity)?;
        if let Some(state) = &mut self.world.records[self.slot].steering {
            state.launch(seconds);
            self.world.wake(self.slot);
        }
        Ok(())
    }
}

impl World {
    /// Applies a tick of friction and input to a dynamic body's velocity. `gravity` is what the tick would add to
    /// its fall, and the answer is what it is to add.
    #[inline]
    pub(super) fn steer(&mut self, slot: Slot, gravity: i64) -> i64 {
        if self.records[slot].extras.is_some() {
            self.apply_friction(slot);
        }
        match self.records[slot].steering {
            Some(_) => self.steer_controller(slot, gravity),
            None => gravity,
        }
    }

    fn steer_controller(&mut self, slot: Slot, gravity: i64) -> i64 {
        let record = &mut self.records[slot];
        if let Some(state) = record.steering.as_mut().filter(|_| self.top_down) {
            state.steer_from_above(&mut record.velocity);
            return 0;
        }
        if self.has_ladders && self.climb_ladder(slot) {
            return 0;
        }
        let record = &self.records[slot];
        let Some(state) = &record.steering else {
            return gravity;
        };
        let grounded = record.ground != Link::NONE;
        let mut around = Surroundings {
            grounded,
            gravity,
            ..Surroundings::default()
        };
        if grounded && state.wants_jump() {
            around.ground_velocity = self.ground_velocity(slot, gravity);
        } else if !grounded && state.heeds_walls() {
            around.wall = self.wall_beside(slot);
        }
        let record = &mut self.records[slot];
        let Some(state) = &mut record.steering else {
            return gravity;
        };
        let gravity = state.steer(&mut record.velocity, around);
        if state.has_momentum() {
            // It has the ground's speed for its own now, and must not be carried as well.
            record.ground = Link::NONE;
        }
        gravity
    }
}
