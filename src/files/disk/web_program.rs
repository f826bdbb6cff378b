//! Finding the site's program, which a web page of its own has to hold.

use std::path::Path;
use std::{env, fs};

use crate::export::WebProgram;
use crate::files::FileError;

/// The build script leaves both empty unless `VECBOOK_SITE` named a built site, as it does for a release.
const CARRIED_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/site.js"));
const CARRIED_WASM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/site.wasm"));

/// The program in the folder that `VECBOOK_SITE` names, or else the one that is carried, or else one that is near.
pub fn web_program() -> Result<WebProgram, FileError> {
    if let Some(folder) = env::var_os("VECBOOK_SITE") {
        return in_folder(folder.as_ref()).ok_or(FileError::NotASite(folder.into()));
    } else if !CARRIED_WASM.is_empty() {
        return Ok(WebProgram { script: CARRIED_SCRIPT.into(), wasm: CARRIED_WASM.into() });
    }
    // The first is the release's zip, unpacked. The second is `target/site`, as seen from `target/debug` or `target/release`.
    let own_path = env::current_exe().unwrap_or_default();
    let near = ["vecbook-site", "../site"].map(|folder| own_path.with_file_name(folder));
    near.iter().find_map(|folder| in_folder(folder)).ok_or(FileError::NoWebProgram)
}

fn in_folder(folder: &Path) -> Option<WebProgram> {
    let names = fs::read_dir(folder).ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let name = names.filter_map(|name| name.strip_suffix("_bg.wasm").map(String::from)).max()?;
    let text = |name: &str| fs::read_to_string(folder.join(name)).ok();
    let script = text(&format!("{name}.js"))? + &text("page.js")?;
    Some(WebProgram { script, wasm: fs::read(folder.join(format!("{name}_bg.wasm"))).ok()? })
}
