// What goes into a figure and comes out of it. src/figure/action.rs and status.rs say what each part means.

import type { Mode, Puzzle, Scene, Standing, State, Trace } from "../element/public.js";

export type Key = keyof Scene;
export type LanguageCode = "en" | "zh";
export type Point = [x: number, y: number];

export interface Fault {
  message: Record<LanguageCode, string>;
  place?: [line: number, column: number, offset: number];
}

export type Action =
  | { set: [Key, string | null] }
  | "awaitBoard"
  | { unreadable: Fault }
  | "play"
  | "pause"
  | { seek: number }
  | { tick: number }
  | { resize: [width: number, height: number, scale: number] }
  | { colors: number[] }
  | { hostLanguage: string }
  | { reduceMotion: boolean }
  | "sleep"
  | { bounds: number[] }
  | { fail: Fault }
  | "cancel"
  | "resume"
  | "proceed"
  | "togglePlay"
  | { stepBy: number }
  | { jumpTo: number }
  | { goToChapter: number }
  | "toggleFullLesson"
  | "toggleAnswer"
  | "showBest"
  | "switchPane"
  | { zoom: [factor: number, about: Point | null, pan: Point] }
  | { brush: number }
  | "clear"
  | { resizeBoard: [rows: number, columns: number] }
  | { switchTo: Puzzle }
  | "undo"
  | "redo"
  | "hint"
  | "restart"
  | { press: [Point, "mouse" | "finger" | "eraser" | "pan"] }
  | { drag: Point }
  | { release: Point }
  | "interrupt"
  | "abandon"
  | { hover: Point | null }
  | "showCursor"
  | "hideCursor"
  | { moveCursor: [[down: number, right: number], paints: boolean] }
  | "useCursor"
  | "escape";

export type FigureEvent = "board" | "scene" | "settled" | "job" | "drawn" | "replaced" | "ended";

export interface Status {
  state: State;
  fault?: Fault;
  isPreparing: boolean;
  puzzle?: Puzzle;
  rows: number;
  columns: number;
  mode: Mode;
  wantedMode: Mode;
  language: LanguageCode;
  theme: Scene["theme"];
  show: Record<"board" | "graph" | "answer" | "caption" | "rulers", boolean>;
  hasControls: boolean;
  summary: { number?: number; unit: string; detail: string };
  sentence: string;
  aside: string;
  offer?: "cancel" | "resume" | "showBest";
  standing?: Standing;
  trace?: Trace;
  chapters: [name: string, title: string, steps: number][];
  chapter?: number;
  isFullLesson: boolean;
  step: number;
  shownStep: number;
  steps: number;
  time: number;
  speed: number;
  isPlaying: boolean;
  isMoving: boolean;
  isRushed: boolean;
  brushes: [letter: string, name: string][];
  brush: number;
  canUndo: boolean;
  canRedo: boolean;
  canHint: boolean;
  zoom: [now: number, most: number];
  pane?: "board" | "graph";
  pointerShape: "auto" | "pointer" | "crosshair";
  claimsTouch: boolean;
  cursor?: string;
  canEscape: boolean;
}
