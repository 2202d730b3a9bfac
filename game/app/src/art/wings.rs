//! The look from the wings. The stage swings round and shows its raked floor, on which each thing
//! stands at its hem: the lower the hem, the nearer the front.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::Material;
use glam::{DAffine2, DMat2, DVec2, dvec2};

use super::backdrop::Backdrop;
use super::card::{centre, parts, shared_area, steps};
use super::cast::{Cast, Member};
use super::colour::{BRASS, Colour, INK, LAMP, VELVET, WINE, rgb};
use super::cover::{is_sheet, is_velvet};
use super::outline::{bounds, corners};
use super::{HEIGHT, STAGE, WIDTH, lamp, rigging};

/// Where a pixel across the stage, a pixel toward its front and a pixel down a card end up.
const ACROSS: DVec2 = dvec2(0.78, 0.09);
const FORWARD: DVec2 = dvec2(-0.95, 0.6);
const DOWN: DVec2 = dvec2(0.0, 0.92);
/// The part of the view that the cast is fitted into, and the most that it is enlarged to fill it.
const FRAME: Rect = Rect {
    left: 84.0,
    top: 72.0,
    right: 940.0,
    bottom: 524.0,
};
const CLOSEST: f64 = 1.3;
/// The hem at the front of the floor.
const FRONT: f64 = 540.0;
const BOARDS: Colour = rgb(0xC98A4B);

thread_local! {
    static LEG: Rc<Sheet> = Sheet::new(Rect::new(-200.0, -760.0, 6.0, 4.0), leg);
}

/// Where the stage is seen from, once it has swung.
#[derive(Clone, Copy)]
pub(super) struct Vantage {
    /// 1 if near things slide left, or -1.
    side: f64,
    zoom: f64,
    /// Where the middle of the stage's floor ends up.
    middle: DVec2,
    /// The hem at the back of the floor.
    back: f64,
}

impl Vantage {
    /// From the side where the cast hide each other least, and as close as shows them all.
    pub fn best(cast: &Cast<'_>, hero: DVec2) -> Vantage {
        let shown =
            |member: &&Member<'_>| has_slot(member) && shared_area(member.area, STAGE) > 0.0;
        let him = Rect::new(hero.x - 30.0, hero.y - 60.0, hero.x + 30.0, hero.y);
        let standing: Vec<_> = (cast.iter().filter(shown))
            .map(|member| (member.area, hem(member)))
            .chain([(him, hem_under(cast, hero))])
            .collect();
        let back = standing.iter().fold(300.0, |back, &(_, hem)| hem.min(back)) - 70.0;
        let [(right, hidden_from_right), (left, hidden_from_left)] = [1.0, -1.0].map(|side| {
            let vantage = Vantage {
                side,
                zoom: 1.0,
                middle: DVec2::ZERO,
                back,
            };
            let swing = Swing {
                amount: 1.0,
                vantage,
            };
            let seen: Vec<_> = standing
                .iter()
                .map(|&(area, hem)| swing.seen(area, hem))
                .collect();
            let hides = |(index, &a): (usize, &Rect)| {
                seen[..index]
                    .iter()
                    .map(|&b| shared_area(a, b))
                    .sum::<f64>()
            };
            (
                vantage.fitted(&seen),
                seen.iter().enumerate().map(hides).sum::<f64>(),
            )
        });
        if hidden_from_left < hidden_from_right {
            left
        } else {
            right
        }
    }

