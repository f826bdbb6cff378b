//! The arrows and angles that are made from one or two directions.

use super::{Construction, EntryWriter, Place, StraightMark};
use crate::edit::Label;
use crate::edit::board::entry;
use crate::edit::board::snap_points::{displacement, sum, term};

fn is_same(a: &Place, b: &Place) -> bool {
    (a.now - b.now).largest() < 1e-9
}

impl EntryWriter<'_> {
    pub(super) fn of_one_vector(&self, offer: Construction, straight: &StraightMark) -> Option<String> {
        let StraightMark { from, to, vector, .. } = straight;
        match offer {
            Construction::Components if straight.is_arrow => {
                Some(self.components(straight, format!("({}.x, 0)", term(vector)), ["x", "y"]))
            }
            Construction::Normal if straight.is_arrow => {
                Some(self.named_arrow(&format!("perp({vector})"), &from.formula))
            }
            // The angle that it makes with the level, at an arrow's tail or at a line's lower end.
            Construction::Angle if from.now.y != to.now.y => {
                let (corner, end) = if straight.is_arrow || from.now.y < to.now.y { (from, to) } else { (to, from) };
                let level = if end.now.x < corner.now.x { "(-1, 0)" } else { "(1, 0)" };
                let arm = if straight.is_arrow { vector.clone() } else { displacement(&corner.formula, &end.formula) };
                Some(entry("angle", &format!("angle from {level} to {arm} at {}", corner.formula)))
            }
            _ => None,
        }
    }

    pub(super) fn of_two_vectors(
        &self,
        offer: Construction,
        first: &StraightMark,
        second: &StraightMark,
    ) -> Option<String> {
        if offer == Construction::Angle {
            let have_one = (first.is_arrow && second.is_arrow) || first.now().cross(second.now()) != 0.0;
            return have_one.then(|| angle_between(first, second));
        }
        let (arrow, other) = if first.is_arrow { (first, second) } else { (second, first) };
        let (vector, tail, tip) = (&arrow.vector, &arrow.from.formula, &arrow.to.formula);
        let along = format!("project({vector}, {})", other.vector);
        Some(match offer {
            _ if !arrow.is_arrow => return None,
            Construction::Sum if other.is_arrow && is_same(&other.to, &arrow.from) => self.sum(other, arrow),
            Construction::Sum if other.is_arrow => self.sum(arrow, other),
            Construction::Difference if other.is_arrow => {
                let (formula, colour) = (format!("{vector} - {}", term(&other.vector)), self.board.colour(0));
                let statements = if is_same(&arrow.from, &other.from) {
                    format!("arrow {formula} from {} colour {colour}", other.to.formula)
                } else {
                    format!(
                        "arrow -{} from {tip} dashed{}\narrow {formula} from {tail} colour {colour}",
                        term(&other.vector),
                        self.like(other)
                    )
                };
                entry(&formula, &format!("{statements}\nwork {formula}"))
            }
            Construction::Components => self.components(arrow, along, [r"\parallel", r"\perp"]),
            Construction::Projection => {
                let name = self.vector_name(0);
                let drop = format!("segment {tip} to {} dashed thin colour grey", sum(tail, &name));
                self.named_arrow(&along, tail) + &format!("{drop}\nwork {name}\n")
            }
            // A second arrow is the normal, as in `reflect`, and a line is the wall itself.
            Construction::Reflection => {
                let normal = if other.is_arrow { other.vector.clone() } else { format!("perp({})", other.vector) };
                self.named_arrow(&format!("reflect({vector}, {normal})"), tip)
                    + &format!("work {}\n", self.vector_name(0))
            }
            _ => return None,
        })
    }

    fn sum(&self, first: &StraightMark, second: &StraightMark) -> String {
        let formula = format!("{} + {}", first.vector, term(&second.vector));
        let copy = if is_same(&first.to, &second.from) {
            String::new()
        } else {
            format!("arrow {} from {} dashed{}\n", second.vector, first.to.formula, self.like(second))
        };
        // The resultant shares a north line that is at its tail.
        let has_north =
            |arrow: &StraightMark| self.board.shows_bearing(arrow.statement) && is_same(&arrow.from, &first.from);
        let showing = if has_north(first) || has_north(second) { " showing bearing" } else { "" };
        entry(
            &formula,
            &format!(
                "{copy}arrow {formula} from {} colour {}{showing}\nwork {formula}",
                first.from.formula,
                self.board.colour(0)
            ),
        )
    }

    fn named_arrow(&self, formula: &str, tail: &str) -> String {
        let name = self.vector_name(0);
        entry(
            &format!("vector {name}"),
            &format!("{name} = {formula} colour {}\narrow {name} from {tail}", self.board.colour(0)),
        )
    }

    /// Two dashed arrows from an arrow's tail, the first of which has this `formula`. Their labels take these subscripts.
    fn components(&self, arrow: &StraightMark, formula: String, subscripts: [&str; 2]) -> String {
        let (tail, tip, colour) = (&arrow.from.formula, &arrow.to.formula, self.like(arrow));
        let symbol = match self.board.figure().look(arrow.statement).map(|look| look.label) {
            Some(Label::Maths(tex)) if tex.chars().count() > 1 => format!("({tex})"),
            Some(Label::Maths(tex)) => tex,
            _ => term(&arrow.vector),
        };
        let has_a_unit = self.board.scene().variable(&arrow.vector).is_some_and(|variable| variable.unit.is_shown());
        let names = [0, 1].map(|skip| self.vector_name(skip));
        let formulas = [formula, format!("{} - {}", arrow.vector, names[0])];
        let part = |index: usize| {
            let (name, formula, subscript) = (&names[index], &formulas[index], subscripts[index]);
            let label = format!("\"${symbol}_{{{subscript}}}$\"");
            // A component along an axis has a sign, and any other has only a size.
            let size = if subscript.len() == 1 { format!("{name}.{subscript}") } else { format!("length({name})") };
            let shown =
                if has_a_unit { format!("\"${symbol}_{{{subscript}}} = {{{{{size}}}}}$\"") } else { label.clone() };
            format!(
                "{name} = {formula} label {label}{colour}\narrow {name} from {tail} dashed{colour} label {shown}\nsegment {} to {tip} dotted thin colour grey",
                sum(tail, name)
            )
        };
        entry(&format!("components of {}", arrow.vector), &format!("{}\n{}", part(0), part(1)))
    }

    /// The clause that gives a mark an arrow's colour.
    fn like(&self, arrow: &StraightMark) -> String {
        if self.board.scene().variable(&arrow.vector).is_some() {
            format!(" colour {}", arrow.vector)
        } else {
            " colour grey".into()
        }
    }
}

