//! The waltz: a music box plays it at the title, and the whole band at the curtain call.

use super::Instrument::{Glass, MusicBox, Pluck, Reed};
use super::tunes::{BASS, Bar, LOW, MID, Score, TOP, sung};

/// In A minor.
const THEME: [Bar; 14] = [
    ("A2 A3 C4 E4", "E5 . A5 . B5 ."),
    ("E2 A3 C4 E4", "C6 . . B5 A5 ."),
    ("D3 A3 D4 F4", "F5 . A5 . D6 ."),
    ("A2 A3 C4 E4", "C6 . . . . ."),
    ("F2 A3 D4 F4", "D6 . . C6 B5 A5"),
    ("E2 A3 C4 E4", "C6 . A5 . E5 ."),
    ("B2 A3 D#4 F#4", "F#5 . B5 . D#6 ."),
    ("E2 G#3 B3 E4", "E6 . . D6 B5 G#5"),
    ("A2 A3 C4 E4", "E5 . A5 . B5 ."),
    ("C#3 A3 E4 G4", "C#6 . . E6 G6 ."),
    ("D3 A3 D4 F4", "F6 . . E6 D6 ."),
    ("D3 A#3 D4 F4", "A#5 . D6 . F6 ."),
    ("E2 A3 C4 E4", "E6 . . C6 A5 ."),
    ("E2 G#3 D4 E4", "B5 . . D6 G#5 ."),
];
const TURN: [Bar; 2] = [
    ("A2 A3 C4 E4", "A5 . . . . ."),
    ("G2 G3 B3 F4", ". . G5 . B5 D6"),
];
/// In C major.
const TRIO: [Bar; 16] = [
    ("C3 G3 C4 E4", "E6 . . D6 C6 ."),
    ("G2 G3 C4 E4", "G5 . . . C6 E6"),
    ("D3 G3 B3 F4", "F6 . . E6 D6 ."),
    ("G2 G3 B3 F4", "G5 . . . B5 D6"),
    ("G#2 B3 D4 E4", "E6 . . D6 B5 G#5"),
    ("A2 A3 C4 E4", "A5 . C6 . E6 ."),
    ("D3 A3 C4 F#4", "F#6 . . E6 D6 C6"),
    ("G2 B3 D4 G4", "B5 . D6 . G6 ."),
    ("C3 C4 E4 G4", "G6 . . E6 C6 ."),
    ("E2 A#3 C4 G4", "A#5 . . C6 E6 G6"),
    ("F2 C4 F4 A4", "A6 . . F6 C6 ."),
    ("F2 C4 F4 G#4", "G#6 . . F6 D6 ."),
    ("G2 C4 E4 G4", "G6 . E6 . C6 ."),
    ("F2 A3 D4 F4", "F6 . D6 . A5 ."),
    ("E2 G#3 B3 E4", "G#5 . B5 . D6 ."),
    ("G#2 B3 D4 E4", "E6 . D6 . B5 G#5"),
];
const CLOSE: [Bar; 2] = [
    ("A2 A3 C4 E4", "A5 . . . E6 ."),
    ("A2 A3 C4 E4", "A6 . . . . ."),
];
static FORM: [&[Bar]; 5] = [&THEME, &TURN, &TRIO, &THEME, &CLOSE];

/// 132 beats to the minute.
const QUAVER: f64 = 30.0 / 132.0;
/// The second beat comes a little early, as they play it in Vienna.
const SECOND_BEAT: f64 = 1.92;

#[rustfmt::skip]
pub(super) static OVERTURE: Score = Score {
    quaver: QUAVER,
    form: &FORM,
    accompaniment: &[(MusicBox, 0.0, BASS, 12, 0.055), (MusicBox, SECOND_BEAT, MID, 0, 0.05), (MusicBox, 4.0, TOP, 0, 0.05)],
    verses: &[sung(&[(MusicBox, 0, 0.17)])],
};

#[rustfmt::skip]
pub(super) static CURTAIN_CALL: Score = Score {
    quaver: QUAVER,
    form: &FORM,
    accompaniment: &[
        (Pluck, 0.0, BASS, 0, 0.15), (MusicBox, 0.0, BASS, 12, 0.055), (Reed, 0.0, TOP, 0, 0.075),
        (Pluck, SECOND_BEAT, LOW, 0, 0.04), (Pluck, 2.0, MID, 0, 0.035), (MusicBox, SECOND_BEAT, MID, 0, 0.05), (Reed, SECOND_BEAT, LOW, 12, 0.03),
        (Pluck, 4.0, LOW, 0, 0.04), (Pluck, 4.06, MID, 0, 0.035), (MusicBox, 4.0, TOP, 0, 0.05),
    ],
    verses: &[sung(&[(MusicBox, 0, 0.17), (Glass, -12, 0.06)])],
};
