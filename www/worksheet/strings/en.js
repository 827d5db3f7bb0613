// These go into the pages as HTML.

export default {
  tag: "en",
  language: "English",
  titles: { questions: "Worksheet", key: "Answer key" },
  print: "Print",
  name: "Name",
  instinct: "The instinct",
  best: "The best",
  puzzles: {
    flood: {
      name: "Flood",
      questions:
        "A region is a patch of one colour, joined side to side. A flip turns one region to the other colour. Each board comes with a tempting idea: work out how many flips it gives. Then find the fewest that make the board one colour, and ring the region where you start.",
      key: "Numbers count the steps from the start, which is 0. Flip the start again and again: each flip swallows one layer, so the highest number is the count of flips. Other starts may do as well.",
      blanks: ["The idea gives", "Fewest flips"],
    },
    painter: {
      name: "Painter",
      questions:
        "A red stroke (R) runs along \\ and a blue one (B) along /, for one cell or more. A cell with both is green (G). Each picture comes with a tempting idea: work out how many strokes it gives. Then draw the fewest strokes that paint the picture.",
      key: "Every unbroken run of red along \\, or of blue along /, takes one stroke. Green counts as both colours.",
      blanks: ["The idea gives", "Fewest strokes"],
    },
  },
};
