//! What a body is shaped like, apart from where it is.

use std::sync::Arc;

use glam::IVec2;

use super::polygon::Polygon;
use super::tiles::Tiles;
use super::units::{self, MAX_PIXELS, PIXEL, mix, mix_point};
use super::{Aabb, Mask, Placed, Rect};
use crate::error::{Error, require};

/// A collider. It includes its edges, and stands on its feet: the bottom centre of its size.
///
/// Cloning is cheap. The clones of a mask share its pixels until one of them is carved.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(super) form: Form,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Box { half_width: i32, height: i32 },
    Circle { radius: i32 },
    Polygon(Arc<Polygon>),
    Mask(Arc<Mask>),
    Tiles(Arc<Tiles>),
}

/// A piece of a body's shape, in world pixels, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline<'a> {
    /// A box, or a block of a mask's pixels.
    Rect(Rect),
    /// A circle.
    Circle {
        /// Its middle.
        centre: [f64; 2],
        /// Its radius.
        radius: f64,
    },
    /// A polygon's corners, clockwise on screen.
    Polygon(&'a [[f64; 2]]),
}

impl Shape {
    /// The smallest circle.
    pub(crate) const SPECK: Self = Self {
        form: Form::Circle { radius: 1 },
    };

    /// A box.
    pub fn rect(width: f64, height: f64) -> Result<Self, Error> {
        let half_width = (units::size("box width", width)? + 1) / 2;
        let height = units::size("box height", height)?;
        let form = Form::Box { half_width, height };
        Ok(Self { form })
    }

    /// A circle.
    pub fn circle(radius: f64) -> Result<Self, Error> {
        require(
            radius > 0.0 && radius <= MAX_PIXELS / 2.0,
            "circle radius",
            "above 0 and at most 500,000 px",
        )?;
        let radius = units::length(radius).max(1);
        let form = Form::Circle { radius };
        Ok(Self { form })
    }

    /// Any simple polygon, wound either way. The bottom centre of its bounds is put at the feet.
    pub fn polygon(points: &[[f64; 2]]) -> Result<Self, Error> {
        let form = Form::Polygon(Arc::new(Polygon::new(points)?));
        Ok(Self { form })
    }

    /// The set pixels of a picture, row by row: one byte a pixel (non-zero is set), or RGBA (alpha
    /// from 128 is set). The feet belong to the full width and height, so carving moves nothing.
    pub fn mask(width: u32, height: u32, data: &[u8]) -> Result<Self, Error> {
        let form = Form::Mask(Arc::new(Mask::new(width, height, data)?));
        Ok(Self { form })
    }

    /// A whole layer of tiles as one shape, whose feet are the bottom centre of the grid.
    ///
    /// `cells` goes row by row: 0 is empty, and `n` is `tiles[n - 1]`. A tile is a list of boxes,
    /// circles and polygons, each with its feet measured from the cell's top left.
    pub fn tiles(
        columns: u32,
        cell_size: impl Into<[f64; 2]>,
        cells: Vec<u16>,
        tiles: &[Vec<(Self, [f64; 2])>],
    ) -> Result<Self, Error> {
        let form = Form::Tiles(Arc::new(Tiles::new(
            columns,
            cell_size.into(),
            cells,
            tiles,
        )?));
        Ok(Self { form })
    }

    /// The full width and height, with a mask's clear pixels and a grid's empty cells.
    pub fn size(&self) -> [f64; 2] {
        let size = match &self.form {
            Form::Mask(mask) => IVec2::new(mask.width() as i32, mask.height() as i32) * PIXEL,
            Form::Tiles(tiles) => tiles.size(),
            _ => self.at(IVec2::ZERO).bounds().size(),
        };
        units::pixels(size.as_dvec2())
    }

    /// The pixels, if this is a mask.
    pub fn as_mask(&self) -> Option<&Mask> {
        match &self.form {
            Form::Mask(mask) => Some(mask),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn at(&self, feet: IVec2) -> Placed<'_> {
        Placed { shape: self, feet }
    }

    #[inline]
    pub(crate) fn is_box(&self) -> bool {
        matches!(self.form, Form::Box { .. })
    }

    pub(crate) fn is_circle(&self) -> bool {
        matches!(self.form, Form::Circle { .. })
    }

    pub(crate) fn is_tiles(&self) -> bool {
        matches!(self.form, Form::Tiles(_))
    }

    /// Clears a circle of a mask, given from the feet. Other shapes stay as they are.
    pub(crate) fn carve(&mut self, centre: IVec2, radius: i32) {
        if let Form::Mask(mask) = &mut self.form {
            let origin = mask.origin();
            Arc::make_mut(mask).carve(centre - origin, radius);
        }
    }

    /// Puts a tile in a grid's cell, and answers the area that may have changed, from the feet.
    pub(crate) fn set_cell(&mut self, index: usize, tile: u16) -> Option<Aabb> {
        match &mut self.form {
            Form::Tiles(tiles) if tiles.cells.get(index) != Some(&tile) => Some(
                Arc::make_mut(tiles)
                    .set(index, tile)?
                    .shifted(tiles.origin()),
            ),
            _ => None,
        }
    }

    pub(crate) fn digest(&self) -> u64 {
        match &self.form {
            &Form::Box { half_width, height } => mix_point(1, IVec2::new(half_width, height)),
            &Form::Circle { radius } => mix(2, (radius as u64) << 8),
            Form::Polygon(polygon) => polygon.points.iter().copied().fold(3, mix_point),
            Form::Mask(mask) => mask.revision(),
            Form::Tiles(tiles) => tiles.digest,
        }
    }
}
