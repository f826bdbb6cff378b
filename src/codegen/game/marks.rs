//! A scene's marks as the statements of a game's `draw`. Each is a call of one of the runtime's `paint_` functions.

use super::paintings::{Painting, formula, missing_details, painting};
use super::values::trail_of;
use super::{Engine, Writer};
use crate::codegen::language::BlockStart;
use crate::codegen::printer::quoted;
use crate::expr::{Each, Expr, Level, Name};
use crate::figure::{Dash, Style, Weight};
use crate::lesson::MAX_DURATION;
use crate::lesson::mark_rule::{ColourRule, DefaultLabel, MarkRule, ShapeRule};
use crate::lesson::model::Visibility;
use crate::text::Hue;

/// In a step that plays for ever, a trail that does not say shows this many seconds.
const USUAL_TRAIL_SECONDS: f64 = 2.0;

/// The formulas of a mark, apart from its `each` and its `when`.
fn own_expressions(mark: &MarkRule) -> Vec<&Expr> {
    let colour = if let ColourRule::Chosen(colour) = &mark.colour_rule { Some(colour) } else { None };
    let label = mark.label.iter().flat_map(|label| label.live_values());
    mark.shape_rule
        .expressions()
        .into_iter()
        .chain(colour)
        .chain(&mark.opacity)
        .chain(&mark.text_size)
        .chain(label)
        .collect()
}

fn conditions(mark: &MarkRule) -> Vec<&Expr> {
    mark.each.iter().flat_map(|each| &each.filter).chain(&mark.when).collect()
}

/// All the formulas of a mark, each as a list for every item if the mark has an `each`.
fn whole_expressions(mark: &MarkRule) -> Vec<Expr> {
    let whole = |expr: &Expr| mark.each.clone().map_or_else(|| expr.clone(), |each| Expr::for_each(each, expr.clone()));
    own_expressions(mark).into_iter().chain(&mark.when).map(whole).collect()
}

impl<'a> Writer<'a> {
    fn marks(&self) -> impl Iterator<Item = &'a MarkRule> + use<'a> {
        let stage = self.source.stage.index;
        self.source
            .scene
            .marks
            .iter()
            .filter(move |mark| mark.visibility_at(stage) != Visibility::Hidden && !mark.clauses.is_hidden)
    }

    fn painting(&self, mark: &MarkRule) -> Option<Painting> {
        let seconds =
            self.source.shown.duration.filter(|&seconds| seconds < MAX_DURATION).unwrap_or(USUAL_TRAIL_SECONDS);
        painting(mark, seconds).filter(|_| self.source.stage.space.is_none())
    }

    /// Every formula that the drawing has.
    pub(super) fn drawn_expressions(&self) -> Vec<Expr> {
        let said = self.source.stage.verdicts.iter().flat_map(|(text, when)| text.live_values().chain(when)).cloned();
        self.marks().filter(|mark| self.painting(mark).is_some()).flat_map(whole_expressions).chain(said).collect()
    }

