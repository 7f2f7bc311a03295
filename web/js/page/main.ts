// The playground's entry point.

import startApp from "../../generated/app.js";
import { prepare } from "./bindings.ts";
import { applyTheme, closeMenus } from "./chrome.ts";
import { showTooltips } from "./tooltip.ts";
import { Workbench } from "./workbench.ts";

try {
  applyTheme();
  showTooltips();
  closeMenus();
  const app = fetch(new URL("app_bg.wasm", import.meta.url));
  prepare(await Workbench.engines());
  await startApp({ module_or_path: app });
} catch (error) {
  const status = document.getElementById("loading");
  if (status) status.textContent = `Lowgate could not start: ${error}`;
  throw error;
}
