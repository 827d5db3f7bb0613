// The page's own words. The element has its own, and narration is in src/text/.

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
  codeComment: (/** @type {string} */ english) => english,
};
