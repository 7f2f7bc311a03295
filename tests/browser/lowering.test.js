import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { checkout, counts, holds, input, lacks, pageTest, shows, site } from "./harness.js";

pageTest("the first screen has an example, already lowered", site, async ({ page, output, steps }) => {
  await shows(page.getByRole("banner"), /what each pass of a GPU compiler does/);
  await shows(output, /\[3 x i32\] %__size_image/);
  await shows(steps, /r600-opencl-image-type-lowering/);
});

pageTest(
  "clang's image kernel is lowered for r600, left alone for amdgcn, and shared",
  site,
  async (lowgate, profile) => {
    await lowgate.paste(input("clang-image.ll"));
    await lowgate.pick("Target", "r600");
    await shows(lowgate.output, /extractvalue \[3 x i32\] %__size_picture, 1/);
    await lacks(lowgate.output, /call .*get_image_width/);
    const link = await lowgate.share();

    await lowgate.pick("Target", "amdgcn-amd-amdhsa");
    await shows(
      lowgate.step("r600-opencl-image-type-lowering"),
      /gated off: runs only for r600, and the target is amdgcn/,
    );
    await shows(lowgate.output, /call .*get_image_width/);
    await lacks(lowgate.output, /__size_/);

    const fresh = await (await profile()).open(link);
    await holds(fresh.command, "lower -mtriple=r600");
    await shows(fresh.output, /%__size_picture/);
  },
);

pageTest("a CUDA Fortran example is told from its text, highlighted and lowered", site, async (lowgate) => {
  await lowgate.openExample("cuf-convert");
  await shows(lowgate.page.locator(".input .bar"), /FIR/);
  await lowgate.command.fill("lower");
  await lowgate.click("IR");
  await lowgate.selectStep("Output");
  await shows(lowgate.output, /fir\.call @_FortranACUF/);
  await shows(lowgate.step("cuf-convert"), /changed \+\d+/);
  await lowgate.editor.locator(".t-comment").first().waitFor();
  await lowgate.output.locator(".t-op", { hasText: "func.func" }).first().waitFor();
});

pageTest("Fortran source gets the flang command", site, async (lowgate) => {
  await lowgate.paste("module kernels\ncontains\nend module\n");
  await shows(lowgate.page.getByRole("list", { name: "Problems" }), /flang -fc1 -x cuda -emit-fir/);
});

pageTest("the gallery has every example, and opens one on its step's diff", site, async (lowgate) => {
  await lowgate.click("Examples");
  await counts(lowgate.page.locator("dialog .card"), readdirSync(checkout("examples")).length - 1);
  await lowgate.page.keyboard.type("OpenCL image kernel on R600");
  await lowgate.page.keyboard.press("Enter");
  await shows(lowgate.steps.locator(".selected .name"), /r600-opencl-image-type-lowering/);
  await shows(lowgate.output.locator(".added").first(), /%__size_image/);
  await shows(lowgate.page.locator(".hint"), /Look for: R600 cannot ask/);
  const manual = await lowgate.steps.getByRole("link", { name: "Manual" }).evaluate((link) => link.href);
  await lowgate.page.goto(manual);
  assert.match(await lowgate.page.locator(":target").textContent(), /r600-opencl-image-type-lowering/);
});
