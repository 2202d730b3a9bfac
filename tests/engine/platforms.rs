//! Lifts, one-way platforms, pushers, and bodies put inside blockers.

use footlight::{BodyId, BodyOptions, Drive, Kind, Shape};

use crate::support::*;

#[test]
fn a_rider_stays_on_a_lift_that_reverses_at_once() {
    for heading in [[0.0, 1.0], [1.0, 0.0], [1.0, -1.0]] {
        for one_way in [false, true] {
            let at = [7.0, 0.0];
            for rider in [block(16.0, 16.0, at), ball(8.0, at), hero(at)] {
                let mut scene = Scene::new();
                let rider = scene.add(rider);
                let lift = moving(slab(-50.0, 0.0, 50.0, 10.0), [0.0; 2]).one_way(one_way);
                let lift = scene.add(lift);
                for turn in 0..20 {
                    let speed = if turn % 2 == 0 { 600.0 } else { -600.0 };
                    scene.launch(lift, heading.map(|share| share * speed));
                    for _ in 0..7 {
                        scene.run(1);
                        let [x, y] = scene.at(lift);
                        assert_eq!(scene.at(rider), [x + 7.0, y - 10.0]);
                        assert_eq!(scene.body(rider).ground(), Some(lift));
                        assert_eq!(scene.body(rider).velocity(), [0.0; 2]);
                    }
                }
                assert_eq!(scene.story(), "start 0 1");
            }
        }
    }
}

#[test]
fn a_one_way_lift_catches_a_body_that_rises_more_slowly() {
    let mut scene = Scene::weightless();
    let lift = scene.add(moving(slab(-50.0, 0.0, 50.0, 4.0), [0.0, -120.0]).one_way(true));
    let id = scene.add(block(16.0, 16.0, [0.0, -0.5]).velocity([0.0, -60.0]));
    for _ in 0..30 {
        scene.run(1);
        assert_eq!(scene.at(id)[1], scene.body(lift).bounds().top);
        assert!(scene.body(id).grounded());
    }
    assert_eq!(scene.story(), "start 0 1");
}

#[test]
fn a_one_way_platform_holds_only_feet_that_reached_its_top() {
    for (top, rest, story) in [(-109.0, 0.0, false), (-108.0, -108.0, true)] {
        let mut scene = Scene::with_floor();
        scene.add(slab(-50.0, top, 50.0, top + 8.0).one_way(true));
        let hero = scene.add(hero([0.0, 0.0]));
        scene.drive(hero, 0.0, true);
        scene.run(90);
        assert_eq!(scene.at(hero), [0.0, rest]);
        assert_eq!(scene.story().contains("start 1 2"), story);
    }
}

#[test]
fn a_tick_of_drop_goes_through_one_platform_of_any_shape() {
    let tile = vec![(Shape::rect(50.0, 8.0).unwrap(), [25.0, 8.0])];
    let grid = Shape::tiles(2, [50.0, 50.0], vec![1; 4], &[tile]).unwrap();
    for platform in [
        slab(0.0, 0.0, 100.0, 8.0),
        polygon(&[[0.0, 0.0], [100.0, 0.0], [90.0, 20.0], [10.0, 20.0]]),
        mask(100, 20, |x, y| y < 5.0 || x > 50.0),
        BodyOptions::new(grid, [50.0, 100.0]).kind(Kind::Static),
    ] {
        let mut scene = Scene::new();
        let platform = scene.add(platform.one_way(true));
        scene.add(slab(0.0, 50.0, 100.0, 58.0).one_way(true));
        let hero = scene.add(hero([50.0, -5.0]));
        scene.run(20);
        assert_eq!(scene.body(hero).ground(), Some(platform));
        let drop = Drive {
            drop: true,
            ..Drive::default()
        };
        scene.world.body_mut(hero).unwrap().drive(drop).unwrap();
        scene.run(1);
        scene.drive(hero, 0.0, false);
        scene.run(60);
        assert_eq!(scene.at(hero), [50.0, 50.0]);
    }
}

