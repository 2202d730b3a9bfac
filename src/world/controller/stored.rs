//! A controller in a save: its options, what is held down, and how far a jump has got.

use super::{Controller, Drive, Steering};
use crate::bytes::{Reader, Writer};
use crate::error::Error;
use crate::world::velocity;

impl Steering {
    pub(in crate::world) fn write(&self, to: &mut Writer) {
        // Every field is named, so that a new one cannot be forgotten.
        let &Self {
            options,
            held: Drive { run, jump, drop },
            held_climb,
            may_jump,
            wants_jump,
            air_jumps_used,
            coasting,
            rising,
            momentum,
            lift,
            climbing,
            passes_ladders,
            passes_platforms,
            step_height: _,
        } = self;
        for (_, value) in options.numbers() {
            to.floats(&[value.unwrap_or(-1.0)]);
        }
        to.floats(&[run, held_climb]);
        to.numbers(&[may_jump, wants_jump, air_jumps_used, coasting].map(i64::from));
        to.numbers(&[momentum, lift]);
        to.flags(&[
            options.momentum,
            jump,
            drop,
            rising,
            climbing,
            passes_ladders,
            passes_platforms,
        ]);
    }

    pub(in crate::world) fn read(from: &mut Reader<'_>) -> Result<Box<Self>, Error> {
        let optional = |from: &mut Reader<'_>| Some(from.float()).filter(|&value| value >= 0.0);
        let mut state = Self::new(Controller {
            run_speed: from.float(),
            jump_height: from.float(),
            coyote_time: from.float(),
            jump_buffer: from.float(),
            step_height: from.float(),
            acceleration: optional(from),
            air_acceleration: optional(from),
            air_jumps: from.float() as u32,
            max_fall: optional(from),
            wall_slide: optional(from),
            wall_jump: Some(from.floats()).filter(|&[away, _]| away >= 0.0),
            climb_speed: from.float(),
            momentum: false,
        })?;
        [state.held.run, state.held_climb] = from.floats();
        from.require(state.held.run.abs() <= 1.0 && state.held_climb.abs() <= 1.0);
        for count in [
            &mut state.may_jump,
            &mut state.wants_jump,
            &mut state.air_jumps_used,
            &mut state.coasting,
        ] {
            *count = from.natural(u32::MAX);
        }
        (state.momentum, state.lift) = (from.signed(velocity::MAX), from.signed(velocity::MAX));
        from.flags(&mut [
            &mut state.options.momentum,
            &mut state.held.jump,
            &mut state.held.drop,
            &mut state.rising,
            &mut state.climbing,
            &mut state.passes_ladders,
            &mut state.passes_platforms,
        ]);
        Ok(state)
    }
}
