//! A hint, as it is marked on the stage.

use std::f64::consts::TAU;

use footlight::BodyId;
use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::card::smooth;
use super::cast::{self, Cast};
use super::colour::{Colour, INK, WHITE, rgb};
use super::light::OPEN_HAND;
use super::units::Units;

/// Nothing else on the stage is this green.
const CHALK: Colour = rgb(0x9DFF7A);

/// Places are in the room's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// The thing that matters next.
    Thing(BodyId),
    /// A drag of the thing, or a tap on it if `from` and `to` are the same.
    Move {
        thing: BodyId,
        from: [f64; 2],
        to: [f64; 2],
    },
    /// Where to send him.
    Walk([f64; 2]),
}

pub(super) fn paint(p: &mut Picture, mark: Mark, cast: &Cast<'_>, units: Units, seconds: f64) {
    match mark {
        Mark::Thing(body) => {
            if let Some(member) = cast::find(cast, body) {
                halo(member.edge(p), seconds);
                pointer(p, dvec2(member.feet.x, member.area.top.max(90.0)), seconds);
            }
        }
        Mark::Move { thing, from, to } => {
            if let Some(member) = cast::find(cast, thing) {
                member.edge(p).stroke(INK, 6.0).stroke(CHALK, 3.0);
            }
            gesture(p, units.point(from), units.point(to), seconds);
        }
        Mark::Walk(to) => {
            let to = units.point(to);
            halo(p.oval(to.x, to.y, 20.0, 7.0), seconds);
            pointer(p, to, seconds);
        }
    }
}

/// Rings the current path.
fn halo(p: &mut Picture, seconds: f64) {
    let swell = (seconds * 4.0).sin();
    p.stroke(CHALK.alpha(0.35), 16.0 + swell * 5.0)
        .stroke(INK, 7.0)
        .stroke(CHALK, 4.0);
}

/// An arrow that points down at a place.
fn pointer(p: &mut Picture, at: DVec2, seconds: f64) {
    p.at(at - dvec2(0.0, 10.0 + (seconds * 4.0).sin() * 4.0), |p| {
        p.path("M0 0 -15 -18 -6 -18 -6 -34 6 -34 6 -18 15 -18 Z")
            .stroke(INK, 5.0)
            .fill(CHALK);
    });
}

/// A hand that makes the gesture again and again. With no clock, it rests where the gesture starts.
fn gesture(p: &mut Picture, from: DVec2, to: DVec2, seconds: f64) {
    let turn = (seconds / 1.6).fract();
    if from.distance(to) < 8.0 {
        p.circle(from.x, from.y, 14.0)
            .stroke(INK, 7.0)
            .stroke(CHALK, 4.0);
        p.circle(from.x, from.y, 14.0 + turn * 30.0)
            .stroke(CHALK.alpha(1.0 - turn), 4.0);
        return hand(p, from + DVec2::splat(3.0 - 3.0 * (turn * TAU).cos()));
    }
    arrow(p, from, to, CHALK, 7.0);
    p.faded((1.0 - turn) * 8.0, |p| {
        hand(p, from.lerp(to, smooth((turn - 0.15) / 0.55)));
    });
}

pub(super) fn arrow(p: &mut Picture, from: DVec2, to: DVec2, colour: Colour, weight: f64) {
    let (length, half) = (from.distance(to), weight / 2.0);
    let neck = (length - weight * 3.0).max(0.0);
    let side = [[0.0, half], [neck, half], [neck, weight * 1.9]].map(DVec2::from);
    let other = side.iter().rev().map(|corner| *corner * dvec2(1.0, -1.0));
    let corners: Vec<_> = (side.into_iter().chain([dvec2(length, 0.0)]).chain(other)).collect();
    p.turned(from.x, from.y, (to - from).to_angle(), |p| {
        p.polygon(&corners).stroke(INK, 4.0).fill(colour);
    });
}

fn hand(p: &mut Picture, at: DVec2) {
    p.posed(at + dvec2(9.0, 15.0), -0.4, DVec2::splat(2.4), |p| {
        p.path(OPEN_HAND).stroke(INK, 2.0).fill(WHITE);
    });
}
