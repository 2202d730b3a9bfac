use footlight::Level;
use footlight_rooms::ROOMS;
use footlight_rules::class::Value;
use footlight_rules::player::Dice;
use footlight_rules::{Area, Limit, Room};
use glam::dvec2;

use crate::pieces::{number, text};
use crate::{Editor, Refusal, Tool, first_room};

fn editor() -> Editor {
    Editor::new(first_room().unwrap()).unwrap()
}

impl Editor {
    fn with(&mut self, tool: &str) -> &mut Self {
        self.choose(Tool::all().find(|known| known.name() == tool).unwrap())
            .unwrap();
        self
    }

    fn try_sweep(&mut self, [x, y, to_x, to_y]: [f64; 4]) -> Result<(), Refusal> {
        self.press(dvec2(x, y))?;
        self.release(dvec2(to_x, to_y))
    }

    fn sweep(&mut self, path: [f64; 4]) -> &mut Self {
        self.try_sweep(path).unwrap();
        self
    }

    fn tap(&mut self, x: f64, y: f64) -> &mut Self {
        self.sweep([x, y, x, y])
    }

    fn last(&self, name: &str) -> f64 {
        number(self.room().pieces.last().unwrap(), name).unwrap()
    }
}

fn through_tiled(room: &Room) -> Room {
    let level = Level::read("room.tmx", |_| Ok::<_, &str>(room.to_tmx())).unwrap();
    Room::read(&level).unwrap().room
}

#[test]
fn every_room_comes_back_unchanged_after_an_edit_is_undone() {
    for built_in in &ROOMS {
        let room = built_in.room().unwrap();
        let mut editor = Editor::new(Room::from_code(&room.to_code().unwrap()).unwrap()).unwrap();
        editor.with("ball").tap(500.0, 100.0);
        assert_eq!(editor.room().par, None);
        editor.undo().unwrap();
        assert!(through_tiled(editor.room()) == room, "{}", built_in.name);
    }
}

#[test]
fn painted_ground_joins_up_and_can_be_cut() {
    let mut editor = editor();
    editor.with("ground").sweep([430.0, 490.0, 500.0, 570.0]);
    let boxes = |editor: &Editor| {
        Vec::from_iter(
            editor
                .room()
                .terrain
                .iter()
                .map(|part| part.area.bounds())
                .map(|r| [r.left, r.top, r.right, r.bottom]),
        )
    };
    assert_eq!(boxes(&editor)[1..], [[0.0, 480.0, 512.0, 576.0]]);
    editor.with("erase").sweep([200.0, 490.0, 240.0, 520.0]);
    assert_eq!(
        boxes(&editor)[1..],
        [
            [0.0, 480.0, 192.0, 576.0],
            [256.0, 480.0, 512.0, 576.0],
            [192.0, 544.0, 256.0, 576.0]
        ]
    );
    editor.with("slope").sweep([300.0, 470.0, 400.0, 420.0]);
    let slope = Area::Polygon(vec![[416.0, 416.0], [416.0, 480.0], [288.0, 480.0]]);
    assert_eq!(editor.room().terrain.last().unwrap().area, slope);
}

#[test]
fn a_card_is_placed_and_its_notch_handle_and_corner_are_dragged() {
    let mut editor = editor();
    let bounds = editor.with("fly").tap(544.0, 480.0).room().pieces[1].bounds();
    assert_eq!((editor.last("step"), editor.tool), (-4.0, Tool::Select));
    editor.sweep([544.0, bounds.top - 128.0, 560.0, bounds.top - 195.0]);
    assert_eq!(editor.last("step"), -6.0);
    editor.sweep([
        bounds.left + 32.0,
        bounds.bottom - 32.0,
        bounds.left + 80.0,
        bounds.top,
    ]);
    assert_eq!([editor.last("gripx"), editor.last("gripy")], [2.5, 1.0]);
    editor.sweep([
        bounds.left,
        bounds.top,
        bounds.left + 30.0,
        bounds.top - 20.0,
    ]);
    let resized = editor.room().pieces[1].bounds();
    assert_eq!(
        [
            resized.left - bounds.left,
            resized.top - bounds.top,
            resized.right
        ],
        [32.0, -16.0, bounds.right]
    );
}

