// Calls into the wasm engines, on whichever thread this module runs. The first is built to be small, and has only LLVM
// IR and most of its passes. The full one is built to be fast, has everything, and is loaded on demand.

import * as llvm from "../../generated/engine.js";
import * as full from "../../generated/engine-full.js";
import type { Answer, Calls, Listing, Progress, Query, Request, Studied } from "./messages.ts";

export type OnProgress = (progress: Progress) => void;

type Engine = typeof llvm | typeof full;

/** A source, and what an engine has worked out about it. */
interface Subject {
  engine: Engine;
  study: llvm.Study;
}

const TOOLS: Request["name"][] = ["check", "reduce", "writeTest"];
/** Above this many characters, the full engine is worth its download. */
const SMALL_SOURCE = 200_000;

let panic = "";
let loadFull: () => Promise<WebAssembly.Module>;
let fullStarted: Promise<void> | undefined;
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

export function start(module: WebAssembly.Module, fullModule: typeof loadFull): Promise<void> {
  loadFull = fullModule;
  return instantiate(llvm, module);
}

async function fullEngine(): Promise<Engine> {
  fullStarted ??= loadFull().then((module) => instantiate(full, module));
  await fullStarted.catch((error) => {
    fullStarted = undefined;
    throw new Error(`the full engine could not be loaded: ${error.message}`);
  });
  return full;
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
  const [answer, ...listings] = study.answer(query, tell);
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
    case "check":
      return JSON.parse(full.check(text));
    case "reduce": {
      const tell = (best: string) => onProgress({ doing: "reducing", done: 0, total: 0, best: JSON.parse(best) });
      return JSON.parse(full.reduce(input.command, JSON.stringify(input.symptom), text, tell));
    }
    case "writeTest":
      return JSON.parse(full.write_test(input.command, text));
    case "tally":
      return JSON.parse(engine.tally(input.command, text));
    case "study":
      return study(engine, input, onProgress);
  }
}

function cause(error: unknown): string {
  // Rust tells of a panic first, but traps without a word when it is refused memory.
  const isSilentTrap = !panic && error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
  return isSilentTrap ? "the engine ran out of memory" : `the engine crashed: ${panic || error}`;
}

async function answer(request: Request, onProgress: OnProgress): Promise<unknown> {
  const { name, input } = request;
  const given = input?.source instanceof Blob ? await input.source.text() : input?.source;
  // A space for a byte order mark keeps the report's offsets true.
  const text = given?.startsWith("\uFEFF") ? ` ${given.slice(1)}` : (given ?? source);
  if (name === "study") source = text;
  const commands = name === "study" ? [input.query.command, input.query.compare] : [input?.command];
  const needsFull =
    TOOLS.includes(name) || text.length > SMALL_SOURCE || commands.some((line) => line && !llvm.can_run(line, text));
  lastUsed = needsFull ? await fullEngine() : llvm;
  try {
    return dispatch(lastUsed, request, text, onProgress);
  } catch (error) {
    const message = cause(error);
    panic = "";
    current = lastGood = undefined;
    lastUsed.__wbg_reset_state();
    watchForPanics(lastUsed);
    throw new Error(message);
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
