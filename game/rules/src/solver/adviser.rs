//! Hints, and word of a dead end, for a room in play.

use std::cell::RefCell;
use std::rc::Rc;

use super::arrangement::{Arrangement, digest, grains};
use super::graph::Graph;
use super::hint::Hint;
use super::replay::Replay;
use super::rest::is_still;
use super::search::search;
use super::snapshot::Snapshot;
use super::timing::search_in_time;
use super::verdict::Controls;
use crate::cue::Cue;
use crate::entity::Outcome;
use crate::meter::{Job, Meter};
use crate::play::Play;
use crate::player::{Device, Player};
use crate::script::{Script, Step};
use crate::space::Point;
use crate::view::{Material, Phase};

/// Sets that are kept in memory.
const MOST_SETTINGS: usize = 4_000;
/// The work after which one search gives up.
const LIMIT: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// The search goes on, or waits for the room to come to rest.
    Thinking,
    Hint(Hint),
    /// The room cannot be won from here.
    DeadEnd,
    Unknown,
}

/// It serves one room, over any undo or restart, and gets quicker as it learns the room.
pub struct Adviser {
    recorded: Rc<Script>,
    graph: Rc<RefCell<Option<Graph>>>,
    /// The search, and a digest of the state that it began from.
    job: Option<(u64, Job<(Advice, Vec<Step>)>)>,
}

impl Adviser {
    /// `recorded` is a script that wins the room, or is empty. Its endings are tried before a
    /// search, which finds little where timing or free-hand burning is needed.
    pub fn new(recorded: &str) -> Self {
        Self {
            recorded: Rc::new(recorded.parse().unwrap_or_default()),
            graph: Rc::default(),
            job: None,
        }
    }

    /// Thinks about the present state for about as long as `work` ticks of the rules take.
    pub fn think(&mut self, play: &Play, work: u64) -> Advice {
        let situation = match situation(play) {
            _ if play.phase() != Phase::Playing => return Advice::Unknown,
            Ok(Some(situation)) => situation,
            Ok(None) => return Advice::Thinking,
            Err(_) => return Advice::Unknown,
        };
        self.job.take_if(|(seen, _)| *seen != situation);
        let (_, job) = self.job.get_or_insert_with(|| {
            let (recorded, graph) = (self.recorded.clone(), self.graph.clone());
            let play = play.with_state(play.state.clone());
            let job = Job::new(async move |meter: &Meter| {
                let advice = advise(&play, &recorded, &graph, meter).await;
                advice.unwrap_or((Advice::Unknown, Vec::new()))
            });
            (situation, job)
        });
        job.advance(work)
            .map_or(Advice::Thinking, |answer| answer.0)
    }

    /// The corners of the last hint's drag or burn, from its start to its end.
    pub fn path(&self) -> Vec<Point> {
        match self
            .steps()
            .iter()
            .find(|step| !matches!(step, Step::Wait(_) | Step::Rest))
        {
            Some(Step::Drag(path)) => path.iter().map(|&corner| corner.into()).collect(),
            _ => Vec::new(),
        }
    }

    /// The steps that win, of which the last hint was the first.
    pub fn steps(&self) -> &[Step] {
        let answer = self.job.as_ref().and_then(|(_, job)| job.result());
        answer.map_or(&[], |(_, steps)| steps)
    }
}

/// A digest of all that a player has done, unless something that he set going is still moving.
fn situation(play: &Play) -> Outcome<Option<u64>> {
    let mut snapshot = Snapshot::of(&play.state)?;
    // A ball may run round for ever.
    let balls = snapshot
        .things
        .iter()
        .filter(|thing| thing.material == Material::Ball);
    snapshot.restless.extend(balls.map(|ball| ball.body));
    let hero = play.world().body(play.hero().body)?;
    let ride = hero
        .ground()
        .filter(|body| snapshot.restless.contains(body));
    let feet = ride.is_none().then(|| grains(hero.position().into()));
    let set = Arrangement::of(&snapshot).outline();
    let burns = snapshot.things.iter().map(|thing| match thing.material {
        Material::Paper { burns, .. } => burns.len(),
        _ => 0,
    });
    let changes = (
        play.moves(),
        burns.sum::<usize>(),
        snapshot.fold().is_some(),
    );
    Ok(is_still(play, &snapshot.restless).then(|| digest((set, changes, ride, feet))))
}

#[expect(
    clippy::await_holding_refcell_ref,
    reason = "an adviser drops each job before it starts the next"
)]
async fn advise(
    play: &Play,
    recorded: &Script,
    graph: &RefCell<Option<Graph>>,
    meter: &Meter,
) -> Outcome<(Advice, Vec<Step>)> {
    let player = Player::new(play.clone(), Device::Finger);
    let snapshot = Snapshot::of(&play.state)?;
    let hint = |steps: Vec<Step>, moved| {
        let hint = Hint::of(&snapshot, &steps, moved);
        (hint.map_or(Advice::Unknown, Advice::Hint), steps)
    };
    if let Some(steps) = winning_end(&player, &recorded.steps, meter).await {
        return Ok(hint(steps.to_vec(), None));
    }
    let mut graph = graph.borrow_mut();
    graph.take_if(|graph| graph.settings.len() >= MOST_SETTINGS);
    let graph = graph.get_or_insert_with(|| Graph::new(play, false, MOST_SETTINGS));
    let mut replay = Replay::new(vec![player.clone()], Controls::Pointer);
    let is_timed = snapshot.is_timed();
    let limit = || meter.spent() + LIMIT / if is_timed { 4 } else { 1 };
    let finding = search(graph, &mut replay, false, limit(), meter).await?;
    if !finding.is_won
        && is_timed
        && let Some((script, _)) = search_in_time(&player, false, false, limit(), meter).await?
    {
        return Ok(hint(script.steps, None));
    }
    Ok(match finding.doubt {
        _ if finding.is_won => hint(
            replay.script().steps,
            replay.stages.iter().find_map(|stage| stage.thing),
        ),
        Some(_) => (Advice::Unknown, Vec::new()),
        None => (Advice::DeadEnd, Vec::new()),
    })
}

/// The shortest ending of a script that wins from where a player is.
async fn winning_end<'a>(player: &Player, steps: &'a [Step], meter: &Meter) -> Option<&'a [Step]> {
    let is_refusal = |cue: &Cue| {
        matches!(
            cue,
            Cue::Fail { .. } | Cue::Covered { .. } | Cue::StopShort { .. }
        )
    };
    let starts = (0..steps.len())
        .rev()
        .filter(|&start| steps[start] != Step::Rest);
    for ending in starts.map(|start| &steps[start..]) {
        let mut player = player.clone();
        for step in ending.chunks(1) {
            player.perform(step, meter).await;
            if player.cues.iter().any(is_refusal) {
                break;
            }
        }
        if player.has_finished() && !player.has_failed() {
            return Some(ending);
        }
    }
    None
}
