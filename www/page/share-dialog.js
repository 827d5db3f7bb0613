// The Share dialog: a link, two snippets and the downloads, beside a preview.

import { h, setAttribute } from "../element/dom.js";
import { pageAddress, viewAttributes } from "./address.js";
import { downloads } from "./downloads.js";
import { boardAttribute, LONGEST_LINK, writeLink } from "./link.js";
import { settings } from "./settings.js";
import { elementSnippet, iframeSnippet, isPublic, scriptFile, standaloneFile } from "./snippets.js";
import { named, phrases, text } from "./translate.js";
import { button, closeButton, copyButton, download } from "./widgets.js";

/**
 * @import { Attributes } from "./link.js"
 * @import { Phrase } from "./translate.js"
 */

/**
 * A text to copy, which is left out while there is none.
 * @param {Phrase} label
 * @param {number} rows
 */
function copyable(label, rows) {
  const area = named(h("textarea", { rows, readonly: true, spellcheck: "false", onfocus: () => area.select() }), label);
  const heading = h(
    "div",
    { class: "heading" },
    h("h3", {}, text(label)),
    copyButton(phrases.copy, () => area.value),
  );
  const node = h("div", { class: "copyable" }, heading, area);
  return {
    node,
    /** @param {string | false | undefined} value */
    show(value) {
      [area.value, node.hidden] = [value || "", !value];
    },
  };
}

/** @param {import("./workspace.js").Workspace} workspace */
export function shareButton(workspace) {
  const isReachable = isPublic(new URL(location.href));
  const link = copyable(phrases.share.link, 1);
  const snippet = copyable(phrases.share.snippet, 5);
  const iframe = copyable(phrases.share.iframe, 2);
  const switches = /** @type {const} */ (["autoplay", "loop"]).map((name) => {
    const input = h("input", { type: "checkbox", role: "switch", name, onchange: show });
    return {
      name,
      input,
      node: h("label", { class: "switch" }, input, text(phrases.share[name])),
    };
  });
  const preview = h("div", { class: "preview" });
  const tooLarge = h(
    "p",
    { class: "note" },
    text((words) => words.share.tooLarge(LONGEST_LINK)),
  );
  const saveScript = button(phrases.share.saveScript, () => download(scriptFile(), "paint-grid.js"));
  const local = h("div", { class: "note stack" }, h("p", {}, text(phrases.share.local)), saveScript);
  const files = downloads(workspace, async () =>
    standaloneFile({ ...(await boardAttribute(workspace.board, Infinity)), ...figureAttributes() }),
  );

  /** A figure follows its host's language and theme, and says no more than it must. */
  function figureAttributes() {
    const { lang: _lang, theme: _theme, loop: _loop, ...view } = viewAttributes(workspace);
    if (view.mode === "watch") delete view.mode;
    for (const { name, input } of switches) if (input.checked && view.mode !== "try") view[name] = "";
    // A figure that opens on its last step, or plays from the middle, is hardly what anyone means.
    if ([0, workspace.element.steps].includes(Number(view.step)) || "autoplay" in view || view.mode === "try")
      delete view.step;
    return view;
  }

  async function show() {
    const [board, figure] = [await boardAttribute(workspace.board), figureAttributes()];
    if (!dialog.open) return;
    const beside = (/** @type {string} */ name) => new URL(name, pageAddress()).href;
    const write = (/** @type {string} */ page, /** @type {Attributes} */ view) =>
      board && writeLink(page, { ...board, ...view });
    const [address, embed] = [write(pageAddress(), viewAttributes(workspace)), write(beside("embed.html"), figure)];
    link.show(isReachable && address);
    iframe.show(isReachable && embed && iframeSnippet(embed));
    snippet.show(
      board && elementSnippet(isReachable ? beside("paint-grid.js") : "paint-grid.js", { ...board, ...figure }),
    );
    for (const { node } of switches) node.hidden = figure.mode === "try";
    local.hidden = isReachable || !board;
    tooLarge.hidden = !!address;
    preview.replaceChildren(board ? h("paint-grid", { ...board, ...figure, theme: settings.theme }) : "");
  }

  // The preview's own controls change what is shared.
  new MutationObserver(([{ target, attributeName }]) => {
    const [name, { element }] = [attributeName ?? "", workspace];
    setAttribute(element, name, /** @type {Element} */ (target).getAttribute(name));
    if (name === "chapters") element.seek(0);
    show();
  }).observe(preview, { subtree: true, attributeFilter: ["chapters", "speed"] });

  function release() {
    if (dialog.open) return;
    files.reset();
    preview.replaceChildren();
  }

  const close = closeButton(() => dialog.close());
  const ways = h("div", { class: "stack" }, files.node, tooLarge, link.node, local, snippet.node, iframe.node);
  const figure = h("div", { class: "stack" }, preview, h("div", { class: "row" }, ...switches.map(({ node }) => node)));
  const dialog = h(
    "dialog",
    { "aria-labelledby": "share-title", closedby: "any", onclose: release },
    h("div", { class: "heading" }, h("h2", { id: "share-title" }, text(phrases.share.title)), close),
    h("div", { class: "share" }, ways, figure),
  );
  document.body.append(dialog);

  function open() {
    workspace.element.pause();
    dialog.showModal();
    show();
  }
  return h("button", { onclick: open }, text(phrases.share.title));
}
