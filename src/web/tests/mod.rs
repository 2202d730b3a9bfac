//! Tests that need a real browser: `wasm-pack test --headless --chrome`, or `--firefox`.

mod drawing;
mod input;
mod running;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

use super::host::Host;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// A paused host on the canvas in some HTML, which leaves the page with it.
struct Mounted {
    host: Host,
    root: Element,
}

impl Mounted {
    fn new(html: &str, view: [f64; 2]) -> Mounted {
        let document = web_sys::window().unwrap().document().unwrap();
        let root = document.create_element("div").unwrap();
        root.set_attribute("style", "position:fixed;left:0;top:0")
            .unwrap();
        root.set_inner_html(html);
        document.body().unwrap().append_child(&root).unwrap();
        let canvas: HtmlCanvasElement = root
            .query_selector("canvas")
            .unwrap()
            .unwrap()
            .unchecked_into();
        let host = Host::new(canvas, view).unwrap();
        host.set_paused(true);
        Mounted { host, root }
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.root.remove();
    }
}
