//! A tune for each act. Each has 32 bars, and three verses that set them differently.

use super::Instrument::{self, *};

/// A chord from its bass note up, then the tune in quavers, where a dot lets the last note ring.
pub(super) type Bar = (&'static str, &'static str);

/// A note of the accompaniment: its instrument, its quaver, which note of the chord, how many
/// semitones above that, and its gain. A drum takes no note of the chord, and has a key of its own.
pub(super) type Stroke = (Instrument, f64, Option<usize>, i32, f64);

/// Who has the tune: an instrument, how many semitones above what is written, and its gain.
pub(super) type Lead = (Instrument, i32, f64);

pub(super) struct Verse {
    pub leads: &'static [Lead],
    /// Only the first note of each bar is played, which leaves room to think.
    pub is_hushed: bool,
}

pub(super) struct Score {
    /// In seconds.
    pub quaver: f64,
    pub form: &'static [&'static [Bar]],
    pub accompaniment: &'static [Stroke],
    /// One for each time through the form, and then round again.
    pub verses: &'static [Verse],
}

pub(super) const fn sung(leads: &'static [Lead]) -> Verse {
    Verse {
        leads,
        is_hushed: false,
    }
}

const fn hushed(leads: &'static [Lead]) -> Verse {
    Verse {
        leads,
        is_hushed: true,
    }
}

/// A first phrase with two endings, and a middle that goes elsewhere.
const fn song(
    head: &'static [Bar; 4],
    open: &'static [Bar; 4],
    close: &'static [Bar; 4],
    middle: &'static [Bar; 8],
) -> [&'static [Bar]; 7] {
    [head, open, head, close, middle, head, close]
}

pub(super) const BASS: Option<usize> = Some(0);
pub(super) const LOW: Option<usize> = Some(1);
pub(super) const MID: Option<usize> = Some(2);
pub(super) const TOP: Option<usize> = Some(3);
const DRUM: Option<usize> = None;

/// A stroll in G major, for flute and harp.
#[rustfmt::skip]
pub(super) static GARDEN: Score = Score {
    quaver: 0.33,
    form: &song(
        &[("G2 G3 B3 D4", "B4 . D5 . G5 . . F#5"), ("E2 G3 B3 E4", "E5 . . . B4 . . ."),
          ("C3 G3 C4 E4", "C5 . E5 . A5 . G5 E5"), ("G2 G3 B3 D4", "D5 . . . . . B4 C5")],
        &[("B2 F#3 B3 D4", "D5 . F#5 . B5 . A5 F#5"), ("C3 G3 C4 E4", "G5 . E5 . C5 . D5 E5"),
          ("A2 A3 C4 E4", "C5 . B4 . A4 . E5 ."), ("D3 F#3 A3 D4", "D5 . . . . . . .")],
        &[("G#2 G#3 B3 E4", "E5 . D5 E5 B5 . . G#5"), ("A2 A3 C4 E4", "A5 . E5 . C5 . B4 C5"),
          ("D3 F#3 A3 D4", "A4 . D5 . F#5 . A5 ."), ("G2 G3 B3 D4", "G5 . . . . . . .")],
        &[("C3 G3 C4 E4", "E5 . . G5 C6 . B5 A5"), ("B2 G3 B3 D4", "G5 . D5 . . . . ."),
          ("A2 A3 C4 E4", "C5 . . E5 A5 . G5 F#5"), ("E2 G3 B3 E4", "G5 . B4 . . . . ."),
          ("F2 A3 C4 F4", "A4 . C5 . F5 . E5 D5"), ("C3 G3 C4 E4", "E5 . G5 . . . E5 ."),
          ("C#3 G3 A3 E4", "C#5 . E5 . G5 . A5 G5"), ("D3 F#3 A3 D4", "F#5 . . . D5 . C5 .")],
    ),
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.13), (Harp, 1.0, LOW, 0, 0.06), (Harp, 2.0, MID, 0, 0.06), (Harp, 3.0, TOP, 0, 0.065),
        (Pluck, 4.0, BASS, 12, 0.06), (Harp, 5.0, TOP, 0, 0.05), (Harp, 6.0, MID, 0, 0.055),
    ],
    verses: &[sung(&[(Flute, 0, 0.12)]), hushed(&[(Glass, 0, 0.09)]), sung(&[(MusicBox, 12, 0.13)])],
};

