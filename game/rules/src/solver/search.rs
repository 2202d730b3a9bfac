//! Finds the path of fewest moves through the graph, and plays it on the real rules. An edge that
//! does not work there is struck out, and the search goes again.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::edges::{End, Node, Passage};
use super::graph::Graph;
use super::replay::Replay;
use super::verdict::Doubt;
use crate::entity::Outcome;
use crate::meter::Meter;

/// Edges that one search may strike out.
const MOST_REFUTED: usize = 400;
/// Known edges that can be followed for the work of one tick.
const EDGES_PER_WORK: u64 = 8;

/// The edges that a pass takes, beside the usual ones.
#[derive(Clone, Copy)]
pub struct Scope {
    pub minor: bool,
    pub refuted: bool,
    /// Whether it goes on past a win, to every state.
    pub whole: bool,
    /// The meter's reading at which it gives up.
    pub limit: u64,
}

/// What one pass over the graph found.
#[derive(Default)]
pub struct Pass {
    pub path: Option<Vec<Passage>>,
    pub states: usize,
    /// Each doubt that it met, with the fewest moves that could lead through it.
    doubts: Vec<(u32, Doubt)>,
    skipped_minor: bool,
    skipped_refuted: bool,
}

impl Pass {
    /// Why there might be a way that takes fewer moves than this.
    pub fn doubt_below(&self, moves: u32) -> Option<Doubt> {
        let doubts = self.doubts.iter().filter(|doubt| doubt.0 < moves);
        doubts.map(|doubt| doubt.1).max()
    }

    fn note(&mut self, moves: u32, doubt: Option<Doubt>) {
        let is_new = |doubt: &Doubt| {
            self.doubts
                .iter()
                .all(|known| known.1 != *doubt || known.0 > moves)
        };
        let doubt = doubt.filter(is_new);
        self.doubts.extend(doubt.map(|doubt| (moves, doubt)));
    }
}

/// An edge that is yet to be followed. The least has the fewest moves, and then the fewest edges.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    moves: u32,
    length: u32,
    passage: Passage,
}

pub async fn pass(graph: &mut Graph, root: Node, scope: Scope, meter: &Meter) -> Outcome<Pass> {
    let mut pass = Pass::default();
    // For each node, the offer that led to it and how many of its edges have been offered.
    let mut reached: HashMap<Node, (Option<Offer>, usize)> = HashMap::from([(root, (None, 0))]);
    let (mut offers, mut fresh) = (BinaryHeap::new(), vec![root]);
    for turn in 0.. {
        for node in fresh.drain(..) {
            let (arrival, offered) = reached.entry(node).or_default();
            let (moves, length) = arrival.map_or((0, 0), |offer| (offer.moves, offer.length));
            let exits = graph.exits(node)?;
            pass.note(
                moves + u32::from(exits.doubt == Some(Doubt::Burning)),
                exits.doubt,
            );
            for (index, edge) in exits.edges.iter().enumerate().skip(*offered) {
                offers.push(Reverse(Offer {
                    moves: moves + edge.cost,
                    length: length + 1,
                    passage: (node, index),
                }));
            }
            *offered = exits.edges.len();
        }
        meter.spend(u64::from(turn % EDGES_PER_WORK == 0)).await;
        let Some(Reverse(offer)) = offers.pop() else {
            break;
        };
        let (node, index) = offer.passage;
        let Some(edge) = graph.edge(node, index) else {
            continue;
        };
        if meter.spent() > scope.limit {
            pass.note(0, Some(Doubt::Limit));
            break;
        } else if edge.is_minor && !scope.minor {
            pass.skipped_minor = true;
            continue;
        } else if !scope.refuted && graph.refuted.contains(&edge.likeness) {
            pass.skipped_refuted = true;
            continue;
        }
        fresh.extend(edge.end.is_none().then_some(node));
        match graph.follow(node, index, meter).await? {
            End::Nowhere(doubt) => pass.note(offer.moves, doubt),
            End::At(next) if reached.contains_key(&next) => {}
            End::At(next) => {
                reached.insert(next, (Some(offer), 0));
                fresh.push(next);
            }
            End::Won if scope.whole => {}
            End::Won => {
                let before = |offer: &Offer| reached.get(&offer.passage.0)?.0;
                let offers = std::iter::successors(Some(offer), before);
                let path = pass
                    .path
                    .insert(offers.map(|offer| offer.passage).collect());
                path.reverse();
                break;
            }
        }
    }
    pass.states = reached.len();
    Ok(pass)
}

/// How a search ended.
pub struct Finding {
    /// The replay has been played to a win.
    pub is_won: bool,
    /// What could hide a win, or a shorter one.
    pub doubt: Option<Doubt>,
    pub states: usize,
}

/// Searches from where the replay begins. Unless the moves must be the `fewest`, it tries the
/// minor edges only when it has to.
pub async fn search(
    graph: &mut Graph,
    replay: &mut Replay,
    fewest: bool,
    limit: u64,
    meter: &Meter,
) -> Outcome<Finding> {
    let mut finding = Finding {
        is_won: false,
        doubt: None,
        states: 1,
    };
    let root = match graph.locate(replay.begin(meter).await?, meter).await? {
        End::At(root) => root,
        End::Won => {
            finding.is_won = replay.follow(graph, &[], meter).await?.is_none();
            finding.doubt = (!finding.is_won).then_some(Doubt::Timing);
            return Ok(finding);
        }
        End::Nowhere(doubt) => return Ok(Finding { doubt, ..finding }),
    };
    let mut scope = Scope {
        minor: fewest,
        refuted: false,
        whole: false,
        limit,
    };
    for _ in 0..MOST_REFUTED {
        let found = pass(graph, root, scope, meter).await?;
        let mut moves = u32::MAX;
        finding.states = found.states;
        if let Some(path) = &found.path {
            if let Some(likeness) = replay.follow(graph, path, meter).await? {
                graph.refuted.insert(likeness);
                continue;
            }
            (finding.is_won, moves) = (true, replay.moves());
        } else if found.skipped_minor {
            scope.minor = true;
            continue;
        }
        finding.doubt = found.doubt_below(moves);
        if finding.doubt.is_none() && found.skipped_refuted && (fewest || !finding.is_won) {
            let hopeful = pass(
                graph,
                root,
                Scope {
                    refuted: true,
                    minor: true,
                    ..scope
                },
                meter,
            )
            .await?;
            let cost =
                |&(node, index): &Passage| graph.edge(node, index).map_or(0, |edge| edge.cost);
            let least = hopeful
                .path
                .iter()
                .map(|path| path.iter().map(cost).sum::<u32>());
            let knack = least
                .into_iter()
                .any(|least| least < moves)
                .then_some(Doubt::Knack);
            finding.doubt = hopeful.doubt_below(moves).max(knack);
        }
        return Ok(finding);
    }
    finding.doubt = Some(Doubt::Limit);
    Ok(finding)
}
