// Keeps the engine working on the newest source and query, and on nothing older.

import { type EngineClient, Stopped } from "../engine/client.ts";
import type { Query, RunLine, Source, Studied, Tally } from "../engine/messages.ts";
import { type Editor, LARGE } from "../text/editor.ts";
import type { Rows } from "../text/rows.ts";
import { emit, problem } from "./events.ts";

/** A run that is out of date gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 250;
const TALLY_DELAY_MS = 120;
/** A run of a large source waits for a pause in typing. */
const LARGE_DELAY_MS = 400;

interface Client {
  source: Editor;
  /** Does the slow part of showing an answer, with pauses in which keys are handled. */
  prepare(studied: Studied): Promise<Rows[]>;
  /** `isCurrent` is false if the source has been edited since. */
  studied(studied: Studied, sides: Rows[], query: Query, isCurrent: boolean): void;
  tallied(tally: Tally): void;
  checked(runs: RunLine[]): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Runner {
  query: Query | undefined;
  /** Whether the source has changed since it was last sent. */
  private unsent = true;
  private unrelated = true;
  private wanted = false;
  private running = false;
  private untallied = true;
  private hasHeldLarge = false;
  private timers: { start?: Timer; stop?: Timer; tally?: Timer } = {};

  constructor(
    private readonly engine: EngineClient,
    private readonly counter: EngineClient,
    private readonly client: Client,
  ) {}

  /** The source is another document. Its query follows. */
  opened(): void {
    this.unsent = this.unrelated = true;
    this.query = undefined;
    // An engine's memory never shrinks.
    if (this.hasHeldLarge) this.stop();
    this.outdate();
  }

  edited(): void {
    this.unsent = true;
    this.outdate();
    this.schedule(this.client.source.length > LARGE ? LARGE_DELAY_MS : 0);
  }

  ask(query: Query): void {
    if (query.command !== this.query?.command || query.compare !== this.query.compare) this.outdate();
    this.query = query;
    this.schedule(0);
  }

  cancel(): void {
    this.outdate();
    clearTimeout(this.timers.start);
    this.wanted = false;
    this.stop();
    emit("cancelled");
  }

  /** Answers a query beside the shown one, about the same source. */
  aside(query: Query): Promise<Studied> {
    return this.engine.call("study", { query, source: this.lacking() });
  }

  /** The source, if the worker does not have it. */
  private lacking(): Source | undefined {
    return this.unsent || !this.engine.isStarted ? this.client.source.content : undefined;
  }

  private stop(): void {
    this.engine.stop();
    this.unsent = true;
    this.hasHeldLarge = false;
  }

  private outdate(): void {
    this.untallied = true;
    clearTimeout(this.timers.tally);
    if (this.counter.busy) this.counter.stop();
    if (this.running) this.timers.stop ??= setTimeout(() => this.stop(), GRACE_MS);
  }

  private schedule(delay: number): void {
    clearTimeout(this.timers.start);
    const start = () => {
      this.wanted = true;
      void this.run();
    };
    if (delay) this.timers.start = setTimeout(start, delay);
    else queueMicrotask(start);
  }

  private async run(): Promise<void> {
    const { query, unrelated } = this;
    if (this.running || !this.wanted || !query) return;
    const source = this.lacking();
    this.wanted = this.unsent = this.unrelated = false;
    this.running = true;
    this.hasHeldLarge ||= source instanceof Blob;
    try {
      if (this.client.source.length > LARGE)
        emit({ progress: { doing: source ? "reading" : "printing", done: 0, total: 1 } });
      const studied = await this.engine.call("study", { query, source, unrelated }, (progress) => emit({ progress }));
      const sides = await this.client.prepare(studied);
      if (!this.unrelated) this.client.studied(studied, sides, query, !this.unsent);
      if (this.untallied && !this.unsent && !this.wanted) {
        this.timers.tally = setTimeout(() => this.followUp(query.command, studied.latest.shown), TALLY_DELAY_MS);
        this.untallied = false;
      }
    } catch (error) {
      this.unsent = true;
      if (!(error instanceof Stopped)) emit({ crashed: (error as Error).message });
    }
    clearTimeout(this.timers.stop);
    this.timers.stop = undefined;
    this.running = false;
    await this.run();
  }

  /** What can wait for a pause in typing: the steps' line counts, and the verdicts of `RUN:` lines. */
  private async followUp(command: string, hasSteps: boolean): Promise<void> {
    const source = this.client.source.content;
    const isTest = this.client.source.head(LARGE).includes("RUN:");
    try {
      if (hasSteps) this.client.tallied(await this.counter.call("tally", { command, source }));
      this.client.checked(isTest ? await this.counter.call("check", { source }) : []);
      if (source instanceof Blob) this.counter.stop();
    } catch (error) {
      if (!(error instanceof Stopped)) problem(isTest ? "run the test" : "count the changes")(error);
    }
  }
}
