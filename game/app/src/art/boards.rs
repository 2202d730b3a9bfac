//! The ground: rostra, faced to suit the set, with a bright edge wherever it can be walked on.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use footlight_rules::Ground;
use glam::{DVec2, dvec2};

use super::card::{Stock, parts, steps};
use super::colour::{BRASS, INK, LAMP, PAPER, WHITE, WOOD};
use super::dice::Dice;
use super::facings::Facing;
use super::outline::{self, Outline, any_holds, edges, outward};
use super::{HEIGHT, STAGE, WIDTH};

/// A stretch of the ground's outline that meets the air.
struct Edge {
    from: DVec2,
    to: DVec2,
}

impl Edge {
    fn is_walkable(&self) -> bool {
        outward(self.from, self.to).y < -0.65
    }
}

pub(super) struct Boards {
    solid: Vec<Outline>,
    planks: Vec<Rect>,
    edges: Vec<Edge>,
}

impl Boards {
    pub fn new(ground: &[Ground]) -> Boards {
        let (mut solid, mut planks) = (Vec::new(), Vec::new());
        for piece in ground {
            let outline = outline::clockwise(&piece.outline);
            let area = outline::bounds(&outline);
            if area.right < 0.0 || area.left > WIDTH || area.bottom < 0.0 || area.top > HEIGHT {
                continue;
            }
            if piece.one_way {
                planks.push(area);
            } else {
                solid.push(outline);
            }
        }
        let edges = exposed_edges(&solid);
        Boards {
            solid,
            planks,
            edges,
        }
    }

    /// The height of the lower floors, which the backdrop's horizon should clear.
    pub fn floor(&self) -> f64 {
        let low = self
            .edges
            .iter()
            .filter(|edge| edge.is_walkable() && edge.from.y > 380.0);
        let (sum, length) = low.fold((480.0, 1.0), |(sum, length), Edge { from, to }| {
            (sum + from.y * (to.x - from.x), length + to.x - from.x)
        });
        (sum / length).clamp(420.0, 505.0)
    }

    pub fn silhouette(&self, p: &mut Picture) {
        for outline in &self.solid {
            p.polygon(outline);
        }
        for plank in &self.planks {
            p.rect(plank.left, plank.top, plank.width(), 10.0);
        }
    }

    pub fn sheet(&self, facing: Facing, dice: &mut Dice) -> Rc<Sheet> {
        let (stain, cloth) = (facing.wall, facing.cloth);
        let areas: Vec<_> = self
            .solid
            .iter()
            .map(|outline| outline::bounds(outline))
            .collect();
        Sheet::new(STAGE, |p| {
            p.polygons(&self.solid).fill(stain);
            p.blended(Blend::Atop, |p| {
                facing.paint_wall(p, &areas, dice);
                self.paint_faces(p, facing, dice);
            });
            for Edge { from, to } in &self.edges {
                p.polyline(&[*from, *to]).stroke(WOOD.mix(stain, 0.25), 1.6);
            }
            for edge in self.edges.iter().filter(|edge| edge.is_walkable()) {
                lip(p, edge.from, edge.to, dice);
            }
            for plank in &self.planks {
                let (left, right) = (dvec2(plank.left, plank.top), dvec2(plank.right, plank.top));
                for (x, width) in parts(left.x, right.x, 16.0) {
                    p.move_to(x, left.y + 8.0)
                        .line_to(x + width, left.y + 8.0)
                        .line_to(x + width / 2.0, left.y + 20.0);
                    p.close().card(if (x / width) as i32 % 2 == 0 {
                        cloth
                    } else {
                        BRASS
                    });
                }
                lip(p, left, right, dice);
            }
            p.grain(STAGE);
            p.blended(Blend::Behind, |p| self.paint_behind(p));
        })
    }

    fn paint_faces(&self, p: &mut Picture, facing: Facing, dice: &mut Dice) {
        for &Edge { from, to } in self.edges.iter().filter(|edge| edge.is_walkable()) {
            let warmth = [(0.0, LAMP.alpha(0.2)), (1.0, LAMP.alpha(0.0))];
            p.polygon(&[from, to, to + dvec2(0.0, 90.0), from + dvec2(0.0, 90.0)]);
            p.shade_down(from.y.min(to.y), from.y.min(to.y) + 90.0, &warmth);
            if from.y == to.y && to.x - from.x >= 56.0 {
                self.paint_panels(p, from, to.x, facing, dice);
            }
        }
        p.area(STAGE).shade_down(
            300.0,
            HEIGHT,
            &[(0.0, INK.alpha(0.0)), (1.0, INK.alpha(0.42))],
        );
        for edge in &self.edges {
            p.polyline(&[edge.from, edge.to])
                .stroke(INK.alpha(0.3), 13.0);
            if !edge.is_walkable() {
                p.stroke(WOOD.darker(0.52), 10.0);
                for (along, gap) in parts(0.0, edge.from.distance(edge.to), 40.0) {
                    let at = edge.from.move_towards(edge.to, along + gap / 2.0)
                        - outward(edge.from, edge.to) * 3.0;
                    p.pin(at.x, at.y, 1.1);
                }
            }
        }
        for &Edge { from, to } in self.edges.iter().filter(|edge| edge.is_walkable()) {
            p.turned(from.x, from.y, (to - from).to_angle(), |p| {
                facing.paint_pelmet(p, from.distance(to), dice);
            });
        }
    }

