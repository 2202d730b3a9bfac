//! Clicks that once went wrong in the built-in rooms.

use footlight_rules::player::Player;
use footlight_rules::{Cue, Material, Phase, Role, Thing, Verb};

use super::mechanics::after;

fn is_won(player: &Player) -> bool {
    matches!(player.play.phase(), Phase::Complete { .. })
}

fn strikes(player: &Player) -> u8 {
    let strikes = |thing: &Thing| match thing.material {
        Material::Puppet {
            role: Role::Puppeteer { strikes },
            ..
        } => Some(strikes),
        _ => None,
    };
    player.play.things().iter().find_map(strikes).unwrap()
}

#[test]
fn he_is_neither_walked_into_a_puppet_nor_left_in_its_beat() {
    for (room, click) in [
        ("chorus-line", "512 400"),
        ("beads", "672 256"),
        ("beads", "952 168"),
        ("heckler", "600 360"),
        ("heckler", "440 490"),
    ] {
        for wait in (0..900).step_by(100) {
            let player = after(room, &format!("wait {wait}; tap {click}; wait 1200"));
            assert!(!player.has_failed(), "{room}, {click}, after {wait}");
        }
    }
}

const TOP_CLOUD: &str = "tap 300 428; rest; tap 150 348; rest; tap 240 268; rest";

#[test]
fn a_click_on_the_covered_puppeteer_leaves_him_on_his_cloud() {
    let mut player = after("curtain-call", &format!("{TOP_CLOUD}; point 120 160"));
    while player.play.verb() != Verb::Strike {
        player.follow("wait 1");
    }
    while player.play.verb() == Verb::Strike {
        player.follow("wait 1");
    }
    player.follow("tap 120 160; rest");
    assert_eq!((player.feet().y, strikes(&player)), (248.0, 0));
}

#[test]
fn clicks_go_where_they_look_to() {
    for (room, script, feet) in [
        ("places", "tap 25 480", [60.0, 496.0]),
        ("cloud-stair", "tap 350 440", [350.0, 448.0]),
        ("ghost-light", "tap 500 340", [500.0, 352.0]),
        ("ghost-light", "hold 500 376 30", [500.0, 352.0]),
        ("props", "tap 192 480; tap 192 480", [192.0, 448.0]),
        (
            "scorch",
            "drag 270 446 480 446; tap 400 490",
            [400.0, 482.0],
        ),
    ] {
        let at = after(room, script).follow("rest").feet();
        assert!(at.abs_diff_eq(feet.into(), 8.0), "{room}, {script}: {at}");
    }
}

#[test]
fn the_rose_in_trapdoor_is_reached_from_a_jester_that_is_folded_beside_it() {
    let mut tried = 0;
    for hold in (200..260).step_by(6) {
        let mut player = after(
            "trapdoor",
            &format!("hold 400 180 {hold}; tap 280 500; rest"),
        );
        let jester = |player: &Player| {
            let is_puppet = |t: &&Thing| matches!(t.material, Material::Puppet { .. });
            player.play.things().iter().find(is_puppet).unwrap().feet
        };
        let [x, y] = jester(&player);
        player.follow(&format!("tap {x} {}; rest", y - 30.0));
        let [x, y] = jester(&player);
        if player.play.moves() == 1 && y == 480.0 && (25.0..80.0).contains(&(x - 384.0).abs()) {
            tried += 1;
            assert!(player.follow("tap 384 296; rest").play.has_rose(), "at {x}");
        }
    }
    assert!(tried > 0);
}

#[test]
fn the_curtain_in_velvet_cannot_be_raced() {
    for pause in [0, 4, 15, 30] {
        let mut player = after("velvet", "tap 425 484; rest; wait 90");
        for click in ["730 436", "580 356", "730 276", "936 170"] {
            player.follow(&format!("tap {click}; wait {pause}"));
        }
        assert!(!is_won(player.follow("rest; tap 936 170; rest")), "{pause}");
    }
}

#[test]
fn nor_can_the_curtain_in_curtain_call() {
    let first = format!("{TOP_CLOUD}; tap 120 160; rest; drag 160 464 730 464");
    let mut player = after("curtain-call", &first);
    player.follow("tap 440 480; rest; wait 30; tap 560 464; rest; tap 440 480; rest; wait 60");
    assert_eq!(player.follow("point 912 290").play.verb(), Verb::Strike);
    player.follow("tap 912 290; rest");
    assert_eq!((player.feet().y, strikes(&player)), (360.0, 1));
}

#[test]
fn a_cut_that_loses_the_ball_in_marble_run_is_mended() {
    let mut player = after("marble-run", "drag 288 125 288 350; wait 300");
    assert!(!player.cues.contains(&Cue::Undo));
    player.follow("drag 288 125 504 230 760 350; wait 120; run 950");
    assert!(is_won(&player));
}
