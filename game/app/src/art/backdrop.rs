//! The sky, the moon and the three silhouette flats behind a room.

use std::f64::consts::PI;
use std::rc::Rc;

use glam::{DVec2, dvec2};

use super::card::{centre, grown, shared_area, steps};
use super::colour::{Colour, INK, LAMP, PAPER, WHITE, rgb};
use super::dice::Dice;
use super::motifs::*;
use super::picture::{Blend, Picture, Sheet};
use super::{HEIGHT, STAGE, WIDTH};
use footlight::Rect;

/// The line that a flat's top edge follows.
#[derive(Clone, Copy)]
enum Ridge {
    Hills,
    Peaks,
    Waves,
    Clouds,
    Level,
}
use Ridge::{Clouds, Hills, Level, Peaks, Waves};

/// A flat: its ridge, what stands along it, and how far apart.
type Flat = (Ridge, &'static [Motif], f64);

struct Setting {
    horizon: u32,
    landmark: Motif,
    /// From far to near.
    flats: [Flat; 3],
}

const fn setting(horizon: u32, landmark: Motif, flats: [Flat; 3]) -> Setting {
    Setting {
        horizon,
        landmark,
        flats,
    }
}

/// The darkest colour of each act: the country by night, the sea, and the dragon's land.
const NIGHTS: [u32; 3] = [0x241B3D, 0x12303B, 0x3A1626];

#[rustfmt::skip]
const SETTINGS: [[Setting; 6]; 3] = [
    [
        setting(0xE58FA0, windmill, [(Hills, &[poplar], 150.0), (Hills, &[house, house, oak, poplar], 75.0), (Hills, &[oak, reeds, reeds], 190.0)]),
        setting(0x8F9BE8, castle, [(Peaks, &[], 0.0), (Hills, &[pine], 42.0), (Hills, &[bare_tree, reeds, reeds], 130.0)]),
        setting(0xF0A3B8, tower, [(Clouds, &[tower], 330.0), (Clouds, &[], 0.0), (Clouds, &[], 0.0)]),
        setting(0xE08A88, big_wheel, [(Hills, &[oak], 170.0), (Level, &[tent, tent, poplar], 120.0), (Hills, &[reeds, poplar], 170.0)]),
        setting(0xA98BE6, tower, [(Level, &[house, house, tower], 34.0), (Level, &[house], 52.0), (Level, &[house, poplar], 170.0)]),
        setting(0xD48AD0, castle, [(Hills, &[pine], 60.0), (Hills, &[oak, poplar, poplar], 80.0), (Hills, &[pine, reeds], 160.0)]),
    ],
    [
        setting(0x8FD9BE, ship, [(Waves, &[], 0.0), (Level, &[house, house, tower], 70.0), (Waves, &[], 0.0)]),
        setting(0x9FE8B4, dome, [(Hills, &[dome, palm], 130.0), (Hills, &[palm, tent], 130.0), (Hills, &[palm, reeds], 200.0)]),
        setting(0x7CCFD8, lighthouse, [(Waves, &[ship], 380.0), (Waves, &[crag], 300.0), (Waves, &[], 0.0)]),
        setting(0x9AD6A8, dome, [(Level, &[dome, house, tower], 50.0), (Level, &[arches], 149.0), (Waves, &[reeds], 200.0)]),
        setting(0x86C4E0, ship, [(Clouds, &[], 0.0), (Waves, &[ship, whale], 330.0), (Waves, &[], 0.0)]),
        setting(0x7FD6E8, big_wheel, [(Waves, &[ship], 420.0), (Hills, &[palm, palm, tent], 120.0), (Waves, &[], 0.0)]),
    ],
    [
        setting(0xF59A5C, volcano, [(Hills, &[], 0.0), (Hills, &[bare_tree, pine], 80.0), (Hills, &[bare_tree, reeds], 190.0)]),
        setting(0xFF9A7A, ruin, [(Peaks, &[], 0.0), (Level, &[arches], 149.0), (Hills, &[ruin, poplar], 170.0)]),
        setting(0xE8707A, tower, [(Level, &[tower, house], 44.0), (Level, &[house, ruin, tower], 80.0), (Hills, &[bare_tree], 240.0)]),
        setting(0xFF9450, castle, [(Peaks, &[], 0.0), (Peaks, &[pine, crag], 110.0), (Hills, &[crag, bare_tree], 210.0)]),
        setting(0xE88A96, dome, [(Hills, &[poplar], 70.0), (Hills, &[ruin, poplar], 100.0), (Waves, &[reeds], 170.0)]),
        setting(0xF2704E, castle, [(Clouds, &[tower], 170.0), (Peaks, &[tower, crag], 170.0), (Peaks, &[bare_tree], 240.0)]),
    ],
];

/// A star on a string, which sways.
struct Bauble {
    at: DVec2,
    size: f64,
}

pub(super) struct Backdrop {
    pub sky: Rc<Sheet>,
    /// From far to near.
    pub flats: [Rc<Sheet>; 3],
    /// The sky and the flats as one opaque sheet, for when nothing is flying.
    pub whole: Rc<Sheet>,
    pub night: Colour,
    baubles: Vec<Bauble>,
}

impl Backdrop {
    /// `floor` is about where the boards begin to hide it. The moon and the landmark keep clear of `busy`.
    pub fn new(act: usize, index: usize, floor: f64, busy: &[Rect], dice: &mut Dice) -> Backdrop {
        let (act, index) = (act % 3, index % 6);
        let setting = &SETTINGS[act][index];
        let (night, horizon) = (rgb(NIGHTS[act]), rgb(setting.horizon));
        let moon = clearest(busy, Rect::new(120.0, 100.0, 900.0, 190.0), 62.0, dice);
        let side = (moon.x - WIDTH / 2.0).signum();
        let busy = [busy, &[Rect::new(moon.x - 60.0, 0.0, moon.x + 60.0, 260.0)]].concat();
        let landmark = clearest(
            &busy,
            Rect::new(170.0, floor - 200.0, 850.0, floor - 200.0),
            85.0,
            dice,
        )
        .x;
        let sky = Sheet::new(STAGE, |p| {
            paint_sky(p, dice, night, horizon, floor);
            paint_moon(p, moon, horizon, (act + index) % 3);
            p.grain(STAGE);
        });
        let flats = [0, 1, 2].map(|depth| {
            let base = floor - [128.0, 70.0, 18.0][depth];
            let card = horizon
                .mix(night, 0.55)
                .mix(night.darker(0.1), [0.26, 0.6, 0.92][depth]);
            let landmark = (depth == 0).then_some((setting.landmark, landmark));
            let cut = Cut {
                flat: setting.flats[depth],
                base,
                size: [0.5, 0.85, 1.3][depth],
                landmark,
            };
            cut.sheet(dice, card, horizon, -side)
        });
        let whole = Sheet::new(STAGE, |p| {
            p.place(&sky, DVec2::ZERO);
            for flat in &flats {
                p.place(flat, DVec2::ZERO);
            }
        });
        let baubles = steps(90.0, WIDTH - 90.0, 118.0)
            .map(|x| Bauble {
                at: dvec2(x + dice.spread(40.0), dice.between(62.0, 170.0)),
                size: dice.between(4.5, 8.5),
            })
            .filter(|bauble| {
                busy.iter().all(|&area| {
                    shared_area(
                        grown(area, 14.0),
                        Rect::new(bauble.at.x, 40.0, bauble.at.x + 1.0, bauble.at.y),
                    ) == 0.0
                })
            })
            .collect();
        Backdrop {
            sky,
            flats,
            whole,
            night,
            baubles,
        }
    }

    pub fn paint_baubles(&self, p: &mut Picture, seconds: f64, lift: f64) {
        for Bauble { at, size } in &self.baubles {
            let turn = (seconds * 0.7 + at.x).sin();
            p.string(at.x, at.y + lift);
            p.posed(
                *at + dvec2(0.0, lift),
                turn * 0.12,
                dvec2(0.8 + 0.2 * turn, 1.0),
                |p| {
                    p.star(0.0, 0.0, *size, 5, 0.48)
                        .fill(LAMP.mix(self.night, 0.3));
                },
            );
        }
    }
}

/// Of some places tried `within` an area, the one with the least of `busy` in `reach`.
fn clearest(busy: &[Rect], within: Rect, reach: f64, dice: &mut Dice) -> DVec2 {
    let mut best = (f64::MAX, DVec2::ZERO);
    for _ in 0..40 {
        let at = dvec2(
            dice.between(within.left, within.right),
            dice.between(within.top, within.bottom),
        );
        let around = grown(Rect::new(at.x, at.y, at.x, at.y), reach);
        let covered = busy.iter().map(|&area| shared_area(area, around)).sum();
        if covered < best.0 {
            best = (covered, at);
        }
    }
    best.1
}

fn paint_sky(p: &mut Picture, dice: &mut Dice, night: Colour, horizon: Colour, floor: f64) {
    let stops = [
        (0.0, night.darker(0.25)),
        (0.45, night.mix(horizon, 0.28)),
        (1.0, horizon),
    ];
    p.area(STAGE).shade_down(0.0, floor - 110.0, &stops);
    // Only a change of set uncovers the foot of the sky, and it must not flash.
    p.shade_down(
        floor - 110.0,
        floor - 20.0,
        &[(0.0, night.alpha(0.0)), (1.0, night)],
    );
    p.shade_around(
        centre(STAGE),
        640.0,
        &[(0.45, INK.alpha(0.0)), (1.0, INK.alpha(0.45))],
    );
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
        p.fill(PAPER.alpha(dice.between(0.2, 0.75)));
    }
    // Long and faint, so that nobody takes them for the clouds that can be stood on.
    for x in steps(-40.0, WIDTH, 210.0) {
        let (y, length) = (
            dice.between(130.0, floor - 200.0),
            dice.between(120.0, 230.0),
        );
        p.rounded(x, y, length, 12.0, 9.0).rounded(
            x + length * 0.3,
            y - 10.0,
            length * 0.45,
            14.0,
            9.0,
        );
        p.rounded(x + length * 0.5, y + 9.0, length * 0.7, 10.0, 9.0)
            .fill(horizon.alpha(0.11));
    }
}

