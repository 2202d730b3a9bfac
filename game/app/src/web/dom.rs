//! A tree of elements as data, and the least change that brings the page into line with it.
//!
//! Elements are kept where they can be, so the focus and a slider's drag outlast an update. Text is
//! only ever set as text.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement};

const SVG: &str = "http://www.w3.org/2000/svg";

#[derive(Default)]
pub(super) struct Node {
    tag: &'static str,
    /// A node whose key changes gets a new element.
    key: String,
    attributes: Vec<(&'static str, String)>,
    /// A node has text or children, never both.
    text: String,
    children: Vec<Node>,
    element: Option<Element>,
}

impl Node {
    pub fn new(tag: &'static str) -> Self {
        Self {
            tag,
            ..Self::default()
        }
    }

    pub fn class(tag: &'static str, class: &str) -> Self {
        Self::new(tag).key(class).with("class", class)
    }

    pub fn key(self, key: &str) -> Self {
        Self {
            key: key.into(),
            ..self
        }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub fn text(self, text: &str) -> Self {
        Self {
            text: text.into(),
            ..self
        }
    }

    pub fn child(mut self, child: Node) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        self.children.extend(children);
        self
    }
}

/// Turns the children of `parent`, which `old` describes, into `new`.
pub(super) fn patch(parent: &Element, old: Vec<Node>, new: &mut [Node]) -> Result<(), JsValue> {
    let mut old = old.into_iter();
    for node in new {
        let mut before = old.next().unwrap_or_default();
        let element = match before.element.take() {
            Some(element) if (before.tag, &before.key) == (node.tag, &node.key) => element,
            replaced => {
                before = Node::default();
                let element = create(parent, node.tag)?;
                match replaced {
                    Some(replaced) => replaced.replace_with_with_node_1(&element)?,
                    None => parent.append_with_node_1(&element)?,
                }
                element
            }
        };
        update(&element, before, node)?;
        node.element = Some(element);
    }
    old.filter_map(|node| node.element)
        .for_each(|element| element.remove());
    Ok(())
}

fn create(parent: &Element, tag: &str) -> Result<Element, JsValue> {
    let document = parent.owner_document().ok_or(JsValue::NULL)?;
    match tag {
        "svg" | "path" => document.create_element_ns(Some(SVG), tag),
        _ => document.create_element(tag),
    }
}

fn update(element: &Element, before: Node, node: &mut Node) -> Result<(), JsValue> {
    for (name, _) in &before.attributes {
        if node.attributes.iter().all(|(kept, _)| kept != name) {
            element.remove_attribute(name)?;
        }
    }
    for (name, value) in node
        .attributes
        .iter()
        .filter(|pair| !before.attributes.contains(pair))
    {
        match *name {
            // The attribute stops moving a slider once the player has.
            "value" => element.unchecked_ref::<HtmlInputElement>().set_value(value),
            _ => element.set_attribute(name, value)?,
        }
    }
    if before.text != node.text {
        element.set_text_content(Some(&node.text));
    }
    patch(element, before.children, &mut node.children)
}
