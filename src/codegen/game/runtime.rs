//! The part of a game that is the same for every lesson: the window, the input, the main loop and the painting.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::Engine;
use crate::codegen::names::names_called;
use crate::drawing::{Colour, Theme};
use crate::text::Hue;

/// A line that ends with this and the names of some of the game's functions is there only if the game has those.
const ONLY_WITH: &str = "  # only with ";
/// This line stands for the constants of the colours.
const COLOURS: &str = "# The colours go here.";
/// The constants that the top of the file defines for the runtime, and the parameter of `update`.
const FROM_THE_GAME: &str = "TITLE FRAMES_A_SECOND VIEW_CENTRE VIEW_SIZE Y_IS_UP MESSAGE_HEIGHT dt";

fn text(engine: Engine) -> String {
    let constant = |(name, Colour([red, green, blue, _])): (String, Colour)| {
        let (keyword, class) = engine.pick(("", "pygame.Color"), ("const ", "Color"));
        format!("{keyword}{name} = {class}(\"#{red:02x}{green:02x}{blue:02x}\")")
    };
    let theme = Theme::Light;
    let backgrounds = [("PAPER", theme.paper()), ("GRID_COLOUR", theme.grid()), ("AXIS_COLOUR", theme.axis())];
    let inks = Hue::iter().map(|hue| (hue.to_string().to_uppercase(), theme.ink(hue)));
    let colours: Vec<String> =
        backgrounds.into_iter().map(|(name, colour)| (name.into(), colour)).chain(inks).map(constant).collect();
    // A checkout on Windows may have changed the ends of the lines.
    engine
        .pick(include_str!("runtime/pygame.txt"), include_str!("runtime/godot.txt"))
        .replace('\r', "")
        .replace(COLOURS, &colours.join("\n"))
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Every identifier that the runtime defines or calls outside a function, which no name of the lesson's may have.
pub fn names(engine: Engine) -> HashSet<String> {
    let text = text(engine);
    let unindented = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined =
        unindented.filter_map(|line| words(line).find(|word| !["var", "const", "def", "func"].contains(word)));
    defined.chain(names_called(&text)).chain(words(FROM_THE_GAME)).map(String::from).collect()
}

/// The name of the function that a piece of the runtime is, unless it is something else or the engine calls it.
fn optional_function(piece: &str) -> Option<&str> {
    let signature = piece.lines().find_map(|line| line.strip_prefix("def ").or(line.strip_prefix("func ")))?;
    words(signature).next().filter(|name| !name.starts_with('_'))
}

/// A game's own `code`, and then as much of the runtime as it needs. The game has none of the `absent` functions.
pub fn with_runtime(code: &str, engine: Engine, absent: &[&str]) -> String {
    let text = text(engine);
    let kept_line = |line| match str::split_once(line, ONLY_WITH) {
        Some((line, functions)) => functions.split(" and ").all(|function| !absent.contains(&function)).then_some(line),
        None => Some(line),
    };
    let text = text.lines().filter_map(kept_line).collect::<Vec<_>>().join("\n");
    // Two blank lines part each piece from the next.
    let mut pieces: Vec<(&str, bool)> =
        text.split("\n\n\n").map(|piece| (piece, optional_function(piece).is_none())).collect();
    let mut called: HashSet<&str> = pieces
        .iter()
        .filter(|piece| piece.1)
        .flat_map(|piece| names_called(piece.0))
        .chain(names_called(code))
        .collect();
    while let Some((piece, is_kept)) = pieces
        .iter_mut()
        .find(|(piece, is_kept)| !is_kept && optional_function(piece).is_some_and(|name| called.contains(name)))
    {
        *is_kept = true;
        called.extend(names_called(piece));
    }
    let kept: Vec<&str> = pieces.into_iter().filter(|piece| piece.1).map(|piece| piece.0).collect();
    format!("{code}\n\n\n{}\n", kept.join("\n\n\n"))
}
