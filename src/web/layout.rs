//! Measures an element's content box, in its own CSS pixels: before any transform or zoom.

use glam::{DVec2, dvec2};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

// Computed values stay JavaScript strings, so measuring allocates nothing here.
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
    pub size: DVec2,
    /// The middle of the border box, from the content's top left.
    pub middle: DVec2,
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
        let before =
            pair("padding-left", "padding-top") + pair("border-left-width", "border-top-width");
        let after = pair("padding-right", "padding-bottom")
            + pair("border-right-width", "border-bottom-width");
        let mut size = pair("width", "height");
        if style.value("box-sizing") == "border-box" {
            size -= before + after;
        }
        let middle = (size + after - before) / 2.0;
        let zoom = told_zoom(element).unwrap_or_else(|| styled_zoom(element));
        let has_area = size.cmpgt(DVec2::ZERO).all();
        has_area.then_some(ContentBox { size, middle, zoom })
    }
}

/// Where an element is in the window.
pub struct Placement {
    /// The middle of its border box, in client coordinates. Under any 2D transform, that is the
    /// middle of its bounding rectangle.
    pub middle: DVec2,
    /// The CSS `zoom` of the element and its ancestors.
    pub zoom: f64,
}

impl Placement {
    pub fn of(element: &Element) -> Option<Placement> {
        let rect = element.get_bounding_client_rect();
        let middle = dvec2(rect.left() + rect.right(), rect.top() + rect.bottom()) / 2.0;
        if let Some(zoom) = told_zoom(element) {
            return Some(Placement { middle, zoom });
        }
        // Older WebKit does not tell the zoom, and divides a rectangle's place on the page by it.
        let zoom = styled_zoom(element);
        let window = element.owner_document()?.default_view()?;
        let scroll = dvec2(window.scroll_x().ok()?, window.scroll_y().ok()?);
        let middle = (middle + scroll) * zoom - scroll;
        Some(Placement { middle, zoom })
    }
}

fn told_zoom(element: &Element) -> Option<f64> {
    element.unchecked_ref::<Zoomed>().current_css_zoom()
}

fn styled_zoom(element: &Element) -> f64 {
    std::iter::successors(Some(element.clone()), laid_out_in)
        .map(|element| parse_float(&computed_style(&element).value("zoom")))
        .filter(|&zoom| zoom > 0.0)
        .product()
}

fn laid_out_in(element: &Element) -> Option<Element> {
    let host = || Some(element.parent_node()?.dyn_ref::<ShadowRoot>()?.host());
    let slot = element.assigned_slot().map(Element::from);
    slot.or_else(|| element.parent_element()).or_else(host)
}

/// Whether the page's CSS leaves the element's aspect ratio to its content.
pub fn has_natural_ratio(element: &Element) -> bool {
    parse_float(&computed_style(element).value("aspect-ratio")).is_nan()
}
