//! One sitting at the game: which room is on, which menus are open, and what follows what.
//!
//! `commands` takes what the player asks for, and `run` plays the room. `help` gives hints,
//! and `menus` and `hud` say what is to be shown.

mod commands;
mod findings;
mod help;
mod hud;
mod menus;
mod run;
#[cfg(test)]
mod tests;

use footlight_rooms::ROOMS;
use footlight_rules::{CodeError, Input, Phase, Play, Room};

use super::hints::Hints;
use super::interface::{Caption, Command, Control, Interface, Item, Notice, Screen};
use super::keymap::Action;
use super::progress::{self, Sequel};
use super::save::Save;
use super::save_format::{Record, Trouble};
use super::settings::Settings;
use super::text::Language;
use super::wings::Wings;
use crate::map_view::Findings;
use crate::sound::{Effect, Tune};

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
    /// Opens the editor, on the room with this code if there is one.
    Edit(Option<String>),
}

/// What is on the stage.
pub struct Show {
    pub play: Play,
    /// A room's name or code, or the address of someone's own map.
    pub name: String,
    /// Its place in [`ROOMS`], if it is one of them.
    pub index: Option<usize>,
    /// Tells one entrance from the next, also into the same room.
    pub serial: u32,
    /// Someone's own title for it.
    title: Option<String>,
    /// What its maker should know of a map.
    notes: Vec<String>,
    findings: Findings,
    /// If not, it only waits behind the title.
    is_entered: bool,
    hints: Hints,
    outcome: Option<Outcome>,
}

/// A finished run.
#[derive(Clone, Copy)]
struct Outcome {
    run: Record,
    sequel: Sequel,
}

/// What the page and the browser say, until a setting overrides it.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub language: Language,
    pub reduced_motion: bool,
    pub has_fullscreen: bool,
    pub has_editor: bool,
    /// Anywhere else, a page that names a map or a code gets that alone.
    pub is_own_page: bool,
}

pub struct Session {
    save: Save,
    surroundings: Surroundings,
    show: Show,
    /// The room's signs, in the present language and with the present keys.
    captions: Vec<Caption>,
    /// The open menus, outermost first. None are open during play.
    screens: Vec<Screen>,
    /// The menu that was just left, whose button gets the focus back.
    came_from: Option<Screen>,
    rebinding: Option<Action>,
    /// A key of the text table, and the lines that go under it.
    notice: Option<(&'static str, Vec<String>)>,
    /// The trouble that the player has been told of.
    told: Option<Trouble>,
    wings: Wings,
    /// How far the scene between the acts has got, while one is on.
    story_ticks: u32,
    /// What the on-screen buttons have asked of the next tick.
    requested: Input,
    /// Whether the jump was held on the last tick.
    was_jumping: bool,
    signals: Vec<Signal>,
    interface_changed: bool,
}

impl Show {
    fn new(name: &str, index: Option<usize>, play: Play) -> Self {
        Self {
            play,
            name: name.into(),
            index,
            serial: 0,
            title: None,
            notes: Vec::new(),
            findings: Findings::default(),
            is_entered: false,
            hints: Hints::new(index.map_or("", |index| ROOMS[index].solution())),
            outcome: None,
        }
    }

    fn built_in(index: usize) -> Result<Self, String> {
        let play = ROOMS[index].play().map_err(|error| error.to_string())?;
        Ok(Self::new(ROOMS[index].name, Some(index), play))
    }
}

impl Session {
    /// Opens on the title.
    pub fn new(save: Save) -> Result<Self, String> {
        let mut session = Self {
            show: Show::built_in(progress::upcoming(&save))?,
            save,
            surroundings: Surroundings::default(),
            captions: Vec::new(),
            screens: vec![Screen::Title],
            came_from: None,
            rebinding: None,
            notice: None,
            told: None,
            wings: Wings::default(),
            story_ticks: 0,
            requested: Input::default(),
            was_jumping: false,
            signals: Vec::new(),
            interface_changed: true,
        };
        session.tell_of_lost_settings();
        session.settle();
        Ok(session)
    }

    pub fn show(&self) -> &Show {
        &self.show
    }

