//! How a card is cut out: its silhouette, with the batten along its top and the handle.

use footlight::{Rect, Shape};
use glam::DVec2;

use crate::cutout::LOOK;
use crate::error::Error;
use crate::looks;
use crate::piece::{Area, Piece};
use crate::raster::{Raster, disc, whole};
use crate::space::{Point, corners, grown, nearest};

/// px.
pub const BATTEN: f64 = 10.0;
/// Tiles.
const HANDLE_RADIUS: f64 = 0.8;

/// Its polygons and its handle are measured from its feet.
pub struct Pattern {
    pub bounds: Rect,
    pub polygons: Vec<Vec<Point>>,
    pub batten: f64,
    pub handle: Option<DVec2>,
    pub handle_radius: f64,
}

impl Pattern {
    /// `grip` is in tiles from its top left, with 0 for half way. The handle is kept within the card.
    pub fn new(piece: &Piece, tile: f64, batten: f64, grip: Option<DVec2>) -> Self {
        let bounds = whole(piece.bounds());
        let size = DVec2::new(bounds.width(), bounds.height());
        let corner = -size * DVec2::new(0.5, 1.0);
        let stretched = |polygon: &&[[u8; 2]]| {
            let point = |&[x, y]: &[u8; 2]| corner + DVec2::new(x.into(), y.into()) * size / 100.0;
            polygon.iter().map(|at| point(at).into()).collect()
        };
        let polygons = match piece.area {
            Area::Polygon(_) => vec![piece.area.corners(bounds.feet().into())],
            Area::Box(_) => looks::silhouette(piece.text(&LOOK))
                .iter()
                .map(stretched)
                .collect(),
        };
        let handle_radius = HANDLE_RADIUS * tile;
        let inside = grown(
            Rect::new(0.0, 0.0, size.x, size.y),
            -handle_radius,
            -handle_radius,
        );
        let handle = grip.map(|grip| {
            let wanted = DVec2::select(grip.cmpeq(DVec2::ZERO), size / 2.0, grip * tile);
            corner + nearest(inside, wanted)
        });
        Self {
            bounds,
            polygons,
            batten,
            handle,
            handle_radius,
        }
    }

    /// All of it, as the light finds it.
    pub fn shape(&self) -> Result<Shape, Error> {
        let (width, height) = (self.bounds.width(), self.bounds.height());
        let to_corner = DVec2::new(width / 2.0, height);
        let mut pixels = Raster::new(self.bounds)?;
        for polygon in &self.polygons {
            pixels.fill(polygon, to_corner);
        }
        pixels.fill(
            &corners(Rect::new(0.0, 0.0, width, self.batten)),
            DVec2::ZERO,
        );
        if let Some(handle) = self.handle {
            disc(handle + to_corner, self.handle_radius).for_each(|run| pixels.add(run));
        }
        Ok(pixels.to_shape()?)
    }
}
