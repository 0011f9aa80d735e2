//! Squares and files on the command line.

use crate::{command, directory, feed, knight};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;

#[test]
fn answers_squares_and_reads_no_input() {
    assert_eq!(knight("5 -3", "junk").answers(), "4\n");
    assert_eq!(
        knight("1 2 -2,4 (2,2) [-1;0] +1e1 0 \u{2212}1 \u{ff12}", "junk").answers(),
        "1\n2\n4\n3\n6\n1\n"
    );
    assert_eq!(knight("1.23456E6 0", "").answers(), "617280\n");
    assert_eq!(feed(command("--").args(["1 2", "( 2, 4 )"]), "").answers(), "1\n2\n");
}

#[test]
fn bad_coordinates_are_wrong_usage_and_print_nothing() {
    for (arguments, complaint) in [
        ("2.5 1", "operand 1: '2.5' is a fraction"),
        ("1 2 -2.5 1", "operand 3: '-2.5' is a fraction"),
        ("1 2 3", "operand 3: unfinished square: '3'"),
        ("1 2,4 5", "unfinished"),
        ("1,000", "grouping"),
        ("1,2,3", "more than 2"),
        ("1e19 0", "range"),
        ("1.23456e6 0", "rounded"),
        ("1/2 0", "'1/2' is not an integer"),
        ("1 2 a.txt", "'1' is a coordinate and 'a.txt' a file"),
        ("- 1,2", "mixed"),
    ] {
        knight(arguments, "").expect(2, "", complaint);
    }
}

#[test]
fn reads_files_in_turn_each_to_its_own_end() {
    let directory = directory("files");
    for (name, text) in
        [("01.in", "1 2\nEND\n"), ("5", "y,x\n2,2"), ("-1.txt", "0 0\n"), ("bad", "1 0\n\n3")]
    {
        fs::write(directory.join(name), text).unwrap();
    }
    let run = |arguments| feed(command(arguments).current_dir(&directory), "2 4\nEND\n");
    assert_eq!(run("01.in - ./5 -1.txt 01.in").answers(), "1\n2\n4\n0\n1\n");
    assert_eq!(run("5 5").answers(), "4\n");
    run("01.in bad 01.in").expect(1, "1\n3\n", "bad:3: unfinished");
    run("01.in missing 01.in").expect(1, "1\n", "missing: No such file");
    run("01.in .").expect(1, "1\n", ".: Is a directory");
}

#[test]
fn a_number_with_a_leading_zero_is_wrong_usage_if_a_file_has_that_name() {
    let directory = directory("zeros");
    for name in ["01", "000", "0", "1", "10", "01,2", "01.5"] {
        fs::write(directory.join(name), "50 70\nEND\n").unwrap();
    }
    fs::write(directory.join("02"), "9 9\nEND\n").unwrap();
    fs::create_dir(directory.join("04")).unwrap();
    let run = |arguments| feed(command(arguments).current_dir(&directory), "");
    for arguments in ["01 02", "01", "2 01", "a.txt 01", "--avoid 01 2 4"] {
        run(arguments).expect(2, "", "write ./01 for the file, or 1 for the number");
    }
    run("000 1").expect(2, "", "write ./000 for the file, or 0 for the number");
    run("01.5 7").expect(2, "", "write ./01.5 for the file\n");
    assert_eq!(run("01,2").answers(), "1\n");
    assert_eq!(run("./01 ./02").answers(), "40\n6\n");
    assert_eq!(run("--avoid ./01 50 70").answers(), "-1\n");
    // No file is called 002, and 04 is a folder.
    assert_eq!(run("1 2 10 0 002 04").answers(), "1\n6\n2\n");
}

#[test]
fn numbers_are_wrong_usage_if_each_operand_names_a_different_file() {
    let directory = directory("numbered");
    for folder in ["03", "4"] {
        fs::create_dir(directory.join(folder)).unwrap();
    }
    for name in ["1", "2", "3", "-1", "10", "1.out", "2024-01-05", "03/01", "5,7", "2,4", "b3"] {
        fs::write(directory.join(name), "50 70\nEND\n").unwrap();
    }
    let run = |arguments| feed(command(arguments).current_dir(&directory), "");
    for (arguments, advice) in [
        ("1 2", "./1 for the file, or 1,2 for the square"),
        ("1 10 2 3 --between", "./1 for the file, or 1,10 for the square"),
        ("5,7 -1 2", "./-1 for the file, or -1,2 for the square"),
        ("--map --route 1 2", "./1 for the file, or 1,2 for the square"),
        ("./1 2", "./2 for the file"),
        ("1 1.out", "./1 for the file"),
        ("10", "./10 for the file"),
        ("--avoid 10 2,4", "./10 for the file"),
        ("2024-01-05 1", "./2024-01-05 for the file"),
        ("03/01", "./03/01 for the file"),
    ] {
        run(arguments).expect(2, "", &format!("write {advice}\n"));
    }
    for (arguments, answers) in [
        ("./1 ./2", "40\n40\n"),
        ("1,2", "1\n"),
        ("1 1", "2\n"),
        ("1 2 2 1", "1\n1\n"),
        ("1 0", "3\n"),
        ("2 4", "2\n"),
        ("5,7", "4\n"),
        ("--between 2,4 5,7", "2\n"),
        ("--board 8 b3", "1\n"),
    ] {
        assert_eq!(run(arguments).answers(), answers, "{arguments}");
    }
}

#[test]
fn never_resumes_standard_input_at_an_arbitrary_place() {
    let path = directory("twice").join("input");
    fs::write(&path, "1 2\nEND\n".to_owned() + &"123 456\n".repeat(100_000)).unwrap();
    feed(command("- -").stdin(File::open(path).unwrap()), "").expect(0, "1\n", ":3: warning");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems may refuse such names")]
fn any_file_name_works() {
    let directory = directory("names");
    let names: [(&[u8], &str); 4] = [
        (b"1\xff", r"1\xff"),
        (b"a\nb c", r"a\nb c"),
        (b"--help", "--help"),
        ("1\u{6708}".as_bytes(), "1\u{6708}"),
    ];
    for (name, shown) in names {
        fs::write(directory.join(OsStr::from_bytes(name)), "1 2 abc").unwrap();
        let outcome = feed(command("--").arg(OsStr::from_bytes(name)).current_dir(&directory), "");
        outcome.expect(1, "1\n", &format!("{shown}:1: 'abc'"));
    }
}

#[test]
fn an_argument_has_no_comment_and_no_end() {
    for arguments in
        [["--from", "1 2 # hi"], ["--from", "1,2 # hi"], ["--from", "1 2 END"], ["--", "1 2 # 3"]]
    {
        feed(command("").args(arguments), "").expect(2, "", "belong in a file");
    }
}
