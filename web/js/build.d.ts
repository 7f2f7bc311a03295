// What `cargo xtask build` defines for the scripts at the site's root.

/** The folder of this release's files, relative to the root, with a final slash. */
declare const ASSETS: string;
/** Whole literals, because bundlers follow `new URL("…", import.meta.url)` only then. */
declare const ENGINE_WASM: string;
declare const FULL_ENGINE_WASM: string;
declare const ENGINE_WORKER: string;
declare const EDITOR_MODULE: string;
/** What the service worker keeps for offline use. */
declare const SITE_FILES: string[];

declare module "*.css" {
  const text: string;
  export default text;
}
