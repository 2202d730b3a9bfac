//! Follows the steps of a script at a person's pace, with only a person's controls.

use glam::DVec2;

use crate::cue::Cue;
use crate::input::{Button, Input};
use crate::meter::{Meter, at_once};
use crate::play::Play;
use crate::script::{DRAG_SPEED, LONGEST_STEP, Step, TRAVEL};
use crate::view::{Phase, Pose};

/// px by which a recorded solution may be off at each place, each way.
pub const TREMOR: f64 = 4.0;
/// Ticks for which a tap is held, and the key that drops him.
const TAP: u32 = 5;
const DROP: u32 = 8;
/// Ticks of standing still that make a rest.
const REST: u32 = 20;
/// The work of a tick on which a route is planned, or paper burns.
const HEAVY_TICK: u64 = 40;

/// Seeded random numbers (SplitMix64).
#[derive(Clone)]
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, odds: f64) -> bool {
        self.between(0.0, 1.0) < odds
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Mouse,
    /// It is nowhere unless it is down.
    Finger,
}

#[derive(Clone)]
pub struct Player {
    pub play: Play,
    /// Every cue so far.
    pub cues: Vec<Cue>,
    device: Device,
    /// Each place is missed by up to this many px each way.
    tremor: f64,
    dice: Dice,
    at: DVec2,
    down: bool,
    /// Every input so far, if they are wanted.
    tape: Option<Vec<Input>>,
}

impl Player {
    pub fn new(play: Play, device: Device) -> Self {
        Self {
            play,
            cues: Vec::new(),
            device,
            tremor: 0.0,
            dice: Dice(0),
            at: DVec2::new(40.0, 40.0),
            down: false,
            tape: None,
        }
    }

    pub fn with_tremor(self, tremor: f64, seed: u64) -> Self {
        let dice = Dice(seed);
        Self {
            tremor,
            dice,
            ..self
        }
    }

    pub fn run(&mut self, steps: &[Step]) -> &mut Self {
        at_once(async |meter| self.perform(steps, meter).await);
        self
    }

    /// What a mouse player does on each tick of these steps, so that they can be shown.
    pub fn inputs(play: &Play, steps: &[Step]) -> Vec<Input> {
        let mut player = Self::new(play.clone(), Device::Mouse);
        player.tape = Some(Vec::new());
        player.run(steps);
        player.tape.unwrap_or_default()
    }

    pub fn feet(&self) -> DVec2 {
        self.play.hero().feet.into()
    }

    pub fn has_failed(&self) -> bool {
        self.cues.iter().any(|cue| matches!(cue, Cue::Fail { .. }))
    }

    pub fn has_finished(&self) -> bool {
        matches!(self.play.phase(), Phase::Complete { .. })
    }

    pub(crate) async fn perform(&mut self, steps: &[Step], meter: &Meter) {
        for step in steps {
            let mut keys = Input::default();
            match *step {
                Step::Point(at) => {
                    self.travel(at, meter).await;
                    self.button(self.device == Device::Finger, meter).await;
                }
                Step::Tap(at) => self.hold(at, TAP, meter).await,
                Step::Hold(at, ticks) => self.hold(at, ticks, meter).await,
                Step::Drag(ref path) => {
                    if let Some(&from) = path.first() {
                        self.travel(from, meter).await;
                        self.drag(&path[1..], DRAG_SPEED, meter).await;
                    }
                }
                Step::Wait(ticks) => self.wait(ticks, meter).await,
                Step::Rest => self.rest(meter).await,
                Step::Run(x) => self.go(x, false, meter).await,
                Step::Jump(x) => self.go(x, true, meter).await,
                Step::Drop => {
                    keys.drop = true;
                    for _ in 0..DROP {
                        self.tick(keys.clone(), meter).await;
                    }
                }
                Step::Undo | Step::Redo | Step::Restart => {
                    keys.redo = *step == Step::Redo;
                    (keys.undo, keys.restart) = (*step == Step::Undo, *step == Step::Restart);
                    self.tick(keys, meter).await;
                }
            }
        }
    }

