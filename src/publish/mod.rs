//! An export from start to finish, a page at a time, so that the window can show progress and cancel.

#[cfg(test)]
mod tests;

use std::path::Path;
use std::rc::Rc;

use crate::drawing::{LabelMemory, Sheet, Typesetter};
use crate::export::{self, FRAME, Gif, Pdf};
use crate::figure::round_to;
use crate::lesson::{Inputs, Lesson, MAX_DURATION};
use crate::page::{self, Framing, Options, Page, Paper, Shape, Shot, compose};

/// A GIF lasts no longer than this, and one of a step that plays for ever lasts this long.
const MAX_GIF_SECONDS: f64 = 30.0;
const ENDLESS_GIF_SECONDS: f64 = 8.0;
const MAX_GIF_SIDE: u16 = 1_920;

/// A kind of file that a figure can be exported as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Pixels.
    #[default]
    Png,
    /// Outlines, with no fonts.
    Svg,
    /// Outlines on a page, with a point for every two pixels.
    Pdf,
    /// A step that moves, played from its start.
    Gif,
}

impl Kind {
    pub(crate) const ALL: [(&str, Self); 4] =
        [("PNG", Self::Png), ("SVG", Self::Svg), ("PDF", Self::Pdf), ("GIF", Self::Gif)];

