//! Makes one tick's [`Intent`] from keys, pointer and gamepad. Points are in view pixels.

use footlight_rules::{Button, Input};
use glam::DVec2;

use super::gamepad::{CLICK, Gamepad, HINT, JUMP, LOOK, REDO, RESTART, UNDO};
use super::keymap::{Action, Keymap};
use crate::art::{Device, Light};

/// The size of the view, which is that of a room.
pub const VIEW: [f64; 2] = [1024.0, 576.0];
/// Pixels a tick with the stick fully over: across the stage in a little over a second.
const LIGHT_SPEED: f64 = 14.0;
/// A key pushes the light as a stick would: this hard at first, for fine aim, and then harder by
/// so much each tick.
const KEY_PUSH: [f64; 2] = [0.35, 0.02];

/// What the player wants on one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Intent {
    /// For the room.
    pub input: Input,
    pub hint: bool,
    /// The look from the wings, while it is held.
    pub look: bool,
}

/// The light follows whichever of the pointer, the keys and the gamepad moved it last.
pub struct Controls {
    device: Device,
    light: Option<[f64; 2]>,
    /// The pointer as last reported, to tell when it moves.
    pointer: (Option<[f64; 2]>, bool),
    down: bool,
    /// For how long keys have been moving the light.
    key_ticks: u32,
    buttons: Vec<Button>,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            device: Device::Mouse,
            light: None,
            pointer: (None, false),
            down: false,
            key_ticks: 0,
            buttons: Vec::new(),
        }
    }
}

impl Controls {
    pub fn light(&self) -> Option<Light> {
        self.light.map(|at| Light {
            at,
            device: self.device,
        })
    }

    /// Takes each state of the pointer, in order.
    pub fn point(&mut self, at: Option<[f64; 2]>, down: bool, touch: bool) {
        let before = std::mem::replace(&mut self.pointer, (at, down));
        let pointer_leads = !matches!(self.device, Device::Gamepad) || at.is_some();
        if before != self.pointer && pointer_leads {
            self.device = if touch { Device::Touch } else { Device::Mouse };
            self.light = at.map(on_stage);
            self.press(down);
        }
    }

    /// Ends a press with no click, and forgets those that no tick has taken. For while a menu is open.
    pub fn interrupt(&mut self) {
        if self.down || !self.buttons.is_empty() {
            self.buttons = vec![Button::Cancel];
        }
        self.down = false;
    }

    /// `held` and `pressed` tell of a key by its code.
    pub fn take_input(
        &mut self,
        keymap: &Keymap,
        held: &dyn Fn(&str) -> bool,
        pressed: &dyn Fn(&str) -> bool,
        gamepad: &Gamepad,
    ) -> Intent {
        let any =
            |test: &dyn Fn(&str) -> bool, action| keymap.keys(action).iter().any(|code| test(code));
        let axis = |less, more| f64::from(any(held, more)) - f64::from(any(held, less));
        let key_push = self.ramp(DVec2::new(
            axis(Action::LightLeft, Action::LightRight),
            axis(Action::LightUp, Action::LightDown),
        ));
        let takes_over = key_push != DVec2::ZERO
            || any(pressed, Action::Click)
            || gamepad.takes_light()
            || (self.light.is_none() && gamepad.is_in_use());
        let clicks = any(held, Action::Click) || gamepad.held(CLICK);
        self.steer_light(takes_over, key_push + gamepad.light_stick(), clicks);

        let stick = gamepad.walk_stick();
        let is_shifted = |code| held(code) && !keymap.uses(code);
        let shift = is_shifted("ShiftLeft") || is_shifted("ShiftRight");
        let undo_key = any(pressed, Action::Undo);
        let input = Input {
            // A stick pushed at a slant still runs at full speed.
            run: (axis(Action::Left, Action::Right) + 1.5 * stick.x).clamp(-1.0, 1.0),
            jump: any(held, Action::Jump) || gamepad.held(JUMP),
            drop: any(held, Action::Drop) || stick.y > 0.8,
            up: stick.y < -0.6,
            pointer: self.light,
            buttons: std::mem::take(&mut self.buttons),
            restart: any(pressed, Action::Restart) || gamepad.pressed(RESTART),
            undo: (undo_key && !shift) || gamepad.pressed(UNDO),
            redo: (undo_key && shift) || any(pressed, Action::Redo) || gamepad.pressed(REDO),
        };
        Intent {
            input,
            hint: any(pressed, Action::Hint) || gamepad.pressed(HINT),
            look: any(held, Action::Look) || gamepad.held(LOOK),
        }
    }

    fn ramp(&mut self, direction: DVec2) -> DVec2 {
        self.key_ticks = if direction == DVec2::ZERO {
            0
        } else {
            self.key_ticks.saturating_add(1)
        };
        let push = KEY_PUSH[0] + KEY_PUSH[1] * f64::from(self.key_ticks);
        direction.normalize_or_zero() * push.min(0.8)
    }

