// The words of the levels, which the worksheet uses too. tests/levels.rs checks each caption's numbers, in order.

export default {
  prompt: "Your turn: draw, or press Try it.",
  levelsHeading: "Levels",
  samplesHeading: "The judge’s samples",
  sample: (/** @type {number} */ number) => `Sample ${number}`,
  worksheet: "Printable worksheet",
  /** @type {(number: number, count: number, title: string) => string} */
  place: (number, count, title) => `Level ${number} of ${count}: ${title}.`,
  next: "Next level",
  whyNotFewer: "Why not fewer?",
  challenge: "Challenge a friend",
  challengeSaved: "A link would not work for your friend, so the challenge was saved as a file. Send them that.",
  /** @type {Record<string, { title: string, instinct: string, caption: string }>} */
  levels: {
    owl: {
      title: "Owl",
      instinct: "Start with the largest region?",
      caption: "The largest regions take 5 flips, and the little beak 3.",
    },
    buttons: {
      title: "Buttons",
      instinct: "Flip each region of the rarer colour?",
      caption: "The black rings take 6 flips that way, but 2 will do.",
    },
    moth: {
      title: "Moth",
      instinct: "Start in the top-left corner?",
      caption: "That corner takes 6 flips, and the best start only 3.",
    },
    target: {
      title: "Target",
      instinct: "Start in the middle?",
      caption: "The bull’s-eye takes 6 flips, and the ring halfway out 3.",
    },
    hourglass: {
      title: "Hourglass",
      instinct: "Are cells joined at their corners?",
      caption: "If they were, 1 flip would do. Only sides join, so it takes 3.",
    },
    castle: {
      title: "Castle",
      instinct: "Start where a flip swallows the most regions?",
      caption: "That swallows 6 and takes 4 flips. The best start swallows only 3, and takes 3.",
    },
    streets: {
      title: "Streets",
      instinct: "Count the steps between the farthest two regions?",
      caption: "They are 8 apart, but from halfway you go both ways at once: 4 flips.",
    },
    pinwheel: {
      title: "Pinwheel",
      instinct: "Halve the steps between the farthest two?",
      caption: "They are 4 apart, but no region is within 2 of all the others: 3 flips.",
    },
    crossings: {
      title: "Crossings",
      instinct: "Does a stroke stop at green?",
      caption: "The pieces between the greens take 19 strokes. Going through takes 6.",
    },
    fir: {
      title: "Fir tree",
      instinct: "Count the cells where strokes begin?",
      caption: "There are 3, but each is green and begins a stroke of both colours: 6.",
    },
    knot: {
      title: "Knot",
      instinct: "One stroke for each diagonal?",
      caption: "That gives 4, but a stroke cannot pass under another: 8.",
    },
    kite: {
      title: "Kite",
      instinct: "Can red run along /, and blue along \\?",
      caption: "The other way round it would take 6 strokes. As it is, it takes 10.",
    },
  },
};
