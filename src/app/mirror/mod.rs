//! Lets a screen reader and the keyboard use the site, where eframe drops egui's AccessKit tree.
//!
//! This plugin takes the tree from a frame's output and hands it to `web/mirror.js`, which keeps a real element for each
//! node. What is done to those elements comes back as requests, which join the next frame's input.

mod requests;
mod tree;

use eframe::egui::{Context, Event, FullOutput, Key, Plugin, PointerButton, RawInput, Ui};

pub use requests::Requests;

/// While something moves by itself, the tree is made no more often than once in this many seconds.
const INTERVAL: f64 = 0.25;

pub struct Mirror {
    send: Box<dyn Fn(&str) + Send + Sync>,
    requests: Requests,
    /// The tree that the page has.
    sent: String,
    /// When the tree was last made, and when the user last pressed or typed something.
    made_at: f64,
    used_at: f64,
    pointer_is_down: bool,
}

impl Mirror {
    /// The plugin, which calls `send` with each new tree, and the queue for the page's requests.
    pub fn new(send: impl Fn(&str) + Send + Sync + 'static) -> (Self, Requests) {
        let requests = Requests::default();
        let mirror = Self {
            send: Box::new(send),
            requests: requests.clone(),
            sent: String::new(),
            made_at: f64::NEG_INFINITY,
            used_at: f64::NEG_INFINITY,
            pointer_is_down: false,
        };
        (mirror, requests)
    }
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    /// Making the tree takes time, so a drag goes without it, and it catches up when the drag ends.
    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.requests.move_into(input);
        // `web/keys.js` presses this button only to have a frame run at once.
        input.events.retain(|event| !matches!(event, Event::PointerButton { button: PointerButton::Extra2, .. }));
        let now = input.time.unwrap_or_default();
        // A game's keys come all the time, and its frames have no time to spare.
        let is_playing = super::game::has_keyboard(ctx);
        for event in &input.events {
            match event {
                Event::PointerButton { pressed, .. } => (self.pointer_is_down, self.used_at) = (*pressed, now),
                Event::PointerGone => self.pointer_is_down = false,
                Event::Key { key, .. } if is_playing && *key != Key::Tab => {}
                Event::Key { .. } | Event::AccessKitActionRequest(_) => self.used_at = now,
                _ => {}
            }
        }
        if !self.pointer_is_down && (now < self.used_at + INTERVAL || now >= self.made_at + INTERVAL) {
            self.made_at = now;
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.pointer_is_down && ui.input(|input| input.time) != self.made_at {
            ui.request_repaint_after_secs(INTERVAL as f32 + 0.05);
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &output.platform_output.accesskit_update else { return };
        let tree = tree::json(update, output.pixels_per_point);
        if tree != self.sent {
            (self.send)(&tree);
            self.sent = tree;
        }
    }
}
