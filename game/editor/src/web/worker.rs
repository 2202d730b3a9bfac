//! What the worker calls.

use footlight_editor::Review;
use footlight_rules::Room;
use wasm_bindgen::prelude::*;

use super::thrown;

#[wasm_bindgen]
pub struct Check(Review);

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Check, JsValue> {
        let room = Room::from_code(code).map_err(thrown)?;
        Review::new(&room).map(Self).map_err(thrown)
    }

    /// Works for a millisecond or so, and returns whether all is known.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    pub fn report(&self) -> String {
        self.0.report().to_string()
    }
}
