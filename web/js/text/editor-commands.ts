// The editor's keys, history and search, which are not needed to show a text.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { search, searchKeymap } from "@codemirror/search";
import { keymap } from "@codemirror/view";

export { isolateHistory, undo } from "@codemirror/commands";

export const extensions = [
  history(),
  search({ top: true }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
