mod cards;

use std::collections::BTreeSet;

use footlight::draw::Op;
use footlight::{BodyOptions, Kind, Level, Shape, World};
use footlight_rooms::{BuiltIn, ROOMS};
use footlight_rules::player::{self, Player};
use footlight_rules::{Input, Material};
use glam::{DVec2, dvec2};

use super::outline::{any_holds, trace};
use super::props::Moment;
use super::*;

const FRAME: Frame = Frame {
    blend: 1.0,
    light: Some(Light {
        at: [500.0, 300.0],
        device: Device::Mouse,
    }),
    debug: false,
    wings: 0.0,
    hint: None,
};

fn staged(play: &Play, name: &str, place: usize) -> Art {
    let mut art = Art::default();
    art.enter(
        play,
        Scenery {
            name,
            set: footlight_rules::Set::ALL[place / 8 % 6],
            index: place % 8,
        },
        &str::to_owned,
    );
    art
}

fn room(name: &str) -> Play {
    ROOMS
        .iter()
        .find(|room| room.name == name)
        .unwrap()
        .play()
        .unwrap()
}

/// Looks at each room as it starts and after each step of its pointer solution.
fn through_every_room(mut look: impl FnMut(&BuiltIn, &Play, &mut Art)) {
    for (place, room) in ROOMS.iter().enumerate() {
        let text = std::fs::read_to_string(format!(
            "{}/../rooms/{}.txt",
            env!("CARGO_MANIFEST_DIR"),
            room.name
        ))
        .unwrap();
        let solution = text
            .split("[pointer]")
            .nth(1)
            .unwrap()
            .split("\n[")
            .next()
            .unwrap();
        let mut player = Player::new(room.play().unwrap(), player::Device::Mouse);
        let mut art = staged(&player.play, room.name, place);
        for step in solution.lines() {
            let cues = std::mem::take(&mut player.follow(step).cues);
            art.tick(&player.play, &cues);
            look(room, &player.play, &mut art);
        }
    }
}

/// Every command of a picture and of the sheets that it uses.
pub(super) fn each_op(
    picture: &Picture,
    seen: &mut BTreeSet<*const Sheet>,
    visit: &mut dyn FnMut(&Op),
) {
    let mut depth = 0;
    for op in picture.ops() {
        depth += i32::from(*op == Op::Save) - i32::from(*op == Op::Restore);
        assert!(depth >= 0);
        visit(op);
        if let Op::Place(sheet, _) = op
            && seen.insert(Rc::as_ptr(sheet))
        {
            assert!(
                sheet.area.width().max(sheet.area.height()) < 2048.0,
                "a sheet of {:?}",
                sheet.area
            );
            each_op(&sheet.picture, seen, visit);
        }
    }
    assert_eq!(depth, 0);
}

pub(super) fn assert_playable(picture: &Picture) {
    each_op(picture, &mut BTreeSet::new(), &mut |op| {
        let is_finite = match op {
            Op::Move(at) | Op::Line(at) | Op::Place(_, at) => at.is_finite(),
            Op::Curve(a, b)
            | Op::Arc {
                centre: a,
                radii: b,
                ..
            } => a.is_finite() && b.is_finite(),
            Op::Transform(transform) => transform.is_finite(),
            Op::Mistake(_) => false,
            _ => true,
        };
        assert!(is_finite, "{op:?}");
    });
}

#[test]
fn what_the_light_picks_is_painted_over_all_else_that_it_hits() {
    let mut contests = 0;
    through_every_room(|room, play, art| {
        art.paint(play, &FRAME);
        let (things, moment) = (
            play.things(),
            Moment {
                blend: 1.0,
                seconds: art.house.seconds(1.0),
                view: STAGE,
            },
        );
        let painted_at = |thing: &footlight_rules::Thing<'_>| {
            let mut alone = Picture::default();
            art.room
                .as_ref()
                .unwrap()
                .prop(thing)
                .unwrap()
                .paint(&mut alone, thing, moment);
            art.picture
                .ops()
                .windows(alone.ops().len())
                .position(|run| run == alone.ops())
                .unwrap()
        };
        let mut pairs = BTreeSet::new();
        for (x, y) in
            (0..64).flat_map(|x| (0..36).map(move |y| (f64::from(x) * 16.0, f64::from(y) * 16.0)))
        {
            let picked = play.world().pick([x, y]).unwrap();
            let hit = play
                .world()
                .query(Rect::new(x, y, x, y), Some("pointer"))
                .unwrap();
            pairs.extend(
                hit.into_iter()
                    .filter(|&body| Some(body) != picked)
                    .map(|body| [picked.unwrap(), body]),
            );
        }
        for pair in pairs {
            if let [Some(picked), Some(other)] =
                pair.map(|body| things.iter().find(|thing| thing.body == body))
            {
                assert!(
                    painted_at(picked) > painted_at(other),
                    "{}: {picked:?} is under {other:?}",
                    room.name
                );
                contests += 1;
            }
        }
    });
    assert!(contests > 100, "only {contests} things overlapped");
}

