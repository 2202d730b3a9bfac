//! Draws layers on a card of any size. Shapes stretch with the card, and lines keep their weight.

use std::f64::consts::TAU;

use footlight::Rect;
use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use super::inks::{BROWN, CORAL, GOLD, ORANGE, SILVER, SLATE, SOOT};
use super::{Drawing, Layer};
use crate::art::card::{Stock, parts, steps};
use crate::art::colour::{Colour, INK, WHITE};

#[derive(Clone, Copy)]
pub struct Pen {
    /// Of the drawing, in its own units.
    size: DVec2,
    origin: DVec2,
    /// Pixels to a unit. A mirror image's x is negative.
    scale: DVec2,
}

impl Pen {
    pub fn new(size: DVec2, area: Rect) -> Pen {
        Pen {
            size,
            origin: dvec2(area.left, area.top),
            scale: dvec2(area.width(), area.height()) / size,
        }
    }

    pub fn draw(self, p: &mut Picture, drawing: Drawing) {
        for (index, layer) in drawing.iter().enumerate() {
            match *layer {
                Layer::Over(layers) => {
                    self.outline(p, &drawing[index - 1])
                        .clip(|p| self.draw(p, layers));
                }
                Layer::Both(layers) => {
                    self.draw(p, layers);
                    self.mirrored().draw(p, layers);
                }
                _ => self.layer(p, layer),
            }
        }
    }

    fn mirrored(self) -> Pen {
        Pen {
            origin: self.origin + dvec2(self.size.x * self.scale.x, 0.0),
            scale: self.scale * dvec2(-1.0, 1.0),
            ..self
        }
    }

    /// Pixels to a unit, for what does not stretch.
    fn weight(self) -> f64 {
        (self.scale.x * self.scale.y).abs().sqrt()
    }

    fn layer(self, p: &mut Picture, layer: &Layer) {
        let weight = self.weight();
        match *layer {
            Layer::Cut(colour, _)
            | Layer::Slab(colour, ..)
            | Layer::Oval(colour, _)
            | Layer::Bumps(colour, ..)
            | Layer::Waves(colour, _) => self.piece(p, layer, colour),
            Layer::Rails => {
                self.piece(p, layer, SLATE);
                let rail = dvec2(self.size.x, self.size.y - 8.0);
                self.stretched(p, |p| p.line(0.0, rail.y, rail.x, rail.y))
                    .stroke(SILVER, 2.0 * weight);
            }
            Layer::Paint(colour, _) => {
                self.outline(p, layer).fill(colour);
            }
            Layer::Shade(_) => {
                self.outline(p, layer).fill(SOOT.alpha(0.17));
            }
            Layer::Shine(_) => {
                self.outline(p, layer)
                    .stroke(WHITE.alpha(0.6), 2.6 * weight);
            }
            Layer::Line(colour, width, _) => {
                self.outline(p, layer)
                    .stroke(colour, f64::from(width) * weight);
            }
            Layer::Bricks => {
                self.outline(p, layer).stroke(SOOT.alpha(0.22), weight);
            }
            Layer::Window(frame) => self.window(p, frame.map(f64::from)),
            Layer::Eye(x, y, radius) => self.unstretched(p, [x, y], |p| eye(p, radius.into())),
            Layer::Cheek(x, y) => self.unstretched(p, [x, y], |p| {
                p.oval(0.0, 0.0, 5.0, 3.6).fill(CORAL.alpha(0.6));
            }),
            Layer::Pin(x, y) => self.unstretched(p, [x, y], |p| p.pin(0.0, 0.0, 2.0)),
            Layer::Star(colour, x, y, radius) => self.unstretched(p, [x, y], |p| {
                p.star(0.0, 0.0, radius.into(), 5, 0.48)
                    .stroke(colour.darker(0.5), 1.2)
                    .fill(colour);
            }),
            Layer::Wheel(colour, x, y, radius) => {
                self.unstretched(p, [x, y], |p| wheel(p, colour, radius.into()));
            }
            Layer::Over(_) | Layer::Both(_) => {}
        }
    }

    /// A piece stands a little proud of what it is glued to.
    fn piece(self, p: &mut Picture, layer: &Layer, colour: Colour) {
        self.outline(p, layer)
            .stroke(INK.alpha(0.13), 6.0)
            .stroke(colour.darker(0.6), 2.2)
            .fill(colour);
    }

