//! A small 2D engine with exact collisions and picking.

#![warn(missing_docs)]

mod error;
mod geometry;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod look;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
mod world;

pub use error::Error;
pub use geometry::{Mask, Outline, Rect, Shape};
pub use level::{Figure, Level, Properties, Property, Thing, TileLayer};
#[cfg(feature = "tiled")]
pub use level::{LevelError, LevelReader};
pub use world::{
    Body, BodyId, BodyMut, BodyOptions, Contact, Controller, Depth, Drive, Event, Kind, Press,
    RayHit, Response, TICKS_PER_SECOND, World,
};
