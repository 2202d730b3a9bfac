//! An object as a file has it: in a layer, in a template, or as a tile's collision shape.

use super::limits::{self, Budget};
use super::value::Value;
use super::{Outcome, properties, quoted};
use crate::level::artwork::Lettering;
use crate::level::{Figure, Properties};

/// Whatever is `None` or empty may come from a template.
#[derive(Default)]
pub struct Object {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub position: [f64; 2],
    pub size: [f64; 2],
    /// Degrees, clockwise about `position`.
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    pub gid: Option<u32>,
    pub figure: Option<Figure>,
    /// Of a polygon or polyline, relative to `position`.
    pub points: Vec<[f64; 2]>,
    pub lettering: Option<Lettering>,
    pub properties: Properties,
}

impl Object {
    pub fn read(source: &Value) -> Outcome<Self> {
        let mut object = Self {
            id: source.whole("id")?.unwrap_or(0),
            name: source.text("name").into(),
            class: source.class().into(),
            position: source.pair(["x", "y"], 0.0)?,
            size: source.pair(["width", "height"], 0.0)?,
            rotation: source.number("rotation")?,
            visible: source.flag("visible")?,
            opacity: source.number("opacity")?,
            gid: source.whole("gid")?.filter(|&gid| gid != 0),
            properties: properties::of(source)?,
            ..Self::default()
        };
        for (key, figure) in [
            ("ellipse", Figure::Ellipse),
            ("capsule", Figure::Capsule),
            ("point", Figure::Point),
        ] {
            if source.flag(key)? == Some(true) {
                object.figure = Some(figure);
            }
        }
        for (key, figure) in [("polygon", Figure::Polygon), ("polyline", Figure::Polyline)] {
            if source.has(key) {
                object.figure = Some(figure);
                object.points = read_points(source, key)?;
            }
        }
        if source.has("text") {
            let text = source.get("text");
            object.figure = Some(Figure::Text(text.text("text").into()));
            object.lettering = Some(Lettering::read(text)?);
        }
        Ok(object)
    }

    /// Takes all that it lacks but the gid, which belongs to the template's own tileset.
    pub fn inherit(&mut self, template: &Self, budget: &mut Budget) -> Outcome<()> {
        budget.copy(template.weight())?;
        for (own, inherited) in [
            (&mut self.name, &template.name),
            (&mut self.class, &template.class),
        ] {
            if own.is_empty() {
                own.clone_from(inherited);
            }
        }
        for (own, inherited) in self.size.iter_mut().zip(template.size) {
            if *own == 0.0 {
                *own = inherited;
            }
        }
        self.rotation = self.rotation.or(template.rotation);
        self.visible = self.visible.or(template.visible);
        self.opacity = self.opacity.or(template.opacity);
        if self.figure.is_none() {
            self.figure.clone_from(&template.figure);
            self.points.clone_from(&template.points);
            self.lettering.clone_from(&template.lettering);
        }
        properties::inherit(&mut self.properties, &template.properties, budget)
    }

    /// About how many bytes a copy takes, apart from its properties.
    fn weight(&self) -> usize {
        let text = match &self.figure {
            Some(Figure::Text(text)) => text.len(),
            _ => 0,
        };
        self.name.len() + self.class.len() + text + size_of_val(&self.points[..])
    }
}

/// How a message names an object.
pub fn label(id: u32, name: &str, class: &str) -> String {
    match [name, class].into_iter().find(|text| !text.is_empty()) {
        Some(text) if id == 0 => quoted(text),
        Some(text) => format!("{id} ({})", quoted(text)),
        None => id.to_string(),
    }
}

fn read_points(source: &Value, key: &str) -> Outcome<Vec<[f64; 2]>> {
    let Value::Text(text) = source.get(key) else {
        return source
            .list(key)?
            .iter()
            .map(|point| point.pair(["x", "y"], 0.0))
            .collect();
    };
    let number = |text: &str| {
        text.parse()
            .ok()
            .filter(|n: &f64| n.abs() <= limits::COORDINATE)
    };
    let point = |text: &str| {
        let point = text
            .split_once(',')
            .and_then(|(x, y)| Some([number(x)?, number(y)?]));
        point.ok_or_else(|| {
            format!(
                "Its {key} holds {}, which is not a point within 1,000,000 px.",
                quoted(text)
            )
        })
    };
    text.split_ascii_whitespace().map(point).collect()
}
