//! Adding a level that the reader has prepared.

use wasm_bindgen::prelude::*;

use super::Refusal;
use super::world::RawWorld;
use footlight::web::pictures;
use footlight::{BodyId, Level};

#[wasm_bindgen]
impl RawWorld {
    /// `takers` has a layer, an index and a body's id for each thing that became a body.
    /// Answers the ground's ids. After an error, the caller must restore the world.
    #[wasm_bindgen(js_name = addLevel)]
    pub fn add_level(
        &mut self,
        bytes: &[u8],
        bitmaps: &js_sys::Array,
        takers: &[u32],
    ) -> Result<Vec<u32>, Refusal> {
        let plan = Level::from_bytes(bytes)?.plan;
        let taken = takers.as_chunks().0.iter();
        let mut taken =
            taken.map(|&[layer, index, id]| ([layer as usize, index as usize], BodyId(id)));
        self.scene
            .add_level(plan, pictures::from_bitmaps(bitmaps), &mut taken)
            .map_err(Refusal::from)
    }
}
