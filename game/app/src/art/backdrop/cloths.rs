//! Cut cloths and borders: the pieces of a flat that span the stage, drawn in its own coordinates.

use std::f64::consts::{PI, TAU};

use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::{LEFT, RIGHT};
use crate::art::card::{Stock, steps};
use crate::art::dice::Dice;
use crate::art::motifs::{Tone, leaf};
use crate::art::{HEIGHT, WIDTH};

/// Draws at the left of the stage, and again mirrored at the right.
fn both_sides(p: &mut Picture, mut draw: impl FnMut(&mut Picture)) {
    draw(p);
    p.posed(dvec2(WIDTH, 0.0), 0.0, dvec2(-1.0, 1.0), draw);
}

/// How far down a border reaches at `x`: least in the middle, like an arch.
fn arch(x: f64, middle: f64, sides: f64) -> f64 {
    middle + (sides - middle) * (x / WIDTH * 2.0 - 1.0).abs().min(1.0).powi(3)
}

/// Fills from the top of the stage down to `hem`.
fn border(p: &mut Picture, tone: Tone, hem: impl Fn(f64) -> f64) {
    p.move_to(LEFT, -10.0);
    for x in steps(LEFT, RIGHT + 16.0, 16.0) {
        p.line_to(x, hem(x));
    }
    p.line_to(RIGHT + 16.0, -10.0).fill(tone.card);
}

/// A point on a cord that sags between two others.
fn along_swag(from: DVec2, to: DVec2, sag: f64, share: f64) -> DVec2 {
    from.lerp(to, share) + dvec2(0.0, sag * 4.0 * share * (1.0 - share))
}

fn swag(p: &mut Picture, from: DVec2, to: DVec2, sag: f64) {
    let pull = from.midpoint(to) + dvec2(0.0, sag * 2.0);
    p.move_to(from.x, from.y)
        .curve_to(pull.x, pull.y, to.x, to.y);
}

pub fn leaves(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let hem = |x: f64| arch(x, 22.0, 130.0) + (x / 37.0).sin() * 11.0;
    border(p, tone, hem);
    for colour in [tone.card, tone.card, tone.card.mix(tone.trim, 0.35)] {
        for x in steps(LEFT, RIGHT, 9.0) {
            let at = dvec2(x, hem(x) + dice.between(-22.0, 12.0));
            let way = DVec2::from_angle(PI / 2.0 + dice.spread(1.3));
            leaf(p, at, at + way * dice.between(16.0, 27.0), 0.36);
        }
        p.fill(colour);
    }
}

pub fn wisteria(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(LEFT, RIGHT, 27.0) {
        let (x, length) = (x + dice.spread(9.0), dice.between(40.0, 95.0));
        for drop in steps(0.0, length, 3.6) {
            let girth = 1.0 - drop / length;
            let y = arch(x, 26.0, 130.0) + drop;
            p.circle(x + dice.spread(7.0 * girth), y, 1.6 + 3.0 * girth);
        }
    }
    p.fill(tone.trim);
    leaves(p, dice, tone);
}

pub fn willow_fronds(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(LEFT, RIGHT, 15.0) {
        let length = arch(x, 50.0, 330.0) * dice.between(0.55, 1.1);
        for (y, side) in steps(0.0, length, 8.0).zip([-1.0, 1.0].into_iter().cycle()) {
            let at = dvec2(x + (y / 70.0 + x).sin() * 4.0, y);
            leaf(p, at, at + dvec2(side * 6.0, 17.0), 0.22);
        }
    }
    p.fill(tone.card);
}

pub fn palm_fronds(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    both_sides(p, |p| {
        for aim in [0.05, 0.5, 0.95] {
            let (mut at, mut way) = (
                dvec2(-10.0, 14.0),
                DVec2::from_angle(aim - 0.2 + dice.spread(0.1)),
            );
            for share in steps(0.0, 1.0, 0.04) {
                let length = 16.0 + (share * PI).sin() * 34.0;
                for side in [-0.75, 0.75] {
                    leaf(
                        p,
                        at,
                        at + DVec2::from_angle(side).rotate(way) * length,
                        0.12,
                    );
                }
                at += way * (11.0 - aim * 3.0);
                way = DVec2::from_angle(0.028).rotate(way);
            }
        }
        p.fill(tone.card);
    });
}

