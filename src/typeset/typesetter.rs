//! A word or a formula to glyphs, measured in ems.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use kurbo::{BezPath, Point, Rect, Shape, Stroke, StrokeOpts};
use ratex_layout::{FallbackGlyphMetrics, LayoutOptions};
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;
use ratex_types::path_command::PathCommand;
use unicode_normalization::UnicodeNormalization;

use super::fonts::{Fonts, Outline, Shaped};
use super::glyph_colour::GlyphColour;
use super::patterns::DigitTemplate;
use crate::diagnostic::excerpt;
use crate::text::{Face, Hue, Ink, parse_tex, plain_maths};

/// A mode's cache starts again when it holds this many words or formulas.
const MAX_CACHED: usize = 1_500;

/// The typewriter font is small for its em, so it is set this much larger. Each of its letters then takes this many ems.
const CODE_SCALE: f64 = 1.1;
pub(super) const CODE_ADVANCE: f64 = 0.525 * CODE_SCALE;

#[derive(Clone, Debug)]
pub struct Glyph {
    pub outline: Rc<Outline>,
    pub at: Point,
    pub size: f64,
    pub colour: GlyphColour,
    /// The character that a reader copies the glyph as. A rule has none.
    pub character: Option<char>,
}

/// One word or formula. The origin of its glyphs is the left end of their baseline.
#[derive(Debug, Default)]
pub struct TypesetRun {
    /// The word's characters, or the formula's TeX.
    pub source: String,
    pub mode: Mode,
    pub glyphs: Vec<Glyph>,
    pub width: f64,
    pub ascent: f64,
    pub descent: f64,
}

/// What a run is set as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    Words(Face),
    /// Maths in a line of text, with small fractions.
    #[default]
    Inline,
    Display,
}

/// Owns the fonts, and remembers what it has set.
#[derive(Default)]
pub struct Typesetter {
    fonts: Fonts,
    cache: HashMap<Mode, HashMap<String, Rc<TypesetRun>>>,
    /// The formulas whose digits can be changed, each under its TeX with every digit as 0.
    pub(super) patterns: HashMap<(Mode, String), Option<Rc<DigitTemplate>>>,
    /// Each character that no bundled font has, and each formula that could not be set.
    pub failures: BTreeSet<String>,
}

impl Typesetter {
    pub(super) fn set(&mut self, mode: Mode, source: &str) -> Rc<TypesetRun> {
        if let Some(run) = self.cache.get(&mode).and_then(|cache| cache.get(source)) {
            return run.clone();
        }
        // The fonts have a letter with its accent, such as ç, and not every accent alone.
        let composed: String = if let Mode::Words(_) = mode { source.nfc().collect() } else { source.into() };
        let (written, source) = (source, composed.as_str());
        let run = match mode {
            Mode::Words(face) if face.code => self.code_word(source),
            Mode::Words(face) => self.word(source, face),
            _ => self.maths_from_pattern(source, mode).or_else(|| self.maths(source, mode)).unwrap_or_else(|| {
                let plain = excerpt(&plain_maths(source));
                let run = self.word(&plain, Face::default());
                self.failures.insert(plain);
                run
            }),
        };
        let run = Rc::new(TypesetRun { source: source.into(), mode, ..run });
        if self.patterns.len() >= MAX_CACHED {
            self.patterns.clear();
        }
        let cache = self.cache.entry(mode).or_default();
        if cache.len() >= MAX_CACHED {
            cache.clear();
            self.failures = self.failures.iter().take(100).cloned().collect();
        }
        cache.insert(written.into(), run.clone());
        run
    }

    fn word(&mut self, word: &str, face: Face) -> TypesetRun {
        let mut run = TypesetRun { ascent: 0.76, descent: 0.22, ..TypesetRun::default() };
        let Some(font) = self.fonts.text(face) else { return run };
        self.failures.extend(word.chars().filter(|&c| font.glyph(c).is_none()).map(String::from));
        let (glyphs, width) = font.shape(word);
        let colour = if face.link { GlyphColour::Ink(Hue::Blue.into()) } else { GlyphColour::Inherited };
        let place = |g: Shaped| Glyph {
            outline: font.outline(g.id, face.italic),
            at: g.at,
            size: 1.0,
            colour,
            character: g.character,
        };
        run.glyphs = glyphs.into_iter().map(place).collect();
        run.width = width;
        for (_, top) in [(face.link, 0.12), (face.struck_out, -0.3)].into_iter().filter(|(is_drawn, _)| *is_drawn) {
            let outline = Outline::new(Rect::new(0.0, top, width, top + 0.06).to_path(0.0));
            run.glyphs.push(Glyph { outline, at: Point::ZERO, size: 1.0, colour, character: None });
        }
        run
    }

