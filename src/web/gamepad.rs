//! The first standard gamepad.

use wasm_bindgen::JsCast;
use web_sys::{GamepadButton, GamepadMappingType};

/// The first pad with the standard layout, by the standard's own indices. [Poll](Self::poll) it at
/// the start of each tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gamepad {
    axes: [f64; 4],
    /// A bit for each button, at the last poll and at the one before.
    down: u32,
    was_down: u32,
}

impl Gamepad {
    /// Reads the pad. With none, or where the page may not use one, all is at rest.
    pub fn poll(&mut self) {
        *self = Self {
            was_down: self.down,
            ..Self::default()
        };
        let pads = web_sys::window().and_then(|window| window.navigator().get_gamepads().ok());
        let pads = pads.into_iter().flatten().filter(|pad| pad.is_object());
        let mut pads = pads.map(JsCast::unchecked_into::<web_sys::Gamepad>);
        let Some(pad) = pads.find(|pad| pad.mapping() == GamepadMappingType::Standard) else {
            return;
        };
        for (axis, value) in self.axes.iter_mut().zip(pad.axes()) {
            *axis = value.as_f64().unwrap_or(0.0);
        }
        for (bit, button) in (0..u32::BITS).zip(pad.buttons()) {
            self.down |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << bit;
        }
    }

    /// The left stick and then the right, each across and down, from -1 to 1.
    pub fn axes(&self) -> [f64; 4] {
        self.axes
    }

    /// Whether the button is down.
    pub fn is_down(&self, button: u32) -> bool {
        button < u32::BITS && (self.down >> button) & 1 == 1
    }

    /// True for exactly one poll a press.
    pub fn was_pressed(&self, button: u32) -> bool {
        self.is_down(button) && (self.was_down >> button) & 1 == 0
    }
}
