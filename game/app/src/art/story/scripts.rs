//! What happens in each scene. `crate::story` has their sounds, at the same times.

use std::f64::consts::PI;

use footlight::Rect;
use footlight_rules::{PuppetState, Set};
use glam::{DVec2, dvec2};

use super::blocking::Doing::*;
use super::blocking::Mark;
use super::company::{CARRIED, Take};
use super::furniture::{self, Mood, spark, spray, star, waves};
use crate::art::card::{Stock, steps};
use crate::art::colour::{INK, LAMP, WOOD, rgb};
use crate::art::{HEIGHT, Picture, WIDTH};
use crate::story::Chapter;

const FLOOR: f64 = 480.0;
const WHOLE_FLOOR: &[[f64; 3]] = &[[0.0, FLOOR, WIDTH]];
const CENTRE_STAGE: Rect = Rect {
    left: 380.0,
    top: 0.0,
    right: WIDTH,
    bottom: HEIGHT,
};

pub(super) struct Script {
    /// Which of the set's backdrops it is played before.
    pub design: usize,
    /// What the backdrop's landmark keeps clear of.
    pub busy: Rect,
    /// The left, top and right of each block.
    pub ground: &'static [[f64; 3]],
    pub marks: &'static [Mark],
    /// The moments that tell it under reduced motion.
    pub stills: [f64; 3],
    pub play: fn(&mut Take<'_>),
}

impl Script {
    pub fn of(chapter: Chapter) -> &'static Script {
        match chapter {
            Chapter::Before(Set::Garden) => &THEFT,
            Chapter::Before(Set::Sea) => &WHALE,
            Chapter::Before(Set::Railway) => &HANDCAR,
            Chapter::Before(Set::Winter) => &TRAIL,
            Chapter::Before(Set::Castle) => &MOAT,
            Chapter::Before(Set::Flies) => &ASCENT,
            Chapter::Finale => &NIGHT_LIGHT,
        }
    }
}

