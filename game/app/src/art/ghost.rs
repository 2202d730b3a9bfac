//! Ghost scenery: a dashed, hatched drawing until the light makes it card.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use glam::{DVec2, dvec2};

use super::card::{Stock, grown, parts, steps};
use super::colour::{Colour, GHOST, INK, WHITE, rgb};
use super::dice::Dice;
use super::outline::{Outline, corners, edges, outward};

const DEEP: Colour = rgb(0x2F8FB0);

/// Its cut edge, which keeps close to `area` so that what looks lit is what the light picks.
pub(super) fn outline(look: &str, area: Rect) -> Outline {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = area;
    if !matches!(look, "cloud" | "bridge") {
        return corners(area);
    }
    let mut points = vec![dvec2(left + 2.0, top), dvec2(right - 2.0, top)];
    let round = |t: f64| (1.0 - (2.0 * t - 1.0).powi(2)).max(0.0).sqrt();
    let is_cloud = look == "cloud";
    let (depth, bay) = if is_cloud {
        (area.height().min(30.0) * 0.45, 27.0)
    } else {
        (
            (area.height() - 18.0).max(area.height() * 0.55).min(40.0),
            if area.height() > 60.0 { 96.0 } else { 64.0 },
        )
    };
    if is_cloud {
        points.extend(steps(0.1, 0.95, 0.1).map(|t| {
            dvec2(
                right - 2.0 + round(t) * 8.0,
                top + t * (area.height() - depth),
            )
        }));
    } else {
        points.push(dvec2(right - 2.0, bottom));
    }
    for (start, width) in parts(2.0, area.width() - 2.0, bay) {
        for t in
            steps(0.0, 1.01, 1.0 / 12.0).map(|t| (1.0 - (t * std::f64::consts::PI).cos()) / 2.0)
        {
            points.push(if is_cloud {
                dvec2(right - start - t * width, bottom - depth + round(t) * depth)
            } else {
                // A tall bridge stands on piers, under the same arches.
                let pier = if round(t) > 0.01 {
                    (area.height() - depth - 26.0).max(0.0)
                } else {
                    0.0
                };
                dvec2(
                    right - start - 8.0 - t * (width - 16.0),
                    bottom - pier - round(t) * depth,
                )
            });
        }
    }
    if is_cloud {
        points.extend(steps(0.1, 0.95, 0.1).map(|t| {
            dvec2(
                left + 2.0 - round(t) * 8.0,
                bottom - depth - t * (area.height() - depth),
            )
        }));
    } else {
        points.push(dvec2(left + 2.0, bottom));
    }
    points
}

/// Its two faces: unlit, then solid.
pub(super) fn sheets(look: &str, area: Rect, outline: &Outline) -> [Rc<Sheet>; 2] {
    let page = grown(area, 24.0);
    let unlit = Sheet::new(page, |p| {
        p.polygon(outline)
            .stroke(GHOST.alpha(0.1), 13.0)
            .stroke(GHOST.alpha(0.1), 7.0);
        p.fill(rgb(0x1F7E92).alpha(0.55)).clip(|p| {
            for x in steps(page.left - area.height(), page.right, 7.0) {
                p.line(x, area.bottom, x + area.height(), area.top);
            }
            p.stroke(GHOST.alpha(0.55), 1.3);
        });
        dashed(p, outline);
        p.stroke(INK.alpha(0.5), 3.8).stroke(GHOST.paler(0.4), 2.2);
        p.faded(0.6, |p| ornament(p, look, area));
        for (from, to) in treads(outline) {
            for (x, width) in parts(from.x, to.x, 110.0) {
                p.star(
                    x + width / 2.0,
                    from.y + (area.height() * 0.42).min(14.0),
                    8.0,
                    4,
                    0.3,
                )
                .fill(WHITE);
            }
        }
    });
    let solid = Sheet::new(page, |p| {
        p.polygon(outline).shade_down(
            area.top,
            area.bottom,
            &[(0.0, GHOST.paler(0.5)), (1.0, GHOST.mix(DEEP, 0.45))],
        );
        p.blended(Blend::Atop, |p| engraving(p, look, area));
        p.polygon(outline).stroke(WHITE, 1.3);
        ornament(p, look, area);
        p.begin();
        for (from, to) in treads(outline) {
            p.polyline(&[from + DVec2::Y, to + DVec2::Y]);
        }
        p.stroke(WHITE, 3.5);
        p.grain(page);
        p.blended(Blend::Behind, |p| {
            p.polygon(outline).stroke(INK.alpha(0.8), 4.2);
            for width in [9.0, 17.0, 27.0] {
                p.stroke(GHOST.alpha(0.1), width);
            }
        });
    });
    [unlit, solid]
}

