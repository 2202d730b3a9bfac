//! Outlines as lists of points: tracing them from pixel masks, and asking what they hold.
//!
//! Every outline here runs clockwise on screen, except a hole, so that any number of them fill as
//! their union.

use footlight::{Body, Rect};
use glam::{DVec2, IVec2, dvec2, ivec2};

pub(super) type Outline = Vec<DVec2>;

/// How far a traced outline may stray from its pixels. It is just enough to straighten their stairs.
const TOLERANCE: f64 = 0.9;

pub(super) fn clockwise(points: &[[f64; 2]]) -> Outline {
    let mut outline: Outline = points.iter().map(|&point| point.into()).collect();
    if edges(&outline)
        .map(|(from, to)| from.perp_dot(to))
        .sum::<f64>()
        < 0.0
    {
        outline.reverse();
    }
    outline
}

pub(super) fn corners(
    Rect {
        left,
        top,
        right,
        bottom,
    }: Rect,
) -> Outline {
    vec![
        dvec2(left, top),
        dvec2(right, top),
        dvec2(right, bottom),
        dvec2(left, bottom),
    ]
}

pub(super) fn bounds(outline: &[DVec2]) -> Rect {
    let (low, high) = outline
        .iter()
        .fold((DVec2::MAX, DVec2::MIN), |(low, high), &at| {
            (low.min(at), high.max(at))
        });
    Rect::new(low.x, low.y, high.x, high.y)
}

pub(super) fn edges(outline: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..outline.len()).map(|index| (outline[index], outline[(index + 1) % outline.len()]))
}

/// The direction that leads out of the shape across an edge.
pub(super) fn outward(from: DVec2, to: DVec2) -> DVec2 {
    -(to - from).normalize_or_zero().perp()
}

pub(super) fn any_holds(outlines: &[Outline], point: DVec2) -> bool {
    let crosses = |&(a, b): &(DVec2, DVec2)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    outlines
        .iter()
        .any(|outline| edges(outline).filter(crosses).count() % 2 == 1)
}

/// The outlines of a body's mask and of its holes, from its feet. Any other shape has none.
pub(super) fn trace(body: Body<'_>) -> Vec<Outline> {
    let Some(mask) = body.shape().as_mask() else {
        return Vec::new();
    };
    let size = ivec2(mask.width() as i32, mask.height() as i32);
    let feet = size.as_dvec2() * dvec2(0.5, 1.0);
    let origin = DVec2::from(body.position()) - feet;
    let is_set = |pixel: IVec2| mask.is_set(pixel.x, pixel.y);
    let index = |pixel: IVec2| (pixel.y * size.x + pixel.x) as usize;
    let mut left_is_traced = vec![false; size.element_product() as usize];
    let mut outlines = Vec::new();
    // Every outline runs up the left side of one of the boxes that tile the mask, so there is no
    // need to look at all of its pixels.
    body.outline(body.bounds(), &mut |part| {
        let footlight::Outline::Rect(part) = part else {
            return;
        };
        let corner = (dvec2(part.left, part.top) - origin).round().as_ivec2();
        for start in (0..part.height().round() as i32).map(|row| corner + ivec2(0, row)) {
            if !is_set(start) || is_set(start - IVec2::X) || left_is_traced[index(start)] {
                continue;
            }
            // Walk from set pixel to set pixel, with the outside on the left hand.
            let (mut pixel, mut way, mut points) = (start, IVec2::NEG_Y, Vec::new());
            loop {
                let left = -way.perp();
                left_is_traced[index(pixel)] |= way == IVec2::NEG_Y;
                points.push(pixel.as_dvec2() + (left.as_dvec2() + 1.0) / 2.0 - feet);
                if !is_set(pixel + way) {
                    way = -left;
                } else if is_set(pixel + way + left) {
                    (pixel, way) = (pixel + way + left, left);
                } else {
                    pixel += way;
                }
                if (pixel, way) == (start, IVec2::NEG_Y) {
                    break;
                }
            }
            points.push(points[0]);
            let mut outline = Vec::new();
            simplify(&points, &mut outline);
            outlines.push(outline);
        }
    });
    outlines
}

/// Douglas and Peucker's method. Keeps the first point and leaves out the last.
fn simplify(points: &[DVec2], kept: &mut Outline) {
    let (first, last) = (points[0], points[points.len() - 1]);
    let (mut furthest, mut gap) = (0, TOLERANCE);
    let (way, length) = ((last - first).normalize_or_zero(), first.distance(last));
    for (index, &point) in points.iter().enumerate() {
        let distance = point.distance(first + way * way.dot(point - first).clamp(0.0, length));
        if distance > gap {
            (furthest, gap) = (index, distance);
        }
    }
    if furthest == 0 {
        kept.push(first);
    } else {
        simplify(&points[..=furthest], kept);
        simplify(&points[furthest..], kept);
    }
}
