import { CHUNK_SIZE } from "../kernel/constants.ts";
import type { Vec3 } from "../world/coordinates.ts";

/** The view reaches at most this far up and down: what lies deeper costs memory and is not seen. */
const MOST_VERTICAL_VIEW = 160;

/** How many blocks of level distance one block of height counts as. */
export function verticalStretch(view: number): number {
  return Math.max(1, view / MOST_VERTICAL_VIEW);
}

/** From a point to the nearest part of a chunk, grown by `margin` blocks on every side. */
export function viewDistance(from: Vec3, chunk: Vec3, view: number, margin = 0): number {
  const half = CHUNK_SIZE / 2;
  const gap = (axis: number) =>
    Math.max(0, Math.abs(chunk[axis] * CHUNK_SIZE + half - from[axis]) - half - margin);
  const [level, upright] = [Math.sqrt(gap(0) ** 2 + gap(2) ** 2), gap(1) * verticalStretch(view)];
  // A bowl below, but a drum above: light needs every stack loaded up to the same height.
  return chunk[1] * CHUNK_SIZE > from[1]
    ? Math.max(level, upright)
    : Math.sqrt(level ** 2 + upright ** 2);
}

/** A small integer that tells apart any chunks that can be loaded at the same time. */
export function nearKey(x: number, y: number, z: number): number {
  return (x & 1023) | (y & 1023) << 10 | (z & 1023) << 20;
}
