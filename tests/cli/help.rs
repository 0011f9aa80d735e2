//! `--help`, completions and the man page.

use crate::{feed, knight, piped};

pub fn options() -> Vec<String> {
    let help = knight("--help", "").answers();
    let options = help.lines().filter_map(|line| line.strip_prefix("      --"));
    options.map(|line| line.split([' ', '[']).next().unwrap().to_owned()).collect()
}

#[test]
fn help_fits_80_columns_and_ends_with_its_examples() {
    let help = knight("--help", "").answers();
    assert_eq!(knight("-h", "").answers(), help);
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    assert!(help.split("\n\n").last().unwrap().starts_with("Examples:\n  knight"));
    let version = format!("knight {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(knight("--version", "").answers(), version);
    knight("--nonsense", "1 2\n").expect(2, "", "--nonsense");
}

#[test]
fn no_usage_line_allows_a_file_with_a_map() {
    for arguments in ["--map --runs", "--help"] {
        let outcome = knight(arguments, "");
        let text = outcome.stdout + &outcome.stderr;
        let usages: Vec<_> = text.lines().filter(|line| line.contains("knight --map")).collect();
        assert!(usages.len() >= 2 && usages.iter().all(|line| !line.contains("FILE")), "{text}");
    }
    knight("--map file", "").expect(2, "", "--map cannot be used with a square or a file");
}

#[test]
fn each_generated_file_has_every_option() {
    let options = options();
    assert!(options.len() > 10);
    for (target, mark) in [
        ("bash", "_knight()"),
        ("zsh", "'*:operands"),
        ("fish", "complete -c knight"),
        ("powershell", "switch ('knight')"),
        ("man", ".TH knight 1 \" \" \"knight "),
    ] {
        // The man page escapes its hyphens.
        let text = knight(&format!("--generate {target}"), "").answers().replace("\\-", "-");
        assert!(
            text.contains(mark) && options.iter().all(|option| text.contains(option)),
            "{target}"
        );
    }
    knight("--generate csh", "").expect(2, "", "bash, zsh, fish, powershell, man");
    knight("--generate man 1 2", "").expect(2, "", "--generate");
}

#[test]
fn bash_completes_options_and_values() {
    let script = knight("--generate bash", "").answers();
    // bash splits a word at `=`.
    for (words, completed) in [
        ("--bet", "--between"),
        ("file --bet", "--between"),
        ("--submission r", "rust"),
        ("--map = p", "picture"),
        ("--color = n", "never"),
    ] {
        let call = format!(
            r#"COMP_WORDS=(knight {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _knight knight "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let outcome = feed(&mut piped("bash"), format!("{script}\n{call}"));
        assert_eq!(outcome.stdout.trim_end(), completed);
    }
}
