//! The part of an action that only the window can carry out.

use std::path::PathBuf;

use super::OpenRequest;
use super::action::{DialogKind, PresenterAction};
use crate::locale::Message;

/// What the window must do after the state has applied an action.
pub enum Effect {
    OpenDialog(DialogKind),
    CloseDialog,
    OpenEditor,
    ToggleEditor,
    SetZoom(f32),
    /// Makes the text column forget what the last learner had opened in it.
    ResetTextColumn,

    StartPresenting,
    Presenter(PresenterAction),
    /// Removes the pen's last stroke, or if there is none, undoes the last change.
    UndoWhilePresenting,

    CopyFigure,
    /// Puts a text on the clipboard, and shows the message if that works.
    CopyText {
        text: String,
        message: Message,
    },

    /// Asks which lesson to open.
    ChooseLesson,
    /// Opens a lesson, or adds a file of results to the class. An error is shown in the Open dialog.
    Open(OpenRequest),
    /// Saves the open lesson. An error is shown in the Save As dialog.
    SaveLessonTo(PathBuf),
    AskWhereToSave,
    AskToOverwrite,
    AskToCloseUnsaved,

    /// Closes the editor for a teacher who is trying a homework, and remembers the dialog to return to.
    TryHomework,
    /// Starts presenting a class's mistake, and remembers the dialog to return to.
    PresentMistake,
    /// Opens the dialog that was left for a homework or a mistake.
    ReturnToDialog,
    /// Saves the student's result in the usual folder.
    SaveResult,
    /// Asks which files hold results.
    ChooseResultFiles,
}
