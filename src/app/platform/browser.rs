//! A page in a browser. `export/html/template.rs` has the elements that are named here.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use eframe::egui::{Context, Ui};
use js_sys::futures::spawn_local;
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, Clipboard, ClipboardItem, CustomEvent, CustomEventInit, Document, Event, File,
    HtmlInputElement,
};

use super::Copying;
use super::clipboard::CopyError;
use crate::app::mirror::Mirror;
use crate::app::notebook::{Notebook, Start};
use crate::app_state::{CourseStudent, OpenRequest};
pub use crate::built_in::course;
use crate::drawing::Page;
use crate::files::{BrowserError, FileError, RawFile, Storage, Store};
use crate::homework::MAX_CLASS_BYTES;
use crate::link::Portion;

/// Starts the notebook on the page's canvas, then tells the page's script how that went.
pub fn open() -> ExitCode {
    spawn_local(async {
        let create = |creation: &eframe::CreationContext<'_>| {
            let portion = setting("only").and_then(|only| only.parse().ok());
            let store = match portion {
                None if !is_framed() => Storage::usual().map(|storage| Some(Store(storage))),
                // Another site's page often blocks the storage, and its reader needs no notice of that.
                None | Some(Portion::Lesson) => Ok(Storage::usual().ok().map(Store)),
                Some(Portion::Figure | Portion::Step) => Ok(None),
            };
            let prefers_reduced_motion = setting("reduced-motion").is_some();
            let start = Start {
                lesson: setting("link").map(OpenRequest::Link),
                portion,
                prefers_reduced_motion,
                ..Start::default()
            };
            start_mirror(&creation.egui_ctx);
            creation.egui_ctx.add_glyph_rasterizer(super::browser_glyphs::rasterizer());
            Ok(Box::new(Notebook::new(&creation.egui_ctx, start, store)) as Box<dyn eframe::App>)
        };
        let Some(canvas) = element("notebook") else { return };
        // In a frame, `web/frame.js` decides which turns of the wheel and which swipes are the outer page's.
        let options = eframe::WebOptions { should_prevent_default: Box::new(|_| !is_framed()), ..Default::default() };
        let started = eframe::WebRunner::new().start(canvas, options, Box::new(create)).await;
        tell_page(if started.is_ok() { "vecbook-started" } else { "vecbook-failed" }, "");
    });
    ExitCode::SUCCESS
}

fn start_mirror(ctx: &Context) {
    let (mirror, requests) = Mirror::new(|tree| tell_page("vecbook-tree", tree));
    ctx.add_plugin(mirror);
    let ctx = ctx.clone();
    let on_request = Closure::<dyn Fn(CustomEvent)>::new(move |event: CustomEvent| {
        requests.add(&event.detail().as_string().unwrap_or_default());
        ctx.request_repaint();
    });
    let listener = on_request.into_js_value();
    document().map(|document| document.add_event_listener_with_callback("vecbook-request", listener.unchecked_ref()));
}

/// Sends an event to the page's scripts.
fn tell_page(name: &str, detail: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&detail.into());
    let event = CustomEvent::new_with_event_init_dict(name, &options).ok();
    document().zip(event).map(|(document, event)| document.dispatch_event(&event));
}

/// One of the `data-` attributes of the page's body.
fn setting(name: &str) -> Option<String> {
    document()?.body()?.get_attribute(&format!("data-{name}"))
}

/// Whether this page is inside another.
fn is_framed() -> bool {
    setting("framed").is_some()
}

/// The student that a course system has opened this page for, as `web/scorm.js` has found.
pub fn course_student() -> Option<CourseStudent> {
    let [id, saved] = ["student-id", "saved"].map(|name| setting(name).unwrap_or_default());
    Some(CourseStudent { id, name: setting("student")?, saved, deliver: report_to_course })
}

/// The page's script handles the event at once, and notes whether the course system has stored the report.
fn report_to_course(report: &str) -> bool {
    tell_page("vecbook-report", report);
    setting("delivered").is_some()
}

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn element<T: JsCast>(id: &str) -> Option<T> {
    document()?.get_element_by_id(id)?.dyn_into().ok()
}

