//! One body at a time, by id.

use std::sync::Arc;

use footlight::{Body, BodyId, BodyMut, BodyOptions, Drive, Paint};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use super::Refusal;
use super::options::{RawBodyOptions, RawKind};
use super::parts::{RawShape, RawSprite};
use super::world::{RawWorld, number};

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
    FlipX,
    Left,
    Top,
    Right,
    Bottom,
    Ground,
}

#[wasm_bindgen]
impl RawWorld {
    pub fn add(&mut self, shape: RawShape, options: &RawBodyOptions) -> Result<u32, Refusal> {
        let body = options.apply(BodyOptions::new(shape.0, options.at()));
        Ok(self.world.add(body)?.0)
    }

    /// Adds a body whose collider follows its sprite.
    #[wasm_bindgen(js_name = addFitted)]
    pub fn add_fitted(
        &mut self,
        sprite: &RawSprite,
        options: &RawBodyOptions,
    ) -> Result<u32, Refusal> {
        let body = options.apply(BodyOptions::fitted(sprite.0.clone(), options.at()));
        Ok(self.world.add(body)?.0)
    }

    pub fn remove(&mut self, id: u32) -> Result<(), Refusal> {
        Ok(self.world.remove(BodyId(id))?)
    }

    pub fn get(&self, id: u32, field: Field) -> Result<f64, Refusal> {
        let body = self.body(id)?;
        Ok(match field {
            Field::X => body.position()[0],
            Field::Y => body.position()[1],
            Field::Vx => body.velocity()[0],
            Field::Vy => body.velocity()[1],
            Field::GravityScale => body.gravity_scale(),
            Field::Layer => body.layer(),
            Field::FlipX => body.flip_x().into(),
            Field::Left => body.bounds().left,
            Field::Top => body.bounds().top,
            Field::Right => body.bounds().right,
            Field::Bottom => body.bounds().bottom,
            Field::Ground => number(body.ground()),
        })
    }

    pub fn set(&mut self, id: u32, field: Field, value: f64) -> Result<(), Refusal> {
        let body = self.body(id)?;
        let ([x, y], [vx, vy]) = (body.position(), body.velocity());
        let mut body = self.body_mut(id)?;
        match field {
            Field::X => body.set_position([value, y])?,
            Field::Y => body.set_position([x, value])?,
            Field::Vx => body.set_velocity([value, vy])?,
            Field::Vy => body.set_velocity([vx, value])?,
            Field::GravityScale => body.set_gravity_scale(value)?,
            Field::Layer => body.set_layer(value)?,
            Field::FlipX => body.set_flip_x(value != 0.0),
            _ => return Err(Refusal("field must be writable".into())),
        }
        Ok(())
    }

    pub fn kind(&self, id: u32) -> Result<RawKind, Refusal> {
        Ok(self.body(id)?.kind().into())
    }

    #[wasm_bindgen(js_name = setKind)]
    pub fn set_kind(&mut self, id: u32, kind: RawKind) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.set_kind(kind.into())?)
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn channel(&self, id: u32) -> Result<JsValue, Refusal> {
        Ok(self.body(id)?.channel().into())
    }

    #[wasm_bindgen(js_name = setChannel)]
    pub fn set_channel(&mut self, id: u32, channel: &str) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.set_channel(channel)?)
    }

    #[wasm_bindgen(js_name = setShape)]
    pub fn set_shape(&mut self, id: u32, shape: RawShape) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.set_shape(shape.0)?)
    }

    #[wasm_bindgen(unchecked_return_type = "string | undefined")]
    pub fn color(&self, id: u32) -> Result<JsValue, Refusal> {
        Ok(match self.body(id)?.color() {
            Some(Paint::Style(color)) => JsValue::clone(color),
            _ => JsValue::UNDEFINED,
        })
    }

    #[wasm_bindgen(js_name = setColor)]
    pub fn set_color(
        &mut self,
        id: u32,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] color: JsValue,
    ) -> Result<(), Refusal> {
        let mut body = self.body_mut(id)?;
        if color.is_undefined() {
            body.clear_color();
        } else {
            body.set_color(Paint::Style(Arc::new(color)));
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = setSprite)]
    pub fn set_sprite(&mut self, id: u32, sprite: &RawSprite) -> Result<(), Refusal> {
        self.body_mut(id)?.set_sprite(Some(&sprite.0));
        Ok(())
    }

    #[wasm_bindgen(js_name = clearSprite)]
    pub fn clear_sprite(&mut self, id: u32) -> Result<(), Refusal> {
        self.body_mut(id)?.set_sprite(None);
        Ok(())
    }

    pub fn drive(&mut self, id: u32, run: f64, jump: bool, drop: bool) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.drive(Drive { run, jump, drop })?)
    }

    pub fn carve(&mut self, id: u32, x: f64, y: f64, radius: f64) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.carve([x, y], radius)?)
    }

    /// Four numbers each: the other body, the normal, and 1 if the two overlap.
    pub fn contacts(&mut self, id: u32) -> Result<Float64Array, Refusal> {
        self.numbers.clear();
        for contact in self.body(id)?.contacts() {
            let [x, y] = contact.normal;
            self.numbers
                .extend([contact.other.0.into(), x, y, contact.inside.into()]);
        }
        Ok(self.numbers[..].into())
    }
}

impl RawWorld {
    fn body(&self, id: u32) -> Result<Body<'_>, Refusal> {
        Ok(self.world.body(BodyId(id))?)
    }

    fn body_mut(&mut self, id: u32) -> Result<BodyMut<'_>, Refusal> {
        Ok(self.world.body_mut(BodyId(id))?)
    }
}
