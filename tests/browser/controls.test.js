import assert from "node:assert/strict";
import { branches, counts, eventually, holds, input, lacks, pageTest, shows } from "./harness.js";

pageTest("the pickers and the command line keep in step", branches, async (lowgate) => {
  await lowgate.pick("Target", "r600");
  await holds(lowgate.command, "lower -mtriple=r600");
  await lowgate.pick("CPU", "cypress");
  await holds(lowgate.command, "lower -mtriple=r600 -mcpu=cypress");
  await lowgate.command.fill("lower -mtriple=nvptx64-nvidia-cuda -mcpu=sm_70");
  await holds(lowgate.page.getByRole("combobox", { name: "Target" }), "nvptx64-nvidia-cuda");
  await holds(lowgate.page.getByRole("combobox", { name: "CPU" }), "sm_70");
});

pageTest("a wrong command is refused by name, and the output goes stale", branches, async (lowgate) => {
  await lowgate.command.fill("opt -passes=lower-swich");
  await shows(lowgate.page.locator(".usage"), /does not have the pass lower-swich — did you mean lower-switch/);
  assert.equal(await lowgate.output.getAttribute("data-stale"), "true");
  await shows(lowgate.output, /@choose/);
});

pageTest(
  "passes are added, moved, switched off and removed",
  { ...branches, command: "opt -passes=always-inline" },
  async (lowgate) => {
    await lowgate.click("Add pass");
    await lowgate.page.keyboard.type("lower-sw");
    await lowgate.page.keyboard.press("Enter");
    await holds(lowgate.command, "opt -passes=always-inline,lower-switch");
    await lacks(lowgate.output, /switch i32/);
    await lowgate.click("Move up");
    await holds(lowgate.command, "opt -passes=lower-switch,always-inline");
    await shows(lowgate.steps.locator(".selected .name"), /lower-switch/);
    await lowgate.click("Switch off");
    await holds(lowgate.command, "opt -skip=lower-switch -passes=lower-switch,always-inline");
    await shows(lowgate.output, /switch i32/);
    await lowgate.click("Remove");
    await holds(lowgate.command, "opt -passes=always-inline");
  },
);

pageTest("a pass's options edit the command, and Reset restores the pipeline", branches, async (lowgate) => {
  await lowgate.selectStep("amdgpu-always-inline");
  await lowgate.page.getByRole("checkbox", { name: "amdgpu-stress-function-calls" }).click();
  await holds(lowgate.command, "lower -mcpu=gfx900 -amdgpu-stress-function-calls");
  await lowgate.click("Remove");
  await counts(lowgate.step("amdgpu-always-inline"), 0);
  await lowgate.click("Reset");
  await counts(lowgate.step("amdgpu-always-inline"), 1);
});

pageTest("steps show their outcomes, and arrow keys walk them", branches, async (lowgate) => {
  await shows(lowgate.step("unreachableblockelim"), /changed \+\d+ −[1-9]/);
  await shows(lowgate.step("amdgpu-always-inline"), /unchanged/);
  await lowgate.selectStep("Input");
  await shows(lowgate.output, /call i32 @twice/);
  const selected = lowgate.steps.locator(".selected .name");
  const press = async (key, name) => {
    await lowgate.page.keyboard.press(key);
    await shows(selected, name);
    await lowgate.steps.locator(".selected > button:focus").waitFor();
  };
  await press("ArrowRight", /^always-inline/);
  await lacks(lowgate.output, /call i32 @twice/);
  await press("ArrowDown", /r600-opencl/);
  await shows(lowgate.steps.locator(".details"), /Gated off: it runs only for r600/);
  await press("End", /Output/);
});

const readWrite = { source: input("clang-image.ll").replace('"read_only"', '"read_write"'), command: "lower" };

pageTest("a failed step keeps the steps before it", readWrite, async (lowgate) => {
  await shows(lowgate.step("r600-opencl-image-type-lowering"), /failed: .*read_write/);
  await shows(lowgate.step("structurizecfg"), /not reached/);
  await shows(lowgate.output, /define .*@corner/);
  await shows(lowgate.page.locator(".banner"), /A step failed/);
});

pageTest("a remark leads to its line", { source: input("clang-image.ll"), command: "lower" }, async (lowgate) => {
  await lowgate.selectStep("r600-opencl-image-type-lowering");
  const place = lowgate.page.getByRole("list", { name: "Remarks" }).getByRole("button").first();
  const line = (await place.textContent()).split(":")[0];
  await place.click();
  await eventually(async () =>
    assert.equal(await lowgate.page.locator(".cm-lineNumbers .cm-activeLineGutter").textContent(), line),
  );
});

pageTest("two targets are compared", { source: input("clang-image.ll"), command: "lower" }, async (lowgate) => {
  await lowgate.click("Compare");
  await holds(lowgate.page.getByRole("textbox", { name: "Command to compare" }), "lower -mtriple=amdgcn-amd-amdhsa");
  await shows(lowgate.page.getByTestId("labels"), /A: r600 .*B: amdgcn/);
  await shows(lowgate.page.getByRole("region", { name: "Left side" }), /%__size_picture/);
  await lacks(lowgate.page.getByRole("region", { name: "Output text" }), /__size_/);
  await shows(lowgate.step("r600-opencl-image-type-lowering"), /Achanged.*Bgated off.*gates differ/);
  await lacks(lowgate.step("always-inline"), /gates differ/);
  await lowgate.click("Diff");
  await shows(lowgate.output.locator(".added", { hasText: "target triple" }), /amdgcn/);
  await lowgate.click("Stop comparing");
  await lacks(lowgate.page.getByTestId("labels"), /B:/);
});
