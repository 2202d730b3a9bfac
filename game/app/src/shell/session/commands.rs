//! Carries out what the player asks for, by a button or a key.

use super::super::interface::{Command, Screen};
use super::super::keymap::{Action, Keymap};
use super::{Session, Signal};
use crate::sound::Effect;

impl Session {
    /// Takes a key that went down. Returns whether it was the session's own, and so not the room's.
    pub fn press_key(&mut self, code: &str) -> bool {
        if let Some(action) = self.rebinding.take() {
            if Keymap::can_bind(code) {
                self.bind(action, code);
            }
            self.settle();
            return code != "Tab";
        }
        let does = |action| self.settings().keys.does(code, action);
        let runs = does(Action::Left) || does(Action::Right);
        // In a menu, these keys press buttons and move among them, whatever they do in play.
        let works_menus = ["Enter", "Space", "Arrow"]
            .iter()
            .any(|name| code.starts_with(name));
        let command = match self.screen() {
            None if does(Action::Pause) || code == "Escape" => Command::Pause,
            None if code == "Enter" && self.is_complete() => Command::Next,
            Some(_) if code == "Escape" => self.way_out(),
            _ if works_menus => return false,
            Some(Screen::Pause) if does(Action::Pause) => Command::Resume,
            Some(Screen::Title) if runs || does(Action::Jump) => Command::Begin,
            _ => return false,
        };
        if (self.screen(), command) == (Some(Screen::Title), Command::Back) {
            return false;
        }
        self.command(command);
        true
    }

    /// What Escape or the gamepad's B does: it closes whatever is in front.
    pub fn way_out(&self) -> Command {
        match self.screen() {
            _ if self.notice.is_some() => Command::Dismiss,
            Some(Screen::Story(_)) => Command::Next,
            _ => Command::Back,
        }
    }

    /// For the on-screen button that is held for a look from the wings.
    pub fn hold_wings(&mut self, pressed: bool) {
        self.wings.pressed = pressed;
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
            Command::Begin => self.begin(),
            Command::Enter(index) => self.go_to(index),
            Command::Next => self.move_on(),
            Command::Open(screen) => self.screens.push(screen),
            Command::Back if self.screens.len() > 1 => self.came_from = self.screens.pop(),
            Command::Back if self.screen() == Some(Screen::Pause) => self.screens.clear(),
            Command::Back => {}
            Command::Pause if self.screens.is_empty() => {
                self.show.play.put_down();
                self.screens.push(Screen::Pause);
            }
            Command::Resume if self.backdrop() == Some(Screen::Pause) => self.screens.clear(),
            Command::Pause | Command::Resume => {}
            Command::Restart => self.restart(),
            Command::Undo => self.requested.undo = true,
            Command::Redo => self.requested.redo = true,
            Command::Hint => self.ask_for_hint(),
            Command::Glance => self.wings.glance(),
            Command::Title => self.leave_for_title(),
            Command::Make => self.signals.push(Signal::Edit(None)),
            Command::Remix => self.remix(),
            Command::Fullscreen => self.signals.push(Signal::Fullscreen),
            Command::Set(dial, percent) => self
                .save
                .adjust(|settings| settings.set_percent(dial, percent)),
            Command::ReduceMotion(choice) => self
                .save
                .adjust(|settings| settings.reduced_motion = choice),
            Command::Speak(language) => self.save.adjust(|settings| settings.language = language),
            Command::Rebind(action) => {
                self.rebinding = Some(action);
                self.say(
                    self.language()
                        .fill("controls.waiting", &self.action_title(action)),
                );
            }
            Command::ResetKeys => self
                .save
                .adjust(|settings| settings.keys = Keymap::default()),
            Command::SetAside => self.save.set_aside(),
            Command::Dismiss => self.notice = None,
        }
        self.settle();
    }

    /// A room that was left for the title goes on from where it was.
    fn begin(&mut self) {
        match self.show.index {
            Some(index) if !self.show.is_entered => self.go_to(index),
            _ if self.is_complete() => self.restart(),
            _ => self.screens.clear(),
        }
    }

    fn restart(&mut self) {
        match self.show.index {
            Some(index) if self.is_complete() => self.go_to(index),
            _ => {
                self.screens.clear();
                self.requested.restart = true;
            }
        }
    }

    fn leave_for_title(&mut self) {
        if self.show.index.is_some() && self.is_complete() {
            self.await_upcoming();
        }
        self.screens = vec![Screen::Title];
    }

    fn remix(&mut self) {
        let Some(mut room) = self.show.play.room().cloned() else {
            return;
        };
        if self.show.index.is_some() {
            room.title = self.room_title();
        }
        match room.to_code() {
            Ok(code) => self.signals.push(Signal::Edit(Some(code))),
            Err(error) => self.notify("level.no-remix", vec![error.to_string()]),
        }
    }

    fn bind(&mut self, action: Action, code: &str) {
        self.save
            .adjust(|settings| settings.keys.bind(action, code));
        let keys = self.settings().keys.caps(action, self.language());
        self.say(format!("{}: {keys}", self.action_title(action)));
    }

    fn action_title(&self, action: Action) -> String {
        self.language().text_in("action", action.name())
    }
}
