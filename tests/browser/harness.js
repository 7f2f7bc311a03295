// Opens the built site in Chromium, served from a sub-path, and fails a test whose page errs or asks another host.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../../web/js/node/chromium.ts";
import { serve } from "../../web/js/node/serve.ts";

export const checkout = (path) => join(import.meta.dirname, "../..", path);
export const input = (name) => readFileSync(checkout(`tests/browser/inputs/${name}`), "utf8");

/** The folder that is served. The site is in its `tools/lowgate`. */
export const root = mkdtempSync(join(tmpdir(), "lowgate-"));
mkdirSync(join(root, "tools"));
symlinkSync(checkout("dist"), join(root, "tools/lowgate"));

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);
const servers = [];

export async function startServer(folder) {
  const server = await serve(folder, 0);
  servers.push(server);
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

export function stopServer(server) {
  server.closeAllConnections();
  server.close();
}

export const { origin } = await startServer(root);
export const site = `${origin}/tools/lowgate/`;

/** Serves a page with this body, and returns its path. */
export function publish(name, body) {
  writeFileSync(
    join(root, name),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Docs</title><body>${body}`,
  );
  return `/${name}`;
}

export const elementScript = `<script type="module" src="${site}lowgate-example.js"></script>`;

const browsers = new Map();

/** A browser that gives each wasm module no more than this much memory. */
function browserWith(wasmMiB) {
  const options = launchOptions();
  options.args.push(`--js-flags=--wasm-max-mem-pages=${wasmMiB * 16}`);
  if (!browsers.has(wasmMiB)) browsers.set(wasmMiB, chromium.launch(options));
  return browsers.get(wasmMiB);
}

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  servers.forEach(stopServer);
  rmSync(root, { recursive: true });
});

/** Retries `check` until it does not throw. */
export async function eventually(check, timeout = PATIENCE_MS) {
  for (const deadline = Date.now() + timeout; ; await new Promise((resolve) => setTimeout(resolve, 30))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const shows = (locator, pattern, timeout) =>
  eventually(async () => assert.match(await locator.textContent(), pattern), timeout);
export const lacks = (locator, pattern) =>
  eventually(async () => assert.doesNotMatch(await locator.textContent(), pattern));
export const holds = (field, value) => eventually(async () => assert.equal(await field.inputValue(), value));
export const counts = (locator, count) => eventually(async () => assert.equal(await locator.count(), count));

/** A link written as the manual says that any script can. */
export const linkTo = (shared) => `${site}#1:${deflateSync(JSON.stringify(shared)).toString("base64url")}`;

/** The parts of the playground in one tab. */
export class Playground {
  constructor(page) {
    this.page = page;
    this.output = page.getByTestId("output");
    this.steps = page.getByTestId("steps");
    this.origin = page.getByTestId("origin");
    this.editor = page.getByRole("textbox", { name: "Input", exact: true });
    this.command = page.getByRole("textbox", { name: "Command", exact: true });
    this.banner = page.locator(".banner");
    this.notices = page.locator(".notices");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  click = (name) => this.button(name).click();
  pick = (name, value) => this.page.getByRole("combobox", { name, exact: true }).selectOption(value);
  step = (name) => this.steps.locator(`[data-step="${name}"]`).first();
  selectStep = (name) => this.step(name).locator("> button").click();
  row = (hasText) => this.output.locator(".row", { hasText });
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** Pastes `times` copies of `text` over the whole input. */
  async paste(text, times = 1) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    const paste = (element, [text, times]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text.repeat(times));
      element.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }),
      );
    };
    await this.editor.evaluate(paste, [text, times]);
  }

  /** Drops a file that holds `times` copies of `buffer`. */
  async drop(name, buffer, times = 1) {
    const transfer = ([name, bytes, times]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(times).fill(new Blob([new Uint8Array(bytes)])), name));
      return transfer;
    };
    const dataTransfer = await this.page.evaluateHandle(transfer, [name, [...buffer], times]);
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  async reduce(symptom, text) {
    await this.click("Reduce");
    await this.pick("Symptom", symptom);
    await this.page.getByRole("textbox", { name: "Text of the symptom" }).fill(text);
    await this.click("Start");
  }

  async openFile(name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("Open file")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async openExample(search) {
    await this.click("Examples");
    await this.page.getByRole("searchbox", { name: "Search the examples" }).fill(search);
    await this.page.locator("dialog .card").first().click();
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  async share() {
    await this.click("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }
}

/** A browser profile with nothing in it. */
class Profile {
  constructor(context, faults) {
    this.context = context;
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
  }

  async visit(url) {
    const page = await this.context.newPage();
    await page.goto(url);
    return page;
  }

  /** Loads lowgate.js in a page, and returns a handle to its engine. */
  async engine() {
    const page = await this.visit(origin + publish("blank.html", ""));
    return page.evaluateHandle(async (module) => (await import(module)).load(), `${site}lowgate.js`);
  }

  /** Opens the playground, on a link if `shared` is one or holds what one holds, and waits for the first answer. */
  async open(shared = site) {
    const playground = new Playground(await this.visit(typeof shared === "string" ? shared : linkTo(shared)));
    if (shared.command) await holds(playground.command, shared.command);
    await playground.page.locator("#listing :is(.row, .block), .banner.warning").first().waitFor({ state: "attached" });
    await playground.page.locator(".editor:not([inert])").waitFor({ state: "attached" });
    return playground;
  }
}

/** `body` gets a function that makes fresh profiles. */
export function browserTest(name, body) {
  test(name, async () => {
    const [contexts, faults] = [[], []];
    const profile = async ({ wasmMiB = 2048, ...options } = {}) => {
      const defaults = { viewport: { width: 1440, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] };
      contexts.push(await (await browserWith(wasmMiB)).newContext({ ...defaults, ...options }));
      return new Profile(contexts.at(-1), faults);
    };
    try {
      await body(profile);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      assert.deepEqual(faults, []);
    }
  });
}

/** A test of the playground, opened on `shared` in a fresh profile. */
export function pageTest(name, shared, body) {
  browserTest(name, async (profile) => body(await (await profile()).open(shared), profile));
}

export const branches = { source: input("branches.ll"), command: "lower -mcpu=gfx900" };