/// A barcarolle in D Dorian, for squeezebox.
#[rustfmt::skip]
pub(super) static SEA: Score = Score {
    quaver: 0.38,
    form: &song(
        &[("D2 A3 D4 F4", "A4 . D5 D5 . E5"), ("D3 A3 D4 F4", "F5 . . A5 . ."),
          ("C3 G3 C4 E4", "G5 . E5 C5 . E5"), ("G2 G3 B3 D4", "D5 . . B4 . .")],
        &[("F2 A3 C4 F4", "A4 . C5 F5 . G5"), ("C3 G3 C4 E4", "E5 . . G5 . E5"),
          ("Bb2 Bb3 D4 F4", "F5 . . D5 . Bb4"), ("A2 A3 C4 E4", "A4 . . . . .")],
        &[("Bb2 Bb3 D4 F4", "Bb4 . D5 F5 . Bb5"), ("F2 A3 C4 F4", "A5 . . F5 . C5"),
          ("A2 A3 C4 E4", "E5 . C5 A4 . C5"), ("D2 A3 D4 F4", "D5 . . . . .")],
        &[("F2 A3 C4 F4", "C5 . F5 A5 . ."), ("C3 G3 C4 E4", "G5 . . E5 . C5"),
          ("G2 G3 Bb3 D4", "D5 . G5 Bb5 . ."), ("D3 A3 D4 F4", "A5 . . F5 . ."),
          ("Bb2 Bb3 D4 F4", "F5 . G5 F5 . D5"), ("F2 A3 C4 F4", "C5 . . A4 . C5"),
          ("G2 G3 Bb3 D4", "Bb4 . D5 G5 . D5"), ("A2 A3 C#4 E4", "E5 . . C#5 . .")],
    ),
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.14), (Harp, 1.0, LOW, 0, 0.06), (Harp, 2.0, MID, 0, 0.06), (Harp, 3.0, TOP, 0, 0.07),
        (Harp, 4.0, MID, 0, 0.05), (Harp, 5.0, LOW, 0, 0.05), (Surf, 0.0, DRUM, 58, 0.035),
    ],
    verses: &[sung(&[(Reed, 0, 0.13)]), hushed(&[(Glass, 0, 0.09)]), sung(&[(Flute, 0, 0.1), (Harp, -12, 0.05)])],
};

/// A rag in F major, for marimba, with brushes for the wheels.
#[rustfmt::skip]
pub(super) static RAILWAY: Score = Score {
    quaver: 0.28,
    form: &song(
        &[("F2 A3 C4 F4", "C5 . A4 C5 . D5 C5 ."), ("F2 A3 C4 F4", "F5 . . . . . C5 D5"),
          ("Bb2 Bb3 D4 F4", "F5 . D5 F5 . G5 F5 D5"), ("F2 A3 C4 F4", "C5 . . . A4 . . .")],
        &[("D3 F#3 A3 C4", "A4 . C5 D5 . F#5 A5 ."), ("G2 G3 B3 F4", "G5 . F5 D5 . B4 . ."),
          ("C3 G3 Bb3 E4", "C5 . E5 G5 . E5 D5 ."), ("C3 G3 Bb3 E4", "C5 . . . . . G4 Bb4")],
        &[("Bb2 Bb3 D4 F4", "D5 . F5 Bb5 . A5 G5 ."), ("Bb2 Bb3 Db4 F4", "F5 . Db5 . Bb4 . Db5 ."),
          ("C3 G3 Bb3 E4", "C5 . A5 G5 . E5 C5 ."), ("F2 A3 C4 F4", "F5 . . . . . . .")],
        &[("A2 G3 C#4 E4", "E5 . . E5 . C#5 A4 ."), ("A2 G3 C#4 E4", "G5 . . . E5 . . ."),
          ("D3 A3 D4 F4", "F5 . . F5 . D5 A4 ."), ("D3 A3 D4 F4", "A5 . . . F5 . . ."),
          ("G2 G3 B3 F4", "D5 . F5 G5 . A5 B5 ."), ("G2 G3 B3 F4", "A5 . G5 . F5 . D5 ."),
          ("C3 G3 Bb3 E4", "E5 G5 . E5 . C5 D5 ."), ("C3 G3 Bb3 E4", "E5 . . . Bb4 . . .")],
    ),
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.15), (Pluck, 4.0, BASS, 7, 0.11),
        (Marimba, 2.0, LOW, 0, 0.05), (Marimba, 2.0, TOP, 0, 0.05), (Marimba, 6.0, MID, 0, 0.05), (Marimba, 6.0, TOP, 0, 0.05),
        (Swish, 1.8, DRUM, 72, 0.025), (Swish, 2.9, DRUM, 76, 0.014), (Swish, 5.8, DRUM, 72, 0.025), (Swish, 6.9, DRUM, 76, 0.014),
    ],
    verses: &[sung(&[(Marimba, 0, 0.19), (Reed, 0, 0.06)]), hushed(&[(Reed, 0, 0.1)]), sung(&[(Flute, 0, 0.11)])],
};