pub struct Platform {
    /// Files that the browser has finished reading.
    read: Rc<RefCell<Vec<OpenRequest>>>,
    /// The address's fragment, as it was last seen or set.
    fragment: Option<String>,
    /// Another tab has changed the storage.
    store_has_changed: Rc<Cell<bool>>,
    /// Makes the browser ask before it leaves the page.
    ask_before_leaving: Function,
}

impl Platform {
    pub fn new(ctx: &Context, _: Option<&Store>) -> Self {
        let store_has_changed = Rc::new(Cell::new(false));
        let has_changed = store_has_changed.clone();
        let ctx = ctx.clone();
        let on_storage = Closure::<dyn Fn()>::new(move || {
            has_changed.set(true);
            ctx.request_repaint();
        });
        if let Some(window) = web_sys::window() {
            window.set_onstorage(Some(on_storage.into_js_value().unchecked_ref()));
        }
        let ask = Closure::<dyn Fn(Event)>::new(|event: Event| event.prevent_default());
        let ask_before_leaving = ask.into_js_value().unchecked_into();
        Self { read: Rc::default(), fragment: None, store_has_changed, ask_before_leaving }
    }

    /// Whether another tab has changed the store since this was last asked.
    pub fn take_store_change(&self) -> bool {
        self.store_has_changed.take()
    }

    /// Has the browser ask before the page is left while text would be lost. The browser does the telling too.
    pub fn guard_closing(&mut self, _: &Context, would_lose_text: bool) -> bool {
        if let Some(window) = web_sys::window() {
            window.set_onbeforeunload(would_lose_text.then_some(&self.ask_before_leaving));
        }
        false
    }

    /// Files that were dropped or chosen, and any change of address.
    pub fn open_requests(&mut self, ctx: &Context) -> Vec<OpenRequest> {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !dropped.is_empty() {
            read(dropped.iter().filter_map(|file| file.web_file().cloned()).collect(), self.read.clone(), ctx.clone());
        }
        self.read.take().into_iter().chain(self.visit()).collect()
    }

    fn visit(&mut self) -> Option<OpenRequest> {
        let window = web_sys::window().filter(|_| setting("only").is_none())?;
        let url = window.location().hash().ok()?;
        let before = self.fragment.replace(url.clone());
        let ours = window.history().and_then(|history| history.state()).is_ok_and(|state| state == "vecbook");
        match before {
            _ if before.as_ref() == Some(&url) => None,
            None if url.is_empty() => None,
            _ if url.is_empty() => Some(OpenRequest::Revisited(url)),
            _ if !ours => Some(OpenRequest::Link(url)),
            None => Some(OpenRequest::Reloaded(url)),
            Some(_) => Some(OpenRequest::Revisited(url)),
        }
    }

    /// Says whether the platform asks for the file itself, in place of our Open dialog.
    pub fn upload(&self, ctx: &Context) -> bool {
        let Some(input) = element::<HtmlInputElement>("upload") else { return true };
        let chooser = input.clone();
        let finished = self.read.clone();
        let ctx = ctx.clone();
        let chosen = Closure::once_into_js(move || {
            let Some(files) = chooser.files() else { return };
            read((0..files.length()).filter_map(|index| files.get(index)).collect(), finished, ctx);
            // The chooser is emptied, or choosing the same file again would fire no event.
            chooser.set_value("");
        });
        input.set_onchange(Some(chosen.unchecked_ref()));
        input.click();
        true
    }

    /// Asks for some text files. They come later, as open requests.
    pub fn choose_files(&self, ctx: &Context) -> Vec<PathBuf> {
        self.upload(ctx);
        Vec::new()
    }

