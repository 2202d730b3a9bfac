//! Levels as plain data, their bodies, and the reader of Tiled maps.
//!
//! The reader does all the thinking, so a build without it can still add a level and draw it.

#[cfg(feature = "tiled")]
pub(crate) mod artwork;
mod bytes;
mod data;
mod ground;
mod spawn;
#[cfg(feature = "tiled")]
pub mod tiled;

pub use data::{Figure, Level, Properties, Property, Role, Thing, TileLayer};
#[cfg(feature = "tiled")]
pub use tiled::{LevelError, LevelReader};
