//! The menus, buttons and messages as data. The page shows them as they are, and sends back commands.

use super::keymap::Action;
use super::settings::Dial;
use super::text::Language;
use crate::story::Chapter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Pause,
    Rooms,
    Settings,
    Controls,
    /// After someone's own map.
    Finished,
    /// A scene between the acts.
    Story(Chapter),
    Ending,
}

impl Screen {
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Pause => "pause",
            Self::Rooms => "rooms",
            Self::Settings => "settings",
            Self::Controls => "controls",
            Self::Finished => "finished",
            Self::Story(_) => "story",
            Self::Ending => "ending",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Leaves the title for the room that is on, or is next.
    Begin,
    Enter(usize),
    /// Goes on from a finished room or a scene, without waiting for it to end.
    Next,
    Open(Screen),
    Back,
    Pause,
    Resume,
    Restart,
    Undo,
    Redo,
    Hint,
    /// A short look from the wings.
    Glance,
    Title,
    /// Opens the editor.
    Make,
    /// Opens the editor on the room that is on.
    Remix,
    Fullscreen,
    Set(Dial, u8),
    /// `None` follows the system.
    ReduceMotion(Option<bool>),
    Speak(Option<Language>),
    Rebind(Action),
    ResetKeys,
    SetAside,
    Dismiss,
}

/// How an item looks and acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button,
    /// The button that most players want.
    Primary,
    Disabled,
    Slider(Dial, u8),
    Room(Standing),
}

/// How the player has done in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place in the order of play, from 1.
    pub number: usize,
    pub is_current: bool,
    pub finished: bool,
    /// In no more moves than par.
    pub at_par: bool,
    pub rose: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub label: String,
    /// Its present value, if it has one. For a tool, its keys.
    pub detail: String,
    pub command: Command,
    pub control: Control,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    /// The act whose rooms these are. Only an act has a heading and a detail.
    pub act: Option<u8>,
    pub heading: String,
    pub detail: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub screen: Screen,
    pub heading: String,
    pub notes: Vec<String>,
    pub groups: Vec<Group>,
    /// Words to look things up in, after the groups: a heading and its text.
    pub reference: Vec<[String; 2]>,
    pub back: Option<Item>,
    /// The item that has the focus when the menu appears. Failing that, it is the first.
    pub focus: Option<Command>,
}

/// The words of one of the room's signs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub words: String,
    /// It is of no use without a keyboard.
    pub names_keys: bool,
}

/// A line that tells the player what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub words: String,
    /// A button that does it, or tells more.
    pub offer: Option<Item>,
}

/// How a run went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub heading: String,
    /// Each has a name and a value.
    pub figures: Vec<[String; 2]>,
    pub at_par: bool,
    /// Whether it took the rose, if the room has one.
    pub rose: Option<bool>,
    pub items: Vec<Item>,
}

/// What goes with a room in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hud {
    /// A new number is a new entrance, which shows the title afresh.
    pub entrance: u32,
    pub title: String,
    pub subtitle: String,
    /// The moves so far, and par. Each has a name and a value.
    pub score: Vec<[String; 2]>,
    pub captions: Vec<Caption>,
    /// Those that go through the room's history, and the rest.
    pub tools: [Vec<Item>; 2],
    pub advice: Option<Advice>,
    pub verdict: Option<Verdict>,
}

/// It stays until dismissed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub heading: String,
    pub lines: Vec<String>,
}

/// All that lies over and around the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub language: Language,
    pub reduced_motion: bool,
    pub menu: Option<Menu>,
    pub hud: Option<Hud>,
    pub notice: Option<Notice>,
}
