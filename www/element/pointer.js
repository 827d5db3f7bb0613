// Mouse, pen and touch on the canvas. What a press or a drag means is for the figure to say.

/**
 * @import { Point } from "paint-grid:core"
 * @import { Model } from "../engine/model.js"
 * @import { Stage } from "./stage.js"
 */

/** For so long after a pen was last near the screen, a touch is taken for the hand that holds it. */
const PALM_MILLISECONDS = 700;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {PointerEvent} event */
function toolOf({ button, shiftKey, pointerType }) {
  if (button === 1 || shiftKey) return "pan";
  // The second button and a pen's eraser both rub out.
  if (button !== 0) return "eraser";
  return pointerType === "touch" ? "finger" : "mouse";
}

/**
 * @param {Model} model
 * @param {Stage} stage
 * @param {object} host
 * @param {() => boolean} host.takesWheel whether the wheel zooms without Ctrl
 * @param {(isDown: boolean) => void} host.onHold called before a press, and after the last release
 */
export function listenToPointers(model, stage, { takesWheel, onHold }) {
  const { canvas } = stage;
  /** @type {Map<number, Point>} */
  const down = new Map();
  let penSeenAt = -Infinity;
  let isPenDown = false;

  /** @param {PointerEvent} event */
  function isPalm({ pointerType, timeStamp, buttons }) {
    if (pointerType === "pen") [penSeenAt, isPenDown] = [timeStamp, buttons !== 0];
    return pointerType === "touch" && (isPenDown || timeStamp - penSeenAt < PALM_MILLISECONDS);
  }

  /** @type {(factor: number, from: Point, to: Point) => void} */
  const zoom = (factor, from, to) => model.act({ zoom: [factor, from, [to[0] - from[0], to[1] - from[1]]] });

  canvas.onpointerdown = (event) => {
    if (isPalm(event) || (event.button === 2 && model.status.mode !== "draw")) return;
    // The palm came down first, and what it has drawn was not meant.
    if (event.pointerType === "pen" && down.size > 0) model.act("abandon");
    if (event.isPrimary) down.clear();
    if (down.size === 0) onHold(true);
    const point = stage.locate(event);
    down.set(event.pointerId, point);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    model.act(down.size === 1 ? { press: [point, toolOf(event)] } : "abandon");
  };

  canvas.onpointermove = (event) => {
    if (isPalm(event) && !down.has(event.pointerId)) return;
    const point = stage.locate(event);
    const before = down.get(event.pointerId);
    if (!before) return model.act({ hover: point });
    down.set(event.pointerId, point);
    const other = [...down.values()].find((held) => held !== point);
    if (!other) return model.act({ drag: point });
    /** @type {(point: Point) => Point} */
    const middle = ([x, y]) => [(x + other[0]) / 2, (y + other[1]) / 2];
    zoom(distance(point, other) / (distance(before, other) || 1), middle(before), middle(point));
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const wasPalm = isPalm(event);
    if (!down.delete(event.pointerId)) return;
    if (wasPalm) model.act("abandon");
    else model.act(event.type === "pointerup" ? { release: stage.locate(event) } : "interrupt");
    if (down.size === 0) onHold(false);
  };

  canvas.onpointerleave = () => model.act({ hover: undefined });
  canvas.oncontextmenu = () => model.status.mode !== "draw";

  // A finger scrolls the page, unless the figure has claimed it. Pointer events come first, so it knows by now.
  const claim = (/** @type {TouchEvent} */ event) =>
    model.status.claimsTouch && event.cancelable && event.preventDefault();
  canvas.addEventListener("touchstart", claim, { passive: false });
  canvas.addEventListener("touchmove", claim, { passive: false });

  /** @param {WheelEvent} event */
  function wheel(event) {
    const isWanted = event.ctrlKey || event.metaKey || takesWheel();
    if (!isWanted || model.status.zoom[1] === 1) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const point = stage.locate(event);
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    zoom(2 ** (Math.max(-50, Math.min(50, -pixels)) / 90), point, point);
  }
  canvas.addEventListener("wheel", wheel, { passive: false });
}
