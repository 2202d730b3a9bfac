use super::{count, is_solid, thing};
use crate::player::Player;
use crate::sketch::on_floor;
use crate::{Button, Cue, Input, Verb};

fn is_there(player: &Player, point: [f64; 2]) -> bool {
    player.play.world().pick(point).unwrap() == Some(thing(player, "sheet").body)
}

#[test]
fn a_tap_burns_a_hole_that_passes_the_light_and_undo_mends_it() {
    let mut player = on_floor(
        1024,
        "ghost 400 200 500 240 look=g; paper 300 100 600 400 solid=false look=sheet",
    );
    assert_eq!(player.follow("point 450 220").play.verb(), Verb::Burn);
    assert!(is_solid(player.follow("tap 450 220"), "g"));
    assert!(!is_there(&player, [484.0, 220.0]) && is_there(&player, [488.0, 220.0]));
    assert!(is_there(player.follow("undo"), [450.0, 220.0]));
}

#[test]
fn foil_is_left_to_the_pixel() {
    let mut player = on_floor(
        1024,
        "paper 300 100 600 400 look=sheet; foil 440 100 460 400",
    );
    player.follow("drag 350 250 550 250; wait 10");
    let left = [439.5, 440.5, 459.5, 460.5].map(|x| is_there(&player, [x, 250.0]));
    assert_eq!(left, [false, true, true, false]);
    assert_eq!(player.follow("point 450 250").play.verb(), Verb::Blocked);
}

#[test]
fn a_cut_drops_what_hangs_below_and_so_raises_the_hem() {
    let mut player = on_floor(
        1024,
        "paper 300 100 600 200 solid=false look=sheet; paper 400 200 460 460",
    );
    assert_eq!(thing(&player, "sheet").bounds.bottom, 460.0);
    player.follow("drag 380 300 480 300; wait 10");
    assert!((264.0..270.0).contains(&thing(&player, "sheet").bounds.bottom));
    assert!(
        count(
            &player,
            |cue| matches!(cue, Cue::Crumble { area } if area.bottom == 460.0)
        ) == 1
    );
}

#[test]
fn a_flick_leaves_an_unbroken_tunnel_that_he_can_walk() {
    let mut player = on_floor(1024, "paper 300 100 600 480 look=sheet");
    assert!(player.follow("run 700").feet().x < 300.0);
    let buttons = vec![Button::Down([302.0, 446.0]), Button::Up([620.0, 446.0])];
    player.play.step(&Input {
        buttons,
        ..Input::default()
    });
    assert!(player.follow("wait 40; run 700").feet().x >= 700.0);
    assert!(is_there(&player, [450.0, 200.0]));
}

#[test]
fn a_flat_in_front_shields_it() {
    let mut player = on_floor(
        1024,
        "paper 300 100 700 400 look=sheet; flat 420 90 580 410",
    );
    player.follow("drag 350 250 650 250; wait 10");
    let mask = player
        .play
        .world()
        .body(thing(&player, "sheet").body)
        .unwrap()
        .shape()
        .as_mask()
        .unwrap();
    assert_eq!(
        [50, 200, 350].map(|x| mask.is_set(x, 150)),
        [false, true, false]
    );
}

#[test]
fn a_ball_follows_the_cut_and_is_fetched_back_from_the_floor() {
    let mut player = on_floor(
        1024,
        "paper 300 100 700 400 look=sheet; ball 334 68 366 100 look=ball",
    );
    player.follow("drag 350 110 690 300; wait 30");
    assert!(thing(&player, "ball").feet[0] > 700.0);
    assert_eq!(
        count(player.follow("wait 110"), |cue| matches!(
            cue,
            Cue::Unfold { .. }
        )),
        1
    );
}