/// Writes the angle at the end that two marks share, or else where their lines cross.
///
/// Two arrows that are apart have their angle at the first one's tail.
fn angle_between(first: &StraightMark, second: &StraightMark) -> String {
    let away_from = |straight: &StraightMark, at_start: bool| {
        if at_start { straight.vector.clone() } else { displacement(&straight.to.formula, &straight.from.formula) }
    };
    let end =
        |straight: &StraightMark, at_start: bool| if at_start { straight.from.clone() } else { straight.to.clone() };
    let mut ways = [(true, true), (false, true), (true, false), (false, false)].into_iter();
    let (arms, corner) = match ways.find(|&(a, b)| is_same(&end(first, a), &end(second, b))) {
        Some((a, b)) => ([away_from(first, a), away_from(second, b)], end(first, a).formula),
        None if first.is_arrow && second.is_arrow => {
            ([first.vector.clone(), second.vector.clone()], first.from.formula.clone())
        }
        None => {
            // Of the two angles at a crossing, this is the smaller.
            let is_sharp = first.now().dot(second.now()) >= 0.0;
            ([first.vector.clone(), away_from(second, is_sharp)], intersection(first, second))
        }
    };
    entry("angle", &format!("angle from {} to {} at {corner}", arms[0], arms[1]))
}

pub(super) fn intersection(first: &StraightMark, second: &StraightMark) -> String {
    let ends = [&first.from, &first.to, &second.from, &second.to].map(|place| place.formula.as_str());
    format!("intersection({})", ends.join(", "))
}