    /// Panels under a level edge, as deep as the ground goes.
    fn paint_panels(
        &self,
        p: &mut Picture,
        from: DVec2,
        right: f64,
        facing: Facing,
        dice: &mut Dice,
    ) {
        let bays = parts(from.x.max(16.0) + 7.0, right.min(WIDTH - 16.0) - 7.0, 88.0);
        for (column, (x, width)) in bays.enumerate() {
            let is_solid = |y: &f64| {
                [x + 6.0, x + width - 6.0]
                    .iter()
                    .all(|&x| any_holds(&self.solid, dvec2(x, *y)))
            };
            let bottom = steps(from.y + 4.0, 552.0, 4.0)
                .take_while(is_solid)
                .last()
                .unwrap_or(from.y);
            if bottom - from.y < 66.0 || width < 30.0 {
                continue;
            }
            for (row, (y, height)) in parts(from.y + 30.0, bottom - 6.0, 104.0).enumerate() {
                let area = Rect::new(x + 6.0, y + 3.0, x + width - 6.0, y + height - 3.0);
                facing.paint_panel(p, area, row + column, dice);
            }
        }
    }

    /// The strings that floating pieces hang by, and the dark under the stage.
    fn paint_behind(&self, p: &mut Picture) {
        let floats = |area: &Rect| {
            let under = |x: f64| any_holds(&self.solid, dvec2(x, area.bottom + 2.0));
            area.bottom < HEIGHT - 30.0
                && area.top > 0.0
                && !under(area.left + 4.0)
                && !under(area.right - 4.0)
        };
        let pieces = self
            .solid
            .iter()
            .map(|outline| outline::bounds(outline))
            .chain(self.planks.iter().copied());
        for area in pieces.filter(floats).filter(|area| area.width() > 40.0) {
            p.string(area.left + 10.0, area.top + 4.0);
            p.string(area.right - 10.0, area.top + 4.0);
        }
        p.at(dvec2(0.0, 2.0), |p| self.silhouette(p.begin()));
        p.stroke(INK.alpha(0.22), 9.0);
        p.rect(0.0, 470.0, WIDTH, 106.0).shade_down(
            470.0,
            550.0,
            &[(0.0, INK.alpha(0.0)), (1.0, INK.alpha(0.9))],
        );
    }
}

/// The parts of the outlines that no other piece of ground covers, joined where they run on.
fn exposed_edges(solid: &[Outline]) -> Vec<Edge> {
    let mut exposed: Vec<Edge> = Vec::new();
    for (from, to) in solid.iter().flat_map(|outline| edges(outline)) {
        let (way, out) = ((to - from).normalize_or_zero(), outward(from, to));
        for (along, length) in parts(0.0, from.distance(to).min(4096.0), 4.0) {
            let (start, end) = (from + way * along, from + way * (along + length));
            let air = start.midpoint(end) + out;
            if any_holds(solid, air) || air != air.clamp(DVec2::ZERO, dvec2(WIDTH, HEIGHT)) {
                continue;
            }
            let runs_on = |edge: &&mut Edge| {
                edge.to.distance(start) < 0.1 && outward(edge.from, edge.to).dot(out) > 0.999
            };
            match exposed.iter_mut().rev().find(runs_on) {
                Some(edge) => edge.to = end,
                None => exposed.push(Edge {
                    from: start,
                    to: end,
                }),
            }
        }
    }
    exposed
}

/// The board that he walks on, whose top is the line from `from` to `to`.
fn lip(p: &mut Picture, from: DVec2, to: DVec2, dice: &mut Dice) {
    let length = from.distance(to);
    p.turned(from.x, from.y, (to - from).to_angle(), |p| {
        p.rounded(-1.5, 0.0, length + 3.0, 8.5, 2.0).inked(WOOD);
        for (x, width) in parts(0.0, length, 58.0) {
            p.rect(x + 0.5, 2.0, width - 1.0, 6.0)
                .fill(WOOD.mix(LAMP, dice.between(0.1, 0.5)));
            p.circle(x + 4.0, 5.5, 0.8)
                .circle(x + width - 4.0, 5.5, 0.8)
                .fill(INK.alpha(0.5));
        }
        p.rounded(-1.5, 0.0, length + 3.0, 3.0, 1.5)
            .fill(PAPER.mix(WHITE, 0.4));
    });
}
