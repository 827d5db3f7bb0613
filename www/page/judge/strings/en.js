// The Judge input panel's words. What is wrong with a text or a program is worded in src/text/.

/** @type {(count: number) => string} */
const cases = (count) => (count === 1 ? "1 case" : `${count} cases`);

export default {
  placeholder: "Paste the judge’s input or a board here, or drop a file anywhere on the page.",
  excerpt: "Only part of this long text shows. Select all takes the whole.",
  openFile: "Open a file",
  copyBoard: "Copy my board as input",
  clear: "Clear",
  undo: "Undo",
  redo: "Redo",
  working: "Working…",
  /** @type {(number: number, count: number, least: number, most: number) => string} */
  solving: (number, count, least, most) =>
    `Solving case ${number} of ${count}${least < most ? `: between ${least} and ${most}` : "…"}`,
  onFigure: "1 case. It is being solved on the board.",
  cancelled: "Cancelled.",
  resume: "Start again",
  showError: "Show me where",
  saveInput: "Save the input",
  copyInput: "Copy the input",
  copyOutput: "Copy the output",
  cases: (/** @type {number} */ count) => (count === 1 ? "1 case." : `${count} cases. Pick one to watch it.`),
  testData: (/** @type {number} */ count) => `${cases(count)}. Run your program on this, then check its answers below.`,
  case: (/** @type {number} */ number) => `Case ${number}`,
  yours: (/** @type {string} */ answer) => `yours: ${answer}, not`,

  check: "Check my answers",
  yourOutput: "Your program’s output",
  outputPlaceholder: "Paste your program’s output here, or drop its file.",
  openOutput: "Open an output file",
  inputFirst: "First give the input above, or make test data.",
  answersFirst: "The cases above are not solved yet.",
  comparing: "Comparing…",
  /** @type {(wrong: number, count: number) => string} */
  differ: (wrong, count) =>
    `${wrong} of ${count} ${wrong === 1 ? "differs" : "differ"}. The list above shows only ${wrong === 1 ? "that one" : "those"}.`,
  agree: (/** @type {number} */ count) => (count === 1 ? "The answer is right." : `All ${count} answers are right.`),
  betweenSentences: " ",
  openSmallest: "Open the smallest",
  advice:
    "These answers do not point to one known mistake. On the command line, “paint-grid check” can shrink a failure.",
  knownMistake: "Your answers match a known mistake",
  yourIdea: (/** @type {number} */ answer) => `Your idea gives ${answer}`,
  rightIdea: (/** @type {number} */ answer) => `The answer is ${answer}`,

  generator: {
    generate: "Make test data",
    settings: "Test data settings",
    family: "Family",
    density: "Density",
    usual: "usual",
    cases: "Cases",
    seed: "Seed",
    families: {
      mixed: "Mixed",
      noise: "Noise",
      checkerboard: "Checkerboard",
      blobs: "Blobs",
      rings: "Rings",
      spiral: "Spiral",
      stripes: "Stripes",
      globe: "Globe",
      dartboard: "Dartboard (hard)",
      strokes: "Strokes",
    },
  },
};
