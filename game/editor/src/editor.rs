//! Turns presses, drags and commands into changes of the draft.

use footlight::Press;
use footlight_rules::class::{Class, Value};
use footlight_rules::gait::TILE;
use footlight_rules::{Area, Room, Set, materials};
use glam::DVec2;

use crate::draft::{Draft, Refusal};
use crate::grips::{self, Grip};
use crate::pieces::STEP;
use crate::target::Target;
use crate::{ground, palette, ropes};

/// px within which what stands on the ground goes on to it: when it is first placed, and when it is moved.
const FIRST_CLING: f64 = 3.0 * TILE;
const CLING: f64 = 0.9 * STEP;

type Outcome = Result<(), Refusal>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    Ground,
    Slope,
    Ledge,
    Erase,
    Rope,
    Place(&'static Class),
}

impl Tool {
    pub const PLAIN: [Self; 6] = [
        Self::Select,
        Self::Ground,
        Self::Slope,
        Self::Ledge,
        Self::Erase,
        Self::Rope,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::PLAIN
            .into_iter()
            .chain(materials::classes().map(Self::Place))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Ground => "ground",
            Self::Slope => "slope",
            Self::Ledge => "ledge",
            Self::Erase => "erase",
            Self::Rope => "rope",
            Self::Place(class) => class.name,
        }
    }
}

/// What a press is doing.
#[derive(Clone, Copy)]
pub enum Gesture {
    Move {
        target: Target,
        was_selected: bool,
    },
    Place(&'static Class),
    /// `offset` runs from the pointer to the grip.
    Grip {
        target: Target,
        grip: Grip,
        offset: DVec2,
    },
    /// With one of the tools for the ground.
    Paint,
    /// From this piece.
    Rope(usize),
}

pub struct Editor {
    pub(crate) draft: Draft,
    pub(crate) tool: Tool,
    pub(crate) selected: Option<Target>,
    pub(crate) press: Option<Press<Gesture>>,
    /// Where the pointer last was.
    pub(crate) at: DVec2,
    /// px of the room within which a finger hits a thing, at the size that it is shown.
    pub(crate) reach: f64,
}

impl Editor {
    pub fn new(room: Room) -> Result<Self, Refusal> {
        Ok(Self {
            draft: Draft::new(room)?,
            tool: Tool::Select,
            selected: None,
            press: None,
            at: DVec2::ZERO,
            reach: STEP,
        })
    }

    pub fn room(&self) -> &Room {
        self.draft.room()
    }

    pub fn play(&self) -> &footlight_rules::Play {
        self.draft.play()
    }

    /// It changes whenever the room does.
    pub fn revision(&self) -> u32 {
        self.draft.revision()
    }

    pub fn set_reach(&mut self, reach: f64) {
        self.reach = reach;
    }

    pub fn choose(&mut self, tool: Tool) -> Outcome {
        self.cancel()?;
        self.tool = tool;
        self.selected = self.selected.filter(|_| tool == Tool::Select);
        Ok(())
    }

    /// Returns whether it has begun anything. If not, the page may use the drag to scroll.
    pub fn press(&mut self, at: DVec2) -> Result<bool, Refusal> {
        self.cancel()?;
        let under = Target::at(self.room(), at, self.reach);
        let gesture = match self.tool {
            Tool::Select => self.grip_at(at).or_else(|| {
                // Ground that is selected does not keep a press from what stands on it.
                let is_kept = |target: &Target| {
                    under.contains(target)
                        && (!matches!(target, Target::Terrain(_)) || under[0] == *target)
                };
                let kept = self.selected.filter(is_kept);
                self.selected = kept.or(under.first().copied());
                Some(Gesture::Move {
                    target: self.selected?,
                    was_selected: kept.is_some(),
                })
            }),
            Tool::Place(class) => Some(Gesture::Place(class)),
            Tool::Rope => match under.first() {
                Some(&Target::Piece(index)) => Some(Gesture::Rope(index)),
                _ => None,
            },
            Tool::Ground | Tool::Slope | Tool::Ledge | Tool::Erase => Some(Gesture::Paint),
        };
        self.press = gesture.map(|gesture| Press::new(gesture, at));
        self.drag(at).inspect_err(|_| self.press = None)?;
        Ok(self.press.is_some())
    }

