//! A world that is seen from above.

use footlight::{BodyId, Controller, Drive, Kind, World};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::{config, number};
use crate::support::*;

const WAYS: [[f64; 2]; 4] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];

fn from_above() -> Scene {
    let (world, log) = (World::top_down(), Vec::new());
    Scene { world, log }
}

fn steer(scene: &mut Scene, id: BodyId, [run, climb]: [f64; 2]) {
    let mut body = scene.world.body_mut(id).unwrap();
    body.drive(Drive {
        run,
        ..Drive::default()
    })
    .unwrap();
    body.climb(climb).unwrap();
}

/// Turns a vector as far as takes the x axis to `way`.
fn turned([x, y]: [f64; 2], way: [f64; 2]) -> [f64; 2] {
    [x * way[0] - y * way[1] + 0.0, x * way[1] + y * way[0] + 0.0]
}

fn centre(scene: &Scene, id: BodyId) -> [f64; 2] {
    let area = scene.body(id).bounds();
    [
        (area.left + area.right) / 2.0,
        (area.top + area.bottom) / 2.0,
    ]
}

#[test]
fn a_diagonal_is_no_faster_and_nothing_falls_or_jumps() {
    let mut scene = from_above();
    let id = scene.add(hero([0.0, 0.0]));
    scene.drive(id, 0.0, true);
    assert_eq!(scene.trace(id, 9)[8], [0.0; 2]);
    steer(&mut scene, id, [1.0, -1.0]);
    scene.run(9);
    let [across, down] = scene.body(id).velocity();
    assert_near(across.hypot(down), 240.0, 0.001);
    assert_eq!(across, -down);
    assert!(scene.world.set_gravity(1.0).is_err());
}

#[test]
fn in_each_direction_he_shoves_a_crate_to_a_wall_and_is_not_carried() {
    for way in WAYS {
        let mut scene = from_above();
        let square = |along: f64| block(20.0, 20.0, [along * way[0], along * way[1] + 10.0]);
        let id = scene.add(square(0.0).controller(Controller::default()));
        scene.add(square(30.0).pushable(true));
        let wall = scene.add(square(100.0).kind(Kind::Kinematic));
        steer(&mut scene, id, way);
        scene.run(60);
        assert_eq!(centre(&scene, id), turned([60.0, 0.0], way));
        scene.launch(wall, turned([0.0, 6.0], way));
        scene.run(30);
        assert_eq!(centre(&scene, BodyId(1)), turned([80.0, 0.0], way));
        assert!(scene.world.bodies().all(|body| !body.grounded()));
    }
}

#[test]
fn friction_slows_in_every_direction() {
    let mut scene = from_above();
    let id = scene.add(
        ball(5.0, [0.0; 2])
            .velocity([-180.0, 240.0])
            .friction(600.0),
    );
    scene.run(15);
    assert_eq!(scene.body(id).velocity(), [-90.0, 120.0]);
    scene.run(17);
    assert!(scene.body(id).asleep());
}

proptest! {
    #![proptest_config(config(150))]

    /// Each thing has a cell of its own to start in, since the way out of an overlap prefers up.
    #[test]
    fn a_world_that_is_turned_gives_the_turned_result(
        things in vec((0..5u8, any::<bool>(), [number(7.0, None), number(7.0, None)], [number(300.0, None), number(300.0, None)]), 2..16),
        way in prop::sample::select(WAYS[1..].to_vec()),
    ) {
        let play = |way| {
            let mut scene = from_above();
            for (cell, &(role, is_round, [x, y], speed)) in (0..).zip(&things) {
                let [width, height] = turned([20.0 + 2.0 * x, 20.0 + 2.0 * y], way).map(f64::abs);
                let [across, down] = turned([f64::from(cell % 4) * 50.0 + y, f64::from(cell / 4) * 50.0 + x], way);
                let options = match is_round {
                    true => ball(10.0 + x, [across, down + 10.0 + x]),
                    false => block(width, height, [across, down + height / 2.0]),
                };
                let velocity = turned(speed, way);
                let id = scene.add(match role {
                    0 => options.kind(Kind::Static),
                    1 => options.pushable(true).friction(300.0),
                    2 => options.velocity(velocity).bounce(0.5),
                    3 => options.velocity(velocity).pushable(true),
                    _ => options.controller(Controller::default()),
                });
                if role == 4 {
                    steer(&mut scene, id, velocity.map(|it| it / 300.0));
                }
            }
            scene.run(60);
            Vec::from_iter(scene.world.bodies().map(|body| centre(&scene, body.id())))
        };
        let expected = Vec::from_iter(play(WAYS[0]).into_iter().map(|at| turned(at, way)));
        prop_assert_eq!(play(way), expected);
    }
}
