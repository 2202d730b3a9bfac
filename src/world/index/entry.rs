//! What the index knows of one body.

use crate::geometry::{Aabb, Part, rounded_boxes_touch};
use crate::world::Kind;
use crate::world::channels::Channel;
use crate::world::record::{NO_SLOT, Slot};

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
    pub const MOVABLE: Roles = ASLEEP | AWAKE;
    pub const ANY: Roles = RESTING | AWAKE;
}

/// How a body fills its bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::world) enum Fill {
    Box,
    Circle,
    /// Only its record can tell what it touches: it has another shape, or is one-way.
    Other,
}

/// What a body found out, as it moved in this tick, about the blockers and static bodies around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::world) enum Company {
    Unknown,
    None,
    /// Its static ground, and no other.
    Ground,
}

/// What is most often asked about a body, so that its far larger record need not be fetched.
#[derive(Clone, Copy)]
pub(in crate::world) struct Entry {
    pub bounds: Aabb,
    pub channel: Channel,
    pub role: Roles,
    pub fill: Fill,
    pub kind: Kind,
    /// It moved freely in this tick, by no more than its size, and nothing has moved it since.
    pub cruising: bool,
    pub company: Company,
    pub(super) group: u16,
    pub(super) next: Slot,
    pub(super) previous: Slot,
}

impl Entry {
    pub fn new(bounds: Aabb, fill: Fill, channel: Channel, kind: Kind, role: Roles) -> Self {
        Self {
            bounds,
            channel,
            role,
            fill,
            kind,
            cruising: false,
            company: Company::Unknown,
            group: 0,
            next: NO_SLOT,
            previous: NO_SLOT,
        }
    }

    /// The shape of a box or a circle.
    #[inline]
    pub fn part(&self) -> Option<Part> {
        let radius = self.corner_radius();
        let centre = self.bounds.min + radius;
        match self.fill {
            Fill::Box => Some(Part::Box(self.bounds)),
            Fill::Circle => Some(Part::Circle { centre, radius }),
            Fill::Other => None,
        }
    }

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
