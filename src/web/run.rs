//! Starts a game that lasts as long as its page.

use std::fmt::Display;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::app::App;
use super::failure;
use super::host::Host;

const SCROLLING_KEYS: [&str; 5] = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space"];
const CANVAS_STYLE: &str = "display:block;width:100%;max-height:100%;user-select:none;-webkit-tap-highlight-color:transparent";

/// Runs the app that `setup` gives, which may first await images and levels.
///
/// `selector` names a canvas, or an element to add one to. `view` is the picture's size, which is
/// letterboxed in the canvas. An error or a panic is shown under the canvas, and logged.
/// The arrows and Space do not scroll the page while the canvas has the focus.
pub fn run<A: App + 'static, E: Display>(
    selector: &str,
    view: [f64; 2],
    setup: impl Future<Output = Result<A, E>> + 'static,
) {
    let host = match canvas_for(selector, view).and_then(|canvas| Host::new(canvas, view)) {
        Ok(host) => host,
        Err(error) => return failure::report(&error),
    };
    host.keys().capture(SCROLLING_KEYS.map(String::from).into());
    let canvas = host.surface().canvas().clone();
    failure::on_panic(move |message| _ = failure::show(&canvas, message));
    js_sys::futures::spawn_local(async move {
        match setup.await {
            Ok(app) => {
                host.run(app);
                std::mem::forget(host);
            }
            Err(error) => failure::show_and_report(host.surface().canvas(), &error.to_string()),
        }
    });
}

fn canvas_for(selector: &str, [width, height]: [f64; 2]) -> Result<HtmlCanvasElement, JsValue> {
    let missing = || js_sys::Error::new(&format!("no element in the page matches {selector}"));
    let document = web_sys::window().and_then(|window| window.document());
    let document = document.ok_or_else(missing)?;
    let parent = match document
        .query_selector(selector)?
        .ok_or_else(missing)?
        .dyn_into()
    {
        Ok(canvas) => return Ok(canvas),
        Err(parent) => parent,
    };
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    canvas.style().set_css_text(CANVAS_STYLE);
    parent.append_child(&canvas)?;
    Ok(canvas)
}
