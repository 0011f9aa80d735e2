//! Lines whose joints the vector engine checks by itself.

use super::{compare, compare_with_any_byte};
use crate::cli::testing::Cuts;

#[test]
fn agrees_with_any_byte_in_any_joint() {
    for (options, line) in [
        ("", "(1, 200)\n"),
        ("", "[-10,2]\r\n"),
        ("", "1 20 \n"),
        ("", "1.0,200.0\n"),
        ("--between", "(1,2) (3,400)\n"),
    ] {
        compare_with_any_byte(options, &line.repeat(12), line, &line.repeat(40));
    }
}

/// A batch of 512 lines ends at each place in a block. The batch before it has left a good joint
/// in the kernel's copy of the input, just where this one has a bad joint.
#[test]
fn checks_the_last_joint_of_a_batch() {
    let (short, long, twice_as_long) = ("(1, 2)\n", "(10, 2)\n", "(10000000, 2)\n");
    for longer in 0..64 {
        let start = long.repeat(longer);
        let before = start.clone() + &twice_as_long.repeat(20) + &short.repeat(492 - longer);
        let batch = start + &short.repeat(511 - longer);
        for last in ["(1, 2)7(1, 2)\n", "(1, 2)\n71, 2)\n"] {
            let input = [short, &before, &batch, last, &short.repeat(40)].concat();
            assert!(compare("", input.as_bytes(), Cuts::None) > 1000);
        }
    }
}

#[test]
fn follows_the_template_where_only_some_lines_look_rigid() {
    let lines: String = (0..3000).map(|n| format!("{n}, {:2}\n", n % 3 * 6 + 9)).collect();
    assert!(compare("", lines.as_bytes(), Cuts::None) > 2900);
}
