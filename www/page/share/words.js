export const words = {
  title: { en: "Share", zh: "分享" },
  link: { en: "Link", zh: "链接" },
  snippet: { en: "For a blog post", zh: "嵌入博客" },
  iframe: { en: "As an iframe", zh: "用 iframe 嵌入" },
  switches: {
    graph: { en: "Graph", zh: "图" },
    answer: { en: "Answer", zh: "答案" },
    caption: { en: "Words", zh: "文字" },
    rulers: { en: "Rulers", zh: "行列号" },
    controls: { en: "Controls", zh: "播放控件" },
    autoplay: { en: "Play by itself", zh: "自动播放" },
    loop: { en: "Loop", zh: "循环" },
  },
  caption: { en: "Your own caption, with | between steps", zh: "自己写说明，用 | 分隔每一步" },
  captionExample: { en: "Guess first | Now look", zh: "先猜一猜 | 再来看看" },
  local: {
    en: "This page is not on the public web, so readers could not open a link to it. Put the script beside your post and use the snippet below, or send a download.",
    zh: "本页不在公网上，读者打不开指向它的链接。请把脚本放到文章旁边并使用下面的代码，或者发送下载的文件。",
  },
  saveScript: { en: "Download paint-grid.js", zh: "下载 paint-grid.js" },
  tooLarge: {
    en: "This figure does not fit in a link of {limit} characters. Download it as an HTML file instead.",
    zh: "这张图放不进 {limit} 个字符的链接，请改为下载 HTML 文件。",
  },
  exporting: { en: "Exporting", zh: "正在导出" },
  notCopied: {
    en: "The browser would not copy the picture, so it was saved as a file.",
    zh: "浏览器不允许复制图片，已改为保存成文件。",
  },
  files: {
    gif: [
      { en: "GIF", zh: "GIF" },
      { en: "any host", zh: "到处可用" },
    ],
    svg: [
      { en: "SVG", zh: "SVG" },
      { en: "READMEs", zh: "适合 README" },
    ],
    png: [
      { en: "PNG", zh: "PNG" },
      { en: "this step", zh: "当前一步" },
    ],
    html: [
      { en: "HTML", zh: "HTML" },
      { en: "offline", zh: "离线可用" },
    ],
    filmstripPng: [
      { en: "Filmstrip", zh: "连环画" },
      { en: "as PNG", zh: "PNG 格式" },
    ],
    filmstripSvg: [
      { en: "Filmstrip", zh: "连环画" },
      { en: "as SVG", zh: "SVG 格式" },
    ],
    copy: [
      { en: "Copy image", zh: "复制图片" },
      { en: "this step", zh: "当前一步" },
    ],
  },
};
