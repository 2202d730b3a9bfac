//! Colours, looks and sprites in a saved world. A sprite goes without its picture.

use std::sync::Arc;

use super::{Color, Foreign, Look, Paint, Sprite};
use crate::bytes::{Reader, Writer};
use crate::error::Error;
use crate::geometry::{REMEMBERED, Rect, Shape};

const NO_PAINT: i64 = 0;
const COLOR: i64 = 1;
const CSS: i64 = 2;

/// What has been written or read so far, for later bodies to share.
#[derive(Default)]
pub(crate) struct Shared {
    pub shapes: Vec<Shape>,
    /// Each with whether its silhouettes went with it.
    sprites: Vec<(Sprite, bool)>,
}

impl Paint {
    /// A gradient or a pattern is a picture, and is left out.
    pub(crate) fn write(paint: Option<&Self>, to: &mut Writer) {
        if let Some(&Self::Color(Color(bytes))) = paint {
            to.numbers(&[COLOR, u32::from_be_bytes(bytes).into()]);
        } else if let Some(Self::Style(style)) = paint
            && let Some(css) = text_of(style)
        {
            to.number(CSS);
            to.text(&css);
        } else {
            to.number(NO_PAINT);
        }
    }

    pub(crate) fn read(from: &mut Reader<'_>) -> Option<Self> {
        match from.natural(CSS as u32).into() {
            COLOR => Some(Color(from.natural(u32::MAX).to_be_bytes()).into()),
            CSS => Some(Self::Style(Arc::new(from.text().into()))),
            _ => None,
        }
    }
}

fn text_of(style: &Foreign) -> Option<String> {
    #[cfg(target_arch = "wasm32")]
    return style.as_string();
    #[cfg(not(target_arch = "wasm32"))]
    Some(style.clone())
}

impl Look {
    pub(crate) fn write(&self, to: &mut Writer) {
        let ([across, down], [x, y]) = (self.scale, self.offset);
        to.floats(&[self.alpha, across, down, self.angle, x, y]);
        Paint::write(self.tint.as_ref(), to);
    }

    pub(crate) fn read(from: &mut Reader<'_>) -> Self {
        Self {
            alpha: from.float(),
            scale: from.floats(),
            angle: from.float(),
            offset: from.floats(),
            tint: Paint::read(from),
        }
    }
}

impl Sprite {
    /// The pointer is part of the simulation, so a sprite that `is_picked` takes its opaque pixels along.
    pub(crate) fn write(&self, is_picked: bool, to: &mut Writer, shared: &mut Shared) {
        let mut latest = shared.sprites.iter().rev().take(REMEMBERED);
        let since = latest.position(|(other, picked)| other == self && *picked == is_picked);
        to.number(since.map_or(0, |since| since as i64 + 1));
        if since.is_some() {
            return;
        }
        shared.sprites.push((self.clone(), is_picked));
        to.number(self.frames().len() as i64);
        for frame in self.frames() {
            let area = frame.source;
            to.floats(&[area.left, area.top, area.right, area.bottom]);
        }
        to.floats(&[self.fps()]);
        to.flag(self.loops());
        for frame in self.frames() {
            let silhouette = is_picked.then(|| self.silhouette(frame)).flatten();
            to.flag(silhouette.is_some());
            silhouette.inspect(|shape| shape.write(to, &mut shared.shapes));
        }
    }

    pub(crate) fn read(from: &mut Reader<'_>, shared: &mut Shared) -> Result<Self, Error> {
        let back = from.natural(shared.sprites.len() as u32) as usize;
        if let Some((sprite, _)) = shared.sprites.get(shared.sprites.len() - back) {
            return Ok(sprite.clone());
        }
        let mut frames = vec![Rect::default(); from.count()];
        frames.fill_with(|| Rect::new(from.float(), from.float(), from.float(), from.float()));
        let sprite = Self::of(None, &frames, from.float())?.looping(from.flag());
        for frame in sprite.frames() {
            if from.flag() {
                let silhouette = Shape::read(from, &mut shared.shapes)?;
                frame.silhouette.0.get_or_init(|| Some(silhouette));
            }
        }
        shared.sprites.push((sprite.clone(), false));
        Ok(sprite)
    }
}
