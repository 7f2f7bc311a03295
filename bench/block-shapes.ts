// Functions that grow in the number of their blocks.

import { repeat } from "./inputs.ts";
import { branch, diamond, fallTo, ID, kernel, type Shape, store } from "./shapes.ts";

const loop = (index: number) =>
  `${fallTo(`h${index}`)}  %v${index + 1} = load i32, ptr addrspace(1) %out\n` +
  `  %c${index} = icmp eq i32 %id, %v${index + 1}\n  br i1 %c${index}, label %h${index}, label %x${index}\n` +
  `x${index}:\n${store(`%v${index + 1}`)}`;

const loopWithTwoExits = (index: number) =>
  `${fallTo(`h${index}`)}${branch(2 * index, `l${index}`, `y${index}`)}` +
  `l${index}:\n${branch(2 * index + 1, `h${index}`, `x${index}`)}y${index}:\n${store(index)}${fallTo(`x${index}`)}`;

const irreducibleLoop = (index: number) =>
  `${branch(2 * index, `a${index}`, `b${index}`)}a${index}:\n${store(index)}${fallTo(`b${index}`)}` +
  `${branch(2 * index + 1, `a${index}`, `x${index}`)}x${index}:\n`;

const inside = (count: number, open: (index: number) => string, close: (index: number) => string) =>
  kernel(ID + repeat(count, open) + store(0) + repeat(count, (index) => close(count - 1 - index)));

const dispatch = (count: number, value: string) =>
  `  switch i32 ${value}, label %end [\n${repeat(count, (index) => `    i32 ${index * 2}, label %b${index}\n`)}  ]\n`;

const cases = (count: number, value: string) =>
  `${dispatch(count, value)}${repeat(count, (index) => `b${index}:\n${store(index)}  br label %end\n`)}end:\n`;

/** An `if (a && b) … else …` whose `then` uses a value that `b` loads. */
const shortCircuit = (index: number) =>
  `${branch(2 * index, `a${index}`, `e${index}`)}a${index}:\n  %w${index} = load i32, ptr addrspace(1) %out\n` +
  `${branch(2 * index + 1, `t${index}`, `e${index}`)}t${index}:\n${store(`%w${index}`)}  br label %x${index}\n` +
  `e${index}:\n${store(index)}${fallTo(`x${index}`)}`;

const earlyEnds = (count: number, end: string) =>
  kernel(
    ID +
      repeat(
        count,
        (index) => `${branch(index, `r${index}`, `b${index}`)}r${index}:\n${store(index)}  ${end}\nb${index}:\n`,
      ),
  );

const trap = (index: number) => `${branch(index, `r${index}`, `b${index}`)}r${index}:\n  unreachable\nb${index}:\n`;

/** The three phis behind the loop differ only in what its last `break` brings. */
function breaks(count: number): string {
  const step = (index: number) =>
    `  %w${index} = add i32 %id, ${index}\n${branch(index, "x", `b${index}`)}b${index}:\n`;
  const shared = repeat(count - 1, (index) => `[ %w${index}, %${index ? `b${index - 1}` : "h"} ], `);
  const phis = repeat(3, (index) => `  %p${index} = phi i32 ${shared}[ ${index}, %b${count - 2} ]\n`);
  const stores = repeat(3, (index) => store(`%p${index}`));
  return kernel(`${ID}${fallTo("h")}${repeat(count, step)}  br label %h\nx:\n${phis}${stores}`);
}

/** Each arm sets a variable and may return. The phis behind the arms feed each other, unless each is `changed` first. */
function elseIfs(count: number, changed: boolean): string {
  const arm = (index: number) =>
    `${branch(2 * index, `t${index}`, `e${index}`)}t${index}:\n  %w${index} = add i32 %id, ${index}\n` +
    `${branch(2 * index + 1, `r${index}`, `s${index}`)}r${index}:\n${store(`%w${index}`)}  ret void\n` +
    `s${index}:\n  br label %j${index}\ne${index}:\n`;
  const join = (index: number) => {
    const last = index === count - 1;
    const inner = last ? `[ %v0, %e${index} ]` : `[ %${changed ? "q" : "p"}${index + 1}, %j${index + 1} ]`;
    const phi = `  %p${index} = phi i32 [ %w${index}, %s${index} ], ${inner}\n`;
    return `${fallTo(`j${index}`)}${phi}${changed ? `  %q${index} = add i32 %p${index}, 1\n` : ""}`;
  };
  return kernel(ID + repeat(count, arm) + repeat(count, (index) => join(count - 1 - index)) + store("%p0"));
}

