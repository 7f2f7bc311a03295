import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import {
  branches,
  browserTest,
  checkout,
  eventually,
  pageTest,
  root,
  shows,
  site,
  startServer,
  stopServer,
} from "./harness.js";

async function assertAccessible(page, where) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
  );
  assert.deepEqual(found.slice(0, 6), [], where);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${where} is too wide`);
}

for (const colorScheme of ["light", "dark"]) {
  for (const [device, viewport] of Object.entries({
    desktop: { width: 1440, height: 900 },
    phone: { width: 375, height: 720 },
  })) {
    browserTest(`each view is accessible: ${device}, ${colorScheme}`, async (profile) => {
      const lowgate = await (await profile({ colorScheme, viewport })).open(branches);
      const { page, output } = lowgate;
      const visit = (area) => device === "phone" && page.locator(".tabs").getByRole("button", { name: area }).click();
      await visit("Steps");
      await lowgate.selectStep("lower-switch");
      await assertAccessible(page, "a step");
      await visit("Output");
      for (const [name, sign] of [
        ["Diff", ".added"],
        ["Split", ".filler"],
        ["Graph", ".block"],
        ["Compare", ".block"],
      ]) {
        await lowgate.click(name);
        await output.locator(sign).first().waitFor();
        await assertAccessible(page, name);
      }
      for (const name of ["Examples", "Drafts", "Share"]) {
        await lowgate.click(name);
        await page.locator("dialog .body button").first().waitFor();
        await assertAccessible(page, name);
        await lowgate.click("Close");
      }
      await visit("Input");
      await lowgate.click("Reduce");
      await assertAccessible(page, "Reduce");
      await lowgate.click("Close");
      await lowgate.paste("; RUN: opt -S %s | FileCheck %s\n; CHECK: missing\ndefine oops");
      await page.getByRole("list", { name: "RUN lines" }).waitFor();
      await page.getByRole("list", { name: "Problems" }).waitFor();
      await assertAccessible(page, "an error");
    });
  }
}

pageTest("the theme can be switched, and is remembered", site, async ({ page, click }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await click("Switch theme");
  await page.reload();
  await eventually(async () => assert.notEqual(await background(), light));
});

pageTest("the keyboard alone reaches the steps, the output and a line's origin", branches, async (lowgate) => {
  const { page } = lowgate;
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 40, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".cm-content");
  await tabTo(".step > button");
  await page.keyboard.press("Home");
  await shows(lowgate.output, /call i32 @twice/);
  await tabTo(".find");
  await page.keyboard.type("call i32 @twice");
  await tabTo(".listing");
  await shows(lowgate.origin, /input line 6/);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await shows(lowgate.output.locator(".cursor"), /define internal i32 @twice/);
});

browserTest("the content security policy lets nothing in or out", async (profile) => {
  const policy = await (await (await profile()).visit(site)).locator("meta[http-equiv]").getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  assert.deepEqual(new Set(sources), new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "data:"]));
});

/** Makes the copy of the site in `folder` another release, as a rebuild would. */
function release(folder, name) {
  const [old] = readdirSync(join(folder, "assets"));
  renameSync(join(folder, "assets", old), join(folder, "assets", name));
  for (const file of ["index.html", "service-worker.js"].map((file) => join(folder, file))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, name));
  }
}

browserTest("after one visit it works offline, and it picks up a new release whole", async (profile) => {
  const folder = join(root, "releases");
  cpSync(checkout("dist"), folder, { recursive: true });
  const { server, origin } = await startServer(folder);
  const lowgate = await (await profile()).open(`${origin}/`);
  const { page } = lowgate;
  await eventually(async () => assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null)));

  release(folder, "next");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await shows(lowgate.notices, /A new release is ready/);
  await lowgate.click("Graph");
  await lowgate.output.locator(".block").first().waitFor();

  stopServer(server);
  await Promise.all([page.waitForEvent("load"), lowgate.click("Reload")]);
  await lowgate.output.locator(".block").first().waitFor();
  await lowgate.openExample("OpenCL image kernel");
  await shows(lowgate.output.locator(".added").first(), /%__size_image/);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((name) => !name.includes("/assets/next/")),
    [],
  );
});
