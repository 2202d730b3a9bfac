//! Gives the solver its share of each frame, and tells the player what it finds.

use footlight_rules::{Phase, Play};

use super::super::hints::{Help, Hints};
use super::super::interface::{Advice, Command};
use super::{Session, Signal};
use crate::art::Mark;
use crate::sound::Effect;

/// Milliseconds of a frame for the solver: while it only looks for a dead end, and once it is asked.
const THINKING_TIME: [f64; 2] = [3.0, 8.0];
const MAX_OVERTIME: f64 = 12.0;

impl Session {
    /// Call once a frame. `now` gives the time in milliseconds.
    pub fn think(&mut self, mut now: impl FnMut() -> f64) {
        let (play, is_asked) = (&self.show.play, self.show.hints.is_asked());
        // Another game's map is seldom a puzzle, and may be vast.
        let is_wanted = is_asked || play.room().is_some();
        if self.screen().is_some() || play.phase() != Phase::Playing || !is_wanted {
            return;
        }
        let (start, time) = (now(), THINKING_TIME[usize::from(is_asked)]);
        // On a slow device one slice overruns. Unless someone is waiting, later frames make up for that.
        if !is_asked && self.show.hints.overtime >= time {
            self.show.hints.overtime -= time;
            return;
        }
        let was_winnable = self.show.hints.is_winnable;
        self.change_hints(|hints, play| while hints.think(play) && (now() - start).abs() < time {});
        self.show.hints.overtime = (now() - start - time).clamp(0.0, MAX_OVERTIME);
        self.interface_changed |= self.show.hints.is_winnable != was_winnable;
    }

    /// What the hint that is showing puts on the stage.
    pub fn mark(&self) -> Option<Mark> {
        self.help()?.mark()
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.change_hints(|hints, _| hints.ask());
    }

    pub(super) fn change_hints(&mut self, change: impl FnOnce(&mut Hints, &Play)) {
        let before = self.help();
        change(&mut self.show.hints, &self.show.play);
        let after = self.help();
        self.interface_changed |= after != before;
        if let Some(help) = after.filter(|&help| after != before && help != Help::Wait) {
            let effect = if help == Help::DeadEnd {
                Effect::DeadEnd
            } else {
                Effect::Hint
            };
            self.signals.push(Signal::Sound(effect, 0.0));
            self.say(self.help_words(help));
        }
    }

    pub(super) fn advice(&self) -> Option<Advice> {
        if self.is_curtain_call() {
            let words = self.language().text("ending.light-him").into();
            return Some(Advice { words, offer: None });
        }
        let help = self.help()?;
        let offer = match help {
            Help::Thing(_) => Some(self.button("hint.more", Command::Hint)),
            Help::DeadEnd | Help::NoneFound => {
                (self.show.play.can_undo()).then(|| self.button("menu.undo", Command::Undo))
            }
            Help::Wait | Help::Gesture(_) => None,
        };
        Some(Advice {
            words: self.help_words(help),
            offer,
        })
    }

    fn help(&self) -> Option<Help> {
        (self.show.hints.help()).filter(|_| self.show.play.phase() == Phase::Playing)
    }

    fn help_words(&self, help: Help) -> String {
        let keys = help.words(&self.show.play);
        let sentences: Vec<_> = keys
            .into_iter()
            .map(|key| self.language().text(key))
            .collect();
        sentences.join(" ")
    }
}
