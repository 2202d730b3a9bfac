use super::{is_solid, thing};
use crate::player::{Device, Player};
use crate::sketch::on_floor;
use crate::{Button, Input, Material, Verb};

const TWO: &str = "ghost 300 480 600 520 look=a; ghost 700 200 830 240 look=b";

#[test]
fn a_ghost_is_solid_while_lit_and_for_two_seconds_after() {
    let mut player = on_floor(300, TWO);
    assert!(!is_solid(player.follow("wait 1"), "a"));
    assert!(is_solid(player.follow("point 400 500; wait 300"), "a"));
    assert_eq!(player.play.verb(), Verb::Light);
    for tick in 1..=120 {
        player.play.step(&Input::default());
        assert_eq!(is_solid(&player, "a"), tick < 120);
    }
}

#[test]
fn lighting_another_ends_the_afterglow_unless_he_stands_on_it() {
    let mut player = on_floor(300, TWO);
    assert!(!is_solid(
        player.follow("point 400 500; point 760 220"),
        "a"
    ));
    player.follow("point 400 500; run 450; point 760 220; wait 200; jump 452; wait 200");
    assert!(is_solid(&player, "a") && !player.has_failed());
}

#[test]
fn a_ghost_holds_while_he_stands_on_what_stands_on_it() {
    let mut player = on_floor(300, &format!("{TWO}; wood 200 416 264 480"));
    player.follow("point 400 500; drag 232 448 400 448; wait 10; tap 400 400; rest; wait 400");
    assert_eq!(player.feet().y, 416.0);
    assert!(is_solid(&player, "a"));
}

#[test]
fn the_lower_hem_takes_the_light_but_velvet_takes_it_from_anything() {
    let cases = [
        ("flat 280 300 620 519", true),
        ("flat 280 300 620 521", false),
        ("curtain 280 300 620 510 kind=velvet", false),
        ("curtain 280 300 620 560 kind=beads", true),
        ("curtain 280 300 620 560 kind=gauze", true),
    ];
    for (cover, lights) in cases {
        let mut player = on_floor(200, &format!("{TWO}; {cover} look=cover"));
        player.follow("point 400 490");
        assert_eq!(is_solid(&player, "a"), lights, "{cover}");
        let front = thing(&player, if lights { "a" } else { "cover" }).body;
        assert_eq!(player.play.hovered(), Some(front), "{cover}");
    }
}

#[test]
fn a_resting_finger_only_lights_and_a_tap_sends_him() {
    let mut player = Player::new(on_floor(300, TWO).play, Device::Finger);
    player.follow("hold 400 500 60; wait 60");
    assert!(is_solid(&player, "a") && player.feet().x == 100.0);
    assert!(!is_solid(player.follow("wait 60"), "a"));
    // Even one that is over within a tick, and from further off than the afterglow would last.
    let buttons = vec![Button::Down([590.0, 500.0]), Button::Up([590.0, 500.0])];
    player.play.step(&Input {
        buttons,
        ..Input::default()
    });
    assert!(player.follow("rest").feet().x > 570.0 && !player.has_failed());
}

#[test]
fn a_click_that_does_not_lead_over_a_ghost_does_not_keep_it() {
    let mut player = on_floor(300, TWO);
    player.follow("point 400 500; point 400 300; wait 60; tap 60 470; wait 20");
    assert!(!is_solid(&player, "a"));
}

#[test]
fn no_countdown_shows_on_a_ghost_that_he_stands_on() {
    let glow = |player: &Player| match thing(player, "a").material {
        Material::Ghost { glow, .. } => glow,
        _ => unreachable!(),
    };
    let mut player = on_floor(300, TWO);
    assert_eq!(
        glow(player.follow("tap 450 500; rest; point 100 100; wait 60")),
        1.0
    );
    assert!(glow(player.follow("run 200; wait 5")) < 1.0);
}