#[test]
fn every_frame_is_well_formed_and_short() {
    through_every_room(|room, play, art| {
        let picture = art.paint(play, &FRAME);
        assert_playable(picture);
        assert!(
            picture.ops().len() < 6000,
            "{}: {} commands",
            room.name,
            picture.ops().len()
        );
    });
    for scene in [Scene::Title, Scene::CurtainCall] {
        let mut art = Art::default();
        art.tick_scene(scene, None);
        assert_playable(art.paint_scene(scene, None));
    }
}

#[test]
fn a_room_looks_the_same_each_time_and_its_name_varies_it() {
    let picture = |name| {
        let mut play = room("heckler");
        let mut art = staged(&play, name, 3);
        for _ in 0..30 {
            let cues = play
                .step(&Input {
                    run: 1.0,
                    jump: true,
                    ..Input::default()
                })
                .to_vec();
            art.tick(&play, &cues);
        }
        art.paint(&play, &FRAME);
        art.picture
    };
    assert!(picture("heckler") == picture("heckler"));
    assert!(picture("heckler") != picture("mine"));
}

#[test]
fn a_room_that_only_moves_bakes_nothing_new() {
    let mut play = room("peephole");
    let mut art = staged(&play, "peephole", 14);
    let (mut sheets, mut kept) = (BTreeSet::new(), Vec::new());
    let counts = [0, 1, 2].map(|_| {
        for _ in 0..20 {
            play.step(&Input::default());
            art.tick(&play, &[]);
        }
        each_op(art.paint(&play, &FRAME), &mut sheets, &mut |_| {});
        // Or a new sheet could take the address of an old one.
        kept.push(std::mem::take(&mut art.picture));
        sheets.len()
    });
    assert_eq!(counts, [counts[0]; 3]);
}

#[test]
fn a_rope_runs_down_to_the_edge_of_a_shaped_flat() {
    let play = room("upstaged");
    let things = play.things();
    let castle = things.iter().find(|thing| thing.look == "castle").unwrap();
    // Its middle is 200 px high, and its tallest tower 288.
    let wall = DVec2::from(castle.feet) - dvec2(0.0, 200.0);
    let mut art = staged(&play, "upstaged", 0);
    assert!(art.paint(&play, &FRAME).ops().contains(&Op::Line(wall)));
}

#[test]
fn particles_are_bounded_and_die_out() {
    let commands = |effects: &Effects| {
        let mut picture = Picture::default();
        effects.paint(&mut picture, 0.0);
        picture
            .ops()
            .iter()
            .filter(|op| matches!(op, Op::Fill(_)))
            .count()
    };
    let mut effects = Effects::default();
    for _ in 0..500 {
        effects.show(Cue::Complete, [500.0, 300.0], Units(1.0));
        effects.confetti();
    }
    assert_eq!(commands(&effects), effects::LIMIT);
    (0..300).for_each(|_| effects.tick());
    assert_eq!(commands(&effects), 0);
}

#[test]
fn a_hit_shows_at_the_hit_point_even_under_reduced_motion() {
    let (mut effects, mut picture) = (Effects::default(), Picture::default());
    effects.calm = true;
    effects.show(
        Cue::Strike {
            at: [100.0, 60.0],
            body: footlight::BodyId(0),
        },
        [0.0; 2],
        Units(0.5),
    );
    effects.paint(&mut picture, 0.0);
    let corners = picture.ops().iter().filter_map(|op| match op {
        Op::Move(at) | Op::Line(at) => Some(*at),
        _ => None,
    });
    let corners: Vec<DVec2> = corners.collect();
    assert!(
        (corners.iter().sum::<DVec2>() / corners.len() as f64)
            .abs_diff_eq(dvec2(200.0, 120.0), 1e-6)
    );
}

