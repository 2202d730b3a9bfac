//! The controller's further options, and jumps from ground that moves.

use footlight::{BodyId, Controller, Shape};

use crate::support::*;

fn standing(controller: Controller) -> (Scene, BodyId) {
    let mut scene = Scene::with_floor();
    let id = scene.add(hero([0.0, 0.0]).controller(controller));
    scene.run(2);
    (scene, id)
}

fn press_jump(scene: &mut Scene, id: BodyId, run: f64) {
    scene.drive(id, run, false);
    scene.drive(id, run, true);
}

#[test]
fn accelerations_are_as_given_on_the_ground_and_in_the_air() {
    let ice = Controller::default().acceleration(120.0);
    let (mut scene, id) = standing(ice.air_acceleration(600.0));
    scene.drive(id, 1.0, false);
    scene.run(30);
    assert_eq!(scene.body(id).velocity()[0], 60.0);
    scene.drive(id, 0.0, true);
    scene.run(4);
    assert_eq!(scene.body(id).velocity()[0], 28.0);
}

#[test]
fn air_jumps_are_counted_and_come_back_on_landing() {
    for count in 0..3 {
        let (mut scene, id) = standing(Controller::default().air_jumps(count).coyote_time(0.0));
        for _ in 0..2 {
            let mut peak = 0.0f64;
            for _ in 0..=count {
                press_jump(&mut scene, id, 0.0);
                peak = peak.min(scene.peak(id, 21));
            }
            press_jump(&mut scene, id, 0.0);
            peak = peak.min(scene.peak(id, 120));
            assert_eq!(peak, -108.0 * f64::from(count + 1));
        }
    }
}

#[test]
fn a_fall_is_limited_and_more_so_while_he_presses_into_a_wall() {
    for side in [-1.0, 1.0] {
        let mut scene = Scene::new();
        scene.add(block(8.0, 9000.0, [side * 20.0, 8000.0]).kind(footlight::Kind::Static));
        let controller = Controller::default().max_fall(300.0).wall_slide(60.0);
        let id = scene.add(hero([0.0, 0.0]).controller(controller));
        for (run, step) in [(0.0, 5.0), (side, 1.0), (0.0, 5.0)] {
            scene.drive(id, run, false);
            let trace = scene.trace(id, 30);
            assert_eq!(trace[29][1] - trace[28][1], step);
            assert_eq!(f64::from(scene.body(id).wall()), side);
        }
    }
}

#[test]
fn a_wall_jump_leaves_the_wall_though_he_still_presses_into_it() {
    for (side, wall_jump) in [(-1.0, true), (1.0, true), (1.0, false)] {
        let mut scene = Scene::new();
        scene.add(block(8.0, 900.0, [side * 20.0, 500.0]).kind(footlight::Kind::Static));
        let mut controller = Controller::default();
        controller.wall_jump = wall_jump.then_some([300.0, 600.0]);
        let id = scene.add(hero([0.0, 0.0]).controller(controller));
        scene.run(10);
        press_jump(&mut scene, id, side);
        scene.run(10);
        let expected = [[0.0, 100.0], [-side * 50.0, -50.0]][usize::from(wall_jump)];
        assert_eq!(scene.at(id), expected);
    }
}

#[test]
fn a_slope_and_a_step_are_no_walls() {
    let slopes = [
        polygon(&[[0.0, 200.0], [200.0, 0.0], [200.0, 200.0]]),
        mask(200, 200, |x, y| x + y > 200.0),
    ];
    for slope in slopes {
        let mut scene = Scene::new();
        scene.add(slope);
        let id = scene.add(hero([50.0, 100.0]));
        scene.run(30);
        scene.drive(id, 1.0, false);
        for _ in 0..20 {
            scene.run(1);
            assert_eq!(scene.body(id).wall(), 0);
        }
    }
}

#[test]
fn with_momentum_he_lands_where_he_left_a_moving_platform() {
    for momentum in [true, false] {
        let mut scene = Scene::new();
        let deck = scene.add(moving(slab(-500.0, 0.0, 500.0, 9.0), [300.0, 0.0]));
        let id = scene.add(hero([0.0, 0.0]).controller(Controller::default().momentum(momentum)));
        scene.run(5);
        scene.drive(id, 0.0, true);
        scene.run(60);
        let behind = scene.at(deck)[0] - scene.at(id)[0];
        assert_near(behind, if momentum { 0.0 } else { 205.0 }, 1.0);
    }
}

#[test]
fn a_launch_is_neither_braked_nor_steered_for_its_time() {
    let (mut scene, id) = standing(Controller::default());
    scene.drive(id, 1.0, false);
    let mut body = scene.world.body_mut(id).unwrap();
    body.launch([-600.0, 0.0], 0.25).unwrap();
    scene.run(15);
    assert_eq!(scene.at(id), [-150.0, 0.0]);
    scene.run(30);
    assert_eq!(scene.body(id).velocity(), [240.0, 0.0]);
}

