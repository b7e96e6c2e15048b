// One round of water's flow in a chunk. What a cell becomes depends only on its neighbours, so
// water that has settled stays so, and the voxels are all the state there is.
import { isWater } from "../core/forms";
import {
  AIR,
  CHUNK_BITS,
  CHUNK_CELLS,
  CHUNK_SIZE,
  FALLING_WATER,
  FARTHEST_FLOW,
  LAST_WATER,
  WATER,
} from "../shared";
import { bitsOf, bytesBetween, cellOffset, narrowCells } from "../core/columns";
import { openStack, stackColumn } from "../core/stack";
import { blockAt } from "../core/store";
import { FILLED, SOLID, STEP_X, STEP_Y, STEP_Z, gatherBorder } from "../mesh/occupancy";

/** An integer for each change: the cell's place among its chunk's cells, then its state (16 bits). */
export const FLOW_CHANGES = memory.data(CHUNK_CELLS * 4, 16);

/** Lists what is to change in a chunk whose neighbours are loaded, and returns how many cells. */
export function findFlow(chunkX: i32, chunkY: i32, chunkZ: i32): i32 {
  gatherBorder(chunkX, chunkY, chunkZ);
  openStack(chunkX, chunkY, chunkZ);
  let count = 0;
  for (let z = 0; z < CHUNK_SIZE; z++) {
    for (let x = 0; x < CHUNK_SIZE; x++) {
      const at = z * STEP_Z + x * STEP_X;
      const column = stackColumn(0, cellOffset(x, 0, z));
      const fed =
        waterAt(at + STEP_Y) |
        waterAt(at - STEP_X) |
        waterAt(at + STEP_X) |
        waterAt(at - STEP_Z) |
        waterAt(at + STEP_Z);
      for (
        let cells =
          (cellsBetween(column, AIR, AIR) & fed) | cellsBetween(column, WATER + 1, LAST_WATER);
        cells;
        cells &= cells - 1
      ) {
        const y = <i32>ctz(cells);
        const state = nextState(
          (chunkX << CHUNK_BITS) + x,
          (chunkY << CHUNK_BITS) + y,
          (chunkZ << CHUNK_BITS) + z,
        );
        if (state == <i32>load<u16>(column + (y << 1))) continue;
        store<i32>(FLOW_CHANGES + (count++ << 2), (cellOffset(x, y, z) >> 1) | (state << 16));
      }
    }
  }
  return count;
}


@inline
function waterAt(at: i32): u32 {
  return load<u32>(FILLED + at) & ~load<u32>(SOLID + at);
}


@inline
function cellsBetween(column: usize, first: i32, last: i32): u32 {
  return bitsOf(
    bytesBetween(narrowCells(column), first, last),
    bytesBetween(narrowCells(column + 32), first, last),
  );
}

/** For a cell that holds air or flowing water. */
function nextState(x: i32, y: i32, z: i32): i32 {
  const above = <i32>blockAt(x, y + 1, z);
  if (isWater(above)) {
    // A fall counts the chunks that it enters, and ends with the states: a void has no bottom.
    const state = above < FALLING_WATER ? FALLING_WATER : above + i32((y & 31) == 31);
    return state <= LAST_WATER ? state : AIR;
  }
  const distance = min(
    min(distanceVia(x - 1, y, z), distanceVia(x + 1, y, z)),
    min(distanceVia(x, y, z - 1), distanceVia(x, y, z + 1)),
  );
  return distance <= FARTHEST_FLOW ? WATER + distance : AIR;
}

/** Water spreads only from where it cannot fall, and does not spread out over a lake. */
function distanceVia(x: i32, y: i32, z: i32): i32 {
  const state = <i32>blockAt(x, y, z);
  if (!isWater(state)) return i32.MAX_VALUE;
  const below = <i32>blockAt(x, y - 1, z);
  if (below <= LAST_WATER && !(state == WATER && below == WATER)) return i32.MAX_VALUE;
  return state < FALLING_WATER ? state - WATER + 1 : 1;
}
