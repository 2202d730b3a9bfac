//! What cannot be read gets a message that names the file and the cause.

use footlight::{Level, LevelReader};

use crate::support::*;

fn with_data(attributes: &str, data: &str) -> String {
    map(
        "",
        &format!("<layer name='hills'><data {attributes}>{data}</data></layer>"),
    )
}

#[test]
fn damage_is_named() {
    let good = map("", &layer("hills", "", ".... .... .... 1111"));
    let zlib = packed(&bytes_of(&[1; 16]), "zlib");
    for (text, causes) in [
        (
            good.replace("orthogonal", "isometric"),
            &["The map is isometric; only orthogonal maps are supported."][..],
        ),
        (
            good[..good.len() - 10].into(),
            &["Line 4", "XML is damaged"],
        ),
        (good.replace("</map>", ""), &["ends too early"]),
        (
            good.replace("width=\"4\"", "width=\"4,0\""),
            &["\"width\" is \"4,0\""],
        ),
        (
            good.replace("tileheight=\"16\">", "tileheight=\"0\">"),
            &["tileheight"],
        ),
        (
            with_data("encoding='csv'", "1,2,3"),
            &["Layer \"hills\"", "has 3 tiles", "16"],
        ),
        (with_data("encoding='csv'", ""), &["has 0 tiles"]),
        (
            with_data("encoding='csv'", &csv(&[1; 17])),
            &["more than the 16 tiles"],
        ),
        (
            with_data("encoding='csv'", "1;2"),
            &["\"1;2\", which is not a tile id"],
        ),
        (
            with_data("encoding='base64'", "!!"),
            &["base64 data is damaged"],
        ),
        (
            with_data(
                "encoding='base64' compression='zlib'",
                &zlib[..zlib.len() - 8],
            ),
            &["zlib data is damaged"],
        ),
        (
            with_data("encoding='base64' compression='zstd'", &zlib),
            &["zstd data is damaged"],
        ),
        (
            with_data("encoding='base64' compression='lzma'", &zlib),
            &["\"lzma\" is unknown"],
        ),
        (
            map("", &objects("things", "<object id='7' x='NaN'/>")),
            &["Layer \"things\": Object 7", "\"x\" is \"NaN\""],
        ),
        ("{\"layers\":\n[".into(), &["JSON is damaged at line 2"]),
        ("{\"name\":\"package\"}".into(), &["not a Tiled map"]),
        ("<tileset/>".into(), &["It is a tileset, not a map."]),
        ("<!doctype html><html><br>".into(), &["a web page"]),
        ("PK\u{3}\u{4}".into(), &["neither XML nor JSON"]),
        (" ".into(), &["empty"]),
        (r#"{"type":"world"}"#.into(), &["only lists maps"]),
        (good.replace("UTF-8", "Klingon"), &["KLINGON", "unknown"]),
    ] {
        let message = refusal(&text);
        assert!(message.starts_with("map.tmx: "), "{message}");
        assert_holds(&message, causes);
    }
}

#[test]
fn a_missing_or_damaged_file_is_the_one_that_is_named() {
    let text = map("", "<tileset firstgid='20' source='sets/a.tsx'/>");
    assert_eq!(
        refusal(&text),
        "sets/a.tsx: This tileset, which map.tmx names, could not be read (no such file)."
    );
    let error = try_files(&[
        ("map.tmx", text.as_bytes()),
        ("sets/a.tsx", b"<tileset><tile></tileset>"),
    ])
    .unwrap_err();
    assert_eq!(error.file(), "sets/a.tsx");
}

#[test]
fn a_missing_image_or_tile_is_only_a_warning() {
    let text = map("", &layer("ground", "", ".... .... .... 1111"));
    let level = read(&text.replace("sheet.png", "lost.png"));
    assert_eq!(ground_of(&level), ".... .... .... ####");
    assert_holds(
        &level.warnings.concat(),
        &["lost.png: The image could not be read (no such file), so placeholders"],
    );
    assert_holds(
        &read(&text.replace(",1<", ",17<")).warnings.concat(),
        &["tile 17, which the tileset \"set\" does not have"],
    );
}

#[test]
fn files_cannot_refer_to_themselves_or_in_a_ring() {
    let text = map("", &objects("things", "<object template='a.tx'/>"));
    for (template, cause) in [
        (
            "<template><object template='./a.tx'/></template>",
            "The template refers to itself.",
        ),
        (
            "<template><object template='b.tx'/></template>",
            "refers to another template, \"b.tx\"",
        ),
        (
            "<template><tileset source='a.tx'/><object gid='1'/></template>",
            "names itself as its own tileset",
        ),
        (
            "<template><tileset source='map.tmx'/><object gid='1'/></template>",
            "names the map \"map.tmx\" as its tileset",
        ),
    ] {
        let error =
            try_files(&[("map.tmx", text.as_bytes()), ("a.tx", template.as_bytes())]).unwrap_err();
        assert_holds(&error.to_string(), &["a.tx: ", cause]);
    }
}

#[test]
fn a_bomb_is_opened_no_further_than_its_layer() {
    for compression in ["zlib", "gzip", "zstd"] {
        // Its end is cut off, which only a reader that went on to the end would report.
        let bomb = packed(&vec![0; 1 << 21], compression);
        let text = with_data(
            &format!("encoding='base64' compression='{compression}'"),
            &bomb[..bomb.len() - 8],
        );
        assert_holds(&refusal(&text), &["more than the 16 tiles"]);
    }
}

#[test]
fn each_limit_is_named() {
    let nested = |depth: usize| map("", &("<group>".repeat(depth) + &"</group>".repeat(depth)));
    read(&nested(32));
    let sized = |side: u32, layers: usize| {
        format!(
            "<map width='{side}' height='{side}' tilewidth='8' tileheight='8'>{}</map>",
            "<layer/>".repeat(layers)
        )
    };
    let far_apart = "<map infinite='1' tilewidth='8' tileheight='8'><layer><data><chunk/><chunk x='9000' y='9000'/></data></layer></map>";
    let templates: String = (0..1000)
        .map(|n| format!("<object template='{n}.tx'/>"))
        .collect();
    let entities = format!(
        "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>{}",
        "<map><group>&b;</group></map>"
    );
    for (text, cause) in [
        (nested(33), "nested more than 32 deep"),
        (nested(100_000), "nested more than 32 deep"),
        ("{\"layers\":[".repeat(100_000), "nested more than 32 deep"),
        (sized(u32::MAX, 1), "16,000,000 cells"),
        (sized(1000, 17), "16,000,000 cells"),
        (far_apart.into(), "16,000,000 cells"),
        (sized(200_000, 0), "1,000,000 px"),
        (
            map("", &objects("things", &templates)),
            "more than 1,000 files",
        ),
        (entities, "unknown entity"),
    ] {
        assert_holds(&refusal(&text), &["map.tmx: ", cause]);
    }
    let huge = Level::read("map.tmx", |_| Ok::<_, &str>(vec![0; (64 << 20) + 1]));
    assert_holds(&huge.unwrap_err().to_string(), &["64 MB"]);
}

#[test]
fn a_small_file_cannot_multiply_itself_without_end() {
    let template = format!(
        "<template><object name='{}'/></template>",
        "x".repeat(1 << 20)
    );
    let text = map(
        "",
        &objects(
            "things",
            &"<object name='own' template='a.tx'/>".repeat(300),
        ),
    );
    let error =
        try_files(&[("map.tmx", text.as_bytes()), ("a.tx", template.as_bytes())]).unwrap_err();
    assert_holds(
        &error.to_string(),
        &["templates and tiles would take more than 24 MB"],
    );
}

#[test]
fn the_reader_says_when_it_is_misused() {
    let mut reader = LevelReader::new("map.tmx");
    assert_holds(
        &reader.supply("other.tmx", Ok(b"")).unwrap_err().to_string(),
        &["other.tmx", "does not need"],
    );
    assert_eq!(
        reader.finish().unwrap_err().to_string(),
        "map.tmx: It was not supplied."
    );
}

#[test]
fn a_tile_that_reaches_across_the_map_is_left_out_of_the_ground() {
    let level = read(&map(
        "<tileoffset x='5000'/>",
        &layer("ground", "", ".... .... .... 1111"),
    ));
    assert_eq!(world_of(&level).bodies().count(), 0);
    assert_holds(&level.warnings.concat(), &["more than 64 cells"]);
}
