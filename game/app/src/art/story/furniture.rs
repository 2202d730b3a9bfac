//! The star, her cage, and the pieces that appear only in the scenes.

use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use glam::{DVec2, dvec2};

use crate::art::card::{Stock, grown, parts, steps};
use crate::art::castle;
use crate::art::colour::{
    BRASS, Colour, EMBER, INK, LAMP, PAPER, PUPPET, SEPIA, TIN, VELVET, WHITE, WINE, WOOD, rgb,
};
use crate::art::dice::Dice;
use crate::art::puppet::PLUM;
use crate::art::{HEIGHT, STAGE, WIDTH, flats};

const SNOW: Colour = rgb(0xDCD8EA);

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Asleep,
    Glad,
    Afraid,
}

/// A piece of coloured card, with a hard shadow.
fn piece(p: &mut Picture, outline: &str, colour: Colour) {
    p.at(dvec2(3.0, 4.0), |p| {
        p.path(outline).fill(INK.alpha(0.3));
    });
    p.path(outline).stroke(INK, 4.0).card(colour);
}

pub fn star(p: &mut Picture, at: DVec2, mood: Mood, seconds: f64) {
    let (glow, tilt, face) = match mood {
        Mood::Asleep => (
            50.0,
            0.25,
            "M-11 0 Q-7.5 3 -4 0 M4 0 Q7.5 3 11 0 M-1.5 8 1.5 8",
        ),
        Mood::Glad => (
            130.0,
            (seconds * 3.0).sin() * 0.14,
            "M-11 0 Q-7.5 -6 -4 0 M4 0 Q7.5 -6 11 0 M-5 6 Q0 12 5 6",
        ),
        Mood::Afraid => (
            80.0,
            (seconds * 17.0).sin() * 0.04,
            "O-7 -1 1.5 O7 -1 1.5 M-11 -5 -5 -8 M11 -5 5 -8 M-4 9 Q0 5 4 9",
        ),
    };
    p.glow(at.x, at.y, glow, LAMP, 0.6);
    p.turned(at.x, at.y, tilt, |p| {
        let gold = if mood == Mood::Asleep {
            BRASS
        } else {
            rgb(0xFFDC62)
        };
        p.star(0.0, 0.0, 30.0, 5, 0.56)
            .stroke(INK, 9.0)
            .stroke(gold.paler(0.6), 6.0)
            .stroke(gold, 3.6)
            .fill(gold);
        p.path("O-12 6 3.4 O12 6 3.4").fill(EMBER.alpha(0.5));
        p.path(face).stroke(INK, 1.9);
    });
}

pub fn spark(p: &mut Picture, at: DVec2, size: f64) {
    if size > 0.0 {
        p.glow(at.x, at.y, size * 4.5, LAMP, 0.7);
        p.star(at.x, at.y, size, 5, 0.5).inked(LAMP.paler(0.4));
    }
}

/// About 110 high, with its middle `at`.
pub fn cage(p: &mut Picture, at: DVec2, tilt: f64) {
    p.turned(at.x, at.y - 55.0, tilt, |p| {
        for x in [-42.0, -30.0, -18.0, 18.0, 30.0, 42.0] {
            p.line(x, 100.0, x, 50.0).curve_to(x, 12.0, 0.0, 10.0);
        }
        p.path("O0 3 6 M-40 38 Q0 30 40 38")
            .stroke(INK, 4.0)
            .stroke(TIN, 2.0);
        piece(p, "M-46 98 46 98 42 109 -42 109 Z", PLUM);
    });
}

/// Drops that fly up from a point, `age` seconds after something hit it.
pub fn spray(p: &mut Picture, at: DVec2, age: f64) {
    if (0.0..0.9).contains(&age) {
        for (drop, aim) in steps(-1.0, 1.1, 0.2).enumerate() {
            let speed = dvec2(
                aim * 130.0,
                -330.0 + aim * aim * 120.0 + (drop % 3) as f64 * 45.0,
            );
            let at = at + speed * age + dvec2(0.0, 380.0 * age * age);
            p.circle(at.x, at.y, 8.0 * (1.0 - age / 0.9));
        }
        p.inked(WHITE);
    }
}

/// A row of waves, rocked from the wings.
pub fn waves(p: &mut Picture, y: f64, colour: Colour, phase: f64) {
    p.at(dvec2(phase.sin() * 22.0, y + phase.cos() * 5.0), |p| {
        p.move_to(-64.0, 200.0).line_to(-64.0, 0.0);
        for x in steps(-64.0, WIDTH + 64.0, 64.0) {
            p.curve_to(x + 16.0, -2.0, x + 28.0, -16.0)
                .curve_to(x + 42.0, -28.0, x + 54.0, -16.0);
            p.curve_to(x + 40.0, -16.0, x + 44.0, -6.0)
                .curve_to(x + 50.0, 2.0, x + 64.0, 0.0);
        }
        p.line_to(WIDTH + 64.0, 200.0)
            .stroke(INK.alpha(0.35), 9.0)
            .fill(colour)
            .stroke(colour.paler(0.7), 2.0);
    });
}

