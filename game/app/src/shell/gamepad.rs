//! A gamepad in the standard layout: what is held, what was just pressed, and how it works a menu.

use footlight::Rect;
use glam::DVec2;

// Masks of the standard layout's buttons.
pub(super) const JUMP: u32 = 1 << 0;
/// In a menu it goes back.
pub(super) const REDO: u32 = 1 << 1;
pub(super) const UNDO: u32 = 1 << 2;
pub(super) const RESTART: u32 = 1 << 3;
/// The left bumper.
pub(super) const LOOK: u32 = 1 << 4;
/// The right bumper and both triggers.
pub(super) const CLICK: u32 = 0b111 << 5;
pub(super) const HINT: u32 = 1 << 8;
const START: u32 = 1 << 9;
const D_PAD: [(u32, DVec2); 4] = [
    (1 << 12, DVec2::NEG_Y),
    (1 << 13, DVec2::Y),
    (1 << 14, DVec2::NEG_X),
    (1 << 15, DVec2::X),
];

/// Ticks until a held direction repeats in a menu, and between repeats.
const REPEAT_DELAY: u32 = 24;
const REPEAT_PERIOD: u32 = 8;

/// One reading. A stick at rest is at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    pub left: DVec2,
    pub right: DVec2,
    /// Bit n is button n.
    pub buttons: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuPress {
    /// One of the four unit directions.
    Move(DVec2),
    Choose,
    Back,
}

#[derive(Default)]
pub struct Gamepad {
    pad: Pad,
    pressed: u32,
    /// A stick has just left its rest.
    pushed: bool,
    /// The right stick is pushed, and not as it was a tick ago.
    aims: bool,
    /// Buttons that count as up until they have been let go.
    spent: u32,
    direction: DVec2,
    direction_ticks: u32,
}

impl Gamepad {
    /// Call once a tick.
    pub fn read(&mut self, pad: Pad) {
        self.spent &= pad.buttons;
        self.pressed = pad.buttons & !self.pad.buttons;
        let leaves = |before, now| before == DVec2::ZERO && now != DVec2::ZERO;
        self.pushed = leaves(self.pad.left, pad.left) || leaves(self.pad.right, pad.right);
        self.aims = pad.right != DVec2::ZERO && pad.right != self.pad.right;
        self.pad = pad;
        let push = self.walk_stick();
        let across = if push.x.abs() > push.y.abs() {
            DVec2::X
        } else {
            DVec2::Y
        };
        let direction = (push * across).round();
        self.direction_ticks = if direction == self.direction {
            self.direction_ticks.saturating_add(1)
        } else {
            0
        };
        self.direction = direction;
    }

    /// Keeps the press that closed a menu from also being a jump.
    pub fn spend(&mut self) {
        self.spent = self.pad.buttons;
        self.pressed = 0;
    }

    pub fn pause_pressed(&self) -> bool {
        self.pressed(START)
    }

    /// Whether a button went down, or a stick left its rest, on this tick.
    pub fn was_touched(&self) -> bool {
        self.pressed != 0 || self.pushed
    }

    /// Whether a button is down or a stick is pushed.
    pub(super) fn is_in_use(&self) -> bool {
        self.pad != Pad::default()
    }

    pub fn menu_press(&self) -> Option<MenuPress> {
        let ticks = self.direction_ticks;
        let repeats = ticks == 0 || (ticks >= REPEAT_DELAY && ticks.is_multiple_of(REPEAT_PERIOD));
        if self.pressed(JUMP) {
            Some(MenuPress::Choose)
        } else if self.pressed(REDO) {
            Some(MenuPress::Back)
        } else {
            (repeats && self.direction != DVec2::ZERO).then_some(MenuPress::Move(self.direction))
        }
    }

    pub(super) fn held(&self, buttons: u32) -> bool {
        self.pad.buttons & !self.spent & buttons != 0
    }

    pub(super) fn pressed(&self, buttons: u32) -> bool {
        self.pressed & buttons != 0
    }

