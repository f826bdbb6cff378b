//! A `rule` block to a [`Rule`]. Its own statements are read here, and the rest as in any scene.

mod figure;
mod given;

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::clauses::StatementChecker;
use super::declare::{Declaration, Description};
use super::front_matter::FrontMatter;
use super::scene::SceneBuilder;
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt};
use crate::expr::{Env, Expr, Function, Name, Scope, Signature, Type, TypedLine, find_function};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::{ByStage, Step, ValueSource};
use crate::lesson::rule::{Given, RuleUse, Version};
use crate::lesson::rule_finder::RuleFinder;
use crate::lesson::{Lesson, Rule, StepSequence};
use crate::locale::Locale;
use crate::syntax::markdown::NamedBlock;
use crate::syntax::{Block, BlockKind, Statement, StatementKind};

const MAX_RULES: usize = 30;
const MAX_GIVENS: usize = 8;
/// A rule has no more than this many of each of its mistakes, hints, cases and requirements.
const MAX_OF_EACH: usize = 20;
/// The statements of a scene that a rule's figure cannot have.
const BARRED: &[&str] = &[
    "drag", "slider", "switch", "play", "fire", "goal", "new", "reset", "move", "copy", "write", "state", "frames",
    "record", "animate",
];

/// What a `gives` statement says of the result.
#[derive(Default)]
struct Gives {
    is_a_point: bool,
    noun: Option<String>,
    /// Where the result's arrow starts, if that is not the origin.
    tail: Option<Expr>,
}

/// A `start`, an `answer` or a `mistake`, with where its formula is.
type WrittenVersion = (Expr, Span);

struct RuleBuilder<'a> {
    builder: SceneBuilder<'a>,
    step: Step,
    locale: Locale,
    heading: Span,
    givens: Vec<Given>,
    gives: Gives,
    requirements: Vec<Expr>,
    /// The name of each of the block's definitions, and the span of its formula.
    definitions: Vec<(Name, Span)>,
    ask: LiveText,
    start: Option<WrittenVersion>,
    answer: Option<WrittenVersion>,
    mistakes: Vec<(WrittenVersion, LiveText)>,
    without: Vec<&'static Function>,
    hints: Vec<LiveText>,
    named_cases: Vec<(LiveText, Expr)>,
    explanation: Option<LiveText>,
}

/// Reads a text that is one rule's block, and has no error.
pub fn rule_alone(block: &str) -> Option<Arc<Rule>> {
    Lesson::read_unfitted("rule", block).ok()?.sequence.rules.pop()
}

/// Reads every rule of a lesson.
pub fn read_all(
    source: &str,
    fixed: &RefCell<Env>,
    blocks: Vec<NamedBlock>,
    front: &FrontMatter,
    diagnostics: &mut Vec<Diagnostic>,
) -> RuleFinder {
    let mut finder = RuleFinder::default();
    let mut names = HashSet::new();
    for block in blocks {
        let error = |message: &str, hint: &str| Diagnostic::new(block.heading.clone(), message).hint(hint);
        let defined = TypedLine::read(&format!("{} = 0", block.id), &Scope::default()).ok().and_then(|line| line.name);
        let Some(name) = defined.filter(|name| **name == *block.id) else {
            diagnostics.push(error("a rule needs a name of one word", "open the block as in ```rule bounce"));
            continue;
        };
        if names.len() == MAX_RULES {
            diagnostics
                .push(error("this lesson has more than 30 rules, which is the limit", "split it into several files"));
            break;
        } else if !names.insert(name.clone()) {
            diagnostics.push(error("an earlier rule has this name", "give this one a name of its own"));
            continue;
        }
        match read(source, fixed, name.clone(), block, front, diagnostics) {
            Some(rule) => finder.own.push(Arc::new(rule)),
            None => finder.broken.push(name),
        }
    }
    finder
}

