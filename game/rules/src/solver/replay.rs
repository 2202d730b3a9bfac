//! Turns a path through the graph into a script, by playing it on the real rules edge by edge.

use footlight::BodyId;
use glam::DVec2;

use super::arrangement::Arrangement;
use super::edges::{Deed, Edge, End, Passage};
use super::gestures::{Walker, bow};
use super::graph::Graph;
use super::rest::pause;
use super::snapshot::Snapshot;
use super::verdict::Controls;
use crate::entity::Outcome;
use crate::meter::Meter;
use crate::play::Play;
use crate::player::Player;
use crate::script::{Script, Step};
use crate::space::{grown, holds};
use crate::view::{Material, Phase};

/// px from a place within which he has got there.
const NEAR_ENOUGH: DVec2 = DVec2::new(8.0, 10.0);
/// Ticks to wait before a step, when something moves by itself.
const DELAYS: [u32; 8] = [0, 40, 80, 130, 180, 240, 320, 420];
/// Ticks in which any afterglow fades, and what it bore falls.
const FADING: u32 = 180;

/// Some steps that have worked.
pub struct Stage {
    pub steps: Vec<Step>,
    /// What it moves, strikes or burns.
    pub thing: Option<BodyId>,
    /// The part of the path that it covers.
    passages: Vec<Passage>,
    /// As it leaves them.
    players: Vec<Player>,
}

pub struct Replay {
    /// Each step must work for all of them. The first has no tremor.
    players: Vec<Player>,
    controls: Controls,
    /// The first is a wait for the room to come to rest.
    pub stages: Vec<Stage>,
}

/// What some steps must bring about.
#[derive(Clone, Copy)]
struct Aim<'a> {
    graph: &'a Graph,
    end: End,
    cost: u32,
}

impl Replay {
    pub fn new(players: Vec<Player>, controls: Controls) -> Self {
        Self {
            players,
            controls,
            stages: Vec::new(),
        }
    }

    /// Waits for a first rest.
    pub async fn begin(&mut self, meter: &Meter) -> Outcome<&Play> {
        let mut players = self.players.clone();
        let steps = Vec::from_iter(pause(&players[0], meter).await?);
        for player in &mut players {
            player.perform(&steps, meter).await;
        }
        self.stages = vec![Stage {
            steps,
            thing: None,
            passages: Vec::new(),
            players,
        }];
        Ok(&self.players()[0].play)
    }

    fn players(&self) -> &[Player] {
        self.stages
            .last()
            .map_or(&self.players, |stage| &stage.players)
    }

    pub fn moves(&self) -> u32 {
        self.players()[0].play.moves() - self.players[0].play.moves()
    }

    pub fn script(&self) -> Script {
        let steps = self.stages.iter().flat_map(|stage| stage.steps.clone());
        Script {
            steps: steps.collect(),
        }
    }

    /// Plays a path to its end, or returns the likeness of the edge that does not work.
    /// What it shares with the last path is not played again.
    pub async fn follow(
        &mut self,
        graph: &Graph,
        mut path: &[Passage],
        meter: &Meter,
    ) -> Outcome<Option<u64>> {
        let last = path
            .last()
            .and_then(|&(node, index)| graph.edge(node, index));
        let last = Some(last.map_or(0, |edge| edge.likeness));
        let is_shared = |stage: &&Stage| {
            path.strip_prefix(&stage.passages[..])
                .map(|rest| path = rest)
                .is_some()
        };
        let shared = self.stages.iter().take_while(is_shared).count();
        self.stages.truncate(shared);
        while !path.is_empty() && self.players()[0].play.phase() == Phase::Playing {
            let edges: Vec<Edge> = path
                .iter()
                .filter_map(|&(node, index)| graph.edge(node, index))
                .collect();
            let is_walk = |edge: &&Edge| matches!(edge.deed, Deed::Hop(_));
            let walk = edges.iter().take_while(is_walk).count();
            let is_carry = matches!(edges[0].end, Some(End::At(next)) if graph.settings[next.setting].mid_carry);
            // One tap may do for several hops.
            let longest = if self.controls == Controls::Keys {
                1
            } else {
                walk.max(1)
            };
            let lengths = if is_carry { 2..=2 } else { 1..=longest };
            let mut done = None;
            for length in lengths.clone().rev() {
                done = self
                    .play(graph, &path[..length], &edges[..length], meter)
                    .await?;
                if done.is_some() {
                    break;
                }
            }
            let Some(stage) = done else {
                return Ok(Some(edges[lengths.start() - 1].likeness));
            };
            path = &path[stage.passages.len()..];
            self.stages.push(stage);
        }
        let has_won = self.take_bow(meter).await;
        Ok(last.filter(|_| !has_won))
    }

