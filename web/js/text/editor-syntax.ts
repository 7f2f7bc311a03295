// Colours, marked uses and go to definition, for the editor.

import { type EditorState, RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { definitionOf, type Lines, nameAt, nameOf, scoped } from "./symbols.ts";
import { type Dialect, spaceTip, tokenize } from "./syntax.ts";

/** Uses are marked this far from the cursor, so that a key costs no walk over a huge function. */
const MARKED_ROWS = 5000;

export const setDialect = StateEffect.define<Dialect>();

export const dialectField = StateField.define<Dialect>({
  create: () => ({ language: "llvm" }),
  update(dialect, { effects }) {
    const next = effects.find((effect) => effect.is(setDialect))?.value as Dialect | undefined;
    return next && (next.language !== dialect.language || next.arch !== dialect.arch) ? next : dialect;
  },
});

function linesOf({ doc }: EditorState): Lines {
  return { count: doc.lines, at: (row) => doc.line(row + 1).text };
}

function nameUnder(state: EditorState, position: number) {
  const line = state.doc.lineAt(position);
  const name = nameAt(line.text, position - line.from, state.field(dialectField).language);
  return name ? { name, row: line.number - 1 } : undefined;
}

export function goToDefinition(view: EditorView): boolean {
  return goToDefinitionOf(view, view.state.selection.main.head);
}

function goToDefinitionOf(view: EditorView, position: number): boolean {
  const { state } = view;
  const under = nameUnder(state, position);
  const found = under && definitionOf(under.name, under.row, linesOf(state), state.field(dialectField).language);
  if (!found) return false;
  const anchor = state.doc.line(found.row + 1).from + found.column;
  view.dispatch({ selection: { anchor }, scrollIntoView: true, userEvent: "select" });
  view.focus();
  return true;
}

function decorate({ state, viewport }: EditorView): DecorationSet {
  const dialect = state.field(dialectField);
  const under = nameUnder(state, state.selection.main.head);
  const marked = under && scoped(under.name, under.row, linesOf(state), MARKED_ROWS);
  const builder = new RangeSetBuilder<Decoration>();
  for (let row = state.doc.lineAt(viewport.from).number - 1; row < state.doc.lineAt(viewport.to).number; row++) {
    const { text, from } = state.doc.line(row + 1);
    for (const token of tokenize(text, dialect.language)) {
      const isUse = marked && row >= marked.first && row <= marked.last && nameOf(text, token) === marked.name;
      const tip = token.kind === "space" && spaceTip(text.slice(token.from, token.to), dialect);
      const spec = {
        class: `t-${token.kind}${isUse ? " use" : ""}`,
        attributes: tip ? { "data-tip": tip } : undefined,
      };
      builder.add(from + token.from, from + token.to, Decoration.mark(spec));
    }
  }
  return builder.finish();
}

class Colouring {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = decorate(view);
  }

  update({ view, state, startState, docChanged, viewportChanged, selectionSet }: ViewUpdate): void {
    const isNewDialect = state.field(dialectField) !== startState.field(dialectField);
    if (docChanged || viewportChanged || selectionSet || isNewDialect) this.decorations = decorate(view);
  }
}

export const colouring = [
  dialectField,
  ViewPlugin.fromClass(Colouring, { decorations: (plugin) => plugin.decorations }),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const position = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return position !== null && goToDefinitionOf(view, position);
    },
  }),
];
