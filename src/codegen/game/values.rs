//! A game's constants and states, and the formulas that it works out from them.

use std::collections::HashSet;

use super::{Engine, Writer};
use crate::codegen::an_item_a_line;
use crate::expr::{Expr, ItemType, Name, Node, Op, Spelling, Type};
use crate::lesson::Control;
use crate::lesson::model::{ValueSource, Variable};

/// A list is broken into a line for each item if its statement is longer than this.
const LINE_WIDTH: usize = 100;

/// The code of all that a game's loop does not change.
pub struct Values {
    /// The constants that need none of the game's functions, the handles, and in GDScript the declarations of the rest.
    pub simple: String,
    /// The constants that come after the functions that they call.
    pub calculated: String,
    /// The function that works out what follows the handles. In GDScript it has the calculated constants too.
    pub work_out: String,
}

/// The name of the list of the places where a state has been.
pub fn trail_of(state: &str) -> Name {
    format!("{state} trail").into()
}

impl<'a> Writer<'a> {
    pub(super) fn variables(&self) -> impl Iterator<Item = &'a Variable> + use<'a> {
        self.source.scene.known(self.source.stage.index)
    }

    /// These names, and all that their formulas are made from.
    pub(super) fn with_ingredients(&self, names: impl IntoIterator<Item = Name>) -> HashSet<Name> {
        let mut names: HashSet<Name> = names.into_iter().collect();
        for variable in self.variables().collect::<Vec<_>>().into_iter().rev() {
            if let (true, ValueSource::Formula(formula)) = (names.contains(&variable.name), &variable.source) {
                names.extend(formula.names());
            }
        }
        names
    }

    /// Every name that the loop, the states, the drawing or the handles need.
    fn needed_names(&self) -> HashSet<Name> {
        let starts = self
            .variables()
            .filter_map(|it| if let ValueSource::State(start) = &it.source { Some(start.names()) } else { None });
        let handles = self.handles().into_iter().flat_map(|handle| handle.place().names());
        let drawn = self.drawn_expressions().into_iter().flat_map(|expr| expr.names());
        self.with_ingredients(self.source.body.names().chain(starts.flatten()).chain(handles).chain(drawn))
    }

    pub(super) fn values(&mut self) -> Values {
        // The states keep the lesson's own spellings, whatever the constants must do.
        let mut members: Vec<String> = Vec::new();
        let states = self.variables().filter(|it| it.is_a_state()).map(|state| state.name.clone());
        for name in states.chain(self.states_with_trails().iter().map(|state| trail_of(state))) {
            members.push(self.printer.names.declare(&name));
        }
        let needed = self.needed_names();
        let handles: Vec<&Name> = self.handles().iter().map(|handle| &handle.input.name).collect();
        self.printer
            .changed
            .names
            .extend(self.handles().iter().filter(|it| it.input.ty.list).map(|it| it.input.name.clone()));
        let (mut constants, mut dragged, mut calculated, mut following) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for variable in self.variables().filter(|it| !it.moves && !it.is_a_state() && needed.contains(&it.name)) {
            let Some(formula) = self.fixed_formula(variable) else { continue };
            let uses_any =
                |group: &[(&Variable, Expr)]| group.iter().any(|(other, _)| formula.names().contains(&other.name));
            let group = if handles.contains(&&variable.name) {
                &mut dragged
            } else if uses_any(&dragged) || uses_any(&following) {
                &mut following
            } else if uses_any(&calculated) || self.needs_a_function(&formula) {
                &mut calculated
            } else {
                &mut constants
            };
            group.push((variable, formula));
        }
        for (variable, _) in dragged.iter().chain(&following) {
            self.printer.names.declare(&variable.name);
        }
        for (variable, _) in constants.iter().chain(&calculated) {
            self.printer.names.declare_constant(&variable.name);
        }

        self.top_level("The constants. Change them, and see what happens.", &constants, true);
        self.top_level("The player can drag these.", &dragged, false);
        if self.engine == Engine::Godot {
            following.splice(0..0, calculated.drain(..));
            let worked_out: Vec<String> =
                following.iter().filter_map(|(it, _)| self.printer.names.get(&it.name).cloned()).collect();
            self.members("work_out() gives these their values.", &worked_out);
            self.members("The states, which last from frame to frame.", &members);
        }
        let simple = self.take_lines();
        calculated.iter().for_each(|(variable, formula)| self.assign("", variable, formula));
        let calculated = self.take_lines();
        let work_out = (!following.is_empty()).then(|| {
            self.procedure("Works out the values that are made from others.", "work_out", &[], |writer| {
                writer.printer.will_assign_to(following.iter().map(|(variable, _)| &variable.name));
                following.iter().for_each(|(variable, formula)| writer.assign("", variable, formula));
            })
        });
        Values { simple, calculated, work_out: work_out.unwrap_or_default() }
    }

