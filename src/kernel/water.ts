import { type CellChange, CHUNK_SIZE, type Vec3 } from "./constants.ts";
import type { Kernel } from "./instance.ts";

/** What one round of flow would change in a chunk. Its 26 neighbours must be loaded. */
export function findFlow(kernel: Kernel, chunk: Vec3): CellChange[] {
  const count = kernel.exports.findFlow(...chunk);
  const start = kernel.exports.FLOW_CHANGES.value / 4;
  const [x, y, z] = chunk.map((value) => value * CHUNK_SIZE);
  return Array.from(
    kernel.views.i32.subarray(start, start + count),
    (change) => [x + (change >> 5 & 31), y + (change & 31), z + (change >> 10 & 31), change >> 16],
  );
}
