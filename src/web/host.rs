//! Runs a game on a canvas as a good guest of the page: frame loop, pointer and keys.
//!
//! The loop runs only while the host is unpaused, on screen and in a visible page. Nothing but
//! the app is borrowed while it runs, so it may use the host freely, and drop it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use glam::dvec2;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Event, EventTarget, HtmlCanvasElement, IntersectionObserver,
    IntersectionObserverEntry, PointerEvent, ResizeObserver, ResizeObserverBoxOptions,
    ResizeObserverEntry, ResizeObserverOptions, ResizeObserverSize, Window,
};

use super::app::{App, Input};
use super::failure;
use super::held::HeldPointer;
use super::keys::Keys;
use super::pointer::{self, Pointer, PointerState};
use super::registry::Registry;
use super::surface::Surface;
use crate::draw::clock::Clock;

/// The frame loop and the input of one canvas. It runs only while it is unpaused, on screen and in a
/// visible page.
///
/// Dropping it removes every listener, observer and pending frame, and gives the canvas back as
/// it came.
pub struct Host(Rc<Shared>);

/// From one frame to the next, while the host rests.
const REST_MILLISECONDS: i32 = 100;

/// What the next frame is waiting for.
#[derive(Clone, Copy)]
enum Request {
    Frame(i32),
    Timer(i32),
}

struct Shared {
    window: Window,
    document: Document,
    surface: Surface,
    pointer: Pointer,
    keys: Keys,
    registry: Registry,
    clock: Cell<Clock>,
    paused: Cell<bool>,
    /// Unknown until the browser first says.
    on_screen: Cell<Option<bool>>,
    resting: Cell<bool>,
    /// There is one exactly while the loop runs.
    request: Cell<Option<Request>>,
    frame_callback: OnceCell<Function>,
    app: RefCell<Option<Box<dyn App>>>,
    on_activity: OnceCell<Box<dyn Fn(bool)>>,
}

impl Host {
    /// `view` is the size of the picture, which is letterboxed in the canvas.
    pub fn new(canvas: HtmlCanvasElement, view: [f64; 2]) -> Result<Host, JsValue> {
        let document = canvas.owner_document().ok_or(JsValue::NULL)?;
        let window = document
            .default_view()
            .ok_or_else(|| js_sys::Error::new("canvas must belong to a window"))?;
        let host = Host(Rc::new(Shared {
            surface: Surface::new(window.clone(), canvas, view.into())?,
            window,
            document,
            pointer: Pointer::default(),
            keys: Keys::default(),
            registry: Registry::default(),
            clock: Cell::new(Clock::new()),
            paused: Cell::new(false),
            on_screen: Cell::new(None),
            resting: Cell::new(false),
            request: Cell::new(None),
            frame_callback: OnceCell::new(),
            app: RefCell::default(),
            on_activity: OnceCell::new(),
        }));
        host.surface().pin_natural_size(host.registry())?;
        host.watch_focus()?;
        host.watch_input();
        host.watch_visibility()?;
        host.watch_size()?;
        _ = host
            .0
            .frame_callback
            .set(host.callback(|shared, time| shared.frame(time.as_f64().unwrap_or(0.0))));
        Ok(host)
    }

    /// Gives it its app, which is never called before this returns. Only the first counts.
    pub fn run(&self, app: impl App + 'static) {
        if let Ok(mut running) = self.0.app.try_borrow_mut() {
            running.get_or_insert(Box::new(app));
        }
    }

    /// The canvas.
    pub fn surface(&self) -> &Surface {
        &self.0.surface
    }

    /// The keyboard, as of the last tick.
    pub fn keys(&self) -> &Keys {
        &self.0.keys
    }

    /// For the game's own listeners, which then leave the page with the host's.
    pub fn registry(&self) -> &Registry {
        &self.0.registry
    }

    /// Takes what the player has done since the last tick, so that no tick gets it: it was meant
    /// for a menu, say. It answers as [`Input::pointer`] would.
    pub fn skip_input(&self) -> Vec<PointerState> {
        self.0.latch()
    }

    /// The pointer as it is now, between ticks too.
    pub fn pointer(&self) -> PointerState {
        self.0.pointer.state(&self.0.surface)
    }

    /// Every finger or button that is down.
    pub fn pointers(&self) -> Vec<HeldPointer> {
        self.0.pointer.all_held(&self.0.surface)
    }

    /// Where a point of the page, as `clientX` and `clientY` give it, lies in the view's pixels.
    /// It is `None` while the canvas is not laid out.
    pub fn to_view(&self, client: [f64; 2]) -> Option<[f64; 2]> {
        (self.0.pointer.map(client.into(), &self.0.surface)).map(Into::into)
    }

    /// Clicks and key presses that begin and end during a pause are dropped.
    pub fn set_paused(&self, paused: bool) {
        self.0.paused.set(paused);
        self.0.start_or_stop();
    }

