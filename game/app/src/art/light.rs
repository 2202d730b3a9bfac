//! The spotlight, the shadows that slide away from it, and the marks that show what it will do.

use std::f64::consts::TAU;
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use footlight_rules::Verb;
use glam::{DVec2, dvec2};

use super::card::{Stock, steps};
use super::colour::{Colour, EMBER, GHOST, INK, LAMP, PAPER, PUPPET, TIN, WHITE, WOOD};
use super::{Device, Light, WIDTH};

const SPOT_RADIUS: f64 = 64.0;
const POOL_RADIUS: f64 = 250.0;
/// How much larger a shadow is than its caster, as seen from the lamp. This is what makes it slide.
const THROW: f64 = 1.17;
/// The lamp is high in the house, so even a shadow in the middle of the pool falls a little low.
const DROP: DVec2 = dvec2(3.0, 7.0);
pub(super) const OPEN_HAND: &str = "M-3 7 -8 0 -6 -1.5 -4 1 -5 -6 -2.5 -6.5 -1.5 -1 -1 -8 1.5 -8 1.5 -1 3 -7 5.3 -6.4 4.4 0 6.5 -3.5 8 -2.5 4 7 Z";

pub(super) struct Spotlight {
    pool: Rc<Sheet>,
}

impl Spotlight {
    pub fn new() -> Spotlight {
        let pool = Sheet::new(
            Rect::new(-POOL_RADIUS, -POOL_RADIUS, POOL_RADIUS, POOL_RADIUS),
            |p| {
                let stops = [
                    (0.0, LAMP.alpha(0.42)),
                    (0.3, LAMP.alpha(0.3)),
                    (0.65, LAMP.alpha(0.1)),
                    (1.0, LAMP.alpha(0.0)),
                ];
                p.circle(0.0, 0.0, POOL_RADIUS)
                    .shade_around(DVec2::ZERO, POOL_RADIUS, &stops);
            },
        );
        Spotlight { pool }
    }

    /// Lights the backdrop, and throws on it the shadow of all the outlines that `casters` adds.
    pub fn paint_pool(&self, p: &mut Picture, at: DVec2, casters: impl FnOnce(&mut Picture)) {
        p.place(&self.pool, at);
        let reach = POOL_RADIUS * 1.3;
        p.rect(at.x - reach, at.y - reach, reach * 2.0, reach * 2.0)
            .clip(|p| {
                p.begin()
                    .posed(at * (1.0 - THROW) + DROP, 0.0, DVec2::splat(THROW), casters);
                p.shade_around(
                    at,
                    reach,
                    &[
                        (0.0, INK.alpha(0.66)),
                        (0.6, INK.alpha(0.46)),
                        (1.0, INK.alpha(0.0)),
                    ],
                );
            });
    }
}

/// The beam from the flies, and its hard-edged spot, over everything on the stage.
pub(super) fn beam(p: &mut Picture, at: DVec2) {
    let lamp = dvec2(WIDTH / 2.0 + (at.x - WIDTH / 2.0) * 0.45, -150.0);
    let way = (at - lamp).normalize_or(DVec2::Y);
    let side = way.perp() * SPOT_RADIUS * 0.99;
    p.polygon(&[lamp, at - way * 7.0 - side, at - way * 7.0 + side])
        .fill(LAMP.alpha(0.075));
    spot(p, at);
}

pub(super) fn spot(p: &mut Picture, at: DVec2) {
    p.blended(Blend::Add, |p| {
        p.circle(at.x, at.y, SPOT_RADIUS).fill(LAMP.alpha(0.13));
    });
    p.stroke(LAMP.alpha(0.3), 1.2);
}

/// A ring that runs down like a clock. `left` goes from 1 to 0.
pub(super) fn timer(p: &mut Picture, at: DVec2, left: f64, colour: Colour) {
    p.circle(at.x, at.y, 11.0).fill(INK.alpha(0.85));
    p.arc(
        at.x,
        at.y,
        DVec2::splat(8.5),
        [TAU * (0.75 - left), TAU * 0.75],
    )
    .stroke(colour, 2.8);
}

