//! Trees and flowers.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::{Dice, Picture, Tone, either_way, leaf};
use crate::art::card::steps;
use crate::art::colour::Colour;

pub fn pine(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let girth = dice.between(0.2, 0.28);
    p.rect(-2.5, -20.0, 5.0, 50.0).fill(tone.card);
    for drop in steps(24.0, 95.0, 16.0) {
        let (half, hem) = (3.0 + drop * girth, drop - 100.0);
        p.move_to(0.0, hem - 30.0)
            .curve_to(half * 0.4, hem - 8.0, half, hem);
        p.curve_to(0.0, hem + 5.0, -half, hem)
            .curve_to(-half * 0.4, hem - 8.0, 0.0, hem - 30.0)
            .fill(tone.card);
    }
}

pub fn oak(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-8 30 Q-1 -20 -5 -32 L-20 -54 -16 -56 -1 -40 3 -62 6 -60 5 -38 18 -52 21 -49 5 -27 Q3 -10 9 30 Z");
    p.fill(tone.card).oval(0.0, -72.0, 27.0, 17.0);
    for angle in steps(0.0, TAU, TAU / 11.0) {
        let at = DVec2::from_angle(angle) * dvec2(28.0, 17.0);
        p.circle(at.x, at.y - 72.0, dice.between(7.0, 12.0));
    }
    p.fill(tone.card);
}

pub fn poplar(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path(
        "M-1.5 30 -1.5 -8 Q-17 -14 -11 -50 Q-7 -80 1 -104 Q8 -76 11 -50 Q16 -14 1.5 -8 L1.5 30 Z",
    )
    .fill(tone.card);
}

pub fn bare_tree(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    fn branch(
        p: &mut Picture,
        dice: &mut Dice,
        from: DVec2,
        angle: f64,
        length: f64,
        colour: Colour,
    ) {
        let reach = DVec2::from_angle(angle).rotate(dvec2(0.0, -length));
        let (to, bend) = (
            from + reach,
            from + reach / 2.0 + reach.perp() * dice.spread(0.3),
        );
        p.move_to(from.x, from.y)
            .curve_to(bend.x, bend.y, to.x, to.y)
            .stroke(colour, length * length / 260.0 + 0.7);
        if length > 11.0 {
            for side in [-1.0, 1.0] {
                let (turn, share) = (dice.between(0.25, 0.75), dice.between(0.6, 0.8));
                branch(p, dice, to, angle + side * turn, length * share, colour);
            }
        }
    }
    p.path("M-9 30 Q-3 0 -3 -6 L3 -6 Q3 0 9 30 Z")
        .fill(tone.card);
    branch(p, dice, DVec2::ZERO, 0.0, 38.0, tone.card);
}

pub fn palm(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-5 30 Q-6 -40 11 -82 L14 -81 Q1 -40 4 30 Z")
        .fill(tone.card);
    for side in [-1.0, 1.0] {
        for angle in [-0.9, -0.25, 0.45] {
            p.posed(
                dvec2(12.0, -82.0),
                side * (angle + dice.spread(0.15)),
                dvec2(side, 1.0),
                |p| {
                    p.path("M0 0 Q22 -18 42 8 L33 2 32 6 25 -1 23 4 17 -2 14 3 Z")
                        .fill(tone.card);
                },
            );
        }
    }
}

pub fn reeds(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(-14.0, 15.0, 5.0) {
        let tip = dvec2(x * 1.8 + dice.spread(6.0), -dice.between(24.0, 58.0));
        p.move_to(x - 2.0, 20.0)
            .curve_to(x, tip.y * 0.6, tip.x, tip.y)
            .curve_to(x + 2.0, tip.y * 0.6, x + 2.0, 20.0);
        p.fill(tone.card);
        if dice.chance(0.35) {
            p.oval(tip.x, tip.y, 2.0, 6.0).fill(tone.card);
        }
    }
}

