//! One editor on one canvas.

use std::cell::RefCell;
use std::rc::Rc;

use footlight::web::Host;
use footlight_editor::{Editor, Refusal, Tool};
use footlight_game::shell::Language;
use footlight_rules::class::Value;
use footlight_rules::player::Player;
use footlight_rules::script::Script;
use footlight_rules::{Room, Set};
use glam::dvec2;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::screen::{Replay, Screen, Shared};
use super::{json, thrown};

type Outcome<T = ()> = Result<T, JsValue>;

#[wasm_bindgen]
pub struct EditorHost {
    screen: Rc<RefCell<Screen>>,
    _host: Host,
}

fn open(code: &str) -> Outcome<Editor> {
    Editor::new(Room::from_code(code).map_err(thrown)?).map_err(thrown)
}

impl EditorHost {
    fn show<T>(&self, change: impl FnOnce(&mut Screen) -> T) -> T {
        let mut screen = self.screen.borrow_mut();
        screen.stale = true;
        change(&mut screen)
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Editor) -> Result<T, Refusal>) -> Outcome<T> {
        self.show(|screen| change(&mut screen.editor))
            .map_err(thrown)
    }
}

/// Places are in the room's pixels.
#[wasm_bindgen]
impl EditorHost {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, code: &str, language: &str) -> Outcome<EditorHost> {
        let screen = Rc::new(RefCell::new(Screen::new(
            open(code)?,
            Language::choose([language]),
        )));
        let host = Host::new(canvas, [Room::BOUNDS.width(), Room::BOUNDS.height()])?;
        host.run(Shared(screen.clone()));
        Ok(Self {
            screen,
            _host: host,
        })
    }

    /// Turns to another room, with a history of its own.
    pub fn open(&self, code: &str) -> Outcome {
        let editor = open(code)?;
        self.show(|screen| screen.editor = editor);
        self.stop();
        Ok(())
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&self, language: &str) {
        self.show(|screen| screen.language = Language::choose([language]));
        self.stop();
    }

    /// What a sign says: a built-in room's have a key in place of their words.
    pub fn sign(&self, text: &str) -> String {
        self.screen.borrow().language.sign(text).to_owned()
    }

    pub fn summary(&self) -> String {
        json(&self.screen.borrow().editor.summary())
    }

    pub fn choose(&self, tool: &str) -> Outcome {
        let tool = Tool::all().find(|known| known.name() == tool);
        self.edit(|editor| editor.choose(tool.unwrap_or(Tool::Select)))
    }

    #[wasm_bindgen(js_name = setReach)]
    pub fn set_reach(&self, reach: f64) {
        self.show(|screen| screen.editor.set_reach(reach));
    }

    pub fn press(&self, x: f64, y: f64) -> Outcome<bool> {
        self.edit(|editor| editor.press(dvec2(x, y)))
    }

    pub fn drag(&self, x: f64, y: f64) -> Outcome {
        self.edit(|editor| editor.drag(dvec2(x, y)))
    }

    pub fn release(&self, x: f64, y: f64) -> Outcome {
        self.edit(|editor| editor.release(dvec2(x, y)))
    }

    pub fn cancel(&self) -> Outcome {
        self.edit(Editor::cancel)
    }

    pub fn undo(&self) -> Outcome {
        self.edit(Editor::undo)
    }

    pub fn redo(&self) -> Outcome {
        self.edit(Editor::redo)
    }

    pub fn delete(&self) -> Outcome {
        self.edit(Editor::delete)
    }

    pub fn duplicate(&self) -> Outcome {
        self.edit(Editor::duplicate)
    }

    pub fn untie(&self) -> Outcome {
        self.edit(Editor::untie)
    }

    #[wasm_bindgen(js_name = selectPiece)]
    pub fn select_piece(&self, id: u32) -> Outcome {
        self.edit(|editor| editor.select_piece(id))
    }

    /// Selects the thing this many places on, or with 0 nothing, and returns where it is.
    #[wasm_bindgen(js_name = selectNext)]
    pub fn select_next(&self, by: isize) -> Outcome<Option<Vec<f64>>> {
        Ok(self
            .edit(|editor| editor.select_next(by))?
            .map(|at| vec![at.x, at.y]))
    }

    #[wasm_bindgen(js_name = setProperty)]
    pub fn set_property(
        &self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "boolean | number | string")] value: &JsValue,
    ) -> Outcome {
        let value = (value.as_bool().map(Value::Flag))
            .or(value.as_f64().map(Value::Number))
            .unwrap_or_else(|| Value::Text(value.as_string().unwrap_or_default()));
        self.edit(|editor| editor.set_property(name, value))
    }

    #[wasm_bindgen(js_name = setBilling)]
    pub fn set_billing(&self, title: &str, set: &str) -> Outcome {
        self.edit(|editor| editor.set_billing(title, Set::named(set).unwrap_or_default()))
    }

    #[wasm_bindgen(js_name = offerPar)]
    pub fn offer_par(&self, moves: u32) -> Outcome<bool> {
        self.edit(|editor| editor.offer_par(moves))
    }

    /// The ids of the pieces that have a note.
    #[wasm_bindgen(js_name = setNoted)]
    pub fn set_noted(&self, ids: Vec<u32>) {
        self.show(|screen| screen.noted = ids);
    }

    /// Shows the keyboard's cursor, or with no place hides it.
    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(&self, x: Option<f64>, y: Option<f64>) {
        self.show(|screen| screen.cursor = x.zip(y).map(Into::into));
    }

    /// Plays a script on the stage, until `stop`. `on_end` is called on each tick after its last.
    pub fn watch(
        &self,
        script: &str,
        #[wasm_bindgen(unchecked_param_type = "() => void")] on_end: js_sys::Function,
    ) -> Outcome {
        let script: Script = script
            .parse()
            .map_err(|error| JsError::new(&format!("{error}")))?;
        self.show(|screen| {
            let play = screen.editor.play().clone();
            let inputs = Player::inputs(&play, &script.steps).into_iter();
            screen.replay = Some(Replay {
                play,
                inputs,
                on_end,
            });
            Ok(())
        })
    }

    pub fn stop(&self) {
        self.show(|screen| {
            screen.replay = None;
            screen.unstage();
        });
    }
}
