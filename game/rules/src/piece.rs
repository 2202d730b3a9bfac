//! One thing of a room, as its maker placed it.

use std::collections::BTreeMap;

use footlight::{Rect, Shape};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::class::{Class, Domain, Property, Value};
use crate::error::Error;
use crate::space::{Point, around, corners, standing, union};

/// The engine's lengths are whole numbers of this many to a pixel.
pub const LATTICE: f64 = 256.0;

/// Where something is, in pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Area {
    Box(#[serde(with = "Edges")] Rect),
    Polygon(Vec<Point>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rect")]
struct Edges {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Box(rect) => *rect,
            Self::Polygon(points) => (points.iter())
                .map(|&point| around(point.into(), 0.0, 0.0))
                .reduce(union)
                .unwrap_or(Rect::new(0.0, 0.0, 0.0, 0.0)),
        }
    }

    /// Its corners, measured from `origin`.
    pub fn corners(&self, origin: DVec2) -> Vec<Point> {
        let points = match self {
            Self::Box(rect) => &corners(*rect)[..],
            Self::Polygon(points) => points,
        };
        let moved = |&point| (DVec2::from(point) - origin).into();
        points.iter().map(moved).collect()
    }

    /// It stands on the feet of its bounds.
    pub(crate) fn shape(&self) -> Result<Shape, footlight::Error> {
        match self {
            Self::Box(rect) => Shape::rect(rect.width(), rect.height()),
            Self::Polygon(points) => Shape::polygon(points),
        }
    }

    /// On the engine's lattice, where sums are exact, so that a written room reads back the same.
    pub fn snapped(self) -> Self {
        let snap = |length: f64| (length * LATTICE).round() / LATTICE;
        match self {
            Self::Box(r) => Self::Box(Rect::new(
                snap(r.left),
                snap(r.top),
                snap(r.right),
                snap(r.bottom),
            )),
            Self::Polygon(points) => Self::Polygon(points.iter().map(|p| p.map(snap)).collect()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Its object's id in Tiled, by which messages name it.
    pub id: u32,
    pub class: &'static Class,
    pub area: Area,
    values: BTreeMap<&'static str, Value>,
}

impl Piece {
    pub fn new(id: u32, class: &'static Class, area: Area) -> Self {
        Self {
            id,
            class,
            area: area.snapped(),
            values: BTreeMap::new(),
        }
    }

    /// Refuses a property that its class lacks, and a value that the property cannot have.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<&mut Self, Error> {
        let Some(property) = self.class.property(name) else {
            return Err(self.blame(Error(format!("it has no property {name}"))));
        };
        self.read(property, &value.into().into())?;
        Ok(self)
    }

    pub(crate) fn read(
        &mut self,
        property: &Property,
        given: &footlight::Property,
    ) -> Result<(), Error> {
        let value = property.read(given).map_err(|error| self.blame(error))?;
        if value == property.default() {
            self.values.remove(property.name);
        } else {
            self.values.insert(property.name, value);
        }
        Ok(())
    }

    /// The properties that differ from their defaults, by name.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.values.iter().map(|(&name, value)| (name, value))
    }

    pub fn value(&self, property: &Property) -> Value {
        let set = self.values.get(property.name).cloned();
        set.unwrap_or_else(|| property.default())
    }

    pub(crate) fn flag(&self, property: &Property) -> bool {
        self.value(property) == Value::Flag(true)
    }

    pub(crate) fn number(&self, property: &Property) -> f64 {
        match self.value(property) {
            Value::Number(number) => number,
            _ => 0.0,
        }
    }

    pub(crate) fn text(&self, property: &Property) -> &str {
        match self.values.get(property.name) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// Of `meanings`, which follow the order of the property's words, the one that was chosen.
    pub(crate) fn choice<T: Copy>(&self, property: &Property, meanings: &[T]) -> T {
        let words = match property.domain {
            Domain::Choice { words, .. } => words,
            _ => &[],
        };
        let place = words.iter().position(|&word| word == self.text(property));
        meanings[place.unwrap_or(0)]
    }

    /// Gives it the usual size for what it is, standing at `feet`.
    pub fn stand_at(&mut self, feet: Point, tile: f64) {
        let chose = |word: &str| {
            let is_choice = |property: &&Property| matches!(property.domain, Domain::Choice { .. });
            let mut choices = self.class.properties.iter().filter(is_choice);
            choices.any(|property| self.text(property) == word)
        };
        let special = self.class.sizes.iter().find(|(word, _)| chose(word));
        let size = DVec2::from(special.map_or(self.class.size, |&(_, size)| size));
        self.area = Area::Box(standing(feet.into(), size * tile)).snapped();
    }

    pub fn is(&self, class: &Class) -> bool {
        self.class.name == class.name
    }

    pub fn bounds(&self) -> Rect {
        self.area.bounds()
    }

    pub(crate) fn blame(&self, error: Error) -> Error {
        error.about(self.class.name, self.id)
    }
}
