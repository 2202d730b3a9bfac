//! What the index knows of one body.

use crate::geometry::{Aabb, rounded_boxes_touch};
use crate::world::channels::Channel;
use crate::world::record::Slot;

/// What a body is doing, as one bit; or a set of such bits.
pub(in crate::world) type Roles = u8;

pub(in crate::world) mod role {
    use super::Roles;

    pub const STATIC: Roles = 1;
    /// Kinematic or dynamic, and at rest.
    pub const ASLEEP: Roles = 2;
    /// Kinematic, or static and just edited.
    pub const STIRRING: Roles = 4;
    pub const DYNAMIC: Roles = 8;
    /// Removed, or not yet filed.
    pub const ABSENT: Roles = 16;

    pub const RESTING: Roles = STATIC | ASLEEP;
    pub const AWAKE: Roles = STIRRING | DYNAMIC;
    pub const ANY: Roles = RESTING | AWAKE;
}

/// How a body fills its bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::world) enum Fill {
    Box,
    Circle,
    /// Only its record can tell.
    Other,
}

/// What is most often asked about a body, so that its far larger record need not be fetched.
#[derive(Clone, Copy)]
pub(in crate::world) struct Entry {
    pub bounds: Aabb,
    pub channel: Channel,
    pub role: Roles,
    pub fill: Fill,
    /// It is a box or a circle that moved freely in this tick, by no more than its size, and nothing
    /// has moved it since.
    pub cruising: bool,
    pub(super) group: u8,
    pub(super) next: Slot,
    pub(super) previous: Slot,
}

impl Entry {
    /// For a box or a circle, which its bounds describe.
    #[inline]
    pub fn touches(&self, bounds: Aabb, corner_radius: i32) -> bool {
        rounded_boxes_touch(self.bounds, self.corner_radius(), bounds, corner_radius)
    }

    #[inline]
    pub fn corner_radius(&self) -> i32 {
        (self.bounds.size().x >> 1) * i32::from(self.fill == Fill::Circle)
    }
}
