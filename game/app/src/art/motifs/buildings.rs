//! Houses, towers and follies.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::{Dice, Picture, Tone, either_way, smoke, window};
use crate::art::card::steps;

pub fn house(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let (half, eaves) = (dice.between(15.0, 23.0), -dice.between(26.0, 58.0));
    let (ridge, lean) = (eaves - dice.between(20.0, 34.0), dice.spread(4.0));
    p.rect(-half, eaves, half * 2.0, 40.0 - eaves)
        .rect(half * 0.4, ridge + 3.0, 5.0, 30.0);
    p.rect(half * 0.4 - 1.0, ridge + 1.0, 7.0, 2.5)
        .fill(tone.card);
    p.move_to(-half - 5.0, eaves + 2.0)
        .curve_to(-half * 0.4, eaves - 9.0, lean, ridge);
    p.curve_to(half * 0.4, eaves - 9.0, half + 5.0, eaves + 2.0)
        .fill(tone.card);
    for y in steps(eaves + 10.0, -4.0, 16.0) {
        for x in [-half * 0.45, half * 0.45] {
            if dice.chance(0.45) {
                window(p, x, y, tone);
            }
        }
    }
}

pub fn tower(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.rect(-9.0, -66.0, 18.0, 130.0).fill(tone.card);
    p.path(dice.pick(&[
        "M-14 -64 Q-4 -78 -0.6 -102 L-0.6 -116 13 -112 0.6 -108 0.6 -102 Q4 -78 14 -64 Z",
        "M-9 -56 -13 -62 -13 -76 -8 -76 -8 -71 -2.5 -71 -2.5 -76 2.5 -76 2.5 -71 8 -71 8 -76 13 -76 13 -62 9 -56 Z",
        "M-12 -64 Q-3 -80 0 -112 Q3 -80 12 -64 Z O0 -110 2",
    ]));
    p.fill(tone.card);
    window(p, 0.0, dice.between(-54.0, -36.0), tone);
}

pub fn castle(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.rect(-46.0, -24.0, 92.0, 70.0)
        .rect(-20.0, -44.0, 40.0, 30.0);
    for x in steps(-44.0, 44.0, 7.0) {
        p.rect(x, -28.0, 4.0, 5.0);
    }
    p.fill(tone.card);
    for (x, y, size) in [
        (-46.0, 0.0, 0.62),
        (46.0, 0.0, 0.7),
        (-21.0, -16.0, 0.66),
        (23.0, -10.0, 0.6),
        (2.0, -24.0, 0.85),
    ] {
        p.scaled(x, y, size, |p| tower(p, dice, tone));
    }
}

pub fn dome(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-24 40 -24 -30 -15 -30 -15 -42 Q-29 -60 -10 -73 Q-1 -79 0 -96 Q1 -79 10 -73 Q29 -60 15 -42 L15 -30 24 -30 24 40 Z");
    p.fill(tone.card);
    p.posed(DVec2::ZERO, 0.0, dvec2(dice.pick(&[-1.0, 1.0]), 1.0), |p| {
        p.path("M29 40 30 -62 27 -66 30 -68 30 -78 33 -94 36 -78 36 -68 39 -66 36 -62 37 40 Z")
            .fill(tone.card);
    });
    for x in [-12.0, 0.0, 12.0] {
        window(p, x, -19.0, tone);
    }
}

pub fn windmill(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-20 30 -10 -52 -13 -52 Q0 -76 13 -52 L10 -52 20 30 Z")
        .fill(tone.card);
    window(p, 0.0, -20.0, tone);
    let start = dice.between(0.3, 1.1);
    for angle in steps(start, start + 6.0, TAU / 4.0) {
        p.turned(0.0, -58.0, angle, |p| {
            p.path("M0 0 48 0 48 11 12 9 12 0 M21 0 21 9 M30 0 30 10 M39 0 39 10 M12 5 48 5")
                .stroke(tone.card, 1.5);
        });
    }
}

pub fn tent(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-40 30 -36 -22 -42 -22 Q-12 -36 -0.7 -62 L-0.7 -78 15 -73 0.7 -69 0.7 -62 Q12 -36 42 -22 L36 -22 40 30 Z");
    p.fill(tone.card)
        .path("M-7 0 Q-2 -7 0 -17 Q2 -7 7 0 Z")
        .fill(tone.window);
    for x in steps(-32.0, 33.0, 8.0) {
        p.circle(x, -22.0, 0.9);
    }
    p.fill(tone.window);
}