fn paint_moon(p: &mut Picture, at: DVec2, horizon: Colour, phase: usize) {
    for radius in [74.0, 104.0, 142.0, 190.0] {
        p.circle(at.x, at.y, radius)
            .fill(horizon.paler(0.3).alpha(0.055));
    }
    let face = PAPER.mix(horizon, 0.22);
    let line = face.mix(horizon.darker(0.55), 0.5);
    let outline = |p: &mut Picture| {
        match phase {
            0 => p.path(CRESCENT),
            1 => p.circle(0.0, 0.0, 48.0),
            _ => {
                for angle in steps(0.0, 2.0 * PI - 0.1, PI / 8.0) {
                    let petal = DVec2::from_angle(angle) * 43.0;
                    p.circle(petal.x, petal.y, 9.5);
                }
                p.circle(0.0, 0.0, 44.0)
            }
        };
    };
    p.string(at.x - 8.0, at.y - 44.0);
    p.at(at + dvec2(4.0, 6.0), outline).fill(INK.alpha(0.22));
    p.at(at, |p| {
        outline(p);
        p.stroke(WHITE.alpha(0.7), 2.0).shade_down(
            -50.0,
            50.0,
            &[(0.0, face.paler(0.3)), (1.0, face.mix(horizon, 0.4))],
        );
        let (marks, features) = match phase {
            0 => ("O-27 12 6 O-36 -14 3 O-14 36 3.5 O6 41 2", CRESCENT_FACE),
            1 => (
                "O-20 -16 10 O18 14 13 O-16 22 6 O14 -26 5 O33 -10 3.5 O-35 6 3",
                "",
            ),
            _ => (
                "O-23 11 7 O23 11 7",
                "O0 0 41 M-24 -6 Q-16 2 -8 -6 M8 -6 Q16 2 24 -6 M1 -2 -3 10 2 11 M-9 20 Q0 27 9 20",
            ),
        };
        p.path(marks).fill(line.alpha(0.3));
        p.begin().path(features).stroke(line, 1.5);
        p.pin(-8.0, -42.0, 1.8);
    });
}

