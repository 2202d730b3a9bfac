//! An image that a canvas can draw.

use std::sync::{Arc, OnceLock};

use super::Foreign;
use crate::error::Error;
use crate::geometry::units::MAX_SIDE;
use crate::geometry::{Mask, Rect, Shape};

/// An image, which lives as long as anything shows it. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Image(Arc<Bitmap>);

#[derive(Debug)]
struct Bitmap {
    source: Foreign,
    area: Rect,
    opacity: Opacity,
    whole: Silhouette,
}

/// How its opaque pixels are known.
#[derive(Debug)]
pub(crate) enum Opacity {
    Unknown,
    Given(Shape),
    /// Gives the RGBA of whole pixels: left, top, width and height.
    #[cfg(target_arch = "wasm32")]
    Read(fn(&Foreign, [u32; 4]) -> Option<Vec<u8>>),
}

impl Image {
    /// In a browser, `source` is anything that a canvas can draw; `web::load_image` fetches one.
    /// Elsewhere it is a name. Its pixels are unknown, so [`Pick::Sprite`](crate::Pick::Sprite) hits
    /// a frame's whole box.
    pub fn new(source: impl Into<Foreign>, size: [f64; 2]) -> Self {
        Self::with_opacity(source.into(), size, Opacity::Unknown)
    }

    /// The same, with its opaque pixels given as [`Shape::mask`] takes them.
    pub fn with_pixels(
        source: impl Into<Foreign>,
        width: u32,
        height: u32,
        data: &[u8],
    ) -> Result<Self, Error> {
        let opacity = Opacity::Given(Shape::mask(width, height, data)?);
        let size = [width, height].map(f64::from);
        Ok(Self::with_opacity(source.into(), size, opacity))
    }

    pub(crate) fn with_opacity(source: Foreign, size: [f64; 2], opacity: Opacity) -> Self {
        Self(Arc::new(Bitmap {
            source,
            area: Rect::new(0.0, 0.0, size[0], size[1]),
            opacity,
            whole: Silhouette::default(),
        }))
    }

    /// What it was made from.
    pub fn source(&self) -> &Foreign {
        &self.0.source
    }

    /// All of it, in its own pixels.
    pub fn area(&self) -> Rect {
        self.0.area
    }

    pub(crate) fn silhouette(&self) -> Option<&Shape> {
        self.0.whole.of(Some(self), self.area())
    }

    fn cut_out(&self, part: Rect) -> Option<Shape> {
        let [left, top] = [part.left, part.top].map(|edge| edge as u32);
        let [width, height] = [part.width(), part.height()].map(|side| side.ceil() as u32);
        if width.max(height) > MAX_SIDE {
            return None;
        }
        let data: Vec<u8> = match &self.0.opacity {
            Opacity::Unknown => return None,
            Opacity::Given(shape) => {
                let (mask, at) = (shape.as_mask()?, |from: u32, by| {
                    from.saturating_add(by) as i32
                });
                let pixel = |i| mask.is_set(at(left, i % width), at(top, i / width));
                (0..width * height).map(|i| pixel(i).into()).collect()
            }
            #[cfg(target_arch = "wasm32")]
            Opacity::Read(read) => read(self.source(), [left, top, width, height])?,
        };
        Shape::mask(width, height, &data).ok()
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.source() == other.source() && self.area() == other.area()
    }
}

/// The opaque pixels of a part of an image, as a mask. They are read when they are first needed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Silhouette(pub OnceLock<Option<Shape>>);

impl Silhouette {
    /// `None` if they cannot be known.
    pub fn of(&self, image: Option<&Image>, part: Rect) -> Option<&Shape> {
        self.0.get_or_init(|| image?.cut_out(part)).as_ref()
    }
}

/// Whether a picture is opaque at a share of its width and height.
pub(crate) fn is_opaque(silhouette: Option<&Shape>, [x, y]: [f64; 2], flip_x: bool) -> bool {
    let is_set = |mask: &Mask| {
        let (width, height) = (mask.width() as i32, mask.height() as i32);
        // A point on the edge between two pixels must not be lost to the division that gave the share.
        let pixel = |share: f64, count: i32| (share * f64::from(count) + 1e-9) as i32;
        let column = pixel(x, width);
        let column = if flip_x { width - 1 - column } else { column };
        mask.is_set(column, pixel(y, height))
    };
    (0.0..1.0).contains(&x)
        && (0.0..1.0).contains(&y)
        && silhouette.and_then(Shape::as_mask).is_none_or(is_set)
}
