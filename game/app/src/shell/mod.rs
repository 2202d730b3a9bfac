//! Everything around a room in play: controls, menus, words, settings and the save.

mod controls;
mod cues;
mod gamepad;
mod hints;
mod interface;
mod keymap;
mod pace;
mod pads;
mod progress;
mod save;
mod save_format;
mod session;
mod settings;
mod text;
mod wings;

pub use controls::{Controls, Intent, VIEW};
pub use gamepad::{Gamepad, MenuPress, Pad, neighbour};
pub use interface::{
    Advice, Caption, Command, Control, Group, Hud, Interface, Item, Menu, Notice, Screen, Standing,
    Verdict,
};
pub use keymap::Action;
pub use pace::Pace;
pub use pads::{PadReading, Pads};
pub use save::{Blocked, Save, Store};
pub use session::{Session, Signal};
pub use settings::Dial;
pub use text::Language;
