//! One of a backdrop's three flats: a silhouette in a single haze colour.

use std::f64::consts::PI;
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use glam::{DVec2, dvec2};

use super::{Hour, LEFT, RIGHT};
use crate::art::HEIGHT;
use crate::art::card::{Stock, smooth, steps};
use crate::art::colour::{INK, LAMP};
use crate::art::dice::Dice;
use crate::art::motifs::{Motif, Tone};

/// The line that a flat's top edge follows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ridge {
    Hills,
    /// Hills under snow.
    Drifts,
    Peaks,
    /// Peaks under snow.
    Alps,
    Mesas,
    Waves,
    Breakers,
    Clouds,
    Hedge,
    Battlements,
    /// Stores under dust sheets. Square trunks would look like ground.
    Heaps,
    Level,
}

/// A part of a flat.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// Ground, what stands along it, and how far apart.
    Row(Ridge, &'static [Motif], f64),
    /// What hangs from above, and how far apart.
    Hung(&'static [Motif], f64),
    /// One large motif and its scale. It goes where the room leaves most of it in view.
    Landmark(Motif, f64),
    Cloth(Motif),
}

/// One flat, ready to be cut.
pub(super) struct Flat {
    pub pieces: &'static [Piece],
    /// From 0, the farthest, to 2.
    pub depth: usize,
    pub floor: f64,
    pub landmark_x: f64,
}

impl Flat {
    fn base(&self) -> f64 {
        self.floor - [140.0, 78.0, 20.0][self.depth]
    }

    fn size(&self) -> f64 {
        [0.62, 0.95, 1.4][self.depth]
    }

    /// `lit_from` is -1 if the sky is brightest at the left, or else 1.
    pub fn sheet(&self, dice: &mut Dice, hour: Hour, lit_from: f64) -> Rc<Sheet> {
        let area = Rect::new(LEFT, 0.0, RIGHT, HEIGHT);
        let haze = hour.sky.mix(hour.horizon, 0.14);
        let card = haze.mix(hour.shade, [0.22, 0.56, 0.92][self.depth]);
        let tone = Tone {
            card,
            trim: card.mix(hour.accent, [0.36, 0.3, 0.24][self.depth]),
            window: LAMP.mix(card, 0.36),
        };
        let pattern = Dice::new((dice.roll() * 1e7) as u64);
        Sheet::new(area, |p| {
            let pass = |p: &mut Picture, offset: DVec2, tone: Tone| {
                p.at(offset, |p| self.cut(p, &mut pattern.clone(), tone));
            };
            // The shadow is thinned once it is whole, or overlapping pieces would darken twice.
            pass(p, dvec2(-lit_from * 4.0, 2.0), Tone::plain(INK));
            p.blended(Blend::Erase, |p| {
                p.area(area).fill(INK.alpha(0.87));
            });
            let edge = card.mix(hour.horizon, 0.3);
            pass(p, dvec2(lit_from * 0.8, -0.9), Tone::plain(edge));
            pass(p, DVec2::ZERO, tone);
            p.blended(Blend::Atop, |p| {
                let mist = hour.horizon.alpha([0.34, 0.16, 0.04][self.depth]);
                let stops = [(0.0, mist.alpha(0.0)), (1.0, mist)];
                p.area(area)
                    .shade_down(self.base() - 50.0, self.base() + 70.0, &stops);
            });
            p.grain(area);
        })
    }

    fn cut(&self, p: &mut Picture, dice: &mut Dice, tone: Tone) {
        let (size, phase) = (self.size(), dice.roll() * 900.0);
        let ridge = self.pieces.iter().find_map(|piece| match piece {
            Piece::Row(ridge, ..) => Some(*ridge),
            _ => None,
        });
        let ground =
            |x: f64| self.base() - ridge.map_or(0.0, |ridge| ridge.height(x + phase, size));
        let scatter = |p: &mut Picture,
                       dice: &mut Dice,
                       motifs: &[Motif],
                       gap: f64,
                       y: &dyn Fn(f64) -> f64| {
            let start = LEFT + dice.roll() * gap;
            for (x, motif) in steps(start, RIGHT, gap).zip(motifs.iter().cycle()) {
                let x = x + dice.spread(gap * 0.3);
                p.scaled(x, y(x), size * dice.between(0.78, 1.22), |p| {
                    motif(p, dice, tone)
                });
            }
        };
        for &piece in self.pieces {
            match piece {
                Piece::Row(ridge, motifs, gap) => {
                    scatter(p, dice, motifs, gap.max(1.0), &|x| ground(x) + 3.0);
                    ridge.paint(p, &ground, self.base(), tone);
                }
                Piece::Hung(motifs, gap) => scatter(p, dice, motifs, gap, &|_| 0.0),
                Piece::Landmark(motif, scale) => {
                    let (x, y) = (
                        self.landmark_x,
                        ground(self.landmark_x).max(self.base() - 16.0),
                    );
                    p.scaled(x, y + 4.0, scale, |p| motif(p, dice, tone));
                }
                Piece::Cloth(cloth) => cloth(p, dice, tone),
            }
        }
    }
}

impl Ridge {
    fn paint(self, p: &mut Picture, ground: &dyn Fn(f64) -> f64, base: f64, tone: Tone) {
        // A wave leans forward, or it would be a mountain.
        let lean = if matches!(self, Ridge::Waves | Ridge::Breakers) {
            0.95
        } else {
            0.0
        };
        let crest: Vec<_> = steps(LEFT - 80.0, RIGHT + 40.0, 3.0)
            .map(|x| dvec2(x + (base - ground(x)) * lean, ground(x)))
            .collect();
        let land = |p: &mut Picture| {
            p.polyline(&crest)
                .line_to(RIGHT + 12.0, HEIGHT + 9.0)
                .line_to(LEFT - 8.0, HEIGHT + 9.0);
        };
        land(p);
        p.fill(tone.card);
        match self {
            Ridge::Drifts => {
                p.shade_down(
                    base - 30.0,
                    base + 64.0,
                    &[(0.0, tone.trim), (1.0, tone.trim.alpha(0.0))],
                );
            }
            Ridge::Alps => {
                p.clip(|p| {
                    p.move_to(LEFT, 0.0);
                    for (x, dip) in steps(LEFT, RIGHT, 13.0)
                        .zip([0.0, 13.0, 3.0, 19.0, -4.0, 9.0].iter().cycle())
                    {
                        p.line_to(x, base - 62.0 + dip + (x / 60.0).sin() * 9.0);
                    }
                    p.line_to(RIGHT, 0.0).fill(tone.trim);
                });
            }
            Ridge::Mesas => {
                p.clip(|p| {
                    for (rise, thickness) in [(62.0, 5.0), (46.0, 2.0), (26.0, 7.0)] {
                        p.rect(LEFT, base - rise, RIGHT - LEFT, thickness);
                    }
                    p.fill(tone.trim.alpha(0.45));
                });
            }
            Ridge::Waves | Ridge::Breakers => {
                for (shift, opacity) in [
                    (dvec2(0.0, 1.5), 0.9),
                    (dvec2(23.0, 20.0), 0.4),
                    (dvec2(-9.0, 40.0), 0.25),
                ] {
                    p.at(shift, |p| {
                        p.polyline(&crest).stroke(tone.trim.alpha(opacity), 2.0);
                    });
                }
            }
            _ => {}
        }
    }

    fn height(self, x: f64, size: f64) -> f64 {
        let zigzag = |period: f64| ((x / period).rem_euclid(1.0) - 0.5).abs() * 2.0;
        let bumps = |period: f64| (1.0 - zigzag(period).powi(2)).sqrt();
        let crests = |period: f64| (1.0 - (x / period * PI).sin().abs()) * period * 0.26;
        let swell = (x / 95.0).sin() * 15.0 + (x / 171.0 + 1.0).sin() * 17.0;
        let crags = zigzag(290.0) * 62.0 + zigzag(113.0) * 26.0 + zigzag(37.0) * 5.0;
        match self {
            Ridge::Hills | Ridge::Drifts => swell,
            Ridge::Peaks => crags / (size + 0.3) - 34.0,
            Ridge::Alps => (crags + zigzag(470.0) * 30.0) * 1.5 - 40.0,
            Ridge::Mesas => {
                let table = (x / 61.0).sin() + (x / 103.0).sin() * 0.7;
                smooth(table * 5.0 - 2.2) * 48.0 + smooth(table + 0.3) * 40.0 - 12.0
            }
            Ridge::Waves => swell * 0.15 + crests(30.0 + size * 34.0),
            Ridge::Breakers => swell * 0.5 + crests(70.0 + size * 60.0).powi(2) / 26.0 - 6.0,
            Ridge::Clouds => swell + (bumps(127.0) * 42.0).max(bumps(53.0) * 24.0 + 12.0) - 24.0,
            Ridge::Hedge => bumps(150.0 * size) * 20.0 * size + bumps(13.0) * 3.0 - 10.0,
            Ridge::Battlements => (zigzag(26.0 * size) - 0.5).signum() * 5.0 * size + 6.0,
            Ridge::Heaps => {
                let heap = (x / 47.0 / size + (x / 83.0).sin()).sin().abs();
                heap.powf(1.6) * (22.0 + (x / 131.0).sin() * 12.0) * size - 14.0
            }
            Ridge::Level => swell * 0.12,
        }
    }
}
