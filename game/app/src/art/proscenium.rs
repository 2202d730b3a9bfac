//! What frames every room: the arch and its drapes, the footlights, and the audience.

use std::f64::consts::PI;
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use glam::{DVec2, dvec2};

use super::card::{Stock, parts, steps};
use super::colour::{BRASS, INK, LAMP, VELVET, WHITE, WINE, rgb};
use super::dice::Dice;
use super::{HEIGHT, WIDTH};

/// Where the front of the stage begins.
const APRON: f64 = 551.0;

pub(super) struct Proscenium {
    /// Strips round the edge: one sheet would blend the whole empty middle every frame.
    strips: [Rc<Sheet>; 4],
    /// Every other head, so that neighbours bob out of step.
    audience: [Rc<Sheet>; 2],
}

impl Proscenium {
    pub fn new() -> Proscenium {
        let (top, bottom, side) = (64.0, 512.0, 64.0);
        let strips = [
            Rect::new(0.0, 0.0, WIDTH, top),
            Rect::new(0.0, top, side, bottom),
            Rect::new(WIDTH - side, top, WIDTH, bottom),
            Rect::new(0.0, bottom, WIDTH, HEIGHT),
        ];
        let strips = strips.map(|area| {
            Sheet::new(area, |p| {
                drape(p);
                p.posed(dvec2(WIDTH, 0.0), 0.0, dvec2(-1.0, 1.0), drape);
                if area.top == 0.0 {
                    valance(p);
                } else if area.top == bottom {
                    footlights(p);
                }
                p.grain(area);
            })
        });
        let audience =
            [0, 1].map(|row| Sheet::new(Rect::new(0.0, 532.0, WIDTH, 590.0), |p| heads(p, row)));
        Proscenium { strips, audience }
    }

    /// `applause` runs from 0, a still house, to 1.
    pub fn paint(&self, p: &mut Picture, seconds: f64, applause: f64) {
        for strip in &self.strips {
            p.place(strip, DVec2::ZERO);
        }
        for (heads, phase) in self.audience.iter().zip([0.0, 1.4]) {
            p.place(
                heads,
                dvec2(0.0, -applause * 6.0 * (seconds * 7.0 + phase).sin().abs()),
            );
        }
    }
}

/// The left drape, tied back, and the pillar beside it.
fn drape(p: &mut Picture) {
    let outline = "M0 0 54 0 Q46 190 17 330 Q30 420 27 560 L0 560 Z";
    p.at(dvec2(6.0, 3.0), |p| {
        p.path(outline).fill(INK.alpha(0.35));
    });
    for (fold, share) in [1.0, 0.8, 0.6, 0.4].into_iter().enumerate() {
        p.posed(DVec2::ZERO, 0.0, dvec2(share, 1.0), |p| {
            let lit = WINE.mix(VELVET, 0.42).darker(fold as f64 * 0.14);
            p.path(outline)
                .shade_across(8.0, 50.0, &[(0.0, WINE.darker(0.25)), (1.0, lit)]);
            p.stroke(if fold == 0 { BRASS } else { WINE.darker(0.6) }, 1.6);
        });
    }
    p.path("M0 322 Q12 334 20 328 M19 330 22 352")
        .stroke(INK, 5.0)
        .stroke(BRASS, 3.0);
    p.path("O22 353 3.5 M20 356 24 356 27 372 17 372 Z")
        .inked(BRASS);
    let gilt = [
        (0.0, BRASS.darker(0.65)),
        (0.7, BRASS),
        (1.0, BRASS.darker(0.45)),
    ];
    p.rect(0.0, 0.0, 8.0, HEIGHT).shade_across(0.0, 8.0, &gilt);
    for y in steps(4.0, HEIGHT, 9.0) {
        p.circle(4.0, y, 1.4);
    }
    p.fill(BRASS.darker(0.55));
}

