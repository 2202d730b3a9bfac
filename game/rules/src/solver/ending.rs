//! Tries the endings of a recorded solution, from wherever a player is. What walks or swings will
//! have gone on since, so a strike follows its puppet, and a gesture can wait for its old moment.

use std::cell::OnceCell;

use footlight::BodyId;
use glam::DVec2;

use super::snapshot::Snapshot;
use crate::cue::Cue;
use crate::entity::Outcome;
use crate::gait::TILE;
use crate::meter::Meter;
use crate::player::{Device, Player};
use crate::script::{Script, Step, TRAVEL};
use crate::space::centre;

/// Ticks that a gesture may wait for its moment.
const PATIENCE: u32 = 900;
/// px by which what moves may be from where it was at that moment.
const NEAR: f64 = 2.0;
/// Ticks of its motion that tell which way a thing is going.
const LEAD: f64 = 10.0;

pub struct Recording {
    script: Script,
    turns: OnceCell<Vec<Turn>>,
}

/// A gesture with the pauses after it, and how it went when it was recorded.
struct Turn {
    steps: Vec<Step>,
    /// Where each thing that moves by itself was heading.
    moment: Vec<DVec2>,
    struck: Option<BodyId>,
    /// How many had been made before it.
    moves: u32,
    /// The y of his feet, before and after.
    levels: [f64; 2],
}

impl Recording {
    pub fn new(script: Script) -> Self {
        let turns = OnceCell::new();
        Self { script, turns }
    }

    /// The shortest ending that wins. Those that follow as many moves as he has made come first.
    pub async fn winning_end(&self, player: &Player, meter: &Meter) -> Outcome<Option<Vec<Step>>> {
        let turns = match self.turns.get() {
            Some(turns) => turns,
            None => {
                let turns = self.rehearse(player, meter).await?;
                self.turns.get_or_init(|| turns)
            }
        };
        let endings = || (0..turns.len()).rev().map(|start| &turns[start..]);
        // Waiting is slow, so it is tried only for the endings that begin at his level.
        let may_wait = |ending: &&[Turn]| {
            !ending[0].moment.is_empty() && is_level(ending[0].levels[0], player.feet().y)
        };
        let prompt = endings().map(|ending| (ending, false));
        let patient = endings().filter(may_wait).map(|ending| (ending, true));
        let mut tries = Vec::from_iter(prompt.chain(patient));
        tries.sort_by_key(|(ending, _)| ending[0].moves != player.play.moves());
        for (ending, waits) in tries {
            if let Some(steps) = follow(player.clone(), ending, waits, meter).await? {
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }

    async fn rehearse(&self, player: &Player, meter: &Meter) -> Outcome<Vec<Turn>> {
        let mut player = Player::new(player.play.afresh(), Device::Finger);
        let mut turns = Vec::new();
        for steps in self.script.steps.chunk_by(|_, next| next.is_pause()) {
            let (moment, before) = (moment(&player)?, player.feet().y);
            let moves = player.play.moves();
            player.cues.clear();
            player.perform(steps, meter).await;
            let struck = player.cues.iter().find_map(|cue| match *cue {
                Cue::Strike { body, .. } => Some(body),
                _ => None,
            });
            turns.extend((!steps[0].is_pause()).then(|| Turn {
                steps: steps.to_vec(),
                moment,
                struck,
                moves,
                levels: [before, player.feet().y],
            }));
        }
        Ok(turns)
    }
}

/// The steps as they were played, if they won.
async fn follow(
    mut player: Player,
    turns: &[Turn],
    waits: bool,
    meter: &Meter,
) -> Outcome<Option<Vec<Step>>> {
    let is_refusal = |cue: &Cue| {
        matches!(
            cue,
            Cue::Fail { .. } | Cue::Covered { .. } | Cue::StopShort { .. }
        )
    };
    let mut played = Vec::new();
    for turn in turns {
        let mut steps = turn.steps.clone();
        if waits && let ticks @ 1.. = ticks_until(&turn.moment, player.clone(), meter).await? {
            player.wait(ticks, meter).await;
            played.push(Step::Wait(ticks));
        }
        if let (Some(puppet), Step::Tap(at)) = (turn.struck, &mut steps[0]) {
            let mut later = player.clone();
            later.wait(TRAVEL, meter).await;
            *at = centre(later.play.state.arena.bounds_of(puppet)?).round();
        }
        player.perform(&steps, meter).await;
        played.extend(steps);
        let [before, after] = turn.levels;
        let has_strayed = !is_level(before, after) && !is_level(after, player.feet().y);
        if player.has_finished() && !player.has_failed() {
            return Ok(Some(played));
        } else if has_strayed || player.cues.iter().any(is_refusal) {
            break;
        }
    }
    Ok(None)
}

/// The wait after which things are most nearly as they were at a moment.
async fn ticks_until(wanted: &[DVec2], mut player: Player, meter: &Meter) -> Outcome<u32> {
    let mut best = (f64::INFINITY, 0);
    for ticks in 0..PATIENCE {
        let misses = moment(&player)?.into_iter().zip(wanted);
        let miss = misses.fold(0.0, |most, (now, &then)| now.distance(then).max(most));
        if miss < best.0 {
            best = (miss, ticks);
        }
        if miss < NEAR || player.has_failed() {
            break;
        }
        player.wait(1, meter).await;
    }
    Ok(best.1)
}

fn moment(player: &Player) -> Outcome<Vec<DVec2>> {
    let snapshot = Snapshot::of(&player.play.state)?;
    let things = snapshot.things.iter();
    let restless = things.filter(|thing| snapshot.restless.contains(&thing.body));
    let places = restless.flat_map(|thing| {
        let [feet, previous] = [thing.feet, thing.previous].map(DVec2::from);
        [feet, feet + (feet - previous) * LEAD]
    });
    Ok(places.collect())
}

fn is_level(a: f64, b: f64) -> bool {
    (a - b).abs() < TILE
}
