//! Shell completions and the man page, from the same definitions as `--help`.

use super::arguments::{Arguments, EXAMPLES, EXIT_STATUS, NOTES, Target, USAGES};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io;

pub fn text(target: Target) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut complete = |shell: Shell| {
        clap_complete::generate(shell, &mut Arguments::command(), "knight", &mut bytes)
    };
    match target {
        Target::Bash => complete(Shell::Bash),
        Target::Zsh => complete(Shell::Zsh),
        Target::Fish => complete(Shell::Fish),
        Target::Powershell => complete(Shell::PowerShell),
        Target::Man => write_man_page(&mut bytes)?,
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// clap's own page would list every option in the synopsis, and run the examples together.
fn write_man_page(page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(Arguments::command());
    man.render_title(page)?;
    man.render_name_section(page)?;
    verbatim("SYNOPSIS", USAGES.into_iter()).to_writer(page)?;
    paragraph("DESCRIPTION", NOTES).to_writer(page)?;
    man.render_options_section(page)?;
    paragraph("EXIT STATUS", EXIT_STATUS).to_writer(page)?;
    verbatim("EXAMPLES", EXAMPLES.lines().map(str::trim_start)).to_writer(page)
}

fn paragraph(title: &str, text: &str) -> Roff {
    let mut section = Roff::new();
    section.control("SH", [title]).text([roman(text)]);
    section
}

fn verbatim<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> Roff {
    let mut section = Roff::new();
    section.control("SH", [title]).control("nf", []);
    for line in lines {
        section.text([roman(line)]);
    }
    section.control("fi", []);
    section
}
