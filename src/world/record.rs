//! One body's state.

use std::sync::Arc;

use glam::{I64Vec2, IVec2};

use super::channels::Channel;
use super::controller::Steering;
use super::extras::Extras;
use super::motion::Clearance;
use super::{Appearance, BodyId, Kind};
use crate::geometry::units::MAX_UNITS;
use crate::geometry::{Aabb, Part, Placed, Shape};

/// A body's place among the records. Slots are ordered as ids are, and change only between ticks.
pub(super) type Slot = u32;
pub(super) const NO_SLOT: Slot = Slot::MAX;

/// An optional slot, in four bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link(Slot);

impl Link {
    pub const NONE: Self = Self(NO_SLOT);

    pub fn to(slot: Slot) -> Self {
        Self(slot)
    }

    #[inline]
    pub fn get(self) -> Option<Slot> {
        (self != Self::NONE).then_some(self.0)
    }
}

/// Why a dynamic body is inside a blocker. Once crushed, it passes through what it is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trap {
    Free,
    /// A kinematic body ran over it.
    Pinned,
    /// It was put there, with no way out.
    Buried,
    /// Its shape has just been changed, and the next tick is to see whether there is room.
    Reshaped,
    /// It grew, and there was none.
    Wedged,
}

/// How a body rolls in a hollow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sway {
    None,
    /// Which way the last slope under it sent it.
    Left,
    Right,
    /// It has come to rest at the bottom, and only a real drop starts it again.
    Settled,
}

/// How far a dynamic body has got in this tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Waiting,
    Begun,
    Done,
}

#[derive(Clone)]
pub(super) struct Record {
    pub id: BodyId,
    pub shape: Shape,
    /// The feet.
    pub position: IVec2,
    /// Where the tick began. After a teleport, where the last tick ended.
    pub previous: IVec2,
    pub velocity: I64Vec2,
    pub remainder: [i16; 2],
    pub gravity_scale: f64,
    pub layer: f64,
    pub bounce: f32,
    pub steering: Option<Box<Steering>>,
    pub look: Option<Arc<Appearance>>,
    pub extras: Option<Box<Extras>>,
    pub ground: Link,
    /// How far others have pushed it in this tick, since it was last carried.
    pub pushed: IVec2,
    /// How much of its ground's travel in this tick has been passed on to it.
    pub carried: IVec2,
    pub kind: Kind,
    pub channel: Channel,
    pub one_way: bool,
    pub ladder: bool,
    pub pushable: bool,
    pub trap: Trap,
    pub turn: Turn,
    pub removed: bool,
    /// Since the last tick it was added, or its place, shape, kind or channel was set.
    pub edited: bool,
    pub teleported: bool,
    /// Another tick among the same bodies would leave it where it is, so it may sleep.
    pub steady: bool,
    /// It is held up by more than its ground, so it wakes when anything near it moves.
    pub leans: bool,
    pub sway: Sway,
    pub clearance: Clearance,
    /// Where its bumps begin in this tick's list, if it has any.
    pub first_bump: u32,
    /// The ways in which a shove has failed to move it in this tick, a bit each.
    pub jammed: u8,
    /// For each axis, whether it is pushing or jammed in the row that is being moved.
    pub in_row: [bool; 2],
}

impl Record {
    #[inline]
    pub fn placed(&self) -> Placed<'_> {
        self.shape.at(self.position)
    }

    pub fn bounds(&self) -> Aabb {
        self.placed().bounds()
    }

    /// The shape of a dynamic body, which is always one part.
    #[inline]
    pub fn part(&self) -> Part {
        let placed = self.placed();
        placed.as_part().unwrap_or(Part::Box(Aabb::at(placed.feet)))
    }

    /// How far it has come in this tick.
    #[inline]
    pub fn moved(&self) -> IVec2 {
        self.position - self.previous
    }

    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.kind == Kind::Dynamic
    }

    /// Whether it follows the ground and stays on slopes, where a plain circle rolls.
    pub fn walks(&self) -> bool {
        self.shape.is_box() || self.steering.is_some()
    }

    /// As much of `delta` as keeps its feet within the world's edge.
    #[inline]
    pub fn within_edge(&self, delta: IVec2) -> IVec2 {
        let edge = IVec2::splat(MAX_UNITS);
        (self.position + delta).max(-edge).min(edge) - self.position
    }

    /// Ends any motion against the world's edge.
    pub fn stay_at_edge(&mut self) {
        for axis in 0..2 {
            let at = self.position[axis];
            if at.abs() == MAX_UNITS && self.velocity[axis].signum() == i64::from(at.signum()) {
                self.halt(axis);
            }
        }
    }

    /// Ends the motion along an axis.
    #[inline]
    pub fn halt(&mut self, axis: usize) {
        self.velocity[axis] = 0;
        self.remainder[axis] = 0;
    }
}
