//! The world as a whole: stepping, queries, the pointer and snapshots.

use footlight::{BodyId, Event, Filter, Kind, Rect, World};
use js_sys::{Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::Refusal;
use super::options::RawProfile;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ channel?: string; only?: string[]; except?: number }")]
    pub type RawFilter;
    #[wasm_bindgen(method, getter)]
    fn channel(filter: &RawFilter) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn only(filter: &RawFilter) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn except(filter: &RawFilter) -> Option<f64>;
}

impl RawFilter {
    fn with<T>(&self, ask: impl FnOnce(Filter<'_>) -> T) -> T {
        let (channel, only) = (self.channel(), self.only());
        let names: Vec<&str> = only.iter().flatten().map(String::as_str).collect();
        let mut filter = Filter::default();
        if let Some(channel) = &channel {
            filter = filter.channel(channel);
        }
        if only.is_some() {
            filter = filter.only(&names);
        }
        if let Some(id) = self.except() {
            filter = filter.except(BodyId(id as u32));
        }
        ask(filter)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RawWorld {
    pub(super) world: World,
    /// Set by a restore, and cleared by the stage that has seen it.
    pub(super) rewound: bool,
    /// Arrays for JavaScript are laid out in these and copied once.
    pub(super) numbers: Vec<f64>,
    pub(super) ids: Vec<u32>,
}

#[wasm_bindgen]
impl RawWorld {
    #[wasm_bindgen(constructor)]
    pub fn new(top_down: bool) -> RawWorld {
        let mut raw = RawWorld::default();
        if top_down {
            raw.world = World::top_down();
        }
        raw
    }

    pub fn gravity(&self) -> f64 {
        self.world.gravity()
    }

    #[wasm_bindgen(js_name = setGravity)]
    pub fn set_gravity(&mut self, gravity: f64) -> Result<(), Refusal> {
        self.world.set_gravity(gravity).map_err(Refusal::from)
    }

    #[wasm_bindgen(js_name = declareChannels)]
    pub fn declare_channels(&mut self, profiles: Vec<RawProfile>) -> Result<(), Refusal> {
        let read: Vec<_> = profiles
            .iter()
            .map(|it| (it.channel(), it.read()))
            .collect();
        let mut entries = Vec::new();
        for (channel, responses) in &read {
            let responses = responses.iter().map(|(other, it)| (&**other, *it));
            entries.push((&**channel, responses.collect::<Vec<_>>()));
        }
        let profiles: Vec<_> = entries.iter().map(|(name, it)| (*name, &it[..])).collect();
        Ok(self.world.declare_channels(&profiles)?)
    }

    pub fn tick(&self) -> f64 {
        self.world.tick() as f64
    }

    /// Answers whether contacts past the limit were left out.
    pub fn step(&mut self) -> bool {
        self.world
            .step()
            .iter()
            .any(|event| matches!(event, Event::ContactLimit))
    }

    /// x and y, or nothing.
    pub fn pointer(&self) -> Float64Array {
        let point = self.world.pointer();
        Float64Array::from(point.as_slice().as_flattened())
    }

    #[wasm_bindgen(js_name = setPointer)]
    pub fn set_pointer(&mut self, present: bool, x: f64, y: f64) -> Result<(), Refusal> {
        self.world
            .set_pointer(present.then_some([x, y]))
            .map_err(Refusal::from)
    }

    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(&self) -> bool {
        self.world.pointer_down()
    }

    #[wasm_bindgen(js_name = setPointerDown)]
    pub fn set_pointer_down(&mut self, down: bool) {
        self.world.set_pointer_down(down);
    }

    pub fn hovered(&self) -> f64 {
        number(self.world.hovered())
    }

    /// The caller checks the point, since returning an error would cost an array on every call.
    pub fn pick(&self, x: f64, y: f64) -> f64 {
        number(self.world.pick([x, y]).ok().flatten())
    }

    /// Ids.
    pub fn query(
        &mut self,
        left: f64,
        top: f64,
        right: f64,
        bottom: f64,
        filter: &RawFilter,
    ) -> Result<Float64Array, Refusal> {
        let area = Rect::new(left, top, right, bottom);
        let found = filter.with(|filter| self.world.query_filtered(area, filter))?;
        self.numbers.clear();
        self.numbers.extend(found.iter().map(|id| f64::from(id.0)));
        Ok(self.numbers[..].into())
    }

    /// The id, the point and the normal, or nothing.
    pub fn raycast(
        &self,
        from_x: f64,
        from_y: f64,
        to_x: f64,
        to_y: f64,
        filter: &RawFilter,
    ) -> Result<Float64Array, Refusal> {
        let (from, to) = ([from_x, from_y], [to_x, to_y]);
        let hit = filter.with(|filter| self.world.raycast_filtered(from, to, filter))?;
        let row = hit.map(|hit| {
            [
                hit.body.0.into(),
                hit.point[0],
                hit.point[1],
                hit.normal[0],
                hit.normal[1],
            ]
        });
        Ok(row.as_slice().as_flattened().into())
    }

    /// The id, x and y of each body that is not static.
    pub fn positions(&mut self) -> Float64Array {
        self.numbers.clear();
        for body in self.world.bodies() {
            if body.kind() != Kind::Static {
                let [x, y] = body.position();
                self.numbers.extend([body.id().0.into(), x, y]);
            }
        }
        self.numbers[..].into()
    }

    pub fn snapshot(&self) -> RawWorld {
        RawWorld {
            world: self.world.clone(),
            ..RawWorld::default()
        }
    }

    pub fn restore(&mut self, snapshot: &RawWorld) {
        (self.world, self.rewound) = (snapshot.world.clone(), true);
    }

    pub fn save(&self) -> Uint8Array {
        self.world.save()[..].into()
    }

    /// A snapshot of the saved world, with this one's pictures.
    pub fn loaded(&self, bytes: &[u8]) -> Result<RawWorld, Refusal> {
        let mut loaded = self.snapshot();
        loaded.world.load(bytes)?;
        Ok(loaded)
    }

    /// Those of all the bodies.
    pub fn ids(&mut self) -> Float64Array {
        self.numbers.clear();
        for body in self.world.bodies() {
            self.numbers.push(body.id().0.into());
        }
        self.numbers[..].into()
    }

    pub fn hash(&self) -> u64 {
        self.world.hash()
    }
}

/// An id, or -1 for no body.
pub(super) fn number(id: Option<BodyId>) -> f64 {
    id.map_or(-1.0, |id| id.0.into())
}
