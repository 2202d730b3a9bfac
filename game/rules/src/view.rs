//! The room as it is to be shown. Nothing here can change it.

use super::Point;
use footlight::{BodyId, Rect};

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
    /// Wood was tapped, and goes to the next tap.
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
