//! A looping GIF, a frame a page. Each frame holds only what has changed.

use foldhash::{HashMap, HashSet};
use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use kurbo::Rect;
use strum::IntoEnumIterator;

use super::dirty_rects::{changed_bounds, merged};
use super::paths::{PaintedPath, painted};
use super::raster::{region, to_pixels};
use crate::drawing::{Colour, Page, Theme};
use crate::text::Hue;

/// Seconds between frames, and how long the last one is held.
pub const FRAME: f64 = 0.04;
const HOLD: f64 = 1.0;
/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;
/// How many steps an ink takes to fade into the paper, if the palette has room, and how many inks it can hold.
const FADE_STEPS: usize = 30;
const MAX_INKS: usize = 25;

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    /// The theme's inks, and then each custom colour that a frame has used.
    inks: Vec<Colour>,
    /// The colours that are known to need no ink of their own.
    known: HashSet<[u8; 3]>,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
    /// The palette index of each pixel, and the paths that were drawn, in the latest frame.
    shown: Vec<u8>,
    paths: Option<Vec<PaintedPath>>,
}

impl Gif {
    pub fn new([width, height]: [u16; 2], theme: Theme) -> Result<Self, EncodingError> {
        let inks: Vec<Colour> = Hue::iter().map(|hue| theme.ink(hue)).collect();
        let palette = palette(theme, &inks, FADE_STEPS);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table(&palette))?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, inks, known: HashSet::default(), palette, nearest: HashMap::default(), shown, paths: None })
    }

    pub fn add(&mut self, page: &Page, last: bool) -> Result<(), EncodingError> {
        if self.paths.is_none() {
            self.encoder.write_raw_extension(Extension::Comment.into(), &[page.description.as_bytes()])?;
        }
        let paths = painted(&page.drawing);
        self.add_custom_inks(&paths, page.theme);
        let to_pixels = to_pixels(page);
        let image = Rect::new(0.0, 0.0, page.pixels[0].into(), page.pixels[1].into());
        let in_pixels =
            |bounds: Rect| to_pixels.transform_rect_bbox(bounds).inflate(1.0, 1.0).expand().intersect(image);
        let changed = self.paths.as_ref().map_or(vec![page.size.to_rect()], |before| changed_bounds(before, &paths));
        let areas = merged(changed.into_iter().map(in_pixels).filter(|area| area.area() > 0.0));

        // A frame has at least one pixel, even if nothing has changed.
        let whole = areas.iter().copied().reduce(|a, b| a.union(b)).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0));
        let mut buffer = vec![UNCHANGED; whole.area() as usize];
        let bounds: Vec<Rect> = paths.iter().map(|path| in_pixels(path.bounds())).collect();
        for area in areas {
            let seen = paths.iter().zip(&bounds).filter(|(_, bounds)| bounds.overlaps(area)).map(|(path, _)| path);
            let indices = self.indices(&region(page, seen, area));
            for (row, new_row) in indices.chunks(area.width() as usize).enumerate() {
                let y = area.y0 + row as f64;
                let shown_row = &mut self.shown[(y * image.width() + area.x0) as usize..];
                let frame_row = &mut buffer[((y - whole.y0) * whole.width() + area.x0 - whole.x0) as usize..];
                for ((&new, shown), written) in new_row.iter().zip(shown_row).zip(frame_row) {
                    *written = if new == *shown { UNCHANGED } else { new };
                    *shown = new;
                }
            }
        }
        self.paths = Some(paths);
        self.encoder.write_frame(&Frame {
            left: whole.x0 as u16,
            top: whole.y0 as u16,
            width: whole.width() as u16,
            height: whole.height() as u16,
            delay: (if last { HOLD } else { FRAME } * 100.0).round() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            palette: (self.inks.len() > Hue::iter().count()).then(|| table(&self.palette)),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// Makes room in the palette for each colour that is no fade of an ink so far. The whole frame is then drawn again.
    fn add_custom_inks(&mut self, paths: &[PaintedPath], theme: Theme) {
        for Colour([red, green, blue, _]) in paths.iter().map(|path| path.colour) {
            let colour = [red, green, blue];
            let is_near = |entry: &[u8; 3]| (0..3).all(|part| entry[part].abs_diff(colour[part]) <= 5);
            if self.inks.len() < MAX_INKS
                && self.known.insert(colour)
                && !palette(theme, &self.inks, FADE_STEPS).iter().any(is_near)
            {
                self.inks.push(Colour([red, green, blue, 255]));
                self.palette = palette(theme, &self.inks, 250 / self.inks.len());
                self.nearest.clear();
                self.shown.fill(UNCHANGED);
                self.paths = None;
            }
        }
    }

    fn indices(&mut self, rgba: &[u8]) -> Vec<u8> {
        let mut before = None;
        let index = |&[red, green, blue, _]: &[u8; 4]| {
            let colour = [red, green, blue];
            let distance =
                |entry: &[u8; 3]| (0..3).map(|c| u32::from(entry[c].abs_diff(colour[c])).pow(2)).sum::<u32>();
            let search =
                || (0..).zip(&self.palette).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(index, _)| index);
            before.take_if(|(known, _)| *known != colour);
            before.get_or_insert_with(|| (colour, *self.nearest.entry(colour).or_insert_with(search))).1
        };
        rgba.as_chunks().0.iter().map(index).collect()
    }
}

/// A figure is its inks fading into its paper, so those fades are the palette.
fn palette(theme: Theme, inks: &[Colour], steps: usize) -> Vec<[u8; 3]> {
    let fades =
        inks.iter().flat_map(|&ink| (1..=steps).map(move |i| theme.paper().towards(ink, i as f64 / steps as f64)));
    let plain = [theme.paper(), theme.card(), theme.border(), theme.grid(), theme.axis()];
    plain.into_iter().chain(fades).map(|colour| [colour.0[0], colour.0[1], colour.0[2]]).collect()
}

/// The bytes of a palette, with all 256 entries.
fn table(palette: &[[u8; 3]]) -> Vec<u8> {
    let mut table = palette.concat();
    table.resize(3 * 256, 0);
    table
}
