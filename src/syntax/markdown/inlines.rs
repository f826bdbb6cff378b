//! What is inside a paragraph: words, emphasis, maths, code, links and images.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::signs::{DEGREE, Stars, foreign_markdown, stars, starts_an_item, stray_command, stray_dollar};
use super::{Inline, Reader, Within};
use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::locale::Message;
use crate::syntax::starts_a_price;
use crate::text::{Face, ParagraphKind, SafeUrl};

impl Reader<'_> {
    fn face(&self) -> Face {
        Face { bold: self.face.bold || self.is_all_bold || self.is_in_a_notes_title, ..self.face }
    }

    pub(super) fn push_words(&mut self, words: &str) {
        self.inlines.push(Inline::Words(words.into(), self.face()));
    }

    pub(super) fn start_inline(&mut self, tag: &Tag<'_>, span: Span) {
        match tag {
            Tag::Emphasis if stars(self.source, &span) == Stars::Multiply => self.push_words("*"),
            Tag::Strong if stars(self.source, &span) == Stars::Multiply => self.push_words("**"),
            Tag::Strong => self.face.bold = true,
            Tag::Emphasis => {
                self.face.italic = true;
                if stars(self.source, &span) == Stars::Unclear {
                    let diagnostic =
                        Diagnostic::new(span, "these stars are left out, and what is between them is in italics");
                    self.diagnostics.push(diagnostic.hint("for a product, write \\* or put it in $maths$").warning());
                }
            }
            Tag::Strikethrough => self.face.struck_out = true,
            // `[[1, 2], [3, 4]]` is no link to another note.
            Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. }
                if dest_url.contains(['[', ']']) || !dest_url.contains(char::is_alphabetic) =>
            {
                self.push_words("[[");
                self.closings.push("]]".into());
            }
            Tag::Link { link_type, dest_url, .. } => {
                let scheme = if *link_type == LinkType::Email { "mailto:" } else { "" };
                // A link to another file, or to a place in this one, is only its words.
                let Some(address) =
                    SafeUrl::new(&format!("{scheme}{dest_url}")).filter(|_| self.within != Within::Heading)
                else {
                    return self.closings.push(String::new());
                };
                // A slide or a printed page cannot be clicked, so the address is given too.
                let short = ["https://", "http://", "mailto:"]
                    .iter()
                    .fold(&**dest_url, |url, scheme| url.trim_start_matches(scheme));
                let is_own_words =
                    matches!(link_type, LinkType::Autolink | LinkType::Email | LinkType::WikiLink { .. });
                let is_shown = !is_own_words && self.source[span].matches(short).count() <= 1;
                self.closings.push(if is_shown { format!(" ({})", excerpt(short)) } else { String::new() });
                self.face.link = true;
                self.face.address_index = self.addresses.len() as u16;
                self.addresses.push(address);
            }
            Tag::Image { dest_url, .. } => {
                self.face.italic = true;
                self.push_words(&format!("[{}: ", self.locale.say(Message::Image)));
                // In `![[name|300]]`, what stands for the description is only a size.
                if self.source[span.clone()].contains('|') && self.source[span.clone()].starts_with("![[") {
                    self.push_words(&format!("{}, ", excerpt(dest_url)));
                }
                // One with no description is known by the name of its file.
                let name = dest_url.rsplit(['/', '\\']).next().filter(|_| self.source[span].starts_with("![]"));
                self.closings.push(format!("{}]", excerpt(name.unwrap_or_default())));
            }
            _ => {}
        }
    }

    pub(super) fn end_inline(&mut self, tag: TagEnd, span: &Span) {
        match tag {
            TagEnd::Emphasis if stars(self.source, span) == Stars::Multiply => self.push_words("*"),
            TagEnd::Strong if stars(self.source, span) == Stars::Multiply => self.push_words("**"),
            TagEnd::Strong => self.face.bold = false,
            TagEnd::Emphasis => self.face.italic = false,
            TagEnd::Strikethrough => self.face.struck_out = false,
            TagEnd::Link | TagEnd::Image => {
                if tag == TagEnd::Link {
                    self.face = Face { link: false, address_index: 0, ..self.face };
                }
                let closing = self.closings.pop().unwrap_or_default();
                self.push_words(&closing);
                self.face.italic &= tag != TagEnd::Image;
            }
            _ => {}
        }
    }

    pub(super) fn inline(&mut self, event: Event<'_>, span: Span) {
        // A heading and a table's cell are one paragraph each, whatever is in them.
        let is_one_paragraph = self.within == Within::Heading || self.table.is_some();
        let masked = self.masked_maths.get(&span.start).cloned();
        match event {
            Event::Code(_) => {
                let code = self.source[span].trim_matches('`').trim();
                if self.within == Within::Heading {
                    self.push_words(code);
                } else {
                    self.inlines.push(Inline::Code(code.into()));
                }
            }
            Event::InlineMath(_) => match masked {
                Some(inside) => self.inlines.extend(inside.map(Inline::Maths)),
                None if starts_a_price(&self.source[span.start + 1..]) => {
                    self.inlines.push(Inline::Live(span, self.face()));
                }
                None => self.inlines.push(Inline::Maths(span.start + 1..span.end - 1)),
            },
            Event::DisplayMath(_) => {
                let maths = Inline::Display(masked.flatten().unwrap_or(span.start + 2..span.end - 2));
                if is_one_paragraph {
                    self.inlines.push(maths);
                } else {
                    self.end_paragraph();
                    self.add(ParagraphKind::Display, vec![maths]);
                }
            }
            Event::SoftBreak if !self.is_in_a_notes_title && !starts_an_item(&self.source[span.end..]) => {
                self.push_words(" ");
            }
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::InlineHtml(html) if !["<br>", "<br/>", "<br />"].contains(&&*html) => {
                let source = self.source[span.clone()].into();
                self.inlines.push(Inline::Words(source, Face { code: true, ..Face::default() }));
                self.shown_as_source(span, "HTML");
            }
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) if is_one_paragraph || self.face.link => {
                self.push_words(" ");
            }
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) => self.end_paragraph(),
            Event::FootnoteReference(name) => self.push_words(&format!("[{name}]")),
            Event::TaskListMarker(is_ticked) => {
                self.push_words(if is_ticked { "[✓] " } else { "[\u{a0}\u{a0}\u{a0}] " });
            }
            _ => {}
        }
    }

    pub(super) fn words(&mut self, text: &str, span: Span) {
        if self.within == Within::Heading {
            return self.push_words(if text.contains("{{") { &self.source[span] } else { text });
        }
        self.diagnostics
            .extend(stray_dollar(self.source, span.clone()).or_else(|| stray_command(self.source, span.clone())));
        let written = &self.source[span.clone()];
        // Pandoc gives an image its size in braces after it.
        if self.source[..span.start].ends_with(')')
            && ["{width=", "{height=", "{ width="].iter().any(|start| text.starts_with(start))
        {
            return self.push_words(text.split_once('}').map_or("", |(_, rest)| rest));
        }
        if let Some(what) = foreign_markdown(written) {
            self.shown_as_source(span.clone(), what);
        }
        let starts_a_paragraph = self.inlines.is_empty();
        if starts_a_paragraph && written.starts_with("##") {
            let diagnostic = Diagnostic::new(span.clone(), "this is shown as plain text, not as a heading");
            self.diagnostics.push(diagnostic.hint("put a space after the ##").warning());
        } else if starts_a_paragraph && written.starts_with(":::") {
            self.shown_as_source(span.clone(), "a block between colons");
        } else if starts_a_paragraph
            && self.quotes > 0
            && let Some((kind, title)) = text.strip_prefix("[!").and_then(|rest| rest.split_once(']'))
        {
            self.is_in_a_notes_title = true;
            let title = title.trim_start_matches(['+', '-']);
            let colon = if title.trim().is_empty() { "" } else { ":" };
            return self.push_words(&format!("{}{colon}{title}", super::title_from(&kind.to_lowercase())));
        }
        if text.contains("{{") || (text.contains('{') && written == text && !text.contains(DEGREE)) {
            self.inlines.push(Inline::Live(span, self.face()));
        } else if text.contains('|') == written.contains('|') || text.len() != written.len() {
            self.push_words(&text.replace(&format!("{DEGREE}{{}}"), "°").replace(DEGREE, "°"));
        } else {
            // A mask has taken these bars for maths, and Markdown has not.
            self.push_words(written);
        }
    }
}
