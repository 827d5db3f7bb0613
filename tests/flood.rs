mod reference;

use paint_grid::flood::fast::Solver;
use paint_grid::flood::fast::graph::Graph;
use paint_grid::flood::fast::regions::Regions;
use paint_grid::flood::{rules, textbook};
use paint_grid::generate::{Family, Recipe};
use paint_grid::{Board, Cell, Puzzle, Solution, input};
use proptest::prelude::*;
use reference::*;
use std::collections::BTreeSet;

fn answer(text: &str) -> u32 {
    input::read_one(text).unwrap().answer()
}

/// Checks the answer, the centre and the proof against a search from every region.
fn assert_solved(rows: &Rows) {
    let (board, graph) = (board_of(rows), RegionGraph::new(rows));
    let Solution::Flood { answer, center, witnesses } = board.solve() else { panic!("not Flood") };
    assert_eq!(
        (answer, (center.row, center.column)),
        graph.radius_and_center(),
        "{}",
        text_of(rows)
    );
    assert_eq!(board.answer(), answer);

    let heard: Vec<_> =
        witnesses.iter().map(|cell| graph.distances(graph.label[cell.row][cell.column])).collect();
    let votes =
        |region: usize| heard.iter().filter(|distances| distances[region] >= answer).count();
    let regions = 0..graph.touching.len();
    assert!(regions.clone().all(|region| votes(region) >= 1), "a start is not ruled out");
    for distances in &heard {
        assert!(
            regions.clone().any(|region| distances[region] >= answer && votes(region) == 1),
            "a spare witness"
        );
    }
}

#[test]
fn the_statements_samples() {
    assert_eq!([answer("OX/OX"), answer("XOX/OXO/XOX")], [1, 2]);
}

#[test]
fn boards_that_defeat_wrong_ideas() {
    assert_eq!(["OX/XO", "OXO", "OXOO", "XOX/OXO", "X", "OO/OO"].map(answer), [2, 1, 1, 2, 0, 0]);
}

#[test]
fn equals_a_search_over_real_moves_on_every_board_of_up_to_12_cells() {
    for (height, width) in
        (1..=12).flat_map(|height| (1..=12 / height).map(move |width| (height, width)))
    {
        let cells = height * width;
        let rows_of = |bits: usize| -> Rows {
            (0..height)
                .map(|r| (0..width).map(|c| b"OX"[bits >> (r * width + c) & 1]).collect())
                .collect()
        };
        let bits_of = |rows: Rows| {
            rows.concat().iter().rfold(0, |bits, &cell| bits << 1 | usize::from(cell == b'X'))
        };
        let moves: Vec<Vec<usize>> = (0..1 << cells)
            .map(|bits| {
                (0..cells)
                    .map(|at| bits_of(flipped(&rows_of(bits), (at / width, at % width))))
                    .collect()
            })
            .collect();
        let mut fewest = vec![99; 1 << cells];
        (fewest[0], fewest[(1 << cells) - 1]) = (0, 0);
        for _ in 0..cells {
            for bits in 0..1 << cells {
                fewest[bits] =
                    moves[bits].iter().map(|&next| fewest[next] + 1).fold(fewest[bits], u32::min);
            }
        }
        for (bits, &expected) in fewest.iter().enumerate() {
            assert_eq!(board_of(&rows_of(bits)).answer(), expected, "{}", text_of(&rows_of(bits)));
        }
    }
}

#[test]
fn equals_the_textbook_on_every_family() {
    for &family in Family::all_for(Puzzle::Flood) {
        for (seed, (rows, columns, density)) in
            [(40, 40, None), (17, 130, Some(0.3)), (70, 9, Some(0.05))].into_iter().enumerate()
        {
            let recipe = Recipe {
                family,
                rows,
                columns,
                density,
                cases: 2,
                seed: seed as u64,
                puzzle: Puzzle::Flood,
            };
            recipe.boards().for_each(|board| assert_solved(&rows_of(&board)));
        }
    }
}

/// How many searches the answer takes.
fn searches(board: &Board) -> usize {
    let Board::Flood(black) = board else { panic!("not Flood") };
    let mut solver = Solver::new(black);
    let mut count = 1;
    while !solver.bounds().is_exact() {
        solver.advance();
        count += 1;
    }
    count
}

