//! Whether a map is coloured, and how.

use std::env;

/// A wheel of light hues. These are numbers in a terminal's palette of 256, as are the colours
/// below. The palette is the same everywhere but on the Linux console, which has 16 colours, and
/// may show neighbouring hues alike.
const HUES: [u8; 12] = [210, 216, 222, 228, 156, 120, 122, 123, 117, 111, 147, 219];
const BLACK: u8 = 16;
const DARK_RED: u8 = 124;
const WHITE: u8 = 231;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum ColourChoice {
    Auto,
    Always,
    Never,
}

impl ColourChoice {
    /// Tells whether to colour, and makes a terminal ready for it.
    pub fn switch_on(self, is_terminal: bool) -> bool {
        match self {
            Self::Auto => {
                is_terminal
                    && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                    && env::var_os("TERM").is_none_or(|name| name != "dumb")
                    && enable_escapes()
            }
            Self::Always => {
                enable_escapes();
                true
            }
            Self::Never => false,
        }
    }
}

/// A Windows console shows escapes as text until it is asked not to. A terminal that sets `TERM`
/// is no console, and needs no asking.
#[cfg(windows)]
fn enable_escapes() -> bool {
    use std::io::{IsTerminal, stderr};
    // This asks for standard output first, and then fails if standard error is no console.
    let has_enabled_both = anstyle_query::windows::enable_ansi_colors() == Some(true);
    has_enabled_both || !stderr().is_terminal() || env::var_os("TERM").is_some()
}

#[cfg(not(windows))]
fn enable_escapes() -> bool {
    true
}

/// The colours of a square's number, and of what is behind it.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub ink: u8,
    pub paper: u8,
}

impl Colours {
    pub const PLAIN: Self = Self { ink: BLACK, paper: WHITE };

    /// The colours of a square that is so many `moves` from the start.
    pub fn after(moves: u128) -> Self {
        match moves.checked_sub(1) {
            None => Self { ink: WHITE, paper: DARK_RED },
            Some(turn) => Self { ink: BLACK, paper: HUES[(turn % HUES.len() as u128) as usize] },
        }
    }
}

/// `text` for a terminal, in the colours of a square that is so many `moves` from the start.
pub fn paint(text: &str, moves: u128) -> String {
    let (Colours { ink, paper }, bold) =
        (Colours::after(moves), if moves == 0 { "1;" } else { "" });
    format!("\x1b[{bold}38;5;{ink};48;5;{paper}m{text}\x1b[0m")
}

/// One of the colours above as `#rrggbb`. From 16 on, the palette is a cube of six levels.
pub fn hex(colour: u8) -> String {
    const LEVELS: [u8; 6] = [0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff];
    let cube = usize::from(colour - BLACK);
    let [red, green, blue] = [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
