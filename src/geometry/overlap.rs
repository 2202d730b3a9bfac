//! Whether two parts meet. The answers are exact: all of the arithmetic is on integers.

use glam::IVec2;

use super::part::Edge;
use super::{Aabb, Part};

/// The widest gap that is still [`Reach::Flush`], in units.
pub(crate) const TOLERANCE: i32 = 2;

/// How close counts as meeting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// They share more than their outlines.
    Inside,
    /// They share a point.
    Touching,
    /// As near as a stopped body gets: touching for two boxes, else within 1/128 px, since a curve
    /// or a slant passes between the lattice's points.
    Flush,
}

pub(crate) fn meets(a: &Part, b: &Part, reach: Reach) -> bool {
    match (a, b) {
        (Part::Box(a), Part::Box(b)) if reach == Reach::Inside => a.penetrates(*b),
        (Part::Box(a), Part::Box(b)) => a.touches(*b),
        _ if reach == Reach::Flush => {
            let (a, b) = within_tolerance(a, b);
            rounded_or_slanted(&a, &b, 0)
        }
        _ => rounded_or_slanted(a, b, i64::from(reach == Reach::Inside)),
    }
}

/// [`Reach::Touching`] for boxes and circles alike and without a branch: each is given as its bounds,
/// with corners of some radius.
#[inline]
pub(crate) fn rounded_boxes_touch(a: Aabb, a_radius: i32, b: Aabb, b_radius: i32) -> bool {
    let radius = a_radius + b_radius;
    let gap = (a.min - b.max).max(b.min - a.max) + radius;
    within(gap.max(IVec2::ZERO), radius, 0)
}

/// The pair with one of them grown, so that they touch if they were flush.
pub(super) fn within_tolerance(a: &Part, b: &Part) -> (Part, Part) {
    match (*a, *b) {
        (Part::Circle { centre, radius }, other) => {
            let radius = radius + TOLERANCE;
            (Part::Circle { centre, radius }, other)
        }
        (Part::Box(aabb), other @ Part::Triangle(_)) => (Part::Box(aabb.grown(1)), other),
        (_, Part::Circle { .. }) | (Part::Triangle(_), Part::Box(_)) => {
            let (b, a) = within_tolerance(b, a);
            (a, b)
        }
        pair => pair,
    }
}

/// `strict` is 1 to leave the outlines out, else 0: between integers, `<` is `+ 1 <=`.
#[inline]
fn rounded_or_slanted(a: &Part, b: &Part, strict: i64) -> bool {
    match (a, b) {
        (&Part::Circle { centre, radius }, other) | (other, &Part::Circle { centre, radius }) => {
            match *other {
                Part::Box(aabb) => {
                    within(centre - centre.max(aabb.min).min(aabb.max), radius, strict)
                }
                Part::Circle {
                    centre: other_centre,
                    radius: other_radius,
                } => within(centre - other_centre, radius + other_radius, strict),
                Part::Triangle(_) => circle_and_triangle(centre, radius, other, strict),
            }
        }
        _ => !separated(a, b, strict),
    }
}

#[inline]
fn within(offset: IVec2, radius: i32, strict: i64) -> bool {
    offset.as_i64vec2().length_squared() + strict <= i64::from(radius) * i64::from(radius)
}

fn separated(a: &Part, b: &Part, strict: i64) -> bool {
    let mut apart = false;
    a.separating_axes(b, &mut |axis| {
        let ((a_least, a_most), (b_least, b_most)) = (a.extent(axis), b.extent(axis));
        apart |= a_least + strict > b_most || b_least + strict > a_most;
    });
    apart
}

fn circle_and_triangle(centre: IVec2, radius: i32, triangle: &Part, strict: i64) -> bool {
    let reaches = |edge: Edge| {
        let length_squared = edge.vector().length_squared();
        if !(0..=length_squared).contains(&edge.along(centre)) {
            return within(centre - edge.from, radius, strict);
        }
        let (side, radius) = (i128::from(edge.side(centre)), i128::from(radius));
        side * side + i128::from(strict) <= radius * radius * i128::from(length_squared)
    };
    triangle.edges().all(|edge| edge.side(centre) <= 0) || triangle.edges().any(reaches)
}