/// A slow lullaby in E minor, for music box and glass.
#[rustfmt::skip]
pub(super) static WINTER: Score = Score {
    quaver: 0.42,
    form: &song(
        &[("E2 G3 B3 E4", "B5 . . . F#6 G6"), ("C3 G3 B3 E4", "E6 . . . B5 ."),
          ("A2 A3 C4 E4", "C6 . B5 . A5 ."), ("E2 G3 B3 E4", "B5 . . . . .")],
        &[("C3 G3 C4 E4", "G5 . B5 . E6 ."), ("G2 G3 B3 D4", "D6 . . . B5 ."),
          ("A2 A3 C4 E4", "A5 . C6 . E6 ."), ("B2 F#3 B3 D4", "F#5 . . . . .")],
        &[("C3 G3 C4 E4", "G5 . B5 . G6 ."), ("D3 F#3 A3 D4", "F#6 . . . D6 ."),
          ("B2 F#3 B3 D4", "B5 . A5 . F#5 ."), ("E2 G3 B3 E4", "E5 . . . . .")],
        &[("G2 G3 B3 D4", "D6 . . B5 D6 G6"), ("D3 F#3 A3 D4", "F#6 . . . A5 ."),
          ("A2 A3 C4 E4", "C6 . . A5 C6 E6"), ("E2 G3 B3 E4", "B5 . . . G5 ."),
          ("F2 A3 C4 E4", "A5 . C6 . E6 ."), ("C3 G3 C4 E4", "G6 . . . E6 ."),
          ("A2 A3 C4 E4", "C6 . E6 . A5 ."), ("B2 F#3 B3 D#4", "B5 . . . D#6 .")],
    ),
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.1), (Glass, 0.0, BASS, 12, 0.04),
        (Glass, 2.0, LOW, 0, 0.035), (Glass, 2.1, MID, 0, 0.035), (Glass, 2.2, TOP, 0, 0.035), (Harp, 4.0, MID, 12, 0.04),
    ],
    verses: &[sung(&[(MusicBox, 0, 0.15)]), hushed(&[(MusicBox, 0, 0.12)]), sung(&[(Flute, -12, 0.1)])],
};

/// A pavane in G minor, for lute and drum.
#[rustfmt::skip]
pub(super) static CASTLE: Score = Score {
    quaver: 0.35,
    form: &song(
        &[("G2 G3 Bb3 D4", "D5 . . . G5 . F5 Eb5"), ("Bb2 F3 Bb3 D4", "D5 . . C5 Bb4 . D5 ."),
          ("F2 F3 A3 C4", "C5 . . . F5 . Eb5 D5"), ("F2 F3 A3 C4", "C5 . A4 . F4 . . .")],
        &[("Eb2 G3 Bb3 Eb4", "G4 . Bb4 . Eb5 . . D5"), ("C3 G3 C4 Eb4", "C5 . Eb5 D5 C5 . Bb4 ."),
          ("D3 F#3 A3 D4", "A4 . . G4 F#4 . G4 ."), ("D2 F#3 A3 D4", "A4 . . . . . . .")],
        &[("Eb2 G3 Bb3 Eb4", "G4 . Bb4 . G5 . . F5"), ("C3 G3 C4 Eb4", "Eb5 . D5 . C5 . Eb5 ."),
          ("D3 F#3 A3 D4", "D5 . C5 Bb4 A4 . F#4 ."), ("G2 G3 B3 D4", "G4 . . . . . . .")],
        &[("Bb2 F3 Bb3 D4", "F5 . . . F5 . G5 A5"), ("Bb2 F3 Bb3 D4", "Bb5 . F5 . D5 . . ."),
          ("C3 G3 C4 Eb4", "Eb5 . . . Eb5 . F5 G5"), ("F2 F3 A3 C4", "A5 . F5 . C5 . . ."),
          ("G2 G3 Bb3 D4", "Bb4 . D5 . G5 . . F5"), ("Eb2 G3 Bb3 Eb4", "G5 . Eb5 . Bb4 . . ."),
          ("C3 G3 C4 Eb4", "C5 D5 Eb5 . G5 . Eb5 ."), ("D3 F#3 A3 D4", "D5 . . . A4 . C5 .")],
    ),
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.13), (Reed, 0.0, LOW, 0, 0.045), (Reed, 0.0, MID, 0, 0.04),
        (Pluck, 4.0, BASS, 0, 0.1), (Reed, 4.0, MID, 0, 0.06), (Reed, 4.0, TOP, 0, 0.06),
        (Pluck, 4.0, LOW, 0, 0.05), (Pluck, 4.08, TOP, 0, 0.05), (Pluck, 6.0, MID, 0, 0.05),
        (Thump, 0.0, DRUM, 60, 0.09), (Thump, 4.0, DRUM, 64, 0.05), (Thump, 6.0, DRUM, 64, 0.05),
    ],
    verses: &[sung(&[(Harp, 0, 0.18)]), hushed(&[(Glass, 0, 0.09)]), sung(&[(Flute, 0, 0.09), (Reed, -12, 0.04)])],
};

