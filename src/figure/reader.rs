//! What the reader does to a figure, by pointer or by keyboard: drawing, picking and playing.

use super::document::Document;
use super::editor::Editor;
use super::pointer::{Gesture, Purpose};
use super::{Figure, Mode, Place, Tool};
use crate::Board;
use crate::grid::{Cell, Span};
use crate::lesson::game::{Move, Refusal};
use crate::lesson::{Pick, StepId, Topic};
use crate::picture::Point;

/// What a game has to say of the reader's latest request.
pub enum Remark {
    Hint(Move),
    Refused(Refusal),
}

impl Figure {
    /// Has the editor change the board, other than by a stroke that is still going on.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor, &mut Document)) {
        self.end_gesture();
        let count = self.editor.change_count();
        change(&mut self.editor, &mut self.document);
        let Some(change) = self.editor.latest_change() else { return };
        if count != self.editor.change_count() {
            self.player.rewind();
            self.forget_move();
            if !change.is_brushwork {
                self.screen.show_whole_board();
            }
        }
    }

    /// Lets go of all that was about the game's latest position.
    pub(super) fn forget_move(&mut self) {
        self.cursor.anchor = None;
        self.remark = None;
        self.player.react(None);
    }

    fn react(&mut self, from: StepId) {
        self.player.react(Some(from));
        // The pointer's tint would hide the colour that the region has just turned.
        self.hovered = None;
    }

    pub(super) fn enter(&mut self, place: Place) {
        if place == Place::Lesson && self.document.is_teaching() {
            return;
        }
        self.end_gesture();
        self.forget_move();
        self.document.go(place);
        self.player.rewind();
        if place == Place::WhyNotFewer {
            self.update_player();
            self.player.step_by(1);
        }
    }

    pub(super) fn show_best(&mut self) {
        if let Some(usual) = self.lesson().map(|lesson| lesson.contents().usual) {
            self.document.change_keys(|keys| keys.chapters = Pick::each(usual));
        }
        self.player.rewind();
        self.play(0.0);
    }

    /// It stops short at a question. From the end of the lesson, it takes up Why not fewer.
    pub(super) fn run_to_key_step(&mut self) {
        if self.leaves_why_open() {
            return self.enter(Place::WhyNotFewer);
        }
        let now = self.step();
        let goal = self.timeline().key_steps().into_iter().find(|&step| step > now).unwrap_or(now);
        let question = (now + 1..goal).find(|&step| self.question_at(step).is_some());
        self.player.run_to(question.unwrap_or(goal));
    }

    pub(super) fn return_to_key_step(&mut self) {
        let now = self.player.shown_step();
        let goal = self.timeline().key_steps().into_iter().rfind(|&step| step < now);
        self.player.step_by(goal.unwrap_or(0) as isize - now as isize);
    }

    pub(super) fn go_to_chapter(&mut self, place: usize) {
        let timeline = self.timeline();
        let first = timeline.chapters.get(place).and_then(|it| timeline.step_of(it.topic, 0));
        let Some(first) = first else { return };
        let before = first.saturating_sub(1);
        let would_skip_question = self.step() != before && self.question_at(before).is_some();
        self.player.glide_to(if would_skip_question { before } else { first });
    }

    /// Outside a game: as a guess if the lesson is asking, and otherwise as the start.
    fn pick(&mut self, cell: Cell) {
        if self.is_asking() {
            return self.player.make_guess(cell);
        }
        let lesson = self.lesson().filter(|_| self.may_choose_start());
        let Some(choice) = lesson.and_then(|lesson| lesson.choose(cell, self.step_id())) else {
            return;
        };
        self.start_from(choice.start);
        let step = choice.shown_at.and_then(|(topic, index)| self.timeline().step_of(topic, index));
        self.player.seek(step.unwrap_or(0));
        self.react(StepId::Opening(Topic::Layers));
    }

    /// Back to the author's start, or from there to the centre.
    fn unpick(&mut self) {
        let asked = self.document.asked.start;
        self.start_from(asked.filter(|_| asked != self.keys().start));
    }

    fn start_from(&mut self, start: Option<Cell>) {
        self.document.change_keys(|keys| keys.start = start);
        self.player.rewind();
        self.update_player();
    }

    fn make_move(&mut self, gesture: Span) {
        if self.lesson().is_none() || self.score().is_some_and(|score| score.left == 0) {
            return;
        }
        let from = self.step_id();
        self.forget_move();
        match self.document.make_move(gesture) {
            Ok(()) => self.show_move(from),
            Err(refusal) => self.remark = Some(Remark::Refused(refusal)),
        }
    }

    pub(super) fn take_back(&mut self, count: usize) {
        if self.mode() == Mode::Try && !self.keys().moves.is_empty() {
            let from = self.step_id();
            self.forget_move();
            let kept = self.keys().moves.len().saturating_sub(count);
            self.document.change_keys(|keys| keys.moves.truncate(kept));
            self.show_move(from);
        }
    }

    fn show_move(&mut self, from: StepId) {
        self.player.rewind();
        self.update_player();
        self.react(from);
    }

    /// Shows a best move, and takes the cursor there.
    pub(super) fn hint(&mut self) {
        let Some(lesson) = self.lesson().filter(|_| self.standing().is_some()) else { return };
        let verdict = lesson.game().verdict(self.keys().moves.len());
        let Some(hint) = verdict.and_then(|verdict| verdict.best_move) else { return };
        self.forget_move();
        self.remark = Some(Remark::Hint(hint));
        self.cursor.place = Some(hint.span().from);
        self.screen.bring_into_view(self.layout(), hint.span().from);
    }

    pub(super) fn press(&mut self, point: Point, tool: Tool) {
        self.end_gesture();
        self.cursor.hide();
        let Some(layout) = self.layout() else { return };
        let value = if tool == Tool::Eraser { 0 } else { self.editor.brush() };
        let purpose = match self.mode() {
            _ if tool == Tool::Pan || self.cell_at(point).is_none() => Purpose::Pointing,
            Mode::Draw if self.player.time() > 0.0 => Purpose::Uncovering(value),
            Mode::Draw => Purpose::Brushing(value),
            Mode::Try if self.is_played_by_strokes() => Purpose::Aiming(tool),
            Mode::Try | Mode::Watch => Purpose::Pointing,
        };
        self.gesture = Some(Gesture::new(point, layout, purpose));
        self.drag(point);
    }

    pub(super) fn drag(&mut self, point: Point) {
        let Some(gesture) = &mut self.gesture else { return };
        let movement = gesture.drag(point);
        match gesture.purpose {
            Purpose::Brushing(value) => {
                self.editor.preview(&mut self.document, |board| gesture.painted(board, value));
                self.player.rewind();
            }
            Purpose::Pointing if gesture.tap().is_none() => {
                self.screen.zoom(self.layout(), 1.0, None, movement)
            }
            Purpose::Uncovering(_) | Purpose::Aiming(_) | Purpose::Pointing => {}
        }
    }

    pub(super) fn release(&mut self, point: Point) {
        self.drag(point);
        let Some(gesture) = self.let_go() else { return };
        match (gesture.purpose, gesture.tap()) {
            (Purpose::Brushing(_), _) => self.editor.finish_stroke(&self.document),
            (Purpose::Aiming(_), _) => {
                gesture.aim().into_iter().for_each(|span| self.make_move(span))
            }
            (Purpose::Uncovering(_), _) if !self.is_asking() => self.player.rewind(),
            (Purpose::Uncovering(_) | Purpose::Pointing, Some(point)) => self.tap(point),
            (Purpose::Uncovering(_) | Purpose::Pointing, None) => {}
        }
    }

    fn tap(&mut self, point: Point) {
        let has_own_start = self.keys().start != self.document.asked.start;
        match (self.target(point), self.mode()) {
            (Some(cell), Mode::Try) => self.make_move(Span::at(cell)),
            (Some(cell), Mode::Watch | Mode::Draw) => self.pick(cell),
            (None, _) if has_own_start && self.may_choose_start() => self.unpick(),
            (None, _) => {}
        }
    }

    pub(super) fn let_go(&mut self) -> Option<Gesture> {
        self.hovered = None;
        self.gesture.take()
    }

    /// Keeps what has been drawn, and drops any other gesture.
    pub(super) fn end_gesture(&mut self) {
        self.let_go();
        self.editor.finish_stroke(&self.document);
    }

    pub(super) fn abandon_gesture(&mut self) {
        self.let_go();
        self.editor.abandon_stroke(&mut self.document);
    }

    pub(super) fn move_cursor(&mut self, offset: [isize; 2], paints: bool) {
        let Some(size) = self.board().map(Board::size) else { return };
        let from = self.cursor.cell(size);
        self.cursor.move_by(offset, size);
        let Some(to) = self.cursor.cell(size) else { return };
        self.screen.bring_into_view(self.layout(), to);
        if let Some(from) = from.filter(|_| paints && self.mode() == Mode::Draw) {
            self.paint_cells(&[from, to]);
        }
    }

    pub(super) fn use_cursor(&mut self) {
        let Some(cell) = self.cursor_cell() else { return self.move_cursor([0, 0], false) };
        match (self.mode(), self.keyed_stroke()) {
            (Mode::Draw, _) if !self.is_asking() => self.paint_cells(&[cell]),
            (Mode::Draw | Mode::Watch, _) => self.pick(cell),
            (Mode::Try, None) if self.is_played_by_strokes() => self.cursor.anchor = Some(cell),
            (Mode::Try, stroke) => self.make_move(stroke.unwrap_or(Span::at(cell))),
        }
    }

    fn paint_cells(&mut self, cells: &[Cell]) {
        self.end_gesture();
        let value = self.editor.brush();
        self.editor.preview(&mut self.document, |board| {
            let mut board = board.clone();
            cells.iter().for_each(|&cell| board.set(cell, value));
            board
        });
        self.editor.finish_stroke(&self.document);
        self.player.rewind();
    }

    /// Undoes the latest of: beginning a stroke, choosing a start, taking out the cursor.
    pub(super) fn escape(&mut self) {
        if self.keyed_stroke().is_some() {
            self.cursor.anchor = None;
        } else if self.can_unpick() {
            self.unpick();
        } else {
            self.cursor.hide();
        }
    }
}
