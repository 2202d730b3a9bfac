//! Plays someone's own Tiled map.

use footlight::{Image, Level};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::GameHost;
use super::renderer::OwnMap;
use crate::map_view;

#[wasm_bindgen]
impl GameHost {
    /// Starts a map that the reader's module has read from `url` and packed, and shows its warnings.
    #[wasm_bindgen(js_name = openLevel)]
    pub fn open_level(
        &self,
        url: &str,
        packed: &[u8],
        bitmaps: Vec<ImageBitmap>,
        warnings: Vec<String>,
    ) -> Result<(), JsError> {
        let mut level = Level::from_bytes(packed).map_err(|_| {
            JsError::new("wasm/tiled_bg.wasm is not from the same release as wasm/game_bg.wasm.")
        })?;
        level.bitmaps = bitmaps.into_iter().map(Image::from).collect();
        let prepared = map_view::prepare(level);
        let (play, view) = prepared.map_err(|error| JsError::new(&format!("{url}: {error}")))?;
        self.0.change(|session| {
            session.open_level(url, play);
            let own_map = view.map(|view| OwnMap {
                view,
                serial: session.show().serial,
            });
            self.0.renderer.borrow_mut().own_map = own_map;
            if !warnings.is_empty() {
                session.notify("level.warnings", warnings);
            }
        });
        Ok(())
    }
}
