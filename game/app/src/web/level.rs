//! Plays someone's own Tiled map.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::GameHost;
use crate::art::{Art, Frame, Light};
use crate::map_view::{self, MapView};
use crate::web::painter::Painter;
use footlight::Level;
use footlight::view::{DrawList, Side};
use footlight::web::pictures;
use footlight::web::renderer::render;
use footlight::web::surface::Surface;
use footlight_rules::Play;

#[wasm_bindgen]
impl GameHost {
    /// Starts a map that the reader's module has read from `url` and packed, and shows its warnings.
    #[wasm_bindgen(js_name = openLevel)]
    pub fn open_level(
        &self,
        url: &str,
        packed: &[u8],
        pictures: Array,
        warnings: Vec<String>,
    ) -> Result<(), JsError> {
        let level = Level::from_bytes(packed).map_err(|_| {
            JsError::new("wasm/tiled_bg.wasm is not from the same release as wasm/game_bg.wasm.")
        })?;
        let prepared = map_view::prepare(level, pictures::from_bitmaps(&pictures));
        let (play, view) = prepared.map_err(|error| JsError::new(&format!("{url}: {error}")))?;
        self.0.change(|session| {
            session.open_level(url, play);
            let own_map = view.map(|view| OwnMap {
                view,
                serial: session.show().serial,
                list: DrawList::default(),
            });
            self.0.renderer.borrow_mut().own_map = own_map;
            if !warnings.is_empty() {
                session.notify("level.warnings", warnings);
            }
        });
        Ok(())
    }
}

/// A map that is shown with its own art.
pub(super) struct OwnMap {
    pub view: MapView,
    /// Of the entrance that it belongs to.
    pub serial: u32,
    list: DrawList,
}

impl OwnMap {
    /// Paints the map, with the game's own figures between its layers. The frame's light is in view pixels.
    pub fn draw(
        &mut self,
        surface: &Surface,
        play: &Play,
        art: &mut Art,
        painter: &mut Painter,
        frame: Frame,
    ) {
        let Self { view, list, .. } = self;
        let (context, camera) = (surface.context(), view.camera(frame.blend));
        let mut projection = camera.projection(&surface.begin_frame());
        // On whole pixels, tiles keep their widths as they scroll, and the figures stay with them.
        projection.offset = projection.offset.round();
        let mut draw_map = |side| {
            list.clear();
            view.draw(side, play, frame.blend, frame.debug, list);
            // The pictures were all baked here, so the canvas refuses none.
            _ = render(context, list, &projection, view.is_pixel_art);
        };
        // For debug outlines. Edges lie between pixels, so an even width is sharp.
        context.set_line_width(2.0 * (projection.scale.x / camera.zoom / 2.0).ceil());
        draw_map(Side::Behind);
        let light = frame.light.map(|light| Light {
            at: camera.to_world(light.at),
            ..light
        });
        let figures = art.paint_bare(play, &Frame { light, ..frame }, view.visible(frame.blend));
        painter.play_over(
            context,
            figures,
            projection.scale.x,
            projection.offset.into(),
        );
        draw_map(Side::InFront);
        surface.end_frame();
    }
}
