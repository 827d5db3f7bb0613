//! The region graph as it is drawn: true to the board, untangled, and steady.

mod frames;
mod reference;
mod support;

use frames::*;
use paint_grid::figure::{Figure, Key};
use paint_grid::picture::{Parts, Point, Viewport};
use proptest::prelude::*;
use reference::*;
use support::*;

const OWL: &str = "XXXXOOXXXX/OOOOXXOOOO/OXXOXXOXXO/OXXOXXOXXO/OOOOXXOOOO/XXXXOOXXXX/OOOXOOXOOO/\
                   OOOOXXOOOO/OXXOXXOXXO/OOXOXXOXOO";

fn graph_alone(width: f64, height: f64) -> Viewport {
    let parts = Parts { graph: true, ..Parts::default() };
    Viewport { parts, ..Viewport::new(width, height) }
}

fn lesson(board: &str, chapters: &str) -> Figure {
    figure(board, &[(Key::Chapters, chapters)])
}

fn map_of(board: &str) -> Graph {
    graph_in(&frame_at(&lesson(board, "graph"), 2.0, &graph_alone(500.0, 400.0)))
}

/// Square boards of 5 to 12 a side.
fn noise(count: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let board = |index: usize| {
        let side = 5 + index % 8;
        let mut row = |_| (0..side).map(|_| if random.bool() { 'X' } else { 'O' }).collect();
        (0..side).map(&mut row).collect::<Vec<String>>().join("/")
    };
    (0..count).map(board).collect()
}

