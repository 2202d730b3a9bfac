//! What each set's ground is faced with. The pale lip that he walks on is the same in all of them.
//!
//! Nothing here is a brass disc or a ring, since those are handles.

use footlight::Rect;
use footlight::draw::Picture;
use footlight_rules::Set;
use glam::dvec2;

use super::card::{centre, parts, shared_area, steps};
use super::colour::{BRASS, Colour, INK, PAPER, ROPE, WHITE, WOOD, rgb};
use super::dice::Dice;
use super::motifs::leaf;
use super::{HEIGHT, STAGE, WIDTH};

#[derive(Clone, Copy)]
pub(super) struct Facing {
    set: Set,
    pub wall: Colour,
    /// Of the pelmet and the bunting.
    pub cloth: Colour,
}

impl Facing {
    /// `shade` is the backdrop's darkest colour, which the wall takes a little of.
    pub fn new(set: Set, shade: Colour) -> Facing {
        let [wall, cloth] = match set {
            Set::Garden => [0x8A5048, 0x4E9A52],
            Set::Sea => [0x86623E, 0x1F918C],
            Set::Railway => [0x8C4232, 0x2F7A5C],
            Set::Winter => [0x684650, 0xC04458],
            Set::Castle => [0x766688, 0xB83048],
            Set::Flies => [0x884A44, 0x7A52B4],
        };
        Facing {
            set,
            wall: rgb(wall).mix(shade, 0.22),
            cloth: rgb(cloth),
        }
    }

    /// Covers each of `ground`, and a little more, with bricks, stones, logs or planks.
    pub fn paint_wall(self, p: &mut Picture, ground: &[Rect], dice: &mut Dice) {
        let (size, rounding) = match self.set {
            Set::Garden => (dvec2(32.0, 16.0), 3.0),
            Set::Sea => (dvec2(150.0, 16.0), 0.0),
            Set::Railway => (dvec2(24.0, 32.0 / 3.0), 0.0),
            Set::Winter => (dvec2(260.0, 16.0), 7.0),
            Set::Castle => (dvec2(48.0, 64.0 / 3.0), 4.0),
            Set::Flies => (dvec2(16.0, 192.0), 0.0),
        };
        p.area(STAGE).fill(self.wall.darker(0.42));
        for (row, y) in steps(0.0, HEIGHT, size.y).enumerate() {
            let is_staggered = size.x > size.y && row % 2 == 1;
            for x in steps(
                if is_staggered { -size.x / 2.0 } else { 0.0 },
                WIDTH,
                size.x,
            ) {
                let brick = Rect::new(x, y, x + size.x, y + size.y);
                if ground.iter().any(|&area| shared_area(area, brick) > 0.0) {
                    p.rounded(x + 0.6, y + 0.6, size.x - 1.2, size.y - 1.2, rounding)
                        .fill(self.wall.mix(dice.pick(&[INK, WOOD]), dice.roll() * 0.16));
                }
            }
            p.rect(0.0, y + 1.5, WIDTH, 2.0).fill(PAPER.alpha(0.05));
        }
    }

