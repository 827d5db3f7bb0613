export const words = {
  prompt: { en: "Your turn: draw, or take the lesson.", zh: "轮到你了：画几笔，试一试，或者看讲解。" },
  levelsHeading: { en: "Levels", zh: "关卡" },
  samplesHeading: { en: "The judge’s samples", zh: "题目样例" },
  sample: { en: "Sample {number}", zh: "样例 {number}" },
  worksheet: { en: "Printable worksheet", zh: "可打印的练习单" },
  place: { en: "Level {number} of {count}: {title}.", zh: "第 {number}/{count} 关：{title}。" },
  next: { en: "Next level", zh: "下一关" },
  challenge: { en: "Challenge a friend", zh: "挑战朋友" },
  challengeSaved: {
    en: "A link would not work for your friend, so the challenge was saved as a file. Send them that.",
    zh: "朋友打不开这里的链接，所以挑战已保存成文件，把文件发过去即可。",
  },
};
