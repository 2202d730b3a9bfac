//! What goes with a room in play: its title and signs, the score, the tools, and the verdict.

use footlight::Role;
use footlight_rooms::ROOMS;
use footlight_rules::Material;

use super::super::interface::{Command, Control, Hud, Item, Verdict};
use super::super::keymap::Action;
use super::super::save_format::Record;
use super::super::text::clock;
use super::Session;

impl Session {
    pub(super) fn hud(&self) -> Hud {
        Hud {
            entrance: self.show.serial,
            title: self.room_title(),
            subtitle: self.subtitle(),
            score: self.score(self.show.play.moves()),
            captions: self.captions.clone(),
            tools: self.tools(),
            advice: self.advice(),
            verdict: self.show.outcome.map(|outcome| self.verdict(outcome.run)),
        }
    }

    /// A built-in room's act. Of someone's own, whether it is known that it can be won.
    pub(super) fn subtitle(&self) -> String {
        match self.show.index {
            Some(index) => self.act_title(ROOMS[index].act),
            None if self.show.hints.is_winnable => self.language().text("level.winnable").into(),
            None => String::new(),
        }
    }

    /// A room that is only walked through has no moves to count.
    pub(super) fn score(&self, moves: u32) -> Vec<[String; 2]> {
        let par = self.par().filter(|&par| par > 0);
        let moves = (moves > 0 || par.is_some()).then_some(moves);
        let play = &self.show.play;
        let coins = play.course().map(|course| course.count(Role::Coin));
        let coins = (coins.filter(|&all| all > 0))
            .map(|all| self.figure("score.coins", format!("{}/{all}", play.tally().coins.len())));
        [("score.moves", moves), ("score.par", par)]
            .into_iter()
            .filter_map(|(key, count)| Some(self.figure(key, count?.to_string())))
            .chain(coins)
            .collect()
    }

    fn par(&self) -> Option<u32> {
        self.show.play.room()?.par
    }

    fn tools(&self) -> [Vec<Item>; 2] {
        let tool = |key, command, action, is_ready: bool| Item {
            detail: self.settings().keys.caps(action, self.language()),
            control: if is_ready {
                Control::Button
            } else {
                Control::Disabled
            },
            ..self.button(key, command)
        };
        let (play, is_open) = (&self.show.play, !self.is_won());
        let history = vec![
            tool("menu.undo", Command::Undo, Action::Undo, play.can_undo()),
            tool("menu.redo", Command::Redo, Action::Redo, play.can_redo()),
            tool("menu.restart", Command::Restart, Action::Restart, is_open),
        ];
        let mut others = vec![
            tool("menu.look", Command::Glance, Action::Look, true),
            tool("menu.hint", Command::Hint, Action::Hint, is_open),
        ];
        // Neither knows anything of ladders or hazards.
        others.retain(|_| play.course().is_none());
        others.extend(self.fullscreen_button());
        others.push(tool("menu.pause", Command::Pause, Action::Pause, true));
        [history, others]
    }

    fn verdict(&self, run: Record) -> Verdict {
        let things = self.show.play.things();
        let has_rose = (things.iter()).any(|thing| matches!(thing.material, Material::Rose { .. }));
        let mut items = vec![self.button("menu.again", Command::Restart)];
        items.extend(self.remix_button());
        // Only a built-in room has another after it.
        let onward = self.show.index.map_or("menu.done", |_| "menu.next");
        items.push(self.primary(onward, Command::Next));
        Verdict {
            heading: self.language().text("progress.bravo").into(),
            figures: self.figures(run),
            at_par: run.meets(self.par()),
            rose: (has_rose || run.rose).then_some(run.rose),
            items,
        }
    }

    pub(super) fn verdict_in_words(&self, run: Record) -> String {
        let bravo = self.language().text("progress.bravo");
        format!("{bravo} {}", in_a_line(&self.figures(run)))
    }

    /// The moves, par, the fewest moves of any run, and the time.
    pub(super) fn figures(&self, run: Record) -> Vec<[String; 2]> {
        let mut figures = self.score(run.moves.unwrap_or(0));
        let best = self.show.index.and(self.save.best(&self.show.name));
        if let Some(fewest) = best
            .and_then(|best| best.moves)
            .filter(|_| !figures.is_empty())
        {
            figures.push(self.figure("score.best", fewest.to_string()));
        }
        figures.push(self.figure("score.time", clock(run.ticks)));
        figures
    }

    pub(super) fn figure(&self, key: &str, value: String) -> [String; 2] {
        [self.language().text(key).into(), value]
    }
}

pub(super) fn in_a_line(figures: &[[String; 2]]) -> String {
    let figures: Vec<_> = figures.iter().map(|figure| figure.join("\u{a0}")).collect();
    figures.join(" · ")
}