    /// Hangs under a walkable edge that runs `length` along from the origin.
    pub fn paint_pelmet(self, p: &mut Picture, length: f64, dice: &mut Dice) {
        let cloth = self.cloth;
        let hem = |p: &mut Picture, width: f64, tooth: &str, face: Colour, edge: Colour| {
            for (drop, face, edge) in [(3.0, INK.alpha(0.4), INK.alpha(0.0)), (0.0, face, edge)] {
                p.begin();
                for (x, wide) in parts(0.0, length, width) {
                    p.posed(dvec2(x, drop), 0.0, dvec2(wide / width, 1.0), |p| {
                        p.path(tooth);
                    });
                }
                p.stroke(edge, 2.0).fill(face);
            }
        };
        match self.set {
            Set::Garden => {
                let turf = "M0 0 30 0 30 15 27 22 24 16 20 26 16 17 13 21 10 16 6 24 3 16 0 15 Z";
                hem(p, 30.0, turf, cloth, cloth.paler(0.3));
                for (x, width) in parts(0.0, length, 26.0) {
                    let (x, y) = (
                        x + width * dice.between(0.25, 0.75),
                        dice.between(13.0, 17.0),
                    );
                    p.star(x, y, 3.2, 5, 0.65)
                        .fill(dice.pick(&[PAPER, rgb(0xF5B0C4)]));
                }
            }
            Set::Sea => {
                hem(
                    p,
                    26.0,
                    "M0 0 26 0 26 17 Q20 28 11 24 Q17 21 14 16 Q8 22 0 17 Z",
                    cloth,
                    PAPER.mix(cloth, 0.3),
                );
            }
            Set::Railway => {
                hem(
                    p,
                    10.0,
                    "M0.6 0 9.4 0 9.4 21 5 27 0.6 21 Z",
                    cloth,
                    cloth.darker(0.5),
                );
                p.line(0.0, 15.0, length, 15.0)
                    .stroke(PAPER.alpha(0.7), 1.6);
            }
            Set::Winter => {
                let snow = "M0 0 56 0 56 15 Q52 22 47 17 L44 31 41 17 Q34 25 27 18 L25 25 22 17 Q16 21 13 17 L10 35 7 18 Q3 19 0 15 Z";
                hem(p, 56.0, snow, rgb(0xDCD8EA), WHITE);
            }
            Set::Castle => hem(
                p,
                24.0,
                "M0 0 24 0 24 15 19 15 19 25 5 25 5 15 0 15 Z",
                cloth,
                BRASS,
            ),
            Set::Flies => hem(
                p,
                21.0,
                "M0 0 21 0 21 13 Q20 22 10.5 22 Q1 22 0 13 Z",
                cloth,
                BRASS,
            ),
        }
        p.rect(0.0, 8.0, length, 3.0).fill(INK.alpha(0.3));
    }

    /// One bay of ornament on the wall. `count` tells it from its neighbours.
    pub fn paint_panel(self, p: &mut Picture, area: Rect, count: usize, dice: &mut Dice) {
        let (middle, is_tall) = (centre(area), area.height() > 60.0);
        let size = (area.width().min(area.height()) / 70.0).min(1.1);
        match self.set {
            Set::Garden => {
                recess(p, area, is_tall, |p| {
                    lattice(p, area, 17.0, PAPER.alpha(0.2), 2.0)
                });
                self.climbing_rose(p, area, dice);
            }
            Set::Sea => {
                for x in [area.left - 6.0, area.right + 6.0] {
                    p.rect(x - 5.0, area.top - 6.0, 10.0, area.height() + 9.0)
                        .fill(self.wall.darker(0.35));
                    for y in steps(middle.y - 5.0, middle.y + 6.0, 3.6) {
                        p.line(x - 5.0, y + 1.0, x + 5.0, y - 1.0);
                    }
                    p.stroke(ROPE.mix(self.wall, 0.45), 2.2);
                }
                let emblem = [
                    "M0 -24 0 24 M-10 -14 10 -14 M-20 6 Q-16 24 0 24 Q16 24 20 6 M-24 12 -20 5 -13 10 M24 12 20 5 13 10",
                    "M-22 0 Q-2 -20 16 0 L25 -9 25 9 16 0 Q-2 20 -22 0 M-9 -8 Q-5 0 -9 8",
                ][count % 2];
                p.scaled(middle.x, middle.y, size, |p| {
                    p.path(emblem).stroke(self.cloth.paler(0.4).alpha(0.4), 3.4);
                });
            }
            Set::Railway => recess(p, area, true, |p| {
                for x in steps(area.left + 8.0, area.right, 10.0) {
                    p.line(x, area.bottom, x, area.bottom - area.height() * 0.45);
                }
                let rail = area.bottom - area.height() * 0.36;
                p.line(area.left, rail, area.right, rail)
                    .stroke(self.cloth.alpha(0.6), 2.0);
            }),
            Set::Winter => recess(p, area, false, |p| {
                p.area(area).fill(self.cloth.alpha(0.3));
                for y in [area.top + 6.0, area.bottom - 6.0] {
                    for (x, width) in parts(area.left, area.right, 9.0) {
                        p.star(x + width / 2.0, y, 3.4, 2, 1.0);
                    }
                }
                p.star(middle.x, middle.y, 22.0 * size, [8, 6][count % 2], 0.5)
                    .fill(PAPER.alpha(0.26));
            }),
            Set::Castle if count.is_multiple_of(2) => {
                p.scaled(middle.x, middle.y, size, |p| {
                    p.path("M-19 -24 19 -24 Q22 12 0 27 Q-22 12 -19 -24 Z");
                    p.stroke(INK.alpha(0.4), 6.0)
                        .fill(self.cloth.darker(0.35))
                        .stroke(BRASS.alpha(0.5), 1.3);
                    p.path("M-18 4 0 -12 18 4 14 12 0 -1 -14 12 Z")
                        .fill(BRASS.alpha(0.45));
                });
            }
            Set::Castle => {
                p.scaled(middle.x, middle.y, size, |p| {
                    p.path("M0 -24 0 24 M-9 -6 9 -6")
                        .stroke(PAPER.alpha(0.12), 12.0)
                        .stroke(INK.alpha(0.7), 5.0);
                });
            }
            Set::Flies => recess(p, area, false, |p| {
                for (y, height) in parts(area.top, area.bottom, 32.0) {
                    for (x, width) in parts(area.left, area.right, 20.0) {
                        p.star(
                            x + width / 2.0,
                            y + height / 2.0,
                            height / 2.0,
                            2,
                            width / height,
                        );
                    }
                }
                p.fill(self.wall.paler(0.1).alpha(0.5));
            }),
        }
    }

