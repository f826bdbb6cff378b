//! A rule: a function that the reader writes, and that is judged by what it does.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::StepSequence;
use super::live_text::LiveText;
use super::model::Scene;
use crate::diagnostic::Span;
use crate::expr::{DefinedFunction, Env, Expr, Name, Signature, Value};
use crate::figure::{Bounds, Bounds3};
use crate::syntax::Block;
use crate::units::Unit;

/// The variable of a rule's own figure that holds what the reader's version gives.
pub const YOURS: &str = "your_result";
/// The variable of a rule's own figure that holds the right result.
pub const EXPECTED: &str = "right_result";

/// A `rule` block.
#[derive(Debug)]
pub struct Rule {
    pub signature: Signature,
    /// What the rule is given, in the order of its parameters.
    pub givens: Vec<Given>,
    /// The conditions that the arguments must meet. They may use the names of the rule's figure.
    pub requirements: Vec<Expr>,
    /// The words that set the task. These and the other texts use the names of the rule's figure.
    pub ask: LiveText,
    /// What the reader's editor opens with. A rule that no step asks for needs none.
    pub start: Option<Version>,
    pub answer: Version,
    pub mistakes: Vec<(Version, LiveText)>,
    pub hints: Vec<LiveText>,
    /// The kinds of argument that the author has named, such as "level floors", each with its condition.
    pub named_cases: Vec<(LiveText, Expr)>,
    pub explanation: Option<LiveText>,
    /// One step, with a handle for each argument, that shows [`YOURS`] beside [`EXPECTED`].
    pub figure: StepSequence,
    /// The line that opens the block, in the lesson that has it.
    pub span: Span,
    /// The whole block, in the lesson that has it.
    pub extent: Span,
    pub parts: Vec<Block>,
    /// The arguments that a version is tried with. These are drawn when one is first judged.
    pub test_cases: OnceLock<Vec<TestCase>>,
}

/// One of the author's versions of a rule: its start, its answer or a mistake.
#[derive(Clone, Debug)]
pub struct Version {
    /// The version as a reader would type it, with a line for each of the block's definitions that it uses.
    pub text: String,
    pub function: Arc<DefinedFunction>,
    /// Where its formula is written.
    pub span: Span,
}

/// One of a rule's parameters.
#[derive(Debug)]
pub struct Given {
    pub name: Name,
    pub kind: GivenKind,
    pub unit: Unit,
    /// The lowest and the highest value. A vector's components, and a polygon's corners, lie between two vectors.
    pub range: [Value; 2],
    pub description: Option<LiveText>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GivenKind {
    Number,
    Angle,
    Vector,
    #[strum(serialize = "unit vector")]
    UnitVector,
    Point,
    /// The corners of a polygon whose edges do not cross.
    Polygon,
}

/// Some arguments for a rule, and the answer's result for them.
#[derive(Clone, Debug)]
pub struct TestCase {
    pub arguments: Vec<Value>,
    pub expected: Value,
}

/// The latest version of a rule that the reader has written, and that could be read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadersVersion {
    pub text: Arc<str>,
    pub function: Arc<DefinedFunction>,
    /// Whether the version has been judged to be right.
    pub is_right: bool,
}

/// The reader's version of each rule that they have written, by the rule's name.
pub type ReadersRules = BTreeMap<Name, ReadersVersion>;

/// A rule that a scene calls.
#[derive(Debug)]
pub struct RuleUse {
    pub name: Name,
    /// In a scene that has `write` for the rule, the version to run until the reader has written one.
    pub start: Option<Arc<DefinedFunction>>,
    /// The first stage that uses the rule, counted among all the stages of the lesson.
    pub first_stage: usize,
}

/// A rule whose own figure is being shown, with a view that suits the arguments on it.
#[derive(Clone, Debug)]
pub struct RuleView {
    pub rule: Arc<Rule>,
    pub bounds: ViewBounds,
    /// Whether the right result and the verdict are shown. A homework holds them back until its first try.
    pub shows_answer: bool,
}

/// The part of the plane, or of space, that a figure shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewBounds {
    Flat(Bounds),
    InSpace(Bounds3),
}

impl PartialEq for RuleView {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rule, &other.rule) && (self.bounds, self.shows_answer) == (other.bounds, other.shows_answer)
    }
}

impl Rule {
    pub fn name(&self) -> &Name {
        &self.signature.name
    }

    /// What the reader's text is stored under, such as `bounce(v, n)`. Lessons that have the same rule share it.
    pub fn key(&self) -> String {
        self.answer.function.signature()
    }

    /// The text that the reader's editor opens with.
    pub fn start_text(&self) -> &str {
        self.start.as_ref().map_or("", |start| &start.text)
    }

    /// The scene of the rule's own figure.
    pub fn scene(&self) -> &Scene {
        &self.figure.scenes[0]
    }
}

impl RuleUse {
    /// The version that the scene runs, or `None` if that is the author's answer.
    ///
    /// Where the rule is being written, a wrong version is the point. Any other scene needs one that is right.
    pub fn version(&self, readers: &ReadersRules) -> Option<Arc<DefinedFunction>> {
        let own = readers.get(&self.name).filter(|own| own.is_right || self.start.is_some());
        own.map(|own| own.function.clone()).or_else(|| self.start.clone())
    }
}

impl Scene {
    /// Whether any of the scene's steps has `write` for this rule.
    pub fn writes(&self, rule: &str) -> bool {
        self.rules.iter().any(|rule_use| *rule_use.name == *rule && rule_use.start.is_some())
    }

    /// Makes `env` run the version of each rule that this scene should.
    pub fn set_rules(&self, readers: &ReadersRules, env: &mut Env) {
        self.rules.iter().filter_map(|rule| rule.version(readers)).for_each(|version| env.set_rule(version));
    }
}

impl StepSequence {
    /// The rule with this name that the steps have or call.
    pub fn rule(&self, name: &str) -> Option<&Arc<Rule>> {
        self.rules.iter().find(|rule| **rule.name() == *name)
    }
}
