//! Reads the rooms' maps and packs them, so that the game's download holds no map reader.

use std::{env, error::Error, fs, path::Path};

use footlight::Level;

/// Makes `OUT_DIR/NAME.level` from each `NAME.tmx`.
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let out = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    for entry in fs::read_dir(".")? {
        let file = entry?.file_name();
        if let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".tmx")) {
            let level = Level::read(&format!("{name}.tmx"), |path| fs::read(path))?;
            fs::write(
                Path::new(&out).join(format!("{name}.level")),
                level.to_bytes(),
            )?;
        }
    }
    Ok(())
}