/// One flat, ready to be cut.
struct Cut {
    flat: Flat,
    base: f64,
    size: f64,
    landmark: Option<(Motif, f64)>,
}

impl Cut {
    fn sheet(
        &self,
        dice: &mut Dice,
        card: Colour,
        horizon: Colour,
        away_from_moon: f64,
    ) -> Rc<Sheet> {
        let area = Rect::new(0.0, (self.base - 260.0).max(0.0), WIDTH, HEIGHT);
        let pattern = Dice::new((dice.roll() * 1e7) as u64);
        Sheet::new(area, |p| {
            let pass = |p: &mut Picture, offset: DVec2, card: Colour, window: Colour| {
                p.at(offset, |p| {
                    self.silhouette(p, &mut pattern.clone(), Tone { card, window })
                });
            };
            // The shadow is thinned once it is whole, or overlapping pieces would darken twice.
            pass(p, dvec2(away_from_moon * 5.0, -2.0), INK, INK);
            p.blended(Blend::Erase, |p| {
                p.area(area).fill(INK.alpha(0.84));
            });
            let edge = card.mix(horizon.paler(0.4), 0.42);
            pass(p, dvec2(-away_from_moon * 0.9, -1.0), edge, edge);
            pass(p, DVec2::ZERO, card, LAMP.mix(card, 0.2));
            p.blended(Blend::Atop, |p| {
                let mist = [
                    (0.0, horizon.alpha(0.0)),
                    (1.0, horizon.alpha(0.42 - self.size * 0.24)),
                ];
                p.area(area)
                    .shade_down(self.base - 20.0, self.base + 70.0, &mist);
            });
            p.grain(area);
        })
    }