fn read(
    source: &str,
    fixed: &RefCell<Env>,
    name: Name,
    block: NamedBlock,
    front: &FrontMatter,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Rule> {
    let mut builder = SceneBuilder::new(source, fixed, None);
    let step = builder.open_step(name.to_string(), name.to_string(), block.heading.clone(), 1);
    let parts: Vec<Block> = block.parts.iter().map(|part| builder.parse(part.clone(), BlockKind::Rule)).collect();
    let mut rule = RuleBuilder {
        builder,
        step,
        locale: front.locale,
        heading: block.heading.clone(),
        givens: Vec::new(),
        gives: Gives::default(),
        requirements: Vec::new(),
        definitions: Vec::new(),
        ask: LiveText::default(),
        start: None,
        answer: None,
        mistakes: Vec::new(),
        without: Vec::new(),
        hints: Vec::new(),
        named_cases: Vec::new(),
        explanation: None,
    };
    let before = diagnostics.len();
    for part in &parts {
        super::read_statements(source, &part.span, &part.statements, diagnostics, |statement| {
            rule.statement(statement)
        });
    }
    if diagnostics[before..].iter().any(Diagnostic::is_error) {
        // No stored lesson has a rule with an ambiguity, so here that is an error like any other.
        diagnostics[before..].iter_mut().filter(|it| it.is_ambiguity()).for_each(|it| it.cause = Cause::Other);
        return None;
    }
    rule.finish(name, block, parts, front).map_err(|diagnostic| diagnostics.push(diagnostic)).ok()
}

impl RuleBuilder<'_> {
    fn statement(&mut self, statement: &Statement) -> super::StatementResult {
        let (source, scope) = (self.builder.source, self.builder.scope.clone());
        let mut line = StatementChecker::new(source, statement, &scope, self.builder.fixed);
        let refuse =
            |message: &str, hint: &str| Err(Diagnostic::new(statement.tokens[0].span.clone(), message).hint(hint));
        if statement.clauses[0].keyword.is_some_and(|keyword| BARRED.contains(&keyword)) {
            return refuse("a rule cannot have this statement", "name what the rule is given with `given`");
        } else if statement.declares_a_function() {
            return refuse(
                "a rule cannot define a function",
                "give each part of its answer a name, as in `d = dot(v, n)`",
            );
        }
        let Some(word) = line.statement_word(&[StatementKind::Rule]) else {
            let defined = statement.assignments(source).next().filter(|_| statement.keyword.is_none());
            self.definitions.extend(defined.map(|(name, formula)| (name.into(), formula)));
            return self.builder.statement(statement, &mut self.step);
        };
        let counts = [self.mistakes.len(), self.hints.len(), self.named_cases.len(), self.requirements.len()];
        if ["mistake", "hint", "case", "require"].into_iter().zip(counts).any(|count| count == (word, MAX_OF_EACH)) {
            return refuse("a rule has at most 20 of these, which is the limit", "keep the ones that matter most");
        }
        let start = line.position();
        match word {
            "given" if self.givens.len() == MAX_GIVENS => {
                return refuse("a rule is given at most 8 things, which is the limit", "split it into two rules");
            }
            "given" => self.given(&mut line)?,
            "gives" => {
                self.gives.is_a_point = line.eat("point");
                self.gives.noun = line.quoted().map(|noun| source[noun].into());
                self.gives.tail = line.eat("from").then(|| line.any_vector()).transpose()?;
            }
            "ask" => self.ask = line.text()?,
            "require" => self.requirements.push(line.typed(Type::BOOLEAN)?),
            "start" if self.start.is_none() => self.start = Some((line.expression()?, line.since(start))),
            "answer" if self.answer.is_none() => self.answer = Some((line.expression()?, line.since(start))),
            "start" | "answer" => return refuse("this rule has one of these already", "remove one of them"),
            "mistake" => self.mistakes.push(((line.expression()?, line.since(start)), line.text()?)),
            "without" => self.without.extend(barred_functions(&mut line)?),
            "hint" => self.hints.push(line.text()?),
            "case" => self.named_cases.push((line.text()?, line.then("when", Type::BOOLEAN)?)),
            "explain" => self.explanation = Some(line.text()?),
            _ => return Err(line.unknown_statement(std::iter::empty())),
        }
        line.finish()?;
        Ok(std::mem::take(&mut line.warnings))
    }

    fn given(&mut self, line: &mut StatementChecker<'_>) -> Result<(), Diagnostic> {
        let (span, name) = (line.next_span(), Name::from(line.name()?));
        self.builder.scope.define(name.clone(), self.builder.scope.type_of(&name));
        let given = line.given(name.clone())?;
        let source = match given.control() {
            Some(control) => ValueSource::Input(control, ByStage::new(0, given.opening())),
            None => ValueSource::Picked(given.opening()),
        };
        let description = Description { label: given.label(), unit: given.unit.clone(), ..Description::default() };
        let declaration = Declaration { name, ty: given.ty(), source, description, launcher: None };
        self.givens.push(given);
        self.builder.declare(declaration, span)
    }

    fn finish(
        mut self,
        name: Name,
        block: NamedBlock,
        parts: Vec<Block>,
        front: &FrontMatter,
    ) -> Result<Rule, Diagnostic> {
        let Some(written_answer) = self.answer.take().filter(|_| !self.givens.is_empty()) else {
            let diagnostic = Diagnostic::new(block.heading, "a rule needs a `given` and an `answer`");
            return Err(diagnostic.hint("add the one that is missing"));
        };
        let returns = written_answer.0.ty;
        if !(returns.is_vector() || [Type::NUMBER, Type::ANGLE, Type::BOOLEAN, Type::WORD].contains(&returns)) {
            let diagnostic = Diagnostic::new(written_answer.1, format!("a rule cannot give {returns}"));
            return Err(diagnostic.hint("make it give a number, an angle, a vector, a word, or true or false"));
        } else if self.gives.tail.as_ref().is_some_and(|tail| tail.ty != returns) {
            let diagnostic =
                Diagnostic::new(written_answer.1, format!("this is {returns}, so it cannot start where `gives` says"));
            return Err(diagnostic.hint("remove the `from`, or give it as many components as the answer"));
        }
        let params = self.givens.iter().map(|given| (given.name.clone(), given.ty())).collect();
        let units = self.givens.iter().map(|given| given.unit.clone()).collect();
        let unit_of_result = written_answer.0.unit.clone();
        let signature = Signature {
            name,
            params,
            units,
            returns,
            unit_of_result,
            result: self.gives.noun.clone(),
            without: self.without.clone(),
        };
        let answer = self.version(&signature, &written_answer, true)?;
        let own_answer = self.version(&signature, &written_answer, false)?.function;
        let start = self.start.as_ref().map(|start| self.version(&signature, start, false)).transpose()?;
        let mistake = |(written, text): &(_, LiveText)| Ok((self.version(&signature, written, false)?, text.clone()));
        let mistakes = self.mistakes.iter().map(mistake).collect::<Result<_, Diagnostic>>()?;
        self.finish_figure(&answer.function, &own_answer, &signature.unit_of_result)?;

        self.builder.steps.push(self.step);
        let (steps, mut scenes, rules) = self.builder.finish();
        let first_version = start.as_ref().map_or(own_answer, |start| start.function.clone());
        scenes[0].rules.push(RuleUse { name: signature.name.clone(), start: Some(first_version), first_stage: 0 });
        let (title, locale, notation_choices) =
            (signature.name.to_string(), front.locale, front.notation_choices.clone());
        Ok(Rule {
            signature,
            givens: self.givens,
            requirements: self.requirements,
            ask: self.ask,
            start,
            answer,
            mistakes,
            hints: self.hints,
            named_cases: self.named_cases,
            explanation: self.explanation,
            figure: StepSequence {
                title,
                deck: false,
                locale,
                notation_choices,
                steps,
                scenes,
                rules,
                shown_warnings: Vec::new(),
            },
            span: block.heading,
            extent: block.extent,
            parts,
            test_cases: OnceLock::new(),
        })
    }

    /// Writes one of the author's formulas as a reader would, and reads that. So "Show me" always gives what works.
    ///
    /// A call of the version that `is_rule` runs the reader's in its place.
    fn version(
        &self,
        signature: &Signature,
        (formula, span): &WrittenVersion,
        is_rule: bool,
    ) -> Result<Version, Diagnostic> {
        let source = self.builder.source;
        let mut lines = vec![source[span.clone()].to_owned()];
        let mut used: HashSet<Name> = formula.names().into_iter().collect();
        for (name, written) in self.definitions.iter().rev() {
            if used.contains(name)
                && let Some(ValueSource::Formula(formula)) = self.builder.scene().variable(name).map(|it| &it.source)
            {
                used.extend(formula.names());
                lines.push(format!("{name} = {}", &source[written.clone()]));
            }
        }
        lines.reverse();
        let text = lines.join("\n");
        let mut function = signature.read_unrestricted(&text).map_err(|diagnostic| Diagnostic {
            hint: diagnostic.hint,
            ..Diagnostic::new(span.clone(), diagnostic.message)
        })?;
        function.is_rule = is_rule;
        Ok(Version { text, function: Arc::new(function), span: span.clone() })
    }
}

/// What follows `without`: the names of built-in functions, with commas between them.
fn barred_functions(line: &mut StatementChecker<'_>) -> Result<Vec<&'static Function>, Diagnostic> {
    let mut functions = Vec::new();
    while functions.is_empty() || line.eat(",") || line.eat("and") {
        let (span, name) = (line.next_span(), line.name()?);
        let unknown = || Diagnostic::new(span, format!("there is no built-in function `{}`", excerpt(name)));
        functions.push(find_function(name).ok_or_else(|| unknown().hint("it reads like `without reflect, project`"))?);
    }
    Ok(functions)
}
