//! Replays of public platformer levels, which live in the folder that FOOTLIGHT_MAPS names.

use std::path::PathBuf;

use footlight::{Level, Role};
use footlight_game::map_view::{Findings, prepare};
use footlight_rules::player::{Device, Player};
use footlight_rules::script::{Script, Step};
use serde_json::Value;

const REPLAYS: &str = include_str!("replays.txt");
/// Levels that need their own game's powers, each with a start beyond the last place that does.
const LATE_STARTS: [(&str, [f64; 2]); 3] = [
    // Its game builds the turning platforms over a gap of 13 tiles.
    (POST_5, [2210.0, 448.0]),
    // Their heroes jump off walls.
    (LOVE2D, [740.0, 208.0]),
    (PIRATES, [1760.0, 512.0]),
];
const POST_5: &str = "phaser-tilemap-posts/examples/post-5/assets/tilemaps/level.json";
const LOVE2D: &str = "love2d-platformer/assets/levels/test.tmx";
const PIRATES: &str = "super-pirate-world/data/levels/1.tmx";
/// Ticks in which he has planned a route, and set out.
const THOUGHT: u32 = 60;

fn folder() -> PathBuf {
    std::env::var_os("FOOTLIGHT_MAPS").unwrap().into()
}

fn read(name: &str) -> Level {
    let path = folder().join(name);
    Level::read(path.to_str().unwrap(), |path| std::fs::read(path)).unwrap()
}

fn open(name: &str, start: Option<[f64; 2]>) -> Player {
    let mut level = read(name);
    level.start = start.or(level.start);
    let mut player = Player::new(prepare(level).unwrap().0, Device::Finger);
    player.follow("rest");
    player
}

/// Each step is left to run its course.
fn replay(player: &mut Player, script: &Script) {
    for step in &script.steps {
        player.run(&[step.clone(), Step::Wait(THOUGHT), Step::Rest]);
    }
}

#[test]
#[ignore = "needs FOOTLIGHT_MAPS"]
fn every_platformer_that_has_an_end_is_finished_by_taps_and_unharmed() {
    let expected = std::fs::read(folder().join("expected.json")).unwrap();
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    let entries = expected.as_object().unwrap().iter();
    let platformers = entries.filter(|(_, entry)| entry["platformer"] == true);
    let replays = Script::sections(REPLAYS).unwrap();
    let (mut finished, mut faults) = (0, Vec::new());
    for (name, _) in platformers {
        let Some((_, script)) = replays.iter().find(|(key, _)| *key == name.to_lowercase()) else {
            assert_eq!(Findings::of(&read(name)).end, "", "{name} has no replay");
            continue;
        };
        let start = LATE_STARTS.iter().find(|late| late.0 == name);
        let mut player = open(name, start.map(|late| late.1));
        replay(&mut player, script);
        match player.has_finished() && !player.has_failed() {
            true => finished += 1,
            false => faults.push(format!("{name}: he is at {}", player.feet())),
        }
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(finished, replays.len());
}

#[test]
#[ignore = "needs FOOTLIGHT_MAPS"]
fn their_hazards_restart_them() {
    for (name, steps) in [
        (LOVE2D, "run 420"),
        (POST_5, "run 300; jump 400; jump 640; run 640"),
        (
            "agb/examples/the-hat-chooses-the-wizard/map/1-1.json",
            "run 90",
        ),
        (
            "stackabuse-platformer/assets/tilemaps/level1.json",
            "run 240",
        ),
    ] {
        let mut player = open(name, None);
        let start = player.feet();
        player.follow(steps).follow("wait 200; rest");
        assert!(player.has_failed(), "{name}");
        assert_eq!(player.feet(), start, "{name}");
    }
}

#[test]
#[ignore = "needs FOOTLIGHT_MAPS"]
fn a_tap_takes_him_up_their_ladders() {
    let arcade = "arcade/arcade/resources/assets/tiled_maps/map_with_ladders.json";
    let jelly = "jelly-jumper/public/res/tilemaps/level1.tmx";
    for (name, start, [x, top]) in [
        (arcade, [1500.0, 896.0], [1990.0, 256.0]),
        (jelly, [780.0, 448.0], [840.0, 368.0]),
        (
            "sunnyland/assets/maps/level1.tmj",
            [560.0, 368.0],
            [556.0, 192.0],
        ),
    ] {
        let mut player = open(name, Some(start));
        assert_ne!(player.play.course().unwrap().count(Role::Ladder), 0);
        replay(
            &mut player,
            &format!("tap {x} {}", top - 2.0).parse().unwrap(),
        );
        assert_eq!(player.feet().y.round(), top, "{name}");
    }
}
