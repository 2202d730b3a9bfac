//! Bodies with a parent.

use footlight::{BodyId, Kind};

use crate::support::*;

#[test]
fn a_child_moves_flips_and_goes_with_its_parent_in_the_same_tick() {
    let mut scene = Scene::with_floor();
    let id = scene.add(hero([0.0, -50.0]));
    let sword = scene.add(block(20.0, 4.0, [20.0, -10.0]).parent(id));
    let tip = scene.add(ball(2.0, [10.0, 0.0]).parent(sword).channel("trigger"));
    scene.drive(id, 1.0, false);
    for _ in 0..30 {
        scene.run(1);
        let [x, y] = scene.at(id);
        assert_eq!(scene.at(tip), [x + 30.0, y - 10.0]);
    }
    let [x, _] = scene.at(id);
    assert_near(x, 108.0, 0.01);
    scene.world.body_mut(id).unwrap().set_flip_x(true);
    assert_eq!(
        (scene.at(tip), scene.body(tip).flip_x()),
        ([x - 30.0, -10.0], true)
    );
    scene.teleport(id, [500.0, 0.0]);
    assert_eq!(scene.body(tip).previous_position(), [470.0, -10.0]);
    scene.world.remove(id).unwrap();
    assert_eq!(scene.world.bodies().count(), 1);
}

#[test]
fn a_child_touches_others_and_never_its_family() {
    let mut scene = Scene::weightless();
    let id = scene.add(block(20.0, 20.0, [0.0; 2]).velocity([60.0, 0.0]));
    for _ in 0..2 {
        scene.add(block(30.0, 4.0, [10.0, -5.0]).parent(id).channel("trigger"));
    }
    scene.add(slab(30.0, -9.0, 40.0, 0.0));
    assert_eq!(told(&scene.run(6)), "start 1 3, start 2 3");
}

#[test]
fn the_child_of_a_lift_carries() {
    let mut scene = Scene::new();
    let lift = scene.add(moving(block(20.0, 4.0, [0.0; 2]), [30.0, -60.0]));
    scene.add(block(40.0, 4.0, [100.0, 0.0]).parent(lift));
    let rider = scene.add(block(10.0, 10.0, [100.0, -4.0]));
    scene.run(60);
    assert_eq!(scene.at(rider), [130.0, -64.0]);
}

#[test]
fn a_child_is_just_in_front_of_its_parent_however_high_it_is() {
    let mut scene = Scene::weightless();
    let fixed = |y| block(40.0, 80.0, [0.0, y]).kind(Kind::Static);
    let parent = scene.add(fixed(0.0));
    scene.add(fixed(-1.0));
    let hat = scene.add(block(10.0, 10.0, [0.0, -50.0]).parent(parent));
    assert_eq!(scene.world.pick([0.0, -55.0]), Ok(Some(hat)));
    let nearer = scene.add(fixed(1.0));
    assert_eq!(scene.world.pick([0.0, -55.0]), Ok(Some(nearer)));
}

#[test]
fn a_family_has_limits() {
    let mut scene = Scene::weightless();
    let child_of = |id| ball(1.0, [0.0; 2]).parent(BodyId(id));
    scene.add(ball(1.0, [0.0; 2]));
    (0..16).for_each(|id| _ = scene.add(child_of(id)));
    let mut refusal = |options| scene.world.add(options).unwrap_err().to_string();
    assert_eq!(
        refusal(child_of(16)),
        "parent must be at most 16 generations deep"
    );
    assert_eq!(
        refusal(child_of(99)),
        "parent must be in this world, and not removed"
    );
    assert!(refusal(child_of(0).kind(Kind::Dynamic)).starts_with("kind must be kinematic"));
    assert!(refusal(child_of(0).velocity([1.0, 0.0])).starts_with("velocity must be 0"));
}
