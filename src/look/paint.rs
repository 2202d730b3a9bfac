//! Colours.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Foreign;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// An opaque colour, from `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue, 255])
    }
}

/// As CSS: `#rrggbbaa`.
impl std::fmt::Display for Color {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

/// What fills or strokes a shape. Wherever one is taken, a [`Color`] will do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Paint {
    /// One colour.
    Color(Color),
    /// Any style that a canvas takes, such as the name of a CSS colour. It is not checked.
    Style(Arc<Foreign>),
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Color(color)
    }
}
