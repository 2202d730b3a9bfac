//! Plays the game's paint commands on a canvas, and keeps its still art baked.

use std::rc::{Rc, Weak};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use crate::art::{Blend, Colour, Gradient, Op, Picture, STAGE, Sheet};

/// A sheet that goes unused for this many frames gives its pixels back.
const IDLE_FRAMES: u32 = 600;
const FONT_FAMILY: &str = r#"Georgia, "Noto Serif", "Noto Serif KR", serif"#;

struct Baked {
    sheet: Weak<Sheet>,
    canvas: HtmlCanvasElement,
    last_used: u32,
}

impl Drop for Baked {
    fn drop(&mut self) {
        // Frees the pixels now: Safari runs out of canvas memory before it collects garbage.
        self.canvas.set_width(0);
    }
}

#[derive(Default)]
pub struct Painter {
    baked: Vec<Baked>,
    scale: f64,
    frame: u32,
}

impl Painter {
    pub fn new() -> Painter {
        Painter::default()
    }

    /// Paints the whole stage. `scale` is in device pixels to a room pixel, and `origin` is the device
    /// pixel of the room's top left corner.
    pub fn play(&mut self, context: &Context, picture: &Picture, scale: f64, origin: [f64; 2]) {
        context.save();
        context.reset_transform().ok();
        context.begin_path();
        context.rect(
            origin[0],
            origin[1],
            (STAGE.right * scale).round(),
            (STAGE.bottom * scale).round(),
        );
        context.clip();
        self.play_frame(context, picture, scale, origin);
        context.restore();
    }

    /// Paints a picture from `Art::paint_bare`. `scale` is in device pixels to a map pixel, and
    /// `origin` is the device pixel of the map's (0, 0).
    pub fn play_over(
        &mut self,
        context: &Context,
        picture: &Picture,
        scale: f64,
        origin: [f64; 2],
    ) {
        context.save();
        self.play_frame(
            context,
            picture,
            scale * picture.unit,
            origin.map(f64::round),
        );
        context.restore();
    }

    fn play_frame(&mut self, context: &Context, picture: &Picture, scale: f64, origin: [f64; 2]) {
        if scale != self.scale {
            self.scale = scale;
            self.forget();
        }
        self.run(context, picture, origin);
        let frame = self.frame;
        self.baked.retain(|baked| {
            baked.sheet.strong_count() > 0 && frame.wrapping_sub(baked.last_used) < IDLE_FRAMES
        });
        self.frame = frame.wrapping_add(1);
    }

    /// Drops all baked art, which a lost context leaves blank.
    pub fn forget(&mut self) {
        self.baked.clear();
    }

    fn run(&mut self, context: &Context, picture: &Picture, origin: [f64; 2]) {
        context
            .set_transform(self.scale, 0.0, 0.0, self.scale, origin[0], origin[1])
            .ok();
        context.set_image_smoothing_enabled(true);
        context.set_line_cap("round");
        context.set_line_join("round");
        for op in picture.ops() {
            // A command that the canvas refuses costs that one mark, not the frame.
            self.apply(context, op, origin).ok();
        }
    }

