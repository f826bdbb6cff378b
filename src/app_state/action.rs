//! Everything that a key, a click or a drag can ask for.

use std::path::PathBuf;

use super::{HomeworkPage, OpenLessonId, OpenRequest, Place, PointerTool, RuleEdit, Settings, Steering, WorkingEdit};
use crate::drawing::Camera;
use crate::edit::{
    Audience, Body, BodyChange, Construction, Endpoint, Example, Quantity, Restyling, SelectedMark, Tool,
};
use crate::expr::{Name, Value};
use crate::figure::{Background, Bounds, MarkId, Viewpoint};
use crate::geometry::Vec2;
use crate::homework::{ClassChange, CommonMistake, CommonWrongLine, Homework, Outline, WrongRule};
use crate::lesson::{Inputs, Lesson};
use crate::locale::Message;

pub enum Action {
    /// A change to the step or the question that is showing.
    Step(StepAction),
    Rule(RuleAction),
    Lines(LinesAction),
    Figure(FigureAction),
    Practice(PracticeAction),
    Homework(HomeworkAction),
    Class(ClassAction),
    Presenter(PresenterAction),
    Lesson(LessonAction),
    Route(RouteAction),
    Deck(DeckAction),

    GoTo(Place),
    /// Goes to where a lesson was left. From a board, Back then returns to the step that was showing.
    GoToLesson(OpenLessonId),
    /// Next or Back in the window, which go through the practice too.
    TurnPage(Direction),
    /// Goes to the latest board, or back from it.
    ToggleBoard,
    ShowFirstScreen,
    ToggleEditor,
    /// Starts the step's loop again, with no recording and a new seed.
    NewPlay,
    StartPresenting,
    Undo,
    Redo,

