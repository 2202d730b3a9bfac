//! Starts, ends, and what lies between.

use footlight::{BodyId, BodyOptions, Kind, Rect, Response, Shape};

use crate::support::*;

fn trigger(left: f64, top: f64, right: f64, bottom: f64) -> BodyOptions {
    slab(left, top, right, bottom).channel("trigger")
}

#[test]
fn every_way_of_parting_gives_one_end() {
    type Parting = fn(&mut Scene, BodyId);
    let partings: [Parting; 6] = [
        |scene, coin| scene.world.remove(coin).unwrap(),
        |scene, coin| scene.teleport(coin, [900.0, 0.0]),
        |scene, coin| scene.carve(coin, [5.0, 5.0], 20.0),
        |scene, _| scene.launch(BodyId(1), [6000.0, 0.0]),
        |scene, _| {
            (scene
                .world
                .body_mut(BodyId(1))
                .unwrap()
                .set_kind(Kind::Static))
            .unwrap()
        },
        |scene, _| {
            let profile = [("*", Response::Ignore)];
            (scene.world.declare_channels(&[("trigger", &profile)])).unwrap();
        },
    ];
    for part in partings {
        for wait in [1, 50] {
            let mut scene = Scene::weightless();
            let coin = scene.add(mask(10, 10, |_, _| true).channel("trigger"));
            scene.add(block(10.0, 10.0, [8.0, 8.0]));
            assert_eq!(told(&scene.run(wait)), "start 0 1");
            part(&mut scene, coin);
            assert_eq!(told(&scene.run(1)), "end 0 1");
            assert_eq!(told(&scene.run(5)), "");
        }
    }
}

#[test]
fn a_fast_body_crosses_a_thin_trigger_with_start_then_end() {
    let dart = Shape::polygon(&[[0.0, 0.0], [4.0, 2.0], [0.0, 4.0]]).unwrap();
    for speed in [3000.0, 1_000_000.0] {
        for mover in [
            ball(2.0, [0.0, 2.0]),
            block(4.0, 4.0, [0.0, 2.0]),
            BodyOptions::new(dart.clone(), [0.0, 2.0]).kind(Kind::Kinematic),
        ] {
            let mut scene = Scene::weightless();
            scene.add(mover.velocity([speed, 0.0]));
            scene.add(trigger(20.0, -50.0, 24.0, 50.0));
            assert_eq!(told(&scene.run(1)), "start 0 1, end 0 1");
            assert_eq!(first_start(&scene.log), ([20.0, 0.0], [-1.0, 0.0]));
        }
    }
}

#[test]
fn a_sweep_follows_the_slide_and_not_the_straight_line() {
    let mut scene = Scene::with_floor();
    scene.add(trigger(150.0, -3.0, 152.0, 0.0));
    scene.add(trigger(198.0, -52.0, 202.0, -48.0));
    scene.add(block(4.0, 4.0, [0.0, -100.0]).velocity([24_000.0, 24_000.0]));
    assert_eq!(told(&scene.run(1)), "start 0 3, start 1 3, end 1 3");
}

#[test]
fn two_fast_bodies_meet_only_if_they_cross_at_the_same_time() {
    for (start, story) in [(-50.0, "start 0 1, end 0 1"), (-20.0, "")] {
        let mut scene = Scene::weightless();
        for (at, velocity) in [([-50.0, 0.0], [6000.0, 0.0]), ([0.0, start], [0.0, 6000.0])] {
            scene.add(ball(2.0, at).velocity(velocity).channel("trigger"));
        }
        assert_eq!(told(&scene.run(1)), story);
    }
}

#[test]
fn a_teleport_meets_nothing_on_the_way() {
    let mut scene = Scene::weightless();
    scene.add(trigger(20.0, -50.0, 24.0, 50.0));
    let id = scene.add(block(4.0, 4.0, [0.0, 0.0]).velocity([60.0, 0.0]));
    scene.run(1);
    scene.teleport(id, [100.0, 0.0]);
    assert_eq!(scene.body(id).previous_position(), [100.0, 0.0]);
    assert_eq!(told(&scene.run(2)), "");
}

