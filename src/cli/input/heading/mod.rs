//! What stands above the first query: titles, a header and comments.
//!
//! A line that would be refused may be a title, so its refusal is held back. A header proves that
//! it was one. If a number, `END`, the end of input or an eleventh title comes first, the first
//! held line is refused after all. A header that [may be a title](Header::may_be_title) itself
//! leaves that door open until its first row.
//!
//! A name may hold line breaks, which looks like a title with a stray quote until the quote closes.
//! So [`spanning`] follows that reading alongside, and the first to succeed wins.

mod notes;
pub mod readings;
mod spanning;

use super::query::Dialect;
use super::refusal::{Cause, Hint};
use super::syntax::{FreeParser, Header, Parsed, Table, Tail};
use super::text::Line;
use super::warning::Warning;
use notes::Notes;
use spanning::Spanning;
use std::mem;

#[derive(Debug)]
pub enum Verdict {
    /// The line belongs to the heading, as far as can be told.
    Above,
    /// This line, the one just read or an earlier one, is refused.
    Refused(Box<RefusedLine>),
    /// The heading is over, and the line just read is the first of the data.
    Data { header: Option<Header>, warnings: Vec<(u64, Warning)> },
    /// The input ended with its heading.
    Empty { header: Option<Header>, warnings: Vec<(u64, Warning)> },
}

#[derive(Debug)]
pub struct RefusedLine {
    pub text: Vec<u8>,
    pub parsed: Parsed,
}

#[derive(Debug, Default)]
enum State {
    /// Nothing has been refused since the top, or since the last header.
    #[default]
    Clear,
    /// This line is a title if a header follows.
    Holding(Box<RefusedLine>),
    /// This line is refused, unless a quote that is still open closes into a header.
    Failing(Box<RefusedLine>),
}

#[derive(Debug)]
enum Role {
    /// Or a comment.
    Blank,
    /// With the ways to read it.
    Header(Vec<Header>),
    /// Numbers, `END` or a row, with the header that it fits.
    Data {
        header: Option<Header>,
        parsed: Parsed,
    },
    Refused {
        parsed: Parsed,
        may_be_title: bool,
    },
}

#[derive(Debug)]
pub struct Heading {
    dialect: Dialect,
    /// Someone at a terminal wants each error at once.
    takes_titles: bool,
    free: FreeParser,
    state: State,
    /// The ways to read the last header, the likeliest first, and its line.
    headers: Vec<Header>,
    header_line: u64,
    spanning: Spanning,
    notes: Notes,
}

impl Heading {
    pub fn new(dialect: Dialect, takes_titles: bool) -> Self {
        Self {
            dialect,
            takes_titles,
            free: FreeParser::new(dialect),
            state: State::Clear,
            headers: Vec::new(),
            header_line: 0,
            spanning: Spanning::default(),
            notes: Notes::new(dialect),
        }
    }

    pub fn read(&mut self, line: &Line) -> Verdict {
        if let Some((number, header)) = self.spanning.close(line, &self.dialect) {
            (self.state, self.headers, self.header_line) = (State::Clear, vec![header], number);
            return Verdict::Above;
        }
        let state = match (mem::take(&mut self.state), self.classify(line)) {
            (failing @ State::Failing(_), _) => failing,
            (state, Role::Blank) => {
                self.notes.add_blank(line);
                state
            }
            (_, Role::Header(readings)) => {
                (self.headers, self.header_line) = (readings, line.number);
                self.pass_over(line);
                State::Clear
            }
            (State::Clear, Role::Data { header, parsed }) => {
                return self.begin_data(header, &parsed);
            }
            (State::Clear, Role::Refused { mut parsed, may_be_title }) => {
                if self.headers.is_empty() {
                    self.notes.add_hint(&mut parsed);
                }
                let first = Box::new(RefusedLine { text: line.text.to_vec(), parsed });
                self.hold(first, line, may_be_title)
            }
            (State::Holding(first), Role::Data { .. }) => State::Failing(first),
            (State::Holding(first), Role::Refused { may_be_title, .. }) => {
                self.hold(first, line, may_be_title)
            }
        };
        match state {
            State::Failing(first) if !self.spanning.is_open() => self.refuse(first),
            state => {
                self.state = state;
                Verdict::Above
            }
        }
    }

