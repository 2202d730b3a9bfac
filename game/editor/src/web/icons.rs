//! Pictures for buttons, in the game's own art.

use footlight::Rect;
use footlight::draw::{Camera, Picture};
use footlight::web::Host;
use footlight_game::art::Art;
use footlight_rules::{Play, Room, materials};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::screen::{scenery, still};
use super::thrown;

const SIDE: f64 = 128.0;

/// Paints one piece or room at a time on a square canvas, for the page to copy.
#[wasm_bindgen]
pub struct Icons {
    host: Host,
    art: Art,
}

#[wasm_bindgen]
impl Icons {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Result<Icons, JsValue> {
        let (host, mut art) = (Host::new(canvas, [SIDE; 2])?, Art::default());
        host.set_paused(true);
        art.set_reduced_motion(true);
        Ok(Self { host, art })
    }

    /// With no `look`, it has the one that a new piece gets.
    pub fn paint(&mut self, class: &str, look: &str) -> Result<(), JsValue> {
        let class = materials::class(class).ok_or("there is no such class")?;
        let (room, frame) = footlight_editor::sample(class, look).map_err(thrown)?;
        let play = Play::new(&room).map_err(thrown)?;
        self.art.enter_bare(&play, &str::to_owned);
        let piece = self.art.paint_bare(&play, &still(), Room::BOUNDS);
        show(&self.host, piece, frame);
        Ok(())
    }

    /// The room spans the canvas, from its top. Its signs are blank, being too small to read.
    #[wasm_bindgen(js_name = paintRoom)]
    pub fn paint_room(&mut self, code: &str) -> Result<(), JsValue> {
        let room = Room::from_code(code).map_err(thrown)?;
        let play = Play::new(&room).map_err(thrown)?;
        self.art.enter(&play, scenery(room.set), &|_| String::new());
        show(&self.host, self.art.paint(&play, &still()), Room::BOUNDS);
        Ok(())
    }
}

fn show(host: &Host, subject: &Picture, frame: Rect) {
    let camera = Camera::new([frame.left, frame.top], SIDE / frame.width());
    let mut picture = Picture::default();
    picture.viewed(camera, |p| _ = p.append(subject));
    host.surface().paint(&picture);
}