pub fn blossom(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    oak(p, dice, tone);
    for _ in 0..46 {
        let at = DVec2::from_angle(dice.roll() * TAU) * dvec2(36.0, 24.0) * dice.roll().sqrt();
        p.circle(at.x, at.y - 74.0, dice.between(1.4, 3.4));
    }
    p.fill(tone.trim);
}

/// A pine under snow.
pub fn fir(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let girth = dice.between(0.24, 0.3);
    p.rect(-2.5, -20.0, 5.0, 50.0).fill(tone.card);
    for tier in (0..5).rev() {
        let drop = 24.0 + f64::from(tier) * 16.0;
        let (half, hem) = (3.0 + drop * girth, drop - 100.0);
        p.posed(dvec2(0.0, hem), 0.0, dvec2(half / 10.0, 1.0), |p| {
            p.path("M0 -30 Q4 -8 10 0 Q0 5 -10 0 Q-4 -8 0 -30 Z")
                .fill(tone.card);
            p.path("M0 -30 Q3.4 -11 8 -3 Q5 -1 3.6 -6 Q1 0 -1 -6 Q-4 0 -8 -3 Q-3.4 -11 0 -30 Z");
            p.fill(tone.trim);
        });
    }
}

/// A trunk that runs up out of sight.
pub fn birch(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.turned(0.0, 0.0, dice.spread(0.05), |p| {
        p.path("M-6 30 -2.5 -760 2.5 -760 6 30 Z").fill(tone.trim);
        for y in steps(-420.0, -120.0, 70.0) {
            let (y, side) = (y + dice.spread(20.0), dice.pick(&[-1.0, 1.0]));
            p.move_to(0.0, y)
                .curve_to(side * 22.0, y - 14.0, side * 34.0, y - 62.0);
        }
        p.stroke(tone.trim, 1.8);
        for y in steps(-500.0, 10.0, 19.0) {
            let (y, side) = (y + dice.spread(7.0), dice.pick(&[-1.0, 1.0]));
            p.line(side * 4.0, y, side * dice.spread(2.0), y + 1.0);
        }
        p.stroke(tone.card, 1.8);
    });
}

pub fn willow(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-9 30 Q0 -20 -6 -70 L6 -70 Q4 -20 10 30 Z")
        .fill(tone.card);
    p.path("M-36 -62 Q-32 -92 -8 -90 Q4 -102 18 -88 Q36 -86 38 -60 Z")
        .fill(tone.card);
    for x in steps(-44.0, 45.0, 4.4) {
        p.move_to(x * 0.4, -84.0)
            .curve_to(x * 1.1, -92.0, x * 1.08, -dice.between(6.0, 40.0));
    }
    p.stroke(tone.card, 2.2);
}

pub fn topiary(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-7 20 -9 -10 9 -10 7 20 Z M-1.2 -10 -1.2 -50 1.2 -50 1.2 -10 Z")
        .fill(tone.card);
    let shape = dice.pick(&[
        "O0 -28 13 O0 -51 9 O0 -66 5.5",
        "M-16 -14 Q-8 -40 0 -78 Q8 -40 16 -14 Q0 -9 -16 -14 Z",
        "M-15 -16 Q-16 -30 0 -31 Q16 -30 15 -16 Z M-4 -36 Q-26 -40 -24 -66 Q-14 -62 -8 -50 Q2 -54 6 -50 Q4 -68 12 -68 L19 -64 14 -62 Q20 -38 -4 -36 Z",
    ]);
    either_way(p, dice, |p, _| {
        p.path(shape).fill(tone.card);
    });
}

