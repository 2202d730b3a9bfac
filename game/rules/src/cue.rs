//! What happened on a tick, for sound and effects.

use footlight::{BodyId, Rect};

use crate::space::Point;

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
    Coin {
        at: Point,
    },
    Checkpoint {
        at: Point,
    },
    Fail {
        at: Point,
    },
    /// A card came to rest on a notch.
    Notch {
        at: Point,
        notch: u8,
    },
    /// Glass turned solid, or stopped being so.
    Glass {
        at: Point,
        solid: bool,
    },
    /// The Puppeteer began to haul his line.
    Answer {
        at: Point,
    },
    /// The thing `at` this point was pressed, but the body `by` is in front of it.
    Covered {
        at: Point,
        by: BodyId,
    },
    /// A drag, strike or burn changed the room. `way` is 1 for a card sent down or right, -1 for
    /// one sent up or left, and otherwise 0.
    Move {
        way: i8,
    },
    Restart,
    /// A step was taken back: on request, or because he failed.
    Undo,
    Redo,
    Bow,
    Complete,
}
