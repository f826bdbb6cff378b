//! Why an action could not be carried out. The message is shown as a notice.

use crate::diagnostic::{Diagnostic, excerpt};
use crate::edit::BoardError;
use crate::export::ExportError;
use crate::files::FileError;
use crate::homework::HomeworkError;
use crate::link::LinkError;
use crate::marking::NoProblem;

#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    /// A refusal whose whole notice is given, in the lesson's language.
    #[error("{0}")]
    Refused(String),
    #[error("200 lessons of your own are open, which is the limit; close one from the File menu")]
    TooManyLessons,
    #[error("the lesson cannot be read")]
    Unreadable,
    #[error("a built-in lesson is saved by editing it")]
    BuiltIn,
    #[error("there is no lesson `{}` here", excerpt(.0))]
    UnknownLesson(String),
    #[error("There are no questions here.")]
    NoQuestions,
    #[error("The question “{question}” cannot be made: {why}.")]
    Question { question: String, why: NoProblem },
    #[error("The lesson's text has an error. Fix that first, with Edit.")]
    TextHasError,
    #[error("The figure cannot be changed so: {0}.")]
    ChangingFigure(#[from] Diagnostic),
    #[error("The slide cannot be made: {0}.")]
    MakingSlide(BoardError),
    #[error("The slides cannot be changed so: {0}.")]
    ChangingDeck(Diagnostic),
    #[error("This lesson has an error. Fix that before you share it.")]
    SharedLessonHasError,
    #[error("No link can be made: {0}. Save the lesson, and send the file.")]
    MakingLink(LinkError),
    #[error("This link cannot be opened: {0}.")]
    OpeningLink(Box<ActionError>),
    #[error("Nothing was copied: {0}.")]
    CopyingFigure(ExportError),
    #[error("Your answers cannot be kept, so finish and hand in before you close this: {0}.")]
    KeepingAnswers(FileError),
    #[error("The class cannot be stored, so save it as a file from Class results before you close Vecbook: {0}.")]
    KeepingClass(FileError),
    #[error(transparent)]
    Homework(#[from] HomeworkError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Export(#[from] ExportError),
}
