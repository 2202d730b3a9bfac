//! Shows a world through a camera, and feeds it the pointer. JavaScript's `Stage` is this one.

use super::app::{App, Input};
use super::painter::Pass;
use super::pointer::PointerState;
use super::surface::Surface;
use crate::draw::follow::Shake;
use crate::draw::{Camera, DVec2, Follow, Picture};
use crate::error::Error;
use crate::geometry::Rect;
use crate::look::Paint;
use crate::world::{BodyId, TICKS_PER_SECOND, World};

/// How a world is seen and pointed at. It does not own the world, so worlds may come and go.
#[derive(Default)]
pub struct Stage {
    /// Which part of the world is in view.
    pub camera: Camera,
    /// Fills the view behind the world.
    pub background: Option<Paint>,
    /// Draws images unsmoothed, and on whole device pixels.
    pub pixel_art: bool,
    /// Outlines every body.
    pub debug: bool,
    followed: Option<(BodyId, Follow)>,
    shake: Shake,
    /// The world's time at the last aim, in seconds.
    aimed_at: Option<f64>,
    /// What the world was last told. While the real pointer is away, the world's is the program's.
    last_pointer: Option<PointerState>,
    picture: Picture,
}

impl Stage {
    /// A transparent stage, with the world's origin at its top left.
    pub fn new() -> Self {
        Self::default()
    }

    /// The simplest whole game. Each tick feeds `world` the pointer, calls `update` and steps it.
    /// So [`World::events`] gives `update` those of the tick before.
    pub fn app(
        self,
        world: World,
        update: impl FnMut(&mut Self, &mut World, &Input<'_>) -> Result<(), Error>,
    ) -> impl App {
        Staged {
            stage: self,
            world,
            update,
        }
    }

    /// Keeps a body's feet in the middle of the view, and shows nothing outside `within`.
    /// `None` stops following.
    pub fn follow(&mut self, body: Option<BodyId>, within: Option<Rect>) {
        self.follow_with(
            body,
            Follow {
                within,
                ..Follow::default()
            },
        );
    }

    /// The same, with a lag or an offset.
    pub fn follow_with(&mut self, body: Option<BodyId>, follow: Follow) {
        self.followed = body.map(|body| (body, follow));
    }

    /// Shakes the picture by up to this many world pixels, dying away over `seconds`. It leaves
    /// [`camera`](Self::camera) as it is.
    pub fn shake(&mut self, pixels: f64, seconds: f64) {
        self.shake.start(pixels, seconds);
    }

    /// The camera as it draws and points: with the shake.
    pub fn shaken_camera(&self) -> Camera {
        let mut camera = self.camera;
        camera.position += self.shake.offset();
        camera
    }

    /// Moves the camera to the body that it follows, as that is drawn at `alpha`. Drawing does this.
    pub fn aim(&mut self, world: &World, surface: &Surface, alpha: f64) {
        let now = (world.tick() as f64 + alpha) / f64::from(TICKS_PER_SECOND);
        let passed = (self.aimed_at.replace(now)).map(|then| (now - then).max(0.0));
        self.shake.pass(passed.unwrap_or(0.0));
        if let Some((id, follow)) = self.followed
            && let Ok(body) = world.body(id)
        {
            // Aiming at the feet keeps the camera still when the shape changes with a frame.
            let point = DVec2::from(body.drawn_at(alpha)) + DVec2::from(follow.offset);
            let from = self.camera.position;
            self.camera.centre_on(point, surface.view(), follow.within);
            // A game opens with its hero in view.
            if let Some(seconds) = passed.filter(|_| world.tick() > 0) {
                self.camera.position = follow.eased(from, self.camera.position, seconds);
            }
        }
    }

    /// Hands [`Input::pointer`] to `world`, through the camera. Call it before each step.
    pub fn point(&mut self, world: &mut World, states: &[PointerState]) {
        for &pointer in states {
            if is_present(pointer) || self.last_pointer.is_some_and(is_present) {
                self.last_pointer = Some(pointer);
                let point = pointer
                    .point
                    .map(|point| self.shaken_camera().to_world(point));
                // A camera can look past the world's edge, where there is nothing to point at.
                if world.set_pointer(point).is_err() {
                    _ = world.set_pointer(None);
                }
                world.set_pointer_down(pointer.down);
            }
        }
    }

    /// Call after going back to a snapshot, which may hold a hover or a press that has long since ended.
    pub fn rewound(&self, world: &mut World) {
        if self.last_pointer.is_some_and(|pointer| !pointer.down) {
            take_pointer_from(world);
        }
    }

    /// Takes the pointer back from a world that will no longer be shown.
    pub fn leave(&mut self, world: &mut World) {
        self.aimed_at = None;
        if self.last_pointer.take().is_some_and(is_present) {
            take_pointer_from(world);
        }
    }

    /// A picture of `world`, to add to and then [paint](Surface::paint). What is added is in view pixels.
    pub fn draw(&mut self, world: &World, surface: &Surface, alpha: f64) -> &mut Picture {
        self.aim(world, surface, alpha);
        self.start_picture(surface);
        self.add_world(world, surface, alpha)
    }

    /// Begins a [frame of several parts](Surface::begin_frame) with the background, and leaves the
    /// context drawing in world pixels. Call [`aim`](Self::aim) first.
    pub fn begin_frame(&mut self, surface: &Surface) {
        surface.begin_frame();
        self.start_picture(surface);
        surface.play_with(&self.picture, Pass::play_world_op);
        (surface.context()).set_image_smoothing_enabled(!self.pixel_art);
        surface.look_through(&self.shaken_camera());
    }

    /// Leaves the context of such a frame drawing in view pixels, whatever the camera does.
    pub fn begin_hud(&self, surface: &Surface) {
        surface.look_through(&Camera::default());
    }

    /// Paints `world` alone, as one part of such a frame.
    pub fn play(&mut self, world: &World, surface: &Surface, alpha: f64) {
        self.picture.clear();
        surface.play_with(self.add_world(world, surface, alpha), Pass::play_world_op);
        // Or it would keep the images of removed bodies.
        self.picture.clear();
    }

    fn start_picture(&mut self, surface: &Surface) {
        self.picture.clear();
        if let Some(background) = &self.background {
            let view = Rect::new(0.0, 0.0, surface.view().x, surface.view().y);
            self.picture.fill_box(view, background.clone());
        }
    }

    fn add_world(&mut self, world: &World, surface: &Surface, alpha: f64) -> &mut Picture {
        let camera = self.shaken_camera();
        let area = camera.visible(surface.view());
        self.picture.viewed(camera, |picture| {
            picture.pixelated(self.pixel_art, |picture| {
                picture.world(world, area, alpha);
            });
            if self.debug {
                picture.outlines(world, area, alpha);
            }
        })
    }
}

fn is_present(pointer: PointerState) -> bool {
    pointer.point.is_some() || pointer.down
}

/// Ends a press without a click.
fn take_pointer_from(world: &mut World) {
    _ = world.set_pointer(None);
    world.set_pointer_down(false);
}

struct Staged<F> {
    stage: Stage,
    world: World,
    update: F,
}

impl<F: FnMut(&mut Stage, &mut World, &Input<'_>) -> Result<(), Error>> App for Staged<F> {
    fn tick(&mut self, input: &Input<'_>) -> Result<(), Error> {
        self.stage.point(&mut self.world, input.pointer);
        (self.update)(&mut self.stage, &mut self.world, input)?;
        self.world.step();
        Ok(())
    }

    fn draw(&mut self, surface: &Surface, alpha: f64) {
        surface.paint(self.stage.draw(&self.world, surface, alpha));
    }
}
