//! The line, and the works beside it.

use glam::dvec2;

use super::{Dice, Picture, Tone, either_way, smoke, window};
use crate::art::card::steps;

pub fn train(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    smoke(p, dice, dvec2(52.0, -27.0), dvec2(-110.0, -34.0), tone.trim);
    p.path("M16 -3 16 -23 14 -25 30 -25 29 -17 38 -17 Q41 -23 44 -17 L50 -17 48 -27 56 -27 54 -17 Q59 -15 58 -7 L64 -1 Z");
    p.fill(tone.card)
        .path("O23 -4 4.6 O36 -4 4.6 O47 -2.6 3 O54 -2.6 3")
        .fill(tone.card);
    p.rect(20.0, -21.0, 5.0, 5.0).fill(tone.window);
    for x in steps(-88.0, 0.0, 35.0) {
        p.rounded(x, -20.0, 32.0, 17.0, 3.0)
            .rect(x, -6.0, 36.0, 1.5);
        p.circle(x + 6.0, -2.4, 2.8)
            .circle(x + 26.0, -2.4, 2.8)
            .fill(tone.card);
        for x in steps(x + 3.5, x + 28.0, 7.0) {
            p.rect(x, -16.0, 4.0, 5.0);
        }
        p.fill(tone.window);
    }
}

/// Long enough to cross the stage, with a train on it.
pub fn viaduct(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(-720.0, 720.0, 40.0) {
        p.at(dvec2(x, 0.0), |p| {
            p.path(
                "M-20.3 -52 20.3 -52 20.3 -44 Q4 -43 4 -26 L6 70 -6 70 -4 -26 Q-4 -43 -20.3 -44 Z",
            );
        });
    }
    p.fill(tone.card);
    p.scaled(0.0, -52.0, 0.8, |p| train(p, dice, tone));
}

/// Long enough to cross the stage, with a train on it.
pub fn trestle(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in steps(-720.0, 720.0, 90.0) {
        p.at(dvec2(x, 0.0), |p| {
            p.path("M-45 -50 45 -50 M-45 -46 45 -46 M-45 10 Q0 -100 45 10 M45 -50 45 70").stroke(tone.card, 2.4);
            p.path("M-45 -46 -34 -14 -34 -46 -22 -32 -22 -46 -11 -42 M45 -46 34 -14 34 -46 22 -32 22 -46 11 -42");
            p.stroke(tone.card, 1.0);
        });
    }
    p.scaled(0.0, -51.0, 0.8, |p| train(p, dice, tone));
}

pub fn signal(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.path("M-2.4 30 -1.6 -92 0 -102 1.6 -92 2.4 30 Z")
        .fill(tone.card);
    p.line(11.0, 20.0, 4.0, -72.0);
    for y in steps(-66.0, 10.0, 7.0) {
        p.line(0.0, y, 9.5 + y * 0.076, y);
    }
    p.stroke(tone.card, 0.9);
    for y in [-84.0, -62.0] {
        p.turned(0.0, y, dice.pick(&[0.0, 0.6, -0.6]), |p| {
            p.path("M6 -3 -26 -3 -22 0 -26 3 6 3 Z O6 0 4")
                .fill(tone.card);
            p.circle(6.0, 0.0, 2.0).fill(tone.window);
        });
    }
}

pub fn telegraph_pole(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    p.turned(0.0, 0.0, dice.spread(0.06), |p| {
        p.path("M0 30 0 -84").stroke(tone.card, 2.8);
        p.path("M-14 -76 14 -76 M-11 -66 11 -66 M-12 -76 -12 -80 M-6 -76 -6 -80 M6 -76 6 -80 M12 -76 12 -80 M-9 -66 -9 -70 M9 -66 9 -70");
        p.stroke(tone.card, 1.7);
    });
}

pub fn gas_lamp(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-4 30 -4 -12 -1.4 -20 -1.2 -66 -4 -68 -7 -82 -9 -82 0 -92 9 -82 7 -82 4 -68 1.2 -66 1.4 -20 4 -12 4 30 Z");
    p.fill(tone.card)
        .path("M-7 -62 7 -62")
        .stroke(tone.card, 1.2);
    p.path("M-5 -81 -0.6 -81 -0.6 -70 -2.8 -70 Z M5 -81 0.6 -81 0.6 -70 2.8 -70 Z")
        .fill(tone.window);
}

