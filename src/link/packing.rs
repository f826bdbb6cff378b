//! Data as one word that survives mail and chat: `OPENING1/NAME/DATA/end`, where 1 is the version of its format.
//!
//! NAME is only for people to read. DATA is JSON, in zlib, in URL-safe Base64, so damage shows in its checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::LinkError;

const MAX_LENGTH: usize = 100_000;

/// One kind of packed data.
pub struct Packing {
    pub opening: &'static str,
    /// The newest version of this data's format.
    pub version: u32,
    pub max_unpacked: usize,
}

impl Packing {
    /// Packs some JSON, whatever its length.
    pub fn pack(&self, words: &str, json: &[u8]) -> String {
        let words: Vec<&str> = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty()).collect();
        let data = BASE64.encode(compress_to_vec_zlib(json, 7));
        format!("{}{}/{:.60}/{data}/end", self.opening, self.version, words.join("-"))
    }

    /// Packs some JSON, unless it would be too long to be read back.
    pub fn write(&self, words: &str, json: &serde_json::Value) -> Result<String, LinkError> {
        let json = json.to_string().into_bytes();
        let packed = self.pack(words, &json);
        (packed.len() <= MAX_LENGTH && json.len() <= self.max_unpacked).then_some(packed).ok_or(LinkError::TooLong)
    }

    /// The JSON in a text that starts with the opening.
    pub fn read(&self, text: &str) -> Result<Vec<u8>, LinkError> {
        // Mail programs break long lines, and mark each line of a reply.
        let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '>').take(MAX_LENGTH + 1).collect();
        let mut parts = text.split('/');
        match parts.next().and_then(|version| version.strip_prefix(self.opening)?.parse::<u32>().ok()) {
            Some(newer) if newer > self.version => return Err(LinkError::Newer),
            Some(1..) if text.len() > MAX_LENGTH => return Err(LinkError::TooLong),
            Some(1..) => {}
            _ if self.opening.starts_with(&text) => return Err(LinkError::CutOff),
            _ => return Err(LinkError::NotOurs),
        }
        let packed = parts.nth(1).and_then(|data| BASE64.decode(data).ok()).ok_or(LinkError::CutOff)?;
        decompress_to_vec_zlib_with_limit(&packed, self.max_unpacked).map_err(|why| {
            if why.status == TINFLStatus::HasMoreOutput { LinkError::TooLong } else { LinkError::CutOff }
        })
    }
}

/// The part of a URL from its `#`.
pub fn fragment_of(url: &str) -> Result<&str, LinkError> {
    url.find('#').map(|at| &url[at..]).ok_or(LinkError::NoFragment)
}
