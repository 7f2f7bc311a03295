// How the browser tests and the benchmark start Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function launchOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  return { executablePath, args: ["--disable-background-networking"] };
}
