//! What a host runs.

use super::held::HeldPointer;
use super::keys::Keys;
use super::pointer::{Pointer, PointerState};
use super::surface::Surface;
use crate::error::Error;

/// A game. In each frame of the display it is told to tick as often as is due, and then to draw.
pub trait App {
    /// One sixtieth of a second. An error stops the game, and is shown in the page.
    fn tick(&mut self, input: &Input<'_>) -> Result<(), Error>;

    /// `alpha` is the time between the last two ticks: 0 is the earlier, and 1 the present state.
    /// It is also called while paused, when the canvas has lost its picture.
    fn draw(&mut self, surface: &Surface, alpha: f64);
}

/// What the player has done since the last tick.
#[non_exhaustive]
pub struct Input<'a> {
    /// The keyboard, while the canvas has the focus.
    pub keys: &'a Keys,
    /// The pointer at each change of its button, in order, and last as it is now.
    pub pointer: &'a [PointerState],
    pub(super) tracker: &'a Pointer,
    pub(super) surface: &'a Surface,
}

impl Input<'_> {
    /// Every finger or button that is down, for on-screen controls. A quick tap lasts one tick.
    pub fn pointers(&self) -> Vec<HeldPointer> {
        self.tracker.all_held(self.surface)
    }

    /// Where the secondary button has clicked since the last call, in view pixels. From the first
    /// call on, the browser's menu stays shut.
    pub fn context_clicks(&self) -> Vec<[f64; 2]> {
        self.tracker.take_context_clicks()
    }
}
