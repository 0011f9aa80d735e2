//! What stands above the first query: titles, a header and comments.
//!
//! A line that would be refused may be a title, so its refusal is held back. A header proves that
//! it was one. If a number, `END`, the end of input or an eleventh title comes first, the first
//! held line is refused after all. A header that [may be a title](Header::may_be_title) itself
//! leaves that door open until its first row.
//!
//! A name may hold line breaks, which looks like a title with a stray quote until the quote closes.
//! So both readings go on side by side, and the first to succeed wins.

use super::query::Dialect;
use super::refusal::{Cause, Hint};
use super::syntax::{FreeParser, Growth, Header, OpenRecord, Parsed, Separator, Table, Tail};
use super::syntax::{comment, header};
use super::text::bytes::{split_sign, words};
use super::text::{Ending, Line, fold};
use super::warning::Warning;
use std::mem;

const TITLE_LIMIT: usize = 10;

#[derive(Debug)]
pub enum Verdict {
    /// The line belongs to the heading, as far as can be told.
    Above,
    /// This line, the one just read or an earlier one, is refused.
    Refused(Box<RefusedLine>),
    /// The heading is over. If the input `has_data`, the line just read is its first.
    Over { header: Option<Header>, warnings: Vec<(u64, Warning)>, has_data: bool },
}

#[derive(Debug)]
pub struct RefusedLine {
    pub text: Vec<u8>,
    pub parsed: Parsed,
}

#[derive(Debug)]
enum State {
    /// Nothing has been refused since the top, or since the last header.
    Clear,
    /// This line is a title if a header follows.
    Holding(Box<RefusedLine>),
    /// This line is refused, unless a quote that is still open closes into a header.
    Failing(Box<RefusedLine>),
}

