// The one engine that all examples of a page share.

import { EngineClient, loadEngines, Stopped } from "../engine/client.ts";
import { spawnWorker, wasmUrls } from "../engine/files.ts";
import type { Calls, Studied } from "../engine/messages.ts";

/** A run that an edit has made out of date gets this long to end by itself. */
const GRACE_MS = 1000;

let client: Promise<EngineClient> | undefined;
let queue: Promise<unknown> = Promise.resolve();
let running: { owner: object; stop(): void } | undefined;

/** Runs in turn with the other examples' runs. It gives nothing if it is no longer wanted by then. */
export function study(owner: object, input: Calls["study"][0], isWanted: () => boolean): Promise<Studied | undefined> {
  client ??= loadEngines(...wasmUrls()).then((engines) => new EngineClient(engines, spawnWorker));
  const outdated = running;
  if (outdated?.owner === owner) setTimeout(() => running === outdated && outdated.stop(), GRACE_MS);
  const run = async () => {
    const engine = await client;
    if (!engine || !isWanted()) return undefined;
    running = { owner, stop: () => engine.stop() };
    try {
      return await engine.call("study", input);
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    } finally {
      running = undefined;
    }
  };
  const result = queue.then(run);
  queue = result.catch(() => {});
  return result;
}

/** A link of format 1. */
export async function playgroundLink(base: string, shared: object): Promise<string> {
  const deflated = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${base}#1:${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
