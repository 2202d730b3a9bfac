//! Frames of an image, which advance with time.

use std::sync::Arc;

use super::Image;
use crate::error::{Error, require};
use crate::geometry::units::mix;
use crate::geometry::{Rect, Shape};

/// Parts of an image, shown in turn, each with its bottom centre at a body's feet. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Sprite(Arc<Frames>);

#[derive(Debug)]
struct Frames {
    image: Image,
    frames: Vec<SpriteFrame>,
    fps: f64,
}

#[derive(Debug)]
pub(crate) struct SpriteFrame {
    pub source: Rect,
    pub collider: Shape,
}

impl Sprite {
    /// `frames` are in the image's own pixels, and may differ in size.
    pub fn new(image: Image, frames: &[Rect], fps: f64) -> Result<Self, Error> {
        require(!frames.is_empty(), "sprite.frames", "at least one frame")?;
        require((0.0..=1000.0).contains(&fps), "sprite.fps", "0 to 1,000")?;
        let frame = |&source: &Rect| match Shape::rect(source.width(), source.height()) {
            Ok(collider) => Ok(SpriteFrame { source, collider }),
            Err(_) => Err(Error::new(
                "sprite.frames",
                "above 0 and at most 1,000,000 px in size",
            )),
        };
        let frames = frames.iter().map(frame).collect::<Result<_, _>>()?;
        Ok(Self(Arc::new(Frames { image, frames, fps })))
    }

    /// The whole image, as one frame.
    pub fn still(image: Image) -> Result<Self, Error> {
        let area = image.area();
        Self::new(image, &[area], 0.0)
    }

    pub(crate) fn image(&self) -> &Image {
        &self.0.image
    }

    /// The frame that shows `age` ticks after the start, with `rate` ticks a second.
    pub(crate) fn frame(&self, age: u64, rate: u32) -> &SpriteFrame {
        let Frames { frames, fps, .. } = &*self.0;
        if let [only] = &frames[..] {
            return only;
        }
        let passed = (age as f64 * fps / f64::from(rate)) as u64;
        &frames[(passed % frames.len() as u64) as usize]
    }

    pub(crate) fn first_collider(&self) -> Shape {
        self.0.frames[0].collider.clone()
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.0.frames.len() > 1
    }

    /// Of all that a collider which follows it depends on.
    pub(crate) fn digest(&self) -> u64 {
        let sizes = self.0.frames.iter().map(|frame| frame.collider.digest());
        sizes.fold(self.0.fps.to_bits(), mix)
    }
}

/// A sprite equals only its clones.
impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
