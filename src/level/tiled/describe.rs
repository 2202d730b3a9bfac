//! A level as JSON, for JavaScript. The large arrays of numbers travel apart.

use serde::Serialize;
use serde_json::{Value, json};

use super::path;
use crate::{Figure, Level, Properties, Property, Rect, Thing};

impl Level {
    /// The public fields but the gids, and the patterns of the tiles that `spawn` sees.
    #[doc(hidden)]
    pub fn describe(&self) -> String {
        #[derive(Serialize)]
        struct Description<'a> {
            #[serde(flatten)]
            head: Value,
            #[serde(serialize_with = "things")]
            objects: &'a [Thing],
            #[serde(serialize_with = "things")]
            tiles: &'a [Thing],
        }
        let tile_layers = self.tile_layers.iter().map(|layer| {
            json!({ "name": layer.name, "x": layer.x, "y": layer.y, "width": layer.width, "height": layer.height })
        });
        let grids = self.plan.layers.iter().map(|layer| {
            let grid = layer.grid.as_ref()?;
            Some(json!({ "origin": grid.origin, "columns": grid.size[0], "count": grid.cells.len() }))
        });
        let head = json!({
            "bounds": rect(self.bounds),
            "tileWidth": self.tile_width,
            "tileHeight": self.tile_height,
            "tileLayers": Value::from_iter(tile_layers),
            "properties": record(&self.properties),
            "start": self.start,
            "grids": Value::from_iter(grids),
        });
        let description = Description {
            head,
            objects: &self.objects,
            tiles: &self.tile_things,
        };
        serde_json::to_string(&description).unwrap_or_default()
    }

    /// The recipes for its pictures, the names of their images, and the warnings so far.
    #[doc(hidden)]
    pub fn describe_artwork(&self) -> String {
        let images = self
            .artwork
            .images
            .iter()
            .map(|image| path::shown(&image.path));
        json!({ "recipes": self.artwork.pictures, "images": Value::from_iter(images), "warnings": self.warnings }).to_string()
    }
}

/// One at a time, since a tree of them all would be many times the size of the text.
fn things<S: serde::Serializer>(things: &[Thing], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(things.iter().map(thing))
}

fn thing(thing: &Thing) -> Value {
    let (figure, text) = match &thing.figure {
        Figure::Rectangle => ("rectangle", ""),
        Figure::Ellipse => ("ellipse", ""),
        Figure::Capsule => ("capsule", ""),
        Figure::Point => ("point", ""),
        Figure::Polygon => ("polygon", ""),
        Figure::Polyline => ("polyline", ""),
        Figure::Tile => ("tile", ""),
        Figure::Text(text) => ("text", text.as_str()),
    };
    json!({
        "id": thing.id,
        "name": thing.name,
        "class": thing.class,
        "layer": thing.layer,
        "bounds": rect(thing.bounds),
        "figure": figure,
        "text": text,
        "points": thing.points,
        "properties": record(&thing.properties),
        "place": thing.place,
    })
}

fn rect(rect: Rect) -> Value {
    // Adding zero turns -0, which rotation leaves and strict comparisons trip on, into 0.
    json!({ "left": rect.left + 0.0, "top": rect.top + 0.0, "right": rect.right + 0.0, "bottom": rect.bottom + 0.0 })
}

fn record(properties: &Properties) -> Value {
    properties
        .iter()
        .map(|(name, value)| (name, property(value)))
        .collect()
}

fn property(value: &Property) -> Value {
    match value {
        Property::Bool(value) => (*value).into(),
        Property::Number(number) => (*number).into(),
        Property::Text(text) => text.as_str().into(),
        Property::List(items) => items.iter().map(property).collect(),
        Property::Class(members) => record(members),
    }
}
