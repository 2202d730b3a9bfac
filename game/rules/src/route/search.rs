//! A* over the spots of a survey. It rehearses a hop only when that hop is next in line, and does
//! a fixed amount of work on each tick, so a hard search makes him pause but never stalls a frame.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use footlight::{BodyId, Drive, Error, World};
use glam::DVec2;

use super::WalkContext;
use super::goal::{Goal, Target, inner};
use super::hop::{Anchor, Hop, Style, rehearsal_room};
use super::ladder::{self, Ascent};
use super::survey::{Spot, Survey};
use crate::gait::TILE;
use crate::space::{Point, centre, feet, sorted};

/// The work done on one tick. A rehearsed tick costs [`REHEARSED_TICK`], and a step of A* costs 1.
const BUDGET: usize = 1600;
const REHEARSED_TICK: usize = 8;
/// Failed hops from one ledge to another, after which no more are tried.
const ATTEMPTS: usize = 8;
/// The px of walking that he prefers to one more hop.
const HOP_COST: f64 = 48.0;
/// Spots from a take-off to the landing that looks most natural.
const STRIDE: usize = 6;

/// The px of walking that he prefers to ground that gives way.
const SINKING_COST: f64 = 640.0;
/// px to the side from which he jumps for a prize that he cannot get under, and from how many spots.
const PRIZE_REACH: f64 = 3.0 * TILE;
const PRIZE_ATTEMPTS: usize = 5;

/// A ledge, and a spot on it.
type Node = (usize, usize);

/// One part of a route.
#[derive(Clone, Debug)]
pub(super) struct Leg {
    pub action: Action,
    /// Where his feet go.
    pub path: Vec<Point>,
    /// What he stands or lands on.
    pub bodies: Vec<BodyId>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Run(Anchor),
    Hop(Hop),
}

/// A finished search.
pub(super) struct Itinerary {
    pub legs: Vec<Leg>,
    pub reaches: bool,
}

/// A way to get to a spot that is yet to be looked at. The least is the most promising.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    estimate: u64,
    cost: u64,
    to: Node,
    from: Node,
    /// The ladder that it goes by.
    by: Option<usize>,
}

/// The best way to a spot.
#[derive(Clone)]
struct Arrival {
    from: Node,
    cost: u64,
    hop: Option<(Hop, Vec<Point>)>,
    /// He could climb back up each drop on the way.
    can_return: bool,
}

#[derive(Clone)]
pub(super) struct Search {
    survey: Survey,
    world: World,
    target: Target,
    offers: BinaryHeap<Reverse<Offer>>,
    /// For each spot of each ledge.
    arrivals: Vec<Vec<Option<Arrival>>>,
    /// The two ledges of each hop that failed, and its ladder.
    failures: Vec<(usize, usize, Option<usize>)>,
    work: usize,
}

