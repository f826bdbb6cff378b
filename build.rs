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
            entries.push(format!("({name:?}, include_str!({path:?}))"));
        }
    }
    entries.sort();
    let list = format!("&[{}]", entries.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), list)?)
}
