//! The Tiled project, which offers a room's maker every class and property.

use serde_json::{Value as Json, json};

use super::data::{PAR, SET, TITLE};
use crate::class::{Domain, Property};
use crate::materials;

/// The text of `footlight.tiled-project`, with one type a line.
pub fn tiled_project() -> String {
    let settings = [TITLE, SET, PAR];
    let mut types = Vec::new();
    for property in materials::classes()
        .flat_map(|class| class.properties)
        .chain(&settings)
    {
        if let Domain::Choice { title, words } = property.domain {
            let list = json!({"name": title, "type": "enum", "storageType": "string", "values": words, "valuesAsFlags": false});
            if !types.contains(&list) {
                types.push(list);
            }
        }
    }
    types.push(class("room", 0xffd27a, "map", &settings));
    types.push(class("start", 0xffd27a, "object", &[]));
    types.extend(materials::classes().map(|c| class(c.name, c.colour, "object", c.properties)));
    let numbered = |(id, mut kind): (u32, Json)| {
        kind["id"] = id.into();
        format!("    {kind}")
    };
    let lines: Vec<String> = (1..).zip(types).map(numbered).collect();
    format!(
        "{{\n  \"folders\": [\".\"],\n  \"propertyTypes\": [\n{}\n  ]\n}}\n",
        lines.join(",\n")
    )
}

fn class(name: &str, colour: u32, use_as: &str, properties: &[Property]) -> Json {
    let members: Vec<Json> = properties.iter().map(member).collect();
    json!({"name": name, "type": "class", "color": format!("#ff{colour:06x}"), "drawFill": true, "useAs": [use_as], "members": members})
}

fn member(&Property { name, domain }: &Property) -> Json {
    match domain {
        Domain::Flag { default } => json!({"name": name, "type": "bool", "value": default}),
        Domain::Number {
            default,
            whole: true,
            ..
        } => json!({"name": name, "type": "int", "value": default as i64}),
        Domain::Number { default, .. } => json!({"name": name, "type": "float", "value": default}),
        Domain::Text => json!({"name": name, "type": "string", "value": ""}),
        Domain::Choice { title, words } => {
            json!({"name": name, "type": "string", "propertyType": title, "value": words[0]})
        }
    }
}