    /// Returns whether all have finished.
    async fn take_bow(&mut self, meter: &Meter) -> bool {
        let mut players = self.players().to_vec();
        let steps = bow(&players[0].play);
        if !steps.is_empty() {
            for player in &mut players {
                player.perform(&steps, meter).await;
            }
            self.stages.push(Stage {
                steps,
                thing: None,
                passages: Vec::new(),
                players,
            });
        }
        self.players().iter().all(Player::has_finished)
    }

    /// Finds steps for one edge, for the two of a carry, or for several hops.
    async fn play(
        &self,
        graph: &Graph,
        passages: &[Passage],
        edges: &[Edge],
        meter: &Meter,
    ) -> Outcome<Option<Stage>> {
        let (node, edge) = (passages[passages.len() - 1].0, edges[edges.len() - 1]);
        let aim = Aim {
            graph,
            end: edge.end.unwrap_or(End::Won),
            cost: edges.iter().map(|edge| edge.cost).sum(),
        };
        let lead = &self.players()[0];
        let snapshot = Snapshot::of(&lead.play.state)?;
        let from = graph.settings[passages[0].0.setting].places[passages[0].0.place].span;
        let setting = &graph.settings[node.setting];
        let walker = Walker {
            snapshot: &snapshot,
            feet: lead.feet(),
            from,
            controls: self.controls,
        };
        let mut ways = walker.ways(setting, node.place, edge)?;
        let thing = match edge.deed {
            Deed::Move(index) => Some(setting.moves[index].thing),
            Deed::Strike(point) => setting.state.arena.world.pick(point)?,
            _ => None,
        };
        let is_short_cut = edges.len() > 1 && aim.cost == 0;
        if is_short_cut {
            ways.truncate(1);
        }
        let is_timed = !snapshot.restless.is_empty() && !is_short_cut;
        for &delay in &DELAYS[..if is_timed { DELAYS.len() } else { 1 }] {
            for way in &ways {
                let wait = (delay > 0).then_some(Step::Wait(delay));
                let steps = wait.into_iter().chain(way.iter().cloned()).collect();
                if let Some((steps, players)) = self.attempt(steps, aim, meter).await? {
                    return Ok(Some(Stage {
                        steps,
                        thing,
                        passages: passages.to_vec(),
                        players,
                    }));
                }
            }
        }
        Ok(None)
    }

    /// Plays some steps and waits for a rest. Returns all that, if it meets the aim.
    async fn attempt(
        &self,
        mut steps: Vec<Step>,
        aim: Aim<'_>,
        meter: &Meter,
    ) -> Outcome<Option<(Vec<Step>, Vec<Player>)>> {
        let mut players: Vec<Player> = Vec::new();
        for before in self.players() {
            let mut player = before.clone();
            player.cues.clear();
            player.perform(&steps, meter).await;
            let moves = before.play.moves() + aim.cost;
            if players.is_empty() {
                let mut pause = Vec::from_iter(pause(&player, meter).await?);
                player.perform(&pause, meter).await;
                if !aim.is_met(&player, moves)? && bears_by_afterglow(&player.play)? {
                    pause.push(Step::Wait(FADING));
                    player.wait(FADING, meter).await;
                }
                steps.extend(pause);
            }
            let agrees = players.first().is_none_or(|lead| {
                lead.play.phase() == Phase::Playing || player.play.phase() != Phase::Playing
            });
            if !agrees || !aim.is_met(&player, moves)? {
                return Ok(None);
            }
            players.push(player);
        }
        Ok(Some((steps, players)))
    }
}

fn bears_by_afterglow(play: &Play) -> Outcome<bool> {
    let snapshot = Snapshot::of(&play.state)?;
    Ok(snapshot.has(
        |material| matches!(material, Material::Ghost { glow, .. } if *glow > 0.0 && *glow < 1.0),
    ))
}

impl Aim<'_> {
    fn is_met(self, player: &Player, moves: u32) -> Outcome<bool> {
        let play = &player.play;
        if player.has_failed() || play.moves() != moves {
            return Ok(false);
        }
        if play.phase() != Phase::Playing {
            return Ok(play.has_rose() || !self.graph.wants_rose);
        }
        let End::At(node) = self.end else {
            return Ok(false);
        };
        let setting = &self.graph.settings[node.setting];
        let area = grown(
            setting.places[node.place].span.area,
            NEAR_ENOUGH.x,
            NEAR_ENOUGH.y,
        );
        let needs_rose = self.graph.wants_rose && setting.state.arena.has_rose;
        Ok(holds(area, player.feet())
            && (play.has_rose() || !needs_rose)
            && setting
                .arrangement
                .is_like(&Arrangement::of(&Snapshot::of(&play.state)?)))
    }
}
