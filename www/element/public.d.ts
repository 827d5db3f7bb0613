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
}

export interface PaintGridEventMap {
  solve: CustomEvent<Solution>;
  step: CustomEvent<number>;
  ended: CustomEvent<number>;
  /** The user edited the board. */
  change: CustomEvent<string>;
  error: CustomEvent<PaintGridError>;
}

export interface PaintGridElement extends HTMLElement {
  /** Rows joined by `/`. */
  board: string;
  /** Null while the board is unsolved or invalid. */
  readonly solution: Solution | null;
  /** Completed steps of the chosen chapters, from 0 to `steps`. */
  step: number;
  readonly steps: number;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  seek(step: number): void;
  addEventListener<Type extends keyof PaintGridEventMap>(
    type: Type,
    listener: (event: PaintGridEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "paint-grid": PaintGridElement;
  }

  var PaintGrid: {
    /** Solves every case of judge input, or a bare board. Rejects with a {@link PaintGridError}. */
    solve(text: string): Promise<Solution[]>;
  };
}
