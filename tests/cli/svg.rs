//! Maps as SVG.

use crate::knight;
use crate::support::{Bfs, KNIGHT, Point, leaps};

fn svg(options: &str) -> String {
    knight(&format!("--map=svg {options}"), "").answers()
}

/// Each element with that `name`. They stand one to a line.
fn elements<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    svg.lines().filter(|line| line.starts_with(&format!("<{name} "))).collect()
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}='")).nth(1).unwrap().split('\'').next().unwrap()
}

/// Each text, and where it stands.
fn texts(svg: &str) -> Vec<(&str, Point)> {
    let number = |element, name| attribute(element, name).parse().unwrap();
    let texts = elements(svg, "text").into_iter();
    texts
        .map(|text| {
            (text.split(['<', '>']).nth(2).unwrap(), (number(text, "x"), number(text, "y")))
        })
        .collect()
}

/// Each text on the board, with the square that the axes give it. Every column must have a label.
fn labels(svg: &str) -> Vec<(&str, Point)> {
    let texts = texts(svg);
    let left: i64 = attribute(elements(svg, "rect")[1], "x").parse().unwrap();
    let bottom = texts.iter().map(|(_, (_, y))| *y).max().unwrap();
    let axis = |is_it: &dyn Fn(Point) -> bool| {
        texts.iter().find(|(_, at)| is_it(*at)).unwrap().0.parse().unwrap()
    };
    let on_board = texts.iter().filter(|&&(_, (x, y))| x > left && y < bottom);
    let square = |(x, y)| (axis(&|at| at == (x, bottom)), axis(&|at| at.0 < left && at.1 == y));
    on_board.map(|&(text, at)| (text, square(at))).collect()
}

#[test]
fn each_square_shows_its_distance_where_the_axes_say() {
    let (svg, bfs) = (svg("--from -3,2 --radius 4"), Bfs::open(KNIGHT, 4));
    assert_eq!(labels(&svg).len(), 81);
    for (text, (x, y)) in labels(&svg) {
        assert_eq!(text.parse().ok(), bfs.to((x + 3, y - 2)));
    }
}

#[test]
fn blocked_squares_are_marked_and_unreachable_ones_are_empty() {
    let svg = svg("--board 3 --one-based --avoid 2,3 --avoid 1,3");
    assert_eq!(labels(&svg), [("#", (1, 3)), ("#", (2, 3)), ("1", (3, 2)), ("0", (1, 1))]);
}

#[test]
fn a_route_has_its_steps_numbered() {
    let svg = svg("--route --between -2,-3 6,2");
    let steps = labels(&svg);
    assert_eq!((steps[0], steps[5], steps.len()), (("0", (-2, -3)), ("5", (6, 2)), 6));
    for ((_, from), (_, to)) in steps.iter().zip(&steps[1..]) {
        assert!(leaps(KNIGHT).contains(&(to.0 - from.0, to.1 - from.1)));
    }
}

/// The numbers in those `attributes` of `element`, two to a point.
fn points(element: &str, attributes: &[&str]) -> Vec<[f64; 2]> {
    let words =
        attributes.iter().flat_map(|name| attribute(element, name).split(['M', 'Q', ',', ' ']));
    words.filter_map(|word| word.parse().ok()).collect::<Vec<_>>().as_chunks().0.to_vec()
}

/// Each arrow's shaft as a parabola: its start, its control point and its end.
fn shafts(svg: &str) -> Vec<[[f64; 2]; 3]> {
    let shaft = |line: &str| match line.split(' ').next() {
        Some("<path") => points(line, &["d"]).try_into().ok(),
        Some("<line") => Some([0, 0, 1].map(|n| points(line, &["x1", "y1", "x2", "y2"])[n])),
        _ => None,
    };
    svg.lines().filter_map(shaft).collect()
}

