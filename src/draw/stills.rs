//! Finds the stretches of a picture that stand still from frame to frame, and makes a sheet of each.
//! A canvas copies a sheet much faster than it strokes and fills the same paths again.

use std::ops::Range;
use std::rc::Rc;

use glam::{DAffine2, DVec2, dvec2};

use super::picture::{Op, Picture, Sheet};
use crate::geometry::Rect;

/// Frames for which a stretch must stand still to be worth baking.
const SETTLING: u32 = 10;
/// Frames for which its sheet is kept, in case it comes back.
const LINGERING: u32 = 60;
/// A stretch is painted in full this often, so that the sheets in it count as being in use.
pub const FRAMES_BETWEEN_REPAINTS: u32 = 300;
/// How many marks may come or go in one place, before what follows them is taken for new.
const LOOKAHEAD: usize = 48;
/// One command of a path takes about as long as a copy of this many view pixels.
const PIXELS_TO_A_COMMAND: f64 = 2000.0;

#[derive(Default)]
pub struct Stills {
    /// The last frame's marks, as ranges of its commands.
    marks: Vec<Range<usize>>,
    ops: Vec<Op>,
    stretches: Vec<Stretch>,
    picture: Picture,
}

struct Stretch {
    picture: Picture,
    sheet: Option<Rc<Sheet>>,
    frames_seen: u32,
    frames_unseen: u32,
}

impl Stills {
    /// A picture that looks the same within `view`. Call it once a frame.
    pub fn simplify(&mut self, picture: &Picture, view: Rect) -> &Picture {
        let ops = picture.ops();
        let marks = marks(ops);
        self.picture.clear();
        let mut done = 0;
        for stretch in self.still_stretches(ops, &marks) {
            if let Some(sheet) = self.sheet_for(&ops[stretch.clone()], view) {
                self.picture.extend(&ops[done..stretch.start]);
                self.picture.place(&sheet, DVec2::ZERO);
                done = stretch.end;
            }
        }
        self.picture.extend(&ops[done..]);

        self.stretches.retain_mut(|stretch| {
            stretch.frames_unseen += 1;
            stretch.frames_unseen
                <= if stretch.sheet.is_some() {
                    LINGERING
                } else {
                    1
                }
        });
        self.marks = marks;
        ops.clone_into(&mut self.ops);
        &self.picture
    }

    /// Joins the neighbouring marks that were also in the last frame.
    fn still_stretches(&self, ops: &[Op], marks: &[Range<usize>]) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        let mut unmatched = self.marks.as_slice();
        for mark in marks {
            let is_same = |old: &Range<usize>| self.ops[old.clone()] == ops[mark.clone()];
            let Some(place) = unmatched.iter().take(LOOKAHEAD).position(is_same) else {
                continue;
            };
            unmatched = &unmatched[place + 1..];
            match stretches.last_mut() {
                Some(last) if last.end == mark.start => last.end = mark.end,
                _ => stretches.push(mark.clone()),
            }
        }
        stretches
    }

    fn sheet_for(&mut self, ops: &[Op], view: Rect) -> Option<Rc<Sheet>> {
        let is_same = |stretch: &&mut Stretch| stretch.picture.ops() == ops;
        let Some(stretch) = self.stretches.iter_mut().find(is_same) else {
            let mut picture = Picture::default();
            picture.extend(ops);
            self.stretches.push(Stretch {
                picture,
                sheet: None,
                frames_seen: 1,
                frames_unseen: 0,
            });
            return None;
        };
        stretch.frames_unseen = 0;
        stretch.frames_seen = stretch.frames_seen.wrapping_add(1);
        if stretch.frames_seen == SETTLING {
            let area = overlap(extent(ops), view);
            let is_worth_it = pixels(area) > 0.0 && cost(ops) > 1.25 * pixels(area);
            stretch.sheet = is_worth_it.then(|| Sheet::new(area, |p| p.extend(ops)));
        }
        let is_due = stretch.frames_seen.is_multiple_of(FRAMES_BETWEEN_REPAINTS);
        stretch.sheet.clone().filter(|_| !is_due)
    }
}

/// The shortest runs of commands that can be played by themselves, and look the same on a sheet.
fn marks(ops: &[Op]) -> Vec<Range<usize>> {
    let (mut marks, mut end) = (Vec::new(), ops.len());
    let (mut depth, mut needs_path, mut can_be_baked) = (0, false, true);
    for (start, op) in ops.iter().enumerate().rev() {
        match op {
            Op::Restore => depth += 1,
            Op::Save => depth -= 1,
            Op::Begin => needs_path = false,
            Op::Place(..) | Op::FillBox(..) | Op::Transform(_) | Op::Alpha(_) => {}
            Op::Move(_) | Op::Line(_) | Op::Curve(..) | Op::Cubic(_) | Op::Arc { .. } => {
                needs_path = true
            }
            Op::Close | Op::Box(_) | Op::Fill(_) | Op::Shade(_) | Op::Stroke(..) | Op::Clip => {
                needs_path = true
            }
            Op::Hairline(_) => (needs_path, can_be_baked) = (true, false),
            // These depend on what is under them, on fonts or images that may change, or on the camera.
            Op::Blend(_) | Op::Text(_) | Op::Image(_) | Op::View(_) | Op::Pixelated(_) => {
                can_be_baked = false
            }
            Op::Mistake(_) => can_be_baked = false,
        }
        if depth == 0 && !needs_path {
            marks.extend(can_be_baked.then_some(start..end));
            (end, can_be_baked) = (start, true);
        }
    }
    marks.reverse();
    marks
}