    pub(crate) fn of(path: &Path) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        let known = Self::ALL.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
        let unknown =
            || format!("cannot tell the format of {}: end its name with .png, .svg, .pdf or .gif", path.display());
        known.map(|&(_, kind)| kind).ok_or_else(unknown)
    }

    /// Whether several steps need a file each.
    pub(crate) fn is_one_page(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    pub(crate) fn extension(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

enum Output {
    /// A file for each page.
    Stills(Vec<Vec<u8>>),
    Pdf(Box<Pdf>),
    Gif(Box<Gif>),
}

pub struct Job {
    kind: Kind,
    options: Options,
    pages: Vec<(Shot, Rc<Framing>)>,
    done: usize,
    labels: LabelMemory,
    output: Output,
    /// What the user should be told about the files, each as a clause.
    pub warnings: Vec<String>,
}

/// One step as a page.
pub fn sheet(lesson: &Lesson, shot: &Shot, options: &Options, typesetter: &mut Typesetter) -> Result<Sheet, String> {
    let framing = Framing::new(lesson, std::slice::from_ref(shot), options);
    Ok(compose(lesson, shot, &framing, options, typesetter, &mut LabelMemory::default())?.sheet)
}

/// A worksheet and its answer key, as the PDF that is to be saved at `path`.
pub fn worksheet(
    lesson: &Lesson,
    seed: u64,
    count: usize,
    paper: Paper,
    path: &Path,
    typesetter: &mut Typesetter,
) -> Result<Vec<u8>, String> {
    if Kind::of(path) != Ok(Kind::Pdf) {
        return Err(format!("a worksheet is a PDF: end the name {} with .pdf", path.display()));
    }
    let mut pdf = Pdf::new(&format!("{}: worksheet {seed}", lesson.title));
    page::worksheet(lesson, seed, count, paper, typesetter)?.iter().for_each(|sheet| pdf.add(sheet));
    Ok(pdf.finish())
}

impl Job {
    /// A page for each shot. A GIF plays its one shot from the start, for `seconds` if that is given.
    pub fn new(
        lesson: &Lesson,
        kind: Kind,
        mut shots: Vec<Shot>,
        mut options: Options,
        seconds: Option<f64>,
    ) -> Result<Self, String> {
        let mut warnings = Vec::new();
        if kind == Kind::Gif {
            let duration = shots.first().and_then(|shot| shot.evaluate(lesson, &options).duration);
            if seconds.is_none() && duration.is_some_and(|end| MAX_GIF_SECONDS < end && end < MAX_DURATION) {
                warnings.push("the GIF holds only the first 30 seconds, which is the limit".into());
            }
            shots = frames(lesson, &shots, &options, seconds)?;
            options.size = options
                .size
                .or((options.shape != Shape::Cropped).then(|| options.pixels().map(|side| side / 2)))
                .or(Some([960, 720]));
        }
        let mut pages = Vec::new();
        for shots in shots.chunk_by(|a, b| lesson.steps[a.step].scene == lesson.steps[b.step].scene) {
            let framing = Rc::new(Framing::new(lesson, shots, &options));
            pages.extend(shots.iter().map(|shot| (shot.clone(), framing.clone())));
        }
        let output = match (kind, pages.first()) {
            (Kind::Pdf, _) => Output::Pdf(Pdf::new(&lesson.title).into()),
            (Kind::Gif, Some((_, framing))) => {
                Output::Gif(Gif::new(framing.pixels, options.theme).map_err(|why| why.to_string())?.into())
            }
            _ => Output::Stills(Vec::new()),
        };
        Ok(Self { kind, options, pages, done: 0, labels: LabelMemory::default(), output, warnings })
    }

    /// How many pages have been made, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.pages.len())
    }

    /// Makes the next page, and says whether there was one.
    pub fn advance(&mut self, lesson: &Lesson, typesetter: &mut Typesetter) -> Result<bool, String> {
        let Some((shot, framing)) = self.pages.get(self.done) else { return Ok(false) };
        if self.kind != Kind::Gif {
            self.labels = LabelMemory::default();
        }
        let Page { sheet, warning } = compose(lesson, shot, framing, &self.options, typesetter, &mut self.labels)?;
        self.warnings.extend(warning.filter(|warning| !self.warnings.contains(warning)));
        self.done += 1;
        match &mut self.output {
            Output::Stills(files) if self.kind == Kind::Svg => files.push(export::svg(&sheet).into_bytes()),
            Output::Stills(files) => files.push(export::png(&sheet).map_err(|why| why.to_string())?),
            Output::Pdf(pdf) => pdf.add(&sheet),
            Output::Gif(gif) => gif.add(&sheet, self.done == self.pages.len()).map_err(|why| why.to_string())?,
        }
        Ok(true)
    }

    /// The bytes of each file.
    pub fn finish(self) -> Result<Vec<Vec<u8>>, String> {
        Ok(match self.output {
            Output::Stills(files) => files,
            Output::Pdf(pdf) => vec![pdf.finish()],
            Output::Gif(gif) => vec![gif.finish().map_err(|why| why.to_string())?],
        })
    }
}

fn frames(lesson: &Lesson, shots: &[Shot], options: &Options, seconds: Option<f64>) -> Result<Vec<Shot>, String> {
    let duration = |shot: &Shot| shot.evaluate(lesson, options).duration;
    let Some((shot, duration)) =
        shots.first().filter(|_| shots.len() == 1).and_then(|shot| Some((shot, duration(shot)?)))
    else {
        let moving = (0..lesson.steps.len()).filter(|&step| duration(&Shot { step, ..Shot::default() }).is_some());
        let moving: Vec<&str> = moving.take(20).map(|step| &*lesson.steps[step].id).collect();
        let choice = if moving.is_empty() {
            "this lesson has none".into()
        } else {
            format!("choose from {}", moving.join(", "))
        };
        return Err(format!("a GIF is of one step that moves: {choice}"));
    };
    let natural = if duration < MAX_DURATION { duration } else { shot.inputs.time.max(ENDLESS_GIF_SECONDS) };
    let end = seconds.unwrap_or(natural.min(MAX_GIF_SECONDS));
    if options.transparent {
        return Err("a GIF cannot be transparent: choose light, dark or print".into());
    } else if end > MAX_GIF_SECONDS || options.size.is_some_and(|size| size[0].max(size[1]) > MAX_GIF_SIDE) {
        return Err("a GIF lasts up to 30 seconds and has up to 1,920 pixels a side, which are the limits".into());
    }
    let frame = |index: u32| {
        let time = round_to(f64::from(index) * FRAME, 1e-6).min(end);
        Shot { inputs: Inputs { time, playing: true, ..shot.inputs.clone() }, ..shot.clone() }
    };
    Ok((0..=(end / FRAME - 1e-9).ceil() as u32).map(frame).collect())
}
