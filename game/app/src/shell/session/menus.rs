//! What each menu holds.

use footlight_rooms::{BuiltIn, ROOMS};

use super::super::interface::{Command, Control, Group, Item, Menu, Screen, Standing};
use super::super::keymap::Action;
use super::super::progress;
use super::super::save_format::{Record, Trouble};
use super::super::settings::Dial;
use super::super::text::{Language, clock};
use super::Session;
use super::hud::in_a_line;

impl Session {
    pub(super) fn menu(&self, screen: Screen) -> Menu {
        let (heading, notes, groups) = match screen {
            Screen::Title => ("game.name", vec![], self.title_groups()),
            Screen::Pause => ("menu.paused", vec![self.whereabouts()], self.pause_groups()),
            Screen::Rooms => ("menu.rooms", vec![self.tally()], self.acts()),
            Screen::Settings => (
                "menu.settings",
                self.save_notes(),
                groups([self.settings_items()]),
            ),
            Screen::Controls => (
                "menu.controls",
                vec![self.words("controls.keys")],
                groups([self.key_items()]),
            ),
            Screen::Finished => {
                let figures = self.show.outcome.map(|outcome| self.figures(outcome.run));
                let notes = vec![in_a_line(&figures.unwrap_or_default())];
                (
                    "progress.bravo",
                    notes,
                    self.encore_groups(Command::Restart),
                )
            }
            Screen::Story(_) => (
                "menu.story",
                vec![],
                groups([vec![self.button("menu.skip-story", Command::Next)]]),
            ),
            Screen::Ending => {
                let notes = vec![self.words("ending.thanks"), self.tally()];
                (
                    "ending.heading",
                    notes,
                    self.encore_groups(Command::Open(Screen::Rooms)),
                )
            }
        };
        let devices: &[&str] = if screen == Screen::Controls {
            &["pointer", "gamepad"]
        } else {
            &[]
        };
        let entry =
            |device| ["device", "controls"].map(|group| self.language().text_in(group, device));
        let current = self.show.index.filter(|_| screen == Screen::Rooms);
        Menu {
            screen,
            heading: self.words(heading),
            notes,
            groups,
            reference: devices.iter().copied().map(entry).collect(),
            back: (self.screens.len() > 1).then(|| self.button("menu.back", Command::Back)),
            focus: self
                .came_from
                .map(Command::Open)
                .or(current.map(Command::Enter)),
        }
    }

    fn title_groups(&self) -> Vec<Group> {
        let has_begun = self.show.is_entered
            || self.save.current().is_some()
            || self.records().next().is_some();
        let begin = if has_begun {
            "menu.continue"
        } else {
            "menu.play"
        };
        let mut others = self.submenus();
        others.extend(
            (self.surroundings.has_editor).then(|| self.button("menu.make", Command::Make)),
        );
        groups([vec![self.primary(begin, Command::Begin)], others])
    }

    fn pause_groups(&self) -> Vec<Group> {
        let mut others = vec![self.button("menu.restart", Command::Restart)];
        let index = self.show.index.filter(|_| !self.is_won());
        let elsewhere = index.and_then(|index| progress::next_unfinished(&self.save, index));
        others.extend(elsewhere.map(|index| self.button("menu.skip", Command::Enter(index))));
        others.extend(self.submenus());
        others.extend(self.fullscreen_button());
        others.extend(self.remix_button());
        others.extend(self.title_button());
        groups([vec![self.primary("menu.resume", Command::Resume)], others])
    }

    fn encore_groups(&self, encore: Command) -> Vec<Group> {
        let mut items = vec![self.primary("ending.encore", encore)];
        items.extend(self.remix_button().filter(|_| self.show.index.is_none()));
        items.extend(self.title_button());
        groups([items])
    }

    fn submenus(&self) -> Vec<Item> {
        [Screen::Rooms, Screen::Settings, Screen::Controls]
            .into_iter()
            .filter(|&screen| screen != Screen::Rooms || !self.is_confined())
            .map(|screen| self.button(&format!("menu.{}", screen.name()), Command::Open(screen)))
            .collect()
    }

