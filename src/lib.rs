//! A small 2D engine with exact collisions and picking.
//!
//! A [`World`] is the simulation, and needs no browser. [`draw`] turns one into a list of paint
//! commands. On wasm32, `web` runs it on a canvas, with keys and a pointer.

#![warn(missing_docs)]

mod bytes;
pub mod draw;
mod error;
mod geometry;
mod level;
mod look;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod world;

pub use error::Error;
pub use geometry::{Mask, Outline, Rect, Shape};
pub use level::{Figure, Level, Properties, Property, Role, Thing, TileLayer};
#[cfg(feature = "tiled")]
pub use level::{LevelError, LevelReader};
pub use look::{Color, Image, Look, Paint, Sprite};
pub use world::{
    Body, BodyId, BodyMut, BodyOptions, Contact, Controller, Depth, Drive, Event, Filter, Kind,
    Pick, Press, RayHit, Response, TICKS_PER_SECOND, World,
};
