//! The states of a room, and the edges between them. An edge is tried only when a search needs
//! it, and what was found is kept for the next search.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use glam::DVec2;

use super::arrangement::{Arrangement, grains};
use super::edges::{Deed, Edge, End, Exits, Node};
use super::gestures::click;
use super::moves::{Action, moves, puts};
use super::places::{Span, Target, chart, place_at};
use super::setting::Setting;
use super::trial::Trial;
use super::verdict::Doubt;
use crate::entity::Outcome;
use crate::meter::Meter;
use crate::play::Play;
use crate::view::Phase;

/// Sets that a graph may hold.
pub const MOST_SETTINGS: usize = 24_000;
/// The work of charting a set.
const CHART_WORK: u64 = 30;
/// px by which a place must shrink before it matters where in it he stood.
const SHRINKAGE: f64 = 12.0;

pub struct Graph {
    /// The room, in whatever state.
    play: Play,
    pub wants_rose: bool,
    /// The most sets that it may hold.
    capacity: usize,
    pub settings: Vec<Setting>,
    numbers: HashMap<Rc<Arrangement>, usize>,
    exits: HashMap<Node, Exits>,
    /// The set that a move of a set leads to, when he has no part in it.
    outcomes: HashMap<(usize, usize), usize>,
    /// The likenesses of the edges that did not work on the real rules.
    pub refuted: HashSet<u64>,
}

impl Graph {
    pub fn new(play: &Play, wants_rose: bool, capacity: usize) -> Self {
        Self {
            play: play.with_state(play.state.clone()),
            wants_rose,
            capacity,
            settings: Vec::new(),
            numbers: HashMap::new(),
            exits: HashMap::new(),
            outcomes: HashMap::new(),
            refuted: HashSet::new(),
        }
    }

    /// Where a play is, once it has come to rest.
    pub async fn locate(&mut self, play: &Play, meter: &Meter) -> Outcome<End> {
        let mut trial = Trial::new(play.with_state(play.state.clone()), meter).await;
        // Whatever befalls him meanwhile, he might have got out of its way.
        let unsure = End::Nowhere(Some(Doubt::Timing));
        if !trial.settle().await? {
            return Ok(unsure);
        }
        let end = self.conclude(trial, None, 0, meter).await?;
        Ok(if end == End::Nowhere(None) {
            unsure
        } else {
            end
        })
    }

    pub fn edge(&self, node: Node, index: usize) -> Option<Edge> {
        self.exits.get(&node)?.edges.get(index).copied()
    }

    pub fn exits(&mut self, node: Node) -> Outcome<&Exits> {
        if !self.exits.contains_key(&node) {
            let exits = Exits::of(node, &self.settings[node.setting], self.wants_rose)?;
            self.exits.insert(node, exits);
        }
        Ok(self.exits.entry(node).or_default())
    }

    /// Where an edge leads. Trying it may add edges to its node.
    pub async fn follow(&mut self, node: Node, index: usize, meter: &Meter) -> Outcome<End> {
        let Some(mut edge) = self.edge(node, index) else {
            return Ok(End::Nowhere(None));
        };
        if let Some(end) = edge.end {
            return Ok(end);
        }
        let (end, was_smooth) = match self.foresee(node, edge) {
            Some(next) => (End::At(next), true),
            None => self.attempt(node, edge, meter).await?,
        };
        let place = &self.settings[node.setting].places[node.place];
        // Where in a place he stood matters if he was pushed about, or the place was cut short.
        let span = match edge.deed {
            Deed::Hop(hop) => Some(place.hops[hop].to).filter(|span| span.is_trigger),
            Deed::Move(_) => Some(place.span),
            _ => None,
        };
        let is_cut = |width: f64| match end {
            End::At(next) => {
                self.settings[next.setting].places[next.place]
                    .span
                    .area
                    .width()
                    < width - SHRINKAGE
            }
            End::Won => false,
            End::Nowhere(_) => true,
        };
        let matters = |span: &Span| !edge.is_variant && (!was_smooth || is_cut(span.area.width()));
        let stances = span.filter(matters).into_iter().flat_map(|span| span.ends);
        let exits = self.exits.entry(node).or_default();
        stances
            .filter(|&at| at != edge.at)
            .for_each(|at| exits.vary(edge, at));
        edge.end = Some(end);
        exits.edges[index] = edge;
        Ok(end)
    }

    /// Where an edge leads, if that is known without trying it.
    fn foresee(&self, node: Node, edge: Edge) -> Option<Node> {
        let from = &self.settings[node.setting];
        let here = &from.places[node.place];
        if from.depends_on_him || here.span.is_trigger {
            return None;
        }
        match edge.deed {
            Deed::Hop(hop) => match here.hops[hop].target {
                Target::Place(place) if !here.hops[hop].to.is_trigger => {
                    Some(Node { place, ..node })
                }
                _ => None,
            },
            Deed::Move(index) => {
                let setting = *self.outcomes.get(&(node.setting, index))?;
                let to = &self.settings[setting];
                let place = place_at(&to.places, edge.at).filter(|_| from.spares(to, edge.at))?;
                (!to.places[place].span.is_trigger).then_some(Node { setting, place })
            }
            _ => None,
        }
    }

