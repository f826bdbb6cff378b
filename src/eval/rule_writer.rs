//! Writes a rule's texts and a reader's formula, in the colours of the figure that is beside them.

use std::sync::Arc;

use crate::expr::{DefinedFunction, Expr, Instruction, Name, Node, Notation, Symbols, Tex, name_tex};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::{Scene, Stage, ValueSource};
use crate::lesson::rule::{Given, GivenKind, YOURS};
use crate::lesson::symbols::is_point;
use crate::lesson::{Inputs, Rule};
use crate::locale::{Message, Wording};
use crate::marking::Judgement;
use crate::text::tex::replace_inks;
use crate::text::{Face, Ink, Run, Text};

#[derive(Clone)]
pub struct RuleWriter {
    pub rule: Arc<Rule>,
    pub notation: Notation,
    /// Each ink of the rule's own figure that has another in the step's figure, and that other.
    ///
    /// This is `None` beside the rule's own figure.
    step_inks: Option<Vec<(Ink, Ink)>>,
}

impl RuleWriter {
    /// Writes in the colours of the rule's own figure.
    pub fn new(rule: Arc<Rule>, notation: Notation) -> Self {
        Self { rule, notation, step_inks: None }
    }

    /// Writes each argument that a stage gives the rule by name in the colour that it has on that stage's figure.
    pub fn beside(rule: Arc<Rule>, scene: &Scene, stage: &Stage, notation: Notation) -> Self {
        let arguments = scene.arguments_of(&rule, stage).unwrap_or_default();
        let inks =
            |(given, argument): (&Given, &Expr)| Some((rule.scene().ink(&given.name), scene.ink(argument.name()?)));
        let step_inks = rule.givens.iter().zip(arguments).filter_map(inks).collect();
        Self { rule, notation, step_inks: Some(step_inks) }
    }

    /// One of the rule's own texts, such as a hint.
    pub fn text(&self, text: &LiveText) -> Text {
        self.recoloured(self.rule.write(text, &Inputs::default(), self.notation))
    }

    pub fn feedback(&self, judgement: &Judgement) -> Vec<Text> {
        self.rule.feedback(judgement, self.notation).into_iter().map(|text| self.recoloured(text)).collect()
    }

    /// The rule's name and its parameters as they are typed, with the type of its result and what it may not call.
    pub fn signature(&self) -> Text {
        let (signature, locale) = (&self.rule.signature, self.notation.locale);
        let code = |words: String| Text(vec![Run::Words(words, Face { code: true, ..Face::default() })]);
        let call = ("call", code(self.rule.key()));
        let kind =
            if self.rule.scene().is_point(YOURS) { Message::GivenPoint.into() } else { signature.returns.into() };
        let result = ("result", Text::words(Wording::in_language(&kind, locale)));
        let barred: Vec<&str> = signature.without.iter().map(|function| function.name).collect();
        if barred.is_empty() {
            return locale.text_with(Message::RuleSignature, [call, result]);
        }
        locale.text_with(Message::RuleSignatureWithout, [call, result, ("functions", code(barred.join(", ")))])
    }

    /// A line for each thing that the rule is given: its symbol, its kind and its description.
    pub fn givens(&self) -> Vec<Text> {
        let line = |given: &Given| {
            // The symbol of `half_angle` has a space in it, but the reader must type the name.
            let as_typed = given.name.contains('_').then(|| format!(r"\text{{{}}}", given.name.replace('_', r"\_")));
            let symbol = as_typed.unwrap_or_else(|| self.rule.scene().symbol(&given.name));
            let symbol = self.maths(self.rule.scene().in_ink(&given.name, symbol));
            let unit = given.unit.shown().map_or(String::new(), |unit| format!(" ({unit})"));
            let line = symbol.then(Text::words(format!(": {}{unit}", self.kind(given))));
            given.description.iter().fold(line, |line, words| line.then(Text::words(", ")).then(self.text(words)))
        };
        self.rule.givens.iter().map(line).collect()
    }

    fn kind(&self, given: &Given) -> String {
        let kind = match given.kind {
            GivenKind::Number | GivenKind::Angle | GivenKind::Vector => Wording::from(given.ty()),
            GivenKind::UnitVector => Message::GivenUnitVector.into(),
            GivenKind::Point => Message::GivenPoint.into(),
            GivenKind::Polygon => Message::GivenPolygon.into(),
        };
        kind.in_language(self.notation.locale)
    }

    /// A version of the rule as maths, a line at a time.
    pub fn formula(&self, version: &DefinedFunction) -> Vec<Text> {
        let symbols = VersionSymbols { rule: &self.rule, vectors: assigned_vectors(&version.body) };
        let tex = Tex { symbols: &symbols, notation: self.notation, is_working: false, placeholder: None };
        let mut lines = Vec::new();
        add_lines(&version.body, 0, tex, &mut lines);
        lines.into_iter().map(|line| self.maths(line)).collect()
    }