    fn apply(&mut self, context: &Context, op: &Op, origin: [f64; 2]) -> Result<(), JsValue> {
        match op {
            Op::Begin => context.begin_path(),
            Op::Move(to) => context.move_to(to.x, to.y),
            Op::Line(to) => context.line_to(to.x, to.y),
            Op::Curve(control, to) => context.quadratic_curve_to(control.x, control.y, to.x, to.y),
            Op::Arc {
                centre,
                radii,
                angles,
            } => {
                context.ellipse(
                    centre.x, centre.y, radii.x, radii.y, 0.0, angles[0], angles[1],
                )?;
            }
            Op::Close => context.close_path(),
            Op::Fill(colour) => {
                context.set_fill_style_str(&css(*colour));
                context.fill();
            }
            Op::Shade(gradient) => shade(context, gradient)?,
            Op::Stroke(colour, width) => {
                context.set_stroke_style_str(&css(*colour));
                context.set_line_width(*width);
                context.stroke();
            }
            Op::Clip => context.clip(),
            Op::Save => context.save(),
            Op::Restore => context.restore(),
            Op::Transform(transform) => {
                let [a, b, c, d, e, f] = transform.to_cols_array();
                context.transform(a, b, c, d, e, f)?;
            }
            Op::Alpha(opacity) => context.set_global_alpha(*opacity),
            Op::Blend(blend) => context.set_global_composite_operation(match blend {
                Blend::Add => "lighter",
                Blend::Atop => "source-atop",
                Blend::Behind => "destination-over",
                Blend::Erase => "destination-out",
            })?,
            Op::Place(sheet, offset) => {
                let ([left, top, ..], scale) = (self.pixels(sheet), self.scale);
                let canvas = self.bake(context, sheet)?;
                let (x, y) = (
                    left + (offset.x * scale).round(),
                    top + (offset.y * scale).round(),
                );
                context.set_transform(1.0, 0.0, 0.0, 1.0, origin[0], origin[1])?;
                let drawn = context.draw_image_with_html_canvas_element(canvas, x, y);
                context.set_transform(scale, 0.0, 0.0, scale, origin[0], origin[1])?;
                drawn?;
            }
            Op::Stamp(sheet, offset) => {
                let [x, y, width, height] = self.pixels(sheet).map(|pixels| pixels / self.scale);
                let canvas = self.bake(context, sheet)?;
                context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    canvas,
                    x + offset.x,
                    y + offset.y,
                    width,
                    height,
                )?;
            }
            Op::Text(text) => {
                context.set_font(&format!("italic bold {}px {FONT_FAMILY}", text.size));
                context.set_text_align("center");
                context.set_text_baseline("middle");
                context.set_fill_style_str(&css(text.colour));
                context.fill_text_with_max_width(
                    &text.words,
                    text.centre.x,
                    text.centre.y,
                    text.width,
                )?;
            }
        }
        Ok(())
    }

    /// A sheet's left, top, width and height in device pixels. Rounding the edges, not the size,
    /// lets sheets that abut meet without a seam.
    fn pixels(&self, sheet: &Sheet) -> [f64; 4] {
        let area = sheet.area;
        let [left, top, right, bottom] =
            [area.left, area.top, area.right, area.bottom].map(|edge| (edge * self.scale).round());
        [left, top, (right - left).max(1.0), (bottom - top).max(1.0)]
    }

    fn bake(&mut self, target: &Context, sheet: &Rc<Sheet>) -> Result<&HtmlCanvasElement, JsValue> {
        let found = self
            .baked
            .iter()
            .position(|baked| baked.sheet.as_ptr() == Rc::as_ptr(sheet));
        let index = match found {
            Some(index) => index,
            None => {
                let document = target
                    .canvas()
                    .and_then(|canvas| canvas.owner_document())
                    .ok_or(JsValue::NULL)?;
                let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
                let [left, top, width, height] = self.pixels(sheet);
                canvas.set_width(width as u32);
                canvas.set_height(height as u32);
                let context: Context = canvas
                    .get_context("2d")?
                    .ok_or(JsValue::NULL)?
                    .unchecked_into();
                self.run(&context, &sheet.picture, [-left, -top]);
                self.baked.push(Baked {
                    sheet: Rc::downgrade(sheet),
                    canvas,
                    last_used: 0,
                });
                self.baked.len() - 1
            }
        };
        let baked = &mut self.baked[index];
        baked.last_used = self.frame;
        Ok(&baked.canvas)
    }
}

fn shade(
    context: &Context,
    Gradient {
        from,
        to,
        radial,
        stops,
    }: &Gradient,
) -> Result<(), JsValue> {
    let gradient = if *radial {
        context.create_radial_gradient(from.x, from.y, 0.0, from.x, from.y, from.distance(*to))?
    } else {
        context.create_linear_gradient(from.x, from.y, to.x, to.y)
    };
    for &(offset, colour) in stops {
        gradient.add_color_stop(offset, &css(colour))?;
    }
    context.set_fill_style_canvas_gradient(&gradient);
    context.fill();
    Ok(())
}

fn css(colour: Colour) -> String {
    format!("#{:08x}", u32::from_be_bytes(colour.0))
}
