import type { Vec3 } from "../world/coordinates.ts";

/** Every cell of a box, which is what a file is written from: x fastest, then z, then y. */
export interface Volume {
  size: Vec3;
  states: Uint16Array;
}

/** How many cells hold each state that occurs, in the order of the states. */
export function countStates({ states }: Volume): Map<number, number> {
  const counts = new Uint32Array(2 ** 16);
  for (let cell = 0; cell < states.length; cell++) counts[states[cell]]++;
  const found = new Map<number, number>();
  counts.forEach((count, state) => count > 0 && found.set(state, count));
  return found;
}