/// The edges that can be stood on.
fn treads(outline: &Outline) -> impl Iterator<Item = (DVec2, DVec2)> {
    edges(outline).filter(|&(from, to)| outward(from, to).y < -0.9 && to.x - from.x > 12.0)
}

pub(super) fn dashed(p: &mut Picture, outline: &Outline) {
    let mut travelled = 0.0;
    for (from, to) in edges(outline) {
        for (along, length) in parts(0.0, from.distance(to), 1.5) {
            if (travelled + along) % 11.0 < 5.5 {
                p.polyline(&[
                    from.move_towards(to, along),
                    from.move_towards(to, along + length),
                ]);
            }
        }
        travelled += from.distance(to);
    }
}

/// What stands above the walkable edge.
fn ornament(p: &mut Picture, look: &str, area: Rect) {
    if look == "bridge" {
        for (x, width) in parts(area.left + 4.0, area.right - 4.0, 32.0) {
            let y = area.top - 17.0;
            p.line(x, area.top, x, y)
                .curve_to(x + width / 2.0, y + 13.0, x + width, y)
                .line_to(x + width, area.top);
            p.circle(x, y - 1.5, 1.4).circle(x + width, y - 1.5, 1.4);
        }
        p.stroke(GHOST, 1.5);
    } else if look == "cloud" {
        for (x, width) in parts(area.left + 4.0, area.right - 4.0, 34.0) {
            let rise = 16.0 - (x + width / 2.0).abs() / area.width() * 22.0;
            p.arc(
                x + width / 2.0,
                area.top,
                dvec2(width * 0.56, rise),
                [std::f64::consts::PI, std::f64::consts::TAU],
            );
        }
        p.fill(GHOST.alpha(0.45));
    }
}

/// Curls on a cloud, boards on a trap, and stones on the rest.
fn engraving(p: &mut Picture, look: &str, area: Rect) {
    let (middle, line) = (area.top + area.height() * 0.45, DEEP.alpha(0.55));
    match look {
        "cloud" => {
            for (x, width) in parts(area.left, area.right, 36.0) {
                p.at(dvec2(x + width / 2.0, middle), |p| {
                    p.path("M-12 4 Q6 8 8 0 Q8 -6 2 -5 Q-2 -3 1 0")
                        .stroke(line, 1.2);
                });
            }
        }
        "trap" => {
            for (x, _) in parts(area.left, area.right, 16.0) {
                p.line(x, area.top, x, area.bottom);
            }
            p.stroke(line, 1.2)
                .dashes(dvec2(area.left, middle), dvec2(area.right, middle), 64.0)
                .stroke(line, 5.0);
            for x in [area.left + 7.0, area.right - 7.0] {
                p.pin(x, middle, 3.0);
            }
        }
        _ => {
            let mut dice = Dice::new(3);
            for (row, y) in steps(area.top + 3.0, area.bottom, 15.0).enumerate() {
                for x in steps(area.left - (row % 2) as f64 * 16.0, area.right, 32.0) {
                    p.rounded(x + 1.0, y + 1.0, 30.0, 13.0, 4.0);
                    p.fill(dice.pick(&[WHITE, DEEP]).alpha(dice.roll() * 0.3))
                        .stroke(DEEP.alpha(0.4), 1.0);
                }
            }
        }
    }
}

/// How a thing shows through whatever covers it: a shadow on a scrim.
pub(super) fn trace(area: Rect, outline: &Outline, tint: Colour) -> Rc<Sheet> {
    Sheet::new(grown(area, 12.0), |p| {
        p.polygon(outline).fill(tint.darker(0.8).alpha(0.58));
        dashed(p, outline);
        p.stroke(INK.alpha(0.85), 4.8).stroke(tint.paler(0.3), 2.2);
    })
}
