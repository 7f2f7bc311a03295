// A browser's stack holds about 5,000 frames, so a walk that recurses over one of these chains would overflow it.

import assert from "node:assert/strict";
import { browserTest, counts, elementScript, origin, pageTest, publish, shows, site } from "./harness.js";
import { CHAINS } from "./inputs.js";

const LENGTH = 100_000;
/** A source up to this long goes to the small engine. */
const SMALL_SOURCE = 200_000;

function longestSmall(chain) {
  let length = 12_000;
  while (chain(length).length > SMALL_SOURCE) length -= 200;
  return chain(length);
}

browserTest("the module lowers each chain, with both engines", async (profile) => {
  const engine = await (await profile()).engine();
  const status = (source) => engine.evaluate(async (engine, text) => (await engine.run("lower", text)).status, source);
  for (const [name, chain] of Object.entries(CHAINS)) {
    assert.deepEqual([await status(longestSmall(chain)), await status(chain(LENGTH))], ["ok", "ok"], name);
  }
});

const LAST_LINES = {
  blocks: [/ret void/, /100001 blocks, and graphs are drawn up to 1500/],
  "inlined calls": [/@f100000\(\)/, /call void @f100000/],
  "metadata nodes": [/"end"/, /ret void/],
  "FIR blocks": [/return/, /100001 blocks/],
};

for (const [name, [last, graph]] of Object.entries(LAST_LINES)) {
  pageTest(`the page has every view of a chain of ${name}`, site, async (lowgate) => {
    // By their text, since finding a role walks the whole listing.
    const press = (label) => lowgate.page.locator(`button:text-is("${label}")`).click();
    await lowgate.openFile("chain", Buffer.from(CHAINS[name](LENGTH)));
    await lowgate.output.locator(".chunk", { hasText: /@k\(/ }).waitFor({ state: "attached" });
    await shows(lowgate.output, last);
    await lowgate.output.locator(".row", { hasText: "@k(" }).click();
    await shows(lowgate.origin, /input line [12]\b/);
    await press("Diff");
    await shows(lowgate.page.getByTestId("labels"), /\+\d+ −\d+/);
    await press("Graph");
    await shows(lowgate.output.locator(".graph"), graph);
    await press("Write test");
    await shows(lowgate.page.locator("dialog .written"), /RUN: /);
    await lowgate.page.keyboard.press("Escape");
    if (name === "inlined calls") return;
    await lowgate.reduce("output-has", "@k");
    await shows(lowgate.notices, /Reduced from/);
  });
}

pageTest(
  "the longest chain that is drawn is laid out",
  { command: "opt", source: CHAINS.blocks(1499) },
  async (lowgate) => {
    await lowgate.click("Graph");
    await counts(lowgate.output.locator(".block"), 1500);
  },
);

browserTest("the element lowers a chain", async (profile) => {
  const example = `<lowgate-example view="diff"><pre>${CHAINS.blocks(LENGTH)}</pre></lowgate-example>`;
  const page = await (await profile()).visit(origin + publish("chain.html", elementScript + example));
  await shows(page.getByTestId("output"), /br label %b99999, !amdgpu.uniform/);
});
