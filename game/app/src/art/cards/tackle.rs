//! What a card moves by: a fly's lines and guide, a wing's rail and wheels, and springs.

use footlight::Rect;
use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::Pattern;
use crate::art::card::Stock;
use crate::art::card::steps;
use crate::art::colour::{BRASS, Colour, INK, PAPER, ROPE, TIN};
use crate::art::outline::{any_holds, bounds};

/// A rail runs this far under the hem.
pub const RAIL: f64 = 6.0;

pub fn lines(p: &mut Picture, card: Rect, feet: DVec2, flies: f64) {
    for side in [-0.25, 0.25] {
        let x = feet.x + side * card.width();
        p.line(x, flies, x, feet.y + card.top / 2.0);
    }
    p.stroke(INK.alpha(0.5), 3.2).stroke(ROPE.alpha(0.85), 1.4);
}

/// The slot that a card's `anchor` runs in.
pub fn guide(p: &mut Picture, stops: &[DVec2], anchor: DVec2) {
    let way: Vec<_> = stops.iter().map(|&stop| stop + anchor).collect();
    p.polyline(&way)
        .stroke(INK.alpha(0.6), 10.0)
        .stroke(BRASS.darker(0.2), 7.0)
        .stroke(INK, 3.6);
}

/// What holds a fly with no handle to its guide.
pub fn lug(p: &mut Picture, at: DVec2) {
    p.line(at.x - 40.0, at.y, at.x, at.y)
        .stroke(INK, 7.0)
        .stroke(BRASS, 4.0);
    p.pin(at.x, at.y, 5.5);
}

pub fn notch(p: &mut Picture, at: DVec2, colour: Colour) {
    p.circle(at.x, at.y, 6.0)
        .stroke(INK, 8.0)
        .stroke(PAPER, 4.6)
        .stroke(INK, 2.0)
        .fill(colour);
}

/// Dots from a card's edge to the ends of its handle's way, for where its guide is out of sight.
pub fn trail(p: &mut Picture, pattern: &Pattern, feet: DVec2, stops: &[DVec2], colour: Colour) {
    let Some((handle, radius)) = pattern.handle else {
        return;
    };
    p.begin();
    for way in [stops.first(), stops.last()]
        .into_iter()
        .flatten()
        .map(|&end| end - feet)
    {
        // Spaced from the far end, so that the dots stay put as it slides.
        for along in steps(16.0, way.length().min(1024.0) - radius, 16.0) {
            let dot = (handle + way).move_towards(handle, along);
            if !any_holds(&pattern.outlines, dot) {
                p.circle(feet.x + dot.x, feet.y + dot.y, 2.0);
            }
        }
    }
    p.stroke(INK.alpha(0.8), 2.4).fill(colour.paler(0.2));
}

/// It is dark and toothed, so that it is not taken for a ledge.
pub fn rail(p: &mut Picture, card: Rect, stops: &[DVec2]) {
    let span = bounds(stops);
    let (left, right, y) = (
        span.left + card.left,
        span.right + card.right,
        span.top + RAIL,
    );
    p.line(left, y - 8.0, left, y)
        .line_to(right, y)
        .line_to(right, y - 8.0);
    p.stroke(INK.alpha(0.8), 6.5).stroke(BRASS.darker(0.3), 3.6);
    p.dashes(dvec2(left, y), dvec2(right, y), 9.0)
        .stroke(INK, 1.6);
}

pub fn wheels(p: &mut Picture, card: Rect, feet: DVec2) {
    const RADIUS: f64 = 7.0;
    for side in [-0.3, 0.3] {
        let x = feet.x + side * card.width();
        p.turned(x, feet.y + RAIL - 2.0 - RADIUS, feet.x / RADIUS, |p| {
            p.circle(0.0, 0.0, RADIUS).inked(BRASS.paler(0.2));
            p.path("M-4.5 0 4.5 0 M0 -4.5 0 4.5").stroke(INK, 1.6);
        });
    }
}

/// Two coils between the hem and a bed beyond the last stop.
pub fn springs(p: &mut Picture, card: Rect, feet: DVec2, stops: &[DVec2]) {
    const TURNS: u32 = 11;
    let bed = bounds(stops).bottom + 16.0;
    let (half, pitch) = (
        (card.width() * 0.1).min(14.0),
        (bed - feet.y) / f64::from(TURNS),
    );
    for side in [-0.26, 0.26] {
        let x = feet.x + side * card.width();
        p.move_to(x, feet.y - 4.0);
        for turn in 0..TURNS {
            let (y, out) = (
                feet.y + f64::from(turn) * pitch,
                if turn % 2 == 0 { 2.0 } else { -2.0 },
            );
            p.curve_to(x + out * half, y + pitch / 2.0, x, y + pitch);
        }
    }
    p.stroke(INK, 6.0).stroke(TIN.paler(0.3), 3.0);
    for side in [-0.26, 0.26] {
        let x = feet.x + side * card.width();
        p.rounded(x - half - 4.0, bed - 2.0, half * 2.0 + 8.0, 6.0, 2.0);
    }
    p.inked(BRASS);
}

/// Two pointers beside a sprung card, level with its batten when it is at `stop`.
pub fn sunk_level(p: &mut Picture, batten: Rect, stop: DVec2) {
    for side in [-1.0, 1.0] {
        let at = stop + dvec2(side * batten.right, batten.top);
        p.posed(at, 0.0, dvec2(side, 1.0), |p| {
            p.path("M-2 0 9 -6 9 6 Z").stroke(INK, 3.0).fill(PAPER);
        });
    }
}
