//! A click never brings him to harm. Each case first shows that it would, unforeseen.

use super::count;
use crate::player::{Device, Player};
use crate::sketch::on_floor;
use crate::{Cue, Play};

/// Plays a script and a long wait after it.
fn foreseen(play: Play, script: &str) -> Player {
    let mut blind = Player::new(play.clone().without_foresight(), Device::Mouse);
    assert!(blind.follow(script).follow("wait 1500").has_failed());
    let mut player = Player::new(play, Device::Mouse);
    assert!(!player.follow(script).follow("wait 1500").has_failed());
    player
}

fn stops(player: &Player) -> usize {
    count(player, |cue| matches!(cue, Cue::StopShort { .. }))
}

#[test]
fn sent_into_a_beat_he_stops_at_its_edge() {
    let play = on_floor(1024, "puppet 780 416 820 480 left=12").play;
    let player = foreseen(play, "tap 500 470");
    assert!((320.0..390.0).contains(&player.feet().x) && stops(&player) == 1);
}

#[test]
fn he_waits_for_a_safe_moment_to_cross_a_beat_and_shows_the_way() {
    let things =
        "puppet 580 416 620 480 left=10 speed=4; ground 700 300 1024 320; batten 560 390 680 402";
    let play = on_floor(1024, things).play;
    let mut waited = 0;
    for wait in (0..400).step_by(40) {
        let mut player = Player::new(play.clone(), Device::Mouse);
        player.follow(&format!("wait {wait}; tap 800 290; wait 20"));
        let waits = player.play.hero().waiting && player.play.route().is_some_and(|r| r.reaches);
        assert!(!player.follow("wait 1500").has_failed(), "after {wait}");
        assert!(!waits || player.feet().y == 300.0, "after {wait}");
        waited += u32::from(waits);
    }
    assert!(waited > 0);
}

#[test]
fn he_rouses_a_pursuer_and_comes_away() {
    let things = "ground 300 400 1024 420; batten 24 390 160 402; batten 24 300 160 312; puppet 780 336 820 400 role=chase";
    let mut player = on_floor(1024, &format!("{things}; batten 170 310 280 322"));
    player.follow("tap 100 290; rest");
    let player = foreseen(player.play, "tap 560 390");
    assert_eq!(count(&player, |cue| matches!(cue, Cue::Alert { .. })), 1);
}

#[test]
fn he_is_not_left_in_a_beat_by_a_change_of_mind() {
    let play = on_floor(
        1024,
        "puppet 880 416 920 480 left=18; batten 450 390 550 402",
    )
    .play;
    let player = foreseen(play, "tap 500 380; wait 50; tap 600 470");
    assert_eq!((player.feet().y, stops(&player)), (390.0, 1));
}

#[test]
fn he_does_not_step_on_a_card_that_would_sink_out_of_the_room() {
    let play = on_floor(300, "sprung 340 480 468 540 step=8").play;
    assert!(foreseen(play, "tap 400 480").feet().x < 310.0);
}

#[test]
fn a_tap_that_would_scrape_him_off_or_burn_his_floor_is_taken_back() {
    let card = "wing 320 480 448 570 step=10; ground 560 300 600 470";
    for (things, tap) in [
        (card, "tap 384 525"),
        ("paper 300 480 500 520", "tap 384 505"),
    ] {
        let mut player = on_floor(300, things);
        player.follow("tap 384 476; rest");
        let player = foreseen(player.play, tap);
        assert_eq!((player.play.moves(), stops(&player)), (0, 1), "{tap}");
    }
}

#[test]
fn a_safe_click_plays_as_it_would_unforeseen() {
    let play = on_floor(
        1024,
        "puppet 780 416 820 480 left=2; ground 300 420 400 480",
    )
    .play;
    let [mut one, mut other] =
        [play.clone(), play.without_foresight()].map(|play| Player::new(play, Device::Mouse));
    for step in ["tap 500 470"].into_iter().chain(["wait 1"; 200]) {
        assert_eq!(one.follow(step).feet(), other.follow(step).feet());
    }
}
