// The input editor. It lives in a shadow root, where CodeMirror adopts its styles instead of writing a <style> element,
// which a strict content security policy forbids.

import { type Diagnostic as Lint, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import editorStyles from "../../styles/editor.css";
import syntaxStyles from "../../styles/syntax.css";
import type { Diagnostic } from "../engine/report.ts";
import { colouring, dialectField, goToDefinition, setDialect } from "./editor-syntax.ts";
import { adopt } from "./styles.ts";
import type { Dialect } from "./syntax.ts";

export interface EditorEvents {
  /** `isWholesale` says that little of the old text is left. */
  edited(isWholesale: boolean): void;
  /** The user has put the cursor on another line, without editing. */
  moved?(line: number): void;
}

/** A class for each of some lines, which count from 1. */
export type LineMarks = [line: number, className: string][];

/** Marks on lines that follow the lines through edits. */
function lineLayer() {
  const effect = StateEffect.define<LineMarks>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const lines = effects.find((candidate) => candidate.is(effect))?.value as LineMarks | undefined;
      const inText = lines?.filter(([line]) => line >= 1 && line <= newDoc.lines);
      const ranges = inText?.map(([line, name]) => Decoration.line({ class: name }).range(newDoc.line(line).from));
      return ranges ? Decoration.set(ranges, true) : marks.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { effect, field };
}

const LAYERS = { origin: lineLayer(), checks: lineLayer() };

/** Above this many characters, copying the text would hold up typing. */
export const LARGE = 300_000;

const blobs = new WeakMap<Text, Blob>();

/** A document is a tree whose untouched parts survive an edit, so only the edited part is encoded again. */
function blobOf(doc: Text): Blob {
  const parts = () =>
    (doc.length > LARGE && doc.children?.flatMap((child) => ["\n", blobOf(child)]).slice(1)) || [doc.toString()];
  const blob = blobs.get(doc) ?? new Blob(parts());
  blobs.set(doc, blob);
  return blob;
}

const wrapping = new Compartment();

/** It shows its text at once, and can be used after `enable`. */
export class Editor {
  readonly element = Object.assign(document.createElement("div"), { className: "editor", inert: true });
  private readonly view: EditorView;
  private readonly extensions: Extension;
  private wraps: Extension = EditorView.lineWrapping;
  private commands: typeof import("./editor-commands.ts") | undefined;
  private cachedText: [EditorState["doc"], string] | undefined;

  constructor(events: EditorEvents) {
    const root = this.element.attachShadow({ mode: "open" });
    adopt(root, syntaxStyles, editorStyles);
    this.extensions = [
      lintGutter(),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      drawSelection(),
      placeholder("Paste LLVM IR or FIR, or drop a file."),
      keymap.of([{ key: "F12", run: goToDefinition }, ...lintKeymap]),
      colouring,
      Object.values(LAYERS).map((layer) => layer.field),
      EditorView.contentAttributes.of({ "aria-label": "Input", tabindex: "0" }),
      // The page opens a dropped file, where CodeMirror would insert it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, changes, transactions, state }) => {
        let kept = 0;
        changes.iterGaps((_, __, length) => {
          kept += length;
        });
        if (docChanged) events.edited(kept < changes.length / 4);
        else if (transactions.some((transaction) => transaction.isUserEvent("select"))) {
          events.moved?.(state.doc.lineAt(state.selection.main.head).number);
        }
      }),
    ];
    this.view = new EditorView({ root, parent: root, extensions: [this.extensions, wrapping.of(this.wraps)] });
  }

  /** Loads the keys, the history and the search. If that fails, the text can still be edited without them. */
  async enable(): Promise<void> {
    try {
      this.commands = await import("./editor-commands.ts");
      this.view.dispatch({ effects: StateEffect.appendConfig.of(this.commands.extensions) });
    } finally {
      this.element.inert = false;
    }
  }

  get length(): number {
    return this.view.state.doc.length;
  }

  get text(): string {
    const { doc } = this.view.state;
    if (this.cachedText?.[0] !== doc) this.cachedText = [doc, doc.toString()];
    return this.cachedText[1];
  }

  /** The text in the form that is quickest to hand to a worker or a database. */
  get content(): string | Blob {
    return this.length > LARGE ? blobOf(this.view.state.doc) : this.text;
  }

  /** The length of the text outside the selection. */
  get unselectedLength(): number {
    const { from, to } = this.view.state.selection.main;
    return this.length - (to - from);
  }

  head(length: number): string {
    return this.view.state.doc.sliceString(0, length);
  }

  get textBeforeCursor(): string {
    const { doc, selection } = this.view.state;
    return doc.sliceString(doc.lineAt(selection.main.from).from, selection.main.from);
  }

  /** Shows another document, with a history of its own. */
  open(text: string): void {
    const dialect = this.view.state.field(dialectField);
    this.view.setState(
      EditorState.create({
        doc: text,
        extensions: [
          this.extensions,
          wrapping.of(this.wraps),
          dialectField.init(() => dialect),
          this.commands?.extensions ?? [],
        ],
      }),
    );
    this.view.scrollDOM.scrollTo(0, 0);
  }

  wrap(wraps: boolean): void {
    this.wraps = wraps ? EditorView.lineWrapping : [];
    this.view.dispatch({ effects: wrapping.reconfigure(this.wraps) });
  }

  /** An edit that can be undone. */
  replace(insert: string, from = 0, to = this.length): void {
    this.view.dispatch({
      changes: { from, to: Math.min(to, this.length), insert },
      annotations: this.commands?.isolateHistory.of("full"),
    });
  }

  /** Shows what the engine made of the present text. */
  annotate(diagnostics: Diagnostic[], dialect: Dialect): void {
    const lints = diagnostics.flatMap((diagnostic) => this.lint(diagnostic) ?? []);
    this.view.dispatch(setDiagnostics(this.view.state, lints), { effects: setDialect.of(dialect) });
  }

  private lint({ severity, message, help, location, fix }: Diagnostic): Lint | undefined {
    if (!location || location.from > this.length) return undefined;
    const mend = (_: EditorView, from: number) => {
      const shift = from - location.from;
      if (fix) this.replace(fix.replacement, fix.location.from + shift, fix.location.to + shift);
    };
    return {
      from: location.from,
      to: Math.min(location.to, this.view.state.doc.lineAt(location.from).to),
      severity: severity === "error" || severity === "warning" ? severity : "info",
      message: help ? `${message}\n${help}` : message,
      actions: fix ? [{ name: "Fix", apply: mend }] : [],
    };
  }

  markLines(layer: keyof typeof LAYERS, marks: LineMarks): void {
    this.view.dispatch({ effects: LAYERS[layer].effect.of(marks) });
  }

  private position(line: number, column = 1): number {
    const { from, to } = this.view.state.doc.line(Math.max(1, Math.min(line, this.view.state.doc.lines)));
    return Math.min(from + column - 1, to);
  }

  reveal(line: number): void {
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.position(line), { y: "nearest", yMargin: 80 }) });
  }

  /** Puts the cursor there, as if the user had. */
  goTo(line: number, column = 1): void {
    const anchor = this.position(line, column);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      userEvent: "select",
    });
  }

  undo(): void {
    this.commands?.undo(this.view);
  }

  focus(): void {
    this.view.focus();
  }
}
