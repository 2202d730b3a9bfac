//! A line: the rig of one or more cards, which rests only on a notch.

use crate::view::Answer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub notches: u8,
    /// Where it rests, unless a hand, a plate or a weight takes it elsewhere.
    pub notch: u8,
    /// 1 if its first card goes down or right as the notches count up, or else -1.
    pub sense: i8,
    pub answer: Option<Answer>,
    pub hand: Option<Hand>,
}

/// The light's hold on one of a line's cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// From 0, the first notch, to 1.
    pub travel: f64,
    /// As [`Line::sense`], for the card that is held.
    pub sense: i8,
}

impl Line {
    pub fn last(self) -> u8 {
        self.notches - 1
    }

    pub fn travel_at(self, notch: u8) -> f64 {
        f64::from(notch) / f64::from(self.last())
    }

    pub fn nearest_notch(self, travel: f64) -> u8 {
        (travel * f64::from(self.last())).round() as u8
    }

    /// The travel that its hand or its notch asks for.
    pub fn goal(self) -> f64 {
        let resting = self.travel_at(self.notch);
        self.hand.map_or(resting, |hand| hand.travel)
    }

    /// The way that the held card would have gone, if letting go now would be a move.
    pub fn intent(self) -> Option<i8> {
        let hand = self.hand?;
        let change = self.nearest_notch(hand.travel) as i8 - self.notch as i8;
        (change != 0).then_some(change.signum() * hand.sense)
    }

    /// Lets go, and returns the way of the move, if it was one.
    pub fn release(&mut self) -> Option<i8> {
        let way = self.intent();
        self.notch = self.nearest_notch(self.goal());
        self.hand = None;
        way
    }

    /// The notch that the Puppeteer hauls it to after a move that goes this way.
    pub fn after(self, way: i8) -> u8 {
        let shifted = |by: i8| self.notch.saturating_add_signed(by).min(self.last());
        match self.answer {
            None => self.notch,
            Some(Answer::Next) => (self.notch + 1) % self.notches,
            Some(Answer::Copy) => shifted(way * self.sense),
            Some(Answer::Counter) => shifted(-way * self.sense),
        }
    }
}
