//! Joins the session to the page. Each frame runs devices, ticks, sound, menus and picture, in that order.
//!
//! Moving the focus runs the page's own listeners, which may call the game. So the session is never
//! borrowed while the DOM changes.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use footlight::draw::Font;
use footlight::web::{self, App, Host, PointerState, Surface};
use footlight_game::shell::{Controls, Dial, Gamepad, Intent, Pads, Save, Session, Signal, VIEW};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement, Window};

use super::devices::{LocalStore, read_pads};
use super::overlay::Overlay;
use super::renderer::Renderer;
use super::speaker::Speaker;
use super::{Owner, menu_input, presses};

/// In device pixels. The art is baked at the canvas's size, and gains nothing past this.
const MAX_WIDTH: f64 = 2560.0;
const FONT: Font = Font {
    style: "italic bold",
    family: r#"Georgia, "Noto Serif", "Noto Serif KR", serif"#,
};

pub(super) struct Game {
    pub host: Host,
    pub session: RefCell<Session>,
    pub overlay: Overlay,
    pub renderer: RefCell<Renderer>,
    pub speaker: RefCell<Speaker>,
    pub gamepad: RefCell<Gamepad>,
    pads: RefCell<Pads>,
    controls: RefCell<Controls>,
    window: Window,
    owner: Owner,
    /// The page has paused the game, and the player has not touched it since.
    held: Cell<bool>,
    on_screen: Cell<bool>,
    has_pad: Cell<bool>,
}

/// The host lives in the game, and so holds it weakly.
struct Running(Weak<Game>);

impl App for Running {
    fn tick(&mut self, input: &web::Input<'_>) -> Result<(), footlight::Error> {
        self.0.upgrade().inspect(|game| game.tick(input));
        Ok(())
    }

    fn draw(&mut self, surface: &Surface, alpha: f64) {
        self.0.upgrade().inspect(|game| game.draw(surface, alpha));
    }
}

impl Game {
    pub fn open(root: HtmlElement, owner: Owner) -> Result<Rc<Self>, JsValue> {
        let document = root.owner_document().ok_or(JsValue::NULL)?;
        let window = document.default_view().ok_or(JsValue::NULL)?;
        let save = Save::open(Box::new(LocalStore(window.clone())));
        let mut session = Session::new(save).map_err(|message| JsError::new(&message))?;
        session.surround(|page| page.has_fullscreen = document.fullscreen_enabled());
        let overlay = Overlay::new(&document, root)?;

        let host = Host::new(overlay.canvas().clone(), VIEW)?;
        host.surface().set_max_width(MAX_WIDTH);
        host.surface().set_font(FONT);
        let game = Rc::new(Self {
            host,
            session: RefCell::new(session),
            overlay,
            renderer: RefCell::new(Renderer::new(window.performance())),
            speaker: RefCell::default(),
            gamepad: RefCell::default(),
            pads: RefCell::default(),
            controls: RefCell::default(),
            window,
            owner,
            held: Cell::new(false),
            on_screen: Cell::new(false),
            has_pad: Cell::new(false),
        });
        game.host.run(Running(Rc::downgrade(&game)));
        game.watch_page();
        menu_input::listen(&game);
        presses::listen(&game);
        game.publish();
        Ok(game)
    }

