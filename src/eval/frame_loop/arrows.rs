//! The vectors of a paused frame, as arrows from the places that they belong to.

use super::paused_frame::as_code;
use crate::expr::{Expr, FrameValue, Node, Op, Unary, Value};
use crate::figure::{Dash, Figure, Mark, Shape, Style};
use crate::geometry::Vector;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::Scene;
use crate::lesson::rule::YOURS;
use crate::lesson::symbols::is_point;
use crate::lesson::{FrameArrows, StepSequence};
use crate::locale::Message;
use crate::simulation::{LineResult, TracedLine};
use crate::text::{Hue, Ink, Text};

/// The statement that these marks count as, which no lesson has.
const STATEMENT: usize = usize::MAX / 3;
/// No more arrows than this are drawn until a line is picked.
const MAIN_ARROWS: usize = 4;
/// An arrow is scaled if it is shorter or longer than these shares of the view's shorter side.
const SHORTEST: f64 = 0.06;
const LONGEST: f64 = 0.55;
/// The factors that an arrow may be drawn at. An arrow that would need another is not drawn.
const FACTORS: [f64; 17] =
    [200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001];
/// A state that is shorter than this share of the view is the velocity of something at rest, unless it is a unit vector.
const AT_REST: f64 = 0.025;
/// The built-in functions that give a place when they are given places.
const GIVE_PLACES: [&str; 5] = ["closest", "lerp", "midpoint", "toward", "clamp"];

/// What a vector stands for.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Place,
    Move,
    /// The vector may be either, as `(paddle, 0)` may. It is neither drawn nor drawn from.
    Unknown,
}

/// A vector that a line has read or written.
struct Use<'a> {
    line: &'a TracedLine,
    expr: &'a Expr,
    value: Vector,
    kind: Kind,
    is_result: bool,
}

struct Arrow {
    /// The formula that the arrow stands for. Arrows that have the same one are drawn to one scale.
    name: String,
    from: Vector,
    vector: Vector,
    ink: Ink,
    /// Whether this is a value that the line has replaced.
    is_old: bool,
    is_a_state: bool,
}

struct Frame<'a> {
    sequence: &'a StepSequence,
    scene: &'a Scene,
    /// These are in the order that they happened.
    uses: Vec<Use<'a>>,
    /// The number of each `for` line that ran.
    fors: Vec<usize>,
}

impl Scene {
    /// Whether a variable is a point, or is where something is drawn.
    pub fn is_a_place(&self, name: &str) -> bool {
        let is_drawn_at = |shape_rule: &ShapeRule| match shape_rule {
            ShapeRule::Circle { centre: at, .. }
            | ShapeRule::Picture { at, .. }
            | ShapeRule::StateTrail { state: at, .. }
            | ShapeRule::Arrow { anchor: Some(at), .. } => at.name().is_some_and(|own| **own == *name),
            // A function that gives a shape's corners, as `rectangle(paddle, …)` does, is given its place first.
            ShapeRule::Polygon { corners: Expr { node: Node::Apply(_, arguments), .. }, .. } => {
                arguments.first().and_then(Expr::name).is_some_and(|own| **own == *name)
            }
            _ => false,
        };
        self.variable(name).is_some_and(|variable| variable.point)
            || self.marks.iter().any(|mark| is_drawn_at(&mark.shape_rule))
    }
}

