use footlight_rooms::ROOMS;

use super::*;

const STARTER: &str = include_str!("../../../../www/levels/starter.tmx");

fn open(map: &str) -> Result<(Play, Option<MapView>), Error> {
    let level = Level::read("map", |path| {
        Ok::<_, &str>(if path == "map" { map } else { "" })
    });
    prepare(level.unwrap())
}

/// A floor 100 tiles long with a gap at 80, and `objects`, whose lengths are in tiles.
fn corridor(tile: u32, objects: &[(&str, [u32; 4])]) -> (Play, MapView) {
    let floor = (0..3000).map(|cell| {
        if cell / 100 == 29 && !(80..90).contains(&(cell % 100)) {
            "1,"
        } else {
            "0,"
        }
    });
    let object = |(attributes, area): &(&str, [u32; 4])| {
        let [x, y, width, height] = area.map(|tiles| tiles * tile);
        format!("<object {attributes} x='{x}' y='{y}' width='{width}' height='{height}'/>")
    };
    let (floor, objects): (String, String) =
        (floor.collect(), objects.iter().map(object).collect());
    let map = format!(
        "<map width='100' height='30' tilewidth='{tile}' tileheight='{tile}'>
        <tileset tilewidth='{tile}' tileheight='{tile}'><image source='a.png'/></tileset>
        <layer name='ground'><data encoding='csv'>{floor}</data></layer><objectgroup>{objects}</objectgroup></map>"
    );
    let (play, map_view) = open(&map).unwrap();
    (play, map_view.unwrap())
}

/// Plays on, and returns where his feet were on each tick. He must never leave the view.
fn hold(play: &mut Play, map_view: &mut MapView, input: &Input, ticks: u32) -> Vec<[f64; 2]> {
    let step = |_| {
        play.step(input);
        map_view.tick(play);
        let ([x, y], view) = (play.hero().feet, map_view.visible(1.0));
        assert!(
            view.left <= x
                && x <= view.right
                && view.top < y
                && view.bottom <= map_view.bounds.bottom + 1e-6
        );
        [x, y]
    };
    (0..ticks).map(step).collect()
}

fn right() -> Input {
    Input {
        run: 1.0,
        ..Input::default()
    }
}

#[test]
fn at_any_tile_size_he_jumps_three_tiles_and_fits_under_one() {
    for tile in [8, 16, 35, 128] {
        let (mut play, mut map_view) = corridor(tile, &[("class='floor'", [5, 20, 2, 8])]);
        hold(&mut play, &mut map_view, &Input::default(), 1);
        let jump = hold(
            &mut play,
            &mut map_view,
            &Input {
                jump: true,
                ..Input::default()
            },
            60,
        );
        let rise =
            29.0 - jump.iter().map(|feet| feet[1]).fold(f64::MAX, f64::min) / f64::from(tile);
        assert!((3.0..4.0).contains(&rise), "{rise} tiles of {tile} px");
        let run = hold(&mut play, &mut map_view, &right(), 120)[119][0] / f64::from(tile);
        assert!((13.0..15.0).contains(&run), "{run} tiles of {tile} px");
    }
}

#[test]
fn the_camera_follows_him_and_falling_out_restarts() {
    let (mut play, mut map_view) = corridor(16, &[]);
    let (start, first_view) = (play.hero().feet, map_view.camera(1.0));
    hold(&mut play, &mut map_view, &right(), 600);
    assert!(map_view.camera(1.0).position.x > 40.0 * 16.0);
    let is_back = (0..400).any(|_| {
        hold(&mut play, &mut map_view, &right(), 1);
        play.cues().iter().any(|cue| matches!(cue, Cue::Restart))
    });
    assert!(is_back && (play.hero().feet[0] - start[0]).abs() < 1.0);
    assert_eq!(map_view.camera(0.0), first_view);
}

#[test]
fn a_click_walks_him_to_the_point_of_the_map_under_it() {
    let (mut play, mut map_view) = corridor(16, &[("class='start'", [40, 29, 0, 0])]);
    let point = [800.0, 520.0];
    let goal = map_view.camera(1.0).to_world(point);
    let mut click = Input {
        pointer: Some(point),
        buttons: vec![Button::Down(point), Button::Up(point)],
        ..Input::default()
    };
    map_view.aim_input(&mut click);
    hold(&mut play, &mut map_view, &click, 1);
    let feet = hold(&mut play, &mut map_view, &Input::default(), 200)[199];
    assert!(
        goal[0] > 45.0 * 16.0 && (feet[0] - goal[0]).abs() < 8.0,
        "{feet:?} for {goal:?}"
    );
}

#[test]
fn only_a_map_made_for_this_game_gets_its_things_but_any_gets_an_exit() {
    let (door, exit) = (
        ("class='Door'", [5, 25, 1, 4]),
        ("class='Exit'", [9, 26, 2, 3]),
    );
    for (third, completes) in [("class='Ghost' gid='1'", true), ("class='ghost'", false)] {
        let (mut play, mut map_view) = corridor(16, &[door, exit, (third, [20, 5, 2, 2])]);
        hold(&mut play, &mut map_view, &right(), 120);
        assert_eq!(
            matches!(play.phase(), Phase::Complete { .. }),
            completes,
            "{third}"
        );
    }
}

#[test]
fn a_large_marker_or_the_maps_property_makes_him_larger() {
    assert_eq!(
        corridor(16, &[("name='player'", [1, 25, 2, 4])]).0.scale(),
        1.5
    );
    let scaled = |scale: &str| {
        let property =
            format!("<properties><property name='heroScale' value='{scale}'/></properties></map>");
        open(
            &STARTER
                .replace("width=\"32\" height=\"18\"", "width='40' height='18'")
                .replace("</map>", &property),
        )
    };
    assert_eq!(scaled("0.5").unwrap().0.scale(), 0.5);
    assert!(scaled("big").is_err_and(|error| error.0.contains("heroScale")));
}

#[test]
fn the_starter_map_and_a_written_room_play_in_the_theatre_with_no_guess() {
    for map in [STARTER, &ROOMS[0].room().unwrap().to_tmx()] {
        let level = Level::read("room.tmx", |_| Ok::<_, &str>(map)).unwrap();
        assert_eq!(level.warnings, [""; 0]);
        assert!(prepare(level).unwrap().1.is_none());
    }
}

#[test]
fn a_room_of_another_size_keeps_its_pieces_and_is_told_the_size() {
    for class in ["door", "fly", "glass"] {
        let map = format!(
            "<map width='30' height='20' tilewidth='32' tileheight='32'>
            <objectgroup name='ground'><object id='1' x='0' y='576' width='960' height='64'/></objectgroup>
            <objectgroup name='things'><object id='2' type='start' x='100' y='576'><point/></object>
            <object id='3' type='{class}' x='400' y='448' width='96' height='128'/></objectgroup></map>"
        );
        let level = Level::read("map", |_| Ok::<_, &str>(map.as_str())).unwrap();
        assert_eq!(flaws(&level), [Flaw::WrongSize], "{class}");
        assert_eq!(prepare(level).unwrap().0.things().len(), 1, "{class}");
    }
}
