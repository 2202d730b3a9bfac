//! A host with a camera, which feeds and draws whichever world it is handed.
//!
//! JavaScript strings the calls of a frame together, so that it can run listeners between them.

use js_sys::{Float64Array, Function};
use wasm_bindgen::prelude::*;

use super::Refusal;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::world::RawWorld;
use footlight::view::{Camera, DrawList, DrawOrder, Sight, drawn_feet};
use footlight::web::host::Host;
use footlight::web::pointer::PointerState;
use footlight::web::renderer::render;
use footlight::{BodyId, Rect, World};

/// In view pixels. An even width is crisp on an edge between two pixels.
const OUTLINE_WIDTH: f64 = 2.0;

#[wasm_bindgen]
pub struct RawStage {
    host: Host,
    camera: Camera,
    list: DrawList,
    order: DrawOrder,
    background: Option<String>,
    pixel_art: bool,
    /// What the world was last told. While the real pointer is away, the world's is the program's.
    last_pointer: Option<PointerState>,
}

#[wasm_bindgen]
impl RawStage {
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: HtmlCanvasElement,
        width: f64,
        height: f64,
        background: Option<String>,
        pixel_art: bool,
        capture_keys: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "(ticks: number, alpha: number) => void")]
        on_frame: Function,
    ) -> Result<RawStage, JsValue> {
        let host = Host::new(canvas, [width, height], move |frame| {
            // The stage reports its own errors.
            _ = on_frame.call2(&JsValue::NULL, &frame.ticks.into(), &frame.alpha.into());
        })?;
        host.keys().capture(capture_keys);
        Ok(RawStage {
            host,
            camera: Camera::default(),
            list: DrawList::default(),
            order: DrawOrder::default(),
            background,
            pixel_art,
            last_pointer: None,
        })
    }

    pub fn context(&self) -> CanvasRenderingContext2d {
        self.host.surface().context().clone()
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&self, paused: bool) {
        self.host.set_paused(paused);
    }

    #[wasm_bindgen(js_name = isDown)]
    pub fn is_down(&self, code: &str) -> bool {
        self.host.keys().is_down(code)
    }

    #[wasm_bindgen(js_name = wasPressed)]
    pub fn was_pressed(&self, code: &str) -> bool {
        self.host.keys().was_pressed(code)
    }

    /// Latches the keys, and hands the pointer to `world` through the camera. `rewound` says that
    /// the world was restored since the last tick.
    #[wasm_bindgen(js_name = beginTick)]
    pub fn begin_tick(&mut self, world: &mut RawWorld, rewound: bool) {
        let world = &mut world.scene.world;
        // A snapshot can bring back a hover or a press that the real pointer has long since ended.
        if rewound && self.last_pointer.is_some_and(|pointer| !pointer.down) {
            take_pointer_from(world);
        }
        self.host.begin_tick(&mut |pointer| {
            if is_present(pointer) || self.last_pointer.is_some_and(is_present) {
                self.last_pointer = Some(pointer);
                let point = pointer.point.map(|point| self.camera.to_world(point));
                // A camera can look past the world's edge, where there is nothing to point at.
                if world.set_pointer(point).is_err() {
                    _ = world.set_pointer(None);
                }
                world.set_pointer_down(pointer.down);
            }
        });
    }

    /// Takes the pointer back from a world that the stage is leaving.
    pub fn leave(&mut self, world: &mut RawWorld) {
        if self.last_pointer.take().is_some_and(is_present) {
            take_pointer_from(&mut world.scene.world);
        }
    }

    #[wasm_bindgen(js_name = setCamera)]
    pub fn set_camera(&mut self, x: f64, y: f64, zoom: f64) {
        self.camera = Camera {
            position: [x, y].into(),
            zoom,
        };
    }

    /// Centres the camera on a body as it is drawn at `alpha`, and gives the camera's x and y.
    /// `within` has left, top, right and bottom, or nothing for no limits.
    pub fn follow(
        &mut self,
        world: &RawWorld,
        id: u32,
        alpha: f64,
        within: &[f64],
    ) -> Result<Float64Array, Refusal> {
        // Aiming at the feet keeps the camera still when the shape changes with a frame.
        let feet = drawn_feet(world.scene.world.body(BodyId(id))?, alpha);
        let within = within
            .first_chunk()
            .map(|&[left, top, right, bottom]| Rect::new(left, top, right, bottom));
        self.camera
            .centre_on(feet, self.host.surface().view(), within);
        Ok(self.camera.position.to_array()[..].into())
    }

    /// Clears the canvas to the background, and sets the camera's transform. Restoring the context
    /// ends the frame.
    #[wasm_bindgen(js_name = beginFrame)]
    pub fn begin_frame(&self) {
        let surface = self.host.surface();
        let (viewport, context) = (surface.begin_frame(), surface.context());
        if let Some(background) = &self.background {
            context.save();
            context.set_fill_style_str(background);
            context.fill_rect(
                viewport.origin.x,
                viewport.origin.y,
                viewport.size.x,
                viewport.size.y,
            );
            context.restore();
        }
        context.set_image_smoothing_enabled(!self.pixel_art);
        surface.set_projection(&self.camera.projection(&viewport));
    }

    /// Gives the error of the first image that could not be drawn, or `undefined`.
    pub fn draw(&mut self, world: &RawWorld, alpha: f64, debug: bool) -> JsValue {
        let surface = self.host.surface();
        let (viewport, context) = (surface.viewport(), surface.context());
        let sight = Sight {
            area: self.camera.visible(viewport.view),
            tick: world.scene.world.tick(),
            alpha,
            debug,
        };
        world.scene.draw(&sight, &mut self.order, &mut self.list);
        context.save();
        context.set_line_width(OUTLINE_WIDTH * viewport.projection().scale.x.round().max(1.0));
        let outcome = render(
            context,
            &self.list,
            &self.camera.projection(&viewport),
            self.pixel_art,
        );
        context.restore();
        self.list.clear();
        outcome.err().unwrap_or_default()
    }
}

fn is_present(pointer: PointerState) -> bool {
    pointer.point.is_some() || pointer.down
}

/// Ends a press without a click.
fn take_pointer_from(world: &mut World) {
    _ = world.set_pointer(None);
    world.set_pointer_down(false);
}
