//! Draws the arguments that a version of a rule is tried with.
//!
//! Most are in general position. The rest are the cases that break formulas: zero, the end of a range, a vector along an
//! axis, and a value that is equal, opposite, parallel or perpendicular to an earlier one.

use std::f64::consts::TAU;

use crate::expr::{Arguments, Env, Expr, Type, Value, find_function};
use crate::figure::round_to;
use crate::geometry::{Vec2, Vec3, Vector};
use crate::lesson::Rule;
use crate::lesson::model::ValueSource;
use crate::lesson::rule::{Given, GivenKind, TestCase};
use crate::marking::Sampler;
use crate::marking::reply::components;

/// A version is tried with this many cases, unless the rule's `require` lets fewer be found.
const CASES: usize = 300;
/// No more arguments than this are drawn in search of cases.
const MAX_DRAWS: usize = 20_000;
/// For a rule that gives true or false, this many draws are spent on finding as many cases of one as of the other.
const BALANCED_DRAWS: usize = 1_500;
/// Drawing the cases takes no more operations than this.
const MAX_WORK: usize = 4_000_000;

/// The sides of right triangles with whole sides, which give unit vectors that print exactly.
const TRIPLES: [[f64; 3]; 4] = [[0.0, 1.0, 1.0], [3.0, 4.0, 5.0], [7.0, 24.0, 25.0], [5.0, 12.0, 13.0]];
/// The sides and the diagonals of boxes, which do the same in space.
const QUADRUPLES: [[f64; 4]; 4] =
    [[0.0, 0.0, 1.0, 1.0], [0.0, 3.0, 4.0, 5.0], [1.0, 2.0, 2.0, 3.0], [2.0, 3.0, 6.0, 7.0]];

impl Rule {
    /// The arguments that a version is tried with. They are the same on every machine.
    pub fn cases(&self) -> &[TestCase] {
        self.test_cases.get_or_init(|| {
            let (mut sampler, mut cases, mut work) = (Sampler::new(0), Vec::<TestCase>::new(), 0);
            for draw in 0..MAX_DRAWS {
                let mut arguments: Vec<Value> = Vec::new();
                for given in &self.givens {
                    arguments.push(given.draw(&mut sampler, draw, &arguments));
                }
                // Numbers that are drawn on a grid often come again.
                if !cases.iter().any(|case| case.arguments == arguments)
                    && let Some(case) = self.case(arguments, &mut work)
                {
                    let is_balancing = self.signature.returns == Type::BOOLEAN && draw < BALANCED_DRAWS;
                    let has_enough_like_it =
                        is_balancing && cases.iter().filter(|it| it.expected == case.expected).count() >= CASES / 2;
                    cases.extend((!has_enough_like_it).then_some(case));
                }
                if cases.len() == CASES || work > MAX_WORK {
                    break;
                }
            }
            self.with_close_calls(cases)
        })
    }

    /// The case with these arguments, or `None` if the rule is not meant for them or its answer has no value.
    pub(super) fn case(&self, arguments: Vec<Value>, work: &mut usize) -> Option<TestCase> {
        // Rounding a polygon's corners can make two of them meet, or two edges cross.
        if arguments.iter().any(|argument| argument.items().is_ok() && !is_simple(argument)) {
            return None;
        }
        let mut is_met = |requirement| {
            let mut env = self.names_at(&arguments, requirement);
            let holds = env.holds(requirement);
            *work += env.spent();
            holds
        };
        if !self.requirements.iter().all(&mut is_met) {
            return None;
        }
        let mut env = Env::default();
        let expected = env.call(&self.answer.function, &arguments);
        *work += env.spent();
        Some(TestCase { arguments, expected: expected.ok()? })
    }

