import assert from "node:assert/strict";
import {
  branches,
  browserTest,
  counts,
  eventually,
  holds,
  lacks,
  linkTo,
  Playground,
  pageTest,
  shows,
  site,
} from "./harness.js";

async function write(lowgate, name) {
  await lowgate.paste(`define void @${name}() {\n  ret void\n}\n`);
  await shows(lowgate.output, new RegExp(`@${name}`));
}

pageTest("the draft survives a reload", site, async (lowgate) => {
  await lowgate.command.fill("opt -passes=dce");
  await write(lowgate, "mine");
  await lowgate.page.keyboard.type("; last words");
  await lowgate.page.reload();
  await shows(lowgate.editor, /@mine.*; last words/);
  await holds(lowgate.command, "opt -passes=dce");
});

browserTest("the draft survives a crash", async (profile) => {
  const user = await profile();
  const lowgate = await user.open();
  await write(lowgate, "mine");
  await lowgate.click("Drafts");
  await shows(lowgate.page.getByRole("dialog"), /@mine/);
  const session = await user.context.newCDPSession(lowgate.page);
  session.send("Page.crash").catch(() => {});
  await lowgate.page.waitForEvent("crash");
  await shows((await user.open()).output, /@mine/);
});

pageTest("an example and a link leave the draft whole", site, async (lowgate) => {
  await write(lowgate, "mine");
  await lowgate.openExample("OpenCL image kernel");
  await shows(lowgate.output, /@last_pixel/);
  await lowgate.click("Back to it");
  await shows(lowgate.output, /@mine/);

  await lowgate.page.goto(linkTo(branches));
  await shows(lowgate.output, /@choose/);
  await write(lowgate, "second");
  await lowgate.click("Drafts");
  await counts(lowgate.page.locator(".draft"), 2);
  await lowgate.page.getByRole("button", { name: /@mine/ }).click();
  await shows(lowgate.output, /@mine/);

  await lowgate.click("Drafts");
  await lowgate.click("Delete");
  await lowgate.click("Delete for good");
  await lacks(lowgate.page.getByRole("dialog"), /@second/);
});

browserTest("two tabs do not overwrite each other", async (profile) => {
  const user = await profile();
  // As on a busy machine, each lock comes later than a tab waits for one that another may hold.
  const slowLocks = () => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) =>
      new Promise((resolve) => setTimeout(resolve, 250)).then(() => request(...given));
  };
  const page = await user.context.newPage();
  await page.addInitScript(slowLocks);
  await page.goto(site);
  const first = new Playground(page);
  await write(first, "first");
  await eventually(async () =>
    assert.equal(await page.evaluate(async () => (await navigator.locks.query()).held.length), 1),
  );
  const second = await user.open();
  await shows(second.output, /@first/);
  await write(second, "second");
  for (const [tab, name] of [
    [first, /@first/],
    [second, /@second/],
  ]) {
    await tab.page.reload();
    await shows(tab.output, name);
  }
});

pageTest("a link that cannot be read says why, and leaves the draft alone", site, async (lowgate) => {
  await write(lowgate, "mine");
  const link = linkTo(branches);
  const cases = [
    [link.slice(0, -30), /cut off/],
    [`${link.slice(0, -4)}${link.at(-4) === "A" ? "B" : "A"}${link.slice(-3)}`, /damaged/],
    [link.replace("#1:", "#7:"), /newer Lowgate/],
    [linkTo({ command: "lower", source: " ".repeat(101 << 20) }), /limit of 100 MiB/],
  ];
  for (const [bad, message] of cases) {
    await lowgate.page.goto(bad);
    await shows(lowgate.notices, message);
    assert.match(await lowgate.editor.textContent(), /@mine/);
  }
});
