//! A window on a desktop.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use eframe::egui::{Context, Id, Ui, ViewportBuilder, ViewportCommand};

use super::Copying;
use crate::app::notebook::{Notebook, Start};
use crate::app_state::{CourseStudent, OpenRequest};
use crate::built_in::{BUILT_IN, read_built_in};
use crate::drawing::Page;
use crate::files::{FIGURE_EXTENSIONS, Storage, Store, Watcher};
use crate::lesson::Lesson;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display")]
    NoDisplay,
    #[error("{0}. The window needs OpenGL, which comes with the driver for the computer's graphics")]
    Graphics(eframe::Error),
    #[error(transparent)]
    Other(eframe::Error),
}

impl From<eframe::Error> for WindowError {
    fn from(error: eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL};
        if matches!(error, Glutin(_) | NoGlutinConfigs(..) | OpenGL(_)) {
            Self::Graphics(error)
        } else {
            Self::Other(error)
        }
    }
}

/// Runs the window until it is closed.
pub fn open(start: Start) -> Result<(), WindowError> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let Some(window_system) = WindowSystem::of(cfg!(all(unix, not(target_os = "macos"))), is_set) else {
        return Err(WindowError::NoDisplay);
    };
    let viewport = ViewportBuilder::default()
        .with_app_id("vecbook")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png")).unwrap_or_default())
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions {
        viewport,
        // Quit in winit's menu ends the program at once. With no menu, egui gets Cmd+Q and asks the window to close.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext<'_>| {
        window_system.install(&creation.egui_ctx);
        creation.egui_ctx.add_plugin(super::browser_launcher::BrowserLauncher);
        let notebook = Notebook::new(&creation.egui_ctx, start, Storage::usual().map(|storage| Some(Store(storage))));
        Ok(Box::new(notebook) as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native("Vecbook", options, Box::new(create))?)
}

/// Shows why the window did not open. A program that is opened by a double click on Windows has no console to say so in.
pub fn show_start_error(why: &str) {
    if cfg!(windows) {
        let message_box = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        message_box.set_title("Vecbook").set_description(why).show();
    }
}

/// What draws the window, as far as that makes a difference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowSystem {
    Wayland,
    Other,
}

impl WindowSystem {
    /// Chooses from the environment's variables as winit does. Returns `None` if a display is needed and none is named.
    pub fn of(needs_display: bool, is_set: impl Fn(&str) -> bool) -> Option<Self> {
        if needs_display && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")) {
            Some(Self::Wayland)
        } else {
            (!needs_display || is_set("DISPLAY")).then_some(Self::Other)
        }
    }

    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// Whether a file that is dropped on the window arrives. winit 0.30 reports no drops under Wayland.
pub fn accepts_drops(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::NULL)) != Some(WindowSystem::Wayland)
}

pub struct Platform {
    /// The user has been told that closing the window would lose text.
    has_warned: bool,
    /// Watches the store's folder, which changes whenever a file in it is replaced or removed.
    store_watcher: Watcher,
}

impl Platform {
    pub fn new(ctx: &Context, store: Option<&Store>) -> Self {
        let (mut store_watcher, ctx) = (Watcher::default(), ctx.clone());
        let folder = store.map(|Store(Storage(folder))| folder.clone());
        store_watcher.watch(Vec::from_iter(folder), move || ctx.request_repaint());
        Self { has_warned: false, store_watcher }
    }

    /// Whether the store has changed since this was last asked.
    pub fn take_store_change(&self) -> bool {
        !self.store_watcher.changed().is_empty()
    }

    /// Stops the first try at closing the window while text would be lost. Says whether it has just done so.
    pub fn guard_closing(&mut self, ctx: &Context, would_lose_text: bool) -> bool {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        let stops = is_closing && would_lose_text && !self.has_warned;
        if stops {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.has_warned = would_lose_text && (self.has_warned || stops);
        stops
    }

    /// What has been dropped on the window.
    pub fn open_requests(&mut self, ctx: &Context) -> Vec<OpenRequest> {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        dropped.iter().map(|file| OpenRequest::Path(file.path().into())).collect()
    }

    /// Says whether the platform asks for the file itself, in place of our Open dialog.
    pub fn upload(&self, _: &Context) -> bool {
        false
    }

    /// Asks for some text files. A platform that reads them itself gives none here, and open requests later.
    pub fn choose_files(&self, _: &Context) -> Vec<PathBuf> {
        rfd::FileDialog::new().pick_files().unwrap_or_default()
    }

    pub fn show_address(&mut self, _fragment: &str, _new_entry: bool) {}
}

/// The built-in lessons. Reading them is most of the wait for the first frame, so two threads share it.
pub fn course() -> Vec<Lesson> {
    let (first_half, second_half) = BUILT_IN.split_at(BUILT_IN.len() / 2);
    let other_thread = std::thread::spawn(|| read_built_in(second_half));
    let mut lessons = read_built_in(first_half);
    lessons.extend(other_thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    lessons
}

pub fn seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub fn fill_screen(ui: &Ui, fill: bool) {
    ui.send_viewport_cmd(ViewportCommand::Fullscreen(fill));
}

/// Only a web page has to be told when a game takes the keyboard.
pub fn give_keys_to_game(_: bool) {}

pub fn copy_text(ctx: &Context, text: &str) -> Copying {
    ctx.copy_text(text.into());
    Copying::finished(Ok(()))
}

/// egui does not say when an image is refused, as it is under Wayland alone, so this asks the clipboard itself.
#[cfg(not(test))]
pub fn copy_image(_: &Context, page: &Page) -> Copying {
    let [width, height] = page.pixels.map(usize::from);
    let image = arboard::ImageData { width, height, bytes: crate::export::rgba(page).into() };
    let outcome = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_image(image));
    Copying::finished(outcome.map_err(|why| super::clipboard::CopyError::Image(why.into())))
}

/// A test leaves the computer's clipboard alone, and finds the image in the frame's output.
#[cfg(test)]
pub fn copy_image(ctx: &Context, page: &Page) -> Copying {
    let size = page.pixels.map(usize::from);
    ctx.copy_image(eframe::egui::ColorImage::from_rgba_unmultiplied(size, &crate::export::rgba(page)));
    Copying::finished(Ok(()))
}

/// The address that links start with, if the platform knows it.
pub fn site() -> Option<String> {
    None
}

/// The student that a course system has opened this page for. A desktop is in no course.
pub fn course_student() -> Option<CourseStudent> {
    None
}

pub fn choose(folder: bool) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new();
    if folder {
        dialog.pick_folder()
    } else {
        dialog
            .add_filter("Lessons, figures and classes", &[&["md", "txt", "json"][..], &FIGURE_EXTENSIONS].concat())
            .pick_file()
    }
}

pub fn choose_destination(path: &Path) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(path));
    dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file()
}
