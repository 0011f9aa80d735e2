//! Writes each input when it is first needed.

use crate::shell;
use crate::support::Random;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

const QUERIES: usize = 5_000_000;

/// Beyond any window around walls near (0, 0).
const FAR: i64 = 1_000_000;

/// The inputs that `workload.c` writes. Most others have the squares of `wide`.
pub const SHAPES: [&str; 4] = ["wide", "mixed", "crlf", "small"];

/// Lists of walls: each one's name, its board's side, and one in how many squares it blocks.
pub const MAZES: [(&str, usize, usize); 6] = [
    ("many-walls-1000", 1000, 5),
    ("few-walls-1000", 1000, 1000),
    ("many-walls-2000", 2000, 5),
    ("few-walls-2000", 2000, 1000),
    ("many-walls-4000", 4000, 5),
    ("few-walls-4000", 4000, 1000),
];

pub fn write(name: &str) {
    if Path::new(name).exists() {
        return;
    } else if let Some(&(_, side, one_in)) = MAZES.iter().find(|maze| maze.0 == name) {
        return write_maze(name, side, one_in);
    }
    let from_wide = |header, line: &dyn Fn(usize, i64, i64) -> String| rewrite(name, header, line);
    let widen = |character| char::from_u32(character as u32 + 0xfee0).unwrap();
    match name {
        _ if SHAPES.contains(&name) => shell(&format!("./workload {name} {QUERIES} > {name}")),
        "wide-x10" => shell(&format!("./workload wide {} > {name}", 10 * QUERIES)),
        "wide-x20-on-one-line" => {
            shell(&format!("./workload wide {} | tr '\\n' ' ' > {name}", 20 * QUERIES))
        }
        "sample" => fs::write(name, "1 2\n2 4\nEND\n").unwrap(),

        "tabs" => from_wide("", &|_, x, y| format!("{x}\t{y}\n")),
        "commas" => from_wide("", &|_, x, y| format!("{x},{y}\n")),
        "headed-semicolons" => from_wide("x;y\n", &|_, x, y| format!("{x};{y}\n")),
        "headed-commas" => from_wide("x,y\n", &|_, x, y| format!("{x},{y}\n")),
        "trailing-space" => from_wide("", &|_, x, y| format!("{x} {y} \n")),
        "padded" => from_wide("", &|_, x, y| format!("{x:12} {y:12}\n")),
        "comma-and-space" => from_wide("", &|_, x, y| format!("{x}, {y}\n")),
        "parentheses" => from_wide("", &|_, x, y| format!("({x}, {y})\n")),
        "brackets" => from_wide("", &|_, x, y| format!("[{x},{y}]\n")),
        "floats" => from_wide("", &|_, x, y| format!("{x}.0,{y}.0\n")),
        "indexed" => from_wide(",x,y\n", &|n, x, y| format!("{n},{x},{y}\n")),
        "with-notes" => {
            from_wide("name;y;x;note\n", &|n, x, y| format!("\"p{n}\";{y};{x};\"a; b\"\n"))
        }

        "changing" => from_wide("", &|_, x, y| match x.rem_euclid(4) {
            0 => format!("{x} {y}\n"),
            1 => format!("{x},{y}\n"),
            2 => format!("({x}, {y})\n"),
            _ => format!("{x}.0;{y}.0\n"),
        }),
        "exponents" => from_wide("", &|_, x, y| format!("{x} {y:.9e}\n")),
        "comments" => from_wide("", &|_, x, y| format!("{x} {y} # note\n")),
        "one-a-line" => from_wide("", &|_, x, y| format!("{x}\n{y}\n")),
        "19-digits" => from_wide("", &|_, x, y| format!("{x:019} {y:019}\n")),
        "signed-rows" => from_wide(",x,y\n", &|n, x, y| format!("{n},{x:+},{y:+}\n")),
        "full-width" => {
            from_wide("", &|_, x, y| format!("{x},{y}").chars().map(widen).chain(['\n']).collect())
        }
        "utf-16" => write_utf16(name, &wide()),

        "shifted" => from_wide("", &|_, x, y| format!("{} {}\n", x + 3, y - 4)),
        "positive" => from_wide("", &|_, x, y| format!("{} {}\n", x.abs(), y.abs())),
        "from-one" => from_wide("", &|_, x, y| format!("{} {}\n", x.abs() + 1, y.abs() + 1)),
        "pairs" => from_wide("", &|n, x, y| format!("{x} {y}{}", [" ", "\n"][n % 2])),
        "chess" => from_wide("", &|_, x, y| format!("{} {}\n", x.abs() % 8, y.abs() % 8)),
        "to-999" => from_wide("", &|_, x, y| format!("{} {}\n", x.abs() % 1000, y.abs() % 1000)),
        "along-a-strip" => from_wide("", &|_, x, y| format!("{} {}\n", x.abs(), y.abs() % 19)),

        // Their ends lie far to the left and far to the right of any walls.
        "100-starts" => first(name, 100, &|x, y| {
            format!("{} {} {} {}\n", -FAR - x.abs(), y % 10, FAR + y.abs(), x % 10)
        }),
        "100000-targets" => first(name, 100_000, &|x, y| format!("{} {}\n", FAR + x.abs(), y % 10)),
        "100-one-move" => first(name, 100, &|x, y| {
            let (x, y) = (x.abs() % 1000, y.abs() % 1000);
            format!("{x} {y} {} {}\n", x + 1, y + 2)
        }),
        "300-targets" => {
            first(name, 300, &|x, y| format!("{} {}\n", x.abs() % 1024, y.abs() % 1024))
        }
        "line-of-targets" => {
            let targets = (1..=100_000).map(|y| format!("1500 {y}\n"));
            fs::write(name, targets.collect::<String>()).unwrap();
        }
        "two-starts" => fs::write(name, "5 5 6 6\n7 7 8 8\n".repeat(500_000)).unwrap(),
        "two-starts-upright" => fs::write(name, "0 5 1 7\n0 9 1 11\n".repeat(500_000)).unwrap(),
        "beside-an-edge" => fs::write(name, "1e8 9e5 0 1002\n2e8 9e5 1 1003\n").unwrap(),
        "fence" => {
            let walls = (0..1990).map(|y| format!("1000 {y}\n1001 {y}\n"));
            fs::write(name, walls.collect::<String>()).unwrap();
        }
        "ring" => write_ring(name),

        // These make the reader hold most.
        "long-titles-and-rows" => {
            let titles = "1 ".repeat(32_000) + "x\n";
            let row = format!("1,1,\"{}\"\n", "\n".repeat(60 << 10));
            write_utf16(name, &format!("{titles}x,y,note\n{}", row.repeat(20)));
        }
        "held-back" => {
            fs::write(name, format!("1 1 1\n1\n{}END\n", "1 1\n".repeat((1 << 24) - 1))).unwrap();
        }
        "65000-columns" => {
            let empty = ",".repeat(65_000 - 2);
            fs::write(name, format!("x,y{empty}\n{}", format!("1,2{empty}\n").repeat(10))).unwrap();
        }
        "long-utf-16-line" => {
            let comments = "# \u{20ac}\n".repeat(1 << 16);
            write_utf16(name, &format!("{comments}{}", "1 1 ".repeat(1 << 20)));
        }
        _ => panic!("no input is called {name}"),
    }
}

