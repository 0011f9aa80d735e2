//! Each query with its answer. `src/cli/show/tests.rs` and `src/cli/input/tests/csv.rs` send random
//! tables on a round trip.

use crate::{command, directory, feed, knight, receive, start};
use std::fs;
use std::io::Write;

fn append(options: &str, input: impl AsRef<[u8]>) -> String {
    knight(&format!("--append {options}"), input).answers()
}

#[test]
fn a_table_gains_a_column_and_keeps_its_cells() {
    for (table, copy) in [
        ("name,x,y\r\n\"far, far\", 50 ,7e1\r\n", "name,x,y,moves\r\n\"far, far\", 50 ,7e1,40\r\n"),
        ("y;x\r2;1", "y;x;moves\r2;1;1\r"),
        ("x\ty\tn\n1\t2\ta b\n", "x\ty\tn\tmoves\n1\t2\ta b\t1\n"),
        ("  x   y\n 50  70\n", "  x   y moves\n 50  70 40\n"),
        ("\"x\" \"y\"\n\"1\" 50 70\n", "\"x\" \"y\" \"moves\"\n\"1\" 50 70 40\n"),
        ("x\u{ff0c}y\n1\u{ff0c}2\n", "x\u{ff0c}y\u{ff0c}moves\n1\u{ff0c}2\u{ff0c}1\n"),
        (
            "\"a\r\nb\",x,y\r\n\"c\r\n\r\n\nd\r\",1,2\r\n",
            "\"a\r\nb\",x,y,moves\r\n\"c\r\n\r\n\nd\r\",1,2,1\r\n",
        ),
        ("x,y,Order # old\n1,2,3\n", "x,y,Order # old,moves\n1,2,3,1\n"),
    ] {
        assert_eq!(append("", table), copy);
    }
}

#[test]
fn every_answer_stands_under_its_heading() {
    for (table, copy) in [
        ("x,y,a,b\n1,2\n1,2,c\n", "x,y,a,b,moves\n1,2,,,1\n1,2,c,,1\n"),
        ("x,y,a\n1,2,, ,\"\"\n", "x,y,a,moves\n1,2,,1\n"),
        ("x,y,\n1,2,\n", "x,y,,moves\n1,2,,1\n"),
        ("x y\n\u{ff11} 2 \"\" \n", "x y moves\n\u{ff11} 2 1\n"),
        ("x,y\n1,2\n,\n\n2,4\n", "x,y,moves\n1,2,1\n,,\n\n2,4,2\n"),
        ("x\ty\ta\n\t\n\t\t\t\t\n", "x\ty\ta\tmoves\n\t\t\t\n\t\t\t\n"),
        ("n,x,y\na,1,2\nend,,\nb,2,4\n", "n,x,y,moves\na,1,2,1\nend,,,\nb,2,4,2\n"),
        ("n,x,y,a\nlost\nb,,,c,\n", "n,x,y,a,moves\nlost,,,,\nb,,,c,\n"),
    ] {
        assert_eq!(append("", table), copy);
    }
}

#[test]
fn markdown_stays_markdown_and_borders_stay_as_they_are() {
    for (table, copy) in [
        (
            "| x | y |\n|--|--:|\n| 1 | 2 |\n",
            "| x | y | moves |\n|--|--:|-------|\n| 1 | 2 | 1 |\n",
        ),
        ("x | y\n--|--\n1 | 2\n", "x | y|moves\n--|--|-----\n1 | 2|1\n"),
        (
            "|x|y|n| \n-|-|-\n|1|2||\n|1|2|a\\|b|\n| | | |\n| |\n",
            "|x|y|n| moves | \n-|-|-|-----\n|1|2|| 1 |\n|1|2|a\\|b| 1 |\n| | | |  |\n| |||  |\n",
        ),
        ("x  y\n-  -\n1  2\n", "x  y moves\n-  - -----\n1  2 1\n"),
        ("+-+-+\n|x|y|\n+-+-+\n|1|2|\n+-+-+\n", "+-+-+\n|x|y| moves |\n+-+-+\n|1|2| 1 |\n+-+-+\n"),
        (" x | y\n---+---\n 1 | 2\n(1 row)\n", " x | y|moves\n---+---\n 1 | 2|1\n(1 row)\n"),
    ] {
        assert_eq!(append("", table), copy);
    }
    let long = |header: &str, row: &str| header.to_owned() + &row.repeat(500);
    assert_eq!(append("", long("|x|y|\n", "|1|2|\n")), long("|x|y| moves |\n", "|1|2| 1 |\n"));
}

