//! Footlight's rules, with no browser: a [`Room`] is plain data, and a [`Play`] of it takes an
//! [`Input`] on each tick and gives [`Cue`]s and a view of its things.
//!
//! Each of the [`materials`] has a file. What they share lies below them (`arena`, `rig`,
//! `entity`), and what runs them above: `state` ticks them, `light` turns the pointer into what
//! it does to them, and `play` adds `foresight` of harm and the `history` for undo.

mod arena;
pub mod channel;
mod check;
pub mod class;
mod course;
mod cue;
mod cutout;
mod entity;
mod error;
mod flame;
mod foresight;
pub mod gait;
mod hero;
mod history;
mod input;
mod layout;
mod light;
mod line;
pub mod looks;
pub mod materials;
mod meter;
mod piece;
mod play;
pub mod player;
mod raster;
mod rig;
mod room;
pub mod route;
pub mod script;
pub mod sketch;
pub mod solver;
pub mod space;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use check::check_map;
pub use course::{Course, Site, Tally};
pub use cue::Cue;
pub use error::Error;
pub use input::{Button, Input};
pub use piece::{Area, Piece};
pub use play::Play;
pub use room::{CodeError, Flaw, Limit, Reading, Room, Set, Terrain, tiled_project};
pub use route::Route;
pub use space::Point;
pub use view::{
    Answer, Burn, CardView, Curtain, Ground, Handle, Hero, Material, Motion, Phase, Pose,
    PuppetState, Role, Rope, Sign, Thing, Top, Verb,
};
