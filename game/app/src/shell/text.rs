//! Every word that the game shows, in English and Korean.

mod interface;
mod rooms;
mod story;

/// A language of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    /// Reads a BCP 47 tag such as `ko-KR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?.trim();
        [Self::English, Self::Korean]
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    /// The first of `tags` that the table has, else English.
    pub fn choose<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        tags.into_iter()
            .find_map(Self::from_tag)
            .unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The words for `key`. A key that the table lacks comes back as it is.
    pub fn text(self, key: &str) -> &str {
        self.find(key).unwrap_or(key)
    }

    /// What a sign says. Only the built-in rooms' `sign.` keys are translated.
    pub fn sign(self, text: &str) -> &str {
        if text.starts_with("sign.") {
            self.text(text)
        } else {
            text
        }
    }

    /// The words for `key`, if the table has it.
    pub(super) fn find(self, key: &str) -> Option<&'static str> {
        let &(_, english, korean) = rows().find(|row| row.0 == key)?;
        Some(match self {
            Self::English => english,
            Self::Korean => korean,
        })
    }

    /// The words for `group.name`, such as `room.places`.
    pub fn text_in(self, group: &str, name: &str) -> String {
        self.text(&format!("{group}.{name}")).to_owned()
    }

    /// The words for `key`, with `value` in place of `{}`.
    pub fn fill(self, key: &str, value: &str) -> String {
        self.text(key).replacen("{}", value, 1)
    }
}

/// A room's time as minutes, seconds and tenths.
pub fn clock(ticks: u32) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(footlight::TICKS_PER_SECOND);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// Key, English, Korean.
type Row = (&'static str, &'static str, &'static str);

fn rows() -> impl Iterator<Item = &'static Row> {
    interface::WORDS
        .iter()
        .chain(rooms::WORDS)
        .chain(story::WORDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_wins() {
        assert_eq!(Language::choose(["fr", "KO-kr", "en"]), Language::Korean);
        assert_eq!(Language::choose(["en-GB", "ko"]), Language::English);
        // Konkani is not Korean.
        assert_eq!(Language::choose(["kok", ""]), Language::English);
    }

    #[test]
    fn every_row_is_unique_and_translated() {
        for (index, &(key, english, korean)) in rows().enumerate() {
            assert!(rows().take(index).all(|row| row.0 != key), "{key} twice");
            let blanks = |words: &str| words.matches('{').count();
            assert_eq!(blanks(english), blanks(korean), "{key}");
            let is_a_name = key == "game.name" || key == "language.en";
            let has_hangul = korean.chars().any(|c| ('가'..='힣').contains(&c));
            assert!(has_hangul || is_a_name, "{key} has no Korean");
        }
    }

    #[test]
    fn unknown_keys_are_their_own_text() {
        assert_eq!(Language::Korean.text("Mind the {} gap"), "Mind the {} gap");
        assert_eq!(Language::Korean.sign("menu.back"), "menu.back");
        assert_ne!(Language::Korean.sign("sign.places"), "sign.places");
    }

    #[test]
    fn times_round_down_to_tenths() {
        assert_eq!(clock(0), "0:00.0");
        assert_eq!(clock(3599), "0:59.9");
        assert_eq!(clock(3906), "1:05.1");
        assert_eq!(clock(u32::MAX), "1193046:28.2");
    }
}
