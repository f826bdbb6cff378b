//! `vecbook code`

use std::io::Write;

use serde_json::{Map, json};

use super::select::{Selection, Target};
use super::{Failure, json};
use crate::codegen::{self, Language};

#[derive(Debug, thiserror::Error)]
#[error("the languages are rust, gdscript, csharp and python")]
pub struct UnknownLanguage;

pub fn language(name: &str) -> Result<Language, UnknownLanguage> {
    name.parse().map_err(|_| UnknownLanguage)
}

pub fn run(selection: &Selection, language: Language, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (Target { lesson, .. }, step, inputs) = selection.step()?;
    let program = codegen::program(&lesson.listing(step, &inputs), language);
    if !json {
        return Ok(write!(out, "{}", program.text)?);
    }
    let prints = program.prints.iter().map(|printed| {
        (printed.name.clone(), json!({"from": *printed.definition.name, "type": printed.definition.expr.ty.name(), "value": json::value(&printed.value)}))
    });
    Ok(writeln!(out, "{}", json!({"code": program.text, "prints": prints.collect::<Map<_, _>>()}))?)
}
