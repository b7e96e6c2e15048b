// @ts-nocheck: tests are not typed
import { searchPath } from "../../src/kernel/paths.ts";

/** A whole search at once, in loaded terrain. */
export function findPath(kernel, query, budget) {
  const search = searchPath(kernel, query, { budget });
  while (true) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}
