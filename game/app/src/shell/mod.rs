//! Everything around a room in play: controls, menus, words, settings and the save.

mod controls;
mod cues;
mod gamepad;
mod hint;
mod menu;
mod save;
mod save_format;
mod session;
mod settings;
mod text;

pub use controls::{Controls, VIEW};
pub use gamepad::{Gamepad, MenuPress, Pad, neighbour};
pub use menu::{Command, Control, Interface, Item, Menu, Placard, Screen};
pub use save::{Blocked, Save, Store};
pub use session::{Session, Signal};
pub use settings::{Action, Dial};
pub use text::Language;
