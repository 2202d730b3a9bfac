//! Options, as plain objects whose types JavaScript has checked. What is left out has the engine's default.

use footlight::{BodyId, BodyOptions, Kind, Pick, Response};
use wasm_bindgen::prelude::*;

use super::controller::{self, RawNumbers};
use super::parts::RawShape;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum RawKind {
    Static = "static",
    Kinematic = "kinematic",
    Dynamic = "dynamic",
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum RawResponse {
    Ignore = "ignore",
    Overlap = "overlap",
    Block = "block",
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface RawBodyOptions {
  x: number; y: number; vx?: number; vy?: number;
  kind?: 'static' | 'kinematic' | 'dynamic'; channel?: string; gravityScale?: number; bounce?: number;
  oneWay?: boolean; pushable?: boolean; layer?: number; controller?: Record<string, number | undefined>;
  rare?: { ladder?: number; surfaceSpeed?: number; friction?: number; parent?: number; picksSprite?: number };
}
export interface RawProfile { channel: string; responses: RawEntry[] }
export interface RawEntry { other: string; response: 'ignore' | 'overlap' | 'block' }
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RawBodyOptions")]
    pub type RawBodyOptions;
    #[wasm_bindgen(method, getter)]
    fn x(options: &RawBodyOptions) -> f64;
    #[wasm_bindgen(method, getter)]
    fn y(options: &RawBodyOptions) -> f64;
    #[wasm_bindgen(method, getter)]
    fn vx(options: &RawBodyOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn vy(options: &RawBodyOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn kind(options: &RawBodyOptions) -> Option<RawKind>;
    #[wasm_bindgen(method, getter)]
    fn channel(options: &RawBodyOptions) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = gravityScale)]
    fn gravity_scale(options: &RawBodyOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn bounce(options: &RawBodyOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = oneWay)]
    fn one_way(options: &RawBodyOptions) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn pushable(options: &RawBodyOptions) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn layer(options: &RawBodyOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn controller(options: &RawBodyOptions) -> Option<RawNumbers>;
    #[wasm_bindgen(method, getter)]
    fn rare(options: &RawBodyOptions) -> Option<RawNumbers>;

    #[wasm_bindgen(typescript_type = "RawProfile")]
    pub type RawProfile;
    #[wasm_bindgen(method, getter)]
    pub fn channel(profile: &RawProfile) -> String;
    #[wasm_bindgen(method, getter)]
    fn responses(profile: &RawProfile) -> Vec<RawEntry>;

    type RawEntry;
    #[wasm_bindgen(method, getter)]
    fn other(entry: &RawEntry) -> String;
    #[wasm_bindgen(method, getter)]
    fn response(entry: &RawEntry) -> RawResponse;
}

impl RawBodyOptions {
    pub(super) fn at(&self) -> [f64; 2] {
        [self.x(), self.y()]
    }

    pub(super) fn apply(&self, mut options: BodyOptions, pick: Option<RawShape>) -> BodyOptions {
        let mut pick = pick.map(|shape| Pick::Shape(shape.0));
        if let Some(rare) = self.rare() {
            pick = pick.or(rare.get("picksSprite").map(|_| Pick::Sprite));
            options = options
                .ladder(rare.get("ladder") == Some(1.0))
                .with(rare.get("surfaceSpeed"), BodyOptions::surface_speed)
                .with(rare.get("friction"), BodyOptions::friction)
                .with(
                    rare.get("parent").map(|id| BodyId(id as u32)),
                    BodyOptions::parent,
                );
        }
        let velocity = self.vx().zip(self.vy());
        let controller = self.controller().as_ref().map(controller::read);
        options
            .with(velocity, BodyOptions::velocity)
            .with(self.kind().map(Kind::from), BodyOptions::kind)
            .with(self.channel().as_deref(), BodyOptions::channel)
            .with(self.gravity_scale(), BodyOptions::gravity_scale)
            .with(self.bounce(), BodyOptions::bounce)
            .with(self.one_way(), BodyOptions::one_way)
            .with(self.pushable(), BodyOptions::pushable)
            .with(self.layer(), BodyOptions::layer)
            .with(controller, BodyOptions::controller)
            .with(pick, BodyOptions::pick)
    }
}

impl RawProfile {
    pub(super) fn read(&self) -> Vec<(String, Response)> {
        let response = |entry: &RawEntry| match entry.response() {
            RawResponse::Ignore => Response::Ignore,
            RawResponse::Overlap => Response::Overlap,
            _ => Response::Block,
        };
        let entries = self.responses().into_iter();
        entries.map(|it| (it.other(), response(&it))).collect()
    }
}

impl From<RawKind> for Kind {
    fn from(kind: RawKind) -> Self {
        match kind {
            RawKind::Static => Self::Static,
            RawKind::Kinematic => Self::Kinematic,
            _ => Self::Dynamic,
        }
    }
}

impl From<Kind> for RawKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Static => Self::Static,
            Kind::Kinematic => Self::Kinematic,
            Kind::Dynamic => Self::Dynamic,
        }
    }
}

trait Builder: Sized {
    /// Sets an option, if it was given.
    fn with<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl Builder for BodyOptions {}
