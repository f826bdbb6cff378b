//! Other systems, by the events that winit and eframe send there.

use eframe::egui::{ViewportCommand, ViewportEvent};

use super::*;
use crate::app::platform::{WindowError, WindowSystem};
use crate::files::{Storage, Store};
use crate::testing::Folder;

impl User {
    fn was_asked_to(&self, wanted: &ViewportCommand) -> bool {
        self.0.output().viewport_output.values().any(|window| window.commands.contains(wanted))
    }

    /// Presses Cmd+Q, and answers egui's command as eframe does. Returns whether the window stays open.
    fn stays_after_quit(&mut self) -> bool {
        let (key, modifiers) = (Key::Q, Modifiers::MAC_CMD | Modifiers::COMMAND);
        let press = Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers };
        self.0.input_mut().events.push(press);
        self.0.step();
        assert!(self.was_asked_to(&ViewportCommand::Close));
        self.0.input_mut().viewports.entry(Default::default()).or_default().events.push(ViewportEvent::Close);
        self.0.step();
        self.was_asked_to(&ViewportCommand::CancelClose)
    }
}

#[test]
fn the_first_try_at_quitting_is_stopped_while_text_cannot_be_kept() {
    let folder = Folder::new("full");
    std::fs::write(folder.0.join("file"), "").unwrap();
    let full = Store(Storage(folder.0.join("file/vecbook")));
    for (store, stays) in [(full, [true, false]), (folder.store(), [false, false])] {
        let mut user = User::opens(None, Some(store));
        user.writes("# Mine\n\n## One\n");
        assert_eq!([(); 2].map(|()| user.stays_after_quit()), stays);
    }
}

#[test]
fn a_macs_delete_key_removes_a_mark_and_does_not_turn_the_page() {
    for is_presenting in [false, true] {
        let mut user = User::at("vectors", "1");
        user.click("Board");
        user.activate("Vector");
        user.click("Select vector a");
        if is_presenting {
            user.key(Key::F5);
            user.key(Key::Tab);
            user.0.ctx.memory_mut(|memory| memory.stop_text_input());
            user.0.run();
        }
        user.key(Key::Backspace);
        assert!(user.state().is_on_board());
        user.does_not_see("Handle a");
    }
}

#[test]
fn no_dialog_invites_a_drop_under_wayland() {
    let sessions: [(&[&str], bool); 3] =
        [(&["DISPLAY"], true), (&["DISPLAY", "WAYLAND_DISPLAY"], false), (&["WAYLAND_SOCKET"], false)];
    for (variables, invites) in sessions {
        let mut user = User::at("vectors", "1");
        WindowSystem::of(true, |name| variables.contains(&name)).unwrap().install(&user.0.ctx);
        for dialog in ["Open…", "Class results…"] {
            user.click("File");
            user.0.get_by_label_contains(dialog).click();
            user.0.run();
            assert_eq!(user.is_told("drop"), invites, "{dialog} with {variables:?}");
            user.key(Key::Escape);
        }
    }
    assert_eq!(WindowSystem::of(true, |_| false), None);
    assert_eq!(WindowSystem::of(false, |name| name == "WAYLAND_DISPLAY"), Some(WindowSystem::Other));
}

/// Windows with no graphics driver has only OpenGL 1.1, which eframe's painter refuses in these words.
#[test]
fn the_error_for_missing_opengl_says_what_to_install() {
    let refusal = eframe::egui_glow::PainterError::from("egui_glow requires opengl 2.0+. ".to_owned());
    let message = WindowError::from(eframe::Error::OpenGL(refusal)).to_string();
    assert!(message.contains("driver") && message.contains("opengl 2.0+"), "{message}");
}
