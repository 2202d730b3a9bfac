//! Plays someone's own Tiled map, or the room in a link.

use footlight::{Image, Level};
use footlight_game::map_view;
use footlight_game::shell::Session;
use footlight_rules::{CodeError, Flaw};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::GameHost;
use super::renderer::OwnMap;

#[wasm_bindgen]
impl GameHost {
    /// Starts a map that the reader's module has read from `url` and packed.
    #[wasm_bindgen(js_name = openLevel)]
    pub fn open_level(
        &self,
        url: &str,
        packed: &[u8],
        bitmaps: Vec<ImageBitmap>,
        mut notes: Vec<String>,
    ) -> Result<(), JsError> {
        let mut level = Level::from_bytes(packed).map_err(|_| {
            JsError::new("wasm/tiled_bg.wasm is not from the same release as wasm/game_bg.wasm.")
        })?;
        level.bitmaps = bitmaps.into_iter().map(Image::from).collect();
        notes.extend(map_view::flaws(&level).iter().map(Flaw::to_string));
        let findings = map_view::Findings::of(&level);
        let prepared = map_view::prepare(level);
        let (play, view) = prepared.map_err(|error| JsError::new(&format!("{url}: {error}")))?;
        self.0.change(|session| {
            session.open_level(url, play, notes);
            session.set_findings(findings);
            let own_map = view.map(|view| OwnMap {
                view,
                serial: session.show().serial,
            });
            self.0.renderer.borrow_mut().own_map = own_map;
        });
        Ok(())
    }

    /// Shows the notes on the map that is on.
    #[wasm_bindgen(js_name = showNotes)]
    pub fn show_notes(&self) {
        self.0.change(Session::show_notes);
    }

    /// Starts the room that `code` carries. An error's name tells the kind of refusal.
    #[wasm_bindgen(js_name = openCode)]
    pub fn open_code(&self, code: &str) -> Result<(), js_sys::Error> {
        self.0
            .change(|session| session.open_code(code))
            .map_err(|cause| {
                let error = js_sys::Error::new(&format!("code cannot be played: {cause}"));
                error.set_name(match cause {
                    CodeError::Damaged => "DamagedCodeError",
                    CodeError::TooNew | CodeError::Unknown(_) => "NewerCodeError",
                    CodeError::TooLong | CodeError::Limit(_) => "OversizedCodeError",
                });
                error
            })
    }
}
