//! `World::save` and `World::load`.

use footlight::draw::{Op, Picture};
use footlight::{BodyId, BodyOptions, Color, Kind, Paint, Rect, Shape, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::options::{game, striped_sprite};
use crate::random::*;
use crate::support::*;

/// Written by the first release of the format, and never to be changed.
const FIXTURE: &[u8] = include_bytes!("../fixtures/world-1.save");
const MAGIC: usize = "footlight world\n".len();
const VIEW: Rect = Rect::new(-200.0, -200.0, 200.0, 200.0);

fn loaded(bytes: &[u8]) -> World {
    let mut world = World::new();
    world.load(bytes).unwrap();
    world
}

/// Gives changed bytes the checksum that they need to be read at all: 64-bit FNV-1a.
fn reseal(bytes: &mut Vec<u8>) {
    bytes.truncate(bytes.len().saturating_sub(8));
    let add = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.extend(bytes.iter().fold(0xcbf2_9ce4_8422_2325, add).to_le_bytes());
}

/// All that a program can see.
fn seen(world: &World) -> String {
    let bodies = world.bodies().map(|it| {
        let motion = (
            it.previous_position(),
            it.asleep(),
            it.wall(),
            it.climbing(),
        );
        let look = (it.frame(), it.look(), it.flip_x(), it.color(), it.data());
        format!(
            "{it:?} {motion:?} {look:?} {:?} {:?}\n",
            it.contacts(),
            it.children()
        )
    });
    let pointer = (world.hovered(), world.press(), world.pointer());
    format!(
        "{} {pointer:?}\n{}",
        world.hash(),
        String::from_iter(bodies)
    )
}

/// Loads bytes within the stated memory, and uses whatever world they give.
fn try_bytes(bytes: &[u8]) -> bool {
    let (mut world, mut outcome) = (World::new(), Ok(()));
    let used = allocation_counter::measure(|| outcome = world.load(bytes)).bytes_max as usize;
    assert!(
        used <= 200 * bytes.len() + 1_000_000,
        "{used} for {}",
        bytes.len()
    );
    if outcome.is_err() {
        assert_eq!(world.hash(), World::new().hash());
        return false;
    }
    for _ in 0..3 {
        seen(&world);
        Picture::default().world(&world, VIEW, 0.5);
        world.step();
    }
    world.load(&world.save()).unwrap();
    true
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_loaded_world_runs_as_the_saved_one(game in game(Some(4.0)), every in 1..40u64) {
        let frame = Frame::default();
        let (mut first, mut second) = (game.build(frame), game.build(frame));
        // It runs on until much has gone to sleep.
        for tick in 0..2 * TICKS {
            game.change(&mut first, frame);
            game.change(&mut second, frame);
            if tick % every == every / 2 {
                let bytes = first.save();
                second = loaded(&bytes);
                prop_assert!(second.save() == bytes, "tick {} saves differently", tick);
                prop_assert_eq!(seen(&first), seen(&second));
            }
            prop_assert_eq!(first.step(), second.step(), "tick {}", tick);
            prop_assert_eq!(first.start_times(), second.start_times());
            prop_assert_eq!(first.hash(), second.hash(), "tick {}", tick);
        }
        prop_assert_eq!(seen(&first), seen(&second));
    }

    #[test]
    fn changed_bytes_with_a_good_checksum_never_panic(
        game in game(Some(4.0)),
        ticks in 0..TICKS,
        damages in vec(vec((any::<Index>(), splice()), 1..4), 20),
    ) {
        let mut world = game.build(Frame::default());
        (0..ticks).for_each(|_| game.step(&mut world, Frame::default()));
        let sound = world.save();
        for damage in damages {
            let mut bytes = sound.clone();
            for (at, (cut, put)) in damage {
                let at = MAGIC + at.index(bytes.len() - MAGIC - 8);
                bytes.splice(at..at + cut, put);
            }
            reseal(&mut bytes);
            try_bytes(&bytes);
        }
    }
}

/// How many bytes to take out, and what to put there: small numbers, and those at the limits.
fn splice() -> impl Strategy<Value = (usize, Vec<u8>)> {
    let limits = [
        8192,
        65_535,
        256_000_000,
        512_000_000,
        15_360_000_000,
        u32::MAX.into(),
        i64::MAX,
    ];
    let number = (select(limits.to_vec()), any::<bool>()).prop_map(|(limit, below)| {
        postcard::to_allocvec(&if below { -limit } else { limit }).unwrap()
    });
    prop_oneof![
        4 => (Just(1), vec(0..12u8, 1)),
        2 => (Just(1), vec(any::<u8>(), 1)),
        3 => (1..4usize, number),
        1 => (0..8usize, vec(any::<u8>(), 0..8)),
    ]
}

#[test]
fn each_byte_of_the_fixture_can_be_changed_without_a_panic() {
    let mut accepted = 0;
    for at in MAGIC..FIXTURE.len() - 8 {
        for change in [1, 2, 0x80] {
            let mut bytes = FIXTURE.to_vec();
            bytes[at] ^= change;
            reseal(&mut bytes);
            accepted += usize::from(try_bytes(&bytes));
        }
    }
    assert!(
        accepted > FIXTURE.len() / 2,
        "only {accepted} got past the checks"
    );
}

#[test]
fn the_costliest_bytes_stay_within_the_memory_limit() {
    let mut world = World::new();
    for _ in 0..300 {
        let wide = mask_shape(8192, 1, |_, _| false);
        world
            .add(BodyOptions::new(wide, [0.0; 2]).kind(Kind::Static))
            .unwrap();
    }
    assert!(try_bytes(&world.save()));
}

#[test]
fn damage_is_named_and_changes_nothing() {
    let mut world = loaded(FIXTURE);
    let before = seen(&world);
    let mut refusal = |bytes: &[u8]| world.load(bytes).unwrap_err().to_string();
    assert_eq!(refusal(b"{}"), "save must be the bytes of a saved world");
    let mut bytes = FIXTURE.to_vec();
    for at in MAGIC + 1..bytes.len() {
        assert_eq!(refusal(&bytes[..at]), "save must be whole and undamaged");
        bytes[at] ^= 4;
        assert_eq!(refusal(&bytes), "save must be whole and undamaged");
        bytes[at] ^= 4;
    }
    bytes[MAGIC] += 2;
    assert_eq!(
        refusal(&bytes),
        "save must be from this release of Footlight or an earlier one"
    );
    assert_eq!(seen(&world), before);
}

#[test]
fn the_first_version_still_opens() {
    let mut scene = Scene::new();
    scene.world.load(FIXTURE).unwrap();
    let [hero, sleeper, hat, lift, gone] = [4, 5, 6, 7, 8].map(BodyId);
    let body = scene.body(hero);
    assert_eq!(
        (scene.world.tick(), scene.world.hovered()),
        (40, Some(hero))
    );
    assert_eq!(
        (body.channel(), body.data()),
        ("hero", Some(r#"{"coins":3}"#))
    );
    assert_eq!(
        (body.children(), body.controller().unwrap().air_jumps),
        (&[hat][..], 1)
    );
    assert_eq!(
        scene.body(hat).color(),
        Some(&Paint::Color(Color::rgb(0xffd27a)))
    );
    assert!(scene.body(sleeper).asleep() && body.velocity()[1] < 0.0);
    assert!(scene.world.body(gone).is_err());
    assert!(
        scene.world.save() == FIXTURE,
        "the format has changed, so it needs a new version"
    );

    assert!(told(&scene.run(1)).contains("end 0 8"));
    assert_eq!(scene.at(lift), [300.0, -10.0]);
    assert_near(scene.peak(hero, 60), -108.0, 0.5);
    assert_eq!(
        (scene.at(hero), scene.at(sleeper)),
        ([0.0, 0.0], [100.0, 0.0])
    );
}

#[test]
fn what_many_bodies_share_is_saved_once() {
    let (shape, sprite) = (
        mask_shape(256, 256, |x, y| x * y % 7.0 < 3.0),
        striped_sprite(),
    );
    let size = |count| {
        let mut world = World::new();
        for _ in 0..count {
            let options = BodyOptions::new(shape.clone(), [0.0; 2]).kind(Kind::Static);
            world.add(options.sprite(sprite.clone())).unwrap();
        }
        world.save().len()
    };
    assert!(size(1) > 8000 && size(101) - size(1) < 100 * 50);
}

#[test]
fn pictures_come_from_the_world_that_loads() {
    let images = |world: &World| {
        let mut picture = Picture::default();
        let ops = picture.world(world, VIEW, 1.0).ops().iter();
        ops.filter(|op| matches!(op, Op::Image(_))).count()
    };
    let mut scene = Scene::weightless();
    let [_, lost] = [0.0, 50.0].map(|x| scene.add(BodyOptions::fitted(striped_sprite(), [x, 0.0])));
    scene.run(20);
    let bytes = scene.world.save();
    scene.world.remove(lost).unwrap();
    scene.world.load(&bytes).unwrap();
    assert_eq!((images(&scene.world), images(&loaded(&bytes))), (1, 0));

    scene
        .world
        .body_mut(lost)
        .unwrap()
        .set_sprite(Some(&striped_sprite()));
    assert_eq!((images(&scene.world), scene.body(lost).frame()), (2, 1));
}

#[test]
fn ids_go_on_from_where_they_were() {
    let mut scene = Scene::weightless();
    let ids = Vec::from_iter((0..40).map(|i| scene.add(ball(1.0, [f64::from(i) * 9.0, 0.0]))));
    ids[3..]
        .iter()
        .for_each(|&id| scene.world.remove(id).unwrap());
    scene.world.remove(ids[0]).unwrap();
    scene.run(1);
    let mut world = loaded(&scene.world.save());
    assert_eq!(world.body(ids[2]).unwrap().position(), [18.0, 0.0]);
    assert_eq!(
        world.add(BodyOptions::new(Shape::circle(1.0).unwrap(), [0.0; 2])),
        Ok(BodyId(40))
    );
}
