//! Takes clicks, keys and gamepad presses on the menus and buttons to the session.

use std::cell::Cell;
use std::rc::Rc;

use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::theatre::Theatre;
use crate::shell::{Command, Dial, MenuPress, Screen};

pub(super) fn attend(theatre: &Rc<Theatre>) {
    let root = theatre.overlay.root();
    // A finger counts as a gesture only once it lifts.
    for gesture in ["mousedown", "pointerup", "keydown"] {
        theatre.listen(root, gesture, |theatre, _| {
            theatre.speaker.borrow_mut().wake()
        });
    }
    theatre.listen(root, "click", click);
    theatre.listen(root, "input", slide);
    // Holding a finger down burns paper.
    theatre.listen(theatre.overlay.canvas(), "contextmenu", |theatre, event| {
        if theatre.host.pointer().touch {
            event.prevent_default();
        }
    });

    // Firefox presses a button when Space comes up, even if the game took its going down.
    let taken = Rc::new(Cell::new(false));
    let was_taken = taken.clone();
    theatre.listen(root, "keydown", move |theatre, event| {
        taken.set(key_down(theatre, event.unchecked_ref()));
        if taken.get() {
            event.prevent_default();
        }
    });
    theatre.listen(root, "keyup", move |_, event| {
        if was_taken.get() {
            event.prevent_default();
        }
    });
}

/// The gamepad serves the game that has the focus. If nothing on the page has it, a press brings it here.
pub(super) fn answer_gamepad(theatre: &Theatre) {
    let gamepad = theatre.gamepad.borrow();
    let (any, pause, press) = (
        gamepad.any_pressed(),
        gamepad.pause_pressed(),
        gamepad.menu_press(),
    );
    drop(gamepad);
    if any && theatre.overlay.focus_is_free() {
        theatre.overlay.focus_default();
    }
    if !(any || press.is_some()) || !theatre.overlay.has_focus() {
        return;
    }
    theatre.speaker.borrow_mut().wake();
    let screen = theatre.session.borrow().screen();
    match (screen, press) {
        (None, _) if pause => obey(theatre, Command::Pause),
        (None, _) => return,
        (Some(Screen::Title), _) if pause => obey(theatre, Command::Begin),
        (Some(_), _) if pause => obey(theatre, Command::Resume),
        (Some(_), Some(MenuPress::Move(direction))) => steer(theatre, direction),
        (Some(_), Some(MenuPress::Choose)) => choose(theatre),
        (Some(_), Some(MenuPress::Back)) => obey(theatre, Command::Back),
        (Some(_), None) => {}
    }
    theatre.gamepad.borrow_mut().spend();
}

fn obey(theatre: &Theatre, command: Command) {
    if theatre.session.borrow().screen().is_some() {
        theatre.forget_input();
    }
    theatre.set_held(false);
    theatre.change(|session| session.command(command));
    // Play goes on after an on-screen button, and Safari gives a clicked button no focus.
    if theatre.session.borrow().screen().is_none() || !theatre.overlay.has_focus() {
        theatre.overlay.focus_default();
    }
}

fn click(theatre: &Theatre, event: Event) {
    let Some(target) = event.target() else { return };
    let on_title = theatre.session.borrow().screen() == Some(Screen::Title);
    match theatre.overlay.command_at(target.unchecked_ref()) {
        Some(Command::Set(..)) => {}
        Some(command) => obey(theatre, command),
        None if on_title && theatre.overlay.canvas().is_same_node(target.dyn_ref()) => {
            obey(theatre, Command::Begin)
        }
        None => {}
    }
}

fn slide(theatre: &Theatre, event: Event) {
    let Some(slider) = event
        .target()
        .map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    if let Some(Command::Set(dial, _)) = theatre.overlay.command_at(&slider) {
        obey(theatre, Command::Set(dial, slider.value_as_number() as u8));
    }
}

/// Returns whether the key was taken.
fn key_down(theatre: &Theatre, event: &KeyboardEvent) -> bool {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return false;
    }
    let code = event.code();
    if !event.repeat() && theatre.change(|session| session.press_key(&code)) {
        theatre.set_held(false);
        return true;
    }
    if theatre.session.borrow().screen().is_none() {
        return false;
    }
    match code.as_str() {
        "ArrowLeft" => steer(theatre, DVec2::NEG_X),
        "ArrowRight" => steer(theatre, DVec2::X),
        "ArrowUp" => steer(theatre, DVec2::NEG_Y),
        "ArrowDown" => steer(theatre, DVec2::Y),
        // A jump key that is still held when a menu opens must not press its first button.
        "Enter" | "Space" if event.repeat() => {}
        "Enter" | "Space" if theatre.overlay.canvas_has_focus() => choose(theatre),
        _ => return false,
    }
    true
}

fn steer(theatre: &Theatre, direction: DVec2) {
    match theatre.overlay.focused_command() {
        Some(Command::Set(dial, percent)) if direction.x != 0.0 => {
            let percent = f64::from(percent) + direction.x * f64::from(Dial::STEP);
            obey(theatre, Command::Set(dial, percent as u8));
        }
        _ => theatre.overlay.move_focus(direction),
    }
}

fn choose(theatre: &Theatre) {
    if theatre.overlay.focused_command().is_none() {
        theatre.overlay.focus_default();
    }
    if let Some(command) = theatre.overlay.focused_command() {
        obey(theatre, command);
    }
}
