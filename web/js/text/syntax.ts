// Colours a line of either IR. The editor and the listings share this, so that both look the same.

import type { Language } from "../engine/report.ts";

export type Kind = "comment" | "string" | "label" | "global" | "local" | "meta" | "space" | "type" | "number" | "op";

export interface Token {
  from: number;
  to: number;
  kind: Kind;
}

/** Past this column a line is left plain: it is a table of constants. */
const COLOURED_COLUMNS = 2000;

const NAME = String.raw`(?:[-\w$.]+|"[^"]*")`;

/** The last alternative takes any other word whole, so that nothing is found inside it. */
function grammar(rules: [Kind, string][]) {
  const pattern = new RegExp(`${rules.map(([, rule]) => `(${rule})`).join("|")}|[\\w$.]+`, "g");
  return { pattern, kinds: rules.map(([kind]) => kind) };
}

const SHARED: [Kind, string][] = [
  ["global", `@${NAME}`],
  ["local", `%${NAME}`],
  ["number", String.raw`-?\d[\w.+]*|(?:true|false|null|poison|undef|zeroinitializer|none)\b`],
];

const GRAMMARS = {
  llvm: grammar([
    ["comment", ";.*"],
    ["label", `^${NAME}(?=:)`],
    ["string", '[c!]?"[^"]*"?'],
    ["meta", String.raw`[!#][-\w$.]+`],
    ["space", String.raw`addrspace\(\d+\)`],
    ["type", String.raw`(?:i\d+|ptr|void|half|bfloat|float|double|fp128|label|metadata|token)\b`],
    ...SHARED,
    ["op", String.raw`(?<=^\s*|^\s*[%@]\S+ = |\btail )[a-z][a-z_]*\b`],
  ]),
  mlir: grammar([
    ["comment", "//.*"],
    ["label", String.raw`\^\w+`],
    ["op", String.raw`(?<=^\s*(?:%[^=]+= )?)(?:"\w+\.[\w.]+"|[a-z][\w.]*)`],
    ["string", String.raw`"(?:[^"\\]|\\.)*"?`],
    ["type", String.raw`![\w.]+|(?:[su]?i\d+|b?f\d+|index|vector|complex|tuple|memref)\b`],
    ["meta", String.raw`#[a-z_][\w.]*`],
    ...SHARED,
  ]),
};

export function tokenize(line: string, language: Language): Token[] {
  const { pattern, kinds } = GRAMMARS[language];
  const tokens: Token[] = [];
  for (const match of line.slice(0, COLOURED_COLUMNS).matchAll(pattern)) {
    const kind = kinds.find((_, index) => match[index + 1] !== undefined);
    if (kind) tokens.push({ from: match.index, to: match.index + match[0].length, kind });
  }
  return tokens;
}

/** How to read a text: its language, and its target's names for address spaces. */
export interface Dialect {
  language: Language;
  arch?: string;
  spaces?: [number, string][];
}

/** What to say when the pointer rests on `addrspace(N)`. */
export function spaceTip(text: string, { arch, spaces }: Dialect): string | undefined {
  const name = spaces?.find(([space]) => text === `addrspace(${space})`)?.[1];
  return name && `${text} on ${arch}: ${name}`;
}
