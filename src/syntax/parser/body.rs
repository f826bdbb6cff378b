//! The lines of a reader's rule, or of a loop. `loop_lines.rs` has the lines that only a loop can have.
//!
//! ```text
//! body  = [header] lines
//! line  = {"let" | "var" | type} name {"." part} [":" type] ["+" | "-" | "*" | "/"] "=" choice
//!       | ("return" | name "′" "=" | name "(" names ")" "=") choice | choice
//!       | "if" or block {("elif" | "else if") or block} ["else" block]
//! block = [":" | "then"] ("{" lines "}" | line | indented lines)
//! ```
//!
//! A line ends at a `;` or at a line break, unless a bracket is open or an operator stands beside the break.

use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::locale::Message;
use crate::syntax::lexer::{Dialect, lex_in};
use crate::syntax::{
    Assignment, Body, BodyLine, BodyLineKind, BuiltIn, Field, Formula, FormulaKind, Op, Role, SyntaxError, Token,
    TokenKind, Vocabulary, indentation, is_reserved,
};

/// The words that start a function's header, which is skipped.
const HEADERS: &[&str] = &["def", "func", "fn", "function"];
/// The words that may stand before a name that is being declared.
#[rustfmt::skip]
const DECLARERS: &[&str] = &[
    "let", "var", "const", "mut", "auto", "float", "double", "int", "bool", "vector2", "vector3", "vec2", "vec3",
];
const CHANGES: &[(&str, Op)] = &[("+", Op::Add), ("-", Op::Subtract), ("*", Op::Multiply), ("/", Op::Divide)];
/// The longest target of an assignment is a component of a record's part, as in `marble.at.x`.
const MAX_PARTS: usize = 2;
/// A line goes on after it ends with one of these.
const UNFINISHED: &[&str] = &["+", "-", "*", "/", "·", "×", "^", "=", "<", "<=", ">=", "==", "!=", "?", "and", "or"];
/// A line goes on from the one before if it starts with one of these.
const CONTINUING: &[&str] = &["+", "*", "/", "·", "×", ".", "?", ":", "and", "or", "then"];

/// Parses a whole text as the lines of a rule, whose arguments the `vocabulary` has as names.
pub fn parse_body(source: &str, vocabulary: &dyn Vocabulary) -> Body {
    parse_lines(source, vocabulary, None)
}

/// Parses a whole text as the lines of a loop. No line goes on past one of the `breaks`.
pub fn parse_loop(source: &str, vocabulary: &dyn Vocabulary, breaks: &[usize]) -> Body {
    parse_lines(source, vocabulary, Some(breaks))
}

fn parse_lines(source: &str, vocabulary: &dyn Vocabulary, loop_breaks: Option<&[usize]>) -> Body {
    let lexed = lex_in(Dialect::Code, source, 0..source.len());
    let tokens = with_line_ends(source, lexed.tokens, loop_breaks.unwrap_or_default());
    let unclosed = first_unclosed_bracket(&tokens);
    let mut parser = Parser { dialect: Dialect::Code, loop_breaks, ..Parser::new(source, tokens, vocabulary) };
    // A bracket that is never closed takes in the lines after it, so it is the cause of an error that shows only in those.
    let lines = parser.recovering(Parser::body, None).map_err(|error| match unclosed {
        Some(bracket) if source.get(bracket.end..error.diagnostic.span.start).is_some_and(|it| it.contains('\n')) => {
            Box::new(SyntaxError {
                diagnostic: Diagnostic::new(bracket, Message::BracketIsNotClosed),
                unknown_word: None,
            })
        }
        _ => error,
    });
    // An editor still colours the keywords that follow an error.
    while !parser.at_end() {
        let word = parser.next_text();
        let is_keyword = is_reserved(word) || ["elif", "for", "return"].contains(&word);
        parser.advance_as(if is_keyword { Role::Keyword } else { parser.peek().role });
    }
    Body { whole: parser.finish(None, Vec::new()), lines, comments: lexed.comments }
}

