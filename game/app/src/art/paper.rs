//! Paper that burns, and the foil that does not.

use std::f64::consts::TAU;
use std::rc::Rc;

use footlight::draw::{Picture, Sheet};
use footlight::{Body, Mask, Rect};
use glam::{DVec2, dvec2};

use super::card::{Stock, grown, parts, steps};
use super::castle::{self, Inks};
use super::colour::{Colour, EMBER, INK, LAMP, PAPER, SEPIA, WHITE, rgb};
use super::dice::Dice;
use super::motifs::{Motif, Tone, house, oak, pine, poplar, tower, windmill};
use super::outline::{Outline, any_holds, edges, outward, trace};
use super::units::Units;
use super::{dragon, foil};

const SETTLING_FRAMES: u32 = 30;

const SAGE: Colour = rgb(0xA9BC8A);

/// The castle as an engraving, pale enough to be plainly paper.
const ENGRAVED: Inks = Inks {
    stone: PAPER,
    line: rgb(0xA9825A),
    window: rgb(0xFFE9B0),
    banner: rgb(0xD9947E),
    ivy: SAGE,
};

pub(super) struct Paper {
    area: Rect,
    units: Units,
    solid: bool,
    sheets: Vec<Outline>,
    foil: Vec<Outline>,
    /// Paper that is too large to bake has no print, and is painted plain.
    print: Option<Rc<Sheet>>,
    /// Of the mask that `outlines` and `baked` were made from.
    revision: Option<u64>,
    pub outlines: Vec<Outline>,
    baked: Option<Rc<Sheet>>,
    frames_to_settle: u32,
}

impl Paper {
    pub fn new(
        area: Rect,
        units: Units,
        solid: bool,
        sheets: Vec<Outline>,
        foil: Vec<Outline>,
    ) -> Paper {
        Paper {
            area,
            units,
            solid,
            sheets,
            foil,
            print: None,
            revision: None,
            outlines: Vec::new(),
            baked: None,
            frames_to_settle: 0,
        }
    }

    pub fn print(&mut self, look: &str, dice: &mut Dice) {
        let (area, page) = (self.area, grown(self.area, 2.0));
        self.print = Some(Sheet::new(page, |p| {
            if look == "dragon" {
                return dragon::paint(p, area, &self.sheets, &self.foil, dice);
            }
            if look == "hill" || !self.solid {
                landscape(p, page, look == "hill", dice);
            } else {
                castle::paint(p, area, ENGRAVED, dice);
            }
            for (x, _) in parts(area.left, area.right, 110.0).skip(1) {
                let crease = [(0.0, SEPIA.alpha(0.15)), (1.0, SEPIA.alpha(0.0))];
                p.rect(x, page.top, 26.0, page.height())
                    .shade_across(x, x + 26.0, &crease);
            }
            p.grain(page);
            foil::paint(p, &self.foil, dice);
        }));
    }

    /// Call once a frame. Baking on every frame of a burn would cost more than it saves, so the cut
    /// is baked only once the mask has settled.
    pub fn follow(&mut self, body: Body<'_>) {
        let revision = body.shape().as_mask().map(Mask::revision);
        if revision != self.revision {
            self.frames_to_settle = if self.revision.is_some() {
                SETTLING_FRAMES
            } else {
                0
            };
            (self.revision, self.baked) = (revision, None);
            self.outlines = trace(body);
            for point in self.outlines.iter_mut().flatten() {
                *point /= self.units.0;
            }
        }
        self.frames_to_settle = self.frames_to_settle.saturating_sub(1);
        if self.frames_to_settle == 0 && self.baked.is_none() && self.print.is_some() {
            self.baked = Some(Sheet::new(grown(self.area, 4.0), |p| {
                self.cut(p, DVec2::ZERO)
            }));
        }
    }

    pub fn paint(&self, p: &mut Picture, feet: DVec2) {
        match &self.baked {
            Some(sheet) => p.place(sheet, feet),
            None => self.cut(p, feet),
        }
    }

