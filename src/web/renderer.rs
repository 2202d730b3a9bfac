//! Plays a draw list on a Canvas2D context.
//!
//! Points are projected here, in `f64`, and not by the canvas's transform. That is what lets edges
//! be snapped to device pixels, and the canvas's single precision would blur a far-off camera.

use std::f64::consts::TAU;

use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::Rect;
use crate::view::{Asset, Command, DrawList, Image, Projection};

/// A prime, so that aligned addresses spread over it.
const REMEMBERED_IMAGES: usize = 251;

// web-sys has a `drawImage` for each type of image, and takes colours only as Rust strings.
#[wasm_bindgen]
extern "C" {
    type AnyContext;
    #[wasm_bindgen(method, js_name = drawImage)]
    #[allow(clippy::too_many_arguments)]
    fn draw_image(
        context: &AnyContext,
        image: &JsValue,
        source_x: f64,
        source_y: f64,
        source_width: f64,
        source_height: f64,
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    );
    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn try_draw_image(
        context: &AnyContext,
        image: &JsValue,
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    ) -> Result<(), JsValue>;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(context: &AnyContext, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke_style(context: &AnyContext, style: &JsValue);
}

/// Draws `list` and leaves the context's state as it was. Strokes take the context's line width.
/// An image that cannot be drawn is left out, and the first such error is returned at the end.
pub fn render(
    context: &CanvasRenderingContext2d,
    list: &DrawList,
    projection: &Projection,
    pixel_art: bool,
) -> Result<(), JsValue> {
    context.save();
    _ = context.reset_transform();
    context.set_image_smoothing_enabled(!pixel_art);
    context.set_line_cap("square");
    context.begin_path();
    let mut renderer = Renderer {
        drawable: [0; REMEMBERED_IMAGES],
        context,
        projection,
        pixel_art,
    };
    let mut outcome = Ok(());
    for command in list.commands() {
        outcome = outcome.and(renderer.play(command));
    }
    context.restore();
    outcome
}

struct Renderer<'a> {
    context: &'a CanvasRenderingContext2d,
    projection: &'a Projection,
    pixel_art: bool,
    /// The identities of some images that have passed [`Renderer::check`] in this frame.
    drawable: [usize; REMEMBERED_IMAGES],
}

impl Renderer<'_> {
    fn play(&mut self, command: &Command) -> Result<(), JsValue> {
        let Renderer {
            context,
            projection,
            ..
        } = *self;
        match command {
            Command::Image(image) => return self.image(image),
            Command::FillRect(rect, color) => {
                let (corner, size) = self.snapped(rect);
                self.set_color(color, AnyContext::set_fill_style);
                context.fill_rect(corner.x, corner.y, size.x.max(1.0), size.y.max(1.0));
            }
            Command::Rect(rect) => {
                let (corner, size) = self.snapped(rect);
                context.rect(corner.x, corner.y, size.x, size.y);
            }
            &Command::Circle(centre, radius) => {
                let (centre, radius) = (projection.apply(centre), radius * projection.scale.x);
                context.move_to(centre.x + radius, centre.y);
                return context.arc(centre.x, centre.y, radius, 0.0, TAU);
            }
            &Command::MoveTo(point) => {
                let point = projection.apply(point);
                context.move_to(point.x, point.y);
            }
            &Command::LineTo(point) => {
                let point = projection.apply(point);
                context.line_to(point.x, point.y);
            }
            Command::Fill(color) => {
                self.set_color(color, AnyContext::set_fill_style);
                context.fill();
                context.begin_path();
            }
            Command::Stroke(color) => {
                self.set_color(color, AnyContext::set_stroke_style);
                context.stroke();
                context.begin_path();
            }
            Command::Clip => {
                context.save();
                context.clip();
                context.begin_path();
            }
            Command::Unclip => context.restore(),
        }
        Ok(())
    }

    fn image(&mut self, image: &Image) -> Result<(), JsValue> {
        let value = image.asset.get().ok_or(JsValue::NULL)?;
        self.check(image.asset.identity(), value)?;
        let context = self.context;
        let (mut corner, size) = if image.snap {
            self.snapped(&image.target)
        } else {
            self.projected(&image.target)
        };
        if self.pixel_art {
            // Only the place is rounded, so a sprite keeps its size as it moves.
            corner = nearest_pixel(corner);
        }
        let plain = !image.flip_x && image.rotation == 0.0 && image.opacity == 1.0;
        if !plain {
            context.save();
            context.set_global_alpha(image.opacity);
            let centre = corner + size / 2.0;
            _ = context.transform(1.0, 0.0, 0.0, 1.0, centre.x, centre.y);
            _ = context.rotate(image.rotation);
            if image.flip_x {
                _ = context.transform(-1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
            }
            corner = size / -2.0;
        }
        let source = &image.source;
        context.unchecked_ref::<AnyContext>().draw_image(
            value,
            source.left,
            source.top,
            source.width(),
            source.height(),
            corner.x,
            corner.y,
            size.x,
            size.y,
        );
        if !plain {
            context.restore();
        }
        Ok(())
    }

    /// A canvas throws for a broken or closed image, and catching slows every call. So an image is
    /// tried once, at no size. Nothing can spoil it before the frame ends.
    fn check(&mut self, identity: usize, image: &JsValue) -> Result<(), JsValue> {
        let remembered = &mut self.drawable[identity % REMEMBERED_IMAGES];
        if *remembered != identity {
            self.context
                .unchecked_ref::<AnyContext>()
                .try_draw_image(image, 0.0, 0.0, 0.0, 0.0)?;
            *remembered = identity;
        }
        Ok(())
    }

    fn set_color(&self, color: &Asset, set: fn(&AnyContext, &JsValue)) {
        if let Some(value) = color.get::<JsValue>() {
            set(self.context.unchecked_ref(), value);
        } else if let Some(&text) = color.get::<&str>() {
            set(self.context.unchecked_ref(), &text.into());
        }
    }

    /// The top left corner and the size, in device pixels.
    fn projected(&self, rect: &Rect) -> (DVec2, DVec2) {
        let corner = self.projection.apply([rect.left, rect.top]);
        (
            corner,
            DVec2::new(rect.width(), rect.height()) * self.projection.scale,
        )
    }

    /// The same with each edge rounded by itself, so that rectangles which abut still do.
    fn snapped(&self, rect: &Rect) -> (DVec2, DVec2) {
        let corner = nearest_pixel(self.projection.apply([rect.left, rect.top]));
        (
            corner,
            nearest_pixel(self.projection.apply([rect.right, rect.bottom])) - corner,
        )
    }
}

/// Halves go up on both sides of zero, so nothing changes size as it crosses the canvas's edge.
fn nearest_pixel(point: DVec2) -> DVec2 {
    (point + 0.5).floor()
}
