//! Every finger and button that is down, for on-screen controls.

use std::cell::RefCell;

use glam::DVec2;

/// A finger, a pen or a mouse that is pressing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeldPointer {
    /// The browser's, which lasts for the press.
    pub id: i32,
    /// In view pixels. It may have slid past the view's edge.
    pub point: [f64; 2],
}

#[derive(Clone, Copy)]
struct Contact {
    id: i32,
    client: DVec2,
    /// A tap between two ticks is kept until one has seen it.
    seen: bool,
    lifted: bool,
}

#[derive(Default)]
pub(super) struct Held(RefCell<Vec<Contact>>);

impl Held {
    /// Takes any pointer event. `pressing` is whether that pointer is down after it.
    pub fn handle(&self, id: i32, client: DVec2, begins: bool, pressing: bool) {
        let mut all = self.0.borrow_mut();
        match all.iter_mut().find(|contact| contact.id == id) {
            Some(contact) if pressing => {
                (contact.client, contact.lifted) = (client, contact.lifted && !begins)
            }
            Some(contact) => contact.lifted = true,
            None if begins => all.push(Contact {
                id,
                client,
                seen: false,
                lifted: false,
            }),
            None => {}
        }
        all.retain(|contact| !(contact.lifted && contact.seen));
    }

    pub fn end_tick(&self) {
        self.0.borrow_mut().retain_mut(|contact| {
            contact.seen = true;
            !contact.lifted
        });
    }

    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    /// In the order of pressing. `to_view` maps a point of the page.
    pub fn list(&self, to_view: &dyn Fn(DVec2) -> Option<DVec2>) -> Vec<HeldPointer> {
        let mut list = Vec::new();
        for Contact { id, client, .. } in self.0.borrow().clone() {
            if let Some(point) = to_view(client).map(Into::into) {
                list.push(HeldPointer { id, point });
            }
        }
        list
    }
}
