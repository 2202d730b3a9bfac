//! Reads the files that a command is given. Each failure names its file.

use std::fmt::Display;
use std::fs;
use std::io::Read;

use footlight::Level;
use footlight_rules::script::Script;
use footlight_rules::{Reading, Room};

use crate::Failure;

/// Bytes.
const LONGEST_SCRIPT: u64 = 1 << 20;
/// The section that is played if none is named.
const USUAL_SECTION: &str = "pointer";

pub fn about<E: Display>(file: &str) -> impl Fn(E) -> Failure {
    move |cause| format!("{file}: {cause}")
}

pub fn built_in(name: &str) -> String {
    format!("{}/{name}.tmx", env!("CARGO_MANIFEST_DIR"))
}

pub fn level(file: &str) -> Result<Level, Failure> {
    Level::read(file, |path| fs::read(path)).map_err(about(file))
}

/// What was left out of it on the way goes to the standard error.
pub fn room(file: &str) -> Result<Room, Failure> {
    let level = level(file)?;
    let Reading { room, flaws } = Room::read(&level).map_err(about(file))?;
    room.check_limits().map_err(about(file))?;
    let flaws = flaws.into_iter().chain(room.check());
    for note in flaws.map(|flaw| flaw.to_string()).chain(level.warnings) {
        eprintln!("rooms: {file}: {note}");
    }
    Ok(room)
}

pub fn text(file: &str) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read =
        fs::File::open(file).and_then(|open| open.take(LONGEST_SCRIPT + 1).read_to_end(&mut bytes));
    if read.map_err(about(file))? as u64 > LONGEST_SCRIPT {
        return Err(about(file)("a script may be 1 MB at most"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A plain script, or one section of a file of solutions.
pub fn script(file: &str, section: Option<&str>) -> Result<Script, Failure> {
    let mut sections = Script::sections(&text(file)?).map_err(about(file))?;
    if sections.len() > 1 && sections[0].0.is_empty() {
        return Err(about(file)("it has steps before its first section"));
    }
    let wanted = section.unwrap_or(USUAL_SECTION);
    match sections.iter().position(|(name, _)| name == wanted) {
        Some(index) => Ok(sections.swap_remove(index).1),
        None if section.is_none() && sections.len() <= 1 => {
            Ok(sections.pop().unwrap_or_default().1)
        }
        None => {
            let names = Vec::from_iter(
                sections
                    .iter()
                    .map(|(name, _)| format!(" [{name}]"))
                    .filter(|name| name != " []"),
            );
            let has = if names.is_empty() {
                " none".into()
            } else {
                names.concat()
            };
            Err(about(file)(format!(
                "it has no section [{wanted}]. It has{has}"
            )))
        }
    }
}
