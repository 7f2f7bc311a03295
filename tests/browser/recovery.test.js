import assert from "node:assert/strict";
import {
  branches,
  browserTest,
  counts,
  elementScript,
  eventually,
  origin,
  pageTest,
  publish,
  shows,
} from "./harness.js";
import { doubling } from "./inputs.js";

/** Under the limit of inlining, and far more than `TIGHT` has room for. */
const HUNGRY = doubling(20);
const TIGHT = { wasmMiB: 32 };

/** The worker that studies the source is the first that the page starts. */
const studying = ({ page }) => page.workers()[0];
const closed = (worker) => new Promise((resolve) => worker.once("close", resolve));

browserTest("running out of memory is told, and the text and the next run are whole", async (profile) => {
  const lowgate = await (await profile(TIGHT)).open(branches);
  const replaced = closed(studying(lowgate));
  await lowgate.paste("define oops");
  await counts(lowgate.page.locator(".problems"), 1);
  await lowgate.paste(HUNGRY);
  await shows(lowgate.banner, /Stale\. The run ended because the engine ran out of memory\./);
  await replaced;
  await counts(lowgate.page.locator(".problems"), 0);
  await shows(lowgate.output, /@choose/);
  await lowgate.command.fill("opt");
  await shows(lowgate.output, /@f19\(\)/);
  await counts(lowgate.banner, 0);
});

browserTest("the module and the element go on after running out of memory", async (profile) => {
  const user = await profile(TIGHT);
  const runBoth = (engine, sources) =>
    Promise.all(sources.map((source) => engine.run("lower", source).then(({ status }) => status, String)));
  assert.deepEqual(await (await user.engine()).evaluate(runBoth, [HUNGRY, branches.source]), [
    "Error: the engine ran out of memory",
    "ok",
  ]);
  const examples = [HUNGRY, branches.source].map((source) => `<lowgate-example><pre>${source}</pre></lowgate-example>`);
  const page = await user.visit(origin + publish("hungry.html", elementScript + examples.join("")));
  await shows(page.locator(".problems").first(), /error: the engine ran out of memory/);
  await page.getByTestId("output").last().scrollIntoViewIfNeeded();
  await shows(page.getByTestId("output").last(), /LeafBlock/);
});

pageTest("a crash inside the engine is told, and Run again mends it", branches, async (lowgate) => {
  const worker = studying(lowgate);
  const replaced = closed(worker);
  // The engine calls this to hand over its first text.
  await worker.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new RangeError("Maximum call stack size exceeded");
    };
  });
  await lowgate.paste("declare void @mine()");
  await shows(lowgate.banner, /the engine crashed: RangeError: Maximum call stack size exceeded\./);
  await replaced;
  await lowgate.click("Run again");
  await shows(lowgate.output, /@mine/);
});

pageTest("a worker that fails while idle is replaced, and sent the source again", branches, async (lowgate) => {
  const worker = studying(lowgate);
  const replaced = closed(worker);
  await worker.evaluate(() => void setTimeout(() => reportError(new Error("expected by the test"))));
  await replaced;
  await lowgate.selectStep("Input");
  await shows(lowgate.output, /call i32 @twice/);
});

pageTest("a newer edit ends a run that would not end", branches, async (lowgate) => {
  await studying(lowgate).evaluate(() => {
    self.onmessage = () => {
      for (;;);
    };
  });
  await lowgate.paste("declare void @first()");
  await lowgate.paste("declare void @second()");
  await shows(lowgate.output, /@second/);
});

browserTest("a full engine that cannot be loaded is told, and tried again", async (profile) => {
  const user = await profile({ serviceWorkers: "block" });
  const lowgate = await user.open(branches);
  await user.context.route("**/engine-full_bg.wasm", (route) => route.abort(), { times: 1 });
  await lowgate.paste("func.func private @mine()");
  await shows(lowgate.banner, /the full engine could not be loaded/);
  await lowgate.click("Run again");
  await shows(lowgate.output, /@mine/);
});

browserTest("edits leave nothing behind, in the engine or on the page", async (profile) => {
  // If the engine kept each source, these edits would outgrow its memory.
  const source = `${branches.source.replace("\n", "\n@x = global i8 0\n")}${`;${" ".repeat(500)}\n`.repeat(380)}`;
  const user = await profile(TIGHT);
  const lowgate = await user.open({ ...branches, source });
  const session = await user.context.newCDPSession(lowgate.page);
  const edit = async (count) => {
    for (let done = 0; done < count; done++) {
      await lowgate.page.keyboard.press(done % 2 ? "Backspace" : "1");
      await lowgate.row(`@x = global i8 ${done % 2 ? 0 : 1}`).waitFor();
    }
  };
  const usage = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return { ...(await session.send("Memory.getDOMCounters")), ...(await session.send("Runtime.getHeapUsage")) };
  };
  await lowgate.page.locator(".cm-line").nth(1).click();
  await lowgate.page.keyboard.press("End");
  await edit(20);
  const before = await usage();
  await edit(140);
  await eventually(async () => {
    const after = await usage();
    assert.ok(after.nodes < before.nodes + 1000, `${before.nodes} nodes became ${after.nodes}`);
    assert.ok(after.jsEventListeners < before.jsEventListeners + 50);
    assert.ok(after.usedSize < before.usedSize + 3e6, `${before.usedSize} bytes became ${after.usedSize}`);
  });
  await counts(lowgate.banner, 0);
});
