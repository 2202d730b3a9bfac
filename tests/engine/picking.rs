//! What the pointer picks, and its events.

use footlight::{BodyId, BodyOptions, Event, Kind, Shape, World};

use crate::support::*;

fn point_at(scene: &mut Scene, point: Option<[f64; 2]>) {
    scene.world.set_pointer(point).unwrap();
}

/// Body 0 at the origin and body 1 to its right.
fn two_things() -> Scene {
    let mut scene = Scene::new();
    scene.add(slab(-10.0, -10.0, 10.0, 10.0));
    scene.add(slab(90.0, -10.0, 110.0, 20.0));
    scene
}

#[test]
fn the_lowest_bottom_wins_in_every_order() {
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let mut scene = Scene::new();
        for i in order {
            scene.add(slab(0.0, 0.0, 100.0, [150.0, 120.0, 130.0][i]));
        }
        let picked = scene.world.pick([50.0, 50.0]).unwrap().unwrap();
        assert_eq!(scene.body(picked).bounds().bottom, 150.0);
    }
}

#[test]
fn a_tie_goes_to_the_later_and_a_layer_goes_before_both() {
    let mut scene = Scene::new();
    let ids = [-1.0, 9.0, 9.0].map(|bottom| scene.add(slab(-9.0, -9.0, 9.0, bottom)));
    for (id, layer, front) in [(0, -0.0, 2), (2, -0.5, 1), (1, -3.0, 0), (1, 0.25, 1)] {
        let mut body = scene.world.body_mut(ids[id]).unwrap();
        body.set_layer(layer).unwrap();
        assert_eq!(scene.world.pick([0.0, -5.0]), Ok(Some(ids[front])));
    }
}

#[test]
fn holes_and_terrain_are_not_picked_and_a_carved_hem_loses_its_place() {
    let mut scene = Scene::new();
    let behind = scene.add(slab(0.0, 0.0, 40.0, 30.0));
    let ring = scene.add(mask(40, 40, |x, y| (x - 20.0).hypot(y - 20.0) > 5.0));
    scene.add(slab(0.0, 0.0, 40.0, 900.0).channel("terrain"));
    assert_eq!(scene.world.pick([20.0, 20.0]), Ok(Some(behind)));
    assert_eq!(scene.world.pick([25.0, 20.0]), Ok(Some(ring)));
    scene.carve(ring, [20.0, 1028.0], 1000.0);
    assert_eq!(scene.world.pick([25.0, 20.0]), Ok(Some(behind)));
}

#[test]
fn every_enter_gets_its_leave_before_the_next() {
    let mut scene = two_things();
    point_at(&mut scene, Some([0.0, 0.0]));
    assert_eq!(told(&scene.run(3)), "enter 0");
    scene.teleport(BodyId(1), [0.0, 20.0]);
    assert_eq!(told(&scene.run(3)), "leave 0, enter 1");
    scene.world.remove(BodyId(1)).unwrap();
    assert_eq!(scene.world.hovered(), None);
    assert_eq!(told(&scene.run(3)), "leave 1, enter 0");
    point_at(&mut scene, None);
    assert_eq!(told(&scene.run(3)), "leave 0");
}

#[test]
fn the_release_goes_to_the_pressed_body_and_a_click_needs_the_same_pick() {
    for (press, release, story) in [
        (0.0, Some(5.0), "enter 0, down 0, up 0, click 0"),
        (0.0, Some(100.0), "enter 0, down 0, leave 0, enter 1, up 0"),
        (0.0, None, "enter 0, down 0, leave 0, up 0"),
        (50.0, Some(60.0), "down -, up -, click -"),
        (50.0, None, "down -, up -"),
    ] {
        for ticks_held in [0, 3] {
            let mut scene = two_things();
            point_at(&mut scene, Some([press, 0.0]));
            scene.world.set_pointer_down(true);
            scene.run(ticks_held);
            point_at(&mut scene, release.map(|x| [x, 0.0]));
            scene.world.set_pointer_down(false);
            scene.run(2);
            assert_eq!(scene.story(), story);
        }
    }
}

#[test]
fn a_tap_within_a_tick_gives_enter_click_and_leave_at_its_point() {
    let mut scene = two_things();
    let (body, point) = (Some(BodyId(0)), [1.1, 2.2]);
    point_at(&mut scene, Some(point));
    scene.world.set_pointer_down(true);
    scene.world.set_pointer_down(false);
    point_at(&mut scene, None);
    assert_eq!(
        told(&scene.run(1)),
        "enter 0, down 0, up 0, click 0, leave 0"
    );
    assert_eq!(scene.log[3], Event::Click { body, point });
}

#[test]
fn the_hash_tells_where_the_pointer_is() {
    let hash = |x| {
        let mut scene = Scene::new();
        point_at(&mut scene, Some([x, 0.0]));
        scene.world.hash()
    };
    assert!(hash(1.0) == hash(1.0) && hash(1.0) != hash(2.0));
}

#[test]
fn an_open_press_knows_its_body_its_age_and_its_farthest_reach() {
    let mut world = World::new();
    let options = BodyOptions::new(Shape::circle(9.0).unwrap(), [0.0, 9.0]);
    let body = world.add(options.kind(Kind::Static)).unwrap();
    for point in [[0.0, 0.0], [30.0, 40.0], [3.0, 4.0]] {
        world.set_pointer(Some(point)).unwrap();
        world.set_pointer_down(true);
        world.step();
    }
    let press = world.press().unwrap();
    assert_eq!((press.target, press.ticks), (Some(body), 3));
    assert!(press.is_drag(49.0) && !press.is_drag(50.0));
    world.set_pointer_down(false);
    world.step();
    assert_eq!(world.press(), None);
}
