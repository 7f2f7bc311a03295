import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { branches, counts, holds, pageTest, shows } from "./harness.js";

pageTest("a link restores the comparison, the step, the view and the selection", branches, async (lowgate, profile) => {
  await lowgate.click("Compare");
  await lowgate.selectStep("lower-switch");
  await lowgate.pick("Function", "choose");
  await lowgate.click("Diff");
  await lowgate.output.locator(".added", { hasText: "switch i32" }).click();
  await shows(lowgate.origin, /input line 7/);
  const link = await lowgate.share();
  assert.equal(await lowgate.clipboard(), link);

  const fresh = await (await profile()).open(link);
  await holds(fresh.page.getByRole("textbox", { name: "Command to compare" }), "lower -mtriple=nvptx64-nvidia-cuda");
  await shows(fresh.steps.locator(".selected .name"), /lower-switch/);
  await holds(fresh.page.getByRole("combobox", { name: "Function" }), "choose");
  await shows(fresh.output.locator(".added.cursor"), /switch i32/);
  await counts(fresh.notices.locator(".problem"), 0);
});

pageTest(
  "a link says when today's output differs",
  { ...branches, version: "0.0.1", digest: "00000000" },
  async (lowgate) => {
    await shows(lowgate.notices, /made with Lowgate 0\.0\.1, whose output differed/);
  },
);

const long = { command: "opt", source: `@noise = global [8000 x i8] c"${randomBytes(4000).toString("hex")}"\n` };

pageTest("a long link has a warning, and a file takes its place", long, async (lowgate, profile) => {
  await lowgate.click("Share");
  await shows(lowgate.page.getByRole("dialog"), /too many for Discord/);
  const { name, text } = await lowgate.download("Download as a file");
  const fresh = await (await profile()).open();
  await fresh.openFile(name, Buffer.from(text));
  await holds(fresh.command, "opt");
  await shows(fresh.output, /@noise/);
});

pageTest("a bug report has all that a maintainer needs", branches, async (lowgate) => {
  await lowgate.click("Share");
  await lowgate.click("Copy as a bug report");
  await shows(lowgate.notices, /bug report is copied/);
  const report = await lowgate.clipboard();
  assert.ok(report.includes(`\`\`\`llvm\n${branches.source}\`\`\``));
  assert.match(report, /lowgate lower -mcpu=gfx900 input\.ll.*llc -O0 -mcpu=gfx900 -stop-before.*### Output.*#1:/s);
});

pageTest(
  "Compiler Explorer's links go out and come in",
  { ...branches, command: "opt -passes=dce" },
  async (lowgate, profile) => {
    await lowgate.click("Share");
    await shows(lowgate.page.getByRole("dialog"), /sends the input to godbolt\.org/);
    const link = await lowgate.page.getByRole("link", { name: "Open in Compiler Explorer" }).getAttribute("href");
    const [session] = JSON.parse(Buffer.from(link.split("/clientstate/")[1], "base64")).sessions;
    assert.deepEqual([session.language, session.source], ["llvm", branches.source]);

    const fresh = await (await profile()).open();
    await fresh.paste("https://godbolt.org/z/abc123");
    await shows(fresh.notices, /Full Link/);
    await fresh.paste(link);
    await holds(fresh.command, "opt -S -passes=dce");
    await shows(fresh.output, /@choose/);
  },
);
