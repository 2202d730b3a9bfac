//! Pictures, checked by the pixels that they leave on a canvas.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, dvec2};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::Mounted;
use crate::draw::viewport::Projection;
use crate::draw::{Align, Blend, Blit, Camera, Picture, Sheet, Text};
use crate::web::painter::{Painter, Pass};
use crate::{Color, Image, Rect};

const RED: Color = Color::rgb(0xff0000);
const GREEN: Color = Color::rgb(0x00ff00);
const BLUE: Color = Color::rgb(0x0000ff);

#[wasm_bindgen]
extern "C" {
    type Readable;
    type Pixels;
    #[wasm_bindgen(method, js_name = getImageData)]
    fn read(context: &Readable, x: u32, y: u32, width: u32, height: u32) -> Pixels;
    #[wasm_bindgen(method, getter)]
    fn data(pixels: &Pixels) -> Vec<u8>;
}

fn blank(width: u32, height: u32) -> CanvasRenderingContext2d {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    canvas.get_context("2d").unwrap().unwrap().unchecked_into()
}

/// A letter for each pixel of a row: red, green, blue, white, `.` for clear and `?` for a blend.
fn row(context: &CanvasRenderingContext2d, y: u32) -> String {
    let width = context.canvas().unwrap().width();
    let letter = |pixel: &[u8]| match pixel {
        [255, 0, 0, 255] => 'r',
        [0, 255, 0, 255] => 'g',
        [0, 0, 255, 255] => 'b',
        [255, 255, 255, 255] => 'w',
        [_, _, _, 0] => '.',
        _ => '?',
    };
    context
        .unchecked_ref::<Readable>()
        .read(0, y, width, 1)
        .data()
        .chunks(4)
        .map(letter)
        .collect()
}

/// Red and green over blue and white, a pixel each.
fn quartered(target: Rect) -> Blit {
    let context = blank(2, 2);
    for (x, y, color) in [
        (0.0, 0.0, "#f00"),
        (1.0, 0.0, "#0f0"),
        (0.0, 1.0, "#00f"),
        (1.0, 1.0, "#fff"),
    ] {
        context.set_fill_style_str(color);
        context.fill_rect(x, y, 1.0, 1.0);
    }
    Blit::new(&Image::new(context.canvas(), [2.0; 2]), target)
}

fn red(target: Rect) -> Blit {
    Blit {
        source: Rect::new(0.0, 0.0, 1.0, 1.0),
        ..quartered(target)
    }
}

/// What `draw` leaves on a canvas of this size, with images unsmoothed.
fn painted(
    size: [u32; 2],
    camera: Camera,
    draw: impl FnOnce(&mut Picture),
) -> CanvasRenderingContext2d {
    let (context, mut picture) = (blank(size[0], size[1]), Picture::default());
    picture.viewed(camera, |picture| _ = picture.pixelated(true, draw));
    let played =
        Painter::default().play(&context, &picture, Projection::IDENTITY, Pass::play_any_op);
    played.unwrap();
    context
}

#[wasm_bindgen_test]
fn shapes_are_painted_in_order_through_a_far_off_camera() {
    let far = 999_000.0;
    let context = painted([26, 20], Camera::new([far - 0.5, 0.0], 2.0), |p| {
        p.fill_box(Rect::new(far, 0.0, far + 4.0, 9.0), RED);
        p.rect(far + 2.0, 0.0, 3.0, 9.0).fill(GREEN);
        p.circle(far + 8.0, 5.0, 2.0).fill(BLUE);
        p.line(far + 7.0, 0.0, far + 7.0, 1.0).stroke(RED, 1.0);
        p.scaled(far + 11.0, 0.0, 0.5, |p| {
            _ = p.rect(0.0, 0.0, 2.0, 2.0).fill(BLUE)
        });
    });
    assert_eq!(row(&context, 1), ".rrrrgggggg...rr.......bb.");
    assert_eq!(&row(&context, 10)[11..20].replace('?', "b"), "..bbbbbbb");
}

#[wasm_bindgen_test]
fn images_flip_first_and_then_turn_clockwise() {
    for (flip_x, rotation, expected) in [
        (false, 0.0, ["rrgg", "bbww"]),
        (true, 0.0, ["ggrr", "wwbb"]),
        (false, FRAC_PI_2, ["bbrr", "wwgg"]),
        (true, FRAC_PI_2, ["wwgg", "bbrr"]),
    ] {
        let mut blit = quartered(Rect::new(0.0, 0.0, 4.0, 4.0));
        (blit.flip_x, blit.rotation) = (flip_x, rotation);
        let context = painted([4, 4], Camera::default(), |p| _ = p.image(blit));
        let seen = [row(&context, 0), row(&context, 3)];
        assert_eq!(seen, expected, "{flip_x}, {rotation}");
    }
}

#[wasm_bindgen_test]
fn opacity_clips_and_blends_end_with_their_scope() {
    let red = |left| red(Rect::new(left, 0.0, left + 2.0, 1.0));
    let context = painted([8, 1], Camera::default(), |p| {
        let mut faint = red(0.0);
        faint.opacity = 0.5;
        p.faded(0.5, |p| _ = p.faded(0.5, |p| _ = p.image(faint)));
        p.rect(3.0, 0.0, 1.0, 1.0).clip(|p| _ = p.image(red(2.0)));
        p.image(red(4.0));
        p.blended(Blend::Erase, |p| _ = p.image(red(5.0)));
        p.image(red(6.0));
    });
    assert_eq!(row(&context, 0), "??.rr.rr");
    let opacity = context.unchecked_ref::<Readable>().read(0, 0, 1, 1).data()[3];
    assert!(opacity.abs_diff(32) <= 1, "{opacity} for an eighth");
}

