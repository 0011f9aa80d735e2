//! A header behind a comment's `#`, as numpy writes it.

use super::Found;
use crate::cli::input::cells::{Cells, Separator};
use crate::cli::input::dialect::Dialect;
use crate::cli::input::header::Header;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::table::Table;
use crate::cli::input::text::{Extent, Line};

/// The last comment above the first filled line. No other can be a header.
#[derive(Debug)]
pub struct LastComment {
    extent: Extent,
    /// What it would be as a header.
    header: Option<Header>,
    /// What it would be under `--between`, if that was not given.
    header_for_between: Option<Header>,
}

impl LastComment {
    pub fn new(comment: &Line, extent: Extent, dialect: &Dialect) -> Self {
        // One that uses a name twice is taken for a sentence.
        let find =
            |dialect| Header::find(comment, dialect).filter(|found| !found.names_a_column_twice);
        let header_for_between = dialect.start.and_then(|_| find(&Dialect::BETWEEN));
        Self { extent, header: find(dialect), header_for_between }
    }

    /// It is a header if it has as many cells as the `first` filled line. One that is just `x y`
    /// says nothing new, and may stand over any stream. So may `x,y`, unless `first` is a row under
    /// it.
    pub fn into_header(self, first: &Line, dialect: &Dialect) -> Result<Option<Found>, Refusal> {
        let fit = |header: Header| {
            let width = Cells::new(first.text, 0, header.separator).count();
            header.with_width(width)
        };
        let header = match (self.header.and_then(fit), self.header_for_between.and_then(fit)) {
            (None, Some(header)) => return Err(header.refusal(Cause::HeaderOfTwoSquares, dialect)),
            (header, _) => header,
        };
        let counts = |header: &Header| {
            !header.is_just_the_names_in_order()
                || header.separator != Separator::Spaces
                    && Table::new(header.clone(), *dialect, None).fits(first)
        };
        Ok(header.filter(counts).map(|header| Found { header, extent: self.extent }))
    }
}
