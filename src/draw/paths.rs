//! Outlines, which add to a picture's current path.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use svgtypes::{NumberListParser, SimplePathSegment as Segment, SimplifyingPathParser};

use super::picture::{Op, Picture};
use crate::geometry::Rect;

impl Picture {
    /// Starts a new outline in the path.
    pub fn move_to(&mut self, x: f64, y: f64) -> &mut Self {
        self.add_to_path(Op::Move(dvec2(x, y)))
    }

    /// A straight line on from the last point.
    pub fn line_to(&mut self, x: f64, y: f64) -> &mut Self {
        self.add_to_path(Op::Line(dvec2(x, y)))
    }

    /// A quadratic curve on from the last point.
    pub fn curve_to(&mut self, control_x: f64, control_y: f64, x: f64, y: f64) -> &mut Self {
        self.add_to_path(Op::Curve(dvec2(control_x, control_y), dvec2(x, y)))
    }

    /// A line back to where this outline began.
    pub fn close(&mut self) -> &mut Self {
        self.add_to_path(Op::Close)
    }

    /// A line by itself.
    pub fn line(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> &mut Self {
        self.move_to(x0, y0).line_to(x1, y1)
    }

    /// An open outline.
    pub fn polyline(&mut self, points: &[DVec2]) -> &mut Self {
        for (index, &point) in points.iter().enumerate() {
            self.add_to_path(if index == 0 {
                Op::Move(point)
            } else {
                Op::Line(point)
            });
        }
        self
    }

    /// A closed outline.
    pub fn polygon(&mut self, points: &[DVec2]) -> &mut Self {
        self.polyline(points).close()
    }

    /// Starts a path of any number of outlines.
    pub fn polygons(&mut self, outlines: &[Vec<DVec2>]) -> &mut Self {
        outlines
            .iter()
            .fold(self.begin(), |p, outline| p.polygon(outline))
    }

    /// A rectangle, from its top left.
    pub fn rect(&mut self, x: f64, y: f64, width: f64, height: f64) -> &mut Self {
        self.rounded(x, y, width, height, 0.0)
    }

    /// A rectangle, by its edges.
    pub fn area(&mut self, area: Rect) -> &mut Self {
        self.rect(area.left, area.top, area.width(), area.height())
    }

    /// A rectangle with round corners.
    pub fn rounded(&mut self, x: f64, y: f64, width: f64, height: f64, radius: f64) -> &mut Self {
        let (right, bottom) = (x + width, y + height);
        let r = radius.min(width / 2.0).min(height / 2.0);
        if r <= 0.0 {
            return self.polygon(&[
                dvec2(x, y),
                dvec2(right, y),
                dvec2(right, bottom),
                dvec2(x, bottom),
            ]);
        }
        self.line(x + r, y, right - r, y)
            .curve_to(right, y, right, y + r);
        self.line_to(right, bottom - r)
            .curve_to(right, bottom, right - r, bottom);
        self.line_to(x + r, bottom)
            .curve_to(x, bottom, x, bottom - r);
        self.line_to(x, y + r).curve_to(x, y, x + r, y).close()
    }

    /// Part of an oval, clockwise between two angles in radians.
    pub fn arc(&mut self, x: f64, y: f64, radii: DVec2, angles: [f64; 2]) -> &mut Self {
        // A canvas throws on a negative radius.
        let (centre, radii) = (dvec2(x, y), radii.max(DVec2::ZERO));
        self.add_to_path(Op::Move(centre + radii * DVec2::from_angle(angles[0])));
        self.add_to_path(Op::Arc {
            centre,
            radii,
            angles,
        })
    }

    /// An oval around its centre.
    pub fn oval(&mut self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> &mut Self {
        self.arc(x, y, dvec2(radius_x, radius_y), [0.0, TAU])
    }

    /// A circle around its centre.
    pub fn circle(&mut self, x: f64, y: f64, radius: f64) -> &mut Self {
        self.oval(x, y, radius, radius)
    }

    /// A star with its first point straight up. `waist` is the inner radius over the outer.
    pub fn star(&mut self, x: f64, y: f64, radius: f64, points: u32, waist: f64) -> &mut Self {
        self.move_to(x, y - radius);
        for corner in 1..points * 2 {
            let reach = if corner % 2 == 0 {
                radius
            } else {
                radius * waist
            };
            let way = DVec2::from_angle(TAU * f64::from(corner) / f64::from(points * 2));
            self.line_to(x + way.y * reach, y - way.x * reach);
        }
        self.close()
    }

    /// Outlines in SVG's path data, which here has one more command: `O x y radius` is a circle,
    /// after which comes another, an `M` or the end.
    ///
    /// As in SVG, it is drawn up to any mistake. The mistake is reported when it is painted.
    pub fn path(&mut self, data: &str) -> &mut Self {
        let mut parts = data.split('O');
        let first = self.add_segments(parts.next().unwrap_or_default());
        let all = parts.fold(first, |so_far, part| {
            so_far?;
            let (circles, rest) = part.split_at(part.find(['M', 'm']).unwrap_or(part.len()));
            self.add_circles(circles.trim())?;
            self.add_segments(rest)
        });
        if all.is_none() {
            self.push(Op::Mistake(format!("this is not path data: {data}").into()));
        }
        self
    }

    fn add_circles(&mut self, numbers: &str) -> Option<()> {
        let mut numbers = NumberListParser::from(numbers).peekable();
        while numbers.peek().is_some() {
            let mut next = || numbers.next()?.ok();
            self.circle(next()?, next()?, next()?);
        }
        Some(())
    }

    fn add_segments(&mut self, data: &str) -> Option<()> {
        for segment in SimplifyingPathParser::from(data) {
            match segment.ok()? {
                Segment::MoveTo { x, y } => self.move_to(x, y),
                Segment::LineTo { x, y } => self.line_to(x, y),
                Segment::Quadratic { x1, y1, x, y } => self.curve_to(x1, y1, x, y),
                Segment::CurveTo {
                    x1,
                    y1,
                    x2,
                    y2,
                    x,
                    y,
                } => self.add_to_path(Op::Cubic([dvec2(x1, y1), dvec2(x2, y2), dvec2(x, y)])),
                Segment::ClosePath => self.close(),
            };
        }
        Some(())
    }
}
