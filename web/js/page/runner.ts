// Keeps the engine working on the newest source and query, and on nothing older.

import { type EngineClient, Stopped } from "../engine/client.ts";
import type { Query, RunLine, Studied, Tally } from "../engine/messages.ts";
import { type Editor, LARGE } from "../text/editor.ts";
import { emit, problem } from "./events.ts";

/** A run that is out of date gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 250;
const TALLY_DELAY_MS = 120;
/** A run of a large source waits for a pause in typing. */
const LARGE_DELAY_MS = 400;

interface Client {
  source: Editor;
  /** `isCurrent` is false if the source has been edited since. */
  studied(studied: Studied, query: Query, isCurrent: boolean): void;
  tallied(tally: Tally): void;
  checked(runs: RunLine[]): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Runner {
  query: Query | undefined;
  /** Whether the worker lacks the present source. */
  private unsent = true;
  private unrelated = true;
  private wanted = false;
  private running = false;
  private untallied = true;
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
    return this.engine.call("study", { query, source: this.unsent ? this.client.source.content : undefined });
  }

  private stop(): void {
    this.engine.stop();
    this.unsent = true;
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
    const { query, unsent, unrelated } = this;
    if (this.running || !this.wanted || !query) return;
    this.wanted = this.unsent = this.unrelated = false;
    this.running = true;
    try {
      if (this.client.source.length > LARGE)
        emit({ progress: { doing: unsent ? "reading" : "printing", done: 0, total: 1 } });
      const source = unsent ? this.client.source.content : undefined;
      const studied = await this.engine.call("study", { query, source, unrelated }, (progress) => emit({ progress }));
      // Keys that were pressed while a large answer was unpacked come before drawing it.
      if (this.client.source.length > LARGE) await new Promise((resolve) => setTimeout(resolve));
      if (!this.unrelated) this.client.studied(studied, query, !this.unsent);
      if (this.untallied && !this.unsent && !this.wanted) {
        this.timers.tally = setTimeout(() => this.followUp(query.command, studied.latest.shown), TALLY_DELAY_MS);
        this.untallied = false;
      }
    } catch (error) {
      this.unsent = true;
      if (!(error instanceof Stopped)) {
        this.stop();
        emit({ crashed: (error as Error).message });
      }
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
