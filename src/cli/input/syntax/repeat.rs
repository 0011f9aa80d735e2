//! Recognises a table's header when it comes again, as where `cat` has joined two files.

use super::comment;
use super::header::Header;
use super::quotes::fold_record;
use super::record::{Cell, Cells, Separator, leaves_quote_open};
use crate::cli::input::text::without_mark;

/// Whether `record` has the cells of `header` in their order, with or without a comment after them.
pub fn is_whole(record: &[u8], header: &Header) -> bool {
    let (record, scratch) = (without_mark(record), &mut Vec::new());
    let folded = fold_record(record, scratch);
    // Most lines that are no row are blank, or the start of one.
    if !Header::may_be_in(folded) {
        return false;
    }
    let before_comment = comment::start(folded).map(|at| &folded[..at]);
    let wanted = names(&header.text, header.separator);
    [record].into_iter().chain(before_comment).any(|text| names(text, header.separator) == wanted)
}

/// Whether `line` stops inside a name of several lines, and is `header` so far.
pub fn is_start(line: &[u8], header: &Header) -> bool {
    let (line, separator) = (without_mark(line), header.separator);
    if !(header.text.iter().any(is_break) && leaves_quote_open(line, separator)) {
        return false;
    }
    let closed = names(line, separator);
    names(&header.text, separator).starts_with(&closed[..closed.len() - 1])
}

/// The cells, whatever their quotes, padding and kind of line break.
fn names(record: &[u8], separator: Separator) -> Vec<Vec<u8>> {
    let (record_scratch, cell_scratch) = (&mut Vec::new(), &mut Vec::new());
    let name = |cell: Cell| {
        let lines = cell.content(cell_scratch).split(is_break).filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join(&b'\n')
    };
    Cells::new(record, separator, record_scratch).map(name).collect()
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
