//! The map, piped and on a terminal.

use crate::support::{Bfs, KNIGHT};
use crate::{command, knight, on_terminal, on_terminal_of, receive, start};
use std::ops::RangeInclusive;

fn rows(bfs: &Bfs, xs: RangeInclusive<i64>, ys: RangeInclusive<i64>) -> String {
    let cell = |x, y| bfs.to((x, y)).map_or(-1, i64::from).to_string();
    ys.rev().map(|y| xs.clone().map(|x| cell(x, y)).collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[test]
fn piped_it_is_plain_rows_that_equal_bfs() {
    let from_e4 = Bfs::on_board(KNIGHT, (8, 8), (4, 3));
    for (options, expected) in [
        ("", rows(&Bfs::open(KNIGHT, 7), -7..=7, -7..=7)),
        ("--from 9223372036854775807,-5", rows(&Bfs::open(KNIGHT, 7), -7..=7, -7..=7)),
        ("--radius 0", "0\n".into()),
        ("--radius 12 --leaper 2,3", rows(&Bfs::open((2, 3), 12), -12..=12, -12..=12)),
        ("--board 8x8 --from e4", rows(&from_e4, 0..=7, 0..=7)),
        ("--board 8x8 --from e4 --radius 3", rows(&from_e4, 1..=7, 0..=6)),
        ("--board 20x5 --leaper 1,3", rows(&Bfs::on_board((1, 3), (20, 5), (0, 0)), 0..=19, 0..=4)),
    ] {
        assert_eq!(knight(&format!("--map {options}"), "junk").answers(), expected, "{options}");
    }
}

#[test]
fn on_a_terminal_it_is_a_picture() {
    let picture = |options| on_terminal(command(&format!("--map --color never {options}")));
    let named = ["3 | 2  1  4", "2 | 3  .  1", "1 | *  3  2", "  +---------", "    a  b  c", ""];
    assert_eq!(picture("--board 3x3 --from a1"), named.join("\n"));
    let far = [
        " -8 | 4  1  2  1  4",
        " -9 | 1  2  3  2  1",
        "-10 | 2  3  *  3  2",
        "-11 | 1  2  3  2  1",
        "-12 | 4  1  2  1  4",
        "    +---------------",
        "     98   100   102",
        "",
    ];
    assert_eq!(picture("--radius 2 --from 100,-10"), far.join("\n"));
    assert!(
        picture("--from -9223372036854775808,0 --radius 1").ends_with("\n-9223372036854775808\n")
    );
}

#[test]
fn its_form_can_be_chosen() {
    let (picture, rows) =
        (on_terminal(command("--map --color never")), knight("--map", "").answers());
    assert_ne!(picture, rows);
    assert_eq!(knight("--map=picture", "").answers(), picture);
    assert_eq!(on_terminal(command("--map=rows --color never")), rows);
}

#[test]
fn its_form_needs_no_equals_sign() {
    for form in ["picture", "rows", "svg"] {
        let map = |between| knight(&format!("--map{between}{form} --radius 2"), "").answers();
        assert_eq!(map(" "), map("="));
    }
    assert_eq!(
        knight("--route --map 2,4", "").answers(),
        knight("--route --map picture 2,4", "").answers()
    );
    knight("-- --map rows", "").expect(1, "", "--map: No such file");
}

#[test]
fn on_a_narrow_terminal_it_keeps_the_columns_around_the_start() {
    let narrow =
        |columns, options| on_terminal_of(columns, command(&format!("--color never {options}")));
    let strip = |from| format!("--map --board 26x1 --leaper 0,1 --from {from}");
    for (from, picture) in [
        ("m1", "1 | 2  1  *  1  2\n  +---------------\n    k  l  m  n  o\n"),
        ("b1", "1 | 1  *  1  2  3\n  +---------------\n    a  b  c  d  e\n"),
        ("z1", "1 | 4  3  2  1  *\n  +---------------\n    v  w  x  y  z\n"),
    ] {
        narrow(20, strip(from)).expect(
            0,
            picture,
            "5 of 26 columns fit; to see them all, use --map=picture | less -S",
        );
    }
    assert_eq!(
        narrow(81, strip("a1")).answers(),
        knight(&strip("a1").replace("--map", "--map=picture"), "").answers()
    );
    for (columns, options) in
        [(80, "--radius 20"), (80, "--radius 4999 --leaper 2,3"), (33, "--radius 300")]
    {
        let outcome = narrow(columns, format!("--map {options}"));
        let widest = outcome.stdout.lines().map(str::len).max().unwrap() as u16;
        assert!((columns - 5..=columns).contains(&widest) && outcome.stdout.contains('*'));
    }
    assert!(narrow(1, "--map".into()).stdout.contains("0 | *\n"));
    assert_eq!(narrow(20, "--map=rows".into()).answers(), knight("--map", "").answers());
}

#[test]
fn a_huge_picture_starts_at_once_with_cells_wide_enough() {
    let mut child = start(&mut command("--map=picture --radius 4999 --leaper 0,1"));
    receive(&mut child.stdout.take().unwrap(), " 4999 |9998 9997 ");
    assert_eq!(child.finish().answers(), "");
}

#[test]
fn colour_follows_the_option_then_the_environment() {
    let is_coloured = |options, name, value| {
        let mut command = command(&format!("--map {options}"));
        command.env(name, value);
        on_terminal(command).contains('\x1b')
    };
    assert!(is_coloured("", "NO_COLOR", ""));
    assert!(!is_coloured("", "NO_COLOR", "1"));
    assert!(!is_coloured("--color auto", "TERM", "dumb"));
    assert!(!is_coloured("--color never", "NO_COLOR", ""));
    assert!(is_coloured("--color always", "NO_COLOR", "1"));

    let coloured = knight("--map --color always", "").answers();
    let texts = coloured.split('\x1b').skip(1).map(|part| part.split_once('m').unwrap().1);
    assert_eq!(texts.collect::<String>(), knight("--map", "").answers());
}

#[test]
fn it_is_streamed_up_to_its_limit_and_refused_past_it() {
    let mut child = start(&mut command("--map --board 1e8x1"));
    receive(&mut child.stdout.take().unwrap(), "0 -1 -1 ");
    assert_eq!(child.finish().answers(), "");
    for (arguments, complaint) in [
        ("--map --board 100000001x1", "10^8"),
        ("--map --radius 5000", "10^8"),
        ("--map --radius 9223372036854775807", "10^8"),
        ("--map --radius -1", "negative"),
        ("--map 1 2", "cannot be used with"),
        ("--map pictures", "--map=picture"),
        ("--map=table", "picture, rows"),
        ("--map --runs", "cannot be used with"),
        ("--radius 3", "--map"),
    ] {
        knight(arguments, "").expect(2, "", complaint);
    }
}
