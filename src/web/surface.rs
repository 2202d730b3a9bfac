//! The canvas: keeps its backing store sharp, and letterboxes the view in it.

use std::cell::{Cell, RefCell};

use glam::{DVec2, dvec2};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Window};

use super::failure::report;
use super::layout::{ContentBox, has_natural_ratio};
use super::painter::{Painter, Pass, Play, transform};
use super::registry::Registry;
use super::sheets::Sheets;
use crate::draw::stills::Stills;
use crate::draw::viewport::Viewport;
use crate::draw::{Camera, Font, Picture};
use crate::geometry::Rect;

/// In device pixels. Browsers refuse much larger canvases.
const MAX_SIDE: f64 = 8192.0;

/// The canvas, with a view letterboxed in it and a backing store that is kept sharp.
pub struct Surface {
    window: Window,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    view: DVec2,
    max_width: Cell<f64>,
    resolution: Cell<f64>,
    /// The content box in device pixels, as the browser last snapped it.
    snapped: Cell<DVec2>,
    blank: Cell<bool>,
    painter: RefCell<Painter>,
    stills: RefCell<Stills>,
    has_reported: Cell<bool>,
}

impl Surface {
    pub(super) fn new(
        window: Window,
        canvas: HtmlCanvasElement,
        view: DVec2,
    ) -> Result<Surface, JsValue> {
        let context = canvas
            .get_context("2d")?
            .ok_or_else(|| js_sys::Error::new("canvas must be able to give a 2d context"))?;
        Ok(Surface {
            window,
            canvas,
            context: context.unchecked_into(),
            view,
            max_width: Cell::new(MAX_SIDE),
            resolution: Cell::new(1.0),
            snapped: Cell::default(),
            blank: Cell::new(true),
            painter: RefCell::default(),
            stills: RefCell::default(),
            has_reported: Cell::new(false),
        })
    }

    /// The element.
    pub fn canvas(&self) -> &HtmlCanvasElement {
        &self.canvas
    }

    /// For drawing by hand, within a [frame](Self::begin_frame).
    pub fn context(&self) -> &CanvasRenderingContext2d {
        &self.context
    }

    /// Trades sharpness for speed on very large screens.
    pub fn set_max_width(&self, device_pixels: f64) {
        self.max_width.set(device_pixels.min(MAX_SIDE));
    }

    /// Trades sharpness for speed on a slow device: 1 is as sharp as may be, and 0.5 has half as
    /// many pixels each way.
    pub fn set_resolution(&self, share: f64) {
        self.resolution.set(share.min(1.0));
    }

    /// Sets the font of text that names none.
    pub fn set_font(&self, font: Font) {
        self.painter.borrow_mut().font = font;
    }

    /// Whether the canvas has lost its picture, so that even a game that stands still must paint.
    pub fn is_blank(&self) -> bool {
        self.blank.get()
    }

    /// Paints a whole frame. `picture` is in view pixels. Paths that stay the same from frame to
    /// frame are baked, as a sheet's are.
    pub fn paint(&self, picture: &Picture) {
        self.begin_frame();
        let view = Rect::new(0.0, 0.0, self.view.x, self.view.y);
        self.play(self.stills.borrow_mut().simplify(picture, view));
        self.end_frame();
    }

    fn viewport(&self) -> Viewport {
        Viewport::letterbox(self.view, self.size())
    }

    /// Begins a frame of several parts: it resizes and clears the canvas, and clips to the view
    /// until [`Surface::end_frame`]. The context draws in device pixels.
    pub fn begin_frame(&self) {
        let size = self.wanted_size();
        if size != self.size() {
            self.canvas.set_width(size.x as u32);
            self.canvas.set_height(size.y as u32);
        }
        self.blank.set(false);
        let viewport @ Viewport { origin, .. } = self.viewport();
        let context = &self.context;
        context.save();
        _ = context.reset_transform();
        context.clear_rect(0.0, 0.0, size.x, size.y);
        if viewport.size != size {
            context.begin_path();
            context.rect(origin.x, origin.y, viewport.size.x, viewport.size.y);
            context.clip();
        }
        context.begin_path();
    }

    /// Paints one part of a frame. The first mark that the canvas ever refuses is reported as an error.
    pub fn play(&self, picture: &Picture) {
        self.play_with(picture, Pass::play_any_op);
    }

