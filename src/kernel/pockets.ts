import type { Vec3 } from "./constants.ts";
import type { Walkability } from "./walkability.ts";

/** Enough for a room, a roof or a treetop. */
const MOST_CELLS = 2048;
const CELLS_PER_SLICE = 64;

/** Where a move can come from: any neighbour on the level, or straight from 1 below to 3 above. */
const APPROACHES: Vec3[] = [
  ...[[1, 1], [1, -1], [-1, 1], [-1, -1]].map(([x, z]): Vec3 => [x, 0, z]),
  ...[[1, 0], [0, 1], [-1, 0], [0, -1]].flatMap(([x, z]) =>
    [-1, 0, 1, 2, 3].map((y): Vec3 => [x, y, z])
  ),
];

/**
 * Whether the cells from which the goal can be reached are few, and the start is not among them. A
 * search from the start could never tell: open country has no end. Where terrain is missing it
 * yields the chunk that `missingChunk` gives, to be loaded, or gives up if that gives none.
 */
export function* isInPocket(
  ground: Walkability,
  start: Vec3,
  goal: Vec3,
  missingChunk: () => Vec3 | undefined,
): Generator<Vec3 | undefined, boolean, void> {
  const cells = [goal];
  const seen = new Set([String(goal)]);
  for (let next = 0; next < cells.length;) {
    if (cells.length > MOST_CELLS || seen.has(String(start))) return false;
    const to = cells[next];
    ground.masked.takeMissing();
    for (const [x, y, z] of APPROACHES) {
      const from: Vec3 = [to[0] + x, to[1] + y, to[2] + z];
      if (!ground.canMove(from, to) || seen.has(String(from))) continue;
      seen.add(String(from));
      cells.push(from);
    }
    if (ground.masked.takeMissing()) {
      const chunk = missingChunk();
      if (!chunk) return false;
      yield chunk;
    } else if (++next % CELLS_PER_SLICE === 0) yield;
  }
  return true;
}