    /// Its flowers are small and white, unlike the rose that he is after.
    fn climbing_rose(self, p: &mut Picture, area: Rect, dice: &mut Dice) {
        let (x, height) = (
            dice.between(area.left + 12.0, area.right - 12.0),
            area.height() * dice.between(0.5, 1.0),
        );
        let stem = |rise: f64| dvec2(x + (rise / 13.0 + x).sin() * 10.0, area.bottom + 3.0 - rise);
        for shade in [0.45, 0.2] {
            for at in steps(0.0, height, 3.4).map(stem) {
                leaf(
                    p,
                    at,
                    at + dvec2(dice.spread(15.0), dice.between(-11.0, 4.0)),
                    0.42,
                );
            }
            p.fill(self.cloth.darker(shade));
        }
        for at in steps(8.0, height, 17.0).map(stem) {
            p.star(at.x + dice.spread(9.0), at.y, 3.0, 5, 0.65);
        }
        p.fill(PAPER.alpha(0.7));
    }
}

/// A niche in the wall, with what `inside` draws in it.
fn recess(p: &mut Picture, area: Rect, is_arched: bool, inside: impl FnOnce(&mut Picture)) {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = area;
    let rise = if is_arched {
        (area.width() / 2.0).min(area.height() * 0.6)
    } else {
        4.0
    };
    let frame = |p: &mut Picture| {
        p.line(left, bottom, left, top + rise)
            .curve_to(left, top, left + rise, top);
        p.line_to(right - rise, top)
            .curve_to(right, top, right, top + rise);
        p.line_to(right, bottom).close();
    };
    frame(p);
    p.stroke(PAPER.alpha(0.13), 7.0)
        .fill(INK.alpha(0.42))
        .clip(inside);
    frame(p);
    p.stroke(INK.alpha(0.45), 1.6);
}

fn lattice(p: &mut Picture, area: Rect, gap: f64, colour: Colour, width: f64) {
    for x in steps(area.left - area.height(), area.right, gap) {
        p.line(x, area.bottom, x + area.height(), area.top);
        p.line(x, area.top, x + area.height(), area.bottom);
    }
    p.stroke(colour, width);
}
