//! How the stagehand runs and jumps. Play and the route planner both move him through here.

use footlight::{BodyId, Controller, Drive, Error, World};
use glam::DVec2;

/// The side of a tile in the built-in rooms, in px. The game's other lengths assume it.
pub const TILE: f64 = 32.0;

const SIZE: DVec2 = DVec2::new(22.0, 46.0);
/// px/s: seven tiles a second.
const RUN_SPEED: f64 = 224.0;
const CLIMB_SPEED: f64 = 160.0;
/// px. With the soft apex it comes to 3.3 tiles: a wall of three is easy, and one of four is too high.
const JUMP_HEIGHT: f64 = 104.0;
/// px/s². A full jump lasts two thirds of a second.
const GRAVITY: f64 = 2200.0;
/// px. He walks over the bumps that burning leaves.
const STEP_HEIGHT: f64 = 10.0;
/// px/s. While jump is held and he rises or falls slower than this, gravity is eased.
const APEX_SPEED: f64 = 90.0;
const APEX_GRAVITY: f64 = 0.6;

/// The stagehand's build and pace, for one size of tile.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    /// The tile's height over [`TILE`].
    pub scale: f64,
    /// His size over the usual for that scale. It changes neither pace nor jump.
    pub stature: f64,
}

impl Gait {
    pub fn size(self) -> DVec2 {
        SIZE * self.scale * self.stature
    }

    pub fn gravity(self) -> f64 {
        GRAVITY * self.scale
    }

    pub fn jump_height(self) -> f64 {
        JUMP_HEIGHT * self.scale
    }

    pub fn step_height(self) -> f64 {
        STEP_HEIGHT * self.scale
    }

    pub fn climb_speed(self) -> f64 {
        CLIMB_SPEED * self.scale
    }

    pub fn controller(self) -> Controller {
        Controller::default()
            .run_speed(RUN_SPEED * self.scale)
            .jump_height(self.jump_height())
            .step_height(self.step_height())
    }

    /// About how far a jump carries him to a place `rise` px higher, if he can get that high.
    pub fn leap(self, rise: f64) -> Option<f64> {
        let fall_time = |height: f64| (2.0 * height / self.gravity()).sqrt();
        let height = self.jump_height();
        (rise < height)
            .then(|| RUN_SPEED * self.scale * (fall_time(height) + fall_time(height - rise)))
    }

    /// Holds these controls for the next tick.
    pub fn drive(self, world: &mut World, id: BodyId, drive: Drive) -> Result<(), Error> {
        let body = world.body(id)?;
        let down = body.velocity()[1];
        // Only the top of a rise is eased. A late jump off a ledge must take off under full gravity,
        // since the controller sizes it by that.
        let at_apex =
            down.abs() < APEX_SPEED * self.scale && (down < 0.0 || body.gravity_scale() < 1.0);
        let floats = drive.jump && at_apex && !body.grounded();
        let mut body = world.body_mut(id)?;
        body.set_gravity_scale(if floats { APEX_GRAVITY } else { 1.0 })?;
        body.drive(drive)
    }
}
