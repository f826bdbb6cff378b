//! Pixels, and PNG.

use std::io::Write;

use kurbo::{Affine, Cap, Join, Point, Rect, Stroke};
use vello_cpu::color::AlphaColor;
use vello_cpu::peniko::{Fill, ImageAlphaType};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::paths::{MITER_LIMIT, PaintedPath, Style, painted};
use crate::drawing::{Colour, Page};
use crate::link::tagged;

/// Red, green, blue and opacity for each pixel, row by row, and not premultiplied.
pub fn rgba(page: &Page) -> Vec<u8> {
    let [width, height] = page.pixels;
    region(page, painted(&page.drawing).iter(), Rect::new(0.0, 0.0, width.into(), height.into()))
}

/// The transform from a page's points to its pixels.
pub fn to_pixels(page: &Page) -> Affine {
    let [width, height] = page.pixels.map(f64::from);
    Affine::scale_non_uniform(width / page.size.width, height / page.size.height)
}

/// Renders these paths of a page in a rectangle of whole pixels, as RGBA bytes.
pub fn region<'a>(page: &Page, paths: impl Iterator<Item = &'a PaintedPath>, area: Rect) -> Vec<u8> {
    let width = area.width() as u16;
    let height = area.height() as u16;
    let mut renderer = RenderContext::new(width, height);
    let ink = |Colour([red, green, blue, alpha])| AlphaColor::from_rgba8(red, green, blue, alpha);
    if !page.transparent {
        renderer.set_paint(ink(page.theme.paper()));
        renderer.fill_rect(&area.with_origin(Point::ZERO));
    }
    renderer.set_transform(Affine::translate(-area.origin().to_vec2()) * to_pixels(page));
    for &PaintedPath { ref path, style, colour } in paths {
        renderer.set_paint(ink(colour));
        renderer.set_fill_rule(if style == (Style::Fill { even_odd: true }) { Fill::EvenOdd } else { Fill::NonZero });
        let stroke = match style {
            Style::Stroke { width, dash } => {
                let stroke =
                    Stroke::new(width).with_caps(Cap::Butt).with_join(Join::Miter).with_miter_limit(MITER_LIMIT);
                Some(stroke.with_dashes(0.0, dash.into_iter().flatten()))
            }
            Style::Glyphs { spread } if spread > 0.0 => Some(Stroke::new(2.0 * spread)),
            _ => None,
        };
        if !matches!(style, Style::Stroke { .. }) {
            renderer.fill_path(path);
        }
        if let Some(stroke) = stroke {
            renderer.set_stroke(stroke);
            renderer.stroke_path(path);
        }
    }
    let mut pixmap = Pixmap::new(width, height);
    renderer.flush();
    renderer.render(&mut pixmap, &mut Resources::new());
    pixmap.set_may_have_transparency(page.transparent);
    pixmap.take_rgba8(ImageAlphaType::Alpha)
}

pub fn png(page: &Page) -> Result<Vec<u8>, png::EncodingError> {
    let (mut bytes, [width, height]) = (Vec::new(), page.pixels);
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    // Rows of a figure mostly repeat the one above, so this is both quick and small.
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    encoder.set_filter(png::Filter::Up);
    if let Some(link) = &page.link {
        encoder.add_text_chunk("Source".into(), tagged(link))?;
    }
    encoder.add_itxt_chunk("Title".into(), page.title.clone())?;
    encoder.add_itxt_chunk("Description".into(), page.description.clone())?;
    encoder.add_text_chunk("Comment".into(), super::FileFormat::MADE_BY.into())?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    stream.write_all(&rgba(page))?;
    stream.finish()?;
    writer.finish().map(|()| bytes)
}
