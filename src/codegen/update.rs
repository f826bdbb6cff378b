//! Prints a loop as a function, and the frames that a listing runs it for.

use super::comments::short_lines;
use super::language::BlockStart;
use super::listing::Update;
use super::printer::Printer;
use super::statements::{Statement, every_expression, every_statement};
use crate::expr::Name;

impl Printer {
    /// Says that the function which is being printed assigns to these names, if the language needs that.
    pub(super) fn will_assign_to<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) {
        let mut variables = Vec::new();
        for variable in names.into_iter().filter_map(|name| self.names.get(name)) {
            variables.extend((!variables.contains(variable)).then(|| variable.clone()));
        }
        self.syntax.assigns_to(&variables).iter().for_each(|line| self.line(line));
    }

    /// Prints a loop's statements as the body of a function.
    pub(super) fn loop_body(&mut self, body: &[Statement]) {
        let first = self.lines.len();
        self.will_assign_to(every_statement(body).into_iter().filter_map(|statement| match statement {
            Statement::Assign { target, .. } => target.name(),
            _ => None,
        }));
        if self.lines.len() > first && body.iter().any(|statement| matches!(statement, Statement::Blank)) {
            self.lines.push(String::new());
        }
        self.statements(body);
    }

    /// Prints a listing's `update`, and gives its identifier.
    pub(super) fn update_function(&mut self, Update { body, dt, clock, .. }: &Update) -> String {
        let name = self.names.declare_function(&"update".into());
        let uses_dt = every_expression(body).iter().any(|expr| expr.names().contains(dt));
        let prefix = if uses_dt { "" } else { self.syntax.unused_prefix() };
        let mut params = vec![format!("{prefix}{}", self.names.get(dt).map_or("dt", String::as_str))];
        let outer_names = self.names.snapshot();
        params.extend(clock.iter().map(|clock| self.names.declare(clock)));
        let is_outer =
            |statement: &&Statement| statement.changed_name().is_some_and(|name| self.names.get(name).is_some());
        let changes = every_statement(body).iter().any(is_outer);
        self.block(BlockStart::Procedure { name: &name, params: &params, changes }, |printer| printer.loop_body(body));
        self.lines.last_mut().into_iter().for_each(|last| *last += self.syntax.procedure_end());
        self.names.end_block(outer_names);
        name
    }

    /// Prints the statements that call a listing's update, which has this `name`, once for each frame.
    pub(super) fn frames(&mut self, name: &str, Update { dt, clock, rate, frames, comment, .. }: &Update) {
        short_lines(comment).iter().for_each(|line| self.comment_line(line));
        let (dt, frame) = (self.names.get(dt).cloned().unwrap_or_default(), self.names.declare(&"frame ".into()));
        if clock.is_some() {
            let time = format!(
                "{} / {}",
                self.syntax.whole_as_number(&frame),
                self.syntax.number(&rate.per_second().to_string())
            );
            let start = BlockStart::Count { index: &frame, from: "0", to: &frames.to_string() };
            self.block(start, |printer| printer.simple_statement(&format!("{name}({dt}, {time})")));
        } else {
            let start = BlockStart::Repeat { counter: &frame, count: *frames };
            self.block(start, |printer| printer.simple_statement(&format!("{name}({dt})")));
        }
    }
}
