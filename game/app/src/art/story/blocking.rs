//! Where the stagehand is at each moment of a scene.

use footlight_rules::Pose;
use glam::{DVec2, dvec2};

use crate::art::card::smooth;
use crate::art::hero::{Stagehand, Stance};

const SCALE: f64 = 1.9;

/// What he does on the way to a mark.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doing {
    Stand,
    /// He stands facing left.
    LookBack,
    Run,
    /// To this height above the straight way.
    Leap(f64),
    /// He is carried, starting slowly.
    Ride,
    /// He works a rope or a lever, and is carried at this power of the time gone.
    Haul(i32),
    /// He holds on above his head.
    Cling,
    Startle,
    Droop,
    Strike(f64),
    Bow,
}

/// By this time in seconds, doing this, he has reached this x and y.
pub(super) type Mark = (f64, Doing, f64, f64);

fn stance(marks: &[Mark], t: f64) -> (Stance, Doing) {
    let next = marks
        .partition_point(|mark| mark.0 <= t)
        .clamp(1, marks.len() - 1);
    let ((start, _, x0, y0), (end, doing, x1, y1)) = (marks[next - 1], marks[next]);
    let (from, to) = (dvec2(x0, y0), dvec2(x1, y1));
    let share = ((t - start) / (end - start)).clamp(0.0, 1.0);
    let (pose, gone) = match doing {
        Doing::Stand | Doing::LookBack => (Pose::Stand, smooth(share)),
        Doing::Run => (Pose::Run, share),
        Doing::Leap(_) if share < 0.5 => (Pose::Rise, share),
        Doing::Leap(_) | Doing::Startle => (Pose::Fall, share),
        Doing::Ride => (Pose::Stand, share * share),
        Doing::Haul(power) => {
            let progress = 0.12 + 0.16 * (t * 9.0).sin().max(-0.2);
            (
                Pose::Bow {
                    progress: progress * 0.5,
                },
                share.powi(power),
            )
        }
        Doing::Cling => (Pose::Rise, share * share),
        Doing::Droop => (Pose::Bow { progress: 0.11 }, share),
        Doing::Strike(_) => (Pose::Strike { progress: share }, share),
        Doing::Bow => (Pose::Bow { progress: share }, share),
    };
    let (lift, facing) = match doing {
        Doing::LookBack => (0.0, -1.0),
        Doing::Strike(facing) => (0.0, facing),
        Doing::Leap(height) => (height, (x1 - x0).signum()),
        _ => (0.0, (x1 - x0).signum()),
    };
    let feet = from.lerp(to, gone) - dvec2(0.0, lift * 4.0 * share * (1.0 - share));
    (
        Stance {
            feet,
            velocity: DVec2::ZERO,
            facing,
            pose,
            scale: SCALE,
        },
        doing,
    )
}

/// Him at `t` seconds, and whether he is startled. His scarf and joints lag behind his marks, so
/// they are run from the start.
pub(super) fn stagehand_at(marks: &[Mark], t: f64) -> (Stagehand, bool) {
    let mut stagehand = Stagehand::new(stance(marks, 0.0).0);
    for tick in 1..=(t * 60.0).round() as u32 {
        stagehand.tick(stance(marks, f64::from(tick) / 60.0).0, None, false);
    }
    (stagehand, stance(marks, t).1 == Doing::Startle)
}
