//! What a user has chosen for an export. The dialog, the command line and a picture's link all hold these choices.

use std::collections::BTreeMap;

use strum::{Display, EnumString, VariantNames};

use super::{Content, ExportError, PageOptions, PageRequest, PageShape, Screen, TEXT_SIZES, check_size};
use crate::drawing::Theme;
use crate::expr::Notation;
use crate::figure::{Background, Bounds};
use crate::geometry::Vec2;
use crate::lesson::{FrameArrows, Lesson, StepSequence};
use crate::link::{Link, LinkError, Portion};

/// The inks of a page, and whether it has paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Colours {
    #[default]
    Light,
    Dark,
    Print,
    /// The light theme's inks, with no paper.
    Transparent,
    /// The dark theme's inks with no paper, for a dark slide.
    TransparentDark,
}

impl Colours {
    pub fn of(options: &PageOptions) -> Self {
        match (options.theme, options.transparent) {
            (Theme::Dark, true) => Self::TransparentDark,
            (_, true) => Self::Transparent,
            (Theme::Light, false) => Self::Light,
            (Theme::Dark, false) => Self::Dark,
            (Theme::Print, false) => Self::Print,
        }
    }

    fn theme(self) -> Theme {
        match self {
            Self::Light | Self::Transparent => Theme::Light,
            Self::Dark | Self::TransparentDark => Theme::Dark,
            Self::Print => Theme::Print,
        }
    }

    /// The same inks on their own paper.
    pub fn on_paper(self) -> Self {
        match self {
            Self::Transparent => Self::Light,
            Self::TransparentDark => Self::Dark,
            opaque => opaque,
        }
    }
}

/// A choice that is `None` has not been made, and has its default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportSettings {
    pub content: Option<Content>,
    pub shape: Option<PageShape>,
    pub size: Option<[u16; 2]>,
    pub text_size: Option<u16>,
    pub colours: Option<Colours>,
    pub background: Option<Background>,
    pub handles: Option<bool>,
    pub lettered_choices: Option<bool>,
    pub frame_arrows: Option<FrameArrows>,
    /// The part of the world that the user has panned or zoomed to.
    pub zoom: Option<Bounds>,
}

impl ExportSettings {
    /// The choices, other than defaults, that give this page again.
    fn of_page(sequence: &StepSequence, request: &PageRequest, options: &PageOptions) -> Self {
        let usual_shape = usual_shape(sequence, std::slice::from_ref(request), options.content);
        Self {
            content: Some(options.content).filter(|&content| content != Content::Figure),
            shape: Some(options.shape).filter(|&shape| shape != usual_shape),
            size: options.size,
            text_size: Some(options.text_size).filter(|&size| size != PageOptions::DEFAULT.text_size),
            colours: Some(Colours::of(options)).filter(|&colours| colours != Colours::default()),
            background: options.background,
            handles: options.handles.then_some(true),
            lettered_choices: options.lettered_choices.then_some(true),
            frame_arrows: Some(request.inputs.frame_arrows)
                .filter(|&arrows| options.frame_arrows && arrows != FrameArrows::None && has_loop(sequence, request)),
            zoom: request.screen.filter(|screen| screen.is_moved).map(|screen| screen.seen),
        }
    }

    /// The options for these pages. `usual_content` is what they hold if the user has not said.
    pub fn options(
        &self,
        sequence: &StepSequence,
        requests: &[PageRequest],
        usual_content: Content,
        notation: Notation,
    ) -> PageOptions {
        let content = self.content.unwrap_or(usual_content);
        let colours = self.colours.unwrap_or_default();
        PageOptions {
            content,
            shape: self.shape.unwrap_or_else(|| usual_shape(sequence, requests, content)),
            size: self.size,
            text_size: self.text_size.unwrap_or(PageOptions::DEFAULT.text_size),
            theme: colours.theme(),
            transparent: colours != colours.on_paper(),
            background: self.background,
            handles: self.handles == Some(true),
            // A question on a slide is one that the user has asked, and it may speak of its choices.
            lettered_choices: self.lettered_choices.unwrap_or(sequence.deck),
            frame_arrows: self.frame_arrows != Some(FrameArrows::None),
            notation,
            ..PageOptions::DEFAULT
        }
    }

    /// What a window would show at this zoom.
    pub fn screen(&self) -> Option<Screen> {
        self.zoom.map(|seen| Screen { seen, is_moved: true })
    }

