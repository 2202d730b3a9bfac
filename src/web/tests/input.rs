//! Pointer mapping under every kind of layout, and keys.

use glam::{DVec2, dvec2};
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Event;

use super::Mounted;
use crate::web::layout::Placement;
use crate::web::pointer::PointerState;

const VIEW: [f64; 2] = [400.0, 200.0];

/// `init` is the body of a JSON object.
fn send(mounted: &Mounted, class: &str, kind: &str, init: &str) -> Event {
    let class = Reflect::get(&js_sys::global(), &class.into()).unwrap();
    let init = JSON::parse(&format!(r#"{{"cancelable":true,{init}}}"#)).unwrap();
    let event: Event = Reflect::construct(
        class.unchecked_ref::<js_sys::Function>(),
        &Array::of2(&kind.into(), &init),
    )
    .unwrap()
    .unchecked_into();
    mounted
        .host
        .surface()
        .canvas()
        .dispatch_event(&event)
        .unwrap();
    event
}

fn point(mounted: &Mounted, kind: &str, client: DVec2, button: i32, buttons: i32) {
    let init = format!(
        r#""clientX":{},"clientY":{},"button":{button},"buttons":{buttons}"#,
        client.x, client.y
    );
    send(mounted, "PointerEvent", kind, &init);
}

fn key(mounted: &Mounted, kind: &str, code: &str) -> Event {
    send(
        mounted,
        "KeyboardEvent",
        kind,
        &format!(r#""code":"{code}","key":"Process""#),
    )
}

fn tick(mounted: &Mounted) -> Vec<PointerState> {
    mounted.host.skip_input()
}

fn plain() -> Mounted {
    Mounted::new(
        "<canvas width=400 height=200 style='display:block'></canvas>",
        VIEW,
    )
}

#[wasm_bindgen_test]
fn the_pointer_maps_through_borders_padding_transforms_and_zoom() {
    let ancestors = [
        "",
        "transform:scale(.5)",
        "transform:rotate(30deg)",
        "transform:scale(-1.5,.75) skewX(20deg)",
        "rotate:100deg;scale:.8;translate:13px 7px",
        "zoom:1.5",
        "zoom:.6;transform:rotate(-45deg)",
    ];
    // Each has a content box at 30,30 that shows the view's 100,150 at 130,180 or, letterboxed, 230,180.
    let canvases = [
        ("width:400px;height:200px", 130),
        ("box-sizing:border-box;width:460px;height:260px", 130),
        ("width:600px;height:200px", 230),
    ];
    for ancestor in ancestors {
        for (size, left) in canvases {
            let html = format!(
                "<div style='position:relative;margin:200px;{ancestor}'>\
                 <canvas style='display:block;border:10px solid;padding:20px;{size}'></canvas>\
                 <i style='position:absolute;left:{left}px;top:180px'></i></div>"
            );
            let mounted = Mounted::new(&html, VIEW);
            mounted.host.surface().begin_frame();
            let marker = mounted.root.query_selector("i").unwrap().unwrap();
            point(
                &mounted,
                "pointermove",
                Placement::of(&marker).unwrap().middle,
                -1,
                0,
            );
            let mapped = DVec2::from(mounted.host.pointer().point.unwrap());
            // WebKit rounds to a pixel of the screen, which at the least scale here is two of the view.
            assert!(
                mapped.abs_diff_eq(dvec2(100.0, 150.0), 2.0),
                "{mapped} under {ancestor} with {size}"
            );
        }
    }
}

#[wasm_bindgen_test]
fn a_still_pointer_follows_the_layout() {
    let mounted = plain();
    mounted.host.surface().begin_frame();
    point(&mounted, "pointermove", dvec2(50.0, 80.0), -1, 0);
    let style = mounted.host.surface().canvas().style();
    for (name, value, expected) in [
        ("margin-top", "30px", Some([50.0, 50.0])),
        ("margin-top", "90px", None),
        ("margin-top", "0", Some([50.0, 80.0])),
        ("display", "none", None),
    ] {
        style.set_property(name, value).unwrap();
        assert_eq!(mounted.host.pointer().point, expected, "{name}: {value}");
    }
}

#[wasm_bindgen_test]
fn each_change_of_the_primary_button_is_queued_with_its_point() {
    let mounted = plain();
    let at = |x| dvec2(x, 10.0);
    point(&mounted, "pointerdown", at(1.0), 2, 2);
    point(&mounted, "pointermove", at(2.0), 0, 3);
    point(&mounted, "pointermove", at(3.0), 2, 1);
    point(&mounted, "pointerup", at(4.0), 0, 0);
    point(&mounted, "pointerdown", at(5.0), 0, 1);
    point(&mounted, "pointercancel", at(0.0), 0, 0);
    // A drag that began elsewhere is no press.
    point(&mounted, "pointermove", at(6.0), -1, 1);
    let seen: Vec<_> = tick(&mounted)
        .iter()
        .map(|state| (state.point.map(|[x, _]| x), state.down))
        .collect();
    assert_eq!(
        seen,
        [
            (Some(2.0), true),
            (Some(4.0), false),
            (Some(5.0), true),
            (None, false),
            (Some(6.0), false)
        ]
    );
    assert_eq!(tick(&mounted).len(), 1);
}

#[wasm_bindgen_test]
fn a_press_shorter_than_a_tick_is_seen_by_exactly_one() {
    let mounted = plain();
    key(&mounted, "keydown", "KeyD");
    key(&mounted, "keyup", "KeyD");
    let keys = mounted.host.keys();
    for expected in [true, false] {
        tick(&mounted);
        assert_eq!(
            [keys.is_down("KeyD"), keys.was_pressed("KeyD")],
            [expected; 2]
        );
    }
}

#[wasm_bindgen_test]
fn captured_keys_lose_their_default_but_tab_and_shortcuts_never_do() {
    let mounted = plain();
    mounted
        .host
        .keys()
        .capture(vec!["ArrowLeft".into(), "Tab".into()]);
    let prevented =
        ["ArrowLeft", "Tab", "KeyD"].map(|code| key(&mounted, "keydown", code).default_prevented());
    assert_eq!(prevented, [true, false, false]);
    assert!(
        !send(
            &mounted,
            "KeyboardEvent",
            "keydown",
            r#""code":"ArrowLeft","altKey":true"#
        )
        .default_prevented()
    );
}
