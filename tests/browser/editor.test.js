import assert from "node:assert/strict";
import { branches, counts, pageTest, shows } from "./harness.js";

const cursorLine = ({ page }) => page.locator(".cm-lineNumbers .cm-activeLineGutter");

pageTest("an error is marked in place, the last good output stays, and the fix mends it", branches, async (lowgate) => {
  await lowgate.paste(`; 😀\n${branches.source.replace("amdgcn-amd-amdhsa", "hsail-64-pc-amdopencl")}`);
  await shows(lowgate.editor.locator(".cm-lintRange-error"), /^hsail-64$/);
  await shows(lowgate.page.locator(".banner"), /Stale: this is the last good output/);
  await lowgate.selectStep("Input");
  await shows(lowgate.output, /amdgcn-amd-amdhsa.*call i32 @twice/s);
  await lowgate.click("Fix");
  await shows(lowgate.output, /target triple = "hsail64-pc-amdopencl"/);
  assert.equal(await lowgate.output.getAttribute("data-stale"), "false");
});

pageTest("values, labels and metadata have marked uses and definitions", branches, async (lowgate) => {
  for (const [name, uses, line] of [
    ["%id", 3, /^5$/],
    ["%done", 5, /^24$/],
    ["!0", 2, /^39$/],
    ["@twice", 2, /^28$/],
  ]) {
    await lowgate.editor
      .getByText(name, { exact: true })
      .nth(name === "%id" ? 1 : 0)
      .click();
    await counts(lowgate.editor.locator(".use"), uses);
    await lowgate.page.keyboard.press("F12");
    await shows(cursorLine(lowgate), line);
  }
  await lowgate.output
    .locator('[data-name="%id"]')
    .last()
    .click({ modifiers: ["ControlOrMeta"] });
  await shows(lowgate.output.locator(".cursor"), /%id = call/);
});

pageTest("the editor has search", branches, async (lowgate) => {
  await lowgate.editor.click();
  await lowgate.page.keyboard.press("ControlOrMeta+f");
  await lowgate.page.keyboard.type("nowhere");
  await lowgate.page.keyboard.press("Enter");
  await shows(cursorLine(lowgate), /^20$/);
});

/** From inside the page, so that the click cannot come after the run has ended. */
function cancelNextRun({ page }) {
  return page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const cancel = document.querySelector(".banner progress ~ button");
      if (cancel) observer.disconnect();
      cancel?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const kernel = (index) =>
  branches.source.match(/define amdgpu_kernel void @choose.*?\n}\n/s)[0].replace("choose", `k${index}`);

pageTest("a large module shows progress, can be cancelled, and scrolls to its end", branches, async (lowgate) => {
  const kernels = Array.from({ length: 12_000 }, (_, index) => kernel(index));
  await cancelNextRun(lowgate);
  await lowgate.openFile("large.ll", Buffer.from(branches.source + kernels.join("")));
  await shows(lowgate.page.locator(".banner"), /cancelled/);
  await lowgate.click("Run again");
  await lowgate.page.getByPlaceholder("All 12002 functions").waitFor({ timeout: 120_000 });
  await lowgate.page.getByRole("region", { name: "Output text" }).press("End");
  await lowgate.page.getByRole("searchbox", { name: "Find in the output" }).fill("@k11999(");
  await shows(lowgate.output.locator(".cursor"), /@k11999/);
  assert.ok((await lowgate.output.locator(".row").count()) < 3000, "only rows near the window are drawn");

  await cancelNextRun(lowgate);
  await lowgate.page.locator(".cm-content").press("ControlOrMeta+Home");
  await lowgate.page.keyboard.type("?");
  await shows(lowgate.page.locator(".banner"), /cancelled/);
  await lowgate.page.keyboard.type("?");
  await shows(lowgate.page.locator(".banner"), /last good output/);
  await lowgate.output.locator(".row", { hasText: "@k11999(" }).waitFor();
});
