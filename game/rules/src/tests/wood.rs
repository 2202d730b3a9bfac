use super::{count, is_solid, thing};
use crate::player::Player;
use crate::sketch::on_floor;
use crate::{Cue, Verb};

const CRATE: &str = "wood 200 416 264 480 look=crate";

#[track_caller]
fn assert_rests_at(player: &mut Player, feet: [f64; 2]) {
    let at = thing(player.follow("wait 120"), "crate").feet;
    assert!(
        (at[0] - feet[0]).abs() < 2.0 && at[1] == feet[1],
        "it is at {at:?}"
    );
    assert!(is_solid(player, "crate"));
}

#[test]
fn a_crate_follows_a_drag_falls_when_let_go_and_comes_back_on_undo() {
    let mut player = on_floor(1024, CRATE);
    assert!(!player.play.can_undo());
    assert_rests_at(player.follow("drag 232 448 500 200"), [500.0, 480.0]);
    assert_rests_at(player.follow("drag 500 448 700 200"), [700.0, 480.0]);
    assert_rests_at(player.follow("undo"), [500.0, 480.0]);
    assert_rests_at(player.follow("undo"), [232.0, 480.0]);
    assert!(!player.play.can_undo());
}

#[test]
fn two_taps_take_it_over_a_wall() {
    let mut player = on_floor(1024, &format!("{CRATE}; ground 400 300 460 480"));
    assert_eq!(
        player
            .follow("tap 232 448; point 600 300; wait 100")
            .play
            .verb(),
        Verb::Place
    );
    assert_rests_at(player.follow("tap 600 460"), [600.0, 480.0]);
    assert_eq!(player.feet().x, 100.0);
}

#[test]
fn it_keeps_to_its_track_and_beads_and_velvet_stop_it() {
    let cases = [
        (" right=4", 360.0),
        ("; curtain 400 0 440 480 kind=beads", 368.0),
        ("; curtain 400 0 440 480 kind=velvet", 397.0),
        ("; curtain 400 0 440 480 kind=gauze", 600.0),
    ];
    for (more, x) in cases {
        let mut player = on_floor(1024, &format!("{CRATE}{more}"));
        assert_rests_at(player.follow("drag 232 448 600 448; wait 60"), [x, 480.0]);
    }
}

#[test]
fn he_cannot_lift_what_he_stands_on() {
    let mut player = on_floor(1024, CRATE);
    assert_rests_at(
        player.follow("tap 232 400; rest; drag 232 448 232 100"),
        [232.0, 480.0],
    );
    assert_eq!(count(&player, |cue| matches!(cue, Cue::Resist { .. })), 1);
}

#[test]
fn dropped_on_him_it_turns_solid_only_once_he_is_clear() {
    let mut player = on_floor(1024, CRATE);
    assert!(!is_solid(
        player.follow("drag 232 448 100 200; wait 90"),
        "crate"
    ));
    assert_rests_at(player.follow("run 200"), [100.0, 480.0]);
    assert!(!player.has_failed());
}

#[test]
fn a_lost_crate_comes_back() {
    assert_rests_at(
        on_floor(400, CRATE).follow("drag 232 448 600 400"),
        [232.0, 480.0],
    );
}

#[test]
fn a_handle_moves_all_on_its_rope_and_may_run_back() {
    for (returns, travel) in [(0, 0.5), (1, 0.0)] {
        let handle = format!("wood 200 100 264 164 rig=r dy=4 returns={returns}");
        let mut player = on_floor(
            1024,
            &format!("{handle}; flat 400 300 500 400 rig=r dx=2 dy=-6 look=flat"),
        );
        player.follow("drag 232 132 232 196; wait 10");
        assert!(player.play.ropes()[0].travel > 0.3);
        player.follow("wait 60");
        assert_eq!(
            thing(&player, "flat").feet.map(f64::round),
            [450.0 + 64.0 * travel, 400.0 - 192.0 * travel]
        );
    }
}
