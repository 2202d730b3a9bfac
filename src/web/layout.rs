//! Measures an element's content box, in its own CSS pixels: before any transform or zoom.

use glam::{DVec2, dvec2};
use wasm_bindgen::prelude::*;
use web_sys::Element;

// Computed values stay JavaScript strings, so measuring allocates nothing here and needs no
// float parser in the download.
#[wasm_bindgen]
extern "C" {
    type ComputedStyle;
    #[wasm_bindgen(js_name = getComputedStyle)]
    fn computed_style(element: &Element) -> ComputedStyle;
    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn value(style: &ComputedStyle, property: &str) -> JsValue;
    #[wasm_bindgen(js_name = parseFloat)]
    fn parse_float(text: &JsValue) -> f64;

    type Zoomed;
    #[wasm_bindgen(method, getter, js_name = currentCSSZoom)]
    fn current_css_zoom(element: &Zoomed) -> Option<f64>;
}

#[derive(Clone, Copy, Debug)]
pub struct ContentBox {
    /// From the padding edge, where an event's `offsetX` and `offsetY` start.
    pub origin: DVec2,
    pub size: DVec2,
    /// The CSS `zoom` of the element and its ancestors.
    pub zoom: f64,
}

impl ContentBox {
    /// `None` for an element that is not laid out, or has no area.
    pub fn of(element: &Element) -> Option<ContentBox> {
        if element.client_width() == 0 {
            return None;
        }
        let style = computed_style(element);
        let pair = |x, y| dvec2(parse_float(&style.value(x)), parse_float(&style.value(y)));
        let origin = pair("padding-left", "padding-top");
        let mut size = pair("width", "height");
        if style.value("box-sizing") == "border-box" {
            size -= origin
                + pair("padding-right", "padding-bottom")
                + pair("border-left-width", "border-top-width")
                + pair("border-right-width", "border-bottom-width");
        }
        let zoom = element
            .unchecked_ref::<Zoomed>()
            .current_css_zoom()
            .unwrap_or(1.0);
        size.cmpgt(DVec2::ZERO)
            .all()
            .then_some(ContentBox { origin, size, zoom })
    }
}

/// Whether the page's CSS leaves the element's aspect ratio to its content.
pub fn has_natural_ratio(element: &Element) -> bool {
    parse_float(&computed_style(element).value("aspect-ratio")).is_nan()
}
