//! The fonts of a PDF, each cut down to the glyphs that are used.

use std::collections::BTreeMap;
use std::rc::Rc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::typeset::{FontGlyph, font_file};

const IDENTITY: SystemInfo<'_> = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// They are kept by name, which is also what a page calls each.
#[derive(Default)]
pub struct Fonts(BTreeMap<Rc<str>, Subset>);

#[derive(Default)]
struct Subset {
    codes: GlyphRemapper,
    /// For each code, its width in ems and its character.
    glyphs: BTreeMap<u16, (f64, Option<char>)>,
}

impl Fonts {
    /// The code that shows a glyph.
    pub fn code(&mut self, glyph: &FontGlyph, character: Option<char>) -> u16 {
        let subset = self.0.entry(glyph.font.clone()).or_default();
        let code = subset.codes.remap(glyph.id);
        subset.glyphs.entry(code).or_insert((glyph.advance, character));
        code
    }

    /// Writes each font, and at `id`, the dictionary of them all.
    pub fn write(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<(), subsetter::Error> {
        let mut written = Vec::new();
        for (name, subset) in &self.0 {
            written.push((Name(name.as_bytes()), subset.write(name, pdf, next)?));
        }
        pdf.indirect(id).dict().pairs(written);
        Ok(())
    }
}

impl Subset {
    fn write(&self, name: &str, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, subsetter::Error> {
        let [font_id, glyphs_id, descriptor_id, characters_id, file_id] = [(); 5].map(|()| next.bump());
        let file = subsetter::subset(font_file(name), 0, &self.codes)?;
        let has_cubic_outlines = file.starts_with(b"OTTO");
        let full_name = format!("{}+{name}", self.tag());
        let full_name = Name(full_name.as_bytes());

        let mut font = pdf.type0_font(font_id);
        font.base_font(full_name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs_id).to_unicode(characters_id);
        font.finish();

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.base_font(full_name).system_info(IDENTITY).font_descriptor(descriptor_id);
        if has_cubic_outlines {
            glyphs.subtype(CidFontType::Type0);
        } else {
            glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let width = |code: u16| self.glyphs.get(&code).map_or(0.0, |(ems, _)| (ems * 1000.0) as f32);
        glyphs.widths().consecutive(0, (0..self.codes.num_gids()).map(width));
        glyphs.finish();

        // A reader uses these measures only to highlight a selection, so one set serves all of our fonts.
        let mut descriptor = pdf.font_descriptor(descriptor_id);
        descriptor.name(full_name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(-1000.0, -1500.0, 2600.0, 1800.0));
        descriptor.italic_angle(0.0).ascent(800.0).descent(-220.0).cap_height(700.0).stem_v(80.0);
        descriptor.pair(Name(if has_cubic_outlines { b"FontFile3" } else { b"FontFile2" }), file_id);
        descriptor.finish();

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, character) in self.glyphs.iter().filter_map(|(code, glyph)| Some((code, glyph.1?))) {
            characters.pair(code, character);
        }
        pdf.cmap(characters_id, &characters.finish());

        let packed = compress_to_vec_zlib(&file, 6);
        let mut stream = pdf.stream(file_id, &packed);
        stream.filter(Filter::FlateDecode);
        if has_cubic_outlines {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        Ok(font_id)
    }

    /// Six capitals that tell this subset of a font from others.
    fn tag(&self) -> String {
        let hash = self.codes.remapped_gids().fold(0_u32, |hash, id| hash.wrapping_mul(31).wrapping_add(id.into()));
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
