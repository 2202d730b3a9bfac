//! A level's baked pictures, as assets.

use wasm_bindgen::prelude::*;

use crate::Rect;
use crate::view::{Asset, Pictures};

#[wasm_bindgen]
extern "C" {
    type Bitmap;
    #[wasm_bindgen(method, getter)]
    fn width(bitmap: &Bitmap) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(bitmap: &Bitmap) -> f64;
}

pub fn from_bitmaps(bitmaps: &js_sys::Array) -> Pictures {
    let mut pictures = Vec::new();
    for value in bitmaps.iter() {
        let bitmap: &Bitmap = value.unchecked_ref();
        let whole = Rect::new(0.0, 0.0, bitmap.width(), bitmap.height());
        pictures.push((Asset::new(value), whole));
    }
    Pictures::new(pictures)
}
