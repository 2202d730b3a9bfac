//! Wood and its rigging, plates and doors, the ball, the rose and the exit.

use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use footlight_rules::Rope;
use glam::{DVec2, dvec2};

use super::card::{Stock, centre, grown, parts, steps};
use super::colour::{
    BRASS, Colour, EMBER, GAUZE, INK, LAMP, LEAF, PAPER, ROPE, TIN, VELVET, WHITE, WINE, WOOD, rgb,
};
use super::dice::Dice;

const IRON: Colour = rgb(0x4A4A68);

pub(super) fn wood(look: &str, area: Rect, dice: &mut Dice) -> Rc<Sheet> {
    let page = grown(area, 5.0);
    Sheet::new(page, |p| {
        if look == "sandbag" {
            sandbag(p, area, dice);
        } else {
            packing_case(p, area, dice);
        }
        p.grain(page);
        // The ring that says "pull me".
        let grip = centre(area)
            + dvec2(
                0.0,
                if look == "sandbag" {
                    area.height() * 0.08
                } else {
                    0.0
                },
            );
        p.circle(grip.x, grip.y + 1.0, 7.5)
            .fill(INK.alpha(0.45))
            .stroke(INK, 5.4)
            .stroke(LAMP, 3.0);
        p.pin(grip.x, grip.y - 6.5, 2.8);
    })
}

fn planks(p: &mut Picture, area: Rect, dice: &mut Dice) {
    for (y, height) in parts(area.top, area.bottom, 13.0) {
        p.rect(area.left, y + 0.5, area.width(), height - 1.0)
            .fill(WOOD.darker(dice.between(0.12, 0.3)));
        for x in steps(area.left, area.right - 24.0, 22.0) {
            let y = y + dice.between(3.0, height - 3.0);
            p.move_to(x, y)
                .curve_to(x + 12.0, y + dice.spread(3.0), x + 24.0, y)
                .stroke(INK.alpha(0.22), 0.8);
        }
    }
}

fn packing_case(p: &mut Picture, area: Rect, dice: &mut Dice) {
    p.area(area).inked(WOOD.darker(0.6));
    planks(p, area, dice);
    let frame = grown(area, -4.0);
    p.area(area).clip(|p| {
        for (x, width) in parts(frame.left, frame.right, frame.height().max(40.0)) {
            p.line(x, frame.bottom, x + width, frame.top);
            p.line(x, frame.top, x + width, frame.bottom);
        }
        p.stroke(INK.alpha(0.5), 8.5).stroke(WOOD, 6.0);
        p.area(frame)
            .stroke(INK.alpha(0.5), 10.5)
            .stroke(WOOD.paler(0.15), 8.0);
    });
    p.area(area).stroke(WOOD.paler(0.5), 1.0);
    p.rect(area.left, area.top, area.width(), 2.5).fill(PAPER);
    for corner in super::outline::corners(frame) {
        p.pin(corner.x, corner.y + 0.6, 1.7);
    }
}

/// A weight in the shape of a sandbag, planked and framed like a crate, since it is dragged like one.
fn sandbag(p: &mut Picture, area: Rect, dice: &mut Dice) {
    const OUTLINE: &str = "M-11 -60 11 -60 9 -50 25 -40 30 -6 22 0 -22 0 -30 -6 -25 -40 -9 -50 Z";
    p.posed(
        DVec2::ZERO,
        0.0,
        dvec2(area.width(), area.height()) / 60.0,
        |p| {
            p.path(OUTLINE).inked(WOOD.darker(0.6)).clip(|p| {
                planks(p, Rect::new(-30.0, -60.0, 36.0, 0.0), dice);
                p.path(OUTLINE)
                    .stroke(INK.alpha(0.5), 11.5)
                    .stroke(WOOD.paler(0.15), 9.5);
            });
            p.path(OUTLINE).stroke(WOOD.paler(0.5), 1.0);
            p.path("M-10 -51 10 -51").stroke(INK, 5.0).stroke(ROPE, 3.0);
            for (x, y) in [(-22.0, -38.0), (22.0, -38.0), (-24.0, -6.0), (24.0, -6.0)] {
                p.pin(x, y, 1.7);
            }
        },
    );
}

