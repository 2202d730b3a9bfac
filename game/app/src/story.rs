//! The wordless scenes: their order, their length and their sounds. `art::story` draws them.
//!
//! Each night the stagehand hangs up a little star. The Puppeteer, who is afraid of the dark, takes
//! her for a night light, and the stagehand follows him through every set in the theatre.

use footlight_rules::Set;

use crate::sound::Effect::{self, *};

const TICKS_A_SECOND: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// It leads into that set's act. The garden's is the opening.
    Before(Set),
    /// It comes between the last room and the curtain call.
    Finale,
}

impl Chapter {
    pub const ALL: [Chapter; 7] = [
        Chapter::Before(Set::Garden),
        Chapter::Before(Set::Sea),
        Chapter::Before(Set::Railway),
        Chapter::Before(Set::Winter),
        Chapter::Before(Set::Castle),
        Chapter::Before(Set::Flies),
        Chapter::Finale,
    ];

    pub fn set(self) -> Set {
        match self {
            Chapter::Before(set) => set,
            Chapter::Finale => Set::Flies,
        }
    }

    /// How long it lasts.
    pub fn ticks(self) -> u32 {
        if self == Chapter::Finale { 720 } else { 600 }
    }

    /// The key of the words that tell it to a screen reader.
    pub fn text_key(self) -> &'static str {
        match self {
            Chapter::Before(Set::Garden) => "story.garden",
            Chapter::Before(Set::Sea) => "story.sea",
            Chapter::Before(Set::Railway) => "story.railway",
            Chapter::Before(Set::Winter) => "story.winter",
            Chapter::Before(Set::Castle) => "story.castle",
            Chapter::Before(Set::Flies) => "story.flies",
            Chapter::Finale => "story.finale",
        }
    }

    pub fn sound_at(self, tick: u32) -> Option<Effect> {
        let is_due =
            |(seconds, _): &&(f64, Effect)| (seconds * TICKS_A_SECOND).round() as u32 == tick;
        self.sounds().iter().find(is_due).map(|&(_, effect)| effect)
    }

    /// Each with its time in seconds.
    #[rustfmt::skip]
    fn sounds(self) -> &'static [(f64, Effect)] {
        match self {
            Chapter::Before(Set::Garden) => &[(1.0, Machinery), (1.9, Machinery), (2.8, Rose), (3.2, Jump), (4.2, Answer), (5.3, Resist), (6.0, Hook), (7.6, Ghost(2))],
            Chapter::Before(Set::Sea) => &[(1.0, Answer), (2.2, Jump), (3.0, Splash), (4.7, Splash), (5.8, Rose)],
            Chapter::Before(Set::Railway) => &[(1.0, Whistle), (2.2, Answer), (4.2, Alert), (4.8, Jump), (5.4, Land(0.6)), (6.0, Machinery), (7.0, Machinery), (7.8, Machinery)],
            Chapter::Before(Set::Winter) => &[(0.9, Machinery), (1.8, Thud(1.0)), (2.6, Land(1.0)), (4.0, Ghost(4)), (6.0, Rose), (6.8, Jump)],
            Chapter::Before(Set::Castle) => &[(1.2, Machinery), (2.0, Answer), (3.0, Alert), (4.3, Strike), (4.9, Rose), (6.3, Unfold), (6.7, Unfold)],
            Chapter::Before(Set::Flies) => &[(2.0, Hook), (2.9, Machinery), (3.5, Answer), (4.8, Alert), (5.8, Grab), (6.6, Rewind), (8.0, Thud(1.0))],
            Chapter::Finale => &[(1.9, Resist), (2.4, Rose), (5.2, Ghost(4)), (7.2, Glass(true)), (8.4, Bravo), (9.2, Ovation)],
        }
    }
}
