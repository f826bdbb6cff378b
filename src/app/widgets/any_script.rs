//! Text in any script, such as a student's name.
//!
//! Our typesetter has only the bundled fonts, so egui draws this text, with the system's fonts where ours have no glyph.
//! egui lays everything out from left to right, so right-to-left text is put in visual order first.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, FontId, Galley, Response, Sense, Ui, WidgetInfo};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use crate::app::platform;

/// A zero-width space. In a browser, egui shapes the text on each side of it apart, and so leaves its order alone.
pub const RUN_BREAK: &str = "\u{200b}";

/// How much text egui can shape at once with a system font.
#[derive(Clone, Copy)]
enum Shaping {
    /// A desktop joins and orders the letters of a word, but not the words.
    Words,
    /// A browser draws each letter alone.
    Letters,
}

/// One line of text in the order in which egui must be given it.
pub fn visual(text: &str) -> String {
    reordered(text, if platform::IS_WEB { Shaping::Letters } else { Shaping::Words })
}

fn reordered(text: &str, shaping: Shaping) -> String {
    let text = text.replace(char::is_control, " ");
    let bidi = ParagraphBidiInfo::new(&text, None);
    if !bidi.has_rtl() {
        return text;
    }
    let (levels, runs) = bidi.visual_runs(0..text.len());
    let mirrored = |piece: &str| -> String {
        piece.chars().map(|c| unicode_bidi_mirroring::get_mirrored(c).unwrap_or(c)).collect()
    };
    let in_order = |run: std::ops::Range<usize>| match (levels[run.start].is_rtl(), shaping) {
        (false, _) => text[run].to_owned(),
        (true, Shaping::Words) => text[run].split_word_bounds().rev().map(mirrored).collect(),
        (true, Shaping::Letters) => {
            let joined = ar_reshaper::reshape_line(&text[run]);
            joined.graphemes(true).rev().map(|letter| format!("{RUN_BREAK}{}{RUN_BREAK}", mirrored(letter))).collect()
        }
    };
    runs.into_iter().map(in_order).collect()
}

/// Lays out one line no wider than `width`. A longer text loses its end, and an ellipsis shows that.
pub fn fitted(ui: &Ui, text: &str, font: &FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let lay_out = |text: &str| ui.painter().layout_no_wrap(visual(text), font.clone(), colour);
    let whole = lay_out(text);
    if whole.size().x <= width {
        return whole;
    }
    let cut_at = |end: usize| lay_out(&format!("{}…", text[..end].trim_end()));
    let ends: Vec<usize> = text.grapheme_indices(true).map(|(at, _)| at).collect();
    let fitting = ends.partition_point(|&end| cut_at(end).size().x <= width);
    cut_at(ends[..fitting].last().copied().unwrap_or(0))
}

/// Adds one line that fits the width that is left. A screen reader hears all of it.
pub fn line(ui: &mut Ui, text: &str, font: &FontId, colour: Color32) -> Response {
    let galley = fitted(ui, text, font, colour, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.painter().galley(rect.min, galley, colour);
    response
}

/// Adds a widget whose words have a name in them. `words` makes those from the name, and `add` shows them.
pub fn with_name(name: &str, words: impl Fn(&str) -> String, add: impl FnOnce(String) -> Response) -> Response {
    let response = add(words(&visual(name)));
    response.ctx.accesskit_node_builder(response.id, |node| match node.role() {
        Role::Label => node.set_value(words(name)),
        _ => node.set_label(words(name)),
    });
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_to_right_names_stay_as_they_are() {
        for name in ["Nguyễn Văn An", "王小明", "प्रिया शर्मा", "Ana (B)"] {
            assert_eq!([Shaping::Words, Shaping::Letters].map(|shaping| reordered(name, shaping)), [name, name]);
        }
    }

    #[test]
    fn the_first_word_of_a_right_to_left_name_goes_on_the_right() {
        assert_eq!(reordered("محمد علي", Shaping::Words), "علي محمد");
        assert_eq!(reordered("דנה (ב) 12", Shaping::Words), "12 (ב) דנה");
        assert_eq!(reordered("محمد…", Shaping::Words), "…محمد");
    }

    /// The codes are Unicode's presentation forms: a final dal, a medial meem, a medial hah and an initial meem.
    #[test]
    fn a_browser_gets_joined_letters_from_left_to_right() {
        let runs = |name| -> Vec<String> {
            reordered(name, Shaping::Letters).split(RUN_BREAK).filter(|run| !run.is_empty()).map(String::from).collect()
        };
        assert_eq!(runs("محمد"), ["\u{feaa}", "\u{fee4}", "\u{fea4}", "\u{fee3}"]);
        assert_eq!(runs("Ana דנה"), ["Ana ", "\u{5d4}", "\u{5e0}", "\u{5d3}"]);
    }
}
