//! The rival ways to read a line as a header.
//!
//! There are several only if two separators both serve, or if a `#` may start a comment or be part
//! of a name, as in `Order # old,x,y`. The first row picks the first reading that it fits, in this
//! order:
//!
//! 1. The line without its comment, with [strict](Naming::Strict) names.
//! 2. If that is no header, the same with [loose](Naming::Loose) names, such as `'x'`.
//! 3. The whole line, `#` and all, once for each separator but spaces.
//!
//! Separators are tried in the order of [`Separator::ALL`]. Without the first reading, the others
//! count only for a line that would be refused as data.

use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::Refusal;
use crate::cli::input::syntax::{
    FreeParser, Header, Naming, Parsed, Separator, comment, fold_record,
};
use crate::cli::input::text::{Line, unfolded_prefix, without_mark};

/// The headers that `line` can be, the likeliest first.
pub fn of(line: &Line, dialect: &Dialect) -> Result<Vec<Header>, Refusal> {
    let mut scratch = Vec::new();
    let folded = fold_record(line.text, &mut scratch);
    if line.is_long || !Header::may_be_in(folded) {
        return Ok(Vec::new());
    }
    // Between spaces a `#` is a cell of its own, and never part of a name.
    let separators = Separator::ALL.into_iter().filter(|&separator| separator != Separator::Spaces);
    let whole = separators.filter_map(|separator| from_record(line, separator, dialect)).collect();
    match before_comment(line.text, folded, Naming::Strict, dialect) {
        Ok(None) => {
            let loose = before_comment(line.text, folded, Naming::Loose, dialect);
            let headers = merge(Ok(loose.unwrap_or_default()), whole)?;
            // These looser readings must not turn data or a comment into a header.
            let is_header = !headers.is_empty() && is_refused_outside_tables(line, dialect);
            Ok(if is_header { headers } else { Vec::new() })
        }
        strict => merge(strict, whole),
    }
}

pub fn is_header(line: &Line, dialect: &Dialect) -> bool {
    of(line, dialect).is_ok_and(|readings| !readings.is_empty())
}

/// The header that all of `record` is, whatever its names hold.
pub fn from_record(record: &Line, separator: Separator, dialect: &Dialect) -> Option<Header> {
    let find = |naming| Header::new(record.text, separator, naming, dialect).ok().flatten();
    let header = find(Naming::Strict).or_else(|| find(Naming::Loose))?;
    Some(Header { may_be_title: true, ..header })
}

/// The header that `text` is without its comment, by the first separator that makes it one.
fn before_comment(
    text: &[u8],
    folded: &[u8],
    naming: Naming,
    dialect: &Dialect,
) -> Result<Option<Header>, Refusal> {
    let comment = comment::start(folded).map(|at| folded.split_at(at));
    let split = |separator| {
        let before = match comment {
            // Between tabs `#` can name a column, but never at the cost of a square before it.
            Some((before, [_, b'\t', ..]))
                if separator == Separator::Tab && !before.iter().any(u8::is_ascii_digit) =>
            {
                None
            }
            comment => comment.map(|(before, _)| before),
        };
        let Some(before) = before else { return Header::new(text, separator, naming, dialect) };
        let spaces = before.iter().rev().take_while(|&&byte| byte == b' ').count();
        let written = without_mark(unfolded_prefix(text, before.len() - spaces));
        let header = Header::new(before, separator, naming, dialect)?;
        Ok(header.map(|header| Header { text: written.to_vec(), ..header }))
    };
    Separator::ALL.into_iter().map(split).find_map(Result::transpose).transpose()
}

/// Puts the reading without the comment before those of the `whole` line.
fn merge(
    likeliest: Result<Option<Header>, Refusal>,
    mut whole: Vec<Header>,
) -> Result<Vec<Header>, Refusal> {
    match likeliest {
        Ok(Some(mut header)) => {
            let is_same = |other: &Header| {
                (other.separator, &other.columns) == (header.separator, &header.columns)
            };
            if let Some(position) = whole.iter().position(is_same) {
                // What looked like a comment may hold more names.
                Header {
                    text: header.text,
                    width: header.width,
                    has_moves: header.has_moves,
                    ..
                } = whole.remove(position);
            }
            whole.insert(0, header);
            Ok(whole)
        }
        Err(refusal) if whole.is_empty() => Err(refusal),
        Ok(None) | Err(_) => Ok(whole),
    }
}

fn is_refused_outside_tables(line: &Line, dialect: &Dialect) -> bool {
    let mut parsed = Parsed::default();
    FreeParser::new(*dialect).parse(line, &mut parsed);
    parsed.is_refused()
}
