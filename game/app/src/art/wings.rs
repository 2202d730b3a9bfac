//! The look from the wings. The stage swings round and shows its raked floor, on which each thing
//! stands at its hem: the lower the hem, the nearer the front.

use glam::{DAffine2, DMat2, DVec2, dvec2};

use super::backdrop::Backdrop;
use super::card::{shared_area, steps};
use super::cast::{Cast, Member};
use super::colour::{BRASS, Colour, INK, LAMP, rgb};
use super::picture::Picture;
use super::{HEIGHT, STAGE, WIDTH, lamp, rigging};
use footlight::Rect;
use footlight_rules::{Curtain, Material};

/// The point of the stage that it swings about, and where that ends up.
const PIVOT: DVec2 = dvec2(WIDTH / 2.0, 350.0);
const PIVOT_SWUNG: DVec2 = dvec2(WIDTH / 2.0, 388.0);
/// Where a pixel across the stage, a pixel toward its front and a pixel down a card end up.
const ACROSS: DVec2 = dvec2(0.7, 0.085);
const FORWARD: DVec2 = dvec2(-0.72, 0.6);
const DOWN: DVec2 = dvec2(0.0, 0.84);
/// The hem at the back of the floor.
const BACK: f64 = 96.0;
const FRONT: f64 = 540.0;
const BOARDS: Colour = rgb(0xA8703F);

#[derive(Clone, Copy)]
pub(super) struct Swing {
    /// From 0, the view from the house, to 1.
    pub amount: f64,
    /// 1 if near things slide left, or -1.
    pub side: f64,
}

