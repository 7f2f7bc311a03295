// The harness gives each engine 2 GiB. A link that inflates past its limit is with the drafts' tests.

import assert from "node:assert/strict";
import { branches, browserTest, pageTest, shows } from "./harness.js";
import { doubling, NESTS } from "./inputs.js";

const KIB = `;${" ".repeat(1022)}\n`;

pageTest("a source over 100 MiB is neither pasted nor dropped", branches, async (lowgate) => {
  await lowgate.paste(KIB, 101 << 10);
  await shows(lowgate.notices, /Could not paste: the input would be longer than the limit of 100 MiB/);
  await lowgate.drop("huge.ll", Buffer.from(KIB.repeat(64)), 101 << 4);
  await shows(lowgate.notices, /Could not open huge\.ll: it is longer than the limit of 100 MiB/);
  await shows(lowgate.editor, /@choose/);
});

browserTest("the module refuses a source over 100 MiB, however long", async (profile) => {
  const engine = await (await profile({ wasmMiB: 512 })).engine();
  const report = await engine.evaluate((engine) => engine.run("lower", " ".repeat(500 << 20)));
  assert.equal(report.status, "bad-input");
  assert.match(report.diagnostics[0].message, /limit of 100 MiB/);
});

browserTest("256 levels of nesting fit the stack of both engines, and 257 are refused", async (profile) => {
  const engine = await (await profile()).engine();
  const errors = (source) =>
    engine.evaluate(async (engine, source) => {
      const { diagnostics } = await engine.run("lower", source);
      return diagnostics.flatMap(({ severity, message }) => (severity === "error" ? message : [])).join();
    }, source);
  for (const [name, nest] of Object.entries(NESTS)) {
    for (const padding of ["", " ".repeat(200_000)]) {
      assert.equal(await errors(nest(256) + padding), "", name);
      assert.match(await errors(nest(257) + padding), /256 (levels|deep)/, name);
    }
  }
});

pageTest("inlining past its limit fails its step", { command: "lower", source: doubling(30) }, async (lowgate) => {
  await shows(lowgate.banner, /A step failed.*more than 10000000 instructions/);
});
