//! A room's still scenery, and the change from one set to the next.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::Ground;
use glam::{DVec2, dvec2};

use super::backdrop::Backdrop;
use super::boards::Boards;
use super::card::{Stock, smooth};
use super::colour::INK;
use super::dice::Dice;
use super::facings::Facing;
use super::{HEIGHT, Scenery, WIDTH, outline};

/// How long a change of set takes, in ticks.
const CHANGE: f64 = 48.0;

pub(super) struct Dressing {
    pub backdrop: Backdrop,
    pub boards: Boards,
    pub floor: Rc<Sheet>,
    /// The backdrop before, until the change is over.
    leaving: Option<Rc<Sheet>>,
    age: f64,
}

impl Dressing {
    /// `busy` is where there are things, apart from the ground, that would hide the moon.
    pub fn new(
        ground: &[Ground],
        scenery: Scenery<'_>,
        mut busy: Vec<Rect>,
        leaving: Option<Rc<Sheet>>,
    ) -> Dressing {
        let mut dice = Dice::named(scenery.name);
        let boards = Boards::new(ground);
        busy.extend(
            ground
                .iter()
                .map(|piece| outline::bounds(&outline::clockwise(&piece.outline))),
        );
        let backdrop = Backdrop::new(scenery, boards.floor(), &busy, &mut dice);
        let floor = boards.sheet(Facing::new(scenery.set, backdrop.hour.shade), &mut dice);
        Dressing {
            backdrop,
            boards,
            floor,
            leaving,
            age: 0.0,
        }
    }

    pub fn tick(&mut self) {
        self.age += 1.0;
        if self.age >= CHANGE {
            self.leaving = None;
        }
    }

    /// Paints the backdrop, then calls `stage` for all that stands before it. During a change, the
    /// flats come down on ropes and the stage rises through the floor; or, if `calm`, they fade in.
    pub fn paint(
        &self,
        p: &mut Picture,
        blend: f64,
        seconds: f64,
        calm: bool,
        stage: impl FnOnce(&mut Picture),
    ) {
        let age = self.age + blend;
        let Some(leaving) = self.leaving.as_ref().filter(|_| !calm) else {
            p.place(&self.backdrop.whole, DVec2::ZERO);
            self.backdrop.paint_weather(p, seconds);
            stage(p);
            if let Some(leaving) = &self.leaving {
                p.faded(1.0 - age / 24.0, |p| p.place(leaving, DVec2::ZERO));
            }
            return;
        };
        let to_go =
            |start: f64, length: f64| (1.0 - ((age - start) / length).clamp(0.0, 1.0)).powi(3);
        p.place(&self.backdrop.sky, DVec2::ZERO);
        for (depth, flat) in self.backdrop.flats.iter().enumerate() {
            let (depth, ropes) = (depth as f64, 1.0 - smooth((age - CHANGE + 10.0) / 10.0));
            let y = -HEIGHT * to_go(2.0 + depth * 6.0, 26.0);
            p.faded(ropes, |p| {
                for x in [130.0 + depth * 70.0, WIDTH - 130.0 - depth * 70.0] {
                    p.rope(dvec2(x, -HEIGHT), dvec2(x, HEIGHT - 60.0 + y));
                }
            });
            p.place(flat, dvec2(0.0, y));
        }
        p.faded(1.0 - to_go(24.0, 24.0), |p| {
            self.backdrop.paint_weather(p, seconds)
        });

        let flown = (age / 16.0).powi(2) * HEIGHT;
        if flown < HEIGHT {
            p.rect(0.0, HEIGHT - flown, WIDTH, 14.0)
                .fill(INK.alpha(0.5));
            p.place(leaving, dvec2(0.0, -flown));
        }
        p.at(dvec2(0.0, HEIGHT * to_go(4.0, 28.0)), stage);
    }
}
