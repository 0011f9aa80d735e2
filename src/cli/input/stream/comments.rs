//! Comments that would be a header, but do not count as one.
//!
//! Such a comment may stand above another, over rows with another separator, or where files were
//! joined. It casts doubt on the next line with numbers.

use crate::cli::input::dialect::Dialect;
use crate::cli::input::header::Header;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::Line;

/// What a comment says against the next line with numbers.
#[derive(Debug)]
pub enum Doubt {
    /// The comment on this line has just the names and any units, in another order, as `# y x` has.
    OtherOrder(u64),
    /// The comment on this line has other cells too, or a name twice. It may be a sentence.
    OtherColumns(u64),
    /// The comment names two squares, and `--between` was not given.
    TwoSquares(Refusal),
}

impl Doubt {
    /// The doubt that stands after `comment`, given any from an `earlier` one.
    #[cold]
    pub fn after(comment: &Line, earlier: Option<Self>, dialect: &Dialect) -> Option<Self> {
        if let Some(Self::OtherOrder(_)) = earlier {
            return earlier;
        }
        let (header, without_units) = Header::find_with_and_without_units(comment, dialect);
        if without_units
            .as_ref()
            .or(header.as_ref())
            .is_some_and(Header::is_just_the_names_reordered)
        {
            return Some(Self::OtherOrder(comment.number));
        }
        let doubt = match header {
            Some(header) => {
                (header.width() > dialect.size()).then_some(Self::OtherColumns(header.line))
            }
            None if dialect.start.is_some() => Header::find(comment, &Dialect::BETWEEN)
                .map(|header| Self::TwoSquares(header.refusal(Cause::HeaderOfTwoSquares, dialect))),
            None => None,
        };
        doubt.or(earlier)
    }

    /// Checks the next `line` with numbers, which holds so many `coordinates`.
    #[cold]
    pub fn check(self, line: &Line, coordinates: usize, dialect: &Dialect) -> Result<(), Refusal> {
        match self {
            Self::OtherOrder(comment) => Err(Cause::UnderOtherOrder { comment }.on(line, dialect)),
            _ if coordinates <= dialect.size() => Ok(()),
            Self::OtherColumns(comment) => {
                Err(Cause::UnderOtherColumns { comment }.on(line, dialect))
            }
            Self::TwoSquares(refusal) => Err(refusal),
        }
    }
}
