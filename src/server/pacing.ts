import { setImmediate } from "node:timers/promises";

const SLICE_MS = 4;

/** For long jobs on the tick's thread: await the result often, and ticks get their turn. */
export function timeSlicer(): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < sliceEnd) return;
    return setImmediate().then(() => void (sliceEnd = performance.now() + SLICE_MS));
  };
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
