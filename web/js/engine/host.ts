// Calls into the wasm engines, on whichever thread this module runs. There is one for LLVM IR, and one for FIR that is
// loaded when a source first needs it.

import * as llvm from "../../generated/engine.js";
import * as fir from "../../generated/engine-fir.js";
import type { Answer, Calls, Listing, Progress, Query, Request, Studied } from "./messages.ts";

export type OnProgress = (progress: Progress) => void;

type Engine = typeof llvm | typeof fir;

/** A source, and what an engine has worked out about it. */
interface Subject {
  engine: Engine;
  study: llvm.Study;
}

const HEAD_LENGTH = 1 << 16;

let panic = "";
let loadFir: () => Promise<WebAssembly.Module>;
let firStarted: Promise<void> | undefined;
let lastUsed: Engine = llvm;
let source = "";
let current: Subject | undefined;
let lastGood: { subject: Subject; query: Query } | undefined;

function watchForPanics(engine: Engine): void {
  engine.on_panic((message: string) => {
    panic = message;
  });
}

async function instantiate(engine: Engine, module: WebAssembly.Module): Promise<void> {
  await engine.default({ module_or_path: module });
  watchForPanics(engine);
}

export function start(module: WebAssembly.Module, firModule: typeof loadFir): Promise<void> {
  loadFir = firModule;
  return instantiate(llvm, module);
}

/** The engine for the source's language. */
async function engineFor(command: string, source: string): Promise<Engine> {
  // The language is told from the first line of code, so a large source need not be copied whole.
  const head = source.slice(0, source.indexOf("\n", HEAD_LENGTH) + 1 || undefined);
  if (!llvm.is_fir(command, /^\s*[^\s;/!`]/m.test(head) ? head : source)) return llvm;
  firStarted ??= loadFir().then((module) => instantiate(fir, module));
  await firStarted.catch((error) => {
    firStarted = undefined;
    throw error;
  });
  return fir;
}

/** Replaces the two studies that are kept, and frees whichever is no longer one of them. */
function keep(subject: Subject, good: typeof lastGood): void {
  for (const old of new Set([current, lastGood?.subject])) {
    if (old !== subject && old !== good?.subject) old?.study.free();
  }
  current = subject;
  lastGood = good;
}

function ask({ engine, study }: Subject, query: Query, onProgress: OnProgress): [Answer, Listing[]] {
  lastUsed = engine;
  const tell = (doing: string, done: number, total: number) => onProgress({ doing, done, total });
  const [answer, ...listings] = study.answer(JSON.stringify(query), tell);
  return [
    JSON.parse(answer),
    listings.map(([text, rows, words, divergent]) => ({ text, rows, words, divergent: JSON.parse(divergent) })),
  ];
}

function study(engine: Engine, { query, ...given }: Calls["study"][0], onProgress: OnProgress): Studied {
  const kept = given.source === undefined && current?.engine === engine ? current : undefined;
  const subject = kept ?? { engine, study: new engine.Study(source) };
  keep(subject, given.unrelated ? undefined : lastGood);
  const [latest, listings] = ask(subject, query, onProgress);
  if (latest.shown) keep(subject, { subject, query });
  if (latest.shown || !lastGood) return { latest, stale: null, listings };
  const { command, compare } = lastGood.query;
  const [stale, staleListings] = ask(lastGood.subject, { ...query, command, compare }, onProgress);
  return { latest, stale, listings: staleListings };
}

function dispatch(engine: Engine, { name, input }: Request, text: string, onProgress: OnProgress): unknown {
  switch (name) {
    case "catalog":
      return JSON.parse(engine.catalog());
    case "run": {
      const [report, output] = engine.run(input.command, text);
      return { ...JSON.parse(report), output };
    }
    case "tally":
      return JSON.parse(engine.tally(input.command, text));
    case "study":
      return study(engine, input, onProgress);
  }
}

async function answer(request: Request, onProgress: OnProgress): Promise<unknown> {
  const { name, input } = request;
  const given = input?.source instanceof Blob ? await input.source.text() : input?.source;
  // A space for a byte order mark keeps the report's offsets true.
  const text = given?.startsWith("\uFEFF") ? ` ${given.slice(1)}` : (given ?? source);
  if (name === "study") source = text;
  lastUsed = await engineFor((name === "study" ? input.query : input)?.command ?? "", text);
  try {
    return dispatch(lastUsed, request, text, onProgress);
  } catch (error) {
    const message = panic || String(error);
    panic = "";
    current = lastGood = undefined;
    lastUsed.__wbg_reset_state();
    watchForPanics(lastUsed);
    throw new Error(`the engine crashed: ${message}`);
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Calls are answered in order. If the engine crashes, the call fails and the next one gets a fresh engine. */
export function call(request: Request, onProgress: OnProgress): Promise<unknown> {
  const result = queue.then(() => answer(request, onProgress));
  queue = result.then(
    () => {},
    () => {},
  );
  return result;
}
