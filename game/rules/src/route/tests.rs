//! Click-to-walk, through a room's own controls.

use glam::DVec2;

use crate::player::{Device, Dice, Player};
use crate::sketch::{on_floor, sketch};
use crate::{Button, Cue, Input};

fn stopped_short(player: &Player) -> bool {
    player
        .cues
        .iter()
        .any(|cue| matches!(cue, Cue::StopShort { .. }))
}

#[track_caller]
fn assert_arrives(player: &mut Player, click: [u32; 2], feet: [f64; 2]) {
    player.follow(&format!("tap {} {}; rest", click[0], click[1]));
    assert!(
        player.feet().abs_diff_eq(feet.into(), 10.0),
        "he is at {}",
        player.feet()
    );
    assert!(!stopped_short(player) && !player.has_failed());
}

#[test]
fn a_click_means_the_ground_below_it_or_the_top_of_what_it_is_in() {
    let mut player = on_floor(1024, "ground 400 400 600 480; batten 700 400 900 412");
    assert_arrives(&mut player, [300, 100], [300.0, 480.0]);
    assert_arrives(&mut player, [500, 460], [500.0, 400.0]);
    assert_arrives(&mut player, [800, 410], [800.0, 400.0]);
    assert_arrives(&mut player, [800, 460], [800.0, 480.0]);
}

#[test]
fn he_jumps_four_tiles_across_and_three_up() {
    let mut player = on_floor(300, "ground 428 480 600 576; ground 600 384 800 576");
    assert_arrives(&mut player, [700, 300], [700.0, 384.0]);
    assert_arrives(&mut player, [100, 400], [100.0, 480.0]);
}

#[test]
fn he_gets_round_an_overhang() {
    assert_arrives(
        &mut on_floor(1024, "ground 0 390 300 410"),
        [100, 380],
        [100.0, 390.0],
    );
}

#[test]
fn he_stops_short_of_a_gap_that_is_too_wide() {
    let mut player = on_floor(300, "ground 520 480 1024 576");
    player.follow("tap 700 400; rest");
    assert!(stopped_short(&player) && !player.has_failed());
    assert!((260.0..300.0).contains(&player.feet().x));
}

#[test]
fn he_takes_no_drop_that_he_cannot_undo_for_a_goal_that_he_cannot_reach() {
    let room = "ground 0 480 1024 576; ground 0 300 300 320; ground 800 300 1024 320; start 90 290 110 300";
    let mut player = Player::new(sketch(room).unwrap(), Device::Mouse);
    player.follow("tap 900 150; rest");
    assert!(stopped_short(&player));
    assert_eq!(player.feet().y, 300.0);
}

#[test]
fn he_stops_short_of_a_puppet() {
    for click in [700, 530] {
        let mut player = on_floor(1024, "puppet 480 416 520 480 role=stand");
        player.follow(&format!("tap {click} 380; rest"));
        assert!(stopped_short(&player) && !player.has_failed());
        assert!((400.0..470.0).contains(&player.feet().x));
    }
}

#[test]
fn he_pulls_up_for_a_puppet_that_walks_into_his_route() {
    let mut player = on_floor(1024, "puppet 680 416 720 480 left=8");
    player.play = player.play.without_foresight();
    player.follow("tap 620 400; wait 110");
    assert!(stopped_short(&player) && !player.has_failed());
}

#[test]
fn the_route_that_is_shown_is_the_one_he_takes() {
    let mut player = on_floor(300, "ground 400 420 600 576; ground 660 340 1024 576");
    player.follow("tap 900 300; wait 4");
    let route = player.play.route().unwrap();
    assert!(route.reaches);
    assert_eq!(route.points.last(), Some(&[900.0, 340.0]));
    let shown: Vec<DVec2> = route.points.iter().map(|&point| point.into()).collect();
    while player.play.route().is_some() {
        let off = shown
            .iter()
            .map(|point| point.distance(player.feet()))
            .fold(f64::MAX, f64::min);
        assert!(off < 16.0, "{} is {off} px off the route", player.feet());
        player.follow("wait 1");
    }
    assert!(player.feet().abs_diff_eq(DVec2::new(900.0, 340.0), 6.0));
}

#[test]
fn a_key_cancels_the_walk() {
    let mut player = on_floor(1024, "");
    player.follow("tap 900 400; wait 20; run 150; rest");
    assert!(player.feet().x < 200.0 && player.play.route().is_none());
}

#[test]
fn he_waits_for_a_platform_that_is_on_its_way() {
    let mut player = on_floor(300, "ghost 600 480 728 520 dx=-8 period=8");
    player.follow("tap 660 500; wait 300");
    let hero = player.play.world().body(player.play.hero().body).unwrap();
    assert_eq!(hero.ground(), Some(player.play.things()[0].body));
}

/// However the ledges lie and however often he is sent elsewhere, in mid-air too, he never falls.
#[test]
fn no_click_sends_him_to_his_doom() {
    for seed in 0..24 {
        let mut dice = Dice(seed);
        let ledges = (0..9).map(|_| {
            let [left, top] =
                [dice.between(150.0, 900.0), dice.between(150.0, 520.0)].map(f64::round);
            let (class, depth) = if dice.chance(0.4) {
                ("batten", 12.0)
            } else {
                ("ground", 40.0)
            };
            let right = left + dice.between(40.0, 160.0).round();
            format!("{class} {left} {top} {right} {}", top + depth)
        });
        let mut player = on_floor(140, &ledges.collect::<Vec<_>>().join(";"));
        for _ in 0..12 {
            let point = [dice.between(0.0, 1024.0), dice.between(0.0, 576.0)];
            let buttons = vec![Button::Down(point), Button::Up(point)];
            player.play.step(&Input {
                buttons,
                ..Input::default()
            });
            player.follow(&format!("wait {}", dice.between(1.0, 150.0).round()));
            assert!(!player.has_failed(), "seed {seed}");
        }
    }
}

#[test]
fn he_shows_that_he_waits_for_a_moving_ghost_until_he_sets_off() {
    let mut player = on_floor(300, "ghost 700 480 830 520 dx=-11 period=8");
    assert!(player.follow("tap 750 500; wait 70").play.hero().waiting);
    assert!(!player.follow("wait 200").play.hero().waiting);
    assert!(player.feet().x > 330.0 && !player.has_failed());
}
