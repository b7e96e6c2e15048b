import { setImmediate, setTimeout } from "node:timers/promises";

const SLICE_MS = 4;
/** Between immediates Deno runs timers, but seldom reads sockets: for that it has to go idle. */
const SLICES_PER_REST = 3;

/** For long jobs on the tick's thread: await the result often, and ticks get their turn. */
export function timeSlicer(): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  let slices = 0;
  return () => {
    if (performance.now() < sliceEnd) return;
    const pause = ++slices % SLICES_PER_REST === 0 ? setTimeout(0) : setImmediate();
    return pause.then(() => void (sliceEnd = performance.now() + SLICE_MS));
  };
}

/** Runs a job that yields wherever it can be paused. */
export async function inSlices<Result>(job: Generator<void, Result>): Promise<Result> {
  const pause = timeSlicer();
  while (true) {
    const { done, value } = job.next();
    if (done) return value;
    const paused = pause();
    if (paused) await paused;
  }
}

/** Allows `perSecond` on average, and `burst` at once. */
export class RateLimit {
  #allowance: number;
  #checked = performance.now();

  constructor(readonly perSecond: number, readonly burst: number) {
    this.#allowance = burst;
  }

  allows(cost = 1): boolean {
    const now = performance.now();
    const earned = (now - this.#checked) / 1000 * this.perSecond;
    this.#allowance = Math.min(this.burst, this.#allowance + earned);
    this.#checked = now;
    if (this.#allowance < cost) return false;
    this.#allowance -= cost;
    return true;
  }
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, index) => items.slice(index * size, (index + 1) * size));
}
