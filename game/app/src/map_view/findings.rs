//! The names of a map's things, for its author.

use footlight::{Figure, Level, Role, Thing};
use footlight_rules::materials;

const MOST_NAMES: usize = 6;
const LONGEST_NAME: usize = 24;

#[derive(Default)]
pub struct Findings {
    /// What its end is called.
    pub end: String,
    /// The kinds of thing that do nothing here, enemies first.
    pub idle: Vec<String>,
}

impl Findings {
    pub fn of(level: &Level) -> Self {
        let (is_ours, mut found) = (super::is_made_for_this_game(level), Self::default());
        let start = level.start_marker.as_ref().map(Thing::place);
        level.visit_things(&mut |thing| {
            let is_in_play = Some(thing.place()) == start
                || thing.solid
                || matches!(thing.figure, Figure::Text(_))
                || (is_ours && materials::class(&thing.class).is_some());
            // A picture with no class is scenery, and so is any tile.
            let is_meant =
                !thing.class.trim().is_empty() || (!thing.visible && !thing.name.is_empty());
            let at = match thing.role {
                Some(Role::End) if found.end.is_empty() => {
                    return found.end = format!("\"{}\"", name(thing));
                }
                Some(Role::Enemy) => 0,
                None if thing.id != 0 && is_meant && !is_in_play => found.idle.len(),
                _ => return,
            };
            let name = name(thing);
            if !found.idle.contains(&name) {
                found.idle.insert(at, name);
                found.idle.truncate(MOST_NAMES + 1);
            }
        });
        if let Some(last) = found.idle.get_mut(MOST_NAMES) {
            *last = "…".into();
        }
        found
    }
}

fn name(thing: &Thing) -> String {
    let names = [&thing.class, &thing.name, &thing.layer];
    let name = (names.into_iter().map(|name| name.trim())).find(|name| !name.is_empty());
    (name.iter().flat_map(|name| name.chars()).take(LONGEST_NAME)).collect()
}
