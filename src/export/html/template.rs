//! What every page has: the plain text that shows at once, and the place where the notebook then starts.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::export::formats::escape;
use crate::link::Portion;
use crate::locale::{Locale, Message};

/// The notebook as a browser runs it, which `web/build` makes.
pub struct WebProgram {
    pub script: String,
    pub wasm: Vec<u8>,
}

/// `web/page.js` and `app/platform/browser.rs` find this page's parts by their ids.
pub struct PageTemplate<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub locale: Locale,
    /// The HTML that is read until the notebook has started.
    pub plain: &'a str,
}

/// What a standalone page opens on.
pub struct StartOptions<'a> {
    pub link: &'a str,
    pub portion: Portion,
    /// Whether the page reports to the course that it is shown in.
    pub is_scorm: bool,
}

impl PageTemplate<'_> {
    /// A page of the site, which loads the program from beside it.
    pub fn on_the_site(&self) -> String {
        let policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:";
        let head = "<link rel=\"icon\" href=\"icon.svg\">\n<script defer src=\"page.js\"></script>\n";
        self.page(policy, head, "", "")
    }

    /// A page that holds the program, and so asks nothing of any host.
    pub fn with_program(
        &self,
        StartOptions { link, portion, is_scorm }: StartOptions<'_>,
        program: &WebProgram,
    ) -> String {
        let policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; img-src data: blob:";
        let scorm = if is_scorm { " data-scorm" } else { "" };
        let settings = format!(r#" data-link="{link}" data-only="{portion}"{scorm}"#);
        let wasm = BASE64.encode(compress_to_vec_zlib(&program.wasm, 6));
        let scripts = format!(
            "<script id=\"program\" type=\"application/octet-stream\">{wasm}</script>\n<script>{}</script>\n",
            program.script
        );
        self.page(policy, "<link rel=\"icon\" href=\"data:,\">\n", &settings, &scripts)
    }

    /// A page that has only the plain text and its pictures.
    pub fn without_program(&self) -> String {
        let body = format!("<body>\n<main id=\"plain\">\n{}</main>\n</body>", self.plain);
        self.document("default-src 'none'; img-src data:", "<link rel=\"icon\" href=\"data:,\">\n", &body)
    }

    fn page(&self, policy: &str, head: &str, settings: &str, scripts: &str) -> String {
        let Self { locale, plain, .. } = self;
        // An iPhone or an iPad runs no script in a saved file, whatever its settings are.
        let needs_script = if scripts.is_empty() { Message::NeedsScript } else { Message::FileNeedsScript };
        let [loading, needs_script] = [Message::Loading, needs_script].map(|message| locale.say(message));
        let body = format!(
            r#"<body{settings}>
<main id="plain">
<div id="status" hidden><p id="message" role="status">{loading}</p><progress id="bar" aria-label="{loading}"></progress></div>
<noscript><p class="position">{needs_script}</p></noscript>
{plain}</main>
<main id="live" aria-label="Vecbook" inert>
<canvas id="notebook" aria-label="Vecbook"></canvas>
<div id="mirror"></div>
<div id="announcements" aria-live="polite"></div>
<input id="upload" type="file" multiple hidden>
</main>
{scripts}</body>"#
        );
        self.document(policy, head, &body)
    }

    fn document(&self, policy: &str, head: &str, body: &str) -> String {
        let (locale, title, description) = (self.locale, escape(self.title), escape(self.description));
        let style = include_str!("page.css");
        format!(
            r#"<!doctype html>
<html lang="{locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="{policy}; style-src 'unsafe-inline'">
<meta name="description" content="{description}">
<title>{title}</title>
<style>
{style}</style>
{head}</head>
{body}
</html>
"#
        )
    }
}
