//! The browser's storage and gamepads. Either may be missing or forbidden.

use footlight_game::shell::{Blocked, PadReading, Store};
use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType, Storage, Window};

pub(super) struct LocalStore(pub Window);

impl LocalStore {
    fn storage(&self) -> Result<Storage, Blocked> {
        self.0.local_storage().ok().flatten().ok_or(Blocked)
    }
}

impl Store for LocalStore {
    fn read(&self, key: &str) -> Result<Option<String>, Blocked> {
        self.storage()?.get_item(key).map_err(|_| Blocked)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Blocked> {
        self.storage()?.set_item(key, text).map_err(|_| Blocked)
    }
}

/// Each connected gamepad.
pub(super) fn read_pads(window: &Window) -> Vec<PadReading> {
    let slots = window.navigator().get_gamepads().unwrap_or_default();
    let connected = slots.iter().enumerate().filter(|(_, pad)| pad.is_object());
    connected
        .map(|(slot, pad)| read_pad(slot, pad.unchecked_ref()))
        .collect()
}

fn read_pad(slot: usize, gamepad: &Gamepad) -> PadReading {
    let axes = gamepad.axes();
    let axis = |index| axes.get(index).as_f64().unwrap_or(0.0);
    let mut buttons = 0;
    for (bit, button) in (0..u32::BITS).zip(gamepad.buttons()) {
        buttons |= u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << bit;
    }
    PadReading {
        slot,
        is_standard: gamepad.mapping() == GamepadMappingType::Standard,
        sticks: [0, 2].map(|first| DVec2::new(axis(first), axis(first + 1))),
        buttons,
    }
}
