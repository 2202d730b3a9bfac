//! The last tick's events, as flat arrays.

use footlight::Event;
use js_sys::{Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::world::{RawWorld, number};

/// In lower case, each is the name that JavaScript listens for.
#[wasm_bindgen]
pub enum EventType {
    CollisionStart,
    CollisionEnd,
    PointerEnter,
    PointerLeave,
    PointerDown,
    PointerUp,
    Click,
    Crush,
    AnimationEnd,
}

/// The numbers of one event. `Count` is how many there are.
#[wasm_bindgen]
pub enum EventColumn {
    Type,
    Body,
    Other,
    X,
    Y,
    NormalX,
    NormalY,
    Time,
    Count,
}

#[wasm_bindgen]
impl RawWorld {
    /// A row of [`EventColumn`]s for each.
    pub fn events(&mut self) -> Float64Array {
        self.numbers.clear();
        let mut times = self.world.start_times().iter();
        for event in self.world.events() {
            if let Some(row) = row(event) {
                let time = matches!(event, Event::CollisionStart { .. }).then(|| times.next());
                self.numbers.extend(row);
                self.numbers.push(*time.flatten().unwrap_or(&0.0));
            }
        }
        self.numbers[..].into()
    }

    /// Three numbers each: 1 for a start or 0 for an end, the lower id and the higher.
    #[wasm_bindgen(js_name = contactEvents)]
    pub fn contact_events(&mut self) -> Uint32Array {
        self.ids.clear();
        for event in self.world.events() {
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

/// All but the time.
fn row(event: &Event) -> Option<[f64; EventColumn::Time as usize]> {
    use EventType::*;
    const NONE: [f64; 2] = [0.0; 2];
    let (kind, body, other, [x, y], [normal_x, normal_y]) = match *event {
        Event::CollisionStart {
            body,
            other,
            point,
            normal,
        } => (CollisionStart, Some(body), Some(other), point, normal),
        Event::CollisionEnd { body, other } => (CollisionEnd, Some(body), Some(other), NONE, NONE),
        Event::PointerEnter { body, point } => (PointerEnter, Some(body), None, point, NONE),
        Event::PointerLeave { body, point } => (PointerLeave, Some(body), None, point, NONE),
        Event::PointerDown { body, point } => (PointerDown, body, None, point, NONE),
        Event::PointerUp { body, point } => (PointerUp, body, None, point, NONE),
        Event::Click { body, point } => (Click, body, None, point, NONE),
        Event::Crush { body, other } => (Crush, Some(body), Some(other), NONE, NONE),
        Event::AnimationEnd { body } => (AnimationEnd, Some(body), None, NONE, NONE),
        _ => return None,
    };
    Some([
        (kind as u8).into(),
        number(body),
        number(other),
        x,
        y,
        normal_x,
        normal_y,
    ])
}
