// The switches and the caption field under Share's preview. They change the preview, and so all that is shared.

import { h } from "../../shared/dom.js";
import { live, say, text } from "../common/translate.js";
import { field } from "../common/widgets.js";
import { words } from "./words.js";

/** @import { PaintGridElement } from "../../element/public.js" */

const PARTS = /** @type {const} */ (["graph", "answer", "caption", "rulers"]);

/** @param {PaintGridElement} preview */
export function choices(preview) {
  const isShown = (/** @type {string} */ part) => preview.show?.split(" ").includes(part) ?? true;
  const isTrying = () => preview.mode === "try";

  /**
   * @param {keyof typeof words.switches} name
   * @param {() => boolean} isOn
   * @param {(isOn: boolean) => void} turn
   * @param {() => boolean} applies
   */
  function toggle(name, isOn, turn, applies = () => true) {
    const input = h("input", { type: "checkbox", role: "switch", onchange: () => turn(input.checked) });
    const node = h("label", { class: "switch" }, input, text(words.switches[name]));
    for (const type of ["scene", "status"]) {
      preview.addEventListener(type, () => {
        input.checked = isOn();
        node.hidden = !applies();
      });
    }
    return node;
  }

  const parts = PARTS.map((part) => {
    const turn = (/** @type {boolean} */ isOn) => {
      preview.show = ["board", ...PARTS.filter((other) => (other === part ? isOn : isShown(other)))].join(" ");
    };
    return toggle(
      part,
      () => isShown(part),
      turn,
      () => part !== "graph" || preview.status.puzzle === "flood",
    );
  });
  const controls = toggle(
    "controls",
    () => preview.controls !== "none",
    (isOn) => Object.assign(preview, { controls: isOn ? null : "none" }),
  );
  const playing = /** @type {const} */ (["autoplay", "loop"]).map((key) =>
    toggle(
      key,
      () => preview[key],
      (isOn) => Object.assign(preview, { [key]: isOn }),
      () => !isTrying(),
    ),
  );

  const caption = h("input", {
    type: "text",
    maxlength: 20_000,
    oninput: () => Object.assign(preview, { caption: caption.value }),
  });
  live(() => caption.setAttribute("placeholder", say(words.captionExample)));
  preview.addEventListener("scene", () => {
    if (caption.value.trim() !== (preview.caption ?? "")) caption.value = preview.caption ?? "";
  });
  return [h("div", { class: "row" }, ...parts, controls, ...playing), field(words.caption, caption)];
}