    fn silhouette(&self, p: &mut Picture, dice: &mut Dice, tone: Tone) {
        let (ridge, motifs, spacing) = self.flat;
        let phase = dice.roll() * 900.0;
        let height = |x: f64| self.base - ridge.height(x + phase, self.size);
        p.move_to(-20.0, HEIGHT + 20.0);
        for x in steps(-20.0, WIDTH + 24.0, 2.0) {
            p.line_to(x, height(x));
        }
        p.line_to(WIDTH + 20.0, HEIGHT + 20.0).fill(tone.card);
        if let Some((landmark, x)) = self.landmark {
            p.scaled(x, height(x) + 4.0, 1.45, |p| landmark(p, dice, tone));
        }
        if motifs.is_empty() {
            return;
        }
        // One motif on level ground is a colonnade or a terrace, and must line up.
        let jitter = if matches!((ridge, motifs.len()), (Level, 1)) {
            0.0
        } else {
            1.0
        };
        for x in steps(
            spacing * 0.3,
            WIDTH + 60.0,
            spacing * if jitter > 0.0 { 1.0 } else { self.size },
        ) {
            let x = x + dice.spread(spacing * 0.4) * jitter;
            let (motif, size) = (
                dice.pick(motifs),
                self.size * (1.0 + dice.spread(0.25) * jitter),
            );
            p.scaled(x, height(x) + 3.0, size, |p| motif(p, dice, tone));
        }
    }
}

impl Ridge {
    fn height(self, x: f64, size: f64) -> f64 {
        let zigzag = |period: f64| ((x / period).rem_euclid(1.0) - 0.5).abs() * 2.0;
        let bumps = |period: f64| (1.0 - zigzag(period).powi(2)).sqrt();
        let swell = (x / 95.0).sin() * 15.0 + (x / 171.0 + 1.0).sin() * 17.0;
        match self {
            Hills => swell,
            Peaks => {
                (zigzag(290.0) * 62.0 + zigzag(113.0) * 26.0 + zigzag(37.0) * 5.0) / (size + 0.3)
                    - 34.0
            }
            Waves => {
                let period = 34.0 + size * 34.0;
                swell * 0.15 + (1.0 - (x / period * PI).sin().abs()) * period * 0.26
            }
            Clouds => swell + (bumps(127.0) * 42.0).max(bumps(53.0) * 24.0 + 12.0) - 24.0,
            Level if size < 0.6 => swell * 0.6,
            Level => 0.0,
        }
    }
}
