// Builds DOM without parsing HTML, so users' text stays text and strict hosts have nothing to block.

export const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => void)>} [attributes] `on…` are listeners
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/** @param {CanvasRenderingContext2DSettings} [settings] */
export const newContext = (settings) =>
  /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d", settings));

/** @param {string} path an outline on a 24×24 grid */
export function icon(path) {
  const svg = document.createElementNS(SVG, "svg");
  const outline = document.createElementNS(SVG, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  outline.setAttribute("d", path);
  svg.append(outline);
  return svg;
}

/** @type {(path: string, onclick: () => void) => HTMLButtonElement} */
export const iconButton = (path, onclick) => h("button", { class: "icon", onclick }, icon(path));

/**
 * Writes only a change, since a live region announces every write.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Names a control that shows no text.
 * @param {HTMLElement} control
 * @param {string} name
 */
export function setName(control, name) {
  if (control.title === name) return;
  control.title = name;
  control.setAttribute("aria-label", name);
}

/**
 * Unlike `disabled`, this leaves the focus where it is when a button runs out of use.
 * @param {HTMLElement} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button.setAttribute("aria-disabled", String(!usable));
}
