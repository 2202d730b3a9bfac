//! What is seen, as plain data: a [`Picture`] is a list of paint commands, back to front.
//!
//! Nothing here touches a browser. Three spaces are in use: *world* pixels, *view* pixels (the
//! camera's picture, from its top left) and *device* pixels (the canvas's backing store).
//!
//! ```
//! use footlight::draw::{Camera, Picture, dvec2};
//! use footlight::{Color, World};
//!
//! let (world, camera, view) = (World::new(), Camera::default(), [640.0, 360.0]);
//! let mut picture = Picture::default();
//! picture.viewed(camera, |picture| {
//!     picture.path("M0 360 Q320 200 640 360 Z").fill(Color::rgb(0x5fa86b));
//!     picture.world(&world, camera.visible(view), 1.0);
//! });
//! picture.text("Hello", dvec2(320.0, 20.0), 16, 600.0, Color::rgb(0xffffff));
//! ```

mod bodies;
mod camera;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod clock;
mod debug;
pub(crate) mod follow;
mod level;
mod marks;
mod paths;
mod picture;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod stills;
#[cfg(test)]
mod tests;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod viewport;

pub use camera::Camera;
pub use follow::Follow;
pub use glam::{DAffine2, DVec2, dvec2};
pub use level::Side;
pub use marks::{Align, Blend, Blit, Font, Gradient, Text};
pub use picture::{Op, Picture, Sheet};