/// The slot that a rope's handle runs in, from one end of its travel to the other.
pub(super) fn paint_track(p: &mut Picture, track: Rect, size: [f64; 2]) {
    let half = DVec2::from(size) / 2.0;
    let (from, to) = (
        dvec2(track.left, track.top) + half,
        dvec2(track.right, track.bottom) - half,
    );
    p.polyline(&[from, to])
        .stroke(INK.alpha(0.6), 11.0)
        .stroke(BRASS.darker(0.2), 8.0)
        .stroke(INK, 4.0);
    for end in [from, to] {
        p.circle(end.x, end.y, 7.0)
            .inked(BRASS)
            .circle(end.x, end.y, 3.0)
            .fill(INK);
    }
}

/// Runs each of `ends` up to a pulley under `flies`. `plate` says whether the plate that works the
/// rope, if one does, is pressed.
pub(super) fn paint_rope(
    p: &mut Picture,
    rope: &Rope,
    ends: &[DVec2],
    flies: f64,
    plate: Option<bool>,
) {
    let y = flies + 50.0 + f64::from(rope.rig % 3) * 9.0;
    let span = super::outline::bounds(ends);
    if span.left < span.right {
        p.rope(dvec2(span.left, y - 8.0), dvec2(span.right, y - 8.0));
    }
    for end in ends {
        p.rope(dvec2(end.x, y), dvec2(end.x, end.y.max(y)));
        p.rect(end.x - 1.5, flies, 3.0, y - flies).fill(IRON);
        if let Some(pressed) = plate {
            emblem(p, dvec2(end.x, y), rope.rig, pressed);
            continue;
        }
        p.turned(end.x, y, rope.travel * 9.0, |p| {
            p.circle(0.0, 0.0, 9.0)
                .inked(BRASS)
                .path("O0 -4.6 2 O0 4.6 2 O-4.6 0 2 O4.6 0 2")
                .fill(INK.alpha(0.75));
        });
    }
}

/// A plate and the door that it works carry the same emblem.
pub(super) fn emblem(p: &mut Picture, at: DVec2, rig: u8, lit: bool) {
    let colour = [LAMP, GAUZE.paler(0.3), LEAF.paler(0.3), VELVET.paler(0.3)][usize::from(rig % 4)];
    let (face, mark) = if lit { (colour, INK) } else { (INK, colour) };
    p.at(at, |p| {
        p.circle(0.0, 0.0, 10.5)
            .stroke(INK, 4.5)
            .fill(face)
            .stroke(colour, 1.8);
        match rig % 4 {
            0 => p.star(0.0, 0.5, 7.6, 5, 0.45),
            1 => p.path("M2 -7 Q-7 -6 -7 0 Q-6 8 4 6.5 Q-5 1 2 -7 Z"),
            2 => p.star(0.0, 0.0, 7.4, 2, 0.7),
            _ => p.star(0.0, 1.0, 7.6, 3, 0.5),
        };
        p.fill(mark);
    });
}

pub(super) fn paint_plate(p: &mut Picture, area: Rect, pressed: bool, latches: bool, rig: u8) {
    let (rise, middle) = (if pressed { 4.5 } else { 10.0 }, centre(area).x);
    p.rounded(
        area.left + 5.0,
        area.bottom - rise,
        area.width() - 10.0,
        rise,
        3.0,
    )
    .inked(LAMP);
    for x in steps(area.left + 10.0, area.right - 12.0, 8.0) {
        p.line(x, area.bottom - 2.0, x + 4.0, area.bottom - rise + 1.5);
    }
    p.stroke(INK.alpha(0.6), 2.0)
        .rounded(area.left, area.bottom - 3.0, area.width(), 5.0, 2.0)
        .inked(TIN);
    if latches {
        for side in [-1.0, 1.0] {
            p.posed(
                dvec2(middle + side * area.width() / 2.0, area.bottom),
                0.0,
                dvec2(side, 1.0),
                |p| {
                    p.path("M2 0 2 -13 -7 -7 -2 -7 -2 0 Z").inked(TIN);
                },
            );
        }
    }
    emblem(p, dvec2(middle, area.bottom + 16.0), rig, pressed);
}