pub(super) fn add_arrows(
    sequence: &StepSequence,
    scene: &Scene,
    trace: &[TracedLine],
    wanted: FrameArrows,
    figure: &mut Figure,
) {
    let mut frame = Frame { sequence, scene, uses: Vec::new(), fors: Vec::new() };
    trace.iter().for_each(|line| frame.add_line(line));
    let arrows = match wanted {
        FrameArrows::None => return,
        FrameArrows::Main => frame.main_arrows(trace, figure),
        FrameArrows::OfLine(number) => frame.arrows_of_line(number),
    };
    let viewpoint = figure.space.map(|space| space.viewpoint);
    let arrows: Vec<Arrow> = arrows.into_iter().filter(|arrow| arrow.is_worth_drawing(figure)).collect();
    for (index, arrow) in arrows.iter().enumerate() {
        let namesakes: Vec<&Arrow> = arrows.iter().filter(|other| other.name == arrow.name).collect();
        let Some(factor) = factor(&namesakes, figure) else { continue };
        let scale = match factor {
            1.0 => String::new(),
            1.0.. => format!(" * {factor}"),
            _ => format!(" / {}", factor.recip().round()),
        };
        let name = if scale.is_empty() || !arrow.name.contains(' ') {
            arrow.name.clone()
        } else {
            format!("({})", arrow.name)
        };
        let mut label = Text::words(name + &scale);
        if arrow.is_old {
            label = figure.notation.locale.text_with(Message::ValueBefore, [("name", label)]);
        }
        let to = arrow.from + arrow.vector * factor;
        let shape = Shape::Arrow { from: arrow.from, to }.seen_from(viewpoint);
        let style = Style { dash: if arrow.is_old { Dash::Dashed } else { Dash::Solid }, ..Style::default() };
        let in_space = viewpoint.map_or_else(Vec::new, |_| vec![arrow.from.xyz(), to.xyz()]);
        figure.marks.push(Mark { style, in_space, ..Mark::new((STATEMENT, index), shape, arrow.ink, Some(label)) });
    }
}

impl Arrow {
    /// The arrow's true length, as a share of the view's shorter side.
    fn share(&self, figure: &Figure) -> f64 {
        let size = figure.view.size();
        self.vector.length() / size.x.min(size.y)
    }

    /// Whether the arrow shows something that is not at rest, and that the figure does not draw already.
    fn is_worth_drawing(&self, figure: &Figure) -> bool {
        let is_unit = (self.vector.length() - 1.0).abs() < 1e-9;
        let is_at_rest = self.vector.is_zero() || (self.is_a_state && !is_unit && self.share(figure) < AT_REST);
        let draws_it =
            |mark: &Mark| matches!(mark.shape, Shape::Arrow { .. }) && mark.name.as_deref() == Some(&self.name);
        !is_at_rest && (self.is_old || !figure.marks.iter().any(draws_it))
    }

    fn fits(&self, factor: f64, figure: &Figure) -> bool {
        let shape = Shape::Arrow { from: self.from, to: self.from + self.vector * factor };
        let seen = shape.seen_from(figure.space.map(|space| space.viewpoint));
        seen.points().into_iter().all(|end| figure.view.contains(end))
    }
}

/// The factor that some arrows of one name are drawn at, if there is one at which they can be read and stay in the view.
fn factor(arrows: &[&Arrow], figure: &Figure) -> Option<f64> {
    let share = arrows.iter().map(|arrow| arrow.share(figure)).fold(0.0, f64::max);
    let largest = if share < SHORTEST {
        FACTORS.into_iter().rfind(|factor| factor * share >= 2.0 * SHORTEST)?
    } else {
        FACTORS.into_iter().find(|&factor| factor <= 1.0 && factor * share <= LONGEST)?
    };
    let mut readable = FACTORS.into_iter().filter(|&factor| factor <= largest && factor * share >= SHORTEST / 2.0);
    readable.find(|&factor| arrows.iter().all(|arrow| arrow.fits(factor, figure)))
}

impl<'a> Frame<'a> {
    fn add_line(&mut self, line: &'a TracedLine) {
        let written = &line.written;
        self.fors.extend(matches!(line.result, LineResult::Turns { .. }).then_some(written.number));
        let operands = written.operands.iter().zip(&line.operand_values).map(|(expr, value)| (expr, value, false));
        let result = match (&written.target, &line.result) {
            (Some(target), LineResult::Assigned(value)) => Some((target, value, true)),
            _ => None,
        };
        for (expr, value, is_result) in operands.chain(result) {
            let Value::Vector(value) = *value else { continue };
            let is_new_name = expr.name().is_some_and(|name| self.scene.variable(name).is_none() && !is_point(name));
            let source = written.formula.as_ref().filter(|_| is_result && is_new_name).unwrap_or(expr);
            self.uses.push(Use { line, expr, value, kind: self.kind(source), is_result });
        }
    }

