/**
 * A finished script. Its code is one function, so it can read its own source: to start a worker with
 * no request, and to give a copy of itself. The first line has Chromium compile it as it arrives.
 * @param {Function | string} code
 * @param {string} wasm
 */
export const wholeScript = (code, wasm) => `//# allFunctionsCalledOnLoad\n(${code})("${wasm}");\n`;
