//! What the JavaScript package calls. These names are private to it.

#![cfg(target_arch = "wasm32")]

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "tiled")]
mod reader;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
