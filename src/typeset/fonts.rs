//! The bundled fonts, and their glyphs as outlines.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use foldhash::HashMap;
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::text::Face;

pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

const REGULAR_NAME: &str = "Inter-Regular";
const BOLD_NAME: &str = "Inter-SemiBold";

/// The bold text font or one of KaTeX's fonts, by its name, or else the regular text font.
pub fn font_file(name: &str) -> &'static [u8] {
    if name == BOLD_NAME { BOLD } else { katex(name).unwrap_or(REGULAR) }
}

fn katex(name: &str) -> Option<&'static [u8]> {
    match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))? {
        Cow::Borrowed(bytes) => Some(bytes),
        Cow::Owned(_) => None,
    }
}

/// Inter's own italic leans by this much.
const SLANT: f64 = 0.17;

/// A filled shape in ems, with y down from the baseline.
#[derive(Debug)]
pub struct Outline {
    pub path: BezPath,
    pub bounds: Rect,
    /// A cache key, which is equal for outlines of the same shape.
    pub key: u64,
    /// A rule, or a sign that stretches, is in no font.
    pub in_font: Option<FontGlyph>,
}

/// Where an outline is in one of the bundled fonts.
#[derive(Clone, Debug)]
pub struct FontGlyph {
    /// A name that [`font_file`] knows.
    pub font: Rc<str>,
    pub id: u16,
    /// The advance width, in ems.
    pub advance: f64,
    /// How far the glyph leans to the right for each em of its height.
    pub lean: f64,
}

impl FontGlyph {
    /// The space of the regular text font.
    pub fn space() -> Self {
        let font = FontRef::new(REGULAR).ok();
        let id = font.and_then(|font| font.charmap().map(' ')).unwrap_or_default();
        Self { font: REGULAR_NAME.into(), id: id.to_u32() as u16, advance: super::lines::SPACE, lean: 0.0 }
    }
}

impl Outline {
    pub fn new(path: BezPath) -> Rc<Self> {
        Self::of_glyph(path, None)
    }

    fn of_glyph(path: BezPath, in_font: Option<FontGlyph>) -> Rc<Self> {
        // Fonts differ in which way round they go, and opposite outlines would cancel where they overlap.
        let path = if path.area() < 0.0 { path.reverse_subpaths() } else { path };
        let mut hasher = DefaultHasher::new();
        for point in path.elements().iter().filter_map(PathEl::end_point) {
            (point.x.to_bits(), point.y.to_bits()).hash(&mut hasher);
        }
        Rc::new(Self { bounds: path.bounding_box(), key: hasher.finish(), path, in_font })
    }
}

pub(super) struct Font {
    name: Rc<str>,
    tables: FontRef<'static>,
    shaper: harfrust::Font,
    /// Font units in an em.
    em: f64,
    outlines: HashMap<(GlyphId, bool), Rc<Outline>>,
}

/// A glyph that has been shaped, with its place in ems.
pub(super) struct Shaped {
    pub id: GlyphId,
    pub at: Point,
    /// The first of the characters that it stands for.
    pub character: Option<char>,
}

impl Font {
    fn new(name: &str, bytes: &'static [u8]) -> Option<Self> {
        let tables = FontRef::new(bytes).ok()?;
        let em = tables.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into();
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(bytes), 0)?;
        Some(Self { name: name.into(), tables, shaper, em, outlines: HashMap::default() })
    }

    pub fn glyph(&self, c: char) -> Option<GlyphId> {
        self.tables.charmap().map(c)
    }

    /// The glyphs of a word with their kerning, and its width.
    pub fn shape(&self, word: &str) -> (Vec<Shaped>, f64) {
        // A number changes in every frame of a drag, and shaping it would take longer than all else that is done with it.
        if word.chars().all(|c| c.is_ascii_digit() || ".,−≈°√/".contains(c)) {
            return self.side_by_side(word);
        }
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(word);
        buffer.guess_segment_properties();
        let font = harfrust::ShaperFont::new(&self.shaper);
        if harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
            return (Vec::new(), 0.0);
        }
        let mut x = 0.0;
        let ems = |units: i32| f64::from(units) / self.em;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, place)| {
            let at = Point::new(x + ems(place.x_offset), -ems(place.y_offset));
            x += ems(place.x_advance);
            let character = word.get(info.cluster as usize..).and_then(|rest| rest.chars().next());
            Shaped { id: GlyphId::new(info.glyph_id), at, character }
        });
        (glyphs.collect(), x)
    }

    fn side_by_side(&self, word: &str) -> (Vec<Shaped>, f64) {
        let characters = self.tables.charmap();
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let mut x = 0.0;
        let glyphs = word.chars().map(|character| {
            let (id, at) = (characters.map(character).unwrap_or_default(), Point::new(x, 0.0));
            x += f64::from(metrics.advance_width(id).unwrap_or(0.0)) / self.em;
            Shaped { id, at, character: Some(character) }
        });
        (glyphs.collect(), x)
    }

    pub fn outline(&mut self, id: GlyphId, slanted: bool) -> Rc<Outline> {
        let trace = || {
            let mut pen = Pen(BezPath::new());
            let drawn = self.tables.outline_glyphs().get(id).map(|glyph| glyph.draw(Size::unscaled(), &mut pen));
            let path = if matches!(drawn, Some(Ok(_))) { pen.0 } else { BezPath::new() };
            let lean = if slanted { SLANT } else { 0.0 };
            let advance = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(id);
            let advance = f64::from(advance.unwrap_or(0.0)) / self.em;
            let in_font = FontGlyph { font: self.name.clone(), id: id.to_u32() as u16, advance, lean };
            Outline::of_glyph(
                Affine::scale(1.0 / self.em) * Affine::new([1.0, 0.0, lean, -1.0, 0.0, 0.0]) * path,
                Some(in_font),
            )
        };
        self.outlines.entry((id, slanted)).or_insert_with(trace).clone()
    }
}

/// The bundled fonts, each of which is opened when it is first needed.
#[derive(Default)]
pub(super) struct Fonts {
    text: [Option<Font>; 2],
    maths: HashMap<String, Option<Font>>,
}

impl Fonts {
    pub fn text(&mut self, face: Face) -> Option<&mut Font> {
        let slot = &mut self.text[usize::from(face.bold)];
        if slot.is_none() {
            *slot = if face.bold { Font::new(BOLD_NAME, BOLD) } else { Font::new(REGULAR_NAME, REGULAR) };
        }
        slot.as_mut()
    }

    /// One of KaTeX's fonts, such as `Main-Regular`.
    pub fn maths(&mut self, name: &str) -> Option<&mut Font> {
        if !self.maths.contains_key(name) {
            self.maths.insert(name.into(), katex(name).and_then(|bytes| Font::new(name, bytes)));
        }
        self.maths.get_mut(name)?.as_mut()
    }
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
