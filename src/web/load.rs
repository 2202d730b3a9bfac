//! Fetches files, and decodes images.

use js_sys::futures::JsFuture;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ImageBitmap, RequestCache, RequestInit, Response};

use crate::look::Image;

// web-sys has these only on a window or a worker, and each apart.
#[wasm_bindgen]
extern "C" {
    fn fetch(url: &str, options: &RequestInit) -> Promise;
    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    fn create_image_bitmap(blob: &Blob, options: &JsValue) -> Result<Promise, JsValue>;
}

/// Why an image cannot be had. It is displayed as `url: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{url}: {cause}")]
pub struct LoadError {
    url: String,
    cause: String,
}

impl From<ImageBitmap> for Image {
    fn from(bitmap: ImageBitmap) -> Self {
        let size = [bitmap.width(), bitmap.height()].map(f64::from);
        Self::readable(bitmap, size)
    }
}

/// Fetches and decodes an image. `url` is relative to the page.
pub async fn load_image(url: &str) -> Result<Image, LoadError> {
    let failed = |cause| LoadError {
        url: url.into(),
        cause,
    };
    let bytes = download(url).await.map_err(failed)?;
    let bitmap = decode(&bytes, &JsValue::UNDEFINED).await;
    let bitmap = bitmap.map_err(|_| failed("the browser cannot use this as an image".into()))?;
    Ok(bitmap.into())
}

/// The request is sent at once, and not when it is first awaited.
pub(super) fn download(url: &str) -> impl Future<Output = Result<Vec<u8>, String>> + use<> {
    let options = RequestInit::new();
    // Asking the server each time lets a file that was just saved show at once.
    options.set_cache(RequestCache::NoCache);
    let answer = JsFuture::from(fetch(url, &options));
    let cause = |error: JsValue| String::from(js_sys::Error::from(error).message());
    async move {
        let response: Response = answer.await.map_err(cause)?.unchecked_into();
        if !response.ok() {
            return Err(format!("status {}", response.status()));
        }
        let buffer = response.array_buffer().map_err(cause)?.await;
        Ok(Uint8Array::new(&buffer.map_err(cause)?).to_vec())
    }
}

pub(super) async fn decode(bytes: &[u8], options: &JsValue) -> Result<ImageBitmap, JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    Ok(create_image_bitmap(&blob, options)?.await?.unchecked_into())
}
