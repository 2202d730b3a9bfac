//! Walks the tree of layers, passing each group's settings down.

use super::marks::{Candidate, Marks};
use super::value::Value;
use super::{Outcome, limits, properties, quoted, within};
use crate::level::Thing;
use crate::level::artwork::Color;
use crate::look::plan::Layer;

/// A layer's own settings, combined with those of its groups.
#[derive(Clone)]
pub struct Setting {
    pub name: String,
    pub offset: [f64; 2],
    pub parallax: [f64; 2],
    /// 0 if it is hidden.
    pub opacity: f64,
    pub tint: Option<Color>,
    pub marks: Marks,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            name: String::new(),
            offset: [0.0; 2],
            parallax: [1.0; 2],
            opacity: 1.0,
            tint: None,
            marks: Marks::default(),
        }
    }
}

impl Setting {
    fn of_child(&self, layer: &Value) -> Outcome<Self> {
        let offset = layer.pair(["offsetx", "offsety"], 0.0)?;
        let parallax = layer.pair(["parallaxx", "parallaxy"], 1.0)?;
        let opacity = match layer.flag("visible")? {
            Some(false) => 0.0,
            _ => layer.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
        };
        let tint = match (self.tint, layer.color("tintcolor")?) {
            (Some(a), Some(b)) => {
                Some([0, 1, 2, 3].map(|i| (u16::from(a[i]) * u16::from(b[i]) / 255) as u8))
            }
            (outer, inner) => outer.or(inner),
        };
        Ok(Self {
            name: layer.text("name").into(),
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            parallax: [0, 1].map(|axis| self.parallax[axis] * parallax[axis]),
            opacity: self.opacity * opacity,
            tint,
            marks: self.marks.of_child(
                layer.text("name"),
                layer.text("class"),
                &properties::of(layer)?,
            ),
        })
    }
}

/// A layer of the plan whose ground is not decided yet.
pub struct Draft {
    pub name: String,
    pub marks: Marks,
    pub holds_tiles: bool,
    pub layer: Layer,
    /// One for each piece, unless none could be ground.
    pub candidates: Vec<Candidate>,
    /// In a tile layer, one for each piece: the tile as it would be in a cell at 0, 0.
    pub tiles: Vec<Thing>,
}

type Visit<'a> = dyn FnMut(&Value, &Setting) -> Outcome<()> + 'a;

/// Visits every layer but the groups, back to front.
pub fn walk(parent: &Value, setting: &Setting, visit: &mut Visit) -> Outcome<()> {
    walk_group(parent, setting, 0, visit)
}

fn walk_group(group: &Value, outer: &Setting, depth: usize, visit: &mut Visit) -> Outcome<()> {
    if depth > limits::NESTING {
        return Err(limits::too_deep());
    }
    for layer in group.list("layers")? {
        let place = || format!("Layer {}", quoted(layer.text("name")));
        let setting = within(outer.of_child(layer), place)?;
        match layer.text("type") {
            "group" => walk_group(layer, &setting, depth + 1, visit)?,
            _ => within(visit(layer, &setting), place)?,
        }
    }
    Ok(())
}
