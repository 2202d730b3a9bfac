//! Draws the wordless scenes. Each is a function of time.

mod blocking;
mod company;
mod furniture;
mod scripts;

use std::rc::Rc;

use company::{Company, Take};
use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::{Ground, Set};
use glam::{DVec2, dvec2};
use scripts::Script;

pub(super) use furniture::{Mood, star};

use super::backdrop::Backdrop;
use super::card::smooth;
use super::dice::Dice;
use super::dressing::Dressing;
use super::outline::corners;
use super::{HEIGHT, House, Scenery};
use crate::story::Chapter;

/// How long the curtain takes to rise or fall, in seconds.
const CURTAIN_TIME: f64 = 0.7;

pub(super) struct StoryArt {
    chapter: Chapter,
    script: &'static Script,
    set: Dressing,
    company: Company,
    curtain: Rc<Sheet>,
    ticks: u32,
}

impl StoryArt {
    pub fn new(chapter: Chapter) -> StoryArt {
        let script = Script::of(chapter);
        let block = |&[left, top, right]: &[f64; 3]| Ground {
            outline: corners(Rect::new(left, top, right, HEIGHT))
                .into_iter()
                .map(Into::into)
                .collect(),
            one_way: false,
        };
        let ground: Vec<_> = script.ground.iter().map(block).collect();
        let scenery = |set, index| Scenery {
            name: chapter.text_key(),
            set,
            index,
        };
        let castle = (chapter == Chapter::Before(Set::Flies))
            .then(|| Backdrop::new(scenery(Set::Castle, 7), 480.0, &[], &mut Dice::new(3)).whole);
        let set = Dressing::new(
            &ground,
            scenery(chapter.set(), script.design),
            vec![script.busy],
            None,
        );
        StoryArt {
            chapter,
            script,
            company: Company::new(Rc::clone(&set.floor), castle),
            set,
            curtain: furniture::curtain(),
            ticks: 0,
        }
    }

    /// What the next room's set replaces: the curtain, which has just come down.
    pub fn backdrop(&self) -> Rc<Sheet> {
        Rc::clone(&self.curtain)
    }

    pub fn tick(&mut self) {
        self.ticks = (self.ticks + 1).min(self.chapter.ticks());
    }

    /// Under reduced motion it is three stills, one after another.
    pub fn paint(&self, p: &mut Picture, house: &House) {
        let (length, stills) = (self.chapter.ticks(), self.script.stills);
        let t = if house.calm {
            stills[(self.ticks * 3 / length).min(2) as usize]
        } else {
            f64::from(self.ticks) / 60.0
        };
        self.set.paint(p, 0.0, t, house.calm, |p| {
            let (stagehand, is_startled) = blocking::stagehand_at(self.script.marks, t);
            (self.script.play)(&mut Take {
                p,
                t,
                company: &self.company,
                stagehand,
                is_startled,
            });
        });
        let raised = smooth(t.min(f64::from(length) / 60.0 - t) / CURTAIN_TIME);
        if raised < 1.0 {
            p.place(&self.curtain, DVec2::ZERO.lerp(dvec2(0.0, -HEIGHT), raised));
        }
        house.paint_front(p, None, 0.0);
    }
}

#[cfg(test)]
mod tests;
