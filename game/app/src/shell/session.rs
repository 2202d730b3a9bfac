//! One sitting at the game: which room is on, which menus are open, and what follows what.

use std::mem::discriminant;

use super::cues::react;
use super::hint::Hint;
use super::menu::{Banner, Command, Notice, Screen};
use super::save::Save;
use super::save_format::{Record, Trouble};
use super::settings::{Action, Keymap, Settings};
use super::text::{Language, clock};
use crate::sound::{Effect, Tune};
use footlight_rooms::ROOMS;
use footlight_rules::{Cue, Input, Phase, Play};

/// Ticks of applause between the exit and the next room.
const APPLAUSE: u32 = 75;

/// What the session asks of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// With its place from left (-1) to right (1).
    Sound(Effect, f64),
    /// Words for a screen reader.
    Say(String),
    Completed {
        room: String,
        ticks: u32,
        rose: bool,
    },
    Fullscreen,
}

/// What is on the stage.
pub struct Show {
    pub play: Play,
    /// A room's name, or the address of someone's own map.
    pub name: String,
    /// Its place in [`ROOMS`], if it is one of them.
    pub index: Option<usize>,
    /// Tells one entrance from the next, also into the same room.
    pub serial: u32,
}

/// What the page and the browser say, until a setting overrides it.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub language: Language,
    pub reduced_motion: bool,
    pub has_fullscreen: bool,
}

pub struct Session {
    pub(super) save: Save,
    pub(super) surroundings: Surroundings,
    pub(super) show: Show,
    /// The open menus, outermost first. None are open during play.
    pub(super) screens: Vec<Screen>,
    /// The menu that was just left, whose button gets the focus back.
    pub(super) came_from: Option<Screen>,
    pub(super) rebinding: Option<Action>,
    pub(super) banner: Banner,
    pub(super) notice: Option<Notice>,
    pub(super) hint: Option<Hint>,
    /// The trouble that the player has been told of.
    told: Option<Trouble>,
    /// A restart or an undo from a button, for the next tick.
    requested: Input,
    signals: Vec<Signal>,
    interface_changed: bool,
}

impl Session {
    /// Opens on the title.
    pub fn new(save: Save) -> Result<Self, String> {
        let index = first_unfinished(&save);
        let play = ROOMS[index].play().map_err(|error| error.to_string())?;
        let mut session = Self {
            save,
            surroundings: Surroundings::default(),
            show: Show {
                play,
                name: ROOMS[index].name.into(),
                index: Some(index),
                serial: 0,
            },
            screens: vec![Screen::Title],
            came_from: None,
            rebinding: None,
            banner: Banner::Entrance,
            notice: None,
            hint: None,
            told: None,
            requested: Input::default(),
            signals: Vec::new(),
            interface_changed: true,
        };
        session.tell_of_trouble();
        Ok(session)
    }

    pub fn show(&self) -> &Show {
        &self.show
    }

    pub fn settings(&self) -> &Settings {
        self.save.settings()
    }

    pub fn language(&self) -> Language {
        self.settings()
            .language
            .unwrap_or(self.surroundings.language)
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings()
            .reduced_motion
            .unwrap_or(self.surroundings.reduced_motion)
    }

    /// The menu in front.
    pub fn screen(&self) -> Option<Screen> {
        self.screens.last().copied()
    }

