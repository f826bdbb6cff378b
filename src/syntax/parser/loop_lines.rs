//! The lines that only a loop can have.
//!
//! ```text
//! line = "for" name "in" or block | "for" name "," name "in" "pairs" "(" or ")" block
//!      | "add" choice "to" name | "remove" name ["from" name] | "pass"
//!      | name "." ("append" "(" choice ")" | "remove" "(" name ")" | "clear" "(" ")")
//! ```

use super::{Followers, Parsed, Parser};
use crate::diagnostic::{Diagnostic, quoted};
use crate::locale::Message;
use crate::syntax::{Assignment, BodyLine, BodyLineKind, Bracket, FormulaKind, LoopLineKind, Role, TokenKind};

/// The names that programming languages give to the methods which add an item to a list, and which remove one.
const ADDING_METHODS: &[&str] = &["append", "push", "push_back", "add"];
const REMOVING_METHODS: &[&str] = &["remove", "erase"];

impl Parser<'_> {
    /// Takes a `for`, with the lines that belong to it.
    pub(super) fn for_line(&mut self) -> Parsed<BodyLine> {
        let (start, indent, outer) = (self.position(), self.indent_ahead(0), self.locals.len());
        self.eat("for");
        let item = self.local_name()?;
        let partner = self.eat(",").then(|| self.local_name()).transpose()?;
        self.expect("in")?;
        let has_pairs = self.sees("pairs") && self.ahead(1).is("(");
        if has_pairs != partner.is_some() {
            let diagnostic = Diagnostic::new(start..self.peek().span.end, Message::ForHasOtherNames);
            return Err(diagnostic.hint(Message::HowToWriteFor).into());
        } else if has_pairs {
            self.advance_as(Role::Function);
        }
        let list = self.or()?;
        let span = self.since(start);
        self.locals.extend([&item].into_iter().chain(&partner).map(|name| &self.source[name.clone()]));
        let body = self.block(indent)?;
        self.locals.truncate(outer);
        Ok(BodyLine { kind: BodyLineKind::OfLoop(LoopLineKind::For { item, partner, list, body }), span })
    }

    /// Takes a line that changes a list, or a `pass`, if this is a loop and such a line comes next.
    pub(super) fn line_of_a_loop(&mut self) -> Parsed<Option<BodyLineKind>> {
        let word = self.next_text();
        if self.loop_breaks.is_none() || self.ahead(1).is("=") {
            return Ok(None);
        } else if self.is_defined(word) {
            return self.list_method();
        }
        let refuse = |parser: &mut Self, hint: Message| {
            let message = Message::LoopHasNoSuchWord.with([("word", quoted(word))]);
            Err(Diagnostic::new(parser.advance(), message).hint(hint).into())
        };
        Ok(Some(BodyLineKind::OfLoop(match word {
            "while" => return refuse(self, Message::UseIfForWhile),
            "for" | "foreach" => return refuse(self, Message::HowToWriteFor),
            "break" | "continue" | "return" => return refuse(self, Message::UseIfToSkipLines),
            "print" if !self.vocabulary.is_function(word) => return refuse(self, Message::PauseToSeeValues),
            _ if self.eat("pass") => LoopLineKind::Pass,
            _ if self.eat("add") => {
                self.followers = Some(Followers::Word("to"));
                let item = self.choice();
                self.followers = None;
                let item = item?;
                self.expect("to")?;
                LoopLineKind::Add { item, list: self.local_name()? }
            }
            _ if self.eat("remove") => {
                let has_brackets = self.eat("(");
                let item = self.local_name()?;
                if has_brackets {
                    self.expect(")")?;
                }
                LoopLineKind::Remove { item, list: self.eat("from").then(|| self.local_name()).transpose()? }
            }
            _ => return Ok(None),
        })))
    }

    /// Takes `list.append(item)`, `list.remove(item)` or `list.clear()`, if one comes next.
    fn list_method(&mut self) -> Parsed<Option<BodyLineKind>> {
        let calls = |names: &[&str]| {
            self.ahead(1).is(".") && names.iter().any(|name| self.sees_ahead(2, name)) && self.ahead(3).is("(")
        };
        let (adds, removes) = (calls(ADDING_METHODS), calls(REMOVING_METHODS));
        if !(adds || removes || calls(&["clear"])) {
            return Ok(None);
        }
        let list = self.advance();
        self.advance();
        self.advance_as(Role::Function);
        self.advance();
        let kind = if adds {
            BodyLineKind::OfLoop(LoopLineKind::Add { item: self.bracketed(Self::choice)?, list })
        } else if removes {
            BodyLineKind::OfLoop(LoopLineKind::Remove { item: self.local_name()?, list: Some(list) })
        } else {
            let value = self.formula_since(list.end, FormulaKind::Brackets(Bracket::Square, Vec::new()));
            BodyLineKind::Assignment(Assignment { name: list, parts: Vec::new(), op: None, value })
        };
        self.expect(")").map(|()| Some(kind))
    }

    /// The lines of a block under which nothing is indented, where the next line's first token is so far ahead.
    ///
    /// The block is empty if its author's lines end there. Otherwise they have forgotten to indent.
    pub(super) fn empty_block(&self, next: usize) -> Parsed<Vec<BodyLine>> {
        let (next, breaks) = (self.ahead(next), self.loop_breaks.unwrap_or_default());
        if next.kind == TokenKind::End || breaks.iter().any(|at| (self.position()..=next.span.start).contains(at)) {
            return Ok(Vec::new());
        }
        Err(Diagnostic::new(next.span.clone(), Message::LineIsNotIndented).hint(Message::IndentItFurther).into())
    }

    /// Fails if a loop's next line is not indented as far as the first of its block, which has this `indent`.
    pub(super) fn check_indent(&self, indent: usize) -> Parsed<()> {
        if self.loop_breaks.is_none() || self.indent_ahead(0) == indent {
            return Ok(());
        }
        Err(Diagnostic::new(self.peek().span.clone(), Message::IndentDiffers).hint(Message::LineThemUp).into())
    }
}
