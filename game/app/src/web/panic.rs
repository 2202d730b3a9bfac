//! Tells JavaScript of a panic, so that it can show a message in place of the game.

use js_sys::Function;
use wasm_bindgen::prelude::*;

/// Logs any panic and then calls `report`, which must not call back into the module.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "() => void")] report: Function) {
    footlight::web::on_panic(move |_| _ = report.call0(&JsValue::NULL));
}
