//! The catalogue of mistakes, the data that traps them, and the evidence that it takes to name one.

use paint_grid::check::shrink::shrink;
use paint_grid::check::{AnsweredCase, Comparison, Mistake, Review, diagnose, list_cases};
use paint_grid::flood::textbook::{Graph, Regions};
use paint_grid::generate::{Family, Recipe, mixed};
use paint_grid::text::Language;
use paint_grid::{Board, Cell, Puzzle, input};
use std::collections::HashSet;

const PUZZLES: [Puzzle; 2] = [Puzzle::Flood, Puzzle::Painter];

fn is_fooled(mistake: &Mistake, board: &Board) -> bool {
    mistake.answer(board).is_some_and(|answer| answer != i64::from(board.answer()))
}

fn every_board(puzzle: Puzzle, cells: usize) -> impl Iterator<Item = Board> {
    let letters = puzzle.letters().len();
    let heights = (1..=cells).filter(move |&rows| cells.is_multiple_of(rows));
    heights.flat_map(move |rows| {
        (0..letters.pow(cells as u32)).map(move |mut digits| {
            Board::from_fn(puzzle, rows, cells / rows, |_| {
                let value = digits % letters;
                digits /= letters;
                value
            })
        })
    })
}

fn culprit(boards: &[Board], program: impl FnMut(&Board) -> i64) -> Option<&'static str> {
    let given: Vec<_> = boards.iter().map(program).collect();
    let cases = boards.iter().zip(given).map(|(board, given)| AnsweredCase {
        board: board.clone(),
        right: board.answer(),
        given,
    });
    diagnose(cases).map(|mistake| mistake.name)
}

#[test]
fn each_counterexample_breaks_its_mistake_and_none_is_smaller() {
    for puzzle in PUZZLES {
        for mistake in Mistake::all_for(puzzle) {
            let smallest = mistake.smallest();
            assert!(is_fooled(mistake, &smallest), "{}", mistake.name);
            let smaller = (1..smallest.cell_count()).flat_map(|cells| every_board(puzzle, cells));
            for board in smaller.filter(|board| is_fooled(mistake, board)) {
                // Three regions of one cell tie for the largest.
                assert_eq!((mistake.name, board.cell_count()), ("largest-start", 3));
            }
        }
    }
}

#[test]
fn each_idea_is_sketched_on_its_counterexample() {
    for (name, answer, start, mark) in [
        ("half-diameter", 1, None, Some("1,1-2,2")),
        ("diameter", 2, None, Some("1,1-1,3")),
        ("top-left-start", 2, Some("1,1"), None),
        ("largest-start", 2, Some("1,3"), None),
        ("diagonal-neighbours", 1, None, Some("1,1 2,2")),
        ("rarer-colour", 3, None, Some("1,1 1,3 2,2")),
        ("off-by-one", 1, None, None),
        ("n-for-m", 0, None, Some("1,2")),
        ("square-board", 1, None, Some("1,2")),
        ("green-once", 1, None, Some("1,1")),
        ("green-ignored", 0, None, Some("1,1")),
        ("one-stroke-a-diagonal", 1, None, Some("1,1-3,3")),
        ("directions-swapped", 1, None, Some("1,2-2,1")),
    ] {
        let mistake = Mistake::named(name).unwrap();
        let sketch = mistake.sketch(&mistake.smallest());
        assert_eq!(mistake.answer(&mistake.smallest()), Some(answer), "{name}");
        assert_eq!((sketch.start.as_deref(), sketch.mark.as_deref()), (start, mark), "{name}");
    }
}

