//! Decides which of the answer's arrows each drawn arrow is, since a learner draws them unnamed and in any order.

use super::hand::{Hand, MOST_DEGREES, degrees_between};
use crate::geometry::Vec2;
use crate::lesson::diagram::{ArrowGrade, ArrowVerdict, is_negligible, longest};

/// An arrow that is within this many degrees of a missing one is a poor try at it, and not an extra arrow.
const ATTEMPT_DEGREES: f64 = 30.0;
/// An arrow that should not be there has no true direction, so it is known from this many degrees away.
const EXTRA_DEGREES: f64 = 15.0;

/// One of a question's mistakes, with its numbers put in.
#[derive(Clone, Copy)]
pub struct KnownMistake {
    /// The mistake's index in its question.
    pub index: usize,
    /// The index of the answer's arrow that the mistake replaces. That of an extra arrow is past the last.
    pub arrow: usize,
    /// The wrong arrow. It is zero if the mistake is to leave the arrow out.
    pub vector: Vec2,
}

/// One of the answer's arrows that has not been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingArrow {
    pub arrow: usize,
    /// The index of the question's mistake that is to leave this arrow out.
    pub mistake: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedDiagram {
    /// A verdict for each drawn arrow, in order.
    pub arrows: Vec<ArrowVerdict>,
    pub missing: Vec<MissingArrow>,
}

/// Something that a drawn arrow may have been meant as.
#[derive(Clone, Copy)]
struct Target {
    vector: Vec2,
    meant: Option<usize>,
    mistake: Option<usize>,
}

/// The drawn arrows, with the verdicts that have been reached so far.
struct Pairing<'a> {
    hand: Hand,
    drawn: &'a [Vec2],
    truths: &'a [Vec2],
    verdicts: Vec<Option<ArrowVerdict>>,
}

impl MarkedDiagram {
    /// Pairs the `drawn` arrows with the `truths`. The surest explanations of an arrow are tried first.
    pub(super) fn new(drawn: &[Vec2], truths: &[Vec2], mistakes: &[KnownMistake], directions_only: bool) -> Self {
        let hand = Hand { longest: longest(truths.iter().copied()), directions_only };
        let is_there = |vector: Vec2| !is_negligible(vector, hand.longest);
        let wanted: Vec<usize> = (0..truths.len()).filter(|&arrow| is_there(truths[arrow])).collect();
        let answers: Vec<Target> =
            wanted.iter().map(|&arrow| Target { vector: truths[arrow], meant: Some(arrow), mistake: None }).collect();
        let (replacements, extras): (Vec<Target>, Vec<Target>) = mistakes
            .iter()
            .filter(|mistake| is_there(mistake.vector))
            .map(|&KnownMistake { index, arrow, vector }| Target {
                vector,
                meant: wanted.contains(&arrow).then_some(arrow),
                mistake: Some(index),
            })
            .partition(|target| target.meant.is_some());
        let is_within = |degrees: f64, arrow: Vec2, target: Vec2| degrees_between(arrow, target) <= degrees;
        let turns_the_arrow =
            |target: Target| target.meant.is_some_and(|it| !hand.has_direction_of(target.vector, truths[it]));

        let mut pairing = Pairing { hand, drawn, truths, verdicts: vec![None; drawn.len()] };
        pairing.pair_right_arrows(&wanted);
        pairing.pair(&replacements, |arrow, target| hand.grade(arrow, target.vector) == ArrowGrade::Right);
        pairing.pair(&answers, |arrow, target| hand.has_direction_of(arrow, target.vector));
        pairing.pair(&replacements, |arrow, it| turns_the_arrow(it) && is_within(MOST_DEGREES, arrow, it.vector));
        pairing.pair(&answers, |arrow, target| is_within(EXTRA_DEGREES, arrow, target.vector));
        pairing.pair(&extras, |arrow, target| is_within(EXTRA_DEGREES, arrow, target.vector));
        pairing.pair(&answers, |arrow, target| is_within(ATTEMPT_DEGREES, arrow, target.vector));
        pairing.pair(&answers, |arrow, target| hand.grade(arrow, target.vector) == ArrowGrade::Backwards);

        let missing = wanted.iter().filter(|&&arrow| pairing.drawn_for(arrow).is_none()).map(|&arrow| {
            let left_out = mistakes.iter().find(|mistake| mistake.arrow == arrow && !is_there(mistake.vector));
            MissingArrow { arrow, mistake: left_out.map(|mistake| mistake.index) }
        });
        let extra = ArrowVerdict { grade: ArrowGrade::Extra, meant: None, mistake: None };
        Self { missing: missing.collect(), arrows: pairing.verdicts.iter().map(|it| it.unwrap_or(extra)).collect() }
    }

