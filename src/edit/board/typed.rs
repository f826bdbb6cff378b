//! A line that is typed on a board, to the statements that draw it.

use std::sync::Arc;

use super::new_letters::{is_letter, two_points};
use super::quantity::formula_text;
use super::{
    Board, BoardError, POINT_NAMES, Quantity, VECTOR_NAMES, WrittenForm, dragged, dragged_arrow, entry,
    polygon_of_points,
};
use crate::diagnostic::Diagnostic;
use crate::expr::{
    Env, Expr, ItemType, Name, Node, Op, Scope, Type, TypedLine, UnitUse, Value, find_function, letter, vector_for_list,
};
use crate::geometry::{Vec2, Vector};
use crate::lesson::rule_finder::RuleFinder;
use crate::lesson::{Inputs, Lesson};
use crate::syntax::Vocabulary;
use crate::text::template;

impl Board<'_> {
    /// Adds a formula, a definition or any statement of a scene. Each new letter in it becomes an input.
    pub fn enter(self, typed: &str) -> Result<Lesson, BoardError> {
        let line = self.with_names_for_symbols(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
        let names = self.figure().names_in_formula(&line);
        if let Some(named) = self.named_as_shown(|name| names.contains(&name)) {
            return Board { lesson: &named, ..self }.enter_as_named(line);
        }
        self.enter_as_named(line)
    }

    fn enter_as_named(self, line: String) -> Result<Lesson, BoardError> {
        let words = self.new_words(&line);
        if self.entries().iter().any(|entry| entry.name == line) {
            return Err(BoardError::Repeated(line));
        }
        if let Some(defined) = self.define_function(&line) {
            return defined;
        }
        if let Some(named) = self.name_corners(&line) {
            return Board { lesson: &named?, ..self }.enter(&line);
        }
        if let Some(known) = words.iter().find_map(|word| self.define_move(word)) {
            let known = known?;
            return if words == [&line] { Ok(known) } else { Board { lesson: &known, ..self }.enter(&line) };
        }
        self.refuse_two_readings(&line)?;
        self.enter_with_units_or_letters(&line, &Vec::from_iter(words.into_iter().filter(|word| is_letter(word))))
    }

    /// Returns a warning about the line that was typed to make this board from the one `before`, if it needs one.
    pub fn warning_about(self, typed: &str, before: &Lesson) -> Option<String> {
        let is_new = |warning: &&Diagnostic| before.warnings.iter().all(|old| old.message != warning.message);
        let list = TypedLine::read(typed, &self.scope()).ok().filter(|line| line.expr.name().is_none());
        let warning = self.lesson.warnings.iter().find(is_new);
        let locale = self.lesson.locale;
        warning
            .map(|warning| warning.in_language(locale))
            .or_else(|| Some(vector_for_list(&list?.expr)?.in_language(locale)))
    }

    pub(super) fn scope(self) -> Scope {
        let (scene, mut rules) = (self.scene(), RuleFinder::default());
        rules.own.extend(self.lesson.own_rules().cloned());
        let mut scope = Scope::with_rules(Arc::new(rules));
        for variable in scene.known(self.lesson.steps[self.step].last_index()) {
            scope.define(variable.name.clone(), Some(variable.ty));
            scope.set_unit(&variable.name, variable.unit.clone());
        }
        scope.records.clone_from(&scene.records);
        for function in &scene.functions {
            scope.define_function(function.name.clone(), Some(function.clone()));
        }
        scope
    }

    /// Adds a line such as `f(x) = 2x`. Returns `None` for any other line, and for a comparison such as `length(v) = 5`.
    fn define_function(self, line: &str) -> Option<Result<Lesson, BoardError>> {
        let block = self.figure().parse(line);
        let name = block.statements.first().filter(|first| first.declares_a_function())?.declared_name(line)?;
        if find_function(name).is_some() || TypedLine::read(line, &self.scope()).is_ok() {
            return None;
        } else if self.scene().is_defined(name) || self.scene().is_function(name) {
            return Some(Err(BoardError::NameTaken(name.into())));
        }
        Some(self.append(&entry(line, line)))
    }

    /// Defines a name such as `PQ` as the move from its first point to its second.
    fn define_move(self, word: &str) -> Option<Result<Lesson, BoardError>> {
        two_points(word).map(|(from, to)| self.enter(&format!("{word} = {to} - {from}")))
    }

    /// Makes the lettered polygon's corners points of their own, if the line names one of them.
    ///
    /// A polygon's letters move along when a corner is added, so a formula could not count on them.
    fn name_corners(self, line: &str) -> Option<Result<Lesson, BoardError>> {
        let (polygon, corners) = self.lettered_polygon()?;
        let is_free = |name: &String| self.scene().variable(name).is_none();
        let letters: Vec<String> = (0..corners.len()).map(letter).collect();
        let used = self.figure().names_in_formula(line);
        if !letters.iter().any(|name| used.contains(&name.as_str()) && is_free(name)) {
            return None;
        }
        let old = self.entries().into_iter().find(|entry| entry.name == format!("polygon {polygon}"))?;
        let mut spare = self.unused(POINT_NAMES);
        let names: Vec<String> =
            letters.into_iter().filter_map(|name| if is_free(&name) { Some(name) } else { spare.next() }).collect();
        let entries = polygon_of_points(polygon, &names, &corners, &self.scene().variable(polygon)?.unit);
        Some(self.edited(vec![(old.span, format!("{}\n", entries.trim_start()))]))
    }

    /// Whether the figure shows a name already, as a mark or as an input.
    fn shows(self, name: &Name) -> bool {
        let has_mark =
            self.scene().marks.iter().any(|rule| rule.shape_rule.subject().and_then(Expr::name) == Some(name));
        has_mark || self.lesson.find_input(self.step, name).is_ok()
    }

    /// The statement that draws `y = …` against x, if the line is of that form.
    pub(super) fn graph(self, line: &str) -> Option<String> {
        let mut scope = self.scope();
        scope.define("x".into(), Some(Type::NUMBER));
        // An ambiguity is refused when the statement is added.
        let TypedLine { name, expr: height, .. } = TypedLine::read_ambiguous(line, &scope).ok()?;
        let is_a_graph = name.as_deref() == Some("y") && height.ty == Type::NUMBER;
        is_a_graph.then(|| format!("curve y = {} colour {}", formula_text(&height, &scope), self.colour(0)))
    }

    pub(super) fn enter_line(self, line: &str) -> Result<Lesson, BoardError> {
        match TypedLine::read(line, &self.scope()) {
            Ok(TypedLine { name, expr, .. }) => self.enter_formula(line, name, &expr),
            Err(diagnostic) if self.starts_with_a_keyword(line) => self.enter_statement(line, diagnostic),
            Err(_) if self.has_a_basis(line) => self.append(&entry(line, &format!("work {line}"))),
            Err(diagnostic) => Err(diagnostic.into()),
        }
    }

    pub(super) fn starts_with_a_keyword(self, line: &str) -> bool {
        self.figure().parse(line).statements.first().is_some_and(|statement| statement.clauses[0].keyword.is_some())
    }

    /// Whether a line is like `OP in terms of a and b`, which is what follows `work`.
    pub(super) fn has_a_basis(self, line: &str) -> bool {
        self.figure().parse(&format!("work {line}")).statements.iter().any(|work| work.clause("in").is_some())
    }

    /// Adds a statement. A word such as `ball` also starts a formula, so the error is from the reading that got further.
    fn enter_statement(self, line: &str, as_formula: Diagnostic) -> Result<Lesson, BoardError> {
        let (place, text) = self.figure().addition(entry(line, line).trim_end());
        let start = place.start + text.rfind(line).unwrap_or_default();
        self.lesson.edited(vec![(place, text)]).map_err(|as_statement| {
            let is_earlier = (start..start + as_formula.span.end).contains(&as_statement.span.end);
            if is_earlier { as_formula.into() } else { as_statement.into() }
        })
    }

    fn enter_formula(self, line: &str, name: Option<Name>, expr: &Expr) -> Result<Lesson, BoardError> {
        // A call of a function or a rule stays a formula, so that its working is shown.
        let is_fixed = expr.names().is_empty() && expr.called_functions().is_empty();
        let fixed = is_fixed.then(|| Env::default().eval(expr).ok()).flatten();
        let fixed =
            fixed.filter(|_| [Type::VECTOR, Type::VECTOR3, Type::POINTS, Type::NUMBER, Type::ANGLE].contains(&expr.ty));
        let form = WrittenForm::of(expr);
        let is_an_arrow = expr.ty.is_vector() && form != WrittenForm::Components;
        let lesson = match (&name, fixed.map(|value| Quantity { value, unit: expr.unit.clone(), form })) {
            (None, _) if expr.name().is_some_and(|name| self.shows(name)) => return self.edited(Vec::new()),
            (Some(name), Some(quantity)) if self.lesson.find_input(self.step, name).is_ok_and(|i| i.ty == expr.ty) => {
                return self.with_input(name, &quantity);
            }
            (Some(name), _) if self.scene().variable(name).is_some() => Err(BoardError::NameTaken(name.clone())),
            (Some(name), Some(quantity)) if let Ok(corners) = quantity.value.points() => {
                self.append(&self.polygon(name, &corners, &quantity.unit))
            }
            // A force such as `F = 3i + 4j` has a capital, and is no point.
            (Some(name), Some(quantity)) if is_an_arrow => self.append(&dragged_arrow(name, &quantity, self.colour(0))),
            // No slider reaches a constant such as the mass of the Earth.
            (Some(name), Some(quantity)) if expr.ty == Type::NUMBER && expr.unit.is_typed() => {
                self.append(&dragged(name, quantity, "")).or_else(|_| self.enter_derived(line, Some(name), expr))
            }
            (Some(name), Some(quantity)) => self.append(&dragged(name, quantity, self.colour(0))),
            (None, Some(quantity)) if expr.ty.is_vector() && is_one_vector(expr) => {
                self.append(&dragged(&self.unused(VECTOR_NAMES).next().unwrap_or_default(), quantity, self.colour(0)))
            }
            _ => self.enter_derived(line, name.as_ref(), expr),
        }?;
        if expr.unit.is_typed() {
            Board { lesson: &lesson, ..self }.with_scale_for_typed(&expr.unit)
        } else {
            Ok(lesson)
        }
    }

    /// Adds a formula that is no input, with its marks and its working.
    fn enter_derived(self, line: &str, name: Option<&Name>, expr: &Expr) -> Result<Lesson, BoardError> {
        let text = formula_text(expr, &self.scope());
        let definition = name.map(|name| format!("{name} = {text}"));
        let it = name.map_or(text, Name::to_string);
        let with = |marks: Vec<String>| {
            let work = (expr.ty.item != ItemType::Ball).then(|| format!("work {it}"));
            self.append(&entry(
                line,
                &Vec::from_iter(definition.clone().into_iter().chain(marks).chain(work)).join("\n"),
            ))
        };
        // `v in km/h` is the arrow that is drawn already.
        let is_a_conversion = matches!(&expr.node, Node::Unit(UnitUse::Requested(_), value) if value.name().is_some());
        let mut marks = if is_a_conversion && name.is_none() { Vec::new() } else { self.marks(&it, expr) };
        let Some(explanation) = board_mark(expr, &self.scope()) else { return with(marks) };
        let without_it = marks.clone();
        marks.push(explanation);
        // Quantities of two kinds span no parallelogram.
        with(marks).or_else(|error| if expr.has_units() { with(without_it) } else { Err(error) })
    }

    /// The statements that draw a formula, whose name or text is `it`.
    fn marks(self, it: &str, expr: &Expr) -> Vec<String> {
        let (scope, mut statements) = (self.scope(), Vec::new());
        let text = |part: &Expr| formula_text(part, &scope);
        let colour = self.colour(0);
        let is_place = |expr: &Expr| expr.ty.is_vector() && self.moves_with_the_points(expr);
        match (&expr.node, expr.ty) {
            _ if is_place(expr) => statements.push(format!("point {it}")),
            (Node::Binary(Op::Subtract, ends), _) if ends.iter().all(is_place) => {
                statements.push(format!("arrow {it} from {} colour {colour}", text(&ends[1])));
            }
            (Node::Binary(op @ (Op::Add | Op::Subtract), terms), Type::VECTOR | Type::VECTOR3) => {
                let [first, second] = &**terms;
                let sign = if *op == Op::Add { "" } else { "-" };
                let [tail, leg] = [first, second].map(text);
                statements.extend(first.name().is_none().then(|| format!("arrow {tail} dashed{}", like(first))));
                statements.push(format!("arrow {sign}({leg}) from {tail} dashed{}", like(second)));
                statements.push(format!("arrow {it} colour {colour}"));
            }
            (_, Type::VECTOR | Type::VECTOR3) => statements.push(format!("arrow {it} colour {colour}")),
            (_, Type::SEGMENT) => statements.push(format!("segment {it}")),
            (_, Type::POINTS | Type::POINTS3) => statements.push(format!("polygon {it}")),
            (_, Type::BALL | Type::BALLS) => {
                let timed = self.lesson.evaluate(self.step, &Inputs::default(), Default::default()).duration.is_some();
                statements.extend((!timed).then(|| "play time for 6 seconds".into()));
                let (each, ball) =
                    if expr.ty.list { (format!("each one in {it}: "), "one") } else { (String::new(), it) };
                statements.extend([format!("{each}trail {ball}"), format!("{each}ball {ball}")]);
            }
            _ => {}
        }
        statements
    }

    /// Whether a vector is a place, as a midpoint is, rather than a move.
    fn moves_with_the_points(self, expr: &Expr) -> bool {
        let scene = self.scene();
        let shift = Vector::from(Vec2::new(7.0, 11.0));
        let mut env = self.lesson.values(self.step, &Inputs::default());
        let before = env.eval(expr);
        for point in scene
            .known(self.lesson.steps[self.step].last_index())
            .filter(|variable| variable.point && variable.ty.is_vector())
        {
            let moved = |at: Value| Ok(Value::Vector(at.any_vector()? + shift));
            env.define(&point.name, env.get(&point.name).and_then(moved));
        }
        match [before, env.eval(expr)].map(|outcome| outcome.ok()?.any_vector().ok()) {
            [Some(before), Some(after)] => (after - before - shift).length() < 1e-6,
            _ => false,
        }
    }
}

