//! Plays the room a tick at a time, and sees to what follows its end.

use std::mem::discriminant;

use footlight_rooms::ROOMS;
use footlight_rules::{Button, Cue, Input, Phase, Point, Verb};

use super::super::controls::Intent;
use super::super::cues::react;
use super::super::interface::Screen;
use super::super::progress::{self, Sequel};
use super::super::save_format::Record;
use super::{Outcome, Session, Signal};

/// Ticks of applause until a click or a jump leads on to the next room, and until it comes unasked.
const APPLAUSE: [u32; 2] = [45, 270];

impl Session {
    /// One tick of the room, unless a menu is open. Returns its cues.
    pub fn step(&mut self, intent: Intent) -> Vec<Cue> {
        if self.screen().is_some() {
            return Vec::new();
        }
        self.wings.tick(intent.look, self.reduced_motion());
        if intent.hint && self.show.play.course().is_none() {
            self.ask_for_hint();
        }
        let input = self.admit(intent.input);
        let shown = |session: &Self| {
            let play = &session.show.play;
            (
                play.can_undo(),
                play.can_redo(),
                play.moves(),
                play.tally().coins.len(),
                discriminant(&play.phase()),
            )
        };
        let (before, was_curtain_call) = (shown(self), self.is_curtain_call());
        let cues = self.show.play.step(&input).to_vec();
        for &cue in &cues {
            self.answer(cue);
        }
        self.interface_changed |= shown(self) != before;
        if self.is_curtain_call() && !was_curtain_call {
            self.say(self.language().text("ending.light-him").into());
        }

        let was_jumping = std::mem::replace(&mut self.was_jumping, input.jump);
        let is_eager = (input.jump && !was_jumping) || input.buttons.iter().any(is_press);
        let wait = if is_eager { APPLAUSE[0] } else { APPLAUSE[1] };
        if matches!(self.show.play.phase(), Phase::Complete { ticks } if ticks >= wait) {
            self.move_on();
        }
        cues
    }

    /// Whether the light would do something to a thing at `point`.
    pub fn can_work_on(&self, point: Point) -> bool {
        let mut trial = self.show.play.clone();
        trial.step(&Input {
            pointer: Some(point),
            ..Input::default()
        });
        self.screen().is_none() && !matches!(trial.verb(), Verb::Walk | Verb::Blocked)
    }

    /// Whether the room is won, though he may still have to bow.
    pub(super) fn is_won(&self) -> bool {
        self.is_complete() || self.is_curtain_call()
    }

    /// What reaches the room, of `input` and of what the on-screen buttons asked for.
    fn admit(&mut self, mut input: Input) -> Input {
        let requested = std::mem::take(&mut self.requested);
        input.restart = requested.restart || (input.restart && !self.is_won());
        input.undo |= requested.undo;
        input.redo |= requested.redo;
        if self.wings.is_aside() {
            input.buttons.retain(|button| !is_press(button));
        }
        input
    }

    fn answer(&mut self, cue: Cue) {
        self.change_hints(|hints, _| hints.follow(cue));
        if let Some(reaction) = react(cue, &self.show.play) {
            let stage = self.show.play.bounds();
            let pan = (reaction.at).map_or(0.0, |[x, _]| (x - stage.left) / stage.width() - 0.5);
            self.signals
                .push(Signal::Sound(reaction.effect, pan.clamp(-0.5, 0.5)));
            if let Some(key) = reaction.words {
                self.say(self.language().text(key).into());
            }
        }
        match cue {
            Cue::Complete => self.complete(),
            Cue::Restart => self.show.outcome = None,
            _ => {}
        }
    }

    fn complete(&mut self) {
        let play = &self.show.play;
        let run = Record {
            ticks: play.ticks(),
            rose: play.has_rose(),
            moves: Some(play.moves()),
        };
        let sequel = self.show.index.map(|index| self.record(index, run));
        self.show.outcome = Some(Outcome {
            run,
            sequel: sequel.unwrap_or_default(),
        });
        self.signals.push(Signal::Completed {
            room: self.show.name.clone(),
            ticks: run.ticks,
            rose: run.rose,
        });
        self.say(self.verdict_in_words(run));
        self.settle();
    }

    fn record(&mut self, index: usize, run: Record) -> Sequel {
        let name = ROOMS[index].name;
        let is_first_time = self.save.best(name).is_none();
        self.save.record(name, run);
        let sequel = progress::sequel(&self.save, index, is_first_time);
        self.save
            .set_current(sequel.room.map(|next| ROOMS[next].name));
        sequel
    }

    /// One tick behind a menu.
    pub fn idle(&mut self) {
        if let Some(Screen::Story(chapter)) = self.screen() {
            let sound = chapter.sound_at(self.story_ticks);
            self.signals
                .extend(sound.map(|effect| Signal::Sound(effect, 0.0)));
            self.story_ticks += 1;
            if self.story_ticks >= chapter.ticks() {
                self.move_on();
            }
        }
    }

    /// Goes on to the next part of a finished room's sequel.
    pub(super) fn move_on(&mut self) {
        let Some(Outcome { sequel, .. }) = &mut self.show.outcome else {
            return;
        };
        match (self.show.index, sequel.story.take(), sequel.room) {
            (None, ..) => self.screens = vec![Screen::Finished],
            (_, Some(chapter), _) => {
                self.screens = vec![Screen::Story(chapter)];
                self.story_ticks = 0;
                self.say(self.language().text(chapter.text_key()).into());
            }
            (_, None, Some(next)) => self.go_to(next),
            (_, None, None) => self.screens = vec![Screen::Ending],
        }
        self.settle();
    }
}

fn is_press(button: &Button) -> bool {
    matches!(button, Button::Down(_))
}
