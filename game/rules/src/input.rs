//! What the player does on one tick, whatever the device.

use crate::space::Point;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// From -1, left, to 1.
    pub run: f64,
    pub jump: bool,
    /// Falls through one-way platforms while held.
    pub drop: bool,
    /// Climbs a ladder. So does `jump`, with no `run`.
    pub up: bool,
    /// Where the light is at the end of the tick. A lifted finger is nowhere.
    pub pointer: Option<Point>,
    /// Each change of the pointer's button since the last tick, in order.
    pub buttons: Vec<Button>,
    pub restart: bool,
    /// Takes back the last walk, drag, strike, burn or restart.
    pub undo: bool,
    pub redo: bool,
}

impl Input {
    /// Whether a key or a stick is moving him.
    pub fn steers(&self) -> bool {
        self.run.abs() > 0.0 || self.jump || self.drop
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Down(Point),
    Up(Point),
    /// The press ended without a click, as when the browser takes over a touch. Whatever
    /// is held or chosen is put down.
    Cancel,
}
