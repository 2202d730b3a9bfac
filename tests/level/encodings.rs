//! However a map is saved, it is the same level.

use footlight::{LevelReader, Property};

use crate::support::*;

const GIDS: [u32; 16] = [
    0,
    0,
    0,
    0,
    0,
    2 | FLIP_X,
    0,
    0,
    0,
    0,
    3 | FLIP_Y | FLIP_DIAGONAL,
    0,
    1,
    1,
    1,
    16,
];

#[test]
fn every_tile_encoding_gives_the_same_cells() {
    let per_tile = GIDS.map(|gid| {
        if gid == 0 {
            "<tile/>".into()
        } else {
            format!(r#"<tile gid="{gid}"/>"#)
        }
    });
    let mut xml = vec![
        format!("<data>{}</data>", per_tile.concat()),
        format!("<data encoding='csv'>\n{},\n</data>", csv(&GIDS)),
    ];
    let mut json = vec![format!(r#""data":[{}]"#, csv(&GIDS))];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&bytes_of(&GIDS), compression);
        xml.push(format!(
            "<data encoding='base64' compression='{compression}'>\n   {data}\n  </data>"
        ));
        json.push(format!(
            r#""encoding":"base64","compression":"{compression}","data":"{data}""#
        ));
    }
    let xml = xml
        .iter()
        .map(|data| map("", &format!("<layer>{data}</layer>")));
    let json = json.iter().map(|data| format!(r#"{{"width":4,"height":4,"tilewidth":16,"tileheight":16,"layers":[{{"type":"tilelayer",{data}}}]}}"#));
    for text in xml.chain(json) {
        assert_eq!(read(&text).tile_layers[0].gids, GIDS, "{text}");
    }
}

#[test]
fn byte_order_marks_and_line_ends_change_nothing() {
    let note = "<properties><property name='note'>첫째 &amp; é\nsecond</property></properties>";
    let text = map(
        "",
        &(layer("땅 ground", "", ".... .... .... 1111")
            + &objects("é", &format!("<object name='영웅'>{note}</object>"))),
    );
    let plain = read(&text);
    assert_eq!(
        plain.objects[0].properties["note"],
        Property::Text("첫째 & é\nsecond".into())
    );
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("?>", "?><!DOCTYPE map SYSTEM \"map.dtd\"><!-- old -->")
            .into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace("UTF-8", "UTF-16").into_bytes(),
    ] {
        assert_eq!(try_files(&[("map.tmx", &bytes)]).unwrap(), plain);
    }
}

#[test]
fn other_text_encodings_are_read_only_if_declared() {
    let latin = |text: String| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    let text = map("", &objects("café", "<object/>"));
    let declared = latin(text.replace("UTF-8", "ISO-8859-1"));
    assert_eq!(
        try_files(&[("map.tmx", &declared)]).unwrap().objects[0].layer,
        "café"
    );
    let error = try_files(&[("map.tmx", &latin(text))]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "map.tmx: Line 4 is not UTF-8 text. Save the file as UTF-8."
    );
}

#[test]
fn each_path_is_relative_to_its_file_and_formats_mix() {
    let map = r#"{"width":1,"height":1,"tilewidth":16,"tileheight":16,"tilesets":[{"firstgid":1,"source":"..\\타일 é\\set.json"}],
        "layers":[{"type":"tilelayer","data":[1]},{"type":"objectgroup","objects":[{"template":"kinds/coin.tx"},{"template":"./kinds/coin.tx"}]}]}"#;
    let mut reader = LevelReader::new("my maps/a.tmx");
    for round in [
        vec![("my maps/a.tmx", map)],
        vec![
            (
                "my maps/kinds/coin.tx",
                r#"<template><tileset firstgid="1" source="../../타일 é/set.json"/><object gid="1"/></template>"#,
            ),
            (
                "타일 é/set.json",
                r#"<tileset tilewidth="16" tileheight="16"><image source="art\a b.png"/></tileset>"#,
            ),
        ],
        vec![("타일 é/art/a b.png", "")],
    ] {
        assert_eq!(
            reader.needs(),
            round.iter().map(|file| file.0).collect::<Vec<_>>()
        );
        for (path, text) in round {
            reader.supply(path, Ok(text.as_bytes())).unwrap();
        }
    }
    assert_eq!(reader.finish().unwrap().objects.len(), 2);
}

#[test]
fn only_the_images_that_a_collection_uses_are_fetched() {
    let tiles: String = (0..2000)
        .map(|id| {
            format!(r#"<tile id="{id}"><image source="{id}.png" width="16" height="16"/></tile>"#)
        })
        .collect();
    let text = map(&tiles, &layer("ground", "", ".... .... .... 8888"))
        .replace(r#"<image source="sheet.png"/>"#, "");
    let mut fetched = Vec::new();
    let level = footlight::Level::read("map.tmx", |path| {
        fetched.push(path.to_owned());
        Ok::<_, &str>(text.as_bytes())
    });
    assert!(level.is_ok());
    assert_eq!(fetched, ["map.tmx", "7.png"]);
}

#[test]
fn properties_keep_their_types_in_both_formats() {
    let xml = read(&map(
        "",
        r##"<properties>
        <property name="n" type="int" value="-3"/><property name="f" type="float" value="0.1"/><property name="b" type="bool" value="false"/>
        <property name="s" value="7"/><property name="c" type="color" value="#ff102030"/><property name="o" type="object" value="12"/>
        <property name="k" type="class"><properties><property name="hp" type="int" value="2"/></properties></property>
        <property name="l" type="list"><item type="int" value="1"/><item value="two"/></property></properties>"##,
    ));
    let json = read(
        r##"{"width":4,"height":4,"tilewidth":16,"tileheight":16,"layers":[],"properties":[
        {"name":"n","type":"int","value":-3},{"name":"f","type":"float","value":0.1},{"name":"b","type":"bool","value":false},
        {"name":"s","type":"string","value":"7"},{"name":"c","type":"color","value":"#ff102030"},{"name":"o","type":"object","value":12},
        {"name":"k","type":"class","value":{"hp":2}},
        {"name":"l","type":"list","value":[{"type":"int","value":1},{"type":"string","value":"two"}]}]}"##,
    );
    assert_eq!(xml.properties, json.properties);
    assert_eq!(
        format!("{:?}", xml.properties),
        r##"{"b": Bool(false), "c": Text("#ff102030"), "f": Number(0.1), "k": Class({"hp": Number(2.0)}), "l": List([Number(1.0), Text("two")]), "n": Number(-3.0), "o": Number(12.0), "s": Text("7")}"##
    );
}

#[test]
fn old_json_keeps_tiles_and_properties_as_records() {
    let level = read(
        r#"{"width":4,"height":4,"tilewidth":16,"tileheight":16,"version":1,"properties":{"music":"waltz"},
        "tilesets":[{"firstgid":1,"image":"sheet.png","tilewidth":16,"tileheight":16,"tiles":{"3":{"type":"solid"}},
            "tileproperties":{"0":{"collides":"true"},"1":{"collides":""},"2":{"collides":"false"}}}],
        "layers":[{"type":"tilelayer","data":[0,0,0,0, 0,0,0,0, 5,0,0,0, 1,2,3,4]}]}"#,
    );
    assert_eq!(level.properties["music"].as_text(), Some("waltz"));
    assert_eq!(ground_of(&level), ".... .... .... ##.#");
}

#[test]
fn a_list_inside_a_class_keeps_its_items_whatever_its_name() {
    for member in ["drops", "data"] {
        let level = read(&format!(
            r#"{{"width":1,"height":1,"tilewidth":16,"tileheight":16,"layers":[],"properties":[{{"name":"loot",
            "type":"class","value":{{"{member}":[{{"type":"int","value":1}},{{"type":"string","value":"b"}}]}}}}]}}"#
        ));
        let items = Property::List(vec![Property::Number(1.0), Property::Text("b".into())]);
        assert_eq!(
            level.properties["loot"],
            Property::Class([(member.into(), items)].into())
        );
    }
}