/// Strings of small lights.
pub fn festoons(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(LEFT, RIGHT, 250.0) {
        let from = dvec2(x, dice.between(10.0, 30.0));
        let (to, sag) = (dvec2(x + 340.0, 20.0), dice.between(50.0, 110.0));
        swag(p, from, to, sag);
        p.stroke(tone.card, 1.2);
        for at in steps(0.06, 1.0, 0.075).map(|share| along_swag(from, to, sag, share)) {
            p.glow(at.x, at.y + 5.0, 15.0, tone.window, 0.25);
            p.oval(at.x, at.y + 5.0, 3.0, 4.0)
                .fill(dice.pick(&[tone.window, tone.trim]));
        }
    }
}

/// Cloud, or smoke.
pub fn billows(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for (colour, drop) in [(tone.card.mix(tone.trim, 0.4), 22.0), (tone.card, 0.0)] {
        let hem = |x: f64| arch(x, 4.0, 104.0) + drop;
        border(p, Tone::plain(colour), hem);
        for x in steps(LEFT, RIGHT, 38.0) {
            p.circle(
                x + dice.spread(10.0),
                hem(x) - 4.0,
                dice.between(20.0, 40.0),
            );
        }
        p.fill(colour);
    }
}

pub fn nets(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    both_sides(p, |p| {
        let reach = dice.between(240.0, 340.0);
        let knot = |across: f64, out: f64| {
            let (from, to) = (dvec2(LEFT, 220.0 * out), dvec2(reach * out, 0.0));
            along_swag(from, to, 56.0 * out, across)
        };
        for out in steps(0.2, 0.95, 0.1) {
            for across in steps(0.0, 0.99, 0.0625) {
                let middle = knot(across + 0.03125, out + 0.05);
                for end in [(0.0, 0.0), (0.0625, 0.0), (0.0, 0.1), (0.0625, 0.1)] {
                    p.polyline(&[middle, knot(across + end.0, out + end.1)]);
                }
            }
        }
        p.stroke(tone.card, 1.2);
        swag(p, knot(0.0, 1.0), knot(1.0, 1.0), 56.0);
        p.stroke(tone.card, 3.4);
        for at in steps(0.25, 1.0, 0.125).map(|across| knot(across, 1.0)) {
            p.oval(at.x, at.y + 4.0, 4.5, 6.0);
        }
        p.fill(tone.trim);
    });
}

pub fn icicles(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let hem = |x: f64| arch(x, 30.0, 110.0) + (x / 53.0).sin() * 7.0;
    for colour in [tone.trim, tone.card] {
        for x in steps(LEFT, RIGHT, 17.0) {
            let length = dice.roll().powi(2) * arch(x, 50.0, 130.0) + 22.0;
            let (x, y) = (x + dice.spread(6.0), hem(x) - 14.0);
            p.line(x - 9.0, y, x + 9.0, y)
                .curve_to(x + 2.0, y + length * 0.4, x, y + length);
            p.curve_to(x - 2.0, y + length * 0.4, x - 9.0, y);
        }
        p.fill(colour);
    }
    border(p, tone, |x| hem(x) - 4.0);
}