#[test]
fn each_move_is_an_arrow_from_disc_to_disc_that_touches_no_other() {
    let apart = |p: [f64; 2], q: [f64; 2]| (p[0] - q[0]).hypot(p[1] - q[1]);
    for options in ["--leaper 1,4 --board 8 b1", "--board 8 b2", "--leaper 3,4 --board 9 b1"] {
        let svg = svg(&format!("--route {options}"));
        let (discs, heads) = (elements(&svg, "circle"), elements(&svg, "polygon"));
        let radius: f64 = attribute(discs[0], "r").parse().unwrap();
        let discs: Vec<_> = discs.iter().map(|disc| points(disc, &["cx", "cy"])[0]).collect();
        assert_eq!([shafts(&svg).len(), heads.len()], [discs.len() - 1; 2]);
        for (([start, bend, end], head), ends) in
            shafts(&svg).into_iter().zip(heads).zip(discs.windows(2))
        {
            let [tip, left, right] = points(head, &["points"])[..] else { panic!("no triangle") };
            assert!(apart(start, ends[0]).max(apart(tip, ends[1])) < radius + 1.0);
            assert!(apart(end, [0, 1].map(|n| (left[n] + right[n]) / 2.0)) < 0.2);
            assert!(apart(end, ends[1]) > radius + 5.0 && apart(left, right) > 5.0);
            let point = |t: f64| {
                [0, 1].map(|n| {
                    (1.0 - t).powi(2) * start[n] + 2.0 * t * (1.0 - t) * bend[n] + t * t * end[n]
                })
            };
            for &other in discs.iter().filter(|disc| !ends.contains(disc)) {
                let is_clear = |n| apart(point(f64::from(n) / 100.0), other) > radius + 2.0;
                assert!((0..100).all(is_clear), "{options}");
            }
        }
    }
}

#[test]
fn a_straight_move_is_a_line_and_no_head_is_a_marker() {
    let svg = svg("--route 4 8");
    assert_eq!((elements(&svg, "line").len(), elements(&svg, "path").len()), (4, 0));
    assert!(!svg.contains("marker"));
}

#[test]
fn with_no_route_it_shows_the_board_and_says_so() {
    for (options, ends, squares, discs) in [
        ("--board 3 b2", "a1 to b2", 9, 2),
        ("--board 8 --one-based --avoid 1,1 2 3", "1,1 to 2,3", 64, 2),
        ("--leaper 1,1 3 0", "0,0 to 3,0", 18, 2),
        ("--leaper 1,1 1e18 1", "0,0 to 1000000000000000000,1", 225, 1),
    ] {
        let (svg, caption) =
            (svg(&format!("--route {options}")), format!("There is no route from {ends}"));
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
        assert_eq!(
            [elements(&svg, "rect").len(), elements(&svg, "circle").len()],
            [1 + squares, discs]
        );
        let (_, (middle, _)) = texts(&svg).into_iter().find(|(text, _)| *text == caption).unwrap();
        assert!(middle >= 9 * caption.len() as i64 / 2, "{options}");
    }
}

#[test]
fn it_has_the_colours_of_the_picture_unless_told_not_to() {
    let strip = "--board 3x1 --leaper 0,1";
    let picture = knight(&format!("--map=picture --color always {strip}"), "").answers();
    // From xterm's palette.
    for (number, colour) in [(124, "#af0000"), (210, "#ff8787"), (216, "#ffaf87")] {
        assert!(picture.contains(&format!("48;5;{number}m")) && svg(strip).contains(colour));
        assert!(!svg(&format!("{strip} --color never")).contains(colour));
    }
}

#[test]
fn long_labels_stay_on_the_page() {
    let svg = svg("--radius 0 --from -9223372036854775808,9223372036854775807");
    let width: i64 = attribute(elements(&svg, "svg")[0], "width").parse().unwrap();
    assert_eq!(texts(&svg).len(), 3);
    for (text, (x, _)) in texts(&svg) {
        // A character of a monospaced font is about 0.6 of its size wide.
        let half = 9 * text.len() as i64 / 2;
        assert!(half <= x && x + half <= width, "{text}");
    }
}

#[test]
fn it_has_at_most_100_000_squares() {
    assert_eq!(elements(&svg("--board 1000x100"), "rect").len(), 1 + 100_000);
    knight("--map=svg --board 100001x1", "").expect(2, "", "10^5 squares; give a smaller --radius");
    knight("--map=svg --route 400 400", "").expect(2, "", "10^5 squares; use --map=picture");
}

#[test]
fn the_picture_in_the_readme_is_up_to_date() {
    let options = "--route --board 8 --avoid b3 --avoid d4 --avoid e3 h8";
    assert!(include_str!("../../README.md").contains(&format!("knight --map=svg {options}")));
    assert_eq!(svg(options), include_str!("../data/route.svg"));
}