    /// Where the header of a [`Verdict`] starts.
    pub fn header_line(&self) -> u64 {
        self.header_line
    }

    /// Tells what the end of input makes of the lines so far.
    pub fn finish(&mut self) -> Verdict {
        match mem::take(&mut self.state) {
            State::Clear => {
                let row_above = self.headers.first().and_then(|header| self.row_above(header));
                Verdict::Empty {
                    header: self.headers.first().cloned(),
                    warnings: row_above.into_iter().chain(self.notes.lost_data()).collect(),
                }
            }
            State::Holding(first) | State::Failing(first) => self.refuse(first),
        }
    }

    /// A line is a row if it can be one, and only otherwise a header.
    fn classify(&mut self, line: &Line) -> Role {
        let mut as_free = Parsed::default();
        self.free.parse(line, &mut as_free);
        let mut as_likeliest_row = None;
        for header in &self.headers {
            let (mut table, mut parsed) =
                (Table::new(header.clone(), self.dialect), Parsed::default());
            table.parse(line, &mut parsed);
            if table.is_mid_row() || !parsed.tokens.is_empty() {
                return Role::Data { header: Some(header.clone()), parsed };
            }
            as_likeliest_row.get_or_insert(parsed);
        }
        // Numbers are no title, even where they are no row.
        let is_data_if_free = !as_free.is_refused() && !as_free.is_blank();
        let mut parsed = as_likeliest_row.unwrap_or(as_free);
        match (readings::of(line, &self.dialect), &parsed.tail) {
            (Ok(readings), _) if !readings.is_empty() => Role::Header(readings),
            (Err(refusal), _) => {
                parsed.refuse(refusal);
                Role::Refused { parsed, may_be_title: true }
            }
            (_, Tail::Refused(refusal)) => {
                let is_too_long = line.is_long || refusal.cause() == Cause::LongToken;
                Role::Refused { parsed, may_be_title: !is_too_long && !is_data_if_free }
            }
            _ if parsed.is_blank() => Role::Blank,
            _ => Role::Data { header: self.headers.first().cloned(), parsed },
        }
    }

    /// The state after refused `line`, which is `first` or follows it.
    fn hold(&mut self, first: Box<RefusedLine>, line: &Line, may_be_title: bool) -> State {
        if !(may_be_title && self.takes_titles) {
            return State::Failing(first);
        }
        let has_room = self.notes.has_room_for_a_title()
            && self.headers.first().is_none_or(|header| header.may_be_title);
        self.pass_over(line);
        if has_room { State::Holding(first) } else { State::Failing(first) }
    }

    fn pass_over(&mut self, line: &Line) {
        self.notes.add_title(line);
        if self.takes_titles {
            self.spanning.open(line);
        }
    }

    fn refuse(&self, mut first: Box<RefusedLine>) -> Verdict {
        if self.headers.is_empty()
            && self.notes.suggest_between(&first.text)
            && let Tail::Refused(refusal) = &mut first.parsed.tail
        {
            refusal.add(Hint::HeaderOfTwoSquares);
        }
        Verdict::Refused(first)
    }

    fn begin_data(&self, header: Option<Header>, first: &Parsed) -> Verdict {
        let doubt = match &header {
            Some(header) => self.row_above(header),
            None => self.notes.commented_header_of(first),
        };
        let is_end = first.tokens.is_empty() && matches!(first.tail, Tail::End { .. });
        let lost_data = self.notes.lost_data().filter(|_| is_end);
        Verdict::Data { header, warnings: doubt.into_iter().chain(lost_data).collect() }
    }

    fn row_above(&self, header: &Header) -> Option<(u64, Warning)> {
        self.notes.row_above(header, self.header_line)
    }
}