    fn kind(&self, expr: &Expr) -> Kind {
        let place_if = |is_a_place| if is_a_place { Kind::Place } else { Kind::Move };
        let has_a_place = || expr.children().any(|part| part.ty.is_vector() && self.kind(part) != Kind::Move);
        match &expr.node {
            Node::Name(name) if self.scene.variable(name).is_some() => place_if(self.scene.is_a_place(name)),
            Node::Name(name) if is_point(name) || **name == *FrameValue::Pointer.name() => Kind::Place,
            Node::Name(name) if **name == *FrameValue::Keys.name() => Kind::Move,
            Node::Name(_) => {
                self.uses.iter().rfind(|known| known.expr == expr).map_or(Kind::Unknown, |known| known.kind)
            }
            Node::Part(record, position, _) => place_if(record.parts[*position].is_a_point),
            Node::Unary(Unary::Start | Unary::End, _) => Kind::Place,
            Node::Binary(op @ (Op::Add | Op::Subtract), sides) => {
                match (op, self.kind(&sides[0]), self.kind(&sides[1])) {
                    (Op::Subtract, Kind::Place, Kind::Place | Kind::Unknown)
                    | (Op::Subtract, Kind::Unknown, Kind::Place) => Kind::Move,
                    (_, Kind::Place, _) | (_, _, Kind::Place) => Kind::Place,
                    (_, Kind::Move, Kind::Move) => Kind::Move,
                    _ => Kind::Unknown,
                }
            }
            Node::Call(function, _) => place_if(GIVE_PLACES.contains(&function.name) && has_a_place()),
            Node::Apply(function, _) => match self.sequence.rule(&function.name) {
                Some(rule) => place_if(rule.scene().is_a_place(YOURS)),
                None if has_a_place() => Kind::Unknown,
                None => Kind::Move,
            },
            Node::If(parts) => self.kind(&parts[1]),
            Node::Vector(_)
                if !expr.any(&|part| part.ty.is_vector() && part != expr && self.kind(part) == Kind::Move) =>
            {
                Kind::Unknown
            }
            Node::Binary(..) if has_a_place() && expr.children().any(|part| self.kind(part) == Kind::Place) => {
                Kind::Unknown
            }
            _ => Kind::Move,
        }
    }

    fn of_line(&self, line: &'a TracedLine) -> impl Iterator<Item = &Use<'a>> {
        self.uses.iter().filter(move |other| std::ptr::eq(other.line, line))
    }

    fn place_on(&self, line: &'a TracedLine) -> Option<&Use<'a>> {
        self.of_line(line).find(|other| other.kind == Kind::Place)
    }

    /// The use that is nearest to another in the loop's text, of those that pass a test.
    fn nearest(&self, to: &Use<'_>, test: impl Fn(&Use<'a>) -> bool) -> Option<&Use<'a>> {
        let distance = |other: &&Use<'_>| other.line.written.number.abs_diff(to.line.written.number);
        self.uses.iter().filter(|other| test(other)).min_by_key(distance)
    }

    /// The place that a vector belongs to: its record's, its line's, that of a line which shares a vector, or the nearest.
    fn anchor(&self, vector: &Use<'a>) -> Option<&Use<'a>> {
        let by_name = |known: &Use<'a>| match known.expr.node {
            Node::Part(..) => self.nearest(known, |other| {
                other.kind == Kind::Place
                    && other.expr.root_name() == known.expr.root_name()
                    && !self.is_parted_by_a_for(known, other)
            }),
            _ => {
                let shares_a_line = |other: &Use<'a>| other.expr == known.expr && self.place_on(other.line).is_some();
                self.place_on(self.nearest(known, shares_a_line)?.line)
            }
        };
        if matches!(vector.expr.node, Node::Part(..)) {
            return by_name(vector);
        }
        // The target of an assignment comes last in its line, and is what the line's other vectors are for.
        let neighbours: Vec<&Use<'a>> = self.of_line(vector.line).collect();
        (self.place_on(vector.line))
            .or_else(|| neighbours.into_iter().rev().find_map(by_name))
            .or_else(|| self.nearest(vector, |other| other.kind == Kind::Place))
    }

