//! Lays the interface out as elements. Their style is in www/game/style/.

use footlight_game::shell::{
    Advice, Command, Control, Dial, Group, Hud, Interface, Item, Language, Menu, Notice, Standing,
    Verdict,
};

use super::dom::Node;
use super::icons;

/// The nodes, and the command of each element that has a `data-item`, by that number.
pub(super) fn lay_out(interface: &Interface) -> (Vec<Node>, Vec<Command>) {
    let mut markup = Markup {
        language: interface.language,
        commands: Vec::new(),
        focus: interface.menu.as_ref().and_then(|menu| menu.focus),
    };
    let hud = Node::class("div", "hud").children(interface.hud.as_ref().map(|hud| markup.hud(hud)));
    let notice = interface
        .notice
        .as_ref()
        .map(|notice| markup.notice(notice));
    let notices = Node::class("div", "notices")
        .with("role", "status")
        .children(notice);
    let menu = interface.menu.as_ref().map(|menu| markup.menu(menu));
    let front = Node::class("div", "front").child(notices).children(menu);
    (vec![hud, front], markup.commands)
}

struct Markup {
    language: Language,
    commands: Vec<Command>,
    focus: Option<Command>,
}

impl Markup {
    fn menu(&mut self, menu: &Menu) -> Node {
        let notes = menu.notes.iter().map(|note| Node::new("p").text(note));
        let back = (menu.back.as_ref()).map(|back| self.icon_button(&back.label, back.command));
        let head = Node::class("div", "head")
            .child(Node::new("h2").with("id", "heading").text(&menu.heading))
            .child(
                Node::class("div", "notes")
                    .with("id", "notes")
                    .children(notes),
            )
            .children(back);
        let groups = menu.groups.iter().map(|group| self.group(group));
        let groups = Node::class("div", "groups")
            .children(groups)
            .child(pairs("reference", &menu.reference));
        Node::class("div", &format!("menu {}", menu.screen.name()))
            .with("role", "dialog")
            .with("aria-labelledby", "heading")
            .with("aria-describedby", "notes")
            .child(Node::class("div", "card").children([head, groups]))
    }

    fn group(&mut self, group: &Group) -> Node {
        let items = group.items.iter().map(|item| self.item(item));
        let Some(act) = group.act else {
            return Node::class("div", "group").children(items);
        };
        let (number, name) = group
            .heading
            .split_once(" · ")
            .unwrap_or(("", &group.heading));
        let words = Node::new("span").children([
            Node::new("small").text(number),
            Node::new("span").text(name),
        ]);
        let count = Node::new("small").text(&group.detail);
        Node::class("div", &format!("act act-{act}"))
            .with("role", "group")
            .with("aria-label", &group.heading)
            .child(Node::new("h3").children([icons::emblem(act), words, count]))
            .children(items)
    }

    fn item(&mut self, item: &Item) -> Node {
        let label = Node::class("span", "label").text(&item.label);
        let detail = Node::class("span", "detail").text(&item.detail);
        let button = match item.control {
            Control::Slider(dial, percent) => {
                let slider = self.slider(item, dial, percent);
                let detail = detail.with("aria-hidden", "true");
                return Node::class("label", "row").children([label, slider, detail]);
            }
            Control::Room(standing) => self.room(standing, [label, detail]),
            Control::Primary => Node::class("button", "primary").child(label),
            _ if item.detail.is_empty() => Node::class("button", "plain").child(label),
            _ => Node::class("button", "row").children([label, detail]),
        };
        self.wire(button, item.command)
    }

