//! One long, busy scene gives one hash: natively under `cargo test`, and in each browser under
//! `wasm-pack test`.
#![allow(clippy::unwrap_used)]

use footlight::{
    BodyId, BodyOptions, Controller, Drive, Error, Event, Kind, Response, Shape, World,
};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// It changes whenever motion does, even below a pixel. Pin the new value once all three agree.
const PINNED: u64 = 0x33eb_d1fe_c2a3_9513;

struct Stage {
    hill: BodyId,
    movers: [BodyId; 3],
    hero: BodyId,
}

fn build(world: &mut World) -> Result<Stage, Error> {
    world.declare_channels(&[("mist", &[("*", Response::Overlap)])])?;
    let fixed = |shape, at: [f64; 2]| BodyOptions::new(shape, at).kind(Kind::Static);
    for y in [0.0, 620.0] {
        world.add(fixed(Shape::rect(900.0, 20.0)?, [400.0, y]))?;
    }
    for x in [-10.0, 810.0] {
        world.add(fixed(Shape::rect(20.0, 600.0)?, [x, 600.0]))?;
    }
    let ramp = Shape::polygon(&[[0.0, 20.0], [20.0, 3.0], [20.0, 20.0]])?;
    let tiles = [ramp, Shape::rect(20.0, 20.0)?].map(|shape| vec![(shape, [10.0, 20.0])]);
    let grid = Shape::tiles(4, [20.0; 2], vec![0, 0, 1, 2, 1, 2, 2, 2], &tiles)?;
    world.add(fixed(grid, [760.0, 600.0]))?;
    let peak = Shape::polygon(&[[0.0, 0.0], [90.0, -37.0], [120.0, -130.0], [170.0, 0.0]])?;
    world.add(fixed(peak, [520.0, 600.0]))?;
    world.add(fixed(Shape::circle(70.0)?, [400.0, 400.0]).channel("mist"))?;
    let pixels = (0..300 * 120).map(|i| u8::from(i / 300 > (i % 300 - 90i32).pow(2) / 300));
    let hill = Shape::mask(300, 120, &pixels.collect::<Vec<_>>())?;
    let hill = world.add(fixed(hill, [150.0, 600.0]))?;

    let moving = |shape, at| fixed(shape, at).kind(Kind::Kinematic);
    let movers = [
        world.add(moving(Shape::rect(120.0, 10.0)?, [370.0, 590.0]).one_way(true))?,
        world.add(moving(Shape::rect(30.0, 50.0)?, [600.0, 600.0]))?,
        world.add(moving(Shape::circle(33.0)?, [250.0, 450.0]))?,
    ];
    for i in 0..90 {
        let shape = match i % 3 {
            0 => Shape::circle(f64::from(5 + i % 7))?,
            _ => Shape::rect(f64::from(10 + i % 11), f64::from(9 + i % 13))?,
        };
        let at = [
            f64::from(i % 18) * 43.3 + 25.0,
            f64::from(i / 18) * 41.0 + 40.0,
        ];
        let thing = BodyOptions::new(shape, at).velocity([f64::from(i * 37 % 400 - 200), 0.0]);
        world.add(thing.bounce(f64::from(i % 4) * 0.3).pushable(i % 2 == 0))?;
    }
    let hero = BodyOptions::new(Shape::rect(20.0, 36.0)?, [60.0, 300.0]);
    let hero = world.add(hero.controller(Controller::default()))?;
    Ok(Stage { hill, movers, hero })
}

fn stir(world: &mut World, stage: &Stage, tick: i32) -> Result<(), Error> {
    let way = if tick % 240 < 120 { 1.0 } else { -1.0 };
    for (&id, [x, y]) in (stage.movers.iter()).zip([[0.0, -130.0], [95.0, 0.0], [70.0, 31.0]]) {
        world.body_mut(id)?.set_velocity([x * way, y * way])?;
    }
    let (run, jump, drop) = (way, tick % 70 < 30, tick % 500 < 9);
    world
        .body_mut(stage.hero)?
        .drive(Drive { run, jump, drop })?;
    let spot = [f64::from(tick * 7 % 800), f64::from(470 + tick * 3 % 130)];
    world.set_pointer(Some(spot))?;
    world.set_pointer_down(tick % 9 < 2);
    if tick % 60 == 0 {
        world.body_mut(stage.hill)?.carve(spot, 13.7)?;
    }
    if let Some(id) = world.hovered().filter(|&id| id > stage.movers[2]) {
        let kick = [f64::from(tick % 61 - 30) * 90.0, -700.0];
        world.body_mut(id)?.set_velocity(kick)?;
    }
    Ok(())
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_long_busy_scene_gives_the_pinned_hash() {
    let mut world = World::new();
    let stage = build(&mut world).unwrap();
    let (mut digest, mut starts, mut crushes) = (0u64, 0, 0);
    for tick in 0..3600 {
        stir(&mut world, &stage, tick).unwrap();
        // Every platform must write the same bytes, and go on from them alike.
        if tick % 500 == 250 {
            let bytes = world.save();
            digest = (bytes.iter()).fold(digest, |sum, &byte| sum.rotate_left(7) ^ u64::from(byte));
            world.load(&bytes).unwrap();
        }
        for event in world.step() {
            if let Event::CollisionStart { point, normal, .. } = *event {
                starts += 1;
                for number in [point, normal].concat() {
                    digest = digest.rotate_left(7) ^ number.to_bits();
                }
            }
            crushes += u32::from(matches!(event, Event::Crush { .. }));
        }
    }
    assert!(
        starts > 5000 && crushes > 0,
        "{starts} starts, {crushes} crushes"
    );
    assert_eq!(world.hash() ^ digest, PINNED);
}
