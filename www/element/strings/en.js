// The element's controls. Narration and the reader's messages are in src/text/.

/** @typedef {(first: number, second: number) => string} Sentence */

export default {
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
  solve: "Solve",
  solving: "Solving…",
  /** @type {Sentence} */
  between: (least, most) =>
    least < most ? `Solving: between ${least} and ${most}…` : `It is ${most}. Finding the proof…`,
  cancelled: "Solving was cancelled.",
  /** @type {Sentence} */
  board: (rows, columns) =>
    `Board, ${rows} by ${columns}. Space plays and the arrow keys step. Enter puts a cursor on the board: arrows move it, Enter uses it, Escape puts it away.`,
  outOfMemory: "There is not enough memory to solve this. The board is unchanged.",
  noWasm: "This figure needs WebAssembly, which is not allowed to run here.",
  linkDamaged: "The compressed board is damaged. Was the link cut short?",
  linkTooLarge: (/** @type {number} */ limit) =>
    `The compressed board is too large. The limit is ${limit} cells (4096×4096).`,
};
