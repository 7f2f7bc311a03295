// The page's side of the engine's worker.

import type { Calls, Engines, Progress, Reply } from "./messages.ts";

/** Why a call ended that was stopped from this side. */
export class Stopped extends Error {}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?: (progress: Progress) => void;
}

export async function compile(url: URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

export async function loadEngines(llvm: URL, full: URL): Promise<Engines> {
  return { llvm: await compile(llvm), full: full.href };
}

/** A worker's script must be of the page's origin, but it may import one that is not. */
export function workerAt(url: URL): Worker {
  const importer = () => new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" });
  return new Worker(url.origin === location.origin ? url : URL.createObjectURL(importer()), { type: "module" });
}

/** Answers calls in order, in a worker that starts on demand and is replaced when it is stopped or crashes. */
export class EngineClient {
  private worker: Worker | undefined;
  private pending: Pending[] = [];

  constructor(
    private readonly engines: Engines,
    private readonly spawn: () => Worker,
  ) {}

  get busy(): boolean {
    return this.pending.length > 0;
  }

  /** Whether there is a worker, which remembers the last source that it studied. */
  get isStarted(): boolean {
    return this.worker !== undefined;
  }

  call<Name extends keyof Calls>(
    name: Name,
    input: Calls[Name][0],
    onProgress?: (progress: Progress) => void,
  ): Promise<Calls[Name][1]> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.worker.postMessage({ name, input });
      this.pending.push({ resolve: resolve as Pending["resolve"], reject, onProgress });
    });
  }

  /** Ends the calls under way and frees the engine's memory. */
  stop(reason: Error = new Stopped("the run was stopped")): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.pending.splice(0)) call.reject(reason);
  }

  /** The calls that wait get a fresh engine in the same worker. Otherwise the worker goes too, with all its memory. */
  private crashed(message: string): void {
    this.pending.shift()?.reject(new Error(message));
    if (!this.busy) this.stop();
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ("full" in data) this.engines.full = data.full;
      else if ("progress" in data) this.pending[0]?.onProgress?.(data.progress);
      else if ("result" in data) this.pending.shift()?.resolve(data.result);
      else this.crashed(data.crash);
    };
    worker.onerror = ({ message }) =>
      worker === this.worker &&
      this.stop(new Error(message ? `the engine crashed: ${message}` : "the engine's worker could not start"));
    worker.postMessage(this.engines);
    return worker;
  }
}