pub fn big_wheel(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-26 30 0 -56 26 30").stroke(tone.card, 3.0);
    p.path("O0 -56 44 O0 -56 33 O0 -56 4")
        .stroke(tone.card, 1.3);
    for angle in steps(0.1, TAU, TAU / 12.0) {
        let at = dvec2(0.0, -56.0) + DVec2::from_angle(angle) * 44.0;
        p.line(0.0, -56.0, at.x, at.y).stroke(tone.card, 0.8);
        p.rounded(at.x - 4.0, at.y, 8.0, 8.0, 3.0).fill(tone.card);
        p.rect(at.x - 2.0, at.y + 2.0, 4.0, 2.2).fill(tone.window);
    }
}

pub fn arches(p: &mut Picture, _: &mut Dice, tone: Tone) {
    for x in steps(-60.0, 61.0, 30.0) {
        p.at(dvec2(x, 0.0), |p| {
            p.path(
                "M-15.3 -56 15.3 -56 15.3 -46 Q4 -45 4 -30 L4 50 -4 50 -4 -30 Q-4 -45 -15.3 -46 Z",
            )
            .fill(tone.card);
            p.path("M-12 -60 -4 -60 -4 -55 -12 -55 Z M3 -60 11 -60 11 -55 3 -55 Z")
                .fill(tone.card);
        });
    }
}

pub fn ruin(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path(dice.pick(&[
        "M-24 30 -22 -60 -27 -64 -30 -64 -30 -72 -34 -73 4 -92 10 -84 17 -83 22 -72 28 -72 28 -64 22 -60 24 30 14 30 14 -60 11 -64 -11 -64 -14 -60 -14 30 Z",
        "M-16 30 -14 -58 -19 -63 -19 -67 -1 -67 -1 -63 -6 -58 -4 30 Z M8 30 9 -32 13 -28 17 -38 19 30 Z",
        "M-26 30 -26 -66 -18 -70 -14 -84 -2 -92 4 -80 14 -76 16 -54 26 -46 26 30 10 30 10 -44 Q9 -62 -2 -72 Q-13 -62 -14 -44 L-14 30 Z",
    ]));
    p.fill(tone.card);
}

pub fn glasshouse(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-74 0 -74 -18 Q-72 -36 -50 -36 L-28 -36 -28 -46 Q-26 -72 0 -76 Q26 -72 28 -46 L28 -36 50 -36 Q72 -36 74 -18 L74 0 Z");
    p.fill(tone.trim).stroke(tone.card, 2.0);
    for x in steps(-21.0, 22.0, 7.0) {
        p.line(x, 0.0, x, -46.0).curve_to(x, -68.0, 0.0, -76.0);
    }
    for x in steps(28.0, 70.0, 7.5) {
        for side in [-1.0, 1.0] {
            p.line(side * x, 0.0, side * x, -18.0).curve_to(
                side * x,
                -32.0,
                side * (14.0 + x * 0.55),
                -36.0,
            );
        }
    }
    p.path("M-74 -18 74 -18 M-28 -36 28 -36 M-28 -46 28 -46")
        .stroke(tone.card, 1.0);
    p.path("M-78 -5 78 -5 78 50 -78 50 Z M-6 -74 -5 -83 -1 -86 0 -98 1 -86 5 -83 6 -74 Z")
        .fill(tone.card);
}

pub fn gazebo(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-34 -44 -30 -50 Q-28 -74 -2 -78 L0 -92 2 -78 Q28 -74 30 -50 L34 -44 Z")
        .fill(tone.card);
    p.path("M-40 40 -40 0 -35 0 -35 -5 35 -5 35 0 40 0 40 40 Z")
        .fill(tone.card);
    p.path("M-27 -44 -27 -4 M-11 -44 -11 -4 M11 -44 11 -4 M27 -44 27 -4")
        .stroke(tone.card, 3.6);
    p.path(
        "M-27 -34 Q-19 -48 -11 -34 Q0 -50 11 -34 Q19 -48 27 -34 M-27 -15 -11 -15 M11 -15 27 -15",
    );
    p.stroke(tone.card, 1.6);
}