    fn grip_at(&self, at: DVec2) -> Option<Gesture> {
        let target = self.selected?;
        // On a small thing, the grips leave room to take it by.
        let bounds = target.bounds(self.room());
        let to_middle = footlight_rules::space::centre(bounds).distance(at);
        let grips = grips::of(target, self.room()).into_iter();
        let near = grips.filter(|(grip, place)| {
            let distance = place.distance(at);
            distance <= self.reach && (*grip == Grip::Handle || distance < to_middle)
        });
        let (grip, place) = near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)))?;
        Some(Gesture::Grip {
            target,
            grip,
            offset: place - at,
        })
    }

    /// Each step starts again from the room as it was before the press.
    pub fn drag(&mut self, at: DVec2) -> Outcome {
        self.at = at;
        let Some(press) = &mut self.press else {
            return Ok(());
        };
        press.follow(at);
        let (mut room, is_drag) = (
            self.draft.settled().clone(),
            press.is_drag(self.reach / 3.0),
        );
        let mut selected = self.selected;
        match press.target {
            Gesture::Move { target, .. } if is_drag => {
                target.shift(&mut room, at - DVec2::from(press.from), CLING)
            }
            Gesture::Grip {
                target,
                grip,
                offset,
            } if is_drag => grips::drag(target, &mut room, grip, at + offset)?,
            Gesture::Place(class) => {
                let target = Target::Piece(palette::add(&mut room, class, at)?);
                target.shift(&mut room, DVec2::ZERO, FIRST_CLING);
                selected = Some(target);
            }
            _ => {}
        }
        self.draft.show(room)?;
        self.selected = selected;
        Ok(())
    }

    pub fn release(&mut self, at: DVec2) -> Outcome {
        // A last step that is refused leaves the one before it.
        let last_step = self.drag(at);
        let Some(press) = self.press.take() else {
            return last_step;
        };
        let (from, is_tap) = (DVec2::from(press.from), !press.is_drag(self.reach / 3.0));
        let under = Target::at(self.room(), at, self.reach);
        match press.target {
            // Another tap reaches what lies under it.
            Gesture::Move {
                target,
                was_selected: true,
            } if is_tap => {
                let mut later = under.iter().skip_while(|&&other| other != target);
                self.selected = later.nth(1).or(under.first()).copied();
            }
            Gesture::Place(_) => self.tool = Tool::Select,
            Gesture::Paint => self.paint(from, at, under.first().copied().filter(|_| is_tap))?,
            Gesture::Rope(first) => self.tie(first, under.first().copied())?,
            _ => {}
        }
        self.draft.settle().and(last_step)
    }

    /// What a drag with one of the ground's tools would add or rub out.
    pub(crate) fn stroke(&self, from: DVec2, to: DVec2) -> Area {
        match self.tool {
            Tool::Slope => ground::slope(from, to),
            Tool::Ledge => ground::ledge(from, to),
            _ => Area::Box(ground::tiles(from, to)),
        }
    }

    fn paint(&mut self, from: DVec2, to: DVec2, tapped: Option<Target>) -> Outcome {
        let (tool, stroke) = (self.tool, self.stroke(from, to));
        self.change(|room| {
            match (tool, tapped) {
                (Tool::Erase, Some(Target::Piece(index))) => _ = room.pieces.remove(index),
                (Tool::Erase, _) => ground::erase(room, stroke.bounds()),
                (Tool::Ground, _) => ground::paint(room, stroke.bounds()),
                _ => room.add_terrain(stroke, tool == Tool::Ledge),
            }
            Ok(())
        })
    }

    /// By a drag from one piece to another, or by a tap on each.
    fn tie(&mut self, pressed: usize, released: Option<Target>) -> Outcome {
        let ends = match (self.selected.take(), released) {
            (_, Some(Target::Piece(last))) if last != pressed => [pressed, last],
            (Some(Target::Piece(first)), Some(Target::Piece(last))) if first != last => {
                [first, last]
            }
            (_, end) => {
                self.selected = end.filter(|&end| end == Target::Piece(pressed));
                return Ok(());
            }
        };
        self.change(|room| ropes::tie(room, ends))?;
        (self.tool, self.selected) = (Tool::Select, Some(Target::Piece(ends[1])));
        Ok(())
    }

    /// Takes back the press under way.
    pub fn cancel(&mut self) -> Outcome {
        if self
            .press
            .take()
            .is_some_and(|press| matches!(press.target, Gesture::Place(_)))
        {
            self.selected = None;
        }
        self.draft.abandon()
    }

    /// One step of the history, or nothing at all.
    fn change(&mut self, edit: impl FnOnce(&mut Room) -> Outcome) -> Outcome {
        self.cancel()?;
        let mut room = self.room().clone();
        edit(&mut room)?;
        self.draft.show(room)?;
        self.draft.settle()
    }

    fn change_selected(&mut self, edit: impl FnOnce(&mut Room, Target) -> Outcome) -> Outcome {
        self.cancel()?;
        let selected = self.selected;
        selected.map_or(Ok(()), |target| self.change(|room| edit(room, target)))
    }

    pub fn undo(&mut self) -> Outcome {
        self.travel(Draft::undo)
    }

    pub fn redo(&mut self) -> Outcome {
        self.travel(Draft::redo)
    }

    /// The selection is a place in a list, so it is kept only if the lists keep their lengths.
    fn travel(&mut self, step: fn(&mut Draft) -> Outcome) -> Outcome {
        self.cancel()?;
        let lengths = |room: &Room| [room.pieces.len(), room.terrain.len()];
        let before = lengths(self.room());
        step(&mut self.draft)?;
        self.selected = self.selected.filter(|_| lengths(self.room()) == before);
        Ok(())
    }

    pub fn delete(&mut self) -> Outcome {
        self.change_selected(|room, target| {
            match target {
                Target::Start => return Err(Refusal::Start),
                Target::Terrain(index) => _ = room.terrain.remove(index),
                Target::Piece(index) => _ = room.pieces.remove(index),
            }
            Ok(())
        })?;
        self.selected = None;
        Ok(())
    }

    pub fn duplicate(&mut self) -> Outcome {
        let mut copy = None;
        self.change_selected(|room, target| {
            let added = match target {
                Target::Start => return Err(Refusal::Start),
                Target::Terrain(index) => {
                    room.terrain.push(room.terrain[index].clone());
                    Target::Terrain(room.terrain.len() - 1)
                }
                Target::Piece(index) => {
                    let mut piece = room.pieces[index].clone();
                    piece.id = room.free_id();
                    room.pieces.push(piece);
                    Target::Piece(room.pieces.len() - 1)
                }
            };
            let inward = (Room::BOUNDS.feet()[0] - target.bounds(room).feet()[0]).signum();
            added.shift(room, DVec2::X * inward * 2.0 * TILE, CLING);
            copy = Some(added);
            Ok(())
        })?;
        self.selected = copy;
        Ok(())
    }

    pub fn select_piece(&mut self, id: u32) -> Outcome {
        self.choose(Tool::Select)?;
        self.selected = self
            .room()
            .pieces
            .iter()
            .position(|piece| piece.id == id)
            .map(Target::Piece);
        Ok(())
    }

    /// Selects the thing this many places on, and returns where it is. With 0, it selects nothing.
    pub fn select_next(&mut self, by: isize) -> Result<Option<DVec2>, Refusal> {
        self.choose(Tool::Select)?;
        let all = Vec::from_iter(Target::all(self.room()));
        let now = all.iter().position(|&target| Some(target) == self.selected);
        let next = now
            .map_or(by.min(0), |now| now as isize + by)
            .rem_euclid(all.len() as isize);
        self.selected = Some(all[next as usize]).filter(|_| by != 0);
        Ok(self
            .selected
            .map(|target| footlight_rules::space::centre(target.bounds(self.room()))))
    }

    pub fn set_property(&mut self, name: &str, value: Value) -> Outcome {
        self.change_selected(|room, target| match target {
            Target::Piece(index) => Ok(ropes::set(room, index, name, value)?),
            _ => Ok(()),
        })
    }

    pub fn untie(&mut self) -> Outcome {
        self.change_selected(|room, target| match target {
            Target::Piece(index) => Ok(ropes::untie(&mut room.pieces[index])?),
            _ => Ok(()),
        })
    }

    pub fn set_billing(&mut self, title: &str, set: Set) -> Outcome {
        self.change(|room| {
            (room.title, room.set) = (title.to_owned(), set);
            Ok(())
        })
    }

    /// Returns whether the room took it.
    pub fn offer_par(&mut self, moves: u32) -> Result<bool, Refusal> {
        self.draft.offer_par(moves)
    }
}