fn has_crossing(graph: &Graph) -> bool {
    let side = |[from, to]: [Point; 2], point: Point| {
        (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
    };
    let separates = |a: [Point; 2], b: [Point; 2]| side(a, b[0]) * side(a, b[1]) < -1e-6;
    let segments = graph.edges.concat();
    segments.iter().any(|&a| segments.iter().any(|&b| separates(a, b) && separates(b, a)))
}

#[test]
fn at_most_one_board_in_fifty_is_drawn_with_a_crossing() {
    let chains = ["XO".repeat(20), "X/O/".repeat(15), "XO".repeat(6)];
    assert!(chains.iter().all(|chain| !has_crossing(&map_of(chain))));
    let boards = noise(1000);
    let crossed = boards.iter().filter(|board| has_crossing(&map_of(board))).count();
    println!("{crossed} of {} boards have a crossing", boards.len());
    assert!(50 * crossed <= boards.len());
}

#[test]
fn a_short_chain_is_straight() {
    for board in ["XO", "OXOXO", "XOXOXOXOX", "XOOOXOXX"] {
        assert!(map_of(board).dots.iter().all(|(center, _)| center.y == 200.0), "{board}");
    }
}

#[test]
fn a_symmetric_board_has_a_symmetric_graph() {
    let dots = map_of(OWL).dots;
    for (center, _) in &dots {
        let mirrored = Point::new(500.0 - center.x, center.y);
        assert!(dots.iter().any(|(other, _)| other.distance(mirrored) < 0.5), "{center:?}");
    }
}

/// Each region's cells, and the place of its dot, all as shares of the board and of the picture.
fn regions_and_dots(board: &str) -> Vec<(Vec<Point>, Point)> {
    let rows: Rows = board.split('/').map(|row| row.bytes().collect()).collect();
    let dots =
        map_of(board).dots.into_iter().map(|(dot, _)| Point::new(dot.x / 500.0, dot.y / 400.0));
    let mut regions: Vec<_> = dots.map(|dot| (Vec::new(), dot)).collect();
    for (row, labels) in RegionGraph::new(&rows).label.iter().enumerate() {
        for (column, &region) in labels.iter().enumerate() {
            let cell = Point::new(column as f64 + 0.5, row as f64 + 0.5);
            regions[region].0.push(cell * (1.0 / rows.len() as f64));
        }
    }
    regions
}

#[test]
fn dots_stay_near_their_regions_and_steady_under_the_brush() {
    let mut strays = Vec::new();
    let mut moves = Vec::new();
    for (index, board) in noise(200).iter().enumerate() {
        let side = 5 + index % 8;
        let mut touched = board.clone().into_bytes();
        touched[(index / 8 % side) * (side + 1) + index * 3 % side] ^= b'X' ^ b'O';
        let after = regions_and_dots(std::str::from_utf8(&touched).unwrap());
        for (cells, dot) in regions_and_dots(board) {
            strays.push(cells.iter().map(|cell| cell.distance(dot)).fold(f64::MAX, f64::min));
            let unchanged = after.iter().find(|(same, _)| *same == cells);
            moves.extend(unchanged.map(|(_, moved)| moved.distance(dot)));
        }
    }
    let [stray, moved] = [strays, moves].map(|mut lengths| {
        lengths.sort_by(f64::total_cmp);
        [50, 90].map(|percent| lengths[lengths.len() * percent / 100])
    });
    println!("median and ninth decile: {stray:?} from the region, {moved:?} moved by one cell");
    assert!(stray[0] < 0.1 && stray[1] < 0.15);
    assert!(moved[0] < 0.01 && moved[1] < 0.1);
}

fn assert_graph_is_clear(board: &str) {
    let figure = lesson(board, "graph flips layers");
    for viewport in [graph_alone(500.0, 400.0), graph_alone(330.0, 300.0)] {
        for step in [2, 4, figure.timeline().steps() - 1, figure.timeline().steps()] {
            let Graph { dots, edges } = graph_in(&frame_at(&figure, step as f64, &viewport));
            for edge in edges {
                let ends = [edge[0][0], edge[edge.len() - 1][1]];
                for &(center, radius) in dots.iter().filter(|(center, _)| !ends.contains(center)) {
                    let touches = |&segment: &[Point; 2]| {
                        paint_grid::picture::nearest_on(segment, center).distance(center)
                            < radius + 0.75
                    };
                    assert!(!edge.iter().any(touches), "{board} at step {step}");
                }
            }
        }
    }
}

#[test]
fn no_edge_touches_another_dot_on_the_pages_examples() {
    let source = std::fs::read_to_string("www/shared/levels.json").unwrap();
    let boards = source
        .split('"')
        .filter(|text| text.len() > 2 && text.bytes().all(|byte| b"XO/".contains(&byte)));
    assert!(boards.clone().count() >= 6);
    for board in boards.chain([checkerboard(12).as_str()]) {
        assert_graph_is_clear(board);
        assert!(!has_crossing(&map_of(board)), "{board}");
    }
}

#[test]
fn a_dot_takes_its_column_only_once_it_is_reached() {
    let figure = lesson(OWL, "layers");
    let dots_at = |step: f64| graph_in(&frame_at(&figure, step, &graph_alone(500.0, 400.0))).dots;
    let last = dots_at(4.0);
    let in_place = |step: f64| dots_at(step).iter().zip(&last).filter(|(a, b)| a.0 == b.0).count();
    assert_eq!([1.0, 2.0, 3.0].map(in_place), [1, 1 + 4, 1 + 4 + 5]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_edge_touches_another_dot(rows in prop_oneof![boards("XO", 12, 12), boards("XOO", 12, 12)]) {
        assert_graph_is_clear(&text_of(&rows));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_two_regions_that_touch_have_an_edge_drawn(rows in boards("XO", 8, 8)) {
        let Graph { dots, edges } = map_of(&text_of(&rows));
        let graph = RegionGraph::new(&rows);
        prop_assert_eq!(dots.len(), graph.touching.len());
        let pairs = graph.touching.iter().enumerate().flat_map(|(a, others)| others.range(a..).map(move |&b| [a, b]));
        prop_assert_eq!(edges.concat(), pairs.map(|ends| ends.map(|end| dots[end].0)).collect::<Vec<_>>());
    }

    #[test]
    fn dots_on_their_way_to_a_column_go_round_each_other(rows in boards("XO", 10, 10)) {
        let figure = lesson(&text_of(&rows), "layers");
        for tenths in 0..10 * figure.timeline().steps() {
            let dots = graph_in(&frame_at(&figure, tenths as f64 / 10.0, &graph_alone(500.0, 400.0))).dots;
            for (index, &(center, radius)) in dots.iter().enumerate() {
                // Their rims may touch.
                let overlaps = |&(other, reach): &(Point, f64)| other.distance(center) < radius + reach - 4.0;
                prop_assert!(!dots[..index].iter().any(overlaps), "at {tenths} tenths");
            }
        }
    }
}
