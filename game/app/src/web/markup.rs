//! Lays the interface out as elements. Their style is in www/game/style.js.

use super::dom::Node;
use crate::shell::{Command, Control, Dial, Interface, Item, Language, Menu, Placard};

// Icons are strokes on a 24 px square.
const UNDO: &str = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const RESTART: &str = "M19.5 13a7.5 7.5 0 1 1-2.2-5.8L20 9.5M20 4v5.5h-5.5";
const FULLSCREEN: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const PAUSE: &str = "M8.5 5v14M15.5 5v14";
const BACK: &str = "m11 5-7 7 7 7M4 12h16";
const CLOSE: &str = "m6 6 12 12M18 6 6 18";
const ROSE_STEM: &str = "M12 13v10M12 20c0-3 3-4 6-4-1 3-3 4-6 4";
const ROSE_BLOOM: &str = "M12 1c2.5-.8 5 .8 5.3 3 2.3 1.7 2 5 .2 6.4-.5 3-3.5 4-5.5 3.2-2 .8-5-.2-5.5-3.2C4.7 9 4.4 5.7 6.7 4 7 1.8 9.5.2 12 1M12 7.5c1.5 0 1.5-2.5-.5-2.5-3 0-3.2 5.3.7 5.3 3.3 0 4.5-4.3 2-6.5";

/// The nodes, and the command of each element that has a `data-item`, by that number.
pub(super) fn lay_out(interface: &Interface) -> (Vec<Node>, Vec<Command>) {
    let mut markup = Markup {
        language: interface.language,
        commands: Vec::new(),
    };
    // Each part keeps its place when another is absent, so that its elements are kept too.
    let absent = || Node::new("template");
    let menu = interface
        .menu
        .as_ref()
        .map_or_else(absent, |menu| markup.menu(menu));
    let placard = interface
        .placard
        .as_ref()
        .map_or_else(absent, |placard| markup.placard(placard));
    let hint =
        (interface.hint.as_ref()).map_or_else(absent, |words| Node::class("p", "hint").text(words));
    let tools =
        Node::class("div", "tools").children(interface.tools.iter().map(|item| markup.tool(item)));
    let notice = interface
        .notice
        .as_ref()
        .map(|(heading, lines)| markup.notice(heading, lines));
    let notices = Node::class("div", "notices")
        .with("role", "status")
        .children(notice);
    (vec![menu, placard, hint, tools, notices], markup.commands)
}

struct Markup {
    language: Language,
    commands: Vec<Command>,
}

impl Markup {
    fn menu(&mut self, menu: &Menu) -> Node {
        let mut card = Node::class("div", "card")
            .child(Node::new("h2").with("id", "heading").text(&menu.heading));
        let notes = menu.notes.iter().map(|note| Node::new("p").text(note));
        card = card.child(
            Node::class("div", "notes")
                .with("id", "notes")
                .children(notes),
        );
        let mut groups = Node::class("div", "groups");
        for group in &menu.groups {
            let mut node = Node::class("div", "group");
            if !group.heading.is_empty() {
                node = node
                    .with("role", "group")
                    .with("aria-label", &group.heading);
                node = node.child(Node::new("h3").text(&group.heading));
            }
            groups = groups
                .child(node.children(group.items.iter().map(|item| self.item(item, menu.focus))));
        }
        Node::class("div", &format!("menu {}", menu.screen.name()))
            .with("role", "dialog")
            .with("aria-labelledby", "heading")
            .with("aria-describedby", "notes")
            .child(card.child(groups))
    }

    fn item(&mut self, item: &Item, focus: Option<Command>) -> Node {
        let label = Node::class("span", "label").text(&item.label);
        let detail = Node::class("span", "detail").text(&item.detail);
        let button = match item.control {
            Control::Slider(dial, percent) => {
                let slider = self.slider(item, dial, percent);
                return Node::class("label", "row").children([
                    label,
                    slider,
                    detail.with("aria-hidden", "true"),
                ]);
            }
            Control::Switch(on) => Node::class("button", "row")
                .with("role", "switch")
                .with("aria-checked", if on { "true" } else { "false" })
                .children([label, detail.with("aria-hidden", "true")]),
            Control::Room { finished, rose } => {
                Node::class("button", if finished { "row done" } else { "row" })
                    .children([label, detail])
                    .children(rose.then(|| self.rose()))
            }
            _ if item.command == Command::Back => {
                return Node::class("div", "back").child(self.icon_button(
                    BACK,
                    &item.label,
                    item.command,
                ));
            }
            Control::Primary => Node::class("button", "primary").child(label),
            _ if item.detail.is_empty() => Node::class("button", "plain").child(label),
            _ => Node::class("button", "row").children([label, detail]),
        };
        let button = if focus == Some(item.command) {
            button.with("data-focus", "")
        } else {
            button
        };
        self.wire(button, item.command)
    }

    fn slider(&mut self, item: &Item, dial: Dial, percent: u8) -> Node {
        let slider = Node::new("input")
            .with("type", "range")
            .with("min", &dial.range().start().to_string())
            .with("max", &dial.range().end().to_string())
            .with("step", &Dial::STEP.to_string())
            .with("value", &percent.to_string())
            .with("aria-valuetext", &item.detail);
        self.wire(slider, item.command)
    }

    fn tool(&mut self, item: &Item) -> Node {
        let path = match item.command {
            Command::Undo => UNDO,
            Command::Restart => RESTART,
            Command::Fullscreen => FULLSCREEN,
            _ => PAUSE,
        };
        let button = self.icon_button(path, &item.label, item.command);
        if item.control == Control::Disabled {
            button.with("aria-disabled", "true")
        } else {
            button
        }
    }

    fn placard(&self, placard: &Placard) -> Node {
        Node::class(
            "div",
            if placard.stays {
                "placard stays"
            } else {
                "placard"
            },
        )
        .key(&placard.key)
        .child(Node::new("strong").text(&placard.heading))
        .child(Node::new("span").text(&placard.detail))
        .children(placard.rose.then(|| self.rose()))
    }

    fn notice(&mut self, heading: &str, lines: &[String]) -> Node {
        let list = Node::new("ul").children(lines.iter().map(|line| Node::new("li").text(line)));
        let words = Node::new("div")
            .child(Node::new("p").text(heading))
            .child(list);
        let dismiss = self.icon_button(CLOSE, self.language.text("menu.dismiss"), Command::Dismiss);
        Node::class("div", "notice").children([words, dismiss])
    }

    fn icon_button(&mut self, path: &str, label: &str, command: Command) -> Node {
        let icon = picture("icon", &[path]).with("aria-hidden", "true");
        self.wire(
            Node::class("button", "tool")
                .with("aria-label", label)
                .with("title", label)
                .child(icon),
            command,
        )
    }

    fn rose(&self) -> Node {
        picture("rose", &[ROSE_STEM, ROSE_BLOOM])
            .with("role", "img")
            .with("aria-label", self.language.text("progress.rose"))
    }

    fn wire(&mut self, node: Node, command: Command) -> Node {
        self.commands.push(command);
        node.with("data-item", &(self.commands.len() - 1).to_string())
    }
}

fn picture(class: &str, paths: &[&str]) -> Node {
    Node::class("svg", class)
        .with("viewBox", "0 0 24 24")
        .children(paths.iter().map(|path| Node::new("path").with("d", path)))
}
