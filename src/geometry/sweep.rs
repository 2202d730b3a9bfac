//! When a part that moves along a straight line first meets another.
//!
//! Parts with corners are swept on their separating axes. A time is then one division of two
//! integers, so equal times compare equal, which is what keeps a seam from snagging. A circle is
//! swept as its centre against the other part with rounded corners.

use glam::{DVec2, I64Vec2, IVec2};

use super::units::{UP, direction, reversed};
use super::{Down, Part, Reach, meets};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// The fraction of the move, from 0 to 1.
    pub time: f64,
    /// A unit vector out of the part that was hit.
    pub normal: DVec2,
    /// Only a corner was met. At a seam the neighbour's face is met too, and is the true surface.
    pub corner: bool,
    /// What was hit.
    pub part: Part,
}

impl Hit {
    /// Sooner first; then faces before corners, floors before walls, and what faces against `heading` first.
    pub fn rank(&self, heading: IVec2, down: Down) -> (f64, f64, f64) {
        // Above the rounding error of a circle's time, and far below a unit of travel.
        const CORNER_DELAY: f64 = 1e-12;
        let delay = if self.corner { CORNER_DELAY } else { 0.0 };
        (
            self.time + delay,
            -down.support(self.normal),
            self.normal.dot(heading.as_dvec2()),
        )
    }
}

/// With [`Reach::Inside`], when `mover` would begin to penetrate `target`: sliding along it is no hit,
/// nor is starting inside it. Otherwise, when they first share a point, which may be at once.
/// Where corners meet, the one that is higher by `down` lands on the other.
pub(crate) fn sweep(
    mover: &Part,
    delta: IVec2,
    target: &Part,
    reach: Reach,
    down: Down,
) -> Option<Hit> {
    let open = reach == Reach::Inside;
    let way = mover.bounds().swept(delta);
    if !way.grown(i32::from(!open)).penetrates(target.bounds()) {
        return None;
    }
    let (time, normal, corner) = match (*mover, *target) {
        _ if !open && meets(mover, target, reach) => {
            (0.0, direction(-delta.as_dvec2()).unwrap_or(UP), false)
        }
        (Part::Circle { centre, radius }, _) => circle(centre, radius, delta, target, open)?,
        (_, Part::Circle { centre, radius }) => {
            let (time, normal, corner) = circle(centre, radius, -delta, mover, open)?;
            (time, reversed(normal), corner)
        }
        _ => cornered(mover, delta, target, open, down)?,
    };
    let counts = if open {
        time < 1.0 && !meets(mover, target, reach)
    } else {
        time <= 1.0
    };
    counts.then_some(Hit {
        time,
        normal,
        corner,
        part: *target,
    })
}

/// A time, a normal, and whether it is a corner.
type Impact = (f64, DVec2, bool);

fn cornered(mover: &Part, delta: IVec2, target: &Part, open: bool, down: Down) -> Option<Impact> {
    let (mut enter, mut exit) = (f64::NEG_INFINITY, f64::INFINITY);
    let (mut facing, mut corner) = (I64Vec2::ZERO, false);
    let mut visit = |axis: I64Vec2, mover: (i64, i64), target: (i64, i64)| {
        let (ahead, behind) = (target.0 - mover.1, mover.0 - target.1);
        let rate = delta.as_i64vec2().dot(axis);
        if rate == 0 {
            if ahead.max(behind) + i64::from(open) > 0 {
                exit = f64::NEG_INFINITY;
            }
            return;
        }
        let (near, far) = if rate > 0 {
            (ahead, -behind)
        } else {
            (behind, -ahead)
        };
        let (speed, outward) = (rate.abs() as f64, -axis * rate.signum());
        let time = near as f64 / speed;
        exit = exit.min(far as f64 / speed);
        if time > enter {
            (enter, facing, corner) = (time, outward, false);
        } else if time == enter && outward.perp_dot(facing) != 0 {
            corner = true;
            if tie_rank(outward, down) < tie_rank(facing, down) {
                facing = outward;
            }
        }
    };
    if let (Part::Box(a), Part::Box(b)) = (mover, target) {
        let span = |least: i32, most: i32| (i64::from(least), i64::from(most));
        visit(I64Vec2::Y, span(a.min.y, a.max.y), span(b.min.y, b.max.y));
        visit(I64Vec2::X, span(a.min.x, a.max.x), span(b.min.x, b.max.x));
    } else {
        mover.separating_axes(target, &mut |axis| {
            visit(axis, mover.extent(axis), target.extent(axis));
        });
    }
    let crosses = enter >= 0.0 && (enter < exit || (!open && enter == exit));
    crosses.then_some((enter, direction(facing.as_dvec2())?, corner))
}

/// Of two ways to face at a corner, a slant goes first, as it may run on; then the more upward.
fn tie_rank(outward: I64Vec2, down: Down) -> (bool, f64) {
    let upright = outward.x == 0 || outward.y == 0;
    let outward = outward.as_dvec2();
    (upright, -down.support(outward) / outward.length())
}

fn circle(centre: IVec2, radius: i32, delta: IVec2, target: &Part, open: bool) -> Option<Impact> {
    let (delta, radius) = (delta.as_dvec2(), f64::from(radius));
    if let Part::Circle {
        centre: other,
        radius: other_radius,
    } = *target
    {
        let reach = radius + f64::from(other_radius);
        return round_corner((other - centre).as_dvec2(), reach, delta, open);
    }
    let (corners, count) = target.corners();
    let corners = corners.map(|corner| (corner - centre).as_dvec2());
    for side in corners[..=count].windows(2) {
        if let Some(impact) = face(side[0], side[1] - side[0], radius, delta) {
            // The rounded part is convex, so a line that enters by a face enters nowhere else.
            return Some(impact);
        }
    }
    let mut first: Option<Impact> = None;
    for &corner in &corners[..count] {
        if let Some(impact) = round_corner(corner, radius, delta, open)
            && first.is_none_or(|first| impact.0 < first.0)
        {
            first = Some(impact);
        }
    }
    first
}

/// When a circle at the origin meets the side that starts at `start` and runs along `edge`.
fn face(start: DVec2, edge: DVec2, radius: f64, delta: DVec2) -> Option<Impact> {
    /// How far rounding may seem to put a touching circle inside, in units.
    const ROUNDING: f64 = 1e-5;
    if delta.perp_dot(edge) >= 0.0 {
        return None;
    }
    let tangent = direction(edge)?;
    let normal = DVec2::new(tangent.y, 0.0 - tangent.x);
    let (gap, rate) = (-start.dot(normal) - radius, -delta.dot(normal));
    if rate <= 0.0 || gap < -ROUNDING {
        return None;
    }
    let time = gap.max(0.0) / rate;
    let along = (delta * time - start).dot(tangent);
    (along >= 0.0 && along <= edge.length()).then_some((time, normal, false))
}

/// When a circle at the origin meets the point `corner`.
fn round_corner(corner: DVec2, radius: f64, delta: DVec2, open: bool) -> Option<Impact> {
    if corner.dot(delta) <= 0.0 {
        return None;
    }
    let distance = delta.length();
    let along = corner.dot(delta) / distance;
    let across = corner.perp_dot(delta).abs() / distance;
    if across > radius || (open && across == radius) {
        return None;
    }
    let travel = along - ((radius - across) * (radius + across)).sqrt();
    let time = travel.max(0.0) / distance;
    Some((time, direction(delta * time - corner)?, true))
}
