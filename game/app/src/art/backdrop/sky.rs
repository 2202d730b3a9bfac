//! The back cloth. All that is on it is painted thinly, with no edge, so that none of it looks cut out.

use std::f64::consts::{PI, TAU};

use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::Hour;
use crate::art::card::{Stock, centre, steps};
use crate::art::colour::{Colour, INK, PAPER, WHITE, rgb};
use crate::art::dice::Dice;
use crate::art::{HEIGHT, STAGE, WIDTH};

pub(super) struct Sky {
    pub hour: Hour,
    /// Where the sun or the moon goes.
    pub light: DVec2,
    pub horizon: f64,
}

/// Something painted on the cloth.
pub(super) type Wash = fn(&mut Picture, &mut Dice, &Sky);

impl Sky {
    pub fn paint(&self, p: &mut Picture, dice: &mut Dice, washes: &[Wash]) {
        let Hour {
            zenith,
            sky,
            horizon,
            shade,
            ..
        } = self.hour;
        p.area(STAGE).shade_down(
            0.0,
            self.horizon,
            &[(0.0, zenith), (0.52, sky), (1.0, horizon)],
        );
        for wash in washes {
            wash(p, dice, self);
        }
        // Only a change of set uncovers the foot of the sky, and it must not flash.
        let foot = [(0.0, shade.alpha(0.0)), (1.0, shade)];
        p.area(STAGE)
            .shade_down(self.horizon + 20.0, self.horizon + 130.0, &foot);
        p.shade_around(
            centre(STAGE),
            640.0,
            &[(0.5, INK.alpha(0.0)), (1.0, INK.alpha(0.38))],
        );
        p.grain(STAGE);
    }

    fn pale(&self) -> Colour {
        self.hour.horizon.paler(0.45)
    }

    fn rings(&self, p: &mut Picture, at: DVec2, radius: f64) {
        for times in [1.5, 2.2, 3.2, 4.6] {
            p.circle(at.x, at.y, radius * times)
                .fill(self.pale().alpha(0.06));
        }
    }

    fn fan(&self, p: &mut Picture, from: DVec2, opacity: f64) {
        for angle in steps(0.1, TAU, TAU / 18.0) {
            let ray = |turn: f64| from + DVec2::from_angle(angle + turn) * 1200.0;
            p.polygon(&[from, ray(0.0), ray(TAU / 40.0)]);
        }
        let stops = [
            (0.0, self.pale().alpha(opacity)),
            (1.0, self.pale().alpha(0.0)),
        ];
        p.shade_around(from, 720.0, &stops);
    }
}

pub fn sun(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    sky.rings(p, sky.light, 34.0);
    p.glow(sky.light.x, sky.light.y, 70.0, sky.pale(), 0.5);
    p.circle(sky.light.x, sky.light.y, 30.0)
        .fill(sky.pale().alpha(0.45));
}

pub fn low_sun(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    let at = dvec2(sky.light.x, sky.horizon - 64.0);
    sky.fan(p, at, 0.12);
    sky.rings(p, at, 62.0);
    let stops = [(0.0, sky.pale().alpha(0.5)), (1.0, sky.pale().alpha(0.08))];
    p.circle(at.x, at.y, 68.0)
        .shade_down(at.y - 68.0, at.y + 68.0, &stops);
}

pub fn moon(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    sky.rings(p, sky.light, 50.0);
    p.at(sky.light, |p| {
        let stops = [(0.0, sky.pale().alpha(0.55)), (1.0, sky.pale().alpha(0.2))];
        p.circle(0.0, 0.0, 52.0).shade_down(-52.0, 52.0, &stops);
        p.path("O-20 -16 11 O18 14 14 O-16 24 6 O14 -28 5 O35 -10 4")
            .fill(sky.hour.sky.alpha(0.16));
    });
}

pub fn crescent(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    sky.rings(p, sky.light, 28.0);
    p.turned(sky.light.x, sky.light.y, -0.45, |p| {
        p.path("M6 -27 Q-26 -26 -27 0 Q-26 26 6 27 Q-15 20 -15 0 Q-15 -20 6 -27 Z");
        p.fill(sky.pale().alpha(0.65));
    });
}

pub fn eclipse(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    let at = sky.light;
    sky.fan(p, at, 0.1);
    p.glow(at.x, at.y, 150.0, sky.hour.horizon, 0.9);
    p.circle(at.x - 2.0, at.y + 2.0, 47.0)
        .fill(sky.pale().alpha(0.6));
    p.circle(at.x, at.y, 45.0).fill(sky.hour.sky.darker(0.12));
}

/// The ring and the false suns of a hard frost.
pub fn halo(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    let at = sky.light + dvec2(0.0, 50.0);
    p.circle(at.x, at.y, 130.0)
        .stroke(sky.pale().alpha(0.08), 22.0)
        .stroke(sky.pale().alpha(0.14), 6.0);
    for (x, radius) in [(-130.0, 34.0), (0.0, 90.0), (130.0, 34.0)] {
        p.glow(at.x + x, at.y, radius, sky.pale(), 0.7);
    }
}

