// What scripts/bundle.js provides.

/** The source of paint-grid.js. */
declare module "paint-grid:script" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

/** The function that the whole bundle is wrapped in. */
declare function paintGridScript(): void;

/** Its argument: the WebAssembly, as deflate-raw in base64. A worker is handed the compiled module instead. */
declare const packedWasm: string;