#[test]
fn between_bars_a_header_after_a_blank_line_or_a_comment_is_kept_with_its_rule() {
    let framed = [
        "| x | y |\n|-|-|\n",
        "| 1 | 2 |\n",
        "| x | y | moves |\n|-|-|-------|\n",
        "| 1 | 2 | 1 |\n",
    ];
    let bare = ["x|y\r\n-|-\r\n", "1|2\r\n", "x|y|moves\r\n-|-|-----\r\n", "1|2|1\r\n"];
    // The lane takes the longer runs of rows.
    for ([top, row, new_top, new_row], count) in [(framed, 1), (bare, 1), (bare, 300)] {
        let (rows, new_rows) = (row.repeat(count), new_row.repeat(count));
        for gap in ["\n", " \r\n\r\n", "\n# Second\n", "# Second\n"] {
            let copy = append("", [top, &rows, gap, top, &rows, top, &rows].concat());
            assert_eq!(copy, [new_top, &new_rows, gap, new_top, &new_rows, &new_rows].concat());
            let copy = append("", [top, &rows, gap, &rows, top].concat());
            assert_eq!(copy, [new_top, &new_rows, gap, &new_rows].concat());
        }
    }
    assert_eq!(append("", "x|y\n1|2\n\n\u{feff}x|y"), "x|y|moves\n1|2|1\n\nx|y|moves\n");
    assert_eq!(append("", "x,y\n1,2\n\nx,y\n2,4\n"), "x,y,moves\n1,2,1\n\n2,4,2\n");
    assert_eq!(append("", "x,y\n1,2\n# b\nx,y\n2,4\n"), "x,y,moves\n1,2,1\n# b\n2,4,2\n");
    assert_eq!(append("", "x|y\n1|2\n-+-\nx|y\n2|4\n"), "x|y|moves\n1|2|1\n-+-\n2|4|2\n");
}

#[test]
fn what_is_no_row_is_kept_but_for_end() {
    let table = "\u{feff}Stock\r\nname;x;y\r\nZoë;1;2\r\n# checked\r\n;;\r\nlost;;\r\nEND\r\n";
    let copy = "\u{feff}Stock\r\nname;x;y;moves\r\nZoë;1;2;1\r\n# checked\r\n;;;\r\nlost;;;\r\n";
    assert_eq!(append("", table), copy);
    assert_eq!(append("", "# id x y\n7 1 2\n# done"), "# id x y moves\n7 1 2 1\n# done\n");
    assert_eq!(append("", "# x,y\n50,70\n"), "# x,y,moves\n50,70,40\n");
    assert_eq!(append("", "x,y"), "x,y,moves\n");
    knight("--append", "n,x,y\na,1,\n").expect(1, "n,x,y,moves\n", ":2: 'a,1,' has an empty cell");
    assert_eq!(append("", "n,x,y\n"), "n,x,y,moves\n");
    assert_eq!(append("", "n,x,y\nEND\n"), "n,x,y,moves\n");
    knight("--append --board 8", "x,y\n1,2\n9,9\n").expect(1, "x,y,moves\n1,2,1\n", ":3: '9,9'");
}

#[test]
fn utf_16_comes_out_as_utf_8_with_a_mark_and_other_bytes_as_they_were() {
    let utf_16 = "\u{feff}n,x,y\r\n\u{e9},1,2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(append("", Vec::from_iter(utf_16)), "\u{feff}n,x,y,moves\r\n\u{e9},1,2,1\r\n");

    let mut child = start(&mut command("--append"));
    child.stdin.take().unwrap().write_all(b"n,x,y\n\xe9,1,2\n").unwrap();
    let mut copy = Vec::new();
    std::io::copy(&mut child.stdout.take().unwrap(), &mut copy).unwrap();
    assert_eq!(copy, b"n,x,y,moves\n\xe9,1,2,1\n");
}

