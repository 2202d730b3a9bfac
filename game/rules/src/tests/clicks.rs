//! A click does what its cursor shows.

use super::{count, is_solid, thing};
use crate::player::Player;
use crate::sketch::on_floor;
use crate::{Cue, Phase, Verb};

fn stopped_short(player: &Player) -> bool {
    count(player, |cue| matches!(cue, Cue::StopShort { .. })) > 0
}

#[test]
fn he_walks_on_the_walking_cursor_and_stays_on_the_blocked_one() {
    let flat = "flat 400 200 700 500";
    for (things, verb) in [
        (flat.into(), Verb::Walk),
        ("curtain 400 200 700 500".into(), Verb::Walk),
        (format!("{flat}; ghost 450 400 600 440"), Verb::Blocked),
        (format!("{flat}; wood 480 416 544 480"), Verb::Blocked),
        (
            format!("{flat}; puppet 480 416 520 480 role=stand"),
            Verb::Blocked,
        ),
        (
            "puppet 480 416 520 480 role=stand tin=true".into(),
            Verb::Blocked,
        ),
        ("foil 400 200 700 480".into(), Verb::Blocked),
    ] {
        let mut player = on_floor(1024, &things);
        assert_eq!(player.follow("point 500 430").play.verb(), verb, "{things}");
        let x = player.follow("tap 500 430; rest").feet().x;
        assert_eq!(x == 100.0, verb == Verb::Blocked, "{things}");
    }
}

#[test]
fn the_exit_or_the_rose_is_picked_when_it_looks_in_front() {
    for behind in [
        "puppet 480 410 520 474 role=stand",
        "wood 470 410 534 474",
        "paper 400 300 600 474 solid=false",
        "ghost 400 420 600 460",
    ] {
        for front in ["exit 476 400 524 482", "rose 484 424 516 456"] {
            let mut player = on_floor(1024, &format!("{behind}; {front}"));
            let play = &player.follow("point 500 440").play;
            assert_eq!((play.verb(), play.hovered()), (Verb::Walk, None));
        }
    }
    let mut player = on_floor(1024, "exit 476 390 524 470; wood 470 416 534 480");
    assert_eq!(player.follow("point 500 440").play.verb(), Verb::Drag);
}

#[test]
fn a_tapped_crate_is_climbed_by_a_second_tap_and_does_not_fly_to_the_exit() {
    let things = "wood 200 416 264 480 look=crate; exit 700 400 748 480";
    let mut player = on_floor(1024, things);
    player.follow("tap 232 448; tap 232 448; rest");
    assert_eq!((player.feet().y, player.play.verb()), (416.0, Verb::Walk));

    let mut player = on_floor(1024, things);
    player.follow("tap 232 448; tap 724 440; rest");
    assert!(matches!(player.play.phase(), Phase::Complete { .. }));
    assert_eq!(thing(&player, "crate").feet, [232.0, 480.0]);
}

#[test]
fn a_click_that_is_made_while_a_crate_falls_allows_for_it() {
    let mut player = on_floor(1024, "wood 200 416 264 480; ground 500 340 1024 480");
    player.follow("drag 232 448 232 60 460 60; tap 700 330; wait 60; rest");
    assert_eq!(player.feet().y, 340.0);
}

#[test]
fn a_tapped_crate_still_keeps_a_pursuer_off() {
    let things = "wood 200 416 264 480; puppet 300 416 340 480 role=chase";
    let mut player = on_floor(1024, things);
    assert!(!player.follow("drag 232 448 240 444; wait 600").has_failed());
}

#[test]
fn what_is_drawn_round_a_ghost_lights_it_unless_the_ghost_is_covered() {
    for (cover, lights) in [("", true), ("; flat 300 400 430 470", false)] {
        for point in ["365 384", "295 415", "436 415"] {
            let mut player = on_floor(1024, &format!("ghost 300 400 430 440 look=g{cover}"));
            player.follow(&format!("point {point}"));
            assert_eq!(is_solid(&player, "g"), lights, "{point}{cover}");
        }
    }
}