/// Its deck is at the origin.
pub fn ship(p: &mut Picture) {
    piece(p, "M86 0 86 -262 94 -262 94 0 Z", SEPIA);
    piece(p, "M94 -262 Q120 -268 146 -252 Q118 -248 94 -240 Z", VELVET);
    piece(
        p,
        "M34 -226 146 -226 Q190 -140 150 -52 L30 -52 Q66 -140 34 -226 Z",
        PAPER,
    );
    p.path("M62 -226 84 -226 Q120 -140 84 -52 L58 -52 Q96 -140 62 -226 Z M106 -226 126 -226 Q166 -140 130 -52 L108 -52 Q144 -140 106 -226 Z");
    p.fill(PLUM);
    piece(
        p,
        "M-190 -26 -130 -18 -122 0 130 0 142 -18 236 -50 186 -4 Q170 100 0 100 Q-180 100 -190 -26 Z",
        WINE,
    );
    p.path("M-180 16 178 16").stroke(BRASS, 4.0);
    for x in steps(-120.0, 130.0, 60.0) {
        p.circle(x, 40.0, 8.0).stroke(BRASS, 5.0).fill(INK);
    }
}

/// Its back is at the origin.
pub fn whale(p: &mut Picture, seconds: f64) {
    let blue = rgb(0x5B8FDC);
    p.turned(-150.0, 84.0, (seconds * 4.0).sin() * 0.12, |p| {
        piece(p, "M20 -20 Q-20 -20 -26 -56 Q6 -62 8 -98 Q-22 -96 -36 -76 Q-52 -98 -82 -94 Q-76 -62 -48 -56 Q-50 30 30 36 Z", blue);
    });
    piece(
        p,
        "M-150 66 Q-100 66 -70 26 Q-46 0 10 0 Q110 0 112 84 Q110 150 0 150 Q-130 150 -156 100 Z",
        blue,
    );
    p.path("M111 78 Q70 94 34 76 Q10 130 -60 146 Q108 162 111 78 Z")
        .card(blue.paler(0.7));
    p.path("M111 78 Q70 94 34 76 M30 80 38 71").stroke(INK, 2.6);
    p.circle(56.0, 48.0, 10.0)
        .inked(WHITE)
        .circle(58.0, 45.0, 5.0)
        .fill(INK);
    p.path("O-20 24 4 O-36 36 3 O-14 42 2.6")
        .fill(blue.paler(0.5));
    p.pin(-140.0, 88.0, 4.0);
}

/// It stands on y = 0. `travel` turns it.
fn wheel(p: &mut Picture, x: f64, radius: f64, travel: f64) {
    p.turned(x, -radius, travel / radius, |p| {
        p.circle(0.0, 0.0, radius - 2.0).fill(INK.alpha(0.7));
        for way in steps(0.0, PI - 0.1, PI / 4.0).map(DVec2::from_angle) {
            p.polyline(&[way * (2.0 - radius), way * (radius - 2.0)]);
        }
        p.circle(0.0, 0.0, radius - 2.0)
            .stroke(INK, 6.0)
            .stroke(LAMP, 3.2);
        p.pin(0.0, 0.0, 3.6);
    });
}

/// A flat wagon whose wheels stand at the origin, and the engine ahead of it.
pub fn train(p: &mut Picture, travel: f64, seconds: f64) {
    let green = rgb(0x3F9C68);
    for puff in steps(0.0, 1.0, 0.2) {
        let age = (seconds * 0.7 + puff).fract();
        let (x, y) = (362.0 - age * age * 190.0, -170.0 - age * 130.0);
        p.circle(x, y, (age * PI).sin() * 34.0)
            .stroke(INK.alpha(0.3), 4.0)
            .fill(PAPER);
    }
    piece(
        p,
        "M-150 -52 110 -52 110 -42 150 -42 150 -34 -150 -34 Z",
        WOOD,
    );
    piece(p, "M350 -110 340 -164 384 -164 374 -110 Z", PLUM);
    piece(
        p,
        "M272 -116 Q274 -146 292 -146 Q310 -146 312 -116 Z",
        BRASS,
    );
    piece(p, "M220 -120 384 -120 Q408 -84 384 -48 L220 -48 Z", green);
    p.path("M262 -118 262 -50 M326 -118 326 -50 M378 -118 378 -50")
        .stroke(BRASS, 4.0);
    piece(p, "M146 -48 146 -156 228 -156 228 -48 Z", green);
    piece(p, "M134 -154 Q187 -180 240 -154 Z", WINE);
    p.rounded(164.0, -142.0, 46.0, 40.0, 8.0).inked(LAMP);
    piece(p, "M138 -52 400 -52 432 -6 386 -6 386 -36 138 -36 Z", WINE);
    for (x, radius) in [
        (-110.0, 19.0),
        (70.0, 19.0),
        (196.0, 36.0),
        (282.0, 24.0),
        (346.0, 24.0),
    ] {
        wheel(p, x, radius, travel);
    }
}

