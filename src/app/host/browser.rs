//! A page in a browser. `web/index.html` has the elements that are named here.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use eframe::egui::{Context, Ui};
use js_sys::Uint8Array;
use js_sys::futures::spawn_local;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Event, HtmlInputElement};

use crate::app::arrival::Arrival;
use crate::app::notebook::{Notebook, Start};
use crate::files::{Drawer, LessonFile, Store};
use crate::lesson::MAX_BYTES;

/// Starts the notebook on the page's canvas, then tells the page's script how that went.
pub fn open() -> ExitCode {
    spawn_local(async {
        let create = |creation: &eframe::CreationContext<'_>| {
            let store = Drawer::usual().map(|drawer| Some(Store(drawer)));
            Ok(Box::new(Notebook::new(&creation.egui_ctx, Start::default(), store)) as Box<dyn eframe::App>)
        };
        let Some(canvas) = element("notebook") else { return };
        let started = eframe::WebRunner::new().start(canvas, Default::default(), Box::new(create)).await;
        let event = Event::new(if started.is_ok() { "vecbook-started" } else { "vecbook-failed" });
        let _ = document().zip(event.ok()).map(|(document, event)| document.dispatch_event(&event));
    });
    ExitCode::SUCCESS
}

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn element<T: JsCast>(id: &str) -> Option<T> {
    document()?.get_element_by_id(id)?.dyn_into().ok()
}

#[derive(Default)]
pub struct Host {
    /// Files that the browser has finished reading.
    read: Rc<RefCell<Vec<Arrival>>>,
    /// The address's fragment, as it was last seen or set.
    fragment: Option<String>,
}

impl Host {
    /// Files that were dropped or chosen, and any change of address.
    pub fn arrivals(&mut self, ctx: &Context) -> Vec<Arrival> {
        for file in ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            file.web_file().inspect(|&file| read(file.clone(), self.read.clone(), ctx.clone()));
        }
        self.read.take().into_iter().chain(self.visit()).collect()
    }

    fn visit(&mut self) -> Option<Arrival> {
        let window = web_sys::window()?;
        let url = window.location().hash().ok()?;
        let before = self.fragment.replace(url.clone());
        let ours = window.history().and_then(|history| history.state()).is_ok_and(|state| state == "vecbook");
        (before.as_ref() != Some(&url) && !url.is_empty())
            .then(|| if ours { Arrival::Revisit { url, reloaded: before.is_none() } } else { Arrival::Link(url) })
    }

    /// Says whether the host asks for the file itself, in place of our Open dialog.
    pub fn upload(&self, ctx: &Context) -> bool {
        let Some(input) = element::<HtmlInputElement>("upload") else { return true };
        let (chooser, finished, ctx) = (input.clone(), self.read.clone(), ctx.clone());
        let chosen = Closure::once_into_js(move || {
            let Some(files) = chooser.files() else { return };
            (0..files.length()).filter_map(|i| files.get(i)).for_each(|file| read(file, finished.clone(), ctx.clone()));
            // Otherwise choosing the same file again would be no change.
            chooser.set_value("");
        });
        input.set_onchange(Some(chosen.unchecked_ref()));
        input.click();
        true
    }

    pub fn show_address(&mut self, fragment: &str, new_entry: bool) {
        let (Some(window), Some(site)) = (web_sys::window(), site()) else { return };
        let (url, ours) = (Some(site + fragment), JsValue::from("vecbook"));
        // A browser refuses when it is asked too often, and the next change then catches up.
        let _ = window.history().and_then(|history| match new_entry {
            true => history.push_state_with_url(&ours, "", url.as_deref()),
            false => history.replace_state_with_url(&ours, "", url.as_deref()),
        });
        self.fragment = window.location().hash().ok();
    }
}

fn read(file: web_sys::File, finished: Rc<RefCell<Vec<Arrival>>>, ctx: Context) {
    spawn_local(async move {
        let buffer = async { file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1)?.array_buffer().await }.await;
        let buffer = buffer.map_err(|_| format!("cannot read {}: choose a lesson file, not a folder", file.name()));
        let lesson =
            buffer.and_then(|b| LessonFile::from_bytes(Path::new(&file.name()), &Uint8Array::new(&b).to_vec()));
        finished.borrow_mut().push(Arrival::File(lesson));
        ctx.request_repaint();
    });
}

pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Where the browser refuses, as a phone's may, presenting fills the page.
pub fn fill_screen(_: &Ui, fill: bool) {
    match document() {
        Some(document) if fill => _ = document.document_element().map(|page| page.request_fullscreen()),
        Some(document) if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        _ => {}
    }
}

/// The clipboard is only for pages that came by HTTPS or from this computer.
pub fn can_copy() -> bool {
    web_sys::window().is_some_and(|window| window.is_secure_context())
}

/// The address that links start with, if the host knows it.
pub fn site() -> Option<String> {
    Some(web_sys::window()?.location().href().ok()?.split('#').next()?.into())
}

pub fn choose(_folder: bool) -> Option<PathBuf> {
    None
}

pub fn choose_destination(_: &Path) -> Option<PathBuf> {
    None
}