#[test]
fn a_slow_or_sliding_click_is_still_a_click() {
    for click in [
        "hold 360 420 45",
        "drag 360 420 378 420",
        "drag 360 430 390 450",
    ] {
        let mut player = on_floor(1024, "ghost 300 400 430 440");
        assert_eq!(
            player.follow(click).follow("rest").feet().y,
            400.0,
            "{click}"
        );
    }
    let mut player = on_floor(1024, "fly 600 100 728 228");
    assert_eq!(player.follow("drag 664 164 682 164; rest").play.moves(), 1);
}

#[test]
fn a_click_by_a_wall_or_at_the_edge_of_the_stage_means_the_floor_there() {
    let things = "batten 24 390 200 402; ground 500 400 600 480; ground 800 0 900 480";
    for (click, x) in [
        ("25 470", 60.0),
        ("2 470", 60.0),
        ("10 540", 60.0),
        ("495 470", 460.0),
        ("810 470", 760.0),
    ] {
        let mut player = on_floor(1024, things);
        let feet = player.follow(&format!("tap {click}; rest")).feet();
        assert!(
            feet.y == 480.0 && (feet.x - x).abs() < 12.0,
            "{click}: {feet}"
        );
    }
}

#[test]
fn a_tap_on_a_paper_floor_walks_there_and_a_drag_burns_it() {
    let mut player = on_floor(300, "paper 300 480 700 560; foil 500 480 600 560");
    for x in [400.0, 550.0] {
        player.follow(&format!("tap {x} 492; rest"));
        assert!(player.feet().abs_diff_eq([x, 480.0].into(), 8.0));
    }
    assert_eq!(player.play.moves(), 0);
    assert_eq!(player.follow("drag 400 492 440 492").play.moves(), 1);
}

#[test]
fn he_jumps_aside_for_a_rose_that_he_cannot_get_under() {
    for things in [
        "ground 300 430 356 480; rose 372 270 404 302",
        "rose 640 380 672 412",
    ] {
        let mut player = on_floor(600, things);
        let [x, y] = player.play.things()[0].feet;
        player.follow(&format!("tap {x} {}; rest", y - 16.0));
        assert!(player.play.has_rose() && !player.has_failed(), "{things}");
    }
}

#[test]
fn an_exit_or_glass_that_is_out_of_reach_does_not_send_him_to_the_floor_below() {
    for far in ["exit 700 100 748 180", "glass 660 100 790 200"] {
        let mut player = on_floor(300, &format!("ground 300 560 1024 576; {far}"));
        assert!(stopped_short(player.follow("tap 724 150; rest")), "{far}");
    }
}

#[test]
fn he_crosses_a_level_gap_of_any_small_width() {
    for gap in (2..48).step_by(2) {
        let mut player = on_floor(300, &format!("batten {} 480 600 492", 300 + gap));
        let x = player.follow("tap 500 470; rest").feet().x;
        assert!(x > 490.0 && !player.has_failed(), "a gap of {gap}");
    }
}

#[test]
fn he_goes_round_a_sprung_card_and_tries_one_that_sinks_only_once() {
    let sinks = |player: &Player| count(player, |cue| matches!(cue, Cue::Notch { .. }));
    let wall = "ground 500 320 1024 480; sprung 380 400 500 460 step=2";
    let mut player = on_floor(1024, &format!("{wall}; batten 240 380 420 392"));
    player.follow("tap 700 310; rest");
    assert_eq!((player.feet().y, sinks(&player)), (320.0, 0));

    let mut player = on_floor(1024, wall);
    let route = player.follow("tap 700 310; wait 10").play.route().unwrap();
    assert!(!route.reaches && route.points.iter().all(|feet| feet[0] < 500.0));
    assert!(stopped_short(player.follow("rest")) && sinks(&player) <= 2);
}

#[test]
fn velvet_that_has_come_down_stops_a_strike_and_puts_out_a_ghost() {
    let set = "plate 60 472 140 480 rig=v; curtain 600 200 900 490 rig=v dy=-8";
    let mut player = on_floor(1024, &format!("{set}; puppet 780 416 820 480 role=stand"));
    assert_eq!(player.follow("wait 90; tap 800 450; rest").play.moves(), 0);
    assert!(player.feet().x > 700.0);

    let mut player = on_floor(1024, &format!("{set}; ghost 740 400 860 440"));
    assert_eq!(player.follow("wait 90; tap 800 420; rest").feet().y, 480.0);
}
