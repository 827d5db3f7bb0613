// These go into the pages as HTML.

export const words = {
  tag: { en: "en", zh: "zh-Hans" },
  language: { en: "English", zh: "中文" },
  titles: { questions: { en: "Worksheet", zh: "练习单" }, key: { en: "Answer key", zh: "答案" } },
  print: { en: "Print", zh: "打印" },
  name: { en: "Name", zh: "姓名" },
  instinct: { en: "The instinct", zh: "直觉" },
  best: { en: "The best", zh: "最优解" },
  tracing: {
    title: { en: "The queue", zh: "队列" },
    task: {
      en: "Trace a breadth-first search from A, which is layer 0. For each row, take the region at the front of the queue. Its neighbours that have no layer yet get its layer plus one, and join the back in the order of the alphabet. The last layer is what starting at A costs.",
      zh: "从 A（第 0 层）开始，手动做一次广度优先搜索。每一行从队首取出一个连通块；它还没有层号的邻居记为它的层号加 1，按字母顺序排到队尾。最后一层的层号就是从 A 开始的代价。",
    },
    columns: [
      { en: "Taken", zh: "取出" },
      { en: "Its layer", zh: "它的层号" },
      { en: "Neighbours that join", zh: "入队的邻居" },
      { en: "The queue, front first", zh: "队列（队首在前）" },
    ],
  },
  puzzles: {
    flood: {
      name: { en: "Flood", zh: "Flood" },
      questions: {
        en: "A region is a patch of one colour, joined side to side. A flip turns one region to the other colour. Each board comes with a tempting idea: work out how many flips it gives. Then find the fewest that make the board one colour, and ring the region where you start.",
        zh: "颜色相同、以边相连的一片格子叫连通块。每次可以把一个连通块翻成另一种颜色。每个棋盘都附有一个诱人的想法：先算出照它要翻几次，再找出让整个棋盘同色的最少次数，并圈出你的起点。",
      },
      key: {
        en: "Numbers count the steps from the start, which is 0. Flip the start again and again: each flip swallows one layer, so the highest number is the count of flips. Other starts may do as well.",
        zh: "数字是到起点的步数，起点为 0。反复翻转起点，每次吞并一层，所以最大的数字就是翻转次数。别的起点也可能一样好。",
      },
      blanks: [
        { en: "The idea gives", zh: "照这个想法" },
        { en: "Fewest flips", zh: "最少次数" },
      ],
    },
    painter: {
      name: { en: "Painter", zh: "Painter" },
      questions: {
        en: "A red stroke (R) runs along \\ and a blue one (B) along /, for one cell or more. A cell with both is green (G). Each picture comes with a tempting idea: work out how many strokes it gives. Then draw the fewest strokes that paint the picture.",
        zh: "红色（R）沿 \\ 画，蓝色（B）沿 / 画，一笔可以只有一格。两色都有的格子是绿色（G）。每幅画都附有一个诱人的想法：先算出照它要几笔，再用最少的笔画把它画出来。",
      },
      key: {
        en: "Every unbroken run of red along \\, or of blue along /, takes one stroke. Green counts as both colours.",
        zh: "沿 \\ 的每一段连续的红色、沿 / 的每一段连续的蓝色，各需要一笔。绿色既算红色又算蓝色。",
      },
      blanks: [
        { en: "The idea gives", zh: "照这个想法" },
        { en: "Fewest strokes", zh: "最少笔数" },
      ],
    },
  },
};
