//! The waltz, and the conductor who hands out its bars just before they are due.
//!
//! A music box plays alone in Act I. Plucked strings join in Act II, a reed in Act III, and glass
//! doubles the tune at the curtain call.

use super::{Effect, Instrument, Note};

/// Seconds in a beat: 132 to the minute.
const BEAT: f64 = 60.0 / 132.0;
/// A bar is handed out this many seconds early, so that a slow frame leaves no gap.
const LEAD: f64 = 0.4;

/// A chord from its bass note up, then the tune in six quavers, where a dot lets the last note ring.
type Bar = (&'static str, &'static str);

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
const FORM: [&[Bar]; 5] = [&THEME, &TURN, &TRIO, &THEME, &CLOSE];

fn bar(index: usize) -> Bar {
    FORM.into_iter()
        .flatten()
        .cycle()
        .nth(index)
        .copied()
        .unwrap_or(THEME[0])
}

/// The MIDI key of a name such as `C#4`.
fn key(name: &str) -> Option<i32> {
    let (letter, octave) = name.split_at(name.len() - 1);
    let semitone = "C D EF G A B".find(letter.get(..1)?)? + usize::from(letter.ends_with('#'));
    Some(12 * (octave.parse::<i32>().ok()? + 1) + semitone as i32)
}

fn chord(bar: Bar) -> [i32; 4] {
    let mut keys = bar.0.split(' ').filter_map(key);
    [(); 4].map(|()| keys.next().unwrap_or_default())
}

fn arrange(bar: Bar, start: f64, voices: u8) -> Vec<Note> {
    let [bass, low, middle, high] = chord(bar);
    let mut notes = Vec::new();
    let mut play = |voice: u8, instrument, beat: f64, key, gain, pan| {
        if voice <= voices {
            // The second beat comes a little early, as they play it in Vienna.
            let lilt = if beat == 1.0 { -0.04 } else { 0.0 };
            notes.push(Note {
                pan,
                ..Note::new(instrument, start + (beat + lilt) * BEAT, key, gain)
            });
        }
    };
    for (quaver, name) in (0..).zip(bar.1.split(' ')) {
        if let Some(key) = key(name) {
            let (beat, accent) = (f64::from(quaver) / 2.0, if quaver == 0 { 1.0 } else { 0.8 });
            play(1, Instrument::MusicBox, beat, key, 0.17 * accent, 0.1);
            play(4, Instrument::Glass, beat, key - 12, 0.06 * accent, 0.5);
        }
    }
    play(1, Instrument::MusicBox, 0.0, bass + 12, 0.055, -0.2);
    play(2, Instrument::Pluck, 0.0, bass, 0.15, -0.1);
    play(3, Instrument::Reed, 0.0, high, 0.075, 0.4);
    play(3, Instrument::Reed, 1.0, low + 12, 0.03, 0.4);
    for (beat, top) in [(1.0, middle), (2.0, high)] {
        play(1, Instrument::MusicBox, beat, top, 0.05, -0.25);
        play(2, Instrument::Pluck, beat, low, 0.04, -0.45);
        play(2, Instrument::Pluck, beat + 0.03, middle, 0.035, -0.45);
    }
    notes
}

/// Knows where the waltz has got to.
#[derive(Default)]
pub struct Conductor {
    next_bar: usize,
    next_start: f64,
    effects_played: u32,
}

impl Conductor {
    /// The notes to schedule at `now` on the audio clock, for one to four `voices`. Call it every frame.
    pub fn due(&mut self, now: f64, voices: u8) -> Vec<Note> {
        if now + LEAD < self.next_start {
            return Vec::new();
        }
        let start = self.next_start.max(now + 0.05);
        let notes = arrange(bar(self.next_bar), start, voices);
        self.next_bar += 1;
        self.next_start = start + 3.0 * BEAT;
        notes
    }

    /// The notes of an effect, in tune with the bar that is sounding.
    pub fn play(&mut self, effect: Effect, now: f64, pan: f64) -> Vec<Note> {
        let not_yet_begun = now < self.next_start - 3.0 * BEAT;
        let [_, triad @ ..] = chord(bar(self
            .next_bar
            .saturating_sub(1 + usize::from(not_yet_begun))));
        self.effects_played = self.effects_played.wrapping_add(1);
        effect.notes(now, pan, triad, self.effects_played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_is_well_written() {
        assert_eq!(
            [key("A4"), key("C#3"), key(".")],
            [Some(69), Some(49), None]
        );
        for (chord, tune) in FORM.concat() {
            assert_eq!(chord.split(' ').filter_map(key).count(), 4, "{chord}");
            assert_eq!(
                tune.split(' ')
                    .filter(|name| *name == "." || key(name).is_some())
                    .count(),
                6,
                "{tune}"
            );
        }
    }

    #[test]
    fn each_act_adds_a_voice() {
        for voices in 1..=4 {
            let notes = arrange(THEME[0], 0.0, voices);
            let plays =
                |instrument: &&Instrument| notes.iter().any(|note| note.instrument == **instrument);
            assert_eq!(
                Instrument::ALL.iter().filter(plays).count(),
                usize::from(voices)
            );
        }
    }

    #[test]
    fn the_beat_is_steady_at_any_frame_rate_and_resumes_after_a_stall() {
        for frame in [0.004, 0.25] {
            let mut conductor = Conductor::default();
            let times = (0..).map(|count| f64::from(count) * frame);
            let starts: Vec<_> = times
                .filter_map(|now| Some(conductor.due(now, 1).first()?.at))
                .take(4)
                .collect();
            assert!(
                starts
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0] - 3.0 * BEAT).abs() < 1e-9)
            );
            assert!(conductor.due(100.0, 1).iter().all(|note| note.at > 100.0));
            assert!(conductor.due(100.1, 1).is_empty());
        }
    }

    #[test]
    fn ghosts_climb_the_chord_that_is_sounding() {
        let mut conductor = Conductor::default();
        let mut climb = |until: i32| {
            let now = f64::from(until) / 10.0;
            (0..=until).for_each(|tenth| drop(conductor.due(f64::from(tenth) / 10.0, 1)));
            [0, 1, 2, 3].map(|step| {
                let note = conductor.play(Effect::Ghost(step), now, 0.0)[0];
                note.instrument.key() + (note.rate.log2() * 12.0).round() as i32
            })
        };
        // The third bar has been handed out by 2.7 s, but begins at 2.78 s.
        assert_eq!(climb(27), [69, 72, 76, 81]);
        assert_eq!(climb(29), [69, 74, 77, 81]);
    }
}
