// The page's side of `paint-grid gen`: one button, and its settings behind a fold.

import { generatorChoices } from "paint-grid:core";
import { h } from "../../shared/dom.js";
import { live, phrases as pagePhrases, text } from "../translate.js";
import { field } from "../widgets.js";
import { phrases, words } from "./strings/index.js";

const MIXED = "mixed";

/** @type {(min: number, value?: number) => HTMLInputElement} */
const wholeNumber = (min, value = 1) =>
  h("input", { type: "number", min, max: Number.MAX_SAFE_INTEGER, value, required: true });

/** Anything larger is past the limits anyway, and would not fit the engine's 32 bits. */
const countIn = (/** @type {HTMLInputElement} */ input) => Math.min(input.valueAsNumber, 2 ** 32 - 1);

/**
 * @param {import("../workspace.js").Workspace} workspace
 * @param {(order: object) => void} onSubmit gets an `Order`, as in src/generate/order.rs
 */
export function generatorForm(workspace, onSubmit) {
  const family = h("select", { onchange: showFields });
  const rows = wholeNumber(1);
  const columns = wholeNumber(1);
  const density = h("input", { type: "number", min: 0, max: 1, step: "any" });
  const cases = wholeNumber(1, 100);
  const seed = wholeNumber(0);
  const shapeFields = [
    field(pagePhrases.rows, rows),
    field(pagePhrases.columns, columns),
    field(phrases.generator.density, density),
  ];

  /** Mixed data has every size and density. */
  function showFields() {
    for (const input of [rows, columns, density]) input.disabled = family.value === MIXED;
    for (const label of shapeFields) label.hidden = family.value === MIXED;
  }

  const showFamilies = live(() => {
    const [families] = generatorChoices(workspace.puzzle);
    const option = (/** @type {string} */ value) =>
      h("option", { value, selected: value === family.value }, Reflect.get(words().generator.families, value));
    family.replaceChildren(...[MIXED, ...families].map(option));
    density.placeholder = words().generator.usual;
    showFields();
  });
  function showPuzzle() {
    [, rows.valueAsNumber, columns.valueAsNumber] = generatorChoices(workspace.puzzle);
    showFamilies();
  }
  workspace.addEventListener("puzzle", showPuzzle);
  showPuzzle();

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const order = { puzzle: workspace.puzzle, cases: countIn(cases), seed: seed.valueAsNumber };
    if (family.value === MIXED) return onSubmit(order);
    const shape = { family: family.value, rows: countIn(rows), columns: countIn(columns) };
    onSubmit({ ...order, ...shape, density: density.value ? density.valueAsNumber : undefined });
  }

  const form = h(
    "form",
    { id: "generator", class: "generator", onsubmit: submit },
    field(phrases.generator.family, family),
    ...shapeFields,
    field(phrases.generator.cases, cases),
    field(phrases.generator.seed, seed),
  );
  const settings = h("details", {}, h("summary", {}, text(phrases.generator.settings)), form);
  // The browser can only point at a field that is in view.
  form.addEventListener("invalid", () => settings.toggleAttribute("open", true), { capture: true });
  const button = h("button", { class: "primary", form: form.id }, text(phrases.generator.generate));
  return { button, settings };
}
