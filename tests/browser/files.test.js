import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { branches, checkout, counts, eventually, pageTest, shows } from "./harness.js";

function asSaved(text) {
  const windows = text.replaceAll("\n", "\r\n");
  const utf16 = () => Buffer.from(`\uFEFF${windows}`, "utf16le");
  return {
    CRLF: Buffer.from(windows),
    BOM: Buffer.from(`\uFEFF${text}`),
    "UTF-16LE": utf16(),
    "UTF-16BE": utf16().swap16(),
    "no final newline": Buffer.from(text.trimEnd()),
  };
}

const RUN_LINES = `; RUN: opt -S \\
; RUN:   -passes=dce %s | FileCheck %s
; CHECK: @"\\C3\\A9" = global i8 0{{$}}
; CHECK-EMPTY:
@"é" = global i8 0
declare void @f()
; CHECK: @f()
`;

for (const [kind, text, sign, passed] of [
  ["LLVM IR", branches.source, /LeafBlock/, 0],
  ["FIR", readFileSync(checkout("examples/cuda-saxpy.mlir"), "utf8"), /gpu\.launch_func/, 0],
  ["a test", RUN_LINES, /\\C3\\A9/, 4],
]) {
  pageTest(
    `${kind} gives the same result however it was saved`,
    { command: "lower", source: text },
    async (lowgate) => {
      const result = async () => {
        await shows(lowgate.output, sign);
        await counts(lowgate.editor.locator(".check-passed"), passed);
        return lowgate.output.textContent();
      };
      const expected = await result();
      for (const [form, bytes] of Object.entries(asSaved(text))) {
        for (const way of ["drop", "openFile"]) {
          await lowgate.drop("other.ll", Buffer.from("declare void @other()"));
          await shows(lowgate.output, /@other/);
          await lowgate[way]("saved", bytes);
          await eventually(async () => assert.equal(await result(), expected, `${form}, ${way}`));
        }
      }
    },
  );
}

pageTest("a file that is no text is refused, and the input stays", branches, async (lowgate) => {
  await lowgate.openFile("kernel.bc", Buffer.from("BC\xC0\xDE", "latin1"));
  await shows(lowgate.notices, /kernel\.bc: it is LLVM bitcode/);
  await lowgate.drop("old.ll", Buffer.from("; caf\xE9", "latin1"));
  await shows(lowgate.notices, /old\.ll: it is not valid UTF-8/);
  await shows(lowgate.editor, /^target triple.*@choose/);
});
