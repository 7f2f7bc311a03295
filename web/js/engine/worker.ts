// The engine's worker. Its first message brings the engines, and the rest are requests.

import { compile } from "./client.ts";
import { call, start } from "./host.ts";
import type { Engines, Progress, Reply, Request } from "./messages.ts";

/** A run shorter than this shows no progress, so that typing does not flicker. */
const QUIET_MS = 120;

const reply = (message: Reply) => postMessage(message);

let started: Promise<void> | undefined;

/** The page keeps what is compiled here, for the workers that replace this one. */
async function fullEngine({ full }: Engines): Promise<WebAssembly.Module> {
  if (typeof full !== "string") return full;
  const module = await compile(new URL(full));
  reply({ full: module });
  return module;
}

self.onmessage = async ({ data }: MessageEvent<Request | Engines>) => {
  if ("llvm" in data) {
    started = start(data.llvm, () => fullEngine(data));
    return;
  }
  try {
    await started;
    const begun = performance.now();
    const onProgress = (progress: Progress) =>
      (progress.best || performance.now() - begun > QUIET_MS) && reply({ progress });
    reply({ result: await call(data, onProgress) });
  } catch (error) {
    reply({ crash: error instanceof Error ? error.message : String(error) });
  }
};
