//! Runs a game on a canvas, as a good guest of the page. It is the only module that talks to the browser.
//!
//! [`run`] starts an [`App`], which is told to tick and to draw. A [`Stage`] shows a world for one,
//! and can [be one](Stage::app). A [`Host`] is the same loop, for a game that comes and goes.

mod app;
#[cfg(feature = "tiled")]
mod bake;
mod failure;
mod gamepad;
mod held;
mod host;
mod keys;
mod layout;
#[cfg(feature = "tiled")]
mod level_data;
mod load;
#[cfg(feature = "tiled")]
mod load_level;
mod painter;
mod pixels;
mod pointer;
mod registry;
mod run;
mod sheets;
mod stage;
mod surface;
#[cfg(test)]
mod tests;

pub use app::{App, Input};
#[cfg(feature = "tiled")]
pub use bake::bake;
pub use failure::on_panic;
pub use gamepad::Gamepad;
pub use held::HeldPointer;
pub use host::Host;
pub use keys::Keys;
#[cfg(feature = "tiled")]
pub use level_data::level_data;
pub use load::{LoadError, load_image};
#[cfg(feature = "tiled")]
pub use load_level::load_level;
pub use pointer::PointerState;
pub use registry::Registry;
pub use run::run;
pub use stage::Stage;
pub use surface::Surface;