    /// A frame shares its history with the page that it is in, so it adds no entry. A portion keeps its address.
    pub fn show_address(&mut self, fragment: &str, new_entry: bool) {
        let Some(window) = web_sys::window().filter(|_| setting("only").is_none()) else { return };
        let url = Some(fragment);
        let ours = JsValue::from("vecbook");
        // A browser refuses when it is asked too often, and the next change then catches up.
        let _ = window.history().and_then(|history| match new_entry && !is_framed() {
            true => history.push_state_with_url(&ours, "", url),
            false => history.replace_state_with_url(&ours, "", url),
        });
        self.fragment = window.location().hash().ok();
    }
}

/// The files arrive together, so that a notice about one is not withdrawn by the next.
fn read(files: Vec<File>, finished: Rc<RefCell<Vec<OpenRequest>>>, ctx: Context) {
    spawn_local(async move {
        let mut open_requests = Vec::new();
        for file in files {
            open_requests.push(OpenRequest::Upload(read_file(&file).await));
        }
        finished.borrow_mut().extend(open_requests);
        ctx.request_repaint();
    });
}

async fn read_file(file: &File) -> Result<RawFile, FileError> {
    let buffer = async { file.slice_with_i32_and_i32(0, MAX_CLASS_BYTES as i32 + 1)?.array_buffer().await }.await;
    let buffer = buffer.map_err(|_| BrowserError::UploadUnreadable(file.name()))?;
    Ok(RawFile { name: file.name(), bytes: Uint8Array::new(&buffer).to_vec() })
}

pub fn accepts_drops(_: &Context) -> bool {
    true
}

pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Where the browser refuses, as a phone's may, presenting fills the page.
pub fn fill_screen(_: &Ui, fill: bool) {
    // `web/keys.js` reads this when full screen ends.
    document()
        .and_then(|document| document.body())
        .map(|body| body.toggle_attribute_with_force("data-presenting", fill));
    match document() {
        Some(document) if fill => {
            document.document_element().map(|page| page.request_fullscreen());
        }
        Some(document) if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        _ => {}
    }
}

/// Tells `web/keys.js` whether a game has the keyboard.
pub fn give_keys_to_game(has_keyboard: bool) {
    document()
        .and_then(|document| document.body())
        .map(|body| body.toggle_attribute_with_force("data-game", has_keyboard));
}

pub fn copy_text(ctx: &Context, text: &str) -> Copying {
    copy(ctx, "a link can be copied from the address bar", |clipboard| Ok(clipboard.write_text(text)))
}

/// eframe would copy premultiplied colours, which turn a transparent figure's fills grey, so this copies our own PNG.
pub fn copy_image(ctx: &Context, page: &Page) -> Copying {
    copy(ctx, "use Export to download the figure", |clipboard| {
        let png = crate::export::png(page).map_err(|_| JsValue::NULL)?;
        let options = BlobPropertyBag::new();
        options.set_type("image/png");
        let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(&*png)), &options)?;
        let blobs = Object::new();
        Reflect::set(&blobs, &"image/png".into(), &blob)?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&blobs)?;
        Ok(clipboard.write(&Array::of1(&item)))
    })
}

/// Safari allows a copy only during the click that asks for it, so `write` is called at once.
fn copy(ctx: &Context, advice: &'static str, write: impl FnOnce(Clipboard) -> Result<Promise, JsValue>) -> Copying {
    let refusal = CopyError::Refused { advice };
    // The clipboard is only for pages that came by HTTPS or from this computer.
    let window = web_sys::window().filter(web_sys::Window::is_secure_context);
    let Some(Ok(written)) = window.map(|window| write(window.navigator().clipboard())) else {
        return Copying::finished(Err(refusal));
    };
    let copying = Copying::default();
    let (shared, ctx) = (copying.clone(), ctx.clone());
    spawn_local(async move {
        shared.finish(written.await.map(drop).map_err(|_| refusal));
        ctx.request_repaint();
    });
    copying
}

/// The address that links start with, if the platform knows it.
pub fn site() -> Option<String> {
    let address = web_sys::window()?.location().href().ok().filter(|address| address.starts_with("http"))?;
    Some(address.split('#').next()?.into())
}

pub fn choose(_folder: bool) -> Option<PathBuf> {
    None
}

pub fn choose_destination(_: &Path) -> Option<PathBuf> {
    None
}