#[test]
fn a_one_way_lift_never_crushes() {
    let mut scene = Scene::new();
    scene.add(slab(-50.0, -60.0, 50.0, -50.0));
    scene.add(moving(slab(-50.0, 0.0, 50.0, 4.0), [0.0, -120.0]).one_way(true));
    let id = scene.add(block(16.0, 16.0, [0.0, 0.0]));
    assert_eq!(scene.peak(id, 40), -34.0);
    assert!(!scene.story().contains("crush"));
}

#[test]
fn a_pinned_body_gets_one_crush_and_never_enters_the_wall() {
    for speed in [60.0, 700.0, 100_000.0] {
        for body in [block(16.0, 16.0, [60.0, 0.0]), ball(8.0, [60.0, 0.0])] {
            let mut scene = Scene::with_floor();
            scene.add(slab(100.0, -50.0, 102.0, 0.0));
            let id = scene.add(body);
            let pusher = scene.add(moving(slab(0.0, -30.0, 20.0, 0.0), [speed, 0.0]));
            for _ in 0..150 {
                scene.run(1);
                let gap = 100.0 - scene.body(pusher).bounds().right;
                assert_eq!(
                    scene.story().matches("crush 2 3").count(),
                    usize::from(gap < 16.0)
                );
                assert!(scene.body(id).bounds().right <= 100.0);
            }
            assert_eq!(scene.at(id), [92.0, 0.0]);
        }
    }
}

#[test]
fn a_body_between_two_pushers_is_crushed_only_if_they_close() {
    for (speed, crushes) in [(90.0, 0), (-90.0, 1)] {
        let mut scene = Scene::with_floor();
        scene.add(moving(slab(-20.0, -30.0, 0.0, 0.0), [90.0, 0.0]));
        scene.add(block(16.0, 16.0, [8.0, 0.0]));
        scene.add(moving(slab(16.0, -30.0, 36.0, 0.0), [speed, 0.0]));
        scene.run(1);
        assert_eq!(scene.story().matches("crush").count(), crushes);
    }
}

#[test]
fn a_lift_does_not_carry_through_a_blocker() {
    let mut scene = Scene::new();
    scene.add(moving(slab(-500.0, 0.0, 50.0, 10.0), [120.0, 0.0]));
    scene.add(slab(40.0, -50.0, 42.0, -1.0));
    let id = scene.add(block(16.0, 16.0, [0.0, 0.0]));
    scene.run(60);
    assert_eq!(scene.at(id), [32.0, 0.0]);
    assert!(!scene.story().contains("crush"));
}

#[test]
fn a_body_that_has_long_been_still_notices_every_change() {
    type Change = fn(&mut Scene, BodyId);
    let changes: [Change; 6] = [
        |scene, floor| scene.world.remove(floor).unwrap(),
        |scene, floor| scene.teleport(floor, [500.0, 0.0]),
        |scene, floor| scene.launch(floor, [0.0, 600.0]),
        |scene, floor| scene.carve(floor, [20.0, 0.0], 15.0),
        |scene, floor| (scene.world.body_mut(floor).unwrap().set_channel("trigger")).unwrap(),
        |scene, _| {
            let profile = [("*", footlight::Response::Ignore)];
            (scene.world.declare_channels(&[("default", &profile)])).unwrap();
        },
    ];
    for change in changes {
        let mut scene = Scene::new();
        let floor = scene.add(mask(40, 10, |_, _| true).kind(Kind::Kinematic));
        let stack = [0.0, -10.0].map(|y| scene.add(block(10.0, 10.0, [20.0, y])));
        scene.run(100);
        change(&mut scene, floor);
        scene.run(1);
        assert!(scene.at(stack[0])[1] > 0.0);
        assert_eq!(scene.at(stack[1])[1], scene.at(stack[0])[1] - 10.0);
    }
}

#[test]
fn a_body_put_inside_a_blocker_leaves_by_the_shortest_way() {
    for (at, out) in [
        ([0.0, 5.0], [0.0, 0.0]),
        ([95.0, -30.0], [92.0, -30.0]),
        ([95.0, 2.0], [92.0, 0.0]),
        ([106.0, -30.0], [118.0, -30.0]),
    ] {
        let mut scene = Scene::with_floor();
        scene.world.set_gravity(0.0).unwrap();
        scene.add(slab(100.0, -100.0, 110.0, 0.0));
        for (body, tolerance) in [(block(16.0, 16.0, at), 0.0), (ball(8.0, at), 0.008)] {
            let mut scene = scene.clone();
            let id = scene.add(body);
            scene.run(1);
            assert_near(scene.at(id)[0], out[0], tolerance);
            assert_near(scene.at(id)[1], out[1], tolerance);
        }
    }
}

