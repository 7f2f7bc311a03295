// Keeps each document in IndexedDB as it is edited.
//
// A tab writes only to a record whose lock it holds, and else to a copy, so that two tabs never overwrite each other.
// A record that was edited stays until the user deletes it.

import { type Editor, LARGE } from "../text/editor.ts";
import { emit, problem } from "./events.ts";
import { tabMemory } from "./storage.ts";

export interface DraftSummary {
  id: string;
  title: string;
  when: string;
  isOpen: boolean;
}

interface Entry {
  id: string;
  /** The command and the view, as the app wrote them. */
  settings: string;
  title: string;
  time: number;
  edited: boolean;
}

const UNEDITED_LIFE_MS = 7 * 24 * 3600 * 1000;
/** Saving a large source waits for a pause in typing. */
const LARGE_DELAY_MS = 700;

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function titleOf(head: string): string {
  return /^\s*(?:define|func\.func|gpu\.func)\b[^@\n]*(@[^(\n]{1,60})/m.exec(head)?.[1] ?? head.trim().slice(0, 40);
}

function newEntry(): Entry {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, settings: "", title: "", time: 0, edited: false };
}

export class Drafts {
  private database: IDBDatabase | undefined;
  private entry = newEntry();
  /** Whether another tab has the entry open, so that an edit here must go to a copy. */
  private isBorrowed = false;
  private isSourceSaved = false;
  private release = () => {};
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly source: Editor) {
    const flush = () => this.timer && this.save();
    addEventListener("pagehide", flush);
    document.addEventListener("visibilitychange", flush);
  }

  /** Opens the store, and returns the id of this tab's document, or else of the newest draft. */
  async start(): Promise<string | undefined> {
    const opening = indexedDB.open("lowgate", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("entries", { keyPath: "id" });
      opening.result.createObjectStore("sources");
    };
    this.database = await finished(opening);
    const entries = await this.entries();
    const own = entries.find(({ id }) => id === tabMemory.get("draft"));
    for (const entry of entries) {
      if (entry !== own && !entry.edited && entry.time < Date.now() - UNEDITED_LIFE_MS) this.remove(entry.id);
    }
    return (own ?? entries.find(({ edited }) => edited))?.id;
  }

  /** The id of the open document, if it holds work. */
  get edited(): string | null {
    return this.entry.edited ? this.entry.id : null;
  }

  /** Leaves the open document for a new one. Call it before the editor's text is replaced. */
  leave(): void {
    if (this.timer) this.save();
    if (!this.entry.edited && !this.isBorrowed) this.remove(this.entry.id);
    this.adopt(newEntry());
  }

  /** Leaves the open document for a stored one. The caller puts its source in the editor at once. */
  async resume(id: string): Promise<{ source: string; settings: string } | undefined> {
    const transaction = this.transaction("readonly");
    if (!transaction) return undefined;
    const [entry, content] = await Promise.all([
      finished<Entry | undefined>(transaction.objectStore("entries").get(id)),
      finished<string | Blob | undefined>(transaction.objectStore("sources").get(id)),
    ]);
    if (!entry || content === undefined) return undefined;
    const source = content instanceof Blob ? await content.text() : content;
    // After a reload, the page before this one may hold the lock for a moment longer.
    const release = await lock(id, AbortSignal.timeout(200));
    this.leave();
    this.release();
    [this.entry, this.isBorrowed, this.isSourceSaved] = [entry, !release, true];
    this.release = release ?? (() => {});
    tabMemory.set("draft", id);
    return { source, settings: entry.settings };
  }

  sourceChanged(): void {
    this.isSourceSaved = false;
    this.changed(true);
  }

  settingsChanged(settings: string, isEdit: boolean): void {
    if (settings === this.entry.settings) return;
    this.entry.settings = settings;
    this.changed(isEdit);
  }

  async list(): Promise<void> {
    const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
    const summary = ({ id, title, time }: Entry) => ({
      id,
      title,
      when: format.format(time),
      isOpen: id === this.entry.id,
    });
    emit({ drafts: (await this.entries()).filter(({ edited }) => edited).map(summary) });
  }

  remove(id: string): void {
    const transaction = this.transaction("readwrite");
    for (const store of ["entries", "sources"]) transaction?.objectStore(store).delete(id);
  }

  private changed(isEdit: boolean): void {
    if (this.isBorrowed && !isEdit) return;
    if (this.isBorrowed) this.adopt({ ...newEntry(), settings: this.entry.settings });
    this.entry.edited ||= isEdit;
    clearTimeout(this.timer);
    if (this.source.length > LARGE && !this.isSourceSaved) this.timer = setTimeout(() => this.save(), LARGE_DELAY_MS);
    else this.save();
  }

  private adopt(entry: Entry): void {
    this.release();
    [this.entry, this.isBorrowed, this.isSourceSaved] = [entry, false, false];
    void lock(entry.id).then((release) => {
      if (this.entry !== entry) release?.();
      else if (release) this.release = release;
    });
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const transaction = this.transaction("readwrite");
    if (!transaction) return;
    // Another tab may have deleted the record, so a small source is always written with its entry.
    if (!this.isSourceSaved || this.source.length <= LARGE) {
      this.entry.title = titleOf(this.source.head(20_000));
      transaction.objectStore("sources").put(this.source.content, this.entry.id);
    }
    this.isSourceSaved = true;
    transaction.objectStore("entries").put({ ...this.entry, time: Date.now() });
    transaction.onabort = () => {
      this.isSourceSaved = false;
      problem("save the draft")(transaction.error);
    };
    transaction.commit();
    tabMemory.set("draft", this.entry.id);
  }

  private transaction(mode: IDBTransactionMode): IDBTransaction | undefined {
    return this.database?.transaction(["entries", "sources"], mode);
  }

  /** The newest first. */
  private async entries(): Promise<Entry[]> {
    const all = this.transaction("readonly")?.objectStore("entries").getAll();
    return all ? (await finished<Entry[]>(all)).sort((a, b) => b.time - a.time) : [];
  }
}

/** Takes the record's lock, and returns how to give it up. Browsers have no locks on pages served over plain HTTP. */
function lock(id: string, signal?: AbortSignal): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const hold = () => new Promise<void>((release) => resolve(release));
    if (navigator.locks) navigator.locks.request(`lowgate-${id}`, { signal }, hold).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}
