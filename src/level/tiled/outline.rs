//! The outlines of objects, and the solids that they make.

use glam::{DAffine2, DMat2, DVec2};

use super::limits::Budget;
use super::object::Object;
use crate::Rect;
use crate::level::Figure;
use crate::level::ground::solid_shape;
use crate::look::plan::bounds_of;

/// Round shapes become polygons with this many sides to a full turn.
const SIDES: u32 = 24;
/// Of the solid that a line makes, in px.
const LINE_THICKNESS: f64 = 1.0;
/// A line is cut into parts that stay within the limit on a polygon's size.
const LONGEST: f64 = 8000.0;

#[derive(Clone)]
pub struct Outline {
    pub points: Vec<[f64; 2]>,
    pub closed: bool,
}

/// A rotation that is exact for quarter turns, and the same on every platform for others.
fn rotation(degrees: f64) -> DMat2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    let turn = DVec2::new(cos, sin);
    let turn = if degrees % 90.0 == 0.0 {
        turn.round()
    } else {
        turn
    };
    DMat2::from_cols(turn, turn.perp())
}

/// From an object's own coordinates to those of its layer, which lies at `offset`.
pub fn placement(object: &Object, offset: [f64; 2]) -> DAffine2 {
    let position = DVec2::from(object.position) + DVec2::from(offset);
    DAffine2::from_mat2_translation(rotation(object.rotation.unwrap_or(0.0)), position)
}

impl Outline {
    pub fn rectangle(
        Rect {
            left,
            top,
            right,
            bottom,
        }: Rect,
    ) -> Self {
        Self {
            points: vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            closed: true,
        }
    }

    /// Of any object but a tile, in its own coordinates.
    pub fn of(object: &Object) -> Self {
        let size = DVec2::from(object.size);
        let points = match object.figure {
            Some(Figure::Polygon | Figure::Polyline) if !object.points.is_empty() => {
                object.points.clone()
            }
            Some(Figure::Point | Figure::Polygon | Figure::Polyline) => vec![[0.0, 0.0]],
            Some(Figure::Ellipse) => rounded(size, size / 2.0),
            Some(Figure::Capsule) => rounded(size, DVec2::splat(size.min_element() / 2.0)),
            _ => return Self::rectangle(Rect::new(0.0, 0.0, size.x, size.y)),
        };
        let closed = object.figure != Some(Figure::Polyline);
        Self { points, closed }
    }

    pub fn transformed(&self, transform: DAffine2) -> Self {
        let moved = |&point: &[f64; 2]| transform.transform_point2(point.into()).into();
        Self {
            points: self.points.iter().map(moved).collect(),
            closed: self.closed,
        }
    }

    /// Whether it is more than a point.
    pub fn has_extent(&self) -> bool {
        self.points.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// What its solids may take from the budget. The time to check a polygon grows with the square
    /// of its points, so that is charged too.
    pub fn cost(&self) -> usize {
        let bounds = bounds_of(&self.points);
        let parts = (bounds.width().max(bounds.height()) / LONGEST) as usize;
        let count = self.points.len();
        let bytes = count
            .saturating_mul(parts.saturating_add(1))
            .saturating_mul(Budget::ITEM);
        bytes.saturating_add(count.min(1024).pow(2))
    }

    /// Adds what stands for it as ground. Returns false if a closed outline could not be filled,
    /// because it crosses itself or is too large, so that only its edges are solid.
    pub fn add_solids(&self, solids: &mut Vec<Vec<[f64; 2]>>) -> bool {
        let mut points = self.points.clone();
        points.dedup();
        if self.closed && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let is_area = self.closed && points.len() > 2;
        if is_area {
            let solid = as_box(&points).unwrap_or_else(|| points.clone());
            if solid_shape(&solid).is_ok() {
                solids.push(solid);
                return true;
            }
            points.push(points[0]);
        }
        for pair in points.windows(2) {
            add_line(pair[0].into(), pair[1].into(), solids);
        }
        !is_area
    }
}

/// A box of this size whose corners are quarters of an ellipse.
fn rounded(size: DVec2, radii: DVec2) -> Vec<[f64; 2]> {
    let mut points = Vec::new();
    for (quarter, corner) in (0..).zip([DVec2::ONE, DVec2::Y, DVec2::ZERO, DVec2::X]) {
        let centre = radii + (size - 2.0 * radii) * corner;
        for side in 0..=SIDES / 4 {
            let degrees = 90 * quarter + side * 360 / SIDES;
            points.push((centre + radii * rotation(degrees.into()).x_axis).into());
        }
    }
    points.dedup();
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    points
}

/// The two corners of an upright rectangle.
fn as_box(points: &[[f64; 2]]) -> Option<Vec<[f64; 2]>> {
    let is_upright = |index: usize| {
        let (from, to) = (points[index], points[(index + 1) % 4]);
        from[0] == to[0] || from[1] == to[1]
    };
    let Rect {
        left,
        top,
        right,
        bottom,
    } = bounds_of(points);
    (points.len() == 4 && (0..4).all(is_upright)).then(|| vec![[left, top], [right, bottom]])
}

/// A line is thickened downward, so that feet rest on the line itself; a steep one, sideways.
fn add_line(from: DVec2, to: DVec2, solids: &mut Vec<Vec<[f64; 2]>>) {
    let run = (to - from).abs();
    let depth = if run.x >= run.y { DVec2::Y } else { DVec2::X } * LINE_THICKNESS;
    let count = (run.max_element() / LONGEST).ceil();
    for part in 0..count as u32 {
        let [from, to] = [part, part + 1].map(|end| from + (to - from) * f64::from(end) / count);
        let corners = [from, to, to + depth, from + depth].map(<[f64; 2]>::from);
        let solid = as_box(&corners).unwrap_or_else(|| corners.into());
        if solid_shape(&solid).is_ok() {
            solids.push(solid);
        }
    }
}