    ChangeSettings(Settings),
    ClearProgress,
    CopyFigure,
    CopyLink,
    /// Puts a text on the clipboard, and then says so in these words.
    CopyText {
        text: String,
        message: Message,
    },
    /// Remembers where the site is hosted.
    SetSite(String),
    OpenDialog(DialogKind),
    CloseDialog,
    /// A short message that something has worked.
    Say(String),
    /// A notice that stays until it is dismissed.
    Notify(String),
    DismissNotice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

pub enum StepAction {
    SetInput(Name, Value),
    /// Sets an input to a typed value, which may be far outside the view.
    TypeInput(Name, Value),
    /// Changes the text that is typed for a prediction.
    TypeGuess(String),
    /// Moves an input with the pointer, which is no change to undo.
    Aim(Name, Value),
    Fire,
    PlayOrPause,
    Pause,
    Restart,
    Seek(f64),
    SetSpeed(f64),
    StopAtImpact(Direction),
    /// Pauses a loop one frame later or earlier.
    StepFrame(Direction),
    /// Gives a loop that is playing the keys and the pointer as they are now.
    Steer(Steering),
    /// Puts the `values`, `recording`, `frame_rate` and `time` of these inputs in place, and plays if they are `playing`.
    LoadPlay(Box<Inputs>),
    MoveCamera(Camera),
    /// Asks for all the marks to be framed. The window, which knows its own size, answers with `SetFittedCamera`.
    Fit,
    SetFittedCamera(Camera),
    /// Sees a figure in space from here, or with `None`, from where its lesson does.
    Turn(Option<Viewpoint>),
    /// The window now shows this part of the world.
    SetVisibleBounds(Bounds),
    /// Pins a mark's label at this offset, or with none, frees it.
    PinLabel(MarkId, Option<kurbo::Vec2>),
    /// "Show me", for the goal with this index.
    ShowSolution(usize),
    /// Shows this many of the hidden answers.
    Reveal(usize),
    Reset,
}

/// What is done with the rules of the step that is showing.
pub enum RuleAction {
    /// Changes what is in the editor of the rule that the stage writes.
    Edit(RuleEdit),
    /// Puts the rule's own figure in place of the step's, at the arguments for which the rule fails.
    ShowFailure,
    CloseFailure,
    ToggleFailure,
    /// Makes a link's version of this rule the reader's own.
    KeepLinked(Name),
    /// Goes back from a link's version of this rule to the reader's own.
    DropLinked(Name),
}

/// What is done with the lines of the loop of the step that is showing.
pub enum LinesAction {
    /// Changes what is in the editor of the lines that the stage opens.
    Edit(RuleEdit),
    /// Makes a link's lines the reader's own.
    KeepLinked,
    /// Goes back from a link's lines to the reader's own.
    DropLinked,
    /// Shows or hides the lines of a loop that has no editor.
    ToggleListing,
    /// Draws the vectors of the line that has this number, or with `None`, the frame's main ones.
    PickLine(Option<usize>),
    /// Picks the next or the previous line that ran in the paused frame.
    PickNextLine(Direction),
    /// Plays the script of the goal that has this index, at a rate at which it fails.
    Watch(usize),
    /// Puts back the play that a script has taken the place of.
    RestorePlay,
    /// "Go to where it went wrong".
    FindMistake,
    /// Puts the script of the goal that has this index in place of the figure, at three frame rates.
    CompareRates(usize),
    CloseComparison,
}

/// Selecting marks, and changing the figure's text with the mouse.
pub enum FigureAction {
    /// Shows the panel that changes the figure.
    Open,
    /// Closes the drawing tool, or if none is chosen, the style panel.
    Close,
    /// Closes the drawing tool and the style panel.
    Done,
    Select(Vec<SelectedMark>),
    ChooseTool(Option<PointerTool>),
    /// Changes the drawing statement with this number.
    Restyle(usize, Restyling),
    /// Puts each of these drawing statements on a click of the build-up, where 0 is its start.
    SetClicks(Vec<(usize, usize)>),
    /// Starts or stops putting each mark that is selected on the next click.
    NumberMarks(bool),
    /// Shows the figure as it is after this many clicks, with the panel still open.
    ShowClick(usize),
    /// Writes the inputs' present values into the text, as a question is asked about those.
    KeepValues,
    /// Takes the lesson's text with a question added, changed or removed.
    SetQuestion(String),
    SetBackground(Background),
    SetCrop(Option<Bounds>),
    AddNote(Vec2),
    SendToBoard,
    StartFrom(Example),
    /// Starts from the figure of the step that was left for the board.
    StartFromStepLeft,
    /// Draws with a board's tool. This action and those after it work only on a board.
    Draw(Tool, Vec<Endpoint>),
    Make(Construction),
    ChangeBody(Body, BodyChange),
    MoveArrow(usize, Endpoint),
    /// Gives the arrow that this statement draws a typed size and direction.
    SetSize(usize, Quantity),
    Remove,
}

pub enum PracticeAction {
    /// Changes what is typed or chosen.
    SetAnswer(String),
    /// Changes what is in the editor of a rule that is asked.
    EditRule(RuleEdit),
    EditWorking(WorkingEdit),
    /// Writes the next line of the working, for a student who is stuck.
    NextLine,
    Check,
    ShowSolution,
    NextQuestion,
}

/// What a student does in a homework, apart from answering.
pub enum HomeworkAction {
    /// Starts, or goes on, for the student of this name.
    Start(String),
    GoTo(HomeworkPage),
    /// Tries again to give a course system the answers that it lacks.
    SendToCourse,
    SaveResult,
    Leave,
}

/// What a teacher does with a homework and its results.
pub enum ClassAction {
    /// Opens a homework as a student would.
    Try(Homework),
    /// Reads the class from the store, where another window may have changed it.
    Refresh,
    Change(ClassChange),
    AddResults(String),
    /// Asks which files hold results.
    ChooseFiles,
    /// Shows this homework's results.
    Show(Outline),
    ToggleNames,
    DismissRefusals,
    Present(CommonMistake),
    PresentLine(CommonWrongLine),
    /// Presents a wrong version of the rule that is the question with this index.
    PresentRule(usize, WrongRule),
}

pub enum PresenterAction {
    /// One of a clicker's two buttons.
    Click(Direction),
    ToggleProse,
    ToggleHiddenAnswers,
    ToggleBlank,
    TogglePen,
    TogglePointerHighlight,
    Erase,
    Stop,
}

/// What can be done with a lesson of the user's own.
pub enum LessonAction {
    New,
    NewBoard,
    /// Asks which lesson to open.
    Choose,
    Open(OpenRequest),
    /// Gives the lesson a new text. A built-in lesson is copied first.
    Edit(String),
    /// Shows the step or the question that this byte of the lesson's text belongs to.
    ShowTextAt(usize),
    /// Gives the board the text of this new version of it.
    ChangeBoard(Box<Lesson>),
    /// Takes the entry with this index off the board.
    RemoveFromBoard(usize),
    ClearBoard,
    Save,
    /// Asks where to save.
    SaveAs,
    SaveTo(PathBuf),
    /// Drops the unsaved changes, and takes what the file has now.
    Revert,
    Close,
    CloseWithoutSaving,
}

/// What can be done with the user's slides. Each number is the index of a slide of the open deck.
pub enum DeckAction {
    /// Adds the figure that is showing to the deck that was open last.
    AddSlide,
    /// Goes to that deck, or back from it.
    Toggle,
    /// Goes to the slide that was added last.
    OpenLatestSlide,
    New,
    Rename(String),
    Move {
        from: usize,
        to: usize,
    },
    Copy(usize),
    Remove(usize),
    SetTitle(usize, String),
    SetLine(usize, String),
}

/// Each `String` is a route's key.
pub enum RouteAction {
    /// Chooses a route, and goes to where it was left. A finished route starts again.
    Follow(String),
    /// Chooses a route, and goes to the stop with this index.
    GoToStop(String, usize),
    Leave,
    /// Goes past the optional step that is showing, on a route or in a lesson.
    SkipOptional,
}

#[derive(Clone, Copy)]
pub enum DialogKind {
    /// Turns the selected marks into a question.
    Ask(Audience),
    ClassResults,
    Homework,
    Share,
    Contents,
    Export,
    Game,
    Keys,
    Notation,
    /// The contents, opened on the chosen route.
    Route,
    RouteEnd,
    Site,
    Teach,
    Worksheet,
}

impl From<StepAction> for Action {
    fn from(action: StepAction) -> Self {
        Self::Step(action)
    }
}

impl From<RuleAction> for Action {
    fn from(action: RuleAction) -> Self {
        Self::Rule(action)
    }
}

impl From<LinesAction> for Action {
    fn from(action: LinesAction) -> Self {
        Self::Lines(action)
    }
}

impl From<FigureAction> for Action {
    fn from(action: FigureAction) -> Self {
        Self::Figure(action)
    }
}

impl From<PracticeAction> for Action {
    fn from(action: PracticeAction) -> Self {
        Self::Practice(action)
    }
}

impl From<PresenterAction> for Action {
    fn from(action: PresenterAction) -> Self {
        Self::Presenter(action)
    }
}

impl From<LessonAction> for Action {
    fn from(action: LessonAction) -> Self {
        Self::Lesson(action)
    }
}

impl From<DeckAction> for Action {
    fn from(action: DeckAction) -> Self {
        Self::Deck(action)
    }
}

impl From<RouteAction> for Action {
    fn from(action: RouteAction) -> Self {
        Self::Route(action)
    }
}

impl From<HomeworkAction> for Action {
    fn from(action: HomeworkAction) -> Self {
        Self::Homework(action)
    }
}

impl From<ClassAction> for Action {
    fn from(action: ClassAction) -> Self {
        Self::Class(action)
    }
}