    pub(super) fn play_with(&self, picture: &Picture, play: Play) {
        let projection = self.viewport().projection();
        let played = (self.painter.borrow_mut()).play(&self.context, picture, projection, play);
        if let Err(error) = played
            && !self.has_reported.replace(true)
        {
            report(&error);
        }
    }

    /// Makes the [context](Self::context) draw in world pixels, as `camera` sees them.
    pub(super) fn look_through(&self, camera: &Camera) {
        _ = self.context.reset_transform();
        let projection = self.viewport().projection().through(camera);
        transform(&self.context, projection.affine());
    }

    /// Ends a frame of several parts.
    pub fn end_frame(&self) {
        self.context.restore();
        self.painter.borrow_mut().sheets.end_frame();
    }

    /// Takes a point in the canvas's own CSS pixels, from the middle of its border box.
    pub(super) fn view_point(&self, from_middle: DVec2) -> Option<DVec2> {
        let content = ContentBox::of(&self.canvas)?;
        let point = (from_middle + content.middle) * self.size() / content.size;
        Some(self.viewport().view_point(point)).filter(|point| point.is_finite())
    }

    /// The size of the view.
    pub fn view(&self) -> DVec2 {
        self.view
    }

    pub(super) fn set_snapped_size(&self, size: DVec2) {
        self.snapped.set(size);
    }

    /// Baked sheets are then blank too, or of the wrong size.
    pub(super) fn mark_blank(&self) {
        self.blank.set(true);
        self.painter.borrow_mut().sheets = Sheets::default();
    }

    pub(super) fn needs_redraw(&self) -> bool {
        if self.wanted_size() != self.size() {
            self.mark_blank();
        }
        self.blank.get()
    }

    /// A canvas takes its natural size from its backing store, so sizing the store to fit the
    /// layout would feed back into the layout. Size containment cuts that loop, and leaves the
    /// page's own CSS to work from the natural size that the canvas came with.
    pub(super) fn pin_natural_size(&self, registry: &Registry) -> Result<(), JsValue> {
        let (width, height) = (self.canvas.width(), self.canvas.height());
        let canvas = self.canvas.clone();
        registry.defer(move || {
            canvas.set_width(width);
            canvas.set_height(height);
        });
        let laid_out_width = self.canvas.client_width();
        self.borrow_style(registry, "contain", "size")?;
        let pin = |zoom: f64| {
            let size = (dvec2(width.into(), height.into()) / zoom)
                .round()
                .as_ivec2();
            self.borrow_style(
                registry,
                "contain-intrinsic-size",
                &format!("{}px {}px", size.x, size.y),
            )
        };
        pin(1.0)?;
        // The attributes already give an `auto` ratio, which would drift as they are rounded.
        if has_natural_ratio(&self.canvas) {
            self.borrow_style(registry, "aspect-ratio", &format!("{width}/{height} auto"))?;
        }
        // Firefox applies CSS zoom twice to a contained canvas.
        if self.canvas.client_width() != laid_out_width {
            pin(ContentBox::of(&self.canvas).map_or(1.0, |content| content.zoom))?;
        }
        Ok(())
    }

    /// Sets an inline style until the registry is cleared.
    pub(super) fn borrow_style(
        &self,
        registry: &Registry,
        name: &'static str,
        value: &str,
    ) -> Result<(), JsValue> {
        let style = self.canvas.style();
        let before = style.get_property_value(name)?;
        style.set_property(name, value)?;
        registry.defer(move || _ = style.set_property(name, &before));
        Ok(())
    }

    fn size(&self) -> DVec2 {
        dvec2(self.canvas.width().into(), self.canvas.height().into()).max(DVec2::ONE)
    }

    fn wanted_size(&self) -> DVec2 {
        let Some(content) = ContentBox::of(&self.canvas) else {
            return self.size();
        };
        // The snapped size is exact, but not every browser gives it, and it lags behind layout
        // and ignores an emulated pixel ratio. So it only settles the rounding.
        let exact = content.size * content.zoom * self.window.device_pixel_ratio();
        let snapped = self.snapped.get();
        let size = if snapped.abs_diff_eq(exact, 0.99) {
            snapped
        } else {
            exact
        };
        let shrink = (dvec2(self.max_width.get(), MAX_SIDE) / size)
            .min_element()
            .min(1.0);
        (size * shrink * self.resolution.get())
            .round()
            .max(DVec2::ONE)
    }
}
