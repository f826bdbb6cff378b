//! What a clicker's two buttons do while presenting. They must be enough to teach a whole lesson.

use super::notebook::Notebook;
use super::session::Session;

impl Notebook {
    /// Plays a step that moves, then reveals each hidden answer, then goes on. A question shows its solution first.
    pub(super) fn next_slide(&mut self) -> Result<(), String> {
        let Some(practice) = &mut self.practice else {
            if start_motion(&mut self.session) || reveal_an_answer(&mut self.session) {
                return Ok(());
            }
            let place = self.session.place();
            match self.presenter.as_mut().and_then(|presenter| presenter.before_question.take_if(|step| *step == place))
            {
                Some(_) => self.session.open(place, self.last_practice.as_ref().map(|practice| practice.opened.1)),
                None => turn_slide(&mut self.session, true),
            }
            return Ok(());
        };
        if reveal_an_answer(&mut practice.work) {
            return Ok(());
        }
        if !practice.solution {
            practice.show_solution(&mut self.session, true);
            return Ok(());
        }
        let ends_a_round = practice.ends_a_round();
        *practice = practice.next(&mut self.session, &mut self.random)?;
        if ends_a_round {
            turn_slide(&mut self.session, true);
        }
        Ok(())
    }

    /// Goes from a solution to its question, from a question to the lesson's last step, and else to the step before.
    pub(super) fn previous_slide(&mut self) {
        match &mut self.practice {
            Some(practice) if practice.solution => practice.show_solution(&mut self.session, false),
            Some(_) => {
                if let Some(presenter) = &mut self.presenter {
                    presenter.before_question = Some(self.session.place());
                }
                self.session.open(self.session.place(), None);
            }
            None => turn_slide(&mut self.session, false),
        }
    }
}

fn turn_slide(session: &mut Session, forward: bool) {
    if let Some((place, drill)) = session.slide(forward) {
        session.open(place, drill);
    }
}

/// Plays the step, or fires its launcher, if it moves and has not been played. Says whether it did.
fn start_motion(session: &mut Session) -> bool {
    let moves = session.shown().duration.is_some_and(|seconds| seconds > 0.0);
    if !moves || !session.clock.is_unstarted() {
        return false;
    }
    session.fire();
    session.clock.restart();
    true
}

/// Says whether there was an answer left to reveal.
fn reveal_an_answer(session: &mut Session) -> bool {
    let answers = session.shown().answers();
    let Some(revealed) = session.revealed.filter(|&revealed| revealed < answers) else { return false };
    session.revealed = Some(revealed + 1);
    true
}