/// Clockwork in C minor and five time, on tiptoe.
#[rustfmt::skip]
pub(super) static FLIES: Score = Score {
    quaver: 0.27,
    form: &song(
        &[("C3 G3 C4 Eb4", "G5 . . C6 . D6 Eb6 . C6 ."), ("C3 G3 C4 Eb4", "G5 . F#5 G5 . . . . . ."),
          ("Ab2 Ab3 C4 Eb4", "Ab5 . . C6 . D6 Eb6 . C6 ."), ("G2 G3 B3 D4", "B5 . Ab5 G5 . . . . . .")],
        &[("F2 Ab3 C4 F4", "F5 . . Ab5 . C6 F6 . Eb6 ."), ("C3 G3 C4 Eb4", "Eb6 . D6 C6 . . G5 . . ."),
          ("D3 F#3 A3 C4", "F#5 . . A5 . C6 Eb6 . D6 ."), ("G2 G3 B3 D4", "B5 . . G5 . . . . . .")],
        &[("F2 Ab3 C4 F4", "F5 . . Ab5 . C6 F6 . Ab6 ."), ("Db3 Ab3 Db4 F4", "F6 . . Db6 . . Ab5 . F5 ."),
          ("G2 G3 B3 D4", "G5 . . B5 . D6 Eb6 . D6 ."), ("C3 G3 C4 Eb4", "C6 . . . . . . . . .")],
        &[("Eb3 G3 Bb3 Eb4", "Bb5 . . Eb6 . . G6 . F6 Eb6"), ("Bb2 F3 Bb3 D4", "D6 . . Bb5 . . F5 . . ."),
          ("F2 Ab3 C4 F4", "Ab5 . . C6 . . F6 . Eb6 D6"), ("C3 G3 C4 Eb4", "Eb6 . . C6 . . G5 . . ."),
          ("Ab2 Ab3 C4 Eb4", "C6 . . Eb6 . . Ab6 . G6 ."), ("Db3 Ab3 Db4 F4", "F6 . . Db6 . . Ab5 . . ."),
          ("D3 F#3 A3 C4", "A5 . . C6 . . F#6 . D6 ."), ("G2 G3 B3 D4", "G6 . . D6 . . B5 . Ab5 .")],
    ),
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.15), (Pluck, 3.0, LOW, 0, 0.08), (Marimba, 2.0, TOP, 0, 0.05), (Marimba, 5.0, MID, 0, 0.05),
        (Pluck, 6.0, BASS, 0, 0.1), (Pluck, 8.0, MID, 0, 0.07), (Knock, 6.0, DRUM, 74, 0.022), (Knock, 8.0, DRUM, 69, 0.022),
    ],
    verses: &[sung(&[(MusicBox, 0, 0.12), (Marimba, -12, 0.06)]), hushed(&[(Glass, -12, 0.09)]), sung(&[(Harp, -12, 0.16)])],
};
