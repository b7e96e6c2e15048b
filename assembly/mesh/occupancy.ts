// Turns a chunk and its border into bits. A plane holds one integer per column, 34×34 with the
// border. Planes come in threes, shifted down, level and up, so that a step along any axis, y too,
// is a fixed step in memory.
import { AIR, CHUNK_SIZE, WATER } from "../shared";
import { COLUMN_BYTES, SLICE_BYTES, cellOffset, equalCells, fillCells } from "../core/columns";
import { isUniform } from "../core/slots";
import { chunkAt } from "../core/store";

export const STEP_X = 4;
export const STEP_Z = 36 * STEP_X;
export const STEP_Y = 34 * STEP_Z;
/** Where column (0, 0) lies in a plane. */
export const FIRST_COLUMN = STEP_Z + STEP_X;

export const SOLID = memory.data(STEP_Y * 3, 16) + STEP_Y + FIRST_COLUMN;
/** Solid or water. */
export const FILLED = memory.data(STEP_Y * 3, 16) + STEP_Y + FIRST_COLUMN;
export const LIQUID = memory.data(STEP_Y, 16) + FIRST_COLUMN;
/** Cells that hold the same state as the one before them on that axis. */
export const SAME_X = memory.data(STEP_Y, 16) + FIRST_COLUMN;
export const SAME_Y = memory.data(STEP_Y, 16) + FIRST_COLUMN;
export const SAME_Z = memory.data(STEP_Y, 16) + FIRST_COLUMN;

/** One column each, standing in for every column of a uniform chunk below, level and above. */
const STAND_INS = memory.data(<i32>COLUMN_BYTES * 3, 16);

/** Returns whether the chunk itself holds any water. `cells` is its slot. */
export function gatherOccupancy(cells: usize, chunkX: i32, chunkY: i32, chunkZ: i32): bool {
  let water: u32 = 0;
  for (let dz = -1; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) {
      const found = gatherStack(chunkX + dx, chunkY, chunkZ + dz, dx, dz);
      if (!(dx | dz)) water = found;
    }
  }
  compareNeighbours(cells);
  return water != 0;
}

function columnsOf(chunk: usize, level: usize): usize {
  if (!isUniform(chunk)) return chunk;
  const standIn = STAND_INS + level * COLUMN_BYTES;
  fillCells(standIn, CHUNK_SIZE, <u32>chunk);
  return standIn;
}

/** Reads the columns that lie in a stack of three chunks, (dx, dz) from the one being meshed. */
function gatherStack(chunkX: i32, chunkY: i32, chunkZ: i32, dx: i32, dz: i32): u32 {
  const lower = chunkAt(chunkX, chunkY - 1, chunkZ);
  const level = chunkAt(chunkX, chunkY, chunkZ);
  const upper = chunkAt(chunkX, chunkY + 1, chunkZ);
  const below = columnsOf(lower, 0) + COLUMN_BYTES - 2;
  const cells = columnsOf(level, 1);
  const above = columnsOf(upper, 2);
  const belowMask: usize = isUniform(lower) ? 0 : -1;
  const cellsMask: usize = isUniform(level) ? 0 : -1;
  const aboveMask: usize = isUniform(upper) ? 0 : -1;

  const firstX = max(-1, dx * CHUNK_SIZE);
  const lastX = min(CHUNK_SIZE, dx * CHUNK_SIZE + 31);
  const lastZ = min(CHUNK_SIZE, dz * CHUNK_SIZE + 31);
  let water: u32 = 0;
  for (let z = max(-1, dz * CHUNK_SIZE); z <= lastZ; z++) {
    let offset = cellOffset(firstX, 0, z);
    const end = z * STEP_Z + lastX * STEP_X;
    for (let at = z * STEP_Z + firstX * STEP_X; at <= end; at += STEP_X, offset += COLUMN_BYTES) {
      const under = load<u16>(below + (offset & belowMask));
      const over = load<u16>(above + (offset & aboveMask));
      water |= gatherColumn(at, cells + (offset & cellsMask), under, over);
    }
  }
  return water;
}


@inline
function gatherColumn(at: usize, column: usize, under: u32, over: u32): u32 {
  // Narrowing saturates, so no other state turns into air or water.
  const low = i8x16.narrow_i16x8_s(v128.load(column), v128.load(column, 16));
  const high = i8x16.narrow_i16x8_s(v128.load(column, 32), v128.load(column, 48));
  const filled = ~bytesHolding(low, high, AIR);
  const water = bytesHolding(low, high, WATER);
  storeShifted(SOLID + at, filled ^ water, under > <u32>WATER, over > <u32>WATER);
  storeShifted(FILLED + at, filled, under != AIR, over != AIR);
  store<u32>(LIQUID + at, water);
  return water;
}


@inline
function bytesHolding(low: v128, high: v128, state: i32): u32 {
  const wanted = i8x16.splat(<i8>state);
  return i8x16.bitmask(i8x16.eq(low, wanted)) | (i8x16.bitmask(i8x16.eq(high, wanted)) << 16);
}


@inline
function storeShifted(at: usize, bits: u32, under: bool, over: bool): void {
  store<u32>(at - STEP_Y, (bits << 1) | u32(under));
  store<u32>(at, bits);
  store<u32>(at + STEP_Y, (bits >> 1) | (u32(over) << 31));
}

/** First cells are compared with unrelated memory. No face precedes them, so that never counts. */
function compareNeighbours(cells: usize): void {
  for (let row: usize = 0; row < <usize>(CHUNK_SIZE * STEP_Z); row += STEP_Z) {
    for (let at = row; at < row + CHUNK_SIZE * STEP_X; at += STEP_X, cells += COLUMN_BYTES) {
      if (!load<u32>(FILLED + at)) continue;
      store<u32>(SAME_X + at, equalCells(cells, cells - COLUMN_BYTES));
      store<u32>(SAME_Y + at, equalCells(cells, cells - 2));
      store<u32>(SAME_Z + at, equalCells(cells, cells - SLICE_BYTES));
    }
  }
}
