//! Joins the layers: a line in, events out. It does no I/O, and knows no file's name.

use super::event::{Event, Origin, Progress};
use super::heading::{Heading, RefusedLine, Verdict, readings};
use super::interpreter::Interpreter;
use super::query::{Dialect, Layout};
use super::refusal::{Cause, Refusal, quote};
use super::syntax::{FreeParser, Header, Parsed, Table, Tail, Token};
use super::text::{Ending, Line};
use super::warning::Warning;

#[derive(Debug)]
pub struct Reader {
    origin: Origin,
    dialect: Dialect,
    /// `None` from the first line of data on.
    heading: Option<Box<Heading>>,
    free: FreeParser,
    table: Option<Table>,
    /// The line in hand.
    parsed: Parsed,
    interpreter: Interpreter,
}

impl Reader {
    pub fn new(origin: Origin, dialect: Dialect) -> Self {
        let (heading, free) = match origin {
            Origin::Arguments => (None, FreeParser::for_arguments(dialect)),
            Origin::File | Origin::Terminal => {
                let heading = Heading::new(dialect, origin == Origin::File);
                (Some(Box::new(heading)), FreeParser::new(dialect))
            }
        };
        Self {
            origin,
            dialect,
            heading,
            free,
            table: None,
            parsed: Parsed::default(),
            interpreter: Interpreter::new(origin, dialect),
        }
    }

    /// Whether a line that is one query may now pass the reader by: it would change nothing here.
    pub fn is_between_queries(&self) -> bool {
        !self.interpreter.is_mid_query() && !self.is_mid_row()
    }

    /// The layout of the last line, which has that `number`, if it holds a whole query.
    pub fn layout(&self, number: u64) -> Option<Layout> {
        let is_whole =
            self.parsed.line == number && self.parsed.coordinates() == self.dialect.size();
        is_whole.then(|| self.table.as_ref().map_or_else(|| self.free.layout(), Table::layout))
    }

    fn is_mid_row(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_mid_row)
    }

    /// Appends what `line` says to `events`.
    #[inline(always)]
    pub fn read(&mut self, line: &Line, events: &mut Vec<Event>) -> Progress {
        match line.ends_at_ctrl_z {
            true => self.read_up_to_ctrl_z(line, events),
            false => self.read_line(line, events),
        }
    }

    #[inline(always)]
    fn read_line(&mut self, line: &Line, events: &mut Vec<Event>) -> Progress {
        if self.heading.is_some()
            && let Some(progress) = self.read_heading(line, events)
        {
            return progress;
        }
        self.parse(line);
        self.interpreter.take(line, &self.parsed, events)
    }

    /// Warns if `line`, which follows the end, is the first there that is not blank.
    pub fn skim(&mut self, line: &Line, events: &mut Vec<Event>) {
        let mut parsed = Parsed::default();
        self.free.parse(line, &mut parsed);
        if !parsed.is_blank() {
            let end = if matches!(self.parsed.tail, Tail::End { .. }) { "END" } else { "Ctrl-Z" };
            let warning = Warning::TextAfter { end, text: quote(line.text.trim_ascii()) };
            self.interpreter.warn(line.number, &warning, events);
        }
    }

    /// A Ctrl-Z is invisible, so an error names one that cuts a line or a row short.
    #[cold]
    fn read_up_to_ctrl_z(&mut self, line: &Line, events: &mut Vec<Event>) -> Progress {
        let cuts_short = !line.text.trim_ascii().is_empty() || self.is_mid_row();
        let progress = self.read_line(line, events);
        if cuts_short && let Some(Event::Error(error)) = events.last_mut() {
            error.text += &format!("; a Ctrl-Z on line {} ends the input", line.number);
        }
        progress
    }

    /// `None` if `line` ends the heading, and is still to be read as data.
    #[cold]
    fn read_heading(&mut self, line: &Line, events: &mut Vec<Event>) -> Option<Progress> {
        let heading = self.heading.as_mut()?;
        let progress = if line.ending == Ending::Last { Progress::Ended } else { Progress::More };
        let verdict = match heading.read(line) {
            Verdict::Above if progress == Progress::Ended => heading.finish(),
            verdict => verdict,
        };
        let header_line = heading.header_line();
        let (warnings, progress) = match verdict {
            Verdict::Above => (Vec::new(), Some(progress)),
            Verdict::Empty { header, warnings } => {
                self.copy(header.as_ref(), header_line, events);
                (warnings, Some(progress))
            }
            Verdict::Data { header, warnings } => {
                self.copy(header.as_ref(), header_line, events);
                self.heading = None;
                self.table = header.map(|header| Table::new(header, self.dialect));
                (warnings, None)
            }
            Verdict::Refused(refused) => {
                self.refuse(&refused, events);
                (Vec::new(), Some(progress))
            }
        };
        for (number, warning) in warnings {
            self.interpreter.warn(number, &warning, events);
        }
        progress
    }

    fn copy(&mut self, header: Option<&Header>, line: u64, events: &mut Vec<Event>) {
        let Some(header) = header.filter(|_| self.dialect.copies_tables) else { return };
        events.push(Event::Header { copy: header.copy(), line });
        if header.has_moves {
            self.interpreter.warn(line, &Warning::SecondMovesColumn, events);
        }
    }

    /// Gives the events that the heading held back, since their line might have been a title.
    fn refuse(&mut self, RefusedLine { text, parsed }: &RefusedLine, events: &mut Vec<Event>) {
        self.interpreter.take(&Line::whole(text, parsed.line), parsed, events);
        // At a terminal, reading goes on. A header may still follow `oops`, but not `1 2 oops`,
        // whose numbers began the data.
        if !parsed.tokens.is_empty() {
            self.heading = None;
        }
    }

    #[inline(always)]
    fn parse(&mut self, line: &Line) {
        match &mut self.table {
            Some(table) => table.parse(line, &mut self.parsed),
            None => self.free.parse(line, &mut self.parsed),
        }
        if self.is_late_header(line) {
            self.parsed.refuse(Refusal::new(line.text, Cause::LateHeader));
        }
    }

    fn is_late_header(&self, line: &Line) -> bool {
        // With chess names, `x1 y1 x2 y2` is four squares. Any other header is refused.
        let tokens = &self.parsed.tokens;
        let has_four_words = tokens.len() >= 4 && self.dialect.has_names();
        (self.parsed.is_refused() || has_four_words && tokens.iter().any(Token::is_name))
            && self.origin != Origin::Arguments
            && self.parsed.line == line.number
            && readings::is_header(line, &self.dialect)
    }
}
