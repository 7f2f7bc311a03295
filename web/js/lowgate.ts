// Lowgate for scripts, in browsers and in Node.

import { EngineClient, loadEngines } from "./engine/client.ts";
import { spawnWorker, wasmUrls } from "./engine/files.ts";
import * as host from "./engine/host.ts";
import type { Calls, Request } from "./engine/messages.ts";
import type { Catalog, Report } from "./engine/report.ts";

export type * from "./engine/report.ts";

export interface Engine {
  /** Runs a command, such as `lower -mtriple=r600`. Bad input is no exception: the report's `status` tells. */
  run(command: string, source: string): Promise<Report>;
  /** The passes and targets that this engine has. */
  catalog(): Promise<Catalog>;
  /** In a browser, ends the runs under way and frees the engine's memory. The engine can be used again. */
  stop(): void;
}

interface Caller {
  call<Name extends keyof Calls>(name: Name, input: Calls[Name][0]): Promise<Calls[Name][1]>;
  stop(): void;
}

async function inThisThread(llvm: URL, full: URL): Promise<Caller> {
  // Not a literal, so that bundlers for browsers leave it alone.
  const files = ["node:fs", "promises"].join("/");
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
  const compile = async (url: URL) => WebAssembly.compile(await readFile(url));
  await host.start(await compile(llvm), () => compile(full));
  return { call: (name, input) => host.call({ name, input } as Request, () => {}) as never, stop() {} };
}

/** Loads the engine. In a browser it runs in a worker. */
export async function load(): Promise<Engine> {
  const urls = wasmUrls();
  const caller =
    urls[0].protocol === "file:"
      ? await inThisThread(...urls)
      : new EngineClient(await loadEngines(...urls), spawnWorker);
  return {
    run: (command, source) => caller.call("run", { command, source }),
    catalog: () => caller.call("catalog", null),
    stop: () => caller.stop(),
  };
}
