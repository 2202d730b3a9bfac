//! One frame's drawing as commands in world pixels, back to front.

use std::any::Any;
use std::rc::Rc;

use glam::DVec2;

use crate::{Outline, Rect};

/// A colour or an image that only the renderer understands. It lives as long as anything shows
/// it, snapshots included.
#[derive(Clone)]
pub struct Asset(Rc<dyn Any>);

impl Asset {
    pub fn new(value: impl Any) -> Asset {
        Asset(Rc::new(value))
    }

    /// The same for clones, and for no other living asset. Never 0.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

#[derive(Clone)]
pub struct Image {
    pub asset: Asset,
    /// In the image's own pixels.
    pub source: Rect,
    pub target: Rect,
    pub flip_x: bool,
    /// In radians, clockwise about the target's centre.
    pub rotation: f64,
    pub opacity: f64,
    /// Moves each edge to a whole device pixel, so that images which abut show no seam.
    pub snap: bool,
}

impl Image {
    pub fn new(asset: Asset, source: Rect, target: Rect) -> Image {
        Image {
            asset,
            source,
            target,
            flip_x: false,
            rotation: 0.0,
            opacity: 1.0,
            snap: false,
        }
    }
}

/// `Rect`, `Circle`, `MoveTo` and `LineTo` add to a path, which `Fill`, `Stroke` or `Clip` uses up.
#[derive(Clone)]
pub enum Command {
    Image(Image),
    FillRect(Rect, Asset),
    Rect(Rect),
    Circle(DVec2, f64),
    MoveTo(DVec2),
    LineTo(DVec2),
    Fill(Asset),
    Stroke(Asset),
    Clip,
    Unclip,
}

/// Keep one and clear it for each frame: it then stops allocating.
#[derive(Default)]
pub struct DrawList {
    commands: Vec<Command>,
    /// Where the path that is being traced begins.
    path_start: usize,
}

impl DrawList {
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn clear(&mut self) {
        self.commands.clear();
        self.path_start = 0;
    }

    pub fn image(&mut self, image: Image) {
        self.finish(Command::Image(image));
    }

    /// Adds an outline to the path, moved by `offset`.
    pub fn trace(&mut self, outline: Outline<'_>, offset: impl Into<DVec2>) {
        let offset = offset.into();
        let moved = |point: [f64; 2]| DVec2::from(point) + offset;
        match outline {
            Outline::Rect(rect) => self.push(Command::Rect(shifted(rect, offset))),
            Outline::Circle { centre, radius } => self.push(Command::Circle(moved(centre), radius)),
            Outline::Polygon(points) => {
                if let Some(&last) = points.last() {
                    self.push(Command::MoveTo(moved(last)));
                }
                for &point in points {
                    self.push(Command::LineTo(moved(point)));
                }
            }
        }
    }

    pub fn line(&mut self, from: DVec2, to: DVec2) {
        self.push(Command::MoveTo(from));
        self.push(Command::LineTo(to));
    }

    pub fn fill(&mut self, color: &Asset) {
        match self.commands[self.path_start..] {
            [] => {}
            // Most bodies are boxes, and a canvas fills one faster without a path.
            [Command::Rect(rect)] => {
                self.commands.pop();
                self.finish(Command::FillRect(rect, color.clone()));
            }
            _ => self.finish(Command::Fill(color.clone())),
        }
    }

    pub fn stroke(&mut self, color: &Asset) {
        if self.path_start < self.commands.len() {
            self.finish(Command::Stroke(color.clone()));
        }
    }

    /// Confines drawing to the path, until [`DrawList::unclip`].
    pub fn clip(&mut self) {
        self.finish(Command::Clip);
    }

    pub fn unclip(&mut self) {
        self.finish(Command::Unclip);
    }

    #[inline(never)]
    fn push(&mut self, command: Command) {
        self.commands.push(command);
    }

    fn finish(&mut self, command: Command) {
        self.push(command);
        self.path_start = self.commands.len();
    }
}

pub(super) fn shifted(rect: Rect, by: DVec2) -> Rect {
    Rect::new(
        rect.left + by.x,
        rect.top + by.y,
        rect.right + by.x,
        rect.bottom + by.y,
    )
}
