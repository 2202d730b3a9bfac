//! The keyboard.

use std::cell::RefCell;

use web_sys::KeyboardEvent;

/// Keys by physical position (`KeyboardEvent.code`), latched so that no press is lost.
#[derive(Default)]
pub struct Keys {
    held: Codes,
    /// Went down since the last tick began.
    waiting: Codes,
    /// Went down before this tick began, and after the last.
    pressed: Codes,
    captured: Codes,
}

impl Keys {
    /// True for one tick even if the key came up again before it.
    pub fn is_down(&self, code: &str) -> bool {
        self.held.has(code) || self.pressed.has(code)
    }

    /// True for exactly one tick a press. Auto-repeat does not count.
    pub fn was_pressed(&self, code: &str) -> bool {
        self.pressed.has(code)
    }

    /// -1 while only the first is down, 1 while only the second is, and otherwise 0.
    pub fn axis(&self, negative: &str, positive: &str) -> f64 {
        f64::from(self.is_down(positive)) - f64::from(self.is_down(negative))
    }

    /// These keys lose their default action, such as scrolling. Tab never does.
    pub fn capture(&self, codes: Vec<String>) {
        self.captured.0.replace(codes);
    }

    pub(super) fn key_down(&self, event: &KeyboardEvent) {
        let code = event.code();
        let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !shortcut && code != "Tab" && self.captured.has(&code) {
            event.prevent_default();
        }
        if !event.repeat() {
            self.waiting.add(&code);
        }
        self.held.add(&code);
    }

    pub(super) fn key_up(&self, event: &KeyboardEvent) {
        let code = event.code();
        // macOS sends no keyup for a key that is let go while Command is down.
        let all = code.starts_with("Meta");
        self.held
            .0
            .borrow_mut()
            .retain(|held| !all && *held != code);
    }

    pub(super) fn release_all(&self) {
        self.held.clear();
    }

    pub(super) fn begin_tick(&self) {
        self.pressed.0.swap(&self.waiting.0);
        self.waiting.clear();
    }

    pub(super) fn forget_presses(&self) {
        self.waiting.clear();
    }
}

/// A set of a few key codes.
#[derive(Default)]
struct Codes(RefCell<Vec<String>>);

impl Codes {
    fn has(&self, code: &str) -> bool {
        self.0.borrow().iter().any(|member| member == code)
    }

    fn add(&self, code: &str) {
        if !self.has(code) {
            self.0.borrow_mut().push(code.to_owned());
        }
    }

    fn clear(&self) {
        self.0.borrow_mut().clear();
    }
}
