//! That pushed bodies get somewhere, and are crushed only where there is no room.

use footlight::{BodyId, BodyOptions, Event, Kind, Shape};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::config;
use crate::support::*;

/// Level ground, and then stretches of 60 px that each rise by this much: at most 45°.
#[derive(Clone, Debug)]
struct Road {
    rises: Vec<i32>,
    of_pixels: bool,
    /// 1 if it leads to the right, and -1 if to the left.
    way: f64,
}

const LEVEL: f64 = 240.0;
const STRETCH: f64 = 60.0;
const LENGTH: f64 = 900.0;
/// The y of the level ground.
const START: f64 = 200.0;

impl Road {
    /// The x that lies this far along it.
    fn x(&self, along: f64) -> f64 {
        LENGTH / 2.0 + self.way * (along - LENGTH / 2.0)
    }

    fn y(&self, along: f64) -> f64 {
        let done = |i: i32| ((along - LEVEL) / STRETCH - f64::from(i)).clamp(0.0, 1.0);
        let rises = (0..)
            .zip(&self.rises)
            .map(|(i, &rise)| done(i) * f64::from(rise));
        START - rises.sum::<f64>()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        if self.of_pixels {
            let tops: Vec<_> = (0..LENGTH as u32)
                .map(|x| self.y(self.x(f64::from(x) + 0.5)))
                .collect();
            scene.add(mask(LENGTH as u32, 400, |x, y| y > tops[x as usize] + 0.01));
        } else {
            let corners = (0..=15).map(|i| f64::from(i) * STRETCH);
            let mut outline: Vec<_> = corners.map(|at| [self.x(at), self.y(at)]).collect();
            outline.extend([[self.x(LENGTH), 400.0], [self.x(0.0), 400.0]]);
            scene.add(polygon(&outline));
        }
        scene
    }

    /// Sets a row down from 40 px along, each flush with the last.
    fn line_up(&self, scene: &mut Scene, row: &[Load]) -> Vec<BodyId> {
        let mut along = 40.0;
        let add = |load: &Load| {
            along += load.width;
            scene.add(
                load.at([self.x(along - load.width / 2.0), START])
                    .pushable(true),
            )
        };
        row.iter().map(add).collect()
    }
}

fn road() -> impl Strategy<Value = Road> {
    let rise = prop_oneof![-60..=60, -6..=6];
    (
        vec(rise, 1..4),
        any::<bool>(),
        prop_oneof![Just(1.0), Just(-1.0)],
    )
        .prop_map(|(rises, of_pixels, way)| Road {
            rises,
            of_pixels,
            way,
        })
}

/// A crate, or a ball.
#[derive(Clone, Copy, Debug)]
struct Load {
    width: f64,
    height: Option<f64>,
}

impl Load {
    fn at(self, feet: [f64; 2]) -> BodyOptions {
        match self.height {
            Some(height) => block(self.width, height, feet),
            None => ball(self.width / 2.0, feet),
        }
    }
}

fn size() -> impl Strategy<Value = f64> {
    (8..=16).prop_map(|half| f64::from(2 * half))
}

fn row() -> impl Strategy<Value = Vec<Load>> {
    let load =
        (size(), prop::option::of(size())).prop_map(|(width, height)| Load { width, height });
    vec(load, 1..6)
}

