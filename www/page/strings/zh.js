/** The comments in solutions/, by their English text. @type {Record<string, string>} */
const CODE_COMMENTS = {
  "Give one label to all the cells of a region.": "给同一个连通块的格子标上同一个编号。",
  "A cell with no label starts a region.": "遇到没有编号的格子，就是一个新的连通块。",
  "Join two regions that touch.": "在相邻的两个连通块之间连边。",
  "Look at each pair of neighbouring cells.": "缩点建图：检查每一对相邻的格子。",
  "The start is layer 0, and the rest are unseen.": "起点是第 0 层，其余都还没见过。",
  "Each region passes through the queue once.": "BFS：每个连通块恰好进出队列一次。",
  "A green cell has both colours.": "绿色的格子同时有两种颜色。",
  "Each flip swallows one layer.": "每翻转一次吞并一层。",
  "Try every start, and keep the cheapest.": "枚举起点，取最小值。",
  "No mix of flips beats the radius.": "无论怎么翻，都不会少于半径。",
  "Follow one stroke down, taking its colour off.": "沿着一笔往下走，擦掉它的颜色。",
  "A colour that is still here is an upper end.": "还没被擦掉的颜色，就是一个上端点。",
  "Each upper end needs a stroke of its own.": "每个上端点都需要单独的一笔。",
};

/** @type {typeof import("./en.js").default} */
export default {
  puzzles: { flood: "Flood", painter: "Painter" },
  rules: {
    flood: "每次把一个连通块翻成另一种颜色。最少翻几次，整个棋盘才能同色？",
    painter: "红色沿 \\ 画，蓝色沿 / 画，两色重叠就是绿色。最少几笔能画出这幅画？",
  },
  otherLanguage: "English",
  theme: "浅色或深色",
  modes: { draw: "绘制", watch: "观看", try: "试一试" },
  rows: "行数",
  columns: "列数",
  random: "随机棋盘",
  badSize: (limit) => `每边只能是 1 到 ${limit} 格，整个棋盘最多 ${limit}×${limit} 格。`,
  panels: { examples: "示例", judge: "评测输入", code: "代码" },
  post: "阅读图解",
  close: "关闭",
  cancel: "取消",
  copy: "复制",
  copied: "已复制",
  notCopied: "浏览器不允许复制，已改为保存成文件。",
  codeComment: (english) => CODE_COMMENTS[english],
};
