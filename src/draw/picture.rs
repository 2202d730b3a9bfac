//! The draw list: all that is told to a canvas, as plain data.

use std::rc::Rc;

use glam::{DAffine2, DVec2, dvec2};

use super::camera::Camera;
use super::marks::{Align, Blend, Blit, Gradient, Text};
use crate::geometry::Rect;
use crate::look::{Color, Paint};

/// One paint command. [`Picture`]'s methods make them, and say more of each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Op {
    /// Starts a path.
    Begin,
    /// Starts an outline in it.
    Move(DVec2),
    /// A straight line.
    Line(DVec2),
    /// A quadratic curve: its control point, then its end.
    Curve(DVec2, DVec2),
    /// A cubic curve: its two control points, then its end.
    Cubic([DVec2; 3]),
    /// Part of an oval.
    Arc {
        /// Its middle.
        centre: DVec2,
        /// Across and down.
        radii: DVec2,
        /// From and to, clockwise, in radians.
        angles: [f64; 2],
    },
    /// Closes the outline.
    Close,
    /// An outline of a box, on whole device pixels.
    Box(Rect),
    /// Fills the path.
    Fill(Paint),
    /// Fills the path with a gradient.
    Shade(Rc<Gradient>),
    /// Strokes the path, this wide.
    Stroke(Paint, f64),
    /// Strokes the path about two view pixels wide, and sharply, whatever the zoom.
    Hairline(Color),
    /// Fills a box on whole device pixels, with no path.
    FillBox(Rect, Paint),
    /// Copies part of an image.
    Image(Blit),
    /// A sheet, moved by an offset.
    Place(Rc<Sheet>, DVec2),
    /// A line of text.
    Text(Rc<Text>),
    /// Begins a scope. Each of the commands below lasts until its scope ends.
    Save,
    /// Ends a scope.
    Restore,
    /// Confines paint to the path.
    Clip,
    /// Moves, turns, scales or shears.
    Transform(DAffine2),
    /// Looks through a camera.
    View(Camera),
    /// Multiplies opacity.
    Alpha(f64),
    /// Sets how paint meets paint.
    Blend(Blend),
    /// Whether images are unsmoothed, and on whole device pixels.
    Pixelated(bool),
    /// Something that could not be drawn, for the player of the list to report.
    Mistake(Rc<str>),
}

/// Still art. It is baked once for the size that it is seen at, and kept no longer than it lives.
#[derive(Debug)]
pub struct Sheet {
    /// The part of the picture that is kept.
    pub area: Rect,
    /// What is on it.
    pub picture: Picture,
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.area == other.area && self.picture == other.picture)
    }
}

impl Sheet {
    /// A sheet of what `draw` draws within `area`.
    pub fn new(area: Rect, draw: impl FnOnce(&mut Picture)) -> Rc<Self> {
        let mut picture = Picture::default();
        draw(&mut picture);
        Rc::new(Self { area, picture })
    }

    /// A sheet of a drawing at `scale` times its size, which is sharper than one placed larger.
    pub fn enlarged(area: Rect, scale: f64, draw: impl FnOnce(&mut Picture)) -> Rc<Self> {
        let [left, top, right, bottom] =
            [area.left, area.top, area.right, area.bottom].map(|edge| edge * scale);
        Self::new(Rect::new(left, top, right, bottom), |picture| {
            picture.scaled(0.0, 0.0, scale, draw);
        })
    }
}

/// A list of paint commands, back to front. Keep one and clear it for each frame.
///
/// Outlines (`rect`, `path`, ...) add to the current path. `fill`, `stroke` and `clip` use that
/// path, and may follow one another; the next outline starts a new one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    ops: Vec<Op>,
    path_is_open: bool,
}

