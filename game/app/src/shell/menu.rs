//! The menus, buttons and messages as data. The page shows them as they are, and sends back commands.

use super::save_format::{Record, Trouble};
use super::session::Session;
use super::settings::{Action, Dial};
use super::text::{Language, clock};
use footlight_rooms::ROOMS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Pause,
    Rooms,
    Settings,
    Controls,
    /// After someone's own map.
    Finished,
    Ending,
}

impl Screen {
    pub fn name(self) -> &'static str {
        [
            "title", "pause", "rooms", "settings", "controls", "finished", "ending",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Plays the first room that is not finished.
    Begin,
    Enter(usize),
    Open(Screen),
    Back,
    Pause,
    Resume,
    Restart,
    Undo,
    Title,
    Fullscreen,
    Set(Dial, u8),
    ReduceMotion(bool),
    Speak(Option<Language>),
    Rebind(Action),
    ResetKeys,
    SetAside,
    Dismiss,
}

/// How an item looks and acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button,
    /// The button that most players want.
    Primary,
    Disabled,
    Switch(bool),
    Slider(Dial, u8),
    Room {
        finished: bool,
        rose: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub label: String,
    /// Its present value, if it has one.
    pub detail: String,
    pub command: Command,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// May be empty.
    pub heading: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub screen: Screen,
    pub heading: String,
    pub notes: Vec<String>,
    pub groups: Vec<Group>,
    /// The item that has the focus when the menu appears. Failing that, it is the first.
    pub focus: Option<Command>,
}

/// Words that pass over the stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placard {
    /// A new key starts a new showing.
    pub key: String,
    pub heading: String,
    pub detail: String,
    pub rose: bool,
    /// It asks for something, and stays until that is done.
    pub stays: bool,
}

/// All that lies over the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub language: Language,
    pub reduced_motion: bool,
    pub menu: Option<Menu>,
    /// The on-screen buttons during play.
    pub tools: Vec<Item>,
    pub placard: Option<Placard>,
    pub hint: Option<String>,
    /// A heading, and lines under it. It stays until dismissed.
    pub notice: Option<(String, Vec<String>)>,
}

#[derive(Clone, Copy)]
pub(super) enum Banner {
    Entrance,
    Bravo { run: Record, is_record: bool },
}

pub(super) struct Notice {
    /// A key of the text table.
    pub heading: &'static str,
    pub lines: Vec<String>,
}

impl Session {
    pub fn interface(&self) -> Interface {
        let language = self.language();
        let playing = self.screen().is_none();
        let notice = self.notice.as_ref();
        Interface {
            language,
            reduced_motion: self.reduced_motion(),
            menu: self.screen().map(|screen| self.menu(screen)),
            tools: if playing { self.tools() } else { Vec::new() },
            placard: playing.then(|| self.placard()),
            hint: (self.hint.filter(|_| playing)).map(|hint| language.text(hint.words).into()),
            notice: notice.map(|notice| {
                (
                    language.fill(notice.heading, &notice.lines.len().to_string()),
                    notice.lines.clone(),
                )
            }),
        }
    }

    pub(super) fn room_title(&self) -> String {
        let name = &self.show.name;
        match self.show.index {
            Some(_) => self.language().text_in("room", name),
            None => name.rsplit('/').next().unwrap_or(name).into(),
        }
    }

    fn placard(&self) -> Placard {
        let language = self.language();
        let serial = self.show.serial;
        match self.banner {
            Banner::Bravo { run, is_record } if self.is_complete() => Placard {
                key: format!("bravo-{serial}"),
                heading: language.text("progress.bravo").into(),
                detail: language.fill(
                    if is_record {
                        "progress.record"
                    } else {
                        "progress.time"
                    },
                    &clock(run.ticks),
                ),
                rose: run.rose,
                stays: false,
            },
            _ if self.is_curtain_call() => Placard {
                key: "curtain-call".into(),
                heading: language.text("ending.light-him").into(),
                stays: true,
                ..Placard::default()
            },
            _ => Placard {
                key: format!("entrance-{serial}"),
                heading: self.room_title(),
                detail: self
                    .show
                    .index
                    .map(|index| self.act_title(ROOMS[index].act))
                    .unwrap_or_default(),
                ..Placard::default()
            },
        }
    }

    fn tools(&self) -> Vec<Item> {
        let control = if self.show.play.can_undo() {
            Control::Button
        } else {
            Control::Disabled
        };
        let mut tools = vec![Item {
            control,
            ..self.button("menu.undo", Command::Undo)
        }];
        tools.push(self.button("menu.restart", Command::Restart));
        tools.extend(self.fullscreen_button());
        tools.push(self.button("menu.pause", Command::Pause));
        tools
    }

