// The page's own words. The element has its own, and narration is in src/text/.

export const common = {
  puzzles: { flood: { en: "Flood", zh: "Flood" }, painter: { en: "Painter", zh: "Painter" } },
  rules: {
    flood: {
      en: "A flip turns one region to the other colour. How few make the board one colour?",
      zh: "每次把一个连通块翻成另一种颜色。最少翻几次，整个棋盘才能同色？",
    },
    painter: {
      en: "Red runs along \\ and blue along /; both make green. How few strokes paint it?",
      zh: "红色沿 \\ 画，蓝色沿 / 画，两色重叠就是绿色。最少几笔能画出这幅画？",
    },
  },
  otherLanguage: { en: "中文", zh: "English" },
  theme: { en: "Light or dark", zh: "浅色或深色" },
  modes: {
    draw: { en: "Draw", zh: "绘制" },
    try: { en: "Try it", zh: "试一试" },
    lesson: { en: "Lesson", zh: "讲解" },
  },
  rows: { en: "Rows", zh: "行数" },
  columns: { en: "Columns", zh: "列数" },
  random: { en: "Random board", zh: "随机棋盘" },
  badSize: {
    en: "A side has from 1 to {limit} cells, and a board at most {limit}×{limit}.",
    zh: "每边只能是 1 到 {limit} 格，整个棋盘最多 {limit}×{limit} 格。",
  },
  panels: {
    examples: { en: "Examples", zh: "示例" },
    judge: { en: "Judge input", zh: "评测输入" },
    code: { en: "Code", zh: "代码" },
  },
  post: { en: "How it works", zh: "阅读图解" },
  close: { en: "Close", zh: "关闭" },
  cancel: { en: "Cancel", zh: "取消" },
  copy: { en: "Copy", zh: "复制" },
  copied: { en: "Copied", zh: "已复制" },
  versions: { solution: { en: "Solution", zh: "完整代码" }, starter: { en: "Starter", zh: "填空练习" } },
  check: { en: "Check my program", zh: "检查我的程序" },
  /** The comments and messages in solutions/. */
  inCode: [
    { en: "Give all of a region one label.", zh: "给同一个连通块的格子标上同一个编号。" },
    { en: "A cell with no label starts a region.", zh: "遇到没有编号的格子，就是一个新的连通块。" },
    { en: "Join two regions that touch.", zh: "在相邻的两个连通块之间连边。" },
    { en: "Look at each pair of neighbouring cells.", zh: "缩点建图：检查每一对相邻的格子。" },
    { en: "The start is layer 0, and the rest are unseen.", zh: "起点是第 0 层，其余都还没见过。" },
    { en: "Each region passes through the queue once.", zh: "BFS：每个连通块恰好进出队列一次。" },
    { en: "A green cell has both colours.", zh: "绿色的格子同时有两种颜色。" },
    { en: "Each flip swallows one layer.", zh: "每翻转一次吞并一层。" },
    { en: "Try every start, and keep the cheapest.", zh: "枚举起点，取最小值。" },
    { en: "No mix of flips beats the radius.", zh: "无论怎么翻，都不会少于半径。" },
    { en: "Follow one stroke down, taking its colour off.", zh: "沿着一笔往下走，擦掉它的颜色。" },
    { en: "A colour that is still here is an upper end.", zh: "还没被擦掉的颜色，就是一个上端点。" },
    { en: "Each upper end needs a stroke of its own.", zh: "每个上端点都需要单独的一笔。" },
    { en: "Write this part.", zh: "这部分由你来写。" },
    { en: "Turn this off before you submit.", zh: "提交之前请关掉它。" },
    { en: "Each board has a / between its rows. Its answer follows it.", zh: "棋盘的各行用 / 隔开，后面是答案。" },
    { en: "Your answer:", zh: "你的答案：" },
    { en: "The right answer:", zh: "正确答案：" },
    { en: "Paste the last board into Paint Grid to see why.", zh: "把最后一个棋盘粘贴到 Paint Grid，看看原因。" },
    { en: "All right. Now turn SELF_TEST off.", zh: "全部正确。现在可以关掉 SELF_TEST 了。" },
  ],
  notCopied: {
    en: "The browser would not copy it, so it was saved as a file.",
    zh: "浏览器不允许复制，已改为保存成文件。",
  },
};
