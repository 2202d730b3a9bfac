//! One errand, from the click until it is over: it is tried ahead, and if it would end badly, so are
//! the other ways of going about it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::trial::{Conditions, Departure, Forecast, Stop, Trial, Verdict};
use crate::entity::Outcome;
use crate::hero::Errand;
use crate::route::Route;
use crate::space::overlap;
use crate::state::State;

/// Ticks from thinking of another way to setting out on it, in which to try it.
const NOTICE: u64 = 6;
/// Ticks between the moments for setting out that are tried, and to the last of them.
const WAIT_STEP: u64 = 24;
const LONGEST_WAIT: u64 = 720;
/// Ticks that he spends looking for such a moment.
const PONDERING: u64 = 24;
/// With harm this few ticks off where he stands, he does as he was told.
const NO_TIME: u64 = 30;

#[derive(Clone)]
enum Stage {
    /// He goes as he was told, while that is tried.
    AsTold(Trial),
    /// That would end as the forecast says, so standing still is tried.
    Standing(Trial, Forecast),
    /// One of the other ways is tried, which may be one of waiting.
    Otherwise { trial: Trial, waits: bool },
    /// Nothing is left to try. There is a forecast if he will be safe.
    Settled(Option<Rc<Forecast>>),
}

/// Another way of going about it.
#[derive(Clone, Copy)]
enum Way {
    Now(Errand),
    At(u64),
}

#[derive(Clone)]
pub struct Outing {
    errand: Errand,
    stage: Stage,
    /// What he is yet to set out on.
    departure: Option<Departure>,
    ways: VecDeque<Way>,
    /// The tick on which he began to think of other ways.
    since: u64,
    /// The tick on which he comes to harm if he stands still.
    doom: Option<u64>,
}

impl Outing {
    /// He is to set out `delay` ticks from now.
    pub fn new(state: &State, errand: Errand, delay: u64) -> Self {
        let tick = state.tick() + delay;
        let departure = Some(Departure { errand, tick });
        Self {
            errand,
            stage: Stage::AsTold(Trial::new(state.clone(), departure)),
            departure,
            ways: VecDeque::new(),
            since: 0,
            doom: None,
        }
    }

    /// Tries it only as told, and returns the verdict once there is one.
    pub fn try_as_told(
        &mut self,
        now: u64,
        with: Conditions,
        work: &mut u32,
    ) -> Outcome<Option<Verdict>> {
        let Stage::AsTold(trial) = &mut self.stage else {
            return Ok(Some(Verdict::Safe));
        };
        let verdict = trial.run(now, with, work)?;
        if verdict == Some(Verdict::Safe) {
            self.stage = settled(trial);
        }
        Ok(verdict)
    }

    /// Thinks while there is `work` left, and sends him off when it is time.
    pub fn advance(&mut self, state: &mut State, with: Conditions, work: &mut u32) -> Outcome {
        if let Stage::Settled(Some(forecast)) = &self.stage
            && state.hero.is_busy()
            && !forecast.holds(state)?
        {
            self.stage = Stage::AsTold(Trial::new(state.clone(), self.departure));
        }
        while *work > 0 && !matches!(self.stage, Stage::Settled(_)) {
            let stage = std::mem::replace(&mut self.stage, Stage::Settled(None));
            self.stage = self.think(stage, state, with, work)?;
        }
        match self.departure.take_if(|d| d.tick <= state.tick()) {
            Some(departure) => state.send(departure.errand),
            None => Ok(()),
        }
    }

    /// The errand that he was given, if he has not set out on it.
    pub fn pending(&self) -> Option<Errand> {
        let is_held = self.departure.is_some() || matches!(self.stage, Stage::Standing(..));
        is_held.then_some(self.errand)
    }

    pub fn is_due(&self, now: u64) -> bool {
        self.departure.is_none_or(|departure| departure.tick <= now)
    }

    pub fn is_known_to_be_safe(&self) -> bool {
        matches!(self.stage, Stage::Settled(Some(_)))
    }

    pub fn is_thinking(&self) -> bool {
        !matches!(self.stage, Stage::Settled(_))
    }