    /// Also returns whether he kept to his spot on what he stood on.
    async fn attempt(&mut self, node: Node, edge: Edge, meter: &Meter) -> Outcome<(End, bool)> {
        let from = &self.settings[node.setting];
        let place = &from.places[node.place];
        let mut trial = Trial::new(self.play.with_state(from.state.clone()), meter).await;
        let (mut support, mut lifted, mut burns) = (place.span.support, None, from.burns);
        let mut moves = from.state.moves + edge.cost;
        if !matches!(edge.deed, Deed::Hop(_)) {
            trial.stand(edge.at).await?;
        }
        match edge.deed {
            Deed::Hop(hop) => {
                let hop = place.hops[hop];
                let ghost = match hop.target {
                    Target::Ghost(ghost) => Some(ghost),
                    Target::Place(_) => None,
                };
                support = hop.to.support;
                trial.land(edge.at, ghost).await?;
            }
            Deed::Move(index) => {
                let (entry, arena) = (from.moves[index], &from.state.arena);
                match entry.action {
                    Action::Lift { entity } => {
                        (lifted, moves) = (Some((entity, arena.feet(entry.thing)?)), moves - 1)
                    }
                    Action::Put { .. } => moves += 1,
                    Action::Burn(_) => burns += 1,
                    Action::Drag(_) => {}
                }
                if !trial.act(entry.action).await? {
                    return Ok((End::Nowhere(None), true));
                }
                if from.has_fold && lifted.is_none() {
                    trial.age_folds(false).await?;
                }
            }
            Deed::Strike(point) => trial.tap(point).await,
            Deed::Fetch(point) => trial.perform(&click(point)).await,
            Deed::Leap(leap) => trial.perform(&leap.steps()).await,
            Deed::Wait => trial.age_folds(true).await?,
        }
        let spot = edge.at - from.state.arena.feet(support)?;
        let rests = trial.settle().await?;
        let play = &trial.player.play;
        let was_smooth =
            (trial.player.feet() - play.state.arena.feet(support)?).distance(spot) < 1.0;
        let has_stayed = trial.player.feet().distance(edge.at) < 1.0;
        let has_missed = match edge.deed {
            Deed::Fetch(_) => !play.has_rose(),
            Deed::Leap(leap) => {
                play.moves() != moves || (leap.puppet.is_none() && !play.has_rose())
            }
            _ => false,
        };
        let end = if !rests {
            End::Nowhere(Some(Doubt::Timing))
        } else if has_missed {
            End::Nowhere((!edge.is_variant).then_some(Doubt::Knack))
        } else if play.moves() != moves {
            End::Nowhere(None)
        } else {
            self.conclude(trial, lifted, burns, meter).await?
        };
        if let (Deed::Move(index), End::At(next)) = (edge.deed, end) {
            let (from, to) = (&self.settings[node.setting], &self.settings[next.setting]);
            let is_plain =
                !from.places[node.place].span.is_trigger && !to.places[next.place].span.is_trigger;
            let has_rose =
                [from, to].map(|setting| setting.state.arena.has_rose && self.wants_rose);
            if has_stayed && is_plain && has_rose[0] == has_rose[1] && from.spares(to, edge.at) {
                self.outcomes.insert((node.setting, index), next.setting);
            }
        }
        Ok((end, was_smooth))
    }

    /// Finds the node at which a trial has come to rest, or adds it. A crate may have been
    /// `lifted` from somewhere.
    async fn conclude(
        &mut self,
        trial: Trial<'_>,
        lifted: Option<(usize, DVec2)>,
        burns: u8,
        meter: &Meter,
    ) -> Outcome<End> {
        let play = &trial.player.play;
        match play.phase() {
            _ if trial.player.has_failed() => return Ok(End::Nowhere(None)),
            Phase::Playing => {}
            Phase::Failed { .. } => return Ok(End::Nowhere(None)),
            _ if (self.wants_rose && !play.has_rose()) || lifted.is_some() => {
                return Ok(End::Nowhere(None));
            }
            _ => return Ok(End::Won),
        }
        let snapshot = trial.snapshot()?;
        let mut arrangement = Arrangement::of(&snapshot).with(self.wants_rose && play.has_rose());
        let mut berths = None;
        if let Some((entity, from)) = lifted {
            meter.spend(CHART_WORK).await;
            let puts = berths.insert(puts(&snapshot, entity, from)?).iter();
            let at = |action| match action {
                Action::Put { at, .. } => Some(grains(at)),
                _ => None,
            };
            arrangement = arrangement.with(Vec::from_iter(puts.map(|put| at(put.action))));
        }
        let setting = match self.numbers.get(&arrangement) {
            Some(&known) => known,
            None if self.settings.len() >= self.capacity => {
                return Ok(End::Nowhere(Some(Doubt::Limit)));
            }
            None => {
                meter.spend(CHART_WORK).await;
                let (places, arrangement) = (chart(&snapshot)?, Rc::new(arrangement));
                let moves = berths.map_or_else(|| moves(&snapshot, &places), Ok)?;
                self.numbers
                    .insert(arrangement.clone(), self.settings.len());
                self.settings.push(Setting {
                    state: play.state.clone(),
                    arrangement,
                    places,
                    moves,
                    mid_carry: lifted.is_some(),
                    depends_on_him: snapshot.depends_on_him(),
                    has_fold: snapshot.fold().is_some(),
                    burns,
                });
                self.settings.len() - 1
            }
        };
        Ok(
            match place_at(&self.settings[setting].places, trial.player.feet()) {
                Some(place) => End::At(Node { setting, place }),
                None => End::Nowhere(Some(Doubt::Knack)),
            },
        )
    }
}
