// Joins the editor, the engine, the output and the drafts. The text of the source and of the output stays on this
// side, so that a large module never passes through the Yew app.

import { EngineClient, loadEngines, workerAt } from "../engine/client.ts";
import { tooLong } from "../engine/limits.ts";
import type { Answer, Engines, Query, Studied } from "../engine/messages.ts";
import type { Catalog, Report } from "../engine/report.ts";
import { Editor } from "../text/editor.ts";
import type { Rows } from "../text/rows.ts";
import type { Dialect } from "../text/syntax.ts";
import { Checks } from "./checks.ts";
import { keepOffline } from "./chrome.ts";
import { Drafts } from "./drafts.ts";
import { emit, problem } from "./events.ts";
import { readText } from "./files.ts";
import { Origins } from "./origins.ts";
import { Output } from "./output.ts";
import { Reduction } from "./reduction.ts";
import { Runner } from "./runner.ts";

/** A text that is nothing but a link of Lowgate or of Compiler Explorer. */
const LINK = /^\s*https?:\/\/\S+(?:#\d+(?::|%3A)|#[gz](?::|%3A)|\/clientstate\/|\/z\/)\S+\s*$/;

/** The editor is enabled after the first output, or after this long without one. */
const EDITOR_DELAY_MS = 500;

export class Workbench {
  readonly editor: Editor = new Editor({
    edited: (isWholesale) => this.edited(isWholesale),
    moved: (line) => this.origins.fromInput(line),
  });
  readonly output: Output = new Output((view) => ({
    select: (row) => this.origins.fromOutput(view(), row),
    unfold: (line) => emit({ unfold: line }),
  }));
  private readonly checks = new Checks(this.editor);
  readonly origins = new Origins(this.editor, this.output, this.checks);
  readonly drafts = new Drafts(this.editor);
  readonly runner: Runner;
  readonly reduction: Reduction;
  private catalog: Catalog | undefined;
  private lastGood: Answer | undefined;
  private hasShown = false;
  private enabling: Promise<void> | undefined;

  constructor(private readonly engines: Engines) {
    const client = this.newClient();
    this.reduction = new Reduction(this.editor, this.newClient());
    this.runner = new Runner(client, this.newClient(), {
      source: this.editor,
      prepare: ({ listings }) => this.output.prepare(listings),
      studied: (studied, sides, query, isCurrent) => this.show(studied, sides, query, isCurrent),
      checked: (runs) => this.checks.update(runs),
      tallied: ({ changes, removals }) => {
        this.origins.removals = new Map(removals);
        emit({ tallied: changes });
      },
    });
    client.call("catalog", null).then((catalog) => {
      this.catalog = catalog;
      emit({ catalog });
    }, problem("start the engine"));
    this.editor.element.addEventListener("paste", (event) => this.onPaste(event), { capture: true });
    setTimeout(() => this.enableEditor(), EDITOR_DELAY_MS);
  }

  static engines(): Promise<Engines> {
    return loadEngines(new URL("engine_bg.wasm", import.meta.url), new URL("engine-full_bg.wasm", import.meta.url));
  }

  /** A worker of its own. */
  newClient(): EngineClient {
    return new EngineClient(this.engines, () => workerAt(new URL("worker.js", import.meta.url)));
  }

  /** Shows a new document. Without `settings`, the command stays. */
  open(source: string, settings: string | null): void {
    const leftDraft = this.drafts.edited;
    this.drafts.leave();
    this.load(source, settings, leftDraft);
  }

  /** Says whether the draft was still there. */
  async resume(id: string): Promise<boolean> {
    const draft = await this.drafts.resume(id);
    if (draft) this.load(draft.source, draft.settings, null);
    return Boolean(draft);
  }

  openFile(file: File): void {
    const open = (text: string) => (LINK.test(text) ? emit({ link: text }) : this.open(text, null));
    readText(file).then(open, problem(`open ${file.name}`));
  }

  private enableEditor(): void {
    this.enabling ??= this.editor.enable().catch(problem("load the editor's undo and search"));
  }

  private load(source: string, settings: string | null, leftDraft: string | null): void {
    this.editor.open(source);
    this.runner.opened();
    this.origins.clear();
    this.origins.removals.clear();
    this.checks.update([]);
    this.origins.next = JSON.parse(settings ?? "{}").selection;
    if (this.origins.next && "input" in this.origins.next) this.editor.reveal(this.origins.next.input);
    this.output.forgetPlace();
    this.lastGood = undefined;
    emit({ opened: { settings, leftDraft } });
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const excess = tooLong(this.editor.unselectedLength + text.length);
    const isLink = !this.editor.textBeforeCursor.match(/;|\/\//) && LINK.test(text);
    if (!excess && !isLink) return;
    event.preventDefault();
    event.stopPropagation();
    if (excess) problem("paste")(`the input would be ${excess}`);
    else emit({ link: text });
  }

  private edited(isWholesale: boolean): void {
    this.runner.edited();
    this.drafts.sourceChanged();
    this.origins.clear();
    emit(isWholesale ? "replaced" : "edited");
  }

  private dialect({ language, target }: Report): Dialect {
    const spaces = this.catalog?.targets.find(({ arch }) => arch === target?.arch)?.address_spaces;
    return { language, arch: target?.arch, spaces };
  }

  private show({ latest, stale: kept }: Studied, sides: Rows[], query: Query, isCurrent: boolean): void {
    // A worker that was replaced has forgotten the last good run, whose output is still on the page.
    const isForgotten = !latest.shown && !kept && this.lastGood;
    const stale = isForgotten || kept;
    const { report, compared, graph } = stale ?? latest;
    const steps = report.steps.map(({ name }) => name);
    if (latest.shown) this.lastGood = latest;
    if (!isForgotten)
      this.output.show(sides, graph, query, [this.dialect(report), this.dialect(compared ?? report)], steps);
    if (isCurrent) this.editor.annotate(latest.report.diagnostics, this.dialect(stale ? report : latest.report));
    this.origins.comparing = Boolean(compared);
    this.origins.restore();
    emit({ answered: { latest: { ...latest, graph: null }, stale: stale && { ...stale, graph: null } } });
    this.enableEditor();
    if (!this.hasShown) setTimeout(keepOffline, 500);
    this.hasShown = true;
  }
}
