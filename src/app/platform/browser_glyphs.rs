//! Draws in a browser the letters that eframe's own fallback gets wrong.
//!
//! That fallback shapes a whole run with a font that lacks its letters. So it reverses any run that starts in a
//! right-to-left script, and repeats part of each Indic conjunct. What is drawn here is left out of that shaping.

use eframe::egui::epaint::text::FontPriority;
use eframe::egui::{
    Color32, ColorImage, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph, Vec2, vec2,
};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::app::widgets::any_script::RUN_BREAK;

/// The scripts from Devanagari to Khmer, in which several letters and signs make one shape.
const INDIC_SCRIPTS: std::ops::RangeInclusive<char> = '\u{900}'..='\u{17ff}';
/// The room round a glyph for its smoothed edge, in pixels.
const MARGIN: f64 = 2.0;

pub fn rasterizer() -> GlyphRasterizer {
    let rasterize = |request: &GlyphRasterizerRequest<'_>| match request.cluster {
        RUN_BREAK => Some(glyph(ColorImage::filled([1, 1], Color32::TRANSPARENT), Vec2::ZERO, 0.0)),
        cluster if cluster.starts_with(|c| INDIC_SCRIPTS.contains(&c)) => draw(cluster, request.font_size_px),
        _ => None,
    };
    GlyphRasterizer::new("vecbook", rasterize).with_priority(FontPriority::Highest)
}

fn glyph(image: ColorImage, offset_px: Vec2, advance_px: f32) -> RasterizedGlyph {
    RasterizedGlyph { bitmap: GlyphBitmap { image, offset_px, is_color: false }, advance_px }
}

/// Draws a cluster in white, in the system's font for it.
fn draw(cluster: &str, size: f32) -> Option<RasterizedGlyph> {
    let canvas: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.dyn_into().ok()?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    context.set_font(&format!("{size}px system-ui, sans-serif"));
    context.set_fill_style_str("white");
    let ink = context.measure_text(cluster).ok()?;
    let [left, right, above, below] = [
        ink.actual_bounding_box_left(),
        ink.actual_bounding_box_right(),
        ink.actual_bounding_box_ascent(),
        ink.actual_bounding_box_descent(),
    ]
    .map(|extent| (extent + MARGIN).ceil());
    // A new canvas is 300 by 150 pixels, which holds any letter at the sizes that names are shown in.
    let (width, height) = ((left + right).min(canvas.width().into()), (above + below).min(canvas.height().into()));
    context.fill_text(cluster, left, above).ok()?;
    let pixels = context.get_image_data(0.0, 0.0, width, height).ok()?;
    let image = ColorImage::from_rgba_unmultiplied([pixels.width() as usize, pixels.height() as usize], &pixels.data());
    Some(glyph(image, -vec2(left as f32, above as f32), ink.width() as f32))
}
