//! Finding the ground, the one-way platforms and the start.

use crate::support::*;

const FLOOR: &str = ".... .... .... 1111";
const LEDGE: &str = ".... .22. .... ....";
const BLOCK: &str = "3... .... .... ....";

fn marked_tile(id: u32, name: &str, value: bool) -> String {
    format!(r#"<tile id="{id}">{}</tile>"#, flag(name, value))
}

#[test]
fn the_first_rule_that_matches_finds_the_ground() {
    let layers = |names: [&str; 3]| {
        layer(names[0], "", FLOOR) + &layer(names[1], "", LEDGE) + &layer(names[2], "", BLOCK)
    };
    let solid_ledge = marked_tile(1, "collides", true);
    for (tiles, names, ground, guess) in [
        (
            "",
            ["Collision Layer", "Ground", "c"],
            ".... .... .... ####",
            "\"Collision Layer\" is ground, by its name",
        ),
        (
            &*solid_ledge,
            ["Ground", "b", "c"],
            ".... .##. .... ....",
            "",
        ),
        (
            r#"<tile id="1" class="Solid"/>"#,
            ["Ground", "b", "c"],
            ".... .##. .... ....",
            "",
        ),
        (
            "",
            ["WALLS", "Background", "Ground decoration"],
            ".... .... .... ####",
            "\"WALLS\" is ground, by its name",
        ),
        (
            "",
            ["a", "no collision", "c"],
            "#... .... .... ....",
            "\"c\" is ground, since it is the last tile layer",
        ),
    ] {
        let level = read(&map(tiles, &layers(names)));
        assert_eq!(ground_of(&level), ground, "{names:?}");
        let guesses: Vec<_> = level
            .warnings
            .iter()
            .filter(|text| text.contains("is ground"))
            .collect();
        assert_eq!(guesses.len(), usize::from(!guess.is_empty()), "{guesses:?}");
        guesses
            .iter()
            .for_each(|text| assert_holds(text, &[guess, "property \"solid\""]));
    }
}

#[test]
fn a_property_overrides_any_guess() {
    let off = layer("collision", &flag("solid", false), LEDGE);
    assert_eq!(
        ground_of(&read(&map("", &(layer("a", "", FLOOR) + &off)))),
        ".... .... .... ####"
    );
    let on = format!(
        "<group>{}{}</group>",
        flag("solid", true),
        layer("sky", "", LEDGE)
    );
    assert_eq!(
        ground_of(&read(&map("", &(layer("ground", "", FLOOR) + &on)))),
        ".... .##. .... ...."
    );
    let mixed = layer("ground", "", ".... .... .... 1221");
    assert_eq!(
        ground_of(&read(&map(&marked_tile(1, "collides", false), &mixed))),
        ".... .... .... #..#"
    );
    let crate_ = objects(
        "things",
        &format!(
            "<object width='16' height='16'>{}</object>",
            flag("solid", true)
        ),
    );
    assert_eq!(
        ground_of(&read(&map("", &(layer("ground", "", FLOOR) + &crate_)))),
        "#... .... .... ####"
    );
}

#[test]
fn a_map_that_says_everything_gets_no_warning() {
    let start = objects(
        "things",
        r#"<object class="start" x="24" y="40"><point/></object>"#,
    );
    let level = read(&map(
        "",
        &(layer("a", &flag("solid", true), FLOOR)
            + &layer("b", &flag("oneway", true), LEDGE)
            + &start),
    ));
    assert_eq!(ground_of(&level), ".... .--. .... ####");
    assert_eq!((level.start, level.warnings), (Some([24.0, 40.0]), vec![]));
}

#[test]
fn shapes_parallax_and_other_classes_make_no_ground() {
    let coin = r#"<tile id="1"><objectgroup><object width="16" height="16"/></objectgroup></tile>"#;
    let far = layer("far ground", "", BLOCK).replace("<layer", "<layer parallaxx='0.5'");
    let things = objects(
        "main",
        r#"<object class="enemy" x="48" width="16" height="16"/><object class="floor" x="32" width="16" height="16"/>"#,
    );
    let level = read(&map(
        coin,
        &(far + &layer("ground", "", FLOOR) + &layer("coins", "", LEDGE) + &things),
    ));
    assert_eq!(ground_of(&level), "..#. .... .... ####");
}

#[test]
fn one_way_platforms_are_found_three_ways() {
    let both = layer("ground", "", ".... .22. .... 1111");
    for (tiles, layers) in [
        (marked_tile(1, "one_way", true), both.clone()),
        (
            marked_tile(0, "solid", true) + &marked_tile(1, "unisolid", true),
            both.clone(),
        ),
        (r#"<tile id="1" type="Platform"/>"#.into(), both),
        (
            String::new(),
            layer("Terrain", "", FLOOR) + &layer("Platforms", "", LEDGE),
        ),
        (
            String::new(),
            objects(
                "collision",
                r#"<object y="48" width="64" height="16"/><object type="platform" x="16" y="16" width="32" height="16"/>"#,
            ),
        ),
    ] {
        assert_eq!(
            ground_of(&read(&map(&tiles, &layers))),
            ".... .--. .... ####",
            "{tiles} {layers}"
        );
    }
    assert_eq!(
        ground_of(&read(&map("", &layer("Platforms", "", LEDGE)))),
        ".... .##. .... ...."
    );
    let art = layer("Collision", "", FLOOR) + &layer("Platforms", "", LEDGE);
    assert_eq!(ground_of(&read(&map("", &art))), ".... .... .... ####");
    let marked = layer("Ground", &flag("solid", true), FLOOR) + &layer("Platforms", "", LEDGE);
    assert_eq!(ground_of(&read(&map("", &marked))), ".... .--. .... ####");
    let overridden =
        layer("Terrain", "", FLOOR) + &layer("Platforms", &flag("oneway", false), LEDGE);
    assert_eq!(
        ground_of(&read(&map("", &overridden))),
        ".... .##. .... ####"
    );
}

#[test]
fn the_start_is_the_surest_marker_that_is_safe() {
    // A wall on the left, and a pit on the right.
    let ground = layer("a", &flag("solid", true), "1... 1... 1... 111.");
    let leftmost = [24.0, 48.0];
    for (name, markers, start, warning) in [
        (
            "b",
            r#"<object name="mainPlayer" x="32" y="8" width="16" height="32"/>"#,
            [40.0, 40.0],
            "starts at object \"mainPlayer\"",
        ),
        (
            "Spawn",
            r#"<object x="40" y="20"/>"#,
            [40.0, 20.0],
            "starts at an object in the layer \"Spawn\"",
        ),
        (
            "Spawn",
            r#"<object x="20" y="20"/><object name="Hero" x="40" y="30"/>"#,
            [40.0, 30.0],
            "\"Hero\"",
        ),
        (
            "b",
            r#"<object name="spawn" x="40" y="51"/>"#,
            [40.0, 48.0],
            "\"spawn\"",
        ),
        (
            "b",
            r#"<object name="player" x="8" y="40"/>"#,
            leftmost,
            "it is inside the ground",
        ),
        (
            "b",
            r#"<object name="player" x="56" y="40"/>"#,
            leftmost,
            "it has no ground below it",
        ),
        (
            "Player Death Zones",
            r#"<object x="40" y="40"/>"#,
            leftmost,
            "the leftmost place to stand",
        ),
        (
            "b",
            r#"<object name="enemy spawn" x="40" y="40"/>"#,
            leftmost,
            "the leftmost place to stand",
        ),
    ] {
        let level = read(&map("", &(ground.clone() + &objects(name, markers))));
        assert_eq!(level.start, Some(start), "{markers}");
        assert_holds(&level.warnings.concat(), &[warning, "class \"start\""]);
    }
}

#[test]
fn a_tile_can_mark_the_start() {
    let level = read(&map(
        r#"<tile id="1" class="start"/>"#,
        &layer("ground", "", ".... .... ..2. 1111"),
    ));
    assert_eq!(
        (level.start, &*ground_of(&level)),
        (Some([40.0, 48.0]), ".... .... .... ####")
    );
}

#[test]
fn with_no_ground_there_is_no_start() {
    let level = read(&map("", &objects("things", r#"<object class="start"/>"#)));
    assert_eq!(level.start, None);
    assert_holds(&level.warnings.concat(), &["no ground"]);
}

fn boxes(attributes: &str, boxes: &[[u32; 4]]) -> String {
    let object = |[x, y, width, height]: &[u32; 4]| {
        format!("<object {attributes} x='{x}' y='{y}' width='{width}' height='{height}'/>")
    };
    boxes.iter().map(object).collect()
}

#[test]
fn tiles_that_marked_objects_cover_are_only_art() {
    let marked = objects("b", &boxes("class='solid'", &[[0, 48, 64, 16]]));
    for name in ["main", "a"] {
        let art = layer(name, "", ".... .... ...2 1111");
        assert_eq!(
            ground_of(&read(&map("", &(art + &marked)))),
            ".... .... .... ####"
        );
    }
}

#[test]
fn other_games_words_for_one_way_and_for_sensors_count() {
    let both = layer("Collision", "", ".... .22. .... 1111");
    for (mark, ledge) in [
        (text_property("type", "passthrough"), ".--."),
        (flag("jump_through", true), ".--."),
        (text_property("Class", "SemiSolid"), ".--."),
        (text_property("sensor", "true"), "...."),
        (flag("isTrigger", true), "...."),
    ] {
        let level = read(&map(&format!("<tile id='1'>{mark}</tile>"), &both));
        assert_eq!(
            ground_of(&level),
            format!(".... {ledge} .... ####"),
            "{mark}"
        );
    }
}

#[test]
fn a_slope_with_no_shape_joins_its_neighbours() {
    let marks = [
        flag("isSlope", true),
        text_property("slope", "0_1"),
        text_property("type", "Slope"),
    ];
    for (mark, (row, heights)) in marks.iter().cycle().zip([
        (".21.", [48.0, 44.0, 32.0, 48.0]),
        ("122.", [32.0, 34.0, 42.0, 48.0]),
        (".22.", [48.0, 44.0, 36.0, 48.0]),
        ("1221", [32.0, 36.0, 44.0, 32.0]),
    ]) {
        // Only the flat tile is marked as ground.
        let tiles = marked_tile(0, "solid", true) + &format!("<tile id='1'>{mark}</tile>");
        let level = read(&map(
            &tiles,
            &layer("a", "", &format!(".... .... {row} 1111")),
        ));
        let world = world_of(&level);
        let top = |x: f64| {
            world
                .raycast([x, 0.0], [x, 64.0], None)
                .unwrap()
                .unwrap()
                .point[1]
        };
        assert_eq!([4.0, 20.0, 36.0, 52.0].map(top), heights, "{row}");
    }
}

#[test]
fn a_property_can_stand_for_the_starts_class() {
    let tile = format!("<tile id='1'>{}</tile>", text_property("Class", "Player"));
    let marker = objects("b", "<object gid='2' x='32' y='48'/>");
    let level = read(&map(&tile, &(layer("ground", "", FLOOR) + &marker)));
    assert_eq!(level.start, Some([40.0, 48.0]));
}

#[test]
fn with_no_marker_he_starts_in_a_room_and_not_on_it() {
    for wall in [16, 40] {
        let walls = [[0, 48, wall, 80], [wall, 32, 160, 16], [wall, 128, 160, 16]];
        let room = map("", &objects("solid", &boxes("", &walls)));
        let level = read(&room.replace(r#"width="4" height="4""#, "width='14' height='10'"));
        assert_eq!(level.start, Some([f64::from(wall) + 8.0, 128.0]));
    }
}
