//! Finding the site's program, which a web page of its own has to hold.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::export::WebProgram;
use crate::files::FileError;

/// The build script leaves both empty unless `VECBOOK_SITE` named a built site, as it does for a release.
const CARRIED_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/site.js"));
const CARRIED_WASM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/site.wasm"));

/// The program in the folder that `VECBOOK_SITE` names, or else the one that is carried, or else one that is near.
pub fn web_program() -> Result<WebProgram, FileError> {
    let Some((folder, name)) = built_site()? else {
        return Ok(WebProgram { script: CARRIED_SCRIPT.into(), wasm: CARRIED_WASM.into() });
    };
    let unreadable = |cause| FileError::Read { name: folder.display().to_string(), cause };
    let text = |name: &str| fs::read_to_string(folder.join(name)).map_err(unreadable);
    let script = text(&format!("{name}.js"))? + &text("page.js")?;
    Ok(WebProgram { script, wasm: fs::read(folder.join(format!("{name}_bg.wasm"))).map_err(unreadable)? })
}

/// Fails if [`web_program`] would find none. This reads no file, so a dialog can ask in every frame.
pub fn check_web_program() -> Result<(), FileError> {
    built_site().map(drop)
}

/// The folder of the site that is to be used, and the name of its program. `None` stands for the one that is carried.
fn built_site() -> Result<Option<(PathBuf, String)>, FileError> {
    let with_name = |folder: PathBuf| program_name(&folder).map(|name| (folder, name));
    if let Some(folder) = env::var_os("VECBOOK_SITE") {
        return with_name(folder.clone().into()).map(Some).ok_or(FileError::NotASite(folder.into()));
    } else if !CARRIED_WASM.is_empty() {
        return Ok(None);
    }
    // The second is `target/site`, as seen from `target/debug`. The third is the same for a program that `cargo install` moved.
    let own_path = env::current_exe().unwrap_or_default();
    let in_source = concat!(env!("CARGO_MANIFEST_DIR"), "/target/site");
    let near = [own_path.with_file_name("vecbook-site"), own_path.with_file_name("../site"), in_source.into()];
    near.into_iter().find_map(with_name).map(Some).ok_or(FileError::NoWebProgram)
}

fn program_name(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder).ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let name = names.filter_map(|name| name.strip_suffix("_bg.wasm").map(String::from)).max()?;
    [&format!("{name}.js"), "page.js"].iter().all(|script| folder.join(script).is_file()).then_some(name)
}
