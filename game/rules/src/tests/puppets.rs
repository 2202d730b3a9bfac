use super::{count, thing};
use crate::player::{Device, Player};
use crate::sketch::on_floor;
use crate::{Cue, Material, PuppetState};

fn state(player: &Player) -> PuppetState {
    match thing(player, "p").material {
        Material::Puppet { state, .. } => state,
        other => panic!("{other:?}"),
    }
}

fn is_folded(player: &Player) -> bool {
    matches!(state(player), PuppetState::Folded { .. })
}

#[test]
fn a_click_walks_him_into_reach_and_folds_it_until_he_has_left_for_long_enough() {
    let mut player = on_floor(1024, "puppet 480 416 520 480 role=stand look=p");
    player.follow("tap 505 430");
    while !is_folded(&player) {
        assert!(player.follow("wait 1").play.ticks() < 200);
    }
    let (at, body) = ([505.0, 430.0], thing(&player, "p").body);
    assert!(player.play.cues().contains(&Cue::Strike { at, body }));
    assert!(is_folded(
        Player::new(player.play.clone(), Device::Mouse).follow("wait 600")
    ));
    assert!(is_folded(player.follow("tap 100 470; wait 207")));
    assert!(!is_folded(player.follow("wait 10")) && !player.has_failed());
}

#[test]
fn it_stays_folded_under_him() {
    let mut player = on_floor(1024, "puppet 480 416 520 480 role=stand look=p");
    player.follow("tap 500 430; rest; tap 500 460; rest; wait 400");
    assert!(player.feet().y == 440.0 && is_folded(&player) && !player.has_failed());
}

#[test]
fn he_catches_up_with_one_that_walks_away() {
    let mut player = on_floor(1024, "puppet 480 416 520 480 left=0 look=p");
    assert!(is_folded(player.follow("wait 30; tap 535 430; wait 240")));
}

#[test]
fn tin_resists_and_a_touch_fails() {
    let mut player = on_floor(1024, "puppet 480 416 520 480 role=stand tin=true look=p");
    player.follow("tap 500 430; rest");
    assert!(!is_folded(&player) && !player.has_failed());
    assert_eq!(count(&player, |cue| matches!(cue, Cue::Resist { .. })), 1);
    assert!(player.follow("run 600").has_failed());
}

#[test]
fn he_cannot_strike_through_a_wall() {
    let mut player = on_floor(
        1024,
        "ground 460 0 470 480; puppet 472 416 512 480 role=stand look=p",
    );
    assert!(!is_folded(player.follow("run 445; tap 492 430; rest")));
}

#[test]
fn a_patrol_shows_that_it_will_turn_at_beads_and_at_an_edge() {
    let stage = "ground 300 300 700 320; curtain 300 200 340 300 kind=beads; curtain 560 200 600 300 kind=gauze";
    let mut player = on_floor(1024, &format!("{stage}; puppet 480 236 520 300 look=p"));
    let mut turns: Vec<[f64; 2]> = Vec::new();
    for _ in 0..600 {
        if matches!(state(player.follow("wait 1")), PuppetState::Turning { .. }) {
            turns.push(thing(&player, "p").feet.map(|n| (n / 4.0).round() * 4.0));
        }
    }
    assert_eq!(turns.len(), 50);
    turns.dedup();
    assert_eq!(turns, [[360.0, 300.0], [680.0, 300.0]]);
}

#[test]
fn a_pursuer_waits_until_it_sees_him_and_gives_warning() {
    let mut player = on_floor(1024, "puppet 680 416 720 480 role=chase look=p");
    assert_eq!(state(player.follow("run 380; wait 60")), PuppetState::Idle);
    assert!(matches!(
        state(player.follow("run 420; wait 30")),
        PuppetState::Alert { .. }
    ));
    assert!(player.follow("wait 300").has_failed());
}

#[test]
fn a_mimic_mirrors_him() {
    let mut player = on_floor(1024, "puppet 888 434 912 480 role=mimic look=p");
    player.follow("run 200; jump 300; rest");
    assert_eq!(thing(&player, "p").feet[0] + player.feet().x, 1000.0);
}
