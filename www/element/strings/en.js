// The element's controls. Narration and the reader's messages are in src/text/.

/** @typedef {typeof words} Words */

const words = {
  play: "Play",
  pause: "Pause",
  first: "First step",
  previous: "Previous step",
  next: "Next step",
  last: "Last step",
  step: "Step",
  speed: "Speed",
  fullLesson: "Full lesson",
  fullScreen: "Full screen",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  brush: "Brush",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  hint: "Hint",
  restart: "Start again",
  cancel: "Cancel",
  resume: "Solve",
  showBest: "Show the best way",
  hideAnswer: "Hide the answer",
  showAnswer: "Show the answer",
  boardPane: "Board",
  graphPane: "Graph",
  /** @type {(rows: number, columns: number) => string} */
  board: (rows, columns) =>
    `Board, ${rows} by ${columns}. Space plays and the arrow keys step. Enter puts a cursor on the board: arrows move it, Enter uses it, Escape puts it away.`,
};

export default words;
