//! Plays the score and the effects through Web Audio. If the browser refuses, the game is silent.

use std::cell::Cell;

use footlight_game::sound::{Conductor, Effect, Instrument, Note, SAMPLE_RATE, Tune, hall};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioNode, GainNode};

/// The gain of a fader at the top. The limiter takes the few peaks that this pushes too far.
const FULL_VOLUME: f64 = 1.6;

thread_local! {
    /// Counts the gestures on all of a page's games. Only the game with the latest is heard.
    static LATEST_GESTURE: Cell<u64> = const { Cell::new(0) };
}

#[derive(Default)]
pub(super) struct Speaker {
    /// Made at the first gesture.
    desk: Option<Desk>,
    conductor: Conductor,
    gesture: u64,
    muted: bool,
    running: bool,
    /// What the context was last told.
    audible: bool,
}

impl Speaker {
    /// Call during a gesture, which is when a browser lets sound start.
    pub fn wake(&mut self) {
        if self.muted {
            return;
        }
        self.gesture = LATEST_GESTURE.get() + 1;
        LATEST_GESTURE.set(self.gesture);
        if self.desk.is_none() {
            self.desk = Desk::new().ok();
        }
        // The browser may have started or stopped the context by itself.
        self.audible = self.desk.as_ref().is_some_and(Desk::is_running);
        self.start_or_stop();
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        self.start_or_stop();
    }

    pub fn set_running(&mut self, running: bool) {
        self.running = running;
        self.start_or_stop();
    }

    /// Call every frame. `volumes` are those of the music and the effects, from 0 to 1.
    pub fn keep_time(&mut self, tune: Tune, volumes: [f64; 2]) {
        self.start_or_stop();
        let Some(desk) = &mut self.desk else { return };
        desk.set_volumes(volumes);
        if self.audible && desk.is_running() {
            desk.play(&self.conductor.due(desk.context.current_time(), tune));
        }
    }

    pub fn play(&mut self, effect: Effect, pan: f64) {
        // Notes given to a stopped context would all sound at once when it started.
        if let Some(desk) = self
            .desk
            .as_mut()
            .filter(|desk| self.audible && desk.is_running())
        {
            desk.play(
                &self
                    .conductor
                    .play(effect, desk.context.current_time(), pan),
            );
        }
    }

    fn start_or_stop(&mut self) {
        let audible = self.running && !self.muted && self.gesture == LATEST_GESTURE.get();
        if let Some(desk) = self.desk.as_ref().filter(|_| audible != self.audible) {
            ignore(if audible {
                desk.context.resume()
            } else {
                desk.context.suspend()
            });
            self.audible = audible;
        }
    }
}

/// The mixing desk: a fader for each bus, then the hall, then a limiter.
struct Desk {
    context: AudioContext,
    faders: Vec<(GainNode, f64)>,
    /// Each is made when it is first played.
    samples: [Option<AudioBuffer>; Instrument::ALL.len()],
}

impl Desk {
    fn new() -> Result<Self, JsValue> {
        let mut desk = Self {
            context: AudioContext::new()?,
            faders: Vec::new(),
            samples: Default::default(),
        };
        let limiter = desk.context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-6.0);
        limiter.knee().set_value(4.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        limiter.connect_with_audio_node(&desk.context.destination())?;

        let rate = f64::from(desk.context.sample_rate());
        let echo = desk.context.create_convolver()?;
        echo.set_buffer(Some(&desk.buffer(&[hall(0, rate), hall(1, rate)], rate)?));
        let echo_level = desk.gain(0.5, &limiter)?;
        echo.connect_with_audio_node(&echo_level)?;
        for _ in 0..2 {
            let fader = desk.gain(0.0, &limiter)?;
            fader.connect_with_audio_node(&echo)?;
            desk.faders.push((fader, 0.0));
        }
        Ok(desk)
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn set_volumes(&mut self, volumes: [f64; 2]) {
        for ((fader, level), volume) in self.faders.iter_mut().zip(volumes) {
            if std::mem::replace(level, volume) != volume {
                // Squared, so that equal steps of the slider sound about equal.
                _ = fader.gain().set_target_at_time(
                    (FULL_VOLUME * volume * volume) as f32,
                    self.context.current_time(),
                    0.01,
                );
            }
        }
    }

    fn play(&mut self, notes: &[Note]) {
        for note in notes {
            // A note that the browser refuses is left out.
            _ = self.start(note);
        }
    }

    fn start(&mut self, note: &Note) -> Result<(), JsValue> {
        let slot = note.instrument as usize;
        if self.samples[slot].is_none() {
            self.samples[slot] = Some(self.buffer(&[note.instrument.sample()], SAMPLE_RATE)?);
        }
        let panner = self.context.create_stereo_panner()?;
        panner.pan().set_value(note.pan as f32);
        panner.connect_with_audio_node(&self.faders[note.bus as usize].0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(self.samples[slot].as_ref());
        source.playback_rate().set_value(note.rate as f32);
        let level = self.gain(note.gain, &panner)?;
        source.connect_with_audio_node(&level)?;
        source.start_with_when(note.at)
    }

    fn gain(&self, level: f64, into: &AudioNode) -> Result<GainNode, JsValue> {
        let gain = self.context.create_gain()?;
        gain.gain().set_value(level as f32);
        gain.connect_with_audio_node(into)?;
        Ok(gain)
    }

    fn buffer(&self, channels: &[Vec<f32>], rate: f64) -> Result<AudioBuffer, JsValue> {
        let buffer = self.context.create_buffer(
            channels.len() as u32,
            channels[0].len() as u32,
            rate as f32,
        )?;
        for (index, channel) in (0..).zip(channels) {
            buffer.copy_to_channel(channel, index)?;
        }
        Ok(buffer)
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        ignore(self.context.close());
    }
}

/// Keeps a refusal from reaching the page as an unhandled rejection.
fn ignore(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        _ = Promise::all_settled(&Array::of1(&promise));
    }
}