#[test]
fn tileds_own_tileset_is_not_fetched() {
    let text = map("", "<tileset firstgid='50' source=':/automap-tiles.tsx'/>");
    assert_eq!(read(&text).warnings, read(&map("", "")).warnings);
}

#[test]
fn a_collections_image_has_its_real_size() {
    let tile = "<tile id='0'><image source='big sheet.png' width='16' height='16'/></tile>";
    let text = map(tile, &objects("a", "<object gid='1' y='64'/>"));
    let level = read(&text.replace(r#"<image source="sheet.png"/>"#, ""));
    assert_eq!(
        level.objects[0].bounds,
        footlight::Rect::new(0.0, 0.0, 64.0, 64.0)
    );
}

#[test]
fn gzip_is_read_with_any_header_and_refused_with_a_wrong_sum() {
    let builder = flate2::GzBuilder::new()
        .extra([0, 1, 0])
        .filename("a")
        .comment("b");
    let mut bytes = Vec::new();
    let cells = bytes_of(&GIDS);
    std::io::Read::read_to_end(
        &mut builder.read(&cells[..], Default::default()),
        &mut bytes,
    )
    .unwrap();
    let text = |bytes: &[u8]| {
        let data = packed(bytes, "");
        map(
            "",
            &format!("<layer><data encoding='base64' compression='gzip'>{data}</data></layer>"),
        )
    };
    assert_eq!(read(&text(&bytes)).tile_layers[0].gids, GIDS);
    let sum = bytes.len() - 8;
    bytes[sum] ^= 1;
    assert_holds(&refusal(&text(&bytes)), &["gzip data is damaged"]);
}
