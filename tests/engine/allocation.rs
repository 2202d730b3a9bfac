//! A steady tick allocates nothing.

use crate::support::*;

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut scene = Scene::with_floor();
    for x in [-300.0, 300.0] {
        scene.add(slab(x - 5.0, -900.0, x + 5.0, 0.0));
    }
    scene.add(mask(100, 20, |x, y| y > 20.0 - x / 5.0).channel("trigger"));
    for i in 0..50 {
        let at = [f64::from(i) * 10.0 - 250.0, f64::from(i) * -10.0 - 20.0];
        let speed = [f64::from(i) * 20.0, 0.0];
        scene.add(ball(4.0, at).velocity(speed).bounce(1.0));
    }
    let runner = scene.add(hero([0.0, -700.0]));
    scene.world.set_pointer(Some([0.0, -20.0])).unwrap();
    let mut play = |ticks: u32| {
        for tick in 0..ticks {
            scene.drive(
                runner,
                if tick % 200 < 100 { 1.0 } else { -1.0 },
                tick % 50 < 20,
            );
            scene.world.step();
        }
    };
    play(6000);
    assert_eq!(allocation_counter::measure(|| play(400)).count_total, 0);
}
