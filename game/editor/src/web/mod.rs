//! What the editor's page calls. Structured answers cross as JSON, and so does a refusal, which is thrown.

mod files;
mod host;
mod icons;
mod screen;
mod worker;

use footlight_editor::Refusal;
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn thrown(refusal: impl Into<Refusal>) -> JsValue {
    json(&refusal.into()).into()
}

#[wasm_bindgen]
pub fn palette() -> String {
    json(&footlight_editor::toolbox())
}

/// The code of the room that a maker starts from.
#[wasm_bindgen(js_name = firstCode)]
pub fn first_code() -> Result<String, JsValue> {
    footlight_editor::first_room()
        .map_err(thrown)?
        .to_code()
        .map_err(thrown)
}

/// Logs any panic and then calls `report` with its words, which must not call back into the module.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(
    #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] report: js_sys::Function,
) {
    footlight::web::on_panic(move |message| _ = report.call1(&JsValue::NULL, &message.into()));
}
