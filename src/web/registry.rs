//! Owns DOM listeners, observers and page changes, so that one drop takes them all back.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Owns listeners and changes to the page, so that one drop takes them all back.
///
/// Callbacks should hold only weak references to whatever owns their registry.
#[derive(Default)]
pub struct Registry {
    undo: RefCell<Vec<Box<dyn FnOnce()>>>,
}

impl Registry {
    /// Runs `undo` when the registry is cleared, latest first.
    pub fn defer(&self, undo: impl FnOnce() + 'static) {
        self.undo.borrow_mut().push(Box::new(undo));
    }

    /// A JavaScript function that lives until the registry is cleared.
    pub fn callback(&self, callback: Box<dyn Fn(JsValue)>) -> Function {
        let closure = Closure::wrap(callback);
        let function = closure.as_ref().clone().unchecked_into();
        self.defer(move || drop(closure));
        function
    }

    /// Listens until the registry is cleared.
    pub fn listen(
        &self,
        target: &EventTarget,
        kind: &'static str,
        listener: impl Fn(Event) + 'static,
    ) {
        let function = self.callback(Box::new(move |event| listener(event.unchecked_into())));
        self.attach(target, kind, function);
    }

    /// Adds a function from [`Registry::callback`] as a listener.
    pub fn attach(&self, target: &EventTarget, kind: &'static str, function: Function) {
        // Neither call can fail on an event target and a function.
        _ = target.add_event_listener_with_callback(kind, &function);
        let target = target.clone();
        self.defer(move || _ = target.remove_event_listener_with_callback(kind, &function));
    }

    /// Takes everything back now.
    pub fn clear(&self) {
        for undo in self.undo.take().into_iter().rev() {
            undo();
        }
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        self.clear();
    }
}