    fn fitted(self, seen: &[Rect]) -> Vantage {
        let all = bounds(&seen.iter().copied().flat_map(corners).collect::<Vec<_>>());
        let zoom = (FRAME.width() / all.width())
            .min(FRAME.height() / all.height())
            .min(CLOSEST);
        // They stand on the bottom of the frame, which leaves the most sky.
        let foot = |area: Rect| dvec2(centre(area).x, area.bottom);
        Vantage {
            zoom,
            middle: foot(FRAME) - foot(all) * zoom,
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Swing {
    /// From 0, the view from the house, to 1.
    pub amount: f64,
    pub vantage: Vantage,
}

impl Swing {
    fn axes(self) -> [DVec2; 3] {
        let Vantage { side, zoom, .. } = self.vantage;
        [
            (DVec2::X, ACROSS * dvec2(1.0, side)),
            (DVec2::Y, FORWARD * dvec2(side, 1.0)),
            (DVec2::Y, DOWN),
        ]
        .map(|(square, swung)| square.lerp(swung * zoom, self.amount))
    }

    /// For what lies on the floor.
    pub fn floor(self) -> DAffine2 {
        let [across, forward, _] = self.axes();
        let middle = centre(STAGE).lerp(self.vantage.middle, self.amount);
        DAffine2::from_mat2_translation(DMat2::from_cols(across, forward), middle)
            * DAffine2::from_translation(-centre(STAGE))
    }

    /// For what stands on the floor at `hem`.
    pub fn upright(self, hem: f64) -> DAffine2 {
        let [across, _, down] = self.axes();
        let foot = dvec2(0.0, hem);
        let swung = self.floor().transform_point2(foot);
        DAffine2::from_mat2_translation(DMat2::from_cols(across, down), swung)
            * DAffine2::from_translation(-foot)
    }

    /// The bounds in the view of an area that stands at `hem`.
    pub fn seen(self, area: Rect, hem: f64) -> Rect {
        let view = self.upright(hem);
        bounds(
            &corners(area)
                .iter()
                .map(|&at| view.transform_point2(at))
                .collect::<Vec<_>>(),
        )
    }

    /// The floor unrolls from the footlights as the stage swings. This is the hem that it has reached.
    fn back(self) -> f64 {
        HEIGHT + (self.vantage.back - HEIGHT) * self.amount
    }

    /// The flats rise until their feet are just behind the floor.
    pub fn paint_backdrop(self, p: &mut Picture, backdrop: &Backdrop) {
        let horizon = self
            .floor()
            .transform_point2(dvec2(WIDTH / 2.0, self.back()))
            .y;
        let rise = (horizon + 150.0 - HEIGHT).clamp(-170.0 * self.amount, 0.0);
        p.place(&backdrop.sky, DVec2::ZERO);
        for (flat, slide) in backdrop.flats.iter().zip([90.0, 55.0, 20.0]) {
            p.place(flat, dvec2(slide * self.vantage.side * self.amount, rise));
        }
    }

    pub fn paint_floor(self, p: &mut Picture) {
        let (left, right, back, front) = (-WIDTH * 1.5, WIDTH * 2.5, self.back(), HEIGHT * 2.5);
        p.transformed(self.floor(), |p| {
            let lit = [(0.0, BOARDS.darker(0.55)), (1.0, BOARDS)];
            p.area(Rect::new(left, back, right, front))
                .shade_down(self.vantage.back, HEIGHT, &lit);
            for x in steps(left, right, 96.0) {
                p.area(Rect::new(x, back, x + 48.0, front));
            }
            p.fill(INK.alpha(0.06)).stroke(INK.alpha(0.25), 1.6);
            p.area(Rect::new(left, back, 0.0, front))
                .area(Rect::new(WIDTH, back, right, front))
                .fill(INK.alpha(0.45));
            p.line(left, back, right, back)
                .stroke(INK, 9.0)
                .stroke(BRASS.darker(0.35), 4.0);
        });
    }

    /// The drapes of the far wing, one behind another. They slide in from the side.
    pub fn paint_legs(self, p: &mut Picture) {
        let side = self.vantage.side;
        let x = WIDTH / 2.0 - side * (WIDTH / 2.0 + 120.0 * (1.0 - self.amount));
        for hem in steps(self.vantage.back + 14.0, HEIGHT + 100.0, 105.0) {
            p.transformed(self.upright(hem), |p| {
                p.posed(dvec2(x, hem), 0.0, dvec2(side, 1.0), |p| {
                    LEG.with(|leg| p.place(leg, DVec2::ZERO))
                });
            });
        }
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
                        |p| member.shadow(p),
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

/// A drape whose edge is at the origin, and which fades into the dark of the wing.
fn leg(p: &mut Picture) {
    let fold = [
        (0.0, WINE.darker(0.45)),
        (0.6, VELVET.mix(WINE, 0.4)),
        (1.0, WINE.darker(0.2)),
    ];
    for (x, width) in parts(-200.0, 0.0, 33.0) {
        p.rounded(x - 0.5, -770.0, width + 1.0, 770.0, 8.0)
            .shade_across(x, x + width, &fold);
    }
    p.rect(-200.0, -760.0, 200.0, 758.0).shade_across(
        -200.0,
        0.0,
        &[(0.0, INK.alpha(0.85)), (1.0, INK.alpha(0.0))],
    );
    p.path("M0 -760 0 -4 -200 -4")
        .stroke(INK, 6.0)
        .stroke(BRASS, 3.0);
}

/// Velvet stops the light whatever its hem, so it hangs at the very front.
pub(super) fn hem(member: &Member<'_>) -> f64 {
    if is_velvet(member.thing) {
        FRONT
    } else {
        member.feet.y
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
fn has_slot(member: &Member<'_>) -> bool {
    let is_prop = matches!(
        member.thing.material,
        Material::Ghost { .. } | Material::Wood { .. }
    );
    is_prop || is_sheet(member.thing)
}