    /// The values, for these arguments, of the names of the rule's block that a `condition` needs.
    pub(super) fn names_at(&self, arguments: &[Value], condition: &Expr) -> Env {
        let (mut needed, mut definitions) = (condition.names(), Vec::new());
        for variable in self.scene().variables.iter().rev() {
            if let ValueSource::Formula(formula) = &variable.source
                && needed.contains(&variable.name)
            {
                needed.extend(formula.names());
                definitions.push((&variable.name, formula));
            }
        }
        let mut env = Env::default();
        self.givens.iter().zip(arguments).for_each(|(given, value)| env.define(&given.name, Ok(value.clone())));
        for (name, formula) in definitions.into_iter().rev() {
            let outcome = env.eval(formula);
            env.define(name, outcome);
        }
        env
    }
}

impl Given {
    /// Draws the argument of the case with this number, which may be made from one of the `earlier` arguments.
    fn draw(&self, sampler: &mut Sampler, number: usize, earlier: &[Value]) -> Value {
        // A third of the cases have awkward decimals, a third have round numbers, and a third have special values too.
        let is_round = !number.is_multiple_of(3);
        if number % 3 == 2
            && sampler.below(2) == 0
            && let Some(special) = self.special(sampler, earlier)
        {
            return special;
        }
        match self.kind {
            GivenKind::UnitVector => self.unit_vector(sampler, is_round),
            GivenKind::Polygon => self.polygon(sampler, is_round),
            _ => self.of_components(&self.components(sampler, is_round)),
        }
    }

    fn components(&self, sampler: &mut Sampler, is_round: bool) -> Vec<f64> {
        let component = |(low, high): (f64, f64)| {
            let step = self.round_step(high - low) / if is_round { 1.0 } else { 100.0 };
            round_to(sampler.uniform(low, high), step).clamp(low, high) + 0.0
        };
        self.ranges().into_iter().map(component).collect()
    }

    /// The distance between the round values of a range that is this wide.
    pub(super) fn round_step(&self, width: f64) -> f64 {
        if self.kind == GivenKind::Angle && width >= 60.0 { 15.0 } else { 10_f64.powf((width / 3.0).log10().floor()) }
    }

    /// A number, an angle or a vector of this argument's kind.
    pub(super) fn of_components(&self, components: &[f64]) -> Value {
        Vector::from_components(components).map_or_else(|| self.range[0].with_amount(components[0]), Value::Vector)
    }

    /// Whether a number, an angle or a vector is one that the argument may have.
    pub(super) fn admits(&self, value: &Value) -> bool {
        let components = components(value, false);
        match self.kind {
            GivenKind::UnitVector => value.any_vector().is_ok_and(|vector| (vector.length() - 1.0).abs() < 1e-12),
            _ => components.iter().zip(self.ranges()).all(|(component, (low, high))| (low..=high).contains(component)),
        }
    }

    fn special(&self, sampler: &mut Sampler, earlier: &[Value]) -> Option<Value> {
        let value = match self.kind {
            GivenKind::Polygon => return None,
            GivenKind::Number | GivenKind::Angle => {
                let (low, high) = self.ranges()[0];
                let same_kind = earlier
                    .iter()
                    .rfind(|other| std::mem::discriminant(*other) == std::mem::discriminant(&self.range[0]));
                let other = same_kind.and_then(|other| other.amount().ok()).unwrap_or(high);
                let one = if self.kind == GivenKind::Angle { 90.0 } else { 1.0 };
                self.of_components(&[[0.0, low, high, one, other][sampler.below(5)]])
            }
            _ => {
                let own = Vector::from_components(&self.components(sampler, true))?;
                let special = special_vector(sampler, own, earlier)?;
                Value::Vector(if self.kind == GivenKind::UnitVector { special.unit()? } else { special })
            }
        };
        self.admits(&value).then_some(value)
    }

    fn unit_vector(&self, sampler: &mut Sampler, is_round: bool) -> Value {
        if !is_round {
            let general = Vector::from_components(&self.components(sampler, false)).and_then(Vector::unit);
            return general.map_or_else(|| self.unit_vector(sampler, true), Value::Vector);
        }
        let choice = sampler.below(TRIPLES.len());
        let sides: &[f64] = if self.is_in_space() { &QUADRUPLES[choice] } else { &TRIPLES[choice] };
        let (diagonal, sides) = (sides[sides.len() - 1], &sides[..sides.len() - 1]);
        let mut components: Vec<f64> =
            sides.iter().map(|side| [1.0, -1.0][sampler.below(2)] * side / diagonal + 0.0).collect();
        let turn = sampler.below(components.len());
        components.rotate_left(turn);
        self.of_components(&components)
    }

