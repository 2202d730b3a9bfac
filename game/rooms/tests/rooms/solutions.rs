//! Replays the recordings beside the rooms.

use footlight_rooms::{BuiltIn, ROOMS};
use footlight_rules::Phase;
use footlight_rules::player::{Device, Player};

/// px by which each pointer position may be off, each way.
const TREMOR: f64 = 4.0;
/// The exact recording, then this many shaky ones.
const SHAKY_RUNS: u64 = 4;

pub fn recording(room: &BuiltIn, section: &str) -> String {
    let path = format!("{}/{}.txt", env!("CARGO_MANIFEST_DIR"), room.name);
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text
        .lines()
        .skip_while(|line| *line != format!("[{section}]"));
    let steps: Vec<&str> = lines
        .skip(1)
        .take_while(|line| !line.starts_with('['))
        .collect();
    assert!(!steps.is_empty(), "{} has no [{section}]", room.name);
    steps.join("\n")
}

/// Replays one section in every room, and lists each run that went wrong.
fn failures(section: &str, device: Device, with_rose: bool) -> Vec<String> {
    let mut failures = Vec::new();
    for room in &ROOMS {
        let (play, script) = (room.play().unwrap(), recording(room, section));
        for seed in 0..=SHAKY_RUNS {
            let tremor = if seed == 0 { 0.0 } else { TREMOR };
            let mut player = Player::new(play.clone(), device).with_tremor(tremor, seed);
            player.follow(&script);
            let finished = matches!(player.play.phase(), Phase::Complete { .. });
            if !finished || player.has_failed() || player.play.has_rose() != with_rose {
                failures.push(format!("{}, seed {seed}", room.name));
            }
        }
    }
    failures
}

#[test]
fn keys_and_mouse_finish_every_room() {
    assert_eq!(failures("keys", Device::Mouse, false), [""; 0]);
}

#[test]
fn a_mouse_alone_finishes_every_room() {
    assert_eq!(failures("pointer", Device::Mouse, false), [""; 0]);
}

#[test]
fn one_finger_finishes_every_room() {
    assert_eq!(failures("pointer", Device::Finger, false), [""; 0]);
}

#[test]
fn every_rose_can_be_carried_out() {
    assert_eq!(failures("rose", Device::Mouse, true), [""; 0]);
}

#[test]
fn every_rose_can_be_carried_out_with_one_finger() {
    assert_eq!(failures("rose", Device::Finger, true), [""; 0]);
}

#[test]
fn only_the_keys_section_uses_keys() {
    for room in &ROOMS {
        let uses_keys = |section| {
            let script = recording(room, section);
            let mut verbs = script.lines().filter_map(|line| line.split(' ').next());
            verbs.any(|verb| ["run", "jump", "drop"].contains(&verb))
        };
        let used = ["keys", "pointer", "rose"].map(uses_keys);
        assert_eq!(used, [true, false, false], "{}", room.name);
    }
}