#[derive(Debug)]
enum Kind {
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
    /// The ways to read the last header, the likelier first, and its line.
    headers: Vec<Header>,
    header_line: u64,
    /// The first few titles and headers, with their line numbers.
    lines_above: Vec<(u64, Vec<u8>)>,
    first_line_with_number: Option<u64>,
    /// The last line that was not blank, if it is a comment that would change the columns without
    /// its `#`.
    commented_header: Option<(u64, Header)>,
    /// What may become a header that spans lines: one at most for each separator.
    open_headers: Vec<OpenRecord>,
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
            lines_above: Vec::new(),
            first_line_with_number: None,
            commented_header: None,
            open_headers: Vec::new(),
        }
    }

    pub fn read(&mut self, line: &Line) -> Verdict {
        if let Some((number, header)) = self.close_header(line) {
            self.adopt(number, vec![header]);
        } else if !matches!(self.state, State::Failing(_)) {
            match self.classify(line) {
                Kind::Blank => self.note_comment(line),
                Kind::Header(readings) => {
                    self.adopt(line.number, readings);
                    self.note_line_above(line);
                }
                Kind::Refused { parsed, may_be_title } => self.hold(line, parsed, may_be_title),
                Kind::Data { header, parsed } => {
                    match mem::replace(&mut self.state, State::Clear) {
                        State::Clear => return self.conclude(header, Some(&parsed)),
                        State::Holding(first) | State::Failing(first) => {
                            self.state = State::Failing(first);
                        }
                    }
                }
            }
        }
        match mem::replace(&mut self.state, State::Clear) {
            State::Failing(first) if self.open_headers.is_empty() => self.refuse(first),
            state => {
                self.state = state;
                Verdict::Above
            }
        }
    }

    /// Tells what the end of input makes of the lines so far.
    pub fn finish(&mut self) -> Verdict {
        match mem::replace(&mut self.state, State::Clear) {
            State::Clear => self.conclude(self.headers.first().cloned(), None),
            State::Holding(first) | State::Failing(first) => self.refuse(first),
        }
    }

    fn classify(&mut self, line: &Line) -> Kind {
        let mut as_free = Parsed::default();
        self.free.parse(line, &mut as_free);
        let mut likeliest = None;
        for header in &self.headers {
            let (is_row, parsed) = self.read_as_row(line, header);
            if is_row {
                return Kind::Data { header: Some(header.clone()), parsed };
            }
            likeliest.get_or_insert(parsed);
        }
        // Numbers are no title, even where they are no row.
        let is_data_if_free = !as_free.is_refused() && !as_free.is_blank();
        let mut parsed = likeliest.unwrap_or(as_free);
        match header::readings(line, &self.dialect) {
            Ok(readings) if !readings.is_empty() => return Kind::Header(readings),
            Ok(_) => {}
            Err(refusal) => {
                parsed.refuse(refusal);
                return Kind::Refused { parsed, may_be_title: true };
            }
        }
        match &parsed.tail {
            Tail::Refused(refusal) => {
                let is_too_long = line.is_long || refusal.cause() == Cause::LongToken;
                Kind::Refused { parsed, may_be_title: !is_too_long && !is_data_if_free }
            }
            _ if parsed.is_blank() => Kind::Blank,
            _ => Kind::Data { header: self.headers.first().cloned(), parsed },
        }
    }

    /// Whether `line` is or starts a row under `header`, and what it says there.
    fn read_as_row(&self, line: &Line, header: &Header) -> (bool, Parsed) {
        let (mut table, mut parsed) = (Table::new(header.clone(), self.dialect), Parsed::default());
        table.parse(line, &mut parsed);
        (table.is_mid_row() || !parsed.tokens.is_empty(), parsed)
    }

    fn adopt(&mut self, number: u64, readings: Vec<Header>) {
        (self.state, self.headers, self.header_line) = (State::Clear, readings, number);
    }

    fn hold(&mut self, line: &Line, mut parsed: Parsed, may_be_title: bool) {
        let has_room = self.takes_titles
            && self.lines_above.len() < TITLE_LIMIT
            && self.headers.first().is_none_or(|header| header.may_be_title);
        if self.headers.is_empty() {
            self.add_hints(&mut parsed);
        }
        let first = match mem::replace(&mut self.state, State::Clear) {
            State::Clear => Box::new(RefusedLine { text: line.text.to_vec(), parsed }),
            State::Holding(first) | State::Failing(first) => first,
        };
        let is_held = may_be_title && has_room;
        self.state = if is_held { State::Holding(first) } else { State::Failing(first) };
        if may_be_title && self.takes_titles {
            self.note_line_above(line);
        }
    }

    fn add_hints(&self, parsed: &mut Parsed) {
        let Tail::Refused(refusal) = &mut parsed.tail else { return };
        let is_word = matches!(refusal.cause(), Cause::Word | Cause::NameWithoutBoard);
        if let Some((line, _)) = &self.commented_header {
            refusal.add(Hint::CommentedHeader { line: *line });
        } else if is_word && parsed.tokens.is_empty() {
            refusal.add(Hint::Header);
        }
    }

    fn note_comment(&mut self, line: &Line) {
        if let Some(text) = comment::whole_line(fold(line.text, &mut Vec::new())) {
            let readings = header::readings(&Line { text, ..*line }, &self.dialect);
            let header = readings.unwrap_or_default().into_iter().next();
            let header = header.filter(|header| !header.is_redundant());
            self.commented_header = header.map(|header| (line.number, header));
        }
    }

    fn note_line_above(&mut self, line: &Line) {
        self.commented_header = None;
        if self.lines_above.len() < TITLE_LIMIT {
            self.lines_above.push((line.number, line.text.to_vec()));
        }
        if self.first_line_with_number.is_none() && has_number(line.text) {
            self.first_line_with_number = Some(line.number);
        }
        if self.takes_titles {
            self.open_header(line);
        }
    }

    fn open_header(&mut self, line: &Line) {
        let text = line.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line.text);
        for separator in Separator::ALL {
            if self.open_headers.iter().all(|record| record.separator() != separator) {
                self.open_headers.extend(OpenRecord::start(&Line { text, ..*line }, separator));
            }
        }
    }

    /// The header that `line` completes, and the number of its first line.
    fn close_header(&mut self, line: &Line) -> Option<(u64, Header)> {
        let mut found = None;
        self.open_headers.retain_mut(|record| {
            let growth = record.push(line);
            if growth == Growth::Complete && found.is_none() {
                let header =
                    header::from_record(&record.joined(), record.separator(), &self.dialect);
                found = header.map(|header| (record.joined().number, header));
            }
            growth == Growth::Open && line.ending != Ending::Last
        });
        found
    }

    fn refuse(&mut self, mut first: Box<RefusedLine>) -> Verdict {
        let names_two_squares = |text: &Vec<u8>| {
            let readings = header::readings(&Line::whole(text, 0), &Dialect::BETWEEN);
            readings.is_ok_and(|readings| !readings.is_empty())
        };
        let mut titles = self.lines_above.iter().map(|(_, text)| text);
        if self.dialect.start.is_some()
            && self.headers.is_empty()
            && (names_two_squares(&first.text) || titles.any(names_two_squares))
            && let Tail::Refused(refusal) = &mut first.parsed.tail
        {
            refusal.add(Hint::HeaderOfTwoSquares);
        }
        Verdict::Refused(first)
    }

    /// Ends the heading above `first`, the first line of data.
    fn conclude(&self, header: Option<Header>, first: Option<&Parsed>) -> Verdict {
        let mut warnings = Vec::new();
        if let Some(header) = &header {
            let is_row = |(number, text): &&(u64, Vec<u8>)| {
                let (_, parsed) = self.read_as_row(&Line::whole(text, *number), header);
                *number < self.header_line && !parsed.tokens.is_empty()
            };
            let row_above = self.lines_above.iter().find(is_row);
            warnings.extend(row_above.map(|&(number, _)| (number, Warning::RowAboveHeader)));
        } else if let Some((number, header)) = &self.commented_header
            && first.is_some_and(|first| first.tokens.len() == header.width)
        {
            warnings.push((*number, Warning::CommentedHeader));
        }
        let is_end =
            |first: &Parsed| first.tokens.is_empty() && matches!(first.tail, Tail::End { .. });
        if first.is_none_or(is_end) {
            let line = self.first_line_with_number;
            warnings.extend(line.map(|number| (number, Warning::DataTakenForHeading)));
        }
        Verdict::Over { header, warnings, has_data: first.is_some() }
    }
}

fn has_number(text: &[u8]) -> bool {
    let starts_with_digit = |word| split_sign(word).1.first().is_some_and(u8::is_ascii_digit);
    words(fold(text, &mut Vec::new())).any(starts_with_digit)
}