#[test]
fn a_jump_clears_a_rising_lift_as_it_does_still_ground() {
    for (speed, on_crate, held) in [
        (200.0, false, true),
        (600.0, true, true),
        (600.0, false, false),
    ] {
        let mut scene = Scene::new();
        let mut ground = scene.add(moving(slab(-50.0, 0.0, 50.0, 10.0), [0.0, -speed]));
        if on_crate {
            ground = scene.add(block(40.0, 40.0, [0.0, 0.0]));
        }
        let id = scene.add(hero([0.0, scene.body(ground).bounds().top]));
        scene.run(10);
        scene.drive(id, 0.0, true);
        scene.drive(id, 0.0, held);
        let mut gap = 0.0f64;
        for _ in 0..50 {
            scene.run(1);
            gap = gap.max(scene.body(ground).bounds().top - scene.at(id)[1]);
        }
        assert_near(gap, if held { 108.0 } else { 27.0 }, 0.5);
    }
}

#[test]
fn a_jump_clears_the_slope_that_he_is_running_up() {
    for (grade, masked) in [(0.2, false), (1.0, false), (0.5, true), (1.0, true)] {
        let mut scene = Scene::new();
        scene.add(match masked {
            true => mask(600, 600, |x, y| y > 600.0 - x * grade),
            false => polygon(&[[0.0, 600.0], [600.0, 600.0 - 600.0 * grade], [600.0, 600.0]]),
        });
        let id = scene.add(hero([20.0, 550.0]));
        scene.drive(id, 1.0, false);
        scene.run(40);
        scene.drive(id, 1.0, true);
        let gaps = scene.trace(id, 40).into_iter();
        let gap = gaps.fold(0.0f64, |gap, [x, y]| {
            gap.max(600.0 - (x + 16.0) * grade - y)
        });
        assert_near(gap, 108.0, 2.0);
    }
}

#[test]
fn one_step_does_not_throw_a_jump_higher() {
    for delay in 0..20 {
        let (mut scene, id) = standing(Controller::default());
        scene.add(slab(50.0, -4.0, 500.0, 0.0));
        scene.drive(id, 1.0, false);
        scene.run(delay);
        let from = scene.at(id)[1];
        scene.drive(id, 1.0, true);
        assert_eq!(from - scene.peak(id, 40), 108.0);
    }
}

#[test]
fn letting_go_does_not_cut_a_rise_that_the_game_set() {
    let rise = |vertical: Option<f64>, held: bool| {
        let (mut scene, id) = standing(Controller::default());
        scene.drive(id, 0.0, true);
        scene.run(4);
        let speed = vertical.unwrap_or(scene.body(id).velocity()[1]);
        scene.launch(id, [50.0, speed]);
        scene.drive(id, 0.0, held);
        scene.peak(id, 60)
    };
    for speed in [-1200.0, -200.0] {
        assert_eq!(rise(Some(speed), false), rise(Some(speed), true));
    }
    assert!(rise(None, false) > rise(None, true));
}

#[test]
fn a_controller_and_a_bounce_can_be_changed_while_he_sleeps() {
    let (mut scene, id) = standing(Controller::default());
    scene.drive(id, 1.0, false);
    let slow = Controller::default().run_speed(60.0);
    let mut body = scene.world.body_mut(id).unwrap();
    body.set_controller(Some(slow)).unwrap();
    body.set_bounce(0.3).unwrap();
    let refusal = body.set_controller(Some(slow.wall_jump([300.0, -500.0])));
    assert_eq!(refusal.unwrap_err().argument(), "wall jump");
    assert!(body.set_bounce(1.5).is_err() && body.climb(f64::NAN).is_err());
    assert!(body.launch([9.0, 0.0], -1.0).is_err());
    scene.run(10);
    let body = scene.body(id);
    assert_eq!((body.controller(), body.bounce()), (Some(slow), 0.3));
    assert_eq!(body.velocity(), [60.0, 0.0]);
}

#[test]
fn fits_tells_whether_there_is_room_to_stand() {
    let (mut scene, id) = standing(Controller::default());
    scene.add(slab(-50.0, -70.0, 50.0, -60.0));
    scene.add(slab(-50.0, -55.0, 50.0, -52.0).one_way(true));
    scene.add(slab(-50.0, -55.0, 50.0, -52.0).channel("trigger"));
    let fits = |height| scene.body(id).fits(&Shape::rect(32.0, height).unwrap());
    assert!(fits(60.0) && !fits(60.1));
}
