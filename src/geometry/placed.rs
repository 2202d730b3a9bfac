//! A shape at a place: the one dispatch from whole shapes to their convex parts.

use glam::{DVec2, IVec2};

use super::overlap::TOLERANCE;
use super::shape::Form;
use super::units::{self, PIXEL, nearest_point};
use super::{Aabb, Down, Hit, Mask, Outline, Part, Reach, Shape, Touch, meets, sweep, touch};

/// A long sweep over a mask or grid goes in legs of this length, so that it reads only the cells
/// near its line.
const LEG: i32 = 64 * PIXEL;

#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub shape: &'a Shape,
    pub feet: IVec2,
}

impl<'a> Placed<'a> {
    /// The whole shape as one part, if it is a box or a circle.
    #[inline]
    pub fn as_part(self) -> Option<Part> {
        match self.shape.form {
            Form::Box { half_width, height } => Some(Part::Box(Aabb::new(
                self.feet - IVec2::new(half_width, height),
                self.feet + IVec2::new(half_width, 0),
            ))),
            Form::Circle { radius } => Some(Part::Circle {
                centre: self.feet - IVec2::new(0, radius),
                radius,
            }),
            _ => None,
        }
    }

    /// The least box around the shape. That of an empty mask or grid is its feet.
    pub fn bounds(self) -> Aabb {
        match self.as_part() {
            Some(part) => part.bounds(),
            None => self.compound_bounds().shifted(self.feet),
        }
    }

    fn compound_bounds(self) -> Aabb {
        match &self.shape.form {
            Form::Polygon(polygon) => Some(polygon.bounds),
            Form::Mask(mask) => mask.bounds().map(|b| b.shifted(mask.origin())),
            Form::Tiles(tiles) => tiles.bounds.map(|b| b.shifted(tiles.origin())),
            _ => None,
        }
        .unwrap_or_default()
    }

    /// A mask that is more than a plain box, and its top left corner.
    pub fn as_rough_mask(self) -> Option<(&'a Mask, IVec2)> {
        let mask = self.shape.as_mask().filter(|mask| !mask.is_box())?;
        Some((mask, self.feet + mask.origin()))
    }

    /// Whether it is a box, or a mask that amounts to one.
    pub fn is_boxlike(self) -> bool {
        self.shape.is_box() || self.shape.as_mask().is_some_and(Mask::is_box)
    }

    /// Whether all of its parts are boxes.
    pub fn is_blocky(self) -> bool {
        match &self.shape.form {
            Form::Box { .. } | Form::Mask(_) => true,
            Form::Tiles(tiles) => tiles.blocky,
            _ => false,
        }
    }

    /// The slope that a circle feels on a mask's pixels, given the true `normal` of its contact.
    pub fn smoothed_normal(self, centre: IVec2, radius: i32, normal: DVec2) -> Option<DVec2> {
        let (mask, origin) = self.as_rough_mask()?;
        let mut contact = (centre - origin).as_dvec2() - normal * f64::from(radius);
        // Midway between two pixel corners, the outer one is taken, as it would be in a mirror.
        contact.x += 1e-3 * f64::from((centre.x - self.feet.x).signum());
        mask.normal_near(nearest_point(contact / f64::from(PIXEL)), radius / PIXEL)
    }

    /// Visits the parts that may touch `area`, until one answers true.
    pub fn any_part(self, area: Aabb, visit: &mut dyn FnMut(&Part) -> bool) -> bool {
        let mut near = |part: Part| part.bounds().touches(area) && visit(&part);
        if let Some(part) = self.as_part() {
            return near(part);
        }
        match &self.shape.form {
            Form::Polygon(polygon) => polygon.any_triangle(area.shifted(-self.feet), &mut |part| {
                visit(&part.shifted(self.feet))
            }),
            Form::Mask(mask) if !mask.is_box() => {
                let origin = self.feet + mask.origin();
                mask.any_box(area.shifted(-origin), &mut |aabb| {
                    near(Part::Box(aabb.shifted(origin)))
                })
            }
            Form::Tiles(tiles) => {
                tiles.any_shape(self.feet, area, &mut |tile| tile.any_part(area, visit))
            }
            _ => near(Part::Box(self.bounds())),
        }
    }

    pub fn meets_part(self, other: &Part, reach: Reach) -> bool {
        match self.as_part() {
            Some(part) => meets(&part, other, reach),
            None => self.any_part(other.bounds().grown(TOLERANCE), &mut |part| {
                meets(part, other, reach)
            }),
        }
    }