const fn script(
    design: usize,
    stills: [f64; 3],
    play: fn(&mut Take<'_>),
    marks: &'static [Mark],
) -> Script {
    Script {
        design,
        busy: CENTRE_STAGE,
        ground: WHOLE_FLOOR,
        marks,
        stills,
        play,
    }
}

#[rustfmt::skip]
static THEFT: Script = script(3, [3.5, 6.0, 8.7], theft, &[
    (0.0, Stand, 340.0, FLOOR), (2.8, Haul(1), 340.0, FLOOR), (3.2, Stand, 340.0, FLOOR), (3.8, Leap(44.0), 340.0, FLOOR),
    (5.2, Stand, 340.0, FLOOR), (6.7, Startle, 340.0, FLOOR), (7.7, Droop, 340.0, FLOOR), (8.2, Stand, 340.0, FLOOR),
    (10.0, Run, 1060.0, FLOOR),
]);

/// He hoists the star, and the Puppeteer carries her off.
fn theft(take: &mut Take<'_>) {
    let hung = dvec2(540.0, 270.0);
    let at = take.along(&[(0.8, hung.x, FLOOR - 34.0), (2.8, hung.x, hung.y)]);
    let perch = hung - CARRIED;
    let puppeteer = take.along(&[(4.0, perch.x + 60.0, -80.0), (5.3, perch.x, perch.y)])
        + dvec2(640.0, -70.0) * take.away(6.0, 7.3);
    take.floor();
    take.p.rope(dvec2(366.0, 90.0), dvec2(366.0, FLOOR - 4.0));
    take.p.rope(dvec2(378.0, 78.0), dvec2(hung.x - 12.0, 78.0));
    take.p.rope(dvec2(hung.x, 90.0), at - dvec2(0.0, 30.0));
    for x in [378.0, hung.x - 12.0] {
        furniture::pulley(take.p, x, 90.0, at.y);
    }
    take.hero();
    if take.t < 5.3 {
        let mood = match take.t {
            ..2.8 => Mood::Asleep,
            ..4.7 => Mood::Glad,
            _ => Mood::Afraid,
        };
        star(take.p, at, mood, take.t);
        take.puppeteer(puppeteer);
        furniture::cage(take.p, puppeteer + CARRIED, 0.0);
    } else {
        take.captor(puppeteer);
    }
    let night = 0.45 * (1.0 - take.between(2.7, 3.1)) + 0.66 * take.between(6.2, 7.2);
    let pool = if take.t < 5.0 {
        300.0
    } else {
        150.0 * take.between(7.6, 7.9)
    };
    take.gloom(night, take.feet() - dvec2(0.0, 44.0), pool);
    let feet = take.feet();
    take.p.faded(take.between(7.6, 7.8), |p| {
        beam(p, dvec2(WIDTH / 2.0, -150.0), feet)
    });
}

/// A cone of light that ends round someone's feet.
fn beam(p: &mut Picture, from: DVec2, feet: DVec2) {
    p.polygon(&[from, feet + dvec2(84.0, 0.0), feet - dvec2(84.0, 0.0)])
        .fill(LAMP.alpha(0.2));
    p.oval(feet.x, feet.y + 1.0, 84.0, 9.0)
        .fill(LAMP.alpha(0.5));
}

#[rustfmt::skip]
static WHALE: Script = Script { ground: &[[0.0, 416.0, 288.0]], ..script(0, [1.9, 2.75, 6.6], whale, &[
    (0.0, Stand, -40.0, 416.0), (0.7, Stand, -40.0, 416.0), (2.2, Run, 272.0, 416.0), (3.2, Leap(190.0), 470.0, 640.0),
    (4.4, Stand, 470.0, 640.0), (5.4, Startle, 470.0, 384.0), (5.8, Stand, 470.0, 384.0), (6.4, Leap(40.0), 470.0, 384.0),
    (6.8, Stand, 470.0, 384.0), (9.8, Ride, 1260.0, 384.0),
]) };

/// He misses the ship, and a whale takes him after it.
fn whale(take: &mut Take<'_>) {
    let t = take.t;
    let deck = dvec2(
        640.0 + 700.0 * take.away(0.6, 5.4),
        410.0 + (t * 2.0).sin() * 5.0,
    );
    waves(take.p, 462.0, rgb(0x1C6C80), t * 1.6);
    take.captor(deck + dvec2(-14.0, -56.0));
    take.p
        .turned(deck.x, deck.y, (t * 1.7).sin() * 0.025, furniture::ship);
    if t > 4.4 {
        let back = dvec2(take.feet().x, take.feet().y.max(384.0));
        take.p.at(back, |p| furniture::whale(p, t));
    }
    take.hero();
    for start in [2.95, 4.7] {
        spray(take.p, dvec2(450.0, 490.0), t - start);
    }
    waves(take.p, 498.0, rgb(0x23909C), t * 1.6 + 2.0);
    take.floor();
    waves(take.p, 532.0, rgb(0x3CB4B0), t * 1.6 + 4.0);
}

#[rustfmt::skip]
static HANDCAR: Script = script(5, [1.8, 4.5, 7.6], handcar, &[
    (0.0, Stand, -40.0, FLOOR), (0.9, Stand, -40.0, FLOOR), (3.0, Run, 420.0, FLOOR), (4.0, Droop, 420.0, FLOOR),
    (4.8, LookBack, 420.0, FLOOR), (5.4, Leap(70.0), 200.0, FLOOR - 40.0), (5.7, Stand, 200.0, FLOOR - 40.0),
    (9.7, Haul(2), 1120.0, FLOOR - 40.0),
]);

/// He misses the train, and pumps a handcar after it.
fn handcar(take: &mut Take<'_>) {
    let (t, x) = (take.t, 500.0 + 760.0 * take.away(1.0, 4.2));
    take.floor();
    take.captor(dvec2(x + 30.0, FLOOR - 114.0));
    take.p.at(dvec2(x, FLOOR), |p| furniture::train(p, x, t));
    let (x, pump) = if t > 5.7 {
        (take.feet().x, (t * 9.0).sin() * -0.35)
    } else {
        (200.0, 0.2)
    };
    take.p
        .at(dvec2(x, FLOOR - 40.0), |p| furniture::handcar(p, x, pump));
    take.hero();
    take.idea(4.2, 4.8);
}

#[rustfmt::skip]
static TRAIL: Script = script(1, [2.2, 5.0, 7.1], trail, &[
    (0.0, Stand, -360.0, FLOOR - 40.0), (1.8, Haul(1), 130.0, FLOOR - 40.0), (2.6, Leap(170.0), 470.0, FLOOR),
    (3.2, Startle, 470.0, FLOOR), (6.0, Droop, 470.0, FLOOR), (6.8, Stand, 470.0, FLOOR), (7.4, Leap(44.0), 470.0, FLOOR),
    (7.7, Stand, 470.0, FLOOR), (9.7, Run, 1080.0, FLOOR),
]);

/// He crashes in the snow and loses heart, until she drops him a trail of sparks.
fn trail(take: &mut Take<'_>) {
    let t = take.t;
    let basket = dvec2(660.0 + 480.0 * take.away(0.0, 6.6), 280.0 - t * 9.0);
    take.floor();
    let (x, crash) = (take.feet().x.min(130.0), take.between(1.8, 2.0));
    take.p
        .turned(x, FLOOR - 40.0 - crash * 22.0, crash * 0.3, |p| {
            furniture::handcar(p, x, (t.min(1.8) * 9.0).sin() * -0.35)
        });
    take.p.at(dvec2(300.0, FLOOR), furniture::snowdrift);
    spray(take.p, dvec2(250.0, FLOOR - 40.0), t - 1.8);
    take.hero();
    let despair = 0.55 * (take.between(3.0, 4.4) - take.between(6.0, 6.8));
    take.gloom(despair, take.feet() - dvec2(0.0, 40.0), 170.0);
    let puppeteer = take.act(dvec2(0.0, 30.0), 1.0, PuppetState::Idle);
    take.p.scaled(basket.x, basket.y, 0.5, |p| {
        take.company.puppeteer.paint_unstrung(p, puppeteer);
        furniture::balloon(p);
        star(p, CARRIED + dvec2(0.0, 36.0), Mood::Afraid, t);
        furniture::cage(p, CARRIED + dvec2(0.0, 30.0), 0.0);
    });
    let falling = take.along(&[(4.0, 786.0, 262.0), (6.0, 530.0, FLOOR - 50.0)]);
    let size = 12.0 * take.between(4.0, 4.3);
    spark(take.p, falling + dvec2((t * 4.0).sin() * 8.0, 0.0), size);
    for (count, x) in steps(610.0, WIDTH, 76.0).enumerate() {
        let start = 6.1 + count as f64 * 0.14;
        let size = 8.0 * take.between(start, start + 0.2);
        spark(
            take.p,
            dvec2(x, FLOOR - 44.0 + (x + t * 2.0).sin() * 12.0),
            size,
        );
    }
}

#[rustfmt::skip]
static MOAT: Script = Script { ground: &[[0.0, FLOOR, 448.0], [672.0, FLOOR, WIDTH]], ..script(0, [2.3, 4.35, 7.9], moat, &[
    (0.0, Stand, -40.0, FLOOR), (0.6, Stand, -40.0, FLOOR), (2.1, Run, 424.0, FLOOR), (2.8, Startle, 424.0, FLOOR),
    (3.5, LookBack, 424.0, FLOOR), (3.9, Run, 300.0, FLOOR), (4.8, Strike(-1.0), 300.0, FLOOR), (5.6, LookBack, 300.0, FLOOR),
    (7.1, Stand, 300.0, FLOOR), (9.0, Run, 852.0, FLOOR), (10.0, Stand, 852.0, FLOOR),
]) };

/// The bridge is drawn in. He frees a tangled jester, who makes himself into another.
fn moat(take: &mut Take<'_>) {
    let (t, jester) = (take.t, &take.company.jester);
    waves(take.p, 534.0, rgb(0x3A3468), t);
    let drawn_in = 230.0 * take.between(1.0, 2.0);
    take.p
        .rect(446.0 + drawn_in, FLOOR, 230.0, 14.0)
        .inked(WOOD);
    take.floor();
    let puppeteer = take.along(&[(2.6, 860.0, 240.0), (4.2, 870.0, -90.0)]);
    take.p.place(&take.company.gatehouse, dvec2(672.0, FLOOR));
    take.captor(puppeteer);
    if t < 4.3 {
        let act = take.act(dvec2(0.0, 446.0), 1.0, PuppetState::Falling);
        take.p.turned(230.0, 0.0, (t * 2.4).sin() * 0.025, |p| {
            p.rope(dvec2(0.0, -20.0), act.feet - dvec2(0.0, 60.0));
            jester.paint_unstrung(p, act);
            p.at(act.feet, |p| furniture::tangle(p, -58.0, -16.0, 20.0));
        });
    } else if t < 6.3 {
        let joy = ((t - 4.7) * PI / 0.6).clamp(0.0, PI).sin() * 50.0;
        let feet = take.along(&[
            (4.3, 230.0, 446.0),
            (4.6, 230.0, FLOOR),
            (5.4, 230.0, FLOOR),
            (6.2, 446.0, FLOOR),
        ]);
        let state = if t < 5.4 {
            PuppetState::Falling
        } else {
            PuppetState::Walking
        };
        let act = take.act(feet - dvec2(0.0, joy), 1.0, state);
        jester.paint_unstrung(take.p, act);
    } else {
        let length = 20.0 + 204.0 * take.between(6.3, 7.0);
        take.p
            .at(dvec2(448.0, FLOOR), |p| furniture::concertina(p, length));
        // Only his head shows, at the end that he has stretched to.
        let act = take.act(dvec2(440.0 + length, FLOOR + 84.0), -1.0, PuppetState::Idle);
        take.p
            .rect(act.feet.x - 50.0, FLOOR - 60.0, 100.0, 86.0)
            .clip(|p| jester.paint_unstrung(p, act));
    }
    take.hero();
    take.idea(3.0, 3.5);
}

#[rustfmt::skip]
static ASCENT: Script = script(0, [1.7, 3.7, 7.3], ascent, &[
    (0.0, Stand, -40.0, FLOOR), (0.6, Stand, -40.0, FLOOR), (1.9, Run, 500.0, FLOOR), (2.5, Leap(70.0), 600.0, FLOOR),
    (4.4, Startle, 600.0, FLOOR), (5.1, LookBack, 600.0, FLOOR), (5.7, Run, 400.0, FLOOR), (6.0, Leap(24.0), 400.0, FLOOR - 20.0),
    (6.6, Cling, 400.0, FLOOR - 20.0), (8.0, Cling, 400.0, 100.0), (8.6, Run, 400.0, -60.0), (10.0, Stand, 400.0, -60.0),
]);

/// The cage is whisked up, and the castle with it: it was only paint. The jester rides a sandbag
/// down, and so sends him after them.
fn ascent(take: &mut Take<'_>) {
    let (t, fallen) = (take.t, take.away(6.6, 8.0).min(1.0));
    let bag = dvec2(230.0, 250.0 + 230.0 * fallen);
    let rope_end = if t < 6.0 {
        FLOOR - 50.0
    } else {
        take.feet().y - 30.0
    };
    take.p.rope(dvec2(bag.x, -20.0), bag - dvec2(0.0, 70.0));
    take.p.rope(dvec2(420.0, -200.0), dvec2(420.0, rope_end));
    take.p.place(&take.company.sandbag, bag);
    let feet = take.along(&[(5.6, 90.0, -20.0), (6.6, bag.x + 16.0, bag.y - 66.0)]);
    let act = take.act(feet, 1.0, PuppetState::Falling);
    take.company.jester.paint_unstrung(take.p, act);
    let flown = HEIGHT * take.between(2.8, 4.6);
    if let Some(castle) = take.company.castle.as_ref().filter(|_| flown < HEIGHT) {
        take.p
            .rect(0.0, FLOOR - flown, WIDTH, 24.0)
            .fill(INK.alpha(0.4));
        take.p
            .rect(0.0, 0.0, WIDTH, FLOOR + 6.0 - flown)
            .clip(|p| p.place(castle, dvec2(0.0, -flown)));
        take.p
            .rect(-4.0, FLOOR - flown, WIDTH + 8.0, 10.0)
            .inked(WOOD);
    }
    take.floor();
    let cage = dvec2(620.0, FLOOR - 54.0 - 600.0 * take.away(1.9, 2.6));
    take.p
        .rope(dvec2(cage.x, cage.y - 660.0), cage - dvec2(0.0, 56.0));
    take.caged_star(cage);
    take.hero();
    take.idea(4.6, 5.1);
}

#[rustfmt::skip]
static NIGHT_LIGHT: Script = script(1, [2.9, 5.7, 9.6], night_light, &[
    (0.0, Stand, 60.0, FLOOR), (0.5, Stand, 60.0, FLOOR), (1.5, Run, 390.0, FLOOR), (2.4, Strike(1.0), 390.0, FLOOR),
    (2.7, Stand, 390.0, FLOOR), (3.3, Leap(44.0), 390.0, FLOOR), (6.4, Stand, 390.0, FLOOR), (7.0, Run, 512.0, FLOOR),
    (7.2, Stand, 512.0, FLOOR), (8.2, Startle, 512.0, FLOOR), (8.6, Stand, 512.0, FLOOR), (10.8, Bow, 512.0, FLOOR),
    (12.0, Stand, 512.0, FLOOR),
]);

/// She is freed. She leaves the trembling Puppeteer a spark of his own, and shines on the stagehand.
fn night_light(take: &mut Take<'_>) {
    let t = take.t;
    take.floor();
    let trembling = (t * 30.0).sin() * 0.012 * (1.0 - take.between(5.2, 5.8));
    let act = take.act(DVec2::ZERO, 1.0, PuppetState::Idle);
    take.p
        .turned(810.0, 0.0, trembling + (t * 1.2).sin() * 0.025, |p| {
            p.rope(dvec2(0.0, -20.0), dvec2(0.0, 190.0));
            p.turned(0.0, 170.0, PI, |p| {
                take.company.puppeteer.paint_unstrung(p, act);
                furniture::tangle(p, -96.0, -20.0, 52.0);
            });
        });
    take.hero();
    let at = take.along(&[
        (2.0, 490.0, FLOOR - 48.0),
        (2.9, 480.0, 320.0),
        (3.7, 480.0, 320.0),
        (4.9, 680.0, 290.0),
        (5.9, 680.0, 290.0),
        (7.1, 512.0, 130.0),
    ]);
    let pool = at.lerp(dvec2(512.0, 380.0), take.between(6.6, 7.4));
    take.gloom(0.5 - 0.3 * take.between(5.2, 6.0), pool, 330.0);
    let feet = take.feet();
    take.p.faded(take.between(7.1, 7.4), |p| beam(p, at, feet));
    star(
        take.p,
        at,
        if t < 2.0 { Mood::Afraid } else { Mood::Glad },
        t,
    );
    let knocked = (t - 1.9).max(0.0);
    let cage = dvec2(490.0 + knocked * 520.0, FLOOR - 54.0 - knocked * 700.0);
    furniture::cage(take.p, cage, knocked * 5.0);
    let (gift, size) = (
        take.along(&[(5.0, 690.0, 300.0), (5.7, 752.0, 356.0)]),
        13.0 * take.between(5.0, 5.4),
    );
    spark(take.p, gift, size);
    for (count, x) in [380.0, 620.0, 450.0, 690.0, 310.0, 570.0]
        .into_iter()
        .enumerate()
    {
        let flight = ((t - 8.4 - count as f64 * 0.25) / 0.9).clamp(0.0, 1.0);
        let y = 620.0 - flight * 146.0 - flight * (1.0 - flight) * 760.0;
        take.p.turned(x, y, flight * 7.6 + x, |p| {
            p.place(&take.company.rose, DVec2::ZERO)
        });
    }
}
