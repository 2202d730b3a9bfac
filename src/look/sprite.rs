//! Frames of an image, which advance with time.

use std::sync::Arc;

use super::Image;
use super::image::Silhouette;
use crate::error::{Error, require};
use crate::geometry::units::mix;
use crate::geometry::{Rect, Shape};

/// Parts of an image, shown in turn, each with its bottom centre at a body's feet. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Sprite(Arc<Frames>);

#[derive(Clone, Debug)]
struct Frames {
    /// One that came from a save has none.
    image: Option<Image>,
    frames: Vec<SpriteFrame>,
    fps: f64,
    loops: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct SpriteFrame {
    pub source: Rect,
    pub collider: Shape,
    pub silhouette: Silhouette,
}

impl Sprite {
    /// `frames` are in the image's own pixels, and may differ in size.
    pub fn new(image: Image, frames: &[Rect], fps: f64) -> Result<Self, Error> {
        Self::of(Some(image), frames, fps)
    }

    pub(crate) fn of(image: Option<Image>, frames: &[Rect], fps: f64) -> Result<Self, Error> {
        require(!frames.is_empty(), "sprite.frames", "at least one frame")?;
        require((0.0..=1000.0).contains(&fps), "sprite.fps", "0 to 1,000")?;
        let frame = |&source: &Rect| match Shape::rect(source.width(), source.height()) {
            Ok(collider) => Ok(SpriteFrame {
                source,
                collider,
                silhouette: Silhouette::default(),
            }),
            Err(_) => Err(Error::new(
                "sprite.frames",
                "above 0 and at most 1,000,000 px in size",
            )),
        };
        let frames = frames.iter().map(frame).collect::<Result<_, _>>()?;
        Ok(Self(Arc::new(Frames {
            image,
            frames,
            fps,
            loops: true,
        })))
    }

    /// The whole image, as one frame.
    pub fn still(image: Image) -> Result<Self, Error> {
        let area = image.area();
        Self::new(image, &[area], 0.0)
    }

    /// Whether it starts again after its last frame, as by default. One that does not stays on that
    /// frame, with an [`Event::AnimationEnd`](crate::Event::AnimationEnd).
    #[must_use]
    pub fn looping(mut self, loops: bool) -> Self {
        Arc::make_mut(&mut self.0).loops = loops;
        self
    }

    /// Whether it has a picture. One that was [loaded](crate::World::load) has only its frames.
    pub fn has_image(&self) -> bool {
        self.0.image.is_some()
    }

    /// Whether the two have the same frames and timing, whatever their pictures.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let sources = |sprite: &Self, i: usize| sprite.0.frames.get(i).map(|frame| frame.source);
        self.digest() == other.digest()
            && (0..=self.0.frames.len()).all(|i| sources(self, i) == sources(other, i))
    }

    pub(crate) fn image(&self) -> Option<&Image> {
        self.0.image.as_ref()
    }

    pub(crate) fn frames(&self) -> &[SpriteFrame] {
        &self.0.frames
    }

    pub(crate) fn fps(&self) -> f64 {
        self.0.fps
    }

    pub(crate) fn loops(&self) -> bool {
        self.0.loops
    }

    /// How many frames have had their time `age` ticks after the start, with `rate` ticks a second.
    fn passed(&self, age: u64, rate: u32) -> u64 {
        (age as f64 * self.0.fps / f64::from(rate)) as u64
    }

    /// The number of the frame that shows then.
    pub(crate) fn frame_number(&self, age: u64, rate: u32) -> usize {
        match self.0.frames.len() as u64 {
            1 => 0,
            count if self.0.loops => (self.passed(age, rate) % count) as usize,
            count => self.passed(age, rate).min(count - 1) as usize,
        }
    }

    pub(crate) fn has_ended(&self, age: u64, rate: u32) -> bool {
        !self.0.loops && self.passed(age, rate) >= self.0.frames.len() as u64
    }

    /// The greatest width and height among its frames.
    pub(crate) fn largest(&self) -> [f64; 2] {
        (self.0.frames.iter()).fold([0.0; 2], |[width, height], SpriteFrame { source, .. }| {
            [source.width().max(width), source.height().max(height)]
        })
    }

    pub(crate) fn silhouette<'s>(&self, frame: &'s SpriteFrame) -> Option<&'s Shape> {
        frame.silhouette.of(self.image(), frame.source)
    }

    pub(crate) fn first_collider(&self) -> Shape {
        self.0.frames[0].collider.clone()
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.0.frames.len() > 1
    }

    /// Of its sizes and timing, which is all that the simulation depends on.
    pub(crate) fn digest(&self) -> u64 {
        let sizes = self.0.frames.iter().map(|frame| frame.collider.digest());
        sizes.fold(mix(self.0.fps.to_bits(), self.0.loops.into()), mix)
    }
}

/// A sprite equals only its clones.
impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
