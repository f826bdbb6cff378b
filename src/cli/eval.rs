//! `vecbook eval`: a calculator that shows its working.

use std::io::{self, BufRead, Read, Write};

use serde_json::json;

use super::{Failure, json, report, tell};
use crate::expr::{Env, Notation, Scope, TypedLine, working};
use crate::lesson::MAX_BYTES;
use crate::text::decode;

const NOTATION: Notation = Notation { shows_exact: true, ..Notation::with_decimals(4) };

#[derive(Default)]
struct Calculator {
    scope: Scope,
    env: Env,
    json: bool,
    failed: bool,
}

pub fn run(expression: &str, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut calculator = Calculator { json, ..Calculator::default() };
    if expression == "-" {
        calculator.read_lines(out)?;
    } else {
        calculator.answer(expression, "expression", 1, out)?;
    }
    if calculator.failed { Err(Failure::Reported) } else { Ok(()) }
}

impl Calculator {
    fn read_lines(&mut self, out: &mut impl Write) -> Result<(), Failure> {
        for number in 1.. {
            let mut bytes = Vec::new();
            let read = io::stdin().lock().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
            match read.map_err(Failure::StandardInput)? {
                0 => break,
                length if length > MAX_BYTES => {
                    return Err(Failure::LineTooLong(number));
                }
                _ => {}
            }
            let line = decode(&bytes).map_err(|why| Failure::StandardInput(io::Error::other(why)))?;
            let line = line.trim_end();
            if !line.is_empty() && !line.trim_start().starts_with('#') {
                self.answer(line, "standard input", number, out)?;
                out.flush()?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, line: &str, origin: &str, number: usize, out: &mut impl Write) -> io::Result<()> {
        let TypedLine { name, expr: formula, size, .. } = match TypedLine::read(line, &self.scope) {
            Ok(parsed) => parsed,
            Err(diagnostic) => {
                self.failed = true;
                tell(&(report::render(&diagnostic, origin, line, number) + "\n"));
                let (down, column) = diagnostic.place(line);
                let mut reply = json!({"error": diagnostic.to_string(), "line": number + down - 1, "column": column});
                if !diagnostic.corrections.is_empty() {
                    reply["corrections"] = diagnostic.corrections.iter().filter_map(|fix| fix.apply(line)).collect();
                }
                return if self.json { writeln!(out, "{reply}") } else { Ok(()) };
            }
        };
        self.env.reset_count();
        let outcome = self.env.eval(&formula);
        match &outcome {
            Ok(value) if self.json => {
                let mut reply = json::with_unit(json!({"value": json::value(value)}), &formula.unit);
                if let Some(exact) = self.env.exact(&formula).and_then(|exact| exact.literal(NOTATION)) {
                    reply["exact"] = exact.to_string().into();
                }
                writeln!(out, "{reply}")?;
            }
            Err(why) if self.json => {
                writeln!(out, "{}", json!({"value": null, "undefined": why.to_string()}))?;
            }
            Ok(_) => {
                self.env.reset_count();
                for calculation in working(name.as_ref(), &formula, &mut self.env, NOTATION) {
                    writeln!(out, "{calculation}")?;
                }
            }
            Err(why) => writeln!(out, "{formula} is undefined: {why}")?,
        }
        if let Some(name) = name {
            self.scope.define(name.clone(), Some(formula.ty));
            self.scope.set_size(&name, size);
            self.scope.set_unit(&name, formula.unit.clone());
            self.env.reset_count();
            self.env.check_precision(&name, &formula);
            self.env.define_exact(&name, &formula);
            match outcome {
                Ok(value) if formula.is_literal() => self.env.define_input(&name, value),
                _ => self.env.define(&name, outcome),
            }
        }
        Ok(())
    }
}
