export default {
  title: "Share",
  link: "Link",
  snippet: "For a blog post",
  iframe: "As an iframe",
  switches: {
    graph: "Graph",
    answer: "Answer",
    caption: "Words",
    rulers: "Rulers",
    controls: "Controls",
    autoplay: "Play by itself",
    loop: "Loop",
  },
  caption: "Your own caption, with | between steps",
  captionExample: "Guess first | Now look",
  local:
    "This page is not on the public web, so readers could not open a link to it. Put the script beside your post and use the snippet below, or send a download.",
  saveScript: "Download paint-grid.js",
  tooLarge: (/** @type {number} */ limit) =>
    `This figure does not fit in a link of ${limit} characters. Download it as an HTML file instead.`,
  exporting: "Exporting",
  notCopied: "The browser would not copy the picture, so it was saved as a file.",
  files: {
    gif: ["GIF", "any host"],
    svg: ["SVG", "READMEs"],
    png: ["PNG", "this step"],
    html: ["HTML", "offline"],
    filmstripPng: ["Filmstrip", "as PNG"],
    filmstripSvg: ["Filmstrip", "as SVG"],
    copy: ["Copy image", "this step"],
  },
};
