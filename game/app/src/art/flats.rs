//! Painted flats, which only hide what is behind them, and the three curtains.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use glam::{DVec2, dvec2};

use super::card::{Stock, centre, grown, parts, steps};
use super::castle::{self, Inks};
use super::colour::{BRASS, GAUZE, INK, LAMP, LEAF, PAPER, VELVET, WHITE, WINE, WOOD, rgb};
use super::dice::Dice;
use super::motifs::{CRESCENT, CRESCENT_FACE};
use super::outline::Outline;

pub(super) const STONE: Inks = Inks {
    stone: rgb(0xB4A6D0),
    line: rgb(0x2C2350),
    window: LAMP,
    banner: WINE,
    ivy: LEAF,
};

/// The cut edge of a flat that was placed as a box: its top is shaped, and its hem stays straight.
pub(super) fn outline(look: &str, area: Rect) -> Outline {
    let mut points = Vec::new();
    let mut teeth = Vec::new();
    if look == "castle" {
        for (x, width, is_tower) in castle::bays(area) {
            teeth.extend(
                parts(x, x + width, 24.0)
                    .map(|(x, width)| (x, width, if is_tower { -13.0 } else { 3.0 })),
            );
        }
    } else {
        teeth.extend(parts(area.left, area.right, 46.0).map(|(x, width)| (x, width, 0.0)));
    }
    for (x, width, drop) in teeth {
        let profile: &[[f64; 2]] = match look {
            "castle" => &[
                [0.0, -5.0],
                [0.3, -5.0],
                [0.3, 7.0],
                [0.7, 7.0],
                [0.7, -5.0],
                [1.0, -5.0],
            ],
            "wave" => &[
                [0.0, 7.0],
                [0.2, 5.0],
                [0.38, -2.0],
                [0.55, -9.0],
                [0.75, -11.0],
                [0.92, -6.0],
                [0.78, -5.0],
                [0.76, 1.0],
                [0.86, 6.0],
                [1.0, 7.0],
            ],
            _ => &[
                [0.0, 7.0],
                [0.08, -1.0],
                [0.25, -7.0],
                [0.5, -10.0],
                [0.75, -7.0],
                [0.92, -1.0],
                [1.0, 7.0],
            ],
        };
        points.extend(
            profile
                .iter()
                .map(|&[along, y]| dvec2(x + along * width, area.top + drop + y)),
        );
    }
    points.extend([
        dvec2(area.right, area.bottom),
        dvec2(area.left, area.bottom),
    ]);
    points
}

pub(super) fn flat(look: &str, area: Rect, outline: &Outline, dice: &mut Dice) -> Rc<Sheet> {
    let page = grown(area, 34.0);
    Sheet::new(page, |p| {
        p.polygon(outline).fill(PAPER).blended(Blend::Atop, |p| {
            match look {
                "castle" => castle::paint(p, area, STONE, dice),
                "wave" => layers(p, page, [0x6FC0E8, 0x1F4E94], -1.0),
                "cloud" => layers(p, page, [0xE9DDF2, 0x8672B8], 1.0),
                "moon" => nocturne(p, area, dice),
                _ => foliage(p, page, dice),
            }
            p.rect(page.left, area.bottom - 6.0, page.width(), 6.0)
                .inked(WOOD.darker(0.15));
            for (x, width) in parts(area.left, area.right, 44.0) {
                p.pin(x + width / 2.0, area.bottom - 3.0, 1.5);
            }
        });
        p.polygon(outline).stroke(PAPER, 1.5).grain(page);
        p.blended(Blend::Behind, |p| {
            p.polygon(outline)
                .stroke(INK.alpha(0.7), 3.6)
                .stroke(INK.alpha(0.18), 10.0);
        });
    })
}

/// Rows of crests, or of billows if `bulge` is positive, from the first colour down to the second.
fn layers(p: &mut Picture, page: Rect, colours: [u32; 2], bulge: f64) {
    p.area(page).fill(rgb(colours[0]));
    for (row, y) in steps(page.top + 56.0, page.bottom, 21.0).enumerate() {
        let colour = rgb(colours[0]).mix(rgb(colours[1]), (y - page.top) / page.height());
        let left = page.left - (row % 2) as f64 * 23.0;
        p.move_to(left, page.bottom).line_to(left, y);
        for x in steps(left, page.right, 46.0) {
            p.curve_to(x + 23.0, y - bulge * 22.0, x + 46.0, y);
        }
        p.line_to(page.right + 46.0, page.bottom)
            .stroke(INK.alpha(0.14), 8.0)
            .fill(colour)
            .stroke(colour.paler(0.7), 1.5);
    }
}

fn foliage(p: &mut Picture, page: Rect, dice: &mut Dice) {
    p.area(page).fill(LEAF.darker(0.4));
    for rise in steps(0.0, page.height(), 15.0) {
        for x in steps(page.left, page.right + 20.0, 24.0) {
            let at = dvec2(x + dice.spread(8.0), page.bottom - rise + dice.spread(4.0));
            let colour = LEAF.darker(0.55 - rise / page.height() * 0.5 + dice.spread(0.06));
            p.circle(at.x, at.y, 15.0)
                .fill(colour)
                .stroke(colour.paler(0.22), 1.0);
            if dice.chance(0.1) {
                p.circle(at.x, at.y + 8.0, 3.4).fill(LAMP);
            }
        }
    }
}