    /// The outermost menu, which decides what is painted behind them all.
    pub fn backdrop(&self) -> Option<Screen> {
        self.screens.first().copied()
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.show.play.phase(), Phase::Complete { .. })
    }

    pub(super) fn is_curtain_call(&self) -> bool {
        matches!(self.show.play.phase(), Phase::CurtainCall)
    }

    pub fn tune(&self) -> Tune {
        match self.backdrop() {
            Some(Screen::Title) => Tune::Overture,
            Some(Screen::Ending) => Tune::CurtainCall,
            _ if self.is_curtain_call() => Tune::CurtainCall,
            _ => Tune::Act(self.show.play.set()),
        }
    }

    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    /// Whether [`Session::interface`] may have changed since this was last asked.
    pub fn take_interface_changed(&mut self) -> bool {
        std::mem::take(&mut self.interface_changed)
    }

    pub fn surround(&mut self, change: impl FnOnce(&mut Surroundings)) {
        change(&mut self.surroundings);
        self.interface_changed = true;
    }

    /// For when another tab has saved.
    pub fn refresh(&mut self) {
        self.save.refresh();
        self.tell_of_trouble();
    }

    /// Shows lines of someone else's text, such as a map's warnings, under a heading from the table.
    pub fn notify(&mut self, heading: &'static str, lines: Vec<String>) {
        self.notice = Some(Notice { heading, lines });
        self.interface_changed = true;
    }

    pub fn open_room(&mut self, name: &str) -> Result<(), String> {
        let index = ROOMS
            .iter()
            .position(|room| room.name == name)
            .ok_or_else(|| {
                format!(
                    "room must be one of {}, not \"{name}\"",
                    ROOMS.each_ref().map(|room| room.name).join(", ")
                )
            })?;
        self.enter(index);
        Ok(())
    }

    /// Plays someone's own map. Nothing of it is saved.
    pub fn open_level(&mut self, name: &str, play: Play) {
        self.stage(name, None, play);
    }

    /// One tick of the room, unless a menu is open. Returns its cues.
    pub fn step(&mut self, mut input: Input) -> Vec<Cue> {
        if self.screen().is_some() {
            return Vec::new();
        }
        let requested = std::mem::take(&mut self.requested);
        input.restart |= requested.restart;
        input.undo |= requested.undo;
        let shown = |session: &Self| {
            (
                session.show.play.can_undo(),
                session.hint,
                discriminant(&session.show.play.phase()),
            )
        };
        let (before, was_curtain_call) = (shown(self), self.is_curtain_call());
        let cues = self.show.play.step(&input).to_vec();
        for &cue in &cues {
            self.answer(cue);
        }
        self.hint = Hint::after(self.hint, &self.show.play);
        self.interface_changed |= shown(self) != before;
        if self.is_curtain_call() && !was_curtain_call {
            self.say(self.language().text("ending.light-him").into());
        }
        if matches!(self.show.play.phase(), Phase::Complete { ticks } if ticks >= APPLAUSE) {
            self.move_on();
        }
        cues
    }

    /// Takes a key that went down. Returns whether it was the session's own: a pause, a way back or a new binding.
    pub fn press_key(&mut self, code: &str) -> bool {
        if let Some(action) = self.rebinding.take() {
            self.interface_changed = true;
            if Keymap::can_bind(code) {
                self.save
                    .adjust(|settings| settings.keys.bind(action, code));
                self.tell_of_trouble();
                self.say_key(action);
            }
            return code != "Tab";
        }
        let pauses = self
            .settings()
            .keys
            .keys(Action::Pause)
            .iter()
            .any(|key| key == code);
        // In a menu, these keys press buttons and move among them, whatever they do in play.
        let works_menus = ["Enter", "Space", "Arrow"]
            .iter()
            .any(|name| code.starts_with(name));
        let command = match self.screen() {
            None if pauses || code == "Escape" => Command::Pause,
            Some(Screen::Pause) if pauses && !works_menus => Command::Resume,
            Some(Screen::Title) | None => return false,
            Some(_) if code == "Escape" => Command::Back,
            Some(_) => return false,
        };
        self.command(command);
        true
    }

    /// A command from the player, who hears it click.
    pub fn command(&mut self, command: Command) {
        self.signals.push(Signal::Sound(Effect::Select, 0.0));
        self.apply(command);
    }

    pub fn apply(&mut self, command: Command) {
        self.rebinding = None;
        self.came_from = None;
        match command {
            Command::Begin => self.enter(first_unfinished(&self.save)),
            Command::Enter(index) => self.enter(index),
            Command::Open(screen) => self.screens.push(screen),
            Command::Back if self.screens.len() > 1 => self.came_from = self.screens.pop(),
            Command::Back if self.screen() == Some(Screen::Pause) => self.screens.clear(),
            Command::Back => {}
            Command::Pause if self.screens.is_empty() => self.screens.push(Screen::Pause),
            Command::Resume if self.backdrop() == Some(Screen::Pause) => self.screens.clear(),
            Command::Pause | Command::Resume => {}
            Command::Restart => {
                self.screens.clear();
                self.requested.restart = true;
            }
            Command::Undo => self.requested.undo = true,
            Command::Title => self.screens = vec![Screen::Title],
            Command::Fullscreen => self.signals.push(Signal::Fullscreen),
            Command::Set(dial, percent) => self
                .save
                .adjust(|settings| settings.set_percent(dial, percent)),
            Command::ReduceMotion(reduce) => self
                .save
                .adjust(|settings| settings.reduced_motion = Some(reduce)),
            Command::Speak(language) => self.save.adjust(|settings| settings.language = language),
            Command::Rebind(action) => {
                self.rebinding = Some(action);
                let language = self.language();
                self.say(language.fill(
                    "controls.waiting",
                    &language.text_in("action", action.name()),
                ));
            }
            Command::ResetKeys => self
                .save
                .adjust(|settings| settings.keys = Keymap::default()),
            Command::SetAside => self.save.set_aside(),
            Command::Dismiss => self.notice = None,
        }
        self.tell_of_trouble();
    }

    fn enter(&mut self, index: usize) {
        match ROOMS[index].play() {
            Ok(play) => self.stage(ROOMS[index].name, Some(index), play),
            Err(error) => self.notify("level.failed", vec![error.to_string()]),
        }
    }

    fn stage(&mut self, name: &str, index: Option<usize>, play: Play) {
        if self.show.index.is_none() {
            // What was said of the last map does not hold for the next.
            self.notice.take_if(|notice| !notice.lines.is_empty());
        }
        self.show = Show {
            play,
            name: name.into(),
            index,
            serial: self.show.serial.wrapping_add(1),
        };
        self.screens.clear();
        self.rebinding = None;
        self.requested = Input::default();
        self.banner = Banner::Entrance;
        self.hint = None;
        self.interface_changed = true;
        self.say(self.room_title());
    }

    fn answer(&mut self, cue: Cue) {
        if let Some(reaction) = react(cue, self.show.play.ticks()) {
            let stage = self.show.play.bounds();
            let pan = reaction
                .at
                .map_or(0.0, |[x, _]| (x - stage.left) / stage.width() - 0.5);
            self.signals
                .push(Signal::Sound(reaction.effect, pan.clamp(-0.5, 0.5)));
            if let Some(key) = reaction.words {
                self.say(self.language().text(key).into());
            }
        }
        if matches!(cue, Cue::Complete) {
            self.complete();
        }
    }

    fn complete(&mut self) {
        let Show {
            play, name, index, ..
        } = &self.show;
        let run = Record {
            ticks: play.ticks(),
            rose: play.has_rose(),
        };
        let is_record = index
            .and(self.save.best(name))
            .is_some_and(|best| run.ticks < best.ticks);
        if index.is_some() {
            self.save.record(name, run);
        }
        self.signals.push(Signal::Completed {
            room: name.clone(),
            ticks: run.ticks,
            rose: run.rose,
        });
        self.banner = Banner::Bravo { run, is_record };
        let language = self.language();
        self.say(format!(
            "{} {}",
            language.text("progress.bravo"),
            language.fill("progress.time", &clock(run.ticks))
        ));
        self.tell_of_trouble();
    }

    fn move_on(&mut self) {
        match self.show.index {
            Some(index) if index + 1 < ROOMS.len() => self.enter(index + 1),
            Some(_) => self.screens.push(Screen::Ending),
            None => self.screens.push(Screen::Finished),
        }
        self.interface_changed = true;
    }

    /// Tells the player once of each new reason that progress is not being saved.
    fn tell_of_trouble(&mut self) {
        self.interface_changed = true;
        let trouble = self.save.trouble();
        let before = std::mem::replace(&mut self.told, trouble);
        if before != trouble {
            self.notice
                .take_if(|notice| Some(notice.heading) == before.map(Trouble::words));
            if let Some(trouble) = trouble {
                self.notify(trouble.words(), Vec::new());
            }
        }
    }

    fn say_key(&mut self, action: Action) {
        let keys = self.settings().keys.caps(action);
        self.say(format!(
            "{}: {keys}",
            self.language().text_in("action", action.name())
        ));
    }

    fn say(&mut self, words: String) {
        self.signals.push(Signal::Say(words));
    }
}

fn first_unfinished(save: &Save) -> usize {
    ROOMS
        .iter()
        .position(|room| save.best(room.name).is_none())
        .unwrap_or(0)
}

#[cfg(test)]
mod tests;
