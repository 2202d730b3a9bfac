//! The game in a page: what `<footlight-game>` mounts in its shadow root.

mod devices;
mod dom;
mod game;
mod icons;
mod level;
mod markup;
mod menu_input;
mod overlay;
mod panic;
mod presses;
mod renderer;
mod speaker;

use std::rc::Rc;

use footlight_game::shell::{Command, Language, Session};
use footlight_rooms::ROOMS;
use game::Game;
use speaker::Speaker;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(typescript_custom_section)]
const OWNER: &str = "export interface Owner {
  roomComplete(room: string, ticks: number, rose: boolean): void;
  toggleFullscreen(): void;
  interfaceChanged(): void;
  openEditor(language: string, code: string | undefined): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The element's side of the game.
    #[wasm_bindgen(typescript_type = "Owner")]
    pub type Owner;
    #[wasm_bindgen(method, js_name = roomComplete)]
    fn room_complete(owner: &Owner, room: &str, ticks: u32, rose: bool);
    #[wasm_bindgen(method, js_name = toggleFullscreen)]
    fn toggle_fullscreen(owner: &Owner);
    #[wasm_bindgen(method, js_name = interfaceChanged)]
    fn interface_changed(owner: &Owner);
    #[wasm_bindgen(method, js_name = openEditor)]
    fn open_editor(owner: &Owner, language: &str, code: Option<String>);
}

/// One running game. Freeing it removes its listeners, observers, frames and audio context.
#[wasm_bindgen]
pub struct GameHost(Rc<Game>);

#[wasm_bindgen]
impl GameHost {
    /// Fills `root`, which lies in a shadow tree, and opens on the title.
    #[wasm_bindgen(constructor)]
    pub fn new(root: HtmlElement, owner: Owner) -> Result<GameHost, JsValue> {
        Game::open(root, owner).map(GameHost)
    }

    /// Stops it after a panic, when it cannot be freed: the calls that were under way still hold it.
    pub fn close(&self) {
        self.0.host.set_paused(true);
        self.0.host.registry().clear();
        if let Ok(mut speaker) = self.0.speaker.try_borrow_mut() {
            *speaker = Speaker::default();
        }
    }

    /// The rooms' names, in order.
    pub fn rooms() -> Vec<String> {
        ROOMS.iter().map(|room| room.name.to_owned()).collect()
    }

    /// Starts the room of this name.
    #[wasm_bindgen(js_name = openRoom)]
    pub fn open_room(&self, name: &str) -> Result<(), JsError> {
        self.0
            .change(|session| session.open_room(name))
            .map_err(|message| JsError::new(&message))
    }

    /// Leaves the room for the title.
    #[wasm_bindgen(js_name = openTitle)]
    pub fn open_title(&self) {
        self.0.change(Session::open_title);
    }

    /// Tells the player why a map cannot be played, and carries on.
    #[wasm_bindgen(js_name = refuseLevel)]
    pub fn refuse_level(&self, message: String) {
        self.0
            .change(|session| session.notify("level.failed", vec![message]));
    }

    /// Takes the page's and the browser's language tags, best first, with commas between.
    #[wasm_bindgen(js_name = setLanguages)]
    pub fn set_languages(&self, tags: &str) {
        let language = Language::choose(tags.split(','));
        self.0
            .change(|session| session.surround(|page| page.language = language));
    }

    /// The tag of the language that the player has chosen in the settings, if any.
    #[wasm_bindgen(js_name = chosenLanguage)]
    pub fn chosen_language(&self) -> Option<String> {
        Some(self.0.session.borrow().settings().language?.tag().into())
    }

    /// Puts the player's key for each action in place of its name, such as `{jump}`.
    #[wasm_bindgen(js_name = nameKeys)]
    pub fn name_keys(&self, words: &str) -> String {
        self.0.session.borrow().sign_words(words)
    }

    /// Whether the page has an editor to open, and whether it is the game's own.
    #[wasm_bindgen(js_name = setPage)]
    pub fn set_page(&self, has_editor: bool, is_own_page: bool) {
        self.0.change(|session| {
            session.surround(|page| (page.has_editor, page.is_own_page) = (has_editor, is_own_page))
        });
    }

    /// Follows the `muted` attribute.
    #[wasm_bindgen(js_name = setMuted)]
    pub fn set_muted(&self, muted: bool) {
        self.0.speaker.borrow_mut().set_muted(muted);
    }

    /// Follows the `debug` attribute.
    #[wasm_bindgen(js_name = setDebug)]
    pub fn set_debug(&self, debug: bool) {
        self.0.renderer.borrow_mut().set_debug(debug);
    }

    /// The page's own pause, which also stops the music and the title's motion.
    #[wasm_bindgen(js_name = setHeld)]
    pub fn set_held(&self, held: bool) {
        self.0.set_held(held);
        self.0.change(|session| {
            session.apply(if held {
                Command::Pause
            } else {
                Command::Resume
            })
        });
    }

    /// The name of the room, or the address of the map, that is on or is next.
    pub fn room(&self) -> String {
        self.0.session.borrow().show().name.clone()
    }

    /// Whether that room is on the stage, rather than the title or the ending.
    #[wasm_bindgen(js_name = inRoom)]
    pub fn in_room(&self) -> bool {
        renderer::scene(&self.0.session.borrow()).is_none()
    }

    /// Ticks since the room last started.
    pub fn tick(&self) -> u32 {
        self.0.session.borrow().show().play.ticks()
    }

    /// The hero's feet.
    pub fn hero(&self) -> Vec<f64> {
        self.0.session.borrow().show().play.hero().feet.into()
    }

    /// Whether he has reached the exit.
    pub fn complete(&self) -> bool {
        self.0.session.borrow().is_complete()
    }
}
