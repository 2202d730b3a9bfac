//! Keeps the art in step with the session, and paints it.

use super::level::OwnMap;
use crate::art::{self, Art, Light, Scene, Scenery};
use crate::shell::{Language, Screen, Session};
use crate::web::painter::Painter;
use footlight::view::Frame;
use footlight::web::surface::Surface;
use footlight_rooms::ROOMS;
use footlight_rules::Input;

pub(super) struct Renderer {
    art: Art,
    painter: Painter,
    /// While someone's own map is on, unless it is drawn as a room.
    pub own_map: Option<OwnMap>,
    /// The entrance, and the language of its signs, that the art was last given.
    prepared_for: Option<(u32, Language)>,
    debug: bool,
    /// While nothing moves, the picture is painted only when this is set.
    stale: bool,
}

impl Renderer {
    pub fn new() -> Self {
        Self {
            art: Art::new(),
            painter: Painter::new(),
            own_map: None,
            prepared_for: None,
            debug: false,
            stale: true,
        }
    }

    pub fn set_debug(&mut self, debug: bool) {
        self.debug = debug;
        self.mark_stale();
    }

    pub fn mark_stale(&mut self) {
        self.stale = true;
    }

    /// For when the canvas has lost its context, and the baked pictures with it.
    pub fn forget(&mut self) {
        self.painter.forget();
        self.mark_stale();
    }

    /// One tick of play.
    pub fn step(&mut self, session: &mut Session, mut input: Input) {
        self.prepare(session);
        if let Some(own_map) = &self.own_map {
            own_map.view.aim_input(&mut input);
        }
        let cues = session.step(input);
        self.prepare(session);
        if let Some(own_map) = &mut self.own_map {
            own_map.view.tick(&session.show().play);
        }
        self.art.tick(&session.show().play, &cues);
    }

    /// One tick behind a menu.
    pub fn idle(&mut self, session: &Session, light: Option<Light>) {
        if let Some(scene) = scene(session) {
            self.art.tick_scene(scene, light);
            self.mark_stale();
        }
    }

    pub fn draw(
        &mut self,
        surface: &Surface,
        session: &Session,
        frame: Frame,
        light: Option<Light>,
    ) {
        let playing = session.screen().is_none();
        if !(std::mem::take(&mut self.stale) || playing || frame == Frame::STILL) {
            return;
        }
        self.prepare(session);
        let play = &session.show().play;
        let frame = art::Frame {
            blend: if playing { frame.alpha } else { 1.0 },
            light,
            debug: self.debug,
            ..art::Frame::default()
        };
        let picture = match (scene(session), &mut self.own_map) {
            (Some(scene), _) => self.art.paint_scene(scene, light),
            (None, Some(own_map)) => {
                return own_map.draw(surface, play, &mut self.art, &mut self.painter, frame);
            }
            (None, None) => self.art.paint(play, &frame),
        };
        let projection = surface.begin_frame().projection();
        self.painter.play(
            surface.context(),
            picture,
            projection.scale.x,
            projection.offset.into(),
        );
        surface.end_frame();
    }

    fn prepare(&mut self, session: &Session) {
        self.art.set_reduced_motion(session.reduced_motion());
        let (show, language) = (session.show(), session.language());
        self.own_map
            .take_if(|own_map| own_map.serial != show.serial);
        let wanted = Some((show.serial, language));
        if scene(session).is_none() && std::mem::replace(&mut self.prepared_for, wanted) != wanted {
            let words = |key: &str| language.text(key).to_owned();
            if self.own_map.is_some() {
                return self.art.enter_bare(&show.play, &words);
            }
            let index = show.index.unwrap_or(0);
            let act = ROOMS[index].act;
            let index = ROOMS[..index].iter().filter(|room| room.act == act).count();
            let scenery = Scenery {
                name: &show.name,
                set: show.play.set(),
                index,
            };
            self.art.enter(&show.play, scenery, &words);
        }
    }
}

/// What is painted in place of the room, if anything is.
pub(super) fn scene(session: &Session) -> Option<Scene> {
    match session.backdrop()? {
        Screen::Title => Some(Scene::Title),
        Screen::Ending => Some(Scene::CurtainCall),
        _ => None,
    }
}
