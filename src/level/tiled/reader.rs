//! Gathers a map's files, however the caller comes by them.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::limits::{self, Budget};
use super::linked::{Home, Linked, Template, TilesetUse, refuse_link};
use super::map::Map;
use super::tileset::Tileset;
use super::value::Value;
use super::{Outcome, Warnings, cells, path, quoted};
use crate::Level;
use crate::level::artwork::Source;

/// Why a map cannot be read. It is displayed as `file: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct LevelError {
    file: String,
    cause: String,
}

impl LevelError {
    pub(crate) fn new(file: &str, cause: impl Display) -> Self {
        Self {
            file: file.into(),
            cause: cause.to_string(),
        }
    }

    /// The path of the map, tileset or template that is at fault.
    pub fn file(&self) -> &str {
        &self.file
    }
}

impl Level {
    /// Reads a Tiled map. `fetch` is given the map's path, then that of each file that it needs.
    /// An image that cannot be fetched is only a warning.
    ///
    /// ```no_run
    /// let level = footlight::Level::read("maps/cave.tmx", |path| std::fs::read(path))?;
    /// # Ok::<(), footlight::LevelError>(())
    /// ```
    pub fn read<B: AsRef<[u8]>, E: Display>(
        path: &str,
        mut fetch: impl FnMut(&str) -> Result<B, E>,
    ) -> Result<Self, LevelError> {
        let mut reader = LevelReader::new(path);
        loop {
            let needs = reader.needs();
            if needs.is_empty() {
                return reader.finish();
            }
            for path in needs {
                match fetch(&path) {
                    Ok(bytes) => reader.supply(&path, Ok(bytes.as_ref()))?,
                    Err(cause) => reader.supply(&path, Err(&cause.to_string()))?,
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Map,
    Tileset,
    Template,
    Image(usize),
}

impl Role {
    fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
            Self::Image(_) => "image",
        }
    }
}

struct Request {
    role: Role,
    named_by: String,
    answered: bool,
}

/// [`Level::read`] in steps, for callers that fetch asynchronously: [`supply`](Self::supply) all
/// that it [`needs`](Self::needs) until it needs nothing, then [`finish`](Self::finish).
pub struct LevelReader {
    path: String,
    requests: BTreeMap<String, Request>,
    /// Until it is laid out for good.
    map: Option<Map>,
    linked: Linked,
    budget: Budget,
    /// The level once it is laid out, when only images may be left to come; or the first error.
    outcome: Option<Result<Level, LevelError>>,
}

impl LevelReader {
    /// Starts on the map at `path`. The paths of its other files are joined to this one.
    pub fn new(path: &str) -> Self {
        let request = Request {
            role: Role::Map,
            named_by: String::new(),
            answered: false,
        };
        Self {
            path: path.into(),
            requests: BTreeMap::from([(path.into(), request)]),
            map: None,
            linked: Linked::default(),
            budget: Budget::default(),
            outcome: None,
        }
    }

    /// The paths of the files that it needs next, which may be fetched at the same time.
    pub fn needs(&self) -> Vec<String> {
        let open = self
            .requests
            .iter()
            .filter(|(_, request)| !request.answered);
        open.map(|(path, _)| path.clone()).collect()
    }

    /// Gives it a file that it needs, or the reason why that could not be fetched.
    /// After an error in a file, it needs nothing more.
    pub fn supply(&mut self, path: &str, bytes: Result<&[u8], &str>) -> Result<(), LevelError> {
        let Some(request) = self
            .requests
            .get_mut(path)
            .filter(|request| !request.answered)
        else {
            return Err(LevelError::new(path, "The reader does not need this file."));
        };
        request.answered = true;
        let accepted = self
            .accept(path, bytes)
            .map_err(|cause| LevelError::new(path, cause));
        let laid_out = accepted.and_then(|()| {
            self.lay_out()
                .map_err(|cause| LevelError::new(&self.path, cause))
        });
        laid_out.inspect_err(|error| {
            self.requests.clear();
            self.outcome = Some(Err(error.clone()));
        })
    }

    /// The level, if all that it needed was supplied.
    pub fn finish(self) -> Result<Level, LevelError> {
        let missing = self.needs().into_iter().next();
        let mut level = match (self.outcome, missing) {
            (Some(outcome), None) => outcome?,
            (_, path) => {
                return Err(LevelError::new(
                    &path.unwrap_or(self.path),
                    "It was not supplied.",
                ));
            }
        };
        let mut warnings = Warnings::default();
        for image in &self.linked.images.all {
            if let Some(Err(cause)) = &image.content {
                let (path, cause) = (path::shown(&image.path), cause.trim_end_matches('.'));
                warnings.add(format!(
                    "{path}: The image could not be read ({cause}), so placeholders are drawn."
                ));
            }
        }
        level.warnings.extend(warnings.0);
        level.artwork.images = self.linked.images.all;
        Ok(level)
    }

    fn accept(&mut self, path: &str, bytes: Result<&[u8], &str>) -> Outcome<()> {
        if bytes.is_ok_and(|bytes| bytes.len() > limits::FILE_BYTES) {
            return Err("The file is larger than the limit of 64 MB.".into());
        }
        let Request { role, named_by, .. } = &self.requests[path];
        let source = match (*role, bytes.map_err(|cause| cause.trim_end_matches('.'))) {
            (Role::Image(index), _) => {
                self.linked.images.fill(index, bytes);
                return Ok(());
            }
            (_, Ok(bytes)) => Value::parse(bytes, &mut self.budget)?,
            (Role::Map, Err(cause)) => return Err(format!("The map could not be read ({cause}).")),
            (_, Err(cause)) => {
                return Err(format!(
                    "This {}, which {named_by} names, could not be read ({cause}).",
                    role.name()
                ));
            }
        };
        let role = *role;
        check_kind(&source, role)?;
        let mut wanted = Vec::new();
        let images = &mut self.linked.images;
        match role {
            Role::Map => {
                let map = Map::read(source, path, images)?;
                wanted.extend(
                    map.templates
                        .iter()
                        .map(|path| Wanted::File(Role::Template, path.clone())),
                );
                wanted.extend(map.images.iter().copied().map(Wanted::Image));
                map.tilesets
                    .iter()
                    .for_each(|tileset| want_tileset(tileset, &mut wanted));
                self.map = Some(map);
            }
            Role::Template => {
                let template = Template::read(&source, path, images)?;
                template
                    .tileset
                    .iter()
                    .for_each(|tileset| want_tileset(tileset, &mut wanted));
                self.linked.templates.insert(path.into(), template);
            }
            _ => {
                refuse_link(source.text("source"), path, "tileset")?;
                let tileset = Tileset::read(&source, path, images)?;
                want_images(&tileset, &mut wanted);
                self.linked.tilesets.insert(path.into(), tileset);
            }
        }
        wanted
            .into_iter()
            .try_for_each(|wanted| self.request(wanted, path))
    }

    /// Lays the level out once nothing else is open, and asks for the images that it turns out to use.
    /// If one of those has another size than was declared, it is laid out once more.
    fn lay_out(&mut self) -> Outcome<()> {
        while self.requests.values().all(|request| request.answered)
            && let Some(map) = self.map.take()
        {
            let is_first = self.outcome.is_none();
            if let Some(Ok(level)) = &self.outcome
                && self.linked.images.fit(&level.artwork.pictures)
            {
                break;
            }
            self.outcome = None;
            let level = map.to_level(&self.path, &mut self.linked, &mut self.budget.clone())?;
            let map_path = self.path.clone();
            for picture in &level.artwork.pictures {
                if let Source::Image { image, .. } = picture.source {
                    self.request(Wanted::Image(image), &map_path)?;
                }
            }
            self.outcome = Some(Ok(level));
            self.map = is_first.then_some(map);
        }
        Ok(())
    }

    fn request(&mut self, wanted: Wanted, named_by: &str) -> Outcome<()> {
        let (role, path) = match wanted {
            Wanted::File(role, path) => (role, path),
            Wanted::Image(index) => {
                let image = &self.linked.images.all[index];
                if image.content.is_some() {
                    return Ok(());
                }
                if path::is_embedded(&image.path) {
                    let bytes =
                        cells::from_base64(image.path.split_once(";base64,").unwrap_or_default().1);
                    self.linked
                        .images
                        .fill(index, bytes.as_deref().map_err(String::as_str));
                    return Ok(());
                }
                (Role::Image(index), image.path.clone())
            }
        };
        match self.requests.get(&path) {
            Some(known) if known.role == role => Ok(()),
            Some(_) if path == named_by => {
                Err(format!("It names itself as its own {}.", role.name()))
            }
            Some(known) => Err(format!(
                "It names the {} {} as its {}.",
                known.role.name(),
                quoted(&path),
                role.name()
            )),
            None if self.requests.len() == limits::FILES => {
                Err("The level needs more than 1,000 files.".into())
            }
            None => {
                let request = Request {
                    role,
                    named_by: named_by.into(),
                    answered: false,
                };
                self.requests.insert(path, request);
                Ok(())
            }
        }
    }
}

enum Wanted {
    File(Role, String),
    Image(usize),
}

fn want_tileset(tileset: &TilesetUse, wanted: &mut Vec<Wanted>) {
    match &tileset.home {
        Home::File(path) => wanted.push(Wanted::File(Role::Tileset, path.clone())),
        Home::Embedded(tileset) => want_images(tileset, wanted),
    }
}

fn want_images(tileset: &Tileset, wanted: &mut Vec<Wanted>) {
    wanted.extend(
        tileset
            .images_to_measure()
            .map(|image| Wanted::Image(image.index)),
    );
}

fn check_kind(source: &Value, role: Role) -> Outcome<()> {
    // Old JSON does not say what it is.
    let kind = match source.text("type") {
        "" if source.has("layers") => "map",
        "" if source.has("object") => "template",
        "" if source.has("tilewidth") => "tileset",
        kind => kind,
    };
    match kind {
        _ if kind == role.name() => Ok(()),
        "map" | "tileset" | "template" => Err(format!("It is a {kind}, not a {}.", role.name())),
        "world" => Err("It is a world, which only lists maps. Open one of those.".into()),
        "" => Err(format!("It is not a Tiled {}.", role.name())),
        _ => Err(format!(
            "It is not a Tiled {}: it says that it is {}.",
            role.name(),
            quoted(kind)
        )),
    }
}
