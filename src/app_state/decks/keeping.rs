//! Writing into a deck what is done to its slides, whether on the slide itself or on the board that it was sent to.

use crate::app_state::action::StepAction;
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, LessonState, OpenLessonId, Place};
use crate::edit::{Deck, ShownFigure};
use crate::lesson::Inputs;
use crate::lesson::model::Step;
use crate::locale::Message;

/// What has been seen of the open slide.
#[derive(Default)]
pub(super) struct KeptSlide {
    /// The figure as it was when it was last looked at, so that nothing is tried twice.
    seen: Option<ShownFigure>,
    was_playing: bool,
    /// Whether the deck has been presented since then. What a talk does to a slide is not kept.
    was_presented: bool,
}

/// The board that a slide has been sent to. The slide follows it until it is left or cleared.
pub(super) struct FollowedBoard {
    board: OpenLessonId,
    deck: OpenLessonId,
    slide_id: String,
    /// The board's revision and its figure when the slide last took them.
    seen: (u64, ShownFigure),
}

/// The figure without what a slide does not keep: the zoom, the stage, and the aim that follows the pointer.
fn lasting_part(state: &LessonState) -> ShownFigure {
    let mut shown = state.own_page_request().shown_figure();
    if let Some(aim) = state.sequence().launcher(shown.step).and_then(|(_, launcher)| launcher.aim.as_ref()) {
        shown.inputs.values.remove(aim);
    }
    shown.inputs.stage = None;
    ShownFigure { zoom: None, revealed: None, ..shown }
}

impl AppState {
    /// Called when no gesture is under way.
    pub(in crate::app_state) fn keep_slides_up_to_date(&mut self) {
        if let Err(why) = self.keep_open_slide().and_then(|()| self.update_followed_slide()) {
            self.messages.notify(why.to_string());
        }
    }

    fn keep_open_slide(&mut self) -> Result<(), ActionError> {
        let is_presenting = self.presentation.is_some();
        if self.is_limited() || !self.active().lesson().deck {
            return Ok(());
        }
        let (kept, state) = (&mut self.decks.kept, &mut self.lessons.current_mut().state);
        let is_playing = state.clock().playing;
        let was_playing = std::mem::replace(&mut kept.was_playing, is_playing);
        if std::mem::replace(&mut kept.was_presented, is_presenting) && !is_presenting {
            state.drop_unwritten_changes();
        }
        if is_presenting || is_playing || state.prediction().is_some() {
            return Ok(());
        }
        let shown = lasting_part(state);
        if kept.seen.as_ref() == Some(&shown) {
            return Ok(());
        } else if was_playing && state.document().step.duration == Some(shown.inputs.time) {
            // A slide that has been played through goes back to its own moment.
            if state.lesson().steps[shown.step].pause.is_some() {
                state.drop_unwritten_changes();
            }
            kept.seen = Some(lasting_part(state));
            return Ok(());
        }
        let shown = kept.seen.insert(shown);
        let deck = state.id();
        if let Some(changed) = state.lesson().with_slide_kept(shown)? {
            self.lessons.set_text_of(deck, changed.source)?;
            self.lessons.current_mut().state.drop_unwritten_changes();
            self.decks.kept.seen = None;
            self.messages.withdraw_offer();
        }
        Ok(())
    }

    /// Has the slide that was at a place, if any was, follow the board that is now open. The slide had these `inputs`.
    pub(in crate::app_state) fn follow_board_with_slide(&mut self, sent_from: Place, inputs: Inputs) {
        let Some(deck) = self.lessons.get(sent_from.lesson).map(|open| open.state.lesson()).filter(|it| it.deck) else {
            return;
        };
        // A slide that was written by hand may have stages or goals that its board has not, and would lose them.
        let parts = |step: &Step| [step.stages.len(), step.predictions().count(), step.goals.len()];
        let slide = &deck.steps[sent_from.step];
        if self.lessons.current().state.lesson().steps.first().map(parts) != Some(parts(slide)) {
            self.messages.notify(self.locale().say(Message::SlideCannotFollowBoard).to_owned());
            return;
        }
        let (slide_id, last_stage) = (slide.id.clone(), slide.last_stage());
        // The board opens with all of its marks showing, as a slide does.
        self.go_to(self.place().with_stage(last_stage));
        let board = &mut self.lessons.current_mut().state;
        // A board opens on the values that a play has led to, so only a figure with no recording is the same at that time.
        if inputs.recording.entry_count() == 0 {
            board.apply(StepAction::Seek(inputs.time));
        }
        let seen = (board.revision(), lasting_part(board));
        self.decks.followed = Some(FollowedBoard { board: board.id(), deck: sent_from.lesson, slide_id, seen });
    }

    /// The deck and the index of the slide that follows the open board.
    pub(super) fn followed_slide(&self) -> Option<(&LessonState, usize)> {
        let followed = self.decks.followed.as_ref().filter(|it| it.board == self.place().lesson)?;
        let deck = &self.lessons.get(followed.deck)?.state;
        Some((deck, deck.lesson().step_with_id(&followed.slide_id)?))
    }

    fn update_followed_slide(&mut self) -> Result<(), ActionError> {
        let board = &self.lessons.current().state;
        let Some((deck, slide)) = self.followed_slide() else {
            self.decks.followed = None;
            return Ok(());
        };
        let (id, deck, now) = (deck.id(), deck.lesson().clone(), (board.revision(), lasting_part(board)));
        let Some(followed) = self.decks.followed.as_mut().filter(|it| it.seen != now && !board.clock().playing) else {
            return Ok(());
        };
        followed.seen = now;
        if board.board().is_none_or(|board| board.entries().is_empty()) {
            self.decks.followed = None;
            return Ok(());
        }
        let figure = board.lesson().slide(&followed.seen.1).map_err(ActionError::MakingSlide)?;
        let changed = Deck(&deck).with_figure(slide, &figure).map_err(ActionError::ChangingDeck)?;
        self.lessons.set_text_of(id, changed.source)
    }
}