    /// While it rests, there are ten frames a second, of one tick each, which cost next to nothing.
    /// That is enough to keep music going behind a menu.
    pub fn set_resting(&self, resting: bool) {
        if self.0.resting.replace(resting) != resting && self.0.request.get().is_some() {
            self.0.cancel_frame();
            self.0.with_clock(Clock::stop);
            self.0.request_frame();
        }
    }

    /// Game seconds to a real second.
    pub fn set_speed(&self, speed: f64) {
        self.0.with_clock(|clock| clock.speed = speed);
    }

    /// Hears whenever the loop starts or stops. Only the first listener counts.
    pub fn on_activity(&self, listener: impl Fn(bool) + 'static) {
        _ = self.0.on_activity.set(Box::new(listener));
    }

    fn callback(&self, handle: impl Fn(&Shared, JsValue) + 'static) -> Function {
        self.weak_callback(Box::new(handle))
    }

    fn weak_callback(&self, handle: Box<Handler>) -> Function {
        let shared = Rc::downgrade(&self.0);
        self.registry().callback(Box::new(move |argument| {
            if let Some(shared) = shared.upgrade() {
                handle(&shared, argument);
            }
        }))
    }

    fn listen(&self, kind: &'static str, handle: impl Fn(&Shared, JsValue) + 'static) {
        self.registry()
            .attach(self.surface().canvas(), kind, self.callback(handle));
    }

    /// The canvas can be focused, and a finger scrolls the page until it is.
    fn watch_focus(&self) -> Result<(), JsValue> {
        let canvas = self.surface().canvas().clone();
        let focused = canvas.matches(":focus")?;
        self.surface().borrow_style(
            self.registry(),
            "touch-action",
            if focused { "none" } else { "manipulation" },
        )?;
        if !canvas.has_attribute("tabindex") {
            canvas.set_tab_index(0);
            self.registry()
                .defer(move || _ = canvas.remove_attribute("tabindex"));
        }
        self.listen("focus", |shared, _| shared.set_touch_action("none"));
        // After a flick Chromium glides, though nothing scrolls, and spends the next tap on stopping.
        self.listen("touchmove", |shared, event| {
            let event: &Event = event.unchecked_ref();
            if event.cancelable() && shared.surface.canvas().matches(":focus") == Ok(true) {
                event.prevent_default();
            }
        });
        self.listen("blur", |shared, _| {
            shared.set_touch_action("manipulation");
            shared.keys.release_all();
        });
        Ok(())
    }

    fn watch_input(&self) {
        self.listen("keydown", |shared, event| {
            // Off screen it may still have the focus, and the page needs its keys to scroll back.
            if shared.on_screen.get() != Some(false) {
                shared.keys.key_down(event.unchecked_ref());
            }
        });
        self.listen("keyup", |shared, event| {
            shared.keys.key_up(event.unchecked_ref())
        });
        self.listen("contextmenu", |shared, event| {
            let event: &PointerEvent = event.unchecked_ref();
            shared.pointer.handle_menu(event, &shared.surface);
            // An open menu swallows the release of every key and button.
            if !event.default_prevented() {
                shared.keys.release_all();
                shared.pointer.held.clear();
            }
        });
        self.listen(pointer::PROBE, |shared, event| {
            shared.pointer.handle_probe(&event)
        });
        for kind in pointer::EVENTS {
            self.listen(kind, move |shared, event| {
                shared
                    .pointer
                    .handle(kind, event.unchecked_ref(), &shared.surface);
                // No tick is coming to see a tap.
                if shared.request.get().is_none() {
                    shared.pointer.held.end_tick();
                }
            });
        }
    }

    fn watch_visibility(&self) -> Result<(), JsValue> {
        let document: &EventTarget = &self.0.document;
        self.registry().attach(
            document,
            "visibilitychange",
            self.callback(|shared, _| shared.refresh()),
        );
        let observer = IntersectionObserver::new(&self.callback(|shared, entries| {
            let latest: IntersectionObserverEntry =
                entries.unchecked_ref::<Array>().at(-1).unchecked_into();
            shared.on_screen.set(Some(latest.is_intersecting()));
            if !latest.is_intersecting() {
                // A canvas that is taken out of the page gets no pointerleave, keyup or blur.
                shared.pointer.cancel();
                shared.pointer.held.clear();
                shared.keys.release_all();
            }
            shared.refresh();
        }))?;
        observer.observe(self.surface().canvas());
        self.registry().defer(move || observer.disconnect());
        Ok(())
    }

