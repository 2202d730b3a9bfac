//! Bakes a level's bitmaps from the reader's recipes.

use std::collections::BTreeMap;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context,
};

use super::load::decode;
use crate::level::Level;
use crate::level::artwork::{Lettering, Recipe, Source};
use crate::level::tiled::shown_path;
use crate::look::{Color, Image};

const PLACEHOLDER_SIZE: u32 = 16;
/// Text is baked this much larger, within `TEXT_PIXELS`, to stay sharp under a zoom.
const TEXT_SCALE: f64 = 4.0;
const TEXT_PIXELS: f64 = 1024.0 * 1024.0;
/// Browsers that resist fingerprinting change what is read from a canvas by about this much.
const COLOR_TOLERANCE: u8 = 2;

/// Fills [`Level::bitmaps`] from the images that the level was read with. One that the browser
/// cannot use gets a warning and placeholders. Where nothing can be drawn, as in Node, there are none.
pub async fn bake(level: &mut Level) {
    let Ok((context, placeholder)) = prepare() else {
        return;
    };
    let artwork = &level.artwork;
    level.bitmaps = vec![placeholder; artwork.pictures.len()];
    let mut by_image: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
    for (index, recipe) in artwork.pictures.iter().enumerate() {
        let image = match recipe.source {
            Source::Placeholder => continue,
            Source::Image { image, .. } => Some(image),
            _ => None,
        };
        by_image.entry(image).or_default().push(index);
    }
    // Tiled ignores colour profiles too, and a transparent colour is one of the saved values.
    let as_saved = js_sys::JSON::parse(r#"{"colorSpaceConversion":"none"}"#).unwrap_or_default();
    // One image is decoded at a time, so a level's sheets are never all in memory.
    for (image, users) in by_image {
        let file = image.map(|index| &artwork.images[index]);
        let decoded = match file.map(|file| &file.content) {
            None => Ok(None),
            Some(Some(Ok(bytes))) => decode(bytes, &as_saved).await.map(Some),
            // The reader has warned of it.
            Some(_) => continue,
        };
        let baked = decoded.and_then(|image| {
            let baked = users.into_iter().try_for_each(|index| {
                level.bitmaps[index] = follow(&context, &artwork.pictures[index], image.as_ref())?;
                Ok(())
            });
            image.inspect(ImageBitmap::close);
            baked
        });
        if baked.is_err() {
            let name = file.map_or("A text object", |file| shown_path(&file.path));
            level.warnings.push(format!(
                "{name}: The browser cannot use this as an image, so placeholders are drawn."
            ));
        }
    }
}

/// A context to bake on, and the placeholder.
fn prepare() -> Result<(Context, Image), JsValue> {
    let canvas = OffscreenCanvas::new(PLACEHOLDER_SIZE, PLACEHOLDER_SIZE)?;
    // Pixels that are kept in main memory outlive a lost graphics context.
    let options = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#)?;
    let context = canvas.get_context_with_context_options("2d", &options)?;
    let context: Context = context.ok_or(JsValue::NULL)?.unchecked_into();
    let half = f64::from(PLACEHOLDER_SIZE / 2);
    context.set_fill_style_str("#4a4458");
    context.fill_rect(0.0, 0.0, 2.0 * half, 2.0 * half);
    context.set_fill_style_str("#8d84a3");
    for corner in [0.0, half] {
        context.fill_rect(corner, corner, half, half);
    }
    Ok((context, canvas.transfer_to_image_bitmap()?.into()))
}

fn follow(
    context: &Context,
    recipe: &Recipe,
    image: Option<&ImageBitmap>,
) -> Result<Image, JsValue> {
    let [width, height] = recipe.size.map(f64::from);
    let [diagonal, flip_x, flip_y] = recipe.flip;
    let scale = match recipe.source {
        Source::Text { .. } => (TEXT_PIXELS / (width * height)).sqrt().floor(),
        _ => 1.0,
    };
    let scale = scale.clamp(1.0, TEXT_SCALE);
    let side = |axis: usize| f64::from(recipe.size[axis]) * f64::from(recipe.copies[axis]) * scale;
    let [across, down] = if diagonal { [1, 0] } else { [0, 1] }.map(side);
    // Sizing it also resets its transform.
    let canvas = context.canvas();
    canvas.set_width(across as u32);
    canvas.set_height(down as u32);

    let mirror = |flip, side| if flip { (-1.0, side) } else { (1.0, 0.0) };
    let ((scale_x, x), (scale_y, y)) = (mirror(flip_x, across), mirror(flip_y, down));
    context.set_transform(scale_x * scale, 0.0, 0.0, scale_y * scale, x, y)?;
    if diagonal {
        context.transform(0.0, 1.0, 1.0, 0.0, 0.0, 0.0)?;
    }
    let mut cleared = None;
    match (&recipe.source, image) {
        (Source::Text { text, lettering }, _) => write(context, text, lettering, [width, height])?,
        (&Source::Fill { color }, _) => {
            context.set_fill_style_str(&Color(color).to_string());
            context.fill_rect(0.0, 0.0, width, height);
        }
        (
            &Source::Image {
                corner,
                transparent,
                ..
            },
            Some(image),
        ) => {
            cleared = transparent;
            copy(context, image, corner, recipe)?;
        }
        _ => {}
    }
    if cleared.is_some() || recipe.tint.is_some() {
        recolor(context, [across, down], cleared, recipe.tint)?;
    }
    Ok(canvas.transfer_to_image_bitmap()?.into())
}

fn copy(
    context: &Context,
    image: &ImageBitmap,
    corner: Option<[u32; 2]>,
    recipe: &Recipe,
) -> Result<(), JsValue> {
    let [width, height] = recipe.size.map(f64::from);
    let [left, top] = corner.unwrap_or_default().map(f64::from);
    let cut = corner.map_or([image.width(), image.height()], |_| recipe.size);
    let [cut_width, cut_height] = cut.map(f64::from);
    context.set_image_smoothing_enabled(false);
    for row in 0..recipe.copies[1] {
        for column in 0..recipe.copies[0] {
            let (x, y) = (f64::from(column) * width, f64::from(row) * height);
            context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                image, left, top, cut_width, cut_height, x, y, width, height,
            )?;
        }
    }
    Ok(())
}

