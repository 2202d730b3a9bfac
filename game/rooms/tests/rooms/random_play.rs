//! Seeded nonsense in every room.

use footlight_rooms::ROOMS;
use footlight_rules::player::Dice;
use footlight_rules::space::centre;
use footlight_rules::{Button, Cue, Input, Phase, Play};
use glam::DVec2;

const TICKS: usize = 1200;

/// Changes a little of what is held, and now and then does what no device should.
fn fidget(input: &mut Input, at: &mut DVec2, play: &Play, dice: &mut Dice) {
    if dice.chance(0.03) {
        input.run = [-1.0, 0.0, 0.0, 0.0, 0.4, 1.0, 7.0, f64::NAN][dice.between(0.0, 8.0) as usize];
        (input.jump, input.drop) = (dice.chance(0.25), dice.chance(0.1));
    }
    *at += DVec2::new(dice.between(-9.0, 9.0), dice.between(-9.0, 9.0));
    if dice.chance(0.02) {
        let things = play.things();
        *at = centre(things[dice.between(0.0, things.len() as f64) as usize].bounds);
    } else if dice.chance(0.02) {
        *at = DVec2::new(dice.between(-50.0, 1074.0), dice.between(-50.0, 626.0));
    }
    let wild = [[f64::NAN, 0.0], [1e300, -1e300], [0.0, f64::INFINITY]];
    let point = if dice.chance(0.01) {
        wild[dice.between(0.0, 3.0) as usize]
    } else {
        at.to_array()
    };
    input.pointer = dice.chance(0.95).then_some(point);
    let changes = [
        (Button::Down(point), 0.05),
        (Button::Up(point), 0.08),
        (Button::Cancel, 0.005),
    ];
    let made = changes.into_iter().filter(|&(_, odds)| dice.chance(odds));
    input.buttons = made.map(|(button, _)| button).collect();
    (input.undo, input.redo) = (dice.chance(0.003), dice.chance(0.003));
}

#[test]
fn random_play_breaks_nothing_and_restart_always_works() {
    let seeds = std::env::var("FOOTLIGHT_PLAYS").map_or(2, |count| count.parse().unwrap());
    let restart = Input {
        restart: true,
        ..Input::default()
    };
    for (index, room) in (0..).zip(&ROOMS) {
        let mut fresh = room.play().unwrap();
        fresh.step(&Input::default());
        for seed in 0..seeds {
            let (mut play, mut dice) = (fresh.clone(), Dice(seed * 100 + index));
            let (mut input, mut at) = (Input::default(), DVec2::ZERO);
            for tick in 0..TICKS {
                let place = format!("{}, seed {seed}, tick {tick}", room.name);
                fidget(&mut input, &mut at, &play, &mut dice);
                let before = play.world().tick();
                let went_back = play.step(&input).iter().any(|cue| {
                    matches!(
                        cue,
                        Cue::Undo | Cue::Redo | Cue::Restart | Cue::StopShort { .. }
                    )
                });
                assert!(
                    went_back || play.world().tick() == before + 1,
                    "{place}: the engine refused"
                );
                assert!(
                    (24.0..1000.0).contains(&play.hero().feet[0]),
                    "{place}: he left the room"
                );
                assert_eq!(play.things().len(), fresh.things().len(), "{place}");
                if tick % 100 == 99 {
                    let mut again = play.clone();
                    assert_eq!(again.step(&restart)[0], Cue::Restart, "{place}");
                    assert_eq!(again.world().hash(), fresh.world().hash(), "{place}");
                    assert_eq!(again.things(), fresh.things(), "{place}");
                    assert_eq!(
                        (again.phase(), again.ticks()),
                        (Phase::Playing, 1),
                        "{place}"
                    );
                }
            }
        }
    }
}
