// What a figure takes from the page around it: language, colours, scale, and being printed.

import { themeColors } from "paint-grid:core";
import { h, newContext } from "../shared/dom.js";
import { reducedMotion } from "../shared/preferences.js";

/**
 * @import { Model } from "../engine/model.js"
 * @import { Stage } from "./stage.js"
 */

/**
 * An element and all that it is inside, nearest first, through shadow trees too.
 * @param {Element} element
 * @returns {Element[]}
 */
export function lineage(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return [element, ...(parent ? lineage(parent) : [])];
}

/**
 * That of the first of `elements` that states one, or else the browser's.
 * @param {Element[]} elements
 */
export const languageTag = (elements) =>
  elements.map((element) => element.getAttribute("lang")).find(Boolean) ?? navigator.language;

const swatch = newContext({ willReadFrequently: true });

/**
 * Any CSS colour as red, green and blue, as it looks on top of another.
 * @param {string} color
 * @param {string} beneath
 */
function channels(color, beneath) {
  if (color.startsWith("rgb(")) return color.slice(4, -1).split(",").map(Number);
  for (const coat of [beneath, color]) {
    swatch.fillStyle = coat;
    swatch.fillRect(0, 0, 1, 1);
  }
  return [...swatch.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** @param {number[]} channels */
const isLight = ([red, green, blue]) => 3 * red + 6 * green + blue > 1400;

/** No page has this for its text by chance. */
const OUR_BLACK = "rgb(1, 1, 1)";

export class Surroundings {
  /** It has the colour of the host's text. Like the rest, it has a transition, so that a change announces itself. */
  hostProbe = h("i", { class: "probe" });
  /** It is ours, unless forced colours or an extension such as Dark Reader recolour all text. */
  #blackProbe = h("i", { class: "probe" });
  /**
   * One for each of the theme's colours. The browser resolves the host's custom properties on these, in
   * `lighting-color`, which nothing recolours.
   */
  #themeProbes = themeColors(false).map(() => h("i", { class: "probe theme" }));
  probes = [this.#blackProbe, ...this.#themeProbes];
  #appliedFor = "";
  #colors = "";

  /**
   * @param {Model} model
   * @param {HTMLElement} host
   * @param {HTMLElement} frame takes the colours as variables, for the controls too
   * @param {Stage} stage
   */
  constructor(model, host, frame, stage) {
    this.model = model;
    this.frame = frame;
    this.stage = stage;
    this.ancestors = lineage(host).slice(1);
    this.#blackProbe.style.color = OUR_BLACK;
  }

  /** @param {AbortSignal} signal */
  watch(signal) {
    const { window } = this.stage;
    const refresh = () => this.#refresh();
    for (const probe of [this.hostProbe, ...this.probes]) probe.addEventListener("transitionend", refresh);
    reducedMotion.addEventListener("change", refresh, { signal });
    // Nothing tells of a change of transform, but one of these is how a slide deck makes it.
    const changes = new window.MutationObserver(refresh);
    for (const ancestor of this.ancestors) changes.observe(ancestor, { attributeFilter: ["lang", "style", "class"] });
    signal.addEventListener("abort", () => changes.disconnect());
    const isAncestor = (/** @type {Event} */ { target }) => this.ancestors.some((ancestor) => ancestor === target);
    window.addEventListener("transitionend", (event) => isAncestor(event) && refresh(), { signal });
    window.addEventListener("resize", refresh, { signal });

    const print = (/** @type {boolean} */ isPrinting) => {
      this.stage.isPrinting = isPrinting;
      this.#refresh();
      this.stage.draw();
    };
    window.addEventListener("beforeprint", () => print(true), { signal });
    window.addEventListener("afterprint", () => print(false), { signal });
    const paper = window.matchMedia("print");
    paper.addEventListener("change", () => print(paper.matches), { signal });
    this.#describe();
  }

  #refresh() {
    this.#describe();
    if (this.stage.isOnScreen || this.stage.isPrinting) this.stage.fit();
  }

  #describe() {
    this.model.describe({ language: languageTag(this.ancestors) });
    this.model.describe({ reducesMotion: reducedMotion.matches });
    this.applyTheme();
  }

  /** @param {HTMLElement} probe */
  #styleOf(probe) {
    // Otherwise a colour that has just changed would be read part of the way through its transition.
    for (const transition of probe.getAnimations()) transition.cancel();
    return this.stage.window.getComputedStyle(probe);
  }

  /** A page with light text is a dark page, whatever made it so. */
  #wantsDark() {
    if (this.stage.isPrinting) return false;
    const { theme } = this.model.status;
    const black = this.#styleOf(this.#blackProbe).color || OUR_BLACK;
    if (black === OUR_BLACK && theme !== "auto") return theme === "dark";
    return isLight(channels(black === OUR_BLACK ? this.#styleOf(this.hostProbe).color : black, "gray"));
  }

  applyTheme() {
    const { style } = this.frame;
    const isDark = this.#wantsDark();
    const usual = themeColors(isDark);
    const appliedFor = String([isDark, this.stage.isPrinting]);
    if (appliedFor !== this.#appliedFor) {
      this.#appliedFor = appliedFor;
      style.colorScheme = isDark ? "dark" : "light";
      style.setProperty("--raised", isDark ? "var(--line)" : "var(--paper)");
      for (const [index, [name, color]] of usual.entries()) {
        // A host's colours for a dark screen would be wrong on paper.
        style.setProperty(`--${name}`, this.stage.isPrinting ? color : `var(--paint-grid-${name}, ${color})`);
        this.#themeProbes[index].style.lightingColor = `var(--${name})`;
      }
    }
    const given = this.#themeProbes.map((probe) => this.#styleOf(probe).lightingColor);
    const colors = given.map((color, index) => channels(color || usual[index][1], usual[0][1]));
    if (String(colors) === this.#colors) return;
    this.#colors = String(colors);
    // The background may be transparent, and what is written on a button needs one that is not.
    style.setProperty("--paper", `rgb(${colors[0]})`);
    this.model.describe({ colors: colors.map(([red, green, blue]) => (red << 16) | (green << 8) | blue) });
  }
}
