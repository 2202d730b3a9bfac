//! Undo and redo. A step is a gesture that changed something: a walk, a drag, a strike, a burn or a
//! restart. Each is kept as a snapshot of the state before it.

use std::rc::Rc;

use glam::DVec2;

use crate::cue::Cue;
use crate::entity::Outcome;
use crate::state::State;
use crate::view::Phase;

/// How many steps are kept apart. Beyond that the oldest run together, walks first.
const MOST_STEPS: usize = 400;
/// A map of very many bodies keeps fewer steps, so as to hold about this many bodies in all.
const MOST_BODIES: usize = 100_000;
const FEWEST_STEPS: usize = 16;
/// Ticks of rest that end a gesture.
const LULL: u32 = 20;
/// px. A shift of no more than this is no change.
const NUDGE: f64 = 4.0;

pub struct Snapshot {
    pub state: State,
    /// The clock, so that undoing a restart wins no time.
    pub ticks: u32,
}

/// A gesture under way. It becomes a step if it turns out to have changed something.
#[derive(Clone)]
struct Gesture {
    before: Rc<Snapshot>,
    /// The keys began it, and he has not left the ground since.
    is_a_run: bool,
    /// It worked a plate or roused a puppet, wherever he ends up.
    is_eventful: bool,
    rested: u32,
}

#[derive(Clone)]
pub struct History {
    start: Rc<Snapshot>,
    past: Vec<Rc<Snapshot>>,
    future: Vec<Rc<Snapshot>>,
    gesture: Option<Gesture>,
    /// What was last gone back or forward to, if there has been no step since.
    restored: Option<Rc<Snapshot>>,
    capacity: usize,
}

impl History {
    pub fn new(state: State) -> Self {
        let bodies = state.arena.world.bodies().count().max(1);
        let start = Rc::new(Snapshot { state, ticks: 0 });
        Self {
            restored: Some(start.clone()),
            start,
            past: Vec::new(),
            future: Vec::new(),
            gesture: None,
            capacity: (MOST_BODIES / bodies).clamp(FEWEST_STEPS, MOST_STEPS),
        }
    }

    /// Notes that a gesture begins. One that begins while he is in the air by the keys joins the
    /// last, since that moment is none to come back to.
    pub fn begin(&mut self, mut state: State, ticks: u32, by_keys: bool) {
        let is_adrift = !state.is_grounded() && state.hero.walk.is_none();
        if is_adrift && self.gesture.is_some() {
            return;
        }
        self.close(&state);
        state.stop_hero();
        self.gesture = Some(Gesture {
            before: Rc::new(Snapshot { state, ticks }),
            is_a_run: by_keys,
            is_eventful: false,
            rested: 0,
        });
    }

    /// Whether the keys are only going on with a gesture. Each landing begins another, so that a
    /// fall costs one jump and not a whole run of them.
    pub fn is_in_a_run(&self) -> bool {
        (self.gesture.as_ref()).is_some_and(|gesture| gesture.is_a_run)
    }

    /// The state before the gesture under way.
    pub fn before(&self) -> Option<&State> {
        self.gesture.as_ref().map(|gesture| &gesture.before.state)
    }

    /// Follows the gesture after each tick. It `goes_on` while the player's hand is in it.
    pub fn follow(&mut self, now: &State, goes_on: bool) {
        let Some(gesture) = &mut self.gesture else {
            return;
        };
        let is_event = |cue: &Cue| matches!(cue, Cue::Plate { .. } | Cue::Alert { .. });
        gesture.is_eventful |= goes_on && now.arena.cues.iter().any(is_event);
        gesture.is_a_run &= now.is_grounded();
        let rests = !goes_on && now.phase == Phase::Playing && now.is_at_rest();
        gesture.rested = if rests { gesture.rested + 1 } else { 0 };
        if gesture.rested > LULL {
            self.close(now);
        }
    }

    pub fn can_undo(&self, now: &State) -> bool {
        !self.past.is_empty() || self.is_in_a_step(now)
    }

