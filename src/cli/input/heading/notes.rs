//! Remembers the lines that were passed over, to warn of any that may have been data.

use super::readings;
use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::{Cause, Hint};
use crate::cli::input::syntax::{Header, Parsed, Table, Tail, comment};
use crate::cli::input::text::bytes::{split_sign, words};
use crate::cli::input::text::{Line, fold};
use crate::cli::input::warning::Warning;

const TITLE_LIMIT: usize = 10;

#[derive(Debug)]
pub struct Notes {
    dialect: Dialect,
    /// The first few titles and headers, with their line numbers.
    titles: Vec<(u64, Vec<u8>)>,
    first_line_with_text: Option<u64>,
    first_line_with_number: Option<u64>,
    /// The last line that was not blank, if it is a comment that would change the columns without
    /// its `#`. numpy writes its header so.
    commented_header: Option<(u64, Header)>,
}

impl Notes {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            titles: Vec::new(),
            first_line_with_text: None,
            first_line_with_number: None,
            commented_header: None,
        }
    }

    pub fn has_room_for_a_title(&self) -> bool {
        self.titles.len() < TITLE_LIMIT
    }

    /// Notes a title, or a header, which may yet prove to be one.
    pub fn add_title(&mut self, line: &Line) {
        self.commented_header = None;
        self.first_line_with_text.get_or_insert(line.number);
        if self.has_room_for_a_title() {
            self.titles.push((line.number, line.text.to_vec()));
        }
        if self.first_line_with_number.is_none() && has_number(line.text) {
            self.first_line_with_number = Some(line.number);
        }
    }

    /// Notes a blank line or a comment.
    pub fn add_blank(&mut self, line: &Line) {
        if let Some(text) = comment::whole_line(fold(line.text, &mut Vec::new())) {
            self.first_line_with_text.get_or_insert(line.number);
            let readings = readings::of(&Line { text, ..*line }, &self.dialect);
            let header = readings.unwrap_or_default().into_iter().next();
            let header = header.filter(|header| !header.is_redundant());
            self.commented_header = header.map(|header| (line.number, header));
        }
    }

    /// Says what a refused line with no header above it may have been meant as.
    pub fn add_hint(&self, parsed: &mut Parsed) {
        let Tail::Refused(refusal) = &mut parsed.tail else { return };
        let is_word = matches!(refusal.cause(), Cause::Word | Cause::NameWithoutBoard);
        if let Some((line, _)) = self.commented_header {
            refusal.add(Hint::CommentedHeader { line });
        } else if is_word && parsed.tokens.is_empty() {
            refusal.add(Hint::Header);
        }
    }

    /// Whether the `refused` text, or a title, would be a header under `--between`.
    pub fn suggest_between(&self, refused: &[u8]) -> bool {
        let is_header = |text: &[u8]| readings::is_header(&Line::whole(text, 0), &Dialect::BETWEEN);
        self.dialect.start.is_some()
            && (is_header(refused) || self.titles.iter().any(|(_, text)| is_header(text)))
    }

    /// A title above `header_line` that reads as a row under it.
    pub fn row_above(&self, header: &Header, header_line: u64) -> Option<(u64, Warning)> {
        let is_row = |number: u64, text: &[u8]| {
            let mut parsed = Parsed::default();
            Table::new(header.clone(), self.dialect).parse(&Line::whole(text, number), &mut parsed);
            !parsed.tokens.is_empty()
        };
        let mut titles = self.titles.iter().filter(|(number, _)| *number < header_line);
        let (number, _) = titles.find(|(number, text)| is_row(*number, text))?;
        Some((*number, Warning::RowAboveHeader))
    }

    /// A comment that would be the header of `first`, the first line of data.
    pub fn commented_header_of(&self, first: &Parsed) -> Option<(u64, Warning)> {
        let (number, header) = self.commented_header.as_ref()?;
        (header.width == first.tokens.len()).then_some((*number, Warning::CommentedHeader))
    }

    /// What may be data, where no query follows.
    pub fn lost_data(&self) -> Option<(u64, Warning)> {
        if self.dialect.lists_walls {
            // A drawing's rows that start with `# ` are comments.
            return Some((self.first_line_with_text?, Warning::NoWalls));
        }
        Some((self.first_line_with_number?, Warning::DataTakenForHeading))
    }
}

fn has_number(text: &[u8]) -> bool {
    let starts_with_digit = |word| split_sign(word).1.first().is_some_and(u8::is_ascii_digit);
    words(fold(text, &mut Vec::new())).any(starts_with_digit)
}
