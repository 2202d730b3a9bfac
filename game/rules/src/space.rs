//! Small sums on rectangles and bodies, shared by the rules and the route planner.

use std::cmp::Ordering;

use footlight::{Body, Rect};
use glam::DVec2;

/// A place in the room, in pixels.
pub type Point = [f64; 2];

/// The box of this size that stands at `feet`.
pub fn standing(feet: DVec2, size: DVec2) -> Rect {
    let half = size.x / 2.0;
    Rect::new(feet.x - half, feet.y - size.y, feet.x + half, feet.y)
}

/// `rect` with `x` added at each side and `y` above and below. It never turns inside out.
pub fn grown(rect: Rect, x: f64, y: f64) -> Rect {
    let (x, y) = (x.max(-rect.width() / 2.0), y.max(-rect.height() / 2.0));
    let (left, top) = (rect.left - x, rect.top - y);
    Rect::new(
        left,
        top,
        left.max(rect.right + x),
        top.max(rect.bottom + y),
    )
}

/// The rectangle that reaches `x` and `y` each way from `centre`.
pub fn around(centre: DVec2, x: f64, y: f64) -> Rect {
    Rect::new(centre.x - x, centre.y - y, centre.x + x, centre.y + y)
}

/// The least rectangle that holds both.
pub fn union(a: Rect, b: Rect) -> Rect {
    Rect::new(
        a.left.min(b.left),
        a.top.min(b.top),
        a.right.max(b.right),
        a.bottom.max(b.bottom),
    )
}

/// Whether they share more than an edge.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/// Clockwise from the top left.
pub fn corners(r: Rect) -> [Point; 4] {
    [
        [r.left, r.top],
        [r.right, r.top],
        [r.right, r.bottom],
        [r.left, r.bottom],
    ]
}

pub fn centre(rect: Rect) -> DVec2 {
    DVec2::new(rect.left + rect.right, rect.top + rect.bottom) / 2.0
}

/// The point of `rect` that is nearest to `point`.
pub fn nearest(rect: Rect, point: DVec2) -> DVec2 {
    point
        .max(DVec2::new(rect.left, rect.top))
        .min(DVec2::new(rect.right, rect.bottom))
}

pub fn holds(rect: Rect, point: DVec2) -> bool {
    nearest(rect, point) == point
}

pub fn feet(body: Body<'_>) -> DVec2 {
    body.position().into()
}

/// Where a polygon's edges cross the line on which coordinate `axis` is `at`, in order. Each
/// pair of crossings is a stretch inside the polygon.
pub fn crossings(polygon: &[Point], axis: usize, at: f64) -> Vec<f64> {
    let other = 1 - axis;
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let found = edges
        .filter(|(a, b)| (a[axis] <= at) != (b[axis] <= at))
        .map(|(a, b)| a[other] + (b[other] - a[other]) * (at - a[axis]) / (b[axis] - a[axis]));
    sorted(found, |&along| along)
}

/// A stable sort by a key that may be a length.
pub fn sorted<T, K: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut list = Vec::from_iter(items);
    list.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(Ordering::Equal));
    list
}
