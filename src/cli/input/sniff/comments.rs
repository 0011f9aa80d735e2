//! The comments above the first filled line, where numpy writes its header.

use crate::cli::input::cells::Cells;
use crate::cli::input::dialect::Dialect;
use crate::cli::input::header::Header;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::Line;

#[derive(Debug, Default)]
pub struct Comments {
    /// What the last would be as a header, and as one of two squares where that is not asked for.
    last: Option<Header>,
    last_for_between: Option<Header>,
    /// The line of one that names the coordinates among other cells.
    wider: Option<u64>,
}

impl Comments {
    pub fn note(&mut self, comment: &Line, dialect: &Dialect) {
        // A sentence may well use a name twice.
        let find =
            |dialect| Header::find(comment, dialect).filter(|header| !header.names_a_column_twice);
        self.last = find(dialect);
        self.last_for_between = dialect.start.and_then(|_| find(&Dialect::BETWEEN));
        if self
            .last
            .iter()
            .chain(&self.last_for_between)
            .any(|header| header.width() > dialect.size())
        {
            self.wider = Some(comment.number);
        }
    }

    /// The last comment, if it is the header of the `first` filled line. One that is just `x y` is
    /// not: it changes nothing, and may stand over any stream.
    pub fn header_of(
        &mut self,
        first: &Line,
        dialect: &Dialect,
    ) -> Result<Option<Header>, Refusal> {
        let fit = |header: Header| {
            let width = Cells::new(first.text, 0, header.separator).count();
            header.with_width(width)
        };
        let is_needed = |header: &Header| !header.columns.iter().copied().eq(0..header.width());
        match (self.last.take().and_then(fit), self.last_for_between.take().and_then(fit)) {
            (None, Some(header)) => Err(header.refusal(Cause::HeaderOfTwoSquares, dialect)),
            (header, _) => Ok(header.filter(is_needed)),
        }
    }

    /// Checks the `first` line of a stream, which holds so many `coordinates`.
    pub fn check_stream(
        &self,
        first: &Line,
        coordinates: usize,
        dialect: &Dialect,
    ) -> Result<(), Refusal> {
        match self.wider.filter(|_| coordinates > dialect.size()) {
            Some(line) => Err(Cause::UnderUnfitComment { line }.on(first, dialect)),
            None => Ok(()),
        }
    }
}
