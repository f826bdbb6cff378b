//! Adding slides to the user's deck, and changing the deck that is open.

mod keeping;
mod restyling;

use super::action::DeckAction;
use super::error::ActionError;
use super::{AppState, LessonState, Offer, OpenLessonId, Place};
use crate::edit::{Deck, Slide};
use crate::locale::Message;
use keeping::{FollowedBoard, KeptSlide};

#[derive(Default)]
pub(super) struct Decks {
    /// The deck that was open last, which new slides go to.
    latest: Option<OpenLessonId>,
    /// The page that was left for the deck.
    left: Option<Place>,
    kept: KeptSlide,
    followed: Option<FollowedBoard>,
}

impl AppState {
    /// The deck that new slides go to, if the user has any.
    pub fn latest_deck(&self) -> Option<&LessonState> {
        let mut decks = self.lessons.all().iter().map(|open| &open.state).filter(|state| state.lesson().deck);
        decks.clone().find(|deck| Some(deck.id()) == self.decks.latest).or_else(|| decks.next_back())
    }

    /// The deck whose slides are showing, and the index of the open slide or of the one that follows the open board.
    pub fn open_deck(&self) -> Option<(&LessonState, usize)> {
        let current = &self.lessons.current().state;
        if self.is_limited() || self.practice.kind().is_some() {
            None
        } else if current.lesson().deck {
            Some((current, current.step()))
        } else {
            self.followed_slide()
        }
    }

    pub(super) fn note_open_deck(&mut self) {
        let current = &self.lessons.current().state;
        if current.lesson().deck {
            self.decks.latest = Some(current.id());
        } else if !self.shows_first_screen {
            self.decks.left = Some(self.place());
        }
    }

    pub(super) fn apply_to_deck(&mut self, action: DeckAction) -> Result<(), ActionError> {
        let (here, lesson) = (self.place(), self.lessons.current().state.lesson().clone());
        let deck = lesson.as_deck();
        let with = |slide: usize| deck.filter(|deck| slide < deck.slide_count());
        let (changed, slide_to_open) = match action {
            DeckAction::AddSlide => return self.add_shown_figure(),
            DeckAction::Toggle if deck.is_some() => {
                let left = self.decks.left.filter(|left| self.lessons.get(left.lesson).is_some());
                self.go_to_lesson(left.unwrap_or(self.first_place()).lesson);
                return Ok(());
            }
            DeckAction::Toggle => {
                let deck = self.deck_for_new_slides()?;
                self.go_to_lesson(deck);
                return Ok(());
            }
            DeckAction::OpenLatestSlide => {
                self.latest_deck().map(LessonState::last_place).into_iter().for_each(|last| self.go_to(last));
                return Ok(());
            }
            DeckAction::New => {
                let deck = self.start_deck()?;
                self.go_to_lesson(deck);
                return Ok(());
            }
            DeckAction::Rename(title) => (deck.map(|deck| deck.renamed(&title)), None),
            DeckAction::SetTitle(slide, title) => (with(slide).map(|deck| deck.with_title(slide, &title)), None),
            DeckAction::SetLine(slide, line) => (with(slide).map(|deck| deck.with_line(slide, &line)), None),
            DeckAction::Move { from, to } => (with(from).map(|deck| deck.moved(from, to)), Some(to)),
            DeckAction::Copy(slide) => (with(slide).map(|deck| deck.copied(slide)), Some(slide + 1)),
            DeckAction::Remove(slide) => (with(slide).map(|deck| deck.without(slide)), Some(slide)),
        };
        let Some(changed) = changed.transpose().map_err(ActionError::ChangingDeck)? else { return Ok(()) };
        // What is typed becomes one undo when its box is left.
        let Some(slide) = slide_to_open else { return self.change_figure(changed.source) };
        let has_fewer = Deck(&changed).slide_count() < Deck(&lesson).slide_count();
        self.lessons.set_text_of(here.lesson, changed.source)?;
        self.go_to_slide(here.lesson, slide);
        if has_fewer {
            self.messages.say_and_offer(self.locale().say(Message::SlideRemoved).into(), Offer::Undo);
        }
        Ok(())
    }

    /// Opens a slide with all of its marks showing.
    fn go_to_slide(&mut self, deck: OpenLessonId, slide: usize) {
        let Some(steps) = self.lessons.get(deck).map(|open| &open.state.lesson().steps) else { return };
        let slide = slide.min(steps.len() - 1);
        self.go_to(Place::step(deck, slide).with_stage(steps[slide].last_stage()));
    }

    fn add_shown_figure(&mut self) -> Result<(), ActionError> {
        let is_blank = self.figure().lesson().as_deck().is_some_and(|deck| deck.slide_count() == 0);
        if is_blank {
            return Err(ActionError::Refused(self.locale().say(Message::HowToAddSlides).into()));
        }
        // What a talk does to a slide is not kept, so that may be worth a slide of its own.
        if let Some((_, slide)) = self.open_deck().filter(|_| self.presentation.is_none()) {
            self.messages.say(self.locale().say_with(Message::IsASlideAlready, [("number", (slide + 1).into())]));
            return Ok(());
        }
        // A label that is still being typed is a part of the figure.
        self.end_gesture(false);
        let slide = self.figure().as_slide().map_err(ActionError::MakingSlide)?;
        let (deck, index) = self.add_slide(slide)?;
        let title = self.lessons.get(deck).map(|open| self.lessons.distinct_title(&open.state)).unwrap_or_default();
        let message =
            self.locale().say_with(Message::SlideAdded, [("number", (index + 1).into()), ("deck", title.into())]);
        if self.presentation.is_some() {
            self.messages.say(message);
        } else {
            self.messages.say_and_offer(message, Offer::OpenSlides);
        }
        Ok(())
    }

    /// Returns the deck that the slide has gone to, and its index there.
    fn add_slide(&mut self, slide: Slide) -> Result<(OpenLessonId, usize), ActionError> {
        let id = self.deck_for_new_slides()?;
        let deck = Deck(self.lessons.get(id).ok_or(ActionError::Unreadable)?.state.lesson());
        let index = deck.slide_count();
        let larger = deck.with_slides(&[slide]).map_err(|why| ActionError::MakingSlide(why.into()))?;
        self.lessons.set_text_of(id, larger.source)?;
        Ok((id, index))
    }

    fn deck_for_new_slides(&mut self) -> Result<OpenLessonId, ActionError> {
        self.latest_deck().map(LessonState::id).map_or_else(|| self.start_deck(), Ok)
    }

    fn start_deck(&mut self) -> Result<OpenLessonId, ActionError> {
        let is_free = |id: &str| self.lessons.all().iter().all(|open| open.state.lesson().id != id);
        let title = self.locale().say(Message::MySlides);
        let (id, title) = match (2..).find(|number| is_free(&format!("my-slides-{number}"))) {
            Some(number) if !is_free("my-slides") => (format!("my-slides-{number}"), format!("{title} {number}")),
            _ => ("my-slides".into(), title.into()),
        };
        let text = Deck::blank(&title, self.active().sequence());
        let deck = self.lessons.start(&id, text)?;
        self.decks.latest = Some(deck);
        Ok(deck)
    }
}
