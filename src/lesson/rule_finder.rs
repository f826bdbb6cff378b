//! Finds the rules that a lesson can call: its own, and then those of the built-in lessons.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use super::rule::Rule;
use crate::expr::{DefinedFunction, Name, RuleSource};

/// The name and text of each file in `lessons/`, in order. The build script lists them.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// A lesson's id is its file's name, without the extension or a leading number such as `07-`.
pub fn id_of_file(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    match stem.split_once('-') {
        Some((number, id)) if number.bytes().all(|b| b.is_ascii_digit()) && !id.is_empty() => id,
        _ => stem,
    }
}

/// A built-in lesson's rule, which is read only when a lesson calls it.
struct BuiltInRule {
    name: &'static str,
    block: &'static str,
    read: OnceLock<Option<Arc<Rule>>>,
}

/// The built-in lessons are our own files, so each rule's block starts a line and is fenced by three backticks.
static BUILT_IN_RULES: LazyLock<Vec<BuiltInRule>> = LazyLock::new(|| {
    let block_at = |text: &'static str, start: usize| {
        let rest = &text[start..];
        let (first_line, after) = rest.split_once('\n')?;
        let block = &rest[..first_line.len() + 1 + after.find("\n```")? + "\n```".len()];
        Some(BuiltInRule { name: first_line.strip_prefix("```rule ")?.trim(), block, read: OnceLock::new() })
    };
    let in_file = |&(_, text): &(&str, &'static str)| {
        text.match_indices("\n```rule ").filter_map(move |(newline, _)| block_at(text, newline + 1))
    };
    BUILT_IN.iter().flat_map(in_file).collect()
});

/// The built-in rule with this name.
pub fn built_in_rule(name: &str) -> Option<Arc<Rule>> {
    let rule = BUILT_IN_RULES.iter().find(|rule| rule.name == name)?;
    rule.read.get_or_init(|| super::check::rule_alone(&super::plain_text(rule.block))).clone()
}

#[derive(Debug, Default)]
pub struct RuleFinder {
    pub own: Vec<Arc<Rule>>,
    /// The names of the lesson's own rules that have errors.
    pub broken: Vec<Name>,
    /// The rules that have been looked up since [`Self::take_used`].
    used: Mutex<Vec<Arc<Rule>>>,
}

impl RuleFinder {
    /// Finds a rule, which then counts as used.
    pub fn rule(&self, name: &str) -> Option<Arc<Rule>> {
        let rule = self.own.iter().find(|rule| **rule.name() == *name).cloned().or_else(|| built_in_rule(name))?;
        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        if !used.iter().any(|known| known.name() == rule.name()) {
            used.push(rule.clone());
        }
        Some(rule)
    }

    pub fn take_used(&self) -> Vec<Arc<Rule>> {
        std::mem::take(&mut self.used.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl RuleSource for RuleFinder {
    fn find(&self, name: &str) -> Option<Arc<DefinedFunction>> {
        Some(self.rule(name)?.answer.function.clone())
    }

    fn is_broken(&self, name: &str) -> bool {
        self.broken.iter().any(|broken| **broken == *name)
    }
}
