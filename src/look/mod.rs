//! How things look, as plain data that a world can hold.

mod effects;
mod image;
mod paint;
pub mod plan;
mod sprite;
mod stored;

pub use effects::Look;
pub(crate) use effects::direction;
pub use image::Image;
#[cfg(target_arch = "wasm32")]
pub(crate) use image::Opacity;
pub(crate) use image::is_opaque;
pub use paint::{Color, Paint};
pub use sprite::Sprite;
pub(crate) use sprite::SpriteFrame;
pub(crate) use stored::Shared;

/// What only a browser understands. Elsewhere, its name stands in for it.
#[cfg(target_arch = "wasm32")]
type Foreign = wasm_bindgen::JsValue;
#[cfg(not(target_arch = "wasm32"))]
type Foreign = String;