#[test]
fn any_other_query_is_printed_as_its_squares() {
    for (options, input, shown) in [
        ("50 -70", "", "50 -70 40\n"),
        ("--from 1,1", "(2, +3) # note\n", "2 3 1\n"),
        ("--board 8 --between a1 H8", "", "a1 h8 6\n"),
        ("--board 8 --between --one-based", "1 1 8 8\n", "1 1 8 8 6\n"),
        ("--board 8 --avoid b3 b3", "", "b3 -1\n"),
    ] {
        assert_eq!(append(options, input), shown);
    }
    assert_eq!(append("", "[1,-2]\n".repeat(500)), "1 -2 1\n".repeat(500));
    assert_eq!(
        append("", "x,y\n".to_owned() + &"1,2\n".repeat(500)),
        "x,y,moves\n".to_owned() + &"1,2,1\n".repeat(500)
    );
}

#[test]
fn it_streams() {
    let mut child = start(&mut command("--append"));
    for (row, copy) in [("x,y\n1,2\n", "x,y,moves\n1,2,1\n"), ("2,4\r", "2,4,2\r")] {
        child.stdin.as_ref().unwrap().write_all(row.as_bytes()).unwrap();
        receive(child.stdout.as_mut().unwrap(), copy);
    }
}

#[test]
fn it_goes_with_no_other_kind_of_output() {
    for option in ["--route", "--runs", "--map"] {
        knight(&format!("--append {option}"), "1 2\n").expect(2, "", "cannot be used with");
    }
}

#[test]
fn several_inputs_make_one_table_or_are_refused() {
    let directory = directory("append-several");
    for (name, text) in [
        ("a", "\u{feff}Jan\r\nx|y\r\n-|-\r\n1|2"),
        ("b", "\u{feff}Feb\n\"x\"|y\n-|-\n2|4\n"),
        ("ended", "x|y\n-|-\n1|2\n\n"),
        ("turned", "Mar\ny|x\n4|2\n"),
        ("commas", "x,y\n2,4\n"),
        ("stream", "# squares\n2 4\n"),
        ("empty", ""),
        ("named", "\"x\";\"y\"\n\"r\";1;2\n"),
        ("nameless", "\"x\";\"y\"\n50;70\n"),
    ] {
        fs::write(directory.join(name), text).unwrap();
    }
    let run = |names: &str| feed(command(&format!("--append {names}")).current_dir(&directory), "");
    let first = "\u{feff}Jan\r\nx|y|moves\r\n-|-|-----\r\n1|2|1\r\n";
    assert_eq!(run("empty a empty b").answers(), format!("{first}2|4|2\n"));
    let two_tables = "x|y|moves\n-|-|-----\n1|2|1\n\n\"x\"|y|moves\n-|-|-----\n2|4|2\n";
    assert_eq!(run("ended b").answers(), two_tables);
    assert_eq!(run("stream stream").answers(), "2 4 2\n2 4 2\n");
    run("a turned").expect(1, first, "turned:2: 'y|x' differs from the first header, 'x|y'");
    let header = "\"x\";\"y\";\"moves\"\n";
    run("named nameless").expect(
        1,
        &format!("{header}\"r\";1;2;1\n"),
        "nameless:2: '50;70' differs",
    );
    run("nameless named").expect(1, &format!("{header}50;70;40\n"), "a row name or none");
    run("a commas").expect(1, first, "commas:1: 'x,y' differs");
    run("a stream").expect(1, first, "stream:2: this input has no header");
    run("stream a").expect(1, "2 4 2\n", "a:2: 'x|y' is a header, but an earlier input had none");
}

#[test]
fn the_new_column_takes_the_first_free_name() {
    assert_eq!(append("", "x,y,\"Moves\"\n1,2,7\n"), "x,y,\"Moves\",moves2\n1,2,7,1\n");
    assert_eq!(append("", "moves2,moves,x,y\n"), "moves2,moves,x,y,moves3\n");
    assert_eq!(append("", "moves2,x,y\n"), "moves2,x,y,moves\n");
}
