use footlight::Level;

use crate::{Area, Flaw, Reading, Room, Set, check_map, materials, sketch, tiled_project};

fn read(tmx: &str) -> Reading {
    Room::read(&Level::read("room.tmx", |_| Ok::<_, &str>(tmx)).unwrap()).unwrap()
}

/// A room with an exit, to whose layer of things `objects` are added.
fn flaws(objects: &str) -> Vec<String> {
    let room = sketch::room("ground 0 480 1024 576; start 90 480 110 480; exit 900 384 964 480");
    let tmx = room.unwrap().to_tmx().replace(
        " </objectgroup>\n</map>",
        &format!("{objects}</objectgroup></map>"),
    );
    let level = Level::read("room.tmx", |_| Ok::<_, &str>(&tmx)).unwrap();
    check_map(&level)
        .unwrap()
        .iter()
        .map(Flaw::to_string)
        .collect()
}

#[test]
fn a_room_of_every_class_comes_back_from_tiled_and_from_its_bytes() {
    let mut room =
        sketch::room("ground 0 480 1024 576; batten 300 400.5 400 410; start 90 480 110 480")
            .unwrap();
    (room.title, room.set, room.par) = ("<무대> & \"co\"".into(), Set::Winter, Some(7));
    for (x, class) in (2..).zip(materials::classes()) {
        let piece = room.add(class.name, Area::Polygon(Vec::new())).unwrap();
        piece.stand_at([f64::from(x) * 40.1, 300.3], 32.0);
    }
    let slope = Area::Polygon(vec![[500.0, 480.0], [600.1, 430.0], [600.1, 480.0]]);
    let ghost = room.add("ghost", slope).unwrap();
    ghost.set("dy", -2.75).unwrap().set("rig", "gate").unwrap();
    room.pieces[2].set("text", " two\nlines ").unwrap();
    assert_eq!(
        read(&room.to_tmx()),
        Reading {
            room: room.clone(),
            flaws: Vec::new()
        }
    );
    assert_eq!(Room::unpack(&room.clone().pack().unwrap()), Ok(room));
}

#[test]
fn each_slip_gets_a_note_with_the_likely_word() {
    let place = r#"id="9" x="200" y="200" width="64" height="32""#;
    let with = |class: &str, name: &str, value: &str| {
        let property = format!(r#"<property name="{name}" value="{value}"/>"#);
        format!(r#"<object {place} type="{class}"><properties>{property}</properties></object>"#)
    };
    let cases = [
        (
            format!(r#"<object {place} type="monster"/>"#),
            r#"no class "monster""#,
        ),
        (format!(r#"<object {place} type="exit"/>"#), "in the air"),
        (
            r#"<object id="9" type="exit" x="1000" y="400" width="24" height="80"/>"#.into(),
            "curtains",
        ),
        (with("wood", "rig", "gate"), "no dx or dy"),
        (with("door", "rig", "gate"), "never moves"),
        (
            format!(r#"<object {place} type="plate"/>"#),
            "drives nothing",
        ),
        (
            format!(r#"<object {place} type="gohst"/>"#),
            r#"Was "ghost" meant?"#,
        ),
        (
            format!(r#"<object {place} name="Ghost"/>"#),
            "Type it as its class.",
        ),
        (
            format!(r#"<object {place} type="ghost" rotation="30"/>"#),
            "is rotated",
        ),
        (with("ghost", "Rig", "gate"), r#"Was "rig" meant?"#),
        (with("ghost", "look", "clod"), r#"Was "cloud" meant?"#),
        (
            with("plate", "rig", "gate") + &with("door", "rig", "Gate"),
            r#"Was "Gate" meant?"#,
        ),
        (
            r#"<object id="9" type="rose" x="-90" y="90"/>"#.into(),
            "outside",
        ),
    ];
    assert_eq!(flaws(""), [""; 0]);
    for (objects, words) in cases {
        let flaws = flaws(&objects);
        assert!(
            flaws.len() == 1 && flaws[0].contains(words) && flaws[0].contains(" 9"),
            "{flaws:?}"
        );
    }
}

#[test]
fn a_room_that_cannot_be_begun_or_ended_says_so() {
    let check = |objects: &str| {
        sketch::room(&format!("ground 0 480 500 576; {objects}"))
            .unwrap()
            .check()
    };
    assert_eq!(check("start 90 480 110 480"), [Flaw::NoExit]);
    assert_eq!(
        check("start 0 480 0 480; exit 300 384 364 480"),
        [Flaw::StartOutside]
    );
    assert_eq!(
        check("start 700 480 700 480; exit 300 384 364 480"),
        [Flaw::StartOverNothing]
    );
    let tmx = sketch::room("ground 0 480 500 576")
        .unwrap()
        .to_tmx()
        .replace(r#"width="32" height="18""#, r#"width="30" height="20""#);
    let level = Level::read("room.tmx", |_| Ok::<_, &str>(&tmx)).unwrap();
    assert_eq!(check_map(&level).unwrap(), [Flaw::WrongSize]);
}

#[test]
fn a_piece_in_the_ground_layer_is_no_ground() {
    let tmx = sketch::room("ground 0 480 1024 576; ground 300 300 400 400; start 90 480 110 480")
        .unwrap()
        .to_tmx();
    let room = read(&tmx.replace(r#"x="300""#, r#"type="wing" x="300""#)).room;
    assert_eq!((room.terrain.len(), room.pieces.len()), (1, 1));
}

/// `FOOTLIGHT_UPDATE=1` writes the file anew.
#[test]
fn the_tiled_project_follows_the_table() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../www/levels/footlight.tiled-project"
    );
    if std::env::var_os("FOOTLIGHT_UPDATE").is_some() {
        std::fs::write(path, tiled_project()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), tiled_project());
}
