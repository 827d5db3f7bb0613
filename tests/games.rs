mod reference;

use paint_grid::game::{Game, Score, narration};
use paint_grid::text::Language;
use paint_grid::{Cell, input};
use proptest::prelude::*;
use reference::*;

fn game(board: &str) -> Box<dyn Game> {
    input::read_one(board).unwrap().script().game()
}

fn play(game: &mut dyn Game, from: (usize, usize), to: (usize, usize)) -> String {
    game.play((Cell::new(from.0, from.1), Cell::new(to.0, to.1)));
    assert!(!narration(game, Language::Chinese).is_ascii());
    narration(game, Language::English)
}

#[test]
fn flood_says_after_each_move_whether_the_best_is_in_reach() {
    let game = &mut *game("OXOXO");
    assert!(
        play(game, (0, 0), (0, 0)).starts_with("2 is out of reach now: the best from here is 3")
    );
    game.undo();
    assert!(play(game, (0, 2), (0, 2)).starts_with("Good"));
    assert!(play(game, (0, 1), (0, 1)).starts_with("Perfect"));
    assert!(!game.play((Cell::new(0, 0), Cell::new(0, 0))), "the game is over");
}

#[test]
fn painter_gives_the_reason_for_each_refusal() {
    let game = &mut *game("R.B/.G./B..");
    assert!(play(game, (0, 0), (0, 2)).starts_with("Strokes run along a diagonal"));
    assert_eq!(play(game, (0, 0), (2, 2)), "The picture has no red at row 3, column 3.");
    assert!(play(game, (1, 1), (0, 0)).starts_with("Good"));
    assert!(play(game, (0, 0), (0, 0)).contains("has red already"));
    assert!(play(game, (1, 1), (1, 1)).contains("out of reach"));
    assert_eq!(game.score(), Score { moves: 2, left: 2, best: 2 });
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_hints_finishes_in_the_fewest_moves_left(
        mut rows in prop_oneof![boards("XO", 8, 8), boards("GGRB.", 6, 6)],
        wandering in prop::collection::vec((0..8usize, 0..8usize, -2..=2isize), 0..5),
    ) {
        let (mut game, is_flood) = (game(&text_of(&rows)), b"XO".contains(&rows[0][0]));
        let (height, width) = (rows.len(), rows[0].len());
        for (row, column, slant) in wandering {
            let from = Cell::new(row % height, column % width);
            let to = Cell::new((from.row + slant.unsigned_abs()).min(height - 1), from.column.saturating_add_signed(slant).min(width - 1));
            if game.play((from, to)) && is_flood {
                rows = flipped(&rows, (from.row, from.column));
            }
        }
        let fewest = if is_flood {
            RegionGraph::new(&rows).radius_and_center().0
        } else {
            let unpainted = (0..height).map(|r| (0..width).map(|c| b".RBG"[game.value(Cell::new(r, c))]).collect());
            painter_strokes(&unpainted.collect()).len() as u32
        };
        for left in (1..=fewest).rev() {
            prop_assert_eq!(game.score().left, left);
            let hint = game.hint().unwrap();
            prop_assert!(game.play(hint));
        }
        prop_assert_eq!((game.score().left, game.hint()), (0, None));
    }
}
