//! What paint commands carry.

use glam::DVec2;

use crate::geometry::Rect;
use crate::look::{Color, Image, Paint};

/// How new paint meets the old.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// As light does.
    Add,
    /// Only where there is paint already.
    Atop,
    /// Only where there is none.
    Behind,
    /// It takes the old away.
    Erase,
}

/// Colours that run into one another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gradient {
    /// Where stop 0 is.
    pub from: DVec2,
    /// Where stop 1 is.
    pub to: DVec2,
    /// In rings around `from`, instead of along the line between the two.
    pub radial: bool,
    /// Each at its place, from 0 to 1.
    pub stops: Vec<(f32, Color)>,
}

/// A copy of part of an image.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blit {
    /// What to copy from.
    pub image: Image,
    /// The part, in the image's own pixels.
    pub source: Rect,
    /// Where it goes.
    pub target: Rect,
    /// Mirrors it, before it is turned.
    pub flip_x: bool,
    /// In radians, clockwise about the target's centre.
    pub rotation: f64,
    /// From 0 to 1.
    pub opacity: f64,
    /// Painted over its own pixels.
    pub tint: Option<Paint>,
    /// Moves each edge to a whole device pixel, so that images which abut show no seam.
    pub snap: bool,
}

impl Blit {
    /// All of `image`, stretched to `target`.
    pub fn new(image: &Image, target: Rect) -> Self {
        Self {
            image: image.clone(),
            source: image.area(),
            target,
            flip_x: false,
            rotation: 0.0,
            opacity: 1.0,
            tint: None,
            snap: false,
        }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// What it says.
    pub words: String,
    /// A point halfway up the line.
    pub at: DVec2,
    /// Which part of the line is at that point.
    pub align: Align,
    /// The font's size.
    pub size: u32,
    /// It is squeezed if it would be wider than this.
    pub width: Option<f64>,
    /// Of the letters.
    pub color: Color,
    /// With none, it is the canvas's.
    pub font: Option<Font>,
}

impl Text {
    /// A line that starts at `at`.
    pub fn new(words: impl Into<String>, at: DVec2, size: u32, color: impl Into<Color>) -> Self {
        Self {
            words: words.into(),
            at,
            align: Align::Left,
            size,
            width: None,
            color: color.into(),
            font: None,
        }
    }
}

/// A part of a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// A typeface, in CSS's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// Such as `italic bold`, or nothing.
    pub style: &'static str,
    /// Such as `Georgia, serif`.
    pub family: &'static str,
}

impl Default for Font {
    fn default() -> Self {
        Self {
            style: "",
            family: "system-ui, sans-serif",
        }
    }
}
