// Work on a long listing, which can pause so that typing is not held up.

/** It may be paused wherever it yields. */
export type Work<Result> = Generator<void, Result>;

const BATCH = 4000;
const SLICE_MS = 8;

export function* inBatches(count: number, visit: (index: number) => void): Work<void> {
  for (let first = 0; first < count; first += BATCH) {
    if (first) yield;
    for (let index = first; index < Math.min(count, first + BATCH); index++) visit(index);
  }
}

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Short work ends without a pause. Long work ends with one, so that what follows has a task of its own. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let begun = performance.now(), isLong = false; ; isLong = true) {
    const step = work.next();
    if (step.done ? isLong : performance.now() - begun > SLICE_MS && !document.hidden) {
      await new Promise((resolve) => setTimeout(resolve));
      begun = performance.now();
    }
    if (step.done) return step.value;
  }
}
