//! The engine's stage on the engine's loop, with JavaScript's listeners as the app.
//!
//! The loop calls out with nothing here borrowed, and JavaScript calls back in for each part of a
//! tick or a frame. So its listeners, which run between the parts, may do anything.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use footlight::draw::{Camera, Follow};
use footlight::web::{App, Host, Input, PointerState, Stage, Surface};
use footlight::{BodyId, Error, Paint, Rect};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::world::RawWorld;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface RawStageOptions { width: number; height: number; background?: string; pixelArt: boolean; captureKeys: string[] }
export interface RawApp { tick(): void; draw(alpha: number): void }
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RawStageOptions")]
    pub type RawStageOptions;
    #[wasm_bindgen(method, getter)]
    fn width(options: &RawStageOptions) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(options: &RawStageOptions) -> f64;
    #[wasm_bindgen(method, getter)]
    fn background(options: &RawStageOptions) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = pixelArt)]
    fn pixel_art(options: &RawStageOptions) -> bool;
    #[wasm_bindgen(method, getter, js_name = captureKeys)]
    fn capture_keys(options: &RawStageOptions) -> Vec<String>;

    /// It catches and reports its own errors.
    #[wasm_bindgen(typescript_type = "RawApp")]
    pub type RawApp;
    #[wasm_bindgen(method)]
    fn tick(app: &RawApp);
    #[wasm_bindgen(method)]
    fn draw(app: &RawApp, alpha: f64);
}

/// The pointer of the tick that is under way.
type TickPointer = Rc<RefCell<Vec<PointerState>>>;

struct Listeners(RawApp, TickPointer);

impl App for Listeners {
    fn tick(&mut self, input: &Input<'_>) -> Result<(), Error> {
        input.pointer.clone_into(&mut self.1.borrow_mut());
        self.0.tick();
        Ok(())
    }

    fn draw(&mut self, _: &Surface, alpha: f64) {
        self.0.draw(alpha);
    }
}

#[wasm_bindgen]
pub struct RawStage {
    host: Host,
    stage: Stage,
    pointer: TickPointer,
}

#[wasm_bindgen]
impl RawStage {
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: HtmlCanvasElement,
        options: &RawStageOptions,
        app: RawApp,
    ) -> Result<RawStage, JsValue> {
        let mut raw = RawStage {
            host: Host::new(canvas, [options.width(), options.height()])?,
            stage: Stage::new(),
            pointer: TickPointer::default(),
        };
        raw.stage.pixel_art = options.pixel_art();
        let background = Some(options.background()).filter(JsValue::is_string);
        raw.stage.background = background.map(|color| Paint::Style(Arc::new(color)));
        raw.host.keys().capture(options.capture_keys());
        raw.host.run(Listeners(app, raw.pointer.clone()));
        Ok(raw)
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

    /// Hands this tick's pointer to `world`.
    pub fn point(&mut self, world: &mut RawWorld) {
        if std::mem::take(&mut world.rewound) {
            self.stage.rewound(&mut world.world);
        }
        self.stage.point(&mut world.world, &self.pointer.borrow());
    }

    /// Takes the pointer back from a world that the stage is leaving.
    pub fn leave(&mut self, world: &mut RawWorld) {
        self.stage.leave(&mut world.world);
    }

    #[wasm_bindgen(js_name = setCamera)]
    pub fn set_camera(&mut self, x: f64, y: f64, zoom: f64) {
        self.stage.camera = Camera::new([x, y], zoom);
    }

    /// Moves the camera on to `alpha`, after the body with this id unless that is -1, and gives the
    /// camera's x and y. `how` has the lag and the offset, and then any left, top, right and bottom.
    pub fn aim(&mut self, world: &RawWorld, id: f64, alpha: f64, how: &[f64]) -> Float64Array {
        let mut follow = Follow::default();
        if let &[smooth, x, y, ref within @ ..] = how {
            (follow.smooth, follow.offset) = (smooth, [x, y]);
            if let &[left, top, right, bottom] = within {
                follow.within = Some(Rect::new(left, top, right, bottom));
            }
        }
        // It is told anew each time: after a restore the id may be another body's, which only the handle can tell.
        (self.stage).follow_with((id >= 0.0).then_some(BodyId(id as u32)), follow);
        self.stage.aim(&world.world, self.host.surface(), alpha);
        self.stage.camera.position.to_array()[..].into()
    }

    pub fn shake(&mut self, pixels: f64, seconds: f64) {
        self.stage.shake(pixels, seconds);
    }

    /// x and y, or nothing while the canvas is not laid out.
    #[wasm_bindgen(js_name = toWorld)]
    pub fn to_world(&self, client_x: f64, client_y: f64) -> Float64Array {
        let point = self.host.to_view([client_x, client_y]);
        let point = point.map(|point| self.stage.shaken_camera().to_world(point));
        point.as_slice().as_flattened().into()
    }

    /// The id, x and y of each that is down.
    pub fn pointers(&self) -> Float64Array {
        let mut numbers = Vec::new();
        for held in self.host.pointers() {
            numbers.extend([held.id.into(), held.point[0], held.point[1]]);
        }
        numbers[..].into()
    }

    #[wasm_bindgen(js_name = beginHud)]
    pub fn begin_hud(&self) {
        self.stage.begin_hud(self.host.surface());
    }

    /// Clears the canvas to the background, and sets the camera's transform. Restoring the context
    /// ends the frame, since there are no sheets to see to.
    #[wasm_bindgen(js_name = beginFrame)]
    pub fn begin_frame(&mut self) {
        self.stage.begin_frame(self.host.surface());
    }

    pub fn draw(&mut self, world: &RawWorld, alpha: f64, debug: bool) {
        self.stage.debug = debug;
        self.stage.play(&world.world, self.host.surface(), alpha);
    }
}
