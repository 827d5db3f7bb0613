// What the page says about links, and about what it keeps.

export default {
  badLink: (/** @type {string} */ reason) => `The link’s board could not be opened. ${reason}`,
  misfit: (/** @type {string} */ reason) => `Part of the link was left out. ${reason}`,
  drawingKept: "Your own drawing is safe.",
  showDrawing: "Show it",
  notSaved: "This browser is not saving your drawing. To keep it, bookmark the page or use Share.",
  nearlyFull: "This browser has little room left for drawings. Save yours as a file, then delete some.",
  tooLarge: "This board is too large for the browser to keep. To keep it, use Share.",
  wasTooLarge: "The board that was open was too large to keep, so here is an earlier one.",
  yourDrawings: "Your drawings",
  drawing: (/** @type {number} */ number) => `Drawing ${number}`,
  deleteDrawing: (/** @type {number} */ number) => `Delete drawing ${number}`,
  deleted: "The drawing was deleted.",
  putBack: "Put it back",
  more: (/** @type {number} */ count) => `Show more (${count})`,
  saveAll: "Save all",
  openSaved: "Open saved",
  added: (/** @type {number} */ count) => `Added ${count} ${count === 1 ? "drawing" : "drawings"}.`,
  nothingNew: "You already have every drawing in that file.",
  noRoom: "This browser has no room for those drawings, so none was added. Judge input can still open the file.",
  badFile: (/** @type {string} */ reason) => `The file could not be opened. ${reason}`,
};