    pub fn can_redo(&self, now: &State) -> bool {
        !self.future.is_empty() && !self.is_in_a_step(now)
    }

    pub fn undo(&mut self, now: &State, ticks: u32) -> Option<Rc<Snapshot>> {
        self.close(now);
        let earlier = self.past.pop()?;
        let left = self.leave(now, ticks);
        self.future.extend(left);
        Some(self.restore(earlier))
    }

    pub fn redo(&mut self, now: &State, ticks: u32) -> Option<Rc<Snapshot>> {
        self.close(now);
        let later = self.future.pop()?;
        let left = self.leave(now, ticks);
        self.past.extend(left);
        Some(self.restore(later))
    }

    /// Forgets the gesture under way, and returns what was there before it.
    pub fn withdraw(&mut self) -> Option<Rc<Snapshot>> {
        self.gesture.take().map(|gesture| gesture.before)
    }

    pub fn restart(&mut self, now: &State, ticks: u32) -> Rc<Snapshot> {
        self.close(now);
        if now.phase == Phase::Playing && !self.past.is_empty() && !self.is_at_the_start(now) {
            self.add(snapshot(now, ticks));
        }
        self.restore(self.start.clone())
    }

    /// Whether nothing has been done since the room began, or began again.
    pub fn is_at_the_start(&self, now: &State) -> bool {
        let restored = self.restored.as_ref();
        restored.is_some_and(|last| Rc::ptr_eq(last, &self.start)) && !self.is_in_a_step(now)
    }

    /// What to keep of the present, on going back or forward. A failure is not worth keeping. But if
    /// he was caught while he only stood where an undo had put him, that place is, so that no
    /// progress goes for good.
    fn leave(&mut self, now: &State, ticks: u32) -> Option<Rc<Snapshot>> {
        match now.phase {
            Phase::Playing => Some(snapshot(now, ticks)),
            _ => self.restored.take(),
        }
    }

    fn restore(&mut self, snapshot: Rc<Snapshot>) -> Rc<Snapshot> {
        self.restored.insert(snapshot).clone()
    }

    fn is_in_a_step(&self, now: &State) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| {
            gesture.is_eventful || differ(&gesture.before.state, now).unwrap_or(true)
        })
    }

    fn close(&mut self, now: &State) {
        let is_a_step = self.is_in_a_step(now);
        if let Some(gesture) = self.gesture.take().filter(|_| is_a_step) {
            self.add(gesture.before);
        }
    }

    fn add(&mut self, before: Rc<Snapshot>) {
        self.future.clear();
        self.restored = None;
        self.past.push(before);
        if self.past.len() > self.capacity {
            // The first stays, so that undo still goes as far as the start.
            let mut older = self.past[..self.capacity / 2].windows(2);
            let walk = older.position(|pair| pair[0].state.moves == pair[1].state.moves);
            self.past.remove(walk.unwrap_or(0) + 1);
        }
    }
}

fn snapshot(state: &State, ticks: u32) -> Rc<Snapshot> {
    let state = state.clone();
    Rc::new(Snapshot { state, ticks })
}

/// Whether the player has changed anything. What moves by itself does not count, nor his riding it.
fn differ(before: &State, now: &State) -> Outcome<bool> {
    let shift = |id| Outcome::Ok(now.arena.feet(id)? - before.arena.feet(id)?);
    let nudge = now.arena.px(NUDGE);
    let ride = before.arena.footing.map_or(Ok(DVec2::ZERO), shift)?;
    let way = (shift(now.arena.hero)? - ride).abs();
    let is_mid_jump = now.phase == Phase::Playing && !now.is_grounded();
    let mut differ = before.moves != now.moves
        || before.arena.has_rose != now.arena.has_rose
        || before.arena.tally.coins.len() != now.arena.tally.coins.len()
        || way.x > nudge
        || (way.y > nudge && !is_mid_jump);
    for held in now.entities.iter().filter(|entity| entity.is_held()) {
        differ |= shift(held.body())?.length() > nudge;
    }
    Ok(differ)
}
