// The playground in Chromium: its download, its response to typing, and a large module.

import { readFileSync, statSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { launchOptions } from "../web/js/node/chromium.ts";
import { serve } from "../web/js/node/serve.ts";
import { kernel, libclc } from "./inputs.ts";
import { best, mb, ms, row, table } from "./measure.ts";

const button = (page: Page, name: string) => page.locator(`button:text-is("${name}")`);
const shown = (page: Page, selector: string) =>
  page.locator(`#listing ${selector}`).first().waitFor({ state: "attached" });
const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

async function openFile(page: Page, file: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles(file);
}

/** Types a key, and times from its event to the frame after the output has changed. */
async function keystroke(page: Page, key: string): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      const watch = ({ timeStamp }: Event) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(document.querySelector("#listing [aria-label='Output text'] .sheet") as Node, {
          childList: true,
        });
      };
      addEventListener("keydown", watch, { once: true, capture: true });
    }),
  }));
  await page.keyboard.press(key);
  const time = await timing.evaluate(({ done }) => done);
  await timing.dispose();
  return time;
}

/** The resident memory of the page's process, which holds its workers too. */
async function memory(browser: Browser, page: Page): Promise<number> {
  await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const resident = (id: number) =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => resident(id)));
}

async function typing(browser: Browser, page: Page): Promise<void> {
  const lines = readFileSync(kernel(), "utf8").split("\n").length;
  await openFile(page, kernel());
  await shown(page, "[data-name='@blur']");
  // An edit to the kernel's name, at the top, changes the output where it is on the screen.
  await page.locator(".cm-line .t-global", { hasText: "@blur" }).first().click();
  const edits = async (count: number, pause: number) => {
    const times = [];
    for (let edit = 0; edit < count; edit++) {
      times.push(await keystroke(page, edit % 2 ? "Backspace" : "x"));
      await page.waitForTimeout(pause);
    }
    return times;
  };
  const times = await edits(100, 100);
  row(
    `Keystroke to painted output, ${lines}-line kernel`,
    `${ms(percentile(times, 0.5))} median, ${ms(percentile(times, 0.95))} at the 95th percentile`,
  );
  await edits(500, 0);
  const before = await memory(browser, page);
  await edits(1000, 0);
  row("Memory before and after a thousand more edits", `${mb(before)}, ${mb(await memory(browser, page))}`);
  for (const [name, sign] of [
    ["Diff", ".added"],
    ["Graph", ".block"],
  ] as const) {
    row(
      `${name} of that kernel`,
      ms(
        await best(1, () =>
          button(page, name)
            .click()
            .then(() => shown(page, sign)),
        ),
      ),
    );
  }
  await button(page, "Share").click();
  row(
    `Its link, for ${(statSync(kernel()).size / 1000).toFixed(0)} kB`,
    `${(await page.getByLabel("Link", { exact: true }).inputValue()).length} characters`,
  );
  await page.keyboard.press("Escape");
}

async function large(page: Page): Promise<void> {
  const file = libclc("cypress-r600--");
  const size = mb(statSync(file).size / 1e6);
  const idle = () => page.locator("progress").waitFor({ state: "detached" });
  row(
    `Open and lower a ${size} module`,
    ms(await best(1, () => openFile(page, file).then(() => shown(page, ".long .row")))),
  );
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("End");
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  // Bursts of typing, with pauses that let some runs start and others end.
  for (const pause of [100, 600, 3000, 800, 4000]) {
    await page.keyboard.type("typing", { delay: 80 });
    await page.waitForTimeout(pause);
  }
  await idle();
  const longest = await tasks.evaluate((durations) => Math.max(...durations));
  row("Longest task on the page's thread while typing in it", longest ? ms(longest) : "under 50 ms");
  row(
    "Its diff",
    ms(
      await best(1, () =>
        button(page, "Diff")
          .click()
          .then(() => shown(page, ".fold")),
      ),
    ),
  );
  await page.locator(".cm-line").first().click();
  await page.keyboard.type("x");
  const cancel = page.locator(".banner progress ~ button");
  const cancelled = (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    return new Promise<number>((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))),
    );
  };
  row("Cancel, to the next frame", ms(await cancel.evaluate(cancelled)));
  await page.locator(".banner", { hasText: "cancelled" }).waitFor();
}

export async function playground(): Promise<void> {
  const [server, browser] = [await serve("dist", 0), await chromium.launch(launchOptions())];
  try {
    const fetched = new Set<string>();
    server.on("request", ({ url }) => fetched.add(url === "/" ? "/index.html" : (url ?? "")));
    const visit = async () => {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.setDefaultTimeout(120_000);
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await shown(page, ".row");
      return page;
    };
    table("The playground", "Measure", "Result");
    const first = await visit();
    // The first output sets this download off, so it may or may not have begun.
    const before = [...fetched].filter((path) => !path.includes("editor-commands"));
    const bytes = before.reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`), { level: 9 }).length, 0);
    row("Download before the first output, gzipped", `${(bytes / 1e6).toFixed(2)} MB`);
    await typing(browser, first);
    await first.close();
    await large(await visit());
  } finally {
    await browser.close();
    server.close();
  }
}
