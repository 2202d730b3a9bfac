//! The module behind `World` and `Stage`.
//!
//! JavaScript checks the types of arguments, the
//! engine checks their ranges, and neither `RawWorld` nor `RawStage` calls out while it is borrowed.

mod body;
mod controller;
mod events;
mod level;
mod options;
mod parts;
mod stage;
mod world;

use footlight::Error;
use js_sys::RangeError;
use wasm_bindgen::JsValue;

/// The engine's names for arguments that JavaScript spells otherwise.
const SPELLINGS: [(&str, &str); 14] = [
    ("surface speed", "surfaceSpeed"),
    ("gravity scale", "gravityScale"),
    ("run speed", "controller.runSpeed"),
    ("jump height", "controller.jumpHeight"),
    ("coyote time", "controller.coyoteTime"),
    ("jump buffer", "controller.jumpBuffer"),
    ("step height", "controller.stepHeight"),
    ("acceleration", "controller.acceleration"),
    ("air acceleration", "controller.airAcceleration"),
    ("air jumps", "controller.airJumps"),
    ("max fall", "controller.maxFall"),
    ("wall slide", "controller.wallSlide"),
    ("wall jump", "controller.wallJump"),
    ("climb speed", "controller.climbSpeed"),
];

/// An argument that the engine refused, which JavaScript gets as a `RangeError`.
pub struct Refusal(String);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let (message, argument) = (error.to_string(), error.argument());
        let spelling = SPELLINGS.iter().find(|(name, _)| *name == argument);
        Self(match (spelling, message.strip_prefix(argument)) {
            (Some((_, spelling)), Some(rest)) => format!("{spelling}{rest}"),
            _ => message,
        })
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        RangeError::new(&refusal.0).into()
    }
}
