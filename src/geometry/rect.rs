//! Axis-aligned rectangles: [`Rect`] in pixels for users, [`Aabb`] in units for the engine.

use glam::{DVec2, IVec2};
use serde::{Deserialize, Serialize};

use super::units;
use crate::error::{Error, require};

/// A rectangle in pixels, with y down. It includes its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The least x.
    pub left: f64,
    /// The least y.
    pub top: f64,
    /// The greatest x.
    pub right: f64,
    /// The greatest y.
    pub bottom: f64,
}

impl Rect {
    /// The rectangle with these edges.
    pub const fn new(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    /// From left to right.
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// From top to bottom.
    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    /// The bottom centre, which is where a box that fills this rectangle stands.
    pub fn feet(&self) -> [f64; 2] {
        [(self.left + self.right) / 2.0, self.bottom]
    }
}

/// A box on the lattice. It includes its edges, and may be as small as a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aabb {
    pub min: IVec2,
    pub max: IVec2,
}

impl Aabb {
    /// Around all that a shape can cover.
    pub const EVERYWHERE: Self = Self::new(
        IVec2::splat(-3 * units::MAX_UNITS),
        IVec2::splat(3 * units::MAX_UNITS),
    );

    #[inline]
    pub const fn new(min: IVec2, max: IVec2) -> Self {
        Self { min, max }
    }

    pub const fn at(point: IVec2) -> Self {
        Self::new(point, point)
    }

    /// The box around `points`, or `None` without any.
    pub fn around(points: &[IVec2]) -> Option<Self> {
        points.iter().map(|&p| Self::at(p)).reduce(Self::union)
    }

    /// A user's rectangle, checked.
    pub fn checked(argument: &'static str, rect: Rect) -> Result<Self, Error> {
        let min = units::point(argument, [rect.left, rect.top])?;
        let max = units::point(argument, [rect.right, rect.bottom])?;
        let ordered = rect.left <= rect.right && rect.top <= rect.bottom;
        require(
            ordered,
            argument,
            "a rectangle with left <= right and top <= bottom",
        )?;
        Ok(Self::new(min, max))
    }

    /// The part of any rectangle, even an endless one, in which a shape can lie.
    pub fn clamped(rect: Rect) -> Self {
        let limit = 3.0 * units::MAX_PIXELS;
        let edge = |pixels: f64| units::length(pixels.clamp(-limit, limit));
        Self::new(
            IVec2::new(edge(rect.left), edge(rect.top)),
            IVec2::new(edge(rect.right), edge(rect.bottom)),
        )
    }

    pub fn to_rect(self) -> Rect {
        let [left, top] = units::pixels(self.min.as_dvec2());
        let [right, bottom] = units::pixels(self.max.as_dvec2());
        Rect::new(left, top, right, bottom)
    }

    #[inline]
    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        (self.min + self.max).as_dvec2() / 2.0
    }

    #[inline]
    pub fn shifted(self, by: IVec2) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self::new(self.min - by, self.max + by)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// What both cover. It is inside out unless they touch.
    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// All that the box covers on its way along `delta`.
    #[inline]
    pub fn swept(self, delta: IVec2) -> Self {
        self.union(self.shifted(delta))
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        let (before, after) = (other.min - self.min, self.max - other.max);
        (before.x | before.y | after.x | after.y) >= 0
    }

    /// Whether they share a point. It has no branch, since in a crowd the answer is a coin toss.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        let (before, after) = (other.max - self.min, self.max - other.min);
        (before.x | before.y | after.x | after.y) >= 0
    }

    /// Whether they share more than an edge.
    #[inline]
    pub fn penetrates(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (other.min.x < self.max.x)
            & (self.min.y < other.max.y)
            & (other.min.y < self.max.y)
    }
}