impl Picture {
    /// Its commands, for a test or for a player of one's own.
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.ops.clear();
        self.path_is_open = false;
    }

    /// Draws all of another picture.
    pub fn append(&mut self, other: &Self) -> &mut Self {
        self.extend(&other.ops);
        self
    }

    /// Starts an empty path, for outlines that come from a list that may have none.
    pub fn begin(&mut self) -> &mut Self {
        self.path_is_open = true;
        self.push(Op::Begin)
    }

    /// Fills the path.
    pub fn fill(&mut self, paint: impl Into<Paint>) -> &mut Self {
        self.use_path(Op::Fill(paint.into()))
    }

    /// Strokes the path, with round ends and corners.
    pub fn stroke(&mut self, paint: impl Into<Paint>, width: f64) -> &mut Self {
        self.use_path(Op::Stroke(paint.into(), width))
    }

    /// Fills the path with a gradient from one height to another. Stops are from 0 to 1.
    pub fn shade_down<C: Copy + Into<Color>>(
        &mut self,
        top: f64,
        bottom: f64,
        stops: &[(f32, C)],
    ) -> &mut Self {
        self.shade([dvec2(0.0, top), dvec2(0.0, bottom)], false, stops)
    }

    /// Fills the path with a gradient from left to right.
    pub fn shade_across<C: Copy + Into<Color>>(
        &mut self,
        left: f64,
        right: f64,
        stops: &[(f32, C)],
    ) -> &mut Self {
        self.shade([dvec2(left, 0.0), dvec2(right, 0.0)], false, stops)
    }

    /// Fills the path with a gradient from a point outward.
    pub fn shade_around<C: Copy + Into<Color>>(
        &mut self,
        centre: DVec2,
        radius: f64,
        stops: &[(f32, C)],
    ) -> &mut Self {
        self.shade([centre, centre + dvec2(radius, 0.0)], true, stops)
    }

    /// Fills a box with its edges on whole device pixels, so that boxes which abut show no seam.
    pub fn fill_box(&mut self, area: Rect, paint: impl Into<Paint>) -> &mut Self {
        self.push(Op::FillBox(area, paint.into()))
    }

    /// Copies part of an image.
    pub fn image(&mut self, blit: Blit) -> &mut Self {
        self.push(Op::Image(blit))
    }

    /// Copies a sheet, moved by `offset`. Unless it is under a transform, it is set on whole device
    /// pixels: sharp, and the fastest copy.
    pub fn place(&mut self, sheet: &Rc<Sheet>, offset: DVec2) {
        self.push(Op::Place(Rc::clone(sheet), offset));
    }

    /// One centred line, squeezed if it would be wider than `width`.
    pub fn text(
        &mut self,
        words: &str,
        centre: DVec2,
        size: u32,
        width: f64,
        color: impl Into<Color>,
    ) {
        self.write(Text {
            align: Align::Centre,
            width: Some(width),
            ..Text::new(words, centre, size, color)
        });
    }

    /// One line, set in any way.
    pub fn write(&mut self, text: Text) {
        self.push(Op::Text(Rc::new(text)));
    }

    /// Draws in world pixels, as `camera` sees them.
    pub fn viewed(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.scope(Op::View(camera), draw)
    }

    /// Draws through any transform.
    pub fn transformed(&mut self, transform: DAffine2, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.scope(Op::Transform(transform), draw)
    }

    /// Draws with the origin at `at`, turned clockwise by `angle` and scaled.
    pub fn posed(
        &mut self,
        at: DVec2,
        angle: f64,
        scale: DVec2,
        draw: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let transform = DAffine2::from_scale_angle_translation(scale, angle, at);
        self.transformed(transform, draw)
    }

    /// Draws with the origin at `x`, `y`, turned clockwise.
    pub fn turned(
        &mut self,
        x: f64,
        y: f64,
        angle: f64,
        draw: impl FnOnce(&mut Self),
    ) -> &mut Self {
        self.posed(dvec2(x, y), angle, DVec2::ONE, draw)
    }

    /// Draws with the origin at `x`, `y`, scaled.
    pub fn scaled(
        &mut self,
        x: f64,
        y: f64,
        scale: f64,
        draw: impl FnOnce(&mut Self),
    ) -> &mut Self {
        self.posed(dvec2(x, y), 0.0, DVec2::splat(scale), draw)
    }

    /// Draws with the origin at `at`.
    pub fn at(&mut self, at: DVec2, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.posed(at, 0.0, DVec2::ONE, draw)
    }

    /// Draws each mark with an opacity from 0 to 1.
    pub fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) -> &mut Self {
        if opacity <= 0.0 {
            return self;
        }
        self.scope(Op::Alpha(opacity.min(1.0)), draw)
    }

    /// Draws so that the new paint meets the old in this way.
    pub fn blended(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.scope(Op::Blend(blend), draw)
    }

    /// Draws with images unsmoothed and on whole device pixels, or not.
    pub fn pixelated(&mut self, pixelated: bool, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.scope(Op::Pixelated(pixelated), draw)
    }

    /// Draws inside the path only.
    pub fn clip(&mut self, draw: impl FnOnce(&mut Self)) -> &mut Self {
        self.path_is_open = false;
        self.scope(Op::Clip, draw)
    }

    pub(super) fn extend(&mut self, ops: &[Op]) {
        self.ops.extend_from_slice(ops);
        self.path_is_open = false;
    }

    pub(super) fn push(&mut self, op: Op) -> &mut Self {
        self.ops.push(op);
        self
    }

    pub(super) fn add_to_path(&mut self, op: Op) -> &mut Self {
        if !self.path_is_open {
            self.begin();
        }
        self.push(op)
    }

    pub(super) fn use_path(&mut self, op: Op) -> &mut Self {
        self.path_is_open = false;
        self.push(op)
    }

    /// Fills a path that has no later use. Most bodies are boxes, and a canvas fills one faster with no path.
    pub(super) fn fill_once(&mut self, paint: Paint) {
        if let [.., Op::Begin, Op::Box(area)] = self.ops[..] {
            self.ops.truncate(self.ops.len() - 2);
            self.use_path(Op::FillBox(area, paint));
        } else {
            self.fill(paint);
        }
    }

    fn shade<C: Copy + Into<Color>>(
        &mut self,
        [from, to]: [DVec2; 2],
        radial: bool,
        stops: &[(f32, C)],
    ) -> &mut Self {
        let stops = stops.iter().map(|&(at, color)| (at, color.into()));
        self.use_path(Op::Shade(Rc::new(Gradient {
            from,
            to,
            radial,
            stops: stops.collect(),
        })))
    }

    fn scope(&mut self, change: Op, draw: impl FnOnce(&mut Self)) -> &mut Self {
        draw(self.push(Op::Save).push(change));
        self.push(Op::Restore)
    }
}