/// The line under the picked thing, which shows why it is the one in front. It runs on across the
/// stage, to be compared with other hems.
pub(super) fn hem(p: &mut Picture, bounds: Rect, view: Rect, colour: Colour) {
    let (left, right, y) = (bounds.left - 3.0, bounds.right + 3.0, bounds.bottom + 1.5);
    p.dashes(dvec2(view.left, y), dvec2(view.right, y), 12.0)
        .stroke(colour.alpha(0.5), 1.3);
    p.rounded(left - 6.0, y - 1.0, right - left + 12.0, 10.0, 5.0)
        .fill(INK.alpha(0.45));
    p.line(left, y - 6.0, left, y)
        .line_to(right, y)
        .line_to(right, y - 6.0)
        .stroke(INK, 5.6)
        .stroke(colour, 2.8);
}

/// Chalk dots along his way, and a mark where it ends: a pennant, or a cross if he must stop short.
pub(super) fn route(p: &mut Picture, points: &[DVec2], reaches: bool) {
    let Some(&end) = points.last() else { return };
    // Spaced from the far end, so that the dots stay put as he uses them up.
    let (spacing, mut along) = (13.0, 13.0);
    p.begin();
    for pair in points.windows(2).rev() {
        let (from, to) = (pair[1], pair[0]);
        let length = from.distance(to);
        for distance in steps(along, length, spacing) {
            let dot = from.move_towards(to, distance);
            p.circle(dot.x, dot.y - 7.0, 2.0);
        }
        along = (along - length).rem_euclid(spacing);
    }
    p.stroke(INK.alpha(0.6), 2.0).fill(WHITE);
    p.at(end, |p| {
        if reaches {
            p.path("M-1 0 -1 -26 15 -20 1 -14 1 0 Z").inked(LAMP);
        } else {
            p.path("M-6 -16 6 -4 M6 -16 -6 -4")
                .stroke(INK, 6.0)
                .stroke(WHITE, 3.0);
        }
    });
}

/// A ring on the picked point, and beside it a badge for what a press would do.
pub(super) fn cursor(p: &mut Picture, light: Light, verb: Verb, view: Rect) {
    let (colour, glyph) = match verb {
        Verb::Walk => (PAPER, "M-4 -6 1 -6 1 0 Q7 1 7 6 L-4 6 Z"),
        Verb::Light => (GHOST, "M0 -8 2 -2 8 0 2 2 0 8 -2 2 -8 0 -2 -2 Z"),
        Verb::Strike => (
            PUPPET,
            "M-2 -8 8 0 4 4.5 0.5 1.5 -5 8 -7.5 6 -2 -0.5 -6 -3.5 Z",
        ),
        Verb::Drag => (WOOD.paler(0.4), OPEN_HAND),
        Verb::Dragging => (
            WOOD.paler(0.4),
            "M-3 7 -7 1 -5 -1 Q-5 -6 -2 -4 Q0 -7 2 -4 Q4 -6 5 -3 Q8 -3 6.5 2 L4 7 Z",
        ),
        Verb::Place => (
            WOOD.paler(0.4),
            "M-2 -8 2 -8 2 -3 6 -3 0 3.5 -6 -3 -2 -3 Z M-6 5 6 5 6 7 -6 7 Z",
        ),
        Verb::Burn => (
            EMBER.paler(0.25),
            "M0 -9 Q7 -2 6 3 Q5 8 0 8 Q-6 8 -6 2 Q-6 -1 -4 -3 L-2 0 Q-3 -5 0 -9 Z",
        ),
        Verb::Blocked => (TIN, "M-6 -6 0 -8 6 -6 Q7 4 0 8 Q-7 4 -6 -6 Z"),
        Verb::Bow => (LAMP, "M0 -3 Q4 -9 7 -4 Q9 1 0 7 Q-9 1 -7 -4 Q-4 -9 0 -3 Z"),
    };
    // A finger hides what is under it, so its ring is wide and its badge is above.
    let (radius, badge, size) = match light.device {
        Device::Mouse => (5.0, dvec2(25.0, 19.0), 1.0),
        Device::Gamepad => (8.0, dvec2(22.0, 22.0), 1.15),
        Device::Touch => (
            34.0,
            dvec2(
                0.0,
                if light.at[1] < view.top + 110.0 {
                    68.0
                } else {
                    -68.0
                },
            ),
            1.6,
        ),
    };
    p.at(light.at.into(), |p| {
        p.circle(0.0, 0.0, radius);
        if light.device == Device::Gamepad {
            p.path("M-15 0 -8 0 M15 0 8 0 M0 -15 0 -8 M0 15 0 8");
        }
        p.stroke(INK, 4.2).stroke(WHITE, 1.8);
        p.scaled(badge.x, badge.y, size, |p| {
            p.circle(0.0, 0.0, 11.5).inked(colour).path(glyph).fill(INK);
        });
    });
}