    fn menu(&self, screen: Screen) -> Menu {
        let language = self.language();
        let words = |key| language.text(key).to_owned();
        let primary = |key, command| Item {
            control: Control::Primary,
            ..self.button(key, command)
        };
        let open =
            |screen: Screen| self.button(&format!("menu.{}", screen.name()), Command::Open(screen));
        let back = vec![self.button("menu.back", Command::Back)];
        let title = self.button("menu.title", Command::Title);
        let time = language.fill("progress.time", &clock(self.show.play.ticks()));
        let mut groups = Vec::new();
        let (heading, notes, rows) = match screen {
            Screen::Title => {
                let begin = if self.records().next().is_some() {
                    "menu.continue"
                } else {
                    "menu.play"
                };
                let others = [Screen::Rooms, Screen::Settings, Screen::Controls].map(open);
                (
                    words("game.name"),
                    vec![],
                    [vec![primary(begin, Command::Begin)], others.into()],
                )
            }
            Screen::Pause => {
                let mut others = vec![self.button("menu.restart", Command::Restart)];
                others.extend([Screen::Rooms, Screen::Settings, Screen::Controls].map(open));
                others.extend(self.fullscreen_button());
                others.push(title);
                let notes = vec![format!("{} · {time}", self.room_title())];
                (
                    words("menu.paused"),
                    notes,
                    [vec![primary("menu.resume", Command::Resume)], others],
                )
            }
            Screen::Rooms => {
                groups = self.acts();
                (words("menu.rooms"), vec![self.tally()], [vec![], back])
            }
            Screen::Settings => {
                let trouble = self.save.trouble().map(|trouble| words(trouble.words()));
                (
                    words("menu.settings"),
                    trouble.into_iter().collect(),
                    [self.settings_items(), back],
                )
            }
            Screen::Controls => {
                let notes = ["controls.pointer", "controls.gamepad", "controls.keys"]
                    .map(words)
                    .into();
                (words("menu.controls"), notes, [self.key_items(), back])
            }
            Screen::Finished => (
                words("progress.bravo"),
                vec![time],
                [
                    vec![primary("ending.encore", Command::Restart)],
                    vec![title],
                ],
            ),
            Screen::Ending => {
                let items = vec![
                    primary("ending.encore", Command::Open(Screen::Rooms)),
                    title,
                ];
                (
                    words("ending.heading"),
                    vec![words("ending.thanks"), self.tally()],
                    [vec![], items],
                )
            }
        };
        let rows = rows.into_iter().filter(|items| !items.is_empty());
        groups.extend(rows.map(|items| Group {
            heading: String::new(),
            items,
        }));
        let focus = self
            .came_from
            .map(Command::Open)
            .or(self.show.index.map(Command::Enter));
        Menu {
            screen,
            heading,
            notes,
            groups,
            focus,
        }
    }

    /// Every room is open from the start, so that nobody is kept from the rest by one puzzle.
    fn acts(&self) -> Vec<Group> {
        let language = self.language();
        let room_item = |index: usize| {
            let best = self.save.best(ROOMS[index].name);
            Item {
                label: language.text_in("room", ROOMS[index].name),
                detail: best.map(|best| clock(best.ticks)).unwrap_or_default(),
                command: Command::Enter(index),
                control: Control::Room {
                    finished: best.is_some(),
                    rose: best.is_some_and(|best| best.rose),
                },
            }
        };
        let act_group = |act| Group {
            heading: self.act_title(act),
            items: (0..ROOMS.len())
                .filter(|&index| ROOMS[index].act == act)
                .map(room_item)
                .collect(),
        };
        (1..=3).map(act_group).collect()
    }

    fn settings_items(&self) -> Vec<Item> {
        let (settings, language) = (self.settings(), self.language());
        let slider = |dial: Dial| {
            let percent = settings.percent(dial);
            Item {
                label: language.text_in("settings", dial.name()),
                detail: format!("{percent}%"),
                command: Command::Set(dial, percent),
                control: Control::Slider(dial, percent),
            }
        };
        let mut items = Vec::from(Dial::ALL.map(slider));
        let reduced = self.reduced_motion();
        items.push(Item {
            detail: language
                .text(if reduced { "menu.on" } else { "menu.off" })
                .into(),
            control: Control::Switch(reduced),
            ..self.button("settings.motion", Command::ReduceMotion(!reduced))
        });
        let next = match settings.language {
            None => Some(Language::English),
            Some(Language::English) => Some(Language::Korean),
            Some(Language::Korean) => None,
        };
        items.push(Item {
            detail: language.text_in("language", settings.language.map_or("auto", Language::tag)),
            ..self.button("settings.language", Command::Speak(next))
        });
        if self.save.trouble() == Some(Trouble::Damaged) {
            items.push(self.button("save.aside", Command::SetAside));
        }
        items
    }

    fn key_items(&self) -> Vec<Item> {
        let key_item = |action: Action| Item {
            detail: if self.rebinding == Some(action) {
                self.language().text("controls.press").into()
            } else {
                self.settings().keys.caps(action)
            },
            ..self.button(
                &format!("action.{}", action.name()),
                Command::Rebind(action),
            )
        };
        let mut items = Vec::from(Action::ALL.map(key_item));
        items.push(self.button("controls.reset", Command::ResetKeys));
        items
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        ROOMS.iter().filter_map(|room| self.save.best(room.name))
    }

    /// Rooms finished, roses found and the sum of the best times.
    fn tally(&self) -> String {
        let language = self.language();
        let share = |key, count: usize| language.fill(key, &format!("{count}/{}", ROOMS.len()));
        let ticks = self
            .records()
            .fold(0, |sum: u32, best| sum.saturating_add(best.ticks));
        [
            share("progress.rooms", self.records().count()),
            share(
                "progress.roses",
                self.records().filter(|best| best.rose).count(),
            ),
            language.fill("progress.time", &clock(ticks)),
        ]
        .join(" · ")
    }

    fn act_title(&self, act: u8) -> String {
        self.language().text_in("act", &act.to_string())
    }

    fn fullscreen_button(&self) -> Option<Item> {
        self.surroundings
            .has_fullscreen
            .then(|| self.button("menu.fullscreen", Command::Fullscreen))
    }

    fn button(&self, key: &str, command: Command) -> Item {
        Item {
            label: self.language().text(key).into(),
            detail: String::new(),
            command,
            control: Control::Button,
        }
    }
}
