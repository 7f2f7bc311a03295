// The page's surroundings: its theme, the widths of its areas, and its offline copy.

import { emit } from "./events.ts";
import { preferences } from "./storage.ts";

export function applyTheme(): void {
  const theme = preferences.get("theme");
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (preferences.get("theme") || system) === "dark" ? "light" : "dark";
  preferences.set("theme", next === system ? "" : next);
  applyTheme();
}

/** Lets `handle` set the input's share of the width, by dragging and with the arrow keys. */
export function makeSplitter(handle: HTMLElement): void {
  const set = (percent: number) => {
    handle.ariaValueNow = String(Math.round(Math.max(12, Math.min(60, percent))));
    handle.parentElement?.style.setProperty("--input-width", `${handle.ariaValueNow}%`);
  };
  handle.onpointerdown = (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  };
  handle.onpointermove = (event) =>
    handle.hasPointerCapture(event.pointerId) && set((100 * event.clientX) / innerWidth);
  handle.onkeydown = ({ key }) => set(Number(handle.ariaValueNow) + ({ ArrowLeft: -2, ArrowRight: 2 }[key] ?? 0));
}

/** A `<details>` used as a menu closes as menus do: on Escape, and on a click elsewhere. */
export function closeMenus(): void {
  const close = (isKept: (menu: Element) => boolean) => {
    for (const menu of document.querySelectorAll<HTMLDetailsElement>(".menu[open]")) menu.open = isKept(menu);
  };
  addEventListener("pointerdown", ({ target }) => close((menu) => menu.contains(target as Node)));
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    document.querySelector<HTMLElement>(".menu[open]:focus-within summary")?.focus();
    close(() => false);
  });
}

export function keepOffline(): void {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.onmessage = ({ data: assets }) => import.meta.url.includes(assets) || emit("newRelease");
  // Without it, as in some private windows, the page still works while online.
  workers.register("service-worker.js").catch(() => {});
  document.addEventListener("visibilitychange", async () =>
    (await workers.getRegistration())?.update().catch(() => {}),
  );
}
