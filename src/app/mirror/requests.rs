//! What has been done to the mirror's elements, as egui's events.

use std::sync::Arc;

use eframe::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use eframe::egui::mutex::Mutex;
use eframe::egui::{Event, Key, Modifiers, RawInput};

#[derive(Clone, Default)]
pub struct Requests(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    events: Vec<Event>,
    /// Whether one of the mirror's elements has the keyboard. eframe then assumes that the notebook does not.
    has_keyboard: bool,
}

impl Requests {
    /// Takes a request from the page: its kind, its target and its value, with a space between them.
    pub fn add(&self, request: &str) {
        let mut parts = request.splitn(3, ' ');
        let [kind, target, value] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let action = |action, data| {
            let target_node = NodeId(target.parse().ok()?);
            Some(Event::AccessKitActionRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data }))
        };
        let queue = &mut *self.0.lock();
        match kind {
            "keyboard" => queue.has_keyboard = target == "in",
            "focus" => queue.events.extend(action(Action::Focus, None)),
            "click" => queue.events.extend(action(Action::Click, None)),
            "text" => queue.events.extend(action(Action::SetValue, Some(ActionData::Value(value.into())))),
            "number" => queue.events.extend(action(Action::SetValue, value.parse().ok().map(ActionData::NumericValue))),
            "copy" => queue.events.push(Event::Copy),
            "paste" => queue.events.push(Event::Paste(value.into())),
            "key" => {
                let command = target.contains("control");
                let modifiers =
                    Modifiers { shift: target.contains("shift"), ctrl: command, command, ..Modifiers::NONE };
                let event = |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
                queue
                    .events
                    .extend(Key::from_name(value).into_iter().flat_map(|key| [event(key, true), event(key, false)]));
            }
            "hold" => queue.events.extend(Key::from_name(value).map(|key| Event::Key {
                key,
                physical_key: None,
                pressed: target == "down",
                repeat: false,
                modifiers: Modifiers::NONE,
            })),
            _ => {}
        }
    }

    pub(super) fn move_into(&self, input: &mut RawInput) {
        let queue = &mut *self.0.lock();
        input.events.append(&mut queue.events);
        input.focused |= queue.has_keyboard;
    }
}
