//! The shapes that the backdrop's flats are cut into. Each stands on the origin, about 100 high,
//! unless it says that it hangs from there.

mod buildings;
mod loft;
mod plants;
mod railway;
mod sea;
mod wilds;

use footlight::draw::Picture;
use glam::{DVec2, dvec2};

pub(super) use {buildings::*, loft::*, plants::*, railway::*, sea::*, wilds::*};

use super::colour::Colour;
use super::dice::Dice;

/// The moon in profile, 100 high about the origin, and the lines of its face.
pub(super) const CRESCENT: &str = "M0 -50 Q-46 -44 -48 2 Q-44 48 4 50 Q30 48 42 28 Q18 38 0 27 Q-6 22 -6 18 L-12 15 -7 12 -9 8 -1 5 Q-12 -4 -13 -14 Q-16 -36 0 -50 Z";
pub(super) const CRESCENT_FACE: &str =
    "M-29 -7 Q-24 -1 -18 -6 M-29 -15 Q-24 -19 -18 -15 M-12 15 Q-16 16 -19 13";

/// The colours of a silhouette.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub card: Colour,
    /// Of snow, blossom, foam and smoke.
    pub trim: Colour,
    pub window: Colour,
}

impl Tone {
    pub fn plain(card: Colour) -> Tone {
        Tone {
            card,
            trim: card,
            window: card,
        }
    }
}

pub(super) type Motif = fn(&mut Picture, &mut Dice, Tone);

fn window(p: &mut Picture, x: f64, y: f64, tone: Tone) {
    p.at(dvec2(x, y), |p| {
        p.path("M-2 4 -2 -1 Q0 -5 2 -1 L2 4 Z").fill(tone.window);
    });
}

/// Draws facing left or right, as the dice fall.
fn either_way(p: &mut Picture, dice: &mut Dice, draw: impl FnOnce(&mut Picture, &mut Dice)) {
    let way = dice.pick(&[-1.0, 1.0]);
    p.posed(DVec2::ZERO, 0.0, dvec2(way, 1.0), |p| draw(p, dice));
}

/// Puffs that swell as they go from `from` by `drift`, which bends from upward to sideways.
fn smoke(p: &mut Picture, dice: &mut Dice, from: DVec2, drift: DVec2, colour: Colour) {
    for puff in 1..14 {
        let gone = f64::from(puff) / 13.0;
        let at = from + dvec2(drift.x * gone * gone, drift.y * gone.sqrt());
        p.circle(
            at.x,
            at.y + dice.spread(3.0 * gone),
            1.5 + gone * dice.between(6.0, 10.0),
        );
    }
    p.fill(colour);
}

/// Adds a pointed leaf, from its stalk at `from` to its tip at `to`.
pub(super) fn leaf(p: &mut Picture, from: DVec2, to: DVec2, girth: f64) {
    let (middle, side) = (from.midpoint(to), (to - from).perp() * girth);
    let (one, other) = (middle - side, middle + side);
    p.move_to(from.x, from.y)
        .curve_to(one.x, one.y, to.x, to.y)
        .curve_to(other.x, other.y, from.x, from.y);
}
