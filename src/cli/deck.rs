//! `vecbook export A B C`: the figures of several sources as the slides of one deck.

use std::path::{Path, PathBuf};

use super::Failure;
use super::select::{Selection, StageChoice, Target};
use crate::diagnostic::excerpt;
use crate::edit::{Deck, ShownFigure, Slide, SlideError};
use crate::files;
use crate::lesson::{Inputs, Lesson};

#[derive(Debug, thiserror::Error)]
pub enum DeckError {
    #[error("source {number}, {}: {cause}", name_of(.path))]
    Source { number: usize, path: PathBuf, cause: Box<Failure> },
    #[error("its slide cannot be made: {0}")]
    Slide(#[from] SlideError),
    #[error(
        "`{0}` does not say which source it is for; export that figure alone as a PNG, and give the PNG as a source"
    )]
    OptionForOne(&'static str),
    #[error("a GIF or a game is of one step; several sources can go to .pptx, .pdf, .tex, .png, .svg, .html or .md")]
    FormatHasNoPages,
}

/// A source as an error names it. A link may be very long.
fn name_of(source: &Path) -> String {
    let name = source.to_string_lossy();
    if name.contains('#') && !source.exists() { excerpt(&name) } else { name.into() }
}

/// Whether an export to this file writes the deck's own text.
pub fn is_a_lesson_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
}

/// A deck with the slides of the `selection` and then of the `others`, which is named after the `output`.
///
/// A deck that comes first is added to, so it keeps its title and all of its text.
pub fn collect(selection: &Selection, others: &[PathBuf], output: &Path) -> Result<Lesson, Failure> {
    if let Some(option) = selection.option_for_one_source().filter(|_| !others.is_empty()) {
        return Err(DeckError::OptionForOne(option).into());
    }
    let mut deck = None;
    for (index, path) in [&selection.lesson].into_iter().chain(others).enumerate() {
        let larger = with_source(deck, selection, path, output);
        let named = |cause| DeckError::Source { number: index + 1, path: path.clone(), cause: Box::new(cause) };
        deck = Some(larger.map_err(named)?);
    }
    deck.ok_or(Failure::Reported)
}

fn with_source(deck: Option<Lesson>, selection: &Selection, source: &Path, output: &Path) -> Result<Lesson, Failure> {
    let target = selection.target_in(source)?;
    let is_whole_deck = target.lesson.deck && target.step.is_none() && selection.option_for_one_source().is_none();
    let deck = match deck {
        Some(deck) => deck,
        None if is_whole_deck => return Ok(target.lesson),
        None => {
            let name = output.file_stem().unwrap_or_default().to_string_lossy().replace(['\\', '\n'], " ");
            Lesson::parse("slides", &Deck::blank(&name, &target.lesson))
                .map_err(|mut why| slide_error(why.remove(0)))?
        }
    };
    Deck(&deck).with_slides(&slides(selection, &target)?).map_err(slide_error)
}

fn slide_error(why: impl Into<SlideError>) -> Failure {
    DeckError::Slide(why.into()).into()
}

/// A slide for the figure that a picture or a link names, or else for each step of a lesson.
fn slides(selection: &Selection, target: &Target) -> Result<Vec<Slide>, Failure> {
    let lesson = &target.lesson;
    let count = lesson.as_deck().map_or(lesson.steps.len(), Deck::slide_count);
    let steps: Vec<usize> = target.step.map_or(0..count, |step| step..step + 1).collect();
    let mut slides = Vec::new();
    for (&step, inputs) in steps.iter().zip(selection.inputs(target, &steps)?) {
        let own = &lesson.steps[step];
        let stages = match selection.stage {
            None => vec![own.stage_number(&inputs)],
            // One slide has all the clicks of a build-up.
            Some(StageChoice::All) => (0..own.stages.len()).filter(|&stage| own.stages[stage].click == 0).collect(),
            Some(StageChoice::Number(number)) if steps.len() > 1 => return Err(Failure::StageWithoutStep(number)),
            Some(StageChoice::Number(number)) => vec![lesson.find_stage(step, number)?],
        };
        for stage in stages {
            let mut inputs = Inputs { stage: Some(stage), ..inputs.clone() };
            if stage < own.last_stage() && inputs.time == 0.0 && target.opening.stage != Some(stage) {
                inputs.time = lesson.still_time(step, &inputs);
            }
            let (revealed, zoom) = (target.revealed_at(&inputs), target.settings.zoom);
            let shown = ShownFigure { step, revealed, inputs, zoom, pins: Vec::new() };
            slides.push(lesson.slide(&shown).map_err(slide_error)?);
        }
    }
    Ok(slides)
}

/// Saves a deck's text. The only file that it replaces is the deck that it has been added to.
pub fn write_text(deck: &Lesson, first_source: &Path, output: &Path) -> Result<(), Failure> {
    let is_the_first = files::full_path(output).is_some_and(|path| Some(path) == files::full_path(first_source));
    if is_the_first && super::select::lesson(output).is_ok_and(|first| first.deck) {
        files::write_all(output, false, &[deck.source.clone().into_bytes()])?;
    } else {
        files::write_new(output, deck.source.as_bytes())?;
    }
    Ok(())
}