pub fn stars(p: &mut Picture, dice: &mut Dice, _: &Sky) {
    for _ in 0..130 {
        let (x, y) = (
            dice.roll() * WIDTH,
            dice.roll() * dice.roll() * 330.0 + 20.0,
        );
        if dice.chance(0.1) {
            p.star(x, y, dice.between(2.5, 4.5), 4, 0.25);
        } else {
            p.circle(x, y, dice.between(0.5, 1.1));
        }
        p.fill(PAPER.alpha(dice.between(0.2, 0.7)));
    }
}

pub fn milky_way(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    let spine = |x: f64| 300.0 - x * 0.3 + (x / 140.0).sin() * 22.0;
    for x in steps(0.0, WIDTH, 44.0) {
        let colour = dice.pick(&[sky.pale(), sky.hour.accent]);
        p.glow(
            x,
            spine(x) + dice.spread(20.0),
            dice.between(60.0, 110.0),
            colour,
            0.13,
        );
    }
    for x in steps(0.0, WIDTH, 2.4) {
        p.circle(
            x,
            spine(x) + dice.spread(70.0) * dice.roll(),
            dice.between(0.4, 1.0),
        );
    }
    p.fill(PAPER.alpha(0.55));
}

/// Long and faint, so that nobody takes them for the clouds that can be stood on.
pub fn streaks(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    for x in steps(-80.0, WIDTH, 170.0) {
        let (y, length) = (
            dice.between(90.0, sky.horizon - 90.0),
            dice.between(170.0, 320.0),
        );
        for (shift, drop, share) in [(0.0, 0.0, 1.0), (0.2, -8.0, 0.5), (0.45, 7.0, 0.75)] {
            p.oval(
                x + length * (shift + share / 2.0),
                y + drop,
                length * share / 2.0,
                6.0,
            );
        }
        p.fill(sky.pale().alpha(0.11));
    }
}

/// Banks of cloud that tower over the horizon.
pub fn cumulus(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    for height in [190.0, 110.0] {
        let phase = dice.roll() * TAU;
        for x in steps(-20.0, WIDTH + 40.0, 34.0) {
            let top = sky.horizon - height * (0.62 + 0.38 * (x / 120.0 + phase).sin());
            p.circle(x, top + dice.spread(9.0), dice.between(22.0, 42.0));
            p.rect(x - 18.0, top, 36.0, HEIGHT);
        }
        let stops = [(0.0, sky.pale().alpha(0.2)), (1.0, sky.pale().alpha(0.02))];
        p.shade_down(sky.horizon - height - 30.0, sky.horizon, &stops);
    }
}

pub fn overcast(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    for hem in [200.0, 140.0, 80.0] {
        let phase = dice.roll() * TAU;
        for x in steps(-20.0, WIDTH + 60.0, 56.0) {
            let y = hem + (x / 150.0 + phase).sin() * 26.0;
            p.oval(x, y, dice.between(44.0, 70.0), dice.between(18.0, 32.0));
            p.rect(x - 29.0, 0.0, 58.0, y);
        }
        p.fill(sky.hour.zenith.alpha(0.27));
    }
}

pub fn lightning(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    p.glow(sky.light.x, sky.light.y, 240.0, sky.pale(), 0.3);
    p.at(sky.light, |p| {
        p.path("M10 -70 -12 -14 8 -6 -22 56 -4 62 -36 150 -26 200 M8 -6 44 34 36 48 66 96 M-22 56 -58 84");
        p.stroke(sky.pale().alpha(0.08), 10.0).stroke(sky.pale().alpha(0.4), 1.8);
    });
}

pub fn rainbow(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    let x = sky.light.x.midpoint(WIDTH / 2.0);
    for (band, colour) in (0..).zip([0xF06A6A, 0xF5A85A, 0xF2E27A, 0x7AD48A, 0x6AAEE8, 0xA484E0]) {
        let radii = DVec2::splat(350.0 - f64::from(band) * 11.0);
        p.arc(x, sky.horizon + 90.0, radii, [PI, TAU])
            .stroke(rgb(colour).alpha(0.24), 11.0);
    }
}

pub fn aurora(p: &mut Picture, dice: &mut Dice, _: &Sky) {
    for (hem, colour) in [(150.0, rgb(0xC070D0)), (220.0, rgb(0x6AE6A0))] {
        let phase = dice.roll() * TAU;
        for x in steps(0.0, WIDTH, 8.0) {
            let y = hem + (x / 130.0 + phase).sin() * 44.0 + (x / 47.0).sin() * 12.0;
            let (height, glow) = (
                dice.between(110.0, 160.0),
                0.3 + (x / 83.0 + phase).sin() * 0.12,
            );
            let stops = [
                (0.0, colour.alpha(0.0)),
                (0.88, colour.alpha(glow)),
                (1.0, colour.alpha(0.0)),
            ];
            p.rect(x, y - height, 8.0, height)
                .shade_down(y - height, y, &stops);
        }
    }
}