#[test]
fn reduced_motion_stills_the_title() {
    let moves = |reduced| {
        let mut art = Art::default();
        art.set_reduced_motion(reduced);
        // Two moments at the same point of his breathing and blinking, long after his scarf has settled.
        let [first, second] = [2000, 1760].map(|ticks| {
            (0..ticks).for_each(|_| art.tick_scene(Scene::Title, FRAME.light));
            let transforms = art
                .paint_scene(Scene::Title, None)
                .ops()
                .iter()
                .filter_map(|op| match op {
                    Op::Transform(transform) => Some(transform.matrix2),
                    _ => None,
                });
            transforms.collect::<Vec<_>>()
        });
        first
            .iter()
            .zip(&second)
            .any(|(a, b)| !a.abs_diff_eq(*b, 1e-6))
    };
    assert!(moves(false));
    assert!(!moves(true));
}

#[test]
fn a_traced_mask_holds_its_set_pixels_and_no_others() {
    let mut world = World::new();
    let sheet = Shape::mask(101, 60, &[255; 101 * 60]).unwrap();
    let id = world
        .add(BodyOptions::new(sheet, [200.25, 100.0]).kind(Kind::Static))
        .unwrap();
    // A hole, and a cut that parts the sheet in two.
    let cut = (0..8).map(|step| ([215.0 + f64::from(step), 40.0 + f64::from(step) * 9.0], 8.0));
    for (centre, radius) in cut.chain([([175.0, 70.0], 13.0)]) {
        world.body_mut(id).unwrap().carve(centre, radius).unwrap();
    }
    let body = world.body(id).unwrap();
    let (outlines, mask) = (trace(body), body.shape().as_mask().unwrap());
    assert_eq!(outlines.len(), 3);
    assert!(outlines.iter().all(|outline| outline.len() < 60));
    for (x, y) in (-2..103).flat_map(|x| (-2..62).map(move |y| (x, y))) {
        let is_by_an_edge = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .any(|(dx, dy)| mask.is_set(x + dx, y + dy) != mask.is_set(x, y));
        let point = dvec2(f64::from(x) - 50.0, f64::from(y) - 59.5);
        let around = outlines
            .chunks(1)
            .filter(|outline| any_holds(outline, point))
            .count();
        assert!(
            is_by_an_edge || (around % 2 == 1) == mask.is_set(x, y),
            "at {x}, {y}"
        );
    }
}

#[test]
fn things_of_any_size_in_a_map_of_any_tiles_make_a_playable_picture() {
    for (tile, side) in [
        (8, 3),
        (16, 40),
        (32, 1),
        (32, 1500),
        (32, 2100),
        (128, 3000),
        (32, 200_000),
    ] {
        let classes = [
            "ghost", "flat", "wood", "curtain", "door", "plate", "puppet", "ball", "rose", "exit",
            "sign", "paper",
        ];
        let objects = classes.map(|class| {
            let side = if class == "paper" { side.min(2000) } else { side };
            format!(r#"<object type="{class}" x="64" y="64" width="{side}" height="{side}"><properties><property name="text" value="hi"/></properties></object>"#)
        });
        let map = format!(
            r#"<map orientation="orthogonal" width="40" height="30" tilewidth="{tile}" tileheight="{tile}"><objectgroup name="solid"><object y="60" width="60" height="20"/></objectgroup><objectgroup><object type="start" x="20" y="60"><point/></object>{}</objectgroup></map>"#,
            objects.concat()
        );
        let play = Play::on_level(
            &Level::read("map.tmx", |_| Ok::<_, &str>(&map)).unwrap(),
            f64::from(tile) / 32.0,
            1.0,
        )
        .unwrap();
        let mut art = Art::default();
        art.enter_bare(&play, &str::to_owned);
        art.tick(&play, &[]);
        let picture = art.paint_bare(&play, &FRAME, STAGE);
        assert_playable(picture);
        assert!(
            picture.ops().len() < 20_000,
            "{} commands for a side of {side}",
            picture.ops().len()
        );
        assert!(
            play.things()
                .iter()
                .any(|thing| thing.material == Material::Flat)
        );
    }
}

#[test]
fn signs_wrap_evenly_and_count_korean_as_wide() {
    assert_eq!(
        sign::balanced("Lower is nearer\nto us", 9.0),
        ["Lower is", "nearer", "to us"]
    );
    assert_eq!(
        sign::balanced("one two three bow", 14.0),
        ["one two", "three bow"]
    );
    assert_eq!(
        sign::balanced("낮을수록 가깝다", 9.0),
        ["낮을수록", "가깝다"]
    );
}
