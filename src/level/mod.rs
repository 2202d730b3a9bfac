//! Levels as plain data, their bodies, and the reader of Tiled maps.
//!
//! The reader does all the thinking and leaves a `Plan`, which is the only part that a build
//! without the reader needs in order to add a level's ground and draw it.

#[cfg(feature = "tiled")]
mod data;
mod ground;
#[cfg(feature = "tiled")]
mod pack;
#[cfg(feature = "tiled")]
mod spawn;
#[cfg(feature = "tiled")]
pub mod tiled;
mod wire;

#[cfg(feature = "tiled")]
pub use {
    data::{Figure, Level, Properties, Property, Thing, TileLayer},
    tiled::{LevelError, LevelReader},
};
