//! The options that choose a notation.

use super::select::Target;
use crate::expr::{Notation, NotationChoice};

#[derive(clap::Args)]
pub struct NotationArguments {
    /// Give exact answers, such as √2/2, before their decimals. Only JSON leaves them out by default
    #[arg(long)]
    exact: bool,
    /// How vectors and numbers are written, as in "columns, bold, decimal comma, bearings, 3 significant figures". What the lesson states comes first
    #[arg(long, value_name = "CHOICES", value_delimiter = ',')]
    notation: Vec<NotationChoice>,
}

impl NotationArguments {
    /// The notation that the window would show a target in, with these options.
    pub fn for_reader_of(&self, target: &Target) -> Notation {
        self.apply_to(Notation::USUAL.with(&target.notation))
    }

    /// The `usual` notation with these options.
    pub fn apply_to(&self, usual: Notation) -> Notation {
        Notation { shows_exact: usual.shows_exact || self.exact, ..usual }.with(&self.notation)
    }
}