fn crushes(events: &[Event]) -> usize {
    (events.iter())
        .filter(|event| matches!(event, Event::Crush { .. }))
        .count()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_mover_takes_a_row_over_any_road_without_a_crush(
        road in road(),
        row in row(),
        speed in prop_oneof![Just(240.0), 150.0..900.0],
    ) {
        let mut scene = road.scene();
        let ids = road.line_up(&mut scene, &row);
        let wall = block(20.0, 1000.0, [road.x(30.0), 400.0]);
        let wall = scene.add(moving(wall, [speed * road.way, 0.0]));
        while road.x(scene.at(wall)[0]) < 450.0 {
            prop_assert_eq!(crushes(&scene.run(1)), 0, "{:?}", scene.world);
        }
        for id in ids {
            prop_assert!(road.x(scene.at(id)[0]) > 450.0, "{:?}", scene.world);
        }
    }

    /// Downhill, balls roll away and a runner can step onto what is below him, so this road only rises.
    #[test]
    fn a_runner_shoves_a_row_uphill_at_full_speed(mut road in road(), row in row()) {
        road.rises.iter_mut().for_each(|rise| *rise = rise.abs());
        let mut scene = road.scene();
        road.line_up(&mut scene, &row);
        let id = scene.add(hero([road.x(24.0), START]));
        scene.drive(id, road.way, false);
        // A crate may ride up on a ball and tumble off, which holds the row up for a moment.
        let balls = row.iter().filter(|load| load.height.is_none()).count();
        scene.run(if balls == 0 { 110 } else { 130 });
        // Getting up to speed costs 10 px.
        let along = road.x(scene.at(id)[0]);
        prop_assert!(along >= 24.0 + 110.0 * 4.0 - 10.0 - 4.0, "{along}: {:?}", scene.world);
    }

    #[test]
    fn a_row_of_crates_is_crushed_just_when_the_gap_is_too_small_for_it(
        mut road in road(),
        widths in vec(size(), 1..5),
    ) {
        // On a gentle road, crates this tall always meet side to side.
        road.rises.iter_mut().for_each(|rise| *rise /= 3);
        let row: Vec<_> = widths.iter().map(|&width| Load { width, height: Some(40.0) }).collect();
        let mut scene = road.scene();
        road.line_up(&mut scene, &row);
        scene.add(block(20.0, 1000.0, [road.x(411.0), 400.0]).kind(Kind::Static));
        let wall = block(20.0, 1000.0, [road.x(30.0), 400.0]);
        let wall = scene.add(moving(wall, [240.0 * road.way, 0.0]));
        while crushes(&scene.run(1)) == 0 {
            prop_assert!(scene.world.tick() < 100);
        }
        let shortfall = widths.iter().sum::<f64>() - (391.0 - road.x(scene.at(wall)[0]));
        prop_assert!(shortfall > 0.0 && shortfall <= 4.0, "{shortfall}: {:?}", scene.world);
    }

    #[test]
    fn a_body_pressed_against_a_slant_slides_along_it(
        load in row().prop_map(|row| row[0]),
        degrees in 20.0..70.0f64,
        side in 0..4,
        speed in 30.0..600.0,
    ) {
        // The pusher comes from the left, and the whole scene is then turned.
        let turn = |[x, y]: [f64; 2]| (0..side).fold([x, y], |[x, y], _| [-y, x]);
        let mut scene = Scene::weightless();
        let height = 200.0 * degrees.to_radians().tan();
        scene.add(polygon(&[[0.0, 40.0], [200.0, 40.0], [200.0, 40.0 - height]].map(turn)));
        let [x, y] = turn([-20.0, 0.0]);
        scene.add(load.at([x, y + load.height.unwrap_or(load.width) / 2.0]));
        let face = [[-60.0, -900.0], [-40.0, -900.0], [-40.0, 900.0], [-60.0, 900.0]];
        scene.add(moving(polygon(&face.map(turn)), turn([speed, 0.0])));
        let ticks = (200.0 / speed * 60.0) as usize;
        prop_assert_eq!(crushes(&scene.run(ticks)), 0, "{:?}", scene.world);
    }
}

#[test]
fn a_round_or_slanted_press_squeezes_a_body_out_from_under_it() {
    let wedge = Shape::polygon(&[[-60.0, -60.0], [60.0, -60.0], [0.0, 0.0]]).unwrap();
    for press in [Shape::circle(40.0).unwrap(), wedge] {
        for body in [block(16.0, 16.0, [35.0, 0.0]), ball(8.0, [-25.0, 0.0])] {
            let mut scene = Scene::with_floor();
            let id = scene.add(body);
            let start = scene.at(id);
            scene.add(moving(
                BodyOptions::new(press.clone(), [0.0, -60.0]),
                [0.0, 120.0],
            ));
            assert_eq!(crushes(&scene.run(50)), 0);
            assert!(scene.at(id)[0].abs() > start[0].abs() + 10.0);
        }
    }
}

#[test]
fn a_plank_across_two_crates_goes_uphill_with_them() {
    let road = Road {
        rises: vec![20, 20],
        of_pixels: false,
        way: 1.0,
    };
    let mut scene = road.scene();
    road.line_up(
        &mut scene,
        &[Load {
            width: 24.0,
            height: Some(24.0),
        }; 2],
    );
    let plank = scene.add(block(40.0, 6.0, [62.0, START - 24.0]));
    let id = scene.add(block(20.0, 20.0, [30.0, START]).velocity([240.0, 0.0]));
    scene.run(90);
    assert_eq!(scene.at(id), [390.0, START - 40.0]);
    assert!(scene.at(plank)[0] > 400.0);
}

#[test]
fn a_small_ball_shoves_larger_ones_up_a_steep_ramp() {
    let (rises, way) = (vec![60], 1.0);
    let road = Road {
        rises,
        of_pixels: false,
        way,
    };
    let mut scene = road.scene();
    let row = [16.0, 28.0, 18.0].map(|width| Load {
        width,
        height: None,
    });
    road.line_up(&mut scene, &row);
    let id = scene.add(hero([24.0, START]));
    scene.drive(id, way, false);
    scene.run(110);
    assert!(scene.at(id)[0] > 450.0, "{:?}", scene.world);
}
