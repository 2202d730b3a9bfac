//! Climbing.

use footlight::{BodyId, BodyOptions, Kind, Shape};

use crate::support::*;

/// A ladder from the floor up to y = -161 at x = 0: as one box, as stacked boxes, and as tiles.
fn scenes() -> [Scene; 3] {
    let rung = |i: i32| slab(-8.0, f64::from(-23 * (i + 1)), 8.0, f64::from(-23 * i));
    let tile = vec![(Shape::rect(16.0, 23.0).unwrap(), [8.0, 23.0])];
    let grid = Shape::tiles(1, [16.0, 23.0], vec![1; 7], &[tile]).unwrap();
    let ladders = [
        vec![slab(-8.0, -161.0, 8.0, 0.0)],
        (0..7).map(rung).collect(),
        vec![BodyOptions::new(grid, [0.0, 0.0]).kind(Kind::Static)],
    ];
    ladders.map(|pieces| {
        let mut scene = Scene::with_floor();
        for piece in pieces {
            scene.add(piece.ladder(true));
        }
        scene
    })
}

fn climb(scene: &mut Scene, id: BodyId, way: f64, ticks: usize) -> [f64; 2] {
    scene.world.body_mut(id).unwrap().climb(way).unwrap();
    scene.run(ticks);
    scene.at(id)
}

#[test]
fn he_climbs_hangs_stands_on_the_top_and_comes_down() {
    for mut scene in scenes() {
        let id = scene.add(hero([0.0, 0.0]));
        assert_eq!(climb(&mut scene, id, -1.0, 30), [0.0, -60.0]);
        assert_eq!(climb(&mut scene, id, 0.0, 30), [0.0, -60.0]);
        assert!(scene.body(id).climbing() && !scene.body(id).grounded());
        climb(&mut scene, id, -1.0, 0);
        assert_eq!(scene.peak(id, 90), -161.0);
        assert_eq!(scene.at(id), [0.0, -161.0]);
        assert!(!scene.body(id).climbing() && scene.body(id).grounded());
        assert_eq!(climb(&mut scene, id, 1.0, 10), [0.0, -141.0]);
        assert_eq!(climb(&mut scene, id, 1.0, 90), [0.0, 0.0]);
        assert!(!scene.body(id).climbing() && scene.body(id).grounded());
    }
}

#[test]
fn he_walks_and_falls_through_a_ladder_that_he_does_not_take() {
    for mut scene in scenes() {
        let (faller, lander) = (hero([0.0, -100.0]), hero([0.0, -300.0]));
        let (faller, lander) = (scene.add(faller), scene.add(lander));
        scene.run(60);
        assert_eq!((scene.at(faller)[1], scene.at(lander)[1]), (0.0, -161.0));
        scene.drive(faller, 1.0, false);
        scene.run(30);
        assert!(scene.at(faller)[0] > 100.0);
    }
}

#[test]
fn he_jumps_off_and_steps_off() {
    for mut scene in scenes() {
        let id = scene.add(hero([0.0, 0.0]));
        climb(&mut scene, id, -1.0, 10);
        let mut stepping = scene.clone();
        scene.drive(id, 0.0, true);
        assert_eq!(scene.peak(id, 21), -128.0);
        scene.run(5);
        assert!(scene.body(id).climbing());

        stepping.drive(id, 1.0, false);
        assert_eq!(climb(&mut stepping, id, 0.0, 60)[1], 0.0);
    }
}

#[test]
fn a_ladder_leads_through_a_platform_but_not_through_the_one_it_stands_on() {
    let mut scene = Scene::new();
    for top in [0.0, -51.0] {
        scene.add(slab(-50.0, top, 50.0, top + 4.0).one_way(true));
    }
    scene.add(slab(-8.0, -101.0, 8.0, 0.0).ladder(true));
    let id = scene.add(hero([0.0, -101.0]));
    assert_eq!(climb(&mut scene, id, 1.0, 120), [0.0, 0.0]);
}

#[test]
fn a_moving_ladder_takes_him_along_and_a_removed_one_drops_him() {
    let mut scene = Scene::with_floor();
    let ladder = scene.add(moving(slab(-8.0, -200.0, 8.0, 0.0), [60.0, 0.0]).ladder(true));
    let id = scene.add(hero([0.0, 0.0]));
    climb(&mut scene, id, -1.0, 20);
    assert_eq!(climb(&mut scene, id, 0.0, 100), [120.0, -40.0]);
    scene.world.remove(ladder).unwrap();
    scene.run(30);
    assert_eq!(scene.at(id)[1], 0.0);
}
