//! The map reader, as JavaScript sees it. www/tiled/read.js drives it.

use footlight::{Level, LevelReader};
use wasm_bindgen::prelude::*;

/// A [`LevelReader`].
#[wasm_bindgen]
pub struct RawReader(Option<LevelReader>);

#[wasm_bindgen]
impl RawReader {
    /// Starts on the map at `path`.
    #[wasm_bindgen(constructor)]
    pub fn new(path: &str) -> Self {
        Self(Some(LevelReader::new(path)))
    }

    /// The paths to fetch next.
    pub fn needs(&self) -> Vec<String> {
        self.0.as_ref().map(LevelReader::needs).unwrap_or_default()
    }

    /// Takes a file's bytes, unless there is a `failure`.
    pub fn supply(
        &mut self,
        path: &str,
        bytes: &[u8],
        failure: Option<String>,
    ) -> Result<(), JsError> {
        let reader = self.0.as_mut().ok_or_else(finished)?;
        Ok(reader.supply(path, failure.as_deref().map_or(Ok(bytes), Err))?)
    }

    /// The level. The reader must still be freed.
    pub fn finish(&mut self) -> Result<RawLevel, JsError> {
        Ok(RawLevel(self.0.take().ok_or_else(finished)?.finish()?))
    }
}

fn finished() -> JsError {
    JsError::new("The reader has finished.")
}

/// A [`Level`].
#[wasm_bindgen]
pub struct RawLevel(Level);

#[wasm_bindgen]
impl RawLevel {
    /// Bakes its bitmaps. This frees it, and gives it back anew.
    #[wasm_bindgen(unchecked_return_type = "Promise<RawLevel>")]
    pub fn bake(mut self) -> js_sys::Promise {
        js_sys::futures::future_to_promise(async {
            footlight::web::bake(&mut self.0).await;
            Ok(self.into())
        })
    }

    #[wasm_bindgen(unchecked_return_type = "ImageBitmap[]")]
    pub fn bitmaps(&self) -> Vec<JsValue> {
        let bitmaps = self.0.bitmaps.iter();
        bitmaps.map(|image| image.source().clone()).collect()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings.clone()
    }

    /// The level for JavaScript.
    pub fn data(&self) -> Result<JsValue, JsValue> {
        footlight::web::level_data(&self.0)
    }

    /// The level for the engine's module, or the game's.
    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }
}
