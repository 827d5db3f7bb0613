// The page's side of `paint-grid gen`: one button, and its settings behind a fold.

import { h } from "../../shared/dom.js";
import { complain } from "../common/toast.js";
import { loadTools } from "../common/tools.js";
import { live, say, text } from "../common/translate.js";
import { field } from "../common/widgets.js";
import { common } from "../common/words.js";
import { words } from "./words.js";

const MIXED = "mixed";

/** @param {number} min */
const wholeNumber = (min) =>
  h("input", { type: "number", min, max: Number.MAX_SAFE_INTEGER, value: 1, required: true });

/** Anything larger is past the limits anyway, and would not fit the engine's 32 bits. */
const countIn = (/** @type {HTMLInputElement} */ input) => Math.min(input.valueAsNumber, 2 ** 32 - 1);

/**
 * @param {import("../keeping/workspace.js").Workspace} workspace
 * @param {(order: object) => void} onSubmit gets an `Order`, as in src/generate/order.rs
 */
export function generatorForm(workspace, onSubmit) {
  const family = h("select", { onchange: showFields }, h("option", { value: MIXED }));
  /** @type {string | undefined} the puzzle whose families are listed */
  let listedFor;
  const rows = wholeNumber(1);
  const columns = wholeNumber(1);
  const density = h("input", { type: "number", min: 0, max: 1, step: "any" });
  const cases = Object.assign(wholeNumber(1), { value: "", required: false });
  const seed = wholeNumber(0);
  const shapeFields = [
    field(common.rows, rows),
    field(common.columns, columns),
    field(words.generator.density, density),
  ];

  /** Mixed data has every size and density. */
  function showFields() {
    for (const input of [rows, columns, density]) input.disabled = family.value === MIXED;
    for (const label of shapeFields) label.hidden = family.value === MIXED;
    cases.placeholder = family.value === MIXED ? "100" : "1";
  }

  /** @param {string} value */
  const option = (value) => h("option", { value }, say(Reflect.get(words.generator.families, value)));

  /** The families are the engine's to name, so they come when the settings are unfolded. */
  async function showFamilies() {
    const { puzzle } = workspace;
    const chosen = family.value;
    button.textContent = say(words.generator.generate, { puzzle: say(common.puzzles[puzzle]) });
    density.placeholder = say(words.generator.usual);
    if (!settings.open && !listedFor) return;
    const [families, ...size] = (await loadTools()).generatorChoices(puzzle);
    if (puzzle !== listedFor) [rows.valueAsNumber, columns.valueAsNumber] = size;
    listedFor = puzzle;
    family.replaceChildren(...[MIXED, ...families].map(option));
    family.value = families.includes(chosen) ? chosen : MIXED;
    showFields();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const order = { puzzle: workspace.puzzle, cases: countIn(cases) || undefined, seed: seed.valueAsNumber };
    if (family.value === MIXED) return onSubmit(order);
    const shape = { family: family.value, rows: countIn(rows), columns: countIn(columns) };
    onSubmit({ ...order, ...shape, density: density.value ? density.valueAsNumber : undefined });
  }

  const form = h(
    "form",
    { id: "generator", class: "generator", onsubmit: submit },
    field(words.generator.family, family),
    ...shapeFields,
    field(words.generator.cases, cases),
    field(words.generator.seed, seed),
  );
  const settings = h("details", {}, h("summary", {}, text(words.generator.settings)), form);
  const button = h("button", { class: "primary", form: form.id });
  const refresh = live(() => showFamilies().catch(complain));
  settings.addEventListener("toggle", refresh);
  workspace.addEventListener("puzzle", refresh);
  showFields();
  // The browser can only point at a field that is in view.
  form.addEventListener("invalid", () => settings.toggleAttribute("open", true), { capture: true });
  return { button, settings };
}
