//! The game's elements: the canvas, the interface over it and the live region. It minds the focus.

use std::cell::{Cell, RefCell};

use footlight::Rect;
use footlight_game::shell::{Command, Interface, Screen, VIEW, neighbour};
use glam::DVec2;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, FocusOptions, HtmlCanvasElement, HtmlElement, ShadowRoot};

use super::dom::{Node, patch};
use super::markup::lay_out;

pub(super) struct Overlay {
    root: HtmlElement,
    canvas: HtmlCanvasElement,
    layer: Element,
    live: Element,
    shields: Element,
    nodes: RefCell<Vec<Node>>,
    commands: RefCell<Vec<Command>>,
    screen: Cell<Option<Screen>>,
    changing: Cell<bool>,
}

impl Overlay {
    pub fn new(document: &Document, root: HtmlElement) -> Result<Self, JsValue> {
        let add = |tag, class, role| -> Result<Element, JsValue> {
            let element = document.create_element(tag)?;
            element.set_class_name(class);
            element.set_attribute("role", role)?;
            root.append_with_node_1(&element)?;
            Ok(element)
        };
        // As an application, the canvas gets the arrow keys that a screen reader would keep.
        let canvas: HtmlCanvasElement = add("canvas", "stage", "application")?.unchecked_into();
        canvas.set_width(VIEW[0] as u32);
        canvas.set_height(VIEW[1] as u32);
        let (layer, live) = (add("div", "layer", "none")?, add("div", "live", "log")?);
        let shields = add("div", "layer", "none")?;
        Ok(Self {
            root,
            canvas,
            layer,
            live,
            shields,
            nodes: RefCell::default(),
            commands: RefCell::default(),
            screen: Cell::new(None),
            changing: Cell::new(false),
        })
    }

    pub fn root(&self) -> &HtmlElement {
        &self.root
    }

    pub fn canvas(&self) -> &HtmlCanvasElement {
        &self.canvas
    }

    /// True if the caller was reached from a listener that [`Overlay::show`] set off.
    pub fn is_changing(&self) -> bool {
        self.changing.get()
    }

    /// The focus follows the menus only if it was in the game already.
    pub fn show(&self, interface: &Interface) {
        self.changing.set(true);
        let had_focus = self.has_focus();
        let screen = interface.menu.as_ref().map(|menu| menu.screen);
        let (mut nodes, commands) = lay_out(interface);
        self.commands.replace(commands);
        // None of these can fail: every tag and attribute name is ours.
        _ = patch(&self.layer, self.nodes.take(), &mut nodes);
        _ = self
            .root
            .toggle_attribute_with_force("data-still", interface.reduced_motion);
        _ = self
            .canvas
            .set_attribute("aria-label", interface.language.text("game.stage"));
        self.nodes.replace(nodes);
        self.root.set_lang(interface.language.tag());
        self.canvas
            .set_tab_index(if screen.is_some() { -1 } else { 0 });
        let moved = self.screen.replace(screen) != screen;
        if had_focus && (moved || !self.has_focus()) {
            self.focus_default();
        }
        self.changing.set(false);
    }

    /// Has a screen reader say `words`, even if they are what it said last.
    pub fn announce(&self, words: &str) {
        _ = patch(&self.live, Vec::new(), &mut [Node::new("p").text(words)]);
        if self.live.child_element_count() > 3 {
            self.live
                .first_element_child()
                .inspect(|oldest| oldest.remove());
        }
    }

    /// Keeps a second tap at this point of the window from whatever the first has put there.
    pub fn shield(&self, client: DVec2) {
        self.shields.set_text_content(None);
        _ = patch(
            &self.shields,
            Vec::new(),
            &mut [Node::class("div", "shield")],
        );
        let Some(shield) = self.shields.first_element_child() else {
            return;
        };
        let area = bounds(&self.root);
        let share =
            (client - DVec2::new(area.left, area.top)) / DVec2::new(area.width(), area.height());
        let style = shield.unchecked_ref::<HtmlElement>().style();
        for (side, share) in [("left", share.x), ("top", share.y)] {
            _ = style.set_property(side, &format!("{}%", (100.0 * share).round() as i32));
        }
    }

    /// Gives the page its keys back, unless it is the whole page that has gone out of sight.
    pub fn give_up_focus(&self) {
        let is_hidden = (self.root.owner_document()).is_some_and(|document| document.hidden());
        if let Some(focused) = self.focused().filter(|_| !is_hidden) {
            _ = focused.unchecked_ref::<HtmlElement>().blur();
        }
    }

    /// The command of the item that `element` is, or is in.
    pub fn command_at(&self, element: &Element) -> Option<Command> {
        let item = element
            .closest("[data-item]:not([aria-disabled=true])")
            .ok()??;
        let index: usize = item.get_attribute("data-item")?.parse().ok()?;
        self.commands.borrow().get(index).copied()
    }

    pub fn focused_command(&self) -> Option<Command> {
        self.command_at(&self.focused()?)
    }

    pub fn has_focus(&self) -> bool {
        self.focused().is_some()
    }

    pub fn canvas_has_focus(&self) -> bool {
        self.canvas.is_same_node(self.focused().as_deref())
    }

    /// Whether the page is in use, with the focus on nothing in particular.
    pub fn focus_is_free(&self) -> bool {
        self.root.owner_document().is_some_and(|document| {
            document.has_focus().unwrap_or(false)
                && document.active_element() == document.body().map(Into::into)
        })
    }

    /// Focuses the open menu's chosen item, or the canvas during play.
    pub fn focus_default(&self) {
        let find = |selector| self.layer.query_selector(selector).ok().flatten();
        match find("[data-focus]").or_else(|| find(".groups [data-item]")) {
            Some(item) => self.focus_item(&item),
            None => focus(&self.canvas),
        }
    }

    pub fn move_focus(&self, direction: DVec2) {
        let Ok(found) = self.layer.query_selector_all("[data-item]") else {
            return;
        };
        let items: Vec<Element> = (0..)
            .map_while(|index| found.item(index))
            .map(JsCast::unchecked_into)
            .collect();
        let focused = self.focused();
        let Some(from) = items.iter().position(|item| Some(item) == focused.as_ref()) else {
            return self.focus_default();
        };
        if let Some(to) = neighbour(
            &items.iter().map(bounds).collect::<Vec<_>>(),
            from,
            direction,
        ) {
            self.focus_item(&items[to]);
        }
    }

    /// Scrolls a long menu to the item, but never the page.
    fn focus_item(&self, item: &Element) {
        focus(item.unchecked_ref());
        if let Ok(Some(menu)) = item.closest(".groups") {
            let (inner, outer) = (bounds(item), bounds(&menu));
            // An act's heading stays at the top, over its rooms.
            if inner.top - 1.6 * inner.height() < outer.top || inner.bottom > outer.bottom {
                menu.scroll_by_with_x_and_y(
                    0.0,
                    (inner.top + inner.bottom - outer.top - outer.bottom) / 2.0,
                );
            }
        }
    }

    fn focused(&self) -> Option<Element> {
        self.root
            .get_root_node()
            .unchecked_ref::<ShadowRoot>()
            .active_element()
    }
}

fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// A slider counts as its whole row.
fn bounds(item: &Element) -> Rect {
    let area = item
        .closest("label")
        .ok()
        .flatten()
        .as_ref()
        .unwrap_or(item)
        .get_bounding_client_rect();
    Rect::new(area.left(), area.top(), area.right(), area.bottom())
}