    pub fn is_right(&self) -> bool {
        self.missing.is_empty() && self.arrows.iter().all(|verdict| verdict.grade == ArrowGrade::Right)
    }
}

impl Pairing<'_> {
    /// The index of the drawn arrow that is taken to be this one of the answer's.
    fn drawn_for(&self, arrow: usize) -> Option<usize> {
        self.verdicts.iter().position(|verdict| verdict.is_some_and(|verdict| verdict.meant == Some(arrow)))
    }

    /// Finds a maximum matching of right arrows, as one drawn arrow may do for either of two that are alike.
    fn pair_right_arrows(&mut self, wanted: &[usize]) {
        for &arrow in wanted {
            self.augment(arrow, &mut vec![false; self.drawn.len()]);
        }
    }

    /// Finds a right arrow for one of the answer's, if need be by moving earlier pairs. Returns whether it has.
    fn augment(&mut self, arrow: usize, is_visited: &mut [bool]) -> bool {
        let truth = self.truths[arrow];
        let is_right = |&index: &usize| self.hand.grade(self.drawn[index], truth) == ArrowGrade::Right;
        let mut candidates: Vec<usize> = (0..self.drawn.len()).filter(is_right).collect();
        candidates.sort_by(|&a, &b| self.distance(a, truth).total_cmp(&self.distance(b, truth)));
        for index in candidates {
            if !std::mem::replace(&mut is_visited[index], true)
                && self.verdicts[index].and_then(|it| it.meant).is_none_or(|other| self.augment(other, is_visited))
            {
                self.verdicts[index] =
                    Some(ArrowVerdict { grade: ArrowGrade::Right, meant: Some(arrow), mistake: None });
                return true;
            }
        }
        false
    }

    /// Pairs the arrows that have no verdict with the `targets` that they `fit`, the nearest first.
    fn pair(&mut self, targets: &[Target], fit: impl Fn(Vec2, Target) -> bool) {
        let pairs = (0..self.drawn.len()).flat_map(|index| targets.iter().map(move |&target| (index, target)));
        let mut pairs: Vec<(usize, Target)> = pairs.filter(|&(index, target)| fit(self.drawn[index], target)).collect();
        let distance = |&(index, target): &(usize, Target)| match target.meant {
            Some(_) => self.distance(index, target.vector),
            None => degrees_between(self.drawn[index], target.vector),
        };
        pairs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        for (index, Target { meant, mistake, .. }) in pairs {
            if self.verdicts[index].is_none() && meant.is_none_or(|arrow| self.drawn_for(arrow).is_none()) {
                let grade = meant.map_or(ArrowGrade::Extra, |it| self.hand.grade(self.drawn[index], self.truths[it]));
                self.verdicts[index] = Some(ArrowVerdict { grade, meant, mistake });
            }
        }
    }

    /// How far the drawn arrow with this `index` is from a vector, in whatever is marked.
    fn distance(&self, index: usize, vector: Vec2) -> f64 {
        let arrow = self.drawn[index];
        if self.hand.directions_only { degrees_between(arrow, vector) } else { (arrow - vector).length() }
    }
}
