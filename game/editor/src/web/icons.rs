//! Pictures for buttons, in the game's own art.

use footlight::draw::{Camera, Picture};
use footlight::web::Host;
use footlight_game::art::{Art, Frame};
use footlight_rules::{Play, Room, materials};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::thrown;

const SIDE: f64 = 128.0;

/// Paints one piece at a time on a square canvas, for the page to copy.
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
        let piece = self.art.paint_bare(
            &play,
            &Frame {
                blend: 1.0,
                ..Frame::default()
            },
            Room::BOUNDS,
        );
        let mut picture = Picture::default();
        picture.viewed(
            Camera::new([frame.left, frame.top], SIDE / frame.width()),
            |p| _ = p.append(piece),
        );
        self.host.surface().paint(&picture);
        Ok(())
    }
}
