// Lowgate for scripts, in browsers and in Node.

import { EngineClient, loadEngines } from "./engine/client.ts";
import { spawnWorker, wasmUrls } from "./engine/files.ts";
import * as host from "./engine/host.ts";
import { clipped } from "./engine/limits.ts";
import type { Calls, Refusable, Request } from "./engine/messages.ts";
import type { Catalog, Reduced, Report, RunLine, Symptom } from "./engine/report.ts";

export type * from "./engine/report.ts";

export interface Engine {
  /** Runs a command, such as `lower -mtriple=r600`. Bad input is no exception: the report's `status` tells. */
  run(command: string, source: string): Promise<Report>;
  /** Runs the `RUN:` lines of a test. */
  check(source: string): Promise<RunLine[]>;
  /** Shrinks the source while the symptom holds. It is rejected if the source is invalid, or lacks the symptom. */
  reduce(command: string, source: string, symptom: Symptom): Promise<Reduced>;
  /** The source as a regression test. It is rejected if the command fails. */
  writeTest(command: string, source: string): Promise<string>;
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

function accepted<Result>(answer: Refusable<Result>): Result {
  if ("Err" in answer) throw new Error(answer.Err);
  return answer.Ok;
}

/** Loads the engine. In a browser it runs in a worker. */
export async function load(): Promise<Engine> {
  const urls = wasmUrls();
  const caller =
    urls[0].protocol === "file:"
      ? await inThisThread(...urls)
      : new EngineClient(await loadEngines(...urls), spawnWorker);
  return {
    run: (command, source) => caller.call("run", { command, source: clipped(source) }),
    check: (source) => caller.call("check", { source: clipped(source) }),
    reduce: (command, source, symptom) =>
      caller.call("reduce", { command, source: clipped(source), symptom }).then(accepted),
    writeTest: (command, source) => caller.call("writeTest", { command, source: clipped(source) }).then(accepted),
    catalog: () => caller.call("catalog", null),
    stop: () => caller.stop(),
  };
}
