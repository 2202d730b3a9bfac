//! Conveyors, friction, and bodies that are sent to a place.

use footlight::{Controller, Kind};

use crate::support::*;

#[test]
fn a_conveyor_carries_a_stack_at_its_speed_and_adds_nothing_to_velocity() {
    for speed in [90.0, -0.125] {
        let mut scene = Scene::new();
        scene.add(slab(-500.0, 0.0, 500.0, 10.0).surface_speed(speed));
        let stack = [0.0, -20.0].map(|y| scene.add(block(20.0, 20.0, [0.0, y])));
        scene.run(120);
        for id in stack {
            assert_eq!(
                (scene.at(id)[0], scene.body(id).velocity()),
                (2.0 * speed, [0.0; 2])
            );
        }
    }
}

#[test]
fn a_conveyor_in_pieces_is_one_conveyor_and_drops_what_reaches_its_end() {
    let mut scene = Scene::with_floor();
    for x in (0..5).map(|piece| f64::from(piece) * 16.0) {
        scene.add(slab(x, -40.0, x + 16.0, -30.0).surface_speed(60.0));
    }
    let id = scene.add(block(10.0, 10.0, [5.0, -40.0]));
    let path = scene.trace(id, 79);
    assert!((6..).zip(path).all(|(x, at)| at == [f64::from(x), -40.0]));
    scene.run(60);
    assert_eq!(scene.at(id), [85.0, 0.0]);
    assert!(scene.body(id).asleep());
}

#[test]
fn a_sloping_conveyor_carries_up_and_down() {
    for speed in [60.0, -60.0] {
        let mut scene = Scene::new();
        scene
            .add(polygon(&[[-200.0, 100.0], [200.0, -100.0], [200.0, 100.0]]).surface_speed(speed));
        let id = scene.add(block(10.0, 10.0, [-5.0, 0.0]));
        scene.run(60);
        assert_eq!(scene.at(id)[0], speed - 5.0);
        assert_near(scene.at(id)[1], -speed / 2.0, 0.01);
    }
}

#[test]
fn he_runs_against_a_conveyor_and_a_wall_holds_him_until_it_goes() {
    let mut scene = Scene::new();
    scene.add(slab(-500.0, 0.0, 500.0, 10.0).surface_speed(240.0));
    let wall = scene.add(moving(slab(50.0, -99.0, 60.0, 0.0), [0.0; 2]));
    let id = scene.add(hero([0.0, 0.0]));
    scene.run(60);
    assert_eq!(scene.at(id), [34.0, 0.0]);
    scene.launch(wall, [0.0, -6000.0]);
    scene.run(10);
    assert!(scene.at(id)[0] > 60.0);
    scene.drive(id, -1.0, false);
    scene.run(10);
    let held = scene.at(id);
    assert!(scene.trace(id, 30).iter().all(|&at| at == held));
}

#[test]
fn with_momentum_a_jump_keeps_the_conveyors_speed() {
    let mut scene = Scene::new();
    scene.add(slab(-500.0, 0.0, 500.0, 10.0).surface_speed(120.0));
    let id = scene.add(hero([0.0, 0.0]).controller(Controller::default().momentum(true)));
    scene.run(1);
    scene.drive(id, 0.0, true);
    scene.run(59);
    assert_near(scene.at(id)[0], 120.0, 2.0);
}

#[test]
fn friction_stops_a_slide_on_the_ground_and_not_in_the_air() {
    let mut scene = Scene::with_floor();
    let slider = |at| block(10.0, 10.0, at).velocity([300.0, 0.0]).friction(600.0);
    let [low, high] = [0.0, -9000.0].map(|y| scene.add(slider([0.0, y])));
    scene.run(60);
    assert_near(scene.at(low)[0], 75.0, 3.0);
    assert!(scene.body(low).asleep());
    assert_eq!(scene.at(high)[0], 300.0);
}

#[test]
fn move_to_arrives_in_one_tick_carrying_and_pushing_and_then_stops() {
    let mut scene = Scene::with_floor();
    let lift = scene.add(slab(0.0, -20.0, 40.0, 0.0).kind(Kind::Kinematic));
    let [rider, ahead] = [[20.0, -20.0], [50.0, 0.0]].map(|at| scene.add(block(10.0, 10.0, at)));
    scene.run(5);
    scene
        .world
        .body_mut(lift)
        .unwrap()
        .move_to([50.125, 0.0])
        .unwrap();
    for _ in 0..2 {
        scene.run(1);
        assert_eq!(
            [lift, rider, ahead].map(|id| scene.at(id)[0]),
            [50.125, 50.125, 75.125]
        );
    }
    let error = scene
        .world
        .body_mut(rider)
        .unwrap()
        .move_to([0.0; 2])
        .unwrap_err();
    assert!(error.to_string().contains("kinematic"));
}

#[test]
fn start_times_tell_the_order_in_which_a_bullet_met_things() {
    let mut scene = Scene::weightless();
    for x in [75.0, 25.0] {
        scene.add(slab(x, -50.0, x + 1.0, 50.0).channel("trigger"));
    }
    scene.add(block(2.0, 2.0, [-1.0, 0.0]).velocity([6000.0, 0.0]));
    assert_eq!(
        told(&scene.run(1)),
        "start 0 2, end 0 2, start 1 2, end 1 2"
    );
    assert_eq!(scene.world.start_times(), [0.75, 0.25]);
}
