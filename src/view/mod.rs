//! What is seen, as plain data: the camera, the looks of bodies and the draw list.
//!
//! Nothing here touches a browser, so all of it is tested natively. Three spaces are in use:
//! *world* pixels, *view* pixels (the camera's picture, from its top left) and *device* pixels
//! (the canvas's backing store).

mod bodies;
mod camera;
mod clock;
mod debug;
mod draw_list;
mod level;
mod looks;
mod scene;
mod sprite;
#[cfg(test)]
mod tests;
mod viewport;

pub use bodies::{DrawOrder, Sight, drawn_feet};
pub use camera::Camera;
pub use clock::{Clock, Frame};
pub use debug::draw_outlines;
pub use draw_list::{Asset, Command, DrawList, Image};
pub use level::{LevelScenery, Pictures};
pub use scene::{Picture, Scene, Scenery, Side};
pub use sprite::Sprite;
pub use viewport::{Projection, Viewport};