#[test]
fn the_usual_data_names_every_mistake() {
    for puzzle in PUZZLES {
        for seed in 1..=3 {
            let boards = mixed::boards(puzzle, mixed::USUAL_CASES, seed);
            for mistake in Mistake::all_for(puzzle) {
                // Past the edge of the board, a program finds whatever was in memory.
                let program = |board: &Board| mistake.answer(board).unwrap_or(777);
                assert_eq!(culprit(&boards, program), Some(mistake.name), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_starters_self_test_has_every_mistakes_smallest_board() {
    let starter = include_str!("../www/page/starter.js").replace('"', " ");
    for mistake in PUZZLES.into_iter().flat_map(Mistake::all_for) {
        let board = mistake.smallest();
        let test = format!(" {}={} ", board.to_text('/'), board.answer());
        assert!(starter.contains(&test), "{test}");
    }
}

#[test]
fn a_mistake_about_the_size_is_told_from_other_bugs_by_the_boards_that_it_fails() {
    for (puzzle, name) in [(Puzzle::Flood, "n-for-m"), (Puzzle::Painter, "square-board")] {
        for seed in 1..=10 {
            let boards = mixed::boards(puzzle, mixed::USUAL_CASES, seed);
            let failing = |fails: &mut dyn FnMut(usize, usize) -> bool| {
                culprit(&boards, |board| {
                    let is_wrong = fails(board.size().rows, board.size().columns);
                    i64::from(board.answer()) + 7 * i64::from(is_wrong)
                })
            };
            assert_eq!(failing(&mut |rows, columns| rows < columns), Some(name), "seed {seed}");
            assert_eq!(failing(&mut |rows, columns| rows > columns), Some(name), "seed {seed}");
            let mut is_lost = false;
            let loses_its_place = &mut |rows, columns| {
                is_lost |= rows != columns;
                is_lost
            };
            assert_eq!(failing(loses_its_place), Some(name), "seed {seed}");

            assert_eq!(failing(&mut |rows, columns| (rows == 1) != (columns == 1)), None);
            for limit in [5, 8, 10, 20, 30] {
                assert_eq!(
                    failing(&mut |_, columns| columns > limit),
                    None,
                    "{limit}, seed {seed}"
                );
                assert_eq!(failing(&mut |rows, columns| rows * columns > 10 * limit), None);
            }
            let mut most = (0, 0);
            let sees_leftovers = &mut |rows, columns| {
                most = (most.0.max(rows), most.1.max(columns));
                most != (rows, columns)
            };
            assert_eq!(failing(sees_leftovers), None, "seed {seed}");
        }
    }
}

#[test]
fn weak_evidence_names_nothing() {
    let boards = mixed::boards(Puzzle::Flood, 60, 1);
    let diameter = |board: &Board| Mistake::named("diameter").unwrap().answer(board).unwrap();
    assert_eq!(culprit(&boards, diameter), Some("diameter"));
    assert_eq!(culprit(&boards[30..39], diameter), None, "too few boards");
    assert_eq!(culprit(&vec![boards[30].clone(); 50], diameter), None, "one board many times");
    let all_but_one = |board: &Board| diameter(board) + i64::from(*board == boards[40]);
    assert_eq!(culprit(&boards, all_but_one), None);
    assert_eq!(culprit(&boards, |board| board.answer().into()), None, "a right program");

    // On stripes from a corner, the top-left start costs the diameter.
    let stripes = |columns| Board::from_fn(Puzzle::Flood, 1, columns, |cell| cell.column % 2);
    assert_eq!(culprit(&(3..30).map(stripes).collect::<Vec<_>>(), diameter), None, "two fit");
}

/// Wrong ideas for Flood that are not in the catalogue, each with its answer for `board`.
fn unknown_ideas(board: &Board) -> [(&'static str, usize); 9] {
    let Board::Flood(black) = board else { panic!("not Flood") };
    let regions = Regions::new(black);
    let graph = Graph::new(black, &regions);
    let cost = |region| graph.search(region).cost() as usize;
    let cost_at = |row, column| cost(regions.at(Cell::new(row, column)));
    let neighbours = |&region: &usize| graph.touching[region].len();
    let black_regions: HashSet<_> =
        black.cells().filter(|&it| black.get(it)).map(|it| regions.at(it)).collect();
    [
        ("start in the middle", cost_at(black.rows() / 2, black.columns() / 2)),
        ("start at the top right", cost_at(0, black.columns() - 1)),
        ("start at the bottom right", cost_at(black.rows() - 1, black.columns() - 1)),
        ("start with most neighbours", cost((0..regions.count).max_by_key(neighbours).unwrap())),
        ("start with fewest neighbours", cost((0..regions.count).min_by_key(neighbours).unwrap())),
        ("start in the first row", (0..black.columns()).map(|it| cost_at(0, it)).min().unwrap()),
        ("flip all regions but one", regions.count - 1),
        ("flip half the regions", regions.count / 2),
        ("flip the black regions", black_regions.len()),
    ]
}

#[test]
fn an_unknown_idea_is_not_named_on_any_family() {
    let mut named = Vec::new();
    for &family in Family::all_for(Puzzle::Flood) {
        for (rows, columns) in
            [(4, 4), (6, 6), (8, 8), (12, 12), (20, 20), (1, 20), (3, 20), (9, 14)]
        {
            let recipe = Recipe { family, rows, columns, cases: 100, ..Recipe::new(Puzzle::Flood) };
            let boards: Vec<_> = recipe.boards().collect();
            let answers: Vec<_> = boards.iter().map(unknown_ideas).collect();
            for (index, (idea, _)) in answers[0].iter().enumerate() {
                let mut given = answers.iter().map(|all| all[index].1 as i64);
                if let Some(name) = culprit(&boards, |_| given.next().unwrap()) {
                    named.push(format!("{idea} on {family:?} {rows}x{columns}: {name}"));
                }
            }
        }
    }
    assert!(named.is_empty(), "{named:#?}");
}

#[test]
fn varied_boards_of_one_size_still_name_a_mistake() {
    for (puzzle, name) in [(Puzzle::Flood, "diameter"), (Puzzle::Painter, "green-once")] {
        let recipe = Recipe { rows: 12, columns: 12, cases: 100, ..Recipe::new(puzzle) };
        let program = |board: &Board| Mistake::named(name).unwrap().answer(board).unwrap();
        assert_eq!(culprit(&recipe.boards().collect::<Vec<_>>(), program), Some(name));
    }
}

#[test]
fn a_program_that_slips_at_random_is_not_accused() {
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..500 {
        let boards = mixed::small_boards(PUZZLES[seed % 2], 12, seed as u64);
        let slipping = |board: &Board| i64::from(board.answer()) + rng.i64(-1..=1);
        assert_eq!(culprit(&boards, slipping), None, "seed {seed}");
    }
}

#[test]
fn mixed_data_is_ordered_varied_and_within_the_judges_limits() {
    for puzzle in PUZZLES {
        let Recipe { rows, columns, .. } = Recipe::new(puzzle);
        for cases in [1, 2, 13, 1000] {
            let boards = mixed::boards(puzzle, cases, 5);
            let different = boards.iter().collect::<HashSet<_>>().len();
            assert_eq!((boards.len(), different), (cases, cases - cases / 12));
            assert!(boards.iter().all(|it| it.size().rows <= rows && it.size().columns <= columns));
            assert_eq!(input::read(&Board::judge_input(boards.iter())).unwrap(), boards);
        }
        let boards = mixed::boards(puzzle, mixed::USUAL_CASES, 1);
        let sizes: HashSet<_> =
            boards.iter().map(|it| (it.size().rows, it.size().columns)).collect();
        assert!(sizes.is_superset(&[(1, 1), (1, columns), (rows, 1), (rows, columns)].into()));
        assert!(Mistake::all_for(puzzle).iter().all(|it| boards.contains(&it.smallest())));
        let is_square = |board: &&Board| board.size().rows == board.size().columns;
        let squares = boards.iter().take_while(is_square).count();
        assert!(squares >= 20 && boards[..squares].is_sorted_by_key(Board::cell_count));
        assert!(boards[squares..][..20].iter().all(|it| it.size().rows < it.size().columns));
        assert!(boards[..squares].contains(&boards[99]));
        assert!(
            boards[98].size() == paint_grid::grid::Size { rows, columns }
                && boards[99].cell_count() <= 64
        );
    }
}

#[test]
fn output_is_read_as_a_judge_reads_it() {
    let flaw =
        |output| Comparison::new(output, &[1, 2]).flaw.unwrap().of(Language::English).to_owned();
    assert!(Comparison::new("\u{feff}1 \r\n2\r\n\r\n", &[1, 2]).is_right());
    assert_eq!(Comparison::new("1\n-2", &[1, 2]).wrong, [1]);
    assert!(flaw("1 2\n").starts_with("Line 1 has several numbers."));
    assert!(flaw("1\n\n2\n").starts_with("Line 2 is blank."));
    assert_eq!(flaw("1\n"), "There is 1 answer for 2 cases.");
    assert_eq!(flaw("1\n2\n2\n"), "There are 3 answers for 2 cases.");
    assert!(flaw("1\n02\n").starts_with("Line 2 has “02”."));
    assert!(flaw("Case #1: 1").starts_with("Line 1 has “Case”."));
}

#[test]
fn only_answers_that_were_given_are_judged() {
    let judged = |output| {
        let Comparison { given, wrong, .. } = Comparison::new(output, &[1, 2, 3]);
        (given.len(), wrong)
    };
    assert_eq!(judged("1\n5\n"), (2, vec![1]));
    assert_eq!(judged("1\n5\nTraceback (most recent call last):\n7"), (2, vec![1]));
    assert_eq!(judged("9\n1\n9\n2\n9\n3\n"), (0, vec![]), "some are not answers");
}

#[test]
fn shrinking_drops_cases_rows_columns_and_paint() {
    let has = |board: &Board, letters| board.to_text('/').contains(letters);
    let fails = |cases: &[Board]| {
        Ok::<_, ()>(cases.windows(2).any(|pair| has(&pair[0], "GR") && pair[1].size().rows >= 3))
    };
    let cases = Recipe { cases: 30, ..Recipe::new(Puzzle::Painter) }.boards().collect();
    let shrunk: Vec<_> = shrink(cases, fails).unwrap().iter().map(|it| it.to_text('/')).collect();
    assert_eq!(shrunk, ["GR", "././."]);
}

#[test]
fn shrinking_stops_at_the_first_error() {
    let mut calls = 0;
    let result = shrink(mixed::boards(Puzzle::Painter, 20, 1), |_| {
        calls += 1;
        if calls < 100 { Ok(false) } else { Err("stop") }
    });
    assert_eq!((result, calls), (Err("stop"), 100));
}

#[test]
fn the_page_answers_and_reviews_the_cases_that_it_has_kept() {
    for (puzzle, name) in [(Puzzle::Flood, "half-diameter"), (Puzzle::Painter, "green-once")] {
        let boards = mixed::boards(puzzle, mixed::USUAL_CASES, 2);
        let cases = list_cases(&Board::judge_input(boards.iter())).unwrap();
        let answers: Vec<_> = boards.iter().map(Board::answer).collect();

        let mistake = Mistake::named(name).unwrap();
        let print = |board| format!("{}\n", mistake.answer(board).unwrap());
        let output: String = boards.iter().map(print).collect();
        let review = Review::new(&cases, &answers, &output);
        assert_eq!(review.mistake.unwrap().name, name);
        assert_eq!(boards[review.smallest.unwrap()], mistake.smallest());
    }
}
