//! A lamp: its lantern among the footlights, its beam, and its blue spot.

use std::f64::consts::TAU;

use footlight::Rect;
use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::card::{centre, steps};
use super::colour::{BRASS, Colour, INK, WHITE, rgb};

pub(super) const BLUE: Colour = rgb(0x2F8CFF);
pub(super) const PALE_BLUE: Colour = rgb(0xBDE6FF);
const RADIUS: f64 = 19.0;

/// What a lamp falls on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Catch {
    Nothing,
    /// Something that only stops it.
    Cover,
    /// Glass or a ghost, which it makes solid.
    Solid,
}

/// It stands at the very front, so that anything can come between it and what is behind.
pub(super) fn lantern_for(spot: DVec2, view: Rect) -> DVec2 {
    let y = view.bottom - 44.0;
    let inward = if spot.x < centre(view).x { 0.3 } else { -0.3 };
    dvec2(spot.x + inward * (y - spot.y).clamp(0.0, 500.0), y)
}

pub(super) fn paint_beam(p: &mut Picture, lantern: DVec2, spot: DVec2) {
    let way = (spot - lantern).normalize_or(DVec2::NEG_Y);
    let side = way.perp();
    p.polygon(&[
        lantern - side * 5.0,
        spot - side * RADIUS,
        spot + side * RADIUS,
        lantern + side * 5.0,
    ])
    .fill(BLUE.paler(0.3).alpha(0.2));
    p.line(lantern.x, lantern.y, lantern.x, lantern.y + 20.0)
        .stroke(INK, 6.0)
        .stroke(BRASS, 3.0);
    p.turned(lantern.x, lantern.y, way.to_angle(), |p| {
        p.path("M-10 -6 8 -9 8 9 -10 6 Q-14 0 -10 -6 Z")
            .stroke(INK, 3.0)
            .fill(BLUE.darker(0.6))
            .stroke(BRASS, 1.2);
        p.oval(9.0, 0.0, 3.6, 9.0).stroke(BLUE, 4.0).fill(PALE_BLUE);
    });
}

/// The light that spreads over whatever the lamp falls on. The caller trims it to that thing.
pub(super) fn paint_pool(p: &mut Picture, spot: DVec2) {
    p.circle(spot.x, spot.y, RADIUS * 2.1).fill(BLUE.alpha(0.3));
}

pub(super) fn paint_spot(p: &mut Picture, spot: DVec2, catch: Catch) {
    p.at(spot, |p| {
        p.circle(0.0, 0.0, RADIUS);
        match catch {
            Catch::Nothing => {
                p.fill(BLUE.alpha(0.4));
                for angle in steps(0.0, TAU - 0.1, TAU / 10.0) {
                    p.arc(0.0, 0.0, DVec2::splat(RADIUS), [angle, angle + 0.3]);
                }
            }
            Catch::Cover => _ = p.fill(BLUE.alpha(0.7)),
            Catch::Solid => _ = p.fill(BLUE.paler(0.3).alpha(0.9)),
        }
        p.stroke(BLUE.darker(0.5), 4.6).stroke(PALE_BLUE, 2.2);
        let size = if catch == Catch::Solid { 17.0 } else { 8.0 };
        p.star(0.0, 0.0, size, 4, 0.3).fill(WHITE);
    });
}
