//! One press of a pointer's button, from going down to coming up.

use glam::DVec2;

/// An open press: what it went to, and enough of its course to tell a tap from a hold or a drag.
///
/// A world keeps [one of its own](crate::World::press). Rules that act on a press before the
/// world's tick keep an `Option<Press<T>>`, with what the press is doing as its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Press<T> {
    /// What it went to.
    pub target: T,
    /// Where it went down.
    pub from: [f64; 2],
    /// How often it has been [followed](Self::follow).
    pub ticks: u32,
    /// The farthest that it has been from there.
    pub reach: f64,
}

impl<T> Press<T> {
    /// A press that has just gone down.
    pub fn new(target: T, from: impl Into<[f64; 2]>) -> Self {
        Self {
            target,
            from: from.into(),
            ticks: 0,
            reach: 0.0,
        }
    }

    /// Counts a tick, in which the pointer is at `point`.
    pub fn follow(&mut self, point: impl Into<[f64; 2]>) {
        let distance = DVec2::from(point.into()).distance(self.from.into());
        self.ticks = self.ticks.saturating_add(1);
        self.reach = self.reach.max(distance);
    }

    /// Whether it has ever been more than `slop` from where it went down.
    pub fn is_drag(&self, slop: f64) -> bool {
        self.reach > slop
    }
}
