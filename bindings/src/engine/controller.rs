//! A controller's options, as a plain object whose types JavaScript has checked.

use footlight::Controller;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Numbers by name, where 1 is true. What is left out has the engine's default.
    #[wasm_bindgen(typescript_type = "Record<string, number | undefined>")]
    pub type RawNumbers;
    #[wasm_bindgen(method, indexing_getter)]
    pub(super) fn get(numbers: &RawNumbers, name: &str) -> Option<f64>;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(numbers: &RawNumbers, name: &str, value: f64);
}

pub(super) fn read(given: &RawNumbers) -> Controller {
    let mut controller = Controller::default();
    exchange(&mut controller, &mut |name, value| {
        given.get(name).or(value)
    });
    controller
}

pub(super) fn write(mut controller: Controller, to: &RawNumbers) {
    exchange(&mut controller, &mut |name, value| {
        value.inspect(|&value| to.set(name, value))
    });
}

/// Replaces each option by what `swap` answers for its name and value.
fn exchange(it: &mut Controller, swap: &mut dyn FnMut(&str, Option<f64>) -> Option<f64>) {
    let (mut air_jumps, mut momentum) = (it.air_jumps.into(), it.momentum.into());
    let [mut away, mut up] = [0, 1].map(|axis| it.wall_jump.map(|speed| speed[axis]));
    for (name, value) in [
        ("runSpeed", &mut it.run_speed),
        ("jumpHeight", &mut it.jump_height),
        ("coyoteTime", &mut it.coyote_time),
        ("jumpBuffer", &mut it.jump_buffer),
        ("stepHeight", &mut it.step_height),
        ("climbSpeed", &mut it.climb_speed),
        ("airJumps", &mut air_jumps),
        ("momentum", &mut momentum),
    ] {
        *value = swap(name, Some(*value)).unwrap_or(*value);
    }
    for (name, value) in [
        ("acceleration", &mut it.acceleration),
        ("airAcceleration", &mut it.air_acceleration),
        ("maxFall", &mut it.max_fall),
        ("wallSlide", &mut it.wall_slide),
        ("wallJumpAway", &mut away),
        ("wallJumpUp", &mut up),
    ] {
        *value = swap(name, *value);
    }
    (it.air_jumps, it.momentum) = (air_jumps as u32, momentum == 1.0);
    it.wall_jump = away.zip(up).map(Into::into);
}
