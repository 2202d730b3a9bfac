use super::{count, thing};
use crate::player::Player;
use crate::sketch::on_floor;
use crate::{CardView, Cue, Input, Material, Phase, Verb};

fn card<'a>(player: &'a Player, name: &str) -> CardView<'a> {
    match thing(player, name).material {
        Material::Card(card) => card,
        other => panic!("{name} is {other:?}"),
    }
}

fn top(player: &Player, name: &str) -> f64 {
    thing(player, name).bounds.top
}

/// Its ledge is a jump above the floor, and its handle is at 264, 464.
const LIFT: &str = "fly 200 400 328 528 look=lift step=-4";

#[test]
fn a_dragged_fly_settles_on_the_nearest_notch_and_only_a_change_is_a_move() {
    let mut player = on_floor(1024, &format!("{LIFT} notches=3"));
    player.follow("drag 264 464 264 420; rest");
    assert_eq!((top(&player, "lift"), player.play.moves()), (400.0, 0));
    player.follow("drag 264 464 500 370; rest");
    assert_eq!((top(&player, "lift"), player.play.moves()), (272.0, 1));
    player.follow("drag 264 336 264 0; rest");
    assert_eq!((top(&player, "lift"), player.play.moves()), (144.0, 2));
}

#[test]
fn a_tap_sends_a_card_to_its_other_notch_or_to_the_one_tapped_next() {
    let mut player = on_floor(
        1024,
        &format!("{LIFT}; wing 500 100 628 228 look=sun notches=3 notch=1"),
    );
    player.follow("tap 264 464; rest; tap 564 164; rest");
    assert_eq!(top(&player, "lift"), 272.0);
    assert!(card(&player, "sun").chosen);
    player.follow("tap 440 170; rest");
    assert_eq!(thing(&player, "sun").bounds.left, 372.0);
    player.follow("tap 436 164; tap 900 470; rest");
    assert_eq!(
        (thing(&player, "sun").bounds.left, player.play.moves()),
        (372.0, 2)
    );
    assert!(player.feet().x > 880.0);
}

#[test]
fn a_raised_handle_slips_behind_a_lower_hem_and_says_what_covers_it() {
    let mut player = on_floor(1024, &format!("{LIFT}; flat 180 290 350 440 look=cloud"));
    player.follow("drag 264 464 264 336; rest; drag 264 336 264 464; rest; point 264 336");
    assert_eq!(top(&player, "lift"), 272.0);
    assert_eq!(player.play.verb(), Verb::Blocked);
    let by = thing(&player, "cloud").body;
    assert!(player.cues.contains(&Cue::Covered {
        at: [264.0, 336.0],
        by
    }));
}

#[test]
fn a_ledge_carries_him_up_down_and_across() {
    let mut player = on_floor(1024, &format!("{LIFT}; wing 400 400 528 528 look=boat"));
    player.follow("tap 264 400; rest; tap 264 464; rest");
    assert_eq!(player.feet().y, 272.0);
    player.follow("tap 264 336; rest");
    assert_eq!(player.feet().y, 400.0);
    let from = player.follow("tap 464 400; rest").feet();
    assert_eq!(
        player.follow("tap 464 464; rest").feet() - from,
        [128.0, 0.0].into()
    );
}

#[test]
fn he_cannot_jump_or_run_from_a_card_that_is_held_between_notches() {
    let mut player = on_floor(1024, LIFT);
    let x = player.follow("tap 264 400; rest").feet().x;
    let mut input = Input {
        buttons: vec![crate::Button::Down([264.0, 464.0])],
        ..Input::default()
    };
    for tick in 0..90 {
        (input.pointer, input.run, input.jump) = (Some([264.0, 424.0]), 1.0, tick % 8 < 4);
        player.play.step(&input);
        input.buttons.clear();
    }
    assert_eq!(player.feet(), [x, 360.0].into());
}

