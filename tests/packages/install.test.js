// Installs the packages as a user would, in a folder outside the checkout. It needs `cargo xtask package` first.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserTest, checkout, input, origin, root, shows } from "../browser/harness.js";

const project = join(root, "project");
const kernel = input("clang-image.ll");
const LOWERED = /%__size_picture/;

const run = (program, words, options) => execFileSync(program, words, { cwd: project, encoding: "utf8", ...options });
const write = (name, text) => writeFileSync(join(project, name), text);
const packed = (suffix) =>
  checkout(`target/packages/${readdirSync(checkout("target/packages")).find((name) => name.endsWith(suffix))}`);

mkdirSync(project);
write("package.json", '{ "private": true, "type": "module" }');
run("npm", ["install", "--silent", "--no-audit", "--no-fund", packed(".tgz"), "vite"]);

const lowering = `import { load } from "lowgate";\nconst { output } = await (await load()).run("lower", ${JSON.stringify(kernel)});\n`;

test("the command line installs from a git URL, and lowers a kernel", () => {
  const url = pathToFileURL(checkout("")).href;
  run("cargo", ["install", "--quiet", "--debug", "--locked", "--git", url, "--root", project, "lowgate"]);
  assert.match(run(join(project, "bin/lowgate"), ["lower"], { input: kernel }), LOWERED);
});

test("the npm package lowers a kernel in Node, and has types", () => {
  write("node.js", `${lowering}console.log(output);`);
  assert.match(run("node", ["node.js"]), LOWERED);
  write("typed.ts", `${lowering}// @ts-expect-error: the output is a string\nexport const count: number = output;\n`);
  run(checkout("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", "typed.ts"]);
});

browserTest("the npm package lowers a kernel in a Vite project, and its element works there", async (profile) => {
  const example = `<lowgate-example command="lower"><pre>${kernel}</pre></lowgate-example>`;
  write("index.html", `<!doctype html><script type="module" src="./main.js"></script>${example}<pre id="out"></pre>`);
  write("main.js", `import "lowgate/element";\n${lowering}document.getElementById("out").textContent = output;`);
  run("npx", ["vite", "build", "--base", "./", "--logLevel", "error"]);
  const page = await (await profile()).visit(`${origin}/project/dist/`);
  await shows(page.locator("#out"), LOWERED);
  await shows(page.getByTestId("output"), LOWERED);
  await page.getByRole("button", { name: "Edit" }).click();
  await page.locator(".cm-content").waitFor();
});

browserTest("lowgate-playground serves the playground on loopback", async (profile) => {
  const server = spawn(join(project, "node_modules/.bin/lowgate-playground"), ["--port", "0"]);
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
    const lowgate = await (await profile()).open(address);
    await lowgate.paste(kernel);
    await shows(lowgate.output, LOWERED);
  } finally {
    server.kill();
  }
});

browserTest("the site's archive works where it is unpacked", async (profile) => {
  mkdirSync(join(project, "site"));
  run("tar", ["-xzf", packed(".tar.gz"), "-C", "site"]);
  assert.ok(existsSync(join(project, "site/manual/index.html")));
  await shows((await (await profile()).open(`${origin}/project/site/`)).output, /%__size_image/);
});
