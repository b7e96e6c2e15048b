// @ts-nocheck: tests are not typed
import * as fc from "fast-check";
import { seededRandom } from "./random.ts";

/** Checks a property for that many seeds, the same ones each time. A failure names its seed. */
export function forSeeds(numRuns, check) {
  const property = fc.property(fc.noShrink(fc.integer()), (seed) => void check(seededRandom(seed)));
  fc.assert(property, { numRuns, seed: 1 });
}

/** Chunk corners to build test scenes around: the origin, negative ground, and the far ends. */
export const PLACES = [
  [0, 0, 0],
  [-96, -32, -64],
  [999_999_936, 999_999_936, -999_999_936],
  [-999_999_936, -999_999_936, 999_999_936],
];
