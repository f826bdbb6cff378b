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
#[cfg(test)]
mod tests;

pub use animation::moves;
pub use error::{ExportError, ExportWarning};
pub use formats::{FileFormat, png, rgba, svg};
pub use html::{SharedLesson, WebProgram, homework_file, is_web_page, site_pages};
pub use job::{Job, first_page, one_page, worksheet_pdf};
pub use page::{
    Content, MAX_QUESTIONS, PageLayout, PageOptions, PageRequest, PageShape, Paper, Screen, WorksheetOptions,
    WorksheetPart, check_size,
};
