//! The lessons that are compiled into the binary.

/// The name and text of each file in `lessons/`, in order. The build script lists them.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// A lesson's id is its file's name, without the extension or a leading number such as `07-`.
pub fn id_of_file(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    match stem.split_once('-') {
        Some((number, id)) if number.bytes().all(|b| b.is_ascii_digit()) && !id.is_empty() => id,
        _ => stem,
    }
}
