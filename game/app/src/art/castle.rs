//! The castle that is painted on flats and printed on paper.

use footlight::Rect;
use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::card::{Stock, grown, parts, steps};
use super::colour::Colour;
use super::dice::Dice;

/// The colours of one printing.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub stone: Colour,
    /// For mortar, shade and outlines.
    pub line: Colour,
    pub window: Colour,
    pub banner: Colour,
    pub ivy: Colour,
}

/// A bay's left edge and width, and whether it is a tower. There is a tower at each end.
pub(super) fn bays(area: Rect) -> impl Iterator<Item = (f64, f64, bool)> {
    let count = (area.width() / 170.0).floor() * 2.0 + 1.0;
    let bays = parts(area.left, area.right, area.width() / count).enumerate();
    bays.map(|(index, (x, width))| (x, width, index % 2 == 0))
}

pub(super) fn paint(p: &mut Picture, area: Rect, inks: Inks, dice: &mut Dice) {
    let page = grown(area, 34.0);
    p.area(page).fill(inks.stone.mix(inks.line, 0.35));
    for (row, y) in steps(page.top, area.bottom, 14.0).enumerate() {
        for x in steps(area.left - (row % 2) as f64 * 15.0, area.right, 30.0) {
            let shade = (y - page.top) / page.height() * 0.16 + dice.roll() * 0.13;
            p.rounded(x + 0.6, y + 0.6, 28.8, 12.8, 2.5)
                .fill(inks.stone.mix(inks.line, shade));
        }
    }
    for (x, width, is_tower) in bays(area) {
        let bay = Rect::new(x, page.top, x + width, area.bottom);
        let shade = |opacity| inks.line.alpha(opacity);
        if is_tower {
            p.area(bay).shade_across(
                x,
                x + width,
                &[
                    (0.0, shade(0.25)),
                    (0.3, shade(0.0)),
                    (0.6, shade(0.05)),
                    (1.0, shade(0.4)),
                ],
            );
            tower(
                p,
                Rect {
                    top: area.top,
                    ..bay
                },
                inks,
                dice,
            );
        } else {
            p.area(bay).shade_across(
                x,
                x + width,
                &[(0.0, shade(0.6)), (0.25, shade(0.3)), (1.0, shade(0.38))],
            );
            wall(
                p,
                Rect {
                    top: area.top,
                    ..bay
                },
                inks,
            );
        }
        p.line(x, page.top, x, area.bottom).stroke(shade(0.7), 1.4);
        if dice.chance(0.7) {
            ivy(
                p,
                dvec2(x + 4.0, area.bottom),
                area.height() * dice.between(0.3, 0.6),
                inks,
                dice,
            );
        }
    }
}

fn tower(p: &mut Picture, bay: Rect, inks: Inks, dice: &mut Dice) {
    let corbels = bay.top + 8.0;
    p.scallops(bay.left, bay.right, corbels + 5.0, 13.0, 9.0)
        .fill(inks.line.alpha(0.5));
    p.rect(bay.left, corbels, bay.width(), 6.0)
        .fill(inks.stone.paler(0.3))
        .stroke(inks.line.alpha(0.7), 1.0);
    for (storey, y) in steps(bay.top + 62.0, bay.bottom - 34.0, 88.0).enumerate() {
        p.scaled(
            bay.feet()[0],
            y,
            if storey == 0 { 1.15 } else { 0.9 },
            |p| {
                p.path("M-9 16 -9 -4 Q-8 -14 0 -19 Q8 -14 9 -4 L9 16 Z")
                    .stroke(inks.stone.paler(0.4), 6.0);
                p.fill(if dice.chance(0.75) {
                    inks.window
                } else {
                    inks.line
                })
                .stroke(inks.line, 1.4);
                p.path("M0 -18 0 16 M-9 1 9 1").stroke(inks.line, 1.2);
            },
        );
        p.rect(bay.left, y + 40.0, bay.width(), 4.0)
            .fill(inks.stone.paler(0.25))
            .stroke(inks.line.alpha(0.4), 1.0);
    }
}

fn wall(p: &mut Picture, bay: Rect, inks: Inks) {
    let size = (bay.width() / 80.0).min(bay.height() / 190.0).min(1.15);
    p.scaled(bay.feet()[0], bay.top + 26.0, size, |p| {
        p.path("M-17 0 17 0 17 78 0 64 -17 78 Z")
            .stroke(inks.line.alpha(0.5), 4.0)
            .fill(inks.banner)
            .stroke(inks.window, 1.4);
        p.star(0.0, 30.0, 11.0, 5, 0.45)
            .rect(-22.0, -2.0, 44.0, 3.5)
            .fill(inks.window);
    });
    p.posed(bay.feet().into(), 0.0, DVec2::splat(size), |p| {
        p.path("M-22 0 -22 -40 Q-21 -60 0 -68 Q21 -60 22 -40 L22 0").stroke(inks.stone.paler(0.25), 9.0);
        p.fill(inks.stone.mix(inks.line, 0.8));
        p.path("M-12 0 -12 -60 M0 0 0 -66 M12 0 12 -60 M-21 -16 21 -16 M-21 -32 21 -32 M-19 -48 19 -48").stroke(inks.stone.alpha(0.7), 1.6);
    });
}

fn ivy(p: &mut Picture, root: DVec2, height: f64, inks: Inks, dice: &mut Dice) {
    for rise in steps(0.0, height, 2.6) {
        let x =
            root.x + (rise / 22.0).sin() * 7.0 + dice.spread(4.0 + 18.0 * (1.0 - rise / height));
        p.star(x, root.y - rise, dice.between(4.0, 6.5), 3, 0.7)
            .fill(inks.ivy.mix(inks.line, dice.roll() * 0.4));
    }
}
