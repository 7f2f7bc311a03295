// Finds the definition and the scope of a value, label, global or metadata node, from the text alone.

import type { Language } from "../engine/report.ts";
import { type Token, tokenize } from "./syntax.ts";

export interface Lines {
  count: number;
  /** Counted from 0. */
  at(row: number): string;
}

/** A name, and the rows in which it means the same thing. */
export interface ScopedName {
  name: string;
  first: number;
  last: number;
}

const FUNCTION = /^\s*(?:define\b|"?(?:func|gpu|llvm)\.func\b)/;
const DECLARATION = /^\s*(?:define|declare|(?:func|gpu|llvm)\.func|fir\.global|llvm\.mlir\.global|gpu\.module)\b/;

/** The name that `token` defines or uses. A label is named as its uses spell it. */
export function nameOf(line: string, { from, to, kind }: Token): string | undefined {
  const text = line.slice(from, to);
  if (kind === "label") return text.startsWith("^") ? text : `%${text}`;
  return kind === "local" || kind === "global" || kind === "meta" ? text : undefined;
}

export function nameAt(line: string, column: number, language: Language): string | undefined {
  const names = tokenize(line, language).filter(({ from, to }) => from <= column && column <= to);
  return names.map((token) => nameOf(line, token)).find(Boolean);
}

/** It looks no further than `reach` rows from `row`. */
export function scoped(name: string, row: number, lines: Lines, reach = Infinity): ScopedName {
  const everywhere = { name, first: 0, last: lines.count - 1 };
  if (!/^[%^]/.test(name)) return everywhere;
  let first = row;
  while (first >= 0 && row - first < reach && !FUNCTION.test(lines.at(first))) first--;
  if (first < 0) return everywhere;
  let last = row;
  while (last + 1 < lines.count && last - row < reach && !FUNCTION.test(lines.at(last + 1))) last++;
  return { name, first, last };
}

function definingColumn(line: string, name: string, language: Language): number | undefined {
  if (!line.includes(name.slice(1))) return undefined;
  const tokens = tokenize(line, language);
  const isDefinition = (token: Token) => {
    const rest = line.slice(token.to);
    if (token.kind === "label") return line.slice(0, token.from).trim() === "";
    if (/^(?::\d+)?(?:, %[\w.]+)* =/.test(rest)) return true;
    if (token.kind === "global")
      return DECLARATION.test(line) && token === tokens.find(({ kind }) => kind === "global");
    return (
      token.kind === "local" && (language === "llvm" ? FUNCTION.test(line) && /^[,)]/.test(rest) : rest[0] === ":")
    );
  };
  return tokens.find((token) => nameOf(line, token) === name && isDefinition(token))?.from;
}

/** The nearest definition above `row` in its scope, or else below it, or else that of a named type. */
export function definitionOf(name: string, row: number, lines: Lines, language: Language) {
  const { first, last } = scoped(name, row, lines);
  const search = (from: number, end: number, step: number, pattern = /^/) => {
    for (let at = from; at !== end; at += step) {
      const column = definingColumn(lines.at(at), name, language);
      if (column !== undefined && pattern.test(lines.at(at))) return { row: at, column };
    }
    return undefined;
  };
  return search(row, first - 1, -1) ?? search(row + 1, last + 1, 1) ?? search(0, first, 1, / = type /);
}
