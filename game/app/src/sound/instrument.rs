//! The instruments. Each is one sample, made from ringing partials and filtered noise.

use std::f64::consts::TAU;

use glam::DVec2;

/// In hertz. The browser resamples.
pub const SAMPLE_RATE: f64 = 32_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    MusicBox,
    Pluck,
    Reed,
    Glass,
    Knock,
    Thump,
    Tin,
    Paper,
    Swish,
    Fire,
    Applause,
    Flute,
    Harp,
    Marimba,
    Surf,
}

impl Instrument {
    pub const ALL: [Self; 15] = [
        Self::MusicBox,
        Self::Pluck,
        Self::Reed,
        Self::Glass,
        Self::Knock,
        Self::Thump,
        Self::Tin,
        Self::Paper,
        Self::Swish,
        Self::Fire,
        Self::Applause,
        Self::Flute,
        Self::Harp,
        Self::Marimba,
        Self::Surf,
    ];

    /// The MIDI key at which the sample is made.
    pub(super) fn key(self) -> i32 {
        match self {
            Self::MusicBox | Self::Glass => 81,
            Self::Pluck => 48,
            Self::Flute | Self::Marimba => 72,
            Self::Harp => 67,
            _ => 60,
        }
    }

    /// Mono, with a peak of 1.
    pub fn sample(self) -> Vec<f32> {
        let pitch = 440.0 * (f64::from(self.key() - 69) / 12.0).exp2();
        let tape = |seconds| Tape::new(seconds, self as u32);
        match self {
            // A steel tooth is a clamped bar, whose first overtone lies at 6.27 times its pitch.
            Self::MusicBox => tape(2.2)
                .ring(
                    pitch,
                    &[
                        (1.0, 1.0, 0.55),
                        (1.002, 0.25, 0.7),
                        (2.0, 0.14, 0.25),
                        (3.0, 0.04, 0.15),
                        (6.27, 0.2, 0.045),
                    ],
                )
                .burst(0.0, 3500.0, 0.15, 0.004)
                .finish(0.002),
            Self::Pluck => tape(1.3)
                .ring(
                    pitch,
                    &[
                        (1.0, 1.0, 0.36),
                        (2.0, 0.7, 0.24),
                        (3.0, 0.4, 0.15),
                        (4.0, 0.22, 0.1),
                        (5.0, 0.14, 0.07),
                        (6.0, 0.08, 0.04),
                    ],
                )
                .finish(0.005),
            // Two ranks a little out of tune, as in an accordion.
            Self::Reed => {
                let rank = [
                    (1.0, 1.0, 2.0),
                    (2.0, 0.45, 2.0),
                    (3.0, 0.5, 1.6),
                    (4.0, 0.16, 1.2),
                    (5.0, 0.18, 1.0),
                    (7.0, 0.06, 0.8),
                ];
                tape(1.6)
                    .ring(pitch, &rank)
                    .ring(pitch * 1.005, &rank[..2])
                    .finish(0.14)
            }
            Self::Glass => tape(2.0)
                .ring(
                    pitch,
                    &[
                        (1.0, 1.0, 0.6),
                        (1.006, 0.5, 0.6),
                        (2.0, 0.2, 0.4),
                        (4.0, 0.05, 0.2),
                    ],
                )
                .finish(0.03),
            // The second fundamental beats against the first, for a slight vibrato.
            Self::Flute => tape(1.0)
                .ring(
                    pitch,
                    &[
                        (1.0, 1.0, 0.6),
                        (1.009, 0.12, 1.2),
                        (2.0, 0.22, 0.45),
                        (3.0, 0.09, 0.3),
                    ],
                )
                .burst(0.0, 1800.0, 0.12, 0.09)
                .finish(0.055),
            Self::Harp => tape(1.6)
                .ring(
                    pitch,
                    &[
                        (1.0, 1.0, 0.5),
                        (2.0, 0.42, 0.27),
                        (3.0, 0.2, 0.14),
                        (4.0, 0.09, 0.08),
                        (5.0, 0.05, 0.05),
                    ],
                )
                .finish(0.004),
            // Its bars are carved so that the first overtone is two octaves up.
            Self::Marimba => tape(0.9)
                .ring(
                    pitch,
                    &[(1.0, 1.0, 0.22), (4.0, 0.25, 0.04), (9.9, 0.06, 0.012)],
                )
                .finish(0.002),
            Self::Surf => tape(2.4).burst(0.0, 700.0, 1.0, 0.9).finish(0.6),
            Self::Knock => tape(0.16)
                .ring(
                    520.0,
                    &[(1.0, 1.0, 0.022), (1.58, 0.5, 0.014), (2.7, 0.35, 0.008)],
                )
                .burst(0.0, 2200.0, 0.7, 0.005)
                .finish(0.001),
            Self::Thump => tape(0.3)
                .ring(
                    95.0,
                    &[(1.0, 1.0, 0.06), (1.9, 0.7, 0.04), (3.3, 0.45, 0.025)],
                )
                .burst(0.0, 500.0, 1.2, 0.018)
                .finish(0.002),
            Self::Tin => tape(0.5)
                .ring(
                    690.0,
                    &[
                        (1.0, 1.0, 0.1),
                        (1.47, 0.8, 0.08),
                        (2.09, 0.7, 0.09),
                        (3.43, 0.5, 0.05),
                        (5.1, 0.3, 0.03),
                    ],
                )
                .finish(0.001),
            Self::Paper => tape(0.26)
                .burst(0.0, 2600.0, 0.4, 0.07)
                .patter(26, 3400.0, 0.003)
                .finish(0.004),
            Self::Swish => tape(0.3).burst(0.0, 1300.0, 1.0, 0.06).finish(0.07),
            Self::Fire => tape(0.5)
                .burst(0.0, 320.0, 0.9, 0.5)
                .patter(16, 3000.0, 0.0016)
                .finish(0.06),
            Self::Applause => tape(3.0).patter(420, 1500.0, 0.009).finish(0.3),
        }
    }
}

