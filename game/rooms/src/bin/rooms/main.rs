//! `scripts/rooms`: solves, plays and measures rooms. Each answer is a line of JSON.

mod answers;
mod files;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::Value;

const USAGE: &str = "usage: scripts/rooms COMMAND

  list                                           the built-in rooms
  solve FILE [--see-through] [--rose]            the fewest moves, and a script
  play FILE SCRIPT-FILE [SECTION] [--see-through]  what a script comes to
  check FILE                                     a room's mistakes
  link FILE                                      the code that a room travels as
  record FILE                                    writes its solutions beside it
  figures [FILE...] [--runs=N]                   measures rooms, or all the built-in ones";
/// Of the random clicker.
const RUNS: u32 = 100;

/// What went wrong, in words for the user.
type Failure = String;

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments = Vec::from_iter(arguments.map(|word| word.to_string_lossy().into_owned()));
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("rooms: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Failure> {
    let (flags, words): (Vec<&str>, Vec<&str>) =
        (arguments.iter().map(String::as_str)).partition(|word| word.starts_with("--"));
    if flags.contains(&"--help") || matches!(words[..], ["help" | "-h"]) {
        return print(USAGE);
    }
    let known: &[&str] = match words.first() {
        Some(&"solve") => &["--see-through", "--rose"],
        Some(&"play") => &["--see-through"],
        Some(&"figures") => &["--runs="],
        _ => &[],
    };
    let is_known = |flag: &str| {
        known
            .iter()
            .any(|&name| flag == name || (name.ends_with('=') && flag.starts_with(name)))
    };
    if let Some(flag) = flags.iter().find(|flag| !is_known(flag)) {
        return Err(format!("{flag} is no option here\n{USAGE}"));
    }
    let see_through = flags.contains(&"--see-through");
    let answer = match words[..] {
        ["list"] => return answers::list().try_for_each(print),
        ["solve", file] => answers::solve(file, see_through, flags.contains(&"--rose"))?,
        ["play", file, script] => answers::play(file, script, None, see_through)?,
        ["play", file, script, section] => answers::play(file, script, Some(section), see_through)?,
        ["check", file] => answers::check(file)?,
        ["link", file] => answers::link(file)?,
        ["record", file] => answers::record(file)?,
        ["figures", ref files @ ..] => {
            let runs = flags.last().and_then(|flag| flag.strip_prefix("--runs="));
            let runs = runs.map_or(Ok(RUNS), |runs| runs.parse::<u16>().map(u32::from));
            let runs = runs.map_err(|_| "--runs takes a whole number up to 65535")?;
            answers::figures(files, runs, &mut |line: Value| print(line))?
        }
        _ => {
            return Err(format!(
                "that is no command, or it has the wrong number of files\n{USAGE}"
            ));
        }
    };
    print(answer)
}

/// A reader that has stopped listening, as `head` does, is no failure.
fn print(line: impl std::fmt::Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}
