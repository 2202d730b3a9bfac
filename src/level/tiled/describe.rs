//! The recipes for a level's pictures as JSON, for JavaScript.

use serde_json::{Value, json};

use super::path;
use crate::Level;

impl Level {
    /// The recipes for its pictures, the names of their images, and the warnings so far.
    #[doc(hidden)]
    pub fn describe_artwork(&self) -> String {
        let images = self
            .artwork
            .images
            .iter()
            .map(|image| path::shown(&image.path));
        json!({ "recipes": self.artwork.pictures, "images": Value::from_iter(images), "warnings": self.warnings }).to_string()
    }
}