    /// Every character takes the same width.
    fn code_word(&mut self, word: &str) -> TypesetRun {
        let mut run = TypesetRun { ascent: 0.76, descent: 0.22, ..TypesetRun::default() };
        for letter in word.chars() {
            let outline =
                if letter.is_whitespace() { None } else { self.maths_glyph("Typewriter-Regular", letter.into()) };
            let at = Point::new(run.width, 0.0);
            run.glyphs.extend(outline.map(|outline| Glyph {
                outline,
                at,
                size: CODE_SCALE,
                colour: GlyphColour::Inherited,
                character: Some(letter),
            }));
            run.width += CODE_ADVANCE;
        }
        run
    }

    pub(super) fn maths(&mut self, tex: &str, mode: Mode) -> Option<TypesetRun> {
        let (tex, inks) = &GlyphColour::number_inks(tex);
        let style = if mode == Mode::Display { MathStyle::Display } else { MathStyle::Text };
        let text_font = self.fonts.text(Face::default())?;
        let measure =
            |c: char| (c, FallbackGlyphMetrics { width: text_font.shape(&c.to_string()).1, height: 0.72, depth: 0.2 });
        let fallback = Arc::new(tex.chars().filter(|c| !c.is_ascii()).map(measure).collect());
        let options = LayoutOptions { style, ..LayoutOptions::default() };
        let tree = ratex_layout::layout_with_fallback_metrics(&parse_tex(tex).ok()?, &options, fallback);
        ratex_layout::validate_layout(&tree).ok()?;
        let list = ratex_layout::to_display_list(&tree);
        let sane = [list.width, list.height, list.depth].iter().all(|extent| extent.abs() < 1e4);
        let glyphs = list.items.iter().filter_map(|item| self.item(item, list.height, inks, tex.contains("colorbox")));
        sane.then(|| TypesetRun {
            glyphs: glyphs.collect(),
            width: list.width,
            ascent: list.height,
            descent: list.depth,
            ..TypesetRun::default()
        })
    }

    fn item(&mut self, item: &DisplayItem, baseline: f64, inks: &[Ink], has_box: bool) -> Option<Glyph> {
        let rectangle = |top: f64, width, height| Outline::new(Rect::new(0.0, top, width, top + height).to_path(0.0));
        let (outline, x, y, size, colour) = match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, color } => {
                (self.maths_glyph(font, char_code)?, x, y, scale, color)
            }
            DisplayItem::Line { x, y, width, thickness, color, .. } => {
                (rectangle(-thickness / 2.0, width, thickness.max(0.05)), x, y, 1.0, color)
            }
            DisplayItem::Rect { x, y, width, height, color } => (rectangle(0.0, width, height), x, y, 1.0, color),
            DisplayItem::Path { x, y, ref commands, fill, color } => {
                (Outline::new(path(commands, fill)), x, y, 1.0, color)
            }
        };
        // The edges of a box are thin rectangles, and its background is a large one.
        let is_large = matches!(*item, DisplayItem::Rect { width, height, .. } if width.min(height) > 0.3);
        let colour =
            if has_box && is_large { GlyphColour::of_background(colour) } else { GlyphColour::of_text(colour, inks) };
        let character =
            if let DisplayItem::GlyphPath { char_code, .. } = *item { char::from_u32(char_code) } else { None };
        Some(Glyph { outline, at: Point::new(x, y - baseline), size, colour, character })
    }

    /// A glyph from the maths font that the layout names, or else from the text font.
    pub(super) fn maths_glyph(&mut self, font: &str, code: u32) -> Option<Rc<Outline>> {
        let c = ratex_font::katex_ttf_glyph_char(ratex_font::FontId::parse(font)?, code);
        for name in [font, "Main-Regular"] {
            if let Some(font) = self.fonts.maths(name)
                && let Some(id) = font.glyph(c)
            {
                return Some(font.outline(id, false));
            }
        }
        let font = self.fonts.text(Face::default())?;
        if font.glyph(c).is_none() {
            self.failures.insert(c.into());
        }
        Some(font.outline(font.glyph(c).unwrap_or_default(), false))
    }
}

fn path(commands: &[PathCommand], fill: bool) -> BezPath {
    let mut path = BezPath::new();
    for &command in commands.iter().skip_while(|c| !matches!(c, PathCommand::MoveTo { .. })) {
        match command {
            PathCommand::MoveTo { x, y } => path.move_to((x, y)),
            PathCommand::LineTo { x, y } => path.line_to((x, y)),
            PathCommand::QuadTo { x1, y1, x, y } => path.quad_to((x1, y1), (x, y)),
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => path.curve_to((x1, y1), (x2, y2), (x, y)),
            PathCommand::Close => path.close_path(),
        }
    }
    if fill { path } else { kurbo::stroke(path, &Stroke::new(0.05), &StrokeOpts::default(), 0.005) }
}
