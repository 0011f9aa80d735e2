//! Shell completions and the man page, from the same definitions as `--help`.

use super::options::{Arguments, EXAMPLES, EXIT_STATUS, Target, USAGES, notes};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io;

pub fn text(target: Target) -> io::Result<String> {
    // No setting of clap's mends these faults, so its scripts are patched.
    Ok(match target {
        // bash makes three words of `--map=p`, and clap would take the `=` for the option.
        Target::Bash => script(Shell::Bash).replace(
            r#"prev="$3""#,
            r#"prev="$3"; [[ ${prev} == = ]] && prev="${COMP_WORDS[COMP_CWORD - 2]}""#,
        ),
        // These two would stop offering options after an operand, as if it were a subcommand.
        Target::Zsh => script(Shell::Zsh).replace("'*::", "'*:"),
        Target::Powershell => {
            script(Shell::PowerShell).replace("switch ($command)", "switch ('knight')")
        }
        Target::Fish => script(Shell::Fish),
        Target::Man => {
            let mut page = Vec::new();
            write_man_page(&mut page)?;
            String::from_utf8_lossy(&page).into_owned()
        }
    })
}

fn script(shell: Shell) -> String {
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "knight", &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// clap's own page would list every option in the synopsis, and run the examples together.
fn write_man_page(page: &mut Vec<u8>) -> io::Result<()> {
    // An empty date would be left out, and the version would take its place.
    let man = Man::new(Arguments::command()).date(" ");
    man.render_title(page)?;
    man.render_name_section(page)?;
    verbatim("SYNOPSIS", USAGES.into_iter()).to_writer(page)?;
    paragraph("DESCRIPTION", &notes()).to_writer(page)?;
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
