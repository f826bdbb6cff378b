//! The first change to a built-in figure makes a slide of it, and is then made to that slide.

use crate::app_state::AppState;
use crate::app_state::action::FigureAction;
use crate::app_state::error::ActionError;
use crate::edit::EditableFigure;
use crate::figure::Figure;
use crate::locale::Message;

impl AppState {
    /// Goes to a new slide if the action would change a built-in lesson. Returns the action as it applies where the user now is.
    pub(in crate::app_state) fn move_change_to_a_slide(
        &mut self,
        action: FigureAction,
    ) -> Result<FigureAction, ActionError> {
        let changes_nothing = matches!(
            action,
            FigureAction::Open
                | FigureAction::Close
                | FigureAction::Done
                | FigureAction::Select(_)
                | FigureAction::ChooseTool(_)
                | FigureAction::ShowClick(_)
                | FigureAction::NumberMarks(false)
                | FigureAction::SendToBoard
                | FigureAction::Remove
        );
        let is_built_in = self.lessons.current().own.is_none();
        let Some(figure) = self.editable_figure().filter(|_| is_built_in && !changes_nothing) else {
            return Ok(action);
        };
        let before = self.active().document();
        let (slide, action) = match action {
            // A slide has no hidden marks, so one is shown before the slide is made.
            FigureAction::Restyle(statement, change) if figure.look(statement).is_some_and(|look| look.is_hidden) => {
                let shown = self.active().own_page_request().shown_figure();
                (figure.restyled(statement, &change)?.slide(&shown), FigureAction::Open)
            }
            action => (self.active().as_slide(), action),
        };
        let (deck, index) = self.add_slide(slide.map_err(ActionError::MakingSlide)?)?;
        let mut editing = std::mem::take(&mut self.editing);
        self.go_to_slide(deck, index);
        self.messages.say(self.locale().say_with(Message::ChangingASlide, [("number", (index + 1).into())]));

        let after = self.active().document();
        let renumbered = |statement| same_statement(&before.step.figure, statement, &after.step.figure);
        editing.picks.retain_mut(|pick| renumbered(pick.statement).map(|new| pick.statement = new).is_some());
        editing.statement_count = self.editable_figure().map_or(0, EditableFigure::statement_count);
        self.editing = editing;
        Ok(match action {
            FigureAction::Restyle(statement, change) => {
                renumbered(statement).map_or(FigureAction::Open, |statement| FigureAction::Restyle(statement, change))
            }
            FigureAction::SetClicks(clicks) => {
                let clicks = clicks.into_iter().filter_map(|(statement, click)| Some((renumbered(statement)?, click)));
                FigureAction::SetClicks(clicks.collect())
            }
            action => action,
        })
    }
}

/// The number in a `slide` of a statement that has drawn something in the `original`. Both draw the same marks in one order.
fn same_statement(original: &Figure, statement: usize, slide: &Figure) -> Option<usize> {
    let drawing = |figure: &Figure| {
        let mut statements: Vec<usize> = figure.marks.iter().map(|mark| mark.id.0).collect();
        statements.sort_unstable();
        statements.dedup();
        statements
    };
    drawing(slide).get(drawing(original).iter().position(|&own| own == statement)?).copied()
}
