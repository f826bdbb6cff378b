//! The options that choose a notation.

use super::select::Target;
use crate::expr::{Notation, NotationChoice};

#[derive(clap::Args)]
pub struct NotationArguments {
    /// Give exact answers, such as √2/2, before their decimals. By default JSON has none, and a step has only tidy ones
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
        let asked = if self.exact { Notation { shows_exact: true, omits_untidy_surds: false, ..usual } } else { usual };
        asked.with(&self.notation)
    }
}
