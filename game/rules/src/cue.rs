//! What happened on a tick, for sound and effects.

use super::Point;
use footlight::{BodyId, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Jump {
        at: Point,
    },
    /// `speed` is in px/s.
    Land {
        at: Point,
        speed: f64,
    },
    /// A click sent him somewhere.
    Walk {
        to: Point,
    },
    StopShort {
        at: Point,
    },
    /// `at` is the hit point.
    Strike {
        at: Point,
        body: BodyId,
    },
    /// The light was refused: by tin, by foil, or by wood that he stands on.
    Resist {
        at: Point,
    },
    Unfold {
        at: Point,
    },
    /// A pursuer has seen him.
    Alert {
        at: Point,
    },
    GhostLit {
        at: Point,
        note: u8,
    },
    GhostFaded {
        at: Point,
    },
    Grab {
        at: Point,
    },
    Release {
        at: Point,
    },
    /// Wood fell off the stage, and is back `at` its first place.
    Lost {
        at: Point,
    },
    /// Wood or a puppet came down.
    Thud {
        at: Point,
        speed: f64,
    },
    /// On each tick that paper burns.
    Burn {
        at: Point,
    },
    /// A scrap that was cut off turned to ash.
    Crumble {
        area: Rect,
    },
    Plate {
        at: Point,
        pressed: bool,
    },
    /// A door or a hoist started to move.
    Rig {
        at: Point,
    },
    Key {
        at: Point,
    },
    Rose {
        at: Point,
    },
    Fail {
        at: Point,
    },
    Restart,
    Undo,
    Bow,
    Complete,
}
