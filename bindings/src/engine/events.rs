//! The last tick's events, as flat arrays.

use js_sys::{Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::world::{RawWorld, number};
use footlight::Event;

#[wasm_bindgen]
impl RawWorld {
    /// Seven numbers each: the type, the body, the other body, the point and the normal.
    pub fn events(&mut self) -> Float64Array {
        self.numbers.clear();
        for row in self.scene.world.events().iter().filter_map(row) {
            self.numbers.extend(row);
        }
        self.numbers[..].into()
    }

    /// Three numbers each: 1 for a start or 0 for an end, the lower id and the higher.
    #[wasm_bindgen(js_name = contactEvents)]
    pub fn contact_events(&mut self) -> Uint32Array {
        self.ids.clear();
        for event in self.scene.world.events() {
            if let Event::CollisionStart { body, other, .. } | Event::CollisionEnd { body, other } =
                event
            {
                let starts = matches!(event, Event::CollisionStart { .. });
                self.ids.extend([starts.into(), body.0, other.0]);
            }
        }
        self.ids[..].into()
    }
}

/// The types are numbered as in `WORLD_EVENTS` of www/engine/dispatch.js.
fn row(event: &Event) -> Option<[f64; 7]> {
    const NONE: [f64; 2] = [0.0; 2];
    let (kind, body, other, [x, y], [normal_x, normal_y]) = match *event {
        Event::CollisionStart {
            body,
            other,
            point,
            normal,
        } => (0, Some(body), Some(other), point, normal),
        Event::CollisionEnd { body, other } => (1, Some(body), Some(other), NONE, NONE),
        Event::PointerEnter { body, point } => (2, Some(body), None, point, NONE),
        Event::PointerLeave { body, point } => (3, Some(body), None, point, NONE),
        Event::PointerDown { body, point } => (4, body, None, point, NONE),
        Event::PointerUp { body, point } => (5, body, None, point, NONE),
        Event::Click { body, point } => (6, body, None, point, NONE),
        Event::Crush { body, other } => (7, Some(body), Some(other), NONE, NONE),
        _ => return None,
    };
    Some([
        kind.into(),
        number(body),
        number(other),
        x,
        y,
        normal_x,
        normal_y,
    ])
}
