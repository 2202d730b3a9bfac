//! The score and the effects, as notes to be played on synthesised instruments.

mod effects;
mod instrument;
mod score;
mod tunes;
mod waltz;

pub use effects::Effect;
pub use instrument::{Instrument, SAMPLE_RATE, hall};
pub use score::{Conductor, Tune};

/// Each has its own volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Music,
    Effects,
}

/// One playing of an instrument's sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// Seconds on the audio clock.
    pub at: f64,
    /// Playback rate: 2 is an octave above the sample.
    pub rate: f64,
    pub gain: f64,
    /// From -1 (left) to 1.
    pub pan: f64,
    pub bus: Bus,
}

impl Note {
    /// `key` is a MIDI key number. Middle C, 60, plays a noise as it was made.
    fn new(instrument: Instrument, at: f64, key: i32, gain: f64) -> Self {
        let rate = (f64::from(key - instrument.key()) / 12.0).exp2();
        Self {
            instrument,
            at,
            rate,
            gain,
            pan: 0.0,
            bus: Bus::Music,
        }
    }
}

#[cfg(test)]
mod tests {
    use footlight_rules::Set;

    use super::*;

    pub(super) const TUNES: [Tune; 8] = [
        Tune::Overture,
        Tune::Act(Set::Garden),
        Tune::Act(Set::Sea),
        Tune::Act(Set::Railway),
        Tune::Act(Set::Winter),
        Tune::Act(Set::Castle),
        Tune::Act(Set::Flies),
        Tune::CurtainCall,
    ];

    /// Mixes `notes` to mono, without the hall or the limiter that the browser adds.
    fn mix(notes: &[Note], seconds: f64) -> Vec<f64> {
        let samples = Instrument::ALL.map(Instrument::sample);
        let mut mix = vec![0.0; (seconds * SAMPLE_RATE) as usize];
        for note in notes {
            let sample = &samples[note.instrument as usize];
            let played = (0..).map_while(|i| sample.get((f64::from(i) * note.rate) as usize));
            for (out, value) in mix
                .iter_mut()
                .skip((note.at * SAMPLE_RATE) as usize)
                .zip(played)
            {
                *out += f64::from(*value) * note.gain;
            }
        }
        mix
    }

    fn peak(mix: &[f64]) -> f64 {
        mix.iter().fold(0.0, |peak, value| value.abs().max(peak))
    }

    fn loudness(mix: &[f64]) -> f64 {
        (mix.iter().map(|value| value * value).sum::<f64>() / mix.len() as f64).sqrt()
    }

    #[test]
    fn every_verse_of_every_tune_is_heard_throughout_with_headroom_for_effects() {
        for tune in TUNES {
            let mut conductor = Conductor::default();
            let notes: Vec<_> = (0..2800)
                .flat_map(|tenth| conductor.due(f64::from(tenth) / 10.0, tune))
                .collect();
            let mix = mix(&notes, 280.0);
            assert!(peak(&mix) < 0.6, "{tune:?} peaks at {}", peak(&mix));
            for level in mix.chunks(4 * SAMPLE_RATE as usize).map(loudness) {
                assert!((0.025..0.12).contains(&level), "{tune:?}: {level}");
            }
        }
    }

    #[test]
    fn every_effect_is_heard_and_none_clips_over_the_music() {
        use Effect::*;
        for effect in [
            Select,
            Jump,
            Land(1.0),
            Step,
            Refuse,
            Strike,
            Resist,
            Unfold,
            Alert,
            Ghost(3),
            Fade,
            Grab,
            Thud(1.0),
            Fire,
            Crumble,
            Plate(true),
            Machinery,
            Key,
            Rose,
            Hook,
            Rewind,
            Bravo,
            Ovation,
            Notch(2),
            Glass(true),
            Glass(false),
            Answer,
            Covered,
            Redo,
            Hint,
            DeadEnd,
            Splash,
            Whistle,
        ] {
            let peak = peak(&mix(&Conductor::default().play(effect, 0.0, 0.0), 4.0));
            assert!((0.04..0.45).contains(&peak), "{effect:?} peaks at {peak}");
        }
    }

    #[test]
    fn samples_start_and_end_without_a_click() {
        for instrument in Instrument::ALL {
            let sample = instrument.sample();
            assert!(
                sample[0].abs() < 0.01 && sample[sample.len() - 1].abs() < 0.01,
                "{instrument:?}"
            );
        }
    }
}
