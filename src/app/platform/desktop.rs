//! A window on a desktop.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use eframe::egui::{Context, Ui, ViewportBuilder, ViewportCommand};

use super::Copying;
use crate::app::notebook::{Notebook, Start};
use crate::app::state::{CourseStudent, OpenRequest};
use crate::drawing::Page;
use crate::files::FIGURE_EXTENSIONS;
use crate::files::{Storage, Store};
use crate::lesson::{BUILT_IN, Lesson, read_built_in};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display")]
    NoDisplay,
    #[error(transparent)]
    Graphics(#[from] eframe::Error),
}

/// Runs the window until it is closed.
pub fn open(start: Start) -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(WindowError::NoDisplay);
    }
    let viewport = ViewportBuilder::default()
        .with_app_id("vecbook")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png")).unwrap_or_default())
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let notebook = Notebook::new(&creation.egui_ctx, start, Storage::usual().map(|storage| Some(Store(storage))));
        Ok(Box::new(notebook) as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native("Vecbook", options, Box::new(create))?)
}

pub struct Platform {
    /// The user has been told that closing the window would lose text.
    has_warned: bool,
}

impl Platform {
    pub fn new(_: &Context) -> Self {
        Self { has_warned: false }
    }

    /// Whether another window is known to have changed the store. A desktop gives no word of that.
    pub fn take_store_change(&self) -> bool {
        false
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

pub fn report_to_course(_report: &str) {}

pub fn choose(folder: bool) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new();
    if folder {
        dialog.pick_folder()
    } else {
        dialog.add_filter("Lessons and figures", &[&["md", "txt"][..], &FIGURE_EXTENSIONS].concat()).pick_file()
    }
}

pub fn choose_destination(path: &Path) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(path));
    dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file()
}
