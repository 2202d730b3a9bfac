//! What a player is told to do next.

use footlight::BodyId;
use glam::DVec2;

use super::snapshot::Snapshot;
use crate::entity::Touch;
use crate::light::front;
use crate::script::Step;
use crate::space::Point;
use crate::view::Material;

/// The start of a way to win, which has been played on the real rules from the present state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// What matters next: the thing to move, or a ghost to step on, or else the exit.
    pub thing: BodyId,
    pub gesture: Gesture,
    /// Something moves by itself, so the moment matters too.
    pub timed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Walk(Point),
    /// A crate may have to go round something on its way, by the adviser's `path`.
    Drag {
        from: Point,
        to: Point,
    },
    Strike(Point),
    Burn {
        from: Point,
        to: Point,
    },
    /// Keep the light there.
    Light(Point),
}

impl Hint {
    /// The hint for steps that win. `moved` is the first thing that they move, if that is known.
    pub(super) fn of(
        snapshot: &Snapshot<'_>,
        steps: &[Step],
        moved: Option<BodyId>,
    ) -> Option<Self> {
        let found = |point: DVec2| front(snapshot.state, point).ok().flatten();
        let touch = |point| found(point).map(|(_, touch)| touch);
        let mut gestures = steps.iter().filter(|step| !step.is_pause());
        let (point, gesture) = match (gestures.next()?, gestures.next()) {
            (&Step::Tap(at), next) => (
                at,
                match (touch(at), next) {
                    (Some(Touch::Foe), _) => Gesture::Strike(at.into()),
                    (Some(Touch::Paper), _) => Gesture::Burn {
                        from: at.into(),
                        to: at.into(),
                    },
                    (Some(Touch::Wood), Some(&Step::Tap(to))) => Gesture::Drag {
                        from: at.into(),
                        to: to.into(),
                    },
                    _ => Gesture::Walk(at.into()),
                },
            ),
            (Step::Drag(path), _) => {
                let (start, from, to) = (
                    *path.first()?,
                    path.first()?.to_array(),
                    path.last()?.to_array(),
                );
                let is_gripped = |&thing: &crate::Thing<'_>| match thing.material {
                    Material::Card(card) => card
                        .handle
                        .is_some_and(|h| start.distance(h.centre.into()) < h.radius),
                    _ => false,
                };
                let drags =
                    touch(start) == Some(Touch::Wood) || snapshot.things.iter().any(is_gripped);
                match drags && touch(start) != Some(Touch::Paper) {
                    true => (start, Gesture::Drag { from, to }),
                    false => (
                        path.iter()
                            .copied()
                            .find(|&at| touch(at) == Some(Touch::Paper))
                            .unwrap_or(start),
                        Gesture::Burn { from, to },
                    ),
                }
            }
            (&(Step::Point(at) | Step::Hold(at, _)), _) => (at, Gesture::Light(at.into())),
            _ => return None,
        };
        let is_meant = |&(_, touch): &(usize, Touch)| {
            !matches!(gesture, Gesture::Walk(_)) || touch == Touch::Ghost
        };
        let under = found(point)
            .filter(is_meant)
            .map(|(entity, _)| snapshot.things[entity].body);
        let exit = snapshot
            .things
            .iter()
            .find(|thing| thing.material == Material::Exit);
        Some(Self {
            thing: under.or(moved).or(exit.map(|exit| exit.body))?,
            gesture,
            timed: !snapshot.restless.is_empty(),
        })
    }
}
