//! No room can be finished without its idea.

use footlight::Drive;
use footlight_rooms::{BuiltIn, ROOMS};
use footlight_rules::gait::Gait;
use footlight_rules::player::{Device, Player};
use footlight_rules::route::{Goal, Progress, Walk, WalkContext};
use footlight_rules::space::overlap;
use footlight_rules::{Cue, Material, Phase, Play, Role, Thing, channel};

fn named(name: &str) -> &'static BuiltIn {
    ROOMS.iter().find(|room| room.name == name).unwrap()
}

#[derive(Clone, Copy, PartialEq)]
enum Ghosts {
    Unlit,
    /// Every ghost that the light can get at is solid, all at once and for good.
    AllLit,
}

/// Whether the planner gets him to the exit, if the room holds still and no puppet can hurt him.
fn reaches_exit(play: &Play, ghosts: Ghosts) -> bool {
    let (mut world, hero) = (play.world().clone(), play.hero().body);
    let things = play.things();
    let exit = things
        .iter()
        .find(|thing| thing.material == Material::Exit)
        .unwrap()
        .bounds;
    let points = (0..1024)
        .step_by(4)
        .flat_map(|x| (0..576).step_by(4).map(move |y| [x, y]));
    let found = points.filter_map(|point| play.world().pick(point.map(f64::from)).unwrap());
    let mut in_front: Vec<_> = if ghosts == Ghosts::AllLit {
        found.collect()
    } else {
        Vec::new()
    };
    in_front.dedup();
    for thing in &things {
        let mut body = world.body_mut(thing.body).unwrap();
        body.set_velocity([0.0, 0.0]).unwrap();
        if matches!(thing.material, Material::Ghost { .. }) && in_front.contains(&thing.body) {
            body.set_channel(channel::GHOST).unwrap();
        }
    }
    let gait = Gait {
        scale: 1.0,
        stature: 1.0,
    };
    let mut walk = Walk::new(Goal::Touch(exit), None);
    for _ in 0..3000 {
        let context = WalkContext {
            world: &world,
            hero,
            gait,
            bounds: play.bounds(),
            hazards: &[],
            sinking: &[],
            course: None,
        };
        let progress = walk.advance(context).unwrap();
        let drive = if let Progress::Going(drive) = progress {
            drive
        } else {
            Drive::default()
        };
        gait.drive(&mut world, hero, drive).unwrap();
        world.step();
        if !matches!(progress, Progress::Going(_)) {
            return overlap(world.body(hero).unwrap().bounds(), exit);
        }
    }
    let hero = world.body(hero).unwrap();
    panic!(
        "he is still walking, at {:?}, on {:?}",
        hero.position(),
        hero.ground()
    );
}

pub fn after(room: &str, script: &str) -> Player {
    let mut player = Player::new(named(room).play().unwrap(), Device::Mouse);
    player.follow(script);
    player
}

fn rooms_that_can_be_walked(ghosts: Ghosts) -> Vec<&'static str> {
    let walkable = |name: &&str| reaches_exit(&after(name, "wait 2").play, ghosts);
    ROOMS
        .iter()
        .map(|room| room.name)
        .filter(walkable)
        .collect()
}

#[test]
fn only_the_first_room_can_be_walked_in_the_dark() {
    assert_eq!(rooms_that_can_be_walked(Ghosts::Unlit), ["places"]);
}

#[test]
fn only_the_rooms_about_light_need_nothing_more() {
    let expected = ["places", "ghost-light", "cloud-stair"];
    assert_eq!(rooms_that_can_be_walked(Ghosts::AllLit), expected);
}

/// Each pair is half of a room's idea, which is not enough, and then the rest of it.
#[test]
fn half_of_an_idea_is_not_enough() {
    let cases = [
        (
            "heckler",
            "tap 200 480; rest; tap 440 464; rest; tap 580 350; rest",
            "tap 790 336; rest",
        ),
        (
            "props",
            "drag 192 480 340 480; wait 30; tap 480 370; rest",
            "drag 340 480 340 300 690 340",
        ),
        (
            "gauze",
            "tap 400 320; rest; drag 256 448 930 448; wait 120",
            "drag 256 448 470 448; point 600 500; drag 470 448 930 448; wait 60",
        ),
        (
            "velvet",
            "tap 440 484; rest; wait 60; tap 760 484; rest; wait 60",
            "tap 440 484; rest; wait 60; drag 416 208 520 200 540 440",
        ),
        ("scorch", "drag 270 446 790 446", "drag 420 420 800 236"),
        (
            "marble-run",
            "drag 288 125 288 350; wait 60",
            "undo; drag 288 125 504 230 760 350; wait 120",
        ),
        (
            "dragons-hem",
            "drag 400 450 470 450",
            "drag 590 450 680 450",
        ),
        (
            "understudy",
            "drag 665 446 870 446; tap 112 465; rest; wait 60",
            "undo; undo; drag 665 446 735 446; tap 112 465; rest; wait 60",
        ),
    ];
    for (room, half, rest) in cases {
        let mut player = after(room, half);
        assert!(
            !reaches_exit(&player.play, Ghosts::AllLit),
            "{room}, half done"
        );
        player.follow(rest).follow("wait 30");
        assert!(
            reaches_exit(&player.play, Ghosts::AllLit),
            "{room}, all done"
        );
    }
}

#[test]
fn he_cannot_outrun_the_door_from_the_plate_in_beads() {
    let player = after("beads", "run 570; wait 60; run 680; jump 900; wait 30");
    assert!(
        player
            .cues
            .iter()
            .any(|cue| matches!(cue, Cue::Plate { .. }))
    );
    assert!(player.feet().x < 784.0 && player.play.phase() == Phase::Playing);
}

#[test]
fn the_chorus_hides_the_key_for_as_long_as_it_keeps_step() {
    let mut player = after("chorus-line", "");
    for _ in 0..200 {
        player.follow("wait 9");
        let things = player.play.things();
        let has_key = |material| matches!(material, Material::Puppet { key: true, .. });
        let bearer = things.iter().find(|thing| has_key(thing.material)).unwrap();
        let target = player.play.world().body(bearer.body).unwrap().bounds();
        for corner in [[target.left, target.top], [target.right, target.bottom]] {
            assert_ne!(player.play.world().pick(corner).unwrap(), Some(bearer.body));
        }
    }
}

#[test]
fn the_last_room_ends_only_when_the_light_finds_him() {
    let script = super::solutions::recording(named("curtain-call"), "pointer");
    let (up_to_the_mark, bow) = script.split_at(script.rfind("tap").unwrap());
    let mut player = after("curtain-call", up_to_the_mark);
    let beaten = Role::Puppeteer { strikes: 3 };
    let is_beaten =
        |thing: &Thing| matches!(thing.material, Material::Puppet { role, .. } if role == beaten);
    assert!(player.play.things().iter().any(is_beaten));
    player.follow("tap 512 400; point 100 100; rest; wait 300");
    assert_eq!(player.play.phase(), Phase::CurtainCall);
    player.follow(bow);
    assert!(player.cues.contains(&Cue::Bow) && player.cues.contains(&Cue::Complete));
}
