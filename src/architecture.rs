//! Holds the source to the table of modules in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The only modules that may touch a clock, a file or a screen.
const IMPURE: [&str; 3] = ["files", "app", "cli"];

/// What a module must name to reach outside the program. The methods are those of `Path` that look at the disk.
#[rustfmt::skip]
const OUTSIDE: [&str; 14] = [
    "std::fs", "std::time", "std::env", "std::process", "std::net", "std::thread", "web_sys", "RandomState::new",
    ".canonicalize()", ".exists()", ".is_dir()", ".is_file()", ".metadata()", ".read_dir()",
];

/// A file or a folder at the top of `src`.
struct Module {
    name: String,
    /// The module's code, without its tests and comments.
    source: String,
    /// The modules that this one may use, directly or through others. The list includes the module itself.
    allowed: BTreeSet<String>,
}

fn modules() -> Vec<Module> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut table = read_table(&fs::read_to_string(root.join("docs/architecture.md")).unwrap());
    let mut modules = Vec::new();
    for path in fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if !["lib", "main", "architecture", "testing", "doc_tests"].contains(&name.as_str()) {
            let allowed = table.remove(&name).unwrap_or_else(|| panic!("`{name}` has no row in the table"));
            modules.push(Module { name, source: source(&path), allowed });
        }
    }
    assert!(table.is_empty(), "the table has rows for modules that do not exist: {:?}", table.keys());
    modules
}

/// Reads what each module may use. A row can name only the rows above it, so the table can hold no cycle.
fn read_table(doc: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut table: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for row in doc.split("| Module |").nth(1).unwrap().lines().skip(2).take_while(|row| !row.is_empty()) {
        let cells: Vec<Vec<&str>> = row.split('|').map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect();
        let name = cells[1][0].to_owned();
        let allowed = cells[3].iter().flat_map(|&used| table[used].clone()).chain([name.clone()]).collect();
        table.insert(name, allowed);
    }
    table
}

/// The code in a Rust file, or in all those of a folder, without tests and comments.
fn source(path: &Path) -> String {
    if path.file_name().unwrap().to_str().unwrap().contains("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
    } else {
        String::new()
    }
}

/// The identifier that a text starts with.
fn identifier(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// Counts the arguments or the parameters in the text that follows an opening bracket.
fn count_arguments(text: &str) -> usize {
    let (mut count, mut depth, mut is_between_arguments) = (0, 0, true);
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        match c {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        count += usize::from(is_between_arguments);
        is_between_arguments = c == ',' && depth == 0;
    }
    count
}

impl Module {
    /// The modules that follow each `crate::`, alone or in braces.
    fn imports(&self) -> impl Iterator<Item = &str> {
        self.source.split("crate::").skip(1).flat_map(|rest| {
            let paths =
                rest.strip_prefix('{').map_or(vec![rest], |list| list.split('}').next().unwrap().split(',').collect());
            paths.into_iter().map(|path| identifier(path.trim()))
        })
    }

    /// Whether the module has an item such as `struct Lesson` or `fn parse`.
    fn defines(&self, keyword: &str, name: &str) -> bool {
        self.source.split(&format!("{keyword} ")).skip(1).any(|rest| identifier(rest) == name)
    }

    fn defines_type(&self, name: &str) -> bool {
        self.defines("struct", name) || self.defines("enum", name)
    }

    /// The public methods that this module adds to the types of other modules.
    fn added_methods(&self) -> Vec<Method<'_>> {
        let mut methods = Vec::new();
        for block in self.source.split("\nimpl").skip(1).map(|rest| rest.split("\n}").next().unwrap()) {
            let header = block.split(" {").next().unwrap();
            let owner = identifier(header.split_once(' ').unwrap().1);
            if header.contains(" for ") || self.defines_type(owner) {
                continue;
            }
            for signature in block.split("pub fn ").skip(1) {
                let parameters = signature.split_once('(').unwrap().1;
                let has_self = parameters.split([',', ')']).next().unwrap().ends_with("self");
                let arguments = count_arguments(parameters) - usize::from(has_self);
                methods.push(Method { owner, name: identifier(signature), arguments });
            }
        }
        methods
    }

    fn calls(&self, method: &Method<'_>) -> bool {
        let Method { owner, name, arguments } = *method;
        self.source.split(&format!(".{name}(")).skip(1).any(|rest| count_arguments(rest) == arguments)
            || self.source.split(&format!("{owner}::")).skip(1).any(|rest| identifier(rest) == name)
    }
}

struct Method<'a> {
    /// The type that has the method.
    owner: &'a str,
    name: &'a str,
    /// How many arguments follow `self`. This tells a scene's `values(stage, inputs)` from a map's `values()`.
    arguments: usize,
}

#[test]
fn each_module_imports_only_what_the_table_allows() {
    for module in modules() {
        for used in module.imports() {
            assert!(module.allowed.contains(used), "`{}` uses `{used}`", module.name);
        }
    }
}

/// An `impl Lesson` in `eval` can be called from `lesson` with no import, so imports alone do not show every cycle.
///
/// Calls are matched by their name and their number of arguments. A call passes if anything that its module may use has a function of that name.
#[test]
fn no_module_calls_a_method_that_a_higher_one_adds() {
    let modules = modules();
    let mut upward_calls = Vec::new();
    for higher in &modules {
        for method in higher.added_methods() {
            for lower in modules.iter().filter(|lower| !lower.allowed.contains(&higher.name)) {
                let usable = || modules.iter().filter(|module| lower.allowed.contains(&module.name));
                if lower.calls(&method)
                    && usable().any(|module| module.defines_type(method.owner))
                    && !usable().any(|module| module.defines("fn", method.name))
                {
                    let Method { owner, name, .. } = method;
                    upward_calls.push(format!("`{}` calls `{owner}::{name}` of `{}`", lower.name, higher.name));
                }
            }
        }
    }
    assert!(upward_calls.is_empty(), "{upward_calls:#?}");
}

#[test]
fn only_the_outer_modules_touch_a_clock_a_file_or_a_screen() {
    for Module { name, source, .. } in modules() {
        for path in OUTSIDE.iter().filter(|_| !IMPURE.contains(&name.as_str())) {
            assert!(!source.contains(path), "`{name}` uses `{path}`");
        }
        for path in ["egui::", "eframe::", "egui_plot::"].iter().filter(|_| name != "app") {
            assert!(!source.contains(path), "`{name}` uses `{path}`");
        }
    }
}

#[test]
fn every_output_takes_its_step_from_a_document() {
    let is_an_output = |module: &Module| ["app", "app_state", "cli", "export"].contains(&module.name.as_str());
    for Module { name, source, .. } in modules().into_iter().filter(is_an_output) {
        // A `PageRequest` makes a document, and what a `Budget` evaluates is only measured.
        let is_allowed = |before: &str| before.ends_with("request") || before.ends_with("budget");
        let mut calls = source.match_indices(".evaluate").map(|(at, _)| source[..at].trim_end());
        assert!(calls.all(is_allowed), "`{name}` evaluates a step itself, and so could show what is hidden");
    }
}
