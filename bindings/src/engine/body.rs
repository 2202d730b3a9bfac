//! One body at a time, by id.

use std::sync::Arc;

use footlight::{Body, BodyId, BodyMut, BodyOptions, Drive, Look, Paint, Sprite};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use super::Refusal;
use super::controller::{self, RawNumbers};
use super::options::{RawBodyOptions, RawKind};
use super::parts::{RawShape, RawSprite};
use super::world::{RawWorld, number};

/// What can be read of a body as one number. Those up to `Bounce` can be written too, and those
/// before `Ground` are kept after a removal.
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
    Bounce,
    Frame,
    Left,
    Top,
    Right,
    Bottom,
    Ground,
    Climbing,
    Wall,
    LastChild,
    HasImage,
}

#[wasm_bindgen]
impl RawWorld {
    pub fn add(
        &mut self,
        shape: RawShape,
        options: &RawBodyOptions,
        pick: Option<RawShape>,
    ) -> Result<u32, Refusal> {
        let body = options.apply(BodyOptions::new(shape.0, options.at()), pick);
        Ok(self.world.add(body)?.0)
    }

    /// Adds a body whose collider follows its sprite.
    #[wasm_bindgen(js_name = addFitted)]
    pub fn add_fitted(
        &mut self,
        sprite: &RawSprite,
        options: &RawBodyOptions,
        pick: Option<RawShape>,
    ) -> Result<u32, Refusal> {
        let body = options.apply(BodyOptions::fitted(sprite.0.clone(), options.at()), pick);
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
            Field::Bounce => body.bounce(),
            Field::Frame => body.frame() as f64,
            Field::Climbing => body.climbing().into(),
            Field::Wall => body.wall().into(),
            Field::LastChild => number(body.children().last().copied()),
            Field::HasImage => body.sprite().is_some_and(Sprite::has_image).into(),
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
            Field::Bounce => body.set_bounce(value)?,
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
        Ok(css(self.body(id)?.color()))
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

    /// Alpha, scale across and down, angle, and offset across and down; or nothing for the plain look.
    pub fn look(&self, id: u32) -> Result<Option<Float64Array>, Refusal> {
        let look = self.body(id)?.look();
        let ([across, down], [x, y]) = (look.scale, look.offset);
        let numbers = [look.alpha, across, down, look.angle, x, y];
        let is_plain = look.tint.is_none() && numbers == [1.0, 1.0, 1.0, 0.0, 0.0, 0.0];
        Ok((!is_plain).then(|| numbers[..].into()))
    }

    #[wasm_bindgen(unchecked_return_type = "string | undefined")]
    pub fn tint(&self, id: u32) -> Result<JsValue, Refusal> {
        Ok(css(self.body(id)?.look().tint.as_ref()))
    }

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(
        &mut self,
        id: u32,
        numbers: &[f64],
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] tint: JsValue,
    ) -> Result<(), Refusal> {
        let mut look = Look::default();
        if let &[alpha, across, down, angle, x, y] = numbers {
            (look.alpha, look.scale, look.angle, look.offset) =
                (alpha, [across, down], angle, [x, y]);
        }
        look.tint = tint.is_string().then(|| Paint::Style(Arc::new(tint)));
        Ok(self.body_mut(id)?.set_look(look)?)
    }

    /// Writes its controller's options into `numbers`, and tells whether it has one.
    pub fn controller(&self, id: u32, numbers: &RawNumbers) -> Result<bool, Refusal> {
        let options = self.body(id)?.controller();
        Ok(options.map(|it| controller::write(it, numbers)).is_some())
    }

    #[wasm_bindgen(js_name = setController)]
    pub fn set_controller(&mut self, id: u32, options: Option<RawNumbers>) -> Result<(), Refusal> {
        let options = options.as_ref().map(controller::read);
        Ok(self.body_mut(id)?.set_controller(options)?)
    }

    #[wasm_bindgen(unchecked_return_type = "string | undefined")]
    pub fn data(&self, id: u32) -> Result<JsValue, Refusal> {
        Ok(self.body(id)?.data().into())
    }

    #[wasm_bindgen(js_name = setData)]
    pub fn set_data(&mut self, id: u32, data: Option<String>) -> Result<(), Refusal> {
        self.body_mut(id)?.set_data(data.as_deref());
        Ok(())
    }

    /// JavaScript has checked the range of `climb`, so a refusal changes nothing.
    pub fn drive(
        &mut self,
        id: u32,
        run: f64,
        jump: bool,
        drop: bool,
        climb: f64,
    ) -> Result<(), Refusal> {
        let mut body = self.body_mut(id)?;
        body.drive(Drive { run, jump, drop })?;
        Ok(body.climb(climb)?)
    }

    pub fn launch(&mut self, id: u32, vx: f64, vy: f64, seconds: f64) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.launch([vx, vy], seconds)?)
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, id: u32, x: f64, y: f64) -> Result<(), Refusal> {
        Ok(self.body_mut(id)?.move_to([x, y])?)
    }

    pub fn fits(&self, id: u32, shape: RawShape) -> Result<bool, Refusal> {
        Ok(self.body(id)?.fits(&shape.0))
    }

    #[wasm_bindgen(js_name = drawnAt)]
    pub fn drawn_at(&self, id: u32, alpha: f64) -> Result<Float64Array, Refusal> {
        Ok(self.body(id)?.drawn_at(alpha)[..].into())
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

fn css(paint: Option<&Paint>) -> JsValue {
    match paint {
        Some(Paint::Style(style)) => JsValue::clone(style),
        Some(Paint::Color(color)) => color.to_string().into(),
        _ => JsValue::UNDEFINED,
    }
}
