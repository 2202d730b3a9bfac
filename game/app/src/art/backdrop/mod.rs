//! What is behind a room: a painted sky, three silhouette flats, and the weather.
//!
//! None of it has an ink line, a pin or a pale string. Those mark the things that are in play.

mod cloths;
mod designs;
mod flat;
mod sky;
mod weather;

use std::rc::Rc;

use designs::Design;
use flat::Flat;
use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use glam::{DVec2, dvec2};
use sky::Sky;
use weather::Weather;

use super::card::{grown, shared_area};
use super::colour::Colour;
use super::dice::Dice;
use super::{STAGE, Scenery, WIDTH};

/// The flats run on into the wings, so that they can slide without showing their ends.
const LEFT: f64 = -96.0;
const RIGHT: f64 = WIDTH + 96.0;

/// The colours of a time of day.
#[derive(Clone, Copy)]
pub(super) struct Hour {
    pub zenith: Colour,
    pub sky: Colour,
    pub horizon: Colour,
    /// Of the nearest flat.
    pub shade: Colour,
    /// What snow, blossom, foam and smoke are tinted with.
    pub accent: Colour,
}

pub(super) struct Backdrop {
    pub sky: Rc<Sheet>,
    /// From far to near.
    pub flats: [Rc<Sheet>; 3],
    /// The sky and the flats as one opaque sheet, for when nothing is flying.
    pub whole: Rc<Sheet>,
    pub hour: Hour,
    weather: Weather,
}

impl Backdrop {
    /// `floor` is about where the boards begin to hide it. The moon and the landmark keep clear of `busy`.
    pub fn new(scenery: Scenery<'_>, floor: f64, busy: &[Rect], dice: &mut Dice) -> Backdrop {
        let design = Design::of(scenery.set, scenery.index);
        let hour = design.hour;
        let along = |y: f64, margin: f64| Rect::new(margin, y - 20.0, WIDTH - margin, y + 20.0);
        let landmark_x = clearest(busy, along(floor - 230.0, 220.0), 100.0, dice).x;
        let landmark = Rect::new(landmark_x - 70.0, 0.0, landmark_x + 70.0, floor);
        let light = clearest(
            &[busy, &[landmark]].concat(),
            along(150.0, 210.0),
            64.0,
            dice,
        );
        let horizon = floor - 130.0;
        let sky = Sheet::new(STAGE, |p| {
            Sky {
                hour,
                light,
                horizon,
            }
            .paint(p, dice, design.washes)
        });
        let flats = [0, 1, 2].map(|depth| {
            let pieces = design.flats[depth];
            Flat {
                pieces,
                depth,
                floor,
                landmark_x,
            }
            .sheet(dice, hour, (light.x - WIDTH / 2.0).signum())
        });
        let whole = Sheet::new(STAGE, |p| {
            p.place(&sky, DVec2::ZERO);
            for flat in &flats {
                p.place(flat, DVec2::ZERO);
            }
        });
        Backdrop {
            sky,
            flats,
            whole,
            hour,
            weather: design.weather,
        }
    }

    pub fn paint_weather(&self, p: &mut Picture, seconds: f64) {
        self.weather.paint(p, seconds);
    }
}

/// Of some places tried `within` an area, the one with the least of `busy` in `reach`.
fn clearest(busy: &[Rect], within: Rect, reach: f64, dice: &mut Dice) -> DVec2 {
    let mut best = (f64::MAX, DVec2::ZERO);
    for _ in 0..40 {
        let at = dvec2(
            dice.between(within.left, within.right),
            dice.between(within.top, within.bottom),
        );
        let around = grown(Rect::new(at.x, at.y, at.x, at.y), reach);
        let covered = busy.iter().map(|&area| shared_area(area, around)).sum();
        if covered < best.0 {
            best = (covered, at);
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use footlight::draw::Op;
    use footlight_rules::Set;

    use super::*;
    use crate::art::colour::BRASS;
    use crate::art::tests::{assert_playable, each_op};

    #[test]
    fn each_place_in_each_act_has_a_backdrop_of_its_own_with_no_brass_in_it() {
        let mut skies = BTreeSet::new();
        for (set, index) in Set::ALL
            .into_iter()
            .flat_map(|set| (0..8).map(move |index| (set, index)))
        {
            let scenery = Scenery {
                name: "",
                set,
                index,
            };
            let backdrop = Backdrop::new(scenery, 480.0, &[], &mut Dice::new(1));
            assert!(skies.insert(backdrop.hour.sky.0), "{set:?} {index}");
            assert_playable(&backdrop.whole.picture);
            let mut commands = 0;
            each_op(&backdrop.whole.picture, &mut BTreeSet::new(), &mut |op| {
                assert_ne!(*op, Op::Fill(BRASS.into()), "{set:?} {index}");
                commands += 1;
            });
            assert!(commands < 60_000, "{set:?} {index} bakes {commands}");

            let mut weather = Picture::default();
            backdrop.paint_weather(&mut weather, 1e6);
            assert_playable(&weather);
            assert!(weather.ops().len() < 150);
        }
    }
}