    /// Changes the session, and then the page to match.
    pub fn change<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        let result = change(&mut self.session.borrow_mut());
        self.publish();
        result
    }

    pub fn set_held(&self, held: bool) {
        self.held.set(held);
        let root = self.overlay.root();
        _ = root.toggle_attribute_with_force("data-held", held);
        // It stays borrowed only if a panic came in the middle of a note.
        if let Ok(mut speaker) = self.speaker.try_borrow_mut() {
            speaker.set_running(self.on_screen.get() && !held);
        }
    }

    pub fn listen(
        self: &Rc<Self>,
        target: &EventTarget,
        kind: &'static str,
        listener: impl Fn(&Self, Event) + 'static,
    ) {
        let game = Rc::downgrade(self);
        self.host.registry().listen(target, kind, move |event| {
            if let Some(game) = game.upgrade() {
                listener(&game, event);
            }
        });
    }

    fn watch_page(self: &Rc<Self>) {
        let game = Rc::downgrade(self);
        self.host.on_activity(move |on_screen| {
            if let Some(game) = game.upgrade() {
                game.on_screen.set(on_screen);
                game.set_held(game.held.get());
                if !on_screen {
                    game.overlay.give_up_focus();
                }
            }
        });
        self.listen(&self.window, "storage", |game, _| {
            game.change(Session::refresh)
        });
        if let Ok(Some(query)) = self.window.match_media("(prefers-reduced-motion: reduce)") {
            let target = query.clone();
            let follow = move |game: &Self| {
                game.change(|session| {
                    session.surround(|page| page.reduced_motion = query.matches())
                });
            };
            follow(self);
            self.listen(&target, "change", move |game, _| follow(game));
        }
    }

    fn draw(&self, surface: &Surface, alpha: f64) {
        self.change(|session| session.think(js_sys::Date::now));
        let session = self.session.borrow();
        let volumes = [Dial::Music, Dial::Effects].map(|dial| session.settings().fraction(dial));
        self.speaker.borrow_mut().keep_time(session.tune(), volumes);
        let light = self.controls.borrow().light();
        self.renderer
            .borrow_mut()
            .draw(surface, &session, alpha, light);
    }

    fn tick(&self, input: &web::Input<'_>) {
        self.follow_pointer(input.pointer);
        let pads = read_pads(&self.window);
        self.has_pad.set(!pads.is_empty());
        let pad = self.pads.borrow_mut().combine(&pads);
        self.gamepad.borrow_mut().read(pad);
        menu_input::answer_gamepad(self);

        if self.session.borrow().screen().is_none() {
            let input = self.read_input();
            self.renderer
                .borrow_mut()
                .step(&mut self.session.borrow_mut(), input);
        } else {
            self.controls.borrow_mut().interrupt();
            if !self.held.get() {
                let light = self.controls.borrow().light();
                self.renderer
                    .borrow_mut()
                    .idle(&mut self.session.borrow_mut(), light);
            }
        }
    }

    fn read_input(&self) -> Intent {
        let keys = self.host.keys();
        let (held, pressed) = (
            |code: &str| keys.is_down(code),
            |code: &str| keys.was_pressed(code),
        );
        let (idle, gamepad) = (Gamepad::default(), self.gamepad.borrow());
        let gamepad = if self.overlay.has_focus() {
            &gamepad
        } else {
            &idle
        };
        self.controls.borrow_mut().take_input(
            &self.session.borrow().settings().keys,
            &held,
            &pressed,
            gamepad,
        )
    }

    /// Drops the presses that were meant for a menu, so that none reaches the room.
    pub fn forget_input(&self) {
        self.follow_pointer(&self.host.skip_input());
        self.controls.borrow_mut().interrupt();
    }

    fn follow_pointer(&self, states: &[PointerState]) {
        let mut controls = self.controls.borrow_mut();
        for pointer in states {
            controls.point(pointer.unbounded, pointer.down, pointer.touch);
        }
    }

    /// Hands what the session has to say to the speaker, the overlay and the element.
    fn publish(&self) {
        if self.overlay.is_changing() {
            return;
        }
        let mut session = self.session.borrow_mut();
        let signals = session.take_signals();
        let interface = session
            .take_interface_changed()
            .then(|| session.interface());
        if interface.is_some() {
            let settings = session.settings();
            let playing = session.screen().is_none();
            // A new room ends the page's pause.
            self.set_held(self.held.get() && !playing);
            self.host.set_speed(if playing {
                settings.fraction(Dial::Speed)
            } else {
                1.0
            });
            self.host
                .keys()
                .capture(settings.keys.codes().cloned().collect());
            self.renderer.borrow_mut().mark_stale();
        }
        // A gamepad sends no events, and its presses are short.
        let is_idle = session.is_still() || self.held.get();
        self.host.set_resting(is_idle && !self.has_pad.get());
        drop(session);

        if let Some(interface) = interface {
            self.overlay.show(&interface);
            self.owner.interface_changed();
        }
        let mut words = Vec::new();
        for signal in signals {
            match signal {
                Signal::Sound(effect, pan) => self.speaker.borrow_mut().play(effect, pan),
                Signal::Say(line) if !words.contains(&line) => words.push(line),
                Signal::Say(_) => {}
                Signal::Completed { room, ticks, rose } => {
                    self.owner.room_complete(&room, ticks, rose)
                }
                Signal::Edit(code) => {
                    let language = self.session.borrow().language();
                    self.owner.open_editor(language.tag(), code);
                }
                Signal::Fullscreen => self.owner.toggle_fullscreen(),
            }
        }
        if !words.is_empty() {
            self.overlay.announce(&words.join(" "));
        }
    }
}
