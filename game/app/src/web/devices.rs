//! The browser's storage and gamepads. Either may be missing or forbidden.

use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton, Storage, Window};

use crate::shell::{Blocked, Pad, Store};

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

/// All connected gamepads, as one.
pub(super) fn read_pad(window: &Window) -> Pad {
    let mut pad = Pad::default();
    let slots = window.navigator().get_gamepads().unwrap_or_default();
    for gamepad in slots
        .iter()
        .filter(JsValue::is_object)
        .map(Gamepad::unchecked_from_js)
    {
        let axes = gamepad.axes();
        let axis = |index| axes.get(index).as_f64().unwrap_or(0.0);
        pad.left += DVec2::new(axis(0), axis(1));
        pad.right += DVec2::new(axis(2), axis(3));
        for (bit, button) in (0..u32::BITS).zip(gamepad.buttons()) {
            pad.buttons |= u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << bit;
        }
    }
    pad
}
