//! Chooses a question's numbers from a seed. A released question must keep the numbers that each seed gives it.

use crate::eval::Budget;
use crate::figure::{Bounds, Framing, Shape};
use crate::geometry::Vec2;
use crate::lesson::question::{Question, Separation};
use crate::lesson::{Inputs, QuestionPage};
use crate::marking::{NoProblem, Problem, Sampler, Standard};

/// How many sets of numbers are tried for one question.
const TRIES: usize = 1_000;

impl Question {
    /// Picks numbers from this seed until they make a fair problem. If none do, returns the last reason why not.
    pub fn problem(&self, seed: u64, budget: &mut Budget) -> Result<Problem, NoProblem> {
        let standard = self.standard();
        let separation = *self.separation.get_or_init(|| self.find_separation(&*standard));
        let mut sampler = Sampler::new(seed);
        let mut why = NoProblem::Requirements;
        for _ in 0..if self.picks.is_empty() { 1 } else { TRIES } {
            let given = sampler.pick_all(&self.picks);
            let env = &mut self.values(&given);
            let problem = if self.meets_requirements(env) {
                let mut pages = [QuestionPage::Asking, QuestionPage::Solution].into_iter();
                let fits_the_view = || pages.all(|page| self.fits_the_view(page, &given, budget));
                self.fair_problem(&given, separation, &*standard, env, fits_the_view)
            } else {
                Err(why)
            };
            budget.spend(env.spent() + 10 * self.picks.len());
            match problem {
                _ if !budget.is_left() => return Err(NoProblem::TooSlow),
                Ok(problem) => return Ok(problem),
                Err(unfair) => why = unfair,
            }
        }
        Err(why)
    }

    /// Makes a problem for a new worksheet or homework, and refuses a question that has an ambiguous formula.
    ///
    /// A homework that has been set already is still asked as it was.
    pub fn problem_to_set(&self, seed: u64, budget: &mut Budget) -> Result<Problem, NoProblem> {
        let is_ambiguous = self.stage(QuestionPage::Asking).ambiguity.is_some();
        if is_ambiguous { Err(NoProblem::Ambiguous) } else { self.problem(seed, budget) }
    }

    /// The fixed separation is used wherever some numbers can meet it.
    fn find_separation(&self, standard: &dyn Standard) -> Separation {
        let (mut sampler, mut budget) = (Sampler::new(0), Budget::BRIEF);
        for _ in 0..if self.picks.is_empty() { 1 } else { TRIES } {
            let env = &mut self.values(&sampler.pick_all(&self.picks));
            let is_met = self.meets_fixed_separation(standard, env);
            budget.spend(env.spent() + 10 * self.picks.len());
            if is_met || !budget.is_left() {
                return Separation::Fixed;
            }
        }
        Separation::Relative
    }

    /// Gives a question that states no view one that holds its marks, if the usual view is too small for them.
    pub fn fit_view(&mut self, budget: &mut Budget) {
        if self.stage(QuestionPage::Asking).is_view_stated {
            return;
        } else if self.answer.method.diagram().is_some() {
            if let Some(view) = self.view_for_diagram(budget) {
                self.pages.steps.iter_mut().for_each(|page| page.stages[0].view = view);
            }
            return;
        } else if self.problem(0, budget) != Err(NoProblem::OutOfView) {
            return;
        }
        let mut sampler = Sampler::new(0);
        let mut view = Bounds::new(Vec2::ZERO, Vec2::ZERO);
        for page in [QuestionPage::Asking, QuestionPage::Solution].map(|page| self.step_of(page)).repeat(20) {
            let given = sampler.pick_all(&self.picks);
            if let Some(marks) = budget.is_left().then(|| self.pages.figure(page, &given, budget).extent()).flatten() {
                view = view.with(marks.min).with(marks.max);
            }
        }
        let margin = Vec2::new(0.15, 0.15) * view.size().largest();
        if (0.01..1e5).contains(&margin.x) {
            for page in &mut self.pages.steps {
                page.stages[0].view = Bounds::new(view.min - margin, view.max + margin);
            }
        }
    }

    /// Whether a page's arrows, points and polygons all exist and lie within its view.
    fn fits_the_view(&self, page: QuestionPage, given: &Inputs, budget: &mut Budget) -> bool {
        let figure = self.pages.figure(self.step_of(page), given, budget);
        let shapes = figure.marks.iter().map(|mark| &mark.shape);
        let bounded = shapes.filter(|shape| shape.properties().framing == Framing::Always);
        figure.notes.is_empty() && bounded.flat_map(Shape::points).all(|point| figure.view.contains(point))
    }
}
