//! Gathers the files that the program carries: the lessons, and for a release, the site's program.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    list_lessons()?;
    copy_site()
}

/// Copies the program of the site that `VECBOOK_SITE` names. With none named, the copies are empty.
fn copy_site() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=VECBOOK_SITE");
    let (mut script, mut wasm) = (String::new(), Vec::new());
    if let Ok(folder) = env::var("VECBOOK_SITE") {
        println!("cargo::rerun-if-changed={folder}");
        let paths = fs::read_dir(&folder)?.flatten().filter_map(|entry| entry.path().to_str().map(String::from));
        let stem = paths.filter_map(|path| path.strip_suffix("_bg.wasm").map(String::from)).max();
        let stem = stem.ok_or("VECBOOK_SITE is not a folder that holds the site")?;
        script = fs::read_to_string(format!("{stem}.js"))? + &fs::read_to_string(Path::new(&folder).join("page.js"))?;
        wasm = fs::read(format!("{stem}_bg.wasm"))?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("site.js"), script)?;
    Ok(fs::write(Path::new(&out).join("site.wasm"), wasm)?)
}

/// Lists the files in `lessons/`, so that adding a lesson takes no Rust.
fn list_lessons() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lessons");
    let mut entries = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("lessons"))? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if path.extension().is_some_and(|extension| extension == "md") {
            // No full path is written out, so that the list still holds when the folder has moved.
            entries.push(format!(
                r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", {name:?})))"#
            ));
        }
    }
    entries.sort();
    let list = format!("&[{}]", entries.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), list)?)
}
