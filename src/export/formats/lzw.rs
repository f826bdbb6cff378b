//! The compression of a GIF's frame.
//!
//! Most of a frame is long runs of unchanged pixels. A general encoder looks up each of them in turn, which takes four
//! fifths of an export's time. This one remembers the code of each length of run, and so passes a run in one go.

use foldhash::HashMap;

const PIXEL_BITS: u8 = 8;
const CLEAR: u16 = 256;
const END: u16 = 257;
const CODES: u16 = 4096;

struct Output {
    bytes: Vec<u8>,
    /// The bits that do not make a whole byte yet, and how many there are.
    waiting: u32,
    waiting_bits: u32,
}

impl Output {
    /// A code is as wide as the `newest` one that has been given a meaning.
    fn write(&mut self, code: u16, newest: u16) {
        self.waiting |= u32::from(code) << self.waiting_bits;
        self.waiting_bits += newest.ilog2() + 1;
        while self.waiting_bits >= 8 {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= 8;
            self.waiting_bits -= 8;
        }
    }
}

/// The number of bits in a pixel, and then the codes. `common` is the pixel that comes in long runs.
pub fn compress(mut pixels: &[u8], common: u8) -> Vec<u8> {
    let mut output = Output { bytes: vec![PIXEL_BITS], waiting: 0, waiting_bits: 0 };
    let mut newest = END;
    while !pixels.is_empty() {
        output.write(CLEAR, newest);
        newest = END;
        // The code for a known string with one more pixel, and the codes for runs of 1, 2, 3 and so on.
        let mut longer: HashMap<(u16, u8), u16> = HashMap::default();
        let mut runs: Vec<u16> = vec![common.into()];
        while let Some(&first) = pixels.first().filter(|_| newest < CODES - 1) {
            let run = pixels.iter().take(runs.len()).take_while(|&&pixel| pixel == common).count();
            let mut code = if run > 0 { runs[run - 1] } else { first.into() };
            pixels = &pixels[run.max(1)..];
            while let Some(&known) = pixels.first().and_then(|&next| longer.get(&(code, next))) {
                code = known;
                pixels = &pixels[1..];
            }
            output.write(code, newest);
            newest += 1;
            if let Some(&next) = pixels.first() {
                longer.insert((code, next), newest);
                runs.extend((next == common && runs.last() == Some(&code)).then_some(newest));
            }
        }
    }
    output.write(END, newest);
    output.bytes.extend((output.waiting_bits > 0).then_some(output.waiting as u8));
    output.bytes
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_library_reads_back_the_same_pixels() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (width, noise) in [(1, 0.0), (300, 1.0), (9_000, 1.0), (60_000, 0.0), (60_000, 0.001), (60_000, 0.3)] {
            let pixels: Vec<u8> = (0..width).map(|_| if rng.f64() < noise { rng.u8(..) } else { 255 }).collect();
            let frame =
                gif::Frame { width, height: 1, buffer: super::compress(&pixels, 255).into(), ..Default::default() };
            let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 3 * 256]).unwrap();
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut decoder = gif::DecodeOptions::new().read_info(file.as_slice()).unwrap();
            assert!(
                *decoder.read_next_frame().unwrap().unwrap().buffer == *pixels,
                "{width} pixels with noise {noise}"
            );
        }
    }
}
