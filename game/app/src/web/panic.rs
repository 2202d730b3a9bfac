//! Tells JavaScript of a panic, so that it can show a message in place of the game.

use std::cell::OnceCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

thread_local! {
    static REPORT: OnceCell<Function> = const { OnceCell::new() };
}

/// Logs any panic and then calls `report`, which must not call back into the module.
/// There is one hook for the whole module, so only the first call counts.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "() => void")] report: Function) {
    if REPORT.with(|cell| cell.set(report).is_ok()) {
        std::panic::set_hook(Box::new(|info| {
            console_error_panic_hook::hook(info);
            REPORT.with(|cell| cell.get().map(|report| report.call0(&JsValue::NULL)));
        }));
    }
}
