//! The way through the rooms. Every room is always open, so this only chooses which comes next.

use footlight_rooms::ROOMS;

use super::save::Save;
use crate::story::Chapter;

/// What follows a finished room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sequel {
    /// The scene that comes first.
    pub story: Option<Chapter>,
    /// Without one, the game is over.
    pub room: Option<usize>,
}

pub(super) fn index_of(name: &str) -> Option<usize> {
    ROOMS.iter().position(|room| room.name == name)
}

/// The room that Continue leads to.
pub(super) fn upcoming(save: &Save) -> usize {
    let current = save.current().and_then(index_of);
    current.or_else(|| unfinished(save).next()).unwrap_or(0)
}

/// The next room after `index` that is still to do, going round to the start.
pub(super) fn next_unfinished(save: &Save, index: usize) -> Option<usize> {
    let later = unfinished(save).find(|&other| other > index);
    later.or_else(|| unfinished(save).find(|&other| other < index))
}

/// Call once the run is recorded. A player who is going through finished rooms again gets them in
/// order. Anyone else gets one that is still to do.
pub(super) fn sequel(save: &Save, index: usize, is_first_time: bool) -> Sequel {
    let act = ROOMS[index].act;
    let following = ROOMS.get(index + 1);
    let closes_act = following.is_none_or(|room| room.act != act);
    let fills_act = is_first_time && unfinished(save).all(|other| ROOMS[other].act != act);
    let room = match following {
        Some(_) if is_first_time => next_unfinished(save, index),
        Some(_) => Some(index + 1),
        None => None,
    };
    // A new player plays at once, and sees the opening after one room. One who came by a link does not.
    let is_newcomer = index == 0 && is_first_time && save.current() == Some(ROOMS[0].name);
    let story = match room {
        None => Some(Chapter::Finale),
        Some(_) if closes_act || fills_act => {
            (Chapter::ALL.get(usize::from(act)).copied()).filter(|&next| next != Chapter::Finale)
        }
        Some(_) => is_newcomer.then_some(Chapter::ALL[0]),
    };
    Sequel { story, room }
}

fn unfinished(save: &Save) -> impl Iterator<Item = usize> {
    (0..ROOMS.len()).filter(|&index| save.best(ROOMS[index].name).is_none())
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::super::save::tests::{Memory, QUICK};
    use super::*;

    fn finished(rooms: impl IntoIterator<Item = usize>) -> Save {
        let mut save = Save::open(Box::new(Rc::<Memory>::default()));
        for index in rooms {
            save.record(ROOMS[index].name, QUICK);
        }
        save
    }

    #[test]
    fn a_first_run_leads_past_finished_rooms_and_a_later_one_does_not() {
        let save = finished([0, 1, 2]);
        assert_eq!(sequel(&save, 0, true).room, Some(3));
        assert_eq!(sequel(&save, 0, false).room, Some(1));
    }

    #[test]
    fn an_act_ends_with_its_last_room_or_the_last_that_was_left() {
        let last = ROOMS.iter().rposition(|room| room.act == 1).unwrap();
        assert_eq!(
            sequel(&finished([last]), last, true).story,
            Some(Chapter::ALL[1])
        );
        assert_eq!(
            sequel(&finished(0..=last), 2, true).story,
            Some(Chapter::ALL[1])
        );
        assert_eq!(sequel(&finished(0..=last), 2, false).story, None);
        assert_eq!(sequel(&finished(0..=2), 2, true).story, None);
    }

    #[test]
    fn the_game_ends_with_its_last_room_or_the_last_that_was_left() {
        let last = ROOMS.len() - 1;
        assert_eq!(sequel(&finished([last]), last, true).room, None);
        assert_eq!(sequel(&finished(0..=last), 4, true).room, None);
        assert_eq!(sequel(&finished(1..=last), 4, true).room, Some(0));
    }
}
