// The panels that stay folded away. One opens beside the figure, or below it on a narrow screen.

import { h, setText } from "../shared/dom.js";
import { live, say, text } from "./common/translate.js";
import { closeButton } from "./common/widgets.js";
import { common } from "./common/words.js";

/** @typedef {"examples" | "judge" | "code"} Name */

export class Drawer {
  /** @type {Name | undefined} */
  #current;
  #title = h("h2", { id: "drawer-title", tabindex: -1 });
  #close = closeButton(() => this.close());
  node = h(
    "section",
    { class: "drawer", "aria-labelledby": "drawer-title", hidden: true },
    h("div", { class: "row heading" }, this.#title, this.#close),
  );

  /** @param {Record<Name, HTMLElement>} panels each gets a `shown` event when it opens */
  constructor(panels) {
    this.panels = panels;
    this.buttons = /** @type {Name[]} */ (Object.keys(panels)).map((name) => {
      const onclick = () => (this.#current === name ? this.close() : this.open(name));
      return h("button", { value: name, onclick }, text(common.panels[name]));
    });
    this.node.append(...Object.values(panels));
    this.node.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    this.refresh = live(() => {
      this.node.hidden = !this.#current;
      setText(this.#title, this.#current ? say(common.panels[this.#current]) : "");
      for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== this.#current;
      for (const button of this.buttons) button.ariaExpanded = String(button.value === this.#current);
    });
  }

  /** @param {Name} name */
  open(name) {
    if (this.#current === name) return;
    this.#current = name;
    this.refresh();
    this.panels[name].dispatchEvent(new Event("shown"));
    this.#title.focus({ preventScroll: true });
    this.node.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.buttons.find((button) => button.value === this.#current)?.focus({ preventScroll: true });
    this.#current = undefined;
    this.refresh();
  }
}
