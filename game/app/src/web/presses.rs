//! Presses that the browser would take for something else: a drag for a scroll, and a long press
//! for a menu.

use std::cell::Cell;
use std::rc::Rc;

use footlight_game::shell::Command;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use super::game::Game;
use super::menu_input::carry_out;

pub(super) fn listen(game: &Rc<Game>) {
    let root = game.overlay.root();
    // Holding a finger or a pen down burns paper, or looks from the wings.
    let by_mouse = Rc::new(Cell::new(true));
    let was_by_mouse = by_mouse.clone();
    game.listen(root, "pointerdown", move |game, event| {
        let event: &PointerEvent = event.unchecked_ref();
        by_mouse.set(event.pointer_type() == "mouse");
        if event.button() == 0 && is_on_held_button(game, event) {
            carry_out(game, Command::Glance);
            game.change(|session| session.hold_wings(true));
        }
    });
    game.listen(root, "contextmenu", move |game, event| {
        let is_on_stage = event.target().as_ref() == Some(game.overlay.canvas());
        if !was_by_mouse.get() && (is_on_stage || is_on_held_button(game, &event)) {
            event.prevent_default();
        }
    });
    for end in ["pointerup", "pointercancel", "pointerleave"] {
        game.listen(root, end, |game, _| {
            game.change(|session| session.hold_wings(false))
        });
    }
    // The keys stay with the stage.
    game.listen(root, "mousedown", |_, event| {
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        if target.is_some_and(|target| matches!(target.closest(".tools, .shield"), Ok(Some(_)))) {
            event.prevent_default();
        }
    });
    game.listen(game.overlay.canvas(), "touchstart", claim_drag);
}

fn is_on_held_button(game: &Game, event: &Event) -> bool {
    let command =
        (event.target()).and_then(|target| game.overlay.command_at(target.unchecked_ref()));
    command == Some(Command::Glance)
}

/// Until the game has the focus a finger scrolls the page, unless it comes down on a thing.
fn claim_drag(game: &Game, event: Event) {
    // The pointer's own event comes just before this one.
    let Some(point) = game.host.pointer().point else {
        return;
    };
    if game.overlay.canvas_has_focus() || !event.cancelable() {
        return;
    }
    let in_room = game.renderer.borrow().room_point(point);
    if game.session.borrow().can_work_on(in_room) {
        event.prevent_default();
        game.overlay.focus_default();
    }
}
