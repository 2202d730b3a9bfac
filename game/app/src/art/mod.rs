//! The look of the game: a cut-card toy theatre, drawn in code.
//!
//! [`Art`] watches a room tick by tick and turns it into a [`Picture`], a list of paint commands
//! that the engine plays. It never changes the room. What stands still is drawn once on a
//! [`Sheet`], which is baked, so a frame is a few copies and a few small paths.

mod backdrop;
mod boards;
mod card;
mod cards;
mod cast;
mod castle;
mod colour;
mod cover;
mod dice;
mod dragon;
mod dressing;
mod effects;
mod facings;
mod flats;
mod foil;
mod ghost;
mod hardware;
mod hero;
mod hint;
mod lamp;
mod light;
mod motifs;
mod outline;
mod paper;
mod props;
mod proscenium;
mod puppet;
mod rigging;
mod room;
mod scenes;
mod sign;
mod story;
#[cfg(test)]
mod tests;
mod units;
mod wings;

use std::rc::Rc;

use effects::Effects;
use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::{Cue, Play, Verb};
use light::Spotlight;
use proscenium::Proscenium;
use room::RoomArt;
use scenes::SceneArt;
use units::Units;

pub use colour::{Colour, rgb};
pub use hint::Mark;
pub use scenes::Scene;

const WIDTH: f64 = 1024.0;
const HEIGHT: f64 = 576.0;
/// All that a picture covers.
pub const STAGE: Rect = Rect {
    left: 0.0,
    top: 0.0,
    right: WIDTH,
    bottom: HEIGHT,
};

/// What picks a room's backdrop.
#[derive(Clone, Copy)]
pub struct Scenery<'a> {
    /// Seeds its variety.
    pub name: &'a str,
    pub set: footlight_rules::Set,
    /// The room's place in its act, from 0.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Mouse,
    Touch,
    Gamepad,
}

#[derive(Clone, Copy)]
pub struct Light {
    pub at: [f64; 2],
    pub device: Device,
}

#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// From 0 to 1, between the last two ticks.
    pub blend: f64,
    pub light: Option<Light>,
    /// Outlines every body.
    pub debug: bool,
    /// How far the stage has swung toward the look from the wings, from 0 to 1. A map with its own
    /// art does not swing.
    pub wings: f64,
    pub hint: Option<Mark>,
}

/// What rooms and scenes share.
struct House {
    proscenium: Proscenium,
    spotlight: Spotlight,
    effects: Effects,
    /// Reduced motion.
    calm: bool,
    ticks: u32,
    /// From 1 down to 0.
    applause: f64,
}

impl House {
    fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.applause = (self.applause - 0.008).max(0.0);
        self.effects.tick();
    }

    /// What idle things sway by. It stands still under reduced motion.
    fn seconds(&self, blend: f64) -> f64 {
        if self.calm {
            0.0
        } else {
            (f64::from(self.ticks) + blend) / 60.0
        }
    }

    /// All that is in front of the actors.
    fn paint_front(&self, p: &mut Picture, light: Option<Light>, blend: f64) {
        if let Some(light) = light {
            light::beam(p, light.at.into());
        }
        self.effects.paint(p, blend);
        self.proscenium.paint(
            p,
            self.seconds(blend),
            if self.calm { 0.0 } else { self.applause },
        );
    }
}

pub struct Art {
    house: House,
    room: Option<RoomArt>,
    scene: Option<SceneArt>,
    /// The backdrop that was last painted, which the next room's replaces.
    showing: Option<Rc<Sheet>>,
    picture: Picture,
}

impl Default for Art {
    fn default() -> Art {
        let (proscenium, spotlight) = (Proscenium::new(), Spotlight::new());
        let house = House {
            proscenium,
            spotlight,
            effects: Effects::default(),
            calm: false,
            ticks: 0,
            applause: 0.0,
        };
        Art {
            house,
            room: None,
            scene: None,
            showing: None,
            picture: Picture::default(),
        }
    }
}

