//! Keeps the art in step with the session, and paints it.

use footlight::draw::Picture;
use footlight::web::Surface;
use footlight_game::art::{self, Art, Light, Scene, Scenery};
use footlight_game::map_view::MapView;
use footlight_game::shell::{Caption, Intent, Pace, Screen, Session};
use footlight_rooms::ROOMS;
use footlight_rules::Point;
use web_sys::Performance;

/// A map that is shown with its own art.
pub(super) struct OwnMap {
    pub view: MapView,
    /// Of the entrance that it belongs to.
    pub serial: u32,
}

pub(super) struct Renderer {
    art: Art,
    /// Where an own map and the figures on it are put together.
    map_picture: Picture,
    /// While someone's own map is on, unless it is drawn as a room.
    pub own_map: Option<OwnMap>,
    /// The entrance, and the words of its signs, that the art was last given.
    prepared_for: Option<(u32, Vec<Caption>)>,
    clock: Option<Performance>,
    pace: Pace,
    debug: bool,
    /// While nothing moves, the picture is painted only when this is set.
    stale: bool,
}

impl Renderer {
    pub fn new(clock: Option<Performance>) -> Self {
        Self {
            art: Art::default(),
            map_picture: Picture::default(),
            own_map: None,
            prepared_for: None,
            clock,
            pace: Pace::default(),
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

    /// One tick of play.
    pub fn step(&mut self, session: &mut Session, mut intent: Intent) {
        self.prepare(session);
        if let Some(own_map) = &self.own_map {
            own_map.view.aim_input(&mut intent.input);
        }
        let cues = session.step(intent);
        self.prepare(session);
        if let Some(own_map) = &mut self.own_map {
            own_map.view.tick(&session.show().play);
        }
        self.art.tick(&session.show().play, &cues);
    }

    /// From the view's pixels to the room's.
    pub fn room_point(&self, point: Point) -> Point {
        let own_map = self.own_map.as_ref();
        own_map.map_or(point, |own_map| own_map.view.camera(1.0).to_world(point))
    }

    /// One tick behind a menu.
    pub fn idle(&mut self, session: &mut Session, light: Option<Light>) {
        if let Some(scene) = scene(session).filter(|_| !session.is_still()) {
            self.art.tick_scene(scene, light);
            self.mark_stale();
        }
        session.idle();
    }

    pub fn draw(&mut self, surface: &Surface, session: &Session, alpha: f64, light: Option<Light>) {
        let playing = session.screen().is_none();
        if !(std::mem::take(&mut self.stale) || playing || surface.is_blank()) {
            return;
        }
        self.prepare(session);
        if let Some(clock) = self.clock.as_ref().filter(|_| !session.is_still()) {
            self.pace.frame(clock.now());
            surface.set_resolution(self.pace.share());
        }
        let play = &session.show().play;
        let blend = if playing { alpha } else { 1.0 };
        let frame = art::Frame {
            blend,
            light,
            debug: self.debug,
            wings: session.wings(blend),
            hint: session.mark(),
        };
        let picture = match (scene(session), &self.own_map) {
            (Some(scene), _) => self.art.paint_scene(scene, light),
            (None, Some(OwnMap { view, .. })) => {
                let light = light.map(|light| Light {
                    at: view.camera(frame.blend).to_world(light.at),
                    ..light
                });
                let area = view.visible(frame.blend);
                let figures = self
                    .art
                    .paint_bare(play, &art::Frame { light, ..frame }, area);
                self.map_picture.clear();
                view.draw(
                    &mut self.map_picture,
                    play,
                    figures,
                    frame.blend,
                    self.debug,
                );
                &self.map_picture
            }
            (None, None) => self.art.paint(play, &frame),
        };
        surface.paint(picture);
    }

    fn prepare(&mut self, session: &Session) {
        self.art.set_reduced_motion(session.reduced_motion());
        let (show, captions) = (session.show(), session.captions());
        self.own_map
            .take_if(|own_map| own_map.serial != show.serial);
        let is_prepared = (self.prepared_for.as_ref())
            .is_some_and(|(serial, words)| *serial == show.serial && words == captions);
        if scene(session).is_none() && !is_prepared {
            self.prepared_for = Some((show.serial, captions.into()));
            self.pace.change_set();
            let words = |key: &str| session.sign_words(key);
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
        Screen::Story(chapter) => Some(Scene::Story(chapter)),
        Screen::Ending => Some(Scene::CurtainCall),
        _ => None,
    }
}
