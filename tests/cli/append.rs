//! Each query with its answer. `src/cli/input/tests/csv.rs` sends random tables on a round trip.

use crate::{command, directory, feed, knight, receive, start};
use std::fs;
use std::io::Write;

fn append(options: &str, input: impl AsRef<[u8]>) -> String {
    knight(&format!("--append {options}"), input).answers()
}

#[test]
fn a_table_gains_a_column_and_keeps_its_cells() {
    for (table, copy) in [
        ("name,x,y\r\n\"far, far\", 50 ,7e1\r\n", "name,x,y,moves\n\"far, far\", 50 ,7e1,40\n"),
        ("y;x\r2;1", "y;x;moves\n2;1;1\n"),
        ("x\ty\tn\n1\t2\ta b\n", "x\ty\tn\tmoves\n1\t2\ta b\t1\n"),
        ("  x   y\n 50  70\n", "  x   y moves\n 50  70 40\n"),
        ("\"x\" \"y\"\n\"1\" 50 70\n", "\"x\" \"y\" moves\n\"1\" 50 70 40\n"),
        ("x\u{ff0c}y\n1\u{ff0c}2\n", "x\u{ff0c}y\u{ff0c}moves\n1\u{ff0c}2\u{ff0c}1\n"),
        (
            "\"a\r\nb\",x,y\r\n\"c\r\n\r\n\nd\r\",1,2\r\n",
            "\"a\r\nb\",x,y,moves\n\"c\r\n\r\n\nd\r\",1,2,1\n",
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
        ("x;y\n1\u{ff1b}2\u{ff1b}\n", "x;y;moves\n1\u{ff1b}2\u{ff1b}1\n"),
    ] {
        assert_eq!(append("", table), copy);
    }
}

#[test]
fn what_is_no_row_is_dropped() {
    let table = "\u{feff}A title\n\n# note\nx,y # units\n,\n1,2\n# note\nEND\n";
    assert_eq!(append("", table), "x,y,moves\n1,2,1\n");
    assert_eq!(append("", "n,x,y\n"), "n,x,y,moves\n");
    assert_eq!(append("", "n,x,y\nEND\n"), "n,x,y,moves\n");
    knight("--append --board 8", "x,y\n1,2\n9,9\n").expect(1, "x,y,moves\n1,2,1\n", ":3: '9,9'");
}

#[test]
fn utf_16_comes_out_as_utf_8_and_other_bytes_as_they_were() {
    let utf_16 = "\u{feff}n,x,y\r\n\u{e9},1,2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(append("", Vec::from_iter(utf_16)), "n,x,y,moves\n\u{e9},1,2,1\n");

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
    for (row, copy) in [("x,y\n1,2\n", "x,y,moves\n1,2,1\n"), ("2,4\r", "2,4,2\n")] {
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
fn two_files_get_a_warning_and_joined_ones_make_one_table() {
    let (directory, tables) = (directory("append-two"), ["x,y\n1,2\n", "\nx,y\n2,4\n"]);
    fs::write(directory.join("a"), tables[0]).unwrap();
    fs::write(directory.join("b"), tables[1]).unwrap();
    let outcome = feed(command("--append a b").current_dir(&directory), "");
    outcome.expect(
        0,
        "x,y,moves\n1,2,1\nx,y,moves\n2,4,2\n",
        "b:2: warning: the output now has a second header",
    );
    assert!(outcome.stderr.contains("cat "));
    assert_eq!(append("", tables.concat()), "x,y,moves\n1,2,1\n2,4,2\n");
}

#[test]
fn a_column_that_is_already_called_moves_gets_a_warning() {
    let table = "Title\nx,y,\"Moves\"\n1,2,7\n";
    let copy = "x,y,\"Moves\",moves\n1,2,7,1\n";
    knight("--append", table).expect(0, copy, ":2: warning: this table already has a column");
    assert_eq!(knight("", table).answers(), "1\n");
}
