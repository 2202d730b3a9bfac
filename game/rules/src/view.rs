//! The room as it is to be shown. Nothing here can change it.

use footlight::{BodyId, Rect};

use crate::space::Point;

/// How far the room has got. `ticks` counts from the start of the phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Failed {
        ticks: u32,
    },
    /// He stands on the last mark, and bows when the light finds him.
    CurtainCall,
    Complete {
        ticks: u32,
    },
}

/// What the light would do, or is doing, where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Walk,
    Light,
    Strike,
    Drag,
    Dragging,
    /// Wood or a card was tapped, and goes to the next tap.
    Place,
    Burn,
    /// Something that the light cannot work on is in front.
    Blocked,
    Bow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hero {
    pub body: BodyId,
    pub feet: Point,
    /// His feet a tick ago.
    pub previous: Point,
    pub size: [f64; 2],
    pub velocity: Point,
    /// -1 for left, 1 for right.
    pub facing: f64,
    pub pose: Pose,
    /// He has been sent somewhere, and waits for something that moves to bring it in reach.
    pub waiting: bool,
}

/// Each `progress` runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Stand,
    Run,
    Rise,
    Fall,
    Climb,
    Strike { progress: f64 },
    Bow { progress: f64 },
}

/// Anything on the stage but the hero, the ground and the signs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing<'a> {
    /// It stays the same over a restart and an undo.
    pub body: BodyId,
    /// Its bottom is the hem.
    pub bounds: Rect,
    pub feet: Point,
    /// Its feet a tick ago.
    pub previous: Point,
    /// Before any burning or folding.
    pub size: [f64; 2],
    /// The map's `look` property, which may be empty.
    pub look: &'a str,
    /// Its corners from its feet, or none for a box.
    pub outline: &'a [Point],
    pub material: Material<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material<'a> {
    Ghost {
        lit: bool,
        solid: bool,
        /// What is left of the afterglow, from 1 to 0. It stays at 1 while the ghost is in use.
        glow: f64,
        /// Counts up through the room's ghosts.
        note: u8,
    },
    Puppet {
        role: Role,
        tin: bool,
        /// It still carries a key.
        key: bool,
        facing: f64,
        state: PuppetState,
        /// The least and greatest x of its feet, if the map limits its patrol.
        beat: Option<[f64; 2]>,
    },
    Wood {
        held: bool,
        /// While it is carried or falling it passes through him.
        solid: bool,
        /// Where its box can go.
        track: Rect,
        /// It is the handle of a rope.
        roped: bool,
        /// It cannot be lifted.
        rolls: bool,
    },
    /// The body's mask says what is left. The polygons and burns are measured from the feet.
    Paper {
        /// If not, it only hides things from the light.
        solid: bool,
        sheets: &'a [Vec<Point>],
        foil: &'a [Vec<Point>],
        burns: &'a [Burn],
    },
    /// Painted scenery, which only hides things from the light.
    Flat,
    Curtain(Curtain),
    Plate {
        pressed: bool,
        latches: bool,
        rig: u8,
    },
    Door {
        open: f64,
        rig: u8,
    },
    Ball,
    Rose {
        taken: bool,
    },
    Exit,
    Card(CardView<'a>),
    /// It shines at the centre of its bounds.
    Lamp {
        on: Option<BodyId>,
    },
}

/// A fly, a wing, a sprung card or a pane of glass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardView<'a> {
    pub motion: Motion,
    pub top: Top,
    /// The body that he can stand on, while its top is solid.
    pub ledge: Option<BodyId>,
    /// A lamp is on it.
    pub lit: bool,
    /// Its silhouette is these polygons, measured from its feet, with its batten and its handle.
    pub polygons: &'a [Vec<Point>],
    /// The height of the batten along its top, or 0.
    pub batten: f64,
    pub handle: Option<Handle>,
    /// Its feet at each notch.
    pub stops: &'a [Point],
    /// The stop that it is at or is going to: while it is held, if it were let go now.
    pub heading: u8,
    pub held: bool,
    /// It was tapped, and goes to the stop that is tapped next.
    pub chosen: bool,
    /// Its rig, unless it stays put.
    pub rig: Option<u8>,
    /// The rule by which the Puppeteer hauls it.
    pub answer: Option<Answer>,
    /// The stop that he will haul it to, when that is known: always, or once a card is held.
    pub next_stop: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Fly,
    Wing,
    Sprung,
    Still,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Top {
    Ledge,
    /// A ledge while a lamp is on the card, or he is.
    Glass,
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub centre: Point,
    pub radius: f64,
    /// What is in front of its centre.
    pub cover: Option<BodyId>,
}

/// How the Puppeteer hauls his line after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// One notch on, and from the last to the first.
    Next,
    /// One notch the way that a card was just sent. Down and right count alike.
    Copy,
    /// One notch the other way.
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curtain {
    /// Stops puppets and props.
    Beads,
    /// Stops the hero.
    Gauze,
    /// Stops the light, whatever its hem.
    Velvet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Stand,
    Patrol,
    /// Waits until it sees him, then follows for good.
    Chase,
    /// Mirrors his steps.
    Mimic,
    Puppeteer {
        strikes: u8,
    },
}

/// Each `progress` runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuppetState {
    Idle,
    Walking,
    /// About to go the other way.
    Turning {
        progress: f64,
    },
    /// About to give chase.
    Alert {
        progress: f64,
    },
    Falling,
    /// `left` runs from 1 to 0.
    Folded {
        left: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burn {
    pub centre: Point,
    pub radius: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub outline: Vec<Point>,
    pub one_way: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sign {
    /// A key of the text table, or else the words themselves.
    pub key: String,
    pub area: Rect,
}

/// Things that move together.
#[derive(Clone, Debug, PartialEq)]
pub struct Rope {
    pub rig: u8,
    /// The top centre of each that is not under the stage.
    pub ends: Vec<Point>,
    /// From 0, as the map has them, to 1.
    pub travel: f64,
}
