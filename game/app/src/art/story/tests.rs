use std::collections::BTreeSet;

use crate::art::tests::{assert_playable, each_op};
use crate::art::{Art, Picture, Scene};
use crate::story::Chapter;

/// A frame from each fifth of a second.
fn frames(chapter: Chapter, reduced_motion: bool) -> Vec<Picture> {
    let (mut art, scene) = (Art::default(), Scene::Story(chapter));
    art.set_reduced_motion(reduced_motion);
    let frame = |_| {
        (0..12).for_each(|_| art.tick_scene(scene, None));
        art.paint_scene(scene, None);
        std::mem::take(&mut art.picture)
    };
    (0..chapter.ticks() / 12).map(frame).collect()
}

#[test]
fn a_scene_keeps_moving_in_short_frames_from_a_few_sheets() {
    for chapter in Chapter::ALL {
        let (frames, mut sheets) = (frames(chapter, false), BTreeSet::new());
        for frame in &frames {
            each_op(frame, &mut sheets, &mut |_| {});
            assert!(frame.ops().len() < 6000, "{chapter:?}");
        }
        assert!(sheets.len() < 24, "{chapter:?} bakes {}", sheets.len());
        assert!(
            frames.windows(2).all(|pair| pair[0] != pair[1]),
            "{chapter:?}"
        );
        frames.iter().step_by(3).for_each(assert_playable);
    }
}

#[test]
fn under_reduced_motion_a_scene_is_three_stills() {
    for chapter in Chapter::ALL {
        let mut frames = frames(chapter, true);
        frames.dedup();
        assert_eq!(frames.len(), 3, "{chapter:?}");
    }
}
