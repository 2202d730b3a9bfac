//! Shapes and sprites, made before the body that takes them so that a refusal changes nothing.

use footlight::{Image, Rect, Shape, Sprite};
use wasm_bindgen::prelude::*;

use super::Refusal;

#[wasm_bindgen]
pub struct RawShape(pub(super) Shape);

#[wasm_bindgen]
impl RawShape {
    pub fn rect(width: f64, height: f64) -> Result<RawShape, Refusal> {
        Shape::rect(width, height)
            .map(RawShape)
            .map_err(Refusal::from)
    }

    pub fn circle(radius: f64) -> Result<RawShape, Refusal> {
        Shape::circle(radius).map(RawShape).map_err(Refusal::from)
    }

    /// x and y for each point.
    pub fn polygon(points: &[f64]) -> Result<RawShape, Refusal> {
        Shape::polygon(points.as_chunks().0)
            .map(RawShape)
            .map_err(Refusal::from)
    }

    pub fn mask(width: u32, height: u32, data: &[u8]) -> Result<RawShape, Refusal> {
        Shape::mask(width, height, data)
            .map(RawShape)
            .map_err(Refusal::from)
    }
}

#[wasm_bindgen]
pub struct RawSprite(pub(super) Sprite);

#[wasm_bindgen]
impl RawSprite {
    /// `frames` has x, y, width and height for each.
    #[wasm_bindgen(constructor)]
    pub fn new(
        image: JsValue,
        frames: &[f64],
        fps: f64,
        loops: bool,
    ) -> Result<RawSprite, Refusal> {
        let source = |&[x, y, width, height]: &[f64; 4]| Rect::new(x, y, x + width, y + height);
        let frames: Vec<Rect> = frames.as_chunks().0.iter().map(source).collect();
        // Each frame names its own part, so the image's size is never asked for.
        let image = Image::readable(image, [0.0; 2]);
        Ok(RawSprite(Sprite::new(image, &frames, fps)?.looping(loops)))
    }
}