    pub(super) fn states_with_trails(&self) -> Vec<&'a Name> {
        let mut states = Vec::new();
        for mark in self.marks().filter(|mark| self.painting(mark).is_some()) {
            if let ShapeRule::StateTrail { state, .. } = &mark.shape_rule {
                states.extend(state.name().filter(|name| !states.contains(name)));
            }
        }
        states
    }

    /// The function that notes where each state with a trail is. It is empty if there is no such state.
    pub(super) fn extend_trails(&mut self) -> String {
        let states = self.states_with_trails();
        if states.is_empty() {
            return String::new();
        }
        self.procedure("Notes where each state that has a trail is now.", "extend_trails", &[], |writer| {
            for state in states {
                writer.call("extend_trail", &[writer.identifier(&trail_of(state)), writer.identifier(state)]);
            }
        })
    }

    pub(super) fn draw(&mut self) -> String {
        let mut marks: Vec<(&MarkRule, Option<Painting>)> =
            self.marks().map(|mark| (mark, self.painting(mark))).collect();
        marks.sort_by_key(|(_, painting)| painting.as_ref().map(|painting| painting.layer));
        self.procedure(
            "Draws the game, from the back to the front.",
            self.engine.pick("draw", "_draw"),
            &[],
            |writer| {
                let (drawn, background) = (writer.drawn_expressions(), writer.source.stage.background);
                writer.define_moving(&Vec::from_iter(&drawn), false);
                for (function, is_drawn) in
                    [("paint_paper", true), ("paint_grid", background.grid), ("paint_axes", background.axes)]
                {
                    is_drawn.then(|| writer.call(function, &[]));
                }
                if background.numbers {
                    writer.printer.comment_line("The numbers along the axes are left out.");
                }
                marks.into_iter().for_each(|(mark, painting)| writer.mark(mark, painting));
                if !writer.source.stage.charts.is_empty() {
                    writer.printer.leave_out("Each chart", "a game draws only the figure");
                }
                writer.paint_handles();
                writer.paint_message();
            },
        )
    }

    fn mark(&mut self, mark: &MarkRule, painting: Option<Painting>) {
        let can_draw =
            mark.label.iter().all(Self::can_write) && self.can_draw(&Vec::from_iter(&whole_expressions(mark)));
        let Some(painting) = painting.filter(|_| can_draw) else {
            let statement = self
                .source
                .text
                .get(mark.span.clone())
                .unwrap_or_default()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            return self.printer.leave_out(&format!("The mark `{statement}`"), "a game has no code to draw it");
        };
        missing_details(mark).for_each(|what| self.printer.leave_out(what, "a game has no code to draw it"));
        if let ShapeRule::Picture { picture, .. } = mark.shape_rule {
            self.printer.remark = Some(format!("A simple shape for the lesson's {}.", <&str>::from(picture)));
        }
        let (own, conditions) = (own_expressions(mark), conditions(mark));
        let label_place = painting.middle.iter().filter(|_| mark.label.is_some());
        let all: Vec<&Expr> = own.iter().chain(&conditions).copied().chain(label_place).collect();
        let one = |writer: &mut Self| {
            writer.guarded_by(&all, &conditions, |writer| {
                let paint = |writer: &mut Self| {
                    writer.define_moving(&own, true);
                    writer.paint(mark, &painting);
                };
                let both = conditions.iter().map(|&it| Some(it.clone())).reduce(|a, b| formula("a and b", &a?, &b?));
                match both.flatten().map(|condition| writer.code(&condition)) {
                    Some(condition) => writer.block(BlockStart::If(&condition), paint),
                    None => paint(writer),
                }
            });
        };
        match &mark.each {
            Some(each) => self.guarded(&[&each.list], |writer| writer.for_each(each, one)),
            None => one(self),
        }
    }

    fn for_each(&mut self, each: &Each, body: impl FnOnce(&mut Self)) {
        let list = self.closed(&each.list);
        let mut list = self.printer.operand(&list, Level::Atom);
        let outer_names = self.printer.names.snapshot();
        let item = self.printer.names.declare(&each.item);
        match (each.counter.as_ref().map(|counter| self.printer.names.declare(counter)), self.engine) {
            (None, _) => self.block(BlockStart::ForEach { item: &item, list: &list, is_a_name: false }, body),
            (Some(counter), Engine::Pygame) => {
                list = format!("enumerate({list}, 1)");
                self.block(
                    BlockStart::ForEach { item: &format!("{counter}, {item}"), list: &list, is_a_name: false },
                    body,
                );
            }
            (Some(counter), Engine::Godot) => {
                let index = self.printer.names.declare(&"i ".into());
                self.block(BlockStart::Count { index: &index, from: "0", to: &format!("{list}.size()") }, |writer| {
                    writer.printer.line(&format!("var {item} = {list}[{index}]"));
                    writer.printer.line(&format!("var {counter} = {index} + 1.0"));
                    body(writer);
                });
            }
        }
        self.printer.names.restore(outer_names);
    }

    fn paint(&mut self, mark: &MarkRule, painting: &Painting) {
        let colour = self.colour(mark);
        let mut arguments: Vec<String> = painting.arguments.iter().map(|argument| self.scaled_code(argument)).collect();
        arguments.push(colour.clone());
        let label = match (&mark.label, mark.shape_rule.properties().label) {
            (Some(label), _) => (!label.0.is_empty()).then(|| self.text(label)),
            (None, DefaultLabel::Vector(subject) | DefaultLabel::Point(subject)) if mark.each.is_none() => {
                subject.name().map(|name| quoted(name))
            }
            (None, _) => None,
        };
        if matches!(mark.shape_rule, ShapeRule::Text(_)) {
            arguments.insert(0, label.unwrap_or_else(|| quoted("")));
            arguments.extend(mark.text_size.as_ref().map(|size| self.code(size)));
            return self.call(painting.function, &arguments);
        }
        let Style { weight, dash, .. } = mark.style;
        if painting.has_line && (weight, dash) != (Weight::Normal, Dash::Solid) {
            arguments.push(format!("{weight:?}").to_uppercase());
            arguments.extend(
                (dash != Dash::Solid && painting.function != "paint_fading_trail")
                    .then(|| format!("{dash:?}").to_uppercase()),
            );
        }
        self.call(painting.function, &arguments);
        if let Some((label, middle)) = label.zip(painting.middle.as_ref()) {
            let middle = self.scaled_code(middle);
            self.call("paint_label", &[label, middle, colour]);
        }
    }

    /// The runtime's constant for a named colour, or else the engine's call that makes the colour.
    pub(super) fn hue_code(&self, hue: Hue) -> String {
        match hue {
            Hue::Custom(_) => format!("{}({hue})", self.engine.pick("pygame.Color", "Color")),
            _ => hue.word().to_uppercase(),
        }
    }

    fn colour(&mut self, mark: &MarkRule) -> String {
        let mut colour = match &mark.colour_rule {
            ColourRule::Hue(hue) => self.hue_code(*hue),
            ColourRule::Like(name) => self.hue_code(self.source.scene.ink(name).hue),
            ColourRule::Chosen(word) => format!("colour_named({})", self.code(word)),
        };
        if mark.style.faint
            || mark.shape_rule.properties().is_always_faint
            || mark.visibility_at(self.source.stage.index) == Visibility::Dimmed
        {
            colour = format!("faded({colour}, 0.5)");
        }
        mark.opacity.iter().fold(colour, |colour, opacity| format!("faded({colour}, {})", self.code(opacity)))
    }

    pub(super) fn code(&mut self, expr: &Expr) -> String {
        let expr = self.closed(expr);
        self.printer.value(&expr)
    }

    /// The code for a part of a shape, where each quantity is drawn to its scale.
    fn scaled_code(&mut self, expr: &Expr) -> String {
        let scales = &self.source.scene.scales;
        self.code(&expr.replace(&|part| match part.scale(scales) {
            _ if part.unit.is_mixed() => None,
            1.0 => Some(part.clone()),
            scale => formula("a / b", part, &Expr::number(scale)).or_else(|| Some(part.clone())),
        }))
    }

    pub(super) fn call(&mut self, function: &str, arguments: &[String]) {
        self.printer.line(&format!("{function}({})", arguments.join(", ")));
    }

    /// Whether there is code for some expressions, and for the moving formulas that they need.
    pub(super) fn can_draw(&mut self, expressions: &[&Expr]) -> bool {
        let (outer_names, lines) = (self.printer.names.snapshot(), self.printer.lines.len());
        self.define_moving(expressions, true);
        let can_draw = expressions.iter().all(|expr| {
            let expr = self.closed(expr);
            self.printer.can_print(&expr)
        });
        self.printer.names.restore(outer_names);
        self.printer.lines.truncate(lines);
        can_draw
    }

    pub(super) fn guarded(&mut self, expressions: &[&Expr], body: impl FnOnce(&mut Self)) {
        self.guarded_by(expressions, expressions, body);
    }

    /// Prints a `body` that Python skips if one of `all` its expressions has no value. The `first` ones can be used at once.
    pub(super) fn guarded_by(&mut self, all: &[&Expr], first: &[&Expr], body: impl FnOnce(&mut Self)) {
        let inner = |writer: &mut Self| {
            writer.define_moving(first, true);
            body(writer);
        };
        if self.engine == Engine::Pygame && all.iter().any(|expr| self.may_fail(expr)) {
            self.block_under("with unless_undefined():", inner);
        } else {
            inner(self);
        }
    }
}
