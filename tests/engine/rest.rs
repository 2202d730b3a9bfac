//! That bodies left to themselves gain no energy, and come to rest.

use footlight::{Body, BodyId, BodyOptions};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::config;
use crate::support::*;

const WIDTH: f64 = 120.0;

#[derive(Clone, Copy, Debug)]
enum Bottom {
    Level,
    /// With the depth at its middle.
    Wedge(f64),
    Valley(f64),
}

/// Between walls at 0 and [`WIDTH`], with its lowest point at y = 100.
fn pit(bottom: Bottom) -> Scene {
    let mut scene = Scene::new();
    for x in [-20.0, WIDTH] {
        scene.add(slab(x, -5000.0, x + 20.0, 120.0));
    }
    scene.add(match bottom {
        Bottom::Level => slab(0.0, 100.0, WIDTH, 120.0),
        Bottom::Wedge(depth) => {
            let rim = 100.0 - depth;
            polygon(&[
                [0.0, rim],
                [WIDTH / 2.0, 100.0],
                [WIDTH, rim],
                [WIDTH, 120.0],
                [0.0, 120.0],
            ])
        }
        Bottom::Valley(depth) => mask(WIDTH as u32, 120, |x, y| {
            y > 100.0 - depth * (2.0 * x / WIDTH - 1.0).powi(2)
        }),
    });
    scene
}

fn bottom() -> impl Strategy<Value = Bottom> {
    prop_oneof![
        Just(Bottom::Level),
        (10.0..90.0).prop_map(Bottom::Wedge),
        (10.0..90.0).prop_map(Bottom::Valley),
    ]
}

/// For each body: its radius, x, sideways speed, bounce, and whether it is a box and is pushable.
type Poured = (f64, f64, f64, f64, [bool; 2]);

fn pour(most_bounce: f64) -> impl Strategy<Value = Vec<Poured>> {
    let bounce = prop_oneof![Just(0.0), 0.0..=most_bounce];
    let flags = [0.25, 0.5].map(prop::bool::weighted);
    vec(
        (5.0..14.0, 15.0..WIDTH - 15.0, -200.0..200.0, bounce, flags),
        1..16,
    )
}

/// Drops them one above another.
fn fill(
    scene: &mut Scene,
    pour: &[Poured],
    change: fn(BodyOptions, BodyOptions) -> BodyOptions,
) -> Vec<BodyId> {
    let add = |(i, &(radius, x, speed, bounce, [is_box, pushable])): (i32, &Poured)| {
        let at = [x, f64::from(i) * -30.0];
        let round = ball(radius, at);
        let any = if is_box {
            block(2.0 * radius, 1.5 * radius, at)
        } else {
            round.clone()
        };
        scene.add(
            change(any.pushable(pushable), round)
                .velocity([speed, 0.0])
                .bounce(bounce),
        )
    };
    (0..).zip(pour).map(add).collect()
}

fn speed(body: Body) -> f64 {
    body.velocity()[0].hypot(body.velocity()[1])
}

/// How high it could rise, in px.
fn energy(body: Body) -> f64 {
    speed(body).powi(2) / (2.0 * 1800.0) - body.position()[1]
}

proptest! {
    #![proptest_config(config(40))]

    /// Only for balls that cannot be shoved: walking up a slope and being shoved up one cost no speed.
    #[test]
    fn energy_never_grows_by_itself(bottom in bottom(), pour in pour(1.0)) {
        let mut scene = pit(bottom);
        let ids = fill(&mut scene, &pour, |_, round| round);
        // On a mask, a ball feels the smoothed slope while it rides the pixels.
        let blur = if let Bottom::Valley(_) = bottom { 3.0 } else { 0.25 };
        let mut least: Vec<_> = ids.iter().map(|&id| energy(scene.body(id))).collect();
        for _ in 0..400 {
            scene.run(1);
            for (&id, least) in ids.iter().zip(&mut least) {
                let (body, tick) = (scene.body(id), scene.world.tick());
                prop_assert!(energy(body) <= *least + blur, "tick {tick}, from {least}: {body:?}");
                *least = least.min(energy(body));
            }
        }
    }

    #[test]
    fn a_heap_comes_to_rest_and_sleeps(bottom in bottom(), pour in pour(0.8)) {
        let mut scene = pit(bottom);
        let ids = fill(&mut scene, &pour, |any, _| any);
        // With no friction, a body may slide on the level for a long while. It must then really move.
        scene.run(1800);
        let before: Vec<_> = ids.iter().map(|&id| scene.at(id)).collect();
        let mut travel = vec![0.0f64; ids.len()];
        for _ in 0..120 {
            scene.run(1);
            for ((&id, from), travel) in ids.iter().zip(&before).zip(&mut travel) {
                *travel = travel.max((scene.at(id)[0] - from[0]).abs());
            }
        }
        let slides = |(&id, &travel): (&BodyId, &f64)| {
            let body = scene.body(id);
            speed(body) > 0.0 && travel >= (speed(body) / 2.0).min(1.0) - 0.01
        };
        if !ids.iter().zip(&travel).any(slides) {
            for body in scene.world.bodies() {
                prop_assert!(body.asleep() && speed(body) == 0.0, "{body:?} in {:?}", scene.world);
            }
        }
    }

    #[test]
    fn a_heap_falls_when_what_held_it_goes(pour in pour(0.0), removed in 0..16usize) {
        let mut scene = pit(Bottom::Wedge(60.0));
        let ids = fill(&mut scene, &pour, |any, _| any);
        scene.run(300);
        scene.world.remove(ids[removed % ids.len()]).unwrap();
        for _ in 0..200 {
            scene.run(1);
            for body in ids.iter().filter_map(|&id| scene.world.body(id).ok()) {
                let is_held = body.contacts().iter().any(|contact| contact.normal[1] < 0.0);
                prop_assert!(!body.asleep() || is_held, "{body:?} in {:?}", scene.world);
            }
        }
    }
}

#[test]
fn two_balls_in_a_valley_of_pixels_store_no_speed() {
    let mut scene = Scene::new();
    scene.add(mask(600, 200, |x, y| {
        y > 123.0 + 67.0 * ((x - 300.0) / 95.0).cos()
    }));
    let balls = [ball(8.0, [270.0, 100.0]), ball(12.0, [211.0, 100.0])].map(|ball| scene.add(ball));
    scene.run(1200);
    for id in balls {
        assert_eq!(scene.body(id).velocity(), [0.0; 2]);
        assert!(scene.body(id).asleep());
    }
}
