//! Statements that draw a mark, show working or set a goal.

use strum::VariantNames;

use super::clauses::{Line, Words};
use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::expr::{Each, Expr, Name, Type, Value};
use crate::figure::{Dash, Extent, Picture, Style, Weight};
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::{Additions, ColourRule, LineRule, Measure, ShapeRule, WayRound};
use crate::lesson::model::{Goal, Scene, Source, Work};

#[rustfmt::skip]
pub const MARKS: Words = &[
    "arrow", "point", "line", "ray", "segment", "wall", "circle", "polygon", "angle", "shade", "text", "ball",
    "trail", "path", "strobe", "picture", "brace", "arc", "grid", "plane", "curve",
];
/// The words that end an expression in a mark's statement, even if the lesson has a name like one of them.
///
/// Any other word ends an expression unless it is a name. A new word is not added here, so that it cannot change what
/// a saved file means.
#[rustfmt::skip]
pub const STOPS: Words = &[
    "from", "to", "along", "through", "at", "radius", "except", "by", "lettered", "every",
    "label", "colour", "color", "dashed", "dotted", "faint", "filled", "when", "as", "here",
];
/// The clauses that any mark may end with.
#[rustfmt::skip]
const CLAUSES: Words = &[
    "label", "colour", "color", "dashed", "dotted", "faint", "filled", "when", "as", "here", "briefly", "ticks", "arrowed",
    "thin", "thick", "showing", "hidden", "pinned", "dragging",
];
/// The other words that marks use, which the editor colours.
pub const JOINING_WORDS: Words = &[
    "normal",
    "facing",
    "size",
    "reflex",
    "anticlockwise",
    "clockwise",
    "briefly",
    "ticks",
    "arrowed",
    "thin",
    "thick",
    "showing",
    "hidden",
    "pinned",
    "dragging",
];
/// A picture's own words, with those that any mark may end with.
#[rustfmt::skip]
const PICTURE: Words = &["facing", "size", "label", "colour", "color", "faint", "when", "as", "here"];
const PLANE: Words = &["normal"];
const WORK: Words = &["label", "note", "colour", "color", "when"];
const GOAL: Words = &["hint", "solution"];
const VECTOR: Type = Type::VECTOR;

/// A mark as it was written, before the scene gives it its defaults.
pub struct MarkStatement {
    pub span: Span,
    pub additions: Additions,
    pub each: Option<Each>,
    pub shape_rule: ShapeRule,
    pub name: Option<Name>,
    pub colour_rule: Option<ColourRule>,
    pub style: Style,
    pub label: Option<LiveText>,
    pub when: Option<Expr>,
    pub lifetime: Lifetime,
}

/// How long a mark stays, unless it is hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    Stage,
    Step,
    Figure,
}

