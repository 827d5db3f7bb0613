//! Painter, played by hand. What is still unpainted is a Painter board too, and solving that
//! gives the moves left and the hint.

use super::rules::Illegal;
use super::strokes::{count_strokes, strokes};
use super::{Ink, Paint, Stroke};
use crate::grid::Span;
use crate::lesson::game::{Game, Move, Refusal, Verdict};
use crate::recent::Recent;
use crate::text::{Language, Message, Phrase, painter as words, place, say};
use std::rc::Rc;

pub struct PainterGame {
    pub picture: Paint,
    pub strokes: Vec<Stroke>,
    /// By how many moves lead to them.
    positions: Recent<usize, Position>,
}

pub struct Position {
    pub painted: Paint,
    verdict: Verdict,
}

pub fn ink_name(ink: Ink) -> Phrase {
    match ink {
        Ink::Red => words::RED,
        Ink::Blue => words::BLUE,
    }
}

/// Its ends may come in either order.
fn stroke_between(ink: Ink, Span { from, to }: Span) -> Stroke {
    Stroke { ink, from: from.min(to), to: from.max(to) }
}

fn stroke_of(stroke: Move) -> Option<Stroke> {
    match stroke {
        Move::Red(span) => Some(stroke_between(Ink::Red, span)),
        Move::Blue(span) => Some(stroke_between(Ink::Blue, span)),
        Move::Flip(_) => None,
    }
}

fn move_of(Stroke { ink, from, to }: Stroke) -> Move {
    match ink {
        Ink::Red => Move::Red(Span { from, to }),
        Ink::Blue => Move::Blue(Span { from, to }),
    }
}

fn about(phrase: Phrase, Stroke { ink, from, to }: Stroke, language: Language) -> String {
    let colour = ink_name(ink).of(language);
    let [cell, end] = [from, to].map(|cell| place(cell, language));
    say!(phrase.of(language), colour, cell, end, row = from.row + 1, column = from.column + 1)
}

fn refusal(after: usize, stroke: Stroke, illegal: Illegal) -> Refusal {
    let (phrase, culprit) = match illegal {
        Illegal::NotDiagonal => (words::NOT_DIAGONAL, None),
        Illegal::NotInPicture(cell) => (words::NOT_IN_PICTURE, Some(cell)),
        Illegal::PaintedTwice(cell) => (words::PAINTED_TWICE, Some(cell)),
    };
    let stroke = Stroke { from: culprit.unwrap_or(stroke.from), ..stroke };
    Refusal { after, reason: Message::new(|language| about(phrase, stroke, language)), culprit }
}

impl PainterGame {
    pub fn new(picture: Paint) -> Self {
        Self { picture, strokes: Vec::new(), positions: Recent::default() }
    }

    fn replay(&self, moves: usize) -> Paint {
        let size = self.picture.size();
        let mut painted = Paint::blank(size.rows, size.columns);
        for &stroke in &self.strokes[..moves] {
            painted.apply(stroke, &self.picture).expect("only legal strokes are kept");
        }
        painted
    }

    pub fn position(&self, moves: usize) -> Rc<Position> {
        self.positions.get_or_make(moves, || {
            let painted = self.replay(moves);
            let unpainted = self.picture.without(&painted);
            let best_move = strokes(&unpainted).next().map(move_of);
            Position { painted, verdict: Verdict { left: count_strokes(&unpainted), best_move } }
        })
    }

    /// A drag's direction gives its colour. A tap has none, and takes the colour that suits best.
    pub fn stroke_for(&self, position: usize, gesture: Span) -> Stroke {
        let red = stroke_between(Ink::Red, gesture);
        let position = self.position(position);
        let merit = |ink: Ink| {
            let has = |paint: &Paint, steps| paint.of(ink).get(ink.along(red.from, steps));
            let needs = |steps| has(&self.picture, steps) && !has(&position.painted, steps);
            (needs(0), !needs(-1) && !needs(1), has(&self.picture, 0))
        };
        let is_tap = red.from == red.to;
        let is_blue = if is_tap {
            merit(Ink::Blue) > merit(Ink::Red)
        } else {
            red.to.column < red.from.column
        };
        if is_blue { Stroke { ink: Ink::Blue, ..red } } else { red }
    }
}

impl Game for PainterGame {
    fn follow(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let is_known = |&(&wanted, &known): &(&Move, &Stroke)| stroke_of(wanted) == Some(known);
        let known = moves.iter().zip(&self.strokes).take_while(is_known).count();
        if known == moves.len() {
            return Ok(());
        }
        let mut painted = self.replay(known);
        let mut fresh = Vec::new();
        for (after, &next) in moves.iter().enumerate().skip(known) {
            let stroke = stroke_of(next).ok_or_else(|| Refusal::new(after, words::NOT_A_STROKE))?;
            painted
                .apply(stroke, &self.picture)
                .map_err(|illegal| refusal(after, stroke, illegal))?;
            fresh.push(stroke);
        }
        self.strokes.truncate(known);
        self.strokes.append(&mut fresh);
        self.positions.retain(|&moves| moves <= known);
        Ok(())
    }

    fn move_for(&self, position: usize, gesture: Span) -> Move {
        move_of(self.stroke_for(position, gesture))
    }

    fn verdict(&self, position: usize) -> Option<Verdict> {
        Some(self.position(position).verdict)
    }

    fn invitation(&self, tells_answer: bool) -> Phrase {
        if tells_answer { words::INVITATION } else { words::OPEN_INVITATION }
    }

    fn describe_hint(&self, hint: Move, language: Language) -> String {
        stroke_of(hint).map(|stroke| about(words::HINT, stroke, language)).unwrap_or_default()
    }
}
