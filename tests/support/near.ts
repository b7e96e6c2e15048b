// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";

/** For two numbers, or two lists of them. */
export function assertNear(actual, expected, tolerance = 0.001) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  assert.ok(
    got.length === wanted.length &&
      got.every((value, index) => Math.abs(value - wanted[index]) <= tolerance),
    `${actual} is not near ${expected}`,
  );
}
