//! Says what went wrong.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = reportError)]
    static REPORT_ERROR: Function;
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(task: &JsValue);
}

/// As an uncaught error is reported: to the console and the page's `error` listeners. Those may
/// call the game, so they hear of it only once the frame is over.
pub(super) fn report(error: &JsValue) {
    REPORT_ERROR.with(|report| queue_microtask(&report.bind1(&JsValue::UNDEFINED, error)));
}

type Listener = Box<dyn Fn(&str)>;

thread_local! {
    static ON_PANIC: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// Logs any panic to the console, and then gives its message to `listener`, in place of any
/// earlier one. Whatever the panicking code had borrowed stays borrowed.
pub fn on_panic(listener: impl Fn(&str) + 'static) {
    ON_PANIC.set(Some(Box::new(listener)));
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        ON_PANIC.with_borrow(|listener| {
            if let Some(listener) = listener {
                listener(&panic.to_string());
            }
        });
    }));
}

/// Tells the player, under the canvas.
pub(super) fn show(canvas: &Element, cause: &str) -> Option<()> {
    let message = canvas.owner_document()?.create_element("p").ok()?;
    message.set_attribute("role", "alert").ok()?;
    message.set_text_content(Some(&format!("The game stopped: {cause}")));
    canvas.after_with_node_1(&message).ok()
}

/// Tells the player and the programmer.
pub(super) fn show_and_report(canvas: &Element, cause: &str) {
    show(canvas, cause);
    report(&js_sys::Error::new(cause));
}
