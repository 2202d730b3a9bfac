//! The controls that take him on to a ladder, along it, and off it to a place.

use footlight::{Body, Drive, Rect};
use glam::DVec2;

use super::hop::steer;
use crate::course::rung;
use crate::gait::{Gait, TILE};
use crate::space::{feet, overlap};

/// px to the side of a ladder from which he gets on to it, and to which he gets off.
const REACH: f64 = 3.0 * TILE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ascent {
    ladder: Rect,
    /// He jumps to reach it.
    leaps: bool,
    has_held: bool,
    has_left: bool,
    /// The last tick's, from -1, up, to 1.
    pub climb: f64,
}

/// How far to the side of a ladder a place is, if he might get from one to the other.
pub(super) fn gap(ladder: Rect, at: DVec2, gait: Gait) -> Option<f64> {
    let aside = (rung(ladder, at.x, gait.size().x) - at.x).abs();
    (aside < REACH * gait.scale && at.y > ladder.top - TILE * gait.scale).then_some(aside)
}

/// Whether a jump from this height gets his head to the ladder.
pub(super) fn is_in_reach(ladder: Rect, y: f64, gait: Gait) -> bool {
    y - gait.size().y - gait.jump_height() < ladder.bottom
}

impl Ascent {
    pub fn new(ladder: Rect, leaps: bool) -> Self {
        Self {
            ladder,
            leaps,
            has_held: false,
            has_left: false,
            climb: 0.0,
        }
    }

    /// The ticks that its length may add to a hop.
    pub fn ticks(&self, gait: Gait) -> u32 {
        60 + (60.0 * self.ladder.height() / gait.climb_speed()) as u32
    }

    pub fn drive(&mut self, hero: Body<'_>, to: DVec2, gait: Gait) -> Drive {
        let (here, ladder, width) = (feet(hero), self.ladder, gait.size().x);
        let x = rung(ladder, to.x, width);
        let is_beside = (to.x - x).abs() > width;
        // To step off sideways, his feet must clear the ledge.
        let exit = to.y - f64::from(is_beside) * 2.0 * gait.scale;
        let exit = exit.max(ladder.top);
        let ahead = (exit - here.y) / (gait.climb_speed() / 60.0);
        self.has_held |= hero.climbing();
        self.has_left |= self.has_held && (!hero.climbing() || (is_beside && ahead.abs() < 0.5));
        let mut reach = hero.bounds();
        reach.bottom += 1.0;
        let is_on_it = overlap(reach, ladder) && (here.x - x).abs() < width / 2.0;
        let climbs = !self.has_left && (is_on_it || self.has_held);
        // He goes on until the ground stops him, or the top does.
        let pace = if is_beside {
            ahead
        } else if exit == ladder.top {
            -1.0
        } else {
            ahead + ahead.signum()
        };
        self.climb = f64::from(climbs) * pace.clamp(-1.0, 1.0);
        let is_far = (to.x - x).abs() > 1.5 * TILE * gait.scale;
        Drive {
            run: steer(hero, if self.has_left { to.x } else { x }, gait),
            jump: if self.has_left {
                is_far
            } else {
                self.leaps && !climbs
            },
            drop: false,
        }
    }
}
