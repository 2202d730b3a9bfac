//! One function for each command.

use std::path::Path;

use footlight_rooms::ROOMS;
use footlight_rooms::figures::{Figures, LONG_PUZZLE, has_cards, is_crossing};
use footlight_rules::player::{Device, Player};
use footlight_rules::solver::{self, Controls, Question, Verdict};
use footlight_rules::{Play, Room, check_map};
use serde_json::{Value, json};

use crate::files::{self, about};
use crate::{Failure, words};

/// The sections of a room's solutions, each with its controls and whether it takes the rose.
const SECTIONS: [(&str, Controls, bool); 3] = [
    ("keys", Controls::Keys, false),
    ("pointer", Controls::Pointer, false),
    ("rose", Controls::Pointer, true),
];

pub fn list() -> impl Iterator<Item = Value> {
    (ROOMS.iter())
        .map(|room| json!({"name": room.name, "file": files::built_in(room.name), "act": room.act}))
}

fn begin(file: &str, see_through: bool) -> Result<Play, Failure> {
    let begin = if see_through {
        Play::see_through
    } else {
        Play::new
    };
    begin(&files::room(file)?).map_err(about(file))
}

pub fn solve(file: &str, see_through: bool, rose: bool) -> Result<Value, Failure> {
    let question = Question {
        rose,
        ..Question::default()
    };
    let solver::Report { verdict, states } =
        solver::solve(&begin(file, see_through)?, question).finish();
    Ok(json!({
        "result": words::result(&verdict),
        "moves": verdict.moves(),
        "states": states,
        "doubt": words::doubt(&verdict),
        "script": verdict.solution().map(|solution| solution.script.to_string()),
    }))
}

pub fn play(
    file: &str,
    script: &str,
    section: Option<&str>,
    see_through: bool,
) -> Result<Value, Failure> {
    let mut player = Player::new(begin(file, see_through)?, Device::Mouse);
    player.run(&files::script(script, section)?.steps);
    Ok(json!({
        "complete": player.has_finished(),
        "rose": player.play.has_rose(),
        "ticks": player.play.ticks(),
        "moves": player.play.moves(),
    }))
}

pub fn link(file: &str) -> Result<Value, Failure> {
    Ok(json!({"code": files::room(file)?.to_code().map_err(about(file))?}))
}

pub fn check(file: &str) -> Result<Value, Failure> {
    let level = files::level(file)?;
    let flaws = check_map(&level).map_err(about(file))?;
    let mut notes = Vec::from_iter(flaws.iter().map(ToString::to_string));
    notes.extend(level.warnings.iter().cloned());
    if !Room::fits(&level) {
        return Ok(json!({"notes": notes, "result": null, "moves": null}));
    }
    let room = Room::read(&level).map_err(about(file))?.room;
    room.check_limits().map_err(about(file))?;
    let (play, question) = (Play::new(&room).map_err(about(file))?, Question::default());
    let verdict = solver::solve(&play, question).finish().verdict;
    match (&verdict, room.par) {
        (Verdict::Impossible, _) => notes.push("The room cannot be won.".into()),
        (Verdict::Solved(best), Some(par))
            if best.moves < par || (best.moves > par && best.doubt.is_none()) =>
        {
            notes.push(format!(
                "Its par is {par}, but the fewest moves are {}.",
                best.moves
            ));
        }
        _ => {}
    }
    notes.extend(
        solver::faults(&play, question.limit)
            .finish()
            .iter()
            .map(words::fault),
    );
    notes.extend(
        solver::idle_pieces(&room, question.limit)
            .finish()
            .iter()
            .map(words::idle),
    );
    Ok(json!({
        "notes": notes,
        "result": words::result(&verdict),
        "moves": verdict.moves(),
        "doubt": words::doubt(&verdict),
    }))
}

/// Writes nothing unless it has found every section. The comments before the first one stay.
pub fn record(file: &str) -> Result<Value, Failure> {
    let play = begin(file, false)?;
    let target = Path::new(file).with_extension("txt").display().to_string();
    let old = if Path::new(&target).exists() {
        files::text(&target)?
    } else {
        String::new()
    };
    footlight_rules::script::Script::sections(&old)
        .map_err(|cause| format!("{target} is not replaced, as it holds no solutions: {cause}"))?;
    let head = old
        .lines()
        .take_while(|line| !line.trim_start().starts_with('['));
    let mut parts = Vec::from_iter(
        Some(
            head.map(|line| format!("{line}\n"))
                .collect::<String>()
                .trim()
                .to_owned(),
        )
        .filter(|head| !head.is_empty()),
    );
    let mut answer = json!({"file": target});
    let has_rose = play
        .things()
        .iter()
        .any(|thing| matches!(thing.material, footlight_rules::Material::Rose { .. }));
    for (name, controls, rose) in SECTIONS
        .into_iter()
        .filter(|section| has_rose || !section.2)
    {
        let question = Question {
            rose,
            controls,
            shaky: true,
            ..Question::default()
        };
        let verdict = solver::solve(&play, question).finish().verdict;
        let Some(solution) = verdict.solution() else {
            let cause =
                words::doubt(&verdict).map_or_else(String::new, |doubt| format!(", on {doubt}"));
            return Err(format!(
                "{file}: nothing was written. [{name}]: {}{cause}",
                words::result(&verdict)
            ));
        };
        parts.push(
            format!("[{name}]\n{}", solution.script)
                .trim_end()
                .to_owned(),
        );
        answer[name] = solution.moves.into();
    }
    std::fs::write(&target, parts.join("\n\n") + "\n").map_err(about(&target))?;
    Ok(answer)
}

/// Gives each room's line to `print`, and returns the totals.
pub fn figures(
    files: &[&str],
    runs: u32,
    print: &mut dyn FnMut(Value) -> Result<(), Failure>,
) -> Result<Value, Failure> {
    let files: Vec<String> = match files {
        [] => ROOMS
            .iter()
            .map(|room| files::built_in(room.name))
            .collect(),
        _ => files.iter().map(|&file| file.to_owned()).collect(),
    };
    let mut all = Vec::new();
    for file in &files {
        let room = files::room(file)?;
        let figures = Figures::of(&room, runs).map_err(about(file))?;
        print(json!({
            "name": Path::new(file).file_stem().map(|stem| stem.to_string_lossy()),
            "moves": figures.fewest.moves(),
            "doubt": words::doubt(&figures.fewest),
            "par": room.par,
            "see_through": figures.see_through.moves(),
            "rose": figures.rose.moves(),
            "clicker_wins": figures.clicker_wins,
            "puzzle": figures.is_puzzle(),
            "cards": has_cards(&room),
            "crossing": is_crossing(&room),
            "idle": figures.idle,
            "faults": Vec::from_iter(figures.faults.iter().map(words::fault)),
        }))?;
        all.push((room, figures));
    }
    let count = |is_counted: fn(&Room, &Figures) -> bool| {
        all.iter()
            .filter(|(room, figures)| is_counted(room, figures))
            .count()
    };
    Ok(json!({
        "rooms": all.len(),
        "clicker_runs": runs,
        "with_cards": count(|room, _| has_cards(room)),
        "puzzles": count(|_, figures| figures.is_puzzle()),
        "long_puzzles": count(|_, figures| figures.is_puzzle() && figures.fewest.moves() >= Some(LONG_PUZZLE)),
        "crossings": count(|room, _| is_crossing(room)),
        "with_idle_pieces": count(|_, figures| !figures.idle.is_empty()),
        "with_faults": count(|_, figures| !figures.faults.is_empty()),
    }))
}
