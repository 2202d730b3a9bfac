//! How a material is described to a room's maker: its name, its size and its properties.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::error::Error;

/// The greatest length that a property may have, in tiles, or time, in seconds.
const MOST: f64 = 1000.0;

#[derive(PartialEq)]
pub struct Class {
    /// Its class in Tiled.
    pub name: &'static str,
    /// In tiles, when it is placed with one click. With no size, it is always a point.
    pub size: [f64; 2],
    /// Other sizes, for a piece that has chosen this word, such as a curtain of `beads`.
    pub sizes: &'static [(&'static str, [f64; 2])],
    /// Any outline counts, an ellipse or a turned box too, and not only a polygon.
    pub traced: bool,
    /// It has weight, and so costs time on every tick.
    pub falls: bool,
    /// `0xRRGGBB`, in Tiled.
    pub colour: u32,
    /// The drawings that `look` can name.
    pub looks: &'static [&'static str],
    pub properties: &'static [Property],
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Class {
    /// What a class has unless it says otherwise.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        size: [1.0, 1.0],
        sizes: &[],
        traced: false,
        falls: false,
        colour: 0xc9a15a,
        looks: &[],
        properties: &[],
    };

    pub fn property(&self, name: &str) -> Option<&'static Property> {
        self.properties.iter().find(|known| known.name == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Property {
    pub name: &'static str,
    pub domain: Domain,
}

/// The values that a property can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Domain {
    Flag {
        default: bool,
    },
    Number {
        default: f64,
        range: [f64; 2],
        whole: bool,
    },
    /// Empty by default.
    Text,
    /// The first is the default. `title` names the list in Tiled.
    Choice {
        title: &'static str,
        words: &'static [&'static str],
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
}

impl Property {
    pub(crate) const fn flag(name: &'static str, default: bool) -> Self {
        let domain = Domain::Flag { default };
        Self { name, domain }
    }

    pub(crate) const fn signed(name: &'static str, default: f64) -> Self {
        Self::number(name, default, [-MOST, MOST], false)
    }

    /// A number that cannot be negative.
    pub(crate) const fn amount(name: &'static str, default: f64) -> Self {
        Self::number(name, default, [0.0, MOST], false)
    }

    /// A whole number, which is `least` by default.
    pub(crate) const fn count(name: &'static str, least: f64, most: f64) -> Self {
        Self::number(name, least, [least, most], true)
    }

    const fn number(name: &'static str, default: f64, range: [f64; 2], whole: bool) -> Self {
        let domain = Domain::Number {
            default,
            range,
            whole,
        };
        Self { name, domain }
    }

    pub(crate) const fn text(name: &'static str) -> Self {
        let domain = Domain::Text;
        Self { name, domain }
    }

    pub(crate) const fn choice(
        name: &'static str,
        title: &'static str,
        words: &'static [&'static str],
    ) -> Self {
        let domain = Domain::Choice { title, words };
        Self { name, domain }
    }

    pub fn default(&self) -> Value {
        match self.domain {
            Domain::Flag { default } => Value::Flag(default),
            Domain::Number { default, .. } => Value::Number(default),
            Domain::Text => "".into(),
            Domain::Choice { words, .. } => words[0].into(),
        }
    }

    /// What Tiled's value means for this property. Text may spell a flag or a number.
    pub fn read(&self, given: &footlight::Property) -> Result<Value, Error> {
        let value = match self.domain {
            Domain::Flag { .. } => given.as_bool().map(Value::Flag),
            Domain::Number { range, whole, .. } => (given.as_number())
                .filter(|n| (range[0]..=range[1]).contains(n) && (!whole || n.fract() == 0.0))
                .map(Value::Number),
            Domain::Text => given.as_text().map(Value::from),
            Domain::Choice { words, .. } => given.as_text().and_then(|text| {
                let named = |word: &&&str| text.is_empty() || word.eq_ignore_ascii_case(text);
                words.iter().find(named).map(|&word| word.into())
            }),
        };
        value.ok_or_else(|| Error(format!("{} must be {}", self.name, self.allowed())))
    }

    fn allowed(&self) -> String {
        match self.domain {
            Domain::Flag { .. } => "true or false".into(),
            Domain::Number { range, whole, .. } => {
                let whole = if whole { "whole " } else { "" };
                format!("a {whole}number from {} to {}", range[0], range[1])
            }
            Domain::Text => "a string".into(),
            Domain::Choice { words, .. } => format!("one of {}", words.join(", ")),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Value> for footlight::Property {
    fn from(value: Value) -> Self {
        match value {
            Value::Flag(flag) => Self::Bool(flag),
            Value::Number(number) => Self::Number(number),
            Value::Text(text) => Self::Text(text),
        }
    }
}