pub fn water_tower(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-17 -48 -17 -74 -21 -74 0 -88 21 -74 17 -74 17 -48 Z")
        .fill(tone.card);
    p.path("M-13 -48 -20 30 M13 -48 20 30 M17 -54 32 -50 33 -42")
        .stroke(tone.card, 2.6);
    p.path("M-13 -48 15 -24 -15 -24 13 -48 M-15 -24 17 2 M15 -24 -17 2")
        .stroke(tone.card, 1.1);
    p.path("M-16 -66 16 -66 M-16 -56 16 -56")
        .stroke(tone.trim, 1.0);
}

pub fn mill(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    let (x, top) = (dice.spread(24.0), -dice.between(70.0, 110.0));
    smoke(
        p,
        dice,
        dvec2(x, top),
        dvec2(-70.0, -44.0),
        tone.trim.alpha(0.6),
    );
    p.line(x - 5.5, 0.0, x - 3.0, top)
        .line_to(x + 3.0, top)
        .line_to(x + 5.5, 0.0);
    p.rect(x - 4.4, top, 8.8, 3.0).fill(tone.card);
    p.path(dice.pick(&[
        "M-36 50 -36 -44 -18 -32 -18 -44 0 -32 0 -44 18 -32 18 -44 36 -32 36 50 Z",
        "M-34 50 -34 -40 -26 -52 26 -52 34 -40 34 50 Z",
    ]));
    p.fill(tone.card).begin();
    for x in steps(-29.0, 28.0, 9.0) {
        for y in [-26.0, -14.0] {
            if dice.chance(0.5) {
                p.rect(x, y, 4.0, 6.0);
            }
        }
    }
    p.fill(tone.window);
}

pub fn gasholder(p: &mut Picture, _: &mut Dice, tone: Tone) {
    p.path("M-32 40 -32 -34 Q0 -46 32 -34 L32 40 Z")
        .fill(tone.card);
    p.path("M-35 30 -35 -64 M-20 0 -20 -66 M0 0 0 -67 M20 0 20 -66 M35 30 35 -64 M-35 -61 35 -61 M-35 -46 35 -46 M-35 -46 -20 -61 0 -46 20 -61 35 -46");
    p.stroke(tone.card, 1.4);
}

pub fn station(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    either_way(p, dice, |p, _| {
        p.path("M-70 50 -70 -22 -76 -22 -66 -36 -44 -36 -44 -74 -47 -74 -35 -94 -34 -106 -33 -94 -21 -74 -24 -74 -24 -36 -16 -36 Q18 -78 54 -36 L66 -36 76 -22 70 -22 70 50 Z");
        p.fill(tone.card);
        p.path("M-6 -30 Q18 -64 44 -30 Z O-34 -63 6")
            .fill(tone.trim);
        p.path(
            "M19 -30 2 -42 M19 -30 13 -48 M19 -30 26 -48 M19 -30 36 -42 M-34 -67 -34 -63 -31 -61",
        );
        p.stroke(tone.card, 1.2);
        for x in steps(-60.0, 61.0, 12.0) {
            window(p, x, -13.0, tone);
        }
    });
}

pub fn wagons(p: &mut Picture, dice: &mut Dice, tone: Tone) {
    for x in [-46.0, 0.0, 46.0] {
        let load = dice.pick(&[
            "M-21 -8 -21 -32 Q0 -39 21 -32 L21 -8 Z",
            "M-19 -8 -22 -24 -17 -24 Q-8 -34 0 -28 Q8 -35 17 -24 L22 -24 19 -8 Z",
            "M-14 -8 Q-22 -10 -22 -19 Q-21 -29 -12 -29 L-4 -29 -4 -34 4 -34 4 -29 12 -29 Q21 -29 22 -19 Q22 -10 14 -8 Z",
        ]);
        p.at(dvec2(x, 0.0), |p| {
            p.path(load).fill(tone.card);
            p.path("M-24 -10 24 -10 24 -7 -24 -7 Z O-12 -5 4.6 O12 -5 4.6")
                .fill(tone.card);
        });
    }
}
