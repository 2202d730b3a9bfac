//! All of a card that never changes, drawn once. Each sheet's origin is the card's feet.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use footlight_rules::Top;
use glam::{DVec2, dvec2};

use super::{Pattern, drawings, fittings};
use crate::art::card::{Stock, grown, steps};
use crate::art::colour::{Colour, INK, LAMP, PAPER, WHITE};
use crate::art::ghost::dashed;
use crate::art::lamp::{BLUE, PALE_BLUE};
use crate::art::outline::{Outline, corners};

pub struct Sheets {
    pub face: Rc<Sheet>,
    /// Its silhouette in ink.
    pub shade: Rc<Sheet>,
    /// While it bears weight.
    pub batten: Option<Rc<Sheet>>,
    pub glass: Option<Glass>,
    /// These two have their origins at the handle's centre.
    pub knob: Option<Rc<Sheet>>,
    pub covered_knob: Option<Rc<Sheet>>,
    /// Through a cover: when its top would not bear him, and when it would.
    pub traces: [Rc<Sheet>; 2],
    /// At a stop that it may go to.
    pub preview: Rc<Sheet>,
}

pub struct Glass {
    /// These go over its face, out of a lamp and in one.
    pub gloom: Rc<Sheet>,
    pub gleam: Rc<Sheet>,
    /// Its batten, while that bears nothing.
    pub hollow: Rc<Sheet>,
}

impl Sheets {
    pub fn new(pattern: &Pattern, look: &str, top: Top, colour: Colour) -> Sheets {
        let (is_glass, page) = (top == Top::Glass, grown(pattern.area, 12.0));
        let edge = if is_glass { PALE_BLUE } else { PAPER };
        let radius = pattern.handle.map(|(_, radius)| radius);

        Sheets {
            face: Sheet::new(page, |p| face(p, pattern, look, edge)),
            shade: Sheet::new(page, |p| {
                cut_edge(p, pattern).fill(INK);
            }),
            batten: pattern.batten.map(if is_glass {
                fittings::glass_batten
            } else {
                fittings::wooden_batten
            }),
            glass: (pattern.batten.filter(|_| is_glass)).map(|batten| glass(pattern, batten)),
            knob: radius.map(fittings::knob),
            covered_knob: radius.map(|radius| fittings::covered_knob(radius, colour)),
            traces: [false, true]
                .map(|bears| Sheet::new(page, |p| trace(p, pattern, colour, edge, bears))),
            preview: Sheet::new(page, |p| preview(p, pattern, colour.paler(0.3))),
        }
    }
}

fn face(p: &mut Picture, pattern: &Pattern, look: &str, edge: Colour) {
    let area = pattern.area;
    cut_edge(p, pattern).clip(|p| {
        drawings::paint(p, look, area);
        let footlit = [
            (0.0, WHITE.alpha(0.1)),
            (0.5, LAMP.alpha(0.0)),
            (1.0, LAMP.alpha(0.12)),
        ];
        p.area(area).shade_down(area.top, area.bottom, &footlit);
        cut_edge(p, pattern)
            .stroke(INK.alpha(0.35), 7.0)
            .stroke(edge, 5.0);
        fittings::hem(p, area);
    });
    p.grain(area);
    p.blended(Blend::Behind, |p| {
        cut_edge(p, pattern)
            .stroke(INK, 3.2)
            .stroke(INK.alpha(0.2), 11.0);
    });
}

fn glass(pattern: &Pattern, batten: Rect) -> Glass {
    let (area, page) = (pattern.area, grown(pattern.area, 14.0));
    let glints = |p: &mut Picture, opacity: f64| {
        cut_edge(p, pattern).clip(|p| {
            for x in steps(area.left - area.height() * 0.3, area.right, 110.0) {
                let lean = dvec2(area.height() * 0.6, -area.height());
                for (x, width) in [(x, 15.0), (x + 21.0, 5.0)] {
                    let [from, to] = [x, x + width].map(|x| dvec2(x, 0.0));
                    p.polygon(&[from, from + lean, to + lean, to]);
                }
            }
            p.fill(WHITE.alpha(opacity));
        });
    };
    Glass {
        gloom: Sheet::new(page, |p| {
            cut_edge(p, pattern).fill(BLUE.darker(0.6).alpha(0.42));
            glints(p, 0.13);
        }),
        gleam: Sheet::new(page, |p| {
            cut_edge(p, pattern)
                .stroke(BLUE.alpha(0.25), 22.0)
                .stroke(BLUE.alpha(0.5), 11.0);
            p.blended(Blend::Erase, |p| {
                p.fill(INK);
            });
            p.fill(PALE_BLUE.alpha(0.14)).stroke(PALE_BLUE, 2.4);
            glints(p, 0.3);
        }),
        hollow: Sheet::new(grown(batten, 4.0), |p| {
            p.area(batten).fill(BLUE.darker(0.75).alpha(0.6));
            dashed(p, &corners(batten));
            p.stroke(INK.alpha(0.7), 3.6).stroke(PALE_BLUE, 2.0);
        }),
    }
}

fn trace(p: &mut Picture, pattern: &Pattern, colour: Colour, tint: Colour, bears: bool) {
    for outline in &pattern.outlines {
        dashed(p, outline);
    }
    p.stroke(INK.alpha(0.35), 3.0)
        .stroke(colour.alpha(0.8), 1.3);
    let Some(batten) = pattern.batten else { return };
    p.area(batten)
        .fill(INK.alpha(if bears { 0.6 } else { 0.4 }));
    dashed(p, &corners(batten));
    p.stroke(INK.alpha(0.6), 3.4).stroke(tint.alpha(0.8), 1.5);
    if bears {
        p.line(
            batten.left,
            batten.top + 1.0,
            batten.right,
            batten.top + 1.0,
        )
        .stroke(INK, 5.5)
        .stroke(tint, 3.0);
    }
}

fn preview(p: &mut Picture, pattern: &Pattern, chalk: Colour) {
    cut_edge(p, pattern).fill(chalk.alpha(0.16));
    for outline in &pattern.outlines {
        dashed(p, outline);
    }
    if let Some(Rect {
        left, top, right, ..
    }) = pattern.batten
    {
        p.line(left, top + 1.0, right, top + 1.0);
    }
    p.stroke(INK.alpha(0.7), 4.4).stroke(chalk, 2.2);
}

/// Starts a path round the card, with its corners eased by less than a pixel or two.
fn cut_edge<'p>(p: &'p mut Picture, pattern: &Pattern) -> &'p mut Picture {
    pattern.outlines.iter().fold(p.begin(), eased)
}

fn eased<'p>(p: &'p mut Picture, outline: &Outline) -> &'p mut Picture {
    let count = outline.len();
    for (index, &corner) in outline.iter().enumerate() {
        let [before, after] = [count - 1, 1].map(|step| outline[(index + step) % count] - corner);
        // The curve passes a quarter of `reach * bend` from the corner.
        let bend = (before.normalize_or_zero() + after.normalize_or_zero()).length();
        let reach = (4.0 / bend).min(14.0);
        let [from, to] =
            [before, after].map(|side: DVec2| corner + (side / 2.0).clamp_length_max(reach));
        if index == 0 {
            p.move_to(from.x, from.y);
        }
        p.line_to(from.x, from.y)
            .curve_to(corner.x, corner.y, to.x, to.y);
    }
    p.close()
}