    fn window(self, p: &mut Picture, [x, y, width, height]: [f64; 4]) {
        let [top, bottom] = [y, y + height].map(|y| self.origin.y + y * self.scale.y);
        self.stretched(p, |p| p.rounded(x, y, width, height, 4.0))
            .shade_down(top, bottom, &[(0.0, GOLD.paler(0.5)), (1.0, ORANGE)]);
        p.stroke(SOOT, 1.8 * self.weight());
        let middle = dvec2(x + width / 2.0, y + height * 0.45);
        self.stretched(p, |p| {
            p.line(middle.x, y, middle.x, y + height)
                .line(x, middle.y, x + width, middle.y)
        })
        .stroke(BROWN, 1.2 * self.weight());
    }

    fn outline<'p>(self, p: &'p mut Picture, layer: &Layer) -> &'p mut Picture {
        let size = self.size;
        self.stretched(p, |p| match *layer {
            Layer::Cut(_, path)
            | Layer::Paint(_, path)
            | Layer::Shade(path)
            | Layer::Shine(path)
            | Layer::Line(_, _, path) => p.path(path),
            Layer::Slab(_, frame, radius) => {
                let [x, y, width, height] = frame.map(f64::from);
                p.rounded(x, y, width, height, radius.into())
            }
            Layer::Oval(_, frame) => {
                let [x, y, radius_x, radius_y] = frame.map(f64::from);
                p.oval(x, y, radius_x, radius_y)
            }
            Layer::Bumps(_, span, width) => {
                let [left, right, y] = span.map(f64::from);
                for (x, width) in parts(left, right, width.into()) {
                    p.oval(x + width / 2.0, y, width / 2.0, width * 0.3);
                }
                p.rect(left, y, right - left, size.y - y)
            }
            Layer::Waves(_, y) => {
                let y = f64::from(y);
                p.line(0.0, size.y, 0.0, y);
                for x in steps(0.0, size.x, 20.0) {
                    p.curve_to(x + 10.0, y + 9.0, x + 20.0, y);
                }
                p.line_to(size.x, size.y).close()
            }
            Layer::Rails => p.rect(0.0, size.y - 9.0, size.x, 9.0),
            Layer::Bricks => {
                for (row, y) in steps(0.0, size.y, 9.0).enumerate() {
                    p.line(0.0, y, size.x, y);
                    for x in steps((row % 2) as f64 * 8.0, size.x, 16.0) {
                        p.line(x, y, x, y + 9.0);
                    }
                }
                p
            }
            _ => p,
        })
    }

    /// Starts a path in the drawing's units.
    fn stretched(
        self,
        p: &mut Picture,
        outline: impl FnOnce(&mut Picture) -> &mut Picture,
    ) -> &mut Picture {
        p.begin().posed(self.origin, 0.0, self.scale, |p| {
            outline(p);
        })
    }

    fn unstretched(self, p: &mut Picture, at: [u8; 2], draw: impl FnOnce(&mut Picture)) {
        let at = self.origin + DVec2::from(at.map(f64::from)) * self.scale;
        let narrow = self.scale.abs().min_element();
        p.scaled(at.x, at.y, narrow.midpoint(self.weight()), draw);
    }
}

/// A small eye is all pupil.
fn eye(p: &mut Picture, radius: f64) {
    let pupil = if radius > 4.0 { radius * 0.62 } else { radius };
    p.circle(0.0, 0.0, radius).stroke(SOOT, 1.2).fill(WHITE);
    p.circle(0.0, 0.0, pupil).fill(INK);
    p.circle(-pupil * 0.35, -pupil * 0.35, pupil * 0.33)
        .fill(WHITE);
}

fn wheel(p: &mut Picture, colour: Colour, radius: f64) {
    p.circle(0.0, 0.0, radius - 1.0).fill(SOOT).stroke(INK, 4.0);
    for angle in steps(0.2, TAU, TAU / 8.0) {
        p.polyline(&[DVec2::ZERO, DVec2::from_angle(angle) * (radius - 1.0)]);
    }
    p.stroke(colour, 1.4);
    p.circle(0.0, 0.0, radius - 1.5).stroke(colour, 2.6);
    p.pin(0.0, 0.0, 2.6);
}
