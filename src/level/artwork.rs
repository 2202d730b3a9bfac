//! Recipes for a level's pictures, which the browser bakes once each.
//!
//! Every tile gets a picture of its own, already flipped and tinted. Drawing is then a plain copy,
//! and no filter can reach a neighbour in the sheet.

use std::sync::Arc;

pub type Color = [u8; 4];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Artwork {
    pub pictures: Vec<Recipe>,
    pub images: Vec<ImageFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe {
    pub source: Source,
    /// Before any flip.
    pub size: [u32; 2],
    /// Diagonally, which comes first, then horizontally and vertically.
    pub flip: [bool; 3],
    pub tint: Option<Color>,
    /// How many times it repeats across and down.
    pub copies: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Image {
        /// An index into the level's images.
        image: usize,
        /// The top left of the part to cut out. With none, it is the whole image.
        corner: Option<[u32; 2]>,
        transparent: Option<Color>,
    },
    Text {
        text: String,
        lettering: Lettering,
    },
    Fill {
        color: Color,
    },
    Placeholder,
}

impl Recipe {
    pub fn new(source: Source, size: [u32; 2]) -> Self {
        Self {
            source,
            size,
            flip: [false; 3],
            tint: None,
            copies: [1, 1],
        }
    }
}

/// How a text object is set.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lettering {
    pub family: String,
    pub size: u32,
    pub color: Color,
    pub bold: bool,
    pub italic: bool,
    pub wrap: bool,
    /// Across and down: 0 at the start, 1 centred, 2 at the end.
    pub align: [u8; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImageFile {
    pub path: String,
    /// Its bytes or why it has none, once that is known.
    pub content: Option<Result<Arc<[u8]>, String>>,
    pub size: Option<[u32; 2]>,
}
