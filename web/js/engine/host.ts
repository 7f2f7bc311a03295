// Calls into the wasm engine, on whichever thread this module runs.

import * as wasm from "../../generated/engine.js";
import type { Answer, Calls, Listing, Progress, Query, Request, Studied } from "./messages.ts";

export type OnProgress = (progress: Progress) => void;

let panic = "";

export async function start(module: WebAssembly.Module): Promise<void> {
  await wasm.default({ module_or_path: module });
  watchForPanics();
}

function watchForPanics(): void {
  wasm.on_panic((message: string) => {
    panic = message;
  });
}

let current: wasm.Study | undefined;
let lastGood: { study: wasm.Study; query: Query } | undefined;

/** Replaces the two studies that are kept, and frees whichever is no longer one of them. */
function keep(study: wasm.Study, good: typeof lastGood): void {
  for (const old of new Set([current, lastGood?.study])) {
    if (old !== study && old !== good?.study) old?.free();
  }
  current = study;
  lastGood = good;
}

function ask(study: wasm.Study, query: Query, onProgress: OnProgress): [Answer, Listing[]] {
  const tell = (doing: string, done: number, total: number) => onProgress({ doing, done, total });
  const [answer, ...listings] = study.answer(JSON.stringify(query), tell);
  return [
    JSON.parse(answer),
    listings.map(([text, rows, words, divergent]) => ({ text, rows, words, divergent: JSON.parse(divergent) })),
  ];
}

function study({ query, source, unrelated }: Calls["study"][0], onProgress: OnProgress): Studied {
  const study = source === undefined && current ? current : new wasm.Study(source ?? "");
  keep(study, unrelated ? undefined : lastGood);
  const [latest, listings] = ask(study, query, onProgress);
  if (latest.shown) keep(study, { study, query });
  if (latest.shown || !lastGood) return { latest, stale: null, listings };
  const { command, compare } = lastGood.query;
  const [stale, staleListings] = ask(lastGood.study, { ...query, command, compare }, onProgress);
  return { latest, stale, listings: staleListings };
}

function dispatch({ name, input }: Request, onProgress: OnProgress): unknown {
  switch (name) {
    case "catalog":
      return JSON.parse(wasm.catalog());
    case "run": {
      const [report, output] = wasm.run(input.command, input.source);
      return { ...JSON.parse(report), output };
    }
    case "tally":
      return JSON.parse(wasm.tally(input.command, input.source));
    case "study":
      return study(input, onProgress);
  }
}

/** Throws if the engine crashes. The next call then gets a fresh engine. */
export function call(request: Request, onProgress: OnProgress): unknown {
  try {
    return dispatch(request, onProgress);
  } catch (error) {
    const message = panic || String(error);
    panic = "";
    current = lastGood = undefined;
    wasm.__wbg_reset_state();
    watchForPanics();
    throw new Error(`the engine crashed: ${message}`);
  }
}
