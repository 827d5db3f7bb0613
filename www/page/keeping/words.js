// What the page says about links, and about what it keeps.

export const words = {
  badLink: { en: "The link’s board could not be opened. {reason}", zh: "无法打开链接里的棋盘。{reason}" },
  leftOut: { en: "Part of the link was left out. {reason}", zh: "链接的一部分已被略去。{reason}" },
  drawingKept: { en: "Your own drawing is safe.", zh: "你自己画的棋盘还在。" },
  showDrawing: { en: "Show it", zh: "打开它" },
  notSaved: {
    en: "This browser is not saving your drawing. To keep it, bookmark the page or use Share.",
    zh: "这个浏览器没有保存你的画。想留下它，请收藏本页或使用“分享”。",
  },
  nearlyFull: {
    en: "This browser has little room left for drawings. Save yours as a file, then delete some.",
    zh: "这个浏览器快存不下更多的画了。请先把它们存成文件，再删掉一些。",
  },
  tooLarge: {
    en: "This board is too large for the browser to keep. To keep it, use Share.",
    zh: "这个棋盘太大，浏览器存不下。想留下它，请使用“分享”。",
  },
  wasTooLarge: {
    en: "The board that was open was too large to keep, so here is an earlier one.",
    zh: "刚才的棋盘太大，没能保存，这里是较早的一个。",
  },
  yourDrawings: { en: "Your drawings", zh: "你画过的" },
  drawing: { en: "Drawing {number}", zh: "第 {number} 幅" },
  deleteDrawing: { en: "Delete drawing {number}", zh: "删除第 {number} 幅" },
  deleted: { en: "{count|The drawing was|The drawings were} deleted.", zh: "已删除。" },
  putBack: { en: "Put {count|it|them} back", zh: "放回去" },
  more: { en: "Show more ({count})", zh: "显示更多（{count}）" },
  saveAll: { en: "Save all", zh: "全部存为文件" },
  openSaved: { en: "Open saved", zh: "从文件导入" },
  added: { en: "Added {count} {count|drawing|drawings}.", zh: "已添加 {count} 幅画。" },
  nothingNew: { en: "You already have every drawing in that file.", zh: "文件里的画你都已经有了。" },
  noRoom: {
    en: "This browser has no room for those drawings, so none was added. Judge input can still open the file.",
    zh: "这个浏览器存不下这些画，所以一幅也没有添加。仍然可以把文件当作评测输入打开。",
  },
  badFile: { en: "The file could not be opened. {reason}", zh: "无法打开文件。{reason}" },
};
