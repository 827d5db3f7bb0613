// Loads tools.js when it is first needed. A script tag works from file://, as a module would not.

import { h } from "../../shared/dom.js";
import { faults } from "../../shared/faults.js";

const ADDRESS = "tools.js";

/** @type {Promise<import("../../tools/index.js").Tools> | undefined} */
let loading;

/** If it rejects, the next call tries again. */
export function loadTools() {
  loading ??= new Promise((resolve, reject) => {
    function fail() {
      loading = undefined;
      reject(faults.offline);
    }
    // A script that was cut short loads, and defines nothing.
    const onload = () => (globalThis.paintGridTools ? resolve(globalThis.paintGridTools) : fail());
    document.head.append(h("script", { src: ADDRESS, onload, onerror: fail }));
  });
  return loading;
}

/** The browser fetches it when it has nothing better to do. */
export const prefetchTools = () => document.head.append(h("link", { rel: "prefetch", href: ADDRESS }));
