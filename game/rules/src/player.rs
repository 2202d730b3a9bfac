//! A player for tests, who follows a script at a person's pace with only a person's controls.
//!
//! A script has one step a line, in room pixels and ticks. `rooms/README.md` lists the steps.

use glam::DVec2;

use super::{Button, Cue, Input, Phase, Play, Pose};

/// Ticks to get the pointer to the next place, and for which a tap is held.
const TRAVEL: u32 = 20;
const TAP: u32 = 5;
/// px a tick.
const DRAG_SPEED: f64 = 5.0;
/// No step waits longer than this many ticks for him.
const LONGEST_STEP: u32 = 900;

/// Seeded random numbers (SplitMix64).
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

    /// Plays steps that are parted by line ends or semicolons.
    pub fn follow(&mut self, script: &str) -> &mut Self {
        let lines = script.lines().map(|line| line.split('#').next().unwrap());
        for step in lines.flat_map(|line| line.split(';')) {
            let mut words = step.split_whitespace();
            if let Some(verb) = words.next() {
                let numbers: Vec<f64> = words.map(|word| word.parse().unwrap()).collect();
                self.perform(verb, &numbers);
            }
        }
        self
    }

    pub fn feet(&self) -> DVec2 {
        self.play.hero().feet.into()
    }

    pub fn has_failed(&self) -> bool {
        self.cues.iter().any(|cue| matches!(cue, Cue::Fail { .. }))
    }

    fn perform(&mut self, verb: &str, numbers: &[f64]) {
        match (verb, numbers) {
            ("point", &[x, y]) => {
                self.travel(x, y);
                self.button(self.device == Device::Finger);
            }
            ("tap", &[x, y]) => self.perform("hold", &[x, y, TAP.into()]),
            ("hold", &[x, y, ticks]) => {
                self.travel(x, y);
                self.button(true);
                self.wait(ticks as u32);
                self.button(false);
            }
            ("drag", &[x, y, ref rest @ ..]) => {
                self.travel(x, y);
                self.button(true);
                for point in rest.chunks(2) {
                    let to = self.aim(point[0], point[1]);
                    while self.at != to {
                        self.at = self.at.move_towards(to, DRAG_SPEED);
                        self.wait(1);
                    }
                }
                self.button(false);
            }
            ("wait", &[ticks]) => self.wait(ticks as u32),
            ("rest", []) => self.rest(),
            ("run", &[x]) => self.go(x, false),
            ("jump", &[x]) => self.go(x, true),
            ("drop", []) => (0..8).for_each(|_| {
                self.tick(Input {
                    drop: true,
                    ..Input::default()
                })
            }),
            ("undo", []) => self.tick(Input {
                undo: true,
                ..Input::default()
            }),
            ("redo", []) => self.tick(Input {
                redo: true,
                ..Input::default()
            }),
            ("restart", []) => self.tick(Input {
                restart: true,
                ..Input::default()
            }),
            _ => panic!("no such step: {verb} {numbers:?}"),
        }
    }

    fn tick(&mut self, mut input: Input) {
        input.pointer = (self.down || self.device == Device::Mouse).then_some(self.at.into());
        self.cues.extend(self.play.step(&input));
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Input::default()));
    }

    fn aim(&mut self, x: f64, y: f64) -> DVec2 {
        [x, y]
            .map(|n| n + self.dice.between(-self.tremor, self.tremor))
            .into()
    }

    fn travel(&mut self, x: f64, y: f64) {
        self.button(false);
        let (from, to) = (self.at, self.aim(x, y));
        for tick in 1..=TRAVEL {
            self.at = from.lerp(to, f64::from(tick) / f64::from(TRAVEL));
            self.wait(1);
        }
    }

    fn button(&mut self, down: bool) {
        let change = if down { Button::Down } else { Button::Up };
        let changes = std::mem::replace(&mut self.down, down) != down;
        let buttons = Vec::from_iter(changes.then(|| change(self.at.into())));
        self.tick(Input {
            buttons,
            ..Input::default()
        });
    }

    fn rest(&mut self) {
        let mut still = 0;
        for _ in 0..LONGEST_STEP {
            let before = self.feet();
            self.wait(1);
            let idle = self.play.hero().pose == Pose::Stand && self.play.route().is_none();
            still = if (idle || self.feet() == before)
                && !self.play.is_shifting()
                && !self.play.is_biding()
            {
                still + 1
            } else {
                0
            };
            if still == 20 {
                return;
            }
        }
    }

    /// Holds an arrow until he passes `x`, and with `jump`, that too until he lands.
    fn go(&mut self, x: f64, jump: bool) {
        let way = (x - self.feet().x).signum();
        for tick in 0..LONGEST_STEP {
            let passed = (x - self.feet().x) * way <= 0.0;
            let grounded = self
                .play
                .world()
                .body(self.play.hero().body)
                .unwrap()
                .grounded();
            let over = if jump { tick > 4 && grounded } else { passed };
            if over || self.play.phase() != Phase::Playing {
                break;
            }
            let run = if passed { 0.0 } else { way };
            self.tick(Input {
                run,
                jump,
                ..Input::default()
            });
        }
        self.wait(u32::from(jump));
    }
}
