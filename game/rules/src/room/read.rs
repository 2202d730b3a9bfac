//! Reads a room from a Tiled map.

use footlight::{BodyId, BodyOptions, Figure, Level, Outline, Property, Shape, Thing, World};

use super::data::{PAR, Room, SET, Set, TITLE, Terrain};
use super::flaw::{Flaw, likely};
use crate::class::{Class, Value};
use crate::error::Error;
use crate::gait::TILE;
use crate::materials;
use crate::piece::{Area, Piece};
use crate::space::{Point, around, centre, corners, grown, holds, union};

/// A room, with what was left out of it or changed on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub room: Room,
    pub flaws: Vec<Flaw>,
}

impl Room {
    /// Whether a map has the size of a room.
    pub fn fits(level: &Level) -> bool {
        level.bounds == Self::BOUNDS && level.tile_height == TILE
    }

    pub fn read(level: &Level) -> Result<Reading, Error> {
        if !Self::fits(level) {
            return Err(Error("a room is 32 by 18 tiles of 32 px".into()));
        }
        let mut flaws = Vec::new();
        let (world, terrain) = ground_of(level, &mut |_| false)?;
        let mut room = Self {
            start: start_of(level)?,
            terrain: trace(&world, &terrain)?,
            pieces: pieces_of(level, &mut flaws)?,
            ..Self::default()
        };
        let is_ground = |id: u32| {
            let things = level.objects.iter().filter(|thing| thing.id == id);
            let mut bounds = things.map(|thing| grown(thing.bounds, 1.0, 1.0));
            bounds
                .any(|all| (room.terrain.iter()).any(|part| union(all, part.area.bounds()) == all))
        };
        flaws.retain(
            |flaw| !matches!(*flaw, Flaw::UnknownClass { id, likely: None, .. } if is_ground(id)),
        );
        let mut setting = |property: &crate::class::Property| {
            let value = property.read(level.properties.get(property.name)?);
            value
                .map_err(|error| flaws.push(Flaw::BadSetting { cause: error.0 }))
                .ok()
        };
        if let Some(Value::Text(title)) = setting(&TITLE) {
            room.title = title;
        }
        if let Some(Value::Text(name)) = setting(&SET) {
            room.set = Set::named(&name).unwrap_or_default();
        }
        if let Some(Value::Number(par)) = setting(&PAR) {
            room.par = Some(par as u32);
        }
        Ok(Reading { room, flaws })
    }
}

pub fn start_of(level: &Level) -> Result<Point, Error> {
    level
        .start
        .ok_or_else(|| Error("the map has no ground to start on".into()))
}

/// A world of the map's ground, and its bodies. A piece is no ground, whatever its layer, and nor is
/// any other thing that `is_left_out`.
pub fn ground_of(
    level: &Level,
    is_left_out: &mut dyn FnMut(&Thing) -> bool,
) -> Result<(World, Vec<BodyId>), Error> {
    let stand_in = BodyOptions::new(Shape::circle(1.0)?, [0.0, 0.0]);
    let mut pieces = 0;
    let mut world = World::new();
    let mut bodies = world.add_level(level, |thing| {
        let is_object = thing.id != 0 || thing.figure != Figure::Tile;
        let is_a_piece = is_object && materials::class(&thing.class).is_some();
        (is_a_piece || is_left_out(thing)).then(|| {
            pieces += 1;
            stand_in.clone()
        })
    })?;
    for id in bodies.split_off(bodies.len() - pieces) {
        _ = world.remove(id);
    }
    Ok((world, bodies))
}

/// The boxes and polygons that these bodies are made of.
pub fn trace(world: &World, bodies: &[BodyId]) -> Result<Vec<Terrain>, Error> {
    let mut terrain = Vec::new();
    for &id in bodies {
        let body = world.body(id)?;
        body.outline(body.bounds(), &mut |outline| {
            let area = match outline {
                Outline::Rect(rect) => Area::Box(rect),
                Outline::Circle { centre, radius } => {
                    Area::Box(around(centre.into(), radius, radius))
                }
                Outline::Polygon(points) => Area::Polygon(points.to_vec()),
            };
            let one_way = body.one_way();
            terrain.push(Terrain { area, one_way });
        });
    }
    Ok(terrain)
}

pub fn pieces_of(level: &Level, flaws: &mut Vec<Flaw>) -> Result<Vec<Piece>, Error> {
    let mut pieces = Vec::new();
    for thing in &level.objects {
        match materials::class(&thing.class) {
            Some(class) => pieces.push(piece(thing, class, level.tile_height, flaws)?),
            None => flaws.extend(stray(thing, level)),
        }
    }
    Ok(pieces)
}

fn piece(
    thing: &Thing,
    class: &'static Class,
    tile: f64,
    flaws: &mut Vec<Flaw>,
) -> Result<Piece, Error> {
    let (id, bounds) = (thing.id, thing.bounds);
    let is_upright = (thing.points.iter()).all(|point| corners(bounds).contains(point));
    let is_traced = class.traced && thing.points.len() > 2 && !is_upright;
    let area = if thing.figure == Figure::Polygon || is_traced {
        Area::Polygon(thing.points.clone())
    } else {
        if thing.figure == Figure::Rectangle && !is_upright {
            flaws.push(Flaw::Turned { id });
        }
        Area::Box(bounds)
    };
    let mut piece = Piece::new(id, class, area);
    if let (Figure::Text(words), Some(text)) = (&thing.figure, class.property("text")) {
        piece.read(text, &Property::Text(words.clone()))?;
    }
    for (name, given) in &thing.properties {
        match class.property(name) {
            Some(_) if given.as_text() == Some("") && name == "text" => {}
            Some(property) => piece.read(property, given)?,
            None => flaws.push(Flaw::UnknownProperty {
                id,
                name: name.clone(),
                likely: likely(name, class.properties.iter().map(|known| known.name)),
            }),
        }
    }
    if class.size == [0.0, 0.0] {
        piece.stand_at(centre(bounds).into(), tile);
    } else if bounds.width() < 1.0 || bounds.height() < 1.0 {
        piece.stand_at(bounds.feet(), tile);
    }
    Ok(piece)
}

/// The flaw of an object that is no piece, unless it is the start or has no class.
fn stray(thing: &Thing, level: &Level) -> Option<Flaw> {
    let (id, class) = (thing.id, thing.class.trim());
    if class.is_empty() {
        let class = materials::class(thing.name.trim())?.name;
        return Some(Flaw::ClassAsName { id, class });
    }
    let known = materials::classes().map(|class| class.name);
    let likely = likely(class, known.chain(["start"]));
    let holds_start = |start: Point| holds(grown(thing.bounds, 1.0, TILE), start.into());
    let is_start = class.eq_ignore_ascii_case("start")
        || (likely.is_none() && level.start.is_some_and(holds_start));
    (!is_start).then(|| Flaw::UnknownClass {
        id,
        class: thing.class.clone(),
        likely,
    })
}