/// The first bracket that is still open at the end of a line.
fn first_unclosed_bracket(tokens: &[Token]) -> Option<Span> {
    let mut open = Vec::new();
    for token in tokens {
        match token.kind {
            TokenKind::Symbol("(" | "[" | "⟨") => open.push(token.span.clone()),
            TokenKind::Symbol(")" | "]" | "⟩") => drop(open.pop()),
            TokenKind::End if !open.is_empty() => break,
            _ => {}
        }
    }
    open.into_iter().next()
}

/// Puts a [`TokenKind::End`] wherever a line break ends a line.
fn with_line_ends(source: &str, tokens: Vec<Token>, breaks: &[usize]) -> Vec<Token> {
    let is_one_of = |token: &Token, signs: &[&str]| signs.contains(&token.text(source));
    let mut ended: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut open_brackets = 0_usize;
    for token in tokens {
        if let Some(last) = ended.last()
            && source[last.span.end..token.span.start].contains('\n')
        {
            let is_unfinished =
                is_one_of(last, UNFINISHED) && !["++", "--"].iter().any(|it| source[..last.span.end].ends_with(it));
            let goes_on = open_brackets > 0 || is_unfinished || is_one_of(&token, CONTINUING);
            if !goes_on || breaks.iter().any(|at| (last.span.end..=token.span.start).contains(at)) {
                open_brackets = 0;
                ended.push(Token { kind: TokenKind::End, span: last.span.end..last.span.end, role: Role::Other });
            }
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
    pub(super) fn indent_ahead(&self, count: usize) -> usize {
        let before = &self.source[..self.ahead(count).span.start];
        indentation(&before[before.rfind('\n').map_or(0, |newline| newline + 1)..])
    }

    /// How many line ends come next.
    fn line_ends_ahead(&self) -> usize {
        let ends = self.waiting[1..].iter().rev();
        ends.take_while(|token| token.kind == TokenKind::End || token.is(";")).count()
    }

    /// The lines that are indented by at least `indent`, up to any closing brace or `else`.
    fn lines(&mut self, indent: usize) -> Parsed<Vec<BodyLine>> {
        let (mut lines, mut first_indent) = (Vec::new(), None);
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
            self.check_indent(*first_indent.get_or_insert(self.indent_ahead(0)))?;
            lines.push(self.line()?);
        }
    }

    fn line(&mut self) -> Parsed<BodyLine> {
        let (start, word) = (self.position(), self.next_text());
        if self.loop_breaks.is_some() && self.sees("for") && self.ahead(1).kind == TokenKind::Word {
            return self.nested(Self::for_line);
        } else if self.loop_breaks.is_none() && ["for", "while", "foreach"].contains(&word) && !self.is_defined(word) {
            let message = Message::NoLoopsInARule.with([("word", quoted(word))]);
            return Err(Diagnostic::new(self.advance(), message).hint(Message::UseEachForALoop).into());
        } else if self.sees("if") {
            let indent = self.indent_ahead(0);
            self.eat("if");
            return self.nested(|parser| parser.if_line(start, indent));
        }
        let kind = if let Some(kind) = self.line_of_a_loop()? {
            kind
        } else if self.eat("return") || self.eat_name_of_result() {
            BodyLineKind::Return(self.choice()?)
        } else if let Some(assignment) = self.assignment()? {
            BodyLineKind::Assignment(assignment)
        } else {
            BodyLineKind::Value(self.choice()?)
        };
        if self.sees(",") && matches!(kind, BodyLineKind::Value(_)) && self.loop_breaks.is_some() {
            return Err(Diagnostic::new(self.advance(), Message::LineChangesOneThing)
                .hint(Message::GiveEachALine)
                .into());
        } else if !(self.sees_line_end() || ["}", "else", "elif"].iter().any(|word| self.sees(word))) {
            return Err(self.found().left_over(self.has_a_meaning(self.next_text())).into());
        }
        Ok(BodyLine { kind, span: self.since(start) })
    }

    /// Takes what a book writes before a result, which is `v′ =` or `bounce(v, n) =`, if that comes next.
    fn eat_name_of_result(&mut self) -> bool {
        let word = self.next_text();
        let has_no_value = !self.is_name(word) && matches!(self.built_in(word), None | Some(BuiltIn::Constant));
        let heading = self.function_heading_ahead(|token| self.is_defined(token.text(self.source)));
        let is_primed = self.peek().kind == TokenKind::Word && self.ahead(1).is("′") && self.ahead(2).is("=");
        let length = heading.filter(|_| has_no_value).or(is_primed.then_some(3));
        (0..length.unwrap_or(0)).for_each(|_| _ = self.advance_as(Role::Other));
        length.is_some()
    }

    /// Takes an assignment, if one comes next.
    fn assignment(&mut self) -> Parsed<Option<Assignment>> {
        while self.ahead(1).kind == TokenKind::Word && DECLARERS.iter().any(|word| self.sees(word)) {
            self.advance_as(Role::Keyword);
        }
        let is_part = |word: &str| word.parse::<Field>().is_ok() || self.vocabulary.is_part(word);
        let (mut parts, mut target_length) = (Vec::new(), 1);
        while parts.len() < MAX_PARTS {
            let (before, part) = (self.ahead(target_length), self.ahead(target_length + 1));
            let is_numbered = before.is("[")
                && Field::numbered(part.text(self.source)).is_some()
                && self.ahead(target_length + 2).is("]");
            if !(is_numbered || (before.is(".") && is_part(part.text(self.source)))) {
                break;
            }
            parts.push(part.span.clone());
            target_length += if is_numbered { 3 } else { 2 };
        }
        let has_a_type = self.ahead(1).is(":") && self.ahead(2).kind == TokenKind::Word;
        let sign = if has_a_type { 3 } else { target_length };
        let op = CHANGES.iter().find(|(text, _)| self.ahead(sign).is(text)).map(|&(_, op)| op);
        let length = sign + usize::from(op.is_some());
        let changes_by_one = matches!(op, Some(Op::Add | Op::Subtract))
            && self.ahead(length).kind == self.ahead(sign).kind
            && (self.ahead(length + 1).kind == TokenKind::End || self.ahead(length + 1).is(";"));
        if self.peek().kind != TokenKind::Word || !(self.ahead(length).is("=") || changes_by_one) {
            return Ok(None);
        }
        let name = self.local_name()?;
        for _ in 0..length {
            self.advance_as(Role::Other);
        }
        let value = if changes_by_one {
            Formula { kind: FormulaKind::Number(1.0), span: self.since(name.end) }
        } else {
            self.choice()?
        };
        self.locals.push(&self.source[name.clone()]);
        Ok(Some(Assignment { name, parts, op, value }))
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

    /// The lines that belong to an `if`, an `else` or a `for`, whose own line has this `indent`.
    pub(super) fn block(&mut self, indent: usize) -> Parsed<Vec<BodyLine>> {
        let has_a_colon = self.eat(":");
        if !has_a_colon {
            self.eat("then");
        }
        let (is_below, next) = (self.peek().kind == TokenKind::End, self.line_ends_ahead());
        let is_indented = is_below && self.indent_ahead(next) > indent && self.ahead(next).kind != TokenKind::End;
        if self.loop_breaks.is_some() && is_below && !is_indented && !self.ahead(next).is("{") {
            return self.empty_block(next);
        }
        self.skip_line_ends();
        if self.eat("{") {
            let lines = self.lines(0)?;
            self.expect("}")?;
            return Ok(lines);
        } else if is_indented {
            return self.lines(indent + 1);
        }
        let mut lines = vec![self.line()?];
        // As in Python, all that follows a colon on one line belongs to it.
        while has_a_colon && self.sees(";") && self.ahead(1).kind != TokenKind::End && !self.sees_ahead(1, "else") {
            self.advance();
            lines.push(self.line()?);
        }
        Ok(lines)
    }
}
