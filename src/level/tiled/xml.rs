//! XML to [`Value`], rearranged as Tiled's JSON has it.
//!
//! The parser streams, and expands no entities but XML's own, so a DTD can neither fetch nor swell.

use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::limits::{self, Budget};
use super::value::Value;
use super::{Outcome, quoted};

/// Tiled writes at most about twenty.
const MOST_ATTRIBUTES: usize = 256;

/// The encoding that a file's first line states, in upper case.
pub fn declared_encoding(bytes: &[u8]) -> Option<String> {
    match Reader::from_reader(bytes).read_event() {
        Ok(Event::Decl(head)) => Some(head.encoding()?.ok()?.trim().to_ascii_uppercase()),
        _ => None,
    }
}

pub fn parse(text: &str, budget: &mut Budget) -> Outcome<Value> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    read_root(&mut reader, budget).map_err(|cause| {
        let before = text.bytes().take(reader.buffer_position() as usize);
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        format!("Line {line}: {cause}")
    })
}

fn damaged(cause: impl std::fmt::Display) -> String {
    let cause: String = cause.to_string().chars().take(200).collect();
    format!("The XML is damaged: {cause}.")
}

fn read_root(reader: &mut Reader<&[u8]>, budget: &mut Budget) -> Outcome<Value> {
    let mut open: Vec<Element> = Vec::new();
    loop {
        let text = match reader.read_event().map_err(damaged)? {
            Event::Start(start) => {
                if open.len() >= limits::TREE_DEPTH {
                    return Err(limits::too_deep());
                }
                let element = Element::open(&start)?;
                if open.is_empty() && element.tag.eq_ignore_ascii_case("html") {
                    return Err(
                        "It is a web page, not a file saved by Tiled. Check its address.".into(),
                    );
                }
                open.push(element);
                continue;
            }
            Event::End(_) => {
                let mut element = open.pop().ok_or_else(|| damaged("a stray end tag"))?;
                let Some(parent) = open.last_mut() else {
                    let tag = std::mem::take(&mut element.tag);
                    element.set("type", Value::Text(tag));
                    return Ok(Value::Record(element.fields));
                };
                parent.adopt(element, budget)?;
                continue;
            }
            Event::Text(text) => text.xml10_content(),
            Event::CData(text) => text.xml10_content(),
            Event::GeneralRef(entity) => resolve(&entity)?.into(),
            Event::Eof => return Err(damaged("the file ends too early")),
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.text += &text;
        }
    }
}

fn resolve(entity: &BytesRef) -> Outcome<String> {
    match entity.resolve_char_ref().map_err(damaged)? {
        Some(character) => Ok(character.into()),
        None => match escape::resolve_xml_entity(entity) {
            Some(text) => Ok(text.into()),
            None => Err(damaged(format!("unknown entity {}", quoted(entity)))),
        },
    }
}

struct Element {
    tag: String,
    fields: Vec<(String, Value)>,
    text: String,
    /// From `<tile>` children, in tile data with no encoding.
    cells: Vec<u32>,
}

impl Element {
    fn open(start: &BytesStart) -> Outcome<Self> {
        let mut fields = Vec::new();
        for attribute in start.attributes() {
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = Value::Text(value.map_err(damaged)?.into());
            fields.push((attribute.key.as_ref().into(), value));
            if fields.len() > MOST_ATTRIBUTES {
                return Err(damaged("an element has too many attributes"));
            }
        }
        Ok(Self {
            tag: start.local_name().as_ref().into(),
            fields,
            text: String::new(),
            cells: Vec::new(),
        })
    }

    fn field(&mut self, key: &str) -> &mut Value {
        let found = self.fields.iter().position(|(name, _)| name == key);
        let index = found.unwrap_or_else(|| {
            self.fields.push((key.into(), Value::Absent));
            self.fields.len() - 1
        });
        &mut self.fields[index].1
    }

    fn set(&mut self, key: &str, value: Value) {
        *self.field(key) = value;
    }

    fn push(&mut self, key: &str, child: Element) {
        match self.field(key) {
            Value::List(items) => items.push(Value::Record(child.fields)),
            other => *other = Value::List(vec![Value::Record(child.fields)]),
        }
    }

    /// Moves fields up from a child, each from its first name to its second.
    fn lift(&mut self, child: &mut Element, names: &[[&str; 2]]) {
        for [from, to] in names {
            self.set(to, std::mem::take(child.field(from)));
        }
    }

    /// The tile data within a `<data>` or `<chunk>`.
    fn content(&mut self) -> Value {
        match self.cells.is_empty() {
            true => Value::Text(std::mem::take(&mut self.text)),
            false => Value::Cells(std::mem::take(&mut self.cells)),
        }
    }

    /// Files a finished child where JSON has it. Unknown elements are ignored, as the format asks.
    fn adopt(&mut self, mut child: Element, budget: &mut Budget) -> Outcome<()> {
        let tag = std::mem::take(&mut child.tag);
        if tag == "tile" && matches!(&*self.tag, "data" | "chunk") {
            self.cells
                .push(Value::Record(child.fields).whole("gid")?.unwrap_or(0));
            return Ok(());
        }
        budget.spend(Budget::ITEM * (child.fields.len() + 1))?;
        match (&*self.tag, &*tag) {
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
                let kind = if tag == "layer" { "tilelayer" } else { &tag };
                child.set("type", Value::Text(kind.into()));
                self.push("layers", child);
            }
            ("map", "tileset") => self.push("tilesets", child),
            ("tileset", "tile") => self.push("tiles", child),
            ("objectgroup", "object") => self.push("objects", child),
            ("animation", "frame") => self.push("frames", child),
            ("tile", "animation") => self.lift(&mut child, &[["frames", "animation"]]),
            ("template", "tileset" | "object")
            | ("tileset", "tileoffset")
            | ("tile", "objectgroup") => self.set(&tag, Value::Record(child.fields)),
            ("properties", "property") | ("property" | "item", "item") => {
                // Text of several lines is the element's content.
                let text = std::mem::take(&mut child.text);
                if let value @ Value::Absent = child.field("value") {
                    *value = Value::Text(text);
                }
                self.push("items", child);
            }
            (_, "properties") => self.lift(&mut child, &[["items", "properties"]]),
            ("object", "ellipse" | "point" | "capsule") => self.set(&tag, Value::Bool(true)),
            ("object", "polygon" | "polyline") => self.lift(&mut child, &[["points", &tag]]),
            ("object", "text") => {
                let text = std::mem::take(&mut child.text);
                child.set("text", Value::Text(text));
                self.set("text", Value::Record(child.fields));
            }
            (_, "image") => self.lift(
                &mut child,
                &[
                    ["source", "image"],
                    ["width", "imagewidth"],
                    ["height", "imageheight"],
                    ["trans", "transparentcolor"],
                ],
            ),
            ("image", "data") => {
                let address = format!("data:;base64,{}", child.text.trim());
                self.set("source", Value::Text(address));
            }
            ("layer", "data") => {
                self.set("data", child.content());
                self.lift(
                    &mut child,
                    &["encoding", "compression", "chunks"].map(|key| [key; 2]),
                );
            }
            ("data", "chunk") => {
                let content = child.content();
                child.set("data", content);
                self.push("chunks", child);
            }
            _ => {}
        }
        Ok(())
    }
}
