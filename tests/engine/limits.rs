//! Bad input: a named error, nothing changed, and no panic.

use footlight::{
    BodyId, BodyOptions, Controller, Drive, Error, Event, Kind, Look, Pick, Rect, Response, Shape,
    World,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::random::config;
use crate::support::*;

#[derive(Clone, Debug)]
struct Call {
    which: usize,
    id: u32,
    numbers: [f64; 6],
    choice: usize,
}

fn call() -> impl Strategy<Value = Call> {
    let limits = [0.0, 1e-9, 1.0, 16.0, 8192.0, 500_000.0, 999_999.999, 1e6];
    let limits = (select(limits.to_vec()), prop::bool::weighted(0.2));
    let bad = [f64::NAN, f64::INFINITY, f64::MIN, 1_000_000.01, 1e300];
    let number = prop_oneof![
        12 => limits.prop_map(|(number, negative)| if negative { -number } else { number }),
        4 => -50.0..50.0,
        1 => select(bad.to_vec()),
    ];
    let id = prop_oneof![9 => 0..6u32, 1 => Just(u32::MAX)];
    (0..34usize, id, prop::array::uniform6(number), 0..60usize).prop_map(
        |(which, id, numbers, choice)| Call {
            which,
            id,
            numbers,
            choice,
        },
    )
}

fn make(world: &mut World, call: &Call) -> Result<(), Error> {
    let (id, [a, b, c, d, e, f], choice) = (BodyId(call.id), call.numbers, call.choice);
    let kind = [Kind::Dynamic, Kind::Dynamic, Kind::Kinematic, Kind::Static][choice % 4];
    let channel = ["default", "terrain", "nonesuch"][choice % 3];
    let shape = || match choice % 5 {
        0 => Shape::rect(c, d),
        1 => Shape::circle(c),
        2 => Shape::polygon(&[[0.0, 0.0], [c, e], [f, d]]),
        3 => Shape::mask(
            c as u32,
            1,
            &[1, 0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 1, 1],
        ),
        _ => Shape::tiles(
            2,
            [c, d],
            vec![1, 0, 1, 1],
            &[vec![(Shape::rect(e, e)?, [f, f])]],
        ),
    };
    let plain = || Ok::<_, Error>(BodyOptions::new(shape()?, [a, b]).kind(kind));
    let controller = Controller::default();
    let agile = (controller.wall_jump([a, b]).wall_slide(c).max_fall(d)).air_jumps(e as u32);
    let (agile, look) = (agile.momentum(true), Look::default().scale([e, f]).angle(d));
    match call.which {
        0..=2 => drop(world.add(plain()?.velocity([e, f]).pushable(true))?),
        3 => drop(world.add(plain()?.bounce(e).gravity_scale(f).one_way(true))?),
        4 => drop(world.add(plain()?.controller(controller.run_speed(e).jump_height(f)))?),
        5 => drop(world.add(plain()?.controller(controller.step_height(e).coyote_time(f)))?),
        6 => drop(world.add(plain()?.channel(channel).layer(e))?),
        7 => world.remove(id)?,
        8 => world.set_gravity(a * 60.0)?,
        9 => world.set_pointer(Some([a, b]))?,
        10 => world.body_mut(id)?.set_position([a, b])?,
        11 => world.body_mut(id)?.set_velocity([a, b])?,
        12 => world.body_mut(id)?.set_kind(kind)?,
        13 => world.body_mut(id)?.set_channel(channel)?,
        14 => world.body_mut(id)?.set_gravity_scale(a)?,
        15 => world.body_mut(id)?.set_shape(shape()?)?,
        16 => world.body_mut(id)?.carve([a, b], c)?,
        17 => world.body_mut(id)?.drive(Drive {
            run: a,
            jump: b > 0.0,
            drop: c < 0.0,
        })?,
        18 => drop(world.pick([a, b])?),
        19 => drop(world.query(Rect::new(a, b, c, d), Some(channel))?),
        20 => drop(world.raycast([a, b], [c, d], None)?),
        21 => drop(
            world.add(
                plain()?
                    .surface_speed(e)
                    .friction(f)
                    .ladder(choice % 7 == 0),
            )?,
        ),
        22 => drop(world.add(plain()?.parent(id).pick(Pick::Shape(shape()?)))?),
        23 => drop(world.add(plain()?.pick(Pick::Sprite).look(look))?),
        24 => world.body_mut(id)?.set_controller(Some(agile))?,
        25 => world
            .body_mut(id)?
            .set_controller(Some(controller.acceleration(a).climb_speed(b)))?,
        26 => world.body_mut(id)?.set_look(look.alpha(c))?,
        27 => world.body_mut(id)?.set_bounce(a)?,
        28 => world.body_mut(id)?.launch([a, b], c)?,
        29 => world.body_mut(id)?.move_to([a, b])?,
        30 => world.body_mut(id)?.climb(a)?,
        31 => world.body_mut(id)?.set_flip_x(a > 0.0),
        32 => world.load(&world.save()).unwrap(),
        _ => {
            let body = world.body(id)?;
            _ = (body.fits(&shape()?), body.wall());
            body.outline(Rect::new(a, b, c, d), &mut |_| {});
            body.contacts();
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_refused_call_changes_nothing_and_none_panics(calls in vec(call(), 1..80)) {
        let mut world = World::new();
        for call in &calls {
            let before = world.hash();
            if let Err(error) = make(&mut world, call) {
                prop_assert_eq!(world.hash(), before);
                let named = format!("{} must be ", error.argument());
                prop_assert!(error.to_string().starts_with(&named));
            } else if call.choice % 2 == 0 {
                world.step();
            }
        }
    }
}

#[test]
fn an_error_names_the_argument_and_what_is_allowed() {
    let mut scene = Scene::new();
    let id = scene.add(block(1.0, 1.0, [0.0; 2]));
    let world = &mut scene.world;
    let bow_tie = [[0.0, 0.0], [9.0, 9.0], [9.0, 0.0], [0.0, 8.0]];
    let plain = || block(1.0, 1.0, [0.0; 2]);
    let refusals = [
        (Shape::rect(0.0, 1.0).err(), "box width must be above 0"),
        (
            Shape::circle(f64::NAN).err(),
            "circle radius must be above 0",
        ),
        (
            Shape::polygon(&bow_tie).err(),
            "polygon must be a simple outline",
        ),
        (
            Shape::polygon(&[[0.0; 2]; 3]).err(),
            "polygon must be a simple outline",
        ),
        (
            Shape::mask(8193, 1, &[0; 8193]).err(),
            "mask.width must be 1 to 8,192",
        ),
        (
            Shape::mask(2, 2, &[0; 5]).err(),
            "mask.data must be width * height bytes",
        ),
        (
            Shape::tiles(1, [8.0; 2], vec![1], &[]).err(),
            "cells must be 0, or a tile's",
        ),
        (
            world.add(block(1.0, 1.0, [1e6 + 1.0, 0.0])).err(),
            "at must be within -1,000,000",
        ),
        (
            world.add(plain().velocity([0.0, 2e6])).err(),
            "velocity must be within",
        ),
        (
            world.add(plain().bounce(1.1)).err(),
            "bounce must be 0 to 1",
        ),
        (
            world.add(plain().channel("hreo")).err(),
            "channel must be one of default, pointer, terrain, trigger, not \"hreo\"",
        ),
        (
            world.add(mask(1, 1, |_, _| true).kind(Kind::Dynamic)).err(),
            "kind must be static or kinematic",
        ),
        (
            world.body_mut(id).unwrap().drive(Drive::default()).err(),
            "a driven body must be added with a controller",
        ),
        (
            world.body_mut(id).unwrap().carve([0.0; 2], 1.0).err(),
            "a carved body must be a mask",
        ),
        (
            world.remove(id).and(world.remove(id)).err(),
            "body must be in this world",
        ),
    ];
    for (error, start) in refusals {
        let message = error.unwrap().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn channels_are_declared_all_or_nothing_up_to_32() {
    let names: Vec<_> = (0..30).map(|i| format!("c{i}")).collect();
    let profiles: Vec<_> = names.iter().map(|name| (name.as_str(), &[][..])).collect();
    let mut world = World::new();
    let before = world.hash();
    assert_eq!(
        world.declare_channels(&profiles).unwrap_err().argument(),
        "channels"
    );
    let misspelt = [("coin", &[("hreo", Response::Overlap)][..])];
    assert!(
        world
            .declare_channels(&misspelt)
            .unwrap_err()
            .to_string()
            .contains("hreo")
    );
    assert_eq!(world.hash(), before);

    world.declare_channels(&profiles[..29]).unwrap();
    for _ in 0..2 {
        world
            .add(moving(block(1.0, 1.0, [0.0; 2]), [0.0; 2]).channel("c28"))
            .unwrap();
    }
    assert_eq!(told(world.step()), "start 0 1");
}

#[test]
fn contacts_past_the_limit_are_left_out_and_reported() {
    let mut world = World::new();
    for _ in 0..2900 {
        world
            .add(moving(block(9.0, 9.0, [0.0; 2]), [0.0; 2]))
            .unwrap();
    }
    let events = world.step();
    assert_eq!(events.len(), 4_000_001);
    assert_eq!(events.last(), Some(&Event::ContactLimit));
}

#[test]
fn the_body_after_a_million_is_refused() {
    let mut world = World::new();
    let at = |i: u32| [f64::from(i % 1000) * 9.0, f64::from(i / 1000) * 9.0];
    let mut added = (0..).map(|i| world.add(block(1.0, 1.0, at(i))));
    assert!(added.by_ref().take(1_000_000).all(|id| id.is_ok()));
    assert_eq!(
        added.next().unwrap().unwrap_err().argument(),
        "the number of bodies"
    );
}
