//! What is fixed to a card: its hem, its batten and its handle.

use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use glam::{DVec2, dvec2};

use crate::art::card::{Stock, grown, steps};
use crate::art::colour::{BRASS, Colour, INK, LAMP, PAPER, WHITE, WOOD, rgb};
use crate::art::lamp::{BLUE, PALE_BLUE};

pub const WALNUT: Colour = rgb(0xA85F2A);
pub const BEECH: Colour = rgb(0xEDB36B);

/// A dark band with gold stitches, since a card's lower edge is its depth.
pub fn hem(p: &mut Picture, area: Rect) {
    let y = area.bottom - 6.0;
    p.rect(area.left, area.bottom - 10.0, area.width(), 10.0)
        .fill(rgb(0x2A1838));
    p.dashes(dvec2(area.left, y), dvec2(area.right, y), 11.0)
        .stroke(LAMP, 1.5);
    p.rect(area.left, area.bottom - 2.5, area.width(), 2.5)
        .fill(LAMP);
}

pub fn wooden_batten(area: Rect) -> Rc<Sheet> {
    Sheet::new(grown(area, 6.0), |p| {
        p.rect(area.left + 2.0, area.bottom, area.width() - 4.0, 4.0)
            .fill(INK.alpha(0.3));
        p.rounded(area.left, area.top, area.width(), area.height(), 2.0)
            .stroke(INK, 3.0)
            .shade_down(
                area.top,
                area.bottom,
                &[(0.0, WOOD.paler(0.2)), (1.0, WOOD.darker(0.2))],
            );
        p.rect(area.left, area.top, area.width(), 3.4).fill(PAPER);
        pins(p, area);
    })
}

pub fn glass_batten(area: Rect) -> Rc<Sheet> {
    Sheet::new(grown(area, 10.0), |p| {
        p.rounded(area.left, area.top, area.width(), area.height(), 2.0)
            .stroke(BLUE.alpha(0.3), 16.0)
            .stroke(INK, 3.0)
            .shade_down(area.top, area.bottom, &[(0.0, PALE_BLUE), (1.0, BLUE)]);
        for x in steps(area.left + 16.0, area.right - 20.0, 30.0) {
            p.line(x, area.bottom - 1.5, x + 5.0, area.top + 2.0);
        }
        p.stroke(WHITE.alpha(0.8), 2.0);
        p.rect(area.left, area.top, area.width(), 3.4).fill(WHITE);
        pins(p, area);
    })
}

fn pins(p: &mut Picture, batten: Rect) {
    for x in [batten.left + 7.0, batten.right - 7.0] {
        p.pin(x, batten.bottom - 3.6, 2.0);
    }
}

/// A turned knob in a brass collar.
pub fn knob(radius: f64) -> Rc<Sheet> {
    Sheet::new(around(radius + 7.0), |p| {
        p.circle(2.0, 3.0, radius + 1.0).fill(INK.alpha(0.35));
        p.circle(0.0, 0.0, radius - 1.0)
            .stroke(INK, 4.0)
            .fill(PAPER);
        p.circle(0.0, 0.0, radius - 4.0)
            .fill(WALNUT.darker(0.45))
            .stroke(BRASS, 1.2);
        p.circle(0.0, 0.0, radius - 6.5).fill(WALNUT.darker(0.15));
        let dome = radius * 0.46;
        p.circle(1.2, 2.4, dome + 1.0).fill(INK.alpha(0.5));
        p.circle(0.0, 0.0, dome).stroke(INK, 1.8).shade_around(
            DVec2::splat(-dome * 0.35),
            dome * 1.5,
            &[(0.0, BEECH.paler(0.5)), (0.45, BEECH), (1.0, WALNUT)],
        );
        for ring in [0.35, 0.68] {
            p.arc(0.5, 0.5, DVec2::splat(dome * ring), [-0.6, PI]);
        }
        p.stroke(WALNUT.alpha(0.6), 0.9);
    })
}

pub fn covered_knob(radius: f64, colour: Colour) -> Rc<Sheet> {
    Sheet::new(around(radius + 3.0), |p| {
        p.circle(0.0, 0.0, radius - 1.0).fill(INK.alpha(0.66));
        for angle in steps(0.0, TAU - 0.1, TAU / 12.0) {
            p.arc(0.0, 0.0, DVec2::splat(radius - 1.5), [angle, angle + 0.26]);
        }
        p.stroke(INK.alpha(0.8), 4.6)
            .stroke(colour.paler(0.25), 2.8);
        p.circle(0.0, 0.0, radius * 0.4)
            .fill(colour.alpha(0.35))
            .stroke(colour, 1.8);
    })
}

/// An arrowhead on the rim of the handle `at` a place.
pub fn way(p: &mut Picture, at: DVec2, way: DVec2) {
    p.turned(at.x, at.y, way.to_angle(), |p| {
        p.path("M13.5 -7.5 23 0 13.5 7.5 Z")
            .stroke(INK, 2.4)
            .fill(WHITE);
    });
}

fn around(reach: f64) -> Rect {
    Rect::new(-reach, -reach, reach, reach)
}
