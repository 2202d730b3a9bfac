//! Collects the recipes of a level as it is read.

use std::collections::BTreeMap;

use super::value::Value;
use super::{Outcome, limits};
use crate::level::artwork::{Artwork, Color, Lettering, Recipe, Source};

impl Lettering {
    pub fn read(text: &Value) -> Outcome<Self> {
        Ok(Self {
            family: text.text("fontfamily").chars().take(100).collect(),
            size: text.whole("pixelsize")?.unwrap_or(16),
            color: text.color("color")?.unwrap_or([0, 0, 0, 255]),
            bold: text.flag("bold")? == Some(true),
            italic: text.flag("italic")? == Some(true),
            wrap: text.flag("wrap")? == Some(true),
            align: ["halign", "valign"].map(|key| match text.text(key) {
                "center" => 1,
                "right" | "bottom" => 2,
                _ => 0,
            }),
        })
    }
}

/// Numbers pictures, and gives equal ones the same number.
#[derive(Default)]
pub struct Gallery {
    numbers: BTreeMap<Recipe, u32>,
    pixels: u64,
}

impl Gallery {
    pub fn add(&mut self, picture: Recipe) -> Outcome<u32> {
        if let Some(&number) = self.numbers.get(&picture) {
            return Ok(number);
        }
        // Fills and placeholders are baked small and stretched.
        if matches!(picture.source, Source::Image { .. } | Source::Text { .. }) {
            let sides = picture.size.iter().chain(&picture.copies);
            let pixels = sides.fold(1, |all: u64, &side| all.saturating_mul(side.into()));
            self.pixels = self.pixels.saturating_add(pixels);
        }
        if self.pixels > limits::PIXELS {
            return Err("The level's pictures would take more than 1 GB.".into());
        }
        let number = self.numbers.len() as u32;
        self.numbers.insert(picture, number);
        Ok(number)
    }

    /// Whether any picture is from an image, or stands in for one.
    pub fn has_art(&self) -> bool {
        let mut sources = self.numbers.keys().map(|recipe| &recipe.source);
        sources.any(|source| matches!(source, Source::Image { .. } | Source::Placeholder))
    }

    pub fn background(&self) -> Option<Color> {
        self.numbers.keys().find_map(|recipe| match recipe.source {
            Source::Fill { color } => Some(color),
            _ => None,
        })
    }

    pub fn into_artwork(self) -> Artwork {
        let mut pictures = vec![Recipe::new(Source::Placeholder, [0, 0]); self.numbers.len()];
        for (picture, number) in self.numbers {
            pictures[number as usize] = picture;
        }
        Artwork {
            pictures,
            images: Vec::new(),
        }
    }
}
