//! A looping GIF, a frame a sheet. Each frame holds only what has changed.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::raster::rgba;
use crate::drawing::{Sheet, Theme};
use crate::figure::Hue;

/// Seconds between frames, and how long the last one is held.
pub const FRAME: f64 = 0.04;
const HOLD: f64 = 1.0;
/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
    shown: Vec<u8>,
}

impl Gif {
    pub fn new([width, height]: [u16; 2], theme: Theme) -> Result<Self, EncodingError> {
        let palette = palette(theme);
        let mut table = palette.concat();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, palette, nearest: HashMap::new(), shown })
    }

    pub fn add(&mut self, sheet: &Sheet, last: bool) -> Result<(), EncodingError> {
        let width = usize::from(sheet.pixels[0]);
        let mut changes = self.indices(&rgba(sheet));
        let (mut left, mut top, mut right, mut bottom) = (width - 1, usize::from(sheet.pixels[1]) - 1, 0, 0);
        for (at, (new, old)) in changes.iter_mut().zip(&mut self.shown).enumerate() {
            if new == old {
                *new = UNCHANGED;
            } else {
                *old = *new;
                (left, right, top, bottom) =
                    (left.min(at % width), right.max(at % width), top.min(at / width), at / width);
            }
        }
        (left, top) = (left.min(right), top.min(bottom));
        let buffer: Vec<u8> =
            changes.chunks(width).take(bottom + 1).skip(top).flat_map(|row| &row[left..=right]).copied().collect();
        let [left, top, width, height] = [left, top, right - left + 1, bottom - top + 1].map(|pixels| pixels as u16);
        let delay = (if last { HOLD } else { FRAME } * 100.0).round() as u16;
        let (dispose, transparent, buffer) = (DisposalMethod::Keep, Some(UNCHANGED), buffer.into());
        self.encoder.write_frame(&Frame {
            left,
            top,
            width,
            height,
            delay,
            dispose,
            transparent,
            buffer,
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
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

/// A figure is the theme's inks fading into its paper, so those fades are the palette. It holds still from frame to frame.
fn palette(theme: Theme) -> Vec<[u8; 3]> {
    let fades = Hue::ALL
        .into_iter()
        .flat_map(|(_, hue)| (1..=30).map(move |i| theme.paper().towards(theme.ink(hue), f64::from(i) / 30.0)));
    let plain = [theme.paper(), theme.card(), theme.border(), theme.grid(), theme.axis()];
    plain.into_iter().chain(fades).map(|colour| [colour.0[0], colour.0[1], colour.0[2]]).collect()
}
