//! What is kept above the stage.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::{Dice, Picture, Tone, either_way};
use crate::art::card::steps;

/// Draws at the end of a cord that hangs from the origin.
fn on_cord(p: &mut Picture, length: f64, tone: Tone, draw: impl FnOnce(&mut Picture)) {
    p.line(0.0, -60.0, 0.0, length).stroke(tone.card, 1.2);
    p.at(dvec2(0.0, length), draw);
}

/// It hangs from the origin.
pub fn sandbags(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    on_cord(p, dice.between(70.0, 260.0), tone, |p| {
        p.path("M-5 -3 5 -3 2.4 3 Q12 8 11 26 Q0 31 -11 26 Q-12 8 -2.4 3 Z")
            .fill(tone.card);
    });
}

/// It hangs from the origin.
pub fn block_and_tackle(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    on_cord(p, dice.between(60.0, 170.0), tone, |p| {
        p.oval(0.0, 6.0, 7.0, 10.0)
            .oval(0.0, 62.0, 6.0, 9.0)
            .fill(tone.card);
        p.path("M-6 6 -5 62 M6 6 5 62 M0 6 0 62")
            .stroke(tone.card, 1.0);
        p.path("M0 68 0 76 Q7 80 4 86 Q-2 90 -5 83")
            .stroke(tone.card, 2.2);
    });
}

/// It hangs from the origin.
pub fn idle_puppet(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    on_cord(p, dice.between(50.0, 190.0), tone, |p| {
        either_way(p, dice, |p, dice| {
            p.path("M-16 3 16 -3 M-5 -6 5 6").stroke(tone.card, 2.2);
            p.path("M-15 3 -17 62 M15 -3 19 44 M0 0 2 36")
                .stroke(tone.card, 0.6);
            p.path("M-4 52 -13 56 -17 64 M5 52 15 54 19 45 M-3 72 -6 86 -4 99 M4 72 9 84 5 96");
            p.stroke(tone.card, 3.0)
                .circle(3.0, 42.0, 7.0)
                .fill(tone.card);
            p.path(dice.pick(&[
                "M-5 49 6 49 4 60 17 78 -16 78 -4 60 Z M-3 37 -4 29 0 33 3 28 6 33 10 29 9 37 Z",
                "M-6 49 7 49 9 74 -8 74 Z M-4 39 8 22 10 40 Z",
            ]));
            p.fill(tone.card);
        });
    });
}

/// It hangs from the origin.
pub fn mask(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    on_cord(p, dice.between(70.0, 250.0), tone, |p| {
        p.turned(0.0, 10.0, dice.spread(0.3), |p| {
            p.path("M-12 -13 Q0 -8 12 -13 Q16 10 0 18 Q-16 10 -12 -13 Z")
                .fill(tone.card);
            p.path("M-9 -2 Q-5 -7 -2 -1 Z M9 -2 Q5 -7 2 -1 Z");
            p.path(dice.pick(&["M-5 11 Q0 2 5 11 Z", "M-6 5 Q0 8 6 5 Q0 17 -6 5 Z"]))
                .fill(tone.trim);
        });
    });
}

/// It hangs from the origin.
pub fn chandelier(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    on_cord(p, dice.between(50.0, 130.0), tone, |p| {
        p.path("M0 -4 4 6 2 22 7 40 0 60 -7 40 -2 22 -4 6 Z")
            .fill(tone.card);
        for (reach, y) in [
            (-42.0, 30.0),
            (-24.0, 34.0),
            (24.0, 34.0),
            (42.0, 30.0),
            (-16.0, 10.0),
            (16.0, 10.0),
        ] {
            p.move_to(0.0, y + 8.0)
                .curve_to(reach, y + 26.0, reach, y)
                .line_to(reach, y - 7.0);
            p.line(reach - 3.0, y, reach + 3.0, y)
                .stroke(tone.card, 1.8);
            p.star(reach * 0.8, y + 22.0, 3.4, 2, 0.5).fill(tone.trim);
            p.oval(reach, y - 11.0, 1.5, 3.0).fill(tone.window);
        }
    });
}

