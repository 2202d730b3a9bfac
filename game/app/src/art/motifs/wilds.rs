//! Rock, ice and beasts.

use glam::{DVec2, dvec2};

use super::{Dice, Picture, Tone, either_way};
use crate::art::card::steps;

pub fn volcano(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-100 40 Q-34 -10 -15 -62 L-7 -58 0 -61 7 -58 14 -63 Q36 -8 104 40 Z")
        .fill(tone.card);
    for rise in steps(0.0, 46.0, 5.0) {
        p.circle(
            rise * rise / 40.0 + dice.spread(4.0),
            -70.0 - rise * 0.8,
            3.5 + rise / 5.0,
        );
    }
    p.fill(tone.card);
    p.path("M-10 -57 -7 -55 0 -58 7 -55 10 -57 Q7 -46 12 -32 Q3 -42 2 -51 Q-4 -42 -3 -22 Q-9 -38 -6 -51 Z").fill(tone.window);
}

pub fn crag(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.posed(DVec2::ZERO, dice.spread(0.15), dvec2(dice.pick(&[-1.0, 0.8]), 1.0), |p| {
        p.path("M-30 40 -22 -18 -16 -34 -11 -22 -7 -62 0 -84 6 -52 10 -46 12 -20 19 -38 24 -10 32 40 Z").fill(tone.card);
    });
}

pub fn ice_spires(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for (lean, size) in [(-0.45, 0.5), (0.4, 0.62), (0.0, 1.0)] {
        p.posed(
            dvec2(lean * 22.0, 6.0),
            lean + dice.spread(0.12),
            DVec2::splat(size),
            |p| {
                p.path("M-9 30 -12 -62 0 -88 12 -62 9 30 Z").fill(tone.card);
                p.path("M-8 10 -12 -62 0 -88 -2 -58 -2 10 Z")
                    .fill(tone.trim);
            },
        );
    }
}

pub fn stag(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.path("M-20 -34 -16 -33 Q-4 -35 8 -34 L13 -47 10 -51 15 -50 19 -50 27 -45 26 -42 20 -42 Q19 -28 14 -22 L14 6 12 6 10 -20 Q0 -17 -10 -21 L-15 -11 -14 6 -16 6 -19 -12 -18 -22 Q-21 -28 -20 -34 Z");
        p.fill(tone.card);
        p.path("M16 -50 Q8 -56 7 -68 M11 -56 4 -57 M8 -62 12 -68 M17 -50 Q22 -58 20 -68 M20 -57 26 -60 M9 -22 6 6 M-11 -22 -9 6");
        p.stroke(tone.card, 1.4);
    });
}

pub fn snowman(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("O0 -8 14 O0 -27 10 O0 -41 7").fill(tone.trim);
    p.path("M-9 -29 -22 -38 M-18 -35 -23 -33 M9 -29 21 -35 M-8 -47 8 -47")
        .stroke(tone.card, 1.5);
    p.path("M-5 -47 -5 -57 5 -57 5 -47 Z O0 -29 1 O0 -24 1 O-2 -42 0.9 O3 -42 0.9")
        .fill(tone.card);
}

/// It hangs from the origin, but by nothing.
pub fn birds(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    flock(
        p,
        dice,
        tone,
        "M0 2 Q-5 -6 -14 -2 Q-6 -9 0 -1.5 Q6 -10 15 -4 Q5 -6 0 2 Z",
    );
}

/// It hangs from the origin, but by nothing.
pub fn bats(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    flock(
        p,
        dice,
        tone,
        "M0 5 Q-3 0 -6 3 Q-8 -2 -14 0 Q-10 -9 -3 -3 L-2 -6 0 -4 2 -6 3 -3 Q10 -9 14 0 Q8 -2 6 3 Q3 0 0 5 Z",
    );
}

fn flock(p: &mut Picture, dice: &mut Dice, tone: Tone, flier: &str) {
    let depth = dice.between(130.0, 240.0);
    for x in steps(-50.0, 60.0, 28.0) {
        let (at, size) = (dvec2(x, depth + dice.spread(30.0)), dice.between(0.6, 1.1));
        p.posed(at, dice.spread(0.4), DVec2::splat(size), |p| {
            p.path(flier).fill(tone.card);
        });
    }
}