    /// Each choice as a link holds it, by the name of its command-line option.
    pub fn write(&self) -> BTreeMap<String, String> {
        let frame_arrows = |arrows| match arrows {
            FrameArrows::None => "none".to_owned(),
            FrameArrows::Main => "main".to_owned(),
            FrameArrows::OfLine(line) => format!("{line}"),
        };
        let entries = [
            ("content", self.content.map(|content| content.to_string())),
            ("shape", self.shape.map(|shape| shape.to_string())),
            ("size", self.size.map(|[across, down]| format!("{across}x{down}"))),
            ("text-size", self.text_size.map(|size| size.to_string())),
            ("theme", self.colours.map(|colours| colours.to_string())),
            ("background", self.background.map(|background| background.to_string())),
            ("handles", self.handles.map(|is_on| is_on.to_string())),
            ("choices", self.lettered_choices.map(|is_on| is_on.to_string())),
            ("arrows", self.frame_arrows.map(frame_arrows)),
            ("zoom", self.zoom.map(|Bounds { min, max }| format!("{},{},{},{}", min.x, min.y, max.x, max.y))),
        ];
        let mut written = BTreeMap::new();
        written.extend(entries.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))));
        written
    }

    /// Reads what `write` gives. A choice that this release does not know, or that is out of range, is passed over.
    pub fn read(entries: &BTreeMap<String, String>) -> Self {
        let entry = |name: &str| entries.get(name).map(String::as_str);
        Self {
            content: entry("content").and_then(|text| text.parse().ok()),
            shape: entry("shape").and_then(|text| text.parse().ok()),
            size: entry("size").and_then(|text| read_size(text)?.ok()),
            text_size: entry("text-size").and_then(|text| text.parse().ok()).filter(|size| TEXT_SIZES.contains(size)),
            colours: entry("theme").and_then(|text| text.parse().ok()),
            background: entry("background").and_then(|text| text.parse().ok()),
            handles: entry("handles").and_then(|text| text.parse().ok()),
            lettered_choices: entry("choices").and_then(|text| text.parse().ok()),
            frame_arrows: entry("arrows").and_then(read_frame_arrows),
            zoom: entry("zoom").and_then(read_zoom),
        }
    }
}

/// The link that opens a page's figure again, with the notation and the settings that it was exported with.
pub(super) fn picture_link(lesson: &Lesson, request: &PageRequest, options: &PageOptions) -> Result<Link, LinkError> {
    let link = Portion::Figure.link(lesson, request.step, &request.inputs, request.revealed)?;
    let has_own_notation = lesson.notation(options.notation) != lesson.notation(Notation::USUAL);
    let link = if has_own_notation { link.with_notation(options.notation) } else { link };
    Ok(Link { export: ExportSettings::of_page(lesson, request, options).write(), ..link })
}

/// A figure alone that has a frame is cropped to it.
fn usual_shape(sequence: &StepSequence, requests: &[PageRequest], content: Content) -> PageShape {
    let has_frame = requests.iter().all(|request| request.frame(sequence).is_some());
    if has_frame && content == Content::Figure { PageShape::Cropped } else { PageShape::Wide }
}

fn has_loop(sequence: &StepSequence, request: &PageRequest) -> bool {
    let (scene, stage) = sequence.scene_and_stage(request.step, &request.inputs);
    scene.has_states(stage)
}

/// Reads a size such as `1920x1080`. Gives `None` for a text that is not two whole numbers.
pub fn read_size(text: &str) -> Option<Result<[u16; 2], ExportError>> {
    let (across, down) = text.split_once(['x', 'X', '×'])?;
    Some(check_size([across.parse().ok()?, down.parse().ok()?]))
}

/// Reads `main`, `none` or the number of a line.
pub fn read_frame_arrows(text: &str) -> Option<FrameArrows> {
    match text {
        "main" => Some(FrameArrows::Main),
        "none" => Some(FrameArrows::None),
        _ => text.parse().ok().filter(|&line| line > 0).map(FrameArrows::OfLine),
    }
}

/// Reads the x and y of one corner and then of the opposite one.
fn read_zoom(text: &str) -> Option<Bounds> {
    let mut numbers = text.split(',').map(|part| part.parse().ok().filter(|number: &f64| number.abs() < 1e12));
    let mut corner = || Some(Vec2::new(numbers.next()??, numbers.next()??));
    Some(Bounds::new(corner()?, corner()?)).filter(|zoom| zoom.size().x.min(zoom.size().y) > 1e-9)
}