impl Search {
    /// Starts from where he stands, and keeps off the `shunned` bodies.
    pub fn new(goal: Goal, shunned: &[BodyId], context: WalkContext<'_>) -> Result<Self, Error> {
        let mut survey = Survey::new(context)?;
        let target = Target::new(goal, &survey, context)?;
        survey.shun(shunned);
        let mut search = Self {
            target,
            arrivals: survey
                .ledges
                .iter()
                .map(|spots| vec![None; spots.len()])
                .collect(),
            survey,
            world: rehearsal_room(context, false)?,
            offers: BinaryHeap::new(),
            failures: Vec::new(),
            work: 0,
        };
        let here = feet(context.world.body(context.hero)?);
        let start = search
            .nodes()
            .map(|node| (search.spot(node).at.distance(here), node))
            .filter(|&(distance, _)| distance < 3.0 * search.survey.spacing)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, start)) = start {
            search.offer(start, start, 0, 0.0, None);
        }
        Ok(search)
    }

    /// Does one tick's share of the work, and returns the plan once there is one.
    pub fn advance(&mut self, context: WalkContext<'_>) -> Result<Option<Itinerary>, Error> {
        self.work = 0;
        while self.work < BUDGET {
            let Some(Reverse(offer)) = self.offers.pop() else {
                return self.last_resort(context).map(Some);
            };
            self.work += 1;
            if self.arrival(offer.to).is_some() || !self.take(offer, context)? {
                continue;
            }
            if self.target.is_met(self.spot(offer.to).at) {
                return self.plan(Some(offer.to), true).map(Some);
            }
            if let Some(itinerary) = self.jump_for_prize(offer.to, self.survey.spacing, context)? {
                return Ok(Some(itinerary));
            }
            self.look_around(offer, context);
        }
        Ok(None)
    }

    /// The itinerary once every spot in reach has been looked at.
    fn last_resort(&mut self, context: WalkContext<'_>) -> Result<Itinerary, Error> {
        let aside = PRIZE_REACH * context.gait.scale;
        let take_offs = self.nodes().filter(|&(ledge, index)| {
            let is_firm = (1..self.survey.ledges[ledge].len() - 1).contains(&index);
            let can_return = self
                .arrival((ledge, index))
                .is_some_and(|way| way.can_return);
            is_firm && can_return && self.is_below_prize((ledge, index), aside, context)
        });
        let distance = |&node: &Node| self.spot(node).at.distance(self.target.point);
        for node in sorted(take_offs, distance).into_iter().take(PRIZE_ATTEMPTS) {
            if let Some(itinerary) = self.jump_for_prize(node, aside, context)? {
                return Ok(itinerary);
            }
        }
        self.plan(self.next_best(), false)
    }

    /// Whether there is a prize no more than a jump above a spot, and `aside` to its side.
    fn is_below_prize(&self, node: Node, aside: f64, context: WalkContext<'_>) -> bool {
        let (at, gait) = (self.spot(node).at, context.gait);
        self.target.prize.is_some_and(|prize| {
            let highest = at.y - gait.size().y - 1.05 * gait.jump_height();
            (at.x - self.target.point.x).abs() <= aside
                && prize.top < at.y
                && highest < prize.bottom
        })
    }

    /// The itinerary that ends with a jump from this spot, if that wins the prize.
    fn jump_for_prize(
        &mut self,
        node: Node,
        aside: f64,
        context: WalkContext<'_>,
    ) -> Result<Option<Itinerary>, Error> {
        let is_near = self.is_below_prize(node, aside, context);
        let Some(prize) = self.target.prize.filter(|_| is_near) else {
            return Ok(None);
        };
        let start = self.spot(node);
        let hop = Hop::for_prize(Anchor::new(start, &self.world)?, prize);
        let Some(path) = self.rehearse(hop, start, context)? else {
            return Ok(None);
        };
        let landing = self.world.body(context.hero)?.ground();
        let mut itinerary = self.plan(Some(node), true)?;
        itinerary.legs.push(Leg {
            action: Action::Hop(hop),
            path,
            bodies: Vec::from_iter(landing),
        });
        Ok(Some(itinerary))
    }

    /// Where his feet go, if he can make this hop from a standstill.
    fn rehearse(
        &mut self,
        hop: Hop,
        start: Spot,
        context: WalkContext<'_>,
    ) -> Result<Option<Vec<Point>>, Error> {
        let mut hero = self.world.body_mut(context.hero)?;
        hero.set_position(start.at)?;
        hero.set_velocity([0.0, 0.0])?;
        if context.course.is_some() {
            hero.climb(0.0)?;
        }
        // One idle tick lets go of the jump and finds the ground.
        (context.gait).drive(&mut self.world, context.hero, Drive::default())?;
        self.world.step();
        let (path, lands) = hop.rehearse(&mut self.world, context)?;
        self.work += (path.len() + 1) * REHEARSED_TICK;
        Ok(lands.then_some(path))
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        let ledges = self.survey.ledges.iter().enumerate();
        ledges.flat_map(|(ledge, spots)| (0..spots.len()).map(move |index| (ledge, index)))
    }

    fn arrival(&self, (ledge, index): Node) -> Option<&Arrival> {
        self.arrivals[ledge][index].as_ref()
    }

    fn spot(&self, (ledge, index): Node) -> Spot {
        self.survey.ledges[ledge][index]
    }

    /// Costs are whole sixteenths of the spacing, so that they can be ordered.
    fn units(&self, pixels: f64) -> u64 {
        (16.0 * pixels / self.survey.spacing) as u64
    }

    fn offer(&mut self, from: Node, to: Node, so_far: u64, length: f64, by: Option<usize>) {
        let cost = so_far + self.units(length);
        let estimate = cost + self.units((self.target.point.x - self.spot(to).at.x).abs());
        self.offers.push(Reverse(Offer {
            estimate,
            cost,
            to,
            from,
            by,
        }));
    }

    /// Records the arrival, unless it needs a hop that he cannot make.
    fn take(&mut self, offer: Offer, context: WalkContext<'_>) -> Result<bool, Error> {
        let Offer {
            from, to, cost, by, ..
        } = offer;
        let mut hop = None;
        if from.0 != to.0 {
            hop = self.find_hop(offer, context)?;
            if hop.is_none() {
                return Ok(false);
            }
        }
        let drop = self.spot(to).at.y - self.spot(from).at.y;
        let climbs_back = |by: usize| {
            ladder::is_in_reach(context.ladders()[by], self.spot(to).at.y, context.gait)
        };
        let can_return = (drop < context.gait.jump_height() || by.is_some_and(climbs_back))
            && self.arrival(from).is_none_or(|way| way.can_return);
        let arrival = Arrival {
            from,
            cost,
            hop,
            can_return,
        };
        self.arrivals[to.0][to.1] = Some(arrival);
        Ok(true)
    }

    fn find_hop(
        &mut self,
        Offer { from, to, by, .. }: Offer,
        context: WalkContext<'_>,
    ) -> Result<Option<(Hop, Vec<Point>)>, Error> {
        let (start, end, pair) = (self.spot(from), self.spot(to), (from.0, to.0, by));
        let ceiling = start.at.y - context.gait.jump_height();
        if self
            .failures
            .iter()
            .filter(|&&failed| failed == pair)
            .count()
            >= ATTEMPTS
            || (by.is_none() && !self.survey.has_passage(start.at, end.at, ceiling))
        {
            return Ok(None);
        }
        let anchor = Anchor::new(end, &self.world)?;
        let ascent = |leaps| Some(Style::Ladder(Ascent::new(context.ladders()[by?], leaps)));
        let on_foot = Style::between(start, end, context).filter(|_| by.is_none());
        for style in on_foot.chain([false, true].into_iter().filter_map(ascent)) {
            let hop = Hop::new(anchor, style);
            if let Some(path) = self.rehearse(hop, start, context)? {
                return Ok(Some((hop, path)));
            }
        }
        self.failures.push(pair);
        Ok(None)
    }

    /// Offers the spots on either side, and from every few spots the ledges within a leap.
    fn look_around(&mut self, Offer { to: here, cost, .. }: Offer, context: WalkContext<'_>) {
        let ((ledge, index), spacing) = (here, self.survey.spacing);
        let count = self.survey.ledges[ledge].len();
        for next in [index.wrapping_sub(1), index + 1] {
            if next < count {
                let toll = self.toll(here, (ledge, next), context);
                self.offer(here, (ledge, next), cost, spacing + toll, None);
            }
        }
        // The last spot at each end has only a toe on the ledge.
        let from_end = index.min(count - 1 - index);
        if count > 2 && from_end != 1 && (from_end == 0 || index % 3 != 0) {
            return;
        }
        let (from, scale) = (self.spot(here).at, context.gait.scale);
        self.work += self.survey.ledges.len() / 8;
        self.offer_ladders(here, cost, context);
        for other in (0..self.survey.ledges.len()).filter(|&other| other != ledge) {
            let spots = &self.survey.ledges[other];
            let (first, last) = inner(spots).into_inner();
            let level = ((from.x - spots[0].at.x) / spacing).round();
            let landings = [0.0, -(STRIDE as f64), STRIDE as f64]
                .map(|aside| ((level + aside) as usize).clamp(first, last));
            for (nth, &landing) in landings.iter().enumerate() {
                let way = (self.spot((other, landing)).at - from) * DVec2::new(1.0, -1.0);
                let in_reach = context
                    .gait
                    .leap(way.y)
                    .is_some_and(|leap| way.x.abs() <= leap + 3.0 * spacing + context.run_up());
                if in_reach && !landings[..nth].contains(&landing) {
                    let across = way.x.abs().max(1.5 * TILE * scale);
                    let length = 1.2 * across + 0.3 * way.y.abs() + HOP_COST * scale;
                    let toll = self.toll(here, (other, landing), context);
                    self.offer(here, (other, landing), cost, length + toll, None);
                }
            }
        }
    }

    /// Offers the ledges along each ladder that he can get on to from here.
    fn offer_ladders(&mut self, here: Node, cost: u64, context: WalkContext<'_>) {
        let (from, gait) = (self.spot(here).at, context.gait);
        for (by, &area) in context.ladders().iter().enumerate() {
            let on = ladder::gap(area, from, gait);
            let Some(on) = on.filter(|_| ladder::is_in_reach(area, from.y, gait)) else {
                continue;
            };
            for other in (0..self.survey.ledges.len()).filter(|&other| other != here.0) {
                let spots = &self.survey.ledges[other];
                let (first, last) = inner(spots).into_inner();
                let level = ((centre(area).x - spots[0].at.x) / self.survey.spacing).round();
                let landing = (other, (level as usize).clamp(first, last));
                let to = self.spot(landing).at;
                if let Some(off) = ladder::gap(area, to, gait) {
                    let length = 2.0 * (on + off) + 0.25 * (to.y - from.y).abs();
                    self.offer(
                        here,
                        landing,
                        cost,
                        length + HOP_COST * gait.scale,
                        Some(by),
                    );
                }
            }
        }
    }

    /// What it costs to step on to ground that gives way.
    fn toll(&self, from: Node, to: Node, context: WalkContext<'_>) -> f64 {
        let body = self.spot(to).body;
        let sinks = body != self.spot(from).body && context.sinking.contains(&body);
        f64::from(sinks) * SINKING_COST * context.gait.scale
    }

    /// Where to stop when the goal is out of reach: near it, but not far out of his way, at no
    /// ledge's very end, and nowhere that he cannot come back from.
    fn next_best(&self) -> Option<Node> {
        let scored = self.nodes().filter_map(|node| {
            let way = self.arrival(node).filter(|way| way.can_return)?;
            // Height is harder to come by than distance.
            let miss = (self.spot(node).at - self.target.point) * DVec2::new(1.0, 2.0);
            let safe = inner(&self.survey.ledges[node.0]).contains(&node.1);
            safe.then(|| (self.units(miss.length()) + way.cost / 4, node))
        });
        scored.min().map(|(_, node)| node)
    }

    fn plan(&self, end: Option<Node>, reaches: bool) -> Result<Itinerary, Error> {
        let mut nodes: Vec<Node> = std::iter::successors(end, |node| {
            let from = self.arrival(*node)?.from;
            (from != *node).then_some(from)
        })
        .collect();
        nodes.reverse();
        let mut legs = Vec::new();
        for run in nodes.chunk_by(|a, b| a.0 == b.0) {
            let spots: Vec<Spot> = run.iter().map(|&node| self.spot(node)).collect();
            if let Some((hop, path)) = self.arrival(run[0]).and_then(|way| way.hop.clone()) {
                legs.push(Leg {
                    action: Action::Hop(hop),
                    path,
                    bodies: vec![hop.to.body],
                });
            }
            let mut bodies: Vec<BodyId> = spots.iter().map(|spot| spot.body).collect();
            bodies.dedup();
            legs.push(Leg {
                action: Action::Run(Anchor::new(spots[spots.len() - 1], &self.world)?),
                path: spots.iter().map(|spot| spot.at.into()).collect(),
                bodies,
            });
        }
        Ok(Itinerary { legs, reaches })
    }
}