    pub fn settings(&self) -> &Settings {
        self.save.settings()
    }

    pub fn language(&self) -> Language {
        (self.settings().language).unwrap_or(self.surroundings.language)
    }

    pub fn reduced_motion(&self) -> bool {
        (self.settings().reduced_motion).unwrap_or(self.surroundings.reduced_motion)
    }

    /// The menu in front.
    pub fn screen(&self) -> Option<Screen> {
        self.screens.last().copied()
    }

    /// The outermost menu, which decides what is painted behind them all.
    pub fn backdrop(&self) -> Option<Screen> {
        self.screens.first().copied()
    }

    /// Whether a menu is over the stage, so that nothing moves there.
    pub fn is_still(&self) -> bool {
        let is_scene = |screen| matches!(screen, Screen::Title | Screen::Story(_) | Screen::Ending);
        self.screen().is_some_and(|screen| !is_scene(screen))
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.show.play.phase(), Phase::Complete { .. })
    }

    fn is_curtain_call(&self) -> bool {
        matches!(self.show.play.phase(), Phase::CurtainCall)
    }

    pub fn tune(&self) -> Tune {
        match self.backdrop() {
            Some(Screen::Title) => Tune::Overture,
            Some(Screen::Ending) => Tune::CurtainCall,
            Some(Screen::Story(chapter)) => Tune::Act(chapter.set()),
            _ if self.is_curtain_call() => Tune::CurtainCall,
            _ => Tune::Act(self.show.play.set()),
        }
    }

    /// How far the stage has swung aside, from 0 to 1. `blend` runs between the last two ticks.
    pub fn wings(&self, blend: f64) -> f64 {
        self.wings.amount(blend)
    }

    /// What a sign with this key or text says.
    pub fn sign_words(&self, key: &str) -> String {
        let language = self.language();
        self.settings().keys.name_keys(language.sign(key), language)
    }

    /// When these change, the signs must be painted again.
    pub fn captions(&self) -> &[Caption] {
        &self.captions
    }

