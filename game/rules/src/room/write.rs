//! Writes a room as a Tiled map.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::data::{PAR, Room, SET, TITLE};
use crate::class::Value;
use crate::piece::Area;
use crate::space::around;

type Xml = Writer<Vec<u8>>;

impl Room {
    /// The text of a `.tmx` file, which [`Room::read`] turns back into the same room.
    pub fn to_tmx(&self) -> String {
        let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
        // Writing to memory cannot fail.
        _ = self.write_map(&mut xml);
        String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n"
    }

    fn write_map(&self, xml: &mut Xml) -> io::Result<()> {
        let start_id = u64::from(self.free_id());
        let next_id = (start_id + 1 + self.terrain.len() as u64).to_string();
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        let map = xml.create_element("map").with_attributes([
            ("version", "1.10"),
            ("orientation", "orthogonal"),
            ("renderorder", "right-down"),
            ("width", "32"),
            ("height", "18"),
            ("tilewidth", "32"),
            ("tileheight", "32"),
            ("infinite", "0"),
            ("backgroundcolor", "#241b3d"),
            ("nextlayerid", "3"),
            ("nextobjectid", &next_id),
        ]);
        map.write_inner_content(|xml| {
            let settings = [
                self.par.map(|par| (PAR.name, Value::Number(par.into()))),
                Some((SET.name, self.set.name().into())),
                (!self.title.is_empty()).then(|| (TITLE.name, self.title.as_str().into())),
            ];
            properties(xml, &Vec::from_iter(settings.into_iter().flatten()))?;
            let ground = [
                ("color", "#b98a62"),
                ("draworder", "index"),
                ("id", "1"),
                ("name", "ground"),
            ];
            xml.create_element("objectgroup")
                .with_attributes(ground)
                .write_inner_content(|xml| {
                    properties(xml, &[("solid", true.into())])?;
                    (start_id + 1..)
                        .zip(&self.terrain)
                        .try_for_each(|(id, part)| {
                            let marks =
                                Vec::from_iter(part.one_way.then(|| ("oneway", true.into())));
                            object(xml, id, "", &part.area, &marks)
                        })
                })?;
            let things = [("id", "2"), ("name", "things")];
            xml.create_element("objectgroup")
                .with_attributes(things)
                .write_inner_content(|xml| {
                    let start = Area::Box(around(self.start.into(), 0.0, 0.0));
                    object(xml, start_id, "start", &start, &[])?;
                    self.pieces.iter().try_for_each(|piece| {
                        let values = Vec::from_iter(
                            piece.values().map(|(name, value)| (name, value.clone())),
                        );
                        object(xml, piece.id.into(), piece.class.name, &piece.area, &values)
                    })
                })?;
            Ok(())
        })?;
        Ok(())
    }
}

fn object(
    xml: &mut Xml,
    id: u64,
    class: &str,
    area: &Area,
    values: &[(&str, Value)],
) -> io::Result<()> {
    let bounds = area.bounds();
    let is_point = bounds.width() == 0.0 && bounds.height() == 0.0;
    let is_box = matches!(area, Area::Box(_)) && !is_point;
    let mut attributes = vec![("id", id.to_string())];
    attributes.extend((!class.is_empty()).then(|| ("type", class.to_owned())));
    let lengths = [
        ("x", bounds.left),
        ("y", bounds.top),
        ("width", bounds.width()),
        ("height", bounds.height()),
    ];
    let lengths = &lengths[..if is_box { 4 } else { 2 }];
    attributes.extend(
        lengths
            .iter()
            .map(|(name, length)| (*name, length.to_string())),
    );
    let element = xml
        .create_element("object")
        .with_attributes(attributes.iter().map(|(name, text)| (*name, text.as_str())));
    if is_box && values.is_empty() {
        return element.write_empty().map(drop);
    }
    element.write_inner_content(|xml| {
        properties(xml, values)?;
        if is_point {
            xml.create_element("point").write_empty()?;
        } else if !is_box {
            let corners = area.corners([bounds.left, bounds.top].into());
            let points: Vec<String> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
            xml.create_element("polygon")
                .with_attribute(("points", points.join(" ").as_str()))
                .write_empty()?;
        }
        Ok(())
    })?;
    Ok(())
}

fn properties(xml: &mut Xml, values: &[(&str, Value)]) -> io::Result<()> {
    if values.is_empty() {
        return Ok(());
    }
    xml.create_element("properties")
        .write_inner_content(|xml| {
            for (name, value) in values {
                let (kind, text) = match value {
                    Value::Flag(flag) => (Some("bool"), flag.to_string()),
                    Value::Number(number) => (Some("float"), number.to_string()),
                    Value::Text(text) => (None, text.clone()),
                };
                let element = xml
                    .create_element("property")
                    .with_attribute(("name", *name))
                    .with_attributes(kind.map(|kind| ("type", kind)));
                // In an attribute, a line end or a tab would read back as a space.
                if text.contains(['\n', '\t']) {
                    element.write_text_content(BytesText::new(&text))?;
                } else {
                    element
                        .with_attribute(("value", text.as_str()))
                        .write_empty()?;
                }
            }
            Ok(())
        })?;
    Ok(())
}