#[test]
fn searches_are_few_on_every_family_and_follow_the_side_on_a_dartboard() {
    for &family in Family::all_for(Puzzle::Flood) {
        for side in [40, 128, 256] {
            let usual = Recipe::new(Puzzle::Flood);
            let recipe = Recipe { family, rows: side, columns: side, cases: 4, ..usual };
            let most = recipe.boards().map(|board| searches(&board)).max().unwrap();
            let limit = if family == Family::Dartboard { 2 * side } else { 30 };
            assert!(most <= limit, "{most} searches on {family:?} of side {side}");
        }
    }
}

/// L-shaped loops that cross as great circles do on a sphere. Each swaps the colours inside it.
fn great_circles(loops: usize) -> Board {
    let side = 3 * loops + 1;
    Board::from_fn(Puzzle::Flood, side, side, |Cell { row, column }| {
        let is_inside = |&i: &usize| {
            let in_box =
                (i + 1..3 * loops - i).contains(&row) && (i + 1..=2 * loops + i).contains(&column);
            let in_notch = row > loops + i && column >= 2 * loops - i;
            in_box && !in_notch
        };
        (0..loops).filter(is_inside).count() % 2
    })
}

#[test]
fn where_each_region_has_its_own_opposite_all_are_witnesses() {
    let board = great_circles(12);
    let regions = 12 * 11 + 2;
    let Solution::Flood { answer, witnesses, .. } = board.solve() else { panic!("not Flood") };
    assert_eq!(answer, 12);
    assert_eq!(witnesses.len(), regions);
    assert!(searches(&board) <= regions + 30);
    assert_solved(&rows_of(&board));
}

#[test]
fn hard_boards_keep_the_first_centre_and_a_lean_proof() {
    let usual = Recipe::new(Puzzle::Flood);
    let recipe = Recipe { family: Family::Dartboard, rows: 33, columns: 48, cases: 6, ..usual };
    for board in recipe.boards() {
        assert!(searches(&board) > 30, "too easy to reach the rule for hard boards");
        assert_solved(&rows_of(&board));
    }
}

#[test]
fn a_long_thin_board_needs_no_deep_stack() {
    assert_eq!(answer(&"XO".repeat(250_000)), 250_000);
    assert_eq!(answer(&"X/O/".repeat(250_000)), 250_000);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn equals_the_textbook_on_random_boards(rows in prop_oneof![boards("XO", 40, 40), boards("XOOO", 40, 40), boards("XO", 5, 5)]) {
        assert_solved(&rows);
    }

    #[test]
    fn the_graph_is_the_flood_fills_across_word_boundaries(rows in prop_oneof![boards("XO", 6, 200), boards("XOOOOOOOOO", 6, 200)]) {
        let (Board::Flood(black), expected) = (board_of(&rows), RegionGraph::new(&rows)) else { unreachable!() };
        let regions = Regions::new(&black);
        let graph = Graph::new(&regions);
        prop_assert_eq!(regions.count(), expected.touching.len());
        for (region, touching) in expected.touching.iter().enumerate() {
            let found: BTreeSet<_> = graph.neighbours(region as u32).iter().map(|&other| other as usize).collect();
            prop_assert_eq!(&found, touching);
            let (row, column) = expected.first_cells[region];
            prop_assert_eq!(regions.first_cell(region as u32), Cell::new(row, column));
        }
    }

    #[test]
    fn the_textbook_algorithm_agrees_with_the_reference(rows in boards("XO", 12, 12)) {
        let Board::Flood(black) = board_of(&rows) else { unreachable!() };
        prop_assert_eq!(textbook::fewest_flips(&black), RegionGraph::new(&rows).radius_and_center().0);
    }

    #[test]
    fn replaying_the_solution_leaves_one_colour(mut rows in boards("XO", 20, 70)) {
        let board = board_of(&rows);
        let (Solution::Flood { answer, center, .. }, Board::Flood(mut black)) = (board.solve(), board) else { unreachable!() };
        for _ in 0..answer {
            rules::flip(&mut black, center);
            rows = flipped(&rows, (center.row, center.column));
        }
        prop_assert_eq!(rows_of(&Board::Flood(black)), rows.clone());
        prop_assert!(rows.concat().iter().all(|&cell| cell == rows[0][0]));
    }

    #[test]
    fn progress_brackets_the_answer(rows in boards("XO", 30, 70)) {
        let Board::Flood(black) = board_of(&rows) else { unreachable!() };
        let mut reports = Vec::new();
        let mut solver = Solver::new(&black);
        while solver.advance() {
            reports.push(solver.bounds());
        }
        let solved = solver.into_solution();
        prop_assert!(reports.iter().all(|bounds| (bounds.at_least..=bounds.at_most).contains(&solved.answer)));
    }
}