/// The echo of a small hall in one ear, for a convolver.
pub fn hall(ear: u32, sample_rate: f64) -> Vec<f32> {
    // The tape runs at its own rate, so lengths are scaled to last as long at the listener's.
    let scale = sample_rate / SAMPLE_RATE;
    Tape::new(1.3 * scale, 100 + ear)
        .burst(0.0, 1100.0 / scale, 1.0, 0.26 * scale)
        .finish(0.015 * scale)
}

/// A sample in the making.
struct Tape {
    frames: Vec<f64>,
    seed: u32,
}

impl Tape {
    fn new(seconds: f64, seed: u32) -> Self {
        Self {
            frames: vec![0.0; (seconds * SAMPLE_RATE) as usize],
            seed: (seed + 1).wrapping_mul(0x9E37_79B9),
        }
    }

    /// From 0 to 1, by xorshift.
    fn random(&mut self) -> f64 {
        self.seed ^= self.seed << 13;
        self.seed ^= self.seed >> 17;
        self.seed ^= self.seed << 5;
        f64::from(self.seed) / f64::from(u32::MAX)
    }

    /// Adds sine waves. Each partial is a multiple of `hertz`, a level, and the seconds in which it falls to 1/e.
    fn ring(mut self, hertz: f64, partials: &[(f64, f64, f64)]) -> Self {
        for &(multiple, level, decay) in partials {
            let turn = DVec2::from_angle(TAU * hertz * multiple / SAMPLE_RATE) * fall(decay);
            let mut phasor = DVec2::new(level, 0.0);
            for frame in &mut self.frames {
                *frame += phasor.y;
                phasor = turn.rotate(phasor);
            }
        }
        self
    }

    /// Adds dying noise in a band around `hertz`, from `start` seconds.
    fn burst(mut self, start: f64, hertz: f64, mut level: f64, decay: f64) -> Self {
        let (tuning, fall) = (TAU * hertz / SAMPLE_RATE, fall(decay));
        let (mut low, mut band) = (0.0, 0.0);
        let end = ((start + 7.0 * decay) * SAMPLE_RATE) as usize;
        for index in (start * SAMPLE_RATE) as usize..end.min(self.frames.len()) {
            low += tuning * band;
            band += tuning * (self.random() * 2.0 - 1.0 - low - band);
            self.frames[index] += band * level;
            level *= fall;
        }
        self
    }

    /// Scatters short bursts that thin out toward the end: creases, sparks or claps.
    fn patter(mut self, count: u32, hertz: f64, decay: f64) -> Self {
        let seconds = self.frames.len() as f64 / SAMPLE_RATE;
        for _ in 0..count {
            let start = seconds * self.random().min(self.random());
            let (hertz, level) = (
                hertz * (0.6 + 0.7 * self.random()),
                0.3 + 0.7 * self.random(),
            );
            self = self.burst(start, hertz, level, decay);
        }
        self
    }

    /// Fades in over `attack` seconds and out over the last third, and brings the peak to 1.
    fn finish(mut self, attack: f64) -> Vec<f32> {
        let length = self.frames.len() as f64;
        let mut peak = f64::MIN_POSITIVE;
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let index = index as f64;
            *frame *= (index / (attack * SAMPLE_RATE))
                .min(3.0 * (1.0 - index / length))
                .min(1.0);
            peak = peak.max(frame.abs());
        }
        self.frames
            .iter()
            .map(|frame| (frame / peak) as f32)
            .collect()
    }
}

/// What is left after one frame of a sound that falls to 1/e in `decay` seconds.
fn fall(decay: f64) -> f64 {
    (-1.0 / (decay * SAMPLE_RATE)).exp()
}
