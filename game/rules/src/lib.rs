//! The rules of a room: [`Input`] goes in on each tick, and [`Cue`]s and a view of the stage come out.
//!
//! Each material has a file. `state` runs them in order, `light` turns the pointer into what it
//! does to them, and `play` adds failing, restarting and undoing.

mod ball;
mod card;
pub mod channel;
mod cue;
pub mod gait;
mod ghost;
mod hero;
mod input;
mod layout;
mod light;
pub mod looks;
mod paper;
mod play;
pub mod player;
mod puppet;
mod puppeteer;
mod raster;
mod rig;
pub mod route;
pub mod sketch;
pub mod space;
mod state;
#[cfg(test)]
mod tests;
mod things;
mod view;
mod wood;

pub use card::Error;
pub use cue::Cue;
pub use input::{Button, Input};
pub use play::Play;
pub use route::Route;
pub use space::Point;
pub use view::{
    Burn, Curtain, Ground, Hero, Material, Phase, Pose, PuppetState, Role, Rope, Sign, Thing, Verb,
};