#[test]
fn a_buried_body_gets_one_crush_and_stays_until_it_is_dug_out() {
    let mut scene = Scene::new();
    let ground = scene.add(mask(200, 200, |_, _| true));
    let id = scene.add(block(16.0, 16.0, [100.0, 100.0]).velocity([50.0, 0.0]));
    assert_eq!(told(&scene.run(30)), "crush 1 0, start 0 1");
    assert_eq!(scene.at(id), [100.0, 100.0]);
    scene.carve(ground, [100.0, 100.0], 40.0);
    scene.run(60);
    assert!(scene.at(id)[1] > 130.0 && scene.body(id).grounded());
}

#[test]
fn a_shot_up_through_a_one_way_platform_does_not_touch_it() {
    let mut scene = Scene::weightless();
    scene.add(slab(-50.0, -100.0, 50.0, -90.0).one_way(true));
    let id = scene.add(block(4.0, 4.0, [0.0, 0.0]).velocity([0.0, -12_000.0]));
    assert_eq!(scene.trace(id, 1), [[0.0, -200.0]]);
    assert_eq!(scene.story(), "");
}

#[test]
fn each_tile_of_a_one_way_grid_is_a_platform_of_its_own() {
    let mut scene = Scene::new();
    let tile = vec![(Shape::rect(32.0, 4.0).unwrap(), [16.0, 4.0])];
    let shelves = Shape::tiles(1, [32.0, 32.0], vec![1, 1], &[tile]).unwrap();
    let shelves = BodyOptions::new(shelves, [0.0, 64.0]);
    scene.add(shelves.kind(Kind::Static).one_way(true));
    // Its middle stays in the upper shelf as it comes down on the lower.
    let id = scene.add(block(10.0, 48.0, [0.0, 20.0]));
    assert_eq!(scene.trace(id, 30)[29], [0.0, 32.0]);
}

#[test]
fn a_jump_off_a_sinking_lift_is_not_dragged_down() {
    let mut scene = Scene::new();
    scene.add(moving(slab(-50.0, 0.0, 50.0, 10.0), [0.0, 120.0]));
    let id = scene.add(hero([0.0, 0.0]));
    scene.run(10);
    let start = scene.at(id)[1];
    scene.drive(id, 0.0, true);
    assert_eq!(start - scene.peak(id, 40), 108.0);
}

#[test]
fn a_body_with_reversed_weight_stands_on_the_ceiling_and_jumps_off_it() {
    for (gravity, scale) in [(-1800.0, 1.0), (1800.0, -1.0)] {
        let mut scene = Scene::new();
        scene.world.set_gravity(gravity).unwrap();
        let ceiling = scene.add(slab(-300.0, -20.0, 300.0, 0.0));
        let id = scene.add(hero([0.0, 80.0]).gravity_scale(scale));
        scene.run(60);
        assert_eq!(scene.body(id).ground(), Some(ceiling));
        scene.drive(id, 0.0, true);
        let lowest = scene.trace(id, 40).into_iter().map(|at| at[1]);
        assert_eq!(lowest.fold(0.0, f64::max), 48.0 + 108.0);
    }
}

#[test]
fn a_box_in_a_speckled_mask_finds_the_one_pocket_that_fits() {
    let pocket = |x: f64, y: f64| (300.0..428.0).contains(&x) && (150.0..278.0).contains(&y);
    let mut scene = Scene::weightless();
    scene.add(mask(512, 512, |x, y| {
        (x * y * 0.37).sin() > 0.0 && !pocket(x, y)
    }));
    let id = scene.add(block(128.0, 128.0, [256.0, 320.0]));
    assert_eq!(scene.trace(id, 1), [[364.0, 278.0]]);
}
