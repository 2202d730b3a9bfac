//! What a tick reports.

use super::BodyId;

/// Something that happened in a tick. Points are in world pixels.
///
/// A contact is reported once for its pair, with the lower id as `body`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Two bodies began to touch. Exactly one [`Event::CollisionEnd`] follows, in this tick or later.
    CollisionStart {
        /// The body with the lower id.
        body: BodyId,
        /// The body with the higher id.
        other: BodyId,
        /// A point on both shapes.
        point: [f64; 2],
        /// A unit vector from `other` toward `body`.
        normal: [f64; 2],
    },
    /// Two bodies came apart, came to ignore each other, or lost one of the pair to removal.
    CollisionEnd {
        /// The body with the lower id.
        body: BodyId,
        /// The body with the higher id.
        other: BodyId,
    },
    /// A dynamic body had no room to get out of a blocker.
    Crush {
        /// The body that is caught.
        body: BodyId,
        /// The pusher, which passes on, or what the body was placed inside.
        other: BodyId,
    },
    /// There were more than 4,000,000 contacts, and those past the limit were left out.
    ContactLimit,
    /// A body became the hovered one. Its [`Event::PointerLeave`] comes before the next enter.
    PointerEnter {
        /// The hovered body.
        body: BodyId,
        /// Where the pointer is.
        point: [f64; 2],
    },
    /// A body stopped being the hovered one.
    PointerLeave {
        /// The body that was hovered.
        body: BodyId,
        /// Where the pointer is, or last was.
        point: [f64; 2],
    },
    /// The button was pressed.
    PointerDown {
        /// The picked body.
        body: Option<BodyId>,
        /// Where the press was.
        point: [f64; 2],
    },
    /// The button was released.
    PointerUp {
        /// The body that got the press.
        body: Option<BodyId>,
        /// Where the pointer is, or last was.
        point: [f64; 2],
    },
    /// The last frame of a sprite that does not [loop](crate::Sprite::looping) has had its time.
    AnimationEnd {
        /// The body that shows it.
        body: BodyId,
    },
    /// A press and its release had the same pick.
    Click {
        /// That pick.
        body: Option<BodyId>,
        /// Where the release was.
        point: [f64; 2],
    },
}
