import assert from "node:assert/strict";
import { test as nodeTest } from "node:test";
import { load } from "../../dist/lowgate.js";
import { branches, counts, holds, lacks, pageTest, shows, site } from "./harness.js";

const test = `; RUN: opt -S -passes=lower-switch %s | FileCheck %s
; RUN: opt -S -passes=dce %s | FileCheck %s --check-prefix=KEPT
; RUN: llc %s
; CHECK-LABEL: @choose
; CHECK: %Pivot = icmp slt i32 %id, 5
; KEPT: store i32 8, ptr addrspace(1) %out
${branches.source}`;

const runLines = ({ page }) => page.getByRole("list", { name: "RUN lines" }).getByRole("listitem");

pageTest("a pasted test is checked, reduced, shared and reopened", site, async (lowgate, profile) => {
  await lowgate.paste(test);
  await shows(runLines(lowgate).nth(0), /^passed/);
  await shows(runLines(lowgate).nth(1), /^failed.*Line 6 fails.*output line \d+: store i32 [79]/s);
  await shows(runLines(lowgate).nth(2), /^skipped.*llc/s);
  await holds(lowgate.command, "opt -S -passes=lower-switch");
  await counts(lowgate.editor.locator(".check-failed"), 2);
  await lowgate.editor.locator(".check-passed", { hasText: "%Pivot" }).click();
  await shows(lowgate.output.locator(".related"), /%Pivot = icmp slt/);

  await lowgate.reduce("output-has", "%Pivot");
  await shows(lowgate.notices, /Reduced from \d+ instructions/);
  await lacks(lowgate.editor, /@idle|@twice|store/);
  await lacks(lowgate.output, /@idle/);
  await shows(lowgate.output, /%Pivot/);

  const fresh = await (await profile()).open(await lowgate.share());
  await shows(fresh.output, /%Pivot/);
  assert.equal(await fresh.editor.textContent(), await lowgate.editor.textContent());

  await lowgate.click("Undo");
  await shows(lowgate.editor, /RUN: llc/);
  await lowgate.click("Show the run of line 2");
  await holds(lowgate.command, "opt -S -passes=dce");
});

nodeTest("a script reduces an input, writes its test and checks it", async () => {
  const [engine, command] = [await load(), "opt -S -passes=lower-switch"];
  const { source, before, after } = await engine.reduce(command, branches.source, { "changed-by": "lower-switch" });
  assert.ok(after < before);
  const [line] = await engine.check(await engine.writeTest(command, source));
  assert.equal(line.verdict, "passed");
  await assert.rejects(engine.reduce(command, source, { "output-has": "absent" }), /does not show the symptom/);
});

pageTest("a symptom that does not hold leaves the input alone", branches, async (lowgate) => {
  await lowgate.reduce("changed-by", "amdgpu-lower-module-lds");
  await shows(lowgate.page.getByRole("alert"), /The input is as it was.*does not show the symptom/);
  await shows(lowgate.editor, /@idle/);
});

const copies = Array.from(
  { length: 1500 },
  (_, index) => `define i32 @f${index}(i32 %x) {\n  %y = add i32 %x, ${index}\n  ret i32 %y\n}\n`,
);

pageTest(
  "a reduction that is stopped keeps the best so far",
  { command: "opt", source: copies.join("") },
  async (lowgate) => {
    // From inside the page, so that the click comes with the first smaller input.
    await lowgate.page.evaluate(() => {
      new MutationObserver((_, observer) => {
        const [, before, after] =
          /From (\d+) instructions to (\d+)/.exec(document.querySelector("dialog")?.textContent) ?? [];
        if (before === after) return;
        observer.disconnect();
        document.querySelector("dialog progress ~ button").click();
      }).observe(document.body, { childList: true, characterData: true, subtree: true });
    });
    await lowgate.reduce("output-has", "add i32 %x, 1234");
    await shows(lowgate.notices, /Reduced from 3000 instructions to \d{2,}/);
    await shows(lowgate.output, /add i32 %x, 1234/);
  },
);

pageTest(
  "the test that is written from a run passes",
  { ...branches, command: "opt -S -passes=lower-switch" },
  async (lowgate) => {
    await lowgate.click("Write test");
    await shows(lowgate.page.getByRole("region", { name: "The test" }), /RUN: opt .*lower-switch.*CHECK-NEXT/s);
    await lowgate.click("Open as the input");
    await shows(runLines(lowgate), /^passed/);
  },
);