pub(super) fn door(area: Rect) -> Rc<Sheet> {
    Sheet::new(grown(area, 3.0), |p| {
        p.area(area).inked(IRON.darker(0.55));
        for (x, width) in parts(area.left, area.right, 10.5) {
            p.line(
                x + width / 2.0,
                area.top + 2.0,
                x + width / 2.0,
                area.bottom - 2.0,
            );
        }
        p.stroke(IRON.paler(0.35), 4.0).stroke(TIN.paler(0.3), 1.0);
        for (y, height) in parts(area.top, area.bottom, 32.0) {
            let y = y + height / 2.0;
            p.rect(area.left, y - 3.0, area.width(), 6.0)
                .inked(IRON.paler(0.2));
            p.pin(area.left + 5.0, y, 1.5);
            p.pin(area.right - 5.0, y, 1.5);
        }
        p.area(grown(area, -1.0)).stroke(TIN, 2.0);
    })
}

/// A platform on a truss.
pub(super) fn lift(area: Rect) -> Rc<Sheet> {
    Sheet::new(grown(area, 4.0), |p| {
        p.area(area).inked(IRON.darker(0.4));
        for (x, width) in parts(area.left + 2.0, area.right - 2.0, 24.0) {
            p.line(x, area.top + 5.0, x + width / 2.0, area.bottom - 2.0)
                .line_to(x + width, area.top + 5.0);
        }
        p.area(grown(area, -1.5)).stroke(TIN, 2.2);
        p.rect(area.left, area.top, area.width(), 6.0)
            .inked(WOOD)
            .rect(area.left, area.top, area.width(), 3.0)
            .fill(PAPER);
    })
}

pub(super) fn paint_door_emblem(p: &mut Picture, area: Rect, open: f64, rig: u8) {
    emblem(p, centre(area), rig, open > 0.0);
}

pub(super) fn paint_ball(p: &mut Picture, area: Rect) {
    let (middle, radius) = (centre(area), area.width() / 2.0);
    p.circle(middle.x, middle.y, radius - 0.5).inked(WHITE);
    p.posed(
        middle,
        middle.x / radius,
        DVec2::splat(radius / 16.0),
        |p| {
            for angle in steps(0.0, TAU - 0.1, TAU / 4.0) {
                p.arc(0.0, 0.0, DVec2::splat(15.5), [angle, angle + TAU / 8.0])
                    .line_to(0.0, 0.0);
            }
            p.fill(VELVET)
                .circle(0.0, 0.0, 6.5)
                .fill(GAUZE)
                .star(0.0, 0.0, 5.5, 5, 0.45)
                .fill(LAMP);
        },
    );
    p.arc(middle.x, middle.y, DVec2::splat(radius * 0.75), [3.6, 4.5])
        .stroke(WHITE.alpha(0.8), 2.0);
}

