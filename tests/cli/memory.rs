//! Runs under a cap on memory. Other systems may not enforce `ulimit -v`.

#![cfg(target_os = "linux")]

use crate::support::Outcome;
use crate::{KNIGHT, feed, knight, piped};

fn capped(mebibytes: u32, arguments: &str, input: &str) -> Outcome {
    let script = format!(r#"ulimit -v {}; exec "$0" {arguments}"#, mebibytes << 10);
    feed(piped("sh").args(["-c", &script, KNIGHT]), input)
}

#[test]
fn a_denied_search_is_refused_with_its_size() {
    // 8040x8040 squares at 4.25 bytes each are 262 MiB.
    let walls = "--avoid 0,1 --avoid 8000,8000 --from -100,-100";
    capped(200, walls, "-90 2\n9000 9000\n").expect(1, "", "the search needs about 27");
    assert_eq!(capped(400, walls, "-99 -98\n").answers(), "1\n");
}

#[test]
fn a_cap_that_is_raised_by_the_size_in_the_message_is_enough() {
    let (cap, scene) = (28, "--avoid 0,1 --avoid 2100,2100 2 4");
    let message = capped(cap, scene, "").stderr;
    let (start, _) = message.split_once(" MiB beyond what the program already has").unwrap();
    let size: u32 = start.rsplit(' ').next().unwrap().parse().unwrap();
    assert_eq!(capped(cap + size, scene, "").answers(), "2\n");
}

#[test]
fn a_wall_with_no_room_is_no_wrong_usage() {
    for (arguments, place) in [("--avoid 8000,8000", "--avoid"), ("--avoid -", "<stdin>:2")] {
        let outcome = capped(32, &format!("--avoid 0,1 {arguments} 1 2"), "0 0\n8000 8000\n");
        outcome.expect(1, "", &format!("{place}: '8000,8000' cannot be blocked: out of memory"));
    }
}

#[test]
fn each_cap_gives_every_answer_or_one_message() {
    let scenes = [
        "--avoid 0,1 --avoid 2000,2000 --from -1e9,0",
        "--avoid 0,1 --avoid 2000,2000 --from -9,-9 --runs",
        "--avoid 0,0 --avoid 0,100000 --from -1e9,5 --append",
        "--board 2400 --avoid 0,1 --avoid 2399,2399 --map --radius 40",
        "--board 1e9x33 --leaper 16,17 --from 5e8,9 --avoid 500000100,3",
    ];
    for scene in scenes {
        let input = "0 0\n999999999 7\n2100 2\n999999998 7\n";
        let all = knight(scene, input).answers();
        let outcomes = (16..80).step_by(5).map(|cap| capped(cap, scene, input));
        let (whole, refused): (Vec<_>, Vec<_>) = outcomes.partition(|run| run.status == 0);
        assert!(!whole.is_empty() && !refused.is_empty(), "{scene}");
        whole.into_iter().for_each(|run| assert_eq!(run.answers(), all));
        for run in refused {
            run.expect(1, "", "the search needs about");
            assert_eq!(run.stderr.lines().count(), 1);
        }
    }
}

#[test]
fn a_map_is_drawn_even_if_a_search_of_its_area_is_denied() {
    // That search asks for about 20 MiB.
    let map = "--avoid 1,2 --map --radius 800";
    assert!(capped(16, map, "").answers() == knight(map, "").answers());
}

#[test]
fn the_widest_table_fits_the_least_cap() {
    let empty = ",".repeat(65_000 - 2);
    let table = format!("x,y{empty}\n{}", format!("1,2{empty}\n").repeat(5));
    assert_eq!(capped(16, "", &table).answers(), "1\n".repeat(5));
    assert!(capped(16, "--append", &table).answers().ends_with(",1\n"));
}

#[test]
fn one_search_serves_both_sides_of_a_thin_board_if_two_do_not_fit() {
    let (strip, input) = ("--board 1e9x53 --leaper 26,27 --from 5e8,9", "0 0\n999999999 7\n1 0\n");
    // Each takes 50 MiB.
    assert_eq!(capped(90, strip, input).answers(), knight(strip, input).answers());
}
