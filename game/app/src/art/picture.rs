//! The engine's draw list, which all the art is drawn on.

pub use footlight::draw::{Blend, Op, Picture, Sheet};