/// A box that holds all that the commands paint.
fn extent(ops: &[Op]) -> Rect {
    let (mut transform, mut outer) = (DAffine2::IDENTITY, Vec::new());
    let (mut low, mut high, mut pen) = (DVec2::INFINITY, DVec2::NEG_INFINITY, 0.0);
    let corners = |area: Rect| [dvec2(area.left, area.top), dvec2(area.right, area.bottom)];
    for op in ops {
        let [from, to] = match *op {
            Op::Move(to) | Op::Line(to) => [to, to],
            Op::Curve(control, to) => [control, to],
            Op::Cubic([a, b, to]) => [a.min(b).min(to), a.max(b).max(to)],
            Op::Arc { centre, radii, .. } => [centre - radii, centre + radii],
            Op::Box(area) | Op::FillBox(area, _) => corners(area),
            Op::Place(ref sheet, offset) => corners(sheet.area).map(|corner| corner + offset),
            _ => {
                match *op {
                    Op::Save => outer.push(transform),
                    Op::Restore => transform = outer.pop().unwrap_or(transform),
                    Op::Transform(change) => transform *= change,
                    Op::Stroke(_, width) => {
                        let axes = transform.matrix2;
                        pen = f64::max(
                            pen,
                            width * (axes.x_axis.abs() + axes.y_axis.abs()).max_element(),
                        );
                    }
                    _ => {}
                }
                continue;
            }
        };
        for corner in [from, to, dvec2(from.x, to.y), dvec2(to.x, from.y)] {
            let point = transform.transform_point2(corner);
            (low, high) = (low.min(point), high.max(point));
        }
    }
    // Smoothed edges, and sheets that are set on whole device pixels, reach a little further.
    let margin = pen / 2.0 + 4.0;
    Rect::new(
        low.x - margin,
        low.y - margin,
        high.x + margin,
        high.y + margin,
    )
}

/// What the commands take to paint, in view pixels copied.
fn cost(ops: &[Op]) -> f64 {
    let cost = |op: &Op| match op {
        Op::Place(sheet, _) => pixels(sheet.area),
        _ => PIXELS_TO_A_COMMAND,
    };
    ops.iter().map(cost).sum()
}

fn pixels(area: Rect) -> f64 {
    area.width() * area.height()
}

fn overlap(a: Rect, b: Rect) -> Rect {
    let (left, top) = (a.left.max(b.left), a.top.max(b.top));
    Rect::new(
        left,
        top,
        a.right.min(b.right).max(left),
        a.bottom.min(b.bottom).max(top),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;
    use crate::draw::Blend;

    const VIEW: Rect = Rect {
        left: 0.0,
        top: 0.0,
        right: 640.0,
        bottom: 360.0,
    };
    const RED: Color = Color::rgb(0xff0000);

    fn beads(p: &mut Picture, y: f64) {
        for bead in 0..20 {
            p.circle(100.0 + 5.0 * f64::from(bead), y, 2.0)
                .stroke(RED, 6.0);
        }
    }

    /// The last of `count` frames.
    fn after(
        stills: &mut Stills,
        count: u32,
        draw: impl Fn(&mut Picture, f64),
    ) -> (Picture, Picture) {
        let frames = (0..count).map(|frame| {
            let mut picture = Picture::default();
            draw(&mut picture, frame.into());
            let simple = stills.simplify(&picture, VIEW).clone();
            assert_eq!(unfolded(&simple), picture.ops(), "frame {frame}");
            (picture, simple)
        });
        frames.reduce(|_, last| last).unwrap()
    }

    fn unfolded(picture: &Picture) -> Vec<Op> {
        let unfold = |op: &Op| match op {
            Op::Place(sheet, _) => sheet.picture.ops().to_vec(),
            other => vec![other.clone()],
        };
        picture.ops().iter().flat_map(unfold).collect()
    }

    fn sheets(picture: &Picture) -> Vec<Rect> {
        let area = |op: &Op| match op {
            Op::Place(sheet, _) => Some(sheet.area),
            _ => None,
        };
        picture.ops().iter().filter_map(area).collect()
    }

    #[test]
    fn what_stands_still_on_each_side_of_what_moves_becomes_a_sheet_that_holds_it() {
        let (_, simple) = after(&mut Stills::default(), 20, |p, frame| {
            beads(p, 50.0);
            for spark in 0..=(frame as u32 % 3) {
                p.circle(frame, spark.into(), 9.0).fill(RED);
            }
            p.scaled(0.0, 0.0, 2.0, |p| beads(p, 100.0));
        });
        let around = [
            Rect::new(91.0, 41.0, 204.0, 59.0),
            Rect::new(186.0, 186.0, 404.0, 214.0),
        ];
        assert_eq!(sheets(&simple), around);
    }

    #[test]
    fn a_path_stays_with_all_its_uses_and_a_blend_is_never_baked() {
        let (picture, simple) = after(&mut Stills::default(), 20, |p, _| {
            p.blended(Blend::Add, |p| beads(p, 50.0));
            (0..50).for_each(|_| _ = p.stroke(RED, 1.0));
        });
        assert_eq!(simple.ops(), picture.ops());
    }

    #[test]
    fn a_few_marks_far_apart_are_cheaper_as_they_are() {
        let (_, simple) = after(&mut Stills::default(), 20, |p, _| {
            p.line(0.0, 0.0, 640.0, 360.0).stroke(RED, 1.0);
        });
        assert_eq!(sheets(&simple), []);
    }

    #[test]
    fn a_sheet_outlasts_a_short_absence_and_is_let_go_after_a_long_one() {
        let stills = &mut Stills::default();
        let draw = |p: &mut Picture, _| beads(p, 50.0);
        after(stills, 20, draw);
        after(stills, 30, |_, _| {});
        assert_eq!(sheets(&after(stills, 2, draw).1).len(), 1);
        after(stills, LINGERING + 1, |_, _| {});
        assert!(stills.stretches.is_empty());
    }
}