#[test]
fn a_rope_by_a_drag_or_by_two_taps_mends_a_dead_door() {
    for ends in [
        &[[200.0, 476.0, 350.0, 420.0]][..],
        &[[350.0, 420.0, 350.0, 420.0], [200.0, 476.0, 200.0, 476.0]],
    ] {
        let mut editor = editor();
        editor
            .with("plate")
            .tap(200.0, 440.0)
            .with("door")
            .tap(350.0, 400.0);
        assert_eq!(editor.room().check().len(), 2);
        editor.with("rope");
        ends.iter().for_each(|&path| _ = editor.sweep(path));
        assert_eq!(editor.room().check(), []);
        assert_eq!(text(&editor.room().pieces[2], "rig"), "rope 1");
    }
}

#[test]
fn roped_cards_keep_the_same_notches() {
    let mut editor = editor();
    editor
        .with("fly")
        .tap(200.0, 200.0)
        .set_property("notches", Value::Number(3.0))
        .unwrap();
    editor
        .with("wing")
        .tap(600.0, 200.0)
        .with("rope")
        .sweep([200.0, 200.0, 600.0, 200.0]);
    editor.set_property("notch", Value::Number(2.0)).unwrap();
    editor.set_property("notches", Value::Number(2.0)).unwrap();
    let first = &editor.room().pieces[1];
    assert_eq!(
        ["notches", "notch"].map(|name| number(first, name)),
        [Some(2.0), Some(1.0)]
    );
}

#[test]
fn a_change_past_a_limit_is_refused_and_changes_nothing() {
    let mut editor = editor();
    editor.with("ball").tap(200.0, 100.0);
    (1..Limit::WEIGHTS).for_each(|_| editor.duplicate().unwrap());
    let full = editor.room().clone();
    let refusals = [editor.duplicate(), editor.with("wood").try_sweep([90.0; 4])];
    assert!(refusals.iter().all(|refusal| matches!(
        refusal,
        Err(Refusal::Limit {
            limit: Limit::Weights,
            ..
        })
    )));
    assert!(*editor.room() == full);
}

#[test]
fn any_editing_can_be_undone_and_redone_and_survives_tiled() {
    let (mut dice, tools) = (Dice(7), Vec::from_iter(Tool::all()));
    let mut editor = editor();
    for _ in 0..250 {
        let [a, b] = [0; 2].map(|_| dvec2(dice.between(-50.0, 1080.0), dice.between(-50.0, 620.0)));
        _ = match dice.between(0.0, 12.0) as u32 {
            0 => editor.delete(),
            1 => editor.duplicate(),
            2 => editor.untie(),
            3 => editor.undo(),
            4 => editor.select_next(1).map(drop),
            5 => editor.press(a).map(drop),
            6 | 7 => editor.choose(tools[dice.between(0.0, tools.len() as f64) as usize]),
            _ => editor.try_sweep([a.x, a.y, b.x, b.y]),
        };
        editor.summary();
        editor.mark(&mut Default::default(), &[1], Some(a));
    }
    editor.cancel().unwrap();
    let made = editor.room().clone();
    assert!(made.pieces.len() > 3);
    assert_eq!(through_tiled(&made), made);
    let mut steps = 0;
    while editor.draft.can_undo() {
        editor.undo().unwrap();
        steps += 1;
    }
    assert!(*editor.room() == first_room().unwrap());
    (0..steps).for_each(|_| editor.redo().unwrap());
    assert!(*editor.room() == made);
}

fn reviewed(editor: &Editor) -> serde_json::Value {
    let mut review = crate::Review::new(editor.room()).unwrap();
    while !review.advance() {}
    review.report()
}

#[test]
fn the_first_room_cannot_be_won_until_a_fly_is_hung_in_the_gap() {
    let mut editor = editor();
    assert_eq!(reviewed(&editor)["verdict"], "impossible");
    editor
        .with("fly")
        .tap(544.0, 480.0)
        .with("wing")
        .tap(200.0, 120.0);
    let report = reviewed(&editor);
    assert_eq!(report["moves"], 1);
    assert_eq!(
        report["notes"],
        serde_json::json!([{"kind": "Idle", "id": 3}])
    );
}
