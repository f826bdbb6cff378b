//! Text as it is before typesetting: words, TeX, and the inks that tie symbols to their variables.

mod decode;
mod ink;
mod paragraph;
mod rich;
mod safe_url;
pub mod template;
pub mod tex;

pub use decode::{DecodeError, decode};
pub use ink::{Hue, Ink, VariableId};
pub use paragraph::{Nesting, Paragraph, ParagraphKind, Table};
pub use rich::{Face, Maths, Run, Text, Working, WrittenForm};
pub use safe_url::SafeUrl;
pub use tex::{parse_tex, plain_maths};
