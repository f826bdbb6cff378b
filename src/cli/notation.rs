//! The options that choose a notation.

use crate::expr::{Notation, NotationChoice};

#[derive(clap::Args)]
pub struct NotationArguments {
    /// Give exact answers, such as √2/2, before their decimals
    #[arg(long)]
    exact: bool,
    /// How vectors and numbers are written, as in "columns, bold, decimal comma, bearings, 3 significant figures". What the lesson states comes first
    #[arg(long, value_name = "CHOICES", value_delimiter = ',')]
    notation: Vec<NotationChoice>,
}

impl NotationArguments {
    /// The `usual` notation with these options.
    pub fn apply_to(&self, usual: Notation) -> Notation {
        Notation { shows_exact: usual.shows_exact || self.exact, ..usual }.with(&self.notation)
    }
}
