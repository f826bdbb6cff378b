//! A request for some steps or a worksheet, to the bytes of files. The same request always gives the same bytes.

mod animation;
mod error;
mod formats;
#[cfg(test)]
mod hiding_tests;
mod html;
mod job;
#[cfg(test)]
mod loop_tests;
mod page;
mod settings;
#[cfg(test)]
mod settings_tests;
#[cfg(test)]
mod tests;

pub use animation::moves;
pub use error::{ExportError, ExportWarning};
pub use formats::{FileFormat, png, rgba, svg};
pub use html::{SharedLesson, WebProgram, homework_file, is_web_page, site_pages};
pub use job::{Job, first_page, one_page, worksheet_pdf};
pub use page::{
    Content, MAX_QUESTIONS, PageLayout, PageOptions, PageRequest, PageShape, Paper, SIDES, Screen, TEXT_SIZES,
    WorksheetOptions, WorksheetPart, check_size,
};
pub use settings::{Colours, ExportSettings, read_frame_arrows, read_size};
