//! The nodes of the graph, and the edges that leave each.

use glam::DVec2;

use super::arrangement::{digest, grains};
use super::moves::Action;
use super::setting::Setting;
use super::snapshot::Snapshot;
use super::verdict::Doubt;
use crate::entity::{Outcome, Touch};
use crate::script::Step;
use crate::space::centre;
use crate::view::Material;

/// Burns on the way to any set.
const MOST_BURNS: u8 = 3;
/// px in which he gets up to speed.
pub const RUN_UP: f64 = 32.0;
/// px past its mark that a leap is aimed, to come down on the far side.
const OVERSHOOT: f64 = 160.0;

/// A set, and one of its places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    pub setting: usize,
    pub place: usize,
}

/// A node, and the number of one of its edges.
pub type Passage = (Node, usize);

#[derive(Clone, Copy)]
pub struct Edge {
    pub deed: Deed,
    /// Where he stands for it, or for a hop, where he lands.
    pub at: DVec2,
    pub end: Option<End>,
    /// The moves that it takes.
    pub cost: u32,
    pub is_minor: bool,
    /// Equal for edges that would fail alike on the real rules.
    pub likeness: u64,
    /// It is another edge over again, in a slightly different way.
    pub is_variant: bool,
}

/// The numbers are places in the lists of the set, or of its place.
#[derive(Clone, Copy)]
pub enum Deed {
    Hop(usize),
    Move(usize),
    /// A tap on a puppet that is in reach.
    Strike(DVec2),
    /// A tap on the rose.
    Fetch(DVec2),
    Leap(Leap),
    /// Until the folded puppets spring up.
    Wait,
}

/// A jump with the keys, at the rose or at a puppet.
#[derive(Clone, Copy)]
pub struct Leap {
    pub puppet: Option<DVec2>,
    take_off: f64,
    toward: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    At(Node),
    Won,
    Nowhere(Option<Doubt>),
}

#[derive(Default)]
pub struct Exits {
    pub edges: Vec<Edge>,
    /// What could be done here that no edge stands for.
    pub doubt: Option<Doubt>,
}

impl Leap {
    pub fn steps(self) -> Vec<Step> {
        let jump = [
            Step::Run(self.take_off),
            Step::Jump(self.toward),
            Step::Rest,
        ];
        self.puppet.map(Step::Tap).into_iter().chain(jump).collect()
    }
}

impl Exits {
    pub fn of(node: Node, setting: &Setting, wants_rose: bool) -> Outcome<Self> {
        let (place, mut exits) = (&setting.places[node.place], Self::default());
        let span = place.span;
        for (index, entry) in setting.moves.iter().enumerate() {
            let cost = match entry.action {
                Action::Burn(_) if setting.burns >= MOST_BURNS => continue,
                Action::Put { .. } => 0,
                _ => 1,
            };
            exits
                .add(node, Deed::Move(index), span.middle, cost)
                .is_minor = entry.is_minor;
        }
        if setting.mid_carry {
            return Ok(exits);
        }
        for (index, hop) in place.hops.iter().enumerate() {
            let at = if hop.to.is_trigger {
                hop.to.middle
            } else {
                hop.landing
            };
            exits.add(node, Deed::Hop(index), at, 0).likeness = hop.likeness;
        }
        let snapshot = Snapshot::of(&setting.state)?;
        let leaps = |exits: &mut Self, from: DVec2, mark: DVec2, puppet: Option<DVec2>| {
            let way = (mark.x - from.x).signum();
            let stance = span.inside(from - DVec2::X * way * RUN_UP);
            for beyond in [0.0, OVERSHOOT] {
                let leap = Leap {
                    puppet,
                    take_off: from.x.round(),
                    toward: (mark.x + way * beyond).round(),
                };
                let edge = exits.add(node, Deed::Leap(leap), stance, puppet.is_some().into());
                (edge.is_minor, edge.is_variant) = (true, puppet.is_none() || beyond > 0.0);
            }
        };
        for strike in &place.strikes {
            match snapshot.opening(strike.entity, Touch::Foe) {
                Some(point) if strike.must_jump => {
                    leaps(&mut exits, strike.from, point, Some(point))
                }
                Some(point) => _ = exits.add(node, Deed::Strike(point), strike.from, 1),
                None => {}
            }
        }
        let roses = snapshot
            .things
            .iter()
            .filter(|thing| thing.material == Material::Rose { taken: false });
        for (rose, take_off) in roses.zip(place.rose.filter(|_| wants_rose)) {
            let point = centre(rose.bounds).round();
            exits.add(node, Deed::Fetch(point), span.inside(take_off), 0);
            leaps(&mut exits, take_off, point, None);
        }
        if setting.has_fold {
            exits.add(node, Deed::Wait, span.middle, 0);
        }
        exits.doubt = setting.doubt(&snapshot, span);
        Ok(exits)
    }

    fn add(&mut self, node: Node, deed: Deed, at: DVec2, cost: u32) -> &mut Edge {
        let index = self.edges.len();
        self.edges.push(Edge {
            deed,
            at,
            end: None,
            cost,
            is_minor: false,
            likeness: digest((node, index)),
            is_variant: false,
        });
        &mut self.edges[index]
    }

    /// Adds an edge over again, with him somewhere else.
    pub fn vary(&mut self, edge: Edge, at: DVec2) {
        self.edges.push(Edge {
            at,
            end: None,
            likeness: digest((edge.likeness, grains(at))),
            is_variant: true,
            ..edge
        });
    }
}
