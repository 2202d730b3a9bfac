//! Finding the end, coins, hazards, ladders, checkpoints and enemies.

use footlight::{Level, Rect, Role, Thing, World};

use crate::support::*;

const FLOOR: &str = ".... .... .... 1111";

/// The role of an object with these attributes and children, in a layer of this name.
fn role_of(layer_name: &str, attributes: &str, inner: &str) -> Option<Role> {
    let object =
        format!("<object x='40' y='32' width='8' height='8' {attributes}>{inner}</object>");
    let layers = layer("ground", "", FLOOR) + &objects(layer_name, &object);
    read(&map("", &layers)).objects[0].role
}

fn things(level: &Level) -> Vec<Thing> {
    let mut things = Vec::new();
    let collect = |thing: &Thing| {
        things.push(thing.clone());
        None
    };
    World::new().add_level(level, collect).unwrap();
    things
}

#[test]
fn a_word_counts_in_a_class_a_name_a_layer_or_a_property() {
    for (word, role) in [
        ("Goal", Role::End),
        ("level_end", Role::End),
        ("Portal", Role::End),
        ("COLLECTABLES", Role::Coin),
        ("item", Role::Coin),
        ("danger-zone", Role::Hazard),
        ("isSpike", Role::Hazard),
        ("Ladders", Role::Ladder),
        ("savePoint", Role::Checkpoint),
        ("Enemies", Role::Enemy),
    ] {
        let found = [
            role_of("a", &format!("class='{word}'"), ""),
            role_of("a", &format!("name='{word} 2'"), ""),
            role_of(word, "", ""),
            role_of("a", "", &flag(word, true)),
            role_of("a", "", &text_property("Type", word)),
            role_of("a", "", &text_property("class", word)),
        ];
        assert_eq!(found, [Some(role); 6], "{word}");
    }
}

#[test]
fn a_word_in_passing_does_not() {
    for (layer, attributes, inner) in [
        ("a", "name='patrol end'", String::new()),
        ("a", "name='camera target'", String::new()),
        ("a", "name='exit sign'", String::new()),
        ("a", "class='CoinBlock'", String::new()),
        ("a", "name='no damage'", String::new()),
        ("items", "class='Spring'", String::new()),
        ("items", "name='player'", String::new()),
        ("Lava background", "", String::new()),
        ("a", "", flag("dropsCoin", true)),
        ("a", "", flag("isSpike", false)),
        ("a", "", text_property("end", "120")),
        ("a", "", text_property("music", "level1.ogg")),
    ] {
        assert_eq!(
            role_of(layer, attributes, &inner),
            None,
            "{layer} {attributes} {inner}"
        );
    }
    assert_eq!(
        role_of("a", "name='checkpoint flag'", ""),
        Some(Role::Checkpoint)
    );
    assert_eq!(
        role_of("a", "name='saw'", &text_property("speed", "9")),
        Some(Role::Enemy)
    );
}

#[test]
fn each_role_can_be_marked_and_unmarked() {
    for (name, role) in [
        ("end", Role::End),
        ("coin", Role::Coin),
        ("hazard", Role::Hazard),
        ("ladder", Role::Ladder),
        ("checkpoint", Role::Checkpoint),
        ("enemy", Role::Enemy),
    ] {
        let (yes, no) = (flag(name, true), flag(name, false));
        assert_eq!(role_of("traps", "class='gem sign'", &yes), Some(role));
        assert_eq!(role_of(name, &format!("class='{name}'"), &no), None);
        let in_group = |group: &str, own: &str| {
            let object = objects(name, &format!("<object>{own}</object>"));
            read(&map("", &format!("<group>{group}{object}</group>"))).objects[0].role
        };
        let found = [in_group(&no, ""), in_group(&no, &yes), in_group(&yes, &no)];
        assert_eq!(found, [None, Some(role), None], "{name}");
    }
}