/// He stands at the origin, 40 above the rails. `pump` tips its lever.
pub fn handcar(p: &mut Picture, travel: f64, pump: f64) {
    piece(p, "M44 0 58 -44 72 0 Z", TIN);
    p.turned(58.0, -42.0, pump, |p| {
        p.path("M-40 0 40 0 M-40 -7 -40 7 M40 -7 40 7")
            .stroke(INK, 8.0)
            .stroke(VELVET, 4.6);
        p.pin(0.0, 0.0, 4.0);
    });
    piece(p, "M-34 0 116 0 116 13 -34 13 Z", WOOD);
    p.at(dvec2(0.0, 40.0), |p| {
        wheel(p, -6.0, 17.0, travel);
        wheel(p, 88.0, 17.0, travel);
    });
}

pub fn snowdrift(p: &mut Picture) {
    piece(
        p,
        "M-90 2 Q-80 -30 -52 -34 Q-44 -78 -4 -76 Q30 -80 42 -44 Q84 -40 100 2 Z",
        SNOW,
    );
    p.path("M-52 -34 Q-36 -36 -26 -26 M42 -44 Q24 -46 14 -34")
        .stroke(SNOW.darker(0.25), 2.0);
}

/// The rim of its basket is at the origin.
pub fn balloon(p: &mut Picture) {
    p.path("M-50 0 -60 -200 M50 0 60 -200").stroke(PAPER, 2.0);
    piece(
        p,
        "M-60 -200 Q-150 -270 -140 -350 Q-124 -460 0 -462 Q124 -460 140 -350 Q150 -270 60 -200 Z",
        PLUM,
    );
    p.path("M-40 -201 Q-150 -380 0 -461 Q-70 -380 -16 -201 Z M40 -201 Q150 -380 0 -461 Q70 -380 16 -201 Z").fill(PUPPET);
    piece(p, "M-58 0 58 0 48 60 -48 60 Z", WOOD);
}

/// Its threshold is at the origin, and it runs off to the right.
pub fn gatehouse() -> Rc<Sheet> {
    let area = Rect::new(0.0, -210.0, 360.0, 0.0);
    let inks = flats::STONE;
    let outline = flats::outline("castle", area);
    Sheet::new(grown(area, 34.0), |p| {
        p.polygon(&outline).stroke(INK, 5.0).clip(|p| {
            castle::paint(p, area, inks, &mut Dice::new(2));
            p.path("M130 0 130 -84 Q132 -124 180 -136 Q228 -124 230 -84 L230 0 Z");
            p.stroke(INK, 15.0).stroke(inks.stone.paler(0.3), 11.0);
            p.shade_down(-136.0, 0.0, &[(0.0, EMBER.darker(0.4)), (1.0, LAMP)]);
        });
        p.polygon(&outline).stroke(PAPER, 1.5);
    })
}

/// The jester, drawn out from the origin into a bridge.
pub fn concertina(p: &mut Picture, length: f64) {
    let pleat = length / 14.0;
    for (x, colour) in steps(0.0, length - 0.01, pleat).zip([PUPPET, PLUM].into_iter().cycle()) {
        let tilt = if colour == PUPPET { 1.0 } else { -1.0 };
        p.line(x, 3.0 - tilt * 3.0, x + pleat, 3.0 + tilt * 3.0);
        p.line_to(x + pleat, 27.0 + tilt * 3.0)
            .line_to(x, 27.0 - tilt * 3.0)
            .close()
            .inked(colour);
    }
}

/// A rope that is wound round something, between two heights.
pub fn tangle(p: &mut Picture, top: f64, bottom: f64, reach: f64) {
    for (y, slant) in steps(top, bottom, 11.0).zip([9.0, -5.0, 3.0].into_iter().cycle()) {
        p.move_to(-reach, y - slant)
            .curve_to(0.0, y + 6.0, reach, y + slant);
    }
    p.stroke(INK, 4.0).stroke(PAPER, 2.0);
}

pub fn pulley(p: &mut Picture, x: f64, y: f64, turn: f64) {
    p.rect(x - 2.0, 0.0, 4.0, y).fill(INK);
    p.at(dvec2(0.0, y + 14.0), |p| {
        wheel(p, x, 14.0, turn % (TAU * 14.0))
    });
}

pub fn curtain() -> Rc<Sheet> {
    Sheet::new(STAGE, |p| {
        for (x, width) in parts(0.0, WIDTH, 46.0) {
            let fold = [
                (0.0, WINE.darker(0.5)),
                (0.55, WINE.mix(VELVET, 0.35)),
                (1.0, WINE.darker(0.4)),
            ];
            p.rect(x - 0.5, 0.0, width + 1.0, HEIGHT)
                .shade_across(x, x + width, &fold);
        }
        p.area(STAGE).shade_down(
            0.0,
            HEIGHT,
            &[(0.0, INK.alpha(0.55)), (0.8, INK.alpha(0.0))],
        );
        for x in steps(1.0, WIDTH, 4.0) {
            p.line(x, HEIGHT - 20.0, x, HEIGHT);
        }
        p.stroke(BRASS, 2.0)
            .rect(0.0, HEIGHT - 26.0, WIDTH, 6.0)
            .fill(BRASS)
            .grain(STAGE);
    })
}
