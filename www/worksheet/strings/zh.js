/** @type {typeof import("./en.js").default} */
export default {
  tag: "zh-Hans",
  language: "中文",
  titles: { questions: "练习单", key: "答案" },
  print: "打印",
  name: "姓名",
  instinct: "直觉",
  best: "最优解",
  puzzles: {
    flood: {
      name: "Flood",
      questions:
        "颜色相同、以边相连的一片格子叫连通块。每次可以把一个连通块翻成另一种颜色。每个棋盘都附有一个诱人的想法：先算出照它要翻几次，再找出让整个棋盘同色的最少次数，并圈出你的起点。",
      key: "数字是到起点的步数，起点为 0。反复翻转起点，每次吞并一层，所以最大的数字就是翻转次数。别的起点也可能一样好。",
      blanks: ["照这个想法", "最少次数"],
    },
    painter: {
      name: "Painter",
      questions:
        "红色（R）沿 \\ 画，蓝色（B）沿 / 画，一笔可以只有一格。两色都有的格子是绿色（G）。每幅画都附有一个诱人的想法：先算出照它要几笔，再用最少的笔画把它画出来。",
      key: "沿 \\ 的每一段连续的红色、沿 / 的每一段连续的蓝色，各需要一笔。绿色既算红色又算蓝色。",
      blanks: ["照这个想法", "最少笔数"],
    },
  },
};
