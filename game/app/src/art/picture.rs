//! Paint commands: all that the art tells a canvas, as plain data.
//!
//! Outline calls (`rect`, `path`, ...) add to the current path. `fill`, `stroke` and `clip` use
//! that path, and may follow one another; the next outline call starts a new one.

use std::f64::consts::TAU;
use std::rc::Rc;

use glam::{DAffine2, DVec2, dvec2};

use super::colour::Colour;
use footlight::Rect;

/// One call to a canvas.
#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Begin,
    Move(DVec2),
    Line(DVec2),
    /// A quadratic curve: its control point, then its end.
    Curve(DVec2, DVec2),
    /// Clockwise, between two angles in radians.
    Arc {
        centre: DVec2,
        radii: DVec2,
        angles: [f64; 2],
    },
    Close,
    Fill(Colour),
    Shade(Box<Gradient>),
    Stroke(Colour, f64),
    Clip,
    Save,
    Restore,
    Transform(DAffine2),
    Alpha(f64),
    Blend(Blend),
    /// A sheet, moved by an offset and set on whole device pixels: sharp, and the fastest copy.
    Place(Rc<Sheet>, DVec2),
    /// A sheet, moved by an offset, under the current transform.
    Stamp(Rc<Sheet>, DVec2),
    Text(Box<Text>),
}

/// How new paint meets the old.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    Add,
    /// Only where there is paint already.
    Atop,
    /// Only where there is none.
    Behind,
    Erase,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    pub from: DVec2,
    pub to: DVec2,
    /// In rings around `from` that reach `to`, instead of along the line between them.
    pub radial: bool,
    pub stops: Vec<(f32, Colour)>,
}

/// One centred line, squeezed if it would be wider than `width`.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    pub centre: DVec2,
    pub size: u32,
    pub width: f64,
    pub colour: Colour,
}

/// Still art. A painter bakes it once, and keeps the result no longer than the sheet lives.
#[derive(Debug, PartialEq)]
pub struct Sheet {
    pub area: Rect,
    pub picture: Picture,
}

impl Sheet {
    pub fn new(area: Rect, draw: impl FnOnce(&mut Picture)) -> Rc<Sheet> {
        let mut picture = Picture::default();
        draw(&mut picture);
        Rc::new(Sheet { area, picture })
    }

    /// A sheet of a drawing at `scale` times its size, which is sharper than one stamped larger.
    pub fn enlarged(area: Rect, scale: f64, draw: impl FnOnce(&mut Picture)) -> Rc<Sheet> {
        let area = Rect::new(
            area.left * scale,
            area.top * scale,
            area.right * scale,
            area.bottom * scale,
        );
        Sheet::new(area, |p| {
            p.scaled(0.0, 0.0, scale, draw);
        })
    }
}

/// A list of paint commands, back to front.
#[derive(Debug, Default, PartialEq)]
pub struct Picture {
    /// Over a map, how many of the map's pixels make one of the picture's.
    pub unit: f64,
    ops: Vec<Op>,
    path_is_open: bool,
    transforms: u32,
    transparency: f64,
}

impl Picture {
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    pub fn clear(&mut self) {
        self.ops.clear();
        self.path_is_open = false;
    }

    fn outline(&mut self, op: Op) -> &mut Self {
        if !std::mem::replace(&mut self.path_is_open, true) {
            self.ops.push(Op::Begin);
        }
        self.ops.push(op);
        self
    }

    fn use_path(&mut self, op: Op) -> &mut Self {
        self.path_is_open = false;
        self.ops.push(op);
        self
    }

    /// Starts an empty path, for outlines that come from a list that may have none.
    pub fn begin(&mut self) -> &mut Self {
        self.path_is_open = true;
        self.ops.push(Op::Begin);
        self
    }

    pub fn move_to(&mut self, x: f64, y: f64) -> &mut Self {
        self.outline(Op::Move(dvec2(x, y)))
    }

    pub fn line_to(&mut self, x: f64, y: f64) -> &mut Self {
        self.outline(Op::Line(dvec2(x, y)))
    }