impl Swing {
    /// The side from which the cast hide each other least.
    pub fn best_side(cast: &Cast<'_>) -> f64 {
        let hidden = |side: f64| -> f64 {
            let swing = Swing { amount: 1.0, side };
            let seen = |member: &Member<'_>| {
                let (area, view) = (member.area, swing.upright(hem(member)));
                let [from, to] = [dvec2(area.left, area.top), dvec2(area.right, area.bottom)]
                    .map(|at| view.transform_point2(at));
                Rect::new(from.x, from.y, to.x, to.y)
            };
            let areas: Vec<_> = cast.iter().filter(|it| has_slot(it)).map(seen).collect();
            let pairs = areas
                .iter()
                .enumerate()
                .flat_map(|(index, &a)| areas[..index].iter().map(move |&b| shared_area(a, b)));
            let off_stage = areas
                .iter()
                .map(|&area| area.width() * area.height() - shared_area(area, STAGE));
            pairs.chain(off_stage).sum()
        };
        if hidden(-1.0) < hidden(1.0) {
            -1.0
        } else {
            1.0
        }
    }

    fn axes(self) -> [DVec2; 3] {
        let across = DVec2::X.lerp(ACROSS * dvec2(1.0, self.side), self.amount);
        let forward = DVec2::Y.lerp(FORWARD * dvec2(self.side, 1.0), self.amount);
        [across, forward, DVec2::Y.lerp(DOWN, self.amount)]
    }

    /// For what lies on the floor.
    pub fn floor(self) -> DAffine2 {
        let [across, forward, _] = self.axes();
        let pivot = PIVOT.lerp(PIVOT_SWUNG, self.amount);
        DAffine2::from_mat2_translation(DMat2::from_cols(across, forward), pivot)
            * DAffine2::from_translation(-PIVOT)
    }

    /// For what stands on the floor at `hem`.
    pub fn upright(self, hem: f64) -> DAffine2 {
        let [across, _, down] = self.axes();
        let foot = dvec2(0.0, hem);
        let swung = self.floor().transform_point2(foot);
        DAffine2::from_mat2_translation(DMat2::from_cols(across, down), swung)
            * DAffine2::from_translation(-foot)
    }

    pub fn paint_backdrop(self, p: &mut Picture, backdrop: &Backdrop) {
        p.place(&backdrop.sky, DVec2::ZERO);
        for (flat, slide) in backdrop.flats.iter().zip([90.0, 55.0, 20.0]) {
            p.place(flat, dvec2(slide * self.side, -190.0) * self.amount);
        }
    }

    /// The floor unrolls from the footlights as the stage swings.
    pub fn paint_floor(self, p: &mut Picture) {
        let back = HEIGHT + (BACK - HEIGHT) * (self.amount * 1.15).min(1.0);
        let (left, right, front) = (-WIDTH * 0.75, WIDTH * 1.75, HEIGHT * 1.4);
        p.transformed(self.floor(), |p| {
            let lit = [(0.0, BOARDS.darker(0.68)), (1.0, BOARDS)];
            p.area(Rect::new(left, back, right, front))
                .shade_down(BACK, HEIGHT, &lit);
            for x in steps(left, right, 96.0) {
                p.area(Rect::new(x, back, x + 48.0, front));
            }
            p.fill(INK.alpha(0.07)).stroke(INK.alpha(0.28), 1.6);
            p.area(Rect::new(left, back, 0.0, front))
                .area(Rect::new(WIDTH, back, right, front))
                .fill(INK.alpha(0.55));
            p.line(left, back, right, back)
                .stroke(INK, 9.0)
                .stroke(BRASS.darker(0.35), 4.0);
        });
    }

    /// The lamps that fall on `member`, or on nothing. Each beam runs in from the front of the stage.
    pub fn paint_lamps(self, p: &mut Picture, cast: &Cast<'_>, member: Option<&Member<'_>>) {
        let body = |member: Option<&Member<'_>>| member.map(|it| it.thing.body);
        for (spot, on) in rigging::lamps(cast).filter(|&(_, on)| body(on) == body(member)) {
            let (view, lantern) = (
                self.upright(on.map_or(spot.y, hem)),
                lamp::lantern_for(spot, STAGE),
            );
            lamp::paint_beam(
                p,
                self.floor().transform_point2(lantern),
                view.transform_point2(spot),
            );
            p.transformed(view, |p| rigging::paint_spot(p, spot, on));
        }
    }

    /// The slot that each thing stands in, and its shadow on the floor behind.
    pub fn paint_slots(self, p: &mut Picture, cast: &Cast<'_>) {
        p.faded(self.amount, |p| {
            p.transformed(self.floor(), |p| {
                p.begin();
                for member in cast.iter().filter(|it| has_slot(it)) {
                    let squashed = 0.55;
                    p.posed(
                        dvec2(0.0, member.feet.y * (1.0 - squashed)),
                        0.0,
                        dvec2(1.0, squashed),
                        |p| member.silhouette(p),
                    );
                }
                p.fill(INK.alpha(0.38)).begin();
                for member in cast.iter().filter(|it| has_slot(it)) {
                    p.line(0.0, member.feet.y, WIDTH, member.feet.y);
                }
                p.stroke(LAMP.alpha(0.75), 10.0).stroke(INK, 6.0);
            });
        });
    }
}

/// Velvet stops the light whatever its hem, so it hangs at the very front.
pub(super) fn hem(member: &Member<'_>) -> f64 {
    match member.thing.material {
        Material::Curtain(Curtain::Velvet) => FRONT,
        _ => member.feet.y,
    }
}

/// He goes with whatever he stands on.
pub(super) fn hem_under(cast: &Cast<'_>, feet: DVec2) -> f64 {
    let bears = |member: &&Member<'_>| {
        let is_solid = match member.thing.material {
            Material::Card(card) => card.ledge.is_some(),
            Material::Ghost { solid, .. } | Material::Wood { solid, .. } => solid,
            _ => false,
        };
        let area = member.area;
        is_solid
            && (area.top - feet.y).abs() < 2.0
            && (area.left - 11.0..area.right + 11.0).contains(&feet.x)
    };
    cast.iter().rfind(bears).map_or(feet.y, hem)
}

/// Things whose order matters to the light.
pub(super) fn has_slot(member: &Member<'_>) -> bool {
    use Material::{Card, Flat, Ghost, Paper, Wood};
    matches!(
        member.thing.material,
        Card(_) | Flat | Ghost { .. } | Paper { .. } | Wood { .. }
    )
}
