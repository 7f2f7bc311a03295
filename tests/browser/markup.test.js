// Each place that shows or exports the user's text.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { counts, eventually, origin, pageTest, publish, shows } from "./harness.js";
import { MARKUP } from "./inputs.js";

const holdsText = (locator, text = MARKUP) =>
  eventually(async () => {
    const all = (await locator.allTextContents()).join();
    assert.ok(all.includes(text), all);
  });

const kernel = {
  command: "lower -mcpu=gfx900",
  source: `target triple = "amdgcn-amd-amdhsa"
@text = constant [${MARKUP.length} x i8] c"${MARKUP}"
define amdgpu_kernel void @"${MARKUP}"(ptr addrspace(1) %out) {
  %"id ${MARKUP}" = call i32 @llvm.amdgcn.workitem.id.x()
  %is = icmp eq i32 %"id ${MARKUP}", 0
  br i1 %is, label %"${MARKUP}", label %end
"${MARKUP}":
  call void @"inner ${MARKUP}"(ptr addrspace(1) %out)
  br label %end
end:
  ret void
}
define internal void @"inner ${MARKUP}"(ptr addrspace(1) %out) alwaysinline {
  store i32 0, ptr addrspace(1) %out
  ret void
}
`,
};

const fir = {
  command: "lower",
  source: `func.func @"${MARKUP}"() attributes {note = "${MARKUP}"} {\n  return\n}\n`,
};

pageTest("listings, tooltips, remarks, diagnostics and drafts show markup as text", kernel, async (lowgate) => {
  const { page, output } = lowgate;
  await holdsText(lowgate.editor);
  await holdsText(output, `c"${MARKUP}"`);
  await output.locator(".divergent", { hasText: "icmp" }).hover();
  await holdsText(page.getByRole("tooltip").locator("code"), `%"id ${MARKUP}"`);
  await lowgate.selectStep("always-inline");
  await holdsText(page.locator(".remarks code"), `@"inner ${MARKUP}"`);
  for (const view of ["Diff", "Split"]) {
    await lowgate.click(view);
    await holdsText(output.locator(".removed"));
  }
  await lowgate.paste(`define void @"${MARKUP}"() {\n  call void @"no ${MARKUP}"()\n  ret void\n}\n`);
  await holdsText(page.locator(".problems code"), `@"no ${MARKUP.slice(0, 52)}`);
  await holdsText(lowgate.banner.locator("code"), `@"no ${MARKUP.slice(0, 52)}`);
  await lowgate.editor.locator(".cm-lintRange-error").first().hover();
  await holdsText(page.locator(".cm-diagnosticText"), MARKUP.slice(0, 52));
  await lowgate.paste(fir.source + fir.source);
  await holdsText(page.locator(".problems code"), `@"${MARKUP}"`);
  await lowgate.click("Drafts");
  await holdsText(page.locator(".draft"), "</pre><img src=x");
  await counts(page.locator("img:not(.cm-widgetBuffer)"), 0);
});

for (const [language, shared] of Object.entries({ "LLVM IR": kernel, FIR: fir })) {
  pageTest(
    `the filter, the graph, its file and the written test keep markup in ${language}`,
    shared,
    async (lowgate) => {
      const { page, output } = lowgate;
      await lowgate.pick("Function", MARKUP);
      await page.locator(".menu summary").click();
      for (const clutter of await page.locator(".menu input").all()) await clutter.check();
      await page.keyboard.press("Escape");
      await shows(output, /^(define|\s*func\.func) /);
      await holdsText(output, `@"${MARKUP}"(`);
      await lowgate.click("Graph");
      await holdsText(output.locator(".block"), shared === fir ? "return" : MARKUP);
      const { text } = await lowgate.download("Download as SVG");
      const read = (text) => {
        const file = new DOMParser().parseFromString(text, "image/svg+xml");
        return [file.querySelectorAll("img, parsererror").length, file.documentElement.textContent];
      };
      assert.deepEqual(await page.evaluate(read, text), [0, await output.locator("svg").textContent()]);
      await lowgate.click("Write test");
      await holdsText(page.getByRole("region", { name: "The test" }));
      await counts(page.locator("img"), 0);
      await lowgate.click("Open as the input");
      await shows(page.getByRole("list", { name: "RUN lines" }).getByRole("listitem").last(), /^passed/);
    },
  );
}

const feature = `-mattr=+${MARKUP}`;
const flagged = { ...kernel, command: `lower '${feature.replaceAll("'", "'\\''")}'` };

pageTest(
  "the bug report and the embed code keep markup in the source and the command",
  flagged,
  async (lowgate, profile) => {
    await lowgate.click("Share");
    await lowgate.click("Copy as a bug report");
    await shows(lowgate.notices, /bug report is copied/);
    const report = await lowgate.clipboard();
    const blocks = /^(`{3,})(\w+)\n(.*?)^\1$/gms;
    const fenced = [...report.matchAll(blocks)];
    assert.equal(fenced[0][3], kernel.source);
    assert.doesNotMatch(report.replace(blocks, ""), /<img/);
    const commands = fenced.filter(([, , language]) => language === "sh");
    assert.equal(commands.length, 2);
    for (const [, fence, , line] of commands) {
      assert.ok(!line.includes(fence));
      const words = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" }).split("\n");
      assert.ok(words.includes(feature), line);
    }

    await lowgate.click("Copy embed code");
    await shows(lowgate.notices, /embed code is copied/);
    const page = await (await profile()).visit(origin + publish("markup.html", await lowgate.clipboard()));
    await holdsText(page.getByTestId("output"), `c"${MARKUP}"`);
    assert.equal(await page.getByRole("textbox", { name: "Command" }).inputValue(), flagged.command);
    await page.getByRole("textbox", { name: "Command" }).fill("opt '-passes=<img src=x>'");
    await shows(page.locator(".problems"), /error: /);
    await counts(page.locator("img"), 0);
  },
);
