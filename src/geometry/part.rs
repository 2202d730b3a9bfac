//! The convex pieces that every shape is made of.

use glam::{DVec2, I64Vec2, IVec2};

use super::Aabb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Box(Aabb),
    Circle {
        centre: IVec2,
        radius: i32,
    },
    /// Clockwise on screen, and never flat.
    Triangle([IVec2; 3]),
}

impl Part {
    #[inline]
    pub fn bounds(&self) -> Aabb {
        match *self {
            Self::Box(aabb) => aabb,
            Self::Circle { centre, radius } => Aabb::at(centre).grown(radius),
            Self::Triangle([a, b, c]) => Aabb::new(a.min(b).min(c), a.max(b).max(c)),
        }
    }

    #[inline]
    pub fn shifted(&self, by: IVec2) -> Self {
        match *self {
            Self::Box(aabb) => Self::Box(aabb.shifted(by)),
            Self::Circle { centre, radius } => Self::Circle {
                centre: centre + by,
                radius,
            },
            Self::Triangle([a, b, c]) => Self::Triangle([a + by, b + by, c + by]),
        }
    }

    /// The corners, clockwise on screen and with the first again after the last, and their number.
    #[inline]
    pub fn corners(&self) -> ([IVec2; 5], usize) {
        match *self {
            Self::Box(Aabb { min, max }) => {
                let (top_right, bottom_left) = (min.with_x(max.x), max.with_x(min.x));
                ([min, top_right, max, bottom_left, min], 4)
            }
            Self::Triangle([a, b, c]) => ([a, b, c, a, a], 3),
            Self::Circle { centre, .. } => ([centre; 5], 0),
        }
    }

    /// The sides, clockwise on screen. A circle has none.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        let (corners, count) = self.corners();
        (0..count).map(move |i| Edge {
            from: corners[i],
            to: corners[i + 1],
        })
    }

    /// The least and greatest dot product of `axis` with a corner of a triangle, or else of the bounds.
    pub fn extent(&self, axis: I64Vec2) -> (i64, i64) {
        if let Self::Triangle([a, b, c]) = *self {
            let along = |corner: IVec2| corner.as_i64vec2().dot(axis);
            let (a, b, c) = (along(a), along(b), along(c));
            return (a.min(b).min(c), a.max(b).max(c));
        }
        let Aabb { min, max } = self.bounds();
        let (from, to) = (min.as_i64vec2() * axis, max.as_i64vec2() * axis);
        (from.min(to).element_sum(), from.max(to).element_sum())
    }

    /// Calls `visit` with each direction that could separate two boxes or triangles.
    pub fn separating_axes(&self, other: &Self, visit: &mut dyn FnMut(I64Vec2)) {
        visit(I64Vec2::Y);
        visit(I64Vec2::X);
        for part in [self, other] {
            if let Self::Triangle([a, b, c]) = *part {
                for (from, to) in [(a, b), (b, c), (c, a)] {
                    if from.x != to.x && from.y != to.y {
                        visit(Edge { from, to }.outward());
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: IVec2,
    pub to: IVec2,
}

impl Edge {
    pub fn vector(self) -> I64Vec2 {
        (self.to - self.from).as_i64vec2()
    }

    /// Points out of the part, and is as long as the edge.
    pub fn outward(self) -> I64Vec2 {
        let along = self.vector();
        I64Vec2::new(along.y, -along.x)
    }

    /// How far `point` is outside the edge's line, times the edge's length.
    pub fn side(self, point: IVec2) -> i64 {
        (point - self.from).as_i64vec2().dot(self.outward())
    }

    /// How far `point` is along the edge, times the edge's length.
    pub fn along(self, point: IVec2) -> i64 {
        (point - self.from).as_i64vec2().dot(self.vector())
    }

    /// The point at `fraction` of the way, measured from `origin`.
    pub fn at(self, fraction: f64, origin: IVec2) -> DVec2 {
        (self.from - origin).as_dvec2() + self.vector().as_dvec2() * fraction
    }
}
