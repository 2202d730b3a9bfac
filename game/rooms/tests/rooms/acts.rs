//! The order of play: six acts of eight, in which each room of cards has its own idea.

use std::collections::HashSet;

use footlight_rooms::ROOMS;
use footlight_rooms::figures::has_cards;
use footlight_rules::Set;

#[test]
fn each_act_is_eight_rooms_in_one_set() {
    assert_eq!(ROOMS.len(), 8 * Set::ALL.len());
    for ((act, set), rooms) in (1..).zip(Set::ALL).zip(ROOMS.chunks(8)) {
        for built_in in rooms {
            let found = (built_in.act, built_in.room().unwrap().set);
            assert_eq!(found, (act, set), "{}", built_in.name);
        }
    }
}

#[test]
fn each_room_of_cards_states_an_idea_of_its_own() {
    let mut ideas = HashSet::new();
    for built_in in ROOMS.iter().filter(|room| has_cards(&room.room().unwrap())) {
        let path = format!("{}/{}.txt", env!("CARGO_MANIFEST_DIR"), built_in.name);
        let text = std::fs::read_to_string(path).unwrap();
        let idea = text.lines().next().unwrap().strip_prefix("# Idea: ");
        let is_new = idea.is_some_and(|idea| ideas.insert(idea.to_owned()));
        assert!(is_new, "{}", built_in.name);
    }
}

#[test]
fn no_older_material_first_appears_among_cards() {
    let cards = ["fly", "wing", "sprung", "glass", "lamp"];
    let mut taught = HashSet::from(cards);
    for built_in in &ROOMS {
        let room = built_in.room().unwrap();
        for piece in &room.pieces {
            let is_first = taught.insert(piece.class.name);
            let place = format!("{} in {}", piece.class.name, built_in.name);
            assert!(!(is_first && has_cards(&room)), "{place}");
        }
    }
}
