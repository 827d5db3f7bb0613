// The page's side of `paint-grid gen`.

import { generatorChoices } from "paint-grid:core";
import { h } from "../shared/dom.js";
import { live, phrases, text } from "./translate.js";
import { field } from "./widgets.js";

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {(recipe: { rows: number, columns: number, cases: number }) => void} onSubmit
 */
export function generatorForm(workspace, onSubmit) {
  const number = (/** @type {number} */ min, value = 1) =>
    h("input", { type: "number", min, max: Number.MAX_SAFE_INTEGER, value, required: true });
  const numbers = { rows: number(1), columns: number(1), cases: number(1, 100), seed: number(0) };
  const density = h("input", { type: "number", min: 0, max: 1, step: "any" });
  const family = h("select");

  const showFamilies = live((words) => {
    const [families] = generatorChoices(workspace.puzzle);
    const option = (/** @type {string} */ value) =>
      h("option", { value, selected: value === family.value }, Reflect.get(words.generator.families, value));
    family.replaceChildren(...families.map(option));
    density.placeholder = words.generator.usual;
  });
  const showPuzzle = () => {
    [, numbers.rows.valueAsNumber, numbers.columns.valueAsNumber] = generatorChoices(workspace.puzzle);
    showFamilies();
  };
  workspace.addEventListener("puzzle", showPuzzle);
  showPuzzle();

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    // Anything larger is past the limits anyway, and would not fit the engine's 32 bits.
    const [rows, columns, cases] = [numbers.rows, numbers.columns, numbers.cases].map((input) =>
      Math.min(input.valueAsNumber, 2 ** 32 - 1),
    );
    const choices = { puzzle: workspace.puzzle, family: family.value, seed: numbers.seed.valueAsNumber };
    onSubmit({ rows, columns, cases, ...choices, ...(density.value && { density: density.valueAsNumber }) });
  }

  return h(
    "form",
    { class: "generator", onsubmit: submit },
    field(phrases.generator.family, family),
    field(phrases.rows, numbers.rows),
    field(phrases.columns, numbers.columns),
    field(phrases.generator.density, density),
    field(phrases.generator.cases, numbers.cases),
    field(phrases.generator.seed, numbers.seed),
    h("button", { class: "primary" }, text(phrases.generator.generate)),
  );
}