pub fn fireworks(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    for x in steps(150.0, WIDTH - 80.0, 180.0) {
        let (at, radius) = (
            dvec2(x, dice.between(100.0, 220.0)),
            dice.between(44.0, 84.0),
        );
        let colour = dice.pick(&[sky.hour.accent, sky.pale()]);
        p.glow(at.x, at.y, radius * 1.4, colour, 0.16);
        for way in steps(0.0, TAU, TAU / 26.0).map(DVec2::from_angle) {
            let reach = way * radius * dice.between(0.7, 1.0);
            let (from, bend, to) = (at + reach * 0.3, at + reach * 0.75, at + reach);
            p.move_to(from.x, from.y)
                .curve_to(bend.x, bend.y, to.x, to.y + radius * 0.16);
        }
        p.stroke(colour.alpha(0.3), 1.3);
    }
}

/// Light that slants down through water, leaves or dust.
pub fn shafts(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    let (from, colour) = (dvec2(sky.light.x, -320.0), sky.pale().mix(WHITE, 0.2));
    for x in steps(-200.0, WIDTH + 200.0, 150.0) {
        let x = x + dice.spread(40.0);
        p.polygon(&[
            from,
            dvec2(x, HEIGHT),
            dvec2(x + dice.between(40.0, 110.0), HEIGHT),
        ]);
    }
    p.shade_down(
        0.0,
        sky.horizon + 60.0,
        &[(0.0, colour.alpha(0.17)), (1.0, colour.alpha(0.02))],
    );
}

/// The theatre's back wall.
pub fn bricks(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    for colour in [INK.alpha(0.1), sky.pale().alpha(0.05)] {
        p.begin();
        for (row, y) in steps(0.0, sky.horizon + 100.0, 15.0).enumerate() {
            for x in steps(-19.0 * (row % 2) as f64, WIDTH, 38.0) {
                if dice.chance(0.3 + (x / 110.0 + y / 70.0).sin() * 0.28) {
                    p.rect(x, y, 36.0, 13.0);
                }
            }
        }
        p.fill(colour);
    }
}

pub fn rose_window(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    let (at, lead) = (
        sky.light + dvec2(0.0, 40.0),
        sky.hour.sky.mix(sky.hour.shade, 0.4),
    );
    p.glow(at.x, at.y, 260.0, sky.hour.accent, 0.3);
    p.circle(at.x, at.y, 104.0)
        .fill(sky.hour.accent.alpha(0.3))
        .stroke(lead, 9.0);
    for way in steps(0.0, TAU, TAU / 12.0).map(DVec2::from_angle) {
        let petal = at + way.rotate(DVec2::from_angle(TAU / 24.0)) * 80.0;
        p.polyline(&[at + way * 24.0, at + way * 78.0])
            .circle(petal.x, petal.y, 20.0);
    }
    p.circle(at.x, at.y, 24.0).stroke(lead, 3.4);
}

/// The theatre's clock, from behind.
pub fn clock_face(p: &mut Picture, _: &mut Dice, sky: &Sky) {
    let at = dvec2(sky.light.x.midpoint(WIDTH / 2.0), 230.0);
    let iron = sky.hour.sky.mix(sky.hour.shade, 0.3);
    p.glow(at.x, at.y, 330.0, sky.hour.accent, 0.3);
    p.circle(at.x, at.y, 170.0)
        .fill(sky.hour.accent.alpha(0.26))
        .stroke(iron, 10.0);
    p.circle(at.x, at.y, 152.0)
        .circle(at.x, at.y, 108.0)
        .stroke(iron, 3.0);
    const NUMERALS: [&str; 3] = [
        "M-14 -146 -2 -114 M-2 -146 -14 -114 M6 -146 6 -114 M14 -146 14 -114",
        "M0 -146 0 -114",
        "M-8 -146 0 -114 8 -146",
    ];
    for (angle, numeral) in steps(0.0, TAU, TAU / 12.0).zip(NUMERALS.iter().cycle()) {
        p.turned(at.x, at.y, angle, |p| {
            p.path(numeral).stroke(iron, 3.6);
        });
    }
    p.at(at, |p| {
        p.path("M-10 20 52 -112 M4 16 -14 -78 O0 0 6")
            .stroke(iron, 7.0);
    });
}

/// The stage lights, seen from above.
pub fn uplight(p: &mut Picture, dice: &mut Dice, sky: &Sky) {
    for x in steps(60.0, WIDTH, 180.0) {
        let aim = x + dice.spread(260.0);
        p.polygon(&[
            dvec2(x, HEIGHT),
            dvec2(aim - 80.0, 0.0),
            dvec2(aim + 80.0, 0.0),
        ]);
        let colour = dice.pick(&[sky.pale(), sky.hour.accent]);
        p.shade_down(
            0.0,
            HEIGHT,
            &[(0.0, colour.alpha(0.02)), (1.0, colour.alpha(0.26))],
        );
    }
}
