//! Work on an image's own pixels, which takes a canvas apart from the stage's.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use crate::geometry::Rect;
use crate::look::{Image, Opacity};

/// A row of this many pixels, the first half opaque, shows whether the browser reads them truly.
const PROOF: u32 = 32;

#[wasm_bindgen]
extern "C" {
    type AnyContext;
    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw(context: &AnyContext, image: &JsValue, x: f64, y: f64) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = createElement)]
    fn create_element(name: &str) -> Result<HtmlCanvasElement, JsValue>;
}

impl Image {
    /// Anything that a canvas can draw. Its pixels are read if [`Pick::Sprite`](crate::Pick::Sprite)
    /// ever asks for them.
    pub fn readable(source: impl Into<JsValue>, size: [f64; 2]) -> Self {
        Self::with_opacity(source.into(), size, Opacity::Read(read))
    }
}

/// `None` if the image is from another origin, or the browser scrambles what it gives.
fn read(image: &JsValue, [left, top, width, height]: [u32; 4]) -> Option<Vec<u8>> {
    let context = new_context(width.max(PROOF), height).ok()?;
    let rgba = |width: u32, height: u32| {
        let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into());
        Some(pixels.ok()?.data().0)
    };
    context.fill_rect(0.0, 0.0, f64::from(PROOF / 2), 1.0);
    let proof = rgba(PROOF, 1)?;
    let is_true =
        |x: u32| proof.get(4 * x as usize + 3).map(|&it| it >= 128) == Some(x < PROOF / 2);
    context.clear_rect(0.0, 0.0, PROOF.into(), 1.0);
    draw(&context, image, left.into(), top.into()).ok()?;
    rgba(width, height).filter(|_| (0..PROOF).all(is_true))
}

/// A canvas that holds one tinted picture at a time.
#[derive(Default)]
pub(super) struct Tinter(Option<Context>);

impl Tinter {
    /// A canvas with `part` of the image at its top left, painted over in the style that `choose` sets.
    pub fn tint(
        &mut self,
        image: &Image,
        part: Rect,
        choose: &dyn Fn(&Context),
    ) -> Result<JsValue, JsValue> {
        let (width, height) = (part.width().ceil(), part.height().ceil());
        let context = match &self.0 {
            Some(context) => context,
            None => self.0.insert(new_context(1, 1)?),
        };
        let canvas = context.canvas().ok_or(JsValue::NULL)?;
        // This also clears it, and its state.
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        draw(context, image.source(), part.left, part.top)?;
        context.set_global_composite_operation("source-atop")?;
        choose(context);
        context.fill_rect(0.0, 0.0, width, height);
        Ok(canvas.into())
    }
}

/// Puts a point of the image at the canvas's top left.
fn draw(context: &Context, image: &JsValue, left: f64, top: f64) -> Result<(), JsValue> {
    context
        .unchecked_ref::<AnyContext>()
        .draw(image, -left, -top)
}

fn new_context(width: u32, height: u32) -> Result<Context, JsValue> {
    let canvas = create_element("canvas")?;
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}
