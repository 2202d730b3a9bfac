//! One body at a time, by id.

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use super::Refusal;
use super::parts::{RawShape, RawSprite};
use super::world::{RawWorld, number};
use footlight::view::Asset;
use footlight::{BodyId, BodyOptions, Controller, Drive, Kind, Rect};

/// In the order that JavaScript numbers them.
const KINDS: [Kind; 3] = [Kind::Static, Kind::Kinematic, Kind::Dynamic];

/// What can be read of a body as one number. Those up to `FlipX` can be written too.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Field {
    X,
    Y,
    Vx,
    Vy,
    GravityScale,
    Layer,
    Kind,
    FlipX,
    Left,
    Top,
    Right,
    Bottom,
    Ground,
}

#[wasm_bindgen]
impl RawWorld {
    /// `controller` has its five settings, with NaN for a default.
    #[allow(clippy::too_many_arguments)]
    pub fn add(
        &mut self,
        x: f64,
        y: f64,
        kind: usize,
        channel: &str,
        vx: f64,
        vy: f64,
        gravity_scale: f64,
        bounce: f64,
        one_way: bool,
        pushable: bool,
        layer: f64,
        controller: Option<Vec<f64>>,
        shape: RawShape,
    ) -> Result<u32, Refusal> {
        let mut options = BodyOptions::new(shape.0, [x, y])
            .kind(KINDS[kind])
            .channel(channel)
            .velocity([vx, vy])
            .gravity_scale(gravity_scale)
            .bounce(bounce)
            .one_way(one_way)
            .pushable(pushable)
            .layer(layer);
        if let Some(settings) = controller {
            options = options.controller(controller_with(&settings));
        }
        Ok(self.scene.world.add(options)?.0)
    }

    pub fn remove(&mut self, id: u32) -> Result<(), Refusal> {
        self.scene.remove(BodyId(id)).map_err(Refusal::from)
    }

    pub fn get(&self, id: u32, field: Field) -> Result<f64, Refusal> {
        let body = self.scene.world.body(BodyId(id))?;
        Ok(match field {
            Field::X => body.position()[0],
            Field::Y => body.position()[1],
            Field::Vx => body.velocity()[0],
            Field::Vy => body.velocity()[1],
            Field::GravityScale => body.gravity_scale(),
            Field::Layer => body.layer(),
            Field::Kind => KINDS
                .iter()
                .take_while(|&&kind| kind != body.kind())
                .count() as f64,
            Field::FlipX => self.scene.flip_x(body.id()).into(),
            Field::Left | Field::Top | Field::Right | Field::Bottom => {
                let Rect {
                    left,
                    top,
                    right,
                    bottom,
                } = body.bounds();
                [left, top, right, bottom][field as usize - Field::Left as usize]
            }
            Field::Ground => number(body.ground()),
        })
    }

    pub fn set(&mut self, id: u32, field: Field, value: f64) -> Result<(), Refusal> {
        let (id, world) = (BodyId(id), &mut self.scene.world);
        let body = world.body(id)?;
        let ([x, y], [vx, vy]) = (body.position(), body.velocity());
        let mut body = world.body_mut(id)?;
        match field {
            Field::X => body.set_position([value, y]),
            Field::Y => body.set_position([x, value]),
            Field::Vx => body.set_velocity([value, vy]),
            Field::Vy => body.set_velocity([vx, value]),
            Field::GravityScale => body.set_gravity_scale(value),
            Field::Layer => body.set_layer(value),
            Field::Kind => body.set_kind(KINDS[value as usize]),
            Field::FlipX => self.scene.set_flip_x(id, value != 0.0),
            _ => return Err(Refusal("field must be writable".into())),
        }
        .map_err(Refusal::from)
    }

    pub fn channel(&self, id: u32) -> Result<JsValue, Refusal> {
        Ok(self.scene.world.body(BodyId(id))?.channel().into())
    }

    #[wasm_bindgen(js_name = setChannel)]
    pub fn set_channel(&mut self, id: u32, channel: &str) -> Result<(), Refusal> {
        self.scene
            .world
            .body_mut(BodyId(id))?
            .set_channel(channel)
            .map_err(Refusal::from)
    }

    #[wasm_bindgen(js_name = setShape)]
    pub fn set_shape(&mut self, id: u32, shape: RawShape) -> Result<(), Refusal> {
        self.scene
            .set_shape(BodyId(id), shape.0)
            .map_err(Refusal::from)
    }

    /// A string, or `undefined` for none.
    #[wasm_bindgen(js_name = setColor)]
    pub fn set_color(&mut self, id: u32, color: JsValue) -> Result<(), Refusal> {
        self.scene
            .set_color(
                BodyId(id),
                (!color.is_undefined()).then(|| Asset::new(color)),
            )
            .map_err(Refusal::from)
    }

    #[wasm_bindgen(js_name = setSprite)]
    pub fn set_sprite(&mut self, id: u32, sprite: &RawSprite) -> Result<(), Refusal> {
        self.scene
            .set_sprite(BodyId(id), Some(sprite.0.clone()))
            .map_err(Refusal::from)
    }

    #[wasm_bindgen(js_name = clearSprite)]
    pub fn clear_sprite(&mut self, id: u32) -> Result<(), Refusal> {
        self.scene
            .set_sprite(BodyId(id), None)
            .map_err(Refusal::from)
    }

    #[wasm_bindgen(js_name = fitToSprite)]
    pub fn fit_to_sprite(&mut self, id: u32) -> Result<(), Refusal> {
        self.scene.fit_to_sprite(BodyId(id)).map_err(Refusal::from)
    }

    pub fn drive(&mut self, id: u32, run: f64, jump: bool, drop: bool) -> Result<(), Refusal> {
        self.scene
            .world
            .body_mut(BodyId(id))?
            .drive(Drive { run, jump, drop })
            .map_err(Refusal::from)
    }

    pub fn carve(&mut self, id: u32, x: f64, y: f64, radius: f64) -> Result<(), Refusal> {
        self.scene
            .world
            .body_mut(BodyId(id))?
            .carve([x, y], radius)
            .map_err(Refusal::from)
    }

    /// Four numbers each: the other body, the normal, and 1 if the two overlap.
    pub fn contacts(&mut self, id: u32) -> Result<Float64Array, Refusal> {
        self.numbers.clear();
        for contact in self.scene.world.body(BodyId(id))?.contacts() {
            let [x, y] = contact.normal;
            self.numbers
                .extend([contact.other.0.into(), x, y, contact.inside.into()]);
        }
        Ok(self.numbers[..].into())
    }
}

/// The settings are in the order of `CONTROLLER_OPTIONS` in www/engine/options.js.
fn controller_with(settings: &[f64]) -> Controller {
    let setters: [fn(Controller, f64) -> Controller; 5] = [
        Controller::run_speed,
        Controller::jump_height,
        Controller::coyote_time,
        Controller::jump_buffer,
        Controller::step_height,
    ];
    let given = setters
        .iter()
        .zip(settings)
        .filter(|(_, value)| !value.is_nan());
    given.fold(Controller::default(), |controller, (set, &value)| {
        set(controller, value)
    })
}
