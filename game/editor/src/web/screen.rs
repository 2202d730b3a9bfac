//! Paints the room that is being made, or its solution as it is played.

use std::cell::RefCell;
use std::rc::Rc;

use footlight::draw::Picture;
use footlight::web::{App, Input, Surface};
use footlight_editor::Editor;
use footlight_game::art::{Art, Device, Frame, Light, Scenery};
use footlight_game::shell::Language;
use footlight_rules::{Play, Set, Terrain};
use glam::DVec2;

pub struct Screen {
    pub editor: Editor,
    pub language: Language,
    pub noted: Vec<u32>,
    pub cursor: Option<DVec2>,
    /// Nothing is painted until this is set.
    pub stale: bool,
    pub replay: Option<Replay>,
    art: Art,
    picture: Picture,
    /// The editor's revision that the art shows, and the scenery that it has built for it.
    staged: Option<(u32, Set, Vec<Terrain>)>,
}

pub struct Replay {
    pub play: Play,
    pub inputs: std::vec::IntoIter<footlight_rules::Input>,
    pub on_end: js_sys::Function,
}

/// A maker's room has the first backdrop of its set.
pub fn scenery(set: Set) -> Scenery<'static> {
    Scenery {
        name: "",
        set,
        index: 0,
    }
}

pub fn still() -> Frame {
    Frame {
        blend: 1.0,
        ..Frame::default()
    }
}

impl Screen {
    pub fn new(editor: Editor, language: Language) -> Self {
        let mut art = Art::default();
        art.set_reduced_motion(true);
        Self {
            editor,
            language,
            noted: Vec::new(),
            cursor: None,
            stale: true,
            replay: None,
            art,
            picture: Picture::default(),
            staged: None,
        }
    }

    /// Has the art start afresh.
    pub fn unstage(&mut self) {
        self.staged = None;
    }

    fn stage(&mut self) {
        let (play, room, language) = (self.editor.play(), self.editor.room(), self.language);
        let words = |key: &str| language.sign(key).to_owned();
        match &self.staged {
            Some((revision, ..)) if *revision == self.editor.revision() => return,
            // The backdrop and the boards take far longer than the pieces.
            Some((_, set, terrain)) if (*set, terrain) == (room.set, &room.terrain) => {
                self.art.rearrange(play, &words)
            }
            _ => self.art.enter(play, scenery(room.set), &words),
        }
        self.staged = Some((self.editor.revision(), room.set, room.terrain.clone()));
    }
}

pub struct Shared(pub Rc<RefCell<Screen>>);

impl App for Shared {
    fn tick(&mut self, _: &Input<'_>) -> Result<(), footlight::Error> {
        let mut screen = self.0.borrow_mut();
        let Screen {
            replay: Some(replay),
            art,
            ..
        } = &mut *screen
        else {
            return Ok(());
        };
        if let Some(input) = replay.inputs.next() {
            let cues = replay.play.step(&input).to_vec();
            art.tick(&replay.play, &cues);
            return Ok(());
        }
        let on_end = replay.on_end.clone();
        // The page answers by calling back.
        drop(screen);
        _ = on_end.call0(&wasm_bindgen::JsValue::NULL);
        Ok(())
    }

    fn draw(&mut self, surface: &Surface, alpha: f64) {
        let screen = &mut *self.0.borrow_mut();
        if !(std::mem::take(&mut screen.stale) || screen.replay.is_some() || surface.is_blank()) {
            return;
        }
        screen.stage();
        if let Some(Replay { play, .. }) = &screen.replay {
            let light = play.light().map(|at| Light {
                at,
                device: Device::Mouse,
            });
            return surface.paint(screen.art.paint(
                play,
                &Frame {
                    blend: alpha,
                    light,
                    ..Frame::default()
                },
            ));
        }
        screen.picture.clear();
        screen
            .picture
            .append(screen.art.paint(screen.editor.play(), &still()));
        screen
            .editor
            .mark(&mut screen.picture, &screen.noted, screen.cursor);
        surface.paint(&screen.picture);
    }
}
