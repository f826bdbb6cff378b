//! The lines of a reader's rule.
//!
//! ```text
//! body  = [header] lines
//! line  = {"let" | "var" | type} name ["." field] [":" type] ["+" | "-" | "*" | "/"] "=" choice
//!       | ("return" | name "′" "=" | name "(" names ")" "=") choice | choice
//!       | "if" or block {("elif" | "else if") or block} ["else" block]
//! block = [":" | "then"] ("{" lines "}" | line | indented lines)
//! ```
//!
//! A line ends at a `;` or at a line break, unless a bracket is open or an operator stands beside the break.

use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, quoted};
use crate::locale::Message;
use crate::syntax::lexer::{Dialect, lex_in};
use crate::syntax::{Body, BodyLine, BodyLineKind, BuiltIn, Field, Op, Role, Token, TokenKind, Vocabulary};

/// The words that start a function's header, which is skipped.
const HEADERS: &[&str] = &["def", "func", "fn", "function"];
/// The words that may stand before a name that is being declared.
#[rustfmt::skip]
const DECLARERS: &[&str] = &[
    "let", "var", "const", "mut", "auto", "float", "double", "int", "bool", "vector2", "vector3", "vec2", "vec3",
];
const CHANGES: &[(&str, Op)] = &[("+", Op::Add), ("-", Op::Subtract), ("*", Op::Multiply), ("/", Op::Divide)];
/// A line goes on after it ends with one of these.
const UNFINISHED: &[&str] = &["+", "-", "*", "/", "·", "×", "^", "=", "<", "<=", ">=", "==", "!=", "?", "and", "or"];
/// A line goes on from the one before if it starts with one of these.
const CONTINUING: &[&str] = &["+", "*", "/", "·", "×", ".", "?", ":", "and", "or", "then"];

/// Parses a whole text as the lines of a rule, whose arguments the `vocabulary` has as names.
pub fn parse_body(source: &str, vocabulary: &dyn Vocabulary) -> Body {
    let tokens = with_line_ends(source, lex_in(Dialect::Code, source, 0..source.len()).tokens);
    let mut parser = Parser { dialect: Dialect::Code, ..Parser::new(source, tokens, vocabulary) };
    let lines = parser.recovering(Parser::body, None);
    while !parser.at_end() {
        parser.advance();
    }
    Body { whole: parser.finish(None, Vec::new()), lines }
}