    fn room(&self, standing: Standing, words: [Node; 2]) -> Node {
        let number = Node::class("span", "number").with("aria-hidden", "true");
        let mark = if standing.at_par {
            Some(self.named(icons::star(), "progress.at-par"))
        } else {
            (standing.finished).then(|| self.named(icons::tick(), "progress.finished"))
        };
        Node::class(
            "button",
            if standing.finished {
                "room done"
            } else {
                "room"
            },
        )
        .with(
            "aria-current",
            if standing.is_current { "true" } else { "false" },
        )
        .child(number.text(&standing.number.to_string()))
        .child(Node::class("span", "words").children(words))
        .children(mark)
        .child(if standing.rose {
            self.rose(true)
        } else {
            icons::rose(false).with("aria-hidden", "true")
        })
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

    fn hud(&mut self, hud: &Hud) -> Node {
        let placard = Node::class("div", "placard")
            .key(&hud.entrance.to_string())
            .child(Node::new("strong").text(&hud.title))
            .child(Node::new("span").text(&hud.subtitle));
        let captions = hud.captions.iter().map(|caption| {
            let class = if caption.names_keys { "names-keys" } else { "" };
            Node::class("p", class).text(&caption.words)
        });
        let tools = hud.tools.iter().map(|tools| {
            Node::class("div", "toolset").children(tools.iter().map(|tool| self.tool(tool)))
        });
        let tools = Node::class("div", "tools").children(tools);
        Node::class("div", "desk")
            .child(placard)
            .child(pairs("score", &hud.score))
            .child(Node::class("div", "captions").children(captions))
            .child(tools)
            .children(hud.advice.as_ref().map(|advice| self.advice(advice)))
            .children(hud.verdict.as_ref().map(|verdict| self.verdict(verdict)))
    }

    fn tool(&mut self, item: &Item) -> Node {
        let tip = match item.detail.as_str() {
            "" => item.label.clone(),
            keys => format!("{} ({keys})", item.label),
        };
        let class = match item.command {
            Command::Glance => "tool held",
            Command::Fullscreen => "tool spare",
            _ => "tool",
        };
        let is_disabled = item.control == Control::Disabled;
        let button = Node::class("button", class)
            .with("aria-label", &item.label)
            .with("aria-disabled", if is_disabled { "true" } else { "false" })
            .with("title", &tip)
            .child(icons::of(item.command))
            .child(Node::class("span", "label").text(&item.label));
        self.wire(button, item.command)
    }

    fn advice(&mut self, advice: &Advice) -> Node {
        Node::class("div", "advice")
            .child(Node::new("p").text(&advice.words))
            .children(advice.offer.as_ref().map(|offer| self.item(offer)))
    }

    fn verdict(&mut self, verdict: &Verdict) -> Node {
        let heading = Node::new("h2")
            .children(
                verdict
                    .at_par
                    .then(|| self.named(icons::star(), "progress.at-par")),
            )
            .child(Node::new("span").text(&verdict.heading))
            .children(verdict.rose.map(|is_found| self.rose(is_found)));
        let items = verdict.items.iter().map(|item| self.item(item));
        Node::class("div", "verdict").children([
            heading,
            pairs("figures", &verdict.figures),
            Node::class("div", "group").children(items),
        ])
    }

    fn notice(&mut self, notice: &Notice) -> Node {
        let lines = notice.lines.iter().map(|line| Node::new("li").text(line));
        let words = Node::new("div")
            .child(Node::new("p").text(&notice.heading))
            .child(Node::new("ul").children(lines));
        let dismiss = self.icon_button(self.language.text("menu.dismiss"), Command::Dismiss);
        Node::class("div", "notice").children([words, dismiss])
    }

    fn icon_button(&mut self, label: &str, command: Command) -> Node {
        let button = Node::class("button", "tool")
            .with("aria-label", label)
            .with("title", label)
            .child(icons::of(command));
        self.wire(button, command)
    }

    fn rose(&self, is_found: bool) -> Node {
        let key = if is_found {
            "progress.rose"
        } else {
            "progress.no-rose"
        };
        self.named(icons::rose(is_found), key)
    }

    fn named(&self, picture: Node, key: &str) -> Node {
        picture
            .with("role", "img")
            .with("aria-label", self.language.text(key))
    }

    fn wire(&mut self, node: Node, command: Command) -> Node {
        self.commands.push(command);
        let node = node.with("data-item", &(self.commands.len() - 1).to_string());
        if self.focus == Some(command) {
            node.with("data-focus", "")
        } else {
            node
        }
    }
}

fn pairs(class: &str, pairs: &[[String; 2]]) -> Node {
    Node::class("dl", class).children(pairs.iter().map(|[name, value]| {
        Node::new("div").children([Node::new("dt").text(name), Node::new("dd").text(value)])
    }))
}