    /// The rest of the way that he is going to take.
    pub fn route(&self, now: u64) -> Option<Route<'_>> {
        let Stage::Settled(Some(forecast)) = &self.stage else {
            return None;
        };
        let points = forecast.path.get((now - forecast.from) as usize..)?;
        let reaches = !forecast.stops_short;
        Some(Route { points, reaches })
    }

    fn think(
        &mut self,
        stage: Stage,
        state: &mut State,
        with: Conditions,
        work: &mut u32,
    ) -> Outcome<Stage> {
        let now = state.tick();
        Ok(match stage {
            Stage::AsTold(mut trial) => match trial.run(now, with, work)? {
                None => Stage::AsTold(trial),
                Some(Verdict::Safe) => settled(&mut trial),
                Some(Verdict::Harm) => {
                    self.hold(state);
                    Stage::Standing(Trial::of_standing(state.clone()), trial.forecast)
                }
            },
            Stage::Standing(mut trial, as_told) => match trial.run(now, with, work)? {
                None => Stage::Standing(trial, as_told),
                Some(verdict) => {
                    self.doom = (verdict == Verdict::Harm).then(|| trial.state.tick());
                    self.ways = other_ways(self.errand, &as_told, &trial.forecast, now);
                    self.since = now;
                    self.try_another(trial, state)?
                }
            },
            Stage::Otherwise { mut trial, waits } => match trial.run(now, with, work)? {
                _ if waits && trial.falls_short() => self.try_another(trial, state)?,
                None => Stage::Otherwise { trial, waits },
                Some(Verdict::Safe) => settled(&mut trial),
                Some(Verdict::Harm) => self.try_another(trial, state)?,
            },
            Stage::Settled(_) => stage,
        })
    }

    fn hold(&mut self, state: &mut State) {
        self.departure = None;
        state.hero.stand_by();
    }

    fn try_another(&mut self, last: Trial, state: &mut State) -> Outcome<Stage> {
        let now = state.tick();
        if self.departure.is_none() {
            self.hold(state);
        }
        if now > self.since + PONDERING {
            self.ways.retain(|way| matches!(way, Way::Now(_)));
        }
        let has_time = self.doom.is_none_or(|doom| doom > now + NO_TIME);
        let Some(way) = self.ways.pop_front().filter(|_| has_time) else {
            self.departure = None;
            match self.doom {
                Some(_) => state.send(self.errand)?,
                None => state.refuse()?,
            }
            return Ok(Stage::Settled(None));
        };
        let (errand, tick) = match way {
            Way::Now(errand) => (errand, now + NOTICE),
            Way::At(tick) => (self.errand, tick.max(now + NOTICE)),
        };
        let departure = *self.departure.insert(Departure { errand, tick });
        Ok(Stage::Otherwise {
            trial: last.instead(state, departure),
            waits: matches!(way, Way::At(_)),
        })
    }
}

fn settled(trial: &mut Trial) -> Stage {
    Stage::Settled(Some(Rc::new(std::mem::take(&mut trial.forecast))))
}

/// From the best to the least: to do it and come away, to do it later, and to go part of the way.
fn other_ways(errand: Errand, as_told: &Forecast, standing: &Forecast, now: u64) -> VecDeque<Way> {
    let is_clear = |stop: &&Stop| !standing.swept.iter().any(|&area| overlap(area, stop.space));
    let clear: Vec<&Stop> = as_told.stops.iter().rev().filter(is_clear).collect();
    // The furthest few, and then one on each ledge.
    let ledges = clear.chunk_by(|a, b| a.space.bottom == b.space.bottom);
    let furthest = [0, 2].into_iter().filter_map(|nth| clear.get(nth).copied());
    let stops = furthest.chain(ledges.map(|ledge| ledge[ledge.len() / 2]).take(4));

    let mut ways = VecDeque::new();
    let arrives = as_told.rested > 0 && !as_told.stops_short;
    if as_told.gains || (arrives && as_told.rouses) {
        ways.extend((stops.clone()).map(|stop| Way::Now(errand.and_back_to(stop.goal))));
    }
    // No moment is right for a place that is not safe to stand in.
    if !arrives || as_told.gains || as_told.rouses || standing.swept.is_empty() {
        let moments = (1..=LONGEST_WAIT / WAIT_STEP).map(|nth| now + nth * WAIT_STEP);
        ways.extend(moments.map(Way::At));
    }
    ways.extend(stops.map(|stop| Way::Now(Errand::only_as_far_as(stop.goal))));
    ways
}
