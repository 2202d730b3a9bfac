//! A click never brings him to harm. Where anything could, each click is played ahead in a copy of
//! the room, through to his standing at its end for as long as the slowest puppet's beat.
//!
//! A tick does a fixed amount of that work. He sets out meanwhile, since a trial is hundreds of
//! ticks ahead of him from the first, so a safe click plays just as it would unforeseen.

mod outing;
mod trial;

use footlight::{BodyId, Kind};
use glam::DVec2;
use outing::Outing;
use trial::{Conditions, Trial, Verdict};

use crate::cue::Cue;
use crate::entity::{Outcome, Touch};
use crate::hero::Errand;
use crate::route::Route;
use crate::state::State;

/// Ticks that are played ahead on one tick.
const BUDGET: u32 = 320;
/// The least and the most ticks for which he must stand unharmed.
const BEATS: [u32; 2] = [20, 2400];
/// Ticks for which he keeps to a safe errand while the next is tried.
const HANDOVER: u64 = 6;

/// A tap that has moved or burnt something, while it is tried.
#[derive(Clone)]
struct Tap {
    trial: Trial,
    /// The room without it, until that is tried too.
    before: Option<State>,
}

/// The default foresees nothing.
#[derive(Clone, Default)]
pub struct Foresight {
    is_on: bool,
    /// Ticks in which all that could harm him has had its turn, if there is any such thing.
    beat: Option<u32>,
    outing: Option<Box<Outing>>,
    /// What he was told while on a safe errand. It takes over unless it would harm him.
    next: Option<Box<Outing>>,
    tap: Option<Box<Tap>>,
    /// Counts the ticks that are played ahead.
    pub played: u32,
}

impl Foresight {
    pub fn new(start: &State) -> Self {
        let things = start.entities.iter().map(|thing| thing.beat(&start.arena));
        let beat = things.chain([start.rigging.beat()]).max().flatten();
        Self {
            is_on: true,
            beat: beat.map(|beat| beat.clamp(BEATS[0], BEATS[1])),
            ..Self::default()
        }
    }

    pub fn send(&mut self, state: &mut State, errand: Errand) -> Outcome {
        if self.beat.is_none() {
            return state.send(errand);
        }
        let is_on_his_way = self.outing.as_ref().is_some_and(|outing| {
            outing.is_known_to_be_safe() && outing.pending().is_none() && state.hero.is_busy()
        });
        self.next = is_on_his_way.then(|| Box::new(Outing::new(state, errand, HANDOVER)));
        if !is_on_his_way {
            self.outing = Some(Box::new(Outing::new(state, errand, 0)));
        }
        Ok(())
    }

    /// Tries a tap that has just changed the room from how it was `before`.
    pub fn check_tap(&mut self, state: &State, before: &State) -> Outcome {
        let footing = state.arena.footing.map(|id| state.arena.world.body(id));
        let may_give = (footing.transpose()?).is_some_and(|body| body.kind() != Kind::Static);
        if self.is_on && (self.beat.is_some() || may_give) {
            self.tap = Some(Box::new(Tap {
                trial: Trial::of_standing(state.clone()),
                before: Some(before.clone()),
            }));
        }
        Ok(())
    }

    /// For when a drag or a burn begins, which the last tap must not be taken back over.
    pub fn forget_tap(&mut self) {
        self.tap = None;
    }

    pub fn forget(&mut self) {
        (self.outing, self.next, self.tap) = (None, None, None);
    }

    /// For when the keys take over. A puppet that he was to strike is still struck in passing.
    pub fn give_way(&mut self, state: &mut State) -> Outcome {
        let last = self.next.as_ref().or(self.outing.as_ref());
        let errand = last.and_then(|outing| outing.pending());
        self.forget();
        errand.map_or(Ok(()), |errand| state.send(errand))
    }

    /// Does a tick's share of the work, just before the room's own tick. Returns whether the last
    /// tap must be taken back.
    pub fn advance(
        &mut self,
        state: &mut State,
        spot: Option<(BodyId, Touch)>,
        light: Option<DVec2>,
    ) -> Outcome<bool> {
        let (now, beat) = (state.tick(), self.beat.unwrap_or(BEATS[0]));
        let (with, work) = (Conditions { spot, light, beat }, &mut { BUDGET });
        if let Some(mut next) = self.next.take() {
            if next.try_as_told(now, with, work)? == Some(Verdict::Harm) {
                let at = state.arena.feet(state.arena.hero)?.into();
                state.arena.cues.push(Cue::StopShort { at });
            } else if next.is_due(now) {
                self.outing = Some(next);
            } else {
                self.next = Some(next);
            }
        }
        if let Some(outing) = &mut self.outing {
            outing.advance(state, with, work)?;
            if !state.hero.is_busy() && !outing.is_thinking() {
                self.outing = None;
            }
        }
        while let Some(tap) = self.tap.as_mut().filter(|_| *work > 0) {
            match (tap.trial.run(now, with, work)?, &tap.before) {
                (None, _) => {}
                (Some(Verdict::Harm), Some(before)) => {
                    tap.trial = Trial::of_standing(before.clone());
                    tap.before = None;
                }
                (Some(Verdict::Safe), None) => return Ok(true),
                (Some(_), _) => self.tap = None,
            }
        }
        self.played = self.played.saturating_add(BUDGET.saturating_sub(*work));
        Ok(false)
    }

    /// Whether he has an errand that he has not set out on.
    pub fn holds_him(&self) -> bool {
        (self.outing.as_ref()).is_some_and(|outing| outing.pending().is_some())
    }

    pub fn has_errand(&self) -> bool {
        self.next.is_some() || self.holds_him()
    }

    /// While a walk is tried there is no route to show. Afterwards it is the very way that he goes,
    /// and otherwise it is the `planned` one.
    pub fn route<'a>(&'a self, now: u64, planned: Option<Route<'a>>) -> Option<Route<'a>> {
        match &self.outing {
            Some(outing) if outing.is_thinking() => None,
            Some(outing) => outing.route(now).or(planned),
            None => planned,
        }
    }
}
