// The element's controls. Narration and the reader's messages are in src/text/.

/** @typedef {(name: string, values?: import("../shared/language.js").Values) => string} Say */
/** @typedef {(status: import("paint-grid:core").Status, say: Say) => void} Update brings controls up to date */

/** @type {Record<string, import("../shared/language.js").Phrase>} */
export const words = {
  play: { en: "Play", zh: "播放" },
  pause: { en: "Pause", zh: "暂停" },
  first: { en: "First step", zh: "回到开头" },
  previous: { en: "Previous step", zh: "上一步" },
  next: { en: "Next step", zh: "下一步" },
  last: { en: "Last step", zh: "跳到结尾" },
  step: { en: "Step", zh: "进度" },
  speed: { en: "Speed", zh: "速度" },
  lesson: { en: "Lesson", zh: "讲解" },
  leaveLesson: { en: "Leave the lesson", zh: "退出讲解" },
  fullScreen: { en: "Full screen", zh: "全屏" },
  zoomIn: { en: "Zoom in", zh: "放大" },
  zoomOut: { en: "Zoom out", zh: "缩小" },
  brush: { en: "Brush", zh: "画笔" },
  undo: { en: "Undo", zh: "撤销" },
  redo: { en: "Redo", zh: "重做" },
  clear: { en: "Clear", zh: "清空" },
  hint: { en: "Hint", zh: "提示" },
  restart: { en: "Start again", zh: "重新开始" },
  cancel: { en: "Cancel", zh: "取消" },
  resume: { en: "Solve", zh: "求解" },
  showBest: { en: "Show the best way", zh: "看最优解" },
  whyNotFewer: { en: "Why not fewer?", zh: "为何不能更少？" },
  hideAnswer: { en: "Hide the answer", zh: "隐藏答案" },
  showAnswer: { en: "Show the answer", zh: "显示答案" },
  board: { en: "Board", zh: "看棋盘" },
  graph: { en: "Graph", zh: "看图" },
  canvas: {
    en: "Board, {rows} by {columns}. {playing}Enter puts a cursor on the board: arrows move it, Enter uses it, Escape puts it away.",
    zh: "棋盘，{rows} 行 {columns} 列。{playing}回车显示光标：方向键移动，回车操作，Esc 收起。",
  },
  playingKeys: { en: "Space plays and the arrow keys step. ", zh: "空格播放，方向键单步。" },
};