/// Its bloom is just above the origin. The halo sets it apart from any ground.
pub(super) fn rose(has_halo: bool) -> Rc<Sheet> {
    Sheet::new(Rect::new(-32.0, -36.0, 32.0, 28.0), |p| {
        if has_halo {
            p.glow(0.0, -2.0, 30.0, LAMP, 0.9);
            p.circle(0.0, -1.0, 21.5)
                .fill(INK.alpha(0.5))
                .stroke(LAMP.alpha(0.8), 1.1);
        }
        p.path("M0 -2 Q3 8 -1 18")
            .stroke(INK, 4.4)
            .stroke(LEAF, 2.2);
        p.path("M1 10 Q5 2 12 4 Q9 12 1 10 Z M0 13 Q-8 14 -11 7 Q-3 6 0 13 Z")
            .inked(LEAF);
        p.path("M-9 -13 -5 -12 Q-4 -17 0 -16 Q5 -18 6 -12 L9 -13 Q11 1 0 2 Q-11 1 -9 -13 Z")
            .inked(VELVET.darker(0.15));
        p.path("M-9 -13 Q2 -10 4 1 Q-11 3 -9 -13 Z").card(VELVET);
        p.path("M9 -13 Q1 -10 -1 -6 Q3 -3 4 1 Q11 -2 9 -13 Z")
            .card(VELVET.paler(0.1));
        p.path("M-3 -13 Q0 -10 3 -13 Q1 -15 -1 -13.5")
            .stroke(WINE.darker(0.3), 1.0);
    })
}

/// The stage door: an arch of bulbs, with warm light beyond.
pub(super) fn exit(area: Rect) -> Rc<Sheet> {
    let (half, height) = (
        (area.width() / 2.0).clamp(20.0, 30.0),
        area.height().clamp(62.0, 96.0),
    );
    let spring = half - height;
    let arch = move |p: &mut Picture, inset: f64| {
        p.arc(0.0, spring, DVec2::splat(half - inset), [PI, TAU])
            .line_to(half - inset, 0.0)
            .line_to(inset - half, 0.0)
            .close();
    };
    Sheet::new(Rect::new(-80.0, -height - 50.0, 80.0, 1.0), |p| {
        arch(p, -6.0);
        p.stroke(INK, 4.0).fill(WINE).stroke(BRASS, 1.6);
        arch(p, 2.0);
        p.stroke(INK, 2.0).shade_down(
            -height,
            0.0,
            &[(0.0, EMBER.mix(LAMP, 0.4)), (0.6, LAMP), (1.0, WHITE)],
        );
        p.clip(|p| {
            for side in [-1.0, 1.0] {
                p.posed(DVec2::ZERO, 0.0, dvec2(side * half, height) / 30.0, |p| {
                    p.path("M0 -31 Q4 -17 24 -12 Q19 -6 21 0 L31 0 31 -31 Z")
                        .fill(VELVET.mix(WINE, 0.35));
                    p.path("M10 -30 Q12 -19 25 -13 M19 -30 Q20 -20 27 -13")
                        .stroke(WINE.darker(0.3), 0.6);
                });
            }
        });
        p.path("M-15 -1 15 -1 13 -6 -13 -6 Z M-11 -8 11 -8 9.5 -12 -9.5 -12 Z M-8 -14 8 -14 7 -17 -7 -17 Z").fill(EMBER.alpha(0.55));
        for angle in steps(PI, TAU + 0.1, PI / 6.0) {
            let at = DVec2::from_angle(angle) * (half + 2.0);
            p.circle(at.x, at.y + spring, 2.1);
        }
        for y in steps(spring + 13.0, -3.0, 13.0) {
            p.circle(-half - 2.0, y, 2.1).circle(half + 2.0, y, 2.1);
        }
        p.stroke(LAMP.alpha(0.4), 3.5)
            .fill(WHITE)
            .star(0.0, -height - 14.0, 12.0, 5, 0.48)
            .inked(LAMP);
        p.blended(Blend::Behind, |p| {
            p.glow(0.0, -height / 2.0, 79.0, LAMP, 0.55)
        });
    })
}

/// Two wheels that turn as the crate goes.
pub(super) fn paint_castors(p: &mut Picture, area: Rect) {
    const RADIUS: f64 = 10.0;
    for x in [area.left + RADIUS, area.right - RADIUS] {
        p.turned(x, area.bottom - RADIUS, area.left / RADIUS, |p| {
            p.circle(0.0, 0.0, RADIUS).inked(BRASS);
            p.path("M-7 0 7 0 M0 -7 0 7").stroke(INK, 2.0);
        });
    }
}