/** Each case sets a variable and may return. */
function casesThatReturn(count: number): string {
  const arm = (index: number) =>
    `b${index}:\n  %w${index} = add i32 %id, ${index}\n${branch(index, `r${index}`, `s${index}`)}` +
    `r${index}:\n${store(`%w${index}`)}  ret void\ns${index}:\n  br label %end\n`;
  const phi = `  %p = phi i32 ${repeat(count, (index) => `[ %w${index}, %s${index} ], `)}[ 0, %entry ]\n`;
  return kernel(`${ID}${dispatch(count, "%id")}${repeat(count, arm)}end:\n${phi}${store("%p")}`);
}

/** A loop that each lane may leave by another block. */
export function divergentExits(count: number): string {
  const exit = (index: number) =>
    `${branch(index, `y${index}`, `b${index}`)}y${index}:\n${store(index)}  br label %x\nb${index}:\n`;
  return kernel(`${ID}${fallTo("h")}${repeat(count, exit)}  br label %h\nx:\n`);
}

export const BLOCK_SHAPES: Record<string, Shape> = {
  "Chain of blocks": [10_000, (count) => kernel(repeat(count, (index) => store(index) + fallTo(`b${index}`)))],
  Diamonds: [1000, (count) => kernel(ID + repeat(count, diamond))],
  "Loops in a row": [1000, (count) => kernel(ID + repeat(count, loop))],
  "Loops with two exits": [1000, (count) => kernel(ID + repeat(count, loopWithTwoExits))],
  "Irreducible loops": [1000, (count) => kernel(ID + repeat(count, irreducibleLoop))],
  "Nested ifs": [
    300,
    (count) =>
      inside(
        count,
        (index) => `${branch(index, `t${index}`, `j${index}`)}t${index}:\n`,
        (index) => fallTo(`j${index}`) + store(index),
      ),
  ],
  "Nested loops": [
    300,
    (count) =>
      inside(
        count,
        (index) => fallTo(`h${index}`),
        (index) => `${branch(index, `h${index}`, `x${index}`)}x${index}:\n`,
      ),
  ],
  "Conditions in one loop": [
    300,
    (count) => kernel(`${ID}${fallTo("h")}${repeat(count, shortCircuit)}${branch(-1, "h", "x")}x:\n`),
  ],
  "Early returns": [300, (count) => earlyEnds(count, "ret void")],
  "Else-ifs that return and set a variable": [300, (count) => elseIfs(count, false)],
  "Else-ifs that return, with code behind each": [300, (count) => elseIfs(count, true)],
  Traps: [300, (count) => earlyEnds(count, "unreachable")],
  "Traps in one loop": [300, (count) => kernel(`${ID}${fallTo("h")}${repeat(count, trap)}${branch(-1, "h", "x")}x:\n`)],
  "Exits of one loop": [300, divergentExits],
  "Breaks that carry values": [300, breaks],
  "Phi operands": [
    1000,
    (count) =>
      kernel(
        repeat(
          count,
          (index) => (index ? `b${index}:\n` : fallTo("b0")) + branch(index, "end", `b${index + 1}`, "%v0"),
        ) +
          `b${count}:\n${fallTo("end")}` +
          `  %p = phi i32 ${repeat(count, (index) => `[ ${index}, %b${index} ], `)}[ 0, %b${count} ]\n${store("%p")}`,
      ),
  ],
  "Switch cases": [1000, (count) => kernel(cases(count, "%v0"))],
  "Divergent switch cases": [1000, (count) => kernel(ID + cases(count, "%id"))],
  "Switch cases that return and set a variable": [1000, casesThatReturn],
};
