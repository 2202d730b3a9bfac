//! Follows one pointer and its primary button, and maps it to the view.
//!
//! The position is kept in client coordinates and mapped afresh for each tick, so it stays right
//! when the page scrolls or shifts under a still mouse. To map it, the canvas is sent an event of
//! a private type at that point: the browser then works out `offsetX` and `offsetY` through every
//! transform above the canvas. Browsers differ on where those start, so a second event goes to the
//! canvas's middle, and only the difference is used.

use std::cell::{Cell, RefCell};

use glam::{DVec2, dvec2};
use wasm_bindgen::prelude::*;
use web_sys::{PointerEvent, PointerEventInit};

use super::held::{Held, HeldPointer};
use super::layout::Placement;
use super::surface::Surface;

pub(super) const PROBE: &str = "footlight-probe";
pub(super) const EVENTS: [&str; 6] = [
    "pointerover",
    "pointermove",
    "pointerdown",
    "pointerup",
    "pointercancel",
    "pointerleave",
];

// web-sys rounds these to whole pixels.
#[wasm_bindgen]
extern "C" {
    type Fractional;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    fn client_x(event: &Fractional) -> f64;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    fn client_y(event: &Fractional) -> f64;
    #[wasm_bindgen(method, setter, js_name = clientX)]
    fn set_client_x(init: &Fractional, x: f64);
    #[wasm_bindgen(method, setter, js_name = clientY)]
    fn set_client_y(init: &Fractional, y: f64);
    #[wasm_bindgen(method, getter, js_name = offsetX)]
    fn offset_x(event: &Fractional) -> f64;
    #[wasm_bindgen(method, getter, js_name = offsetY)]
    fn offset_y(event: &Fractional) -> f64;
}

/// Where the pointer is, and its primary button.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PointerState {
    /// In view pixels. `None` off the view.
    pub point: Option<[f64; 2]>,
    /// The same, but it goes on past the view's edge during a press.
    pub unbounded: Option<[f64; 2]>,
    /// Whether the button is down.
    pub down: bool,
    /// Whether it is a finger.
    pub touch: bool,
}

#[derive(Default)]
pub(super) struct Pointer {
    client: Cell<Option<DVec2>>,
    touch: Cell<bool>,
    /// The id of the pointer that is pressing. Others are ignored until it lets go.
    pressing: Cell<Option<i32>>,
    /// The state at each change of the button since the last tick.
    changes: RefCell<Vec<PointerState>>,
    probed_offset: Cell<DVec2>,
    pub held: Held,
    /// Where the secondary button has clicked since the last tick, once a game has asked.
    context_clicks: RefCell<Option<Vec<[f64; 2]>>>,
}

impl Pointer {
    /// `kind` is one of [`EVENTS`].
    pub fn handle(&self, kind: &str, event: &PointerEvent, surface: &Surface) {
        let (id, client) = (event.pointer_id(), client_point(event));
        let gone = matches!(kind, "pointercancel" | "pointerleave");
        (self.held).handle(
            id,
            client,
            kind == "pointerdown",
            !gone && event.buttons() != 0,
        );
        if let Some(pressing) = self.pressing.get().filter(|&pressing| pressing != id) {
            if surface.canvas().has_pointer_capture(pressing) {
                return;
            }
            // Moving the canvas in the page ends a capture, and the release never comes.
            self.cancel();
        }
        let was_down = self.pressing.get().is_some();
        self.client.set((!gone).then_some(client));
        self.touch.set(event.pointer_type() == "touch");

        // While another button is held, the primary one changes by a pointermove.
        let held = !gone && event.buttons() & 1 != 0;
        let pressed =
            event.button() == 0 && (kind == "pointerdown" || (kind == "pointermove" && held));
        if !was_down && pressed {
            let state = self.state(surface);
            if state.point.is_some() {
                self.pressing.set(Some(id));
                self.changes.borrow_mut().push(PointerState {
                    down: true,
                    ..state
                });
                // Capture brings the release here from anywhere. It fails for a synthetic event.
                _ = surface.canvas().set_pointer_capture(id);
            }
        } else if was_down && !held {
            self.pressing.set(None);
            let state = self.state(surface);
            self.changes.borrow_mut().push(state);
        }
    }

    /// Keeps the browser's menu shut, if the game takes the secondary button.
    pub fn handle_menu(&self, event: &PointerEvent, surface: &Surface) {
        if let Some(clicks) = &mut *self.context_clicks.borrow_mut() {
            event.prevent_default();
            clicks.extend(self.map(client_point(event), surface).map(<[f64; 2]>::from));
        }
    }

    pub fn take_context_clicks(&self) -> Vec<[f64; 2]> {
        self.context_clicks
            .replace(Some(Vec::new()))
            .unwrap_or_default()
    }

    pub fn all_held(&self, surface: &Surface) -> Vec<HeldPointer> {
        self.held.list(&|client| self.map(client, surface))
    }

    /// Takes the pointer away, and ends its press without a click.
    pub fn cancel(&self) {
        self.client.set(None);
        if self.pressing.take().is_some() {
            self.changes.borrow_mut().push(PointerState::default());
        }
    }

    /// The offset has to be read during dispatch: an event in a shadow tree then loses its target.
    pub fn handle_probe(&self, event: &JsValue) {
        let event: &Fractional = event.unchecked_ref();
        self.probed_offset
            .set(dvec2(event.offset_x(), event.offset_y()));
    }

    /// Gives each change of the button in order, and then the present state.
    pub fn drain(&self, surface: &Surface, visit: &mut dyn FnMut(PointerState)) {
        for change in self.changes.take() {
            visit(change);
        }
        visit(self.state(surface));
    }

    pub fn forget_changes(&self) {
        self.changes.borrow_mut().clear();
    }

    pub fn state(&self, surface: &Surface) -> PointerState {
        let down = self.pressing.get().is_some();
        let anywhere = self
            .client
            .get()
            .and_then(|client| self.map(client, surface));
        let point =
            anywhere.filter(|point| (point.cmpge(DVec2::ZERO) & point.cmple(surface.view())).all());
        PointerState {
            point: point.map(Into::into),
            unbounded: if down { anywhere } else { point }.map(Into::into),
            down,
            touch: self.touch.get(),
        }
    }

    pub fn map(&self, client: DVec2, surface: &Surface) -> Option<DVec2> {
        let Placement { middle, zoom } = Placement::of(surface.canvas())?;
        let from_middle = self.probe(client, surface)? - self.probe(middle, surface)?;
        surface.view_point(from_middle / zoom)
    }

    fn probe(&self, client: DVec2, surface: &Surface) -> Option<DVec2> {
        let init = PointerEventInit::new();
        init.unchecked_ref::<Fractional>().set_client_x(client.x);
        init.unchecked_ref::<Fractional>().set_client_y(client.y);
        let probe = PointerEvent::new_with_event_init_dict(PROBE, &init).ok()?;
        surface.canvas().dispatch_event(&probe).ok()?;
        Some(self.probed_offset.get())
    }
}

fn client_point(event: &PointerEvent) -> DVec2 {
    let position: &Fractional = event.unchecked_ref();
    dvec2(position.client_x(), position.client_y())
}
