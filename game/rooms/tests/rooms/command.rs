//! `scripts/rooms`, as it is run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use footlight_rooms::ROOMS;
use footlight_rules::Room;
use footlight_rules::sketch::room;
use serde_json::{Value, json};

const ROOM: &str = "ground 0 480 1024 576; start 90 470 110 480; ground 400 224 1024 256; exit 900 128 964 224; fly 200 400 328 528 step=-4; rose 600 180 632 212";

/// A new folder that holds `lift.tmx`, and `stuck.tmx`, in which the lift's handle is covered.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("rooms {name}"));
    fs::remove_dir_all(&folder).unwrap_or_default();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("lift.tmx"), room(ROOM).unwrap().to_tmx()).unwrap();
    let stuck = room(&format!("{ROOM}; flat 180 420 350 570")).unwrap();
    fs::write(folder.join("stuck.tmx"), stuck.to_tmx()).unwrap();
    folder
}

/// Its lines of JSON, or else what it complained of.
fn run(folder: &Path, words: &[&str]) -> Result<Vec<Value>, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rooms"));
    let output = command.current_dir(folder).args(words).output().unwrap();
    let [answers, complaint] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match output.status.code() {
        Some(0) => Ok(answers.lines().map(|line| line.parse().unwrap()).collect()),
        code => {
            assert_eq!((code, answers.as_str()), (Some(1), ""), "{complaint}");
            Err(complaint)
        }
    }
}

fn answer(folder: &Path, words: &[&str]) -> Value {
    let [answer] = run(folder, words).unwrap().try_into().unwrap();
    answer
}

#[test]
fn a_listed_file_is_solved_and_its_script_wins_however_it_is_saved() {
    let folder = folder("solve");
    let rooms = run(&folder, &["list"]).unwrap();
    assert_eq!(rooms.len(), ROOMS.len());
    let listed = rooms.iter().find(|room| room["name"] == "props").unwrap();
    let file = listed["file"].as_str().unwrap();
    let solved = answer(&folder, &["solve", file]);
    assert_eq!(
        (&solved["result"], &solved["moves"]),
        (&json!("solved"), &json!(2))
    );
    assert!(solved["states"].as_u64() > Some(2));

    let script = solved["script"].as_str().unwrap();
    let marked = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [script.into(), marked.into_bytes(), wide] {
        fs::write::<_, Vec<u8>>(folder.join("script"), bytes).unwrap();
        let played = answer(&folder, &["play", file, "script"]);
        assert_eq!(
            (&played["complete"], &played["moves"]),
            (&json!(true), &json!(2))
        );
        assert!(played["ticks"].as_u64() > Some(100) && played["rose"] == false);
    }
}

#[test]
fn an_impossible_room_says_so_and_see_through_solves_it() {
    let folder = folder("stuck");
    let stuck = answer(&folder, &["solve", "stuck.tmx"]);
    assert_eq!(
        (&stuck["result"], &stuck["moves"]),
        (&json!("impossible"), &Value::Null)
    );
    assert_eq!(
        answer(&folder, &["solve", "stuck.tmx", "--see-through"])["moves"],
        1
    );
    assert_eq!(
        answer(&folder, &["check", "stuck.tmx"])["notes"],
        json!(["The room cannot be won."])
    );
    assert!(
        run(&folder, &["record", "stuck.tmx"])
            .unwrap_err()
            .contains("impossible")
    );
    assert!(!folder.join("stuck.txt").exists());
}

#[test]
fn recording_keeps_the_idea_and_spares_a_file_of_other_things() {
    let folder = folder("record");
    fs::write(folder.join("lift.txt"), "Dear diary\n").unwrap();
    assert!(
        run(&folder, &["record", "lift.tmx"])
            .unwrap_err()
            .contains("not replaced")
    );
    fs::write(folder.join("lift.txt"), "# Idea: up.\n\n[keys]\nrest\n").unwrap();
    assert_eq!(answer(&folder, &["record", "lift.tmx"])["pointer"], 1);
    let text = fs::read_to_string(folder.join("lift.txt")).unwrap();
    assert!(
        text.starts_with("# Idea: up.\n\n[keys]\n") && text.contains("\njump "),
        "{text}"
    );
    for section in ["keys", "pointer", "rose"] {
        let played = answer(&folder, &["play", "lift.tmx", "lift.txt", section]);
        assert!(played["complete"] == true && (played["rose"] == true || section != "rose"));
    }
}

#[test]
fn figures_end_with_totals_and_a_link_holds_the_room() {
    let folder = folder("figures");
    let lines = run(&folder, &["figures", "lift.tmx", "stuck.tmx", "--runs=2"]).unwrap();
    assert_eq!(
        [
            &lines[0]["moves"],
            &lines[1]["see_through"],
            &lines[1]["clicker_wins"],
            &lines[2]["rooms"]
        ],
        [1, 1, 0, 2]
    );
    let link = answer(&folder, &["link", "lift.tmx"]);
    assert_eq!(
        Room::from_code(link["code"].as_str().unwrap())
            .unwrap()
            .pieces
            .len(),
        3
    );
}

#[test]
fn bad_input_is_refused_by_name() {
    let folder = folder("bad");
    fs::write(folder.join("bad.txt"), "rest\ntap 4\n").unwrap();
    fs::write(folder.join("two.txt"), "[a]\nrest\n[b]\nrest\n").unwrap();
    let cases: [(&[&str], &str); 6] = [
        (&["solve", "none.tmx"], "none.tmx"),
        (&["solve", "bad.txt"], "bad.txt"),
        (&["solve", "lift.tmx", "--fast"], "--fast is no option"),
        (&["solve"], "usage"),
        (
            &["play", "lift.tmx", "bad.txt"],
            "bad.txt: line 2: tap takes X Y",
        ),
        (
            &["play", "lift.tmx", "two.txt"],
            "no section [pointer]. It has [a] [b]",
        ),
    ];
    for (words, cause) in cases {
        let complaint = run(&folder, words).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
