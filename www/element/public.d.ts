// The types of paint-grid.js. Loading the script defines the element and the global; it exports no values.

/** A row and a column, counted from 1. */
export type Cell = [row: number, column: number];

export interface FloodSolution {
  puzzle: "flood";
  answer: number;
  /** Flip this cell `answer` times. */
  center: Cell;
  /** Every region is at least `answer` steps from one of these. */
  witnesses: Cell[];
}

export interface PainterSolution {
  puzzle: "painter";
  answer: number;
  /** `from` is the upper end. */
  strokes: { color: "red" | "blue"; from: Cell; to: Cell }[];
}

export type Solution = FloodSolution | PainterSolution;

export interface PaintGridError extends Error {
  /** Where the text is wrong, from 1. Missing if the fault is not in the text. */
  line?: number;
  column?: number;
  /** The key that is at fault, if it is not the board. */
  key?: keyof Scene;
}

export type Puzzle = "flood" | "painter";
export type Mode = "watch" | "draw" | "try";

/** Everything about what a figure shows. Each key is also an attribute, a property and a link key. */
export interface Scene {
  /** Rows joined by `/`. */
  board: string;
  mode: Mode;
  chapters: string | null;
  start: string | null;
  moves: string | null;
  mark: string | null;
  show: string | null;
  caption: string | null;
  speed: number;
  autoplay: boolean;
  loop: boolean;
  controls: "none" | null;
  /** Empty if it follows the host page. */
  lang: string;
  theme: "auto" | "light" | "dark";
  /** Completed steps of the chosen chapters, from 0 to `steps`. */
  step: number;
}

export type State = "empty" | "invalid" | "solving" | "cancelled" | "failed" | "solved";
export type Standing = "on-track" | "off-track" | "won" | "finished" | "nothing-to-do";

/** The variables of the `bfs` chapter's search, once a region has left the queue. Regions are letters. */
export interface Trace {
  region: string;
  layer: number;
  added: string[];
  queue: string[];
}

/** What a page that is built around a figure needs to know of it. */
export interface Status {
  state: State;
  puzzle: Puzzle | null;
  rows: number;
  columns: number;
  /** The mode in force. A board that is too large to touch can only be watched. */
  mode: Mode;
  /** The name of the chapter that is showing. */
  chapter: string | null;
  /** All that `chapters` can choose from, once the board is solved. */
  offeredChapters: [name: string, title: string][];
  /** How a game is going. While the answer is hidden, only a win is told. */
  standing: Standing | null;
  trace: Trace | null;
  canUndo: boolean;
  /** Whether the reader is in the lesson. */
  isLesson: boolean;
  /** Whether the latest `change` was brushwork, or a swap for another board. */
  edit: "drawn" | "replaced" | null;
  /** What made the latest `change`. */
  cause: "brush" | "resize" | "swap" | "undo" | "redo" | null;
}

export interface PaintGridEventMap {
  solve: CustomEvent<Solution>;
  step: CustomEvent<number>;
  ended: CustomEvent<number>;
  /** The board was changed in a way that can be undone. */
  change: CustomEvent<string>;
  /** Some key of `scene` has changed. */
  scene: CustomEvent<null>;
  status: CustomEvent<Status>;
  error: CustomEvent<PaintGridError>;
}

/** What a key may be set to. `null` restores its default, and `false` turns it off. */
type Given<Key extends keyof Scene> =
  Scene[Key] | null | false | (Key extends "start" | "mark" ? Cell | Cell[] : never);

export interface PaintGridElement extends HTMLElement, Scene {
  get board(): string;
  set board(value: Given<"board">);
  get mode(): Mode;
  set mode(value: Given<"mode">);
  get start(): string | null;
  set start(value: Given<"start">);
  get mark(): string | null;
  set mark(value: Given<"mark">);
  get speed(): number;
  set speed(value: Given<"speed">);
  get autoplay(): boolean;
  set autoplay(value: Given<"autoplay">);
  get loop(): boolean;
  set loop(value: Given<"loop">);
  get controls(): "none" | null;
  set controls(value: Given<"controls">);
  get theme(): Scene["theme"];
  set theme(value: Given<"theme">);
  get step(): number;
  set step(value: Given<"step">);
  /** The board in deflate-raw and base64url, if that is how it was given. */
  z: string | null;
  get scene(): Scene;
  /** A key that is missing gets its default. */
  set scene(scene: Partial<Record<keyof Scene | "z", unknown>>);
  /** Null while the board is unsolved or invalid. */
  readonly solution: Solution | null;
  readonly status: Status;
  readonly steps: number;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  seek(step: number): void;
  /** Swaps in a board of either puzzle, in a way that can be undone. Rejects with a {@link PaintGridError}. */
  open(board: string | { z: string }): Promise<void>;
  /** Enters the lesson, or leaves it for a mode and puts back the keys that it changed. */
  enter(place: Mode | "lesson"): void;
  /** Returns to the board that `puzzle` had when `open` left it for the other. */
  switchTo(puzzle: Puzzle): void;
  /** Crops or pads the board, in a way that can be undone. */
  resize(rows: number, columns: number): void;
  undo(): void;
  addEventListener<Type extends keyof PaintGridEventMap>(
    type: Type,
    listener: (event: PaintGridEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

/** It has no effect in a project without React. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "paint-grid": { [Key in keyof Scene]?: Given<Key> } & {
        [Type in keyof PaintGridEventMap as `on${Type}`]?: (event: PaintGridEventMap[Type]) => void;
      } & { [attribute: string]: unknown };
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "paint-grid": PaintGridElement;
  }

  var PaintGrid: {
    /** Solves every case of judge input, or a bare board. Rejects with a {@link PaintGridError}. */
    solve(text: string): Promise<Solution[]>;
    /** The text of paint-grid.js itself. */
    script(): string;
  };
}