    /// The formula of a name that stays still, or an input's present value. This leaves a comment if there is no code for it.
    fn fixed_formula(&mut self, variable: &Variable) -> Option<Expr> {
        let formula = match (&variable.source, self.source.values.get(&variable.name)) {
            (_, Err(why)) => Err(why.to_string().replace('`', "")),
            _ if variable.ty.item == ItemType::Ball => Err("a game has no code for a `ball`".into()),
            (ValueSource::Formula(formula), _) => Ok(Some(self.closed(formula))),
            (_, Ok(value)) => Ok(Expr::from_formula(&value.in_full(), &[])),
        };
        let printable = |formula: Option<Expr>| {
            formula.filter(|it| self.printer.can_print(it)).ok_or("there is no code for it".into())
        };
        let formula = formula.and_then(printable).map_err(|why| self.printer.leave_out(&variable.name, &why)).ok()?;
        // Later formulas may now use the name, which gets its identifier once its group is known.
        self.printer.names.bind(&variable.name, String::new());
        Some(formula)
    }

    fn needs_a_function(&self, formula: &Expr) -> bool {
        formula.any(&|part| match part.node {
            Node::Apply(..) | Node::Record(..) => true,
            Node::Each(..) => self.engine == Engine::Godot,
            Node::Call(function, _) => {
                let translation = self.printer.syntax.translation(&function.code);
                !translation.helpers.is_empty() || translation.spelling == Spelling::Formula
            }
            _ => false,
        })
    }

    fn heading(&mut self, comment: &str) {
        self.printer.lines.extend((!self.printer.lines.is_empty()).then(String::new));
        self.printer.comment_line(comment);
    }

    fn top_level(&mut self, comment: &str, group: &[(&Variable, Expr)], is_constant: bool) {
        group.first().into_iter().for_each(|_| self.heading(comment));
        for (variable, formula) in group {
            if let ValueSource::Input(Control::Slider { min, max, .. }, _) = variable.source {
                let unit = if variable.ty == Type::ANGLE { " degrees" } else { "" };
                self.printer.remark = Some(format!("The lesson's slider goes from {min} to {max}{unit}."));
            }
            let keyword = if is_constant && formula.is_literal() && !variable.ty.list { "const " } else { "var " };
            self.assign(self.engine.pick("", keyword), variable, formula);
        }
    }

    fn members(&mut self, comment: &str, identifiers: &[String]) {
        identifiers.first().into_iter().for_each(|_| self.heading(comment));
        self.printer.lines.extend(identifiers.iter().filter_map(|identifier| self.printer.syntax.member(identifier)));
    }