#[test]
fn a_layer_of_tiles_is_one_contact() {
    let tile = vec![(Shape::rect(16.0, 16.0).unwrap(), [8.0, 16.0])];
    let grid = Shape::tiles(40, [16.0; 2], vec![1; 40], &[tile]).unwrap();
    let mut scene = Scene::new();
    scene.add(BodyOptions::new(grid, [320.0, 16.0]).kind(Kind::Static));
    let hero = scene.add(hero([16.0, 0.0]));
    scene.drive(hero, 1.0, false);
    scene.run(85);
    scene.drive(hero, 1.0, true);
    scene.run(10);
    assert_eq!(scene.story(), "start 0 1, end 0 1");
}

#[test]
fn a_blocker_that_stopped_a_body_has_touched_it() {
    let mut scene = Scene::weightless();
    scene.add(slab(10.0, -20.0, 20.0, 0.0));
    scene.add(block(16.0, 16.0, [0.0, 13.0]).velocity([600.0, 600.0]));
    assert_eq!(told(&scene.run(1)), "start 0 1");
    assert_eq!(first_start(&scene.log), ([10.0, -0.5], [1.0, 0.0]));
    assert_eq!(told(&scene.run(1)), "end 0 1");
}

#[test]
fn contacts_tell_of_the_last_tick() {
    let mut scene = Scene::with_floor();
    let id = scene.add(block(10.0, 10.0, [0.0, 0.0]));
    scene.add(trigger(4.0, -50.0, 30.0, -1.0));
    assert_eq!(scene.body(id).contacts(), []);
    scene.run(1);
    scene.teleport(id, [-500.0, 300.0]);
    let contacts = scene.body(id).contacts();
    let facts: Vec<_> = contacts
        .iter()
        .map(|c| (c.other.0, c.normal, c.inside))
        .collect();
    assert_eq!(facts, [(0, [0.0, -1.0], false), (2, [-1.0, 0.0], true)]);
}

#[test]
fn queries_see_the_present_and_skip_what_the_channel_ignores() {
    let mut scene = Scene::new();
    let near = scene.add(slab(10.0, -5.0, 20.0, 5.0).channel("terrain"));
    let far = scene.add(ball(5.0, [0.0, 900.0]));
    scene.teleport(far, [5000.0, 5.0]);
    let ray = |channel| {
        let hit = scene.world.raycast([0.0, 0.0], [9000.0, 0.0], channel);
        hit.unwrap().map(|hit| (hit.body, hit.point, hit.normal))
    };
    assert_eq!(ray(None), Some((near, [10.0, 0.0], [-1.0, 0.0])));
    assert_eq!(
        ray(Some("pointer")),
        Some((far, [4995.0, 0.0], [-1.0, 0.0]))
    );
    let area = Rect::new(20.0, 0.0, 4995.0, 0.0);
    assert_eq!(scene.world.query(area, None), Ok(vec![near, far]));
    assert_eq!(scene.world.query(area, Some("pointer")), Ok(vec![far]));
}

#[test]
fn a_box_that_overlaps_a_slant_faces_away_from_it() {
    let mut scene = Scene::weightless();
    scene.add(block(10.0, 10.0, [47.0, -48.0]).channel("trigger"));
    scene.add(polygon(&[[0.0, 0.0], [100.0, -100.0], [100.0, 0.0]]));
    let (_, normal) = first_start(&scene.run(1));
    for along in normal {
        assert_near(along, -0.5f64.sqrt(), 1e-9);
    }
}

#[test]
fn an_overlap_starts_with_the_face_that_was_met_first() {
    for (velocity, at, normal) in [
        ([0.0, 600.0], [-24.0, -21.0], [0.0, -1.0]),
        ([0.0, -600.0], [24.0, 49.0], [0.0, 1.0]),
        ([600.0, 0.0], [-27.0, -18.0], [-1.0, 0.0]),
    ] {
        for enemy in [
            trigger(-10.0, -20.0, 10.0, 0.0),
            block(20.0, 20.0, [0.0; 2]).channel("trigger"),
        ] {
            let mut scene = Scene::weightless();
            scene.add(block(32.0, 48.0, at).velocity(velocity));
            scene.add(enemy);
            assert_eq!(first_start(&scene.run(1)).1, normal);
        }
    }
}
