//! The rooms are as hard, and as fair, as the manual says.

use footlight_rooms::ROOMS;
use footlight_rooms::figures::{Figures, LONG_PUZZLE, has_cards, is_crossing};
use footlight_rules::player::{Device, Player};
use footlight_rules::solver::{Question, solve};

use super::solutions::recording;

/// Of the random clicker. The manual's figures have more.
const RUNS: u32 = 20;
/// A room without cards is solved within this much work, or gives the solver little to go on.
const LIMIT: u64 = 400_000;

#[test]
fn each_par_is_the_fewest_moves_that_are_known() {
    let mut faults = Vec::new();
    for room in &ROOMS {
        let (play, par) = (room.play().unwrap(), room.room().unwrap().par);
        let question = Question {
            limit: LIMIT,
            ..Question::default()
        };
        let solved = solve(&play, question).finish().verdict.moves();
        let mut player = Player::new(play, Device::Mouse);
        let recorded = player.follow(&recording(room, "pointer")).play.moves();
        if par != solved.or(Some(recorded)) || par > Some(recorded) {
            faults.push(format!(
                "{}: par {par:?}, solved in {solved:?}, recorded in {recorded}",
                room.name
            ));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_rooms_of_cards_are_puzzles_and_are_fair() {
    let (mut faults, mut puzzles, mut long, mut crossings) = (Vec::new(), 0, 0, 0);
    for built_in in &ROOMS {
        let (name, room) = (built_in.name, built_in.room().unwrap());
        if !has_cards(&room) {
            continue;
        }
        let figures = Figures::of(&room, RUNS).unwrap();
        let (fewest, rose) = (figures.fewest.moves(), figures.rose.moves());
        puzzles += u32::from(figures.is_puzzle());
        long += u32::from(figures.is_puzzle() && fewest >= Some(LONG_PUZZLE));
        crossings += u32::from(is_crossing(&room));
        if fewest.is_none() || rose <= fewest {
            faults.push(format!(
                "{name}: the exit takes {fewest:?}, and the rose {rose:?}"
            ));
        }
        faults.extend(
            figures
                .idle
                .iter()
                .map(|id| format!("{name}: object {id} is idle")),
        );
        faults.extend(
            figures
                .faults
                .iter()
                .map(|fault| format!("{name}: {fault:?}")),
        );
    }
    println!("{puzzles} puzzles, {long} long, {crossings} crossings");
    assert_eq!(faults, [""; 0]);
    assert!(puzzles >= 24 && long >= 8 && crossings >= 12);
}
