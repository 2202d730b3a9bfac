//! Takes clicks, keys and gamepad presses on the menus and buttons to the session.

use std::cell::Cell;
use std::rc::Rc;

use footlight_game::shell::{Command, Dial, MenuPress, Screen};
use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent};

use super::game::Game;

pub(super) fn listen(game: &Rc<Game>) {
    let root = game.overlay.root();
    // A finger counts as a gesture only once it lifts.
    for gesture in ["mousedown", "pointerup", "keydown"] {
        game.listen(root, gesture, |game, _| game.speaker.borrow_mut().wake());
    }
    game.listen(root, "click", click);
    game.listen(root, "input", slide);

    // Firefox presses a button when Space comes up, even if the game took its going down.
    let taken = Rc::new(Cell::new(false));
    let was_taken = taken.clone();
    game.listen(root, "keydown", move |game, event| {
        taken.set(key_down(game, event.unchecked_ref()));
        if taken.get() {
            event.prevent_default();
        }
    });
    game.listen(root, "keyup", move |_, event| {
        if was_taken.get() {
            event.prevent_default();
        }
    });
}

/// The gamepad serves the game that has the focus. If nothing on the page has it, a touch brings it here.
pub(super) fn answer_gamepad(game: &Game) {
    let gamepad = game.gamepad.borrow();
    let (any, pause, press) = (
        gamepad.was_touched(),
        gamepad.pause_pressed(),
        gamepad.menu_press(),
    );
    drop(gamepad);
    if any && game.overlay.focus_is_free() {
        game.overlay.focus_default();
    }
    if !(any || press.is_some()) || !game.overlay.has_focus() {
        return;
    }
    game.speaker.borrow_mut().wake();
    let (screen, way_out) = game.change(|session| (session.screen(), session.way_out()));
    match (screen, press) {
        (None, _) if pause => carry_out(game, Command::Pause),
        (None, Some(MenuPress::Back)) if way_out == Command::Dismiss => carry_out(game, way_out),
        (None, _) => return,
        (Some(Screen::Title), _) if pause => carry_out(game, Command::Begin),
        (Some(_), _) if pause => carry_out(game, Command::Resume),
        (Some(_), Some(MenuPress::Move(direction))) => steer(game, direction),
        (Some(_), Some(MenuPress::Choose)) => choose(game),
        (Some(_), Some(MenuPress::Back)) => carry_out(game, way_out),
        (Some(_), None) => {}
    }
    game.gamepad.borrow_mut().spend();
}

pub(super) fn carry_out(game: &Game, command: Command) {
    if game.session.borrow().screen().is_some() {
        game.forget_input();
    }
    game.set_held(false);
    game.change(|session| session.command(command));
    // Play goes on after an on-screen button, and Safari gives a clicked button no focus.
    if game.session.borrow().screen().is_none() || !game.overlay.has_focus() {
        game.overlay.focus_default();
    }
}

fn click(game: &Game, event: Event) {
    let event: &MouseEvent = event.unchecked_ref();
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else {
        return;
    };
    let screen = || game.session.borrow().screen();
    let (before, by_pointer) = (screen(), event.detail() > 0);
    let is_on_title =
        before == Some(Screen::Title) && game.overlay.canvas().is_same_node(Some(&target));
    let command = match game.overlay.command_at(&target) {
        Some(Command::Set(..)) => return,
        // Its going down was enough.
        Some(Command::Glance) if by_pointer => return,
        Some(command) => command,
        None if is_on_title => Command::Begin,
        None => return,
    };
    let is_fleeting = matches!(target.closest(".advice, .verdict, .notice"), Ok(Some(_)));
    carry_out(game, command);
    if by_pointer && (is_fleeting || screen() != before || !target.is_connected()) {
        let at = [event.client_x(), event.client_y()].map(f64::from);
        game.overlay.shield(at.into());
    }
}

fn slide(game: &Game, event: Event) {
    let Some(slider) = event
        .target()
        .map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return;
    };
    if let Some(Command::Set(dial, _)) = game.overlay.command_at(&slider) {
        carry_out(game, Command::Set(dial, slider.value_as_number() as u8));
    }
}

/// Returns whether the key was taken.
fn key_down(game: &Game, event: &KeyboardEvent) -> bool {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return false;
    }
    let code = event.code();
    if !event.repeat() && game.change(|session| session.press_key(&code)) {
        game.set_held(false);
        return true;
    }
    if game.session.borrow().screen().is_none() {
        return false;
    }
    match code.as_str() {
        "ArrowLeft" => steer(game, DVec2::NEG_X),
        "ArrowRight" => steer(game, DVec2::X),
        "ArrowUp" => steer(game, DVec2::NEG_Y),
        "ArrowDown" => steer(game, DVec2::Y),
        // A jump key that is still held when a menu opens must not press its first button.
        "Enter" | "Space" if event.repeat() => {}
        "Enter" | "Space" if game.overlay.canvas_has_focus() => choose(game),
        _ => return false,
    }
    true
}

fn steer(game: &Game, direction: DVec2) {
    match game.overlay.focused_command() {
        Some(Command::Set(dial, percent)) if direction.x != 0.0 => {
            let percent = f64::from(percent) + direction.x * f64::from(Dial::STEP);
            carry_out(game, Command::Set(dial, percent as u8));
        }
        _ => game.overlay.move_focus(direction),
    }
}

fn choose(game: &Game) {
    if game.overlay.focused_command().is_none() {
        game.overlay.focus_default();
    }
    if let Some(command) = game.overlay.focused_command() {
        carry_out(game, command);
    }
}