    pub fn curve_to(&mut self, control_x: f64, control_y: f64, x: f64, y: f64) -> &mut Self {
        self.outline(Op::Curve(dvec2(control_x, control_y), dvec2(x, y)))
    }

    pub fn close(&mut self) -> &mut Self {
        self.outline(Op::Close)
    }

    pub fn line(&mut self, x0: f64, y0: f64, x1: f64, y1: f64) -> &mut Self {
        self.move_to(x0, y0).line_to(x1, y1)
    }

    pub fn polyline(&mut self, points: &[DVec2]) -> &mut Self {
        for (index, &point) in points.iter().enumerate() {
            self.outline(if index == 0 {
                Op::Move(point)
            } else {
                Op::Line(point)
            });
        }
        self
    }

    pub fn polygon(&mut self, points: &[DVec2]) -> &mut Self {
        self.polyline(points).close()
    }

    /// Starts a path of any number of outlines.
    pub fn polygons(&mut self, outlines: &[Vec<DVec2>]) -> &mut Self {
        outlines
            .iter()
            .fold(self.begin(), |p, outline| p.polygon(outline))
    }

    pub fn rect(&mut self, x: f64, y: f64, width: f64, height: f64) -> &mut Self {
        self.rounded(x, y, width, height, 0.0)
    }

    pub fn area(&mut self, area: Rect) -> &mut Self {
        self.rect(area.left, area.top, area.width(), area.height())
    }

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

    pub fn arc(&mut self, x: f64, y: f64, radii: DVec2, angles: [f64; 2]) -> &mut Self {
        // A canvas throws on a negative radius.
        let (centre, radii) = (dvec2(x, y), radii.max(DVec2::ZERO));
        self.outline(Op::Move(centre + radii * DVec2::from_angle(angles[0])));
        self.outline(Op::Arc {
            centre,
            radii,
            angles,
        })
    }

