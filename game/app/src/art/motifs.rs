//! The shapes that the backdrop's flats are cut into. Each stands on the origin, about 100 high.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::card::steps;
use super::colour::Colour;
use super::dice::Dice;
use super::picture::Picture;

/// The moon in profile, 100 high about the origin, and the lines of its face.
pub(super) const CRESCENT: &str = "M0 -50 Q-46 -44 -48 2 Q-44 48 4 50 Q30 48 42 28 Q18 38 0 27 Q-6 22 -6 18 L-12 15 -7 12 -9 8 -1 5 Q-12 -4 -13 -14 Q-16 -36 0 -50 Z";
pub(super) const CRESCENT_FACE: &str =
    "M-29 -7 Q-24 -1 -18 -6 M-29 -15 Q-24 -19 -18 -15 M-12 15 Q-16 16 -19 13";

/// The colours of a silhouette, and of the windows cut in it.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub card: Colour,
    pub window: Colour,
}

pub(super) type Motif = fn(&mut Picture, &mut Dice, Tone);

fn window(p: &mut Picture, x: f64, y: f64, tone: Tone) {
    p.at(dvec2(x, y), |p| {
        p.path("M-2 4 -2 -1 Q0 -5 2 -1 L2 4 Z").fill(tone.window);
    });
}

pub(super) fn pine(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn oak(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-8 30 Q-1 -20 -5 -32 L-20 -54 -16 -56 -1 -40 3 -62 6 -60 5 -38 18 -52 21 -49 5 -27 Q3 -10 9 30 Z");
    p.fill(tone.card).oval(0.0, -72.0, 27.0, 17.0);
    for angle in steps(0.0, TAU, TAU / 11.0) {
        let at = DVec2::from_angle(angle) * dvec2(28.0, 17.0);
        p.circle(at.x, at.y - 72.0, dice.between(7.0, 12.0));
    }
    p.fill(tone.card);
}

pub(super) fn poplar(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path(
        "M-1.5 30 -1.5 -8 Q-17 -14 -11 -50 Q-7 -80 1 -104 Q8 -76 11 -50 Q16 -14 1.5 -8 L1.5 30 Z",
    )
    .fill(tone.card);
}

pub(super) fn bare_tree(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn palm(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn reeds(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn house(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn tower(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.rect(-9.0, -66.0, 18.0, 130.0).fill(tone.card);
    p.path(dice.pick(&[
        "M-14 -64 Q-4 -78 -0.6 -102 L-0.6 -116 13 -112 0.6 -108 0.6 -102 Q4 -78 14 -64 Z",
        "M-9 -56 -13 -62 -13 -76 -8 -76 -8 -71 -2.5 -71 -2.5 -76 2.5 -76 2.5 -71 8 -71 8 -76 13 -76 13 -62 9 -56 Z",
        "M-12 -64 Q-3 -80 0 -112 Q3 -80 12 -64 Z O0 -110 2",
    ]));
    p.fill(tone.card);
    window(p, 0.0, dice.between(-54.0, -36.0), tone);
}

pub(super) fn castle(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn dome(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn windmill(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn tent(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-40 30 -36 -22 -42 -22 Q-12 -36 -0.7 -62 L-0.7 -78 15 -73 0.7 -69 0.7 -62 Q12 -36 42 -22 L36 -22 40 30 Z");
    p.fill(tone.card)
        .path("M-7 0 Q-2 -7 0 -17 Q2 -7 7 0 Z")
        .fill(tone.window);
    for x in steps(-32.0, 33.0, 8.0) {
        p.circle(x, -22.0, 0.9);
    }
    p.fill(tone.window);
}

pub(super) fn big_wheel(p: &mut Picture, _: &mut Dice, tone: Tone) {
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

pub(super) fn ship(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn lighthouse(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-52 40 -38 -4 -24 -6 -20 -16 -12 -16 -7 -76 -12 -80 -12 -83 -7 -83 -7 -95 -10 -95 0 -107 10 -95 7 -95 7 -83 12 -83 12 -80 7 -76 12 -16 26 -12 32 0 42 2 54 40 Z");
    p.fill(tone.card)
        .rect(-4.5, -93.0, 3.8, 8.0)
        .rect(0.7, -93.0, 3.8, 8.0)
        .fill(tone.window);
    window(p, 0.0, -60.0, tone);
    window(p, 0.0, -36.0, tone);
}

pub(super) fn whale(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-16 30 Q-4 -10 -5 -34 Q-34 -36 -40 -64 Q-28 -56 -14 -58 Q-4 -58 0 -50 Q4 -60 16 -61 Q30 -61 40 -70 Q36 -40 7 -34 Q8 -6 22 30 Z");
    p.path("O-38 -48 1.6 O-33 -36 1.2 O38 -46 1.6 O33 -32 1.2")
        .fill(tone.card);
}

pub(super) fn arches(p: &mut Picture, _: &mut Dice, tone: Tone) {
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

pub(super) fn ruin(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path(dice.pick(&[
        "M-24 30 -22 -60 -27 -64 -30 -64 -30 -72 -34 -73 4 -92 10 -84 17 -83 22 -72 28 -72 28 -64 22 -60 24 30 14 30 14 -60 11 -64 -11 -64 -14 -60 -14 30 Z",
        "M-16 30 -14 -58 -19 -63 -19 -67 -1 -67 -1 -63 -6 -58 -4 30 Z M8 30 9 -32 13 -28 17 -38 19 30 Z",
        "M-26 30 -26 -66 -18 -70 -14 -84 -2 -92 4 -80 14 -76 16 -54 26 -46 26 30 10 30 10 -44 Q9 -62 -2 -72 Q-13 -62 -14 -44 L-14 30 Z",
    ]));
    p.fill(tone.card);
}

pub(super) fn volcano(p: &mut Picture, dice: &mut Dice, tone: Tone) {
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

pub(super) fn crag(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.posed(DVec2::ZERO, dice.spread(0.15), dvec2(dice.pick(&[-1.0, 0.8]), 1.0), |p| {
        p.path("M-30 40 -22 -18 -16 -34 -11 -22 -7 -62 0 -84 6 -52 10 -46 12 -20 19 -38 24 -10 32 40 Z").fill(tone.card);
    });
}
