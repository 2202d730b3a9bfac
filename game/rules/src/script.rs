//! Scripts: what a player does, one step a line, in room pixels and ticks.
//! `game/rooms/README.md` lists the steps.

use std::fmt;
use std::str::FromStr;

use glam::DVec2;

/// Ticks to get the pointer to the next place.
pub(crate) const TRAVEL: u32 = 20;
/// px a tick.
pub(crate) const DRAG_SPEED: f64 = 5.0;
/// No step waits longer than this many ticks for him.
pub(crate) const LONGEST_STEP: u32 = 900;
/// px from the room's corner.
const FURTHEST: f64 = 100_000.0;
/// Ticks that a script may ask for: over four hours.
const LONGEST_SCRIPT: f64 = 1_000_000.0;

/// Each step's word, and what follows it.
const FORMS: [(&str, &str); 12] = [
    ("point", "X Y"),
    ("tap", "X Y"),
    ("hold", "X Y TICKS"),
    ("drag", "X Y X Y ..."),
    ("wait", "TICKS"),
    ("rest", "no numbers"),
    ("run", "X"),
    ("jump", "X"),
    ("drop", "no numbers"),
    ("undo", "no numbers"),
    ("redo", "no numbers"),
    ("restart", "no numbers"),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Point(DVec2),
    Tap(DVec2),
    Hold(DVec2, u32),
    Drag(Vec<DVec2>),
    Wait(u32),
    Rest,
    Run(f64),
    Jump(f64),
    Drop,
    Undo,
    Redo,
    Restart,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub steps: Vec<Step>,
}

/// Why a script cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    /// The first is 1.
    pub line: usize,
    pub cause: String,
}

impl Script {
    /// Reads a file in which a line `[NAME]` starts each script. Steps before the first such line
    /// are a script whose name is empty.
    pub fn sections(text: &str) -> Result<Vec<(String, Self)>, ScriptError> {
        let (mut sections, mut ticks) = (Vec::<(String, Self)>::new(), 0.0);
        for (line, words) in lines(text) {
            let blame = |cause| ScriptError { line, cause };
            if let Some(name) = words.strip_prefix('[').and_then(|w| w.strip_suffix(']')) {
                let name = name.trim().to_lowercase();
                if sections.iter().any(|(known, _)| *known == name) {
                    return Err(blame(format!("there is already a section [{name}]")));
                }
                sections.push((name, Self::default()));
                continue;
            }
            let (name, mut script) = sections.pop().unwrap_or_default();
            script.read(words, &mut ticks).map_err(blame)?;
            sections.push((name, script));
        }
        Ok(sections)
    }

    pub fn uses_keys(&self) -> bool {
        let is_key = |step| matches!(step, &Step::Run(_) | &Step::Jump(_) | &Step::Drop);
        self.steps.iter().any(is_key)
    }

    /// Adds a line's steps, and their length to `ticks`.
    fn read(&mut self, line: &str, ticks: &mut f64) -> Result<(), String> {
        for words in line.split(';').filter(|words| !words.trim().is_empty()) {
            let step = Step::read(words)?;
            *ticks += step.most_ticks();
            if *ticks > LONGEST_SCRIPT {
                return Err("the script could last more than 1,000,000 ticks".into());
            }
            self.steps.push(step);
        }
        Ok(())
    }
}

/// The numbered lines that hold more than a comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let bare = lines.map(|line| line.split_once('#').map_or(line, |parts| parts.0).trim());
    (1..).zip(bare).filter(|(_, words)| !words.is_empty())
}

/// Line ends or semicolons part the steps.
impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let (mut script, mut ticks) = (Self::default(), 0.0);
        for (line, words) in lines(text) {
            let read = script.read(words, &mut ticks);
            read.map_err(|cause| ScriptError { line, cause })?;
        }
        Ok(script)
    }
}

impl Step {
    fn read(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let verb = words.next().unwrap_or_default().to_lowercase();
        let Some((_, form)) = FORMS.iter().find(|(word, _)| *word == verb) else {
            let known = FORMS.map(|(word, _)| word).join(", ");
            return Err(format!(
                "{} is no step. The steps are {known}",
                quoted(&verb)
            ));
        };
        let numbers = words.map(number).collect::<Result<Vec<_>, _>>()?;
        let ticks = |count: f64| match count >= 0.0 && count.fract() == 0.0 {
            true => Ok(count as u32),
            false => Err(format!(
                "ticks are counted from 0 in whole numbers, not {count}"
            )),
        };
        Ok(match (verb.as_str(), &numbers[..]) {
            ("point", &[x, y]) => Self::Point(DVec2::new(x, y)),
            ("tap", &[x, y]) => Self::Tap(DVec2::new(x, y)),
            ("hold", &[x, y, count]) => Self::Hold(DVec2::new(x, y), ticks(count)?),
            ("drag", [_, _, rest @ ..]) if rest.len() % 2 == 0 => {
                Self::Drag(numbers.chunks(2).map(DVec2::from_slice).collect())
            }
            ("wait", &[count]) => Self::Wait(ticks(count)?),
            ("rest", []) => Self::Rest,
            ("run", &[x]) => Self::Run(x),
            ("jump", &[x]) => Self::Jump(x),
            ("drop", []) => Self::Drop,
            ("undo", []) => Self::Undo,
            ("redo", []) => Self::Redo,
            ("restart", []) => Self::Restart,
            _ => return Err(format!("{verb} takes {form}")),
        })
    }

    /// Whether it only lets time pass.
    pub(crate) fn is_pause(&self) -> bool {
        matches!(self, Self::Wait(_) | Self::Rest)
    }

    fn most_ticks(&self) -> f64 {
        let own = match self {
            Self::Hold(_, ticks) | Self::Wait(ticks) => f64::from(*ticks),
            Self::Rest | Self::Run(_) | Self::Jump(_) => LONGEST_STEP.into(),
            Self::Drag(path) => (path.windows(2))
                .map(|pair| 1.0 + pair[0].distance(pair[1]) / DRAG_SPEED)
                .sum(),
            _ => 0.0,
        };
        own + f64::from(TRAVEL)
    }
}

fn number(word: &str) -> Result<f64, String> {
    match word.parse::<f64>() {
        Ok(number) if number.abs() <= FURTHEST => Ok(number),
        _ => Err(format!(
            "{} is not a number from -100000 to 100000",
            quoted(word)
        )),
    }
}

/// The start of a word, safe to print.
fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(24).collect::<String>())
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(at) => write!(f, "point {} {}", at.x, at.y),
            Self::Tap(at) => write!(f, "tap {} {}", at.x, at.y),
            Self::Hold(at, ticks) => write!(f, "hold {} {} {ticks}", at.x, at.y),
            Self::Drag(path) => {
                f.write_str("drag")?;
                path.iter()
                    .try_for_each(|at| write!(f, " {} {}", at.x, at.y))
            }
            Self::Wait(ticks) => write!(f, "wait {ticks}"),
            Self::Rest => f.write_str("rest"),
            Self::Run(x) => write!(f, "run {x}"),
            Self::Jump(x) => write!(f, "jump {x}"),
            Self::Drop => f.write_str("drop"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
        }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))
    }
}