pub fn bare_boughs(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    fn bough(p: &mut Picture, dice: &mut Dice, from: DVec2, angle: f64, length: f64, tone: Tone) {
        let to = from + DVec2::from_angle(angle) * length;
        let (bend, girth) = (dice.spread(length * 0.12), length * length / 1300.0 + 1.0);
        for (colour, lift) in [(tone.trim, dvec2(0.0, -2.0)), (tone.card, DVec2::ZERO)] {
            swag(p, from + lift, to + lift, bend);
            p.stroke(colour, girth);
        }
        if length > 26.0 {
            for turn in [dice.between(-0.5, -0.1), dice.between(0.2, 0.7)] {
                let share = dice.between(0.55, 0.76);
                bough(p, dice, to, angle + turn, length * share, tone);
            }
        }
    }
    both_sides(p, |p| {
        p.path("M-110 -10 50 -10 Q30 200 44 590 L-110 590 Z")
            .fill(tone.card);
        bough(p, dice, dvec2(26.0, 110.0), -0.3, 124.0, tone);
        bough(p, dice, dvec2(26.0, 230.0), -0.7, 70.0, tone);
    });
}

/// The ribs of a station's roof, one behind another.
pub fn iron_arches(p: &mut Picture, _: &mut Dice, tone: Tone) {
    let hub = dvec2(WIDTH / 2.0, 430.0);
    for size in [0.36, 0.54, 0.78, 1.1] {
        let (inner, outer) = (dvec2(440.0, 340.0) * size, dvec2(464.0, 364.0) * size);
        for radii in [inner, outer] {
            p.arc(hub.x, hub.y, radii, [PI, TAU]);
        }
        p.stroke(tone.card, 6.0 * size);
        let lattice: Vec<_> = (steps(PI, TAU + 0.01, PI / 56.0)
            .zip([inner, outer].into_iter().cycle()))
        .map(|(angle, radii)| hub + DVec2::from_angle(angle) * radii)
        .collect();
        p.polyline(&lattice).stroke(tone.card, 2.4 * size);
    }
    for way in steps(PI, TAU, PI / 14.0).map(DVec2::from_angle) {
        p.polyline(&[hub, hub + way * dvec2(900.0, 700.0)]);
    }
    p.stroke(tone.card, 1.4);
}

/// Iron brackets in the upper corners.
pub fn spandrels(p: &mut Picture, _: &mut Dice, tone: Tone) {
    both_sides(p, |p| {
        p.path("M-110 -10 520 -10 520 36 48 36 48 590 -110 590 Z")
            .fill(tone.card);
        p.path("M46 250 Q60 60 290 36").stroke(tone.card, 8.0);
        p.path("O84 72 31 O84 72 13 O138 54 17 O64 124 15 O170 45 9 O56 154 8")
            .stroke(tone.card, 4.0);
    });
}

/// A wall pierced by tall pointed windows.
pub fn lancets(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    const LANCET: &str = "M-44 340 -44 170 Q-42 104 0 72 Q42 104 44 170 L44 340 Z";
    p.rect(LEFT, 0.0, RIGHT - LEFT, HEIGHT).fill(tone.card);
    for x in steps(-88.0, RIGHT, 200.0) {
        p.at(dvec2(x, 0.0), |p| {
            p.path(LANCET).stroke(tone.card.darker(0.15), 14.0).clip(|p| {
                for y in steps(60.0, 360.0, 15.0) {
                    for x in steps(-55.0 + (y / 15.0) % 2.0 * 11.0, 56.0, 22.0) {
                        let glass = dice.pick(&[tone.trim, tone.trim, tone.window]);
                        p.star(x, y, 14.0, 2, 0.72).fill(tone.card.mix(glass, dice.between(0.4, 0.8)));
                    }
                }
            });
            p.path("M0 340 0 180 Q-4 152 -22 140 Q-40 152 -44 180 M0 180 Q4 152 22 140 Q40 152 44 180 O0 118 18");
            p.stroke(tone.card, 5.0);
        });
    }
}

