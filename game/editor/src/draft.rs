//! A room that is being made, with its history. It can always be played and shared.

use std::collections::VecDeque;

use footlight_rules::{CodeError, Limit, Play, Room};
use serde::Serialize;

const UNDO_DEPTH: usize = 500;

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind")]
pub enum Refusal {
    Limit {
        limit: Limit,
        cause: String,
    },
    Unplayable {
        cause: String,
    },
    /// A link is cut short, or has been changed.
    Damaged,
    TooNew,
    /// One of the two can neither pull a rope nor hang on one.
    NoRope,
    /// There is always exactly one start.
    Start,
}

impl From<footlight_rules::Error> for Refusal {
    fn from(error: footlight_rules::Error) -> Self {
        Self::Unplayable { cause: error.0 }
    }
}

impl From<CodeError> for Refusal {
    fn from(error: CodeError) -> Self {
        let cause = error.to_string();
        match error {
            CodeError::Limit(limit) => Self::Limit { limit, cause },
            CodeError::Damaged => Self::Damaged,
            CodeError::TooNew => Self::TooNew,
            _ => Self::Unplayable { cause },
        }
    }
}

pub struct Draft {
    room: Room,
    play: Play,
    code: String,
    /// The room as the last finished change left it.
    settled: Room,
    past: VecDeque<Room>,
    future: Vec<Room>,
    /// Counts the rooms that it has shown.
    revision: u32,
}

impl Draft {
    pub fn new(room: Room) -> Result<Self, Refusal> {
        Ok(Self {
            code: room.to_code()?,
            play: Play::new(&room)?,
            settled: room.clone(),
            room,
            past: VecDeque::new(),
            future: Vec::new(),
            revision: 0,
        })
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn settled(&self) -> &Room {
        &self.settled
    }

    /// The room before its first tick.
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Shows a change that is not yet finished.
    pub fn show(&mut self, room: Room) -> Result<(), Refusal> {
        if room != self.room {
            (self.code, self.play) = (room.to_code()?, Play::new(&room)?);
            self.room = room;
            self.revision += 1;
        }
        Ok(())
    }

    /// Makes all that has been shown since the last time one step of the history.
    pub fn settle(&mut self) -> Result<(), Refusal> {
        if self.room == self.settled {
            return Ok(());
        }
        let Room {
            start,
            terrain,
            pieces,
            ..
        } = &self.settled;
        if (start, terrain, pieces) != (&self.room.start, &self.room.terrain, &self.room.pieces) {
            self.show(Room {
                par: None,
                ..self.room.clone()
            })?;
        }
        if self.past.len() == UNDO_DEPTH {
            self.past.pop_front();
        }
        self.past
            .push_back(std::mem::replace(&mut self.settled, self.room.clone()));
        self.future.clear();
        Ok(())
    }

    pub fn abandon(&mut self) -> Result<(), Refusal> {
        self.show(self.settled.clone())
    }

    /// Gives a room that has no par the one that the solver found. That is no step of the history.
    pub fn offer_par(&mut self, moves: u32) -> Result<bool, Refusal> {
        let is_taken = self.room == self.settled && self.room.par.is_none();
        if is_taken {
            self.settled.par = Some(moves);
            self.abandon()?;
        }
        Ok(is_taken)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        if let Some(earlier) = self.past.pop_back() {
            self.future
                .push(std::mem::replace(&mut self.settled, earlier));
        }
        self.abandon()
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        if let Some(later) = self.future.pop() {
            self.past
                .push_back(std::mem::replace(&mut self.settled, later));
        }
        self.abandon()
    }
}