    /// A polygon whose corners go once round a middle, either way, at distances that often give it dents.
    ///
    /// Half of the polygons are notched: most corners are far out, and the rest are near the middle. Only such a deep
    /// dent lets a line from inside leave the polygon and come back in.
    fn polygon(&self, sampler: &mut Sampler, is_round: bool) -> Value {
        let ranges = self.ranges();
        let is_notched = sampler.below(2) == 0;
        let count = if is_notched { 7 + sampler.below(2) } else { 3 + sampler.below(5) };
        let (first, way) = (sampler.uniform(0.0, TAU), [1.0, -1.0][sampler.below(2)]);
        let slope = Vec2::new(sampler.below(3) as f64 - 1.0, sampler.below(2) as f64) / 2.0;
        let corner = |index: usize| {
            let angle = first + way * TAU * (index as f64 + sampler.uniform(-0.3, 0.3)) / count as f64;
            let (nearest, furthest) = match (is_notched, index % 4) {
                (false, _) => (0.3, 1.0),
                (true, 0) => (0.1, 0.2),
                (true, _) => (0.9, 1.0),
            };
            let offset = Vec2::polar(sampler.uniform(nearest, furthest), angle);
            let place = |share: f64, (low, high): (f64, f64)| {
                let step = self.round_step(high - low) / if is_round { 1.0 } else { 100.0 };
                round_to((low + high + share * (high - low)) / 2.0, step) + 0.0
            };
            let flat = Vec2::new(place(offset.x, ranges[0]), place(offset.y, ranges[1]));
            if self.is_in_space() { Vec3::new(flat.x, flat.y, slope.dot(flat)).into() } else { flat.into() }
        };
        Value::List((0..count).map(corner).collect())
    }
}

/// Whether a polygon has an area, no corner twice, and no edges that cross.
fn is_simple(polygon: &Value) -> bool {
    let Ok(corners) = polygon.items_as(Value::point) else { return false };
    let is_repeated = |index: usize| corners[..index].contains(&corners[index]);
    let flat = [Some(Value::from_points(corners.iter().map(|corner| corner.floor())))];
    let area = find_function("area").and_then(|area| (area.value)(&Arguments(&flat)).ok());
    !(0..corners.len()).any(is_repeated) && area.is_some_and(|area| area != Value::Number(0.0))
}

/// A vector that is zero, that lies along an axis as `own` has it, or that is related to an `earlier` argument.
fn special_vector(sampler: &mut Sampler, own: Vector, earlier: &[Value]) -> Option<Vector> {
    let corners = earlier.iter().flat_map(|value| value.items().unwrap_or(std::slice::from_ref(value)));
    let others: Vec<Vector> =
        corners.flat_map(Value::any_vector).filter(|it| it.dimension() == own.dimension()).collect();
    let kind = sampler.below(9);
    let mut other = || (!others.is_empty()).then(|| others[sampler.below(others.len())]);
    let with_component = |vector: Vector, axis: usize, value: f64| {
        let components = vector.components().enumerate().map(|(index, old)| if index == axis { value } else { old });
        Vector::from_components(&components.collect::<Vec<_>>())
    };
    match kind {
        0 => Some(own.map(|_| 0.0)),
        1 | 2 => with_component(own, kind - 1, 0.0),
        3 => other(),
        4 => other().map(|other| other.map(|component| 0.0 - component)),
        5 => other().map(|other| other.map(|component| 2.0 * component)),
        6 => other().and_then(|other| {
            with_component(with_component(other, 0, 0.0 - other.component(1))?, 1, other.component(0))
        }),
        // A point that is level with another is the hard case for a ray, and one between two is on an edge.
        7 => with_component(own, 1, other()?.component(1)),
        _ => Some(other()?.zip(other()?, |a, b| (a + b) / 2.0)),
    }
}
