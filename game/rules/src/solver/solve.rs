//! Solves a room.

use super::graph::{Graph, MOST_SETTINGS};
use super::replay::Replay;
use super::search::search;
use super::verdict::{Doubt, Question, Report, Solution, Verdict};
use crate::meter::{Job, Meter};
use crate::play::Play;
use crate::player::{Device, Player, TREMOR};

/// The seeds of the tremors that a shaky script must stand.
const SHAKY_RUNS: u64 = 6;

/// Looks for the fewest moves that win from the present state of a play.
pub fn solve(play: &Play, question: Question) -> Job<Report> {
    let play = play.clone();
    Job::new(async move |meter: &Meter| answer(&play, question, meter).await)
}

pub(super) async fn answer(play: &Play, question: Question, meter: &Meter) -> Report {
    let mut players = vec![Player::new(play.clone(), Device::Mouse)];
    for seed in (0..=SHAKY_RUNS).filter(|_| question.shaky) {
        let tremor = if seed == 0 { 0.0 } else { TREMOR };
        let player = |device| Player::new(play.clone(), device).with_tremor(tremor, seed);
        players.extend([Device::Mouse, Device::Finger].map(player));
    }
    let mut graph = Graph::new(play, question.rose, MOST_SETTINGS);
    let mut replay = Replay::new(players, question.controls);
    let limit = meter.spent().saturating_add(question.limit);
    // The engine refuses a call only when a room has flung something past its limits.
    let Ok(finding) = search(&mut graph, &mut replay, true, limit, meter).await else {
        let verdict = Verdict::GaveUp(Doubt::Limit);
        return Report { verdict, states: 0 };
    };
    let verdict = match finding.doubt {
        doubt if finding.is_won => Verdict::Solved(Solution {
            script: replay.script(),
            moves: replay.moves(),
            doubt,
        }),
        Some(doubt) => Verdict::GaveUp(doubt),
        None => Verdict::Impossible,
    };
    let states = finding.states;
    Report { verdict, states }
}
