//! The careful reader as a whole, however its input is spelled and cut.

mod csv;
mod exports;
mod limits;
mod lined_up;
mod spelling;

use crate::cli::testing::support::{
    Bfs, KNIGHT, Random, check_input_cases, check_table, judge_answers,
};
use crate::cli::testing::{Cuts, careful, fragment};

struct Options {
    arguments: &'static str,
    /// Coordinates to a query.
    size: usize,
    /// The side of a square board.
    side: Option<i64>,
}

const OPTIONS: [Options; 4] = [
    Options { arguments: "", size: 2, side: None },
    Options { arguments: "--between", size: 4, side: None },
    Options { arguments: "--board 8x8", size: 2, side: Some(8) },
    Options { arguments: "--between --board 26x26", size: 4, side: Some(26) },
];

impl Options {
    /// A few random queries, and their answers.
    fn queries(&self, random: &mut Random) -> (Vec<Vec<i64>>, String) {
        let count = random.below(8);
        let mut coordinate = || match self.side {
            Some(side) => random.below(side as usize) as i64,
            // Halved so that a difference fits.
            None => {
                if self.size == 2 {
                    random.any_i64()
                } else {
                    random.any_i64() >> 1
                }
            }
        };
        let queries: Vec<Vec<_>> =
            (0..count).map(|_| (0..self.size).map(|_| coordinate()).collect()).collect();
        let answers = queries.iter().map(|query| self.answer(query)).collect();
        (queries, answers)
    }

    fn answer(&self, query: &[i64]) -> String {
        let (from, to) = match *query {
            [x1, y1, x2, y2] => ((x1, y1), (x2, y2)),
            _ => ((0, 0), (query[0], query[1])),
        };
        match self.side {
            Some(side) => {
                format!("{}\n", Bfs::on_board(KNIGHT, (side, side), from).to(to).unwrap())
            }
            None => judge_answers(&[(to.0 - from.0, to.1 - from.1)]),
        }
    }
}

#[test]
fn reads_the_case_tables_however_they_are_cut() {
    for cuts in [Cuts::None, Cuts::At(3), Cuts::Every(1), Cuts::Every(3)] {
        check_input_cases(|input| careful("", input, cuts));
    }
}

#[test]
#[should_panic(expected = "no cases")]
fn an_empty_case_table_fails() {
    let table = "# Nothing.\nname\tinput\tanswers\tstatus\tline\tsays\n";
    check_table(table, |input| careful("", input, Cuts::None));
}

#[test]
fn a_title_that_was_none_is_blamed_on_its_own_line() {
    careful("--board 8x8", "1 a1 foo\n\n\n1 2\n", Cuts::None).expect(1, "", ":1: unfinished");
    careful("--board 8x8", "9 9 foo\n\n\n1 2\n", Cuts::None).expect(1, "", ":1: '9,9' is off");
}

#[test]
fn any_bytes_give_answers_or_one_error_however_they_are_cut() {
    let starts: [&[u8]; 10] = [
        b"",
        b"1 2 3 4\n",
        b"x,y\n",
        b"a x y\n",
        b"n,x,y\n\"",
        b"\"x\";\"y\"\n",
        b"x1,y1,x2,y2\n1,2,",
        b"  x1 y1 x2 y2\n1 2 3 ",
        b"\xff\xfe",
        b"\xfe\xff",
    ];
    let mut random = Random(6);
    for Options { arguments, .. } in OPTIONS.iter().cycle().take(30_000) {
        let mut bytes = random.pick(&starts).to_vec();
        for _ in 0..random.below(16) {
            bytes.extend(fragment(&mut random));
        }
        let outcome = careful(arguments, &bytes, Cuts::None);
        let errors = outcome.stderr.lines().filter(|line| !line.contains(": warning: "));
        assert_eq!(errors.count(), outcome.status as usize, "{outcome:?}");
        assert!(outcome.stderr.lines().all(|line| line.starts_with("knight: <stdin>:")));
        assert!(outcome.stdout.lines().all(|line| line.parse::<u64>().is_ok()));
        assert_eq!(careful(arguments, &bytes, Cuts::Every(1)), outcome, "{}", bytes.escape_ascii());
    }
}