/// A moon among stars, over a bank of cloud.
fn nocturne(p: &mut Picture, area: Rect, dice: &mut Dice) {
    let (page, radius) = (grown(area, 16.0), area.width().min(area.height()) * 0.3);
    let moon = centre(area) - dvec2(0.0, area.height() * 0.12);
    p.area(page).shade_around(
        moon,
        radius * 2.6,
        &[(0.0, rgb(0x6F86D8)), (1.0, rgb(0x27306E))],
    );
    for _ in 0..(page.width() * page.height() / 900.0) as u32 {
        p.star(
            dice.between(page.left, page.right),
            dice.between(page.top, page.bottom),
            dice.between(1.5, 5.0),
            4,
            0.35,
        );
    }
    p.fill(LAMP).scaled(moon.x, moon.y, radius / 50.0, |p| {
        p.path(CRESCENT)
            .inked(LAMP)
            .path(CRESCENT_FACE)
            .stroke(WINE, 1.6);
    });
    for (rise, colour) in [(34.0, 0x8672B8), (18.0, 0xC9BCE8)] {
        for x in steps(page.left, page.right, 30.0) {
            p.circle(
                x + dice.spread(6.0),
                area.bottom + 12.0 - rise + dice.spread(5.0),
                21.0,
            );
        }
        p.stroke(WHITE.alpha(0.7), 2.0).fill(rgb(colour));
    }
}

fn rail(p: &mut Picture, area: Rect) {
    p.rect(area.left - 3.0, area.top - 1.0, area.width() + 6.0, 4.5);
    p.circle(area.left - 4.0, area.top + 1.2, 3.6)
        .circle(area.right + 4.0, area.top + 1.2, 3.6)
        .inked(BRASS.paler(0.2));
}

/// One strand of beads, which hangs from the origin.
pub(super) fn strand(length: f64) -> Rc<Sheet> {
    Sheet::new(Rect::new(-5.0, 0.0, 5.0, length + 2.0), |p| {
        p.line(0.0, 0.0, 0.0, length - 3.0).stroke(BRASS, 0.8);
        for (bead, y) in steps(7.0, length - 2.0, 8.0).enumerate() {
            if bead % 3 == 1 {
                p.star(0.0, y, 4.4, 2, 0.75).inked(LAMP);
            } else {
                p.pin(0.0, y, 2.7);
            }
        }
    })
}

/// `swing` gives a strand's angle from its x.
pub(super) fn paint_beads(
    p: &mut Picture,
    strand: &Rc<Sheet>,
    area: Rect,
    swing: impl Fn(f64) -> f64,
) {
    for (x, width) in parts(area.left, area.right, 9.0) {
        p.turned(x + width / 2.0, area.top, swing(x), |p| {
            p.place(strand, DVec2::ZERO)
        });
    }
    rail(p, area);
}

pub(super) fn gauze(area: Rect) -> Rc<Sheet> {
    Sheet::new(grown(area, 9.0), |p| {
        for (x, width) in parts(area.left, area.right, 16.0) {
            let fold = [
                (0.0, GAUZE.alpha(0.3)),
                (0.6, GAUZE.paler(0.3).alpha(0.62)),
                (1.0, GAUZE.alpha(0.3)),
            ];
            p.rect(x, area.top, width, area.height())
                .shade_across(x, x + width, &fold);
        }
        p.area(area).clip(|p| {
            for y in steps(area.top - area.width(), area.bottom, 8.0) {
                p.line(area.left, y, area.right, y + area.width()).line(
                    area.right,
                    y,
                    area.left,
                    y + area.width(),
                );
            }
            p.stroke(GAUZE.paler(0.7).alpha(0.55), 0.7);
        });
        p.area(area)
            .stroke(GAUZE.paler(0.4), 1.6)
            .scallops(area.left, area.right, area.top + 8.0, 11.0, 6.0)
            .card(GAUZE);
        p.rect(area.left, area.top, area.width(), 8.0)
            .rect(area.left, area.bottom - 5.0, area.width(), 5.0)
            .fill(GAUZE);
        rail(p, area);
    })
}

/// Thin enough to show the shapes of what it keeps the light from.
pub(super) fn velvet(area: Rect) -> Rc<Sheet> {
    let page = grown(area, 9.0);
    Sheet::new(page, |p| {
        for (x, width) in parts(area.left, area.right, 26.0) {
            let fold = [
                (0.0, WINE.darker(0.4)),
                (0.55, VELVET.mix(WINE, 0.2)),
                (1.0, WINE.darker(0.2)),
            ];
            p.rounded(x - 0.5, area.top, width + 1.0, area.height(), 5.0)
                .shade_across(x, x + width, &fold);
        }
        p.grain(page);
        p.blended(Blend::Erase, |p| {
            p.area(page).shade_down(
                area.top,
                area.top + 70.0,
                &[(0.0, INK.alpha(0.0)), (1.0, INK.alpha(0.3))],
            );
        });
        p.scallops(area.left, area.right, area.top + 3.0, 52.0, 19.0)
            .stroke(INK.alpha(0.4), 7.0)
            .fill(WINE)
            .stroke(BRASS, 1.8);
        for x in steps(area.left + 1.5, area.right, 3.2) {
            p.line(x, area.bottom - 7.0, x, area.bottom - 0.5);
        }
        p.line(
            area.left + 1.0,
            area.bottom - 8.0,
            area.right - 1.0,
            area.bottom - 8.0,
        )
        .stroke(BRASS.paler(0.2), 1.5);
        rail(p, area);
    })
}
