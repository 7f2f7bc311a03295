import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { branches, browserTest, checkout, lacks, Playground, shows, site } from "./harness.js";

const isQuickBuild = readFileSync(checkout("web/generated/engine.stamp"), "utf8").includes("quick");

test("the site does not tell where its libraries were built", () => {
  const modules = readdirSync(checkout("dist"), { recursive: true }).filter((file) => file.endsWith(".wasm"));
  assert.equal(modules.length, 3);
  for (const file of modules)
    assert.equal(/\/(registry|rustlib)\/src\//.test(readFileSync(checkout(`dist/${file}`), "latin1")), false, file);
});

browserTest("the first output takes under 1.05 MB gzipped, and the editor's keys follow it", async (profile) => {
  const user = await profile({ serviceWorkers: "block" });
  const files = new Set();
  const later = /editor-commands/;
  const { promise: released, resolve: release } = Promise.withResolvers();
  await user.context.route(later, (route) => released.then(() => route.continue()));
  user.context.on("request", (request) => files.add(request.url().slice(site.length) || "index.html"));
  const lowgate = new Playground(await user.visit(site));
  await shows(lowgate.output, /%__size_image/);
  const awaited = [...files].filter((file) => !later.test(file));
  const sizes = awaited.map((file) => gzipSync(readFileSync(checkout(`dist/${file}`)), { level: 9 }).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert.ok(awaited.some((file) => file.endsWith("/engine_bg.wasm")));
  assert.ok(isQuickBuild || bytes < 1.05e6, `${bytes} bytes`);

  release();
  await lowgate.paste("declare void @mine()");
  await shows(lowgate.output, /@mine/);
  await lowgate.page.keyboard.press("ControlOrMeta+z");
  await shows(lowgate.output, /%__size_image/);
});

browserTest("a pass that the small engine lacks runs in the full one, in either command", async (profile) => {
  const source = "define i8 @f() {\n  %a = alloca i8\n  store i8 7, ptr %a\n  %v = load i8, ptr %a\n  ret i8 %v\n}\n";
  const compared = await (await profile()).open({ source, command: "opt", compare: "opt -passes=sroa" });
  await shows(compared.output, /ret i8 7/);
  const lowgate = await (await profile()).open({ ...branches, command: "opt" });
  await lowgate.command.fill("opt -passes=always-inline,globaldce");
  await lacks(lowgate.output, /@twice/);
  await shows(lowgate.step("always-inline"), /\+\d+/);
});
