//! What the page shows beside the stage, as data for it to put into words.

use footlight_rules::class::{Domain, Property, Value};
use footlight_rules::space::centre;
use footlight_rules::{Flaw, Limit, Piece, Set, looks};
use serde::Serialize;
use serde_json::json;

use crate::editor::{Editor, Tool};
use crate::grips::{self, Grip};
use crate::pieces::shift;
use crate::ropes;
use crate::target::Target;

/// These are set on the stage, by a grip or a rope, and not in a form.
const DRAGGED: [&str; 10] = [
    "step", "gripx", "gripy", "left", "right", "up", "dx", "dy", "rig", "key",
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<'a> {
    code: &'a str,
    title: &'a str,
    set: &'static str,
    tool: &'static str,
    can_undo: bool,
    can_redo: bool,
    selection: Option<Selection>,
    /// The middle of the selection, or else the start.
    focus: [f64; 2],
    flaws: Vec<Flaw>,
    /// The id and the class of each.
    pieces: Vec<(u32, &'static str)>,
}

#[derive(Serialize)]
struct Selection {
    /// A class, `start` or `ground`.
    kind: &'static str,
    id: Option<u32>,
    tied: bool,
    /// Whether it has a round pin to drag, and a handle.
    pin: bool,
    handle: bool,
    fields: Vec<serde_json::Value>,
}

impl Editor {
    pub fn summary(&self) -> Summary<'_> {
        let room = self.room();
        let selection = |target: Target| {
            let (piece, grips) = (target.piece(room), grips::of(target, room));
            let has = |wanted: fn(Grip) -> bool| grips.iter().any(|&(grip, _)| wanted(grip));
            Selection {
                kind: piece.map_or(
                    if target == Target::Start {
                        "start"
                    } else {
                        "ground"
                    },
                    |piece| piece.class.name,
                ),
                id: piece.map(|piece| piece.id),
                tied: piece.is_some_and(|piece| !ropes::rig(piece).is_empty()),
                pin: has(|grip| matches!(grip, Grip::Notch | Grip::Limit(..) | Grip::Shift)),
                handle: has(|grip| grip == Grip::Handle),
                fields: piece
                    .map(|piece| fields(piece, room.set))
                    .unwrap_or_default(),
            }
        };
        Summary {
            code: self.draft.code(),
            title: &room.title,
            set: room.set.name(),
            tool: self.tool.name(),
            can_undo: self.draft.can_undo(),
            can_redo: self.draft.can_redo(),
            selection: self.selected.map(selection),
            focus: centre(self.selected.unwrap_or(Target::Start).bounds(room)).into(),
            flaws: room.check(),
            pieces: room
                .pieces
                .iter()
                .map(|piece| (piece.id, piece.class.name))
                .collect(),
        }
    }
}

fn fields(piece: &Piece, set: Set) -> Vec<serde_json::Value> {
    let is_wood = piece.class.name == "wood";
    let is_shown = |property: &&Property| match property.name {
        "look" => !piece.class.looks.is_empty(),
        "returns" => shift(piece).is_some(),
        "period" => !is_wood,
        name => !DRAGGED.contains(&name),
    };
    let field = |property: &Property| {
        let name = property.name;
        let value = match piece.value(property) {
            Value::Flag(flag) => json!(flag),
            Value::Number(number) => json!(number),
            Value::Text(text) => json!(text),
        };
        match property.domain {
            _ if name == "look" => {
                let mut choices = piece.class.looks.to_vec();
                if piece.class.looks == looks::NAMES {
                    choices.sort_by_key(|&look| looks::find(look).set != set.name());
                }
                json!({"name": name, "value": value, "control": "look", "choices": choices})
            }
            Domain::Flag { .. } => json!({"name": name, "value": value, "control": "flag"}),
            Domain::Text => json!({"name": name, "value": value, "control": "text"}),
            Domain::Choice { words, .. } => {
                json!({"name": name, "value": value, "control": "choice", "choices": words})
            }
            Domain::Number {
                range, whole: true, ..
            } => {
                let most = if name == "notch" {
                    crate::pieces::number(piece, "notches").map_or(range[1], |n| n - 1.0)
                } else {
                    range[1]
                };
                let choices = Vec::from_iter(range[0] as u32..=most as u32);
                json!({"name": name, "value": value, "control": "choice", "choices": choices})
            }
            Domain::Number { range, .. } => {
                json!({"name": name, "value": value, "control": "number", "range": range})
            }
        }
    };
    let mut shown = Vec::from_iter(piece.class.properties.iter().filter(is_shown));
    shown.sort_by_key(|property| property.name == "look");
    shown.into_iter().map(field).collect()
}

/// The tools, from the table of materials, with the sets and the limits on text.
pub fn toolbox() -> serde_json::Value {
    let [plain, classes] = [false, true].map(|places| {
        let tools = Tool::all().filter(|tool| matches!(tool, Tool::Place(_)) == places);
        Vec::from_iter(tools.map(Tool::name))
    });
    json!({"tools": plain, "classes": classes, "sets": Set::ALL.map(Set::name), "longestTitle": Limit::TITLE, "longestText": Limit::TEXT})
}
