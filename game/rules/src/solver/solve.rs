//! Solves a room.

use super::graph::{Graph, MOST_SETTINGS};
use super::replay::Replay;
use super::search::search;
use super::snapshot::Snapshot;
use super::timing::search_in_time;
use super::verdict::{Doubt, Question, Report, Solution, Verdict};
use crate::entity::Outcome;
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
    // The engine refuses a call only when a room has flung something past its limits.
    let refused = Report {
        verdict: Verdict::GaveUp(Doubt::Limit),
        states: 0,
    };
    investigate(play, question, meter).await.unwrap_or(refused)
}

async fn investigate(play: &Play, question: Question, meter: &Meter) -> Outcome<Report> {
    let exact = Player::new(play.clone(), Device::Mouse);
    let mut players = vec![exact.clone()];
    for seed in (0..=SHAKY_RUNS).filter(|_| question.shaky) {
        let tremor = if seed == 0 { 0.0 } else { TREMOR };
        let player = |device| Player::new(play.clone(), device).with_tremor(tremor, seed);
        players.extend([Device::Mouse, Device::Finger].map(player));
    }
    let mut graph = Graph::new(play, question.rose, MOST_SETTINGS);
    let mut replay = Replay::new(players, question.controls);
    // Neither search is likely to finish a timed room that it has not finished soon.
    let is_timed = Snapshot::of(&play.state)?.is_timed() && !question.shaky;
    let share = question.limit / if is_timed { 4 } else { 1 };
    let limit = || meter.spent().saturating_add(share);
    let finding = search(&mut graph, &mut replay, true, limit(), meter).await?;
    let (mut doubt, states) = (finding.doubt, finding.states);
    let mut won = finding.is_won.then(|| (replay.script(), replay.moves()));
    if won.is_none() && is_timed {
        won = search_in_time(&exact, question.rose, true, limit(), meter).await?;
        doubt = doubt.max(Some(Doubt::Timing));
    }
    let verdict = match (won, doubt) {
        (Some((script, moves)), _) => Verdict::Solved(Solution {
            script,
            moves,
            doubt: doubt.filter(|_| moves > 0),
        }),
        (None, Some(doubt)) => Verdict::GaveUp(doubt),
        (None, None) => Verdict::Impossible,
    };
    Ok(Report { verdict, states })
}
