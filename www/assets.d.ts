// What scripts/bundle.js provides.

/** The engine's own colours, by theme and by name. */
declare const THEME_COLORS: Record<"light" | "dark", Record<string, string>>;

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

/** What tools.js defines. */
declare var paintGridTools: Promise<import("./tools/index.js").Tools> | undefined;

/** The function that the whole bundle is wrapped in. */
declare function paintGridScript(): void;

/** Its argument: the WebAssembly, as deflate-raw in base64. A worker is handed the compiled module instead. */
declare const packedWasm: string;
