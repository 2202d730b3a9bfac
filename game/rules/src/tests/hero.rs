use super::{count, thing};
use crate::player::Player;
use crate::sketch::on_floor;
use crate::{Cue, Input, Phase};

/// The height in tiles and the ticks of a jump that is held for `held` ticks.
fn jump(player: &mut Player, held: u32) -> (f64, u32) {
    let (start, mut top) = (player.feet().y, f64::MAX);
    for tick in 1.. {
        player.play.step(&Input {
            jump: tick <= held,
            ..Input::default()
        });
        top = top.min(player.feet().y);
        if player.feet().y >= start {
            return ((start - top) / 32.0, tick);
        }
    }
    unreachable!()
}

#[test]
fn he_runs_seven_tiles_a_second_and_jumps_as_high_as_he_is_asked() {
    let mut player = on_floor(1024, "");
    player.follow("run 300");
    assert_eq!(player.play.hero().velocity[0].round(), 224.0);
    let (height, ticks) = jump(&mut player, 99);
    assert!(
        (3.25..3.35).contains(&height) && (38..=42).contains(&ticks),
        "{height} in {ticks}"
    );
    assert!(jump(player.follow("wait 5"), 3).0 < 1.6);
}

#[test]
fn a_jump_just_after_the_edge_is_a_full_one() {
    let mut player = on_floor(300, "");
    player.follow("run 316");
    assert!(player.feet().y > 480.0);
    assert!(jump(&mut player, 99).0 > 3.25);
}

#[test]
fn falling_out_takes_the_run_back_in_half_a_second_and_the_rose_with_it() {
    let mut player = on_floor(300, "rose 200 448 232 480");
    player.follow("run 900");
    assert_eq!(player.play.phase(), Phase::Failed { ticks: 0 });
    assert!(player.play.has_rose());
    player.follow("wait 31");
    assert_eq!(player.play.phase(), Phase::Playing);
    assert!(player.feet().x < 102.0 && !player.play.has_rose());
}

#[test]
fn the_exit_stops_the_clock() {
    let mut player = on_floor(1024, "exit 300 400 348 480");
    let ticks = player.follow("run 900").play.ticks();
    player.follow("wait 50");
    assert_eq!(
        (player.play.phase(), player.play.ticks()),
        (Phase::Complete { ticks: 50 }, ticks)
    );
    assert_eq!(count(&player, |cue| *cue == Cue::Complete), 1);
}

#[test]
fn gauze_stops_him_and_beads_and_velvet_do_not() {
    for (kind, passes) in [("gauze", false), ("beads", true), ("velvet", true)] {
        let mut player = on_floor(1024, &format!("curtain 300 0 340 480 kind={kind}"));
        assert_eq!(player.follow("run 400").feet().x >= 400.0, passes, "{kind}");
    }
}

#[test]
fn a_door_is_open_while_its_plate_is_down_and_never_shuts_on_him() {
    let mut player = on_floor(
        1024,
        "plate 200 472 300 480 rig=a; door 320 352 352 480 rig=a look=door",
    );
    assert_eq!(
        thing(player.follow("run 250; wait 40"), "door")
            .bounds
            .bottom,
        352.0
    );
    player.follow("run 330; wait 90");
    assert!(!player.has_failed() && thing(&player, "door").bounds.bottom <= 434.0);
    assert_eq!(
        thing(player.follow("run 400; wait 40"), "door")
            .bounds
            .bottom,
        480.0
    );
}

#[test]
fn a_latch_holds_only_once_all_its_plates_are_down_together() {
    let plates = "plate 200 472 260 480 rig=a latch=true; plate 400 472 460 480 rig=a latch=true";
    let rest = "door 900 352 932 480 rig=a look=door; wood 600 416 664 480";
    let mut player = on_floor(1024, &format!("{plates}; {rest}"));
    assert_eq!(
        thing(player.follow("run 430; wait 40"), "door")
            .bounds
            .bottom,
        480.0
    );
    player.follow("drag 632 448 230 448; wait 30; run 700; wait 60");
    assert_eq!(thing(&player, "door").bounds.bottom, 352.0);
}