#[test]
fn only_the_surest_ends_count_and_of_doors_the_furthest() {
    let object = |x: u32, class: &str, inner: &str| {
        format!("<object class='{class}' x='{x}' y='48'>{inner}</object>")
    };
    let link = |to| text_property("to", to);
    for (all, ends) in [
        (
            [(8, "door", ""), (56, "door", ""), (30, "flag", "")],
            &[56.0][..],
        ),
        (
            [
                (8, "a", &link("map1")),
                (30, "a", &link("b.tmx")),
                (56, "door", ""),
            ],
            &[30.0],
        ),
        (
            [
                (20, "goal", ""),
                (30, "finish", ""),
                (56, "a", &link("map2")),
            ],
            &[20.0, 30.0],
        ),
        (
            [
                (20, "a", &flag("end", true)),
                (30, "goal", ""),
                (56, "door", ""),
            ],
            &[20.0],
        ),
    ] {
        let all = all
            .map(|(x, class, inner)| object(x, class, inner))
            .concat();
        let level = read(&map(
            "",
            &(layer("ground", "", FLOOR) + &objects("a", &all)),
        ));
        let found = level.objects.iter().filter(|it| it.role == Some(Role::End));
        assert_eq!(
            Vec::from_iter(found.map(|it| it.bounds.left)),
            ends,
            "{all}"
        );
    }
}

#[test]
fn spawn_sees_tiles_that_only_their_layer_marks() {
    let spike =
        "<tile id='2'><objectgroup><object y='10' width='16' height='6'/></objectgroup></tile>";
    let layers = layer("a", "", FLOOR)
        + &layer("Coins", "", ".2.. .... .... ....")
        + &layer("Traps", "", ".... .... ...3 ....");
    let mut level = read(&map(spike, &layers));
    let seen = |level: &Level| Vec::from_iter(things(level).iter().map(|it| (it.role, it.hitbox)));
    let coin = (Some(Role::Coin), Rect::new(16.0, 0.0, 32.0, 16.0));
    let trap = (Some(Role::Hazard), Rect::new(48.0, 42.0, 64.0, 48.0));
    assert_eq!(seen(&level), [coin, trap]);
    assert_eq!(ground_of(&level), ".... .... .... ####");

    level.offer_layer("a").unwrap();
    assert_eq!(things(&level).iter().filter(|it| it.solid).count(), 4);
    assert_eq!(level.offer_layer("b").unwrap_err().argument(), "layer");
}

#[test]
fn a_thing_with_a_role_is_ground_only_by_a_property() {
    let (lava, cells) = ("<tile id='1' class='lava'/>", ".... .... .... 2211");
    let guessed = read(&map(lava, &layer("ground", "", cells)));
    assert_eq!(ground_of(&guessed), ".... .... .... ..##");
    let marked = read(&map(lava, &layer("a", &flag("solid", true), cells)));
    assert_eq!(ground_of(&marked), ".... .... .... ####");
    let crates = read(&map("", &layer("items", &flag("solid", true), cells)));
    assert_eq!(things(&crates), []);
}

#[test]
fn he_is_not_started_on_a_hazard() {
    let traps = layer("spikes", "", ".... .... 2... ....")
        + &objects(
            "a",
            "<object name='lava' x='16' y='40' width='16' height='8'/>",
        );
    let level = read(&map("", &(layer("ground", "", FLOOR) + &traps)));
    assert_eq!(level.start, Some([40.0, 48.0]));
}

#[test]
fn a_ladder_that_goes_through_guessed_ground_makes_a_shaft() {
    let floors = ".... 1111 .... 1111";
    let object = objects(
        "a",
        "<object class='ladder' x='16' y='16' width='16' height='48'/>",
    );
    for ladder in [object, layer("ladders", "", ".... .2.. .2.. .2..")] {
        let guessed = read(&map("", &(layer("ground", "", floors) + &ladder)));
        assert_eq!(ground_of(&guessed), ".... #-## .... ####");
        let marked = read(&map(
            "",
            &(layer("a", &flag("solid", true), floors) + &ladder),
        ));
        assert_eq!(ground_of(&marked), ".... #### .... ####");
    }
}

#[test]
fn hidden_things_come_back() {
    let ledge = objects("a", "<object class='solid' width='16' height='16'/>");
    let whole = read(&map(
        "<tile id='0' class='solid'/>",
        &(layer("b", "", FLOOR) + &ledge),
    ));
    let places = Vec::from_iter(things(&whole).iter().map(Thing::place));
    let mut level = whole.clone();
    level.set_hidden(&places[..2]);
    assert_eq!(ground_of(&level), ".... .... .... .###");
    level.set_hidden(&places[2..3]);
    assert_eq!(ground_of(&level), "#... .... .... #.##");
    level.set_hidden(&[]);
    assert_eq!(level, whole);
}
