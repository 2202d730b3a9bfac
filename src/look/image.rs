//! An image that a canvas can draw.

use std::sync::Arc;

use super::Foreign;
use crate::geometry::Rect;

/// An image, which lives as long as anything shows it. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Image(Arc<(Foreign, Rect)>);

impl Image {
    /// In a browser, `source` is anything that a canvas can draw; `web::load_image` fetches one.
    /// Elsewhere it is a name.
    pub fn new(source: impl Into<Foreign>, [width, height]: [f64; 2]) -> Self {
        Self(Arc::new((
            source.into(),
            Rect::new(0.0, 0.0, width, height),
        )))
    }

    /// What it was made from.
    pub fn source(&self) -> &Foreign {
        &self.0.0
    }

    /// All of it, in its own pixels.
    pub fn area(&self) -> Rect {
        self.0.1
    }
}
