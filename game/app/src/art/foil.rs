//! Foil, which looks the same wherever it is: crinkled, silver and glinting.

use footlight::Rect;
use footlight::draw::Picture;
use glam::dvec2;

use super::card::steps;
use super::colour::{INK, TIN, WHITE};
use super::dice::Dice;
use super::outline::{Outline, bounds};

pub(super) fn paint(p: &mut Picture, pieces: &[Outline], dice: &mut Dice) {
    for outline in pieces {
        p.polygon(outline)
            .clip(|p| crinkle(p, bounds(outline), dice));
        p.polygon(outline)
            .stroke(INK.alpha(0.6), 2.6)
            .stroke(WHITE, 1.0);
    }
}

fn crinkle(p: &mut Picture, area: Rect, dice: &mut Dice) {
    const FACET: f64 = 13.0;
    p.area(area).fill(TIN);
    let corner = |x: f64, y: f64| {
        let mut dice = Dice::new(((x + 4096.0) * 8192.0 + y + 4096.0) as u64);
        dvec2(x + dice.spread(5.5), y + dice.spread(5.5))
    };
    for y in steps(area.top.floor() - 6.0, area.bottom + 6.0, FACET) {
        for x in steps(area.left.floor() - 6.0, area.right + 6.0, FACET) {
            let gleam = ((x + y) / 22.0).sin() * 0.34;
            for third in [corner(x + FACET, y), corner(x, y + FACET)] {
                let shade = TIN
                    .darker(0.5)
                    .mix(WHITE, (0.54 + gleam + dice.spread(0.2)).clamp(0.0, 1.0));
                p.polygon(&[corner(x, y), third, corner(x + FACET, y + FACET)])
                    .fill(shade);
            }
        }
    }
    for _ in 0..(area.width() * area.height() / 2600.0).ceil() as u32 {
        let (x, y) = (
            dice.between(area.left, area.right),
            dice.between(area.top, area.bottom),
        );
        p.star(x, y, dice.between(6.0, 11.0), 4, 0.16).fill(WHITE);
    }
}
