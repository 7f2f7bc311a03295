import assert from "node:assert/strict";
import { branches, counts, eventually, lacks, pageTest, shows } from "./harness.js";

const inlined = { ...branches, command: "opt -passes=always-inline" };
const numbered = {
  command: "opt -passes=dce",
  view: { mode: "unified" },
  source: `define i32 @f(i32 %0) {\n  %2 = mul i32 %0, 3\n  %3 = add i32 %0, 0\n${Array.from(
    { length: 30 },
    (_, index) => `  %${index + 4} = add i32 %${index + 3}, ${index}\n`,
  ).join("")}  ret i32 %33\n}\n`,
};

pageTest("renumbering does not drown a diff, and folds open", numbered, async (lowgate) => {
  await shows(lowgate.output.locator(".removed"), /mul i32/);
  await counts(lowgate.output.locator(".added"), 0);
  await lacks(lowgate.output, /ret i32/);
  await lowgate.output.locator(".fold").last().click();
  await shows(lowgate.output, /ret i32 %32/);
});

pageTest("a split diff sets a line beside its edit and marks the words", inlined, async (lowgate) => {
  await lowgate.click("Split");
  const [before, after] = [".removed", ".added"].map((kind) => lowgate.output.locator(kind, { hasText: "store" }));
  await shows(before.locator("mark"), /^%doubled$/);
  await shows(after.locator("mark"), /^%sum/);
  assert.equal((await before.boundingBox()).y, (await after.boundingBox()).y);
});

pageTest("the output is filtered by function, and clutter is hidden", inlined, async (lowgate) => {
  await lowgate.page.locator("summary", { hasText: "Hide" }).click();
  for (const [name, pattern] of [
    ["Metadata", /!note|kept/],
    ["Attributes", /#0|nounwind/],
    ["Comments", /;/],
  ]) {
    await shows(lowgate.output, pattern);
    await lowgate.page.getByRole("checkbox", { name }).check();
    await lacks(lowgate.output, pattern);
  }
  await lowgate.pick("Function", "idle");
  await shows(lowgate.output, /^define amdgpu_kernel void @idle\(\) \{\n {2}ret void\n\}\n$/);
});

pageTest("an output line tells its input line and its pass", inlined, async (lowgate) => {
  await lowgate.row("add i32").click();
  await shows(lowgate.origin, /comes from input line 29 · made by always-inline/);
  await shows(lowgate.editor.locator(".origin"), /%sum = add/);
  await lowgate.origin.getByRole("button", { name: "always-inline" }).click();
  await shows(lowgate.output.locator(".added").first(), /add i32/);
});

pageTest("an input line tells what became of it", branches, async (lowgate) => {
  await shows(lowgate.step("lower-switch"), /\+\d/);
  await lowgate.editor.locator(".cm-line", { hasText: "switch i32" }).click();
  await shows(lowgate.origin, /Input line 7 became \d+ lines · made by lower-switch/);
  await lowgate.output.locator(".related", { hasText: "icmp" }).first().waitFor();
  await lowgate.editor.locator(".cm-line", { hasText: "store i32 9" }).click();
  await shows(lowgate.origin, /Input line 21 is gone · removed by unreachableblockelim/);
});

pageTest("the graph marks new blocks, pans, zooms, exports and leads to the text", branches, async (lowgate) => {
  const { page, output } = lowgate;
  await lowgate.click("Graph");
  await lowgate.selectStep("Input");
  await counts(output.locator(".block"), 5);
  await counts(output.locator(".edge"), 6);
  await lowgate.selectStep("lower-switch");
  await shows(output.locator(".block.new").first(), /new: lower-switch/);

  const entry = output.locator('[data-block="entry"]');
  const start = await entry.boundingBox();
  await lowgate.click("Zoom out");
  await eventually(async () => assert.ok((await entry.boundingBox()).width < start.width));
  const { x, y } = await entry.boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 45, y + 5);
  await page.mouse.up();
  assert.ok(Math.abs((await entry.boundingBox()).x - x - 40) < 2);

  const { name, text } = await lowgate.download("Download as SVG");
  assert.equal(name, "output.svg");
  assert.match(text, /^<svg xmlns=.*>second</s);
  await output.locator('[data-block="second"]').click();
  await shows(output.locator(".cursor"), /^second:/);
});

pageTest("divergence and address spaces are explained on hover", branches, async (lowgate) => {
  const tooltip = lowgate.page.getByRole("tooltip");
  await lowgate.selectStep("Input");
  // Until the input is shown, the lowered `SwitchLeaf` tests are there.
  const divergentSwitch = lowgate.output.locator(".divergent", { hasText: "switch" });
  await counts(divergentSwitch, 1);
  await divergentSwitch.hover();
  await shows(tooltip, /Divergent\. .*%id/);
  await counts(lowgate.output.locator(".divergent", { hasText: "ret void" }), 0);
  await lowgate.output.locator(".t-space").first().hover();
  await shows(tooltip, /addrspace\(1\) on amdgcn: global/);
  await lowgate.click("Graph");
  await counts(lowgate.output.locator(".edge.divergent"), 3);
});

pageTest("the output is searched, copied and downloaded", inlined, async (lowgate) => {
  await lowgate.page.getByRole("searchbox", { name: "Find in the output" }).fill("store i32");
  await lowgate.page.keyboard.press("Enter");
  await shows(lowgate.output.locator(".cursor"), /store i32 7/);
  await lowgate.click("Copy the output");
  await shows(lowgate.notices, /Copied/);
  assert.equal(await lowgate.clipboard(), await lowgate.output.textContent());
  await lowgate.click("Diff");
  assert.match((await lowgate.download("Download the output")).text, /^- {2}%doubled = call/m);
});

pageTest("long lines wrap, without breaks in their text, until that is switched off", branches, async (lowgate) => {
  const listing = lowgate.page.getByRole("region", { name: "Output text" });
  const overflows = () => listing.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  await lowgate.row("target datalayout").locator(".wrap").first().waitFor({ state: "attached" });
  assert.match(await listing.innerText(), /^target datalayout = "e-.*"$/m);
  assert.equal(await overflows(), false);
  await lowgate.click("Wrap lines");
  assert.equal(await overflows(), true);
});
