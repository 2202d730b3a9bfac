//! Matches names by word, in any letter case: `Player Start`, `mainPlayer` and `player_1` all
//! hold `player`, but `Background` does not hold `ground`.

use crate::level::{Properties, Property, Thing};

/// Longer names are prose, and matching them costs time for every object that shares them.
const LONGEST_NAME: usize = 100;
/// Properties that maps use in place of a class.
const CLASS_PROPERTIES: &[&str] = &["class", "type", "tag", "kind"];

fn split(name: &str) -> impl Iterator<Item = &str> {
    let end = name.char_indices().nth(LONGEST_NAME);
    let mut rest = &name[..end.map_or(name.len(), |(end, _)| end)];
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let mut after_lower = false;
        let end = rest.find(|letter: char| {
            let begins_a_word = after_lower && letter.is_ascii_uppercase();
            after_lower = letter.is_ascii_lowercase();
            begins_a_word || !letter.is_alphabetic()
        });
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    })
}

/// Whether all of `name` is one of `words`.
pub fn is_one_of(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(name))
}

/// Whether `name` holds one of `words`, which are in lower case. Two words in a row also count
/// as one, so that `one_way` and `OneWay` hold `oneway`.
pub fn holds(name: &str, words: &[&str]) -> bool {
    let mut previous = "";
    split(name).any(|part| {
        let before = std::mem::replace(&mut previous, part);
        let is_both = |word: &&str| {
            word.split_at_checked(before.len()).is_some_and(|(a, b)| {
                a.eq_ignore_ascii_case(before) && b.eq_ignore_ascii_case(part)
            })
        };
        is_one_of(part, words) || words.iter().any(is_both)
    })
}

/// Whether `name` holds one of `words`, and besides them only `fillers`.
pub fn holds_only(name: &str, words: &[&str], fillers: &[&str]) -> bool {
    let mut others = split(name).filter(|part| !is_one_of(part, fillers));
    let is_a_pair = || split(name).count() == 2 && !split(name).any(|part| is_one_of(part, words));
    holds(name, words) && (others.all(|part| is_one_of(part, words)) || is_a_pair())
}

/// Whether `name` holds one of `words` and does not deny it, as `no collision` does.
pub fn affirms(name: &str, words: &[&str]) -> bool {
    holds(name, words) && !holds(name, &["no", "non", "not"])
}

/// A thing's class, and the properties that stand for one.
pub fn classes(thing: &Thing) -> impl Iterator<Item = &str> + Clone {
    let properties = thing.properties.iter();
    let named = properties.filter(|(name, _)| is_one_of(name, CLASS_PROPERTIES));
    let texts = named.filter_map(|(_, value)| value.as_text());
    [&*thing.class].into_iter().chain(texts)
}

/// All that a thing is called: its [`classes`] and its name.
pub fn labels(thing: &Thing) -> impl Iterator<Item = &str> + Clone {
    classes(thing).chain([&*thing.name])
}

/// What the bool property of just this name says.
pub fn said(properties: &Properties, name: &str) -> Option<bool> {
    let mut named = (properties.iter()).filter(|(own, _)| own.eq_ignore_ascii_case(name));
    named.find_map(|(_, value)| value.as_bool())
}

/// What a yes-or-no property named by one of `words` says. Old maps write yes as empty text.
pub fn flag(properties: &Properties, words: &[&str]) -> Option<bool> {
    let answer = |name: &str, value: &Property| {
        let is_whole_name = words.iter().any(|word| name.eq_ignore_ascii_case(word));
        // In a longer name, such as `collision group`, a number or empty text means something else.
        value
            .as_bool()
            .or(match (value.as_number(), value.as_text()) {
                (Some(number), _) if is_whole_name => Some(number != 0.0),
                (_, Some("" | "yes")) if is_whole_name => Some(true),
                (_, Some("no")) => Some(false),
                _ => None,
            })
    };
    let named = properties.iter().filter(|(name, _)| affirms(name, words));
    // Any no wins, so `solid = false` on an object overrides `collides = true` on its tile.
    named.filter_map(|(name, value)| answer(name, value)).min()
}

#[test]
fn names_match_by_whole_words() {
    for name in [
        "ground",
        "GROUND",
        "Ground 2",
        "my_ground",
        "mainGround",
        "땅 ground2",
    ] {
        assert!(affirms(name, &["ground"]), "{name}");
    }
    for name in ["Background", "grounds", "no ground", ""] {
        assert!(!affirms(name, &["ground"]), "{name}");
    }
    for name in ["oneway", "one_way", "isOneWay", "One-way ledges"] {
        assert!(affirms(name, &["oneway"]), "{name}");
    }
}
