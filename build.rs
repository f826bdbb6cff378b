//! Lists the files in `lessons/`, so that adding a lesson takes no Rust.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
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
