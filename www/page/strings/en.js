// The page's own words. The element has its own, and narration is in src/text/.

/** @typedef {(first: number, second: number) => string} Sentence */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export default {
  puzzles: { flood: "Flood", painter: "Painter" },
  rules: {
    flood: "A flip turns one connected region to the other colour. How few flips make the whole board one colour?",
    painter:
      "Red strokes run along \\ and blue along /, and both together make green. How few strokes paint this picture?",
  },
  otherLanguage: "中文",
  theme: "Light or dark",
  modes: { draw: "Draw", watch: "Watch", try: "Try it" },
  rows: "Rows",
  columns: "Columns",
  random: "Random board",
  badSize: (/** @type {number} */ limit) =>
    `A side has from 1 to ${limit} cells, and a board at most ${limit}×${limit}.`,
  panels: { examples: "Examples", judge: "Judge input", code: "Code" },
  post: "Read how it works",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  notCopied: "The browser would not copy the text, so it was saved as a file.",
  notSaved: "This browser is not saving your drawing. To keep it, bookmark the page or use Share.",
  drawingKept: "Your own drawing is safe: press Undo, or find it under Examples.",
  badLink: (/** @type {string} */ reason) => `The link’s board could not be opened. ${reason}`,
  yourDrawings: "Your drawings",
  drawing: (/** @type {number} */ number) => `Drawing ${number}`,
  codeComment: (/** @type {string} */ english) => english,
  judge: {
    placeholder: "Paste the judge’s input or a board here, or drop a file anywhere on the page.",
    openFile: "Open a file",
    copyBoard: "Copy my board as input",
    clear: "Clear",
    working: "Working…",
    showError: "Show me where",
    copyOutput: "Copy the output",
    saveInput: "Save the input",
    cases: (/** @type {number} */ count) => (count === 1 ? "1 case." : `${count} cases. Pick one to watch it.`),
    excerpt: " The text is long, so only part of it shows.",
    case: (/** @type {number} */ number) => `Case ${number}`,
    check: "Check my answers",
    yourOutput: "Your program’s output",
    inputFirst: "Give the input above, then paste your program’s output here.",
    notANumber: (/** @type {number} */ line, /** @type {string} */ word) =>
      `Line ${line} has “${word}”, and the judge expects only a number on each line.`,
    /** @type {Sentence} */
    miscount: (answers, cases) => `You have ${counted(answers, "answer")} for ${counted(cases, "case")}. `,
    /** @type {Sentence} */
    differ: (wrong, cases) =>
      `${wrong} of ${cases} ${wrong === 1 ? "differs" : "differ"}. The list above shows only those.`,
    agree: (/** @type {number} */ cases) => (cases === 1 ? "The answer is right." : `All ${cases} answers are right.`),
    yours: (/** @type {string} */ answer) => `yours: ${answer}, not`,
    openSmallest: "Open the smallest",
  },
  generator: {
    title: "Make test data",
    family: "Family",
    density: "Density",
    usual: "usual",
    cases: "Cases",
    seed: "Seed",
    generate: "Generate",
    families: {
      noise: "Noise",
      checkerboard: "Checkerboard",
      blobs: "Blobs",
      rings: "Rings",
      spiral: "Spiral",
      stripes: "Stripes",
      globe: "Globe (hard)",
      dartboard: "Dartboard (hardest)",
      strokes: "Strokes",
    },
  },
};
