// What release 0.1.0 wrote, byte for byte. It must open whole for good.

import assert from "node:assert/strict";
import { browserTest, holds, input, origin, publish, shows, site } from "./harness.js";

const { fragment, entry, source } = JSON.parse(input("stored-by-0.1.0.json"));

async function isWhole(lowgate) {
  const { page } = lowgate;
  await holds(lowgate.command, "lower -mtriple=r600");
  await holds(page.getByRole("textbox", { name: "Command to compare" }), JSON.parse(entry.settings).compare);
  await holds(page.getByRole("combobox", { name: "Function" }), "kept");
  await shows(lowgate.steps.locator(".selected .name"), /lower-switch/);
  assert.equal(await lowgate.button("Split").getAttribute("aria-pressed"), "true");
  assert.ok(await page.getByLabel("Comments").isChecked());
  assert.equal((await lowgate.editor.locator(".cm-line").allTextContents()).join("\n"), source);
  await shows(lowgate.output, /LeafBlock/);
}

browserTest("a link of 0.1.0 opens whole", async (profile) => {
  const lowgate = await (await profile()).open(site + fragment);
  await isWhole(lowgate);
  await shows(lowgate.origin, /line 3/);
});

function store([entry, source, isBlob]) {
  const opening = indexedDB.open("lowgate", 1);
  return new Promise((resolve) => {
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("entries", { keyPath: "id" }).put(entry);
      opening.result.createObjectStore("sources").put(isBlob ? new Blob([source]) : source, entry.id);
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

browserTest("a draft of 0.1.0 opens whole, as a string or as the blob of a large one", async (profile) => {
  for (const isBlob of [false, true]) {
    const user = await profile();
    await (await user.visit(origin + publish("blank.html", ""))).evaluate(store, [entry, source, isBlob]);
    await isWhole(await user.open());
  }
});