impl Line<'_> {
    /// What follows one of [`MARKS`].
    pub fn mark_statement(&mut self, word: &str, each: Option<Each>) -> Result<MarkStatement, Diagnostic> {
        let start = self.position();
        let own_words = (word == "text").then(|| self.peek().span.clone());
        let label = (word == "text").then(|| self.text()).transpose()?;
        let shape_rule = self.shape_rule(word)?;
        let style = shape_rule.properties().style;
        let mut mark = MarkStatement {
            span: start..start,
            additions: Additions { start: self.end_of_last_token(), label: own_words, ..Additions::default() },
            each,
            shape_rule,
            name: None,
            colour_rule: None,
            style,
            label,
            when: None,
            lifetime: Lifetime::Figure,
        };
        while let (clause_start, Some(clause)) = (self.position(), self.clause(CLAUSES)?) {
            match clause {
                "label" => {
                    mark.additions.label = Some(self.peek().span.clone());
                    mark.label = Some(self.text()?);
                }
                "thin" => mark.style.weight = Weight::Thin,
                "thick" => mark.style.weight = Weight::Thick,
                "hidden" => mark.additions.is_hidden = true,
                "showing" => mark.additions.measures = self.measures(&mark.shape_rule)?,
                "pinned" => {
                    let pin = self.fixed_as(VECTOR, CLAUSES, Value::vector)?;
                    mark.style.pin = Some([pin.x, pin.y].map(|points| points.round() as i16));
                }
                "dragging" => mark.additions.dragged = Some(self.dragged_name(&mark.shape_rule)?),
                "colour" => mark.colour_rule = Some(self.colour_rule(STOPS)?),
                "dashed" => mark.style.dash = Dash::Dashed,
                "dotted" => mark.style.dash = Dash::Dotted,
                "faint" => mark.style.faint = true,
                "filled" => mark.style.filled = true,
                "when" => mark.when = Some(self.typed(Type::BOOLEAN, STOPS)?),
                "as" => mark.name = Some(self.new_name()?),
                "ticks" => mark.style.ticks = self.tick_count()?,
                "arrowed" => mark.style.arrowed = true,
                "briefly" => mark.lifetime = Lifetime::Stage,
                _ => mark.lifetime = Lifetime::Step,
            }
            mark.additions.clauses.push((clause, clause_start..self.end_of_last_token()));
        }
        Ok(MarkStatement { span: self.since(start), ..mark })
    }

    /// What follows `showing`: words with commas between them.
    fn measures(&mut self, shape_rule: &ShapeRule) -> Result<Vec<Measure>, Diagnostic> {
        let mut measures = Vec::new();
        while measures.is_empty() || self.eat(",") || self.eat("and") {
            let Ok(measure) = self.peek().text.parse::<Measure>() else {
                let all = format!("choose from {}", Measure::VARIANTS.join(", "));
                return Err(self.expected("what to show").suggest(
                    self.peek().text,
                    Measure::VARIANTS.iter().copied(),
                    all,
                ));
            };
            let span = self.advance().span;
            if !shape_rule.measures().contains(&measure) {
                let hint = "a flat arrow or segment can show all four; one in space has a length and components; a point has components";
                return Err(Diagnostic::new(span, format!("this mark has no {measure} to show")).hint(hint));
            }
            measures.push(measure);
        }
        Ok(measures)
    }

    /// What follows `dragging`.
    fn dragged_name(&mut self, shape_rule: &ShapeRule) -> Result<Name, Diagnostic> {
        let (span, scope) = (self.peek().span.clone(), self.scope);
        let vectors = scope.names().filter(|name| scope.type_of(name) == Some(VECTOR));
        let name = self.known_name(vectors, "name a flat vector that `drag` declared")?;
        if shape_rule.is_in_space() || !matches!(shape_rule, ShapeRule::Point(_) | ShapeRule::Arrow { .. }) {
            return Err(Diagnostic::new(span, "only a flat point or arrow can hold a handle").hint("remove `dragging`"));
        }
        Ok(name)
    }

    fn shape_rule(&mut self, word: &str) -> Result<ShapeRule, Diagnostic> {
        Ok(match word {
            "arrow" if self.eat("from") => ShapeRule::ArrowBetween(self.line_rule()?),
            "arrow" => {
                let start = self.position();
                let vector = self.expression(STOPS)?;
                if vector.ty == Type::SEGMENT {
                    return Ok(ShapeRule::ArrowBetween(LineRule::Segment(vector)));
                }
                if !vector.ty.is_vector() {
                    self.require(&vector, VECTOR, start)?;
                }
                let to = self.sees("to");
                let anchor = self.after(if to { "to" } else { "from" }, vector.ty, STOPS)?;
                // `arrow PQ` starts at P.
                let anchor = anchor.or_else(|| vector.ends().map(|[from, _]| from.clone()));
                ShapeRule::Arrow { vector, anchor, to }
            }
            "point" => ShapeRule::Point(self.any_vector(STOPS)?),
            "text" => ShapeRule::Text(self.expect("at").and_then(|()| self.any_vector(STOPS))?),
            "plane" => ShapeRule::Plane {
                through: self.typed(Type::VECTOR3, PLANE)?,
                normal: self.then("normal", Type::VECTOR3, PICTURE)?,
                size: self.after("size", Type::NUMBER, STOPS)?,
            },
            "curve" => self.curve()?,
            "ball" => ShapeRule::Ball(self.typed(Type::BALL, STOPS)?),
            "trail" | "path" => ShapeRule::Trail { ball: self.typed(Type::BALL, STOPS)?, whole: word == "path" },
            "strobe" => ShapeRule::Strobe {
                ball: self.typed(Type::BALL, STOPS)?,
                every: self.then("every", Type::NUMBER, STOPS)?,
            },
            "circle" => {
                ShapeRule::Circle { centre: self.any_vector(STOPS)?, radius: self.then("radius", Type::NUMBER, STOPS)? }
            }
            "polygon" => ShapeRule::Polygon { corners: self.any_points(STOPS)?, lettered: self.eat("lettered") },
            "angle" => self.angle()?,
            "arc" => ShapeRule::Arc {
                centre: self.typed(VECTOR, STOPS)?,
                radius: self.then("radius", Type::NUMBER, STOPS)?,
                from: self.then("from", Type::ANGLE, STOPS)?,
                to: self.then("to", Type::ANGLE, STOPS)?,
            },
            "brace" => ShapeRule::Brace(self.line_rule()?),
            "grid" => ShapeRule::Grid {
                first: self.then("along", VECTOR, STOPS)?,
                second: self.after("by", VECTOR, STOPS)?,
                at: self.after("at", VECTOR, STOPS)?,
            },
            "picture" => {
                let picture = self.picture()?;
                let at = self.expect("at").and_then(|()| self.any_vector(PICTURE))?;
                let facing = self.after("facing", at.ty, PICTURE)?;
                ShapeRule::Picture { picture, at, facing, size: self.after("size", Type::NUMBER, STOPS)? }
            }
            "shade" if self.ahead(1).text == "of" && (self.sees("left") || self.sees("right")) => {
                let left = self.sees("left");
                self.advance();
                self.advance();
                let start = self.position();
                let beside = ShapeRule::Beside { line_rule: self.line_rule()?, left };
                if beside.is_in_space() {
                    return Err(Diagnostic::new(self.since(start), "a line in space has no left or right")
                        .hint("draw a `plane`"));
                }
                beside
            }
            "shade" => {
                let corners = self.any_points(STOPS)?;
                let except = if corners.ty.is_in_space() { None } else { self.after("except", Type::POINTS, STOPS)? };
                let winding = self.eat("by").then(|| self.expect("winding")).transpose()?.is_some();
                ShapeRule::Region { corners, except, winding }
            }
            _ => {
                let line_rule = self.line_rule()?;
                let extent = match (word, &line_rule) {
                    ("line", _) | ("wall", LineRule::Along(..)) => Extent::Line,
                    ("ray", _) => Extent::Ray,
                    _ => Extent::Segment,
                };
                ShapeRule::Line { line_rule, extent, wall: word == "wall" }
            }
        })
    }

    /// `ABC` or `from a to b [at P]`, either with `[reflex | anticlockwise | clockwise]`, or `from a by size [at P]`
    fn angle(&mut self) -> Result<ShapeRule, Diagnostic> {
        let (from, to, at) = if self.sees_three_points() {
            let [from, to, corner] = self.corner()?;
            (from, to, Some(corner))
        } else {
            let from = self.expect("from").and_then(|()| self.any_vector(STOPS))?;
            if from.ty == VECTOR
                && let Some(size) = self.after("by", Type::ANGLE, STOPS)?
            {
                return Ok(ShapeRule::AngleBy { from, size, at: self.after("at", VECTOR, STOPS)? });
            }
            let (to, at) = (self.then("to", from.ty, STOPS)?, self.after("at", from.ty, STOPS)?);
            (from, to, at)
        };
        let ways = [
            ("reflex", WayRound::Long),
            ("anticlockwise", WayRound::Anticlockwise),
            ("clockwise", WayRound::Clockwise),
        ];
        // In space, a turn is clockwise from one side and anticlockwise from the other.
        let ways = &ways[..if from.ty.is_in_space() { 1 } else { 3 }];
        let way = ways.iter().copied().find(|(word, _)| self.eat(word)).map_or(WayRound::Short, |(_, way)| way);
        let at = if at.is_some() { at } else { self.after("at", from.ty, STOPS)? };
        Ok(ShapeRule::Angle { from, to, at, way })
    }

    /// `y = height [from x to x]`
    fn curve(&mut self) -> Result<ShapeRule, Diagnostic> {
        self.expect("y")?;
        self.expect("=")?;
        let height = self.function_of("x", STOPS)?;
        let Some(first) = self.after("from", Type::NUMBER, STOPS)? else {
            return Ok(ShapeRule::Curve { height, range: None });
        };
        Ok(ShapeRule::Curve { height, range: Some([first, self.then("to", Type::NUMBER, STOPS)?]) })
    }

    fn picture(&mut self) -> Result<Picture, Diagnostic> {
        let token = self.advance();
        token.text.parse().map_err(|_| {
            let all = format!("the pictures are {}", Picture::VARIANTS.join(", "));
            let diagnostic =
                Diagnostic::new(token.span.clone(), format!("there is no picture `{}`", excerpt(token.text)));
            diagnostic.suggest(token.text, Picture::VARIANTS.iter().copied(), all)
        })
    }

    fn tick_count(&mut self) -> Result<u8, Diagnostic> {
        let count = ["1", "2", "3"].into_iter().zip(1..).find(|(digit, _)| self.peek().text == *digit);
        let (_, count) = count.ok_or_else(|| self.expected("1, 2 or 3").hint("write `ticks 2`"))?;
        self.advance();
        Ok(count)
    }

    /// `A to B`, `A through B`, `A along v`, `AB`, or a segment.
    fn line_rule(&mut self) -> Result<LineRule, Diagnostic> {
        self.eat("from");
        let start = self.position();
        let first = self.expression(STOPS)?;
        if first.ty == Type::SEGMENT {
            return Ok(LineRule::Segment(first));
        }
        let ty = if first.ty.is_vector() { first.ty } else { VECTOR };
        self.require(&first, ty, start)?;
        if self.eat("along") {
            Ok(LineRule::Along(first, self.typed(ty, STOPS)?))
        } else if self.eat("to") || self.eat("through") {
            Ok(LineRule::Between(first, self.typed(ty, STOPS)?))
        } else if let Some([from, to]) = first.ends() {
            Ok(LineRule::Between(from.clone(), to.clone()))
        } else {
            let diagnostic = self.expected("`to` or `along`");
            let hint = "write `A to B`, or `A along v`";
            Err(diagnostic.suggest(self.peek().text, ["along", "through"], hint))
        }
    }

    pub fn work(&mut self, each: Option<Each>) -> Result<Work, Diagnostic> {
        let start = self.position();
        let formula = self.expression(WORK)?;
        let basis = self.eat("in").then(|| self.basis(&formula, start)).transpose()?;
        let mut work = Work { each, formula, basis, label: None, note: None, colour_rule: None, when: None };
        while let Some(clause) = self.clause(WORK)? {
            match clause {
                "label" => work.label = Some(self.text()?),
                "note" => work.note = Some(self.text()?),
                "colour" => work.colour_rule = Some(self.colour_rule(WORK)?),
                _ => work.when = Some(self.typed(Type::BOOLEAN, WORK)?),
            }
        }
        Ok(work)
    }

    /// What follows `in`: `terms of a and b`. The `vector` was read from `start`.
    fn basis(&mut self, vector: &Expr, start: usize) -> Result<[Expr; 2], Diagnostic> {
        self.require(vector, VECTOR, start)?;
        let example = |diagnostic: Diagnostic| diagnostic.hint("it reads like `work OP in terms of a and b`");
        self.expect("terms").and_then(|()| self.expect("of")).map_err(example)?;
        let first = self.term(VECTOR, WORK)?;
        if !self.eat(",") {
            self.expect("and").map_err(example)?;
        }
        Ok([first, self.term(VECTOR, WORK)?])
    }

    pub fn goal(&mut self, scene: &Scene, stage: usize) -> Result<Goal, Diagnostic> {
        let span = self.peek().span.clone();
        let text = self.text()?;
        let when = self.then("when", Type::BOOLEAN, GOAL)?;
        let mut goal = Goal { stage, span, text, hint: None, when, solution: Vec::new() };
        while let Some(clause) = self.clause(GOAL)? {
            if clause == "hint" {
                goal.hint = Some(self.text()?);
                continue;
            }
            while goal.solution.is_empty() || self.eat(",") {
                let settable = scene.quantities.iter().filter(|q| !matches!(q.source, Source::Formula(_)));
                let hint = "a solution sets what the reader can change, so define this with `drag` or `slider`";
                let name = self.known_name(settable.map(|q| &*q.name), hint)?;
                let ty = scene.quantity(&name).map_or(VECTOR, |quantity| quantity.ty);
                goal.solution.push((name, self.then("=", ty, GOAL)?));
            }
        }
        Ok(goal)
    }
}