    fn title_button(&self) -> Option<Item> {
        (!self.is_confined()).then(|| self.button("menu.title", Command::Title))
    }

    fn whereabouts(&self) -> String {
        let mut figures = self.score(self.show.play.moves());
        figures.push(self.figure("score.time", clock(self.show.play.ticks())));
        format!("{} · {}", self.room_title(), in_a_line(&figures))
    }

    /// Every room is open from the start, so that nobody is kept from the rest by one puzzle.
    fn acts(&self) -> Vec<Group> {
        let indices: Vec<usize> = (0..ROOMS.len()).collect();
        let act_group = |indices: &[usize]| {
            let act = ROOMS[indices[0]].act;
            let finished = indices
                .iter()
                .filter_map(|&index| self.save.best(ROOMS[index].name));
            Group {
                act: Some(act),
                heading: self.act_title(act),
                detail: format!("{}/{}", finished.count(), indices.len()),
                items: indices.iter().map(|&index| self.room_item(index)).collect(),
            }
        };
        indices
            .chunk_by(|&a, &b| ROOMS[a].act == ROOMS[b].act)
            .map(act_group)
            .collect()
    }

    fn room_item(&self, index: usize) -> Item {
        let room = &ROOMS[index];
        let (best, par) = (self.save.best(room.name), par_of(room));
        let moves = best.and_then(|best| best.moves).filter(|&moves| moves > 0);
        let counts = [("score.best", moves), ("score.par", par)]
            .into_iter()
            .filter(|_| par != Some(0))
            .filter_map(|(key, count)| Some(self.figure(key, count?.to_string()).join(" ")));
        let details: Vec<_> = counts.chain(best.map(|best| clock(best.ticks))).collect();
        Item {
            label: self.language().text_in("room", room.name),
            detail: details.join(" · "),
            command: Command::Enter(index),
            control: Control::Room(Standing {
                number: index + 1,
                is_current: self.show.index == Some(index),
                finished: best.is_some(),
                at_par: best.is_some_and(|best| best.meets(par)),
                rose: best.is_some_and(|best| best.rose),
            }),
        }
    }

    fn save_notes(&self) -> Vec<String> {
        // The notice says the same, for as long as it is up.
        let trouble = self.save.trouble().filter(|_| self.notice.is_none());
        Vec::from_iter(trouble.map(|trouble| self.words(trouble.words())))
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
        // The first press always makes a difference.
        let system = self.surroundings.reduced_motion;
        let (words, next) = match settings.reduced_motion {
            None => ("menu.system", Some(!system)),
            Some(on) => (
                if on { "menu.on" } else { "menu.off" },
                (on != system).then_some(system),
            ),
        };
        items.push(Item {
            detail: self.words(words),
            ..self.button("settings.reducedMotion", Command::ReduceMotion(next))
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
                self.words("controls.press")
            } else {
                self.settings().keys.caps(action, self.language())
            },
            ..self.button(
                &format!("action.{}", action.name()),
                Command::Rebind(action),
            )
        };
        let reset = self.button("controls.reset", Command::ResetKeys);
        Action::all().map(key_item).chain([reset]).collect()
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        ROOMS.iter().filter_map(|room| self.save.best(room.name))
    }

    /// How many rooms are finished, how many at par, and how many roses are found.
    fn tally(&self) -> String {
        let at_par = ROOMS.iter().filter(|room| {
            (self.save.best(room.name)).is_some_and(|best| best.meets(par_of(room)))
        });
        let counts = [
            ("score.rooms", self.records().count()),
            ("score.at-par", at_par.count()),
            (
                "score.roses",
                self.records().filter(|best| best.rose).count(),
            ),
        ];
        in_a_line(&counts.map(|(key, count)| self.figure(key, format!("{count}/{}", ROOMS.len()))))
    }

    fn words(&self, key: &str) -> String {
        self.language().text(key).into()
    }
}

fn par_of(room: &BuiltIn) -> Option<u32> {
    room.room().ok()?.par
}

fn groups<const N: usize>(rows: [Vec<Item>; N]) -> Vec<Group> {
    rows.map(|items| Group {
        items,
        ..Group::default()
    })
    .into()
}
