//! Frames of an image, which advance with ticks.

use super::Asset;
use crate::error::require;
use crate::{Error, Rect, Shape, TICKS_PER_SECOND};

pub struct Sprite {
    pub(super) image: Asset,
    frames: Vec<SpriteFrame>,
    fps: f64,
}

pub(super) struct SpriteFrame {
    pub source: Rect,
    pub collider: Shape,
}

impl Sprite {
    /// `frames` are source rectangles, and may differ in size.
    pub fn new(image: Asset, frames: &[Rect], fps: f64) -> Result<Sprite, Error> {
        require(!frames.is_empty(), "sprite.frames", "at least one frame")?;
        require((0.0..=1000.0).contains(&fps), "sprite.fps", "0 to 1,000")?;
        let mut sprite = Sprite {
            image,
            frames: Vec::with_capacity(frames.len()),
            fps,
        };
        for &source in frames {
            let collider = Shape::rect(source.width(), source.height()).map_err(|_| {
                Error::new("sprite.frames", "above 0 and at most 1,000,000 px in size")
            })?;
            sprite.frames.push(SpriteFrame { source, collider });
        }
        Ok(sprite)
    }

    /// The box of the first frame.
    pub fn collider(&self) -> Shape {
        self.frame(0).collider.clone()
    }

    /// The frame that shows `age` ticks after the start.
    pub(super) fn frame(&self, age: u64) -> &SpriteFrame {
        if let [only] = &self.frames[..] {
            return only;
        }
        let passed = (age as f64 * self.fps / f64::from(TICKS_PER_SECOND)) as u64;
        &self.frames[(passed % self.frames.len() as u64) as usize]
    }

    pub(super) fn is_animated(&self) -> bool {
        self.frames.len() > 1
    }
}
