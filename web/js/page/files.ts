// Files in and out.

import { tooLong } from "../engine/limits.ts";

/** Reads a text in UTF-8, or in the encoding that its byte order mark names. */
export async function readText(file: File): Promise<string> {
  const excess = tooLong(file.size);
  if (excess) throw new Error(`it is ${excess}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "BC\xC0\xDE" || start === "\xDE\xC0\x17\x0B")
    throw new Error("it is LLVM bitcode; run llvm-dis on it first");
  const encoding = { "\xFF\xFE": "utf-16le", "\xFE\xFF": "utf-16be" }[start.slice(0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not valid ${encoding.toUpperCase()}`);
  }
}

export function chooseFile(open: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && open(input.files[0]);
  input.click();
}

export function acceptDrops(open: (file: File) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const mark = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    mark(false);
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(text: string): Promise<void> {
  if (!navigator.clipboard) throw new Error("browsers give the clipboard only to pages served over HTTPS");
  await navigator.clipboard.writeText(text);
}