    /// The last use of the same name, whose value is the one that the figure shows.
    fn latest<'u>(&'u self, known: &'u Use<'a>) -> &'u Use<'a> {
        let is_same_turn = |other: &&Use<'a>| !self.is_parted_by_a_for(known, other);
        self.uses.iter().filter(is_same_turn).rfind(|other| other.expr == known.expr).unwrap_or(known)
    }

    /// Whether two uses of a record's name may be of different items, as they are in different `for` lines.
    fn is_parted_by_a_for(&self, first: &Use<'_>, second: &Use<'_>) -> bool {
        first.expr.name().is_none() && self.for_before(first) != self.for_before(second)
    }

    fn for_before(&self, known: &Use<'_>) -> usize {
        self.fors.partition_point(|&number| number <= known.line.written.number)
    }

    fn arrow(&self, vector: &Use<'a>, from: Vector) -> Arrow {
        let ink = vector.expr.name().map(|name| self.scene.ink(name)).filter(|ink| ink.hue != Hue::Black);
        let ink = ink.unwrap_or_else(|| if self.is_a_state(vector) { Hue::Red } else { Hue::Teal }.into());
        Arrow {
            name: as_code(vector.expr),
            from,
            vector: vector.value,
            ink,
            is_old: false,
            is_a_state: self.is_a_state(vector),
        }
    }

    fn is_a_state(&self, vector: &Use<'_>) -> bool {
        vector.expr.name().is_none_or(|name| self.scene.variable(name).is_some_and(|variable| variable.is_a_state()))
    }

    /// The vectors that move a place, and then those of the lines that an `if` has let run, as the frame has left them.
    fn main_arrows(&self, trace: &'a [TracedLine], figure: &Figure) -> Vec<Arrow> {
        let moves_a_place = |line: &&'a TracedLine| self.of_line(line).any(|it| it.is_result && it.kind == Kind::Place);
        let after_a_test =
            trace.windows(2).filter(|pair| pair[0].result == LineResult::Tested(true)).map(|pair| &pair[1]);
        let lines = trace.iter().filter(moves_a_place).chain(after_a_test);
        let mut arrows: Vec<Arrow> = Vec::new();
        for vector in lines.flat_map(|line| self.of_line(line)).filter(|it| it.kind == Kind::Move) {
            let Some(anchor) = self.anchor(vector) else { continue };
            let arrow = self.arrow(self.latest(vector), self.latest(anchor).value);
            if arrow.is_worth_drawing(figure) && !arrows.iter().any(|it| it.name == arrow.name) {
                arrows.push(arrow);
            }
        }
        arrows.truncate(MAIN_ARROWS);
        arrows
    }

    /// The vectors that a line has read and written, and what it has added to a vector or a place.
    fn arrows_of_line(&self, number: usize) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for vector in self.uses.iter().filter(|it| it.line.written.number == number) {
            let Some(anchor) = self.anchor(vector) else { continue };
            let from = if std::ptr::eq(anchor.line, vector.line) { anchor.value } else { self.latest(anchor).value };
            let other_value =
                self.of_line(vector.line).find(|it| it.expr == vector.expr && it.is_result != vector.is_result);
            let change = other_value.filter(|_| vector.is_result).and_then(|old| change(old, vector));
            match (vector.kind, change) {
                (Kind::Place, Some(change)) => arrows.push(change),
                (Kind::Move, Some(change)) => arrows.extend([self.arrow(vector, from), Arrow { from, ..change }]),
                // A value that has hardly changed would hide the new one.
                (Kind::Move, None) => match other_value.filter(|_| !vector.is_result) {
                    Some(new) if (new.value - vector.value).length() <= 0.1 * new.value.length() => {}
                    new => arrows.push(Arrow { is_old: new.is_some(), ..self.arrow(vector, from) }),
                },
                _ => {}
            }
        }
        // In `P += v`, the change is the vector that the line has read.
        arrows.dedup_by(|later, earlier| later.name == earlier.name && later.is_old == earlier.is_old);
        arrows
    }
}

/// What a line such as `P += v * dt` has added, as an arrow from the `old` value.
fn change(old: &Use<'_>, new: &Use<'_>) -> Option<Arrow> {
    let Node::Binary(op @ (Op::Add | Op::Subtract), sides) = &new.line.written.formula.as_ref()?.node else {
        return None;
    };
    let name = match (op, as_code(&sides[1])) {
        (Op::Add, term) => term,
        (_, term) if term.contains(' ') => format!("−({term})"),
        (_, term) => format!("−{term}"),
    };
    (sides[0] == *new.expr).then(|| Arrow {
        name,
        from: old.value,
        vector: new.value - old.value,
        ink: Hue::Orange.into(),
        is_old: false,
        is_a_state: false,
    })
}
