//! A line of help that passes over the stage when the player has been thwarted.

use footlight_rules::{Cue, Material, Play};

/// Long enough to read the longest.
const HINT_TICKS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hint {
    /// A key of the text table.
    pub words: &'static str,
    /// The room's tick on which it goes.
    until: u32,
}

impl Hint {
    /// The hint to show after a tick of `play`, given the one that was `shown`.
    pub fn after(shown: Option<Self>, play: &Play) -> Option<Self> {
        let mut hint = shown.filter(|hint| play.ticks() < hint.until);
        let until = play.ticks().saturating_add(HINT_TICKS);
        for cue in play.cues() {
            let words = match cue {
                Cue::StopShort { .. } => Some(way_on(play)),
                Cue::Lost { .. } => Some("hint.lost"),
                Cue::Walk { .. } | Cue::Undo | Cue::Restart | Cue::Complete => None,
                _ => continue,
            };
            hint = words.map(|words| Self { words, until });
        }
        hint
    }
}

fn way_on(play: &Play) -> &'static str {
    let is_unlit = |material| matches!(material, Material::Ghost { solid: false, .. });
    if play.can_undo() {
        "hint.undo"
    } else if play.things().iter().any(|thing| is_unlit(thing.material)) {
        "hint.ghost"
    } else {
        "hint.stop-short"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use footlight_rules::sketch::on_floor;
    use footlight_rules::{Button, Input};

    /// Clicks each point in turn, and lists the changes of hint.
    fn hints(things: &str, clicks: &[[f64; 2]]) -> Vec<Option<&'static str>> {
        let (mut play, mut hint, mut seen) = (on_floor(400, things).play, None, Vec::new());
        for &point in clicks {
            let mut buttons = vec![Button::Down(point), Button::Up(point)];
            for _ in 0..600 {
                play.step(&Input {
                    buttons: std::mem::take(&mut buttons),
                    ..Input::default()
                });
                hint = Hint::after(hint, &play);
                seen.push(hint.map(|hint| hint.words));
            }
        }
        seen.dedup();
        seen
    }

    #[test]
    fn stopping_short_names_what_could_help_for_a_while() {
        let (far, burn) = ([950.0, 470.0], [200.0, 150.0]);
        for (thing, clicks, words) in [
            ("flat 100 100 300 200", &[far][..], "hint.stop-short"),
            ("ghost 400 480 900 520", &[far], "hint.ghost"),
            ("paper 100 100 300 200", &[burn, far], "hint.undo"),
        ] {
            let things = format!("ground 900 480 1024 576; {thing}");
            assert_eq!(hints(&things, clicks), [None, Some(words), None]);
        }
    }

    #[test]
    fn a_crate_that_falls_off_the_stage_is_explained() {
        let clicks = [[232.0, 448.0], [600.0, 448.0]];
        let seen = hints("wood 200 416 264 480", &clicks);
        assert_eq!(seen, [None, Some("hint.lost"), None]);
    }
}
