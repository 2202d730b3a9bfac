//! The Puppeteer at his line, over the stage, and the sign that gives his rule.

use std::f64::consts::TAU;
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::Answer;
use glam::{DVec2, dvec2};

use super::fittings::{BEECH, WALNUT};
use crate::art::card::Stock;
use crate::art::colour::{BRASS, Colour, INK, LAMP, VELVET, WHITE, rgb};
use crate::art::hint::arrow;

/// The colour of all that is his.
pub const CORD: Colour = rgb(0xF08CFF);
const CLOAK: Colour = rgb(0x6B3FA8);
/// His head stays between these, clear of the buttons in the corners.
const CLEAR: [f64; 2] = [305.0, 740.0];

thread_local! {
    static BUST: Rc<Sheet> = Sheet::new(Rect::new(-46.0, -2.0, 46.0, 76.0), bust);
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub answer: Answer,
    /// The ways that the player's cards and his go: down, right, or both.
    pub yours: DVec2,
    pub his: DVec2,
}

/// Where his hand is, if he leans over the valance `at` a place. `pull` runs from 0 to 1 as he hauls.
pub fn hand(at: DVec2, pull: f64) -> DVec2 {
    at + dvec2(0.0, 72.0 - pull * 10.0)
}

pub fn paint_cord(p: &mut Picture, hand: DVec2, end: DVec2) {
    p.polyline(&[hand, end])
        .stroke(INK.alpha(0.6), 4.4)
        .stroke(CORD, 2.2);
    p.circle(end.x, end.y, 4.0).inked(CORD);
}

/// He holds up his rule on the `side`, -1 or 1, that has more room.
pub fn paint(p: &mut Picture, at: DVec2, side: f64, rule: Rule, pull: f64, seconds: f64) {
    let head = at.with_x((at.x + side * 44.0).clamp(CLEAR[0], CLEAR[1]));
    let (hand, sign) = (hand(at, pull), head + dvec2(side * 80.0, 42.0));
    for grip in [hand - dvec2(0.0, 6.0), sign] {
        p.move_to(head.x, head.y + 58.0).curve_to(
            head.x.midpoint(grip.x),
            head.y + 48.0,
            grip.x,
            grip.y,
        );
    }
    p.stroke(INK, 13.0).stroke(CLOAK, 9.5);
    let nod = dvec2(0.0, (seconds * 1.7).sin() * 1.2 - pull * 3.0);
    BUST.with(|bust| p.place(bust, head + nod));
    p.turned(hand.x, hand.y, pull * 0.5 * side, |p| {
        p.path("M-15 0 15 0").stroke(INK, 7.0).stroke(CORD, 4.0);
        p.path("M-7 -10 7 -10 8 2 Q6 6 4 2 Q2 7 0 2 Q-2 7 -4 2 Q-6 6 -8 2 Z")
            .inked(WHITE);
    });
    p.scaled(sign.x, sign.y, 1.25, |p| paint_rule(p, DVec2::ZERO, rule));
}

/// A wooden knob's arrow is the player's move, and his own colour is his answer.
pub fn paint_rule(p: &mut Picture, at: DVec2, rule: Rule) {
    p.at(at, |p| {
        p.rounded(-33.0, -19.0, 66.0, 38.0, 7.0)
            .stroke(INK, 6.0)
            .fill(CLOAK.darker(0.7))
            .stroke(CORD, 2.0);
        let [left, right] = [-15.0, 15.0].map(|x| dvec2(x, 0.0));
        let point = |p: &mut Picture, middle: DVec2, way: DVec2, colour: Colour| {
            let reach = way.normalize_or(DVec2::Y) * 13.0;
            arrow(p, middle - reach, middle + reach, colour, 4.4);
            middle - reach * 0.65
        };
        let knob = match rule.answer {
            Answer::Next => left,
            _ if rule.yours == DVec2::ONE => {
                let corner = left - DVec2::splat(7.0);
                for way in DVec2::AXES {
                    arrow(p, corner, corner + way * 21.0, BEECH, 3.4);
                }
                corner
            }
            _ => point(p, left, rule.yours, BEECH),
        };
        let radius = if rule.answer == Answer::Next {
            9.0
        } else {
            5.0
        };
        p.circle(knob.x, knob.y, radius).inked(WALNUT);
        p.circle(knob.x, knob.y, radius * 0.55).fill(BEECH);
        match rule.answer {
            Answer::Copy => _ = point(p, right, rule.his, CORD),
            Answer::Counter => _ = point(p, right, -rule.his, CORD),
            Answer::Next => {
                p.arc(right.x - 1.0, 0.0, DVec2::splat(9.5), [0.9, TAU - 0.3])
                    .stroke(CORD, 3.8);
                p.path("M16.5 -3 30.5 -3 24 6 Z").fill(CORD);
            }
        }
    });
}

fn bust(p: &mut Picture) {
    p.path("M-10 66 -38 34 -18 44 18 44 38 34 10 66 Z")
        .inked(VELVET);
    p.path("M-30 68 Q-28 52 0 52 Q28 52 30 68 Z").inked(CLOAK);
    p.path("M-17 26 17 26 Q21 50 0 63 Q-21 50 -17 26 Z")
        .inked(WHITE);
    p.path("M-14 35 -3 40 Q-11 45 -14 35 Z M14 35 3 40 Q11 45 14 35 Z")
        .fill(INK);
    p.path("M0 46 Q-8 53 -18 45 Q-14 56 0 50 Q14 56 18 45 Q8 53 0 46 Z")
        .fill(INK);
    p.path("M-6 54 Q0 60 6 54 Z").fill(VELVET);
    p.path("O-8 39 1.2 O8 39 1.2").fill(LAMP);
    p.path("M-28 26 -15 25 -18 3 Q0 -1 18 3 L15 25 28 26 Q0 37 -28 26 Z")
        .stroke(INK, 3.0)
        .card(CLOAK.darker(0.4));
    p.path("M-15.6 18 15.6 18 15 25 -15 25 Z").fill(VELVET);
    p.rounded(-34.0, 66.0, 68.0, 6.0, 3.0).inked(BRASS);
}
