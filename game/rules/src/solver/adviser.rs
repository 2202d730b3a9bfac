//! Hints, and word of a dead end, for a room in play.

use std::cell::RefCell;
use std::rc::Rc;

use footlight::BodyId;

use super::arrangement::{Arrangement, digest, grains};
use super::ending::Recording;
use super::graph::Graph;
use super::hint::Hint;
use super::replay::Replay;
use super::rest::is_still;
use super::search::search;
use super::snapshot::Snapshot;
use super::timing::search_in_time;
use super::verdict::Controls;
use crate::entity::Outcome;
use crate::meter::{Job, Meter};
use crate::play::Play;
use crate::player::{Device, Player};
use crate::script::{Step, TRAVEL};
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

/// With the steps that win, if it is a hint.
type Answer = (Advice, Vec<Step>);

/// It serves one room, over any undo or restart, and gets quicker as it learns the room.
pub struct Adviser {
    recorded: Rc<Recording>,
    graph: Rc<RefCell<Option<Graph>>>,
    /// The search, and a digest of the state that it began from.
    job: Option<(u64, Job<Answer>)>,
}

impl Adviser {
    /// `recorded` is a script that wins the room, or is empty. Its endings are tried before a
    /// search, which finds little where timing or free-hand burning is needed.
    pub fn new(recorded: &str) -> Self {
        Self {
            recorded: Rc::new(Recording::new(recorded.parse().unwrap_or_default())),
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
        match self.steps().iter().find(|step| !step.is_pause()) {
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
    recorded: &Recording,
    graph: &RefCell<Option<Graph>>,
    meter: &Meter,
) -> Outcome<Answer> {
    let player = Player::new(play.clone(), Device::Finger);
    if let Some(steps) = recorded.winning_end(&player, meter).await? {
        return hint(player, steps, None, meter).await;
    }
    let mut graph = graph.borrow_mut();
    graph.take_if(|graph| graph.settings.len() >= MOST_SETTINGS);
    let graph = graph.get_or_insert_with(|| Graph::new(play, false, MOST_SETTINGS));
    let mut replay = Replay::new(vec![player.clone()], Controls::Pointer);
    let is_timed = Snapshot::of(&play.state)?.is_timed();
    let limit = || meter.spent() + LIMIT / if is_timed { 4 } else { 1 };
    let finding = search(graph, &mut replay, false, limit(), meter).await?;
    if finding.is_won {
        let moved = replay.stages.iter().find_map(|stage| stage.thing);
        return hint(player, replay.script().steps, moved, meter).await;
    }
    if is_timed
        && let Some((script, _)) = search_in_time(&player, false, false, limit(), meter).await?
    {
        return hint(player, script.steps, None, meter).await;
    }
    let advice = finding.doubt.map_or(Advice::DeadEnd, |_| Advice::Unknown);
    Ok((advice, Vec::new()))
}

/// The first gesture is read as things will be when it lands, since a puppet walks on meanwhile.
async fn hint(
    mut player: Player,
    steps: Vec<Step>,
    moved: Option<BodyId>,
    meter: &Meter,
) -> Outcome<Answer> {
    let pauses = steps.iter().take_while(|step| step.is_pause()).count();
    player.perform(&steps[..pauses], meter).await;
    player.wait(TRAVEL, meter).await;
    let hint = Hint::of(&Snapshot::of(&player.play.state)?, &steps[pauses..], moved);
    Ok((hint.map_or(Advice::Unknown, Advice::Hint), steps))
}
