//! Reads the rooms' maps and packs them, so that the game's download holds no map reader.
//! A room with any flaw, or about which the reader had to guess, fails the build.

use std::{env, error::Error, fs, path::Path};

use footlight::Level;
use footlight_rules::script::Script;
use footlight_rules::{Reading, Room};

/// Makes `OUT_DIR/NAME.room` and `NAME.script` from each `NAME.tmx`.
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let out = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    for entry in fs::read_dir(".")? {
        let file = entry?.file_name();
        if let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".tmx")) {
            let level = Level::read(&format!("{name}.tmx"), |path| fs::read(path))?;
            let Reading { room, flaws } =
                Room::read(&level).map_err(|error| format!("{name}: {error}"))?;
            let flaws = flaws
                .into_iter()
                .chain(room.check())
                .map(|flaw| flaw.to_string());
            for note in flaws.chain(level.warnings) {
                println!("cargo::error={name}.tmx: {note}");
            }
            let script = Path::new(&out).join(format!("{name}.script"));
            fs::write(script, solution(name, &room)?)?;
            fs::write(Path::new(&out).join(format!("{name}.room")), room.pack()?)?;
        }
    }
    Ok(())
}

/// The recording that hints fall back on, unless the room has cards.
fn solution(name: &str, room: &Room) -> Result<String, Box<dyn Error>> {
    let is_card = |class| ["fly", "wing", "sprung"].contains(&class);
    if room.pieces.iter().any(|piece| is_card(piece.class.name)) {
        return Ok(String::new());
    }
    let text = fs::read_to_string(format!("{name}.txt")).unwrap_or_default();
    let sections = Script::sections(&text).map_err(|error| format!("{name}.txt: {error}"))?;
    let pointer = sections.iter().find(|(section, _)| section == "pointer");
    Ok(pointer
        .map(|(_, script)| script.to_string())
        .unwrap_or_default())
}
