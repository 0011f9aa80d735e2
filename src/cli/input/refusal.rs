//! Why input is refused, in words.

use super::query::Dialect;

/// How many bytes of the offending text a message shows.
const SHOWN: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Nul,
    NotText,
    NotInteger,
    /// Not an integer, and it starts with a letter, as a column's name would.
    Word,
    /// A word that would be a square on a board with names.
    NameWithoutBoard,
    Fraction,
    Grouping,
    OutOfRange,
    EmptyCell,
    TooFewNumbers,
    TooManyNumbers,
    TooFewCells,
    TooManyCells,
    RepeatedColumn,
    LateHeader,
    OpenQuote,
    StrayQuote,
    Brackets,
    LongToken,
    LongLine,
    LongQuote,
}

/// What the writer probably meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Name,
    TwoNames,
    Header,
    HeaderOfTwoSquares,
    CommentedHeader {
        line: u64,
    },
    /// Where commas separate, quotes do not mark row names.
    RowNames {
        may_be_quoted: bool,
    },
    Backslash,
    SeveralWalls,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Enough of the offending text to quote it.
    text: Vec<u8>,
    cause: Cause,
    hints: Vec<Hint>,
}

impl Refusal {
    /// Narrows [`Cause::NotInteger`] down where `text` shows more.
    #[cold]
    pub fn new(text: &[u8], cause: Cause) -> Self {
        let cause = match (cause, &*String::from_utf8_lossy(text)) {
            (Cause::NotInteger, _) if text.contains(&0) => Cause::Nul,
            // Invalid UTF-16 has been replaced already.
            (Cause::NotInteger, text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                Cause::NotText
            }
            (Cause::NotInteger, text) if text.starts_with(char::is_alphabetic) => Cause::Word,
            _ => cause,
        };
        Self { text: text[..text.len().min(SHOWN + 1)].to_vec(), cause, hints: Vec::new() }
    }

    pub fn cause(&self) -> Cause {
        self.cause
    }

    pub fn add(&mut self, hint: Hint) {
        // `x1` is then no chess name, or the spare cell no row name.
        if matches!(hint, Hint::HeaderOfTwoSquares | Hint::Backslash) {
            self.hints.clear();
        }
        self.hints.push(hint);
    }

    pub fn describe(&self, dialect: &Dialect) -> String {
        let (noun, size) = (dialect.noun(), dialect.size());
        let complaint = match self.cause {
            Cause::Nul => "is not text: it holds a NUL; is this UTF-16 without a byte-order mark?",
            Cause::NotText => "is not text: invalid UTF-8 or UTF-16",
            Cause::NotInteger | Cause::Word | Cause::NameWithoutBoard => "is not an integer",
            Cause::Fraction => "is a fraction, not an integer",
            Cause::Grouping => {
                "looks like digit grouping; drop the mark, or put a space between two numbers"
            }
            Cause::OutOfRange => "is out of range (-2^63 to 2^63 - 1)",
            Cause::EmptyCell => "has an empty cell where a number belongs",
            Cause::TooFewNumbers => {
                &format!("is an unfinished {noun}: of {size} cells, one is empty or missing")
            }
            Cause::TooManyNumbers => {
                &format!("has more than {size} numbers; a line with punctuation holds one {noun}")
            }
            Cause::TooFewCells => "has fewer cells than the header",
            Cause::TooManyCells => "has more cells than the header",
            Cause::RepeatedColumn => "names a column twice",
            Cause::LateHeader => &format!(
                "is not an integer but a header, which must stand above the first {noun}, or \
                 repeat the first header cell for cell"
            ),
            Cause::OpenQuote => "leaves a quote open",
            Cause::StrayQuote => {
                "has a stray quote: a cell that spans lines must end at its closing quote"
            }
            Cause::Brackets => "has brackets that nest too deep, or do not pair up around squares",
            Cause::LongToken => "is too long: a token may have 4 KiB",
            Cause::LongLine => "is on a line that is too long: past 64 KiB it must be plain",
            Cause::LongQuote => "leaves a quote open for too long: a row may have 64 KiB",
        };
        let hints: String = self.hints.iter().map(|hint| hint.describe(dialect)).collect();
        format!("{} {complaint}{hints}", quote(&self.text))
    }
}

impl Hint {
    /// The words to append to a message.
    pub fn describe(self, dialect: &Dialect) -> String {
        let advice = match self {
            Self::Name => "chess names need a board up to 26 wide, such as --board 8x8",
            Self::TwoNames => "to go from one chess square to another, use --board 8x8 --between",
            Self::Header => match dialect.columns() {
                [others @ .., last] => {
                    &format!("a header must name {} and {last}", others.join(", "))
                }
                [] => "",
            },
            Self::HeaderOfTwoSquares => "a header with x1, y1, x2 and y2 needs --between",
            Self::CommentedHeader { line } => &format!("if line {line} is a header, remove its #"),
            Self::Backslash => {
                "a backslash does not escape a quote: write \"\" for it, as R does with \
                 qmethod = \"double\""
            }
            Self::SeveralWalls => {
                "to block several squares, repeat --avoid, or put only spaces between them, as in \
                 'b3 c2' or '3 3 3 4'"
            }
            Self::RowNames { may_be_quoted: false } => "row names need a heading",
            Self::RowNames { may_be_quoted: true } => {
                "row names need a heading, or quotes around them and the header's names"
            }
        };
        format!("; {advice}")
    }
}

/// `text` in quotes, escaped and shortened.
pub fn quote(text: &[u8]) -> String {
    if text.len() <= SHOWN {
        return format!("'{}'", escape(text));
    }
    let starts_character = |&at: &usize| text[at] & 0xc0 != 0x80;
    let cut = (SHOWN - 3..=SHOWN).rfind(starts_character).unwrap_or(SHOWN);
    format!("'{}...'", escape(&text[..cut]))
}

/// `text` with whatever is invalid, invisible or a control spelled out.
pub fn escape(text: &[u8]) -> String {
    let mut escaped = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\'' | '\\' => escaped.push(character),
                _ => escaped.extend(character.escape_debug()),
            }
        }
        escaped += &chunk.invalid().escape_ascii().to_string();
    }
    escaped
}