/// Puts a [`TokenKind::End`] wherever a line break ends a line.
fn with_line_ends(source: &str, tokens: Vec<Token>) -> Vec<Token> {
    let is_one_of = |token: &Token, signs: &[&str]| signs.contains(&token.text(source));
    let mut ended: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut open_brackets = 0_usize;
    for token in tokens {
        if let Some(last) = ended.last()
            && source[last.span.end..token.span.start].contains('\n')
            && !(open_brackets > 0 || is_one_of(last, UNFINISHED) || is_one_of(&token, CONTINUING))
        {
            ended.push(Token { kind: TokenKind::End, span: last.span.end..last.span.end, role: Role::Other });
        }
        match token.kind {
            TokenKind::Symbol("(" | "[" | "⟨") => open_brackets += 1,
            TokenKind::Symbol(")" | "]" | "⟩") => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        ended.push(token);
    }
    ended
}

impl Parser<'_> {
    fn body(&mut self) -> Parsed<Vec<BodyLine>> {
        let has_braces = self.skip_header();
        let lines = self.lines(0)?;
        if has_braces {
            self.expect("}")?;
            self.skip_line_ends();
        }
        if self.at_end() { Ok(lines) } else { Err(self.found().expected(Message::TheEnd).into()) }
    }

    /// Takes a first line such as `def bounce(v, n):`, and returns whether it opens a brace.
    fn skip_header(&mut self) -> bool {
        let has_header = HEADERS.iter().any(|word| self.sees(word)) && self.ahead(2).is("(");
        while has_header && self.peek().kind != TokenKind::End && !self.sees("{") {
            let ends_header = self.sees(")") && self.ahead(1).is(":");
            self.advance_as(Role::Other);
            if ends_header {
                self.advance();
                break;
            }
        }
        self.skip_line_ends();
        has_header && self.eat("{")
    }

    fn sees_line_end(&self) -> bool {
        self.peek().kind == TokenKind::End || self.sees(";")
    }

    pub(super) fn skip_line_ends(&mut self) {
        while self.dialect == Dialect::Code && self.sees_line_end() && !self.at_end() {
            self.advance();
        }
    }

    /// How far the line of the token so far ahead is indented.
    fn indent_ahead(&self, count: usize) -> usize {
        let before = &self.source[..self.ahead(count).span.start];
        let line = &before[before.rfind('\n').map_or(0, |newline| newline + 1)..];
        line.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum()
    }

    /// How many line ends come next.
    fn line_ends_ahead(&self) -> usize {
        let ends = self.waiting[1..].iter().rev();
        ends.take_while(|token| token.kind == TokenKind::End || token.is(";")).count()
    }

    /// The lines that are indented by at least `indent`, up to any closing brace or `else`.
    fn lines(&mut self, indent: usize) -> Parsed<Vec<BodyLine>> {
        let mut lines = Vec::new();
        loop {
            let next = self.line_ends_ahead();
            let is_over = self.ahead(next).kind == TokenKind::End
                || ["}", "else", "elif"].iter().any(|word| self.sees_ahead(next, word))
                || self.indent_ahead(next) < indent;
            if is_over {
                if indent == 0 {
                    self.skip_line_ends();
                }
                return Ok(lines);
            }
            self.skip_line_ends();
            lines.push(self.line()?);
        }
    }

    fn line(&mut self) -> Parsed<BodyLine> {
        let (start, word) = (self.position(), self.next_text());
        if ["for", "while", "foreach"].contains(&word) && !self.is_defined(word) {
            let message = Message::NoLoopsInARule.with([("word", quoted(word))]);
            return Err(Diagnostic::new(self.advance(), message).hint(Message::UseEachForALoop).into());
        } else if self.sees("if") {
            let indent = self.indent_ahead(0);
            self.eat("if");
            return self.nested(|parser| parser.if_line(start, indent));
        }
        let kind = if self.eat("return") || self.eat_name_of_result() {
            BodyLineKind::Return(self.choice()?)
        } else if let Some(assignment) = self.assignment()? {
            assignment
        } else {
            BodyLineKind::Value(self.choice()?)
        };
        if !(self.sees_line_end() || ["}", "else", "elif"].iter().any(|word| self.sees(word))) {
            return Err(self.found().left_over(self.has_a_meaning(self.next_text())).into());
        }
        Ok(BodyLine { kind, span: self.since(start) })
    }

    /// Takes what a book writes before a result, which is `v′ =` or `bounce(v, n) =`, if that comes next.
    fn eat_name_of_result(&mut self) -> bool {
        let word = self.next_text();
        let is_parameter = |token: &Token| token.is(",") || self.is_defined(token.text(self.source));
        let close = (2..).find(|&count| !is_parameter(self.ahead(count))).unwrap_or_default();
        let has_no_value = !self.is_name(word) && matches!(self.built_in(word), None | Some(BuiltIn::Constant));
        let is_a_heading = has_no_value && self.ahead(1).is("(") && self.ahead(close).is(")");
        let length = if is_a_heading { close + 1 } else { 2 };
        let is_next = self.peek().kind == TokenKind::Word
            && (is_a_heading || self.ahead(1).is("′"))
            && self.ahead(length).is("=");
        if is_next {
            (0..=length).for_each(|_| _ = self.advance_as(Role::Other));
        }
        is_next
    }

    /// Takes an assignment, if one comes next.
    fn assignment(&mut self) -> Parsed<Option<BodyLineKind>> {
        while self.ahead(1).kind == TokenKind::Word && DECLARERS.iter().any(|word| self.sees(word)) {
            self.advance_as(Role::Keyword);
        }
        let field = self.ahead(1).is(".").then(|| self.ahead(2).text(self.source).parse::<Field>().ok()).flatten();
        let has_a_type = self.ahead(1).is(":") && self.ahead(2).kind == TokenKind::Word;
        let sign = if field.is_some() || has_a_type { 3 } else { 1 };
        let op = CHANGES.iter().find(|(text, _)| self.ahead(sign).is(text)).map(|&(_, op)| op);
        let length = sign + usize::from(op.is_some());
        if self.peek().kind != TokenKind::Word || !self.ahead(length).is("=") {
            return Ok(None);
        }
        let name = self.local_name()?;
        for _ in 0..length {
            self.advance_as(Role::Other);
        }
        let value = self.choice()?;
        self.locals.push(&self.source[name.clone()]);
        Ok(Some(BodyLineKind::Assignment { name, field, op, value }))
    }

    /// What follows an `if` that starts at `start`, on a line with this `indent`.
    fn if_line(&mut self, start: usize, indent: usize) -> Parsed<BodyLine> {
        let condition = self.or()?;
        let span = self.since(start);
        let yes = self.block(indent)?;
        let next = self.line_ends_ahead();
        let follows_a_brace = self.taken.last().is_some_and(|last| last.is("}"));
        let has_else = ["else", "elif"].iter().any(|word| self.sees_ahead(next, word))
            && (follows_a_brace || self.indent_ahead(next) >= indent);
        let mut no = Vec::new();
        if has_else {
            self.skip_line_ends();
            let start = self.position();
            no = if self.eat("elif") || (self.eat("else") && self.eat("if")) {
                vec![self.nested(|parser| parser.if_line(start, indent))?]
            } else {
                self.block(indent)?
            };
        }
        Ok(BodyLine { kind: BodyLineKind::If(condition, yes, no), span })
    }

    /// The lines that belong to an `if` or an `else`, whose own line has this `indent`.
    fn block(&mut self, indent: usize) -> Parsed<Vec<BodyLine>> {
        if !self.eat(":") {
            self.eat("then");
        }
        let is_below = self.peek().kind == TokenKind::End;
        self.skip_line_ends();
        if self.eat("{") {
            let lines = self.lines(0)?;
            self.expect("}")?;
            Ok(lines)
        } else if is_below && self.indent_ahead(0) > indent && !self.at_end() {
            self.lines(indent + 1)
        } else {
            Ok(vec![self.line()?])
        }
    }
}
