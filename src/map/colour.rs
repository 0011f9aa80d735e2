//! Whether a map is coloured, and how.

use std::env;

/// A wheel of light hues, out of 256. With black text set on them, the terminal's own colours do
/// not matter.
const HUES: [u8; 12] = [210, 216, 222, 228, 156, 120, 122, 123, 117, 111, 147, 219];

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

impl Color {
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
    anstyle_query::windows::enable_ansi_colors() == Some(true) || env::var_os("TERM").is_some()
}

#[cfg(not(windows))]
fn enable_escapes() -> bool {
    true
}

/// `text` in the colour of a square that is so many `moves` from the start.
pub fn paint(text: &str, moves: u128) -> String {
    if moves == 0 {
        return format!("\x1b[1;38;5;231;48;5;124m{text}\x1b[0m");
    }
    let hue = HUES[((moves - 1) % HUES.len() as u128) as usize];
    format!("\x1b[38;5;16;48;5;{hue}m{text}\x1b[0m")
}