/// Frees the space of an input, unless others are made from it.
pub fn remove(name: &str) {
    if name != "wide" && Path::new(name).exists() {
        fs::remove_file(name).unwrap();
    }
}

fn wide() -> String {
    write("wide");
    fs::read_to_string("wide").unwrap()
}

/// Writes `header`, and then `line` for each square of `wide`, with its position.
fn rewrite(name: &str, header: &str, line: &dyn Fn(usize, i64, i64) -> String) {
    let mut file = BufWriter::new(File::create(name).unwrap());
    file.write_all(header.as_bytes()).unwrap();
    for (n, (x, y)) in wide().lines().filter_map(|line| line.split_once(' ')).enumerate() {
        file.write_all(line(n, x.parse().unwrap(), y.parse().unwrap()).as_bytes()).unwrap();
    }
    file.flush().unwrap();
}

/// Writes `line` for only the first so many `squares` of `wide`.
fn first(name: &str, squares: usize, line: &dyn Fn(i64, i64) -> String) {
    rewrite(name, "", &|n, x, y| if n < squares { line(x, y) } else { String::new() });
}

/// Row by row. Two corners stay clear, so that a route joins them.
fn write_maze(name: &str, side: usize, one_in: usize) {
    let (mut file, mut random) = (BufWriter::new(File::create(name).unwrap()), Random(11852));
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        if random.below(one_in) == 0 && (10..2 * side - 10).contains(&(x + y)) {
            writeln!(file, "{x} {y}").unwrap();
        }
    }
    file.flush().unwrap();
}

/// A square ring of walls round (0, 0), three thick, with a gap on the right.
fn write_ring(name: &str) {
    let squares = (-31..=31_i64).flat_map(|x| (-31..=31_i64).map(move |y| (x, y)));
    let walls = squares.filter(|&(x, y)| x.abs().max(y.abs()) > 28 && !(x > 0 && y.abs() <= 3));
    fs::write(name, walls.map(|(x, y)| format!("{x} {y}\n")).collect::<String>()).unwrap();
}

fn write_utf16(name: &str, text: &str) {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    fs::write(name, units.flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
}
