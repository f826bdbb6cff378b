//! Checks the making of a record, and the taking of a part from a record, a vector or a segment.

use std::sync::Arc;

use super::{Checked, Checker, placed};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::{Expr, ItemType, RecordKind, Type, typing};
use crate::locale::{Message, Wording};
use crate::syntax::{Field, Item};

/// The hint that lists a kind's parts.
fn parts_of(kind: &RecordKind) -> Wording {
    let parts: Vec<String> = kind.parts.iter().map(|part| format!("`{}`", part.name)).collect();
    Message::PartsOfRecord.with([("record", quoted(&kind.name)), ("parts", parts.join(", ").into())])
}

fn no_such_part(kind: &RecordKind, word: &str, span: &Span) -> Diagnostic {
    let message = Message::NoSuchParameter.with([("function", quoted(&kind.name)), ("parameter", quoted(word))]);
    Diagnostic::new(span.clone(), message).hint(parts_of(kind))
}

impl<'a> Checker<'a> {
    /// The kind of an expression that is one record.
    pub(super) fn kind_of(&self, expr: &Expr) -> Option<&'a Arc<RecordKind>> {
        let Type { item: ItemType::Record(number), list: false } = expr.ty else { return None };
        self.scope.records.get(usize::from(number))
    }

    /// Checks `Marble(at: P, age: 0)`, where the parts' names may be left out.
    pub(super) fn new_record(&mut self, kind: &Arc<RecordKind>, items: &'a [Item], span: &Span) -> Checked {
        let mut parts: Vec<Option<Expr>> = vec![None; kind.parts.len()];
        let error = |message: Wording| Diagnostic::new(span.clone(), message).hint(parts_of(kind));
        for (position, (item, value)) in items.iter().zip(self.items(items, usize::MAX)?).enumerate() {
            let position = match &item.name {
                Some(name) => {
                    kind.position_of(self.text(name)).ok_or_else(|| no_such_part(kind, self.text(name), name))?
                }
                None if position < parts.len() => position,
                None => return Err(error(Message::OneValueTooMany.with([("function", quoted(&kind.name))]))),
            };
            let part = &kind.parts[position];
            if parts[position].replace(self.converted(value, part.ty, &item.value.span, span)?).is_some() {
                return Err(error(Message::GivenTwice.with([("parameter", quoted(&part.name))])));
            }
        }
        if let Some(missing) = parts.iter().position(Option::is_none) {
            let values = [("function", quoted(&kind.name)), ("parameter", quoted(&kind.parts[missing].name))];
            return Err(error(Message::NeedsAValueFor.with(values)));
        }
        placed(span, Ok(kind.make(parts.into_iter().flatten().collect())))
    }

    /// The part of a `whole` that the word at `span` names.
    pub(super) fn part(&self, whole: Expr, span: &Span) -> Checked {
        let word = self.text(span);
        if let Some(kind) = self.kind_of(&whole) {
            let position = kind.position_of(word).ok_or_else(|| no_such_part(kind, word, span))?;
            return Ok(kind.part_of(whole, position));
        } else if let (Some(field), false) = (word.parse().ok().or(Field::numbered(word)), whole.ty.list) {
            return placed(span, typing::unary(field.into(), whole));
        }
        let message = Message::HasNoSuchPart.with([("whole", whole.ty.into()), ("part", quoted(word))]);
        let hint = if whole.ty.list { Message::UseItem } else { Message::WhichPartsThereAre };
        Err(Diagnostic::new(span.clone(), message).hint(hint))
    }
}