fn valance(p: &mut Picture) {
    p.scallops(0.0, WIDTH, 12.0, 128.0, 28.0)
        .fill(INK.alpha(0.35));
    for (x, width) in parts(0.0, WIDTH, 128.0) {
        let middle = x + width / 2.0;
        for angle in steps(0.1, PI, 0.062) {
            let at = dvec2(middle, 6.0) + DVec2::from_angle(angle) * dvec2(66.0, 23.0);
            p.line(at.x, at.y, at.x, at.y + 4.5);
        }
        p.stroke(BRASS, 1.4);
        for drop in [23.0, 17.0, 11.0] {
            let folds = [(0.35, WINE.darker(0.45)), (1.0, WINE.mix(VELVET, 0.45))];
            p.arc(middle, 6.0, dvec2(66.0, drop), [0.0, PI])
                .shade_down(6.0, 6.0 + drop, &folds);
            p.stroke(if drop > 20.0 { BRASS } else { WINE.darker(0.5) }, 1.2);
        }
    }
    for x in steps(128.0, WIDTH, 128.0) {
        p.at(dvec2(x, 0.0), |p| {
            p.path("M-1 8 1 8 1 22 -1 22 Z O0 23 3 M-2 25 2 25 4 37 -4 37 Z")
                .inked(BRASS);
        });
    }
    let gilt = [
        (0.0, BRASS.darker(0.6)),
        (0.7, BRASS),
        (1.0, BRASS.darker(0.45)),
    ];
    p.rect(0.0, 0.0, WIDTH, 9.0).shade_down(0.0, 9.0, &gilt);
    for x in steps(4.0, WIDTH, 9.0) {
        p.circle(x, 4.5, 1.4);
    }
    p.fill(BRASS.darker(0.55));
    // The crest: tragedy and comedy, between two scrolls.
    for (side, mouth) in [
        (-1.0, "M-5 10 Q0 1 5 10 Q0 7 -5 10 Z"),
        (1.0, "M-6 4 Q0 7 6 4 Q0 16 -6 4 Z"),
    ] {
        p.posed(dvec2(WIDTH / 2.0, 0.0), 0.0, dvec2(side, 1.0), |p| {
            p.path("M14 22 Q30 30 40 16 Q48 6 56 13 Q60 21 52 22 Q47 21 50 17")
                .stroke(INK, 5.6)
                .stroke(BRASS, 3.2);
            p.turned(10.5, 20.0, 0.3, |p| {
                p.path("M-11 -13 Q0 -8 11 -13 Q15 10 0 16 Q-15 10 -11 -13 Z")
                    .inked(if side > 0.0 { LAMP } else { BRASS });
                p.path("M-8 -2 Q-5 -7 -2 -2 Q-5 -3 -8 -2 Z M8 -2 Q5 -7 2 -2 Q5 -3 8 -2 Z")
                    .path(mouth)
                    .fill(INK);
            });
        });
    }
}

fn footlights(p: &mut Picture) {
    for (x, width) in parts(0.0, WIDTH, 93.0) {
        p.posed(dvec2(x + width / 2.0, APRON), 0.0, dvec2(1.5, 1.0), |p| {
            p.glow(0.0, 0.0, 38.0, LAMP, 0.5)
        });
    }
    let front = [(0.0, rgb(0xB0563C)), (1.0, WINE.darker(0.35))];
    p.rect(0.0, APRON, WIDTH, 30.0)
        .shade_down(APRON, HEIGHT, &front);
    p.rect(-2.0, APRON - 1.0, WIDTH + 4.0, 3.0)
        .inked(BRASS.paler(0.2));
    for (x, width) in parts(0.0, WIDTH, 93.0) {
        p.at(dvec2(x + width / 2.0, APRON + 1.0), |p| {
            p.circle(0.0, -8.0, 6.0).fill(WHITE);
            p.path("M-6 1 -13 -5 Q-13 -10 -8 -9 Q-7 -13 -3 -11 Q0 -14 3 -11 Q7 -13 8 -9 Q13 -10 13 -5 L6 1 Z");
            p.fill(BRASS.darker(0.5)).stroke(LAMP, 1.1);
            p.path("M-3 0 -8 -8 M-1 0 -3 -10 M1 0 3 -10 M3 0 8 -8").stroke(BRASS, 0.8);
        });
    }
}

fn heads(p: &mut Picture, row: u32) {
    const HAIR_AND_HATS: [&str; 8] = [
        "M-12 -4 -7 -6 -8 -19 8 -19 7 -6 12 -4 Z",
        "O0 -11 4.5",
        "M-12 -3 -8 -5 Q-8 -14 0 -14 Q8 -14 8 -5 L12 -3 Z",
        "O-10 -4 4 O10 -4 4",
        "M-16 -2 Q0 -16 16 -4 Z M3 -8 Q6 -22 16 -20 Q10 -16 7 -7 Z",
        "O-6 -5 5 O0 -8 5 O6 -5 5 O-8 1 4 O8 1 4",
        "O-8.5 2 2.2 O8.5 2 2.2",
        "M-8 -2 -7 -14 -1 -8 1 -8 7 -14 8 -2 Z",
    ];
    let mut dice = Dice::new(u64::from(row) + 11);
    for x in steps(14.0 + f64::from(row) * 31.0, WIDTH, 62.0) {
        let at = dvec2(x + dice.spread(6.0), dice.between(562.0, 568.0));
        let (tilt, size, hat) = (
            dice.spread(0.16),
            dice.between(0.9, 1.15),
            dice.pick(&HAIR_AND_HATS),
        );
        for (lift, colour) in [(1.1, LAMP.mix(WINE, 0.35)), (0.0, INK)] {
            p.posed(at - dvec2(0.0, lift), tilt, DVec2::splat(size), |p| {
                p.path("O0 0 8.5 M-19 30 Q-21 9 -4 8 L4 8 Q21 9 19 30 Z")
                    .fill(colour)
                    .path(hat)
                    .fill(colour);
            });
        }
    }
}