pub fn fountain(p: &mut Picture, _: &mut Dice, tone: Tone) {
    for side in [-1.0, 1.0] {
        p.posed(DVec2::ZERO, 0.0, dvec2(side, 1.0), |p| {
            p.path("M0 -66 Q4 -104 14 -58 M0 -66 Q12 -96 24 -38 M13 -56 Q19 -52 19 -38 M25 -35 Q35 -30 36 -10");
            p.stroke(tone.trim, 1.3);
            p.path("M-0.3 -70 3 -65 2 -58 14 -58 Q11 -50 3 -49 L4 -37 27 -37 Q22 -26 5 -24 L8 -11 44 -11 44 -7 41 -6 43 40 -0.3 40 Z");
            p.fill(tone.card);
        });
    }
}

pub fn manor(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-66 50 -66 -34 -58 -50 -52 -50 -52 -59 -46 -59 -46 -50 -22 -50 -22 -56 -8 -64 -7 -76 Q0 -88 7 -76 L8 -64 22 -56 22 -50 46 -50 46 -59 52 -59 52 -50 58 -50 66 -34 66 50 Z");
    p.fill(tone.card);
    for x in steps(-55.0, 56.0, 11.0) {
        for y in [-28.0, -12.0] {
            let window_colour = dice.pick(&[tone.window, tone.trim]);
            window(p, x, y, Tone::plain(window_colour));
        }
    }
}

pub fn footbridge(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-70 30 -66 0 Q0 -62 66 0 L70 30 46 30 Q40 -20 0 -22 Q-40 -20 -46 30 Z")
        .fill(tone.card);
    p.path("M-64 -14 Q0 -74 64 -14");
    for x in steps(-60.0, 61.0, 10.0) {
        let deck = -31.0 + x * x / 140.0;
        p.line(x, deck, x, deck - 15.0);
    }
    p.stroke(tone.card, 1.6);
}

/// A house under snow.
pub fn chalet(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let (half, eaves) = (dice.between(18.0, 26.0), -dice.between(18.0, 40.0));
    let ridge = eaves - half * dice.between(0.8, 1.3);
    if dice.chance(0.4) {
        smoke(
            p,
            dice,
            dvec2(half * 0.5 + 2.0, ridge - 2.0),
            dvec2(24.0, -34.0),
            tone.trim.alpha(0.4),
        );
    }
    p.rect(-half, eaves, half * 2.0, 40.0 - eaves)
        .rect(half * 0.5, ridge, 5.0, 30.0);
    let roof = [
        dvec2(-half - 4.0, eaves + 2.0),
        dvec2(0.0, ridge),
        dvec2(half + 4.0, eaves + 2.0),
    ];
    p.polygon(&roof)
        .fill(tone.card)
        .polyline(&roof)
        .stroke(tone.trim, 6.0);
    for (x, y) in [(0.0, -5.0), (-half * 0.5, 10.0), (half * 0.5, 10.0)] {
        if dice.chance(0.75) {
            window(p, x, eaves + y, tone);
        }
    }
}

pub fn church(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.path("M-24 40 -24 -56 -27 -56 Q-17 -72 -14 -112 Q-11 -72 -1 -56 L-4 -56 -4 -40 32 -40 40 -22 37 -22 37 40 Z");
        p.fill(tone.card);
        p.path("M-4 -42 33 -42 42 -22 Q30 -26 22 -22 Q10 -27 -4 -23 Z")
            .fill(tone.trim);
        for (x, y) in [
            (-14.0, -46.0),
            (-14.0, -20.0),
            (5.0, -11.0),
            (16.0, -11.0),
            (27.0, -11.0),
        ] {
            window(p, x, y, tone);
        }
    });
}

pub fn pennant(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.turned(0.0, 0.0, dice.spread(0.1), |p| {
        p.path("M0 -94 Q12 -99 22 -91 Q32 -85 46 -90 Q34 -78 22 -81 Q10 -84 0 -76 Z")
            .fill(tone.trim);
        p.path("M-1 30 -1 -96 -2.6 -98 0 -107 2.6 -98 1 -96 1 30 Z")
            .fill(tone.card);
    });
}

/// A castle on a rock.
pub fn citadel(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-96 60 -70 4 -58 0 -52 -20 -44 -30 44 -30 50 -14 62 -8 68 10 100 60 Z")
        .fill(tone.card);
    p.scaled(0.0, -30.0, 0.78, |p| castle(p, dice, tone));
}