    pub fn meets(self, other: Self, reach: Reach) -> bool {
        match (self.as_part(), other.as_part()) {
            (Some(a), Some(b)) => meets(&a, &b, reach),
            _ => self.any_part(other.bounds().grown(TOLERANCE), &mut |part| {
                other.meets_part(part, reach)
            }),
        }
    }

    /// The deepest, then broadest, contact between a part of each; `None` unless they are flush.
    pub fn touch(self, other: Self) -> Option<Touch> {
        if let (Some(a), Some(b)) = (self.as_part(), other.as_part()) {
            return meets(&a, &b, Reach::Flush).then(|| touch(&a, &b));
        }
        // A mask's boxes are cut to the area, so look well past the contact to judge its depth.
        let shared = self.bounds().intersection(other.bounds());
        let margin = shared.size().max_element().clamp(TOLERANCE, LEG);
        let rank = |touch: &Touch| (touch.depth, touch.breadth, -touch.normal.y);
        let mut best: Option<Touch> = None;
        self.any_part(shared.grown(margin), &mut |a| {
            other.any_part(a.bounds().grown(margin), &mut |b| {
                if meets(a, b, Reach::Flush) {
                    let found = touch(a, b);
                    if best.is_none_or(|best| rank(&found) > rank(&best)) {
                        best = Some(found);
                    }
                }
                false
            })
        });
        best
    }

    /// The first hit of `mover` on a part of this shape, among those that `counts`.
    pub fn first_hit(
        self,
        mover: &Part,
        delta: IVec2,
        reach: Reach,
        down: Down,
        counts: &dyn Fn(&Hit) -> bool,
    ) -> Option<Hit> {
        let legs = match self.shape.form {
            Form::Mask(_) | Form::Tiles(_) => delta.abs().max_element() / LEG + 1,
            _ => 1,
        };
        let (start, bounds) = (mover.bounds(), self.bounds());
        // Straight down into a notch, the two sides tie. This settles it as a mirror would.
        let heading = if delta.x == 0 {
            start.min + start.max - 2 * self.feet
        } else {
            delta
        };
        let mut best: Option<Hit> = None;
        let mut from = start;
        for leg in 1..=legs {
            let time = f64::from(leg) / f64::from(legs);
            let to = start.shifted(nearest_point(delta.as_dvec2() * time));
            let area = from.union(to).grown(1);
            if area.touches(bounds) {
                self.any_part(area, &mut |part| {
                    if let Some(hit) = sweep(mover, delta, part, reach, down).filter(counts)
                        && best
                            .is_none_or(|best| hit.rank(heading, down) < best.rank(heading, down))
                    {
                        best = Some(hit);
                    }
                    false
                });
            }
            if best.is_some_and(|hit| hit.time < time) {
                break;
            }
            from = to;
        }
        best
    }

    /// Where this shape, moving along `delta`, first touches `other`, and after what fraction.
    pub fn first_touch(self, delta: IVec2, other: Self) -> Option<(f64, Touch)> {
        let (mut first, down): (Option<(Hit, Part)>, _) = (None, Down::SCREEN);
        self.any_part(other.bounds().swept(-delta), &mut |part| {
            if let Some(hit) = other.first_hit(part, delta, Reach::Touching, down, &|_| true)
                && first.is_none_or(|(first, _)| hit.rank(delta, down) < first.rank(delta, down))
            {
                first = Some((hit, *part));
            }
            false
        });
        let (hit, part) = first?;
        let travel = nearest_point(delta.as_dvec2() * hit.time);
        let mut found = touch(&part.shifted(travel), &hit.part);
        if hit.time > 0.0 {
            found.normal = hit.normal;
        }
        Some((hit.time, found))
    }

    /// Visits the pieces that may touch `area`, in pixels.
    pub fn outline(self, area: Aabb, visit: &mut dyn FnMut(Outline<'_>)) {
        let pixels = |point: IVec2| units::pixels(point.as_dvec2());
        match &self.shape.form {
            Form::Polygon(polygon) => {
                if self.bounds().touches(area) {
                    let points = polygon.points.iter().map(|&p| pixels(p + self.feet));
                    visit(Outline::Polygon(&points.collect::<Vec<_>>()));
                }
            }
            Form::Tiles(tiles) => {
                tiles.any_shape(self.feet, area, &mut |tile| {
                    tile.outline(area, visit);
                    false
                });
            }
            _ => {
                self.any_part(area, &mut |part| {
                    visit(match *part {
                        Part::Circle { centre, radius } => Outline::Circle {
                            centre: pixels(centre),
                            radius: f64::from(radius) / f64::from(PIXEL),
                        },
                        _ => Outline::Rect(part.bounds().to_rect()),
                    });
                    false
                });
            }
        }
    }
}