pub fn cog(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-26 40 0 -52 26 40").stroke(tone.card, 6.0);
    for (at, radius) in [
        (dvec2(0.0, -52.0), 40.0),
        (dvec2(dice.pick(&[-56.0, 56.0]), -18.0), 21.0),
    ] {
        let start = dice.roll();
        p.circle(at.x, at.y, radius - 2.0)
            .circle(at.x, at.y, 4.0)
            .stroke(tone.card, 6.0);
        for way in steps(start, start + TAU, TAU / (radius * 0.55).round()).map(DVec2::from_angle) {
            let (root, side) = (at + way * radius, way.perp());
            let tip = root + way * 5.5;
            p.polygon(&[
                root - side * 3.4,
                tip - side * 2.0,
                tip + side * 2.0,
                root + side * 3.4,
            ]);
        }
        p.fill(tone.card);
        for way in steps(start, start + TAU, TAU / 6.0).map(DVec2::from_angle) {
            p.polyline(&[at, at + way * (radius - 2.0)]);
        }
        p.stroke(tone.card, 3.0);
    }
}

/// A rail of belaying pins, with a hank of rope on each.
pub fn pin_rail(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-52 -32 52 -32 M-46 -32 -46 70 M46 -32 46 70")
        .stroke(tone.card, 5.0);
    let aim = dice.spread(160.0);
    for x in steps(-34.0, 35.0, 17.0) {
        p.line(x, -44.0, x, -26.0)
            .oval(x, -17.0, 4.0, dice.between(10.0, 15.0))
            .stroke(tone.card, 2.2);
        p.line(x, -40.0, aim + x * 0.3, -700.0)
            .stroke(tone.card, 0.9);
    }
}

pub fn lumber(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, dice| {
        p.path(dice.pick(&[
            // A throne, a tailor's dummy, a rocking horse and a harp.
            "M-18 30 -18 -62 -21 -70 -14 -68 Q0 -90 14 -68 L21 -70 18 -62 18 -34 25 -32 22 30 14 30 14 -12 -12 -12 -12 30 Z",
            "M-12 30 -1.5 -8 -1.5 -30 -14 -32 Q-13 -44 -7 -50 Q-16 -66 -12 -71 L-3 -75 -3 -82 3 -82 3 -75 12 -71 Q16 -66 7 -50 Q13 -44 14 -32 L1.5 -30 1.5 -8 12 30 Z",
            "M-36 -12 Q0 8 36 -12 L37 -8 Q0 20 -37 -8 Z M-24 -5 -18 -30 -28 -24 Q-28 -40 -16 -40 L8 -40 Q10 -58 20 -60 L22 -65 24 -58 34 -48 30 -44 22 -48 18 -30 25 -5 20 -3 12 -24 -11 -24 -19 -3 Z",
            "M-18 30 -18 -84 -12 -88 Q0 -86 6 -74 Q14 -64 26 -70 L28 -62 -2 0 4 30 Z M-13 -78 -13 -8 -9 -8 19 -60 Q8 -58 1 -70 Q-4 -79 -13 -78 Z",
        ]));
        p.fill(tone.card);
    });
}

/// The Puppeteer's shadow.
pub fn looming(p: &mut Picture, _: &mut Dice, tone: Tone) {
    for side in [-1.0, 1.0] {
        p.posed(DVec2::ZERO, 0.0, dvec2(side, 1.0), |p| {
            p.path("M-0.2 -112 14 -111 11 -90 22 -89 Q18 -85 12 -84 Q13 -74 9 -67 L25 -80 17 -58 Q40 -44 54 -70 L62 -65 Q54 -30 28 -30 L40 60 -0.2 60 Z");
            p.fill(tone.card);
            p.path("M58 -68 Q58 -82 70 -84 L76 -76 M60 -72 72 -78 74 -70 M58 -68 68 -70 69 -63").stroke(tone.card, 3.0);
            p.path("M76 -76 84 40 M74 -70 72 40 M69 -63 60 40").stroke(tone.card, 0.4);
            p.path("M10 -80 2.4 -76 Q8 -73 10 -80 Z").fill(tone.trim);
        });
    }
}
