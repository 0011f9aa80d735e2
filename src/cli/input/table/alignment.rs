//! Tables that are lined up with spaces. Their words are counted, like any row's cells. But a
//! heading or cell of two words, an empty cell or a row name pushes the count along, and two of
//! those can cancel out. The columns of a screen then show that the count is wrong.
//!
//! A *ragged* row, whose words just do not line up, must still be read. So a row is refused only if
//! it could be read by place too: it has a number under each name, or it looks printed.

use super::row::Record;
use crate::cli::input::cells::Cell;
use crate::cli::input::refusal::Cause;
use crate::cli::input::text::characters::column_after;
use std::ops::Range;

/// The columns of a screen that some text takes.
type Place = Range<usize>;

/// What a row is held against.
#[derive(Debug)]
pub struct Alignment {
    /// Where the header has each coordinate's name.
    names: Vec<Place>,
    header: Layout,
    dashes: Dashes,
}

/// Where a rule under the header has its dashes. They show how wide the columns are: a number that
/// is lined up by its decimal point may stand clear of its heading.
#[derive(Clone, Debug, Default)]
pub struct Dashes(Vec<Place>);

/// Where on a screen the parts of a line are, from left to right.
#[derive(Debug)]
struct Layout {
    words: Vec<Place>,
    /// Words that only one space parts make one phrase. In the header, that is a *heading*. What
    /// lies outside the phrases is *padding*.
    phrases: Vec<Place>,
    width: usize,
}

impl Alignment {
    /// Checks the first `row`. Returns what to check the later ones with, if it stands under the
    /// names of a header that is lined up.
    #[cold]
    pub fn of_first_row(row: &Record, dashes: &Dashes) -> Result<Option<Self>, Cause> {
        if !row.header.is_lined_up() {
            return Ok(None);
        }
        let header = Layout::of(&row.header.text, &row.header.cells);
        let names = row.header.columns.iter().map(|&column| header.words[column].clone()).collect();
        let alignment = Self { names, header, dashes: dashes.clone() };
        alignment.check(row)?;
        // Once a row has shown that there are only coordinates, counting cannot go wrong.
        let has_other_cells = row.width() > alignment.names.len();
        Ok((has_other_cells && alignment.is_kept_by(row)).then_some(alignment))
    }

    /// Refuses `row` if counting picks other cells than the ones that stand under the names.
    pub fn check(&self, row: &Record) -> Result<(), Cause> {
        match self.is_kept_by(row) || self.is_ragged(row) {
            true => Ok(()),
            false => Err(Cause::ShiftedColumns),
        }
    }

    /// Whether the cells that counting picks stand under the names.
    fn is_kept_by(&self, row: &Record) -> bool {
        self.names.iter().zip(row.columns()).all(|(name, column)| {
            let overlaps = |word: Place| word.start < name.end && name.start < word.end;
            places(row.line.text, row.cells).position(overlaps) == Some(column)
        })
    }

    /// Whether counting is the only way to read `row`, which does not stand under the names.
    fn is_ragged(&self, row: &Record) -> bool {
        let layout = Layout::of(row.line.text, row.cells);
        let may_have_row_name = row.starts_left_of_the_header();
        let may_be_miscounted =
            may_have_row_name || layout.joins_words() || self.header.joins_words();
        if !may_be_miscounted || !self.gives_each_name_a_cell(&layout) {
            return true;
        }
        let is_over_a_number =
            |name: &Place| overlapping(&layout.words, name).any(|word| row.has_number(word));
        let is_printed =
            self.looks_printed(&layout) && self.keeps_to_the_columns(&layout, may_have_row_name);
        !(is_printed || self.names.iter().all(is_over_a_number))
    }

    /// Whether each name stands over padding, or over a word that is under no other name.
    fn gives_each_name_a_cell(&self, row: &Layout) -> bool {
        let word_under = |name: &Place| overlapping(&row.words, name).next();
        self.names.iter().all(|name| match word_under(name) {
            None => overlapping(&row.phrases, name).is_empty(),
            word => self.names.iter().filter(|other| word_under(other) == word).count() == 1,
        })
    }

    /// Whether a tool may have put `row` under the header. It is then padded or just as wide, and
    /// no word reaches from one heading to the next.
    fn looks_printed(&self, row: &Layout) -> bool {
        (row.phrases.len() > 1 || row.width == self.header.width)
            && row.words.iter().all(|word| overlapping(&self.header.phrases, word).len() <= 1)
    }

    /// Whether each phrase of `row` is under a heading or its dashes, or left of them all. A row
    /// name is a sign of a tool in itself, so after one a phrase may also lie between two headings.
    fn keeps_to_the_columns(&self, row: &Layout, may_have_row_name: bool) -> bool {
        let headings = &self.header.phrases;
        let free_up_to = headings[if may_have_row_name { headings.len() - 1 } else { 0 }].start;
        row.phrases.iter().all(|phrase| {
            phrase.end <= free_up_to
                || !overlapping(headings, phrase).is_empty()
                || !overlapping(&self.dashes.0, phrase).is_empty()
        })
    }
}

impl Dashes {
    pub fn of(rule: &Record) -> Self {
        Self(places(rule.line.text, rule.cells).collect())
    }
}

impl Layout {
    fn of(text: &[u8], cells: &[Cell]) -> Self {
        let words: Vec<_> = places(text, cells).collect();
        let runs = words.chunk_by(|word, next| next.start <= word.end + 1);
        let phrases = runs.map(|run| run[0].start..run[run.len() - 1].end).collect();
        Self { words, phrases, width: column_after(text, 0) }
    }

    /// Whether two of its words may be one cell.
    fn joins_words(&self) -> bool {
        self.phrases.len() < self.words.len()
    }
}

/// Where on a screen each of the `cells` of `text` is.
fn places(text: &[u8], cells: &[Cell]) -> impl Iterator<Item = Place> {
    let (mut byte, mut column) = (0, 0);
    let mut move_to = move |next: usize| {
        (byte, column) = (next, column_after(&text[byte..next], column));
        column
    };
    cells.iter().map(move |cell| move_to(cell.span.start)..move_to(cell.span.end))
}

/// Which of a line's `parts` share a column with `place`. There may be thousands, so this bisects.
fn overlapping(parts: &[Place], place: &Place) -> Range<usize> {
    let first = parts.partition_point(|part| part.end <= place.start);
    first..parts.partition_point(|part| part.start < place.end)
}