impl Art {
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.house.calm = reduced;
        self.house.effects.calm = reduced;
    }

    /// Sets the stage for a room of the stage's size, with tiles of 32 px. `words` gives the text for
    /// a sign's key. Entering the room that is already showing changes no flats.
    pub fn enter(&mut self, play: &Play, scenery: Scenery<'_>, words: &dyn Fn(&str) -> String) {
        let stays = self.scene.take().is_none()
            && self
                .room
                .as_ref()
                .is_some_and(|room| room.name == scenery.name);
        self.house.effects.clear();
        let leaving = self.showing.take().filter(|_| !stays);
        self.room = Some(RoomArt::bare(play, words).with_set(play, scenery, leaving));
    }

    /// Like [`enter`](Self::enter), for the room that is showing with other pieces on the same ground.
    pub fn rearrange(&mut self, play: &Play, words: &dyn Fn(&str) -> String) {
        let before = self.room.replace(RoomArt::bare(play, words));
        if let (Some(before), Some(room)) = (before, &mut self.room) {
            (room.name, room.set) = (before.name, before.set);
        }
    }

    /// Prepares a map of any size that has its own art, for `paint_bare`.
    pub fn enter_bare(&mut self, play: &Play, words: &dyn Fn(&str) -> String) {
        self.house.effects.clear();
        (self.scene, self.showing) = (None, None);
        self.room = Some(RoomArt::bare(play, words));
    }

    /// Call after each of the room's ticks, with that tick's cues.
    pub fn tick(&mut self, play: &Play, cues: &[Cue]) {
        self.house.tick();
        for &cue in cues {
            self.house
                .effects
                .show(cue, play.hero().feet, Units(play.scale()));
            if matches!(cue, Cue::Complete | Cue::Bow | Cue::Rose { .. }) {
                self.house.applause = 1.0;
            }
        }
        if let Some(room) = &mut self.room {
            room.tick(play, cues, self.house.calm);
        }
    }

    pub fn paint(&mut self, play: &Play, frame: &Frame) -> &Picture {
        self.scene = None;
        let p = &mut self.picture;
        p.clear();
        // What is picked is no longer where it is shown.
        let light = frame.light.filter(|_| frame.wings <= 0.0);
        if let Some(room) = &mut self.room {
            room.paint(p, play, &Frame { light, ..*frame }, STAGE, &self.house);
            self.showing = room.set.as_ref().map(|set| Rc::clone(&set.backdrop.whole));
        }
        if frame.debug {
            p.outlines(play.world(), STAGE, frame.blend);
        }
        if let Some(light) = light {
            light::cursor(p, light, play.verb(), STAGE);
        }
        p
    }

    /// The things, the hero and the light alone, to go over a map's own art. `view` is the part of the
    /// map that is shown. It and the frame's light are in the map's pixels, and the picture is in a room's.
    pub fn paint_bare(&mut self, play: &Play, frame: &Frame, view: Rect) -> &Picture {
        let (p, units) = (&mut self.picture, Units(play.scale()));
        let light = frame.light.map(|light| Light {
            at: units.point(light.at).into(),
            ..light
        });
        let view = units.area(view);
        p.clear();
        if let Some(room) = &mut self.room {
            room.paint(p, play, &Frame { light, ..*frame }, view, &self.house);
        }
        self.house.effects.paint(p, frame.blend);
        if let Some(light) = light {
            light::spot(p, light.at.into());
            light::cursor(p, light, play.verb(), view);
        }
        p
    }

    pub fn tick_scene(&mut self, scene: Scene, light: Option<Light>) {
        self.house.tick();
        SceneArt::staged(&mut self.scene, scene).tick(light, &mut self.house);
    }

    pub fn paint_scene(&mut self, scene: Scene, light: Option<Light>) -> &Picture {
        let (p, art) = (&mut self.picture, SceneArt::staged(&mut self.scene, scene));
        p.clear();
        art.paint(p, &self.house);
        self.showing = Some(art.backdrop());
        if let Some(light) = light {
            light::cursor(p, light, Verb::Light, STAGE);
        }
        p
    }
}
