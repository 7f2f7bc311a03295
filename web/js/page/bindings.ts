// All that the Yew app calls. web/src/bindings.rs declares the same functions.

import type { Engines, Query } from "../engine/messages.ts";
import { makeSplitter } from "./chrome.ts";
import { emit, listen, problem } from "./events.ts";
import { acceptDrops, chooseFile, copy, download } from "./files.ts";
import { plainText } from "./output.ts";
import { preferences } from "./storage.ts";
import { Workbench } from "./workbench.ts";

export { proseParts } from "../text/prose.ts";
export { toggleTheme } from "./chrome.ts";
export { copy, download };

let bench: Workbench;

export function prepare(engines: Engines): void {
  bench = new Workbench(engines);
}

const element = (id: string) => document.getElementById(id) as HTMLElement;

/** Fills the app's empty hosts, and opens the tab's draft or else `example`, and then the link in the address. */
export async function start(listener: (json: string) => void, example: string, settings: string): Promise<void> {
  listen(listener);
  element("editor").append(bench.editor.element);
  element("listing").append(bench.output.element);
  makeSplitter(element("splitter"));
  acceptDrops((file) => bench.openFile(file));
  const link = location.hash;
  const draft = await bench.drafts.start().catch(problem("keep drafts in this browser"));
  if (!(draft && (await bench.resume(draft)))) bench.open(example, settings);
  const follow = (link: string) => link.length > 1 && emit({ link });
  follow(link);
  addEventListener("hashchange", () => follow(location.hash));
}

export const source = () => bench.editor.text;
export const open = (text: string, settings: string) => bench.open(text, settings);
export const openFile = () => chooseFile((file) => bench.openFile(file));
export const ask = (query: string) => bench.runner.ask(JSON.parse(query));
export const cancel = () => bench.runner.cancel();
export const remember = (settings: string, isEdit: boolean) => bench.drafts.settingsChanged(settings, isEdit);
export const listDrafts = () => void bench.drafts.list().catch(problem("list the drafts"));
export const resumeDraft = (id: string) => void bench.resume(id).catch(problem("open the draft"));
export const replaceSource = (text: string, from?: number, to?: number) => bench.editor.replace(text, from, to);
export const find = (text: string, backwards: boolean) => bench.output.main.find(text, backwards);
export const reload = () => location.reload();

/** Applies the user's choice, after switching it if `switches`, and says whether lines now wrap. */
export function wrapLines(switches: boolean): boolean {
  const wraps = !preferences.get("no-wrap") !== switches;
  preferences.set("no-wrap", wraps ? "" : "yes");
  for (const view of [bench.editor, ...bench.output.views]) view.wrap(wraps);
  return wraps;
}

export const reduce = (command: string, symptom: string) => void bench.reduction.start(command, JSON.parse(symptom));
export const stopReducing = () => bench.reduction.stop();
export const undo = () => bench.editor.undo();

export async function writeTest(command: string): Promise<string> {
  const engine = bench.newClient();
  const result = await engine.call("writeTest", { command, source: bench.editor.content }).finally(() => engine.stop());
  if ("Err" in result) throw new Error(result.Err);
  return result.Ok;
}

export function deleteDraft(id: string): void {
  bench.drafts.remove(id);
  listDrafts();
}

export function goTo(line: number, column: number): void {
  // On a phone the editor is only now being shown.
  requestAnimationFrame(() => {
    bench.editor.goTo(line, column);
    bench.editor.focus();
  });
}

/** Selects a line of the text that is about to be shown. */
export function selectNext(line: number): void {
  bench.origins.next = { output: line };
}

export function focus(selector: string): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

export function showModal(dialog: HTMLDialogElement): void {
  const opener = document.activeElement as HTMLElement | null;
  dialog.showModal();
  // A press on the backdrop, and not a selection that was dragged out of a field.
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  // The app removes a dialog without closing it, which would drop the focus.
  new MutationObserver((_, observer) => {
    if (dialog.isConnected) return;
    observer.disconnect();
    if (document.activeElement === document.body) opener?.focus();
  }).observe(dialog.parentNode as Node, { childList: true });
}

/** The page's address without its fragment. */
export const base = () => location.href.split("#")[0];

/** Puts a link in the address bar, or takes it out, without a step in the history. */
export function setAddress(link: string): void {
  // Browsers refuse addresses of a few megabytes.
  const address = link && link.length < 1_000_000 ? link : base();
  if (address !== location.href) history.replaceState(null, "", address);
}

export async function examples(): Promise<string> {
  return (await fetch(new URL("examples.json", import.meta.url))).text();
}

/** What the output area shows, as plain text: a diff is unified, and a graph is its function's text. */
export async function shownText(): Promise<string> {
  const query = bench.runner.query as Query;
  const { mode } = query.view;
  const isDiff = Boolean(query.compare) || mode === "unified" || mode === "split";
  const { listings } = await bench.runner.aside({
    ...query,
    view: { ...query.view, mode: isDiff ? "unified" : "text" },
  });
  return listings[0] ? plainText(listings[0], isDiff) : "";
}

export async function graphSvg(): Promise<string> {
  return (await bench.output.graphView()).exported();
}

export function zoomGraph(factor: number): void {
  void bench.output.graphView().then((graph) => graph.zoom(factor));
}
