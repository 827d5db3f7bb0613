/** @type {typeof import("./en.js").default} */
export default {
  prompt: "轮到你了：画几笔，或点“试一试”。",
  levelsHeading: "关卡",
  samplesHeading: "题目样例",
  sample: (number) => `样例 ${number}`,
  worksheet: "可打印的练习单",
  place: (number, count, title) => `第 ${number}/${count} 关：${title}。`,
  next: "下一关",
  whyNotFewer: "为何不能更少？",
  challenge: "挑战朋友",
  challengeSaved: "朋友打不开这里的链接，所以挑战已保存成文件，把文件发过去即可。",
  levels: {
    owl: {
      title: "猫头鹰",
      instinct: "从最大的连通块开始？",
      caption: "它们要翻 5 次，小小的鸟嘴只要 3 次。",
    },
    buttons: {
      title: "纽扣",
      instinct: "把较少的颜色逐块翻掉？",
      caption: "逐个翻黑环要 6 次，其实 2 次就够。",
    },
    moth: {
      title: "飞蛾",
      instinct: "从左上角开始？",
      caption: "从左上角开始要翻 6 次，最好的起点只要 3 次。",
    },
    target: {
      title: "靶子",
      instinct: "从正中间开始？",
      caption: "从靶心开始要翻 6 次，从半途的那一环开始只要 3 次。",
    },
    hourglass: {
      title: "沙漏",
      instinct: "角碰角也算相连？",
      caption: "要是算，翻 1 次就够。有公共边才算相连，所以要 3 次。",
    },
    castle: {
      title: "城堡",
      instinct: "从一次吞并最多的地方开始？",
      caption: "那里一次吞并 6 块，却要翻 4 次。最好的起点只吞并 3 块，翻 3 次就够。",
    },
    streets: {
      title: "街道",
      instinct: "数一数最远的两块相隔几步？",
      caption: "它们相隔 8 步，但从中点出发可以两头并进：4 次。",
    },
    pinwheel: {
      title: "风车",
      instinct: "把最远两块的距离除以二？",
      caption: "它们相隔 4 步，但没有哪一块离其余各块都在 2 步以内：要 3 次。",
    },
    crossings: {
      title: "交叉",
      instinct: "笔画遇到绿色就停？",
      caption: "光是绿色之间的碎段就要 19 笔，直接穿过去只要 6 笔。",
    },
    fir: {
      title: "杉树",
      instinct: "数一数起笔的格子？",
      caption: "起笔的格子有 3 个，但都是绿色，红蓝各起一笔：共 6 笔。",
    },
    knot: {
      title: "绳结",
      instinct: "每条对角线一笔？",
      caption: "这样数是 4 笔，但笔画不能从另一笔下面钻过去：要 8 笔。",
    },
    kite: {
      title: "风筝",
      instinct: "红色能沿 / 画，蓝色能沿 \\ 画吗？",
      caption: "方向反过来只要 6 笔，按规则却要 10 笔。",
    },
  },
};