    fn watch_size(&self) -> Result<(), JsValue> {
        self.listen("contextrestored", |shared, _| {
            shared.surface.mark_blank();
            shared.refresh();
        });
        let resized = self.callback(|shared, entries| {
            let entry: ResizeObserverEntry =
                entries.unchecked_ref::<Array>().at(-1).unchecked_into();
            let sizes = entry.device_pixel_content_box_size();
            if !sizes.is_undefined() {
                let size: ResizeObserverSize = sizes.at(0).unchecked_into();
                shared
                    .surface
                    .set_snapped_size(dvec2(size.inline_size(), size.block_size()));
            }
            shared.refresh();
        });
        let observer = ResizeObserver::new(&resized)?;
        let options = ResizeObserverOptions::new();
        options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        let canvas = self.surface().canvas();
        // Safari throws for this box.
        if observer
            .unchecked_ref::<Observer>()
            .try_observe(canvas, &options)
            .is_err()
        {
            observer.observe(canvas);
        }
        self.registry().defer(move || observer.disconnect());
        Ok(())
    }
}

type Handler = dyn Fn(&Shared, JsValue);

#[wasm_bindgen]
extern "C" {
    type Observer;
    #[wasm_bindgen(method, catch, js_name = observe)]
    fn try_observe(
        observer: &Observer,
        target: &HtmlCanvasElement,
        options: &ResizeObserverOptions,
    ) -> Result<(), JsValue>;
}

impl Drop for Host {
    // A running callback may keep the shared part alive a little longer, so this cannot wait for it.
    fn drop(&mut self) {
        self.0.on_screen.set(Some(false));
        self.0.cancel_frame();
        self.0.registry.clear();
    }
}

impl Shared {
    fn is_visible(&self) -> bool {
        self.on_screen.get() == Some(true) && !self.document.hidden()
    }

    /// Answers a change in the page. A resize is drawn at once, before the browser paints.
    fn refresh(&self) {
        self.start_or_stop();
        if self.is_visible() && self.surface.needs_redraw() {
            self.drive(0, 1.0);
        }
    }

    fn start_or_stop(&self) {
        let run = !self.paused.get() && self.is_visible();
        if run == self.request.get().is_some() {
            return;
        }
        if run {
            // What was tapped while the game stood still is not meant for it now.
            self.keys.forget_presses();
            self.pointer.forget_changes();
            self.with_clock(Clock::stop);
            self.request_frame();
        } else {
            self.cancel_frame();
        }
        if let Some(listener) = self.on_activity.get() {
            listener(run);
        }
    }

    fn request_frame(&self) {
        let Some(callback) = self.frame_callback.get() else {
            return;
        };
        let request = if self.resting.get() {
            (self.window)
                .set_timeout_with_callback_and_timeout_and_arguments_0(callback, REST_MILLISECONDS)
                .map(Request::Timer)
        } else {
            (self.window.request_animation_frame(callback)).map(Request::Frame)
        };
        self.request.set(request.ok());
    }

    fn cancel_frame(&self) {
        match self.request.take() {
            Some(Request::Frame(id)) => _ = self.window.cancel_animation_frame(id),
            Some(Request::Timer(id)) => self.window.clear_timeout_with_handle(id),
            None => {}
        }
    }

    fn frame(&self, time: f64) {
        self.request_frame();
        let due = self.with_clock(|clock| clock.advance(time));
        if self.resting.get() {
            self.with_clock(Clock::stop);
        }
        self.drive(due.ticks, due.alpha);
    }

    /// The one tick driver. The app may pause or drop the host in any tick.
    fn drive(&self, ticks: u32, alpha: f64) {
        let Ok(mut app) = self.app.try_borrow_mut() else {
            // Between frames, only a panic leaves it borrowed.
            if ticks > 0 {
                self.pause();
            }
            return;
        };
        let Some(running) = app.as_mut() else { return };
        for _ in (0..ticks).take_while(|_| self.request.get().is_some()) {
            let ticked = running.tick(&Input {
                keys: &self.keys,
                pointer: &self.latch(),
                tracker: &self.pointer,
                surface: &self.surface,
            });
            self.pointer.held.end_tick();
            if let Err(error) = ticked {
                *app = None;
                self.pause();
                return failure::show_and_report(self.surface.canvas(), &error.to_string());
            }
        }
        if self.on_screen.get() == Some(true) {
            running.draw(&self.surface, alpha);
        }
    }

    /// Latches the keys, and gives the pointer at each change since the last tick and then as it is.
    fn latch(&self) -> Vec<PointerState> {
        self.keys.begin_tick();
        let mut states = Vec::new();
        (self.pointer).drain(&self.surface, &mut |state| states.push(state));
        states
    }

    fn pause(&self) {
        self.paused.set(true);
        self.start_or_stop();
    }

    fn with_clock<T>(&self, change: impl FnOnce(&mut Clock) -> T) -> T {
        let mut clock = self.clock.get();
        let result = change(&mut clock);
        self.clock.set(clock);
        result
    }

    fn set_touch_action(&self, action: &str) {
        _ = self
            .surface
            .canvas()
            .style()
            .set_property("touch-action", action);
    }
}
