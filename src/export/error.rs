//! What can go wrong with an export. Each message is a clause that can follow "error:".

use std::path::PathBuf;

use crate::expr::Limit;
use crate::link::LinkError;
use crate::marking::NoProblem;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot tell the format of {}: end its name with .png, .svg, .pdf, .gif, .pptx, .tex or .html, or with .py or .gd for a game", .0.display())]
    UnknownFormat(PathBuf),
    #[error("an image is from 16 to 8,192 pixels a side, which is the limit, and this has {0}")]
    ImageSize(u64),
    #[error("{step} cannot be exported whole: {limit}")]
    OverLimit { step: StepName, limit: Limit },
    #[error("a GIF is of one step that moves: this lesson has none")]
    NothingMoves,
    #[error("a GIF is of one step that moves: choose from {}", .moving_steps.join(", "))]
    NotOneMovingStep { moving_steps: Vec<String> },
    #[error("the text takes {0} pages, so it is not one picture: export it as a PDF, or export the figure alone")]
    SeveralPages(usize),
    #[error("the text goes on to {}, which exists already: choose another name", .0.display())]
    PageExists(PathBuf),
    #[error("a GIF cannot be transparent: choose light, dark or print")]
    TransparentGif,
    #[error("a GIF lasts up to 30 seconds and has up to 1,920 pixels a side, which are the limits")]
    GifTooLarge,
    #[error("a worksheet is a PDF: end the name {} with .pdf", .0.display())]
    WorksheetIsNotPdf(PathBuf),
    #[error("cannot tell the format of {}: end its name with .html for a web page, or .zip for SCORM", .0.display())]
    HomeworkFormat(PathBuf),
    #[error("the lesson is too long to share in this way: {0}. Send its file instead")]
    Link(LinkError),
    #[error("`{lesson}` has no questions: add a `question` block to it")]
    NoQuestions { lesson: String },
    #[error("a worksheet has from 1 to {} questions, which is the limit", super::MAX_QUESTIONS)]
    QuestionCount,
    #[error("the question `{question}` cannot be made: {why}")]
    Question { question: String, why: NoProblem },
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
    #[error("the PDF cannot be written: {0}")]
    Pdf(String),
    #[error(transparent)]
    Zip(#[from] zip::result::ZipError),
}

/// What the user should be told about files that were written all the same.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ExportWarning {
    #[error("the GIF holds only the first 30 seconds, which is the limit")]
    GifIsCut,
    #[error("the GIF holds only the last 30 seconds of the play, which is the limit")]
    GifStartsLate,
    #[error("the play is too long for a link, so the file will reopen at its start")]
    OpensAtStart,
    #[error("only the first page of the step's text fits; a PDF has all of it")]
    TextIsCut,
    #[error("the lesson is too long for a link, so the file will not reopen")]
    NoLink,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepName {
    /// The step's number, counting from 1.
    pub number: usize,
    pub id: String,
}

impl std::fmt::Display for StepName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "step {} ({})", self.number, self.id)
    }
}