/// Clears one colour, and multiplies the rest by another. No composite mode can do the first, or
/// do the second to pixels that are partly clear.
fn recolor(
    context: &Context,
    [width, height]: [f64; 2],
    cleared: Option<[u8; 4]>,
    tint: Option<[u8; 4]>,
) -> Result<(), JsValue> {
    let Clamped(mut data) = context.get_image_data(0.0, 0.0, width, height)?.data();
    for pixel in data.as_chunks_mut::<4>().0 {
        let is_near =
            |color: [u8; 4]| (0..3).all(|i| pixel[i].abs_diff(color[i]) <= COLOR_TOLERANCE);
        if cleared.is_some_and(is_near) {
            pixel[3] = 0;
        }
        for (channel, share) in pixel.iter_mut().zip(tint.unwrap_or([255; 4])) {
            *channel = ((u16::from(*channel) * u16::from(share) + 127) / 255) as u8;
        }
    }
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(&data), width as u32)?;
    context.put_image_data(&pixels, 0.0, 0.0)
}

fn write(
    context: &Context,
    text: &str,
    lettering: &Lettering,
    [width, height]: [f64; 2],
) -> Result<(), JsValue> {
    let italic = if lettering.italic { "italic " } else { "" };
    let bold = if lettering.bold { "bold " } else { "" };
    let (size, family) = (lettering.size, JsValue::from(&lettering.family));
    let family = String::from(js_sys::JSON::stringify(&family)?);
    context.set_font(&format!("{italic}{bold}{size}px {family}, sans-serif"));
    context.set_fill_style_str(&Color(lettering.color).to_string());
    context.set_text_align(["left", "center", "right"][usize::from(lettering.align[0])]);
    context.set_text_baseline("middle");

    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut words = paragraph.split(' ');
        let mut line = words.next().unwrap_or_default().to_owned();
        for word in words {
            if lettering.wrap && context.measure_text(&format!("{line} {word}"))?.width() > width {
                lines.push(std::mem::take(&mut line));
            } else {
                line.push(' ');
            }
            line += word;
        }
        lines.push(line);
    }
    let line_height = f64::from(size) * 1.2;
    let [across, down] = lettering.align.map(|align| f64::from(align) / 2.0);
    let top = (height - lines.len() as f64 * line_height) * down;
    for (index, line) in lines.iter().enumerate() {
        context.fill_text(
            line,
            width * across,
            top + (index as f64 + 0.5) * line_height,
        )?;
    }
    Ok(())
}
