//! Keeps sheets baked, each on a canvas of its own.

use std::rc::{Rc, Weak};

use glam::DVec2;
use web_sys::HtmlCanvasElement;

use crate::draw::Sheet;
use crate::draw::stills::FRAMES_BETWEEN_REPAINTS;

/// A sheet that goes unused for this many frames gives its pixels back.
const IDLE_FRAMES: u32 = 2 * FRAMES_BETWEEN_REPAINTS;

struct Baked {
    sheet: Weak<Sheet>,
    scale: DVec2,
    canvas: HtmlCanvasElement,
    idle_frames: u32,
}

impl Drop for Baked {
    fn drop(&mut self) {
        // Frees the pixels now: Safari runs out of canvas memory before it collects garbage.
        self.canvas.set_width(0);
    }
}

#[derive(Default)]
pub(super) struct Sheets(Vec<Baked>);

impl Sheets {
    pub fn get(&mut self, sheet: &Rc<Sheet>, scale: DVec2) -> Option<HtmlCanvasElement> {
        let is_it = |baked: &Baked| baked.sheet.as_ptr() == Rc::as_ptr(sheet);
        let mut all = self.0.iter_mut();
        let Some(baked) = all.find(|baked| is_it(baked) && baked.scale == scale) else {
            // The zoom has changed, unless this very frame has shown it at the other size.
            self.0
                .retain(|baked| !is_it(baked) || baked.idle_frames == 0);
            return None;
        };
        baked.idle_frames = 0;
        Some(baked.canvas.clone())
    }

    pub fn keep(&mut self, sheet: &Rc<Sheet>, scale: DVec2, canvas: HtmlCanvasElement) {
        self.0.push(Baked {
            sheet: Rc::downgrade(sheet),
            scale,
            canvas,
            idle_frames: 0,
        });
    }

    pub fn end_frame(&mut self) {
        self.0.retain_mut(|baked| {
            baked.idle_frames += 1;
            baked.sheet.strong_count() > 0 && baked.idle_frames <= IDLE_FRAMES
        });
    }
}
