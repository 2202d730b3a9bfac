//! One tree for both formats, with the field names of Tiled's JSON.
//!
//! XML has only text, so the accessors convert. An absent field gives a default, but one that is
//! present and makes no sense is an error: nothing is misread silently.

use super::limits::{self, Budget};
use super::{Outcome, json, quoted, text, xml};

#[derive(Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Absent,
    Bool(bool),
    Number(f64),
    Text(String),
    /// Tile data, which as a list would take eight times the memory.
    Cells(Vec<u32>),
    List(Vec<Value>),
    Record(Vec<(String, Value)>),
}

impl Value {
    /// Tells the format by content, since any file may name files of either format.
    pub fn parse(bytes: &[u8], budget: &mut Budget) -> Outcome<Self> {
        budget.allow_for(bytes.len());
        let text = text::decode(bytes)?;
        let text = text.trim_start_matches('\u{feff}');
        match text.trim_start().chars().next() {
            Some('<') => xml::parse(text, budget),
            Some('{') => json::parse(text, budget),
            Some(_) => Err(NOT_TILED.into()),
            None => Err("The file is empty.".into()),
        }
    }

    pub fn get(&self, key: &str) -> &Value {
        let found = self.fields().iter().find(|(name, _)| name == key);
        found.map_or(&Self::Absent, |(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), Self::Absent)
    }

    pub fn fields(&self) -> &[(String, Value)] {
        match self {
            Self::Record(fields) => fields,
            _ => &[],
        }
    }

    pub fn list(&self, key: &str) -> Outcome<&[Value]> {
        match self.get(key) {
            Self::List(items) if items.iter().all(|item| matches!(item, Self::Record(_))) => {
                Ok(items)
            }
            Self::Absent => Ok(&[]),
            other => Err(other.should_be(key, "a list of records")),
        }
    }

    /// Empty if absent.
    pub fn text(&self, key: &str) -> &str {
        match self.get(key) {
            Self::Text(text) => text,
            _ => "",
        }
    }

    /// Tiled has called this both `type` and `class`.
    pub fn class(&self) -> &str {
        match self.text("class") {
            "" => self.text("type"),
            class => class,
        }
    }

    pub fn flag(&self, key: &str) -> Outcome<Option<bool>> {
        match self.get(key) {
            Self::Absent => Ok(None),
            Self::Bool(value) => Ok(Some(*value)),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("true") => Ok(Some(true)),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => Ok(Some(false)),
            other => match other.as_number() {
                Some(number) => Ok(Some(number != 0.0)),
                None => Err(other.should_be(key, "true or false")),
            },
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|n: &f64| n.is_finite()),
            _ => None,
        }
    }

    /// A coordinate, size, angle or factor.
    pub fn number(&self, key: &str) -> Outcome<Option<f64>> {
        self.checked(key, "a number from -1,000,000 to 1,000,000", |number| {
            number.abs() <= limits::COORDINATE
        })
    }

    /// Two numbers, each `default` if absent.
    pub fn pair(&self, [x, y]: [&str; 2], default: f64) -> Outcome<[f64; 2]> {
        Ok([self.number(x)?, self.number(y)?].map(|number| number.unwrap_or(default)))
    }

    /// An id or a count.
    pub fn whole(&self, key: &str) -> Outcome<Option<u32>> {
        let number = self.checked(key, "a whole number from 0 to 4,294,967,295", is_u32)?;
        Ok(number.map(|number| number as u32))
    }

    /// A width and height in whole pixels or cells, unless either is absent or 0.
    pub fn size(&self, [width, height]: [&str; 2]) -> Outcome<Option<[u32; 2]>> {
        let size = [self.whole(width)?, self.whole(height)?].map(Option::unwrap_or_default);
        Ok(Some(size).filter(|size| !size.contains(&0)))
    }

    /// Red, green, blue and alpha, from `#RRGGBB` or `#AARRGGBB`.
    pub fn color(&self, key: &str) -> Outcome<Option<[u8; 4]>> {
        let digits = self.text(key).trim().trim_start_matches('#');
        let bytes = u32::from_str_radix(digits, 16).map(u32::to_be_bytes);
        match (digits.len(), bytes) {
            (0, _) => Ok(None),
            (6, Ok([_, red, green, blue])) => Ok(Some([red, green, blue, 255])),
            (8, Ok([alpha, red, green, blue])) => Ok(Some([red, green, blue, alpha])),
            _ => Err(self.get(key).should_be(key, "a colour such as #80c0ff")),
        }
    }

    fn checked(&self, key: &str, allowed: &str, allows: fn(f64) -> bool) -> Outcome<Option<f64>> {
        match self.get(key) {
            Self::Absent => Ok(None),
            value => match value.as_number() {
                Some(number) if allows(number) => Ok(Some(number)),
                _ => Err(value.should_be(key, allowed)),
            },
        }
    }

    pub fn should_be(&self, key: &str, allowed: &str) -> String {
        let found = match self {
            Self::Absent => "missing".into(),
            Self::Bool(value) => value.to_string(),
            // Printing fractions would add 5 kB to the download.
            Self::Number(number) if number.fract() != 0.0 => "a fraction".into(),
            Self::Number(number) if number.abs() > 1e18 => "a vast number".into(),
            Self::Number(number) => quoted(&(*number as i64).to_string()),
            Self::Text(text) => quoted(text),
            Self::Cells(_) | Self::List(_) => "a list".into(),
            Self::Record(_) => "a record".into(),
        };
        format!("{} is {found}, but must be {allowed}.", quoted(key))
    }
}

pub fn is_u32(number: f64) -> bool {
    f64::from(number as u32) == number
}

const NOT_TILED: &str = "It is neither XML nor JSON, so it is not a file saved by Tiled.";