    fn maths(&self, tex: String) -> Text {
        self.recoloured(self.notation.restyled(Text::maths(tex)))
    }

    /// Changes the inks of the rule's own figure to the step's. One that the step lacks stands for no variable there.
    fn recoloured(&self, mut text: Text) -> Text {
        let Some(step_inks) = &self.step_inks else { return text };
        let in_step = |ink: Ink| step_inks.iter().find(|(own, _)| *own == ink).map_or(ink.hue.into(), |inks| inks.1);
        for run in &mut text.0 {
            let Run::Maths(formula) = run else { continue };
            for tex in [&mut formula.tex].into_iter().chain(&mut formula.room) {
                *tex = replace_inks(tex, |ink| in_step(ink).opening());
            }
        }
        text
    }
}

/// Adds the TeX of some lines that are inside `depth` branches.
fn add_lines(body: &[Instruction], depth: usize, tex: Tex<'_>, lines: &mut Vec<String>) {
    let indent = r"\quad ".repeat(depth);
    let word = |message| format!(r"\text{{{}}}", tex.notation.locale.say(message));
    for instruction in body {
        match instruction {
            Instruction::Assign(name, value) => {
                lines.push(format!("{indent}{}={}", tex.of(&Expr::named(name, value.ty)), tex.of(value)));
            }
            // A result that is the only line needs no word to mark it.
            Instruction::Return(value) if depth == 0 && body.len() == 1 => lines.push(tex.of(value)),
            Instruction::Return(value) => {
                lines.push(format!("{indent}{}={}", word(Message::RuleResult), tex.of(value)));
            }
            Instruction::If(condition, yes, no) => {
                lines.push(format!(r"{indent}{}\ {}\text{{:}}", word(Message::If), tex.of(condition)));
                add_lines(yes, depth + 1, tex, lines);
                if !no.is_empty() {
                    lines.push(format!(r"{indent}{}\text{{:}}", word(Message::Otherwise)));
                    add_lines(no, depth + 1, tex, lines);
                }
            }
        }
    }
}

fn assigned_vectors(body: &[Instruction]) -> Vec<Name> {
    let of_line = |instruction: &Instruction| match instruction {
        Instruction::Assign(name, value) if value.ty.is_vector() => vec![name.clone()],
        Instruction::If(_, yes, no) => [assigned_vectors(yes), assigned_vectors(no)].concat(),
        Instruction::Assign(..) | Instruction::Return(_) => Vec::new(),
    };
    body.iter().flat_map(of_line).collect()
}

/// The names in a version of a rule. The arguments look as they do on the rule's figure, and the reader's own are black.
struct VersionSymbols<'a> {
    rule: &'a Rule,
    /// The reader's own names that hold vectors.
    vectors: Vec<Name>,
}

impl VersionSymbols<'_> {
    fn is_given(&self, name: &str) -> bool {
        self.rule.givens.iter().any(|given| *given.name == *name)
    }
}

impl Symbols for VersionSymbols<'_> {
    fn symbol(&self, name: &str) -> String {
        if self.is_given(name) {
            self.rule.scene().symbol(name)
        } else if name.chars().count() == 1 && !is_point(name) && self.vectors.iter().any(|vector| **vector == *name) {
            format!(r"\vec {}", name_tex(name))
        } else {
            name_tex(name)
        }
    }

    fn in_ink(&self, name: &str, tex: String) -> String {
        if self.is_given(name) { self.rule.scene().in_ink(name, tex) } else { tex }
    }

    fn is_point(&self, name: &str) -> bool {
        is_point(name)
    }
}

impl Scene {
    /// The arguments of the first call of a rule in a stage's definitions, its working or its marks.
    pub fn arguments_of<'a>(&'a self, rule: &Rule, stage: &'a Stage) -> Option<&'a [Expr]> {
        let definitions = self.known(stage.index).filter_map(|variable| match &variable.source {
            ValueSource::Formula(formula) => Some(formula),
            _ => None,
        });
        let works = stage.works.iter().map(|work| &work.formula);
        let marks = self.marks.iter().filter_map(|mark| mark.shape_rule.subject());
        let is_the_call = |part: &Expr| matches!(&part.node, Node::Apply(function, _) if function.name == *rule.name());
        let call = definitions.chain(works).chain(marks).find_map(|formula| formula.find(&is_the_call))?;
        match &call.node {
            Node::Apply(_, arguments) => Some(arguments),
            _ => None,
        }
    }
}