    /// The left stick and the d-pad together.
    pub(super) fn walk_stick(&self) -> DVec2 {
        let d_pad = D_PAD
            .iter()
            .filter(|(button, _)| self.pad.buttons & button != 0);
        d_pad
            .fold(self.pad.left, |sum, (_, push)| sum + *push)
            .clamp(DVec2::NEG_ONE, DVec2::ONE)
    }

    /// A stick that is stuck over does not take the light back from the mouse.
    pub(super) fn takes_light(&self) -> bool {
        self.aims || self.pressed(CLICK)
    }

    pub(super) fn light_stick(&self) -> DVec2 {
        self.pad.right
    }
}

/// Which of `boxes` the focus goes to from `boxes[from]`: the nearest that way, favouring those in line.
/// Of several that are as near, it is the first.
pub fn neighbour(boxes: &[Rect], from: usize, direction: DVec2) -> Option<usize> {
    let corners = |area: &Rect| {
        (
            DVec2::new(area.left, area.top),
            DVec2::new(area.right, area.bottom),
        )
    };
    let (min, max) = corners(boxes.get(from)?);
    let cost = |area: &Rect| {
        let (other_min, other_max) = corners(area);
        let gap = (other_min - max).max(min - other_max);
        let offset = (other_min + other_max - min - max) / 2.0;
        let (along, across) = (direction.abs(), direction.perp().abs());
        let is_ahead = offset.dot(direction) > 0.0 && gap.dot(along) > -2.0;
        is_ahead.then(|| (gap.dot(along) + 4.0 * gap.dot(across).max(0.0)).round())
    };
    let costs = boxes
        .iter()
        .enumerate()
        .filter_map(|(index, area)| Some((index, cost(area)?)));
    costs
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_direction_moves_once_and_then_repeats() {
        let mut gamepad = Gamepad::default();
        let moves = (0..41).filter(|_| {
            gamepad.read(Pad {
                left: DVec2::new(0.3, 0.9),
                ..Pad::default()
            });
            gamepad.menu_press() == Some(MenuPress::Move(DVec2::Y))
        });
        assert_eq!(moves.collect::<Vec<_>>(), [0, 24, 32, 40]);
    }

    #[test]
    fn a_spent_button_works_again_once_let_go() {
        let mut gamepad = Gamepad::default();
        let held = Pad {
            buttons: JUMP,
            ..Pad::default()
        };
        gamepad.read(held);
        gamepad.spend();
        let jumps = [held, Pad::default(), held].map(|pad| {
            gamepad.read(pad);
            gamepad.held(JUMP)
        });
        assert_eq!(jumps, [false, false, true]);
    }

    #[test]
    fn the_focus_follows_rows_and_columns() {
        let cell =
            |x: f64, y: f64| Rect::new(x * 110.0, y * 50.0, x * 110.0 + 100.0, y * 50.0 + 40.0);
        let boxes = [
            cell(0.0, 0.0),
            cell(1.0, 0.0),
            cell(0.0, 1.0),
            cell(1.0, 1.0),
            cell(0.5, 2.0),
        ];
        assert_eq!(neighbour(&boxes, 1, DVec2::Y), Some(3));
        assert_eq!(neighbour(&boxes, 3, DVec2::NEG_X), Some(2));
        assert_eq!(neighbour(&boxes, 2, DVec2::Y), Some(4));
        assert_eq!(neighbour(&boxes, 0, DVec2::NEG_Y), None);
    }

    #[test]
    fn down_from_a_wide_button_is_the_first_of_the_row_below() {
        let boxes = [
            Rect::new(0.0, 0.0, 210.0, 40.0),
            Rect::new(0.0, 50.0, 100.0, 90.0),
            Rect::new(109.9, 50.0, 209.9, 90.0),
        ];
        assert_eq!(neighbour(&boxes, 0, DVec2::Y), Some(1));
    }
}