    pub fn interface(&self) -> Interface {
        let language = self.language();
        Interface {
            language,
            reduced_motion: self.reduced_motion(),
            menu: self.screen().map(|screen| self.menu(screen)),
            hud: self.screen().is_none().then(|| self.hud()),
            notice: self.notice.as_ref().map(|(heading, lines)| Notice {
                heading: language.fill(heading, &lines.len().to_string()),
                lines: lines
                    .iter()
                    .map(|line| language.text(line).into())
                    .collect(),
            }),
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
        self.settle();
    }

    /// For when another tab has saved.
    pub fn refresh(&mut self) {
        self.save.refresh();
        if !self.show.is_entered {
            self.await_upcoming();
        }
        self.settle();
    }

    /// Shows lines, such as a map's warnings, under a heading from the text table.
    pub fn notify(&mut self, heading: &'static str, lines: Vec<String>) {
        self.notice = Some((heading, lines));
        self.interface_changed = true;
    }

    /// Plays the room that the page names, in any letter case.
    pub fn open_room(&mut self, name: &str) -> Result<(), String> {
        let index = progress::index_of(&name.trim().to_lowercase()).ok_or_else(|| {
            let names = ROOMS.each_ref().map(|room| room.name).join(", ");
            format!("room must be one of {names}, not \"{name}\"")
        })?;
        self.enter(Show::built_in(index)?);
        Ok(())
    }

    /// Plays someone's own map. Nothing of it is saved.
    pub fn open_level(&mut self, name: &str, play: Play, notes: Vec<String>) {
        let file = name.rsplit('/').next().unwrap_or(name);
        let title = Some(title_of(&play).unwrap_or_else(|| file.into()));
        self.enter(Show {
            title,
            notes,
            ..Show::new(name, None, play)
        });
    }

    /// Plays the room that a link carries. Nothing of it is saved.
    pub fn open_code(&mut self, code: &str) -> Result<(), CodeError> {
        let play = Play::new(&Room::from_code(code)?)?;
        self.enter(Show {
            title: title_of(&play),
            ..Show::new(code, None, play)
        });
        Ok(())
    }

    /// Goes to the title, for a page that no longer names a room or a map.
    pub fn open_title(&mut self) {
        if self.show.index.is_none() {
            self.await_upcoming();
        }
        self.apply(Command::Title);
    }

    /// Plays a room that the player has chosen or come to, and remembers it for Continue.
    fn go_to(&mut self, index: usize) {
        if self.save.current() != Some(ROOMS[index].name) {
            self.save.set_current(Some(ROOMS[index].name));
        }
        match Show::built_in(index) {
            Ok(show) => self.enter(show),
            Err(message) => self.notify("level.failed", vec![message]),
        }
    }

    /// Puts the room that Continue leads to behind the title.
    fn await_upcoming(&mut self) {
        if let Ok(show) = Show::built_in(progress::upcoming(&self.save)) {
            self.replace_show(show);
        }
    }

    fn enter(&mut self, show: Show) {
        self.replace_show(Show {
            is_entered: true,
            ..show
        });
        self.screens.clear();
        self.rebinding = None;
        self.say(self.room_title());
        self.settle();
    }

    fn replace_show(&mut self, show: Show) {
        if self.show.index.is_none() {
            // What was said of the last map does not hold for the next.
            self.notice
                .take_if(|(heading, _)| heading.starts_with("level."));
        }
        let serial = self.show.serial.wrapping_add(1);
        self.show = Show { serial, ..show };
        self.requested = Input::default();
        self.wings = Wings::default();
    }

    /// Brings all that depends on the settings, the save or the room up to date.
    fn settle(&mut self) {
        self.interface_changed = true;
        let caption = |key: &str| {
            let words = self.sign_words(key);
            Caption {
                names_keys: words != self.language().sign(key),
                words,
            }
        };
        let signs = self.show.play.signs();
        self.captions = signs.iter().map(|sign| caption(&sign.key)).collect();
        self.reword_notes();
        self.tell_of_trouble();
    }

    /// Tells the player once of each new reason that progress is not being saved.
    fn tell_of_trouble(&mut self) {
        let trouble = self.save.trouble();
        let before = std::mem::replace(&mut self.told, trouble);
        if before != trouble {
            self.notice
                .take_if(|(heading, _)| Some(*heading) == before.map(Trouble::words));
            if let Some(trouble) = trouble {
                self.notify(trouble.words(), Vec::new());
            }
        }
    }

    fn tell_of_lost_settings(&mut self) {
        let names = self.save.lost_settings();
        if !names.is_empty() {
            let lines = names.iter().map(|name| format!("settings.{name}"));
            self.notify("save.lost-settings", lines.collect());
        }
    }

    fn room_title(&self) -> String {
        match (self.show.index, &self.show.title) {
            (Some(_), _) => self.language().text_in("room", &self.show.name),
            (None, Some(title)) => title.clone(),
            (None, None) => self.language().text("level.untitled").into(),
        }
    }

    /// Whether the menus lead nowhere but back to what is on.
    fn is_confined(&self) -> bool {
        self.show.index.is_none() && !self.surroundings.is_own_page
    }

    fn act_title(&self, act: u8) -> String {
        self.language().text_in("act", &act.to_string())
    }

    fn button(&self, key: &str, command: Command) -> Item {
        Item {
            label: self.language().text(key).into(),
            detail: String::new(),
            command,
            control: Control::Button,
        }
    }

    fn primary(&self, key: &str, command: Command) -> Item {
        Item {
            control: Control::Primary,
            ..self.button(key, command)
        }
    }

    fn fullscreen_button(&self) -> Option<Item> {
        (self.surroundings.has_fullscreen)
            .then(|| self.button("menu.fullscreen", Command::Fullscreen))
    }

    fn remix_button(&self) -> Option<Item> {
        let can_remix = self.surroundings.has_editor && self.show.play.room().is_some();
        can_remix.then(|| self.button("menu.remix", Command::Remix))
    }

    fn say(&mut self, words: String) {
        self.signals.push(Signal::Say(words));
    }
}

fn title_of(play: &Play) -> Option<String> {
    let title = play.room()?.title.trim();
    (!title.is_empty()).then(|| title.into())
}
