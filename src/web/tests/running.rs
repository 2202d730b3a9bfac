//! The loop, with a real app on real frames.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen_test::wasm_bindgen_test;

use super::Mounted;
use crate::web::{App, Host, Input, Stage, Surface};
use crate::{BodyOptions, Error, Kind, Shape, World};

const HTML: &str = "<canvas width=40 height=20></canvas>";

async fn next_frame() {
    let window = web_sys::window().unwrap();
    let frame = Promise::new(&mut |resolve, _| _ = window.request_animation_frame(&resolve));
    frame.await.unwrap();
}

/// Takes its host away in its third tick, and logs a `t` for a tick and a `d` for a drawing.
struct Leaver(Rc<RefCell<Option<Host>>>, Rc<RefCell<String>>);

impl App for Leaver {
    fn tick(&mut self, _: &Input<'_>) -> Result<(), Error> {
        self.1.borrow_mut().push('t');
        if self.1.borrow().matches('t').count() == 3 {
            self.0.take();
        }
        Ok(())
    }

    fn draw(&mut self, _: &Surface, _: f64) {
        self.1.borrow_mut().push('d');
    }
}

#[wasm_bindgen_test]
async fn an_app_that_drops_its_host_is_never_called_again() {
    let mounted = Mounted::new(HTML, [40.0, 20.0]);
    let canvas = mounted.host.surface().canvas().clone();
    let host = Host::new(canvas, [40.0, 20.0]).unwrap();
    let (slot, log) = (Rc::default(), Rc::new(RefCell::new(String::new())));
    // So that every frame after the first has several ticks.
    host.set_speed(100.0);
    host.run(Leaver(Rc::clone(&slot), log.clone()));
    slot.replace(Some(host));
    while slot.borrow().is_some() {
        next_frame().await;
    }
    next_frame().await;
    assert_eq!(
        log.borrow().trim_start_matches('d').replace("dd", "d"),
        "tdtt"
    );
    assert_eq!(Rc::strong_count(&log), 1, "the app is dropped too");
}

#[wasm_bindgen_test]
async fn a_stage_steps_its_world_and_follows_a_body() {
    let (mounted, mut world, mut stage) =
        (Mounted::new(HTML, [40.0, 20.0]), World::new(), Stage::new());
    let body = BodyOptions::new(Shape::circle(1.0).unwrap(), [500.0, 300.0]);
    stage.follow(world.add(body.kind(Kind::Static)).ok(), None);
    let seen = Rc::new(RefCell::new((0, [0.0; 2])));
    let log = seen.clone();
    mounted.host.run(stage.app(world, move |stage, world, _| {
        log.replace((world.tick(), stage.camera.position.into()));
        Ok(())
    }));
    mounted.host.set_paused(false);
    while seen.borrow().0 < 5 {
        next_frame().await;
    }
    assert_eq!(seen.borrow().1, [480.0, 290.0]);
}
