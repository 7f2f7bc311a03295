import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/lowgate.js";
import {
  branches,
  browserTest,
  checkout,
  counts,
  elementScript,
  eventually,
  holds,
  origin,
  Playground,
  pageTest,
  publish,
  root,
  shows,
  site,
  startServer,
} from "./harness.js";
import { MARKUP } from "./inputs.js";

const example = (name, attributes = "") =>
  `<lowgate-example command="opt -passes=dce" ${attributes}><pre>define void @${name}() {\n  %dead = add i32 1, 2\n  ret void\n}</pre></lowgate-example>`;

test("the module runs in Node", async () => {
  const engine = await load();
  const { output, steps } = await engine.run("opt -passes=always-inline", `\uFEFF${branches.source}`);
  assert.doesNotMatch(output, /@twice/);
  assert.equal(steps[0].outcome, "changed");
  const { status, diagnostics } = await engine.run("lower", "\ndefine oops");
  assert.deepEqual([status, diagnostics[0].location.line], ["bad-input", 2]);
});

test("the element's script is under 15 kB gzipped", () => {
  assert.ok(gzipSync(readFileSync(checkout("dist/lowgate-example.js"))).length < 15_000);
});

browserTest("twenty examples share one engine, which loads when the first comes into view", async (profile) => {
  const user = await profile();
  const requests = [];
  user.context.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  const examples = Array.from({ length: 20 }, (_, index) => example(`f${index}`));
  const page = await user.visit(
    origin + publish("twenty.html", `${elementScript}<div style="height: 3000px"></div>${examples.join("")}`),
  );
  await counts(page.getByTestId("output"), 20);
  assert.ok(!requests.includes("engine_bg.wasm"));
  for (const [index, output] of (await page.getByTestId("output").all()).entries()) {
    await output.scrollIntoViewIfNeeded();
    await shows(output, new RegExp(`@f${index}\\(\\) \\{\\n  ret void`));
  }
  assert.deepEqual(
    requests.filter((name) => /wasm|editor/.test(name)),
    ["engine_bg.wasm"],
  );
});

browserTest("from a second origin, an example is edited, reset and opened in the playground", async (profile) => {
  const user = await profile();
  const other = await startServer(root);
  const page = await user.visit(
    other.origin +
      publish("other.html", `<style>* { font-size: 40px }</style>${elementScript}${example("f", 'view="diff"')}`),
  );
  const output = page.getByTestId("output");
  await shows(output.locator(".removed"), /%dead/);
  assert.equal(await output.evaluate((element) => getComputedStyle(element).fontSize), "12px");
  await page.getByRole("button", { name: "Output" }).click();
  await page.getByRole("button", { name: "Edit" }).click();
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.type("@added = global i8 0\n");
  await shows(output, /@added/);

  const [tab] = await Promise.all([user.context.waitForEvent("page"), page.getByRole("link").click()]);
  await holds(new Playground(tab).command, "opt -passes=dce");
  await shows(new Playground(tab).output, /@added/);
  await page.getByRole("button", { name: "Reset" }).click();
  await shows(output, /^(?!.*@added).*@f/s);

  const module = `${site}lowgate.js`;
  const report = await page.evaluate(
    async (module) => (await (await import(module)).load()).run("opt", "@g = global i8 0"),
    module,
  );
  assert.match(report.output, /@g = global/);
});

browserTest("an example follows the page's theme, and is a <pre> without JavaScript", async (profile) => {
  const address =
    origin +
    publish("theme.html", `<style>.night { color: #eee; background: #111 }</style>${elementScript}${example("f")}`);
  const page = await (await profile()).visit(address);
  const scheme = () => page.getByTestId("output").evaluate((element) => getComputedStyle(element).colorScheme);
  assert.equal(await scheme(), "light");
  await page.evaluate(() => document.body.classList.add("night"));
  await eventually(async () => assert.equal(await scheme(), "dark"));
  const plain = await (await profile({ javaScriptEnabled: false })).visit(address);
  assert.match(await plain.locator("pre").innerText(), /%dead = add/);
});

pageTest("the embed code works on a plain page", branches, async (lowgate, profile) => {
  await lowgate.click("Share");
  await lowgate.click("Copy embed code");
  await shows(lowgate.notices, /embed code is copied/);
  const page = await (await profile()).visit(origin + publish("embedded.html", await lowgate.clipboard()));
  await shows(page.getByTestId("output"), /@choose.*"target-cpu"="gfx900"/s);
});

function buildBook(chapter) {
  const book = join(root, "book");
  mkdirSync(join(book, "src/part"), { recursive: true });
  const preprocessor = `[preprocessor.lowgate]\ncommand = "${checkout("target/debug/lowgate")} mdbook"`;
  writeFileSync(
    join(book, "book.toml"),
    `[book]\ntitle = "Book"\n${preprocessor}\nscript = "../../tools/lowgate/lowgate-example.js"\n`,
  );
  writeFileSync(join(book, "src/SUMMARY.md"), "- [Chapter](part/chapter.md)\n");
  writeFileSync(join(book, "src/part/chapter.md"), chapter);
  return spawnSync(process.env.MDBOOK, ["build", book], { encoding: "utf8" });
}

browserTest("mdBook makes live examples, and an example that fails breaks the build", async (profile) => {
  const chapter = (source) => `# Chapter\n\n\`\`\`llvm lowgate="lower"\n${source}\`\`\`\n\n*After* it.\n`;
  const broken = buildBook(chapter("\ndefine oops\n"));
  assert.notEqual(broken.status, 0);
  assert.match(broken.stderr, /src\/part\/chapter\.md:5:\d+: error/);

  assert.equal(buildBook(chapter(`${branches.source}@"${MARKUP}" = global i8 0\n`)).status, 0);
  const address = `${origin}/book/book/part/chapter.html`;
  const page = await (await profile()).visit(address);
  await shows(page.getByTestId("output").locator(".touched", { hasText: "LeafBlock" }).first(), /LeafBlock/);
  await shows(page.locator("main em"), /After/);
  assert.ok((await page.getByTestId("output").textContent()).includes(MARKUP));
  await counts(page.locator("main img"), 0);
  await page.goto(`${origin}/book/book/index.html?search=LeafBlock`);
  await shows(page.locator("#mdbook-searchresults"), /Chapter/);
  const plain = await (await profile({ javaScriptEnabled: false })).visit(address);
  assert.match(await plain.locator("lowgate-example pre").last().innerText(), /LeafBlock/);
});
