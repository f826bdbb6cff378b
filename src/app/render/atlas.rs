//! Glyph outlines as small pictures in one texture, so that text costs two triangles a glyph.

use eframe::egui;
use eframe::egui::{Color32, ColorImage, Rect, TextureHandle, TextureId, TextureOptions, pos2, vec2};
use foldhash::HashMap;
use kurbo::{Affine, Stroke};
use vello_cpu::color::palette::css::WHITE;
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::typeset::Outline;

const SIDE: usize = 1024;
/// A glyph is drawn at this many places across a pixel.
const SHIFTS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    outline: u64,
    /// The glyph's size, in eighths of a pixel.
    size: u32,
    spread: u32,
    shift: u8,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub texture: TextureId,
    pub uv: Rect,
    /// The sprite's rectangle, in pixels.
    pub rect: Rect,
}

pub struct Atlas {
    texture: TextureHandle,
    /// Each rectangle is measured from the glyph's own pixel.
    sprites: HashMap<GlyphKey, Sprite>,
    /// Where the next glyph goes, and the height of its row so far.
    next: [usize; 2],
    row: usize,
    renderer: RenderContext,
}

impl Atlas {
    pub fn new(ctx: &egui::Context) -> Self {
        let blank = ColorImage::filled([SIDE, SIDE], Color32::TRANSPARENT);
        let texture = ctx.load_texture("glyphs", blank, TextureOptions::NEAREST);
        Self { texture, sprites: HashMap::default(), next: [0, 0], row: 0, renderer: RenderContext::new(1, 1) }
    }

    /// The picture of a glyph, with every length in pixels. `None` if it is too large to keep.
    pub fn sprite(
        &mut self,
        ctx: &egui::Context,
        outline: &Outline,
        at: kurbo::Point,
        size: f64,
        spread: f64,
    ) -> Option<Sprite> {
        let x = (at.x * SHIFTS).round() / SHIFTS;
        let [size, spread] = [size, spread].map(|pixels| (pixels * 8.0).round() as u32);
        let key = GlyphKey { outline: outline.key, size, spread, shift: ((x - x.floor()) * SHIFTS) as u8 };
        let sprite = match self.sprites.get(&key) {
            Some(&sprite) => sprite,
            None => self.add(ctx, outline, key)?,
        };
        Some(Sprite { rect: sprite.rect.translate(vec2(x.floor() as f32, at.y.round() as f32)), ..sprite })
    }

    fn add(&mut self, ctx: &egui::Context, outline: &Outline, key: GlyphKey) -> Option<Sprite> {
        let [size, spread] = [key.size, key.spread].map(|eighths| f64::from(eighths) / 8.0);
        let place = Affine::translate((f64::from(key.shift) / SHIFTS, 0.0)) * Affine::scale(size);
        let bounds = place.transform_rect_bbox(outline.bounds).inflate(spread + 0.5, spread + 0.5).expand();
        let [width, height] = [bounds.width(), bounds.height()].map(|side| side as usize);
        if width.max(height) > SIDE / 4 {
            return None;
        }
        if self.next[0] + width > SIDE {
            self.next = [0, self.next[1] + self.row];
            self.row = 0;
        }
        if self.next[1] + height > SIDE {
            // egui keeps the full texture until this frame has been painted.
            *self = Self::new(ctx);
        }
        let path = Affine::translate(-bounds.origin().to_vec2()) * place * &outline.path;
        let mut pixmap = Pixmap::new(width as u16, height as u16);
        self.renderer.reset_and_resize(pixmap.width(), pixmap.height());
        self.renderer.set_paint(WHITE);
        self.renderer.fill_path(&path);
        if spread > 0.0 {
            self.renderer.set_stroke(Stroke::new(2.0 * spread));
            self.renderer.stroke_path(&path);
        }
        self.renderer.flush();
        self.renderer.render(&mut pixmap, &mut Resources::new());
        let pixels = pixmap.data().iter().map(|pixel| Color32::from_white_alpha(pixel.a)).collect();
        self.texture.set_partial(self.next, ColorImage::new([width, height], pixels), TextureOptions::NEAREST);

        let extent = vec2(width as f32, height as f32);
        let uv = Rect::from_min_size(pos2(self.next[0] as f32, self.next[1] as f32), extent) / SIDE as f32;
        let rect = Rect::from_min_size(pos2(bounds.x0 as f32, bounds.y0 as f32), extent);
        self.next[0] += width;
        self.row = self.row.max(height);
        Some(*self.sprites.entry(key).or_insert(Sprite { texture: self.texture.id(), uv, rect }))
    }
}