#[test]
fn no_other_ledge_lifts_him_or_catches_him() {
    let mut player = on_floor(
        1024,
        &format!("{LIFT}; fly 150 440 400 500 look=tray step=-5 gripx=7"),
    );
    player.follow("tap 264 400; rest; tap 374 470; rest");
    assert_eq!((top(&player, "tray"), player.feet().y), (280.0, 400.0));
    player.follow("tap 264 464; rest; tap 264 336; rest");
    assert_eq!(player.play.moves(), 3);
    assert_eq!(player.feet().y, 400.0);
}

#[test]
fn a_crate_keeps_to_its_ledge_too() {
    let others = "fly 150 440 400 500 look=tray step=-5 gripx=7; wood 232 336 296 400 look=box";
    let mut player = on_floor(1024, &format!("{LIFT}; {others}"));
    let mut after = |script| thing(player.follow(script), "box").feet[1];
    assert_eq!(
        [
            after("tap 374 470; rest"),
            after("tap 264 464; rest"),
            after("tap 264 336; rest")
        ],
        [400.0, 272.0, 400.0]
    );
}

#[test]
fn a_card_that_only_passes_a_lamp_drops_nothing() {
    let shade =
        "wing 340 380 468 560 look=shade top=none step=-9 gripy=4.5; wood 232 336 296 400 look=box";
    let mut player = on_floor(
        1024,
        &format!("glass 200 400 328 470; lamp 264 440 264 440; {shade}"),
    );
    player.follow("drag 404 524 116 524; rest");
    assert_eq!(
        (thing(&player, "box").feet[1], player.play.moves()),
        (400.0, 1)
    );
}

#[test]
fn roped_cards_trade_places_and_a_lamp_rides_along() {
    let others = "fly 500 100 628 228 look=sun rig=a handle=false; lamp 700 100 700 100 rig=a dx=2";
    let mut player = on_floor(1024, &format!("{LIFT} rig=a; {others}"));
    player.follow("tap 264 464; rest");
    assert_eq!([top(&player, "lift"), top(&player, "sun")], [272.0, 228.0]);
    assert_eq!(thing(&player, "").feet[0], 764.0);
}

#[test]
fn a_sprung_card_stays_down_until_he_stands_elsewhere() {
    let mut player = on_floor(1024, "sprung 200 390 328 450 look=leaf step=2");
    player.follow("tap 264 390; rest");
    assert_eq!((top(&player, "leaf"), player.feet().y), (454.0, 454.0));
    player.follow("jump 264; rest");
    assert_eq!(count(&player, |cue| matches!(cue, Cue::Notch { .. })), 1);
    player.follow("tap 600 470; rest");
    assert_eq!((top(&player, "leaf"), player.play.moves()), (390.0, 0));
}

#[test]
fn a_jump_pressed_just_before_landing_does_not_beat_a_sprung_card() {
    for beat in 2..12 {
        let mut player = on_floor(1024, "sprung 40 390 200 450 look=leaf step=2");
        let mut highest = f64::MAX;
        for tick in 0..200 {
            let jump = tick < 24 || tick % beat != 0;
            player.play.step(&Input {
                jump,
                ..Input::default()
            });
            highest = highest.min(player.feet().y);
        }
        assert!(highest > 340.0, "he reached {highest} at a beat of {beat}");
    }
}

#[test]
fn a_sprung_card_that_sets_him_or_a_crate_down_on_the_floor_comes_to_rest() {
    let mut player = on_floor(
        1024,
        "sprung 200 400 328 460 look=leaf step=4; wood 600 416 664 480",
    );
    player.follow("tap 264 400; rest");
    assert_eq!((top(&player, "leaf"), player.feet().y), (528.0, 480.0));
    player.follow("tap 100 470; rest; drag 632 448 632 300 264 300; wait 60; rest");
    assert_eq!(top(&player, "leaf"), 528.0);
    assert!(!player.play.is_shifting());
    player.follow("drag 264 448 632 448; wait 60; rest");
    assert_eq!(top(&player, "leaf"), 400.0);
}

