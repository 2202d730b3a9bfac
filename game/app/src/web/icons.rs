//! The interface's small pictures, as strokes on a 24 px square.

use footlight_game::shell::Command;

use super::dom::Node;

const ROSE_STEM: &str = "M12 13v10M12 20c0-3 3-4 6-4-1 3-3 4-6 4";
const ROSE_BLOOM: &str = "M12 1c2.5-.8 5 .8 5.3 3 2.3 1.7 2 5 .2 6.4-.5 3-3.5 4-5.5 3.2-2 .8-5-.2-5.5-3.2C4.7 9 4.4 5.7 6.7 4 7 1.8 9.5.2 12 1M12 7.5c1.5 0 1.5-2.5-.5-2.5-3 0-3.2 5.3.7 5.3 3.3 0 4.5-4.3 2-6.5";
const STAR: &str = "m12 2 3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.6-6.2 3.6 1.4-7.2L2 9.4l7-.8z";
const TICK: &str = "m5 12.5 4.5 4.5L19 7";

/// One for each act: a tree, a boat, a locomotive, a snowflake, a tower, a pulley.
const EMBLEMS: [&str; 6] = [
    "M12 22V11m0 6 3-3m-3 1-2.5-2.5M8 22h8M8.5 17a4.5 4.5 0 0 1-2.3-8.3 5.8 5.8 0 0 1 11.6 0 4.5 4.5 0 0 1-2.3 8.3",
    "M12 2v13M12 3c4 2 6 5 7 9h-7M9 6l-4 6h4M3 15h18l-3 4H6zM2 22q2.5-2 5 0 2.5-2 5 0 2.5-2 5 0 2.5-2 5 0",
    "M2 5h9M3 5v11h18v-3a3 3 0 0 0-3-3h-8V5M15 10l-1-5h4l-1 5M3 10h7M4 18a3 3 0 0 0 6 0 3 3 0 0 0-6 0m10 1a2 2 0 0 0 4 0 2 2 0 0 0-4 0m7-3 2 4M17 2h3",
    "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9.5 3.5 12 6l2.5-2.5m-5 17L12 18l2.5 2.5M3.4 10 6.8 9l-.9-3.4M20.6 14l-3.4 1 .9 3.4M3.4 14l3.4 1-.9 3.4M20.6 10l-3.4-1 .9-3.4",
    "M5 22V8h3v3h2.5V8h3v3H16V8h3v14zM10 22v-4a2 2 0 0 1 4 0v4M12 8V1.5l5 1.8-5 1.7",
    "M12 1v7M7 8a5 5 0 0 0 10 0A5 5 0 0 0 7 8v8m10-8v11a2 2 0 1 1-2 2M5 16h4l1 6H4z",
];

pub(super) fn of(command: Command) -> Node {
    let path = match command {
        Command::Undo => "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
        Command::Redo => "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
        Command::Restart => "M19.5 13a7.5 7.5 0 1 1-2.2-5.8L20 9.5M20 4v5.5h-5.5",
        Command::Hint => {
            "M9.5 21h5M9.5 17.5c0-3.5-3.5-4.5-3.5-8.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8.5z"
        }
        Command::Glance => "m13 10 8-2.5v11L13 21zM12.5 5.5 8 7v11M7.5 3 3 4.5v11",
        Command::Fullscreen => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Command::Back => "m11 5-7 7 7 7M4 12h16",
        Command::Dismiss => "m6 6 12 12M18 6 6 18",
        _ => "M8.5 5v14M15.5 5v14",
    };
    picture("icon", &[path]).with("aria-hidden", "true")
}

/// `act` counts from 1.
pub(super) fn emblem(act: u8) -> Node {
    let path = EMBLEMS[usize::from(act).saturating_sub(1) % EMBLEMS.len()];
    picture("emblem", &[path]).with("aria-hidden", "true")
}

pub(super) fn rose(is_found: bool) -> Node {
    picture(
        if is_found { "rose" } else { "rose missed" },
        &[ROSE_STEM, ROSE_BLOOM],
    )
}

pub(super) fn star() -> Node {
    picture("star", &[STAR])
}

pub(super) fn tick() -> Node {
    picture("tick", &[TICK])
}

fn picture(class: &str, paths: &[&str]) -> Node {
    Node::class("svg", class)
        .with("viewBox", "0 0 24 24")
        .children(paths.iter().map(|path| Node::new("path").with("d", path)))
}
