//! Reading one object of a map: its properties, and the cut-out that every thing has.

use std::rc::Rc;

use glam::DVec2;

use super::Point;
use crate::space::{feet, standing};
use footlight::level::{self, Figure, Property};
use footlight::{BodyId, BodyOptions, Kind, Rect, Shape, World};

/// Why a map cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

impl From<footlight::Error> for Error {
    fn from(error: footlight::Error) -> Self {
        Self(error.to_string())
    }
}

/// The greatest length that a property may have, in tiles, or time, in seconds.
const MOST: f64 = 1000.0;

/// An object of a map, with the size of the map's tiles.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub thing: &'a level::Thing,
    pub tile: f64,
}

impl<'a> Object<'a> {
    pub fn is(self, class: &str) -> bool {
        self.thing.class.eq_ignore_ascii_case(class)
    }

    /// Says which object an error is about.
    pub fn blame(self, error: Error) -> Error {
        let level::Thing { class, id, .. } = self.thing;
        Error(format!("the {class} with id {id}: {error}"))
    }

    pub fn flag(self, name: &str, default: bool) -> Result<bool, Error> {
        let value = self.read(name, "true or false", Property::as_bool)?;
        Ok(value.unwrap_or(default))
    }

    pub fn number(self, name: &str) -> Result<Option<f64>, Error> {
        self.read(name, "a number from -1000 to 1000", |property| {
            property.as_number().filter(|n| n.abs() <= MOST)
        })
    }

    /// A number that cannot be negative.
    pub fn amount(self, name: &str, default: f64) -> Result<f64, Error> {
        let value = self.read(name, "a number from 0 to 1000", |property| {
            property.as_number().filter(|n| (0.0..=MOST).contains(n))
        })?;
        Ok(value.unwrap_or(default))
    }

    /// Empty if it is not set.
    pub fn text(self, name: &str) -> Result<&'a str, Error> {
        Ok(self
            .read(name, "a string", Property::as_text)?
            .unwrap_or(""))
    }

    /// The value whose name the property holds. The first is the default.
    pub fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<T, Error> {
        let text = self.text(name)?;
        let named = |choice: &&(&str, T)| text.is_empty() || choice.0.eq_ignore_ascii_case(text);
        choices
            .iter()
            .find(named)
            .map(|choice| choice.1)
            .ok_or_else(|| {
                let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
                Error(format!("{name} must be one of {}", names.join(", ")))
            })
    }

    fn read<T>(
        self,
        name: &str,
        allowed: &str,
        convert: impl Fn(&'a Property) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let refusal = || Error(format!("{name} must be {allowed}"));
        let property = self.thing.properties.get(name);
        property.map(|p| convert(p).ok_or_else(refusal)).transpose()
    }

    /// Its box. A point gets one of `tiles`, so that a thing can be placed with one click.
    pub fn bounds(self, tiles: [f64; 2]) -> Rect {
        let bounds = self.thing.bounds;
        if bounds.width() >= 1.0 && bounds.height() >= 1.0 {
            bounds
        } else {
            standing(bounds.feet().into(), DVec2::from(tiles) * self.tile)
        }
    }

    pub fn is_polygon(self) -> bool {
        self.thing.figure == Figure::Polygon
    }

    /// Its polygon or its box, as a body that only the rules move.
    pub fn cut_out(self, tiles: [f64; 2], channel: &str) -> Result<BodyOptions, Error> {
        let bounds = self.bounds(tiles);
        let shape = if self.is_polygon() {
            Shape::polygon(&self.thing.points)?
        } else {
            Shape::rect(bounds.width(), bounds.height())?
        };
        let options = BodyOptions::new(shape, bounds.feet());
        Ok(options.kind(Kind::Kinematic).channel(channel))
    }

    /// Its corners, measured from `origin`.
    pub fn corners(self, origin: DVec2) -> Vec<Point> {
        let points = self.thing.points.iter();
        points.map(|&p| (DVec2::from(p) - origin).into()).collect()
    }
}

/// What never changes about a thing.
#[derive(Debug)]
pub struct Card {
    pub body: BodyId,
    /// Its feet, as the map has them.
    pub home: DVec2,
    pub size: DVec2,
    pub look: String,
    pub outline: Vec<Point>,
}

impl Card {
    /// Adds the object's body to the world.
    pub fn add(
        world: &mut World,
        object: Object<'_>,
        options: BodyOptions,
    ) -> Result<Rc<Self>, Error> {
        let id = world.add(options)?;
        let body = world.body(id)?;
        let has_outline = object.is_polygon() && body.shape().as_mask().is_none();
        Ok(Rc::new(Self {
            body: id,
            home: feet(body),
            size: body.shape().size().into(),
            look: object.text("look")?.to_owned(),
            outline: if has_outline {
                object.corners(feet(body))
            } else {
                Vec::new()
            },
        }))
    }

    /// Puts a body that was lost back where it began.
    pub fn send_home(&self, world: &mut World) -> Result<(), footlight::Error> {
        let mut body = world.body_mut(self.body)?;
        body.set_position(self.home)?;
        body.set_velocity([0.0, 0.0])
    }
}
