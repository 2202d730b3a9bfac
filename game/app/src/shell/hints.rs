//! How much of the solver's advice the player has asked to see. A dead end is told unasked.

use footlight_rules::solver::{Advice, Adviser, Gesture, Hint};
use footlight_rules::{Cue, Material, Play, Pose};

use crate::art::Mark;

/// Ticks of the rules in a slice of thought: a small part of a frame, even on a phone.
const SLICE: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Help {
    /// A hint was asked for, and is not ready.
    Wait,
    /// What matters next.
    Thing(Hint),
    /// What to do about it.
    Gesture(Hint),
    NoneFound,
    DeadEnd,
}

pub(super) struct Hints {
    adviser: Adviser,
    advice: Advice,
    /// How often a hint has been asked for in the present state.
    asks: u8,
    /// It stays so until he goes back, whatever else he does.
    is_dead_end: bool,
    /// A solution has been played through on the rules.
    pub is_winnable: bool,
    /// Milliseconds by which thought has overrun its share of the frames so far.
    pub overtime: f64,
}

impl Hints {
    /// `solution` is a script that wins the room, or is empty.
    pub fn new(solution: &str) -> Self {
        Self {
            adviser: Adviser::new(solution),
            advice: Advice::Thinking,
            asks: 0,
            is_dead_end: false,
            is_winnable: false,
            overtime: 0.0,
        }
    }

    /// The ask after the last that there is to tell puts the hint away.
    pub fn ask(&mut self) {
        self.asks = match self.help() {
            Some(Help::Gesture(_) | Help::NoneFound | Help::DeadEnd) => 0,
            Some(Help::Wait) => self.asks,
            Some(Help::Thing(_)) | None => self.asks + 1,
        };
    }

    pub fn is_asked(&self) -> bool {
        self.asks > 0
    }

    /// Takes each cue of the room.
    pub fn follow(&mut self, cue: Cue) {
        let goes_back = matches!(cue, Cue::Undo | Cue::Redo | Cue::Restart);
        if goes_back || matches!(cue, Cue::Move { .. } | Cue::Walk { .. }) {
            (self.advice, self.asks) = (Advice::Thinking, 0);
        }
        self.is_dead_end &= !goes_back;
    }

    /// One slice of thought. Returns whether another would get any further.
    pub fn think(&mut self, play: &Play) -> bool {
        let advice = self.adviser.think(play, SLICE);
        if self.advice != advice && self.advice != Advice::Thinking {
            self.asks = 0;
        }
        self.advice = advice;
        match advice {
            Advice::Hint(_) => (self.is_winnable, self.is_dead_end) = (true, false),
            Advice::DeadEnd => self.is_dead_end = true,
            Advice::Thinking | Advice::Unknown => {}
        }
        advice == Advice::Thinking && !play.is_shifting() && play.hero().pose == Pose::Stand
    }

    pub fn help(&self) -> Option<Help> {
        match (self.advice, self.asks) {
            _ if self.is_dead_end => Some(Help::DeadEnd),
            (_, 0) => None,
            (Advice::Thinking, _) => Some(Help::Wait),
            (Advice::Hint(hint), 1) => Some(Help::Thing(hint)),
            (Advice::Hint(hint), _) => Some(Help::Gesture(hint)),
            (Advice::DeadEnd | Advice::Unknown, _) => Some(Help::NoneFound),
        }
    }
}

impl Help {
    /// Keys of the text table, each for a sentence.
    pub fn words(self, play: &Play) -> Vec<&'static str> {
        match self {
            Self::Wait => vec!["hint.wait"],
            Self::NoneFound => vec!["hint.none"],
            Self::DeadEnd => vec!["hint.dead-end"],
            Self::Thing(hint) => vec![thing_words(hint, play)],
            Self::Gesture(hint) => {
                let deed = match hint.gesture {
                    Gesture::Walk(_) => "hint.walk",
                    Gesture::Drag { .. } => "hint.drag",
                    Gesture::Strike(_) => "hint.strike",
                    Gesture::Burn { .. } => "hint.burn",
                    Gesture::Light(_) => "hint.light",
                };
                [deed]
                    .into_iter()
                    .chain(hint.timed.then_some("hint.timed"))
                    .collect()
            }
        }
    }

    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Thing(hint) => Some(Mark::Thing(hint.thing)),
            Self::Gesture(Hint {
                thing,
                gesture,
                timed,
            }) => Some(match gesture {
                // It will not stay at any one point.
                Gesture::Strike(_) if timed => Mark::Thing(thing),
                Gesture::Walk(to) => Mark::Walk(to),
                Gesture::Drag { from, to } | Gesture::Burn { from, to } => {
                    Mark::Move { thing, from, to }
                }
                Gesture::Strike(at) | Gesture::Light(at) => Mark::Move {
                    thing,
                    from: at,
                    to: at,
                },
            }),
            Self::Wait | Self::NoneFound | Self::DeadEnd => None,
        }
    }
}

fn thing_words(hint: Hint, play: &Play) -> &'static str {
    let things = play.things();
    let thing = things.iter().find(|thing| thing.body == hint.thing);
    match thing.map(|thing| thing.material) {
        Some(Material::Exit) => "hint.exit",
        Some(Material::Card(_)) => "hint.card",
        Some(Material::Puppet { .. }) => "hint.puppet",
        Some(Material::Paper { .. }) => "hint.paper",
        _ => "hint.thing",
    }
}