    /// The print, cut to the mask.
    fn cut(&self, p: &mut Picture, feet: DVec2) {
        let some_edges = |p: &mut Picture, wanted: &dyn Fn(DVec2, DVec2) -> bool| {
            let mut pen = None;
            p.begin();
            for (from, to) in self.outlines.iter().flat_map(|outline| edges(outline)) {
                if wanted(from.midpoint(to), outward(from, to)) {
                    if pen.replace(to) != Some(from) {
                        p.move_to(feet.x + from.x, feet.y + from.y);
                    }
                    p.line_to(feet.x + to.x, feet.y + to.y);
                }
            }
        };
        some_edges(p, &|_, _| true);
        p.stroke(INK.alpha(0.7), 2.4).clip(|p| {
            match &self.print {
                Some(print) => p.place(print, feet),
                None => _ = p.fill(PAPER),
            }
            p.stroke(WHITE.alpha(0.8), 2.4);
            if self.solid {
                some_edges(p, &|_, out| out.y < -0.65);
                p.stroke(SEPIA, 9.0).stroke(WHITE, 6.4);
            }
            // An edge is charred if there was once paper beyond it.
            some_edges(p, &|middle, out| {
                any_holds(&self.sheets, middle + out * 2.5)
            });
            p.stroke(SEPIA.alpha(0.4), 17.0)
                .stroke(SEPIA.darker(0.7), 8.0)
                .stroke(EMBER, 2.0);
        });
    }
}

/// A tinted engraving of hills, one behind another. If it is not all hillside, it has a sky.
fn landscape(p: &mut Picture, page: Rect, hillside: bool, dice: &mut Dice) {
    p.area(page).fill(PAPER);
    let top = page.top + if hillside { 56.0 } else { page.height() * 0.42 };
    if !hillside {
        let sun = dvec2(page.left + page.width() * 0.27, top - 20.0);
        for angle in steps(0.0, TAU, TAU / 26.0) {
            let ray = |angle: f64| sun + DVec2::from_angle(angle) * page.width();
            p.polygon(&[sun, ray(angle), ray(angle + TAU / 52.0)]);
        }
        p.fill(LAMP.alpha(0.3))
            .circle(sun.x, sun.y, 46.0)
            .fill(LAMP.mix(PAPER, 0.3))
            .stroke(SEPIA.alpha(0.5), 1.0);
    }
    for (row, base) in steps(top, page.bottom + 30.0, 58.0).enumerate() {
        let (phase, size) = (dice.roll() * TAU, (0.36 + row as f64 * 0.06).min(0.62));
        let height =
            |x: f64| base + (x / 83.0 + phase).sin() * 15.0 + (x / 47.0 + phase * 2.0).sin() * 5.0;
        let field = PAPER.mix(
            [SAGE, LAMP, SAGE, SEPIA][row % 4],
            [0.4, 0.3, 0.62, 0.18][row % 4],
        );
        let tone = Tone {
            window: PAPER,
            ..Tone::plain(SAGE.mix(SEPIA, dice.between(0.25, 0.7)).mix(PAPER, 0.15))
        };
        for x in steps(page.left, page.right, 62.0) {
            let motif: Motif =
                dice.pick(&[oak, oak, poplar, pine, pine, house, house, tower, windmill]);
            let x = x + dice.spread(22.0);
            if dice.chance(0.7) {
                p.scaled(x, height(x) + 2.0, size, |p| motif(p, dice, tone));
            }
        }
        let ridge: Outline = steps(page.left - 8.0, page.right + 16.0, 8.0)
            .map(|x| dvec2(x, height(x)))
            .collect();
        p.polyline(&ridge)
            .line_to(page.right + 16.0, page.bottom + 99.0)
            .line_to(page.left - 8.0, page.bottom + 99.0);
        p.fill(field).stroke(SEPIA.alpha(0.7), 1.2);
        for (drop, opacity) in [(5.0, 0.3), (11.0, 0.22), (18.0, 0.14), (26.0, 0.08)] {
            p.at(dvec2(0.0, drop), |p| {
                p.polyline(&ridge).stroke(SEPIA.alpha(opacity), 0.8);
            });
        }
    }
}