/// Pillars under pointed vaults, `bay` apart.
fn vaults(p: &mut Picture, tone: Tone, bay: f64, crown: f64) {
    for x in steps(WIDTH / 2.0 - bay * 4.5, RIGHT + bay, bay) {
        p.posed(dvec2(x, crown), 0.0, DVec2::splat(bay / 200.0), |p| {
            p.path("M-100.4 -300 100.4 -300 100.4 0 Q16 26 11 110 L15 112 15 118 8 126 8 700 -8 700 -8 126 -15 118 -15 112 -11 110 Q-16 26 -100.4 0 Z");
            p.fill(tone.card);
            p.path("M4 108 Q10 16 100 -9 M-4 108 Q-10 16 -100 -9 O0 8 9").stroke(tone.trim.alpha(0.5), 1.4);
        });
    }
}

pub fn far_vaults(p: &mut Picture, _: &mut Dice, tone: Tone) {
    vaults(p, tone, 136.0, 170.0);
}

pub fn near_vaults(p: &mut Picture, _: &mut Dice, tone: Tone) {
    vaults(p, tone, 400.0, 52.0);
}

pub fn banners(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(-44.0, RIGHT, 74.0) {
        let length = arch(x, 52.0, 190.0) + dice.spread(6.0);
        p.at(dvec2(x, length), |p| {
            p.path("M-20 -220 20 -220 20 12 0 -4 -20 12 Z")
                .fill(tone.card);
            p.path("M-15 -220 -15 2 0 -10 15 2 15 -220")
                .stroke(tone.trim, 1.2);
            p.star(0.0, -32.0, 10.0, dice.pick(&[2, 4, 6]), 0.5)
                .fill(tone.trim);
        });
    }
}

/// The roof's timbers.
pub fn rafters(p: &mut Picture, _: &mut Dice, tone: Tone) {
    both_sides(p, |p| {
        p.path("M-110 250 470 -20").stroke(tone.card, 26.0);
        p.path("M44 0 44 590 M44 330 Q70 150 270 76 M150 0 150 126")
            .stroke(tone.card, 14.0);
        p.path("M44 60 150 124 M150 30 280 66")
            .stroke(tone.card, 7.0);
    });
}

pub fn slack_ropes(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(LEFT - 100.0, RIGHT, 120.0) {
        let to = dvec2(x + dice.between(180.0, 420.0), dice.between(-20.0, 20.0));
        swag(
            p,
            dvec2(x, 0.0),
            to,
            arch(x + 140.0, 90.0, 240.0) * dice.between(0.5, 1.2),
        );
        p.stroke(tone.card, dice.between(1.6, 3.4));
    }
}

/// They run steeply, and are small, so that nobody takes them for ledges.
pub fn catwalks(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let (mut from, mut way) = (dvec2(LEFT, dice.between(190.0, 300.0)), -1.0);
    while from.x < RIGHT {
        let to = dvec2(
            from.x + dice.between(170.0, 260.0),
            230.0 + way * dice.between(40.0, 100.0),
        );
        let rail = dvec2(0.0, -17.0);
        swag(p, from, to, 14.0);
        p.line(to.x, -10.0, to.x, HEIGHT)
            .line(to.x + 13.0, -10.0, to.x + 13.0, HEIGHT);
        p.stroke(tone.card, 4.0);
        swag(p, from + rail, to + rail, 14.0);
        for at in steps(0.0, 1.0, 0.06).map(|share| along_swag(from, to, 14.0, share)) {
            p.polyline(&[at, at + rail]);
        }
        for y in steps(0.0, HEIGHT, 10.0) {
            p.line(to.x, y, to.x + 13.0, y);
        }
        p.stroke(tone.card, 1.5);
        (from, way) = (to + dvec2(13.0, 0.0), -way);
    }
}

/// Old curtains, gathered up.
pub fn drapes(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(LEFT - 40.0, RIGHT, 170.0) {
        let (from, to) = (dvec2(x - 30.0, -10.0), dvec2(x + 220.0, -10.0));
        let sag = arch(x + 95.0, 70.0, 200.0) * dice.between(0.85, 1.1);
        swag(p, from, to, sag);
        p.fill(tone.card);
        for share in [0.55, 0.75, 0.94] {
            swag(p, from, to, sag * share);
        }
        p.stroke(tone.trim.alpha(0.55), 1.4);
    }
}
