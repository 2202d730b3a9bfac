//! The workshop's stock, which all the art is made of: card, grain, brass pins, string and rope.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use glam::{DVec2, dvec2};

use super::colour::{BRASS, Colour, INK, PAPER, ROPE, WHITE};
use super::dice::Dice;

const GRAIN_TILE: f64 = 192.0;

thread_local! {
    static GRAIN: Rc<Sheet> = Sheet::new(Rect::new(0.0, 0.0, GRAIN_TILE, GRAIN_TILE), fibres);
}

fn fibres(p: &mut Picture) {
    let mut dice = Dice::new(1);
    for batch in 0..24 {
        for _ in 0..90 {
            let (x, y) = (dice.roll() * GRAIN_TILE, dice.roll() * GRAIN_TILE);
            p.line(x, y, x + dice.spread(2.6), y + dice.spread(1.3));
        }
        p.stroke(
            if batch % 2 == 0 {
                WHITE.alpha(0.05)
            } else {
                INK.alpha(0.075)
            },
            0.8,
        );
    }
}

/// `from`, `from + step` and so on, while below `to`.
pub(super) fn steps(from: f64, to: f64, step: f64) -> impl Iterator<Item = f64> {
    (0..((to - from) / step).ceil() as u32).map(move |index| from + f64::from(index) * step)
}

/// Cuts a span into equal parts of about `size`, and gives the start and the size of each.
pub(super) fn parts(from: f64, to: f64, size: f64) -> impl Iterator<Item = (f64, f64)> {
    let count = ((to - from) / size).round().max(1.0);
    let size = (to - from) / count;
    (0..count as u32).map(move |index| (from + f64::from(index) * size, size))
}

pub(super) fn grown(area: Rect, by: f64) -> Rect {
    Rect::new(
        area.left - by,
        area.top - by,
        area.right + by,
        area.bottom + by,
    )
}

pub(super) fn shared_area(a: Rect, b: Rect) -> f64 {
    let width = a.right.min(b.right) - a.left.max(b.left);
    let height = a.bottom.min(b.bottom) - a.top.max(b.top);
    width.max(0.0) * height.max(0.0)
}

pub(super) fn centre(area: Rect) -> DVec2 {
    dvec2(area.left + area.right, area.top + area.bottom) / 2.0
}

/// Eases from 0 to 1 as `t` goes from 0 to 1, and holds outside.
pub(super) fn smooth(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// `value`, moved at most `step` toward `target`.
pub(super) fn toward(value: f64, target: f64, step: f64) -> f64 {
    value + (target - value).clamp(-step, step)
}

/// What the art adds to the engine's marks.
pub(super) trait Stock {
    /// Fills the path as a piece of card, whose cut edge is paler than its face.
    fn card(&mut self, colour: Colour) -> &mut Self;

    /// Fills the path inside a line of ink, so that it stands out from any backdrop.
    fn inked(&mut self, colour: Colour) -> &mut Self;

    /// Adds the fibres of card to whatever a sheet already has in `area`.
    fn grain(&mut self, area: Rect);

    fn pin(&mut self, x: f64, y: f64, radius: f64);

    /// A string from the flies down to a point.
    fn string(&mut self, x: f64, y: f64);

    fn rope(&mut self, from: DVec2, to: DVec2);

    /// A soft round light.
    fn glow(&mut self, x: f64, y: f64, radius: f64, colour: Colour, strength: f64);

    /// A row of half rounds that hang from the line `y`.
    fn scallops(&mut self, left: f64, right: f64, y: f64, width: f64, drop: f64) -> &mut Self;

    fn dashes(&mut self, from: DVec2, to: DVec2, period: f64) -> &mut Self;
}

impl Stock for Picture {
    fn card(&mut self, colour: Colour) -> &mut Self {
        self.fill(colour).stroke(colour.paler(0.5), 1.0)
    }

    fn inked(&mut self, colour: Colour) -> &mut Self {
        self.stroke(INK, 2.2).fill(colour)
    }

    fn grain(&mut self, area: Rect) {
        self.blended(Blend::Atop, |p| {
            for y in steps(area.top, area.bottom, GRAIN_TILE) {
                for x in steps(area.left, area.right, GRAIN_TILE) {
                    GRAIN.with(|tile| p.place(tile, dvec2(x, y)));
                }
            }
        });
    }

    fn pin(&mut self, x: f64, y: f64, radius: f64) {
        self.circle(x + 0.4, y + 0.7, radius + 0.5)
            .fill(INK.alpha(0.55));
        self.circle(x, y, radius).fill(BRASS);
        self.circle(x - radius * 0.3, y - radius * 0.3, radius * 0.42)
            .fill(BRASS.paler(0.8));
    }

    fn string(&mut self, x: f64, y: f64) {
        self.rect(x - 0.4, y - 600.0, 0.8, 600.0)
            .fill(PAPER.alpha(0.26));
    }

    fn rope(&mut self, from: DVec2, to: DVec2) {
        self.polyline(&[from, to])
            .stroke(INK.alpha(0.6), 4.2)
            .stroke(ROPE, 2.6);
        // The twists count from `to`, so that they travel with the load.
        let way = (from - to).normalize_or_zero();
        let twist = way * 1.2 + way.perp() * 1.2;
        self.begin();
        for along in steps(3.0, from.distance(to).min(1200.0), 7.0) {
            let at = to + way * along;
            self.polyline(&[at - twist, at + twist]);
        }
        self.stroke(ROPE.darker(0.5), 1.0);
    }

    fn glow(&mut self, x: f64, y: f64, radius: f64, colour: Colour, strength: f64) {
        let stops = [
            (0.0, colour.alpha(strength)),
            (0.45, colour.alpha(strength * 0.35)),
            (1.0, colour.alpha(0.0)),
        ];
        self.circle(x, y, radius)
            .shade_around(dvec2(x, y), radius, &stops);
    }

    fn scallops(&mut self, left: f64, right: f64, y: f64, width: f64, drop: f64) -> &mut Self {
        for (x, width) in parts(left, right, width) {
            self.arc(
                x + width / 2.0,
                y,
                dvec2(width / 2.0, drop),
                [0.0, std::f64::consts::PI],
            );
        }
        self
    }

    fn dashes(&mut self, from: DVec2, to: DVec2, period: f64) -> &mut Self {
        let way = (to - from).normalize_or_zero();
        // A map may stretch a track or a beat without end, so a very long line gets longer dashes.
        let period = period.max(from.distance(to) / 200.0);
        for (start, length) in parts(0.0, from.distance(to), period) {
            self.polyline(&[
                from + way * (start + length * 0.25),
                from + way * (start + length * 0.75),
            ]);
        }
        self
    }
}
