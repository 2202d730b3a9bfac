//! What is on the sea, and under it.

use glam::{DVec2, dvec2};

use super::{Dice, Picture, Tone, either_way, leaf, window};
use crate::art::card::steps;

pub fn ship(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.turned(0.0, -4.0, dice.spread(0.1), |p| {
        p.path("M-44 -26 -26 -23 -24 -15 26 -15 30 -20 62 -32 42 -16 Q36 14 0 14 Q-40 14 -44 -26 Z").fill(tone.card);
        p.path("M34 -24 Q34 -44 21 -68 Q42 -50 56 -32 Z").fill(tone.card);
        for (x, size) in [(-30.0, 0.62), (-6.0, 1.0), (18.0, 0.78)] {
            p.scaled(x, -12.0, size, |p| {
                p.path("M-1 0 -1 -92 13 -88 1 -85 1 0 Z").fill(tone.card);
                p.path("M-13 -46 13 -48 Q21 -30 13 -13 L-13 -11 Q-6 -28 -13 -46 Z M-9 -76 9 -78 Q16 -64 11 -52 L-11 -50 Q-4 -63 -9 -76 Z");
                p.fill(tone.card);
            });
        }
        p.path("O-34 -16 1.4 O-14 -8 1.4 O0 -8 1.4 O14 -8 1.4").fill(tone.window);
    });
}

pub fn lighthouse(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-52 40 -38 -4 -24 -6 -20 -16 -12 -16 -7 -76 -12 -80 -12 -83 -7 -83 -7 -95 -10 -95 0 -107 10 -95 7 -95 7 -83 12 -83 12 -80 7 -76 12 -16 26 -12 32 0 42 2 54 40 Z");
    p.fill(tone.card)
        .rect(-4.5, -93.0, 3.8, 8.0)
        .rect(0.7, -93.0, 3.8, 8.0)
        .fill(tone.window);
    window(p, 0.0, -60.0, tone);
    window(p, 0.0, -36.0, tone);
}

pub fn whale(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-16 30 Q-4 -10 -5 -34 Q-34 -36 -40 -64 Q-28 -56 -14 -58 Q-4 -58 0 -50 Q4 -60 16 -61 Q30 -61 40 -70 Q36 -40 7 -34 Q8 -6 22 30 Z");
    p.path("O-38 -48 1.6 O-33 -36 1.2 O38 -46 1.6 O33 -32 1.2")
        .fill(tone.card);
}

pub fn sloop(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, dice| {
        p.turned(0.0, -4.0, dice.spread(0.12), |p| {
            p.path("M-2 -66 Q-8 -36 -25 -13 L-2 -12 Z M2 -58 Q18 -36 25 -12 L3 -14 Q7 -34 2 -58 Z");
            p.fill(tone.trim);
            p.path("M-27 -9 -0.8 -8 -0.8 -72 0.8 -72 0.8 -8 30 -10 Q22 10 0 10 Q-22 10 -27 -9 Z");
            p.fill(tone.card);
        });
    });
}

pub fn sea_arch(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.path("M-80 40 -70 -18 -62 -26 -58 -56 -44 -68 -12 -74 14 -70 34 -60 42 -38 50 -30 58 40 30 40 26 -22 16 -42 0 -48 -16 -40 -24 -18 -28 40 Z M68 40 72 -16 78 -30 84 -12 92 40 Z");
        p.fill(tone.card);
    });
}

pub fn kelp(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in [-9.0, 8.0] {
        let (height, phase) = (dice.between(80.0, 190.0), dice.roll() * 6.0);
        let stem: Vec<_> = steps(-20.0, height, 9.0)
            .map(|rise| dvec2(x + (rise / 24.0 + phase).sin() * 7.0, -rise))
            .collect();
        p.polyline(&stem).stroke(tone.card, 2.0);
        for (&at, side) in stem.iter().zip([-1.0, 1.0].into_iter().cycle()) {
            leaf(
                p,
                at,
                at + dvec2(side * dice.between(8.0, 14.0), -21.0),
                0.22,
            );
        }
        p.fill(tone.card);
    }
}

pub fn coral(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.path("M0 20 0 -18 Q-2 -34 4 -52 M0 -8 Q-20 -12 -21 -38 M-17 -20 Q-30 -20 -31 -28 M0 -14 Q20 -16 21 -42 M18 -25 Q29 -26 30 -34 M0 -28 Q-10 -34 -10 -46 M2 -38 Q11 -40 12 -48");
        p.stroke(tone.trim, 4.6);
    });
}

pub fn wreck(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.turned(0.0, 0.0, -0.22, |p| {
            p.path("M-62 -40 -38 -36 -35 -24 -8 -22 -3 -10 3 -20 8 -8 14 -22 40 -24 76 -42 54 -20 Q46 24 0 24 Q-56 24 -62 -40 Z").fill(tone.card);
            p.path("M-18 -20 -18 -100 M-38 -78 4 -84 M-32 -52 -2 -54 M28 -20 30 -62").stroke(tone.card, 2.4);
            p.path("M-36 -77 2 -83 -1 -64 -7 -71 -13 -58 -20 -69 -28 -60 Z").fill(tone.trim);
            p.path("O-48 -26 2 O-28 -12 2 O-16 -11 2 O26 -12 2 O38 -13 2").fill(tone.trim);
        });
    });
}

/// It hangs from the origin, but by nothing.
pub fn jellyfish(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.turned(0.0, dice.between(130.0, 330.0), dice.spread(0.35), |p| {
        for x in steps(-10.0, 11.0, 5.0) {
            p.move_to(x, 0.0).curve_to(x - 7.0, 14.0, x, 26.0);
            p.curve_to(x + 7.0, 38.0, x, dice.between(42.0, 62.0));
        }
        p.stroke(tone.trim, 1.1);
        p.path("M-17 0 Q-16 -22 0 -22 Q16 -22 17 0 Q12 5 8 1 Q4 6 0 1 Q-4 6 -8 1 Q-12 5 -17 0 Z");
        p.fill(tone.trim);
    });
}

/// It hangs from the origin, but by nothing.
pub fn shoal(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let (depth, way) = (dice.between(150.0, 380.0), dice.pick(&[-1.0, 1.0]));
    for _ in 0..15 {
        let x = dice.spread(90.0);
        let at = dvec2(x, depth + (x / 50.0).sin() * 14.0 + dice.spread(26.0));
        p.posed(
            at,
            0.0,
            DVec2::new(way, 1.0) * dice.between(0.7, 1.1),
            |p| {
                p.path("M11 0 Q2 -7 -6 -1 L-12 -5 -10 0 -12 5 -6 1 Q2 7 11 0 Z")
                    .fill(tone.card);
            },
        );
    }
}
