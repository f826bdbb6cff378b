//! `vecbook code`, and `vecbook export` of a game.

use std::io::Write;
use std::path::Path;

use serde_json::{Map, Value as Json, json};

use super::select::{Selection, Target};
use super::{Failure, json, tell};
use crate::codegen::{self, Engine, Language};
use crate::expr::{ItemType, Name, RecordKind, Type};
use crate::files::{self, Storage, Store};
use crate::lesson::Inputs;
use crate::locale::Locale;
use crate::progress::WrittenRule;
use crate::simulation::{FrameRate, Playback, Stop};

#[derive(Debug, thiserror::Error)]
#[error("the languages are rust, gdscript, csharp and python")]
pub struct UnknownLanguage;

pub fn language(name: &str) -> Result<Language, UnknownLanguage> {
    name.parse().map_err(|_| UnknownLanguage)
}

pub fn run(selection: &Selection, language: Language, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (Target { lesson, .. }, step, inputs) = selection.step()?;
    let listing = lesson.listing(step, &inputs);
    let program = codegen::program(&listing, language);
    if !json {
        return Ok(write!(out, "{}", program.text)?);
    }
    let when = listing.other_frames.map(|frames| format!(" after {frames} idle frames")).unwrap_or_default();
    let (scene, _) = lesson.scene_and_stage(step, &inputs);
    let prints = program.prints.iter().map(|printed| {
        let from = format!("{}{when}", printed.definition.name);
        let described =
            json!({"from": from, "type": printed.definition.expr.ty.name(), "value": json::value(&printed.value)});
        let unit = scene.variable(&printed.definition.name).map(|variable| variable.unit.clone()).unwrap_or_default();
        (printed.name.clone(), json::with_unit(described, &unit))
    });
    Ok(writeln!(out, "{}", json!({"code": program.text, "prints": prints.collect::<Map<_, _>>()}))?)
}

/// Prints a line that describes a step's game, and then a line for its start and for each frame until the time.
pub fn print_frames(selection: &Selection, out: &mut impl Write) -> Result<(), Failure> {
    let (Target { lesson, .. }, step, inputs) = selection.step()?;
    let (scene, stage) = lesson.scene_and_stage(step, &inputs);
    let mut identifiers = Map::new();
    for engine in [Engine::Pygame, Engine::Godot] {
        let own = lesson.game(step, &inputs, engine)?.identifiers.into_iter();
        identifiers.insert(engine.language().to_string(), own.collect());
    }
    let type_name = |ty: Type| {
        let item = if let ItemType::Record(number) = ty.item {
            &*scene.records[usize::from(number)].name
        } else {
            Type::one(ty.item).name()
        };
        format!("{}{item}", if ty.list { "list of " } else { "" })
    };
    let states = scene.known(stage).filter(|variable| variable.is_a_state());
    let states: Map<String, Json> = states.map(|state| (state.name.to_string(), type_name(state.ty).into())).collect();
    let parts = |kind: &RecordKind| kind.parts.iter().map(|part| json!([*part.name, type_name(part.ty)])).collect();
    let records: Map<String, Json> = scene.records.iter().map(|kind| (kind.name.to_string(), parts(kind))).collect();
    let stopped = |stop: Stop| Failure::LoopStopped(stop.sentence(Locale::default()));
    let mut playback = lesson.playback(step, &inputs).map_err(stopped)?;
    let rate = scene.rate(stage, &inputs).unwrap_or(FrameRate::USUAL);
    let game = json!({"rate": rate.per_second(), "states": states, "records": records, "identifiers": identifiers});
    let names = scene.known(stage).filter(|variable| variable.is_a_state()).map(|state| &state.name);
    writeln!(out, "{}", json::with_units(game, scene, names))?;
    loop {
        writeln!(out, "{}", describe_frame(&mut playback))?;
        if playback.frames() >= rate.frames_by(inputs.time) {
            return Ok(());
        }
        playback.advance().map_err(stopped)?;
    }
}

fn describe_frame(playback: &mut Playback) -> Json {
    let values: Map<String, Json> =
        playback.values().iter().map(|(name, value)| (name.to_string(), json::value(value))).collect();
    json!({"frame": playback.frames(), "seed": playback.seed_of_the_rest().to_string(), "values": values})
}

/// Writes a step as a game. With no step, that is the lesson's last one that has a loop.
pub fn export_game(selection: &Selection, engine: Engine, path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    files::check_destination(path)?;
    let mut target = selection.target()?;
    let last_game = (0..target.lesson.steps.len()).rfind(|&step| target.lesson.has_loop(step, &Inputs::default()));
    let step = target.step.or(last_game).unwrap_or(0);
    // A link has its own rules and lines, and so does an exported figure.
    if !target.is_linked && target.lesson.has_loop(step, &Inputs::default()) {
        add_stored_texts(&mut target, step);
    }
    let inputs = selection.inputs_of_one_step(&target, step)?;
    let game = target.lesson.game(step, &inputs, engine)?;
    game.left_out.iter().for_each(|sentence| tell(&format!("warning: {sentence}\n")));
    files::write_all(path, false, &[game.text.into_bytes()])?;
    Ok(writeln!(out, "{}", path.display())?)
}

/// Adds the rules and the lines that the learner has written in the window, and says which those are.
fn add_stored_texts(Target { lesson, opening: inputs, path, .. }: &mut Target, step: usize) {
    let Ok(store) = Storage::usual().map(Store) else { return };
    let progress = match store.progress() {
        Ok(Some(progress)) => progress,
        Ok(None) => {
            return tell("warning: the game has none of your own rules or lines: your saved progress cannot be read\n");
        }
        Err(why) => return tell(&format!("warning: the game has none of your own rules or lines: {why}\n")),
    };
    let readable = |written: &WrittenRule| {
        (!written.is_start).then(|| written.readable.clone().unwrap_or_else(|| written.text.clone()))
    };
    for rule in &lesson.rules {
        let text = progress.rules.get(&rule.key()).and_then(readable);
        inputs.rules.extend(
            text.and_then(|text| rule.attempt(&text).ok()).map(|attempt| (rule.name().clone(), attempt.version)),
        );
    }
    let key = path.as_deref().map_or_else(|| lesson.key.clone(), |path| store.key_of_lesson_at(path, &progress));
    let stored_lines = progress.lessons.get(&key).map(|record| &record.lines);
    // As in the window, a step that has an editor runs no lines of a later step's.
    let last = if lesson.lines_opened_by(step).is_some() { step } else { usize::MAX };
    for (own_step, open) in lesson.all_open_lines().filter(|&(own_step, _)| own_step <= last) {
        if let Some(text) = stored_lines.and_then(|lines| lines.get(&*open.name)).and_then(readable) {
            // A text that no longer fits its loop changes nothing.
            _ = lesson.write_lines(own_step, &text, inputs);
        }
    }
    let (scene, stage) = lesson.scene_and_stage(step, inputs);
    let rules = scene
        .rules
        .iter()
        .filter(|rule| inputs.rules.get(&rule.name).is_some_and(|own| own.is_right || rule.start.is_some()));
    let version = scene.stage_loop(stage, &inputs.lines).and_then(|stage_loop| stage_loop.version());
    let regions = version.iter().flat_map(|version| &version.text.regions).filter(|region| region.is_readers);
    let own: Vec<Name> = rules.map(|rule| rule.name.clone()).chain(regions.map(|region| region.name.clone())).collect();
    if !own.is_empty() {
        tell(&format!("note: found your own text for {}, from the window\n", own.join(", ")));
    }
}