    fn steer_light(&mut self, takes_over: bool, push: DVec2, clicks: bool) {
        // A drag by the mouse or a finger is never broken into.
        if takes_over && !self.pointer.1 {
            self.device = Device::Gamepad;
        }
        if self.device == Device::Gamepad {
            let from = self.light.map_or(DVec2::from(VIEW) / 2.0, DVec2::from);
            // Squaring the push gives fine aim near the centre.
            self.light = Some(on_stage((from + push * push.length() * LIGHT_SPEED).into()));
            self.press(clicks);
        }
    }

    fn press(&mut self, down: bool) {
        if std::mem::replace(&mut self.down, down) != down {
            self.buttons.push(match self.light {
                Some(at) if down => Button::Down(at),
                Some(at) => Button::Up(at),
                None => Button::Cancel,
            });
        }
    }
}

fn on_stage(point: [f64; 2]) -> [f64; 2] {
    DVec2::from(point).clamp(DVec2::ZERO, VIEW.into()).into()
}

#[cfg(test)]
mod tests {
    use super::super::gamepad::Pad;
    use super::*;

    fn input(controls: &mut Controls, pad: Pad) -> Input {
        let mut gamepad = Gamepad::default();
        gamepad.read(pad);
        let intent = controls.take_input(&Keymap::default(), &|_| false, &|_| false, &gamepad);
        intent.input
    }

    fn keys(controls: &mut Controls, codes: &[&str]) -> Input {
        let down = |code: &str| codes.contains(&code);
        let intent = controls.take_input(&Keymap::default(), &down, &down, &Gamepad::default());
        intent.input
    }

    #[test]
    fn keys_go_by_the_keymap() {
        let mut keymap = Keymap::default();
        keymap.bind(Action::Left, "KeyD");
        let held = |code: &str| code == "KeyD" || code == "KeyR";
        let Intent { input, .. } =
            Controls::default().take_input(&keymap, &held, &|_| false, &Gamepad::default());
        assert_eq!((input.run, input.jump, input.restart), (-1.0, false, false));
    }

    #[test]
    fn a_tap_within_one_tick_is_a_press_and_a_release() {
        let mut controls = Controls::default();
        controls.point(Some([5.0, 6.0]), true, true);
        controls.point(Some([5.0, 6.0]), false, true);
        controls.point(None, false, true);
        let input = input(&mut controls, Pad::default());
        assert!(matches!(
            input.buttons[..],
            [Button::Down([5.0, 6.0]), Button::Up([5.0, 6.0])]
        ));
        assert_eq!(input.pointer, None);
    }

    #[test]
    fn a_menu_ends_a_drag_without_a_click() {
        let mut controls = Controls::default();
        controls.point(Some([5.0, 6.0]), true, false);
        input(&mut controls, Pad::default());
        controls.interrupt();
        controls.point(Some([9.0, 9.0]), false, false);
        assert!(matches!(
            input(&mut controls, Pad::default()).buttons[..],
            [Button::Cancel]
        ));
    }

    #[test]
    fn the_stick_takes_the_light_from_a_still_mouse_until_that_moves() {
        let mut controls = Controls::default();
        let pad = Pad {
            right: DVec2::X,
            buttons: CLICK,
            ..Pad::default()
        };
        controls.point(Some([1000.0, 50.0]), false, false);
        assert!(matches!(
            input(&mut controls, pad).buttons[..],
            [Button::Down([1014.0, 50.0])]
        ));
        controls.point(Some([1000.0, 50.0]), false, false);
        assert_eq!(input(&mut controls, pad).pointer, Some([1024.0, 50.0]));
        controls.point(Some([990.0, 50.0]), false, false);
        assert_eq!(
            input(&mut controls, Pad::default()).pointer,
            Some([990.0, 50.0])
        );
    }

    #[test]
    fn a_pad_shows_its_light_at_any_touch_but_breaks_no_drag() {
        let jump = Pad {
            buttons: JUMP,
            ..Pad::default()
        };
        assert_eq!(
            input(&mut Controls::default(), jump).pointer,
            Some([512.0, 288.0])
        );

        let mut controls = Controls::default();
        controls.point(Some([5.0, 6.0]), true, false);
        let input = input(
            &mut controls,
            Pad {
                right: DVec2::X,
                ..jump
            },
        );
        assert_eq!(input.pointer, Some([5.0, 6.0]));
        assert_eq!(input.buttons, [Button::Down([5.0, 6.0])]);
    }

    #[test]
    fn the_keys_alone_drag_with_the_light() {
        let mut controls = Controls::default();
        assert_eq!(
            keys(&mut controls, &["KeyE"]).buttons,
            [Button::Down([512.0, 288.0])]
        );
        for _ in 0..20 {
            assert_eq!(keys(&mut controls, &["KeyE", "KeyK"]).buttons, []);
        }
        let buttons = keys(&mut controls, &[]).buttons;
        assert!(matches!(buttons[..], [Button::Up([512.0, y])] if y > 350.0));
    }

    #[test]
    fn shift_turns_undo_into_redo() {
        let input = keys(&mut Controls::default(), &["ShiftLeft", "KeyZ"]);
        assert_eq!((input.undo, input.redo), (false, true));
    }
}
