//! The conductor, who hands out a score's bars just before they are due.

use footlight_rules::Set;

use super::tunes::{self, Bar, Score, Verse};
use super::{Effect, Note, waltz};

/// A bar is handed out this many seconds early, so that a slow frame leaves no gap.
const LEAD: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    #[default]
    Overture,
    Act(Set),
    CurtainCall,
}

impl Tune {
    fn score(self) -> &'static Score {
        match self {
            Tune::Overture => &waltz::OVERTURE,
            Tune::Act(Set::Garden) => &tunes::GARDEN,
            Tune::Act(Set::Sea) => &tunes::SEA,
            Tune::Act(Set::Railway) => &tunes::RAILWAY,
            Tune::Act(Set::Winter) => &tunes::WINTER,
            Tune::Act(Set::Castle) => &tunes::CASTLE,
            Tune::Act(Set::Flies) => &tunes::FLIES,
            Tune::CurtainCall => &waltz::CURTAIN_CALL,
        }
    }
}

impl Score {
    /// Counting on through the verses, and round again.
    fn bar(&self, index: usize) -> (Bar, &Verse) {
        let bars = self.form.concat();
        (
            bars[index % bars.len()],
            &self.verses[index / bars.len() % self.verses.len()],
        )
    }

    fn seconds_a_bar(&self) -> f64 {
        self.form[0][0].1.split(' ').count() as f64 * self.quaver
    }

    fn arrange(&self, index: usize, start: f64) -> Vec<Note> {
        let (bar, verse) = self.bar(index);
        let mut notes = Vec::new();
        let mut play = |instrument, quaver: f64, key, gain, pan| {
            notes.push(Note {
                pan,
                ..Note::new(instrument, start + quaver * self.quaver, key, gain)
            });
        };
        let melody = (0..)
            .zip(bar.1.split(' '))
            .filter_map(|(quaver, name)| Some((quaver, key(name)?)));
        for (quaver, key) in melody.take(if verse.is_hushed { 1 } else { usize::MAX }) {
            let accent = if quaver == 0 { 1.0 } else { 0.8 };
            for (&(instrument, above, gain), pan) in verse.leads.iter().zip([0.1, 0.45]) {
                play(
                    instrument,
                    f64::from(quaver),
                    key + above,
                    gain * accent,
                    pan,
                );
            }
        }
        let chord = chord(bar);
        for &(instrument, quaver, voice, above, gain) in self.accompaniment {
            let (key, pan) = voice.map_or((0, 0.35), |voice| (chord[voice], voice as f64 * -0.14));
            play(instrument, quaver, key + above, gain, pan);
        }
        notes
    }
}

/// The MIDI key of a name such as `C#4` or `Bb2`.
fn key(name: &str) -> Option<i32> {
    let (letter, octave) = name.split_at(name.len() - 1);
    let natural = "C D EF G A B".find(letter.get(..1)?)? as i32;
    let accidental = i32::from(letter.ends_with('#')) - i32::from(letter.ends_with('b'));
    Some(12 * (octave.parse::<i32>().ok()? + 1) + natural + accidental)
}

fn chord(bar: Bar) -> [i32; 4] {
    let mut keys = bar.0.split(' ').filter_map(key);
    [(); 4].map(|()| keys.next().unwrap_or_default())
}

/// Knows where the music has got to.
#[derive(Default)]
pub struct Conductor {
    tune: Tune,
    next_bar: usize,
    next_start: f64,
    /// When the last bar that was handed out begins.
    last_start: f64,
    effects_played: u32,
}

impl Conductor {
    /// The notes to schedule at `now` on the audio clock. Call it every frame. A new `tune` starts
    /// from its first bar, when the present bar ends.
    pub fn due(&mut self, now: f64, tune: Tune) -> Vec<Note> {
        if now + LEAD < self.next_start {
            return Vec::new();
        }
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.next_bar = 0;
        }
        self.last_start = self.next_start.max(now + 0.05);
        self.next_start = self.last_start + tune.score().seconds_a_bar();
        self.next_bar += 1;
        tune.score().arrange(self.next_bar - 1, self.last_start)
    }

    /// The notes of an effect, in tune with the bar that is sounding.
    pub fn play(&mut self, effect: Effect, now: f64, pan: f64) -> Vec<Note> {
        let sounding = self
            .next_bar
            .saturating_sub(1 + usize::from(now < self.last_start));
        let [_, triad @ ..] = chord(self.tune.score().bar(sounding).0);
        self.effects_played = self.effects_played.wrapping_add(1);
        effect.notes(now, pan, triad, self.effects_played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::tests::TUNES;

    #[test]
    fn every_bar_is_well_written() {
        assert_eq!(
            ["A4", "C#3", "Bb2", "."].map(key),
            [Some(69), Some(49), Some(46), None]
        );
        for score in TUNES.map(Tune::score) {
            for (chord, melody) in score.form.concat() {
                assert_eq!(chord.split(' ').filter_map(key).count(), 4, "{chord}");
                let quavers = melody
                    .split(' ')
                    .filter(|name| *name == "." || key(name).is_some());
                assert_eq!(
                    quavers.count() as f64 * score.quaver,
                    score.seconds_a_bar(),
                    "{melody}"
                );
            }
        }
    }

    #[test]
    fn each_act_has_its_own_tune_which_takes_three_minutes_to_come_round() {
        let mut openings = Vec::new();
        for tune in Set::ALL.map(Tune::Act) {
            let score = tune.score();
            let from = |first: usize| {
                (first..first + 8)
                    .map(|bar| score.arrange(bar, 0.0))
                    .collect::<Vec<_>>()
            };
            let period = (1..).find(|&bar| from(bar) == from(0)).unwrap();
            assert!(period as f64 * score.seconds_a_bar() > 180.0, "{tune:?}");
            assert!(!openings.contains(&score.form[0]), "{tune:?}");
            openings.push(score.form[0]);
        }
    }

    #[test]
    fn a_new_tune_starts_from_its_first_bar_when_the_old_bar_ends() {
        let (mut conductor, sea) = (Conductor::default(), Tune::Act(Set::Sea));
        conductor.due(0.0, Tune::Overture);
        assert!(conductor.due(0.5, sea).is_empty());
        let end = 0.05 + waltz::OVERTURE.seconds_a_bar();
        assert_eq!(conductor.due(1.2, sea), tunes::SEA.arrange(0, end));
    }

    #[test]
    fn the_beat_is_steady_at_any_frame_rate_and_resumes_after_a_stall() {
        for frame in [0.004, 0.25] {
            let mut conductor = Conductor::default();
            let times = (0..).map(|count| f64::from(count) * frame);
            let starts: Vec<_> = times
                .filter_map(|now| Some(conductor.due(now, Tune::Overture).first()?.at))
                .take(4)
                .collect();
            assert!(
                starts
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0] - 3.0 * 60.0 / 132.0).abs() < 1e-9)
            );
            assert!(
                conductor
                    .due(100.0, Tune::Overture)
                    .iter()
                    .all(|note| note.at > 100.0)
            );
            assert!(conductor.due(100.1, Tune::Overture).is_empty());
        }
    }

    #[test]
    fn ghosts_climb_the_chord_that_is_sounding() {
        let mut conductor = Conductor::default();
        let mut climb = |until: i32| {
            let now = f64::from(until) / 10.0;
            (0..=until)
                .for_each(|tenth| drop(conductor.due(f64::from(tenth) / 10.0, Tune::Overture)));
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
