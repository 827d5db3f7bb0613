// The page's side of `paint-grid gen`: one button, and its settings behind a fold.

import { h } from "../../shared/dom.js";
import { live, say, text } from "../common/translate.js";
import { field } from "../common/widgets.js";
import { common } from "../common/words.js";
import { words } from "./words.js";

const MIXED = "mixed";

/** @type {(min: number, max?: number) => HTMLInputElement} */
const numberField = (min, max = Number.MAX_SAFE_INTEGER) => h("input", { type: "number", min, max });

/** An empty field is left to the engine. More than its 32 bits would be past the limits anyway. */
const numberIn = (/** @type {HTMLInputElement} */ input) =>
  input.value ? Math.min(input.valueAsNumber, 2 ** 32 - 1) : undefined;

/**
 * @param {import("../keeping/workspace.js").Workspace} workspace
 * @param {(order: object) => void} onSubmit gets an `Order`, as in src/generate/order.rs
 */
export function generatorForm(workspace, onSubmit) {
  const family = h("select", { onchange: showFields });
  const [rows, columns, cases] = [numberField(1), numberField(1), numberField(1)];
  const density = Object.assign(numberField(0, 1), { step: "any" });
  const seed = Object.assign(numberField(0), { value: 1, required: true });
  const shapeFields = [field(common.rows, rows), field(common.columns, columns), field(words.density, density)];

  /** Mixed data has every size and density. */
  function showFields() {
    const isMixed = family.value === MIXED;
    for (const input of [rows, columns, density])
      Object.assign(input, { disabled: isMixed, placeholder: say(words.usual) });
    for (const label of shapeFields) label.hidden = isMixed;
    cases.placeholder = isMixed ? "100" : "1";
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const order = { puzzle: workspace.puzzle, cases: numberIn(cases), seed: seed.valueAsNumber };
    const shape = {
      family: family.value,
      rows: numberIn(rows),
      columns: numberIn(columns),
      density: numberIn(density),
    };
    onSubmit(family.value === MIXED ? order : { ...order, ...shape });
  }

  const fields = [field(words.family, family), ...shapeFields, field(words.caseCount, cases), field(words.seed, seed)];
  const form = h("form", { id: "generator", class: "generator", onsubmit: submit }, ...fields);
  const settings = h("details", {}, h("summary", {}, h("small", {}, text(words.settings))), form);
  const button = h("button", { class: "primary", form: form.id });
  const show = live(() => {
    const families = Object.entries({ ...words.families.both, ...words.families[workspace.puzzle] });
    const chosen = family.value;
    family.replaceChildren(...families.map(([value, name]) => h("option", { value }, say(name))));
    if (families.some(([value]) => value === chosen)) family.value = chosen;
    button.textContent = say(words.generate, { puzzle: say(common.puzzles[workspace.puzzle]) });
    showFields();
  });
  workspace.addEventListener("puzzle", show);
  // The browser can only point at a field that is in view.
  form.addEventListener("invalid", () => settings.toggleAttribute("open", true), { capture: true });
  return { button, settings };
}
