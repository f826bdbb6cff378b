//! What differs between the languages outside an expression.

use std::collections::BTreeSet;

use crate::expr::{Kind, Type};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// With glam.
    #[default]
    Rust,
    /// What Godot 3 and Godot 4 both accept.
    GdScript,
    /// With System.Numerics.
    CSharp,
    /// With pygame.
    Python,
}

impl Language {
    pub const ALL: [(&str, Self); 4] =
        [("Rust", Self::Rust), ("GDScript", Self::GdScript), ("C#", Self::CSharp), ("Python", Self::Python)];

    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn named(name: &str) -> Option<Self> {
        let known = Self::ALL
            .into_iter()
            .find(|(shown, language)| name.eq_ignore_ascii_case(shown) || name.eq_ignore_ascii_case(&language.id()));
        known.map(|(_, language)| language)
    }

    /// This language's one of four, given in the order of [`Self::ALL`].
    pub(super) fn pick<T: Copy>(self, each: [T; 4]) -> T {
        each[self as usize]
    }

    pub fn comment_mark(self) -> &'static str {
        self.pick(["//", "#", "//", "#"])
    }

    /// A user's words cannot end a comment, as only plain ASCII goes into it.
    pub(super) fn comment(self, words: &str) -> String {
        let plain: String = words.chars().map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' }).collect();
        format!("{} {}", self.comment_mark(), plain.trim_end_matches('\\'))
    }

    pub(super) fn case(self, snake: &str) -> String {
        let word = |(i, word): (usize, &str)| if i == 0 { word.into() } else { word[..1].to_uppercase() + &word[1..] };
        if self == Self::CSharp { snake.split('_').enumerate().map(word).collect() } else { snake.into() }
    }

    pub(super) fn binding(self, name: &str, ty: Type, value: &str) -> String {
        match self {
            Self::Rust if ty.kind == Kind::Number || ty.kind == Kind::Angle => {
                format!("let {name}: {} = {value};", if ty.list { "Vec<f32>" } else { "f32" })
            }
            Self::Rust => format!("let {name} = {value};"),
            Self::GdScript => format!("var {name} = {value}"),
            Self::CSharp => format!("var {name} = {value};"),
            Self::Python => format!("{name} = {value}"),
        }
    }

    pub(super) fn print(self, name: &str, ty: Type) -> String {
        match self {
            Self::Rust if ty.list || ty == Type::SEGMENT => format!("println!(\"{name} = {{{name}:?}}\");"),
            Self::Rust => format!("println!(\"{name} = {{{name}}}\");"),
            Self::GdScript => format!("print(\"{name} = \", {name})"),
            Self::CSharp if ty.list => format!("Console.WriteLine(\"{name} = \" + string.Join(\", \", {name}));"),
            Self::CSharp => format!("Console.WriteLine($\"{name} = {{{name}}}\");"),
            Self::Python => format!("print(f\"{name} = {{{name}}}\")"),
        }
    }

    /// The function with this name, from the language's file of helpers. They are set apart by blank lines.
    pub(super) fn helper(self, name: &str) -> Option<&'static str> {
        let all = self.pick([
            include_str!("helpers/rust.txt"),
            include_str!("helpers/gdscript.txt"),
            include_str!("helpers/csharp.txt"),
            include_str!("helpers/python.txt"),
        ]);
        let defines = |helper: &&str| {
            helper
                .lines()
                .find(|line| !line.starts_with(['/', '#']))
                .is_some_and(|line| line.contains(&format!(" {name}(")))
        };
        all.split("\n\n").map(str::trim).find(defines)
    }

    /// The whole file.
    pub(super) fn wrap(self, lines: &[String], helpers: &BTreeSet<&str>) -> String {
        let indent = self.pick(["    ", "\t", "", ""]);
        let body: String =
            lines.iter().map(|line| if line.is_empty() { "\n".into() } else { format!("{indent}{line}\n") }).collect();
        let (body, gap) = (body.trim_matches('\n'), self.pick(["\n\n", "\n\n\n", "\n\n", "\n\n\n"]));
        let helpers: String = helpers.iter().flat_map(|helper| [gap, helper]).collect();
        let import =
            |line: &'static str, word: &str| if body.contains(word) || helpers.contains(word) { line } else { "" };
        match self {
            Self::Rust => format!("{}fn main() {{\n{body}\n}}{helpers}\n", import("use glam::Vec2;\n\n", "Vec2")),
            Self::GdScript => format!(
                "extends Node\n\n\nfunc _ready():\n{}{helpers}\n",
                if body.contains("var ") { body } else { "\tpass" }
            ),
            Self::CSharp => format!(
                "using System;\nusing System.Linq;\nusing System.Numerics;\n\n{body}\n{}{helpers}\n",
                if body.contains(';') { "" } else { ";" }
            )
            .replace("\n\n\n", "\n\n"),
            Self::Python => format!(
                "{}from pygame import Vector2{helpers}{}{body}\n",
                import("import math\n\n", "math."),
                if helpers.is_empty() { "\n\n" } else { gap }
            ),
        }
    }
}
