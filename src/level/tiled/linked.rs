//! The files that a map names: its tilesets, templates and images.

use std::collections::BTreeMap;

use super::images::Images;
use super::object::Object;
use super::tileset::Tileset;
use super::value::Value;
use super::{Outcome, path, quoted, within};

#[derive(Default)]
pub struct Linked {
    pub tilesets: BTreeMap<String, Tileset>,
    pub templates: BTreeMap<String, Template>,
    pub images: Images,
}

/// A tileset as a map or template names it.
pub struct TilesetUse {
    pub first_gid: u32,
    pub home: Home,
}

pub enum Home {
    File(String),
    Embedded(Tileset),
}

impl TilesetUse {
    pub fn read(source: &Value, file: &str, images: &mut Images) -> Outcome<Self> {
        let home = match source.text("source") {
            "" => {
                let place = || format!("Tileset {}", quoted(source.text("name")));
                Home::Embedded(within(Tileset::read(source, file, images), place)?)
            }
            // Tiled's own, for automapping. It is in no file, and its tiles are not meant to be seen.
            name if name.starts_with(":/") || name.starts_with("qrc:/") => {
                Home::Embedded(Tileset::read(source, file, images)?)
            }
            name => Home::File(path::join(file, name)),
        };
        let first_gid = source.whole("firstgid")?.unwrap_or(1);
        Ok(Self { first_gid, home })
    }
}

pub struct Template {
    pub object: Object,
    /// The one that the object's gid belongs to.
    pub tileset: Option<TilesetUse>,
}

impl Template {
    pub fn read(source: &Value, file: &str, images: &mut Images) -> Outcome<Self> {
        let object = source.get("object");
        if object.fields().is_empty() {
            return Err("The template holds no object.".into());
        }
        refuse_link(object.text("template"), file, "template")?;
        let tileset = source
            .has("tileset")
            .then(|| TilesetUse::read(source.get("tileset"), file, images));
        Ok(Self {
            object: Object::read(object)?,
            tileset: tileset.transpose()?,
        })
    }
}

/// Tiled never lets a template or tileset file stand for another, which also rules out loops.
pub fn refuse_link(link: &str, file: &str, kind: &str) -> Outcome<()> {
    match link {
        "" => Ok(()),
        _ if path::join(file, link) == file => Err(format!("The {kind} refers to itself.")),
        _ => Err(format!(
            "The {kind} refers to another {kind}, {}, which Tiled does not allow.",
            quoted(link)
        )),
    }
}

impl Linked {
    /// Each with its first gid, in rising order.
    pub fn resolve<'a>(
        &'a self,
        uses: impl IntoIterator<Item = &'a TilesetUse>,
    ) -> Vec<(u32, &'a Tileset)> {
        let found = uses.into_iter().filter_map(|tileset| match &tileset.home {
            Home::File(path) => Some((tileset.first_gid, self.tilesets.get(path)?)),
            Home::Embedded(embedded) => Some((tileset.first_gid, embedded)),
        });
        found.collect::<BTreeMap<_, _>>().into_iter().collect()
    }
}