#[test]
fn glass_is_solid_while_a_lamp_is_on_it_or_he_is() {
    let shade = "wing 340 380 468 560 look=shade top=none step=-4 gripy=4.5";
    let mut player = on_floor(
        1024,
        &format!("glass 200 400 328 470 look=ice; lamp 264 440 264 440; {shade}"),
    );
    player.follow("tap 264 400; rest; tap 404 524; rest");
    assert!(!card(&player, "ice").lit);
    assert_eq!(player.follow("jump 264; rest").feet().y, 400.0);
    player.follow("tap 100 470; rest");
    assert_eq!(card(&player, "ice").ledge, None);
    player.follow("tap 276 524; rest");
    assert!(card(&player, "ice").ledge.is_some());
}

#[test]
fn a_lamp_lights_a_ghost_unless_velvet_is_in_the_way() {
    for (curtain, solid) in [("", true), ("; curtain 250 300 280 420", false)] {
        let mut player = on_floor(
            1024,
            &format!("ghost 200 400 328 432 look=g; lamp 264 410 264 410{curtain}"),
        );
        assert_eq!(super::is_solid(player.follow("wait 200"), "g"), solid);
    }
}

#[test]
fn a_plate_hauls_a_line_and_the_handle_resists_until_it_is_let_up() {
    let mut player = on_floor(1024, &format!("{LIFT} rig=a; plate 560 472 640 480 rig=a"));
    player.follow("tap 600 470; rest; tap 264 336; rest");
    assert_eq!((top(&player, "lift"), player.play.moves()), (272.0, 0));
    player.follow("tap 800 470; rest");
    assert_eq!(top(&player, "lift"), 400.0);
    assert!(player.feet().x > 780.0);
}

#[test]
fn the_puppeteer_answers_each_move_by_his_rule() {
    for (rule, tops) in [
        ("next", [164.0, 36.0]),
        ("copy", [36.0, 100.0]),
        ("counter", [164.0, 100.0]),
    ] {
        let his = format!("fly 600 100 728 228 look=his step=2 notches=3 notch=1 answer={rule}");
        let mut player = on_floor(1024, &format!("{LIFT}; {his}"));
        let mut after = |script| top(player.follow(script), "his");
        assert_eq!(
            [after("tap 264 464; rest"), after("tap 264 336; rest")],
            tops,
            "{rule}"
        );
        assert_eq!(card(&player, "his").handle, None);
    }
}

#[test]
fn a_press_waits_until_the_cards_have_stopped() {
    let passing = "wing 0 100 200 300 look=wide top=none step=20 gripy=5";
    let mut player = on_floor(1024, &format!("fly 700 110 800 200 look=small; {passing}"));
    player.follow("tap 100 260");
    let at = [750.0, 155.0];
    let buttons = vec![crate::Button::Down(at), crate::Button::Up(at)];
    player.play.step(&Input {
        buttons,
        ..Input::default()
    });
    player.follow("rest");
    assert_eq!((top(&player, "small"), player.play.moves()), (110.0, 1));
}

#[test]
fn being_carried_past_the_exit_is_not_arriving() {
    let mut player = on_floor(1024, &format!("{LIFT}; exit 200 300 328 340"));
    player.follow("tap 264 400; rest; tap 264 464; rest");
    assert_eq!(
        (player.feet().y, player.play.phase()),
        (272.0, Phase::Playing)
    );
}

#[test]
fn each_drag_strike_and_burn_is_one_move() {
    let things = "wood 200 416 264 480; puppet 500 416 540 480 role=stand; paper 700 100 900 300";
    let mut player = on_floor(1024, things);
    let mut moves = |script| player.follow(script).follow("wait 40; rest").play.moves();
    assert_eq!(moves("drag 232 448 232 300 50 300"), 1);
    assert_eq!(moves("tap 520 440"), 2);
    assert_eq!(moves("drag 750 200 850 200"), 3);
    assert_eq!(moves("tap 300 470"), 3);
}