pub fn hollyhocks(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in [-13.0, 0.0, 12.0] {
        let (foot, tip) = (
            dvec2(x * 0.5, 20.0),
            dvec2(x * 1.5, -dice.between(55.0, 100.0)),
        );
        p.polyline(&[foot, tip]).stroke(tone.card, 1.6);
        for (along, side) in [(0.2, -1.0), (0.28, 1.0), (0.38, -1.0), (0.45, 1.0)] {
            let at = foot.lerp(tip, along);
            leaf(p, at, at + dvec2(side * 15.0, -8.0), 0.4);
        }
        p.fill(tone.card);
        for along in steps(0.55, 1.01, 0.075) {
            let at = foot.lerp(tip, along);
            p.circle(at.x + dice.spread(3.0), at.y, 8.2 - along * 6.4);
        }
        p.fill(tone.trim);
    }
}

pub fn sunflower(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let head = dvec2(dice.spread(12.0), -dice.between(50.0, 84.0));
    p.move_to(0.0, 20.0)
        .curve_to(-head.x * 0.5, head.y * 0.6, head.x, head.y);
    p.stroke(tone.card, 2.2);
    leaf(p, dvec2(0.0, -14.0), dvec2(-20.0, -24.0), 0.45);
    leaf(p, dvec2(0.0, -28.0), dvec2(19.0, -34.0), 0.45);
    p.fill(tone.card)
        .star(head.x, head.y, 13.0, 13, 0.6)
        .fill(tone.trim);
    p.circle(head.x, head.y, 6.0).fill(tone.card);
}

pub fn fern(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for lean in steps(-1.0, 1.1, 0.5) {
        let (mut at, mut way) = (
            dvec2(0.0, 6.0),
            DVec2::from_angle(lean * 0.5).rotate(DVec2::NEG_Y),
        );
        let stride = dice.between(4.6, 6.0);
        for size in steps(0.0, 12.0, 1.0).map(|count| 12.5 - count) {
            for side in [-1.0, 1.0] {
                leaf(
                    p,
                    at,
                    at + (way.perp() * side + way * 0.6) * size * 0.8,
                    0.3,
                );
            }
            at += way * stride;
            way = DVec2::from_angle(lean * 0.13 + 0.02).rotate(way);
        }
    }
    p.fill(tone.card);
}

pub fn toadstools(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for (x, size, lean) in [(-14.0, 0.55, -0.25), (4.0, 1.0, dice.spread(0.15))] {
        p.posed(dvec2(x, 0.0), lean, DVec2::splat(size), |p| {
            p.path("M-6 30 Q-2 -10 -3 -34 L3 -34 Q3 -10 7 30 Z")
                .fill(tone.card);
            p.path("M-21 -30 Q-16 -54 0 -54 Q16 -54 21 -30 Q0 -36 -21 -30 Z")
                .fill(tone.card);
            p.path("O-10 -41 2.6 O1 -47 3 O11 -39 2.2 O1 -38 1.4")
                .fill(tone.trim);
        });
    }
}

pub fn cactus(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.path("M0 20 0 -62").stroke(tone.card, 9.0);
        p.path("M0 -20 Q-15 -18 -15 -30 L-15 -42 M0 -32 Q14 -30 14 -40 L14 -52")
            .stroke(tone.card, 6.4);
    });
}

pub fn briar(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for side in [-1.0, 1.0, dice.pick(&[-0.6, 0.6])] {
        let (mut at, mut way) = (
            dvec2(side * 5.0, 14.0),
            dvec2(-side * 0.3, -1.0).normalize(),
        );
        let stride = dice.between(5.0, 8.0);
        for age in steps(0.0, 1.0, 0.045) {
            let (next, thorn) = (
                at + way * stride * (1.1 - age * 0.7),
                dice.pick(&[-7.0, 7.0]),
            );
            p.polyline(&[at, next]).stroke(tone.card, 4.6 - age * 3.8);
            p.polygon(&[at, next, at + way.perp() * thorn * (1.1 - age * 0.6)])
                .fill(tone.card);
            (at, way) = (next, DVec2::from_angle(side * age * age * 0.75).rotate(way));
        }
        p.circle(at.x, at.y, 3.4).fill(tone.trim);
    }
}
