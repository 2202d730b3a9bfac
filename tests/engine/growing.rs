//! A dynamic body whose shape is changed where it stands.

use footlight::{BodyId, Shape};

use crate::support::*;

fn reshape(scene: &mut Scene, id: BodyId, width: f64, height: f64) {
    let shape = Shape::rect(width, height).unwrap();
    scene.world.body_mut(id).unwrap().set_shape(shape).unwrap();
}

#[test]
fn with_no_headroom_it_stays_between_floor_and_ceiling_until_it_shrinks() {
    for (one_way, thickness) in [(true, 64.0), (false, 8.0), (true, 1.0)] {
        for body in [block(12.0, 14.0, [0.0; 2]), ball(7.0, [0.0; 2])] {
            let mut scene = Scene::new();
            scene.add(slab(-300.0, 0.0, 300.0, 64.0).one_way(one_way));
            scene.add(slab(-100.0, -16.0 - thickness, 100.0, -16.0));
            let id = scene.add(body);
            scene.run(5);
            reshape(&mut scene, id, 12.0, 30.0);
            let saved = scene.world.save();
            scene.world.load(&saved).unwrap();
            assert_eq!(scene.trace(id, 20), [[0.0; 2]; 20]);
            assert_eq!(scene.story().matches("crush").count(), 1);

            reshape(&mut scene, id, 12.0, 14.0);
            scene.launch(id, [60.0, 0.0]);
            scene.run(10);
            assert_eq!(scene.at(id), [10.0, 0.0]);
        }
    }
}

#[test]
fn beside_a_wall_it_steps_away_and_not_through() {
    let mut scene = Scene::with_floor();
    scene.add(slab(6.0, -100.0, 7.0, 0.0));
    let id = scene.add(block(12.0, 14.0, [0.0; 2]));
    scene.run(5);
    reshape(&mut scene, id, 30.0, 14.0);
    scene.run(1);
    assert_eq!(scene.at(id), [-9.0, 0.0]);

    scene.add(slab(-200.0, -200.0, -24.0, 0.0));
    scene.run(1);
    reshape(&mut scene, id, 60.0, 14.0);
    scene.run(5);
    assert_eq!(scene.at(id), [-9.0, 0.0]);
}