    pub fn oval(&mut self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> &mut Self {
        self.arc(x, y, dvec2(radius_x, radius_y), [0.0, TAU])
    }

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

    /// Adds a path in a subset of SVG's notation: absolute `M`, `L`, `Q` and `Z`, and `O x y radius`
    /// for a circle. A letter holds until the next one, except that `M` gives way to `L`.
    pub fn path(&mut self, notation: &str) -> &mut Self {
        let (mut letter, mut numbers, mut count) = (b'M', [0.0; 4], 0);
        for word in notation.split(' ') {
            let mut digits = word.as_bytes();
            if let [first @ b'A'..=b'Z', rest @ ..] = digits {
                (letter, digits) = (*first, rest);
            }
            if !digits.is_empty() {
                numbers[count] = decimal(digits);
                count += 1;
            }
            let [a, b, c, d] = numbers;
            match (letter, count) {
                (b'Z', _) => self.close(),
                (b'M', 2) => {
                    letter = b'L';
                    self.move_to(a, b)
                }
                (b'L', 2) => self.line_to(a, b),
                (b'O', 3) => self.circle(a, b, c),
                (_, 4) => self.curve_to(a, b, c, d),
                _ => continue,
            };
            count = 0;
        }
        self
    }

    pub fn fill(&mut self, colour: Colour) -> &mut Self {
        self.use_path(Op::Fill(colour))
    }

    /// Strokes with round ends and corners.
    pub fn stroke(&mut self, colour: Colour, width: f64) -> &mut Self {
        self.use_path(Op::Stroke(colour, width))
    }

    fn gradient(
        &mut self,
        from: DVec2,
        to: DVec2,
        radial: bool,
        stops: &[(f32, Colour)],
    ) -> &mut Self {
        let stops = stops.to_vec();
        self.use_path(Op::Shade(Box::new(Gradient {
            from,
            to,
            radial,
            stops,
        })))
    }

    pub fn shade_down(&mut self, top: f64, bottom: f64, stops: &[(f32, Colour)]) -> &mut Self {
        self.gradient(dvec2(0.0, top), dvec2(0.0, bottom), false, stops)
    }

    pub fn shade_across(&mut self, left: f64, right: f64, stops: &[(f32, Colour)]) -> &mut Self {
        self.gradient(dvec2(left, 0.0), dvec2(right, 0.0), false, stops)
    }

    pub fn shade_around(
        &mut self,
        centre: DVec2,
        radius: f64,
        stops: &[(f32, Colour)],
    ) -> &mut Self {
        self.gradient(centre, centre + dvec2(radius, 0.0), true, stops)
    }

    pub fn text(&mut self, words: &str, centre: DVec2, size: u32, width: f64, colour: Colour) {
        let words = words.to_owned();
        self.ops.push(Op::Text(Box::new(Text {
            words,
            centre,
            size,
            width,
            colour,
        })));
    }

    pub fn place(&mut self, sheet: &Rc<Sheet>, offset: DVec2) {
        let op = if self.transforms == 0 {
            Op::Place
        } else {
            Op::Stamp
        };
        self.ops.push(op(Rc::clone(sheet), offset));
    }

    fn open(&mut self, change: Op) {
        self.ops.push(Op::Save);
        self.ops.push(change);
    }

    fn restore(&mut self) -> &mut Self {
        self.ops.push(Op::Restore);
        self
    }

    fn open_transform(&mut self, at: DVec2, angle: f64, scale: DVec2) {
        self.open(Op::Transform(DAffine2::from_scale_angle_translation(
            scale, angle, at,
        )));
        self.transforms += 1;
    }

    /// Draws with the origin at `at`, turned clockwise by `angle` and scaled.
    pub fn posed(
        &mut self,
        at: DVec2,
        angle: f64,
        scale: DVec2,
        draw: impl FnOnce(&mut Self),
    ) -> &mut Self {
        self.open_transform(at, angle, scale);
        draw(self);
        self.transforms -= 1;
        self.restore()
    }

    pub fn transformed(&mut self, transform: DAffine2, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.open(Op::Transform(transform));
        self.transforms += 1;
        draw(self);
        self.transforms -= 1;
        self.restore()
    }

    pub fn turned(
        &mut self,
        x: f64,
        y: f64,
        angle: f64,
        draw: impl FnOnce(&mut Self),
    ) -> &mut Self {
        self.posed(dvec2(x, y), angle, DVec2::ONE, draw)
    }

    pub fn scaled(
        &mut self,
        x: f64,
        y: f64,
        scale: f64,
        draw: impl FnOnce(&mut Self),
    ) -> &mut Self {
        self.posed(dvec2(x, y), 0.0, DVec2::splat(scale), draw)
    }

    pub fn at(&mut self, at: DVec2, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.posed(at, 0.0, DVec2::ONE, draw)
    }

    pub fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) -> &mut Self {
        if opacity <= 0.0 {
            return self;
        }
        let outer = self.transparency;
        self.transparency = 1.0 - (1.0 - outer) * opacity.min(1.0);
        self.open(Op::Alpha(1.0 - self.transparency));
        draw(self);
        self.transparency = outer;
        self.restore()
    }

    pub fn blended(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.open(Op::Blend(blend));
        draw(self);
        self.restore()
    }

    /// Draws inside the current path only.
    pub fn clip(&mut self, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.path_is_open = false;
        self.open(Op::Clip);
        draw(self);
        self.restore()
    }
}

/// Reads `-12.5` and the like. The standard parser would add 10 kB to the download.
fn decimal(text: &[u8]) -> f64 {
    let (mut value, mut divisor, mut past_point) = (0.0, 1.0, false);
    for &byte in text {
        match byte {
            b'-' => divisor = -divisor,
            b'.' => past_point = true,
            digit => {
                debug_assert!(digit.is_ascii_digit(), "a path has a stray character");
                value = value * 10.0 + f64::from(digit.wrapping_sub(b'0'));
                divisor *= if past_point { 10.0 } else { 1.0 };
            }
        }
    }
    value / divisor
}