    /// Gives a value to a variable that has its identifier. The statement starts with a `keyword`.
    fn assign(&mut self, keyword: &str, Variable { name, ty, .. }: &Variable, formula: &Expr) {
        let code = self.printer.stored_value(formula, &Expr::named(name, *ty));
        let start = format!("{keyword}{} = ", self.printer.names.get(name).map_or("", String::as_str));
        match (&formula.node, code.strip_prefix('[').and_then(|code| code.strip_suffix(']'))) {
            (Node::List(_), Some(_)) if start.len() + code.len() > LINE_WIDTH => {
                let indent = self.printer.syntax.words().indent;
                let items = an_item_a_line(&code, indent).join("\n");
                let items = format!("{indent}{},", &items[1..items.len() - 1]);
                self.printer.line(&format!("{start}["));
                items.lines().chain(["]"]).for_each(|line| self.printer.line(line));
            }
            _ => self.printer.line(&(start + &code)),
        }
    }

    /// The function that gives the states their starting values.
    pub(super) fn start(&mut self) -> String {
        let trails: Vec<Name> = self.states_with_trails().iter().map(|state| trail_of(state)).collect();
        self.procedure("Gives each state its starting value.", "start_game", &[], |writer| {
            writer
                .printer
                .will_assign_to(writer.variables().filter(|it| it.is_a_state()).map(|it| &it.name).chain(&trails));
            for variable in writer.variables() {
                let ValueSource::State(start) = &variable.source else { continue };
                let start = writer.closed(start);
                writer.define_moving(&[&start], true);
                if writer.printer.can_print(&start) {
                    writer.assign("", variable, &start);
                } else {
                    writer
                        .printer
                        .leave_out(&format!("The starting value of {}", variable.name), "there is no code for it");
                }
            }
            for trail in &trails {
                let trail = writer.identifier(trail);
                writer.printer.line(&format!("{trail} = []"));
            }
        })
    }

    pub(super) fn identifier(&self, name: &str) -> String {
        self.printer.names.get(name).cloned().unwrap_or_default()
    }

    /// Works out each moving formula that some expressions need, unless it has been. One that [may
    /// fail](Self::may_fail) is worked out only `even_if_it_may_fail`.
    pub(super) fn define_moving(&mut self, expressions: &[&Expr], even_if_it_may_fail: bool) {
        let needed = self.with_ingredients(expressions.iter().flat_map(|expr| expr.names()));
        for variable in self.variables().filter(|it| it.moves && needed.contains(&it.name)) {
            let ValueSource::Formula(formula) = &variable.source else { continue };
            if self.printer.names.get(&variable.name).is_some() || (self.may_fail(formula) && !even_if_it_may_fail) {
                continue;
            }
            let formula = self.closed(formula);
            if self.printer.can_print(&formula) {
                let code = self.printer.value(&formula);
                let identifier = self.printer.names.declare(&variable.name);
                self.printer.line(&self.printer.syntax.binding(&identifier, formula.ty, &code));
            }
        }
    }

    /// Whether an expression, or a moving formula that it needs, has no value for some states.
    pub(super) fn may_fail(&self, expr: &Expr) -> bool {
        const PARTIAL: &str = "unit sqrt item reflect project intersection centroid acos asin ln log exp mod";
        let fails = |part: &Expr| match &part.node {
            Node::Binary(Op::Divide | Op::Power, sides) => {
                !sides[1].is_literal()
                    || matches!(&sides[1].node, Node::Number(number) if number.value.fract() != 0.0 && part.ty == Type::NUMBER)
            }
            Node::Call(function, _) => PARTIAL.split(' ').any(|name| name == function.name),
            _ => false,
        };
        let needed = self.with_ingredients(expr.names());
        let moving = self.variables().filter(|it| it.moves && needed.contains(&it.name));
        let formulas =
            moving.filter_map(|it| if let ValueSource::Formula(formula) = &it.source { Some(formula) } else { None });
        // A reader's version of a rule may do anything.
        let is_a_rule = |part: &Expr| matches!(&part.node, Node::Apply(function, _) if function.is_rule);
        formulas.chain([expr]).any(|formula| formula.any_in_functions_too(&|part| fails(part) || is_a_rule(part)))
    }
}