/// Whether a fixed formula is one vector that is written out, and no calculation.
fn is_one_vector(expr: &Expr) -> bool {
    match WrittenForm::of(expr) {
        WrittenForm::Components => expr.is_literal(),
        WrittenForm::BaseVectors => !expr.any(&|part| matches!(part.node, Node::Call(..))),
        WrittenForm::SizeAndAngle | WrittenForm::SizeAndBearing => {
            expr.unit.is_typed() && !matches!(expr.node, Node::Unit(UnitUse::Requested(_), _))
        }
    }
}

/// The clause that gives a term the colour of the one vector in it.
fn like(term: &Expr) -> String {
    let vector = term.find(&|part| part.ty.is_vector() && part.name().is_some());
    vector.map_or(String::new(), |vector| format!(" colour {vector}"))
}

fn board_mark(expr: &Expr, scope: &Scope) -> Option<String> {
    let Node::Call(function, arguments) = &expr.node else { return None };
    if let ("angle", [Some(first), Some(second)]) = (function.name, arguments.as_slice())
        && let Some([corner, _]) = first.ends()
    {
        return Some(format!("angle from {first} to {second} at {corner}"));
    }
    Some(template::fill(function.board_mark?, |slot| match arguments.get(slot.index) {
        Some(Some(argument)) if slot.needs_brackets => format!("({})", formula_text(argument, scope)),
        Some(Some(argument)) => formula_text(argument, scope),
        _ => String::new(),
    }))
}
