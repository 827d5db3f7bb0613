mod reference;

use paint_grid::painter::order::{PaintedThrough, StrokeIndex};
use paint_grid::painter::rules::Illegal;
use paint_grid::painter::{Ink, Paint, Stroke, strokes, textbook};
use paint_grid::{Board, Cell, input};
use proptest::prelude::*;
use reference::*;

fn paint(text: &str) -> Paint {
    let Ok(Board::Painter(paint)) = input::read_one(text) else { panic!("not Painter") };
    paint
}

#[test]
fn the_statements_samples_and_boards_that_defeat_wrong_ideas() {
    let boards =
        ["RR.B/.RG./.BRR/B..R", "RRBB/RGGB/BGGR/BBRR", "RB", "R../.../..R", "R.B/.G./B.R", "."];
    assert_eq!(boards.map(|text| Board::Painter(paint(text)).answer()), [3, 6, 2, 2, 2, 0]);
}

#[test]
fn illegal_strokes_are_refused_and_change_nothing() {
    let (picture, mut painted) = (paint("R.B/.G./B.."), paint("R../.../..."));
    let mut red = |from: (usize, usize), to: (usize, usize)| {
        painted.apply(
            Stroke { ink: Ink::Red, from: Cell::new(from.0, from.1), to: Cell::new(to.0, to.1) },
            &picture,
        )
    };
    assert_eq!(red((0, 0), (0, 2)), Err(Illegal::NotDiagonal));
    assert_eq!(red((0, 2), (1, 1)), Err(Illegal::NotDiagonal));
    assert_eq!(red((1, 1), (2, 2)), Err(Illegal::NotInPicture(Cell::new(2, 2))));
    assert_eq!(red((0, 0), (1, 1)), Err(Illegal::PaintedTwice(Cell::new(0, 0))));
    assert_eq!(painted, paint("R../.../..."));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn strokes_are_the_scans_in_its_order(rows in prop_oneof![boards(".RBG", 50, 50), boards("GGGGRB.", 8, 200)]) {
        let place = |cell: Cell| (cell.row, cell.column);
        let picture = paint(&text_of(&rows));
        let found: Vec<_> = strokes(&picture).map(|it| (b"RB"[it.ink as usize], place(it.from), place(it.to))).collect();
        prop_assert_eq!(board_of(&rows).answer() as usize, found.len());
        prop_assert_eq!(textbook::fewest_strokes(&picture) as usize, found.len());
        prop_assert_eq!(found, painter_strokes(&rows));
    }

    #[test]
    fn replaying_the_strokes_paints_the_picture(rows in prop_oneof![boards("GGRB.", 4, 140), boards("GGGRB.", 300, 2)]) {
        let (picture, mut painted) = (paint(&text_of(&rows)), Paint::blank(rows.len(), rows[0].len()));
        let index = StrokeIndex::new(&picture);
        for (number, stroke) in (0..).zip(strokes(&picture)) {
            prop_assert_eq!(painted.apply(stroke, &picture), Ok(()));
            prop_assert_eq!(index.stroke(&picture, number), stroke);
            let through = PaintedThrough::new(&picture, stroke);
            prop_assert!(picture.red.cells().all(|cell| through.value(cell, picture.value(cell)) == painted.value(cell)));
        }
        prop_assert_eq!(painted, picture);
    }
}
