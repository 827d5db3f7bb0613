// A small SVG of a board alone, for where there is no engine: thumbnails, and a figure's stand-in.

/** A larger board is sampled down to this many cells a side. */
const MOST_SAMPLED = 64;
/** Grid lines and Painter's marks are drawn on up to this many. */
const MOST_DETAILED = 16;
const COLOR_NAMES = { X: "black", R: "red", B: "blue", G: "green" };

/** @type {(count: number, step: number) => number[]} */
const samples = (count, step) => Array.from({ length: Math.ceil(count / step) }, (_, at) => Math.floor(at * step));

/** @param {string} board rows joined by `/` */
export function sizeOf(board) {
  const columns = board.includes("/") ? board.indexOf("/") : board.length;
  return `${(board.length + 1) / (columns + 1)}×${columns}`;
}

/**
 * None of the board's own text is written into it.
 * @param {string} board rows joined by `/`
 * @param {Record<string, string>} colors the theme's, by name
 * @param {string} [attributes] more for the outermost tag
 */
export function boardPicture(board, colors, attributes = "") {
  const whole = board.split("/");
  const step = Math.max(1, whole.length / MOST_SAMPLED, whole[0].length / MOST_SAMPLED);
  const columns = samples(whole[0].length, step);
  const rows = samples(whole.length, step).map((row) => columns.map((column) => whole[row][column]).join(""));
  const [width, height] = [columns.length, rows.length];

  /** @type {(pattern: string, shape: (x: number, y: number, length: number) => string) => string} */
  const outline = (pattern, shape) =>
    rows
      .flatMap((row, y) => [...row.matchAll(RegExp(pattern, "g"))].map((run) => shape(run.index, y, run[0].length)))
      .join("");
  /** @type {(path: string, color: string, more?: string) => string} */
  const stroke = (path, color, more = "") => path && `<path d="${path}" stroke="${color}"${more}/>`;

  const paths = [
    `<path d="M0 0h${width}v${height}H0" fill="${/[XO]/.test(rows[0]) ? colors.white : colors.background}"/>`,
  ];
  for (const [letter, name] of Object.entries(COLOR_NAMES)) {
    const runs = outline(`${letter}+`, (x, y, length) => `M${x} ${y}.5h${length}`);
    paths.push(stroke(runs, colors[name], ' shape-rendering="crispEdges"'));
  }
  const isDetailed = Math.max(width, height) <= MOST_DETAILED;
  if (isDetailed) {
    const marks = outline("[RG]", (x, y) => `M${x}.3 ${y}.3l.4.4`) + outline("[BG]", (x, y) => `M${x}.7 ${y}.3l-.4.4`);
    paths.push(stroke(marks, colors.background, ' stroke-width=".1"'));
  }
  const across = samples(height + 1, isDetailed ? 1 : height).map((y) => `M0 ${y}H${width}`);
  const down = samples(width + 1, isDetailed ? 1 : width).map((x) => `M${x} 0V${height}`);
  paths.push(stroke([...across, ...down].join(""), "gray", ` stroke-width="${isDetailed ? 0.03 : 0.3}"`));
  return `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"${attributes}>${paths.join("")}</svg>`;
}

/**
 * What shows inside a tag until its figure is ready, and in a feed reader for good. Some of those
 * strip SVG, so it has a label too. That lies on the picture's margin, and takes no room of its own.
 * @param {string} board
 * @param {Record<string, string>} colors
 * @param {string} [label] as HTML
 */
export function standIn(board, colors, label = "Paint Grid") {
  const fit =
    "display:block;box-sizing:border-box;max-width:420px;max-height:100%;margin:0 auto -1.4rem;padding:0 .7rem 1.4rem";
  const small = `<small style="display:block;line-height:1.4rem;text-align:center">${label} ${sizeOf(board)}</small>`;
  return boardPicture(board, colors, ` style="${fit}"`) + small;
}
