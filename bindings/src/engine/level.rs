//! Adding a level that the reader has prepared, and changing its tiles.

use footlight::{BodyId, Image};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::Refusal;
use super::world::RawWorld;

#[wasm_bindgen]
impl RawWorld {
    /// `takers` has a place's two numbers and a body's id for each thing that became a body.
    /// Answers the ground's ids.
    #[wasm_bindgen(js_name = addLevel)]
    pub fn add_level(
        &mut self,
        bytes: &[u8],
        bitmaps: Vec<ImageBitmap>,
        takers: &[u32],
    ) -> Result<Vec<u32>, Refusal> {
        let bitmaps: Vec<_> = bitmaps.into_iter().map(Image::from).collect();
        let taker = |&[layer, index, id]: &[u32; 3]| ([layer as usize, index as usize], BodyId(id));
        let takers: Vec<_> = takers.as_chunks().0.iter().map(taker).collect();
        let ground = self.world.add_level_bytes(bytes, &bitmaps, &takers)?;
        Ok(ground.iter().map(|id| id.0).collect())
    }

    #[wasm_bindgen(js_name = setTile)]
    pub fn set_tile(
        &mut self,
        layer: &str,
        column: i32,
        row: i32,
        gid: u32,
    ) -> Result<(), Refusal> {
        Ok(self.world.set_tile(layer, column, row, gid)?)
    }
}
