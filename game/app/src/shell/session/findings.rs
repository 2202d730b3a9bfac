//! Tells a map's author what was found in it, and what was not.

use footlight::Role;
use footlight_rules::Material;

use super::Session;
use super::hud::in_a_line;
use crate::map_view::Findings;

const HEADING: &str = "level.warnings";
const COUNTED: [(&str, Role); 4] = [
    ("score.coins", Role::Coin),
    ("level.hazards", Role::Hazard),
    ("level.ladders", Role::Ladder),
    ("level.checkpoints", Role::Checkpoint),
];

impl Session {
    /// For the map that has just been opened.
    pub fn set_findings(&mut self, findings: Findings) {
        self.show.findings = findings;
    }

    /// Shows a map's notes, which are for its maker and not for a visitor.
    pub fn show_notes(&mut self) {
        let mut lines = self.findings();
        lines.extend_from_slice(&self.show.notes);
        if !lines.is_empty() {
            self.notify(HEADING, lines);
        }
    }

    /// For a change of language.
    pub(super) fn reword_notes(&mut self) {
        if matches!(self.notice, Some((HEADING, _))) {
            self.show_notes();
        }
    }

    fn findings(&self) -> Vec<String> {
        let (play, language) = (&self.show.play, self.language());
        let Some(course) = play.course() else {
            return Vec::new();
        };
        let Findings { end, idle } = &self.show.findings;
        let has_exit = (play.things().iter()).any(|it| it.material == Material::Exit);
        let has_end = has_exit || course.count(Role::End) > 0;
        let mut found = Vec::from_iter(has_end.then(|| self.figure("level.end", end.clone())));
        for (key, role) in COUNTED {
            let count = course.count(role);
            found.extend((count > 0).then(|| self.figure(key, count.to_string())));
        }
        let mut lines = Vec::from_iter((!has_end).then(|| language.text("level.no-end").into()));
        for (key, words) in [
            ("level.found", in_a_line(&found)),
            ("level.idle", idle.join(", ")),
        ] {
            lines.extend((!words.is_empty()).then(|| language.fill(key, &words)));
        }
        lines
    }
}
