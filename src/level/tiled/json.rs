//! JSON to [`Value`], within the limits.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::Outcome;
use super::limits::{self, Budget};
use super::value::{Value, is_u32};

pub fn parse(text: &str, budget: &mut Budget) -> Outcome<Value> {
    let mut json = serde_json::Deserializer::from_str(text);
    let seed = Seed {
        budget,
        depth: 0,
        holds_cells: false,
        in_properties: false,
    };
    let value = seed.deserialize(&mut json);
    value
        .and_then(|value| json.end().map(|()| value))
        .map_err(|error| {
            let (line, column) = (error.line(), error.column());
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |parts| parts.0);
            match error.is_data() {
                true => format!("Line {line}, column {column}: {cause}"),
                false => format!("The JSON is damaged at line {line}, column {column}: {cause}."),
            }
        })
}

struct Seed<'a> {
    budget: &'a mut Budget,
    depth: usize,
    /// Whether a list here is tile data.
    holds_cells: bool,
    /// There, `data` is a name like any other.
    in_properties: bool,
}

impl Seed<'_> {
    fn child<E: Error>(&mut self, key: &str) -> Result<Seed<'_>, E> {
        if self.depth >= limits::TREE_DEPTH {
            return Err(E::custom(limits::too_deep()));
        }
        self.budget.spend(Budget::ITEM).map_err(E::custom)?;
        Ok(Seed {
            budget: self.budget,
            depth: self.depth + 1,
            holds_cells: key == "data" && !self.in_properties,
            in_properties: self.in_properties || key.ends_with("properties"),
        })
    }

    /// For a key or a cell. Reading them as serde's own types would bring in its number printing.
    fn scalar(&mut self) -> Seed<'_> {
        Seed {
            budget: self.budget,
            depth: limits::TREE_DEPTH,
            holds_cells: false,
            in_properties: false,
        }
    }

    fn read_cells<'de, A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Value, A::Error> {
        let mut cells = Vec::new();
        while let Some(cell) = list.next_element_seed(self.scalar())? {
            match cell {
                _ if cells.len() as u64 == limits::CELLS => {
                    return Err(Error::custom(limits::too_many_cells()));
                }
                Value::Number(gid) if is_u32(gid) => cells.push(gid as u32),
                other => return Err(Error::custom(other.should_be("data", "a tile id"))),
            }
        }
        Ok(Value::Cells(cells))
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Absent)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(Value::Number(value))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Value, A::Error> {
        if self.holds_cells {
            return self.read_cells(list);
        }
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child("")?)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut record: A) -> Result<Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(Value::Text(key)) = record.next_key_seed(self.scalar())? {
            let value = record.next_value_seed(self.child(&key)?)?;
            fields.push((key, value));
        }
        Ok(Value::Record(fields))
    }
}
