//! Holds the source to the table of modules in `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The text of a file, or of all in a folder, without tests.
fn source(path: &Path) -> String {
    if path.file_name().unwrap().to_str().unwrap().contains("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into()
    }
}

/// The modules that follow each `crate::`, alone or in braces.
fn uses(source: &str) -> impl Iterator<Item = &str> {
    source.split("crate::").skip(1).flat_map(|rest| {
        let paths =
            rest.strip_prefix('{').map_or(vec![rest], |list| list.split('}').next().unwrap().split(',').collect());
        paths.into_iter().map(|path| path.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap())
    })
}

#[test]
fn each_module_uses_only_what_the_table_allows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let doc = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    // What a module may use includes what those may use, and so lies above it in the table.
    let mut allowed: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for row in doc.split("| Module |").nth(1).unwrap().lines().skip(2).take_while(|row| !row.is_empty()) {
        let cells: Vec<Vec<&str>> = row.split('|').map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect();
        let below = cells[3].iter().flat_map(|used| allowed[used].clone());
        allowed.insert(cells[1][0], below.chain([cells[1][0]]).collect());
    }
    for path in fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let source = source(&path);
        if ["lib", "main", "architecture", "testing"].contains(&name) {
            continue;
        }
        for used in uses(&source) {
            assert!(allowed[name].contains(&used), "`{name}` uses `{used}`");
        }
        let outside = ["std::fs", "std::time", "std::env", "std::process", "std::net", "std::thread", "web_sys"];
        let pure = !["files", "app", "cli"].contains(&name);
        assert!(!pure || !outside.iter().any(|path| source.contains(path)), "`{name}` is not pure");
        assert!(name == "app" || !source.contains("egui::"), "`{name}` knows egui");
    }
}

#[test]
fn every_output_takes_its_step_from_a_document() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for name in ["app", "cli", "export"] {
        let source = source(&root.join(name));
        // A `PageRequest` makes a document, and what a `Budget` evaluates is only measured.
        let is_allowed = |before: &str| before.ends_with("request") || before.ends_with("budget");
        let mut calls = source.match_indices(".evaluate").map(|(at, _)| source[..at].trim_end());
        assert!(calls.all(is_allowed), "`{name}` evaluates a step itself, and so could show what is hidden");
    }
}