#[wasm_bindgen_test]
fn boxes_sheets_and_snapped_images_that_abut_show_no_seam() {
    let tile = |left: f64| Rect::new(left, 0.0, left + 8.0, 16.0);
    for zoom in [1.0, 1.5, 2.37] {
        for tenths in 0..10 {
            let camera = Camera::new(DVec2::splat(f64::from(tenths) * 0.1), zoom);
            let images = painted([100, 4], camera, |p| {
                for left in (0..8).map(|column| f64::from(column) * 16.0) {
                    let mut blit = red(tile(left));
                    blit.snap = true;
                    p.image(blit).fill_box(tile(left + 8.0), RED);
                }
            });
            let sheets = painted([100, 4], camera, |p| {
                for left in (0..16).map(|column| f64::from(column) * 8.0) {
                    let fill = |p: &mut Picture| _ = p.rect(-9.0, -9.0, 200.0, 99.0).fill(RED);
                    p.place(&Sheet::new(tile(left), fill), DVec2::ZERO);
                }
            });
            for context in [images, sheets] {
                assert_eq!(row(&context, 2), "r".repeat(100), "{camera:?}");
            }
        }
    }
}

#[wasm_bindgen_test]
fn a_sheet_is_baked_once_for_each_size() {
    let (ink, square) = (blank(1, 1), Rect::new(0.0, 0.0, 1.0, 1.0));
    let blit = Blit::new(&Image::new(ink.canvas(), [1.0; 2]), square);
    let sheet = Sheet::new(square, |p| _ = p.image(blit));
    let mut painter = Painter::default();
    for (color, zoom, expected) in [
        ("#f00", 1.0, ".r.."),
        ("#00f", 1.0, ".r.."),
        ("#00f", 2.0, "..bb"),
    ] {
        ink.set_fill_style_str(color);
        ink.fill_rect(0.0, 0.0, 1.0, 1.0);
        let (context, mut picture) = (blank(4, 1), Picture::default());
        picture.viewed(Camera::new(DVec2::ZERO, zoom), |p| {
            p.place(&sheet, DVec2::X)
        });
        painter
            .play(&context, &picture, Projection::IDENTITY, Pass::play_any_op)
            .unwrap();
        painter.sheets.end_frame();
        assert_eq!(row(&context, 0), expected);
    }
}

#[wasm_bindgen_test]
fn text_lies_to_the_side_that_it_is_aligned_to() {
    for (align, expected) in [
        (Align::Left, [false, true]),
        (Align::Centre, [true; 2]),
        (Align::Right, [true, false]),
    ] {
        let mut text = Text::new("HH", dvec2(20.0, 8.0), 12, RED);
        text.align = align;
        let seen = row(
            &painted([80, 32], Camera::new(DVec2::ZERO, 2.0), |p| p.write(text)),
            16,
        );
        let is_inked = |part: &str| part.contains(['r', '?']);
        assert_eq!([is_inked(&seen[..39]), is_inked(&seen[41..])], expected);
    }
}

#[wasm_bindgen_test]
fn a_bad_image_or_path_is_reported_and_the_rest_is_drawn() {
    let square = Rect::new(0.0, 0.0, 2.0, 2.0);
    let mut pictures = vec![Picture::default().path("M1").clone()];
    for bad in [JsValue::from("no image"), blank(0, 0).canvas().into()] {
        let bad = Blit::new(&Image::new(bad, [2.0; 2]), square);
        pictures.push(Picture::default().image(bad.clone()).image(bad).clone());
    }
    for mut picture in pictures {
        let context = blank(2, 2);
        picture.image(quartered(square));
        assert!(
            Painter::default()
                .play(&context, &picture, Projection::IDENTITY, Pass::play_any_op)
                .is_err()
        );
        assert_eq!(row(&context, 0), "rg");
    }
}

#[wasm_bindgen_test]
fn a_frame_is_cleared_and_clipped_to_the_centred_view() {
    let mounted = Mounted::new(
        "<canvas style='width:8px;height:4px'></canvas>",
        [100.0, 100.0],
    );
    let surface = mounted.host.surface();
    for (color, expected) in [("#f00", "..rrrr.."), ("transparent", "........")] {
        surface.begin_frame();
        surface.context().set_fill_style_str(color);
        surface.context().fill_rect(0.0, 0.0, 99.0, 99.0);
        surface.end_frame();
        assert_eq!(row(surface.context(), 1), expected);
    }
}

#[wasm_bindgen_test]
fn sizing_the_backing_store_leaves_the_layout_alone() {
    for (style, size) in [
        ("", (200, 100)),
        ("width:400px", (400, 200)),
        ("height:50px", (100, 50)),
    ] {
        let html = format!(
            "<div style='zoom:2'><canvas width=200 height=100 style='{style}'></canvas></div>"
        );
        let mounted = Mounted::new(&html, [64.0, 48.0]);
        let surface = mounted.host.surface();
        let canvas = surface.canvas().clone();
        for _ in 0..3 {
            surface.begin_frame();
            surface.end_frame();
        }
        assert_eq!(
            (canvas.client_width(), canvas.client_height()),
            size,
            "{style}"
        );
        assert_eq!(canvas.width() as i32, 2 * size.0);
        drop(mounted);
        assert_eq!((canvas.width(), canvas.height()), (200, 100));
    }
}
