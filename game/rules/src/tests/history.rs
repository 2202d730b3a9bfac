use super::thing;
use crate::player::Player;
use crate::sketch::on_floor;
use crate::{Button, Cue, Input, Phase, Verb};

const SET: &str = "wood 200 416 264 480 look=crate; fly 600 100 728 228 look=sun";

/// His x, the crate's, the card's top, and the moves.
fn places(player: &mut Player, script: &str) -> [f64; 4] {
    player.follow(script).follow("wait 40; rest");
    let (wood, card) = (thing(player, "crate"), thing(player, "sun"));
    let moves = player.play.moves().into();
    [player.feet().x, wood.feet[0], card.bounds.top, moves].map(f64::round)
}

#[test]
fn undo_and_redo_go_through_every_walk_and_move_and_the_count_follows() {
    let mut player = on_floor(1024, SET);
    let steps = [
        "",
        "tap 400 470",
        "drag 232 448 100 448",
        "run 500",
        "tap 664 164",
    ];
    let seen = steps.map(|step| places(&mut player, step));
    assert_eq!(seen.map(|seen| seen[3]), [0.0, 0.0, 1.0, 1.0, 2.0]);
    for earlier in seen.iter().rev().skip(1) {
        assert_eq!(&places(&mut player, "undo"), earlier);
    }
    assert!(!player.play.can_undo());
    for later in &seen[1..] {
        assert_eq!(&places(&mut player, "redo"), later);
    }
    assert!(!player.play.can_redo() && player.cues.contains(&Cue::Redo));
    assert!(!player.follow("undo; tap 800 470; rest").play.can_redo());
}

#[test]
fn a_gesture_that_changes_nothing_leaves_no_step_and_keeps_the_redo() {
    for idle in [
        "tap 100 470",
        "jump 100",
        "drag 664 164 664 204",
        "drag 232 448 232 300 232 448",
        "tap 232 448",
        "restart",
    ] {
        let mut player = on_floor(1024, SET);
        places(&mut player, "tap 400 470; rest; undo");
        places(&mut player, idle);
        assert!(!player.play.can_undo() && player.play.can_redo(), "{idle}");
    }
}

#[test]
fn a_fall_takes_back_only_the_last_jump() {
    let mut player = on_floor(500, SET);
    let mut expected = places(&mut player, "drag 232 448 50 448; wait 40; tap 664 164");
    expected[0] = player.follow("run 200; jump 400").feet().x;
    let after = places(&mut player, "run 900");
    assert!(player.has_failed() && !player.play.can_redo());
    assert!((after[0] - expected[0]).abs() < 12.0 && after[1..] == expected[1..]);
}

#[test]
fn a_restart_can_be_undone_and_wins_no_time() {
    let mut player = on_floor(1024, SET);
    let start = places(&mut player, "");
    let before = places(&mut player, "tap 664 164; rest; tap 400 470");
    let ticks = player.play.ticks();
    assert_eq!(places(&mut player, "restart; restart"), start);
    assert!(player.play.ticks() < ticks);
    assert_eq!(places(&mut player, "undo"), before);
    assert!(player.play.ticks() > ticks);
}

#[test]
fn caught_again_where_he_was_put_back_he_goes_further_back_and_loses_nothing() {
    let mut player = on_floor(1024, &format!("{SET}; puppet 900 416 940 480 left=16"));
    player.follow("run 180; jump 260; run 500; rest; tap 664 164; rest; tap 664 292; rest");
    assert_eq!(player.play.moves(), 2);
    player.follow("wait 3000");
    assert!(player.feet().x < 380.0 && player.play.phase() == Phase::Playing);
    assert_eq!(player.follow("redo; redo").play.moves(), 1);
}

#[test]
fn a_long_game_keeps_a_bounded_number_of_steps_with_its_start_and_its_moves() {
    let mut player = on_floor(1024, SET);
    player.follow("tap 664 164; rest; tap 664 292; rest");
    for step in 0..600 {
        let run = if step % 2 == 0 { 1.0 } else { -1.0 };
        for tick in 0..40 {
            let run = if tick < 8 { run } else { 0.0 };
            player.play.step(&Input {
                run,
                ..Input::default()
            });
        }
    }
    let mut moves = Vec::new();
    while player.play.can_undo() {
        moves.push(player.follow("undo").play.moves());
    }
    assert!((400..=401).contains(&moves.len()), "{}", moves.len());
    assert!(moves.ends_with(&[2, 1, 0]));
}

#[test]
fn a_pause_puts_down_what_is_chosen_or_held() {
    let mut player = on_floor(1024, SET);
    player.follow("tap 232 448; point 500 300").play.put_down();
    assert_eq!(player.follow("wait 1").play.verb(), Verb::Walk);
    player.play.step(&Input {
        buttons: vec![Button::Down([664.0, 164.0])],
        ..Input::default()
    });
    player.play.put_down();
    assert_eq!(places(&mut player, "wait 1")[1..], [232.0, 100.0, 0.0]);
    assert!(!player.play.is_shifting());
}
