#!/usr/bin/env node
// The `lowgate-playground` command.

import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "./serve.ts";

const USAGE =
  "usage: lowgate-playground [--port PORT] [--root FOLDER]\nServes the playground on 127.0.0.1, by default at port 8080.";

try {
  const { values } = parseArgs({
    options: { port: { type: "string" }, root: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
  } else {
    const server = await serve(values.root ?? join(import.meta.dirname, "dist"), Number(values.port ?? 8080));
    console.log(`Lowgate is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  }
} catch (error) {
  console.error(`error: ${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
