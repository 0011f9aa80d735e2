//! Writes regular input in every form, for every kind of option.

use crate::cli::testing::support::Random;

/// A header, if any, and a line.
///
/// In the line `X` is a number, `P` one that is padded with spaces, `N` a note, `U` one with no
/// quotes, and `W` one that is one word. What stands between `<` and `>` comes once for each
/// square, and its part after any `~` only between two.
#[derive(Clone, Debug)]
pub struct Form(pub String, pub String);

const ADORNED: [(&str, &str); 24] = [
    ("", "<X X >\n"),
    ("", "<P P >\r\n"),
    ("", "<X, X,>\n"),
    ("", "<(X, X) >\n"),
    ("", "[<[X,X],>]\n"),
    ("", "<X.0,X.0,>\n"),
    ("", "<X.000000\tX.000000\t>\n\n"),
    ("", "<\"X\";\"X\";>\r"),
    ("<,x,y>", "W<,X,X>\n"),
    ("a|b<|y|x>|c", "U|U<|X|X>|U\r\n"),
    ("|a<|x|y>|b|", "|U<|X|X>|U|\n"),
    ("| a< | x | y> |", "| U< | X | P> |\n"),
    ("<|x|y>|", "<|X|X>|\n"),
    ("<x\ta\ty~\t>", "<X\tU\tX~\t>\n\n"),
    ("<x;y;>a", "<X,0;X,00;>N\r"),
    ("# a< x y>", "W< X X>\n"),
    ("name<;y;x>;note", "N<;X;X>;N\r\n"),
    ("<x,a,y,b,>c", "<X.0,N,\"X\",N,>N\n"),
    ("a\tb<\tx\ty>", "N\tN<\tX\tP>\n"),
    ("a<,x,y>,b,c", "N<, X, X>,,\n"),
    ("a< x y> b", "W< P P> W \n"),
    ("a< x b y>", "W<\tX W\tX>\n"),
    ("<\"x\" \"y\" >", "\"1\"< X X>\n"),
    ("<\"x\"\t\"y\"\t>\"a\"", "\"1\"<\tX\tX>\t\"a\"\n"),
];

const OPTIONS: [&str; 15] = [
    "",
    "--from -3,7",
    "--from 9223372036854775000,0",
    "--board 2e9",
    "--board 2e9 --one-based",
    "--board 2",
    "--leaper 1,3",
    "--runs",
    "--between",
    "--between --board 2e9",
    "--append",
    "--append --leaper 1,3",
    "--append --board 2e9 --one-based",
    "--append --between",
    "--append --between --board 2e9 --one-based",
];

/// Lines of nothing but numbers and single separators, under each kind of header. Then the others.
pub fn forms() -> Vec<Form> {
    let mut forms = Vec::new();
    for header in ["", "<x y~ >", "<y x~ >"] {
        for (separator, end) in [" ", "\t", ",", ";"].map(|s| [(s, "\n"), (s, "\r\n")]).concat() {
            let separate = |text: &str| text.replace(' ', separator);
            forms.push(Form(separate(header), separate("<X X~ >") + end));
        }
    }
    forms.extend(ADORNED.map(|(header, line)| Form(header.into(), line.into())));
    forms
}

pub fn cases() -> Vec<(Form, &'static str)> {
    forms().into_iter().flat_map(|form| OPTIONS.map(|options| (form.clone(), options))).collect()
}

impl Form {
    pub fn is_framed(&self) -> bool {
        self.0.ends_with('|')
    }

    /// A file of so many `lines`, all of which are answered under `options`.
    pub fn file(&self, options: &str, lines: usize, random: &mut Random) -> Vec<u8> {
        let suffixes: &[&str] = if options.contains("--between") { &["1", "2"] } else { &[""] };
        let for_each_square = |pattern: &str| {
            let [before, square, after] = pattern.split(['<', '>']).collect::<Vec<_>>()[..] else {
                return String::new();
            };
            let (square, joint) = square.split_once('~').unwrap_or((square, ""));
            let named = |n| square.replace('x', &format!("x{n}")).replace('y', &format!("y{n}"));
            format!("{before}{}{after}", suffixes.iter().map(named).collect::<Vec<_>>().join(joint))
        };
        let mut fill = |part: char| {
            let value = match random.judge_square() {
                (value, _) if options.ends_with("--board 2") => value & 1,
                (value, _) if options.contains("--board") => value.abs() + 1,
                (value, _) => value,
            };
            match part {
                'X' => value.to_string(),
                'P' => format!("{value:12}"),
                'N' => random
                    .pick(&["", "-1.5", "a #", "END", "\u{c5}land", "\"a,;\"\"b\"", "\"\""])
                    .into(),
                'U' => random.pick(&["", "#7", " a b", "\u{c5}land", "nineteen characters"]).into(),
                'W' => random.pick(&["7", "1-2", "x#", "\"a b\""]).into(),
                other => other.to_string(),
            }
        };
        let rows: String = for_each_square(&self.1).repeat(lines).chars().map(&mut fill).collect();
        let header =
            if self.0.is_empty() { String::new() } else { for_each_square(&self.0) + "\n" };
        (header + &rows).into_bytes()
    }
}
