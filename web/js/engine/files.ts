// Where the scripts at the site's root find the engine, also after a bundler has moved them.

import { workerAt } from "./client.ts";

export function wasmUrls(): [llvm: URL, full: URL] {
  return [new URL(ENGINE_WASM, import.meta.url), new URL(FULL_ENGINE_WASM, import.meta.url)];
}

export function spawnWorker(): Worker {
  return new URL(import.meta.url).origin === location.origin
    ? new Worker(new URL(ENGINE_WORKER, import.meta.url), { type: "module" })
    : workerAt(new URL(ENGINE_WORKER, import.meta.url));
}
