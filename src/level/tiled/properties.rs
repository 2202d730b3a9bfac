//! Custom properties, in every form that Tiled has saved them.

use super::limits::{self, Budget};
use super::value::Value;
use super::{Outcome, quoted, within};
use crate::level::{Properties, Property};

/// The properties of a map, layer, tile or object.
pub fn of(owner: &Value) -> Outcome<Properties> {
    read(owner.get("properties"), 0)
}

/// Reads a list of named and typed entries, or a plain record, as old JSON and classes have.
pub fn read(source: &Value, depth: usize) -> Outcome<Properties> {
    let mut properties = Properties::new();
    if let Value::List(entries) = source {
        for entry in entries {
            let name = entry.text("name");
            let value = within(typed(entry, depth), || format!("Property {}", quoted(name)))?;
            properties.insert(name.into(), value);
        }
    }
    for (name, value) in source.fields() {
        properties.insert(name.clone(), plain(value, depth)?);
    }
    Ok(properties)
}

fn typed(entry: &Value, depth: usize) -> Outcome<Property> {
    if depth > limits::NESTING {
        return Err(limits::too_deep());
    }
    let value = entry.get("value");
    Ok(match (entry.text("type"), value) {
        ("bool", _) => Property::Bool(entry.flag("value")?.unwrap_or(false)),
        ("int" | "float" | "object", _) => Property::Number(
            value
                .as_number()
                .ok_or_else(|| value.should_be("value", "a number"))?,
        ),
        ("class", Value::Record(_)) => Property::Class(read(value, depth + 1)?),
        ("class", _) => Property::Class(read(entry.get("properties"), depth + 1)?),
        ("list", _) => {
            let items = entry.list(if matches!(value, Value::List(_)) {
                "value"
            } else {
                "items"
            })?;
            Property::List(
                items
                    .iter()
                    .map(|item| typed(item, depth + 1))
                    .collect::<Outcome<_>>()?,
            )
        }
        _ => plain(value, depth)?,
    })
}

fn plain(value: &Value, depth: usize) -> Outcome<Property> {
    if depth > limits::NESTING {
        return Err(limits::too_deep());
    }
    Ok(match value {
        Value::Absent => Property::Text(String::new()),
        Value::Bool(value) => Property::Bool(*value),
        Value::Number(number) => Property::Number(*number),
        Value::Text(text) => Property::Text(text.clone()),
        Value::Cells(cells) => {
            Property::List(cells.iter().map(|&n| Property::Number(n.into())).collect())
        }
        // The items of a list keep their types, also inside a class.
        Value::List(items) => Property::List(
            items
                .iter()
                .map(|item| match item.has("type") && item.has("value") {
                    true => typed(item, depth + 1),
                    false => plain(item, depth + 1),
                })
                .collect::<Outcome<_>>()?,
        ),
        Value::Record(_) => Property::Class(read(value, depth + 1)?),
    })
}

/// Adds those of `inherited` that `own` does not set.
pub fn inherit(own: &mut Properties, inherited: &Properties, budget: &mut Budget) -> Outcome<()> {
    budget.copy(weight(inherited))?;
    for (name, value) in inherited {
        match (own.get_mut(name), value) {
            (Some(Property::Class(own)), Property::Class(members)) => {
                inherit(own, members, budget)?
            }
            (Some(_), _) => {}
            (None, _) => _ = own.insert(name.clone(), value.clone()),
        }
    }
    Ok(())
}

/// About how many bytes a copy takes.
pub fn weight(properties: &Properties) -> usize {
    fn weigh(value: &Property) -> usize {
        Budget::ITEM
            + match value {
                Property::Text(text) => text.len(),
                Property::List(items) => items.iter().map(weigh).sum(),
                Property::Class(members) => weight(members),
                Property::Bool(_) | Property::Number(_) => 0,
            }
    }
    properties
        .iter()
        .map(|(name, value)| name.len() + weigh(value))
        .sum()
}
