//! Reads orthogonal maps saved by the Tiled editor.
//!
//! XML and JSON both become one tree (`value`), so each later step is written once. `reader`
//! gathers the files, `layers` and `pieces` lay out their tiles and objects, and `guess`, `roles`,
//! `reshape` and `start` decide what the map does not say.

mod cells;
mod gallery;
mod guess;
mod images;
mod json;
mod layers;
mod limits;
mod linked;
mod map;
mod marks;
mod object;
mod outline;
mod path;
mod pieces;
mod properties;
mod reader;
mod reshape;
mod roles;
mod start;
mod terrain;
mod text;
mod tile;
mod tileset;
mod value;
mod words;
mod xml;

#[cfg(target_arch = "wasm32")]
pub(crate) use path::shown as shown_path;
pub use reader::{LevelError, LevelReader};

/// A failure is its cause in words; the reader adds the file's name.
type Outcome<T> = Result<T, String>;

/// Says where in the file a failure happened.
fn within<T>(outcome: Outcome<T>, place: impl FnOnce() -> String) -> Outcome<T> {
    outcome.map_err(|cause| format!("{}: {cause}", place()))
}

/// A name or value from a file, quoted and cut to a length that suits a message.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Notes for the map's author, without repeats.
#[derive(Default)]
struct Warnings(Vec<String>);

impl Warnings {
    const MOST: usize = 100;

    fn add(&mut self, warning: String) {
        if self.0.len() < Self::MOST && !self.0.contains(&warning) {
            self.0.push(warning);
            if self.0.len() == Self::MOST {
                self.0.push("Further warnings are left out.".into());
            }
        }
    }
}
