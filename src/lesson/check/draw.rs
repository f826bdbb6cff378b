//! Statements that draw a mark or show working.

use strum::VariantNames;

use super::clauses::StatementChecker;
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt};
use crate::expr::{Each, Expr, Name, Type, Value};
use crate::figure::{Dash, Extent, Picture, Style, Weight};
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::{ColourRule, LineRule, MarkClauses, Measure, ShapeRule, TrailForm, WayRound};
use crate::lesson::model::Work;
use crate::locale::Wording;
use crate::units::Unit;

const VECTOR: Type = Type::VECTOR;

/// A mark as it was written, before the scene gives it its defaults.
pub struct MarkStatement {
    pub span: Span,
    pub clauses: MarkClauses,
    pub each: Option<Each>,
    pub shape_rule: ShapeRule,
    pub name: Option<Name>,
    pub colour_rule: Option<ColourRule>,
    pub style: Style,
    pub label: Option<LiveText>,
    pub when: Option<Expr>,
    pub opacity: Option<Expr>,
    pub text_size: Option<Expr>,
    pub lifetime: Lifetime,
}

/// How long a mark stays, unless it is hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    Stage,
    Step,
    Figure,
}

impl StatementChecker<'_> {
    /// What follows the `word` that starts a mark's statement.
    pub fn mark_statement(&mut self, word: &str, each: Option<Each>) -> Result<MarkStatement, Diagnostic> {
        self.shape_and_style(word, each).map_err(|diagnostic| match self.statement.example() {
            Some(example) if diagnostic.cause == Cause::MissingWord => {
                diagnostic.hint(format!("it reads like `{example}`"))
            }
            _ => diagnostic,
        })
    }

    fn shape_and_style(&mut self, word: &str, each: Option<Each>) -> Result<MarkStatement, Diagnostic> {
        let mut after_any_move =
            self.statement.clauses.iter().filter(|it| !matches!(it.keyword, Some("move" | "copy")));
        let start = after_any_move.next().map_or(self.position(), |first| first.span.start);
        let own_words = (word == "text").then(|| self.next_span());
        let label = (word == "text").then(|| self.text()).transpose()?;
        self.is_in_a_mark = true;
        let shape_rule = self.shape_rule(word)?;
        self.is_in_a_mark = false;
        let text_size = if word == "text" { self.after("size", Type::NUMBER)? } else { None };
        let style = shape_rule.properties().style;
        let mut mark = MarkStatement {
            span: self.statement.span.clone(),
            clauses: MarkClauses { shape: self.since(start), label: own_words, ..MarkClauses::default() },
            each,
            shape_rule,
            name: None,
            colour_rule: None,
            style,
            label,
            when: None,
            opacity: None,
            text_size,
            lifetime: Lifetime::Figure,
        };
        while let Some(clause) = self.clause()? {
            match clause {
                "label" => {
                    mark.clauses.label = Some(self.next_span());
                    mark.label = Some(self.text()?);
                }
                "thin" => mark.style.weight = Weight::Thin,
                "thick" => mark.style.weight = Weight::Thick,
                "hidden" => mark.clauses.is_hidden = true,
                "showing" => mark.clauses.measures = self.measures(&mark.shape_rule)?,
                "pinned" => {
                    let pin = self.fixed_as(VECTOR, Value::vector)?;
                    mark.style.pin = Some([pin.x, pin.y].map(|points| points.round() as i16));
                }
                "dragging" => mark.clauses.dragged = Some(self.dragged_name(&mark.shape_rule)?),
                "colour" => mark.colour_rule = Some(self.colour_rule()?),
                "dashed" => mark.style.dash = Dash::Dashed,
                "dotted" => mark.style.dash = Dash::Dotted,
                "faint" => mark.style.faint = true,
                "filled" => mark.style.filled = true,
                "solid" if mark.shape_rule.can_be_solid() => mark.style.solid = true,
                "solid" => {
                    let diagnostic = Diagnostic::new(self.since(start), "only a flat circle or polygon can be `solid`");
                    return Err(diagnostic.hint("remove `solid`"));
                }
                "fading" if matches!(mark.shape_rule, ShapeRule::StateTrail { form: TrailForm::SoFar(_), .. }) => {
                    mark.style.fading = true;
                }
                "fading" => {
                    let diagnostic = Diagnostic::new(self.since(start), "only the `trail` of a state can be `fading`");
                    return Err(diagnostic.hint("to fade a whole mark, write `opacity 0.5`"));
                }
                "opacity" => mark.opacity = Some(self.typed_in(Type::NUMBER, &Unit::PLAIN)?),
                "when" => mark.when = Some(self.typed(Type::BOOLEAN)?),
                "as" => mark.name = Some(self.name().map(Name::from)?),
                "ticks" => mark.style.ticks = self.tick_count()?,
                "on" => mark.clauses.click = Some(self.click()?),
                "arrowed" => mark.style.arrowed = true,
                "briefly" => mark.lifetime = Lifetime::Stage,
                "here" => mark.lifetime = Lifetime::Step,
                other => return Err(Diagnostic::new(self.since(start), format!("a mark cannot have `{other}`"))),
            }
        }
        Ok(mark)
    }

    /// What follows `showing`: words with commas between them.
    fn measures(&mut self, shape_rule: &ShapeRule) -> Result<Vec<Measure>, Diagnostic> {
        let mut measures = Vec::new();
        while measures.is_empty() || self.eat(",") || self.eat("and") {
            let Ok(measure) = self.found().text().parse::<Measure>() else {
                let all = format!("choose from {}", Measure::VARIANTS.join(", "));
                return Err(self.expected("what to show").suggest(
                    self.found().text(),
                    Measure::VARIANTS.iter().copied(),
                    all,
                ));
            };
            let span = self.advance();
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
        let (span, scope) = (self.next_span(), self.scope);
        let in_formula = if let ShapeRule::Point(at) = shape_rule { at.names() } else { Default::default() };
        let can_be_dragged = |name: &&str| match scope.type_of(name) {
            Some(Type::NUMBER | Type::ANGLE) => in_formula.iter().any(|used| **used == **name),
            ty => ty == Some(VECTOR),
        };
        let hint = "name a flat vector that `drag` declared, or a slider that is in the point's own formula";
        let name = self.known_name(scope.names().filter(can_be_dragged), hint)?;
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
                let vector = self.expression()?;
                if vector.ty == Type::SEGMENT {
                    return Ok(ShapeRule::ArrowBetween(LineRule::Segment(vector)));
                }
                if !vector.ty.is_vector() {
                    self.require(&vector, VECTOR, start)?;
                }
                let to = self.sees("to");
                let anchor = self.after(if to { "to" } else { "from" }, vector.ty)?;
                // `arrow PQ` starts at P.
                let anchor = anchor.or_else(|| vector.ends().map(|[from, _]| from.clone()));
                ShapeRule::Arrow { vector, anchor, to }
            }
            "point" => ShapeRule::Point(self.any_vector()?),
            "text" => ShapeRule::Text(self.expect("at").and_then(|()| self.any_vector())?),
            "plane" => ShapeRule::Plane {
                through: self.typed(Type::VECTOR3)?,
                normal: self.then("normal", Type::VECTOR3)?,
                size: self.after("size", Type::NUMBER)?,
            },
            "curve" => self.curve()?,
            "ball" => ShapeRule::Ball(self.typed(Type::BALL)?),
            "trail" | "path" | "strobe" => self.trail(word)?,
            "circle" => ShapeRule::Circle { centre: self.any_vector()?, radius: self.then("radius", Type::NUMBER)? },
            "polygon" => ShapeRule::Polygon { corners: self.any_points()?, lettered: self.eat("lettered") },
            "angle" => self.angle()?,
            "arc" => ShapeRule::Arc {
                centre: self.typed(VECTOR)?,
                radius: self.then("radius", Type::NUMBER)?,
                from: self.then("from", Type::ANGLE)?,
                to: self.then("to", Type::ANGLE)?,
            },
            "brace" => ShapeRule::Brace(self.line_rule()?),
            "grid" => ShapeRule::Grid {
                first: self.then("along", VECTOR)?,
                second: self.after("by", VECTOR)?,
                at: self.after("at", VECTOR)?,
            },
            "picture" => {
                let picture = self.picture()?;
                let at = self.expect("at").and_then(|()| self.any_vector())?;
                let facing = self.after("facing", at.ty)?;
                ShapeRule::Picture { picture, at, facing, size: self.after("size", Type::NUMBER)? }
            }
            "shade" if self.sees("left of") || self.sees("right of") => {
                let left = self.sees("left of");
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
                let corners = self.any_points()?;
                let except = if corners.ty.is_in_space() { None } else { self.after("except", Type::POINTS)? };
                let winding = self.eat("by").then(|| self.expect("winding")).transpose()?.is_some();
                ShapeRule::Region { corners, except, winding }
            }
            "line" | "ray" | "segment" | "wall" => {
                let line_rule = self.line_rule()?;
                let extent = match (word, &line_rule) {
                    ("line", _) | ("wall", LineRule::Along(..)) => Extent::Line,
                    ("ray", _) => Extent::Ray,
                    _ => Extent::Segment,
                };
                ShapeRule::Line { line_rule, extent, wall: word == "wall" }
            }
            _ => return Err(self.expected("a mark")),
        })
    }

    /// What follows `trail`, `path` or `strobe`, which each take a ball or a state.
    fn trail(&mut self, word: &str) -> Result<ShapeRule, Diagnostic> {
        let start = self.position();
        let subject = self.expression()?;
        if !subject.ty.is_vector() {
            self.require(&subject, Type::BALL, start)?;
            return Ok(match word {
                "strobe" => {
                    ShapeRule::Strobe { ball: subject, every: self.expect("every").and_then(|()| self.seconds())? }
                }
                "path" if self.eat("for") => {
                    let seconds = Some(self.seconds()?);
                    _ = self.eat("seconds") || self.eat("second");
                    ShapeRule::Trail { ball: subject, whole: true, seconds }
                }
                _ => ShapeRule::Trail { ball: subject, whole: word == "path", seconds: None },
            });
        } else if subject
            .name()
            .is_none_or(|name| !self.scope.states.contains(name) || self.locals.iter().any(|local| local.name == *name))
        {
            let diagnostic =
                Diagnostic::new(self.since(start), format!("a `{word}` needs a ball, or the name of a state"));
            return Err(diagnostic.hint("keep this place in a `state`, and change that in the loop"));
        }
        let form = match word {
            "strobe" => TrailForm::Strobe {
                every: self.expect("every").and_then(|()| self.seconds())?,
                radius: self.after("radius", Type::NUMBER)?,
            },
            "path" => TrailForm::Whole,
            _ => TrailForm::SoFar(self.eat("for").then(|| self.seconds()).transpose()?),
        };
        _ = self.eat("seconds") || self.eat("second");
        Ok(ShapeRule::StateTrail { state: subject, form })
    }

    /// A time, as a plain number of seconds, which no scale then changes.
    fn seconds(&mut self) -> Result<Expr, Diagnostic> {
        Ok(self.typed_in(Type::NUMBER, &Unit::of_the_clock())?.having_unit(Unit::PLAIN))
    }

    /// `ABC` or `from a to b [at P]`, either with `[reflex | anticlockwise | clockwise]`, or `from a by size [at P]`
    fn angle(&mut self) -> Result<ShapeRule, Diagnostic> {
        let (from, to, at) = if let Some([from, to, corner]) = self.corner() {
            (from, to, Some(corner))
        } else {
            let from = self.expect("from").and_then(|()| self.any_vector())?;
            if from.ty == VECTOR
                && let Some(size) = self.after("by", Type::ANGLE)?
            {
                return Ok(ShapeRule::AngleBy { from, size, at: self.after("at", VECTOR)? });
            }
            let (to, at) = (self.then("to", from.ty)?, self.after("at", from.ty)?);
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
        let at = if at.is_some() { at } else { self.after("at", from.ty)? };
        Ok(ShapeRule::Angle { from, to, at, way })
    }

    /// `y = height [from x to x]`
    fn curve(&mut self) -> Result<ShapeRule, Diagnostic> {
        self.expect("y")?;
        self.expect("=")?;
        let start = self.position();
        let height = self.function_of("x")?;
        self.require_a_length(&height, start)?;
        let range = if self.sees("from") { Some([self.end_of_curve("from")?, self.end_of_curve("to")?]) } else { None };
        Ok(ShapeRule::Curve { height, range })
    }

    fn end_of_curve(&mut self, word: &str) -> Result<Expr, Diagnostic> {
        self.expect(word)?;
        let start = self.position();
        let end = self.typed(Type::NUMBER)?;
        self.require_a_length(&end, start).map(|()| end)
    }

    /// Fails if a part of a curve, which was read from `start`, has a typed unit that is no length.
    fn require_a_length(&self, part: &Expr, start: usize) -> Result<(), Diagnostic> {
        if !part.unit.is_typed() || part.unit.kind().is_a_length() {
            return Ok(());
        }
        let message = format!("this is {}, but a curve's x and y are lengths", Wording::from(&part.unit));
        Err(Diagnostic::new(self.since(start), message).hint("to plot another kind of quantity, use a `chart`"))
    }

    fn picture(&mut self) -> Result<Picture, Diagnostic> {
        let (name, span) = (self.next_text(), self.advance());
        name.parse().map_err(|_| {
            let all = format!("the pictures are {}", Picture::VARIANTS.join(", "));
            let diagnostic = Diagnostic::new(span, format!("there is no picture `{}`", excerpt(name)));
            diagnostic.suggest(name, Picture::VARIANTS.iter().copied(), all)
        })
    }

    fn tick_count(&mut self) -> Result<u8, Diagnostic> {
        let count = ["1", "2", "3"].into_iter().zip(1..).find(|(digit, _)| self.found().text() == *digit);
        let (_, count) = count.ok_or_else(|| self.expected("1, 2 or 3").hint("write `ticks 2`"))?;
        self.advance();
        Ok(count)
    }

    /// `A to B`, `A through B`, `A along v`, `AB`, or a segment.
    fn line_rule(&mut self) -> Result<LineRule, Diagnostic> {
        self.eat("from");
        let start = self.position();
        let first = self.expression()?;
        if first.ty == Type::SEGMENT {
            return Ok(LineRule::Segment(first));
        }
        let ty = if first.ty.is_vector() { first.ty } else { VECTOR };
        self.require(&first, ty, start)?;
        if self.eat("along") {
            Ok(LineRule::Along(first, self.typed(ty)?))
        } else if self.eat("to") || self.eat("through") {
            Ok(LineRule::Between(first, self.typed(ty)?))
        } else if let Some([from, to]) = first.ends() {
            Ok(LineRule::Between(from.clone(), to.clone()))
        } else {
            let diagnostic = self.expected("`to` or `along`");
            let hint = "write `A to B`, or `A along v`";
            Err(diagnostic.suggest(self.found().text(), ["along", "through"], hint))
        }
    }

    pub fn work(&mut self, each: Option<Each>) -> Result<Work, Diagnostic> {
        let start = self.position();
        let formula = self.expression()?;
        let basis = self.eat("in").then(|| self.basis(&formula, start)).transpose()?;
        let mut work = Work { each, formula, basis, label: None, note: None, colour_rule: None, when: None };
        while let Some(clause) = self.clause()? {
            match clause {
                "label" => work.label = Some(self.text()?),
                "note" => work.note = Some(self.text()?),
                "colour" => work.colour_rule = Some(self.colour_rule()?),
                _ => work.when = Some(self.typed(Type::BOOLEAN)?),
            }
        }
        Ok(work)
    }

    /// What follows `in`: `terms of a and b`. The `vector` was read from `start`.
    fn basis(&mut self, vector: &Expr, start: usize) -> Result<[Expr; 2], Diagnostic> {
        self.require(vector, VECTOR, start)?;
        let example = |diagnostic: Diagnostic| diagnostic.hint("it reads like `work OP in terms of a and b`");
        self.expect("terms").and_then(|()| self.expect("of")).map_err(example)?;
        let first = self.typed(VECTOR)?;
        if !self.eat(",") {
            self.expect("and").map_err(example)?;
        }
        Ok([first, self.typed(VECTOR)?])
    }
}
