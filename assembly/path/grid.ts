import { BLOCKED_NODE, GRID_SIZE, LEVELS } from "../shared";
import { footingAt } from "./footing";
import { CELLS_DOWN, CELLS_UP } from "./moves";
import { levelOf } from "./profiles";

/** An i32 per node, x fastest: its level, counted from the bottom of the centre's cell. */
export const GRID_LEVELS = memory.data(GRID_SIZE * GRID_SIZE * 4, 4);

/** The grid starts at (firstX, firstZ). Its centre is `centreLevel` above the bottom of layer y. */
export function fillGrid(firstX: i32, y: i32, firstZ: i32, centreLevel: f64): void {
  for (let node = 0; node < GRID_SIZE * GRID_SIZE; node++) {
    const x = firstX + (node % GRID_SIZE);
    const z = firstZ + node / GRID_SIZE;
    let nearest = BLOCKED_NODE;
    for (let dy = CELLS_UP; dy >= -CELLS_DOWN; dy--) {
      const footing = footingAt(x, y + dy, z);
      const level = dy * LEVELS + levelOf(footing);
      if (footing >= 0 && abs(<f64>level - centreLevel) < abs(<f64>nearest - centreLevel)) {
        nearest = level;
      }
    }
    store<i32>(GRID_LEVELS + (node << 2), nearest);
  }
}