    /// A drag that takes no time to get to its start, and goes at `speed` px a tick.
    pub(crate) async fn flick(&mut self, path: &[DVec2], speed: f64, meter: &Meter) {
        if let Some((&from, rest)) = path.split_first() {
            self.at = from;
            self.drag(rest, speed, meter).await;
        }
    }

    pub(crate) async fn wait(&mut self, ticks: u32, meter: &Meter) {
        for _ in 0..ticks {
            self.tick(Input::default(), meter).await;
        }
    }

    async fn tick(&mut self, mut input: Input, meter: &Meter) {
        input.pointer = (self.down || self.device == Device::Mouse).then_some(self.at.into());
        if let Some(tape) = &mut self.tape {
            tape.push(input.clone());
        }
        let cues = self.play.step(&input);
        let is_heavy = |cue: &Cue| matches!(cue, Cue::Burn { .. } | Cue::Walk { .. });
        let was_heavy = cues.iter().any(is_heavy);
        self.cues.extend(cues);
        let plans = self.play.state.hero.walk.is_some() && self.play.route().is_none();
        let work = if was_heavy || plans { HEAVY_TICK } else { 1 };
        meter
            .spend(work + u64::from(self.play.take_foreseen()))
            .await;
    }

    fn aim(&mut self, at: DVec2) -> DVec2 {
        at.to_array()
            .map(|n| n + self.dice.between(-self.tremor, self.tremor))
            .into()
    }

    async fn travel(&mut self, to: DVec2, meter: &Meter) {
        self.button(false, meter).await;
        let (from, to) = (self.at, self.aim(to));
        for tick in 1..=TRAVEL {
            self.at = from.lerp(to, f64::from(tick) / f64::from(TRAVEL));
            self.wait(1, meter).await;
        }
    }

    async fn button(&mut self, down: bool, meter: &Meter) {
        let change = if down { Button::Down } else { Button::Up };
        let changes = std::mem::replace(&mut self.down, down) != down;
        let input = Input {
            buttons: Vec::from_iter(changes.then(|| change(self.at.into()))),
            ..Input::default()
        };
        self.tick(input, meter).await;
    }

    async fn hold(&mut self, at: DVec2, ticks: u32, meter: &Meter) {
        self.travel(at, meter).await;
        self.button(true, meter).await;
        self.wait(ticks, meter).await;
        self.button(false, meter).await;
    }

    async fn drag(&mut self, path: &[DVec2], speed: f64, meter: &Meter) {
        self.button(true, meter).await;
        for &point in path {
            let to = self.aim(point);
            while self.at != to && to.is_finite() {
                self.at = self.at.move_towards(to, speed);
                self.wait(1, meter).await;
            }
        }
        self.button(false, meter).await;
    }

    async fn rest(&mut self, meter: &Meter) {
        let mut still = 0;
        for _ in 0..LONGEST_STEP {
            let before = self.feet();
            self.wait(1, meter).await;
            let idle = self.play.hero().pose == Pose::Stand && self.play.route().is_none();
            let goes_on = self.play.is_shifting() || self.play.is_biding();
            let is_still = (idle || self.feet() == before) && !goes_on;
            still = if is_still { still + 1 } else { 0 };
            if still == REST {
                return;
            }
        }
    }

    /// Holds an arrow until he passes `x`, and with `jump`, that too until he lands.
    async fn go(&mut self, x: f64, jump: bool, meter: &Meter) {
        let way = (x - self.feet().x).signum();
        for tick in 0..LONGEST_STEP {
            let passed = (x - self.feet().x) * way <= 0.0;
            let hero = self.play.world().body(self.play.hero().body);
            let grounded = hero.is_ok_and(|hero| hero.grounded());
            let over = if jump { tick > 4 && grounded } else { passed };
            if over || self.play.phase() != Phase::Playing {
                break;
            }
            let input = Input {
                run: if passed { 0.0 } else { way },
                jump,
                ..Input::default()
            };
            self.tick(input, meter).await;
        }
        self.wait(u32::from(jump), meter).await;
    }
}
