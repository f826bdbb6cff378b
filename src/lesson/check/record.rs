//! The statement that names a kind of record.

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Name, RecordKind, RecordPart, Type};
use crate::syntax::{PART_KINDS, parse_unit};
use crate::units::Unit;

const MAX_KINDS: usize = 50;
const MAX_PARTS: usize = 12;

/// The type of a part, or of a list's items, that this word names.
pub fn type_of_kind(word: &str) -> Option<Type> {
    Some(match word {
        "number" => Type::NUMBER,
        "angle" => Type::ANGLE,
        "vector" | "point" => Type::VECTOR,
        "true or false" => Type::BOOLEAN,
        "word" => Type::WORD,
        _ => return None,
    })
}

impl StatementChecker<'_> {
    /// Takes the `in m/s` that may follow the word for a record's part or a rule's argument, which has this type.
    pub fn unit_of_a_kind(&mut self, ty: Type) -> Result<Unit, Diagnostic> {
        let start = self.position();
        if !self.eat("in") {
            return Ok(Unit::PLAIN);
        }
        let unit = parse_unit(self.next_text())
            .ok_or_else(|| self.expected("a unit").hint("it reads like `vector in m/s`"))?;
        self.advance();
        if ty != Type::NUMBER && !ty.is_vector() {
            return Err(Diagnostic::new(self.since(start), format!("{ty} cannot have a unit")).hint("remove the unit"));
        }
        Ok(unit)
    }

    /// `(part: kind, …)`, which follows the `name` of a kind of record.
    pub fn record_kind(&mut self, name: Name) -> Result<RecordKind, Diagnostic> {
        let example =
            |error: Diagnostic| error.hint("it reads like `record Marble(at: point, v: vector, age: number)`");
        self.expect("(").map_err(example)?;
        let mut parts: Vec<RecordPart> = Vec::new();
        while parts.is_empty() || self.eat(",") {
            let (span, name) = (self.next_span(), Name::from(self.name().map_err(example)?));
            self.expect(":").map_err(example)?;
            let kind = self.next_keyword().unwrap_or_default();
            let ty = type_of_kind(kind).ok_or_else(|| {
                self.expected("what the part is").hint(format!("choose from {}", PART_KINDS.join(", ")))
            })?;
            self.advance();
            let unit = self.unit_of_a_kind(ty)?;
            if parts.iter().any(|part| part.name == name) {
                return Err(Diagnostic::new(span, format!("this record has a part `{name}` already"))
                    .hint("choose another name"));
            } else if parts.len() == MAX_PARTS {
                return Err(Diagnostic::new(span, "a record has at most 12 parts, which is the limit"));
            }
            parts.push(RecordPart { name, ty, unit, is_a_point: kind == "point" });
        }
        self.expect(")").map_err(example)?;
        self.finish()?;
        if self.scope.records.len() == MAX_KINDS {
            let diagnostic = Diagnostic::new(
                self.statement.span.clone(),
                "this figure has 50 kinds of record already, which is the limit",
            );
            return Err(diagnostic.hint("start a `new figure`"));
        }
        Ok(RecordKind { number: self.scope.records.len() as u8, name, parts })
    }
}
