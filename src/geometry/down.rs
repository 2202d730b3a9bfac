//! Which way a body falls. Whatever tells a floor from a ceiling asks this, and never y itself.

use glam::{DVec2, IVec2};

use super::Aabb;

/// The cosine of 47.5°: midway between a slope that must be walked and a wall that must not.
const GROUND_COSINE: f64 = 0.675;

/// The sign of y in a fall. With 0 there is no ground, and every surface is a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Down(pub i32);

impl Down {
    pub const SCREEN: Self = Self(1);

    /// A move of this length down.
    #[inline]
    pub fn by(self, length: i32) -> IVec2 {
        IVec2::new(0, length * self.0)
    }

    /// How far down a move goes.
    #[inline]
    pub fn of(self, delta: IVec2) -> i32 {
        delta.y * self.0
    }

    /// How far down a box ends.
    pub fn bottom(self, bounds: Aabb) -> i32 {
        self.of(bounds.min).max(self.of(bounds.max))
    }

    /// How far down a box begins.
    pub fn top(self, bounds: Aabb) -> i32 {
        self.of(bounds.min).min(self.of(bounds.max))
    }

    /// How much a surface faces up: 1 for a floor, 0 for a wall and -1 for a ceiling.
    #[inline]
    pub fn support(self, normal: DVec2) -> f64 {
        -normal.y * f64::from(self.0)
    }

    pub fn is_ground(self, normal: DVec2) -> bool {
        self.support(normal) >= GROUND_COSINE
    }

    pub fn is_wall(self, normal: DVec2) -> bool {
        self.support(normal).abs() < GROUND_COSINE
    }
}
