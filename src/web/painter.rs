//! Plays a picture on a Canvas2D context.
//!
//! Until a transform is met, points are projected here, in `f64`, and not by the canvas. That is
//! what lets edges be snapped to device pixels, and the canvas's single precision would blur a
//! far-off camera.

use std::rc::Rc;

use glam::{DAffine2, DVec2, dvec2};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::pixels::Tinter;
use super::sheets::Sheets;
use crate::draw::viewport::Projection;
use crate::draw::{Align, Blend, Blit, Font, Gradient, Op, Picture, Sheet, Text};
use crate::geometry::Rect;
use crate::look::{Image, Paint};

/// A prime, so that aligned addresses spread over it.
const REMEMBERED_IMAGES: usize = 251;

// web-sys has a `drawImage` for each type of image, each of which catches, and takes styles only by type.
#[wasm_bindgen]
extern "C" {
    type AnyContext;
    #[wasm_bindgen(method, js_name = drawImage)]
    #[allow(clippy::too_many_arguments)]
    fn draw_part(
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
    fn try_draw(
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

/// One of [`Pass`]'s two ways to play a command. A program that draws only worlds names only the
/// first, and so carries no code for gradients, sheets or text.
pub(super) type Play = fn(&mut Pass<'_>, &Op) -> Result<(), JsValue>;

#[derive(Default)]
pub(super) struct Painter {
    pub font: Font,
    pub sheets: Sheets,
    tinter: Tinter,
}

impl Painter {
    /// Leaves the context's state as it was. A command that the canvas refuses costs that one
    /// mark, and the first such error is returned at the end.
    pub fn play(
        &mut self,
        context: &Context,
        picture: &Picture,
        projection: Projection,
        play: Play,
    ) -> Result<(), JsValue> {
        context.save();
        _ = context.reset_transform();
        context.set_image_smoothing_enabled(true);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.begin_path();
        let mut pass = Pass {
            painter: self,
            context,
            // An even width is sharp on an edge between two pixels.
            hairline: 2.0 * projection.scale.x.round().max(1.0),
            scope: Scope {
                projection,
                on_grid: true,
                resolution: projection.scale,
                opacity: 1.0,
                pixelated: false,
            },
            outer: Vec::new(),
            drawable: [0; REMEMBERED_IMAGES],
        };
        let mut outcome = Ok(());
        for op in picture.ops() {
            outcome = outcome.and(play(&mut pass, op));
        }
        context.restore();
        outcome
    }
}

#[derive(Clone, Copy)]
struct Scope {
    /// What the canvas's own transform leaves to do.
    projection: Projection,
    /// The canvas has no transform, so whole numbers are whole device pixels.
    on_grid: bool,
    /// The scale when that was last so, which sheets are baked at.
    resolution: DVec2,
    opacity: f64,
    pixelated: bool,
}

pub(super) struct Pass<'a> {
    painter: &'a mut Painter,
    context: &'a Context,
    hairline: f64,
    scope: Scope,
    outer: Vec<Scope>,
    /// The addresses of some images that have passed [`Pass::check`].
    drawable: [usize; REMEMBERED_IMAGES],
}

impl Pass<'_> {
    /// The commands that a world and its outlines are drawn with.
    pub fn play_world_op(pass: &mut Pass<'_>, op: &Op) -> Result<(), JsValue> {
        let (context, projection) = (pass.context, pass.scope.projection);
        let at = |point: &DVec2| projection.apply(*point);
        match op {
            Op::Begin => context.begin_path(),
            Op::Move(to) => context.move_to(at(to).x, at(to).y),
            Op::Line(to) => context.line_to(at(to).x, at(to).y),
            Op::Arc {
                centre,
                radii,
                angles: [from, to],
            } => {
                let (centre, radii) = (at(centre), *radii * projection.scale);
                context.ellipse(centre.x, centre.y, radii.x, radii.y, 0.0, *from, *to)?;
            }
            Op::Close => context.close_path(),
            Op::Box(area) => {
                let (corner, size) = pass.snapped(area);
                context.rect(corner.x, corner.y, size.x, size.y);
            }
            Op::Fill(paint) => {
                pass.set_paint(paint, AnyContext::set_fill_style);
                context.fill();
            }
            Op::Hairline(color) => pass.stroke(&Paint::Color(*color), pass.hairline),
            Op::FillBox(area, paint) => {
                let (corner, mut size) = pass.snapped(area);
                if pass.scope.on_grid {
                    size = size.max(DVec2::ONE);
                }
                pass.set_paint(paint, AnyContext::set_fill_style);
                context.fill_rect(corner.x, corner.y, size.x, size.y);
            }
            Op::Image(blit) => pass.blit(blit)?,
            Op::Save => {
                pass.outer.push(pass.scope);
                context.save();
            }
            Op::Restore => {
                pass.scope = pass.outer.pop().unwrap_or(pass.scope);
                context.restore();
            }
            Op::Clip => context.clip(),
            Op::View(camera) => {
                pass.scope.projection = projection.through(camera);
                if pass.scope.on_grid {
                    pass.scope.resolution = pass.scope.projection.scale;
                }
            }
            Op::Transform(change) => {
                transform(context, projection.affine() * *change);
                (pass.scope.projection, pass.scope.on_grid) = (Projection::IDENTITY, false);
            }
            Op::Alpha(opacity) => {
                pass.scope.opacity *= opacity;
                context.set_global_alpha(pass.scope.opacity);
            }
            &Op::Pixelated(pixelated) => {
                pass.scope.pixelated = pixelated;
                context.set_image_smoothing_enabled(!pixelated);
            }
            _ => debug_assert!(false, "a world is not drawn with {op:?}"),
        }
        Ok(())
    }

    pub fn play_any_op(pass: &mut Pass<'_>, op: &Op) -> Result<(), JsValue> {
        let (context, projection) = (pass.context, pass.scope.projection);
        let at = |point: &DVec2| projection.apply(*point);
        match op {
            Op::Curve(control, to) => {
                let [control, to] = [control, to].map(at);
                context.quadratic_curve_to(control.x, control.y, to.x, to.y);
            }
            Op::Cubic(points) => {
                let [first, second, to] = points.each_ref().map(at);
                context.bezier_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            Op::Shade(gradient) => pass.shade(gradient)?,
            Op::Stroke(paint, width) => pass.stroke(paint, width * projection.scale.x),
            Op::Place(sheet, offset) => pass.place(sheet, *offset)?,
            Op::Text(text) => pass.write(text)?,
            Op::Blend(blend) => context.set_global_composite_operation(match blend {
                Blend::Add => "lighter",
                Blend::Atop => "source-atop",
                Blend::Behind => "destination-over",
                Blend::Erase => "destination-out",
            })?,
            Op::Mistake(message) => return Err(js_sys::Error::new(message).into()),
            _ => Pass::play_world_op(pass, op)?,
        }
        Ok(())
    }

    fn stroke(&self, paint: &Paint, width: f64) {
        self.set_paint(paint, AnyContext::set_stroke_style);
        self.context.set_line_width(width);
        self.context.stroke();
    }

    fn shade(&self, gradient: &Gradient) -> Result<(), JsValue> {
        let context = self.context;
        let [from, to] = [gradient.from, gradient.to].map(|end| self.scope.projection.apply(end));
        let style = if gradient.radial {
            let radius = from.distance(to);
            context.create_radial_gradient(from.x, from.y, 0.0, from.x, from.y, radius)?
        } else {
            context.create_linear_gradient(from.x, from.y, to.x, to.y)
        };
        for (offset, color) in &gradient.stops {
            style.add_color_stop(*offset, &color.to_string())?;
        }
        self.any().set_fill_style(&style);
        context.fill();
        Ok(())
    }

    fn blit(&mut self, blit: &Blit) -> Result<(), JsValue> {
        self.check(&blit.image)?;
        let (context, mut image, mut source) = (self.context, blit.image.source(), blit.source);
        let tinted;
        if let Some(tint) = &blit.tint {
            let choose = |on: &Context| set_paint(on, tint, AnyContext::set_fill_style);
            tinted = self.painter.tinter.tint(&blit.image, source, &choose)?;
            (image, source) = (
                &tinted,
                Rect::new(0.0, 0.0, source.width(), source.height()),
            );
        }
        let (mut corner, size) = if blit.snap {
            self.snapped(&blit.target)
        } else {
            self.projected(&blit.target)
        };
        if self.scope.pixelated {
            // Only the place is rounded, so a sprite keeps its size as it moves.
            corner = self.nearest_pixel(corner);
        }
        let plain = !blit.flip_x && blit.rotation == 0.0 && blit.opacity == 1.0;
        if !plain {
            context.save();
            context.set_global_alpha(self.scope.opacity * blit.opacity);
            transform(context, DAffine2::from_translation(corner + size / 2.0));
            _ = context.rotate(blit.rotation);
            if blit.flip_x {
                transform(context, DAffine2::from_scale(dvec2(-1.0, 1.0)));
            }
            corner = size / -2.0;
        }
        self.any().draw_part(
            image,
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
    /// tried once, at no size. Nothing can spoil it before the pass ends.
    fn check(&mut self, image: &Image) -> Result<(), JsValue> {
        let address = std::ptr::from_ref(image.source()).addr();
        if self.drawable[address % REMEMBERED_IMAGES] != address {
            let tried = self.any().try_draw(image.source(), 0.0, 0.0, 0.0, 0.0);
            tried.map_err(|cause| {
                let error =
                    js_sys::Error::new("sprite.image must be an image that a canvas can draw");
                error.set_cause(&cause);
                error
            })?;
            self.drawable[address % REMEMBERED_IMAGES] = address;
        }
        Ok(())
    }

    fn place(&mut self, sheet: &Rc<Sheet>, offset: DVec2) -> Result<(), JsValue> {
        let (projection, scale, area) = (self.scope.projection, self.scope.resolution, sheet.area);
        // Rounding the edges, not the size, lets sheets that abut meet without a seam.
        let corner = (dvec2(area.left, area.top) * scale).round();
        let size = ((dvec2(area.right, area.bottom) * scale).round() - corner).max(DVec2::ONE);
        let canvas = match self.painter.sheets.get(sheet, scale) {
            Some(canvas) => canvas,
            None => self.bake(sheet, corner, size)?,
        };
        let (at, size) = if self.scope.on_grid {
            let way = projection.offset.round() + (offset * scale).round();
            (corner + way, size)
        } else {
            let at = projection.apply(corner / scale + offset);
            (at, size / scale * projection.scale)
        };
        self.any().try_draw(&canvas, at.x, at.y, size.x, size.y)
    }

    fn bake(
        &mut self,
        sheet: &Rc<Sheet>,
        corner: DVec2,
        size: DVec2,
    ) -> Result<HtmlCanvasElement, JsValue> {
        let document = self.context.canvas().and_then(|it| it.owner_document());
        let canvas = document.ok_or(JsValue::NULL)?.create_element("canvas")?;
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        canvas.set_width(size.x as u32);
        canvas.set_height(size.y as u32);
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        let (scale, offset) = (self.scope.resolution, -corner);
        self.painter.sheets.keep(sheet, scale, canvas.clone());
        let projection = Projection { scale, offset };
        (self.painter).play(
            context.unchecked_ref(),
            &sheet.picture,
            projection,
            Pass::play_any_op,
        )?;
        Ok(canvas)
    }

    fn write(&self, text: &Text) -> Result<(), JsValue> {
        let (context, Font { style, family }) =
            (self.context, text.font.unwrap_or(self.painter.font));
        context.save();
        let origin = DAffine2::from_translation(text.at);
        transform(context, self.scope.projection.affine() * origin);
        context.set_font(&format!("{style} {}px {family}", text.size));
        context.set_text_align(match text.align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        context.set_text_baseline("middle");
        self.set_paint(&text.color.into(), AnyContext::set_fill_style);
        let widest = text.width.unwrap_or(f32::MAX.into());
        let written = context.fill_text_with_max_width(&text.words, 0.0, 0.0, widest);
        context.restore();
        written
    }

    fn any(&self) -> &AnyContext {
        self.context.unchecked_ref()
    }

    fn set_paint(&self, paint: &Paint, set: fn(&AnyContext, &JsValue)) {
        set_paint(self.context, paint, set);
    }

    /// The top left corner and the size.
    fn projected(&self, rect: &Rect) -> (DVec2, DVec2) {
        let projection = &self.scope.projection;
        let size = dvec2(rect.width(), rect.height()) * projection.scale;
        (projection.apply([rect.left, rect.top]), size)
    }

    /// The same with each edge rounded by itself, so that rectangles which abut still do.
    fn snapped(&self, rect: &Rect) -> (DVec2, DVec2) {
        let [corner, opposite] = [[rect.left, rect.top], [rect.right, rect.bottom]]
            .map(|point| self.nearest_pixel(self.scope.projection.apply(point)));
        (corner, opposite - corner)
    }

    /// Halves go up on both sides of zero, so nothing changes size as it crosses the canvas's edge.
    fn nearest_pixel(&self, point: DVec2) -> DVec2 {
        if self.scope.on_grid {
            (point + 0.5).floor()
        } else {
            point
        }
    }
}

fn set_paint(context: &Context, paint: &Paint, set: fn(&AnyContext, &JsValue)) {
    match paint {
        Paint::Color(color) => set(context.unchecked_ref(), &color.to_string().into()),
        Paint::Style(style) => set(context.unchecked_ref(), style),
    }
}

pub(super) fn transform(context: &Context, by: DAffine2) {
    let [a, b, c, d, e, f] = by.to_cols_array();
    // It cannot fail for six numbers.
    _ = context.transform(a, b, c, d, e, f);
}
